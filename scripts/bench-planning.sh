# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir.
# Planning a migration of 60 rules against a canon of 1,000 lines. Sourced by ./dev.

bench_planning() {
    build planning-bench
    in_toolchain "$build_dir/bin/planning-bench"
}
