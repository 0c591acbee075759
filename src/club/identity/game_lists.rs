//! Which games of a new list are those of a known one. Each known game stands for at most one new
//! one, so two real games stay two.
//!
//! The caller takes the steps that suit its source, the surest first. A step looks only at games
//! that no earlier step has matched.

use std::cell::LazyCell;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::games::{agree, awaits, compare};
use super::{Evidence, Verdict};
use crate::chess::{Outcome, PlayerIdx};
use crate::club::Id;
use crate::club::fact::IndexedGame;

/// How many known games are compared with each new one, which keeps the cost linear.
const MOST_COMPARED: usize = 50;

/// The verdicts of [`compare`] that make two games one, the surest first.
pub(super) const SAME: [Verdict; 3] = [
    Verdict::Same(Evidence::Details),
    Verdict::Same(Evidence::ResultOfPairing),
    Verdict::Same(Evidence::PairingOfResult),
];

/// Players, and events where they are given, have the same indices in both lists.
#[derive(Clone, Copy)]
pub struct ListedGame {
    pub id: Id,
    pub game: IndexedGame,
    /// Whether its source gave the date.
    pub is_dated: bool,
}

/// A known game and a new one, by their places in the lists.
#[derive(Clone, Copy)]
pub struct Match {
    pub known: usize,
    pub new: usize,
    pub verdict: Verdict,
}

impl Match {
    /// The same match with the two lists exchanged, at these places.
    fn turned(self, known: usize, new: usize) -> Match {
        let verdict = match self.verdict {
            Verdict::Same(Evidence::ResultOfPairing) => Verdict::Same(Evidence::PairingOfResult),
            Verdict::Same(Evidence::PairingOfResult) => Verdict::Same(Evidence::ResultOfPairing),
            verdict => verdict,
        };
        Match {
            known,
            new,
            verdict,
        }
    }
}

pub struct GameLists {
    pub known: Vec<ListedGame>,
    pub new: Vec<ListedGame>,
    /// For each new game.
    pub(super) matches: Vec<Option<Match>>,
    pub(super) matched_known: FxHashSet<usize>,
    /// The known games that were read with day and month the other way round.
    pub(super) swapped: FxHashSet<usize>,
}

impl GameLists {
    pub fn new(known: Vec<ListedGame>, new: Vec<ListedGame>) -> GameLists {
        GameLists {
            matches: vec![None; new.len()],
            matched_known: FxHashSet::default(),
            swapped: FxHashSet::default(),
            known,
            new,
        }
    }

    /// In the order of the new list.
    pub fn matches(&self) -> impl Iterator<Item = Match> {
        self.matches.iter().flatten().copied()
    }

    pub fn accept(&mut self, matches: Vec<Match>) {
        for found in matches {
            self.matches[found.new] = Some(found);
            self.matched_known.insert(found.known);
        }
    }

    /// Those of the `known` games that the new list lacks so far.
    pub fn missing(&self, known: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let known = known.into_iter();
        known
            .filter(|at| !self.matched_known.contains(at))
            .collect()
    }

    /// How many of a known sheet's games the new list has so far.
    pub fn repeated(&self, sheet: &[usize]) -> usize {
        sheet
            .iter()
            .filter(|at| self.matched_known.contains(at))
            .count()
    }

    /// Pairs each `new` game with the first `known` one that has its key and of which `judge` gives
    /// a `wanted` verdict. All are tried for one such verdict before any is for the next.
    pub(super) fn pair<K: Hash + Eq>(
        &self,
        known: impl IntoIterator<Item = usize>,
        new: impl IntoIterator<Item = usize>,
        key: impl Fn(&IndexedGame) -> K,
        wanted: &[Verdict],
        judge: impl Fn(usize, usize) -> Option<Verdict>,
    ) -> Vec<Match> {
        let mut unmatched: Vec<usize> = new.into_iter().collect();
        unmatched.retain(|&at| self.matches[at].is_none());
        let mut found = Vec::new();
        if unmatched.is_empty() {
            return found;
        }
        // They are in reverse order, so that the first is cheap to take out.
        let mut by_key = FxHashMap::<K, Vec<usize>>::default();
        for at in self.missing(known).into_iter().rev() {
            by_key
                .entry(key(&self.known[at].game))
                .or_default()
                .push(at);
        }
        for &verdict in wanted {
            let is_of_another_row = self.is_of_another_row(matches!(verdict, Verdict::Same(_)));
            unmatched.retain(|&new| {
                let Some(candidates) = by_key.get_mut(&key(&self.new[new].game)) else {
                    return false;
                };
                let mut first = (0..candidates.len()).rev().take(MOST_COMPARED);
                let fits =
                    |known| judge(known, new) == Some(verdict) && !is_of_another_row(known, new);
                let Some(at) = first.find(|&at| fits(candidates[at])) else {
                    return true;
                };
                let known = candidates.remove(at);
                found.push(Match {
                    known,
                    new,
                    verdict,
                });
                false
            });
        }
        found
    }

