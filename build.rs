//! Prepares the page's Wasm for `scripts/split-wasm.mjs`, in the build that `scripts/build.sh` makes.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=ESCALAFON_BUILD");
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is_set = |name| env::var_os(name).is_some();
    if is_set("ESCALAFON_BUILD")
        && is_set("CARGO_FEATURE_APP")
        && !is_set("CARGO_FEATURE_CALCULATOR")
    {
        println!("cargo::rustc-cfg=split");
        // The relocations say which code and data each function uses.
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
