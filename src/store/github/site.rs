//! Publishing: one commit that brings the site's repository up to date.

use std::collections::BTreeMap;

use super::git::{Branch, Git, NewCommit, Snapshot};
use super::{Api, Failure, GitCache, Http, Published, Remedy, pages};
use crate::club::Ledger;
use crate::format::export::app_manifest::{AppManifest, MANIFEST};
use crate::format::export::plain;
use crate::format::export::site::{self, CREST, FEED, FRONT_PAGE, WEB_MANIFEST};
use crate::format::feed::{self, Feed};
use crate::i18n::Language;

/// Each try that fails means that another volunteer has published meanwhile.
const MOST_TRIES: usize = 5;

/// The files of the app that is running.
pub trait AppFiles {
    /// With an `integrity`, only content that has that hash is given.
    async fn fetch(&self, name: &str, integrity: Option<&str>) -> Result<Vec<u8>, Failure>;
}

pub struct Publication<'a> {
    pub feed: &'a Feed,
    /// The one that the feed was made from.
    pub ledger: &'a Ledger,
    /// The site's, or empty until that is known.
    pub address: &'a str,
    pub language: Language,
    /// The organiser has chosen to give up what the site has and this device lacks.
    pub replaces_newer: bool,
    /// Is told what share of the upload is done.
    pub progress: &'a dyn Fn(f32),
}

/// What of ours a repository has.
#[derive(Default)]
struct StoredSite {
    manifest: Option<AppManifest>,
    feed: Option<Feed>,
}

type Changes = BTreeMap<String, Option<Vec<u8>>>;

pub async fn publish(
    api: &Api<'_, impl Http>,
    cache: &GitCache,
    app: &impl AppFiles,
    publication: Publication<'_>,
) -> Result<Published, Failure> {
    let published = commit_site(api, cache, app, publication).await?;
    pages::turn_on(api, &published.branch).await?;
    if !published.is_new {
        pages::rebuild_if_failed(api, &published).await?;
    }
    Ok(published)
}

async fn commit_site(
    api: &Api<'_, impl Http>,
    cache: &GitCache,
    app: &impl AppFiles,
    publication: Publication<'_>,
) -> Result<Published, Failure> {
    let git = Git {
        api,
        cache,
        branch: pages::branch(api).await?,
    };
    let published = |commit, is_new| Published {
        commit,
        is_new,
        revision: publication.feed.club.revision,
        date: publication.feed.club.date,
        changes: publication.ledger.batches().len() as u32,
        branch: git.branch.clone(),
    };
    for _ in 0..MOST_TRIES {
        let base = match git.read_branch().await? {
            Branch::At(snapshot) => snapshot,
            // This file also spares every update a Jekyll build.
            Branch::InEmptyRepository => {
                git.initialise(".nojekyll", "\n").await?;
                continue;
            }
            Branch::Missing => {
                let repository = api.repository.to_string();
                return Err(msg!("github-pages-elsewhere", repository = repository).into());
            }
        };
        let stored = read_site(&git, &base).await?;
        let has_this_feed = has_this_feed(&stored, &base, &publication)?;
        let mut changes = app_changes(&stored, &base, app).await?;
        if !has_this_feed || !changes.is_empty() {
            changes.extend(club_changes(api, &stored, &base, &publication));
        }
        let mut names = changes.keys();
        if let Some(name) = names.find(|name| base.files.contains_key(*name) && !stored.owns(name))
        {
            let repository = api.repository.to_string();
            let why = msg!("github-in-the-way", file = name, repository = repository);
            return Err(Remedy::ConnectAgain.because(why));
        }
        if changes.is_empty() {
            return Ok(published(base.commit.clone(), false));
        }
        let commit = NewCommit {
            base: Some(&base),
            changes,
            replaces_history: false,
            progress: publication.progress,
        };
        if let Some(commit) = git.commit(commit).await? {
            return Ok(published(commit, true));
        }
    }
    Err(Remedy::Wait.because(msg!("github-unavailable")))
}

async fn read_site(git: &Git<'_, impl Http>, base: &Snapshot) -> Result<StoredSite, Failure> {
    let manifest = git.text(base, MANIFEST).await?;
    let feed = git
        .text(base, FEED)
        .await?
        .and_then(|text| feed::read::<Feed>(&text));
    Ok(StoredSite {
        manifest: manifest.and_then(|text| AppManifest::read(text.as_bytes())),
        feed: match feed {
            Some(Err(why)) if why == msg!("feed-newer") => return Err(why.into()),
            feed => feed.and_then(Result::ok),
        },
    })
}

