#!/bin/sh
# Packs what `make install` installs into target/debian/selectcolors_VERSION_ARCH.deb.
set -eu
cd "$(dirname "$0")/.."
umask 022

version=$(sh packaging/version.sh)
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The Selectcolors developers} <${DEBEMAIL:-selectcolors@example.invalid}>"
out=${CARGO_TARGET_DIR:-target}/debian
stage=$out/debian/selectcolors
rm -rf "$out/debian"
mkdir -p "$stage/DEBIAN"

# The binary goes in /usr/bin: Debian's /usr/games is not on every user's PATH.
make install DESTDIR="$stage" PREFIX=/usr
gzip -9n "$stage/usr/share/man/man6/selectcolors.6"
mv "$stage/usr/share/doc/selectcolors/LICENSE" "$stage/usr/share/doc/selectcolors/copyright"
sh scripts/licenses.sh > "$stage/usr/share/doc/selectcolors/licenses.txt"
gzip -9n > "$stage/usr/share/doc/selectcolors/changelog.gz" <<CHANGELOG
selectcolors ($version) unstable; urgency=medium

  * Selectcolors $version.

 -- $maintainer  $(date -uR -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
CHANGELOG

# dpkg-shlibdeps finds the libraries that are linked. Those for the window are opened at run time.
touch "$out/debian/control"
linked=$(cd "$out" && dpkg-shlibdeps -O debian/selectcolors/usr/bin/selectcolors | sed 's/^shlibs:Depends=//')
cat > "$stage/DEBIAN/control" <<CONTROL
Package: selectcolors
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$stage/usr" | cut -f 1)
Depends: $linked, libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0
Recommends: libwayland-client0, libvulkan1
Section: games
Priority: optional
Description: color-guessing game and sliding picture puzzle in the style of DOS
 Find four hidden colors in ten guesses, or slide the tiles of your own
 photograph back into place. Both games have a coach, save themselves, and
 can be played by mouse or keyboard, in English or Vietnamese.
CONTROL
(cd "$stage" && find usr -type f -exec md5sum {} + > DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$stage" "$out/selectcolors_${version}_$architecture.deb"
