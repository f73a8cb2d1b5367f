#!/usr/bin/env bash
# bundle.sh PREFIX LAUNCHER QT_PLUGINS: makes an installed tree run from any folder, on a system without Qt.
#
#   bin/       the launcher under each program's name; the loader and its qt.conf
#   libexec/   the programs
#   lib/       every library that they need, the C library included, and a spare font
#   plugins/   Qt's plugins
set -euo pipefail

readonly launcher=$2 qt_plugins=$3 licences=share/doc/capsule-editor/licenses
cd "$1"

# The window draws without OpenGL, so the plugins that would load the system's graphics drivers stay out.
readonly plugins=(
    platforms/libq{xcb,wayland-generic,offscreen}.so
    platforminputcontexts/lib{compose,ibus,fcitx5}platforminputcontextplugin.so
    platformthemes/libqxdgdesktopportal.so
    wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so
)
originals=()

take() {
    install -D -m "${3:-644}" "$1" "$2"
    originals+=("$(realpath "$1")")
}

# Prints the libraries that the tree's ELF files need, whatever else has been installed in it.
needed_libraries() {
    local file report='' proxy
    # The private root's libproxy has lost the path to its back end; see scripts/toolchain.sh.
    proxy=/usr/lib/$(c++ -print-multiarch)/libproxy
    while IFS= read -r -d '' file; do
        ! cmp -s -n 4 "$file" <(printf '\177ELF') || report+=$(LD_LIBRARY_PATH=$proxy ldd "$file")$'\n'
    done < <(find . -type f -print0)
    ! grep 'not found' <<<"$report" >&2 || return 1
    awk -v here="$PWD/" '$2 == "=>" && !index($0, "=> " here) { print $3 }' <<<"$report" | sort -u
}

# Copies the copyright file of each Debian package that gave a file, and lists the source packages.
take_licences() {
    local owners package
    # The launcher holds code of the static C library, whose licence comes with the shared one.
    owners=$(dpkg-query --search "${originals[@]}" | sed '/^diversion/d; s/: .*//' | sort -u)
    mkdir -p "$licences/common-licenses"
    cp /usr/share/common-licenses/* "$licences/common-licenses"
    cat >"$licences/README.txt" <<'TEXT'
The libraries and plugins come from these Debian packages. The copyright file
of each is in this folder, and the licences that they cite are in
common-licenses. "apt-get source SOURCE=VERSION" gives the source code.

TEXT
    for package in $owners qt6-translations-l10n; do
        cp "/usr/share/doc/${package%:*}/copyright" "$licences/${package%:*}.txt"
        dpkg-query --show --showformat='${Package;-38} ${source:Package}=${source:Version}\n' "$package"
    done >>"$licences/README.txt"
}

for plugin in "${plugins[@]}"; do
    take "$qt_plugins/$plugin" "plugins/$plugin"
done
libraries=$(needed_libraries)
for library in $libraries; do
    take "$library" "lib/${library##*/}"
done
take /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf lib/spare-font.ttf

mkdir -p libexec/loader
for program in bin/*; do
    mv "$program" libexec
    install --strip "$launcher" "$program"
    # A process is named after the path that was started, so "ps" shows the program rather than the loader.
    ln -s ../../bin/.loader "libexec/loader/${program##*/}"
done
# Qt takes the loader's folder for the program's, and looks there for qt.conf and for the other program.
take "$(ldd libexec/capsule | awk '/ld-linux/ { print $1 }')" bin/.loader 755
printf '[Paths]\nPrefix=..\nPlugins=plugins\n' >bin/qt.conf

take_licences
