find_package(CLI11 REQUIRED)

add_subdirectory(platform)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/game/(platform/[^/]*|main\\.cpp)$")
add_library(lianqi_game STATIC ${sources})
target_link_libraries(lianqi_game PUBLIC lianqi_engine lianqi_platform PRIVATE CLI11::CLI11)
# Screens only list sprites, so optimising them harder would only lengthen a player's first build.
target_compile_options(lianqi_game PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS LIANQI_VERSION="${PROJECT_VERSION}")

add_executable(lianqi main.cpp)
target_link_libraries(lianqi PRIVATE lianqi_game)

# The program looks for its data beside itself, so both trees can be run from anywhere.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
foreach(folder assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/data/${folder} SYMBOLIC)
endforeach()

include(packaging.cmake)
