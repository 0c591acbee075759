//! Publishing a club, and answering from what was published.

pub mod after_event;
pub mod game_file;
pub mod make_bulletins;
pub mod make_feed;
pub mod milestones;
pub mod public_names;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::front::ClubIdentity;
use super::organiser::Download;
use super::ranking::{PAGE_ROWS, RankingRow, Summary};
use super::{Named, Page};
use crate::chess::{Day, Points, Pool};
use crate::club::night::NightKey;
use crate::club::replay::Listed;
use crate::club::restated::Restatement;
use crate::club::{Club, Group, Id, names, seasons};
use crate::format::export;
use crate::format::feed::teams::TeamTables;
use crate::format::feed::{Edition, Feed, FeedLine, FeedList, FeedSummary};
use crate::i18n::{Language, Message};
use crate::import::File;
use crate::query::requests::GetList;
use crate::sorting;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct SiteZip {
    pub file: Download,
    /// GitHub's web page would refuse one of its files.
    pub is_too_large_to_upload: bool,
    pub edition: Edition,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Subject {
    /// Gives a bulletin for each list that has games.
    Ranking(Option<Group>),
    Round {
        event: Id,
        round: u16,
    },
    Night(NightKey),
}

/// What a feed says that a replay would otherwise give.
pub struct PublishedLists {
    pub date: Day,
    pub lists: Vec<FeedList>,
    pub restatements: Vec<Restatement>,
    /// By event.
    pub teams: Vec<(Id, TeamTables)>,
}

impl PublishedLists {
    pub(super) fn list(&self, club: &Club, pool: Pool) -> Vec<Listed> {
        let listed = |line: &FeedLine| {
            Some(Listed {
                player: club.find(line.id)?,
                rank: line.rank,
                rating: line.rating,
                last_change: line.change,
                movement: line.movement,
                games: line.games,
                points: Points::from_halves((2.0 * line.points) as u32),
                form: line.form,
                provisional: line.provisional,
                inactive: line.inactive,
                folded_name: names::fold(&line.name),
            })
        };
        let lists = self.lists.iter().filter(|list| list.pool == pool);
        let lines = lists.flat_map(|list| &list.players);
        lines.filter_map(listed).collect()
    }
}

/// These let a visitor see the ranking before the worker has been fetched.
impl FeedSummary {
    fn list(&self, wanted: Option<Pool>) -> Option<&FeedList> {
        self.lists
            .iter()
            .max_by_key(|list| (Some(list.pool) == wanted, list.appearances()))
    }

    pub fn summary(&self) -> Summary {
        let labels = sorting::distinct(self.players.iter().flat_map(|player| &player.labels));
        let change_period = |list: &FeedList| Some((list.pool, list.change_period?));
        let began_again = seasons::ratings_began(&self.club.seasons, self.club.date);
        let notices = [
            began_again.map(|day| msg!("notice-began-again", day = day)),
            self.club.listing.notice(),
        ];
        Summary {
            name: self.club.name.clone(),
            own_rules: self.club.preset,
            as_of: self.club.date,
            pools: self.lists.iter().map(|list| list.pool).collect(),
            busiest: self.list(None).map_or(Pool::All, |list| list.pool),
            counted: self.club.counted_games,
            left_out: 0,
            months: self.club.months,
            without_clock: 0,
            events: self.club.events,
            notices: notices.into_iter().flatten().collect(),
            change_periods: self.lists.iter().filter_map(change_period).collect(),
            groups: labels.into_iter().cloned().map(Group::Label).collect(),
            has_ladder: self.club.listing.ladder.is_some(),
        }
    }

    pub fn ranking(&self, query: &GetList) -> Page<RankingRow> {
        let list = self.list(query.pool).into_iter();
        let lines = list.flat_map(|list| list.players.iter().map(|line| (list.pool, line)));
        Page::of(lines, query.page, PAGE_ROWS, |(pool, line)| RankingRow {
            player: Named {
                id: line.id,
                name: line.name.clone(),
            },
            pool,
            rank: line.rank,
            rating: line.rating,
            last_change: line.change,
            movement: line.movement,
            games: line.games,
            form: line.form,
            number: line.number.clone(),
            category: line.category.clone(),
            marks: line.marks(),
        })
    }

    pub fn identity(&self) -> ClubIdentity {
        ClubIdentity {
            name: self.club.name.clone(),
            identity: self.club.identity.clone(),
        }
    }
}

/// The largest file that GitHub's web page takes.
const MOST_UPLOAD_BYTES: usize = 25 * 1024 * 1024;

/// With none of the app's files, it updates a site that has them.
pub fn site_zip(
    feed: &Feed,
    language: Language,
    address: &str,
    app: &[File],
    today: Day,
) -> Result<SiteZip, Message> {
    let kind = language.catalog().text(&if app.is_empty() {
        msg!("site-zip-update")
    } else {
        msg!("site-zip-whole")
    });
    let files = export::site::club_files(feed, language, address);
    let of_club = files.iter().map(|(name, bytes)| (*name, &bytes[..]));
    let of_app = app.iter().map(|file| (&file.name[..], &file.bytes[..]));
    Ok(SiteZip {
        file: Download {
            name: export::file_name(&format!("{} {kind} {today}", feed.club.name), "zip"),
            bytes: export::zip(of_club.chain(of_app)).map_err(|_| msg!("download-failed"))?,
        },
        is_too_large_to_upload: files
            .iter()
            .any(|(_, bytes)| bytes.len() > MOST_UPLOAD_BYTES),
        edition: Edition::of(feed),
    })
}
