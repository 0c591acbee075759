//! What a token can see, and whether it can do what a club needs.

use super::api::{self, RepositoryDetails};
use super::{
    Api, Failure, FoundRepository, GitCache, GitHubStorage, Http, HttpRequest, MediaType, Remedy,
    Repositories, RepositoryName, git, pages, site,
};
use crate::club::Id;
use crate::store::Storage;
use crate::store::head::Head;

/// The names that the app proposes for new repositories.
pub const SITE_NAME: &str = "ranking";
pub const BACKUP_NAME: &str = "club-backup";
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
    // An owner may have hundreds of repositories, so only those that can be a site are read.
    let mut site_of = None;
    if details.has_pages || details.full_name.name() == SITE_NAME {
        match site::club_in(&storage.api, cache).await {
            Ok(club) => site_of = club,
            Err(failure) if failure.remedy == Remedy::Wait => return Err(failure),
            Err(_) => {}
        }
    }
    Ok(FoundRepository {
        site_of,
        name: details.full_name.clone(),
        is_private: details.is_private(),
        clubs: heads.into_iter().map(Head::named).collect(),
    })
}

/// The repository that is known to have the club's site, by its feed or by the site's `address`.
pub fn site_of(club: Id, address: &str, found: &[FoundRepository]) -> Option<RepositoryName> {
    only(found, |one| one.name.usual_address() == address)
        .or_else(|| only(found, |one| one.site_of == Some(club)))
}

/// What the lists of repositories open on. The organiser sees it, and confirms it.
pub fn likely(
    club: Id,
    address: &str,
    earlier: &Repositories,
    found: &[FoundRepository],
) -> Repositories {
    let public =
        |test: &dyn Fn(&FoundRepository) -> bool| only(found, |one| !one.is_private && test(one));
    let private =
        |test: &dyn Fn(&FoundRepository) -> bool| only(found, |one| one.is_private && test(one));
    Repositories {
        site: only(found, |one| earlier.site.as_ref() == Some(&one.name))
            .or_else(|| site_of(club, address, found))
            .or_else(|| public(&|one| one.name.name() == SITE_NAME))
            .or_else(|| public(&|_| true)),
        backup: private(&|one| earlier.backup.as_ref() == Some(&one.name))
            .or_else(|| private(&|one| one.clubs.iter().any(|kept| kept.id == club)))
            .or_else(|| private(&|one| one.name.name() == BACKUP_NAME))
            .or_else(|| private(&|_| true)),
    }
}

fn only(
    found: &[FoundRepository],
    test: impl Fn(&FoundRepository) -> bool,
) -> Option<RepositoryName> {
    let mut passing = found.iter().filter(|one| test(one));
    let first = passing.next()?;
    passing.next().is_none().then(|| first.name.clone())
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
        let api = Api { http, repository };
        git::check_may_write(&api).await?;
        pages::check_permission(&api).await?;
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
