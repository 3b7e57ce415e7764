# Sourced by the scripts that need a tool from crates.io. It is kept in the build folder.
tools=${CARGO_TARGET_DIR:-$PWD/target}/tools
PATH=$tools/bin:$tools/node/bin:$PATH

# need COMMAND CRATE VERSION [OPTIONS...]
need() {
    name=$1 crate=$2 version=$3
    shift 3
    "$name" --version 2>/dev/null | grep -q " $version" && return
    echo "Building $crate, which takes a few minutes the first time." >&2
    set -- --quiet --debug --root "$tools" "$crate@$version" --bin "$name" "$@"
    # A library that the tool's own lock file names may no longer be had. If anything else is wrong,
    # the second try says so.
    cargo install --locked "$@" 2>/dev/null || cargo install "$@"
}
