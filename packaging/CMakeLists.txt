# What every package holds. Each system's package.cmake adds its own files and picks its CPack generators.
include(GNUInstallDirs)

set(icons ${CMAKE_CURRENT_SOURCE_DIR}/icons)
# AppStream and macOS want a reversed domain name. The project has none, and .local is nobody's.
set(application_id local.capsuleeditor.CapsuleEditor)
if(APPLE)
    set(bundle "Capsule Editor.app")
    set(programs_dir ${bundle}/Contents/MacOS)
    set(documents_dir ${bundle}/Contents/Resources)
elseif(WIN32)
    set(programs_dir bin)
    set(documents_dir .)
else()
    set(programs_dir ${CMAKE_INSTALL_BINDIR})
    set(documents_dir ${CMAKE_INSTALL_DATADIR}/doc/capsule-editor)
endif()

# Builds what the install rules need, without the tests.
add_custom_target(packaged)
add_dependencies(packaged capsule capsule-editor)

# The translations and the window's icon are resources inside the programs.
install(TARGETS capsule capsule-editor RUNTIME DESTINATION ${programs_dir})
install(FILES ../README.md ../LICENSE NOTICES.txt DESTINATION ${documents_dir})
install(DIRECTORY ../docs DESTINATION ${documents_dir})

set(CPACK_PACKAGE_NAME capsule-editor)
set(CPACK_PACKAGE_VENDOR "The Capsule Editor contributors")
file(READ description.txt CPACK_PACKAGE_DESCRIPTION)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} system)
string(REPLACE darwin macos system ${system})
string(REPLACE amd64 x86_64 system ${system})
set(CPACK_PACKAGE_FILE_NAME capsule-editor-${PROJECT_VERSION}-${system})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()
include(CPack)
