//! Which of a draft's games a club already has. Each of the club's stands for at most one, so two
//! real games stay two.

use rustc_hash::{FxHashMap, FxHashSet};

use super::events::KnownEvents;
use crate::chess::{Day, Outcome, PlayerIdx};
use crate::club::fact::{Game, IndexedGame};
use crate::club::{Action, Club, ClubGame, Id, Ledger};
use crate::import::Draft;
use crate::import::same_sheet::{MOST_COMPARED, SheetRow, agree, is_same};

/// What becomes of one of the draft's games.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    New,
    /// The club has it, and keeps its own.
    Known,
    /// It is the result of a pairing that the club has.
    Fills,
    Corrects,
}

/// The draft's games beside the club's.
pub(super) struct Matching<'a> {
    pub ledger: &'a Ledger,
    pub club: &'a Club,
    /// The draft's games, with the club's numbers for the players and only the clocks that the file
    /// states. `in_both` is the record that a row was matched to.
    pub rows: Vec<SheetRow>,
    pub fates: Vec<Fate>,
    pub claimed: FxHashSet<Id>,
    pub by_id: FxHashMap<Id, &'a ClubGame>,
    /// The records that stand as an import wrote them, each with whether that import created it.
    pub as_imported: FxHashMap<Id, bool>,
}

fn as_imported(ledger: &Ledger) -> FxHashMap<Id, bool> {
    let mut records = FxHashMap::default();
    for batch in ledger
        .batches()
        .iter()
        .filter(|batch| batch.action == Action::Import)
    {
        // Two devices that import one row apart each create its record, and neither corrects it.
        let mut before = ledger.before(batch);
        for change in &batch.changes {
            let is_created = before(change).is_none();
            if ledger.get(change.record) == change.fact.as_ref() {
                records.entry(change.record).or_insert(is_created);
            }
        }
    }
    records
}

/// A pairing that was waiting for this result.
pub(super) fn fills(new: &IndexedGame, old: &IndexedGame) -> bool {
    old.outcome == Outcome::Unfinished
        && !old.void
        && new.players == old.players
        && agree(new.round, old.round)
}

/// A pairing whose result the club has by now.
pub(super) fn is_outdated(new: &IndexedGame, old: &IndexedGame) -> bool {
    fills(old, new)
}

type Test = fn(&IndexedGame, &IndexedGame) -> bool;

/// The ways in which a row is one of the club's games, the surest first.
pub(super) const TESTS: [(Test, Fate); 3] = [
    (is_same, Fate::Known),
    (fills, Fate::Fills),
    (is_outdated, Fate::Known),
];

/// Takes the first of `olds` that passes, which are in reverse order.
pub(super) fn take_first<'a>(
    olds: &mut Vec<&'a ClubGame>,
    test: impl Fn(&ClubGame) -> bool,
) -> Option<&'a ClubGame> {
    let back = olds
        .iter()
        .rev()
        .take(MOST_COMPARED)
        .position(|old| test(old))?;
    Some(olds.remove(olds.len() - 1 - back))
}

impl<'a> Matching<'a> {
    /// `members` has each of the draft's people who is in the club. The others are numbered on from
    /// the club's members.
    pub fn new(
        draft: &Draft,
        ledger: &'a Ledger,
        club: &'a Club,
        members: &[Option<PlayerIdx>],
    ) -> Self {
        let player = |at: PlayerIdx| {
            let newcomer = PlayerIdx::new(club.members.len() + at.index());
            members[at.index()].unwrap_or(newcomer)
        };
        let row = |(id, game): &(Id, IndexedGame)| SheetRow {
            id: *id,
            game: Game {
                clock: game.clock.filter(|_| !draft.with_given_clock.contains(id)),
                ..game.with(game.players.map(player), game.event)
            },
            is_dated: !draft.undated.contains(id),
            in_both: None,
        };
        Matching {
            ledger,
            club,
            rows: draft.games.iter().map(row).collect(),
            fates: vec![Fate::New; draft.games.len()],
            claimed: FxHashSet::default(),
            as_imported: as_imported(ledger),
            by_id: club.games.iter().map(|game| (game.id, game)).collect(),
        }
    }

