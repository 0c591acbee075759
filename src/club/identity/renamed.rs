//! Which players of a known sheet have another name in a later copy of it.
//!
//! Someone who is gone from the sheet may be someone who is new to it, if the one had the other's
//! games. Games agree by chance too, so this is never more than a maybe.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::game_lists::{GameLists, ListedGame};
use super::spelling::{likeness, resemble};
use super::whole_sheet::as_written;
use crate::chess::{Color, Day, Outcome, PlayerIdx};
use crate::club::fact::IndexedGame;
use crate::sorting::Sorting;

/// Each name that is gone is compared with each new one, unless that makes more pairs than this.
const MOST_COMPARED: usize = 250_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Renamed {
    /// The player of the known list.
    pub known: PlayerIdx,
    pub new: PlayerIdx,
}

/// A game as one of its players had it.
#[derive(PartialEq, Eq, Hash)]
struct Seat {
    day: Option<Day>,
    color: Option<Color>,
    outcome: Outcome,
    /// By their index in the known list. `None` while it is open who they are.
    opponent: Option<PlayerIdx>,
}

/// One of the two copies, on the days that both have.
struct Version<'a> {
    games: Vec<&'a IndexedGame>,
    has_dates: bool,
    /// Those whom the other copy does not name.
    strangers: FxHashMap<PlayerIdx, Stranger>,
    /// Whom each of them has been paired with so far, by the index in the known list.
    paired: FxHashMap<PlayerIdx, PlayerIdx>,
}

#[derive(Default)]
struct Stranger {
    likeness: String,
    games: usize,
    has_met_another: bool,
}

impl<'a> Version<'a> {
    fn new(
        games: Vec<&'a IndexedGame>,
        has_dates: bool,
        in_other: &FxHashSet<PlayerIdx>,
        name: &dyn Fn(PlayerIdx) -> String,
    ) -> Self {
        let mut strangers = FxHashMap::<PlayerIdx, Stranger>::default();
        for game in &games {
            let players = game.players.both();
            for &player in players.iter().filter(|at| !in_other.contains(at)) {
                let stranger = strangers.entry(player).or_insert_with(|| Stranger {
                    likeness: likeness(&name(player)),
                    ..Stranger::default()
                });
                stranger.games += 1;
                stranger.has_met_another |= players.iter().all(|at| !in_other.contains(at));
            }
        }
        Version {
            games,
            has_dates,
            strangers,
            paired: FxHashMap::default(),
        }
    }

    fn known_as(&self, player: PlayerIdx) -> Option<PlayerIdx> {
        match self.strangers.contains_key(&player) {
            true => self.paired.get(&player).copied(),
            false => Some(player),
        }
    }

    /// How often each seat was had by each player, of those whom `holder` gives an index.
    fn seats(
        &self,
        holder: impl Fn(PlayerIdx) -> Option<PlayerIdx>,
    ) -> FxHashMap<Seat, FxHashMap<PlayerIdx, usize>> {
        let mut seats = FxHashMap::<Seat, FxHashMap<PlayerIdx, usize>>::default();
        for game in &self.games {
            for color in Color::BOTH {
                let Some(player) = holder(game.players[color]) else {
                    continue;
                };
                let seat = Seat {
                    day: self.has_dates.then(|| as_written(game.played)),
                    color: (!game.colors_unknown).then_some(color),
                    outcome: match color {
                        Color::White => game.outcome,
                        Color::Black => game.outcome.reversed(),
                    },
                    opponent: self.known_as(game.players[color.other()]),
                };
                *seats.entry(seat).or_default().entry(player).or_default() += 1;
            }
        }
        seats
    }
}

/// The two copies side by side.
struct Comparison<'a> {
    known: Version<'a>,
    new: Version<'a>,
}

