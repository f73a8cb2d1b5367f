# The bundle is put together at install time, so the build folder has the same two programs as on any other system.
if(CMAKE_OSX_DEPLOYMENT_TARGET)
    set(oldest_macos ${CMAKE_OSX_DEPLOYMENT_TARGET})
else()
    # The compiler and Homebrew both build for the system that they run on.
    cmake_host_system_information(RESULT oldest_macos QUERY OS_RELEASE)
    string(REGEX REPLACE "^([0-9]+).*" "\\1.0" oldest_macos "${oldest_macos}")
endif()
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${bundle}/Contents)
install(FILES ${icons}/capsule-editor.icns DESTINATION ${bundle}/Contents/Resources)

# macdeployqt finds a library that is named by @rpath through the program's own list of them.
set_target_properties(capsule capsule-editor PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
target_link_options(capsule PRIVATE LINKER:-headerpad_max_install_names)
target_link_options(capsule-editor PRIVATE LINKER:-headerpad_max_install_names)

install(CODE "execute_process(
    COMMAND [[${CMAKE_CURRENT_LIST_DIR}/deploy.sh]] \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${bundle}\"
            [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}]] [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]]
            [[${KF6SyntaxHighlighting_DIR}]]
    COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "Capsule Editor")
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/signimage.cmake)
