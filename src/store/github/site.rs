//! Publishing: one commit that brings the site's repository up to date.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::git::{Branch, Git, NewCommit, Snapshot};
use super::pages::{self, Pages};
use super::{Api, Failure, GitCache, GitHubSite, Http, Published, Remedy};
use crate::club::{Id, Ledger};
use crate::format::export::app_manifest::{AppManifest, MANIFEST};
use crate::format::export::plain;
use crate::format::export::site::{self, CREST, FEED, FRONT_PAGE, SiteFile, WEB_MANIFEST};
use crate::format::feed::{self, Edition, Feed, Standing};
use crate::i18n::Language;
use crate::query::LoadedSource;

/// Each try that fails means that another volunteer has published meanwhile.
const MOST_TRIES: usize = 5;

/// Files that are served to anyone: the running app's by their names, and a site's by their address.
pub trait WebFiles {
    /// With an `integrity`, only content that has that hash is given.
    async fn fetch(&self, name: &str, integrity: Option<&str>) -> Option<Vec<u8>>;
}

pub struct Publication<'a> {
    /// That of the app which players' reports are addressed to.
    pub organiser_address: &'a str,
    pub language: Language,
    /// The organiser has chosen to give up what the site has and this device lacks.
    pub replaces_newer: bool,
    /// Is told what share of the upload is done.
    pub progress: &'a dyn Fn(f32),
}

/// What of ours a repository has.
struct StoredSite {
    manifest: Option<AppManifest>,
    feed: Option<Feed>,
    front_page: Option<Rc<str>>,
}

type Changes = BTreeMap<String, Option<Vec<u8>>>;

impl<H: Http, W> GitHubSite<'_, H, W> {
    fn git(&self, branch: &str) -> Git<'_, H> {
        Git {
            api: &self.api,
            cache: self.cache,
            branch: branch.into(),
        }
    }
}

/// `feed` is that of `source`.
pub(super) async fn publish(
    site: &GitHubSite<'_, impl Http, impl WebFiles>,
    source: &LoadedSource,
    feed: &Feed,
    publication: Publication<'_>,
) -> Result<Published, Failure> {
    let mut pages = pages::read(&site.api).await?;
    let (commit, is_new) = commit_site(site, &pages, source, feed, publication).await?;
    if !pages.is_on {
        pages = pages::turn_on(&site.api, &pages.branch).await?;
    } else if !is_new {
        pages::rebuild_if_failed(&site.api, &commit).await?;
    }
    Ok(Published {
        commit,
        is_new,
        revision: feed.club.revision,
        address: pages.address,
    })
}

/// Gives the branch's last commit, and whether it was made now.
async fn commit_site(
    site: &GitHubSite<'_, impl Http, impl WebFiles>,
    pages: &Pages,
    source: &LoadedSource,
    feed: &Feed,
    publication: Publication<'_>,
) -> Result<(String, bool), Failure> {
    let git = site.git(&pages.branch);
    let repository = site.api.name();
    let address = match source.address() {
        "" => &pages.address,
        known => known,
    };
    let files = site::club_files(feed, publication.language, address);
    for _ in 0..MOST_TRIES {
        let base = match git.read_branch().await? {
            Branch::At(snapshot) => snapshot,
            // This file also spares every update a Jekyll build.
            Branch::InEmptyRepository => {
                git.initialise(".nojekyll", "\n").await?;
                continue;
            }
            Branch::Missing => {
                return Err(msg!("github-pages-elsewhere", repository = repository).into());
            }
        };
        let stored = read_site(&git, &base).await?;
        stored.check_may_replace(source.ledger(), feed, publication.replaces_newer)?;
        let mut changes = app_changes(&stored, &base, site.web).await?;
        if !changes.is_empty() || !stored.has(&base, feed, &files) {
            if stored.owns(CREST) && base.files.contains_key(CREST) {
                changes.insert(CREST.into(), None);
            }
            for (name, bytes) in &files {
                changes.insert(name.to_string(), Some(bytes.clone()));
            }
        }
        let mut names = changes.keys();
        if let Some(name) = names.find(|name| base.files.contains_key(*name) && !stored.owns(name))
        {
            let why = msg!("github-in-the-way", file = name, repository = repository);
            return Err(Remedy::ConnectAgain.because(why));
        }
        if changes.is_empty() {
            return Ok((base.commit.clone(), false));
        }
        let commit = NewCommit {
            base: Some(&base),
            changes,
            replaces_history: false,
            progress: publication.progress,
        };
        if let Some(commit) = git.commit(commit).await? {
            return Ok((commit, true));
        }
    }
    Err(Remedy::Wait.because(msg!("github-unavailable")))
}

