# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # ./dev sets cache_dir, and the benchmarks read these.
# The ctxlint that the benchmarks compare with.

ctxlint_version=0.14.1
ctxlint_home=$cache_dir/ctxlint-$ctxlint_version
ctxlint=$ctxlint_home/node_modules/.bin/ctxlint

install_ctxlint() {
    [ -x "$ctxlint" ] ||
        npm install --prefix "$ctxlint_home" --ignore-scripts --no-audit --no-fund --loglevel error \
            "@yawlabs/ctxlint@$ctxlint_version" >&2
}
