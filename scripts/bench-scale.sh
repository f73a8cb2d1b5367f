# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir and cache_dir.
# What ten times the input costs, and the hostile shapes. Sourced by ./dev.

# shellcheck source=scripts/samples.sh
. scripts/samples.sh

# ten_times NAME SMALL-PROJECT LARGE-PROJECT COMMAND...
ten_times() {
    local bin=$build_dir/bin command
    for command in "${@:4}"; do
        "$bin/scale-bench" time 3 /dev/null -- "$bin/capsule" "$command" "$2" -- "$bin/capsule" "$command" "$3" |
            awk -v name="$1" -v command="$command" '
                { wall[NR] = $1; memory[NR] = $3; if ($4 > 1) failed = 1 }
                END {
                    time = wall[2] / wall[1]; space = memory[2] / memory[1]
                    printf "%-26s %-8s %7.0f %7.0f %6.1f %7.1f  %s\n", name, command, wall[1], wall[2], time, space,
                        failed ? "FAILED" : time <= 12 && space <= 12 ? "holds" : "MISSES"
                }'
    done
}

bench_ten_times() {
    local small=$cache_dir/bench-scale/small large=$cache_dir/bench-scale/large
    say "Ten times the input; the target is at most 12 times the time and the memory"
    printf '%-26s %-8s %7s %7s %6s %7s\n' Input Command "ms" "ms x10" time memory
    sample_project "$small" text 120000
    sample_project "$large" text 1200000
    ten_times "120 KB to 1.2 MB" "$small" "$large" check show diff brief
    sample_project "$small" items 2000
    sample_project "$large" items 20000
    ten_times "2,000 to 20,000 items" "$small" "$large" check show diff brief
    sample_project "$small" text 4000 500
    sample_project "$large" text 4000 5000
    ten_times "500 to 5,000 versions" "$small" "$large" check history diff brief
}

bench_hostile_shapes() {
    local bin=$build_dir/bin folder=$cache_dir/bench-scale/hostile shape
    local file=$folder/HANDOFF.md capsule=$bin/capsule
    say "Hostile shapes of 8 MB, in seconds; the target is an answer within 5 s and 1,024 MB"
    sample_project "$folder" text 12000
    "$bin/scale-bench" hostile "$folder/src"
    printf '{"hook_event_name":"PreToolUse","tool_name":"Edit","tool_input":{"file_path":"%s","old_string":"#","new_string":"##"}}' \
        "$file" >"$folder/event.json"
    printf '%-14s' Shape
    printf ' %7s' check show diff brief migrate hook "peak MB"
    echo
    for shape in "$folder"/src/*.md; do
        cp "$shape" "$file"
        "$bin/scale-bench" time 1 "$folder/event.json" -- "$capsule" check "$file" -- "$capsule" show "$file" \
            -- "$capsule" diff "$file" -- "$capsule" brief "$file" -- "$capsule" migrate --dry-run "$file" -- "$capsule" hook |
            awk -v name="$(basename "$shape" .md)" '
                BEGIN { printf "%-14s", name }
                { printf " %6.1f%s", $1 / 1000, $4 == 2 ? "*" : " "; if ($3 > peak) peak = $3 }
                $1 > 5000 || $3 > 1024 || $4 > 2 { missed = 1 }
                END { printf " %7.0f  %s\n", peak, missed ? "MISSES" : "holds" }'
    done
    echo "* refused, with the cause"
}

# With "ratios" or "hostile", only that half.
bench_scale() {
    build capsule scale-bench
    [ "${1:-}" = hostile ] || bench_ten_times
    [ "${1:-}" = ratios ] || bench_hostile_shapes
}
