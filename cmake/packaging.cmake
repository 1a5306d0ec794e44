include(GNUInstallDirs)
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/biotope)

install(TARGETS biotope-cli)
install(FILES ${BIOTOPE_PLAYER} DESTINATION share/biotope OPTIONAL)
install(FILES ${resources}/man/biotope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md LICENSE CITATION.cff TYPE DOC)
install(FILES ${resources}/desktop/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, libegl1, libopengl0")
if(BIOTOPE_PYTHON)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", python3-numpy, python3-pandas")
endif()
if(BIOTOPE_WINDOW)
    set(id org.biotope.Biotope)
    set(data ${CMAKE_INSTALL_DATAROOTDIR})
    install(TARGETS biotope)
    install(FILES ${resources}/man/biotope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${resources}/desktop/${id}.desktop DESTINATION ${data}/applications)
    install(FILES ${resources}/desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${resources}/desktop/${id}.xml DESTINATION ${data}/mime/packages)
    install(FILES ${resources}/icons/biotope.svg RENAME ${id}.svg
        DESTINATION ${data}/icons/hicolor/scalable/apps)

    # What Qt loads as it runs, which the linker does not see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fontconfig")
    # Debian 13 has moved the plugin that draws the icons out of the library's package.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins | libqt6svg6 (<< 6.5)")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS
        ", libgl1-mesa-dri, qt6-translations-l10n, qt6-wayland, shared-mime-info")
else()
    set(CPACK_DEBIAN_PACKAGE_NAME biotope-cli)
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS biotope)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME biotope)
set(CPACK_PACKAGE_CONTACT "The Biotope project <maintainers@biotope.invalid>" CACHE STRING
    "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION
    "Neural creatures evolve, species fight and breed, flocks wheel, slime moulds
weave and ponds regulate themselves, in a window or from the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
