//! GitHub's REST API: a private repository as a `Storage`, and a public one as the club's site.
//!
//! Nothing here touches the network. The worker supplies an [`Http`], and tests supply another.

#[cfg(feature = "files")]
mod api;
#[cfg(feature = "files")]
mod backup;
#[cfg(feature = "files")]
pub mod connecting;
#[cfg(feature = "files")]
mod git;
mod messages;
#[cfg(feature = "files")]
pub mod pages;
#[cfg(feature = "files")]
pub mod site;
#[cfg(test)]
pub mod tests;

pub use messages::{
    Failure, FoundRepository, PagesState, Published, Remedy, Repositories, RepositoryName, Token,
};
#[cfg(feature = "files")]
pub use {
    api::{Api, Http, HttpRequest, HttpResponse, MediaType},
    backup::GitHubStorage,
    git::GitCache,
};
