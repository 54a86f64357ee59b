find_package(doctest REQUIRED)

# Slow reference versions and sample makers, shared by tests and benchmarks.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp)
add_library(lianqi_support STATIC ${sources})
target_link_libraries(lianqi_support PUBLIC lianqi_engine)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS LIANQI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(lianqi_test_main OBJECT main.cpp)
target_link_libraries(lianqi_test_main PUBLIC doctest::doctest lianqi_support)
target_compile_definitions(lianqi_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

function(add_suite folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/game/(harness|process)\\.cpp$")
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE lianqi_test_main ${ARGN})
  # Test bodies take far longer to optimise than to run.
  target_compile_options(${folder}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

add_suite(engine)
if(LIANQI_GAME)
  add_library(lianqi_harness OBJECT game/harness.cpp game/process.cpp)
  target_link_libraries(lianqi_harness PUBLIC lianqi_game lianqi_support)
  add_dependencies(lianqi_harness lianqi) # Some tests run it as a process.
  add_suite(game lianqi_harness)
  add_suite(e2e lianqi_harness)
endif()

if(LIANQI_BENCHMARKS)
  find_package(benchmark REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
  if(NOT LIANQI_GAME)
    list(FILTER sources EXCLUDE REGEX "net_bench")
  endif()
  add_executable(benchmarks ${sources})
  target_link_libraries(benchmarks PRIVATE lianqi_support
                        $<TARGET_NAME_IF_EXISTS:lianqi_game> benchmark::benchmark_main)
  file(GLOB sources CONFIGURE_DEPENDS bench/window/*.cpp)
  add_executable(window_benchmarks ${sources} e2e/real_window.cpp)
  target_link_libraries(window_benchmarks PRIVATE lianqi_harness)
endif()

# Built only on request, with the "fuzz" preset.
if(LIANQI_GAME)
  add_library(lianqi_fuzz_entry OBJECT EXCLUDE_FROM_ALL fuzz/entry.cpp game/net/rig.cpp)
  target_link_libraries(lianqi_fuzz_entry PUBLIC lianqi_game lianqi_support)
  target_link_options(lianqi_fuzz_entry INTERFACE -fsanitize=fuzzer)
  foreach(reader level profile host guest)
    add_executable(${reader}_fuzz EXCLUDE_FROM_ALL fuzz/${reader}_fuzz.cpp)
    target_link_libraries(${reader}_fuzz PRIVATE lianqi_fuzz_entry)
  endforeach()
endif()
