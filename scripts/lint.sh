#!/usr/bin/env bash
# Run through ./dev.
#   lint.sh BUILD_DIR CACHE_DIR [FOLDER...]   checks the tree; clang-tidy only the targets that hold a FOLDER
#   lint.sh --format                          rewrites the sources
set -euo pipefail

mapfile -t sources < <(find model widgets app packaging tests \( -name '*.cpp' -o -name '*.h' \) 2>/dev/null | sort)

if [ "$1" = --format ]; then
    exec clang-format -i "${sources[@]}"
fi

readonly lint_dir=$1/lint cache_dir=$2
shift 2

# Checks one target's unity file. A pass is remembered under a hash of all that could change the result.
tidy_unit() {
    local unit=$1 target flags stamp output
    target=$(basename "${unit%.dir/*}")
    mapfile -t flags < <(jq -r --arg unit "$unit" '.[] | select(.file == $unit) | .command' \
        "$lint_dir/compile_commands.json" | xargs printf '%s\n' |
        awk '/^-isystem$/ { print; getline; print } /^-(I|D|std=|fPI)/')
    stamp=$cache_dir/$({
        clang-tidy --version
        cat .clang-tidy
        c++ "${flags[@]}" -E -P -C -dD "$unit" | awk -v root="$PWD" '{
            while ((at = index($0, root)) > 0) $0 = substr($0, 1, at - 1) substr($0, at + length(root)); print }'
    } | sha256sum | cut -d' ' -f1)
    if [ -e "$stamp" ]; then
        echo "clang-tidy $target (unchanged)"
    elif output=$(clang-tidy --quiet --config-file=.clang-tidy "$unit" -- "${flags[@]}" 2>&1); then
        touch "$stamp"
        echo "clang-tidy $target ($SECONDS s)"
    else
        printf 'clang-tidy %s FAILED\n%s\n' "$target" "$output"
        return 1
    fi
}

echo "clang-format"
clang-format --dry-run --Werror "${sources[@]}"
echo "shellcheck"
shellcheck --external-sources dev .ci/run scripts/*.sh packaging/*/*.sh
echo "layers"
scripts/layers.sh

# clang-tidy spends half a minute in Qt's headers for each file that it is given, so it gets one for each target.
mkdir -p "$cache_dir"
cmake -S . -B "$lint_dir" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_UNITY_BUILD=ON -DCAPSULE_UNITY_MODE=BATCH -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
cmake --build "$lint_dir" --target generated-sources >/dev/null

[ $# -gt 0 ] || set -- model widgets app packaging tests
export -f tidy_unit
export lint_dir cache_dir
# shellcheck disable=SC2016 # The inner shell expands it.
jq -r '.[].file | select(contains("/Unity/"))' "$lint_dir/compile_commands.json" |
    xargs -d '\n' grep -lF -f <(printf '%s\n' "${@/#/\"$PWD/}") | xargs -d '\n' ls -S |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -euo pipefail -c 'tidy_unit "$1"' tidy
echo "Lint passed."
