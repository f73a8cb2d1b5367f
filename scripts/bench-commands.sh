# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir and cache_dir.
# `capsule check` against gitleaks and secretlint, and `capsule hook` against `capsule --version`. Sourced by ./dev.

# shellcheck source=scripts/samples.sh
. scripts/samples.sh
# shellcheck source=scripts/secretlint.sh
. scripts/secretlint.sh

# compare_pair NAME PEER FACTOR MARGIN reads the stopwatch's lines for the command and its peer.
# The target is FACTOR times the peer, plus MARGIN milliseconds.
compare_pair() {
    awk -v name="$1" -v peer="$2" -v factor="$3" -v margin="$4" '
        { wall[NR] = $1; cpu[NR] = $2; if ($4 > 1) failed = 1 }
        END {
            target = wall[2] * factor + margin
            printf "%-22s %7.1f %6.1f   %-18s %7.1f %6.1f %8.1f  %s\n", name, wall[1], cpu[1], peer, wall[2], cpu[2],
                target, failed ? "FAILED" : wall[1] <= target ? "holds" : "MISSES"
        }'
}

# sample_series FOLDER COUNT: a project with a handoff for each day.
sample_series() {
    local day
    sample_project "$1" text 12000
    mkdir -p "$1/.claude/handoffs"
    for ((day = 0; day < $2; ++day)); do
        cp "$1/HANDOFF.md" "$1/.claude/handoffs/$((2020 + day / 200))-$((10 + day / 20 % 3))-$((10 + day % 20))-part-$day.md"
    done
    rm "$1/HANDOFF.md"
}

bench_commands() {
    local bin=$PWD/$build_dir/bin folder=$cache_dir/bench-commands
    local capsule=$bin/capsule file=$folder/HANDOFF.md
    need bench
    build capsule scale-bench
    sample_project "$folder" text 12000
    printf '{"hook_event_name":"PreToolUse","cwd":"%s","tool_name":"Write","tool_input":{"file_path":"%s","content":"%s"}}' \
        "$folder" "$folder/src/work.txt" "$(printf '%4000s' x)" >"$folder/event.json"

    say "Whole processes, taking turns; medians in ms"
    printf '%-22s %7s %6s   %-18s %7s %6s %8s\n' Command time CPU Peer time CPU target
    in_toolchain "$bin/scale-bench" time 41 /dev/null -- "$capsule" check --secrets-only "$file" \
        -- gitleaks detect --no-git --no-banner --source "$file" | compare_pair "check --secrets-only" gitleaks 1 0
    if command -v npm >/dev/null; then
        install_secretlint
        (cd "$folder" && "$bin/scale-bench" time 11 /dev/null -- "$capsule" check "$file" -- "${secretlint[@]}" HANDOFF.md) |
            compare_pair "check, 12 KB" secretlint 1 0
    else
        say "Skipping secretlint, because npm is not installed"
    fi
    "$bin/scale-bench" time 101 "$folder/event.json" -- "$capsule" hook -- "$capsule" --version |
        compare_pair "hook, some other file" "capsule --version" 1 5
    sed -i 's|work\.txt|notes.md|' "$folder/event.json"
    "$bin/scale-bench" time 101 "$folder/event.json" -- "$capsule" hook -- "$capsule" --version |
        compare_pair "hook, other Markdown" "capsule --version" 1 5
    printf '{"hook_event_name":"PostToolUse","cwd":"%s","tool_name":"Bash","tool_input":{"command":"ls"}}' \
        "$folder" >"$folder/event.json"
    XDG_DATA_HOME=$folder/data "$bin/scale-bench" time 101 "$folder/event.json" -- "$capsule" hook --feedback -- "$capsule" --version |
        compare_pair "hook, after the shell" "capsule --version" 1 15
    sample_series "$folder-series-10" 10
    sample_series "$folder-series-1000" 1000
    "$bin/scale-bench" time 21 /dev/null -- "$capsule" check "$folder-series-1000" -- "$capsule" check "$folder-series-10" |
        compare_pair "check, series of 1,000" "of 10" 2 0
    echo
    "$bin/scale-bench" keys
}
