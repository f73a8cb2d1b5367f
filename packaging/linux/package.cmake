# The ordinary install is what a distribution would ship. Two optional components turn it into each package.
set(linux ${CMAKE_CURRENT_LIST_DIR})
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS capsule-syntax LIBRARY DESTINATION lib/capsule-editor)
install(FILES linux/capsule-editor.desktop DESTINATION ${data}/applications)
install(FILES linux/${application_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${icons}/capsule-editor.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(size 16 32 48 128 256)
    install(FILES ../resources/icons/capsule-editor-${size}.png RENAME capsule-editor.png
            DESTINATION ${data}/icons/hicolor/${size}x${size}/apps)
endforeach()
install(FILES man/capsule.1 man/capsule-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
capsule_install_without_private_root()

# Both packages take their dependencies and licences from dpkg's database.
if(NOT EXISTS /etc/debian_version)
    set(CPACK_GENERATOR TGZ)
    return()
endif()
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${linux}/generators.cmake)

# Runs SCRIPT on the tree that has been installed so far.
function(capsule_finish_install component script)
    list(JOIN ARGN "]] [[" arguments)
    install(CODE "execute_process(COMMAND [[${linux}/${script}]] \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
                                  [[${arguments}]] COMMAND_ERROR_IS_FATAL ANY)"
            COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()

set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR} CACHE STRING "The .deb's maintainer, as: Name <address>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded or started at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
capsule_finish_install(Debian debianize.sh ${PROJECT_VERSION} ${CPACK_PACKAGE_CONTACT})

# Static, so that it depends on nothing of the system and costs next to nothing to start.
add_executable(portable-launcher)
capsule_folder(portable-launcher linux launcher)
target_compile_options(portable-launcher PRIVATE -Wall -Wextra -Wpedantic -fno-sanitize=all)
set_target_properties(portable-launcher PROPERTIES
    AUTOMOC OFF LINK_OPTIONS "-static;-fno-sanitize=all" RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(packaged portable-launcher)
target_sources(capsule-editor PRIVATE linux/sparefont.cpp)
install(PROGRAMS linux/menu-entry.sh RENAME menu-entry DESTINATION . COMPONENT Portable EXCLUDE_FROM_ALL)
capsule_finish_install(Portable bundle.sh $<TARGET_FILE:portable-launcher> ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
