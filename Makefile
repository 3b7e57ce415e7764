PREFIX ?= /usr/local
PORT ?= 8640
BUILT := $(or $(CARGO_TARGET_DIR),target)
BINARY := $(BUILT)/release/selectcolors
# Not every shell expands the ~ in PREFIX=~/.local.
ROOT := $(DESTDIR)$(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(HOME)$(PREFIX:~%=%),$(PREFIX))
# Where scripts/web.sh puts Node.js, if the system has none that will do.
WITH_NODE := BUILT="$(abspath $(BUILT))" PATH="$(abspath $(BUILT))/tools/node/bin:$$PATH"

.PHONY: play test lint build install uninstall deb archive screenshots bench bench-window
.PHONY: web site play-web test-web lint-web bench-web

play:
	@sh scripts/packages.sh play
	cargo run --locked

test:
	@sh scripts/packages.sh test
	cargo test --locked

lint:
	cargo fmt --all --check
	cargo clippy --locked --all-targets --all-features -- -D warnings

build:
	@sh scripts/packages.sh play
	cargo build --release --locked

put = mkdir -p "$(ROOT)/$2" && install -m $1 $3 "$(ROOT)/$2"

# Under sudo there is often no cargo; then what `make build` left is installed.
install: $(if $(shell command -v cargo),build)
	@test -x "$(BINARY)" || { echo "Run 'make build' first, as yourself." >&2; exit 1; }
	$(call put,755,bin,"$(BINARY)")
	$(call put,644,share/applications,packaging/selectcolors.desktop)
	$(call put,644,share/icons/hicolor/64x64/apps,assets/icon/selectcolors.png)
	$(call put,644,share/icons/hicolor/scalable/apps,assets/icon/selectcolors.svg)
	$(call put,644,share/man/man6,packaging/selectcolors.6)
	$(call put,644,share/doc/selectcolors,LICENSE CHANGELOG.md docs/*.md)
	$(call put,644,share/doc/selectcolors/screens,docs/screens/*.png)

# The player's data stays.
uninstall:
	rm -f "$(ROOT)/bin/selectcolors" "$(ROOT)/share/applications/selectcolors.desktop" \
		"$(ROOT)/share/icons/hicolor/64x64/apps/selectcolors.png" \
		"$(ROOT)/share/icons/hicolor/scalable/apps/selectcolors.svg" \
		"$(ROOT)/share/man/man6/selectcolors.6"
	rm -rf "$(ROOT)/share/doc/selectcolors"

deb:
	@sh scripts/packages.sh deb
	sh packaging/deb.sh

# For the system that it runs on: Linux, macOS, or Windows with Git's shell.
archive: build
	sh packaging/archive.sh

web:
	@sh scripts/packages.sh web
	sh scripts/web.sh build

# The same, with the libraries' whole licences, for publishing. HEIC=no leaves that decoder out.
site:
	@sh scripts/packages.sh web
	sh scripts/web.sh publish

play-web: web
	$(WITH_NODE) node web/tools/serve.js "$(BUILT)/web" $(PORT)

# The script host is what the page is compared with.
test-web: web
	@sh scripts/packages.sh test-web
	cargo build --locked
	$(WITH_NODE) npm --prefix web test

# The scripts are checked against the types that the build makes.
lint-web: web
	sh scripts/web.sh lint

bench-web: web build
	@sh scripts/packages.sh test-web
	$(WITH_NODE) node web/tests/bench.js

# Remakes the pictures in docs/screens, which the tests compare against, and those of the README.
screenshots: web
	@sh scripts/packages.sh pictures && sh scripts/packages.sh test-web
	UPDATE_SCREENS=1 cargo test --locked --test play screens
	sh scripts/animation.sh
	$(WITH_NODE) node web/tests/screenshot.js

bench:
	cargo bench --locked --features bench

bench-window: build
	@sh scripts/packages.sh bench
	sh benches/window.sh "$(BINARY)"
