//! The ranking page's questions.

use serde::{Deserialize, Serialize};

use super::{Named, Page, RatedClub};
use crate::calculator::guide;
use crate::chess::{Day, Month, Outcome, Pool, Rating, RatingDifference, RecentForm};
use crate::club::replay::Listed;
use crate::club::{Group, LeftOut, Preset, RuleSet, names};
pub use crate::format::feed::Marks;
use crate::i18n::Message;
use crate::query::requests::GetList;
use crate::rating::category::{self, CategoryName};

pub const PAGE_ROWS: usize = 200;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// The preset that the source's own rules grew from.
    pub own_rules: Preset,
    pub as_of: Day,
    pub pools: Vec<Pool>,
    pub busiest: Pool,
    pub counted: u32,
    pub left_out: u32,
    /// The first and last months that have games.
    pub months: Option<(Month, Month)>,
    pub without_clock: u32,
    pub events: u32,
    pub notices: Vec<Message>,
    /// The first and last months that each list's changes cover.
    pub change_periods: Vec<(Pool, (Month, Month))>,
    /// The groups that the list can be narrowed to.
    pub groups: Vec<Group>,
    pub has_ladder: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub club: String,
    pub today: RuleSet,
    pub changes: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RankingRow {
    pub player: Named,
    pub pool: Pool,
    pub rank: Option<u32>,
    pub rating: Option<Rating>,
    pub last_change: Option<RatingDifference>,
    pub movement: Option<i32>,
    pub games: u32,
    pub form: RecentForm,
    pub number: Option<String>,
    pub category: Option<CategoryName>,
    pub marks: Marks,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct LeftOutRow {
    pub reason: LeftOut,
    pub date: Day,
    pub white: String,
    /// This and the result are `None` for a bye.
    pub black: Option<String>,
    pub result: Option<Outcome>,
}

/// A game by its index, or a bye by its own.
#[derive(Clone, Copy)]
pub struct Omission(LeftOut, usize);

pub fn summary(rated: RatedClub, own_rules: Preset) -> Summary {
    let days = rated.club.games.first().zip(rated.club.games.last());
    Summary {
        name: rated.club.name.clone(),
        own_rules,
        as_of: rated.replay.as_of,
        pools: rated.pools().collect(),
        busiest: rated.pool(None),
        counted: rated.replay.verdicts.iter().flatten().count() as u32,
        left_out: omissions(rated).count() as u32,
        months: days
            .map(|(first, last)| (first.played.month(), last.played.min(rated.today).month())),
        without_clock: without_clock(rated),
        events: rated.club.events.len() as u32,
        notices: notices(rated),
        change_periods: rated
            .pools()
            .filter_map(|pool| Some((pool, rated.replay.change_period(rated.club, pool)?)))
            .collect(),
        groups: rated.groups(),
        has_ladder: rated.club.listing.ladder.is_some(),
    }
}

pub fn club_rules(rated: RatedClub) -> Rules {
    let changes = guide::changes(&rated.club.rules).into_iter();
    Rules {
        club: rated.club.name.clone(),
        today: rated.rules().clone(),
        changes: changes.map(|(_, words)| words).collect(),
    }
}

/// The counted games that are taken as classical for want of a clock.
pub fn without_clock(rated: RatedClub) -> u32 {
    let games = rated.club.games.iter().zip(&rated.replay.verdicts);
    games
        .filter(|(game, verdict)| game.clock.is_none() && **verdict == Ok(Pool::Classical))
        .count() as u32
}

pub fn notices(rated: RatedClub) -> Vec<Message> {
    let mut notices = rated.replay.notices();
    notices.extend(rated.club.listing.notice());
    if rated.replay_differs() {
        notices.insert(0, msg!("feed-differs"));
    }
    notices
}

/// A search is for a name or a number. It looks in every list, beginning with the one on show.
pub fn ranking(rated: RatedClub, query: &GetList) -> Page<RankingRow> {
    let search = names::fold(&query.search);
    let shown = rated.pool(query.pool);
    let others = rated
        .pools()
        .filter(|&pool| pool != shown && !search.is_empty());
    let group = query.group.as_ref();
    let is_in_group = |row: &&Listed| group.is_none_or(|group| rated.is_in(group, row.player));
    let in_group = |pool| (pool, rated.list(pool).iter().filter(is_in_group).collect());
    let lists: Vec<(Pool, Vec<&Listed>)> =
        [shown].into_iter().chain(others).map(in_group).collect();
    let may_be_number = search.contains(|c: char| c.is_ascii_digit());
    // A large club's members are read much faster in their own order than in a list's.
    let members = rated.club.members.iter();
    let has_number: Vec<bool> = members
        .map(|member| may_be_number && rated.club.has_number(&member.player, &search))
        .collect();
    let found = lists
        .iter()
        .flat_map(|(pool, list)| list.iter().map(move |row| (*pool, list, row)))
        .filter(|(.., row)| {
            names::matches(&row.folded_name, &search) || has_number[row.player.index()]
        });
    Page::of(found, query.page, PAGE_ROWS, |(pool, in_group, listed)| {
        let mut row = ranking_row(rated, pool, listed);
        // Within a group the places are its own, and the arrows of the whole list would mislead.
        if group.is_some() {
            let above = in_group.partition_point(|other| other.rating > row.rating);
            row.rank = row.rank.map(|_| above as u32 + 1);
            row.movement = None;
        }
        row
    })
}

pub fn ranking_row(rated: RatedClub, pool: Pool, listed: &Listed) -> RankingRow {
    let unvalidated =
        rated.rules().marks_unvalidated && rated.club.member(listed.player).player.unvalidated;
    RankingRow {
        player: rated.named(listed.player),
        pool,
        rank: listed.rank,
        rating: listed.rating,
        last_change: listed.last_change,
        movement: listed.movement,
        games: listed.games,
        form: listed.form,
        number: rated.club.player_number(rated.club.member(listed.player)),
        category: listed
            .rating
            .and_then(|rating| category::of(&rated.rules().categories, rating))
            .cloned(),
        marks: Marks {
            provisional: listed.provisional,
            unvalidated,
            inactive: listed.inactive,
        },
    }
}

/// A past list says nothing of later games. Today's names those dated in the future, which are
/// likely mistakes.
pub fn omissions<'a>(rated: RatedClub<'a>) -> impl Iterator<Item = Omission> + Clone + 'a {
    let shown = move |day: Day| day <= rated.replay.as_of || rated.replay.as_of >= rated.today;
    let verdicts = rated.replay.verdicts.iter().enumerate();
    let games = verdicts.filter_map(|(at, verdict)| Some(Omission(verdict.err()?, at)));
    let byes = rated.club.byes.iter().enumerate();
    let byes = byes.filter(move |(_, (_, bye))| shown(bye.day));
    games
        .filter(move |omission| shown(rated.club.games[omission.1].played))
        .chain(byes.map(|(at, _)| Omission(LeftOut::Bye, at)))
}

pub fn left_out(rated: RatedClub, page: u32) -> Page<LeftOutRow> {
    Page::of(omissions(rated), page, 50, |omission| {
        left_out_row(rated, omission)
    })
}

pub fn left_out_row(rated: RatedClub, Omission(reason, at): Omission) -> LeftOutRow {
    let name = |player| rated.named(player).name;
    if reason == LeftOut::Bye {
        let bye = rated.club.byes[at].1;
        return LeftOutRow {
            reason,
            date: bye.day,
            white: name(bye.player),
            black: None,
            result: None,
        };
    }
    let game = rated.club.games[at];
    LeftOutRow {
        reason,
        date: game.played,
        white: name(game.players.white),
        black: Some(name(game.players.black)),
        result: Some(game.outcome),
    }
}