/// The branch's last commit, if that has a feed.
pub(super) async fn commit_with_feed<W>(
    site: &GitHubSite<'_, impl Http, W>,
    branch: &str,
) -> Result<Option<String>, Failure> {
    Ok(match site.git(branch).read_branch().await? {
        Branch::At(last) if last.files.contains_key(FEED) => Some(last.commit.clone()),
        _ => None,
    })
}

/// The club whose feed a repository has.
pub(super) async fn club_in(
    api: &Api<'_, impl Http>,
    cache: &GitCache,
) -> Result<Option<Id>, Failure> {
    let branch = pages::read(api).await?.branch;
    let git = Git { api, cache, branch };
    let Branch::At(last) = git.read_branch().await? else {
        return Ok(None);
    };
    let text = git.text(&last, FEED).await?;
    let edition = text.and_then(|text| feed::read::<Edition>(&text)?.ok());
    Ok(edition.map(|edition| edition.club.id))
}

async fn read_site(git: &Git<'_, impl Http>, base: &Snapshot) -> Result<StoredSite, Failure> {
    let manifest = git.text(base, MANIFEST).await?;
    let feed = git.text(base, FEED).await?;
    Ok(StoredSite {
        manifest: manifest.and_then(|text| AppManifest::read(text.as_bytes())),
        feed: match feed.and_then(|text| feed::read::<Feed>(&text)) {
            Some(Err(why)) if why == msg!("feed-newer") => return Err(why.into()),
            feed => feed.and_then(Result::ok),
        },
        front_page: git.text(base, FRONT_PAGE).await?,
    })
}

impl StoredSite {
    /// A file is ours only if the manifest lists it, or if it is one of those that come with a feed
    /// and there is one. A `feed.json` that is no feed may be someone's only club file.
    fn owns(&self, name: &str) -> bool {
        let is_of_app =
            |manifest: &AppManifest| name == MANIFEST || manifest.files.contains_key(name);
        let is_plain_page = plain::PAGES.contains(&name);
        let feed = self.feed.as_ref();
        match name {
            FEED => feed.is_some(),
            CREST => feed.is_some_and(|feed| feed.club.identity.crest.is_some()),
            FRONT_PAGE | WEB_MANIFEST => self.manifest.is_some(),
            _ if is_plain_page => self.feed.is_some() || self.manifest.is_some(),
            _ => self.manifest.as_ref().is_some_and(is_of_app),
        }
    }

    fn check_may_replace(
        &self,
        ledger: &Ledger,
        ours: &Feed,
        replaces_newer: bool,
    ) -> Result<(), Failure> {
        let Some(theirs) = &self.feed else {
            return Ok(());
        };
        if theirs.club.id != ours.club.id {
            let why = msg!("github-other-club", club = &theirs.club.name);
            return Err(Remedy::ConnectAgain.because(why));
        }
        if Edition::of(theirs).standing(ledger, ours) == Standing::Ahead && !replaces_newer {
            let why = msg!("github-site-newer", day = theirs.club.date);
            return Err(Remedy::ReplaceSite.because(why));
        }
        Ok(())
    }

    /// Whether sending `files` would change nothing that a visitor sees. The feed has neither the
    /// language nor the site's address, so the front page is compared too.
    fn has(&self, base: &Snapshot, ours: &Feed, files: &[SiteFile]) -> bool {
        let has_file = |(name, bytes): &SiteFile| match *name {
            FEED => self.feed.as_ref().map(|feed| &feed.club) == Some(&ours.club),
            FRONT_PAGE => self.front_page.as_deref().map(str::as_bytes) == Some(bytes),
            _ => base.files.contains_key(*name),
        };
        files.iter().all(has_file)
    }
}

/// The app's files that differ, unless the site has this build or a later one.
async fn app_changes(
    stored: &StoredSite,
    base: &Snapshot,
    web: &impl WebFiles,
) -> Result<Changes, Failure> {
    let not_fetched = || Remedy::Wait.because(msg!("site-files-failed"));
    let manifest_bytes = web.fetch(MANIFEST, None).await.ok_or_else(not_fetched)?;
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
            let bytes = web.fetch(name, Some(integrity)).await;
            changes.insert(name.clone(), Some(bytes.ok_or_else(not_fetched)?));
        }
    }
    let outdated = their_files
        .keys()
        .filter(|name| is_there(name) && !ours.files.contains_key(*name));
    changes.extend(outdated.map(|name| (name.clone(), None)));
    Ok(changes)
}
