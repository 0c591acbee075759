//! The bytes of the files that the page sends.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;

use crate::i18n::Message;
use crate::import::{self, File};

pub async fn bytes(file: web_sys::File) -> Result<File, Message> {
    let name = file.name();
    let in_file = |cause: Message| msg!("file-problem", file = &name, cause = cause);
    import::check_size(file.size() as u64).map_err(in_file)?;
    let unreadable = |error| {
        in_file(msg!(
            "file-cannot-read",
            detail = String::from(js_sys::Error::from(error).name())
        ))
    };
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(unreadable)?;
    Ok(File {
        bytes: Uint8Array::new(&buffer).to_vec(),
        name,
    })
}

pub async fn all_bytes(files: Vec<web_sys::File>) -> Result<Vec<import::File>, Message> {
    let mut read = Vec::new();
    for file in files {
        read.push(bytes(file).await?);
    }
    Ok(read)
}
