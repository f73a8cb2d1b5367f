# The installer for the current user, and the portable zip. Both hold the same files.

# Gives a program its icon, version and manifest.
function(capsule_windows_resources program description)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${script} @ONLY)
    target_sources(${program} PRIVATE ${script})
    set_property(SOURCE ${script} TARGET_DIRECTORY ${program}
                 PROPERTY OBJECT_DEPENDS ${manifest} ${icons}/capsule-editor.ico)
endfunction()

set(manifest ${CMAKE_CURRENT_LIST_DIR}/program.manifest)
capsule_windows_resources(capsule "Capsule Editor command line")
capsule_windows_resources(capsule-editor "Capsule Editor")
set_target_properties(capsule-editor PROPERTIES WIN32_EXECUTABLE ON)

# Qt looks for plugins beside the program. The window draws with Fusion, which is built into Qt Widgets.
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_PLUGINS} OUTPUT_VARIABLE plugins)
install(FILES ${plugins}/platforms/qwindows.dll DESTINATION ${programs_dir}/platforms)
install(FILES windows/qt.conf DESTINATION ${programs_dir})

# windeployqt does not run on Linux and leaves out the other libraries, so the programs' imports are followed instead.
set(library_dirs ${QT6_INSTALL_PREFIX}/bin ${Libgit2_PREFIX}/bin ${CmarkGfm_PREFIX}/bin
                 ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
configure_file(windows/libraries.cmake.in libraries.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/libraries.cmake)
install(DIRECTORY ${QT6_INSTALL_PREFIX}/share/licenses DESTINATION ${documents_dir})
# Where vcpkg has it. MSYS2 has no package of cmark-gfm.
install(FILES ${CmarkGfm_PREFIX}/share/cmark-gfm/copyright DESTINATION licenses/cmark-gfm OPTIONAL)

set(CPACK_GENERATOR NSIS ZIP)
# CPack takes NSIS.template.in from here. Its own asks for an administrator, and cannot add to a long PATH.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
cmake_path(NATIVE_PATH CMAKE_CURRENT_LIST_DIR CPACK_CAPSULE_SCRIPTS)
set(CPACK_CAPSULE_ICON ${icons}/capsule-editor.ico)
