//! A stored club and its site: publishing it, seeing what the site shows, and noting its address.

use super::site::{self, Publication, WebFiles};
use super::{Api, Build, Failure, GitCache, Http, Published, SiteSeen, pages};
use crate::club::fact::Site;
use crate::club::{Id, Stamp};
use crate::command::{self, Command, Context};
use crate::format::export::site::FEED;
use crate::format::feed::{self, Edition, Standing};
use crate::i18n::Message;
use crate::query::organiser::BatchSet;
use crate::store::{ClubRepository, Storage};

/// A site's repository, and the way to the files that are served.
pub struct GitHubSite<'a, H, W> {
    pub api: Api<'a, H>,
    pub cache: &'a GitCache,
    pub web: &'a W,
}

/// `None` unless the address has a feed of this club.
async fn edition_at(web: &impl WebFiles, address: &str, club: Id) -> Option<Edition> {
    let bytes = web.fetch(&format!("{address}{FEED}"), None).await?;
    let edition: Edition = feed::read(str::from_utf8(&bytes).ok()?)?.ok()?;
    (edition.club.id == club).then_some(edition)
}

impl<S: Storage<Error: Into<Message>>> ClubRepository<S> {
    /// A club with no address gets the site's at once, since the app may be closed during the build.
    pub async fn publish(
        &mut self,
        site: &GitHubSite<'_, impl Http, impl WebFiles>,
        club: Id,
        publication: Publication<'_>,
        stamp: Stamp,
    ) -> Result<Published, Failure> {
        let source = self.loaded_source(club).await?;
        let feed = source.feed(publication.organiser_address, stamp.today);
        let published = site::publish(site, source, &feed, publication).await?;
        if source.address().is_empty() {
            self.set_address(club, &published.address, stamp).await;
        }
        Ok(published)
    }

    /// `None` while nothing has been published. With `corrects_address`, one that the club has
    /// stays only if it leads to the same site.
    pub async fn look_at_site(
        &mut self,
        site: &GitHubSite<'_, impl Http, impl WebFiles>,
        club: Id,
        corrects_address: bool,
        stamp: Stamp,
    ) -> Result<Option<SiteSeen>, Failure> {
        let pages = pages::read(&site.api).await?;
        let Some(commit) = site::commit_with_feed(site, &pages.branch).await? else {
            return Ok(None);
        };
        let mut build = Build::PagesOff(pages.branch);
        let mut edition = None;
        if pages.is_on {
            build = pages::build(&site.api, &commit).await?;
            edition = edition_at(site.web, &pages.address, club).await;
        }
        let known = self.loaded_source(club).await?.address().to_string();
        if edition.is_some()
            && known != pages.address
            && (known.is_empty()
                || (corrects_address && edition_at(site.web, &known, club).await != edition))
        {
            self.set_address(club, &pages.address, stamp).await;
        }
        let source = self.loaded_source(club).await?;
        let standing = edition
            .as_ref()
            .map(|edition| source.standing(edition, stamp.today));
        Ok(Some(SiteSeen {
            commit,
            build,
            edition,
            address: source.address().into(),
            has_all_of: (standing == Some(Standing::Current))
                .then(|| BatchSet::of(source.ledger())),
        }))
    }

    async fn set_address(&mut self, club: Id, address: &str, stamp: Stamp) {
        let set = |context: Context| {
            let site = Site {
                address: address.into(),
                ..context.club.site.clone()
            };
            command::check(context, &Command::SetSite(site))
        };
        // It is refused while two volunteers' settings conflict. The next look tries again.
        _ = self.carry_out(club, stamp, set).await;
    }
}
