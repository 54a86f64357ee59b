find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lianqi_engine STATIC ${sources})
target_include_directories(lianqi_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(lianqi_engine PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
