# Runs at install time, inside the private root; see PrivateRoot.cmake.
execute_process(COMMAND patchelf --print-interpreter /bin/sh
                OUTPUT_VARIABLE usual_loader OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

foreach(installed IN LISTS CMAKE_INSTALL_MANIFEST_FILES)
    set(installed "$ENV{DESTDIR}${installed}")
    file(READ "${installed}" magic LIMIT 4 HEX)
    if(NOT magic STREQUAL "7f454c46")
        continue()
    endif()
    file(RPATH_REMOVE FILE "${installed}")
    # A library names no loader.
    execute_process(COMMAND patchelf --print-interpreter "${installed}" OUTPUT_VARIABLE loader ERROR_QUIET)
    if(loader)
        execute_process(COMMAND patchelf --set-interpreter "${usual_loader}" "${installed}" COMMAND_ERROR_IS_FATAL ANY)
    endif()
endforeach()
