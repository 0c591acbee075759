//! The ranking page's questions.

use serde::{Deserialize, Serialize};

use super::{Named, Page, RatedClub, Source, View};
use crate::chess::{Day, Month, Outcome, Pool, Rating, RatingDifference};
use crate::club::{LeftOut, Preset, RuleSet, names};
pub use crate::format::feed::Marks;
use crate::i18n::Message;
use crate::rating::category::{self, CategoryName};

pub const PAGE_ROWS: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetSummary(pub View);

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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetRules(pub Source);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub club: String,
    pub today: RuleSet,
    pub changes: Vec<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetList {
    pub view: View,
    pub pool: Option<Pool>,
    pub search: String,
    pub page: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RankingRow {
    pub player: Named,
    pub rank: Option<u32>,
    pub rating: Option<Rating>,
    pub last_change: Option<RatingDifference>,
    pub movement: Option<i32>,
    pub games: u32,
    pub number: Option<String>,
    pub category: Option<CategoryName>,
    pub marks: Marks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetLeftOut {
    pub view: View,
    pub page: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct LeftOutRow {
    pub reason: LeftOut,
    pub date: Day,
    pub white: String,
    /// Both `None` for a bye.
    pub black: Option<String>,
    pub result: Option<Outcome>,
}

/// A game by its index, or a bye by its own.
#[derive(Clone, Copy)]
pub struct Omission(LeftOut, usize);

impl<'a> RatedClub<'a> {
    pub fn summary(self, own_rules: Preset) -> Summary {
        let days = self.club.games.first().zip(self.club.games.last());
        Summary {
            name: self.club.name.clone(),
            own_rules,
            as_of: self.replay.as_of,
            pools: self.pools().collect(),
            busiest: self.pool(None),
            counted: self.replay.verdicts.iter().flatten().count() as u32,
            left_out: self.omissions().count() as u32,
            months: days
                .map(|(first, last)| (first.played.month(), last.played.min(self.today).month())),
            without_clock: self.without_clock(),
            events: self.club.events.len() as u32,
            notices: self.notices(),
        }
    }

    pub fn club_rules(self) -> Rules {
        let changes = crate::calculator::guide::changes(&self.club.rules)
            .into_iter()
            .map(|(_, words)| words)
            .collect();
        Rules {
            club: self.club.name.clone(),
            today: self.rules().clone(),
            changes,
        }
    }

    /// The pool asked for, if anyone is in it, or else the one with most games.
    pub fn pool(self, wanted: Option<Pool>) -> Pool {
        let games = |pool| self.list(pool).iter().map(|row| row.games).sum::<u32>();
        self.pools()
            .max_by_key(|&pool| (Some(pool) == wanted, games(pool)))
            .unwrap_or(self.rules().pool(None))
    }

    /// The counted games that are taken as classical for want of a clock.
    pub fn without_clock(self) -> u32 {
        let games = self.club.games.iter().zip(&self.replay.verdicts);
        games
            .filter(|(game, verdict)| game.clock.is_none() && **verdict == Ok(Pool::Classical))
            .count() as u32
    }

    pub fn notices(self) -> Vec<Message> {
        let mut notices = self.replay.notices();
        if self.replay_differs() {
            notices.insert(0, msg!("feed-differs"));
        }
        notices
    }

    pub fn ranking(self, query: &GetList) -> Page<RankingRow> {
        let search = names::fold(&query.search);
        let found = self
            .list(self.pool(query.pool))
            .iter()
            .filter(|row| names::matches(&row.folded_name, &search));
        Page::of(found, query.page, PAGE_ROWS, |listed| self.row(listed))
    }

    pub fn row(self, listed: &crate::club::replay::Listed) -> RankingRow {
        let unvalidated =
            self.rules().marks_unvalidated && self.club.member(listed.player).player.unvalidated;
        RankingRow {
            player: self.named(listed.player),
            rank: listed.rank,
            rating: listed.rating,
            last_change: listed.last_change,
            movement: listed.movement,
            games: listed.games,
            number: self.club.player_number(self.club.member(listed.player)),
            category: listed
                .rating
                .and_then(|rating| category::of(&self.rules().categories, rating))
                .cloned(),
            marks: Marks {
                provisional: listed.provisional,
                unvalidated,
                inactive: listed.inactive,
            },
        }
    }

    /// A past list says nothing of later games. Today's names those dated in the future, which are likely mistakes.
    pub fn omissions(self) -> impl Iterator<Item = Omission> + Clone + 'a {
        let shown = move |day: Day| day <= self.replay.as_of || self.replay.as_of >= self.today;
        let games = self
            .replay
            .verdicts
            .iter()
            .enumerate()
            .filter_map(|(at, verdict)| Some(Omission(verdict.err()?, at)));
        let byes = self
            .club
            .byes
            .iter()
            .enumerate()
            .filter(move |(_, (_, bye))| shown(bye.day));
        games
            .filter(move |omission| shown(self.club.games[omission.1].played))
            .chain(byes.map(|(at, _)| Omission(LeftOut::Bye, at)))
    }

    pub fn left_out(self, Omission(reason, at): Omission) -> LeftOutRow {
        let name = |player| self.named(player).name;
        if reason == LeftOut::Bye {
            let bye = self.club.byes[at].1;
            return LeftOutRow {
                reason,
                date: bye.day,
                white: name(bye.player),
                black: None,
                result: None,
            };
        }
        let game = self.club.games[at];
        LeftOutRow {
            reason,
            date: game.played,
            white: name(game.players.white),
            black: Some(name(game.players.black)),
            result: Some(game.outcome),
        }
    }
}
