# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir and cache_dir.
# From the start of the process to a painted window, and memory, beside a bare Qt window and Kate. Sourced by ./dev.

# shellcheck source=scripts/samples.sh
. scripts/samples.sh

bench_launch() {
    local bin=$PWD/$build_dir/bin folder=$cache_dir/bench-launch
    local file=$folder/project/HANDOFF.md
    need peers
    build capsule-editor launch-bench scale-bench
    rm -rf "$folder"
    sample_project "$folder/project" text 12000
    say "Launch with a 12 KB capsule in a repository, taking turns; medians of 41"
    in_toolchain env -u WAYLAND_DISPLAY -u XDG_CONFIG_HOME -u XDG_DATA_HOME -u XDG_STATE_HOME HOME="$folder" \
        xvfb-run --auto-servernum --server-args="-screen 0 1280x800x24 -br -noreset -fbdir $folder" dbus-run-session -- \
        "$bin/launch-bench" time "$folder/Xvfb_screen0" 41 -- "$bin/capsule-editor" "$file" \
        -- "$bin/launch-bench" bare "$file" -- kate --block --startanon "$file" |
        awk '
            function line(name, own, peer, most) {
                printf "%-22s %6.0f %6.0f %6.2f %7.2f  %s\n", name, own, peer, own / peer, most,
                    own <= most * peer ? "holds" : "MISSES"
            }
            { time[NR] = $1; memory[NR] = $2 }
            END {
                if (NR != 3) exit 1
                printf "%-22s %6s %6s %6s %7s\n", "", "editor", "peer", "ratio", "target"
                line("ms, bare Qt window", time[1], time[2], 2)
                line("ms, Kate", time[1], time[3], 1 / 4)
                line("MB, Kate", memory[1], memory[3], 0.75)
                printf "The bare window takes %.0f MB.\n", memory[2]
            }'
}
