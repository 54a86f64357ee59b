# The libraries are private to this target, so no other folder can lean on them by accident.
find_package(PkgConfig REQUIRED)
pkg_check_modules(System REQUIRED IMPORTED_TARGET pangocairo x11)

find_package(OpenGL REQUIRED)
find_package(SFML 3 QUIET COMPONENTS Graphics Audio Network)
if(SFML_FOUND)
  set(sfml SFML::Graphics SFML::Audio SFML::Network)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio network)
  set(sfml sfml-graphics sfml-audio sfml-network)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(lianqi_platform STATIC ${sources})
target_link_libraries(lianqi_platform PUBLIC lianqi_engine PRIVATE ${sfml} OpenGL::GL PkgConfig::System)
