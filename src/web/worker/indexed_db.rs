//! The browser's storage. `public/storage.js` runs the transactions.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, DomException};

use crate::club::Id;
use crate::store::{Storage, StorageError, StoredClub, StoredRow, Write, WriteOutcome};

#[wasm_bindgen(js_namespace = escalafonStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn heads(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn head(name: &str, club: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn read(name: &str, club: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = write)]
    async fn write_rows(
        name: &str,
        club: String,
        expected: Option<&str>,
        head: &str,
        rows: Array,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn remove(name: &str, club: String) -> Result<JsValue, JsValue>;
}

pub struct IndexedDb {
    pub name: String,
    /// The other tabs, which are told of every write.
    pub tabs: Option<BroadcastChannel>,
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> StorageError {
        // Safari's errors for this have no name of their own.
        match error.dyn_ref::<DomException>() {
            Some(error) if error.message().contains("Indexed Database server") => {
                StorageError::Disconnected
            }
            _ => StorageError::Refused,
        }
    }
}

fn rows(entries: &JsValue) -> Vec<StoredRow> {
    let row = |entry: JsValue| {
        let entry = Array::from(&entry);
        Some(StoredRow {
            key: entry.get(0).as_string()?,
            text: entry.get(1).as_string()?,
        })
    };
    Array::from(entries).iter().filter_map(row).collect()
}

impl IndexedDb {
    fn tell_other_tabs(&self) {
        if let Some(tabs) = &self.tabs {
            // A tab that is not told still finds the change before its own next read or write.
            _ = tabs.post_message(&JsValue::NULL);
        }
    }
}

impl Storage for IndexedDb {
    type Error = StorageError;

    async fn heads(&self) -> Result<Vec<(Id, String)>, StorageError> {
        let heads = rows(&heads(&self.name).await?);
        Ok(heads
            .into_iter()
            .filter_map(|row| Some((row.key.parse().ok()?, row.text)))
            .collect())
    }

    async fn head(&self, club: Id) -> Result<Option<String>, StorageError> {
        Ok(head(&self.name, club.to_string()).await?.as_string())
    }

    async fn read(&self, club: Id) -> Result<Option<StoredClub>, StorageError> {
        let stored = Array::from(&read(&self.name, club.to_string()).await?);
        Ok(stored.get(0).as_string().map(|head| StoredClub {
            head,
            rows: rows(&stored.get(1)),
        }))
    }

    async fn write(&self, club: Id, write: Write<'_>) -> Result<WriteOutcome, StorageError> {
        let delete = write.delete.into_iter().map(|key| Array::of1(&key.into()));
        let put = write
            .put
            .into_iter()
            .map(|row| Array::of2(&row.key.into(), &row.text.into()));
        let rows = delete.chain(put).collect();
        if write_rows(
            &self.name,
            club.to_string(),
            write.expected_head,
            write.head,
            rows,
        )
        .await?
        .is_falsy()
        {
            return Ok(WriteOutcome::HeadChanged);
        }
        self.tell_other_tabs();
        Ok(WriteOutcome::Done)
    }

    async fn remove(&self, club: Id) -> Result<(), StorageError> {
        remove(&self.name, club.to_string()).await?;
        self.tell_other_tabs();
        Ok(())
    }
}
