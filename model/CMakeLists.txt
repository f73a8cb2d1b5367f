qt_add_library(capsule-model STATIC)
capsule_target(capsule-model)
target_link_libraries(capsule-model PUBLIC Qt6::Core PRIVATE PkgConfig::Libgit2 PkgConfig::CmarkGfm)
target_precompile_headers(capsule-model PRIVATE pch.h)

capsule_folder(capsule-model text edit libgit range result tr)

capsule_folder(capsule-model secrets datafiles detector keywordindex nouns personaldetails placeholders privatekeys
               redaction scan tokenshapes)
capsule_resources(capsule-model secrets secrets/tokens.json)

capsule_folder(capsule-model storage)

capsule_folder(capsule-model git repository values)
