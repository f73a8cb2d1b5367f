# shellcheck shell=bash
# Races migrations against each other, and an agent's writes against saves. Sourced by ./dev.

# shellcheck disable=SC2154 # ./dev sets the folders.
bench_races() {
    build capsule race-driver
    say "Racing migrations and saves"
    # In the build folder, since the temporary one may be in memory.
    TMPDIR=$PWD/$build_dir "$build_dir/bin/race-driver" migrations 1000
    TMPDIR=$PWD/$build_dir "$build_dir/bin/race-driver" saves 5000
}
