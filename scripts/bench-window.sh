# shellcheck shell=bash
# The window's answers to keys, the board, hostile shapes and growth. Sourced by ./dev.

# Arguments pick functions of tests/bench/window, as in: ./dev bench window typing
bench_window() {
    build window-tests
    # shellcheck disable=SC2154 # ./dev sets it.
    QTEST_FUNCTION_TIMEOUT=900000 "$build_dir/bin/window-tests" bench_Window "$@" | sed -n 's/^QINFO *: [^ ]* //p; /^FAIL/p'
}
