//! The sources, and the requests that only read them.

use wasm_bindgen_futures::JsFuture;

use super::indexed_db::IndexedDb;
use super::open_file::OpenFile;
use crate::club::{Id, Stamp};
use crate::format::{feed, import};
use crate::i18n::Message;
use crate::query::office::BatchSet;
use crate::query::{Book, Page, Query, Scene, Source, View, VisitorQuery, demo};
use crate::rating::Day;
use crate::store::ClubRepository;
use crate::web::wire;

pub struct Desk {
    pub(super) file: Option<OpenFile>,
    demo: Option<Book>,
    /// It is read when first asked about.
    feed_file: Option<web_sys::File>,
    feed: Option<Book>,
    pub(super) clubs: ClubRepository<IndexedDb>,
    /// The unsaved clubs as the page was last sent them. `None` when the page must be sent them in any case.
    pub(super) unsaved_sent: Option<Vec<BatchSet>>,
}

/// Taking the query ties the answer to the type that the page will decode.
pub(super) fn reply<Q: Query>(_: &Q, answer: Q::Answer) -> Vec<u8> {
    wire::encode(&Ok::<_, Message>(answer))
}

impl Desk {
    pub fn new(storage: IndexedDb) -> Desk {
        Desk {
            file: None,
            demo: None,
            feed_file: None,
            feed: None,
            clubs: ClubRepository::new(storage),
            unsaved_sent: Some(Vec::new()),
        }
    }

    async fn book(&mut self, source: Source, today: Day) -> Result<&mut Book, Message> {
        match source {
            Source::File => self.file.as_mut().and_then(OpenFile::book).ok_or(msg!("file-gone")),
            Source::Demo => Ok(self.demo.get_or_insert_with(|| Book::new(demo::ledger(today)))),
            Source::Feed => {
                if let (Some(file), None) = (&self.feed_file, &self.feed) {
                    import::check_size(file.size() as u64)?;
                    self.feed = Some(read_feed(file, today).await?);
                }
                self.feed.as_mut().ok_or(msg!("feed-damaged"))
            }
            Source::Club(club) => self.clubs.book(club).await,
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
                (self.feed_file, self.feed) = (files.pop(), None);
                reply(&query, ())
            }
            VisitorQuery::GetClubs(query) => reply(&query, self.clubs.clubs().await?),
        })
    }
}

async fn read_feed(file: &web_sys::File, today: Day) -> Result<Book, Message> {
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    let draft = import::feed_draft(text.and_then(|text| feed::read(&text)).ok_or(msg!("feed-damaged"))??)?;
    let rules = draft.rules.clone().ok_or(msg!("feed-damaged"))?;
    Ok(Book::of_draft(&draft, rules, Stamp { id: Id::ROOT, today }))
}
