# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir and cache_dir.
# Scores the secret detector, gitleaks and secretlint on the generated set. Sourced by ./dev.

readonly secretlint_version=11.2.5

# secretlint_report FOLDER prints the findings in FOLDER/cases, each with its file's name.
secretlint_report() (
    local home=$cache_dir/secretlint-$secretlint_version status=0
    [ -x "$home/node_modules/.bin/secretlint" ] ||
        npm install --prefix "$home" --ignore-scripts --no-audit --no-fund --loglevel error \
            "secretlint@$secretlint_version" "@secretlint/secretlint-rule-preset-recommend@$secretlint_version" >&2
    cd "$1" || exit
    "$home/node_modules/.bin/secretlint" --format unix \
        --secretlintrcJSON '{"rules":[{"id":"@secretlint/secretlint-rule-preset-recommend"}]}' 'cases/*.md' || status=$?
    # Status 1 only says that it found something.
    [ "$status" -le 1 ]
)

bench_secrets() {
    local program=$build_dir/bin/secrets-bench folder=$cache_dir/bench-secrets
    need bench
    build secrets-bench
    rm -rf "$folder"
    mkdir -p "$folder/cases"
    "$program" write "$folder/cases"

    say "Scoring on the generated set"
    "$program" score
    in_toolchain gitleaks detect --no-git --no-banner --redact --log-level error --exit-code 0 \
        --source "$folder/cases" --report-path "$folder/gitleaks.json"
    "$program" peer gitleaks "$folder/gitleaks.json"
    if command -v npm >/dev/null; then
        secretlint_report "$folder" >"$folder/secretlint.txt"
        "$program" peer "secretlint $secretlint_version" "$folder/secretlint.txt"
    else
        say "Skipping secretlint, because npm is not installed"
    fi

    say "Timing the detector"
    "$program" speed
}
