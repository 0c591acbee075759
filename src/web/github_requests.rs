//! What a page asks of GitHub, through a worker. The token comes with each request, so no worker
//! keeps it.

use serde::{Deserialize, Serialize};

use crate::club::Id;
use crate::i18n::Language;
use crate::store::github::{Repositories, RepositoryName, Token};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindRepositories {
    pub token: Token,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckRepositories {
    pub token: Token,
    pub chosen: Repositories,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SyncClub {
    pub token: Token,
    pub club: Id,
    pub backup: RepositoryName,
    pub site: Option<RepositoryName>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RestoreClub {
    pub token: Token,
    pub club: Id,
    pub backup: RepositoryName,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PublishSite {
    pub token: Token,
    pub club: Id,
    pub site: RepositoryName,
    pub organiser_address: String,
    pub language: Language,
    pub replaces_newer: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LookAtSite {
    pub token: Token,
    pub club: Id,
    pub site: RepositoryName,
    pub corrects_address: bool,
}