    pub fn settle(&mut self, at: usize, record: Id, fate: Fate) {
        (self.rows[at].in_both, self.fates[at]) = (Some(record), fate);
        self.claimed.insert(record);
    }

    /// The places of the rows that nothing was found for yet.
    pub fn unmatched(&self) -> Vec<usize> {
        (0..self.rows.len())
            .filter(|&at| self.rows[at].in_both.is_none())
            .collect()
    }

    /// A game's id comes from its row, and so outlasts a correction made by hand. After a correction
    /// by an import, the id no longer says which row the game is.
    pub fn match_by_id(&mut self) {
        for at in 0..self.rows.len() {
            let id = self.rows[at].id;
            let was_corrected = self.as_imported.get(&id) == Some(&false);
            if self.by_id.contains_key(&id) && !was_corrected {
                self.settle(at, id, Fate::Known);
            }
        }
    }

    pub fn match_by_day(&mut self) {
        let mut unclaimed = FxHashMap::<(Day, (PlayerIdx, PlayerIdx)), Vec<&ClubGame>>::default();
        for game in self
            .club
            .games
            .iter()
            .rev()
            .filter(|game| !self.claimed.contains(&game.id))
        {
            unclaimed.entry(game.meeting()).or_default().push(game);
        }
        // A game that has the very clock of one row is not that of another row of the same meeting.
        let stated = self.unmatched().into_iter().map(|at| self.rows[at].game);
        let clock_of = |game: &IndexedGame| Some((game.meeting(), game.clock?.thinking_seconds()));
        let stated: FxHashSet<_> = stated.filter_map(|game| clock_of(&game)).collect();
        let is_of_another_row = |new: &IndexedGame, old: &IndexedGame| {
            !agree(clock_of(new), clock_of(old))
                && clock_of(old).is_some_and(|own| stated.contains(&own))
        };
        for (test, fate) in TESTS {
            for at in self.unmatched() {
                let new = self.rows[at].game;
                let olds = unclaimed.get_mut(&new.meeting());
                let fits = |old: &ClubGame| test(&new, old) && !is_of_another_row(&new, old);
                if let Some(old) = olds.and_then(|olds| take_first(olds, fits)) {
                    self.settle(at, old.id, fate);
                }
            }
        }
    }

    /// An event is one of the club's if they share a game.
    pub fn note_events(&self, known: &mut KnownEvents) {
        for row in &self.rows {
            let theirs = row
                .in_both
                .and_then(|record| self.by_id.get(&record)?.event);
            if let Some((own, theirs)) = row.game.event.zip(theirs) {
                known[own.index()] = Some(theirs);
            }
        }
    }

    /// Leaves in the draft only what is to be written, under the records that it is written to.
    pub fn apply(&self, draft: &mut Draft) {
        let (mut occurrences, mut rivals) = (FxHashMap::default(), FxHashSet::default());
        for game in &self.club.games {
            let highest = occurrences.entry(game.meeting()).or_insert(game.occurrence);
            *highest = game.occurrence.max(*highest);
            rivals.extend((!self.claimed.contains(&game.id)).then(|| game.meeting()));
        }
        let (mut rows, mut doubtful) = (self.rows.iter().zip(&self.fates), 0_usize);
        draft.games.retain_mut(|(id, game)| {
            let (row, &fate) = rows.next().expect("there is a row for each game");
            let highest = occurrences.get(&row.game.meeting());
            game.occurrence = highest.map_or(0, |highest| highest.saturating_add(1));
            let Some(record) = row.in_both.filter(|_| fate != Fate::New) else {
                doubtful += usize::from(rivals.contains(&row.game.meeting()));
                while self.ledger.get(*id).is_some() {
                    *id = id.derive("again");
                }
                return true;
            };
            *id = record;
            if let Some(old) = self.by_id.get(&record) {
                game.board = old.board;
                game.night = old.night;
                if fate == Fate::Corrects {
                    game.played = if row.is_dated {
                        game.played
                    } else {
                        old.played
                    };
                    game.clock = row.game.clock.or(old.clock);
                    game.void = old.void;
                }
            }
            fate != Fate::Known
        });
        if doubtful > 0 {
            draft.warnings.push(msg!("warn-same-day", count = doubtful));
        }
    }
}