    /// Tells whether a known game is not a new one because it has the very clock of another row of
    /// the same meeting. If that row has its game already, the two may still be one, so such rows
    /// count only for a verdict that `is_sure`.
    fn is_of_another_row(&self, is_sure: bool) -> impl Fn(usize, usize) -> bool {
        let clock = |listed: &ListedGame| Some(listed.game.clock?.thinking_seconds());
        let key = move |listed: &ListedGame| (listed.game.meeting(), clock(listed));
        let stated = LazyCell::new(move || -> FxHashSet<_> {
            let rows = (0..self.new.len()).filter(|&at| is_sure || self.matches[at].is_none());
            rows.map(|at| key(&self.new[at])).collect()
        });
        move |known, new| {
            let known = &self.known[known];
            !agree(clock(known), clock(&self.new[new])) && stated.contains(&key(known))
        }
    }

    fn compare(&self, known: usize, new: usize) -> Verdict {
        compare(&self.known[known].game, &self.new[new].game)
    }

    /// An imported game's id comes from its row, and so outlasts a correction made by hand. Only the
    /// ids that are `trusted` count.
    pub fn match_by_id(&mut self, trusted: impl Fn(Id) -> bool) {
        let ids = self.known.iter().map(|listed| listed.id);
        let places: FxHashMap<Id, usize> = ids.zip(0..).collect();
        let is_of_another_row = self.is_of_another_row(true);
        let same_row = move |(new, listed): (usize, &ListedGame)| {
            let known = *places.get(&listed.id).filter(|_| trusted(listed.id))?;
            (!is_of_another_row(known, new)).then_some(Match {
                known,
                new,
                verdict: Verdict::Same(Evidence::Row),
            })
        };
        let found = self.new.iter().enumerate().filter_map(same_row).collect();
        self.accept(found);
    }

    /// The games of one pair on one day that agree.
    pub fn match_by_day(&mut self) {
        let judge = |known, new| Some(self.compare(known, new));
        let known = 0..self.known.len();
        self.accept(self.pair(known, 0..self.new.len(), IndexedGame::meeting, &SAME, judge));
    }

    /// The `boards` and the `new` games are of one event. There a game is known by its round and
    /// players, since a report has only one date for each round.
    pub fn match_by_board(&mut self, boards: Vec<usize>, new: Vec<usize>) {
        let verdict = Verdict::Same(Evidence::Correction);
        let board = |game: &IndexedGame| (game.round, game.players);
        let found = self.pair(boards, new, board, &[verdict], |_, _| Some(verdict));
        for mut found in found {
            if self.known[found.known].game.outcome == self.new[found.new].game.outcome {
                found.verdict = Verdict::Same(Evidence::Details);
            }
            self.accept_correction(found);
        }
    }

    /// The games of a known sheet that agree with new ones but for a date that one of them lacks.
    /// Games agree by chance too, so it is for the caller to accept them.
    pub fn but_for_dates(&self, sheet: &[usize]) -> Vec<Match> {
        let judge = |known: usize, new: usize| {
            let lacks_date = !self.known[known].is_dated || !self.new[new].is_dated;
            lacks_date.then(|| self.compare(known, new))
        };
        let players = |game: &IndexedGame| game.players.unordered();
        let mut found = self.pair(sheet.to_vec(), 0..self.new.len(), players, &SAME, judge);
        for found in &mut found {
            // The sheet has been given the date that it lacked.
            if found.verdict == Verdict::Same(Evidence::Details) && self.new[found.new].is_dated {
                found.verdict = Verdict::Same(Evidence::Correction);
            }
        }
        found
    }

    /// The new list is a copy of the known `sheet`, so a game that differs in one thing from one
    /// that it has lost corrects that one, or may.
    pub fn match_corrections(&mut self, sheet: &[usize]) {
        let sheet = &self.without_dropped(sheet);
        let is_in_both = |&at: &usize| self.matched_known.get(&at).copied();
        let old_places = neighbours(sheet.iter().map(is_in_both).collect());
        let old_places: FxHashMap<usize, _> = sheet.iter().copied().zip(old_places).collect();
        let known_of = |found: &Option<Match>| found.map(|found| found.known);
        let new_places = neighbours(self.matches.iter().map(known_of).collect());
        let is_in_place = |known: usize, new: usize| {
            old_places[&known].0 == new_places[new].0 || old_places[&known].1 == new_places[new].1
        };
        for is_sure in [true, false] {
            // Where many rows are gone, some are like a new one by chance.
            let gone = sheet.len() - self.repeated(sheet);
            if gone == 0 || (!is_sure && 5 * gone > sheet.len().max(15)) {
                break;
            }
            let verdict = match is_sure {
                true => Verdict::Same(Evidence::Correction),
                false => Verdict::Maybe(Evidence::Correction),
            };
            for change in Change::LIKELIEST_FIRST {
                let judge = |known: usize, new: usize| {
                    let fits = change.fits(&self.as_now_read(known), &self.new[new])
                        && (!is_sure || !change.needs_place() || is_in_place(known, new));
                    fits.then_some(verdict)
                };
                let kept = |game: &IndexedGame| change.kept(game);
                for found in self.pair(sheet.to_vec(), 0..self.new.len(), kept, &[verdict], judge) {
                    self.accept_correction(found);
                }
            }
        }
    }

