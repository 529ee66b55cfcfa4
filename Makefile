# Everything here needs only Rust and a C compiler, and no root. z3 is built in if pkg-config
# finds its library, and CaDiCaL if there is a C++ compiler. `make Z3=no CADICAL=no ...` leaves them out in any case.

# `demo`, `build` and `test` share one quick build. `install` and `bench` make the tuned one.
comma := ,
Z3 ?= $(shell pkg-config --exists z3 2>/dev/null && echo yes || echo no)
CADICAL ?= $(shell command -v $(firstword $(CXX)) >/dev/null || command -v c++ >/dev/null && echo yes || echo no)
FEATURES := cluster,scripts,serve$(if $(filter no,$(Z3)),,$(comma)z3)$(if $(filter no,$(CADICAL)),,$(comma)cadical)
FLAGS := --locked $(if $(filter no,$(Z3) $(CADICAL)),--no-default-features --features $(FEATURES))

# Either would add a tenth or more to the first build. `cargo` by itself has both, and shares the dependencies.
export CARGO_INCREMENTAL ?= 0
export CARGO_PROFILE_DEV_DEBUG ?= 0

.PHONY: demo build install test test-all bench notices

# Builds tollens and checks an example argument.
demo: build
	cargo run --quiet $(FLAGS) -- check examples/logic/pirate.txt

build: notices
	cargo build $(FLAGS)

install: notices
	cargo install $(FLAGS) --path .

test: notices
	cargo test $(FLAGS) $(ONLY)

# Also the tests that need outside solvers or the known answers; see docs/development.md.
test-all: notices
	cargo test $(FLAGS) -- --include-ignored

notices:
ifeq ($(Z3),no)
	@echo 'note: building without z3, which leaves out `--backend z3` and one search for quantifiers.' >&2
	@echo '      To have it, install its library and pkg-config (on Debian: libz3-dev pkg-config).' >&2
endif
ifeq ($(CADICAL),no)
	@echo 'note: building without CaDiCaL, which makes some hard problems slower.' >&2
	@echo '      To have it, install a C++ compiler (on Debian: g++).' >&2
endif

bench: notices
	cargo bench $(FLAGS) --bench '*'
	cargo run --locked --release --manifest-path benches/encodings/Cargo.toml
