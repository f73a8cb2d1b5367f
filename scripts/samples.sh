# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir.
# Sample projects for the benchmarks. They need the target scale-bench.

# sample_project FOLDER KIND SIZE [VERSIONS] makes a repository with a canon, and a HANDOFF.md that has VERSIONS
# versions, is anchored to the first commit, and has a further change on disk. KIND is "text" or "items".
sample_project() (
    local program=$PWD/$build_dir/bin/scale-bench version
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    rm -rf "$1"
    git init --quiet --initial-branch=main "$1"
    cd "$1" || exit
    "$program" items 40 | sed 's/Case/Rule/' >CLAUDE.md
    git add CLAUDE.md
    git -c user.name=Bench -c user.email=bench@example.invalid commit --quiet --message Begin
    local first body anchor
    first=$(git rev-parse HEAD)
    anchor="s/milestone v1/commit $first/"
    body=$("$program" "$2" "$3" | sed "$anchor")
    for ((version = 1; version <= ${4:-2}; version++)); do
        printf 'commit refs/heads/main\ncommitter Bench <bench@example.invalid> %d +0000\ndata 6\nUpdate\n' \
            $((2000000000 + version))
        [ "$version" -gt 1 ] || echo "from $first"
        printf 'M 644 inline HANDOFF.md\ndata <<END\n%s\n- Version %d\nEND\n' "$body" "$version"
        printf 'M 644 inline src/work.txt\ndata <<END\n%d\nEND\n' "$version"
    done | git fast-import --quiet
    git reset --quiet --hard
    "$program" "$2" "$3" 1 | sed "$anchor" >HANDOFF.md
)
