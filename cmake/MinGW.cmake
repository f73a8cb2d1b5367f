# The toolchain file that builds for 64-bit Windows from Linux. docs/install-windows.md says what the prefix holds.
set(CAPSULE_MINGW_PREFIX "$ENV{CAPSULE_MINGW_PREFIX}" CACHE PATH "Where the MinGW builds of the libraries are")
if(NOT IS_DIRECTORY "${CAPSULE_MINGW_PREFIX}")
    message(FATAL_ERROR "Set CAPSULE_MINGW_PREFIX to the folder that holds the MinGW builds of the libraries.")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CAPSULE_MINGW_PREFIX)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triplet x86_64-w64-mingw32)
# Debian has two compilers, and Qt is built with the one that has POSIX threads.
find_program(CMAKE_CXX_COMPILER NAMES ${triplet}-g++-posix ${triplet}-g++ REQUIRED)
set(CMAKE_RC_COMPILER ${triplet}-windres)

set(CMAKE_FIND_ROOT_PATH ${CAPSULE_MINGW_PREFIX} /usr/${triplet})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${CAPSULE_MINGW_PREFIX}/lib/pkgconfig)
unset(ENV{PKG_CONFIG_PATH})

# Lets ctest run the tests.
find_program(CMAKE_CROSSCOMPILING_EMULATOR wine)
