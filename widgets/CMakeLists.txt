qt_add_library(capsule-widgets STATIC)
capsule_target(capsule-widgets)
target_link_libraries(capsule-widgets
    PUBLIC capsule-model Qt6::Widgets
    PRIVATE KF6::SyntaxHighlighting)
target_precompile_headers(capsule-widgets PRIVATE pch.h)

capsule_folder(capsule-widgets common diffview fieldedit noticebar parts rowlist segments syntax textmirror theme)
capsule_resources(capsule-widgets style style.qss)

capsule_folder(capsule-widgets form cardstack findingnotes formactions formview itemrow sectioncard statuscard)
capsule_folder(capsule-widgets source sourceedit sourceview)
capsule_folder(capsule-widgets problems outlinepanel problemspanel statusstrip)
capsule_folder(capsule-widgets history changelist historyview lifechart markedlabel timelinepanel)
capsule_folder(capsule-widgets migration migrationview movecard)
capsule_folder(capsule-widgets board homepage)
capsule_folder(capsule-widgets dialogs
    convertdialog dialogs holderdialog mergedialogs newcapsuledialog reviewdialog sheet trimdialog)
