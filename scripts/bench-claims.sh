# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir and cache_dir.
# `capsule check` on a handoff file that is far behind, and against ctxlint. Sourced by ./dev.

# shellcheck source=scripts/ctxlint.sh
. scripts/ctxlint.sh

# stale_project FOLDER FILES COMMITS
stale_project() {
    local partial=$1.partial
    [ ! -d "$1" ] || return 0
    say "Making a repository of $2 files and $3 commits in $1 (once)"
    # The folder gets its real name only when it is whole, so an interrupted run starts clean.
    rm -rf "$partial"
    in_toolchain git init --quiet --initial-branch=main "$partial"
    in_toolchain "$build_dir/bin/claims-bench" "$2" "$3" | in_toolchain git -C "$partial" fast-import --quiet
    # Pack it as a clone is packed. The import leaves the newest trees at the end of long chains of deltas.
    in_toolchain git -C "$partial" repack -a -d -f --quiet
    in_toolchain git -C "$partial" reset --quiet --hard main
    # Git reads every file that is as new as its index, which a project in use seldom has.
    sleep 1
    in_toolchain git -C "$partial" update-index --refresh --force-write-index
    mv "$partial" "$1"
}

# against_target NAME MILLISECONDS MEGABYTES reads the stopwatch's line for the command, and any for its peer.
against_target() {
    awk -v name="$1" -v time="$2" -v memory="$3" '
        function verdict(holds) { return failed ? "FAILED" : holds ? "holds" : "MISSES" }
        { wall[NR] = $1; peak[NR] = $3; if ($4 > 1) failed = 1 }
        END {
            printf "%-38s %6.0f ms %5.0f MB  (target: %d ms, %d MB)  %s\n", name, wall[1], peak[1], time, memory,
                verdict(wall[1] <= time && peak[1] <= memory)
            if (NR > 1)
                printf "%-38s %6.0f ms %5.0f MB  (target: 5 times ours)  %s\n", "ctxlint on the same", wall[2], peak[2],
                    verdict(wall[1] * 5 <= wall[2])
        }'
}

bench_claims() {
    local bin=$PWD/$build_dir/bin small=$cache_dir/claims-5000 large=$cache_dir/claims-40000
    local peer=()
    build capsule claims-bench scale-bench
    stale_project "$small" 5000 200
    stale_project "$large" 40000 20000
    if command -v npm >/dev/null; then
        install_ctxlint
        peer=(-- "$ctxlint" "$small")
    else
        say "Skipping ctxlint, because npm is not installed"
    fi

    say "A 12 KB file with 100 names; whole processes, medians of 5 runs"
    "$bin/scale-bench" time 5 /dev/null -- "$bin/capsule" check "$small/HANDOFF.md" ${peer[@]+"${peer[@]}"} |
        against_target "5,000 files, 200 commits behind" 300 150
    "$bin/scale-bench" time 5 /dev/null -- "$bin/capsule" check "$large/HANDOFF.md" |
        against_target "40,000 files, 20,000 commits behind" 2000 150
}
