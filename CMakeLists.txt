cmake_minimum_required(VERSION 3.22)
project(lianqi VERSION 0.2.0 LANGUAGES CXX)

option(LIANQI_GAME "Build the program; without it, only the engine" ON)
option(LIANQI_TESTS "Build the tests" ON)
option(LIANQI_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
                      -Woverloaded-virtual -Wimplicit-fallthrough
                      # Cells and stations are ints, and designated initialisers leave defaults out.
                      -Wno-sign-conversion -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # Fires wrongly on "text" + std::string (GCC bug 105329).
endif()

add_subdirectory(engine)
if(LIANQI_GAME)
  add_subdirectory(game)
endif()
if(LIANQI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
