#!/bin/sh
# Adds this folder's Capsule Editor to your applications menu and to "Open with", or removes it again.
set -eu

applications=${XDG_DATA_HOME:-$HOME/.local/share}/applications
entry=$applications/capsule-editor.desktop

# Copies the desktop entry on standard input, with absolute paths under the folder $1.
print_entry() {
    # A value escapes backslashes. A command is first quoted, and doubles its percent signs.
    value=$(printf '%s' "$1" | sed 's/\\/\\\\/g')
    command=$(printf '%s' "$1" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    # GLib looks for the program before it undoubles them, and would hide the entry.
    case $1 in *%*) starter="env " ;; *) starter= ;; esac
    while IFS= read -r line; do
        case $line in
        Exec=*) printf 'Exec=%s"%s/bin/capsule-editor" %%F\n' "$starter" "$command" ;;
        TryExec=*) printf 'TryExec=%s/bin/capsule-editor\n' "$value" ;;
        Icon=*) printf 'Icon=%s/share/icons/hicolor/256x256/apps/capsule-editor.png\n' "$value" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done
}

refresh() {
    ! command -v update-desktop-database >/dev/null || update-desktop-database --quiet "$applications" || true
}

case ${1:-} in
add)
    folder=$(dirname "$(readlink -f "$0")")
    mkdir -p "$applications"
    print_entry "$folder" <"$folder/share/applications/capsule-editor.desktop" >"$entry"
    refresh
    echo "Added Capsule Editor to the menu. Run this again if you move the folder."
    ;;
remove)
    rm -f "$entry"
    refresh
    echo "Capsule Editor is no longer in your menu."
    ;;
print) print_entry "$2" ;; # For ./dev install.
*)
    echo "Usage: menu-entry add | remove" >&2
    exit 2
    ;;
esac
