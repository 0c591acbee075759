//! The user's own clubs: the one in use in memory, and all of them in the store.

use super::store::{Head, Store};
use crate::club::{Id, Ledger};
use crate::i18n::Message;
use crate::query::{Book, Named};

pub struct Shelf {
    store: Store,
    open: Option<(Head, Book)>,
}

impl Shelf {
    pub fn new(store: Store) -> Shelf {
        Shelf { store, open: None }
    }

    pub async fn clubs(&mut self) -> Vec<Named> {
        self.store.clubs().await.unwrap_or_default()
    }

    /// The store is asked every time, since another tab may have written to it.
    pub async fn book(&mut self, club: Id) -> Result<&mut Book, Message> {
        let head = self.store.head(club).await?.ok_or(msg!("club-not-here"))?;
        let open = match self.open.take().filter(|(held, book)| book.ledger().club() == club && *held == head) {
            Some(open) => open,
            None => self.store.load(club).await.map(|(head, ledger)| (head, Book::new(ledger)))?,
        };
        Ok(&mut self.open.insert(open).1)
    }

    pub async fn add(&mut self, ledger: Ledger) -> Result<Id, Message> {
        let (club, head) = (ledger.club(), Head::first(&ledger));
        if !self.store.save(club, None, &head, ledger.batches().iter(), &[]).await? {
            return Err(msg!("club-already-here"));
        }
        self.open = Some((head, Book::new(ledger)));
        Ok(club)
    }
}
