# On Linux, KSyntaxHighlighting brings Qt Network and its TLS libraries, which take longer to load than all the rest.
# So it is a plugin there, found at ../lib/capsule-editor from the program. Elsewhere it is linked in.
if(LINUX)
    qt_add_plugin(capsule-syntax SHARED CLASS_NAME SyntaxPlugin)
    set_target_properties(capsule-syntax PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/capsule-editor)
else()
    qt_add_plugin(capsule-syntax STATIC CLASS_NAME SyntaxPlugin)
endif()
capsule_target(capsule-syntax)
target_link_libraries(capsule-syntax PRIVATE Qt6::Gui KF6::SyntaxHighlighting)
capsule_folder(capsule-syntax syntax markdownsyntax syntaxplugin)

qt_add_library(capsule-widgets STATIC)
capsule_target(capsule-widgets)
target_link_libraries(capsule-widgets PUBLIC capsule-model Qt6::Widgets)
if(LINUX)
    add_dependencies(capsule-widgets capsule-syntax)
else()
    target_link_libraries(capsule-widgets PRIVATE capsule-syntax)
endif()
target_precompile_headers(capsule-widgets PRIVATE pch.h)

capsule_folder(capsule-widgets theme colors flatstyle theme tone)
capsule_folder(capsule-widgets controls
    agechip button frame label meter noticebar pane parts popups rowlist segments taborder tabstrip zoom)
capsule_folder(capsule-widgets textedit
    fieldedit findbar markupformats markupstyler renderedtext syntax textinput textmirror)
capsule_folder(capsule-widgets diff changelist diffview markedlabel previewpane)
capsule_folder(capsule-widgets dialogs
    closedialog commandpalette commitdialog convertdialog dialogs fixdialog guardsdialog holderdialog mergedialogs
    newcapsuledialog preferencesdialog rulefiledialog sheet shortcutsdialog trimdialog walkthroughdialog)
capsule_folder(capsule-widgets cards
    cardheading cardstack counterbar findingnotes itemchips itemrow sectioncard statuscard tablegrid)
capsule_folder(capsule-widgets form
    formactions formfocus formmatches formmenus formrows formsections formselection formview pathcompleter)
capsule_folder(capsule-widgets source sourceedit sourceview)
capsule_folder(capsule-widgets panels filelist outlinepanel problemspanel statusstrip)
capsule_folder(capsule-widgets catchup catchuppanel commitviewer fileviewer sidepanel statementcard)
capsule_folder(capsule-widgets history droppedlist historyview lifechart timelinepanel)
capsule_folder(capsule-widgets migration migrationview movecard readerstable rulegroup rulelist)
capsule_folder(capsule-widgets board boardmodel boardpage boardtable)

set(walkthrough first-steps.md images/board.png images/form.png images/history.png images/migrate.png)
list(TRANSFORM walkthrough PREPEND ${PROJECT_SOURCE_DIR}/docs/)
qt_add_resources(capsule-widgets walkthrough PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${walkthrough}
                 OPTIONS --no-compress)
