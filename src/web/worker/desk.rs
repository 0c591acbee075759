//! Sends each request to the source that can answer it.

use super::open_file::OpenFile;
use super::shelf::Shelf;
use super::store::Store;
use crate::club::Stamp;
use crate::i18n::Message;
use crate::query::{Book, Page, Query, Request, Scene, Source, View, demo};
use crate::rating::Day;
use crate::web::wire;

pub struct Desk {
    file: Option<OpenFile>,
    demo: Option<Book>,
    shelf: Shelf,
}

/// Taking the query ties the answer to the type that the page will decode.
fn reply<Q: Query>(_: &Q, answer: Q::Answer) -> Vec<u8> {
    wire::encode(&Ok::<_, Message>(answer))
}

impl Desk {
    pub fn new(store: Store) -> Desk {
        Desk { file: None, demo: None, shelf: Shelf::new(store) }
    }

    async fn book(&mut self, source: Source, today: Day) -> Result<&mut Book, Message> {
        match source {
            Source::File => self.file.as_mut().and_then(OpenFile::book).ok_or(msg!("file-gone")),
            Source::Demo => Ok(self.demo.get_or_insert_with(|| Book::new(demo::ledger(today)))),
            Source::Club(club) => self.shelf.book(club).await,
        }
    }

    async fn scene(&mut self, view: View, today: Day) -> Result<Scene<'_>, Message> {
        Ok(self.book(view.source, today).await?.scene(view, today))
    }

    pub async fn answer(
        &mut self,
        request: Request,
        files: Vec<web_sys::File>,
        stamp: Stamp,
    ) -> Result<Vec<u8>, Message> {
        let today = stamp.today;
        Ok(match request {
            Request::GetSummary(query) => {
                let book = self.book(query.0.source, today).await?;
                let own_rules = book.own_rules().first.method.preset();
                reply(&query, book.scene(query.0, today).summary(own_rules))
            }
            Request::GetList(query) => reply(&query, self.scene(query.view, today).await?.ranking(&query)),
            Request::GetLeftOut(query) => {
                let scene = self.scene(query.view, today).await?;
                reply(&query, Page::of(scene.omissions(), query.page, 50, |omission| scene.left_out(omission)))
            }
            Request::GetPlayer(query) => reply(&query, self.scene(query.view, today).await?.profile(&query)?),
            Request::GetHistory(query) => reply(&query, self.scene(query.of.view, today).await?.history(&query)?),
            Request::GetRules(query) => reply(&query, self.scene(View::of(query.0), today).await?.club_rules()),
            Request::GetWhatIf(query) => reply(&query, self.scene(query.of.view, today).await?.what_if(&query)?),
            Request::OpenFiles(query) => {
                let earlier = self.file.take().filter(|_| files.is_empty());
                reply(&query, self.file.insert(OpenFile::read(files, earlier, query.0.clone(), stamp).await?).review())
            }
            Request::GetReview(query) => reply(&query, self.file.as_ref().map(OpenFile::review)),
            Request::KeepFile(query) => {
                let ledger = self.file.as_ref().ok_or(msg!("file-gone"))?.ledger_to_keep(&query, stamp)?;
                let club = self.shelf.add(ledger).await?;
                self.file = None;
                reply(&query, club)
            }
            Request::GetClubs(query) => reply(&query, self.shelf.clubs().await),
        })
    }
}
