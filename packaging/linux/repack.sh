#!/usr/bin/env bash
# repack.sh ARCHIVE: from the portable archive, makes beside it a self-contained .deb and .rpm, and an archive of the
# command alone. All carry their own C library, so they ask nothing of the system but its kernel.
set -euo pipefail

readonly archive=$1 name=capsule-editor-bundled home=opt/capsule-editor
output=$(dirname "$archive")
stem=$(basename "$archive" .tar.gz)
version=$(cut -d- -f3 <<<"$stem")
description=$(cat "$(dirname "$0")/../description.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
readonly root=$work/root summary="Editor for the handoff files of AI coding sessions, with its libraries"

# The portable folder goes under /opt, and what a desktop looks for under /usr.
stage() {
    local program
    mkdir -p "$root/$home" "$root/usr/bin" "$root/usr/share"
    tar -xzf "$archive" -C "$root/$home" --strip-components=1
    rm "$root/$home/menu-entry"
    mv "$root/$home"/share/{applications,icons,man,metainfo} "$root/usr/share"
    for program in capsule capsule-editor; do
        ln -s "../../$home/bin/$program" "$root/usr/bin/$program"
    done
    chmod -R u=rwX,go=rX "$root"
}

make_command_archive() (
    local alone=$work/${stem/-editor/}
    mkdir "$alone"
    cd "$root/$home"
    bin/.loader --library-path lib --list libexec/capsule | awk '$3 ~ /^lib\// { print $3 }' |
        xargs cp --archive --parents --target-directory="$alone" bin/{capsule,.loader,qt.conf} \
            libexec/{capsule,loader/capsule} share/capsule-editor share/doc/capsule-editor/{LICENSE,NOTICES.txt,licenses}
    tar -czf "$output/${alone##*/}.tar.gz" --owner=0 --group=0 -C "$work" "${alone##*/}"
)

make_rpm() {
    cat >"$work/package.spec" <<SPEC
Name: $name
Version: $version
Release: 1
Summary: $summary
License: MIT, and those of the libraries in /$home/share/doc/capsule-editor/licenses
AutoReqProv: no
Recommends: git
Recommends: xkeyboard-config
Conflicts: capsule-editor
%global _build_id_links none
%global __os_install_post %{nil}
%description
$description
%install
cp --archive "$root/." %{buildroot}
%files
/$home
$(cd "$root" && find usr ! -type d -printf '/%p\n')
SPEC
    rpmbuild -bb --quiet --define "_topdir $work/rpm" --define "_tmppath $work" --define "_dbpath $work/database" \
        --define "_binary_payload w3.zstdio" "$work/package.spec"
    mv "$work"/rpm/RPMS/*/*.rpm "$output"
}

make_deb() {
    mkdir "$root/DEBIAN"
    cat >"$root/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $(dpkg-deb --field "$output"/capsule-editor_*.deb Maintainer)
Installed-Size: $(du -sk "$root" | cut -f1)
Recommends: git, xkb-data, fontconfig-config
Conflicts: capsule-editor
Section: editors
Priority: optional
Description: $summary
$(sed 's/^$/./; s/^/ /' <<<"$description")
CONTROL
    dpkg-deb -Zzstd -z9 --root-owner-group --build "$root" "$output" >/dev/null
}

stage
make_command_archive
make_rpm
make_deb
