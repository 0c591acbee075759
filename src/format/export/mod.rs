//! Files for other programs.

pub mod games;
pub mod pgn;
pub mod sheet;
pub mod trf;

/// Letters, digits and hyphens only, whatever the club is called.
pub fn file_name(words: &str, extension: &str) -> String {
    let folded = crate::club::names::fold(words);
    let words: Vec<&str> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", words.join("-"))
}
