# shellcheck shell=bash
# The window's answers to keys, the board, hostile shapes and growth. Sourced by ./dev.

# Arguments pick functions of tests/bench/window, as in: ./dev bench window echo
bench_window() {
    build window-tests
    local part
    [ $# -gt 0 ] || set -- echo scrolling findings versions board idle growth hostile
    # A process each, so that none inherits the memory of another.
    for part; do
        # shellcheck disable=SC2154 # ./dev sets it.
        QTEST_FUNCTION_TIMEOUT=900000 "$build_dir/bin/window-tests" bench_Window "$part" |
            sed -n 's/^QINFO *: [^)]*) //p; /^FAIL/p'
    done
}
