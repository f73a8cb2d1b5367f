# shellcheck shell=bash
# Kills a saving process at random moments, and checks that the file is whole each time. Sourced by ./dev.

# shellcheck disable=SC2154 # ./dev sets the folders.
bench_kills() {
    local kills=${1:-1000}
    build save-driver
    say "Killing a saving process $kills times"
    # In the build folder, since the temporary one may be in memory.
    in_toolchain "$build_dir/bin/save-driver" kill "$build_dir" "$kills"
}
