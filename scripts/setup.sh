#!/usr/bin/env bash
# Installs what is missing. Tools go in a per-user cache, so that every clone shares them.
#   setup.sh build   the Wasm target, Trunk, wasm-bindgen and wasm-opt
#   setup.sh test    the npm packages, the browsers and a TRF reader
#   setup.sh bench   GNU time
#   setup.sh lint    rustfmt, clippy, ShellCheck and actionlint
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${ESCALAFON_TOOLS:?run this through make}
mkdir -p "$tools/bin"

TRUNK=0.21.14
BINARYEN=121

has() { command -v "$1" >/dev/null; }

# conda-forge has ready builds, which save a quarter of an hour of compiling.
from_conda() {
  local package=$1 program=$2
  has micromamba && micromamba create --yes --quiet --prefix "$tools/$program" --channel conda-forge "$package" &&
    ln -sf "$tools/$program/bin/$program" "$tools/bin/$program"
}

from_debian() {
  local sudo=()
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt-get: $*" >&2
  "${sudo[@]}" apt-get update -qq && "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

build_tools() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || rustup target add wasm32-unknown-unknown

  if [ "$(trunk --version 2>/dev/null)" != "trunk $TRUNK" ]; then
    from_conda "trunk=$TRUNK" trunk || cargo install --locked --root "$tools" "trunk@$TRUNK"
  fi

  if [ ! -x "$tools/bin/wasm-opt" ] && ! from_conda "binaryen=$BINARYEN" wasm-opt; then
    npm install --prefix "$tools/npm" "binaryen@$BINARYEN"
    ln -sf "$tools/npm/node_modules/.bin/wasm-opt" "$tools/bin/wasm-opt"
  fi

  # The command and the crate must be the very same version.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --force --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$bindgen"
  fi
}

test_tools() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
  [ -n "${CHROMIUM:-}" ] || has chromium || from_debian chromium || npx playwright install chromium
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || from_debian firefox-esr
  # An independent reader for the TRF files that we write.
  if [ ! -d "$tools/python/trf" ]; then
    python3 -m pip --version >/dev/null 2>&1 || from_debian python3-pip
    python3 -m pip install --quiet --target "$tools/python" trf==1.1.1
  fi
}

lint_tools() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck
  if ! has actionlint && ! from_conda actionlint actionlint; then
    has go || from_debian golang-go
    GOBIN=$tools/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.6.27
  fi
}

case ${1:-} in
  build) build_tools ;;
  test) test_tools ;;
  bench) type -P time >/dev/null || from_debian time ;;
  lint) lint_tools ;;
  *) echo "usage: setup.sh build|test|bench|lint" >&2 && exit 2 ;;
esac
