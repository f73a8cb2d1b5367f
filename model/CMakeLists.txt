qt_add_library(capsule-model STATIC)
capsule_target(capsule-model)
target_link_libraries(capsule-model PUBLIC Qt6::Core PRIVATE PkgConfig::Libgit2 PkgConfig::CmarkGfm)
target_precompile_headers(capsule-model PRIVATE pch.h)

capsule_folder(capsule-model text edit libgit range result tr)

capsule_folder(capsule-model secrets contexts datafiles detector evidence keywordindex labels looks nouns
               personaldetails placeholders privatekeys redaction scan sentences tables tokenshapes values vocabulary)
capsule_resources(capsule-model secrets secrets/contexts.json secrets/tokens.json secrets/words.json)

capsule_folder(capsule-model storage)

capsule_folder(capsule-model git repository values)
