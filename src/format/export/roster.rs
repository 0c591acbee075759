//! What a club's ratings rest on besides its games: initial ratings, adjustments and a junior's K.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::games::{Names, Selection};
use super::sheet::ExportTable;
use crate::chess::{Clock, Day, Month, PlayerIdx, Pool, Rating};
use crate::club::fact::{IndexedGame, InitialRating, InitialRatingSource};
use crate::club::group;
use crate::i18n::{Catalog, Label};
use crate::rating::Cause;

/// A player has one entry, and a further one for each further rating or adjustment. It is also an
/// entry of the game file's `players`.
#[derive(Clone, Default, Serialize)]
pub struct RosterEntry<'a> {
    pub name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjustment: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Pool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_from: Option<Day>,
    /// It stands in for the birth date, which is private.
    #[serde(skip_serializing_if = "Option::is_none")]
    junior_until: Option<Day>,
    #[serde(skip_serializing_if = "str::is_empty")]
    fide_id: &'a str,
    /// Their labels, as one cell has them.
    #[serde(skip_serializing_if = "String::is_empty")]
    group: String,
    /// Whether the games alone say all that this entry does.
    #[serde(skip)]
    pub is_implied: bool,
}

/// The pool that an import takes a rating beside this game to be for.
pub fn pool_of(game: &IndexedGame) -> Pool {
    game.clock.and_then(Clock::pool).unwrap_or(Pool::Classical)
}

/// The day of each player's first game in each pool.
fn debuts(selection: Selection) -> FxHashMap<(PlayerIdx, Pool), Day> {
    let mut debuts = FxHashMap::default();
    for (game, _) in selection.games() {
        for player in game.players.both() {
            debuts.entry((player, pool_of(game))).or_insert(game.played);
        }
    }
    debuts
}

/// Those that count, each dated from when it does.
pub(super) fn initial_ratings(selection: Selection) -> Vec<InitialRating<PlayerIdx>> {
    let club = selection.club;
    let debuts = debuts(selection);
    let lines = selection.replay.lines().iter();
    let used: FxHashSet<(u32, Pool)> = lines
        .filter_map(|line| match line.cause {
            Cause::InitialRating(at) => Some((at, line.pool)),
            _ => None,
        })
        .collect();
    let pools = club.rules.first.pools();
    let mut counted = Vec::new();
    for (&(_, mut given), at) in club.initial_ratings.iter().zip(0..) {
        if given.source == InitialRatingSource::File && given.pool.is_none() {
            let days = Pool::BY_CLOCK
                .into_iter()
                .filter_map(|pool| debuts.get(&(given.player, pool)));
            given.day = days.fold(given.day, |day, debut| day.min(*debut));
        }
        let rules = club.rules.on(given.day);
        let floored = rules.system().floored(given.rating.get(), given.day);
        let is_refused = !rules.takes_initial_ratings || floored.is_none();
        let mut used_in = pools.to_vec();
        used_in.retain(|&pool| used.contains(&(at, pool)));
        // One that these rules refuse may still serve under others.
        if used_in.len() == pools.len() || (is_refused && given.day <= selection.until) {
            counted.push(given);
        } else {
            counted.extend(used_in.into_iter().map(|pool| InitialRating {
                pool: Some(pool),
                ..given
            }));
        }
    }
    counted
}

impl Names {
    pub fn roster<'a>(&'a self, selection: Selection<'a>) -> Vec<RosterEntry<'a>> {
        let club = selection.club;
        let debuts = debuts(selection);
        let list = |pool: Pool| match pool {
            Pool::All => club.rules.first.pools_by_clock.then_some(Pool::Classical),
            pool => Some(pool),
        };
        let mut entries = vec![Vec::new(); club.members.len()];
        let mut add = |at: PlayerIdx, entry| entries[at.index()].push(entry);
        for given in initial_ratings(selection)
            .into_iter()
            .filter(|_| selection.event.is_none())
        {
            let debut = given
                .pool
                .and_then(|pool| debuts.get(&(given.player, pool)));
            if given.source != InitialRatingSource::File || debut != Some(&given.day) {
                let entry = RosterEntry {
                    rating: Some(given.rating.get()),
                    list: given.pool.and_then(list),
                    rating_from: Some(given.day),
                    ..RosterEntry::default()
                };
                add(given.player, entry);
            }
        }
        let adjustments = club.adjustments.iter().map(|(_, adjustment)| adjustment);
        for adjustment in
            adjustments.filter(|own| own.day <= selection.until && selection.event.is_none())
        {
            let entry = RosterEntry {
                adjustment: Some(adjustment.points),
                list: list(adjustment.pool),
                rating_from: Some(adjustment.day),
                ..RosterEntry::default()
            };
            add(adjustment.player, entry);
        }

        let juniors = selection.replay.junior_months(club);
        let players: FxHashSet<PlayerIdx> = debuts.keys().map(|&(player, _)| player).collect();
        let mut roster = Vec::new();
        for ((at, shown), mut own) in PlayerIdx::enumerate(&self.details).zip(entries) {
            let has_played = players.contains(&at);
            if own.is_empty() {
                if !has_played && (selection.event.is_some() || !shown.has_joined) {
                    continue;
                }
                own.push(RosterEntry {
                    is_implied: has_played
                        && juniors[at.index()].is_none()
                        && shown.labels.is_empty(),
                    ..RosterEntry::default()
                });
            }
            own[0].junior_until = juniors[at.index()].map(Month::last_day);
            own[0].group = group::labels_as_text(&shown.labels);
            roster.extend(own.into_iter().map(|entry| RosterEntry {
                name: self.player(at),
                fide_id: &shown.fide_id,
                ..entry
            }));
        }
        roster
    }
}

/// `None` when the games say it all.
pub fn table(roster: &[RosterEntry], catalog: &Catalog) -> Option<ExportTable> {
    let header = [
        msg!("name"),
        msg!("rating"),
        msg!("column-adjustment"),
        msg!("sheet-list"),
        msg!("column-from"),
        msg!("column-junior-until"),
    ];
    let row = |entry: &RosterEntry| {
        vec![
            entry.name.into(),
            entry.rating.into(),
            entry.adjustment.map(f64::from).into(),
            entry.list.map(|pool| catalog.text(&pool.label())).into(),
            entry.rating_from.into(),
            entry.junior_until.into(),
        ]
    };
    let stated = || roster.iter().filter(|entry| !entry.is_implied);
    let mut table = ExportTable {
        header: catalog.texts(&header),
        rows: stated().map(row).collect(),
    };
    add_groups(
        &mut table,
        stated().map(|entry| entry.group.clone()).collect(),
        catalog,
    );
    (!table.rows.is_empty()).then_some(table)
}

/// Adds a column with each row's labels, if any row has one.
pub fn add_groups(table: &mut ExportTable, labels: Vec<String>, catalog: &Catalog) {
    if labels.iter().any(|own| !own.is_empty()) {
        table.header.push(catalog.text(&msg!("group")));
        for (row, own) in table.rows.iter_mut().zip(labels) {
            row.push(own.into());
        }
    }
}
