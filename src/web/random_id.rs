//! Random ids, in the page and in the worker.

use wasm_bindgen::prelude::*;

use crate::club::Id;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill(bytes: &mut [u8]);
}

pub fn random_id() -> Id {
    let mut bytes = [0; 8];
    fill(&mut bytes);
    Id::from_bits(u64::from_le_bytes(bytes))
}
