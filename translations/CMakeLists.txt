find_package(Qt6 6.8 REQUIRED COMPONENTS LinguistTools)

set(languages de es zh_CN)
set(QT_CATALOGUES_DIR ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} CACHE PATH "Where Qt's qtbase_*.qm files are")
if(CMAKE_CROSSCOMPILING AND NOT EXISTS ${QT_CATALOGUES_DIR}/qtbase_de.qm)
    set(QT_CATALOGUES_DIR ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
endif()

# Our catalogues are embedded. Qt's have another licence, so they stay files, at ../share from the programs.
foreach(language IN LISTS languages)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/capsule_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/capsule_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
    list(APPEND sources ${source})
    list(APPEND own_catalogues ${catalogue})
    configure_file(${QT_CATALOGUES_DIR}/qtbase_${language}.qm
                   ${PROJECT_BINARY_DIR}/share/capsule-editor/qtbase_${language}.qm COPYONLY)
endforeach()
add_library(capsule-translations OBJECT)
target_link_libraries(capsule-translations PRIVATE Qt6::Core)
qt_add_resources(capsule-translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${own_catalogues} OPTIONS --no-compress)
target_link_libraries(capsule-model INTERFACE $<TARGET_OBJECTS:capsule-translations>)
set_target_properties(capsule-translations PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

# lupdate reads no JSON, so the formats' names and questions are handed to it as C++.
file(GLOB formats ${PROJECT_SOURCE_DIR}/resources/formats/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${formats})
foreach(format IN LISTS formats)
    file(READ ${format} json)
    string(REGEX MATCHALL "\"(name|question)\": *\"[^\"]+\"" entries "${json}")
    string(REGEX REPLACE "\"[a-z]+\": *(\"[^\"]+\");?" "QT_TRANSLATE_NOOP(\"capsule::Tr\", \\1)\n" entries "${entries}")
    string(APPEND format_texts "${entries}")
endforeach()
file(CONFIGURE OUTPUT formats.cpp CONTENT "@format_texts@" @ONLY)

set(extract Qt6::lupdate -silent -no-obsolete -locations none -source-language en -I ${PROJECT_SOURCE_DIR}
            ${PROJECT_SOURCE_DIR}/model ${PROJECT_SOURCE_DIR}/widgets ${PROJECT_SOURCE_DIR}/app
            ${CMAKE_CURRENT_BINARY_DIR}/formats.cpp -ts)
add_custom_target(update-translations COMMAND ${extract} ${sources} VERBATIM)

# The texts that the code holds now, for the test that every one is translated.
add_custom_command(OUTPUT texts.ts
    COMMAND ${CMAKE_COMMAND} -E rm -f texts.ts
    COMMAND ${extract} texts.ts
    DEPENDS capsule capsule-editor VERBATIM)
add_custom_target(texts DEPENDS texts.ts)
