# What `cmake --install` and `cpack` lay out. The tree is relocatable.
include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)
install(TARGETS lianqi DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/levels DESTINATION share/lianqi
        PATTERN desktop EXCLUDE)
install(FILES ${desktop}/lianqi.desktop DESTINATION share/applications)
install(FILES ${desktop}/lianqi.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${desktop}/lianqi.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh.md
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Lianqi project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Lianliankan and four-country Junqi")
set(CPACK_PACKAGE_DESCRIPTION "Matching levels that can always be won, Junqi against bots that never peek,
a level editor and network play, in Chinese and English.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-cjk, fonts-noto-color-emoji, libgl1-mesa-dri")
include(CPack)
