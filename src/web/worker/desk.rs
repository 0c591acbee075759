//! The sources, and the requests that only read them.

use wasm_bindgen_futures::JsFuture;

use super::open_file::OpenFile;
use super::shelf::Shelf;
use super::store::Store;
use crate::club::{Id, Stamp};
use crate::format::{feed, import};
use crate::i18n::Message;
use crate::query::{Book, Page, Query, Scene, Source, View, VisitorQuery, demo};
use crate::rating::Day;
use crate::web::wire;

pub struct Desk {
    pub(super) file: Option<OpenFile>,
    demo: Option<Book>,
    /// It is read when first asked about.
    feed_file: Option<web_sys::File>,
    feed: Option<Book>,
    pub(super) shelf: Shelf,
}

/// Taking the query ties the answer to the type that the page will decode.
pub(super) fn reply<Q: Query>(_: &Q, answer: Q::Answer) -> Vec<u8> {
    wire::encode(&Ok::<_, Message>(answer))
}

impl Desk {
    pub fn new(store: Store) -> Desk {
        Desk { file: None, demo: None, feed_file: None, feed: None, shelf: Shelf::new(store) }
    }

    async fn book(&mut self, source: Source, today: Day) -> Result<&mut Book, Message> {
        match source {
            Source::File => self.file.as_mut().and_then(OpenFile::book).ok_or(msg!("file-gone")),
            Source::Demo => Ok(self.demo.get_or_insert_with(|| Book::new(demo::ledger(today)))),
            Source::Feed => {
                if let (Some(file), None) = (&self.feed_file, &self.feed) {
                    import::check_size(file.size() as u64)?;
                    self.feed = read_feed(file, today).await;
                }
                self.feed.as_mut().ok_or(msg!("feed-damaged"))
            }
            Source::Club(club) => self.shelf.book(club).await,
        }
    }

    pub(super) async fn scene(&mut self, view: View, today: Day) -> Result<Scene<'_>, Message> {
        Ok(self.book(view.source, today).await?.scene(view, today))
    }

    pub async fn serve_visitor(
        &mut self,
        request: VisitorQuery,
        mut files: Vec<web_sys::File>,
        today: Day,
    ) -> Result<Vec<u8>, Message> {
        Ok(match request {
            VisitorQuery::GetSummary(query) => {
                let book = self.book(query.0.source, today).await?;
                let own_rules = book.own_rules().first.method.preset();
                reply(&query, book.scene(query.0, today).summary(own_rules))
            }
            VisitorQuery::GetList(query) => reply(&query, self.scene(query.view, today).await?.ranking(&query)),
            VisitorQuery::GetLeftOut(query) => {
                let scene = self.scene(query.view, today).await?;
                reply(&query, Page::of(scene.omissions(), query.page, 50, |omission| scene.left_out(omission)))
            }
            VisitorQuery::GetPlayer(query) => reply(&query, self.scene(query.view, today).await?.profile(&query)?),
            VisitorQuery::GetHistory(query) => reply(&query, self.scene(query.of.view, today).await?.history(&query)?),
            VisitorQuery::GetRules(query) => reply(&query, self.scene(View::of(query.0), today).await?.club_rules()),
            VisitorQuery::GetWhatIf(query) => reply(&query, self.scene(query.of.view, today).await?.what_if(&query)?),
            VisitorQuery::GetRestated(query) => {
                reply(&query, self.book(query.of.view.source, today).await?.restated(&query, today)?)
            }
            VisitorQuery::OpenFeed(query) => {
                self.feed_file = files.pop();
                reply(&query, ())
            }
            VisitorQuery::GetClubs(query) => reply(&query, self.shelf.clubs().await),
        })
    }
}

async fn read_feed(file: &web_sys::File, today: Day) -> Option<Book> {
    let text = JsFuture::from(file.text()).await.ok()?.as_string()?;
    let draft = import::feed_draft(feed::read(&text)?.ok()?)?;
    Some(Book::of_draft(&draft, draft.rules.clone()?, Stamp { id: Id::ROOT, today }))
}
