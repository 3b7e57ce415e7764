.PHONY: play test lint screenshots bench

play:
	@sh scripts/packages.sh play
	cargo run --release --locked

test:
	@sh scripts/packages.sh test
	cargo test --locked

lint:
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings

# Remakes the pictures in docs/screens, which the tests compare against.
screenshots:
	UPDATE_SCREENS=1 cargo test --locked --test play screens

bench:
	cargo bench --locked
