//! GitHub's REST API: a private repository as a `Storage`, and a public one as the club's site.
//!
//! Nothing here touches the network. The worker supplies an [`Http`], and tests supply another.

mod api;
mod backup;
pub mod connecting;
mod git;
mod live;
mod messages;
mod pages;
pub mod site;
#[cfg(test)]
pub mod tests;

pub use messages::{
    Build, Failure, FoundRepository, Published, Remedy, Repositories, RepositoryName, SiteSeen,
    Token,
};
pub use {
    api::{Api, Http, HttpRequest, HttpResponse, MediaType},
    backup::GitHubStorage,
    git::GitCache,
    live::GitHubSite,
};
