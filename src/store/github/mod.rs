//! GitHub's REST API: a private repository as a `Storage`, and a public one as the club's site.
//!
//! Nothing here touches the network. The worker supplies an [`Http`], and tests supply another.

mod api;
mod backup;
pub mod connecting;
mod git;
mod messages;
pub mod pages;
pub mod site;
#[cfg(test)]
pub mod tests;

pub use messages::{
    Failure, FoundRepository, PagesState, Published, Remedy, Repositories, RepositoryName, Token,
};
pub use {
    api::{Api, Http, HttpRequest, HttpResponse, MediaType},
    backup::GitHubStorage,
    git::GitCache,
};
