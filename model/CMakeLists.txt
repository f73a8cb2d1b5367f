qt_add_library(capsule-model STATIC)
capsule_target(capsule-model)
target_link_libraries(capsule-model PUBLIC Qt6::Core PRIVATE PkgConfig::Libgit2 PkgConfig::CmarkGfm)
target_precompile_headers(capsule-model PRIVATE pch.h)

capsule_folder(capsule-model text edit libgit range result tr)

capsule_folder(capsule-model secrets detector personaldetails redaction)

capsule_folder(capsule-model storage)

capsule_folder(capsule-model git changes frontier handles locations objectid objects readahead renames repository
               revisions similarity snapshot status treereader values versionwalk)
