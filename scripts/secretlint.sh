# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # ./dev sets cache_dir, and the benchmarks read these.
# The secretlint that the benchmarks compare with.

secretlint_version=11.2.5
secretlint_home=$cache_dir/secretlint-$secretlint_version
secretlint=("$secretlint_home/node_modules/.bin/secretlint" --format unix
    --secretlintrcJSON '{"rules":[{"id":"@secretlint/secretlint-rule-preset-recommend"}]}')

install_secretlint() {
    [ -x "${secretlint[0]}" ] ||
        npm install --prefix "$secretlint_home" --ignore-scripts --no-audit --no-fund --loglevel error \
            "secretlint@$secretlint_version" "@secretlint/secretlint-rule-preset-recommend@$secretlint_version" >&2
}
