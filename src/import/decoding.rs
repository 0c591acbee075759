//! Bytes as text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::cell;
use super::file::File;
use crate::format::review::Decoding;

const MOST_NAMES: usize = 5;

/// By any of the labels that a browser knows.
pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// The text and, unless it was plain UTF-8, how it was decoded. The encoding that the user has
/// `chosen` may be last month's, so it never applies to a file that is UTF-8.
pub fn text<'a>(file: &'a File, chosen: Option<&str>) -> (Cow<'a, str>, Option<Decoding>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&file.bytes, true);
    // Most of our users write Spanish, and a short file gives the detector little else to go by.
    let guess = detector.guess(Some(b"es"), Utf8Detection::Allow);
    // UTF-16 with no accent is also valid UTF-8.
    let chosen = chosen
        .and_then(encoding_named)
        .filter(|chosen| guess != UTF_8 || !chosen.is_ascii_compatible());
    let (text, used, has_errors) = chosen.unwrap_or(guess).decode(&file.bytes);
    let decoding = (used != UTF_8 || has_errors).then(|| Decoding {
        file: file.name.clone(),
        encoding: used.name().into(),
        names: accented(&text),
    });
    (text, decoding)
}

/// The first few cells that are not plain ASCII.
fn accented(text: &str) -> Vec<String> {
    let cells = text
        .split([',', ';', '\t', '\n', '\r', '"', '<', '>'])
        .flat_map(|cell| cell.split("  "));
    let cells = cells.filter(|cell| !cell.is_ascii() && !cell.contains('½'));
    let mut names = Vec::new();
    for name in cells.take(1000).map(cell::quoted) {
        if names.len() < MOST_NAMES && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
