#!/usr/bin/env bash
# Writes the static site to dist/.
set -euo pipefail
cd "$(dirname "$0")/.."

# The page and its worker each carry this, and refuse to work with another build.
ESCALAFON_BUILD=$(find build.rs Cargo.toml Cargo.lock index.html public scripts src style -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)
export ESCALAFON_BUILD

cargo fetch --locked

# A panic message holds its source file's path. For a library, that names the builder's home folder.
# These flags replace those of .cargo/config.toml, so its one flag is repeated.
flags=(--cfg erase_components)
for libraries in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=("--remap-path-prefix=$libraries/=")
done
flags+=("--remap-path-prefix=$(rustc --print sysroot)/=")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

cargo build --locked --target wasm32-unknown-unknown --profile wasm --no-default-features --features calculator --bin calculator
# Offline, Trunk uses the tools on the PATH and downloads none of its own.
trunk build --release --offline --dist dist
