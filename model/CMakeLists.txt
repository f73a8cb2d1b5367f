qt_add_library(capsule-model STATIC)
capsule_target(capsule-model)
target_link_libraries(capsule-model PUBLIC Qt6::Core PRIVATE PkgConfig::Libgit2 PkgConfig::CmarkGfm)
target_precompile_headers(capsule-model PRIVATE pch.h)

capsule_folder(capsule-model base job language libgit range result terminal tr)
capsule_folder(capsule-model text diff edit encoding filetext jsontext lines pattern printable words)
capsule_folder(capsule-model secrets
    contexts datafiles detector escapes evidence harmless keywordindex knownsecrets labels lists looks masked nouns
    personaldetails placeholders privatekeys redaction regex scan sentences sieve syntax tables tokenshapes values
    vocabulary)
capsule_folder(capsule-model storage files gate inbox keptcopies memos pathwatcher replacement userfolders)
capsule_folder(capsule-model git
    changes commits details frontier gitoutput handles locations log objectid objects program readahead renames
    repository revisions rewrites status threeway treereader values versionwalk walkedcommit)
capsule_folder(capsule-model outline
    blocks concept contentmeaning datedblocks fences fieldnames fields format headings imports links markup
    maskedoutline nextaction outline outlineparser progress spans table tagsections vocabulary)
capsule_folder(capsule-model formats anchor formats metadata stamps)
capsule_folder(capsule-model editing
    anchoredits anchorline conversion foldedtext itemedits iteminput itemruns lineedits metadataedits placededits
    sectionedits tableedits tableinput taskchain)
capsule_folder(capsule-model compare changedlines itemdiff merge mergeunits pairing placemap restoring rowdiff typing)
capsule_folder(capsule-model agents agentprofile agentsettings)
capsule_folder(capsule-model project
    chainnames companions discovery filerole layouts namedfiles opening pathpattern project recency screen series
    settingsfile statecontent)
capsule_folder(capsule-model canon
    canon defaulttarget gist loading managedblocks overlap readings repeats scopes topics wording)
capsule_folder(capsule-model migration
    decisionrecords migration move movedtext moveplanner opentargets passage placement plan reach removal suggestions
    targetfile targets trim)
capsule_folder(capsule-model history ages commitlookup commitreading comparison dropped lastlook survey versions)
capsule_folder(capsule-model claims claims clauses keywords names namescanner pieces statement statementedits wordlists)
capsule_folder(capsule-model verify
    changes commandcheck commitnote description doubt inquiry lateness linecheck namecheck namesearch openworkcheck
    origins pathcheck review statuscheck verification versioncheck worktree)
capsule_folder(capsule-model verdict branches facts gitfill verdict)
capsule_folder(capsule-model creation demo newfiles)
capsule_folder(capsule-model lint
    canonrules checklist deltarules finding itemrules linter memoryrules protocolrules report repositoryrules
    rulecontext safetyrules statementrules statustable structurerules wordingrules)
capsule_folder(capsule-model commit commit commitindex commitplan)
capsule_folder(capsule-model brief abridgement brief updateprompt)
capsule_folder(capsule-model guards
    agentevent feedback githooks guards guardstatus hookevents hookfile hookmanagers markedblocks replacedtexts
    settingshooks stagedfiles toolwrite writeguard)
capsule_folder(capsule-model document document draftkeeper inspector latewrites migrationplanner timeline undohistory)
capsule_folder(capsule-model board board boardrow scan)

capsule_resources(capsule-model secrets secrets/contexts.json secrets/harmless.json secrets/tokens.json
                  secrets/words.json)

set(formats capsule agent-handoff continuity task-chain resume-anchor freeform)
list(TRANSFORM formats REPLACE "(.+)" "formats/\\1.json;templates/\\1.md")
capsule_resources(capsule-model formats formats/index.json ${formats} vocabulary.json)

capsule_resources(capsule-model canon agents.json layouts.json rules.json)
capsule_resources(capsule-model claims claims/cues.json claims/files.json claims/words.json)
capsule_resources(capsule-model demo demo/story.json demo/canon-1.md demo/canon-2.md
                  demo/capsule-1.md demo/capsule-2.md demo/capsule-3.md demo/capsule-4.md)

