# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets build_dir and cache_dir.
# Scores the secret detector, gitleaks and secretlint on the generated set. Sourced by ./dev.

# shellcheck source=scripts/secretlint.sh
. scripts/secretlint.sh

# secretlint_report FOLDER prints the findings in FOLDER/cases, each with its file's name.
secretlint_report() (
    local status=0
    install_secretlint
    cd "$1" || exit
    "${secretlint[@]}" 'cases/*.md' || status=$?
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
