# CPack reads this once for each generator. It installs the ordinary tree, and then that package's own component.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(component Debian)
else()
    set(component Portable)
endif()
list(SUBLIST CPACK_INSTALL_CMAKE_PROJECTS 0 2 project)
set(CPACK_INSTALL_CMAKE_PROJECTS ${project} ALL / ${project} ${component} /)