impl StoredSite {
    /// A file is ours only if the manifest lists it, or if it is one of those that come with a feed
    /// and there is one. A `feed.json` that is no feed may be someone's only club file.
    fn owns(&self, name: &str) -> bool {
        let is_of_app =
            |manifest: &AppManifest| name == MANIFEST || manifest.files.contains_key(name);
        let is_plain_page = plain::PAGES.contains(&name);
        match name {
            FEED => self.feed.is_some(),
            CREST => self
                .feed
                .as_ref()
                .is_some_and(|feed| feed.club.identity.crest.is_some()),
            FRONT_PAGE | WEB_MANIFEST => self.manifest.is_some(),
            _ if is_plain_page => self.feed.is_some() || self.manifest.is_some(),
            _ => self.manifest.as_ref().is_some_and(is_of_app),
        }
    }
}

/// Whether the site has the club's files already. It fails if they must not replace what it has.
fn has_this_feed(
    stored: &StoredSite,
    base: &Snapshot,
    publication: &Publication,
) -> Result<bool, Failure> {
    let ours = publication.feed;
    if let Some(theirs) = &stored.feed {
        if theirs.club.id != ours.club.id {
            let why = msg!("github-other-club", club = &theirs.club.name);
            return Err(Remedy::ConnectAgain.because(why));
        }
        let is_same_club = theirs.club.revision == ours.club.revision;
        let has_pages = plain::PAGES
            .iter()
            .chain(&[FRONT_PAGE, WEB_MANIFEST])
            .all(|name| base.files.contains_key(*name));
        let has_same_links = theirs.club.organiser_address == ours.club.organiser_address;
        if is_same_club && theirs.club.date >= ours.club.date && has_pages && has_same_links {
            return Ok(true);
        }
        if !is_same_club && is_newer(theirs, publication) && !publication.replaces_newer {
            let why = msg!("github-site-newer", day = theirs.club.date);
            return Err(Remedy::ReplaceSite.because(why));
        }
    }
    Ok(false)
}

fn club_changes(
    api: &Api<'_, impl Http>,
    stored: &StoredSite,
    base: &Snapshot,
    publication: &Publication,
) -> Changes {
    let &Publication { feed, language, .. } = publication;
    let address = match publication.address {
        "" => api.repository.usual_address(),
        known => known.into(),
    };
    let mut changes = Changes::new();
    if stored.owns(CREST) && base.files.contains_key(CREST) {
        changes.insert(CREST.into(), None);
    }
    for (name, bytes) in site::club_files(feed, language, &address) {
        changes.insert(name.into(), Some(bytes));
    }
    changes
}

/// Whether the site's feed has something that the organiser's ledger lacks.
fn is_newer(theirs: &Feed, ours: &Publication) -> bool {
    match &theirs.made_from {
        Some(made_from) => !made_from.is_within(ours.ledger),
        // The command's feeds and version 1's do not say, so their day and games must do.
        None => {
            theirs.club.date > ours.feed.club.date
                || theirs.club.counted_games > ours.feed.club.counted_games
        }
    }
}

/// The app's files that differ, unless the site has this build or a later one.
async fn app_changes(
    stored: &StoredSite,
    base: &Snapshot,
    app: &impl AppFiles,
) -> Result<Changes, Failure> {
    let manifest_bytes = app.fetch(MANIFEST, None).await?;
    let ours = AppManifest::read(&manifest_bytes).ok_or(msg!("site-files-failed"))?;
    let is_there = |name: &String| base.files.contains_key(name);
    let no_files = BTreeMap::new();
    let their_files = match &stored.manifest {
        Some(theirs) => {
            if theirs.is_as_new_as(&ours) && theirs.files.keys().all(is_there) {
                return Ok(Changes::new());
            }
            &theirs.files
        }
        None => &no_files,
    };
    let mut changes = Changes::from([(MANIFEST.into(), Some(manifest_bytes))]);
    for (name, integrity) in &ours.files {
        if !is_there(name) || their_files.get(name) != Some(integrity) {
            changes.insert(name.clone(), Some(app.fetch(name, Some(integrity)).await?));
        }
    }
    let outdated = their_files
        .keys()
        .filter(|name| is_there(name) && !ours.files.contains_key(*name));
    changes.extend(outdated.map(|name| (name.clone(), None)));
    Ok(changes)
}
