#!/usr/bin/env bash
# debianize.sh PREFIX VERSION MAINTAINER: gives an installed tree the files and modes that Debian's policy asks for.
set -euo pipefail

readonly prefix=$1 version=$2 maintainer=$3
cd "$prefix/share/doc/capsule-editor"

cat LICENSE <(echo) NOTICES.txt - >copyright <<'TEXT'

This package carries none of those libraries. On Debian, the GNU licences are
in /usr/share/common-licenses, as LGPL-3, GPL-2 and GPL-3.
TEXT
rm NOTICES.txt
# The README links to it.
ln -sf copyright LICENSE

# dpkg cannot read a changelog without the brackets, even when there is no address to put in them.
signature=$maintainer
[[ $signature == *\> ]] || signature+=" <>"
gzip -9n >changelog.gz <<TEXT
capsule-editor ($version) unstable; urgency=medium

  * Version $version.

 -- $signature  $(date --utc --rfc-email --date="@${SOURCE_DATE_EPOCH:-$(date +%s)}")
TEXT

gzip -9n "$prefix"/share/man/man1/*.1

# CPack takes a shared object one folder below lib/ for a public library, and would add scripts that call ldconfig.
cd "$prefix/lib/capsule-editor"
mkdir plugins
mv ./*.so plugins
ln -s plugins/*.so .

chmod -R u=rwX,go=rX "$prefix/.."
