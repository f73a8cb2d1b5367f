# Programs built inside the private Debian 13 root name its loader and libraries, so they run on the host
# with no wrapper and no environment variable that could leak into the programs they start.
set(CAPSULE_PRIVATE_ROOT "" CACHE PATH "The root that ./dev made on Debian 12, as the host sees it")

if(CAPSULE_PRIVATE_ROOT)
    set(libraries ${CAPSULE_PRIVATE_ROOT}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
    file(GLOB loader ${libraries}/ld-linux-*.so.?)
    # Unlike RUNPATH, the older RPATH also serves the libraries' own dependencies.
    add_link_options(LINKER:--dynamic-linker=${loader} LINKER:--disable-new-dtags
                     LINKER:-rpath,${libraries}:${libraries}/libproxy)
    file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf "[Paths]\nPlugins=\"${libraries}/qt6/plugins\"\n")
endif()

# Makes the files installed so far forget the root. They become ordinary Debian 13 programs, with no second build.
function(capsule_install_without_private_root)
    if(CAPSULE_PRIVATE_ROOT)
        install(SCRIPT ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ForgetPrivateRoot.cmake)
    endif()
endfunction()
