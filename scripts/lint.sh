#!/usr/bin/env bash
# lint.sh BUILD_DIR CACHE_DIR [FOLDER...] checks the tree; lint.sh --format rewrites it. Run through ./dev.
set -euo pipefail

mapfile -t sources < <(find model widgets app tests \( -name '*.cpp' -o -name '*.h' \) 2>/dev/null | sort)

if [ "$1" = --format ]; then
    exec clang-format -i "${sources[@]}"
fi

readonly build_dir=$1 cache_dir=$2
shift 2

# Checks one folder as a unity file: clang-tidy spends most of its time in Qt's headers, once for each file
# that it is given. A pass is remembered under a hash of all that could change the result.
tidy_folder() {
    local folder=$1 unit flags stamp output
    unit=$build_dir/lint/${folder//\//-}.cpp
    printf '#include "%s"\n' "$folder"/*.cpp >"$unit"
    mapfile -t flags < <(jq -r --arg folder "$PWD/$folder/" \
        'first(.[] | select(.file | startswith($folder) and (ltrimstr($folder) | contains("/") | not)) | .command)' \
        "$build_dir/lint/compile_commands.json" | xargs printf '%s\n' |
        awk '/^-isystem$/ { print; getline; print } /^-(I|D|std=|fPI)/')
    stamp=$cache_dir/$({
        clang-tidy --version
        cat .clang-tidy
        printf '%s\n' "${flags[@]//$PWD/}"
        c++ "${flags[@]}" -E -P -C -fmacro-prefix-map="$PWD"=. "$unit"
    } | sha256sum | cut -d' ' -f1)
    if [ -e "$stamp" ]; then
        echo "clang-tidy $folder (unchanged)"
    elif output=$(clang-tidy --quiet --config-file=.clang-tidy "$unit" -- "${flags[@]}" 2>&1); then
        touch "$stamp"
        echo "clang-tidy $folder"
    else
        printf 'clang-tidy %s FAILED\n%s\n' "$folder" "$output"
        return 1
    fi
}

echo "clang-format"
clang-format --dry-run --Werror "${sources[@]}"
echo "shellcheck"
shellcheck --external-sources dev .ci/run scripts/*.sh
echo "layers"
scripts/layers.sh

mkdir -p "$cache_dir" "$build_dir/lint"
# A unity build's compile commands name generated files, so take the flags from a plain configuration.
cmake -S . -B "$build_dir/lint" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_BUILD_TYPE=Release >/dev/null
cmake --build "$build_dir/lint" --target generated-sources >/dev/null

[ $# -gt 0 ] || mapfile -t folders < <(printf '%s\n' "${sources[@]}" | grep '\.cpp$' | xargs dirname | sort -u)
export -f tidy_folder
export build_dir cache_dir
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "$@" "${folders[@]}" |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} bash -euo pipefail -c 'tidy_folder "$1"' tidy {}
echo "Lint passed."
