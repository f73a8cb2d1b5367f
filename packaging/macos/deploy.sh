#!/usr/bin/env bash
# deploy.sh BUNDLE QT_BIN QT_PLUGINS HIGHLIGHTER_CMAKE_DIR: copies the libraries and their licences in, and signs it all.
# Written for the bash 3.2 of macOS.
set -euo pipefail

readonly bundle=$1 qt_bin=$2 qt_plugins=$3 highlighter=$4
readonly contents=$bundle/Contents
readonly licences=$contents/Resources/licenses

deploy_libraries() {
    # macdeployqt leaves this plugin out, and --screenshot, --help and --version need it.
    local offscreen=$contents/PlugIns/platforms/libqoffscreen.dylib
    mkdir -p "${offscreen%/*}"
    install -m 755 "$qt_plugins/platforms/libqoffscreen.dylib" "$offscreen"
    "$qt_bin/macdeployqt" "$bundle" -executable="$contents/MacOS/capsule" -executable="$offscreen"
    # It reports most failures without failing.
    [ -f "$contents/PlugIns/platforms/libqcocoa.dylib" ] || {
        echo "macdeployqt did not put Qt in $bundle" >&2
        return 1
    }
}

# copy_licence_files FROM TO: fails if there are none.
copy_licence_files() {
    find "$1/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' \) -exec cp -RL {} "$2" \;
    [ -n "$(ls "$2")" ]
}

take_homebrew_licence() {
    local keg=$1 formula=${1##*/} source
    [ ! -d "$licences/$formula" ] || return 0
    mkdir -p "$licences/$formula"
    copy_licence_files "$keg" "$licences/$formula" && return
    # Homebrew keeps no LICENSES folder, which is where Qt has them.
    source=$(mktemp -d)
    brew unpack --destdir="$source" "$formula"
    copy_licence_files "$source"/* "$licences/$formula"
    rm -rf "$source"
}

take_licences() {
    local kegs library found
    mkdir -p "$licences"
    # vcpkg keeps it beside the CMake files.
    [ ! -f "$highlighter/../syntax-highlighting/copyright" ] ||
        cp "$highlighter/../syntax-highlighting/copyright" "$licences/syntax-highlighting.txt"
    if ! kegs=$(brew --prefix)/opt; then
        echo "Without Homebrew, the libraries' licences must be added to $licences by hand." >&2
        return
    fi
    for library in "$contents"/Frameworks/*; do
        for found in "$kegs"/*/lib/"${library##*/}"; do
            [ ! -e "$found" ] || take_homebrew_licence "${found%/lib/*}"
            break
        done
    done
}

# From the inside out. Apple silicon runs nothing unsigned, so with no identity the signature is ad hoc.
sign() {
    local options=(--force --sign -) code
    [ -z "${CAPSULE_SIGNING_IDENTITY:-}" ] ||
        options=(--force --options runtime --timestamp --sign "$CAPSULE_SIGNING_IDENTITY")
    find "$contents" -type f -name '*.dylib' -exec codesign "${options[@]}" {} +
    for code in "$contents"/Frameworks/*.framework "$contents/MacOS/capsule" "$bundle"; do
        codesign "${options[@]}" "$code"
    done
    codesign --verify --deep --strict "$bundle"
}

deploy_libraries
take_licences
sign