impl Comparison<'_> {
    fn names_resemble(&self, pair: Renamed) -> bool {
        let known = &self.known.strangers[&pair.known];
        resemble(&known.likeness, &self.new.strangers[&pair.new].likeness)
    }

    /// The pairs still open in which the new player has half of the known one's games or more, the
    /// likeliest first.
    fn candidates(&self) -> Vec<Renamed> {
        let [known, new] = [&self.known, &self.new]
            .map(|version| version.seats(|at| version.known_as(at).is_none().then_some(at)));
        let mut shared = FxHashMap::<Renamed, usize>::default();
        for (seat, holders) in &known {
            for (&new, &times) in new.get(seat).into_iter().flatten() {
                for (&known, &known_times) in holders {
                    *shared.entry(Renamed { known, new }).or_default() += times.min(known_times);
                }
            }
        }
        let mut rivals = FxHashMap::<_, usize>::default();
        let mut ranked = Vec::new();
        for (pair, shared) in shared {
            let lost = self.known.strangers[&pair.known].games - shared;
            let gained = self.new.strangers[&pair.new].games - shared;
            if lost <= shared {
                let distance = (lost, !self.names_resemble(pair), gained);
                *rivals.entry((pair.known, distance)).or_default() += 1;
                ranked.push((distance, shared, pair));
            }
        }
        ranked.order_by_key(|&(distance, shared, pair)| {
            (
                distance,
                rivals[&(pair.known, distance)],
                Reverse(shared),
                pair,
            )
        });
        ranked.into_iter().map(|(.., pair)| pair).collect()
    }

    /// Pairs a few at a time, since each one that is paired tells their opponents apart.
    fn pair_strangers(&mut self) -> Vec<Renamed> {
        let mut pairs = Vec::new();
        loop {
            let before = pairs.len();
            let most = before + 1 + (self.known.strangers.len() - before) / 8;
            for pair in self.candidates() {
                if pairs.len() < most
                    && self.known.known_as(pair.known).is_none()
                    && self.new.known_as(pair.new).is_none()
                {
                    self.known.paired.insert(pair.known, pair.known);
                    self.new.paired.insert(pair.new, pair.known);
                    pairs.push(pair);
                }
            }
            if pairs.len() == before {
                return pairs;
            }
        }
    }

    /// How many games the two copies share, with the strangers as they are paired.
    fn repeated(&self) -> usize {
        let [known, new] =
            [&self.known, &self.new].map(|version| version.seats(|at| version.known_as(at)));
        let mut seats = 0;
        for (seat, holders) in &known {
            for (player, &times) in holders {
                let again = new.get(seat).and_then(|holders| holders.get(player));
                seats += again.map_or(0, |&again| again.min(times));
            }
        }
        seats / 2
    }

    fn renamed(mut self) -> Vec<Renamed> {
        let compared = self
            .known
            .strangers
            .len()
            .saturating_mul(self.new.strangers.len());
        if !(1..=MOST_COMPARED).contains(&compared) {
            return Vec::new();
        }
        let mut pairs = self.pair_strangers();
        // Quite another name in one cell is a correction of that row.
        pairs.retain(|&pair| {
            let known = &self.known.strangers[&pair.known];
            known.games > 1 || known.has_met_another || self.names_resemble(pair)
        });
        // Two sections of a tournament can be paired off too, a game for each player. So the games
        // that agree must outnumber the names that do not, with two to spare, and each game that
        // is lost counts twice against them.
        let chance = match pairs
            .iter()
            .filter(|&&pair| !self.names_resemble(pair))
            .count()
        {
            0 => 0,
            unlike => unlike + 2,
        };
        let repeated = self.repeated();
        if repeated < chance + 2 * (self.known.games.len() - repeated) {
            pairs.clear();
        }
        pairs
    }
}

fn players<'a>(games: impl Iterator<Item = &'a ListedGame>) -> FxHashSet<PlayerIdx> {
    games
        .flat_map(|listed| listed.game.players.both())
        .collect()
}

fn games_on<'a>(
    games: impl Iterator<Item = &'a ListedGame>,
    is_wanted: impl Fn(Day) -> bool,
) -> Vec<&'a IndexedGame> {
    let games = games.map(|listed| &listed.game);
    games
        .filter(|game| is_wanted(as_written(game.played)))
        .collect()
}

impl GameLists {
    /// Over all the known `sheets`. Nobody is in two pairs.
    pub fn renamed<'a>(
        &self,
        sheets: impl Iterator<Item = &'a [usize]>,
        name: &dyn Fn(PlayerIdx) -> String,
    ) -> Vec<Renamed> {
        let day = |listed: &ListedGame| as_written(listed.game.played);
        let new_players = players(self.new.iter());
        let new_days: FxHashSet<Day> = self.new.iter().map(day).collect();
        let new_has_dates = self.new.iter().any(|listed| listed.is_dated);
        // Two sections of a tournament, or two events of one evening, are two sheets.
        let new_events: FxHashSet<_> = self.new.iter().map(|listed| listed.game.event).collect();
        let may_come_again = |listed: &&ListedGame| {
            let event = listed.game.event;
            event.is_none() || new_events.contains(&None) || new_events.contains(&event)
        };
        let mut all = Vec::new();
        for sheet in sheets {
            let rows = || sheet.iter().map(|&at| &self.known[at]);
            let has_dates = new_has_dates && rows().any(|listed| listed.is_dated);
            let games = games_on(rows().filter(may_come_again), |day| {
                !has_dates || new_days.contains(&day)
            });
            let known = Version::new(games, has_dates, &new_players, name);
            if known.strangers.is_empty() {
                continue;
            }
            let days: FxHashSet<Day> = rows().map(day).collect();
            let games = games_on(self.new.iter(), |day| !has_dates || days.contains(&day));
            let new = Version::new(games, has_dates, &players(rows()), name);
            all.extend(Comparison { known, new }.renamed());
        }
        all.order();
        let mut seen = FxHashSet::default();
        all.retain(|pair| seen.insert(pair.known) && seen.insert(pair.new));
        all
    }
}
