qt_add_executable(capsule)
capsule_target(capsule)
target_link_libraries(capsule PRIVATE capsule-model)
target_compile_definitions(capsule PRIVATE CAPSULE_VERSION="${PROJECT_VERSION}")
capsule_folder(capsule cli
    agentcommands canoncommand checkcommand command historycommands main migratecommand newcommand sarif showcommand
    suggestionlist)

# A library, so that the tests drive the very window that the program shows.
qt_add_library(capsule-window STATIC)
capsule_target(capsule-window)
target_link_libraries(capsule-window PUBLIC capsule-widgets)
target_precompile_headers(capsule-window REUSE_FROM capsule-widgets)
capsule_folder(capsule-window editor/page
    agentcommands catchupflow changes commitflow documentpage editorpane filecommands filetab linkflow lookflow mergeflow migrationflow
    openfile saveflow view)
capsule_folder(capsule-window editor/window
    boardflow mainwindow menus paletteentries preferences recoveryflow tabarea windowcommands)
capsule_folder(capsule-window editor/startup launcher screenshot)

qt_add_executable(capsule-editor editor/startup/main.cpp)
capsule_target(capsule-editor)
target_link_libraries(capsule-editor PRIVATE capsule-window)
target_compile_definitions(capsule-editor PRIVATE CAPSULE_VERSION="${PROJECT_VERSION}")
capsule_resources(capsule-editor icons icons/capsule-editor-16.png icons/capsule-editor-32.png
                  icons/capsule-editor-48.png icons/capsule-editor-128.png)
