//! The requests that only the whole app makes: files, events and the organiser's work.

use super::desk::{Desk, reply};
use super::open_file::{self, Contents, OpenFile};
use crate::club::{Action, Id, Ledger, Stamp};
use crate::command;
use crate::format::{club_file, export};
use crate::i18n::Message;
use crate::query::office::{Backup, BatchSet, Download, Office, UnsavedClub};
use crate::query::publish::GetSite;
use crate::query::{Named, OfficeQuery, Opened, Review, View};
use crate::rating::Day;

impl Desk {
    async fn office(&mut self, club: Id, today: Day) -> Result<Office<'_>, Message> {
        Ok(self.clubs.book(club).await?.office(today))
    }

    async fn review(&mut self, stamp: Stamp) -> Result<Review, Message> {
        let file = self.file.as_ref().ok_or(msg!("file-gone"))?;
        match file.club() {
            Some(club) => file.review(Some(self.clubs.book(club).await?.office(stamp.today).context(stamp))),
            None => file.review(None),
        }
    }

    async fn site(&mut self, query: &GetSite, app: Vec<web_sys::File>, today: Day) -> Result<Download, Message> {
        let feed = self.clubs.book(query.club).await?.feed(&query.desk, today);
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

    /// What the page needs to keep the unsaved clubs, unless it has that already.
    pub fn unsaved_if_changed(&mut self, today: Day) -> Option<Vec<UnsavedClub>> {
        let now = Some(self.clubs.unsaved().map(BatchSet::of).collect());
        if now == self.unsaved_sent {
            return None;
        }
        self.unsaved_sent = now;
        let copy = |ledger: &Ledger| UnsavedClub {
            club: Named { id: ledger.club(), name: ledger.name().into() },
            backup: Backup::of(ledger, Vec::new(), today),
        };
        Some(self.clubs.unsaved().map(copy).collect())
    }

    async fn recover(&mut self, files: Vec<web_sys::File>) -> Result<(), Message> {
        for file in files {
            let bytes = open_file::bytes(file).await?.bytes;
            self.clubs.recover(club_file::read(club_file::VERSION, &String::from_utf8_lossy(&bytes))?.ledger).await;
        }
        self.unsaved_sent = None;
        Ok(())
    }

    pub async fn serve_office(
        &mut self,
        request: OfficeQuery,
        files: Vec<web_sys::File>,
        stamp: Stamp,
    ) -> Result<Vec<u8>, Message> {
        let today = stamp.today;
        Ok(match request {
            OfficeQuery::GetComparison(query) => {
                reply(&query, self.scene(View::of(query.0), today).await?.comparison())
            }
            OfficeQuery::GetTuning(query) => reply(&query, self.scene(View::of(query.0), today).await?.tuning()),
            OfficeQuery::GetEvents(query) => reply(&query, self.scene(query.0, today).await?.events(query.1)),
            OfficeQuery::GetEvent(query) => reply(&query, self.scene(query.0, today).await?.event(query.1)?),
            OfficeQuery::GetStandings(query) => reply(&query, self.scene(query.view, today).await?.standings(&query)?),
            OfficeQuery::OpenFiles(query) => {
                let earlier = self.file.take().filter(|_| files.is_empty());
                let opened = match OpenFile::read(files, earlier, query.0.clone(), stamp).await? {
                    Contents::Games(file) => {
                        self.file = Some(*file);
                        Opened::Games(Box::new(self.review(stamp).await?))
                    }
                    Contents::Club(file) => Opened::Club(self.clubs.open_file(file, today).await?),
                };
                reply(&query, opened)
            }
            OfficeQuery::GetReview(query) => reply(&query, self.review(stamp).await.ok()),
            OfficeQuery::KeepFile(query) => {
                let ledger = self.file.take().ok_or(msg!("file-gone"))?.into_club(&query, stamp)?;
                reply(&query, self.clubs.add(ledger).await)
            }
            OfficeQuery::AddFile(query) => {
                let (file, club) =
                    self.file.as_ref().and_then(|file| Some((file, file.club()?))).ok_or(msg!("file-gone"))?;
                let done = self.clubs.carry_out(club, stamp, |context| file.addition(context)).await?;
                self.file = None;
                reply(&query, done)
            }
            OfficeQuery::GetExport(query) => reply(&query, self.scene(query.view, today).await?.export(&query)?),
            OfficeQuery::GetFront(query) => reply(&query, self.clubs.book(query.0).await?.feed("", today).into_front()),
            OfficeQuery::GetSite(query) => reply(&query, self.site(&query, files, today).await?),
            OfficeQuery::CreateClub(query) => {
                reply(&query, self.clubs.add(command::new_club(&query.0, query.1.rules(), stamp)?).await)
            }
            OfficeQuery::Do(query) => {
                reply(&query, self.clubs.carry_out(query.0, stamp, |context| context.check(&query.1)).await?)
            }
            OfficeQuery::GetPreview(query) => {
                reply(&query, self.office(query.0, today).await?.preview(&query.1, stamp)?)
            }
            OfficeQuery::GetStatus(query) => {
                let keeping = self.clubs.keeping(query.0).await?;
                reply(&query, self.office(query.0, today).await?.status(keeping))
            }
            OfficeQuery::CountErasures(query) => {
                let batches = self.clubs.book(query.0).await?.ledger().batches();
                reply(&query, batches.iter().filter(|batch| batch.action == Action::Erase).count() as u32)
            }
            OfficeQuery::Keep(query) => self.clubs.keep(query, today).await.map(|()| reply(&query, ()))?,
            OfficeQuery::GetBackup(query) => reply(&query, self.clubs.backup(query.0, today).await?),
            OfficeQuery::RecoverUnsaved(query) => self.recover(files).await.map(|()| reply(&query, ()))?,
            OfficeQuery::FindPlayers(query) => {
                reply(&query, self.office(query.club, today).await?.find_players(&query))
            }
            OfficeQuery::GetPlayerFile(query) => {
                reply(&query, self.office(query.0, today).await?.player_file(query.1)?)
            }
            OfficeQuery::GetGames(query) => reply(&query, self.office(query.club, today).await?.games(&query)),
            OfficeQuery::GetGame(query) => reply(&query, self.office(query.0, today).await?.game(query.1)?),
            OfficeQuery::GetInbox(query) => reply(&query, self.office(query.0, today).await?.inbox(query.1)),
            OfficeQuery::GetReport(query) => reply(&query, self.office(query.0, today).await?.report(query.1)?),
            OfficeQuery::GetLog(query) => reply(&query, self.office(query.0, today).await?.log(query.1)),
            OfficeQuery::GetQuestions(query) => reply(&query, self.office(query.0, today).await?.questions()),
        })
    }
}
