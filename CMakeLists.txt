cmake_minimum_required(VERSION 3.25)
project(CapsuleEditor VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Editor for the handoff files of AI coding sessions")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Widgets)
find_package(KF6SyntaxHighlighting 6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Libgit2 REQUIRED IMPORTED_TARGET libgit2>=1.9)
pkg_check_modules(CmarkGfm REQUIRED IMPORTED_TARGET libcmark-gfm)

include(cmake/Targets.cmake)
include(cmake/PrivateRoot.cmake)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
