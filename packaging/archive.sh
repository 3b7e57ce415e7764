#!/bin/sh
# Packs the release build for this system, its manual and its notices into target/archives.
set -eu
cd "$(dirname "$0")/.."

built=${CARGO_TARGET_DIR:-target}
version=$(sh packaging/version.sh)
name=selectcolors-$version-$(rustc --print host-tuple)
stage=$built/archives/$name
rm -rf "$stage" "$stage.zip" "$stage.tar.gz"
mkdir -p "$stage"
cp -R README.md CHANGELOG.md LICENSE docs "$stage"
sh scripts/licenses.sh >"$stage/licenses.txt"

case $name in
    *windows*)
        cp "$built/release/selectcolors.exe" "$stage"
        (cd "$built/archives" && 7z a -bd "$name.zip" "$name")
        ;;
    *darwin*)
        app=$stage/Selectcolors.app
        mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
        cp "$built/release/selectcolors" "$app/Contents/MacOS"
        sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
        sips -s format icns assets/icon/selectcolors-512.png --out "$app/Contents/Resources/selectcolors.icns"
        # With no signature at all, macOS calls a downloaded bundle damaged.
        codesign --force --sign - "$app"
        cp packaging/macos.txt "$stage/Read me first.txt"
        ditto -c -k --keepParent "$stage" "$stage.zip"
        ;;
    *)
        cp "$built/release/selectcolors" "$stage"
        tar -czf "$stage.tar.gz" -C "$built/archives" "$name"
        ;;
esac
rm -r "$stage"
ls "$built"/archives/*
