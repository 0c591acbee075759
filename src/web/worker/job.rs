//! The worker's answers that need its files or its storage.

use super::state::WorkerState;
use super::{open_file, report_progress};
use crate::club::{Id, Stamp};
use crate::command::{self, Context, old_date};
use crate::format::review::Answers;
use crate::format::{club_file, export};
use crate::i18n::Message;
use crate::query::organiser::{self, Status};
use crate::query::publish::game_file::{self, GameFileFeed};
use crate::query::publish::{self, SiteZip};
use crate::store::Receipt;
use crate::web::requests::{Asked, CreateClub, GetSite, Queries, RunCommand};
use crate::workflow::review::OpenedFiles;

/// One request's turn in the worker.
pub struct Job<'a> {
    pub state: &'a mut WorkerState,
    /// The files that came with the request.
    pub files: Vec<web_sys::File>,
    pub stamp: Stamp,
}

impl Job<'_> {
    pub async fn read(self, query: impl Queries) -> Result<Vec<u8>, Message> {
        let view = query.view();
        query.answer(&mut Asked {
            source: self
                .state
                .loaded_source(view.source, self.stamp.today)
                .await?,
            view,
            stamp: self.stamp,
            progress: &report_progress,
        })
    }

    pub async fn create_club(self, request: CreateClub) -> Result<Id, Message> {
        let ledger = command::new_club(&request.name, request.preset.rules(), self.stamp)?;
        Ok(self.state.clubs.add(ledger).await)
    }

    pub async fn run_command(self, request: RunCommand) -> Result<Receipt, Message> {
        let command =
            |context: Context| old_date::check(context, &request.command, request.confirmed_day);
        let clubs = &mut self.state.clubs;
        clubs.carry_out(request.club, self.stamp, command).await
    }

    pub async fn status(self, club: Id) -> Result<Status, Message> {
        let keeping = self.state.clubs.keeping(club).await?;
        let source = self.state.clubs.loaded_source(club).await?;
        let view = source.organiser_view(self.stamp.today);
        Ok(organiser::status(view, keeping))
    }

    pub async fn recover(self) -> Result<(), Message> {
        for file in self.files {
            let bytes = open_file::bytes(file).await?.bytes;
            let read = club_file::read(club_file::VERSION, &String::from_utf8_lossy(&bytes))?;
            self.state.clubs.recover(read.ledger).await;
        }
        self.state.unsaved_sent = None;
        Ok(())
    }

    pub async fn feed_of_files(self) -> Result<GameFileFeed<String>, Message> {
        let files = open_file::all_bytes(self.files).await?;
        game_file::feed_of_files(&files, self.stamp.today)
    }

    pub async fn zip(self) -> Result<Vec<u8>, Message> {
        let files = open_file::all_bytes(self.files).await?;
        let entries = files.iter().map(|file| (&file.name[..], &file.bytes[..]));
        export::zip(entries).map_err(|_| msg!("download-failed"))
    }

    pub async fn site(self, request: GetSite) -> Result<SiteZip, Message> {
        let app = open_file::all_bytes(self.files).await?;
        let source = self.state.clubs.loaded_source(request.club).await?;
        let feed = source.feed(&request.organiser_address, self.stamp.today);
        publish::site_zip(
            &feed,
            request.language,
            source.address(),
            &app,
            self.stamp.today,
        )
    }

    pub async fn open_files(self, answers: Answers) -> Result<OpenedFiles, Message> {
        let files = open_file::all_bytes(self.files).await?;
        let WorkerState { file, clubs, .. } = self.state;
        let opened = file.open(clubs, files, answers, self.stamp, &report_progress);
        opened.await
    }
}
