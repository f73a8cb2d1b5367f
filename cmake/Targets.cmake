set(CAPSULE_UNITY_MODE GROUP CACHE STRING "GROUP compiles each folder as one file; the lint uses BATCH for each target")

# Everything that moc generates; clang-tidy needs it without a full build.
add_custom_target(generated-sources)

# The settings that every target of the project shares.
function(capsule_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_TO_ASCII QT_NO_CONTEXTLESS_CONNECT QT_NO_FOREACH QT_DISABLE_DEPRECATED_UP_TO=0x060800
        # What a later Qt deprecates may have no replacement in 6.8.
        QT_WARN_DEPRECATED_UP_TO=0x060800)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE ${CAPSULE_UNITY_MODE} AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated-sources ${target}_autogen)
endfunction()

# Adds FOLDER/UNIT.h and FOLDER/UNIT.cpp, whichever exist. Unity builds need file-local names to be unique in a target.
function(capsule_folder target folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    foreach(unit IN LISTS ARGN)
        set(stem ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${unit})
        if(NOT EXISTS ${stem}.h AND NOT EXISTS ${stem}.cpp)
            message(FATAL_ERROR "${stem} has neither a header nor a source file")
        endif()
        foreach(file ${stem}.h ${stem}.cpp)
            if(EXISTS ${file})
                target_sources(${target} PRIVATE ${file})
                set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
            endif()
        endforeach()
    endforeach()
endfunction()

# Embeds files of resources/ under ":/". They are small, and uncompressed data needs no copy at start-up.
function(capsule_resources target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${ARGN}
                     OPTIONS --no-compress)
endfunction()
