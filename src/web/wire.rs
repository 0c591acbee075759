//! What passes between the page and its worker.
//!
//! The page posts `[bytes, files]`, where the bytes are `(today, request)`. The worker posts
//! a [`WorkerReply`]. It answers requests one at a time, in order, so an answer needs no number.
//!
//! postcard writes no field names, so a type that crosses here must not use `skip_serializing_if`.

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

/// The same in a page and a worker that were built together.
pub const BUILD: &str = match option_env!("ESCALAFON_BUILD") {
    Some(build) => build,
    None => "unnumbered",
};

#[derive(Serialize, Deserialize)]
pub enum WorkerReply {
    /// The worker has started, and names its build. A message sent before this is lost.
    Ready(String),
    Progress(f32),
    /// An encoded `Result<Answer, Message>`.
    Answer(Vec<u8>),
    /// Another tab changed a club.
    Changed,
    /// The clubs with changes that are not stored. It comes whenever they change, before the answer
    /// that tells of it.
    Unsaved(Vec<crate::query::organiser::UnsavedClub>),
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every message has a known length")
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    Uint8Array::from(encode(value).as_slice()).into()
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    postcard::from_bytes(&wasm_bindgen::JsCast::dyn_ref::<Uint8Array>(value)?.to_vec()).ok()
}

/// All the sites of one GitHub owner share an origin, so every stored name begins with the site's
/// folder.
pub fn storage_name(path: &str) -> String {
    format!(
        "escalafon:{}/",
        path.rsplit_once('/').map_or("", |(folder, _)| folder)
    )
}
