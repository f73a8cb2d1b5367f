# shellcheck shell=bash
# ./dev install and ./dev uninstall. Sourced by ./dev, after toolchain.sh.

# Lists, relative to the prefix, what the last install put there.
readonly install_record=share/doc/capsule-editor/installed-files.txt

# prefix_from CALLER_DIR ARGUMENTS...: prints the absolute prefix.
prefix_from() {
    local from=$1 folder
    shift
    case "$#:${1:-}" in
    0:) folder=$HOME/.local ;;
    1:--prefix=?*) folder=${1#--prefix=} ;;
    2:--prefix) folder=$2 ;;
    esac
    [ -n "${folder:-}" ] || fail "the only option is --prefix DIR."
    # shellcheck disable=SC2088 # The shell leaves the tilde of --prefix=~/x alone.
    case "$folder" in
    /*) ;;
    "~" | "~/"*) folder=$HOME${folder#"~"} ;;
    *) folder=$from/$folder ;;
    esac
    printf '%s\n' "$folder"
}

# Makes the prefix before the build, so as to fail early. Prints it without "..", which may lead through the checkout.
make_prefix() {
    if ! mkdir -p "$1" 2>/dev/null || [ ! -w "$1" ]; then
        fail "cannot write to $1. Choose another --prefix, or run this as its owner."
    fi
    (cd -P "$1" && pwd)
}

# A host of the private root cannot run the programs without their libraries. The portable folder goes under lib/, since
# its bin/ holds a qt.conf that would mislead every other Qt program in a shared bin/.
stage_portable() {
    local build=$1 stage=$2 home=lib/capsule-editor program
    need package
    in_toolchain cmake --install "$build" --strip --prefix "$stage/$home"
    in_toolchain cmake --install "$build" --strip --prefix "$stage/$home" --component Portable
    mkdir "$stage/bin"
    for program in capsule capsule-editor; do
        ln -s "../$home/bin/$program" "$stage/bin/$program"
    done
    mv "$stage/$home/share" "$stage/share"
    # The programs look for Qt's catalogues beside their own bin/.
    mkdir "$stage/$home/share"
    mv "$stage/share/capsule-editor" "$stage/$home/share"
    rm "$stage/$home/menu-entry"
}

# install_under PREFIX BUILD_DIR. Goes through a staging folder, since the toolchain sees only the checkout.
install_under() {
    local folder=$1 build=$2 stage=$PWD/$2/stage entry=share/applications/capsule-editor.desktop
    say "Installing in $folder"
    rm -rf "$stage"
    # shellcheck disable=SC2154 # need() sets it.
    if [ "$toolchain" = private ]; then
        stage_portable "$build" "$stage"
    else
        cmake --install "$build" --strip --prefix "$stage"
    fi >/dev/null
    # A desktop's PATH often lacks the prefix.
    [ ! -f "$stage/$entry" ] ||
        packaging/linux/menu-entry.sh print "$folder" <packaging/linux/capsule-editor.desktop >"$stage/$entry"
    mkdir -p "$stage/${install_record%/*}"
    : >"$stage/$install_record"
    (cd "$stage" && find . ! -type d) >"$stage/$install_record"

    [ ! -f "$folder/$install_record" ] || remove_installed "$folder"
    # tar follows a folder of the prefix that is a link, and leaves the modes of those that exist alone.
    tar -C "$stage" -cf - -T "$stage/$install_record" | tar -C "$folder" -xf - --no-same-owner
    rm -rf "$stage"
    refresh_open_with "$folder"
    say "Installed. \"./dev uninstall --prefix DIR\" removes it."
}

refresh_open_with() {
    [ ! -d "$1/share/applications" ] || ! command -v update-desktop-database >/dev/null ||
        update-desktop-database --quiet "$1/share/applications" || true
}

remove_installed() (
    local files file
    cd "$1" || exit
    files=$(cat "$install_record")
    while IFS= read -r file; do
        rm -f "$file"
        # Only the project's own folders go; bin/ and the like are the user's.
        while file=${file%/*} && [[ $file == *[Cc]apsule[-\ ][Ee]ditor* ]] && rmdir "$file" 2>/dev/null; do :; done
    done <<<"$files"
)

uninstall_from() {
    [ -f "$1/$install_record" ] || fail "./dev install has put nothing in $1."
    remove_installed "$1"
    refresh_open_with "$1"
    say "Removed Capsule Editor from $1"
}
