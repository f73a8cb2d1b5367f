# shellcheck shell=bash
# The version walk against `git log --follow`, on 100,000 commits. Sourced by ./dev.

# shellcheck disable=SC2154 # ./dev sets the folders.
bench_history() {
    local commits=100000
    local program=$build_dir/bin/history-bench repository=$cache_dir/history-$commits
    local partial=$repository.partial
    build history-bench
    if [ ! -d "$repository" ]; then
        say "Making a repository of $commits commits in $repository (once)"
        # The folder gets its real name only when it is whole, so an interrupted run starts clean.
        rm -rf "$partial"
        in_toolchain git init --quiet --initial-branch=main "$partial"
        in_toolchain "$program" generate "$commits" | in_toolchain git -C "$partial" fast-import --quiet
        in_toolchain git -C "$partial" reset --quiet --hard main
        mv "$partial" "$repository"
    fi
    say "History of $commits commits against $(in_toolchain git version); medians of 5 runs"
    in_toolchain "$program" measure "$repository"
}
