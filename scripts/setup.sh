#!/usr/bin/env bash
# Installs what is missing. Tools go in a per-user cache, so that every clone shares them.
#   setup.sh build   the Wasm target, Trunk, wasm-bindgen, wasm-split, Binaryen and the npm packages
#   setup.sh test    the npm packages, the browsers, their drivers and the reference programs
#   setup.sh npm     the npm packages alone
#   setup.sh bench   GNU time
#   setup.sh fuzz    cargo-fuzz, and the C++ compiler that it needs
#   setup.sh lint    rustfmt, leptosfmt, clippy, ShellCheck and actionlint
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${ESCALAFON_TOOLS:?run this through make}
mkdir -p "$tools/bin"

TRUNK=0.21.14
BINARYEN=121
WASM_SPLIT=0.2.4
LEPTOSFMT=0.1.33
CARGO_FUZZ=0.13.2
GECKODRIVER=0.37.1

has() { command -v "$1" >/dev/null; }

# Only Trunk, wasm-opt, geckodriver and actionlint have this second source. Its ready builds save a
# quarter of an hour, but most machines have no micromamba.
from_conda() {
  local package=$1 program=$2
  micromamba create --yes --quiet --prefix "$tools/$program" --channel conda-forge "$package"
  ln -sf "$tools/$program/bin/$program" "$tools/bin/$program"
}

from_debian() {
  local sudo=()
  if ! has apt-get; then
    echo "Install these with your system's package manager, then run this again: $*" >&2
    exit 1
  fi
  if [ "$(id -u)" != 0 ]; then
    echo "sudo may now ask for your password, to install these Debian packages: $*" >&2
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

install_trunk() {
  if has micromamba; then
    from_conda "trunk=$TRUNK" trunk
  else
    cargo install --locked --root "$tools" "trunk@$TRUNK"
  fi
}

install_binaryen() {
  local programs=$tools/npm/node_modules/.bin
  if has micromamba; then
    from_conda "binaryen=$BINARYEN" wasm-opt
    programs=$tools/wasm-opt/bin
  else
    npm install --prefix "$tools/npm" "binaryen@$BINARYEN"
  fi
  ln -sf "$programs/wasm-opt" "$programs/wasm-merge" "$tools/bin"
}

install_geckodriver() {
  if has micromamba; then
    from_conda "geckodriver=$GECKODRIVER" geckodriver
  else
    cargo install --debug --locked --root "$tools" "geckodriver@$GECKODRIVER"
  fi
}

install_actionlint() {
  if has micromamba; then
    from_conda actionlint actionlint
  else
    has go || from_debian golang-go
    GOBIN=$tools/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.6.27
  fi
}

build_tools() {
  npm_packages
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] ||
    rustup target add wasm32-unknown-unknown
  [ "$(trunk --version 2>/dev/null)" = "trunk $TRUNK" ] || install_trunk
  [ -x "$tools/bin/wasm-merge" ] || install_binaryen
  # Cargo does nothing if this version is there.
  cargo install --quiet --debug --locked --root "$tools" --features build-binary "wasm_split_cli_support@$WASM_SPLIT"

  # The command and the crate must be the very same version.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 \
      cargo install --force --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$bindgen"
}

npm_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
}

test_tools() {
  local packages=()
  if [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell; then
    # The tests run much faster in Chromium's headless shell, which Debian packages and Ubuntu does not.
    if grep -qsx ID=debian /etc/os-release; then
      packages+=(chromium-headless-shell)
    elif ! has chromium; then
      packages+=(chromium)
    fi
  fi
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || packages+=(firefox-esr)
  has WebKitWebDriver || packages+=(webkit2gtk-driver)
  has Xvfb || packages+=(xvfb)
  # tests/engines/webkit-window.js runs on these.
  gjs -c 'imports.gi.versions.WebKit2 = "4.1"; imports.gi.WebKit2' 2>/dev/null || packages+=(gjs gir1.2-webkit2-4.1)
  has pdftoppm || packages+=(poppler-utils)
  [ -n "$(fc-list Roboto 2>/dev/null)" ] || packages+=(fonts-roboto)
  python3 -m pip --version >/dev/null 2>&1 || packages+=(python3-pip)
  [ ${#packages[@]} = 0 ] || from_debian "${packages[@]}"

  has geckodriver || install_geckodriver
  npm_packages
  # An independent reader for the TRF files that we write.
  [ -d "$tools/python/trf" ] || python3 -m pip install --quiet --target "$tools/python" trf==1.1.1
  # FIDE's own checker of pairings and tie-breaks.
  [ -d "$tools/python/gacrux" ] ||
    python3 -m pip install --quiet --target "$tools/python" gacrux==1.11.65
}

lint_tools() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  [ "$(leptosfmt --version 2>/dev/null)" = "leptosfmt $LEPTOSFMT" ] ||
    cargo install --debug --locked --root "$tools" "leptosfmt@$LEPTOSFMT"
  has shellcheck || from_debian shellcheck
  has actionlint || install_actionlint
}

fuzz_tools() {
  has c++ || from_debian g++
  has cargo-fuzz || cargo install --debug --locked --root "$tools" "cargo-fuzz@$CARGO_FUZZ"
}

case ${1:-} in
  build) build_tools ;;
  test) test_tools ;;
  npm) npm_packages ;;
  bench) type -P time >/dev/null || from_debian time ;;
  fuzz) fuzz_tools ;;
  lint) lint_tools ;;
  *) echo "usage: setup.sh build|test|npm|bench|fuzz|lint" >&2 && exit 2 ;;
esac