    /// As [`GameLists::match_corrections`], where the new list is the earlier of the two copies.
    pub fn match_corrections_of_earlier(&mut self, sheet: &[usize]) {
        let later = sheet.iter().map(|&at| self.known[at]).collect();
        let mut turned = GameLists::new(self.new.clone(), later);
        let places: FxHashMap<usize, usize> = sheet.iter().copied().zip(0..).collect();
        let mut earlier = Vec::new();
        for (at, found) in self.matches.iter().enumerate() {
            match found.map(|found| (found, places.get(&found.known))) {
                // It is a game of some other sheet.
                Some((_, None)) => continue,
                Some((found, Some(&place))) => turned.accept(vec![found.turned(at, place)]),
                None => {}
            }
            earlier.push(at);
        }
        if sheet.iter().any(|at| self.swapped.contains(at)) {
            turned.swapped.extend(&earlier);
        }
        turned.match_corrections(&earlier);
        let back = |found: Match| found.turned(sheet[found.new], found.known);
        self.accept(turned.matches().map(back).collect());
    }

    /// A result for a pairing is no correction, and neither is the pairing of a known result.
    fn accept_correction(&mut self, mut found: Match) {
        let known = &self.known[found.known].game;
        let new = &self.new[found.new].game;
        if found.verdict == Verdict::Same(Evidence::Correction) && known.outcome != new.outcome {
            if awaits(known, new) {
                found.verdict = Verdict::Same(Evidence::ResultOfPairing);
            } else if awaits(new, known) && !known.void {
                found.verdict = Verdict::Same(Evidence::PairingOfResult);
            }
        }
        self.accept(vec![found]);
    }

    /// The games of one pair on one day that do not agree, and may still be one.
    pub fn match_doubtful(&mut self, known: impl IntoIterator<Item = usize>) {
        let verdict = Verdict::Maybe(Evidence::Meeting);
        let judge = |known: usize, new: usize| {
            let may_be_one =
                !self.known[known].game.void && !self.compare(known, new).is_different();
            may_be_one.then_some(verdict)
        };
        self.accept(self.pair(
            known,
            0..self.new.len(),
            IndexedGame::meeting,
            &[verdict],
            judge,
        ));
    }
}

/// For each row of a sheet: the nearest games above and below it that both copies have.
fn neighbours(in_both: Vec<Option<usize>>) -> Vec<(Option<usize>, Option<usize>)> {
    let nearest = |last: &mut Option<usize>, row: &Option<usize>| {
        *last = row.or(*last);
        Some(*last)
    };
    let below: Vec<Option<usize>> = in_both.iter().rev().scan(None, nearest).collect();
    let above = in_both.iter().scan(None, nearest);
    above.zip(below.into_iter().rev()).collect()
}

/// One thing that a correction can change.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Result,
    Colors,
    Date,
    Black,
    White,
    /// A pairing was played on another day.
    Postponed,
}

impl Change {
    const LIKELIEST_FIRST: [Change; 6] = [
        Change::Result,
        Change::Colors,
        Change::Date,
        Change::Black,
        Change::White,
        Change::Postponed,
    ];

    /// The players and the result, where the change leaves them as they were.
    fn kept(self, game: &IndexedGame) -> ([Option<PlayerIdx>; 2], Option<Outcome>) {
        let [white, black] = game.players.both().map(Some);
        match self {
            Change::Result | Change::Postponed => ([white, black], None),
            Change::Colors => ([white.min(black), white.max(black)], None),
            Change::Date => ([white, black], Some(game.outcome)),
            Change::Black => ([white, None], Some(game.outcome)),
            Change::White => ([None, black], Some(game.outcome)),
        }
    }

    fn fits(self, known: &ListedGame, new: &ListedGame) -> bool {
        match self {
            Change::Date => true,
            Change::Postponed => awaits(&known.game, &new.game),
            _ => !known.is_dated || !new.is_dated || known.game.played == new.game.played,
        }
    }

    /// Different games often differ in only this, so the row must also stand where the other stood.
    fn needs_place(self) -> bool {
        !matches!(self, Change::Result | Change::Colors)
    }
}
