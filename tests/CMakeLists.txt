find_package(Qt6 6.8 REQUIRED COMPONENTS Test)

qt_add_library(capsule-test-support STATIC)
capsule_target(capsule-test-support)
target_link_libraries(capsule-test-support PUBLIC capsule-model Qt6::Test)
target_precompile_headers(capsule-test-support PRIVATE support/pch.h)
capsule_folder(capsule-test-support support registry scratchproject)

# Adds FOLDER/tst_NAME.cpp to a test program, and the class tst_Name in it to ctest.
function(capsule_tests program folder)
    foreach(name IN LISTS ARGN)
        string(TOLOWER tst_${name} unit)
        capsule_folder(${program} ${folder} ${unit})
        add_test(NAME ${name} COMMAND ${program} tst_${name})
    endforeach()
endfunction()

qt_add_executable(model-tests model/main.cpp)
capsule_target(model-tests)
target_link_libraries(model-tests PRIVATE capsule-test-support)
target_precompile_headers(model-tests REUSE_FROM capsule-test-support)

capsule_tests(model-tests model/text Edit)

capsule_folder(capsule-test-support support tokens)
capsule_folder(capsule-test-support model/secrets cases)
capsule_tests(model-tests model/secrets Detector PersonalDetails Redaction TokenShapes)
qt_add_executable(secrets-bench)
set_target_properties(secrets-bench PROPERTIES EXCLUDE_FROM_ALL ON)
capsule_target(secrets-bench)
target_link_libraries(secrets-bench PRIVATE capsule-test-support)
capsule_folder(secrets-bench bench/secrets generatedset main speed)

# Saves and edits as the editor does, for the tests and the benchmark that kill it or limit its files.
qt_add_executable(save-driver)
capsule_target(save-driver)
target_link_libraries(save-driver PRIVATE capsule-model)
capsule_folder(save-driver bench/kills main)
add_dependencies(model-tests capsule save-driver)

capsule_tests(model-tests model/storage Saving WritePaths)
capsule_tests(model-tests model/canon CanonLayouts Migration)
capsule_folder(model-tests model/canon migrating)
capsule_tests(model-tests model/document Document Drafts Merge Timeline)
capsule_tests(model-tests model/history Ages ItemDiff TextDiff)
capsule_tests(model-tests model/cli CommandLine)

capsule_tests(model-tests model/git Repository RepositoryKinds VersionWalk WalkOrder)
capsule_folder(model-tests model/git oracle)

qt_add_executable(history-bench)
capsule_target(history-bench)
set_target_properties(history-bench PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(history-bench PRIVATE capsule-model)
capsule_folder(history-bench bench/history generator main)

qt_add_executable(window-tests)
capsule_target(window-tests)
target_link_libraries(window-tests PRIVATE capsule-test-support capsule-window)
target_precompile_headers(window-tests PRIVATE support/pch.h ../widgets/pch.h)
capsule_folder(window-tests window main operator)
capsule_tests(window-tests window MainJob Form Source HistoryView MigrationView Trouble FormatViews)
capsule_folder(window-tests bench/window bench_window)
