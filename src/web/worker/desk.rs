//! Sends each request to the source that can answer it.

use super::open_file::{self, Contents, OpenFile};
use super::shelf::Shelf;
use super::store::Store;
use crate::club::{Id, Stamp};
use crate::command;
use crate::format::export;
use crate::format::review::Answers;
use crate::i18n::Message;
use crate::query::office::{Download, Office};
use crate::query::publish::GetSite;
use crate::query::{Book, Opened, Page, Query, Request, Review, Scene, Source, View, demo};
use crate::rating::Day;
use crate::web::wire;

pub struct Desk {
    file: Option<OpenFile>,
    demo: Option<Book>,
    /// It is read when first asked about.
    feed_file: Vec<web_sys::File>,
    feed: Option<OpenFile>,
    shelf: Shelf,
}

/// Taking the query ties the answer to the type that the page will decode.
fn reply<Q: Query>(_: &Q, answer: Q::Answer) -> Vec<u8> {
    wire::encode(&Ok::<_, Message>(answer))
}

impl Desk {
    pub fn new(store: Store) -> Desk {
        Desk { file: None, demo: None, feed_file: Vec::new(), feed: None, shelf: Shelf::new(store) }
    }

    async fn book(&mut self, source: Source, today: Day) -> Result<&mut Book, Message> {
        match source {
            Source::File => self.file.as_mut().and_then(OpenFile::book).ok_or(msg!("file-gone")),
            Source::Demo => Ok(self.demo.get_or_insert_with(|| Book::new(demo::ledger(today)))),
            Source::Feed => {
                if self.feed.is_none()
                    && let Contents::Games(feed) =
                        OpenFile::read(self.feed_file.clone(), None, Answers::default(), Stamp { id: Id::ROOT, today })
                            .await?
                {
                    self.feed = Some(*feed);
                }
                self.feed.as_mut().and_then(OpenFile::book).ok_or(msg!("feed-damaged"))
            }
            Source::Club(club) => self.shelf.book(club).await,
        }
    }

    async fn scene(&mut self, view: View, today: Day) -> Result<Scene<'_>, Message> {
        Ok(self.book(view.source, today).await?.scene(view, today))
    }

    async fn office(&mut self, club: Id, today: Day) -> Result<Office<'_>, Message> {
        Ok(self.shelf.book(club).await?.office(today))
    }

    async fn review(&mut self, stamp: Stamp) -> Result<Review, Message> {
        let file = self.file.as_ref().ok_or(msg!("file-gone"))?;
        match file.club() {
            Some(club) => file.review(Some(self.shelf.book(club).await?.office(stamp.today).context(stamp))),
            None => file.review(None),
        }
    }

    async fn site(&mut self, query: &GetSite, app: Vec<web_sys::File>, today: Day) -> Result<Download, Message> {
        let feed = self.shelf.book(query.club).await?.feed(&query.desk, today);
        let kind = query.language.catalog().text(&if app.is_empty() {
            msg!("site-zip-update")
        } else {
            msg!("site-zip-whole")
        });
        let mut files: Vec<(String, Vec<u8>)> = export::plain::data_files(&feed, query.language)
            .into_iter()
            .map(|(name, bytes)| (name.into(), bytes))
            .collect();
        for file in app {
            files.push(open_file::bytes(file).await.map(|file| (file.name, file.bytes))?);
        }
        let bytes = export::zip(files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())))
            .map_err(|_| msg!("download-failed"))?;
        Ok(Download { name: export::file_name(&format!("{} {kind} {today}", feed.club.name), "zip"), bytes })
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
            Request::GetRestated(query) => {
                reply(&query, self.book(query.of.view.source, today).await?.restated(&query, today)?)
            }
            Request::GetComparison(query) => reply(&query, self.scene(View::of(query.0), today).await?.comparison()),
            Request::GetTuning(query) => reply(&query, self.scene(View::of(query.0), today).await?.tuning()),
            Request::GetEvents(query) => reply(&query, self.scene(query.0, today).await?.events(query.1)),
            Request::GetEvent(query) => reply(&query, self.scene(query.0, today).await?.event(query.1)?),
            Request::GetStandings(query) => reply(&query, self.scene(query.view, today).await?.standings(&query)?),
            Request::OpenFiles(query) => {
                let earlier = self.file.take().filter(|_| files.is_empty());
                let opened = match OpenFile::read(files, earlier, query.0.clone(), stamp).await? {
                    Contents::Games(file) => {
                        self.file = Some(*file);
                        Opened::Games(Box::new(self.review(stamp).await?))
                    }
                    Contents::Club(ledger) => self.shelf.take_in(ledger, today).await?,
                };
                reply(&query, opened)
            }
            Request::GetReview(query) => reply(&query, self.review(stamp).await.ok()),
            Request::KeepFile(query) => {
                let ledger = self.file.take().ok_or(msg!("file-gone"))?.into_club(&query, stamp)?;
                reply(&query, self.shelf.add(ledger, None).await)
            }
            Request::AddFile(query) => {
                let (file, club) =
                    self.file.as_ref().and_then(|file| Some((file, file.club()?))).ok_or(msg!("file-gone"))?;
                let done = self.shelf.carry_out(club, stamp, |context| file.addition(context)).await?;
                self.file = None;
                reply(&query, done)
            }
            Request::GetExport(query) => reply(&query, self.scene(query.view, today).await?.export(&query)?),
            Request::OpenFeed(query) => {
                self.feed_file = files;
                reply(&query, ())
            }
            Request::GetFront(query) => reply(&query, self.shelf.book(query.0).await?.feed("", today).into_front()),
            Request::GetSite(query) => reply(&query, self.site(&query, files, today).await?),
            Request::GetClubs(query) => reply(&query, self.shelf.clubs().await),
            Request::CreateClub(query) => {
                reply(&query, self.shelf.add(command::new_club(&query.0, query.1.rules(), stamp)?, None).await)
            }
            Request::Do(query) => {
                reply(&query, self.shelf.carry_out(query.0, stamp, |context| context.check(&query.1)).await?)
            }
            Request::GetPreview(query) => reply(&query, self.office(query.0, today).await?.preview(&query.1, stamp)?),
            Request::GetStatus(query) => {
                let keeping = self.shelf.keeping(query.0).await?;
                reply(&query, self.office(query.0, today).await?.status(keeping))
            }
            Request::Keep(query) => self.shelf.keep(query, today).await.map(|()| reply(&query, ()))?,
            Request::GetBackup(query) => reply(&query, self.shelf.backup(query.0, today).await?),
            Request::GetUnsaved(query) => reply(&query, self.shelf.unsaved()),
            Request::FindPlayers(query) => reply(&query, self.office(query.club, today).await?.find_players(&query)),
            Request::GetPlayerFile(query) => reply(&query, self.office(query.0, today).await?.player_file(query.1)?),
            Request::GetGames(query) => reply(&query, self.office(query.club, today).await?.games(&query)),
            Request::GetGame(query) => reply(&query, self.office(query.0, today).await?.game(query.1)?),
            Request::GetInbox(query) => reply(&query, self.office(query.0, today).await?.inbox(query.1)),
            Request::GetReport(query) => reply(&query, self.office(query.0, today).await?.report(query.1)?),
            Request::GetLog(query) => reply(&query, self.office(query.0, today).await?.log(query.1)),
            Request::GetDoubts(query) => reply(&query, self.office(query.0, today).await?.dilemmas()),
        })
    }
}
