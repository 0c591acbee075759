//! A club's connection to GitHub: setting it up, and the publishing and backups that follow.

mod connect;
mod connection;
mod jobs;
mod restore;
mod status;
mod token_form;
mod watching;
mod worker;

pub use connect::Page;
pub use connection::{disconnect, repositories};
pub use jobs::{back_up, back_up_soon};
pub use restore::Restore;
pub use status::{
    BackupStatus, BackupTrouble, PublishButton, PublishEachRound, PublishResults, ResultsStatus,
};
pub use watching::watch;
