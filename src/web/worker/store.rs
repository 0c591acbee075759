//! IndexedDB. `clubs` holds a head for each club, and `batches` one JSON text for each action.

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::{Array, Function, Object, Reflect};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::BroadcastChannel;

use crate::club::{Batch, Id, Ledger};
use crate::format::club_file::{self, Heading};
use crate::i18n::Message;
use crate::query::Named;
use crate::rating::Day;

const CLUBS: &str = "clubs";
const BATCHES: &str = "batches";

/// What a browser knows of a club beyond its ledger.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Head {
    format: String,
    version: u32,
    /// Goes up with every write, so that a tab can tell that another has written.
    revision: u32,
    name: String,
    /// How many batches there are. Fewer in the store means that some were lost.
    batches: usize,
    /// The day of the last backup, and how many batches it held.
    pub backup: Option<(Day, usize)>,
    /// The batches that the last merge brought, and how many there were in all after it.
    pub merge: Option<(Vec<Id>, usize)>,
}

impl Head {
    pub fn new() -> Head {
        let (format, version) = (club_file::FORMAT.into(), club_file::VERSION);
        Head { format, version, revision: 0, name: String::new(), batches: 0, backup: None, merge: None }
    }

    pub fn next(&self, ledger: &Ledger) -> Head {
        Head {
            revision: self.revision + 1,
            name: ledger.name().into(),
            batches: ledger.batches().len(),
            ..self.clone()
        }
    }

    fn read(stored: &JsValue) -> Result<Head, Message> {
        if parse::<Heading>(stored)?.version > club_file::VERSION {
            Err(msg!("club-file-newer"))
        } else {
            parse(stored)
        }
    }
}

fn parse<T: serde::de::DeserializeOwned>(stored: &JsValue) -> Result<T, Message> {
    serde_json::from_str(&stored.as_string().unwrap_or_default())
        .map_err(|error| msg!("club-file-damaged", detail = error.to_string()))
}

fn json(value: &impl Serialize) -> JsValue {
    serde_json::to_string(value).expect("a ledger has only text keys").into()
}

impl From<idb::Error> for Message {
    fn from(_: idb::Error) -> Message {
        msg!("store-refused")
    }
}

fn batch_key(club: Id, batch: impl std::fmt::Display) -> JsValue {
    format!("{club}/{batch}").into()
}

fn batches_of(club: Id) -> Result<idb::Query, idb::Error> {
    KeyRange::bound(&batch_key(club, ""), &batch_key(club, "~"), None, None).map(Into::into)
}

pub struct Store {
    name: String,
    database: Option<JsValue>,
    tabs: Option<BroadcastChannel>,
}

struct Tables {
    transaction: Transaction,
    clubs: ObjectStore,
    batches: ObjectStore,
}

impl Store {
    pub fn new(name: String, tabs: Option<BroadcastChannel>) -> Store {
        Store { name, database: None, tabs }
    }

    async fn connect(&self) -> Result<Database, idb::Error> {
        let mut request = Factory::new()?.open(&self.name, Some(1))?;
        request.on_upgrade_needed(|event| {
            let create = |database: Database| {
                [CLUBS, BATCHES].map(|table| database.create_object_store(table, ObjectStoreParams::new()))
            };
            // A failure here shows as a missing table in the first transaction.
            _ = event.database().map(create);
        });
        request.await
    }

    async fn tables(&mut self, mode: TransactionMode) -> Result<Tables, idb::Error> {
        // A browser closes the connection when it clears a site's data.
        let begun = self.database.as_ref().and_then(|database| begin(database, mode).ok());
        let transaction = match begun {
            Some(transaction) => transaction,
            None => begin(self.database.insert(self.connect().await?.into()), mode)?,
        };
        Ok(Tables { clubs: transaction.object_store(CLUBS)?, batches: transaction.object_store(BATCHES)?, transaction })
    }

    /// One whose head cannot be read is listed too, without a name.
    pub async fn clubs(&mut self) -> Result<Vec<Named>, Message> {
        let clubs = self.tables(TransactionMode::ReadOnly).await?.clubs;
        let (keys, heads) = (clubs.get_all_keys(None, None)?.await?, clubs.get_all(None, None)?.await?);
        let named = |(key, head): (&JsValue, &JsValue)| {
            Some(Named {
                id: key.as_string()?.parse().ok()?,
                name: parse::<Head>(head).map(|head| head.name).unwrap_or_default(),
            })
        };
        Ok(keys.iter().zip(&heads).filter_map(named).collect())
    }

