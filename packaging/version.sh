#!/bin/sh
# Prints the game's version. With a tag, it fails unless that is v and the version: version.sh [TAG]
set -eu
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$(dirname "$0")/../Cargo.toml" | head -n 1)
if [ $# -gt 0 ] && [ "$1" != "v$version" ]; then
    echo "The tag is $1, but Cargo.toml has version $version." >&2
    exit 1
fi
echo "$version"
