#!/usr/bin/env bash
# check-macos.sh BUILD_DIR ZIG_DIR: compiles the product for macOS with zig's Clang, libc++ and system headers.
# Run through ./dev. It takes the flags of a Linux build, and that system's headers for Qt, libgit2 and cmark-gfm.
set -euo pipefail

readonly build_dir=$PWD/$1 zig_dir=$2

compile_unit() {
    local unit=$1 flags
    mapfile -t flags < <(jq -r --arg unit "$unit" '.[] | select(.file == $unit) | .command' \
        "$build_dir/compile_commands.json" | xargs printf '%s\n' |
        awk '/^-isystem$/ { print; getline; print } /^-(I|D|std=|W)/' | sed 's/mkspecs.linux-g++/mkspecs\/macx-clang/')
    "$zig_dir/bin/zig" c++ -target aarch64-macos -O0 -Werror -U_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS \
        "${flags[@]}" -isystem "$build_dir/include" -c "$unit" -o "$unit.o"
    echo "Compiled $(basename "${unit%.dir/*}")"
}

cmake -S . -B "$build_dir" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_BUILD_TYPE=Debug -DBUILD_TESTING=OFF \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_UNITY_BUILD=ON -DCAPSULE_UNITY_MODE=BATCH \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
cmake --build "$build_dir" --target generated-sources >/dev/null
# The rest of /usr/include is Linux's own.
mkdir -p "$build_dir/include"
ln -sf /usr/include/git2* /usr/include/cmark-gfm* "$build_dir/include"

export -f compile_unit
export build_dir zig_dir ZIG_GLOBAL_CACHE_DIR=$build_dir/zig-cache ZIG_LOCAL_CACHE_DIR=$build_dir/zig-cache
# shellcheck disable=SC2016 # The inner shell expands it.
jq -r '.[].file | select(contains("/Unity/") and (contains("/packaging/") | not))' "$build_dir/compile_commands.json" |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -euo pipefail -c 'compile_unit "$1"' compile
echo "All the source compiles for macOS."
