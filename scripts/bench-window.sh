# shellcheck shell=bash
# Times the window's answers to keys. Sourced by ./dev.

bench_window() {
    build window-tests
    # shellcheck disable=SC2154 # ./dev sets it.
    "$build_dir/bin/window-tests" bench_Window | sed -n 's/^QINFO *: [^ ]* //p; /^FAIL/p'
}
