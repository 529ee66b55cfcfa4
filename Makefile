# Everything here needs only Rust and a C compiler, and no root. z3 is built in if pkg-config
# finds its library; `make Z3=no ...` leaves it out in any case.

# `demo`, `build` and `test` share one quick build. `install` and `bench` make the tuned one.
comma := ,
Z3 ?= $(shell pkg-config --exists z3 2>/dev/null && echo yes || echo no)
FLAGS := --locked $(if $(filter no,$(Z3)),--no-default-features --features scripts$(comma)serve)

.PHONY: demo build install test test-all bench z3-notice

# Builds tollens and checks an example argument.
demo: build
	cargo run --quiet $(FLAGS) -- check examples/logic/pirate.txt

build: z3-notice
	cargo build $(FLAGS)

install: z3-notice
	cargo install $(FLAGS) --path .

test: z3-notice
	cargo test $(FLAGS) $(ONLY)

# Also the tests that need outside solvers or the known answers; see docs/development.md.
test-all: z3-notice
	cargo test $(FLAGS) -- --include-ignored

z3-notice:
ifeq ($(Z3),no)
	@echo 'note: building without z3, which leaves out `--backend z3` and one search for quantifiers.' >&2
	@echo '      To have it, install its library and pkg-config (on Debian: libz3-dev pkg-config).' >&2
endif

bench: z3-notice
	cargo bench $(FLAGS) --bench '*'
	cargo run --locked --release --manifest-path benches/encodings/Cargo.toml
