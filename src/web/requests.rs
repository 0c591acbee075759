//! Everything that a page can ask: the queries of `query::requests`, and the jobs that need the
//! worker's files, its storage or GitHub.

use serde::{Deserialize, Serialize};

use crate::chess::Day;
use crate::club::{Id, Preset};
use crate::command::Command;
use crate::format::review::{Answers, Mapping};
use crate::i18n::{Language, Message};
use crate::query::organiser::{Backup, Keeping, Status};
use crate::query::publish::SiteZip;
use crate::query::publish::game_file::GameFileFeed;
pub use crate::query::requests::*;
use crate::query::{Named, Source};
use crate::store::github::{
    Failure, FoundRepository, Published, Repositories, RepositoryName, SiteSeen, Token,
};
use crate::store::{ClubFileOpened, Receipt, StorageCommand, Synced};
use crate::workflow::review::{OpenedFiles, Review};

/// Like `queries!`, but each answer is given by the worker's `Job`, and may wait.
macro_rules! jobs {
    (
        $group:ident($job:ident, $request:ident):
        $(
            $(#[$doc:meta])*
            $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty),* $(,)? } -> $answer:ty = $body:expr;
        )*
    ) => {
        requests! {
            $group:
            $($(#[$doc])* $name { $($(#[$field_doc])* $field: $type,)* } -> $answer;)*
        }

        #[cfg(feature = "worker")]
        impl $group {
            pub async fn answer(self, $job: super::worker::Job<'_>) -> Result<Vec<u8>, crate::i18n::Message> {
                match self {
                    $($group::$name($request) => {
                        // Some requests have no fields.
                        let _ = &$request;
                        Ok(Reply::of::<$name>($body))
                    })*
                }
            }
        }
    };
}

jobs! {
    WorkerRequest(job, request):

    GetClubs {} -> Vec<Named> = job.state.clubs.clubs().await?;

    CreateClub { name: String, preset: Preset } -> Id = job.create_club(request).await?;

    RunCommand {
        club: Id,
        command: Command,
        /// A date long ago that the user has said is right.
        confirmed_day: Option<Day>,
    } -> Receipt = job.run_command(request).await?;

    RunStorageCommand { command: StorageCommand } -> () =
        job.state.clubs.run_storage_command(request.command, job.stamp.today).await?;

    GetStatus { club: Id } -> Status = job.status(request.club).await?;

    GetKeeping { club: Id } -> Keeping = job.state.clubs.keeping(request.club).await?;
    GetBackup { club: Id } -> Backup = job.state.clubs.backup(request.club, job.stamp.today).await?;

    /// Gives a new worker the files of the unsaved clubs, which are sent with it.
    RecoverUnsaved {} -> () = job.recover().await?;

    /// Comes with the feed as its file.
    OpenFeed {} -> () = job.state.open_feed(job.files.into_iter().next());

    /// Makes the feed of a site's files of games, which are sent with it.
    GetFeedOfFiles {} -> GameFileFeed<String> = job.feed_of_files().await?;

    /// A zip of the files that are sent with it.
    GetZip {} -> Vec<u8> = job.zip().await?;

    /// A zip of the club's files, and of the app's files if they come with it.
    GetSite { club: Id, organiser_address: String, language: Language }
        -> SiteZip = job.site(request).await?;

    /// Reads the files sent with it or, with none, the same files again under new answers.
    OpenFiles { answers: Answers } -> OpenedFiles = job.open_files(request.answers).await?;

    /// What a sheet's first rows would give with these columns, in words.
    GetFirstGames { mapping: Mapping } -> Vec<Message> = crate::import::preview(&request.mapping);
    /// What the open file holds, and what is wrong with it.
    GetReview {} -> Option<Review> =
        job.state.file.review(&mut job.state.clubs, job.stamp).await.ok();

    /// Stores the open file as a new club.
    KeepFile { rules: Option<Preset> } -> Id =
        job.state.file.keep(&mut job.state.clubs, request.rules, job.stamp).await?;

    /// Adds the open file to the club that its answers name.
    AddFile {} -> Receipt = job.state.file.add(&mut job.state.clubs, job.stamp).await?;
}

// The token comes with each request, so no worker keeps it.
jobs! {
    GitHubRequest(job, request):

    FindRepositories { token: Token }
        -> Result<Vec<FoundRepository>, Failure> = job.find_repositories(request).await;

    CheckRepositories { token: Token, chosen: Repositories }
        -> Result<(), Failure> = job.check_repositories(request).await;

    SyncClub { token: Token, club: Id, backup: RepositoryName, site: Option<RepositoryName> }
        -> Result<Synced, Failure> = job.sync(request).await;

    RestoreClub { token: Token, club: Id, backup: RepositoryName }
        -> Result<ClubFileOpened, Failure> = job.restore(request).await;

    PublishSite {
        token: Token,
        club: Id,
        site: RepositoryName,
        organiser_address: String,
        language: Language,
        replaces_newer: bool,
    } -> Result<Published, Failure> = job.publish(request).await;

    LookAtSite { token: Token, club: Id, site: RepositoryName, corrects_address: bool }
        -> Result<Option<SiteSeen>, Failure> = job.look_at_site(request).await;
}

impl RunCommand {
    pub fn new(club: Id, command: Command) -> RunCommand {
        RunCommand {
            club,
            command,
            confirmed_day: None,
        }
    }
}

macro_rules! any_request {
    ($($variant:ident($group:ty),)*) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum AnyRequest {
            $($variant($group),)*
        }

        impl AnyRequest {
            pub fn decoder(&self) -> Decoder {
                match self {
                    $(AnyRequest::$variant(request) => request.decoder(),)*
                }
            }
        }

        $(impl From<$group> for AnyRequest {
            fn from(request: $group) -> AnyRequest {
                AnyRequest::$variant(request)
            }
        })*
    };
}

any_request! {
    Ratings(RatingsRequest),
    Events(EventsRequest),
    Season(SeasonRequest),
    Pairings(PairingsRequest),
    Organiser(OrganiserRequest),
    Worker(WorkerRequest),
    GitHub(GitHubRequest),
}

/// A request of any table.
pub trait Sendable: Request {
    fn into_any(self) -> AnyRequest;
}

impl<Q: Request<Group: Into<AnyRequest>>> Sendable for Q {
    fn into_any(self) -> AnyRequest {
        self.into_group().into()
    }
}

impl AnyRequest {
    /// What a member's request is about. `None` for the organiser's.
    pub fn source(&self) -> Option<Source> {
        match self {
            AnyRequest::Ratings(request) => Some(request.view().source),
            AnyRequest::Events(request) => Some(request.view().source),
            AnyRequest::Season(request) => Some(request.view().source),
            AnyRequest::Pairings(request) => Some(request.view().source),
            _ => None,
        }
    }
}