    pub async fn head(&mut self, club: Id) -> Result<Option<Head>, Message> {
        self.tables(TransactionMode::ReadOnly).await?.head(club).await
    }

    pub async fn load(&mut self, club: Id) -> Result<(Head, Ledger), Message> {
        let tables = self.tables(TransactionMode::ReadOnly).await?;
        let head = tables.head(club).await?.ok_or(msg!("club-not-here"))?;
        let stored = tables.batches.get_all(Some(batches_of(club)?), None)?.await?;
        if stored.len() != head.batches {
            return Err(msg!("club-file-damaged", detail = format!("{}/{}", stored.len(), head.batches)));
        }
        Ok((head, club_file::ledger(club, stored.iter().map(parse).collect::<Result<_, _>>()?)?))
    }

    /// Whatever is stored, unread, in the shape of a club file with a batch on each line, so that it can be mended.
    pub async fn salvage(&mut self, club: Id) -> Result<String, Message> {
        let tables = self.tables(TransactionMode::ReadOnly).await?;
        let head = tables.clubs.get(JsValue::from(club.to_string()))?.await?.ok_or(msg!("club-not-here"))?;
        let version = parse::<Heading>(&head).map_or(club_file::VERSION, |heading| heading.version);
        let text = |stored: &JsValue| {
            stored.as_string().or_else(|| js_sys::JSON::stringify(stored).ok()?.as_string()).unwrap_or_default()
        };
        let batches: Vec<String> =
            tables.batches.get_all(Some(batches_of(club)?), None)?.await?.iter().map(text).collect();
        let format = club_file::FORMAT;
        Ok(format!(
            "{{\"format\":\"{format}\",\"version\":{version},\"club\":\"{club}\",\"batches\":[\n{}\n]}}",
            batches.join(",\n")
        ))
    }

    pub async fn remove(&mut self, club: Id) -> Result<(), Message> {
        let tables = self.tables(TransactionMode::ReadWrite).await?;
        tables.batches.delete(batches_of(club)?)?;
        tables.clubs.delete(JsValue::from(club.to_string()))?;
        self.commit(tables).await
    }

    /// Writes all or nothing. `false` when the stored head is not `expected`: another tab wrote first.
    pub async fn save(
        &mut self,
        club: Id,
        expected: Option<&Head>,
        head: &Head,
        put: impl Iterator<Item = &Batch>,
        delete: &[Id],
    ) -> Result<bool, Message> {
        let tables = self.tables(TransactionMode::ReadWrite).await?;
        if tables.head(club).await?.as_ref() != expected {
            return Ok(false);
        }
        let write = || {
            put.into_iter()
                .try_for_each(|batch| tables.batches.put(&json(batch), Some(&batch_key(club, batch.id))).map(drop))?;
            delete.iter().try_for_each(|batch| tables.batches.delete(batch_key(club, batch)).map(drop))?;
            tables.clubs.put(&json(head), Some(&club.to_string().into()))
        };
        if write().is_err() {
            tables.transaction.abort()?;
            return Err(msg!("store-refused"));
        }
        self.commit(tables).await.map(|()| true)
    }

    async fn commit(&self, tables: Tables) -> Result<(), Message> {
        if !tables.transaction.await?.is_committed() {
            return Err(msg!("store-refused"));
        }
        self.tabs.iter().for_each(|tabs| _ = tabs.post_message(&JsValue::NULL));
        Ok(())
    }
}

impl Tables {
    async fn head(&self, club: Id) -> Result<Option<Head>, Message> {
        self.clubs.get(JsValue::from(club.to_string()))?.await?.as_ref().map(Head::read).transpose()
    }
}

/// Asks for strict durability, which the idb crate cannot: "saved" must mean on the disk.
fn begin(database: &JsValue, mode: TransactionMode) -> Result<Transaction, idb::Error> {
    let begin = || {
        let options = Object::new();
        Reflect::set(&options, &"durability".into(), &"strict".into())?;
        let function: Function = Reflect::get(database, &"transaction".into())?.dyn_into()?;
        function.call3(database, &Array::of2(&CLUBS.into(), &BATCHES.into()), &mode.into(), &options)
    };
    begin().map_err(idb::Error::TransactionOpenFailed)?.try_into()
}
