//! Glicko-2 for `run.mjs` to call in Node.js, built as the worker is.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn glicko2(games: &[u32], players: usize) -> Vec<f64> {
    escalafon::bench::glicko2(games.as_chunks().0, players)
}

fn main() {}
