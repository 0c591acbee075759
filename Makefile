ESCALAFON_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/escalafon
PORT ?= 8080
export ESCALAFON_TOOLS
export PATH := $(ESCALAFON_TOOLS)/bin:$(PATH)

WASM := --locked --target wasm32-unknown-unknown --no-default-features

# The tests that read real files are ignored unless ESCALAFON_SAMPLES names their folder.
WITH_SAMPLES := $(if $(ESCALAFON_SAMPLES),-- --include-ignored)

.PHONY: serve dev dist package test check-github screens soak bench format lint
.NOTPARALLEL:

serve: dist
	node scripts/serve.mjs dist $(PORT)

dev:
	scripts/setup.sh build
	trunk serve --port $(PORT)

dist:
	scripts/setup.sh build
	scripts/build.sh

package: dist
	node scripts/package.mjs dist escalafon-site.zip

test: dist
	scripts/setup.sh test
	cargo test --locked $(WITH_SAMPLES)
	cargo test --locked --test gacrux -- --ignored
	npx playwright test --config tests/browser
	npx playwright test --config tests/engines

# For a maintainer, and never for CI: it writes to two scratch repositories. See docs/github.md.
check-github:
	scripts/setup.sh npm
	npx playwright test --config tests/github-contract

screens: dist
	scripts/setup.sh test
	npx playwright test --config tests/screens

soak:
	scripts/setup.sh build && scripts/setup.sh test
	ESCALAFON_RUNS=2000 ESCALAFON_SEED=$$(date +%s) cargo test --locked --profile soak --test gacrux -- --ignored --nocapture
	ESCALAFON_RUNS=100000 cargo test --locked --profile soak --lib simulated_clubs -- --nocapture
	scripts/setup.sh fuzz
	scripts/fuzz.sh

bench: dist
	scripts/setup.sh test && scripts/setup.sh bench
	cargo build --locked --release
	cargo build $(WASM) --profile wasm-worker --features bench,browser --bin bench-wasm
	wasm-bindgen --target nodejs --out-dir target/bench target/wasm32-unknown-unknown/wasm-worker/bench-wasm.wasm
	node benches/run.mjs

format:
	scripts/setup.sh lint
	cargo fmt
	leptosfmt --quiet src/web

lint:
	scripts/setup.sh build && scripts/setup.sh test && scripts/setup.sh lint
	cargo fmt --check
	leptosfmt --check --quiet src/web
	cargo clippy --locked --all-targets --features bench,fuzz -- -D warnings
	cargo clippy $(WASM) --features app -- -D warnings
	cargo clippy $(WASM) --features worker -- -D warnings
	cargo clippy $(WASM) --all-features -- -D warnings
	npx eslint .
	npx tsc
	npx stylelint 'style/*.css'
	shellcheck scripts/*.sh .ci/run
	actionlint .github/workflows/*.yml
