//! Files for other programs.

pub mod app_manifest;
pub mod games;
pub mod pgn;
pub mod plain;
pub mod roster;
pub mod sheet;
pub mod site;
pub mod trf;

/// Letters, digits and hyphens only, whatever the club is called.
pub fn file_name(words: &str, extension: &str) -> String {
    let folded = crate::club::names::fold(words);
    let words: Vec<&str> = folded
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    format!("{}.{extension}", words.join("-"))
}

pub fn zip<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(3));
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        std::io::Write::write_all(&mut zip, bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
