qt_add_library(capsule-model STATIC)
capsule_target(capsule-model)
target_link_libraries(capsule-model PUBLIC Qt6::Core PRIVATE PkgConfig::Libgit2 PkgConfig::CmarkGfm)
target_precompile_headers(capsule-model PRIVATE pch.h)

capsule_folder(capsule-model text diff edit encoding filetext language libgit lines pattern range regex result sieve tr
               words)

capsule_folder(capsule-model secrets contexts datafiles detector evidence keywordindex knownsecrets labels looks masked nouns
               personaldetails placeholders privatekeys redaction scan sentences tables tokenshapes values vocabulary)
capsule_resources(capsule-model secrets secrets/contexts.json secrets/tokens.json secrets/words.json)

capsule_folder(capsule-model storage files gate inbox keptcopies pathwatcher replacement userfolders)

capsule_folder(capsule-model git changes frontier handles locations objectid objects program readahead renames repository
               revisions rewrites similarity snapshot status threeway treereader values versionwalk)

capsule_folder(capsule-model capsule
    anchor anchorline blocks concept conversion datedblocks fieldnames fields foldedtext format headings itemdiff itemdraft
    itemedits maskedoutline mentions merge mergeunits metadata outline outlineparser pairing project screen settingsfile taskchain
    vocabulary)
capsule_folder(capsule-model capsule placemap typing)
set(formats capsule agent-handoff continuity task-chain resume-anchor freeform)
list(TRANSFORM formats REPLACE "(.+)" "formats/\\1.json;templates/\\1.md")
capsule_resources(capsule-model formats formats/index.json ${formats} vocabulary.json)

capsule_folder(capsule-model canon canon decisionrecords migration overlap placement plan topics)

capsule_folder(capsule-model history ages comparison facts gitfill survey verdict versions)

capsule_folder(capsule-model lint
    checklist deltarules finding itemrules linter memoryrules protocolrules repositoryrules rulecontext safetyrules
    structurerules wordingrules)

capsule_folder(capsule-model workspace commit commitindex commitplan creation demo discovery opening printing report
               statustable terminal)
capsule_resources(capsule-model demo demo/story.json demo/canon-1.md demo/canon-2.md
                  demo/capsule-1.md demo/capsule-2.md demo/capsule-3.md demo/capsule-4.md)

capsule_folder(capsule-model agents
    abridgement brief gitoutput guardedfiles guards hookevents jsontext memos precommithook settingshooks stagedfiles)

capsule_folder(capsule-model document document draftkeeper inspector job latewrites migrationplanner timeline undohistory)

capsule_folder(capsule-model board board boardrow scan)
