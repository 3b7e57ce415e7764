#!/bin/sh
# Builds or lints the game for browsers, and first installs the tools that are missing:
# web.sh build|publish|lint
set -eu
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-$PWD/target}
. scripts/tools.sh

has_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; }

# Where rustup is missing or cannot add the target, conda-forge has a compiler with it.
if ! has_target && ! { [ ! -d "$tools/rust" ] && rustup target add $target 2>/dev/null; }; then
    command -v micromamba >/dev/null ||
        { echo "This needs Rust's target for browsers: rustup target add $target" >&2; exit 1; }
    [ -d "$tools/rust" ] || micromamba create -qy -p "$tools/rust" -c conda-forge \
        rust=1.96.0 rust-std-$target=1.96.0
    wasm_path=$tools/rust/bin:$PATH
fi
wasm_cargo() { PATH=${wasm_path:-$PATH} CARGO_TARGET_DIR=$built/wasm cargo "$@"; }

has_node() { node -e 'process.exit(+(process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0))' 2>/dev/null; }
has_node || ! command -v micromamba >/dev/null || micromamba create -qy -p "$tools/node" -c conda-forge nodejs=22
has_node || { echo "This needs Node.js 20.19 or later, with npm." >&2; exit 1; }
[ web/node_modules/.package-lock.json -nt web/package-lock.json ] ||
    npm ci --prefix web --no-audit --no-fund

parts=$built/web-parts
decoder_features=$([ "${HEIC:-}" != no ] || echo --no-default-features)

compile() {
    # Its default feature is TLS for its test runner, which takes longer to build than all the rest.
    need wasm-bindgen wasm-bindgen-cli "$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)" --no-default-features
    wasm_cargo rustc --locked -p selectcolors --no-default-features --lib --crate-type cdylib --profile web --target $target
    wasm_cargo rustc --locked -p selectcolors-coaches --features module --crate-type cdylib --profile web --target $target
    wasm_cargo build --locked -p selectcolors-decoders $decoder_features --profile web --target $target
    bind selectcolors selectcolors
    bind selectcolors_coaches coaches
    bind selectcolors_decoders decoders
    echo '{ "type": "module" }' >"$parts/package.json"
    split
}

bind() {
    wasm-bindgen --target web --out-dir "$parts" --out-name "$2" "$built/wasm/$target/web/$1.wasm"
    # The copies of a generic function then lie side by side, where gzip sees that they are alike.
    web/node_modules/.bin/wasm-opt --reorder-functions-by-name "$parts/$2_bg.wasm" -o "$parts/$2_bg.wasm"
}

# Cuts the game's module in two: what a first move needs, and the rest, which the page fetches later.
# npm's binaryen lacks the tool, and Debian 12's is too old for the module's second table.
split() {
    splitter=$tools/binaryen/bin/wasm-split
    [ -x "$splitter" ] || ! command -v micromamba >/dev/null ||
        micromamba create -qy -p "$tools/binaryen" -c conda-forge binaryen=121
    if [ ! -x "$splitter" ]; then
        echo "With micromamba installed, this would build a site that starts sooner." >&2
        cp "$parts/selectcolors_bg.wasm" "$parts/first.wasm"
        printf '\0asm\1\0\0\0' >"$parts/rest.wasm"
        return
    fi
    "$splitter" --instrument "$parts/selectcolors_bg.wasm" -o "$parts/instrumented.wasm"
    node web/tools/rehearse.js "$parts"
    "$splitter" "$parts/selectcolors_bg.wasm" --profile "$parts/profile" --export-prefix % \
        -o1 "$parts/first.wasm" -o2 "$parts/rest.wasm"
}

# The tool that gathers the whole texts takes minutes to build, so an unpublished site has a list.
list_licenses() {
    cat LICENSE
    printf '\nThe libraries in it, and their licences:\n'
    cargo tree --locked -p selectcolors -p selectcolors-decoders $decoder_features --target $target \
        --edges normal --prefix none --format '{p}: {l}' | grep -v '^selectcolors\|^$\|(\*)' | sort -u
}

case "${1:-}" in
    build)
        compile
        list_licenses >"$parts/licenses.txt"
        node web/tools/assemble.js "$parts" "$built/web"
        ;;
    publish)
        compile
        sh scripts/licenses.sh $target $decoder_features >"$parts/licenses.txt"
        node web/tools/assemble.js "$parts" "$built/web"
        ;;
    lint)
        wasm_cargo clippy --locked --no-default-features --lib --target $target -- -D warnings
        wasm_cargo clippy --locked -p selectcolors-coaches --features module --target $target -- -D warnings
        wasm_cargo clippy --locked -p selectcolors-decoders --target $target -- -D warnings
        npm run --silent --prefix web lint
        ;;
    *) echo "usage: $0 build|publish|lint" >&2; exit 2 ;;
esac
