//! What a token can see, and whether it can do what a club needs.

use super::api::{self, RepositoryDetails};
use super::{
    Api, Failure, FoundRepository, GitCache, GitHubStorage, Http, HttpRequest, MediaType, Remedy,
    Repositories, git,
};
use crate::store::Storage;
use crate::store::head::Head;

/// The most that GitHub gives. A shorter page is the last.
const PAGE_SIZE: usize = 100;

/// A fine-grained token lists all its owner's public repositories, and only those private ones that
/// it was given.
pub async fn repositories(
    http: &impl Http,
    cache: &GitCache,
) -> Result<Vec<FoundRepository>, Failure> {
    let mut found = Vec::new();
    for page in 1.. {
        let request = HttpRequest {
            method: "GET",
            path: &format!("/user/repos?per_page={PAGE_SIZE}&page={page}"),
            accept: MediaType::Json,
            body: None,
        };
        let listed: Vec<RepositoryDetails> = api::send(http, request).await?.read("GitHub")?;
        for details in listed.iter().filter(|details| !details.archived) {
            found.push(describe(http, cache, details).await?);
        }
        if listed.len() < PAGE_SIZE {
            break;
        }
    }
    Ok(found)
}

async fn describe(
    http: &impl Http,
    cache: &GitCache,
    details: &RepositoryDetails,
) -> Result<FoundRepository, Failure> {
    let storage = GitHubStorage {
        api: Api {
            http,
            repository: &details.full_name,
        },
        cache,
        site: None,
    };
    let heads = match details.is_private() {
        true => storage.heads().await?,
        false => Vec::new(),
    };
    Ok(FoundRepository {
        name: details.full_name.clone(),
        is_private: details.is_private(),
        clubs: heads.into_iter().map(Head::named).collect(),
    })
}

/// Fails with the first thing that is missing.
pub async fn check(
    http: &impl Http,
    cache: &GitCache,
    chosen: &Repositories,
) -> Result<(), Failure> {
    if *chosen == Repositories::default() {
        return Err(Remedy::ConnectAgain.because(msg!("github-none-chosen")));
    }
    if let Some(repository) = &chosen.site {
        git::check_may_write(&Api { http, repository }).await?;
    }
    if let Some(repository) = &chosen.backup {
        let storage = GitHubStorage {
            api: Api { http, repository },
            cache,
            site: chosen.site.as_ref(),
        };
        storage.check_is_private().await?;
        git::check_may_write(&storage.api).await?;
    }
    Ok(())
}
