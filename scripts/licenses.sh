#!/bin/sh
# Prints the game's licence and the notices of the libraries in one build:
# licenses.sh [TARGET [--no-default-features]]
set -eu
cd "$(dirname "$0")/.."
. scripts/tools.sh

target=${1:-$(rustc --print host-tuple)}
[ $# = 0 ] || shift
# The page's decoders are a crate of the workspace that the game does not depend on.
case $target in wasm*) set -- --workspace "$@" ;; esac

need cargo-about cargo-about 0.9.3 --features cli
cargo fetch --quiet --locked
cargo-about generate --frozen --fail --target "$target" "$@" \
    --config packaging/about.toml packaging/about.hbs
