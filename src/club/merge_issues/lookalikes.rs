//! Players and games that may have been entered once on each of two devices.
//!
//! Someone who adds a second Pedro, or a second game of one pair on one day, while seeing the first
//! means it.
//! So two records are only in question when neither author knew of the other.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::Color;
use crate::club::ancestry::{Ancestry, Apart};
use crate::club::fact::{Event, Schedule};
use crate::club::invariants::pairs_with_one_key;
use crate::club::{Action, Batch, Club, ClubGame, Fact, Id, Ledger, names};

type Pairs = Vec<(Id, Id)>;

/// The pairs of players, and the pairs of games.
pub fn find(ledger: &Ledger, club: &Club) -> (Pairs, Pairs) {
    let Some(ancestry) = Ancestry::of(ledger) else {
        return Default::default();
    };
    let (players, games) = (alike_players(club), alike_games(club));
    let mut matches = FxHashMap::<Id, Vec<Id>>::default();
    for choice in ledger
        .batches()
        .iter()
        .filter_map(Batch::choice_between_games)
    {
        if ledger.get(choice.dropped).is_none() {
            matches.entry(choice.kept).or_default().push(choice.dropped);
        }
    }
    let wanted = players
        .iter()
        .chain(&games)
        .flat_map(|&(one, other)| [one, other])
        .chain(matches.values().flatten().copied());
    let wanted: FxHashSet<Id> = wanted.collect();
    let history = EntryHistory {
        ledger,
        ancestry,
        entries: entries(ledger, &wanted),
        absences: absences(ledger, &wanted),
        distinct: distinct(ledger, club),
    };
    // If a game was found to be one of another device's, it is not also that device's next game.
    let is_matched_beside = |game: Id, other: Id| {
        matches
            .get(&game)
            .into_iter()
            .flatten()
            .any(|&copy| history.apart(copy, other) == Apart::No)
    };
    let in_order = |(one, other)| ledger.in_entry_order(one, other);
    let players = players
        .into_iter()
        .filter(|&(one, other)| history.is_open(one, other) && !are_opponents(club, one, other));
    let games = games.into_iter().filter(|&(one, other)| {
        history.is_open(one, other)
            && !is_matched_beside(one, other)
            && !is_matched_beside(other, one)
    });
    (
        players.map(in_order).collect(),
        games.map(in_order).collect(),
    )
}

/// They have played each other, or a league or a match will pair them.
fn are_opponents(club: &Club, one: Id, other: Id) -> bool {
    let is_in = |event: &Event, player: Id| {
        event
            .entrants
            .iter()
            .any(|entrant| club.find(entrant.player) == club.find(player))
    };
    let mut scheduled = club
        .events
        .iter()
        .map(|event| &event.event)
        .filter(|event| event.schedule != Schedule::Free);
    club.meeting_day(one, other).is_some()
        || scheduled.any(|event| is_in(event, one) && is_in(event, other))
}

fn alike_players(club: &Club) -> Pairs {
    let named = club
        .members
        .iter()
        .filter(|member| !member.erased && !member.player.name.is_empty());
    pairs_with_one_key(
        named
            .map(|member| (names::likeness(&member.player.name), member.id))
            .collect(),
    )
}

/// Those that are each a pair's first game of the day come first, then the second games, and so on.
fn alike_games(club: &Club) -> Pairs {
    let is_erased = |player: u32| club.member(player).erased;
    let mut pairs: Vec<(&ClubGame, &ClubGame)> = Vec::new();
    for day in club.games.chunk_by(|one, other| one.played == other.played) {
        let played: Vec<&ClubGame> = day
            .iter()
            .filter(|game| !game.void && game.outcome.is_played())
            .collect();
        let meetings = played
            .iter()
            .enumerate()
            .map(|(at, game)| (game.players.unordered(), at));
        pairs.extend(
            pairs_with_one_key(meetings.collect())
                .into_iter()
                .map(|(one, other)| (played[one], played[other])),
        );
        // An erased player has no name to be matched by, so they could be anyone whom their
        // opponent met that day.
        for color in Color::BOTH {
            let opponents = played
                .iter()
                .enumerate()
                .map(|(at, game)| (game.players[color], at));
            if played
                .iter()
                .any(|game| is_erased(game.players[color.other()]))
            {
                let sharing = pairs_with_one_key(
                    opponents
                        .filter(|&(player, _)| !is_erased(player))
                        .collect(),
                );
                let sharing = sharing
                    .into_iter()
                    .map(|(one, other)| (played[one], played[other]));
                pairs.extend(sharing.filter(|(one, other)| {
                    [one, other]
                        .iter()
                        .any(|game| is_erased(game.players[color.other()]))
                }));
            }
        }
    }
    pairs.retain(|(one, other)| {
        one.event.is_none() || one.event != other.event || one.round == other.round
    });
    pairs.sort_by_key(|(one, other)| one.occurrence != other.occurrence);
    pairs
        .into_iter()
        .map(|(one, other)| (one.id, other.id))
        .collect()
}

/// For each wanted record, the batches that entered it: as new, as brought back, or with another
/// name, day or player.
fn entries<'a>(ledger: &'a Ledger, wanted: &FxHashSet<Id>) -> FxHashMap<Id, Vec<&'a Batch>> {
    let is_same_entry = |old: Option<&Fact>, new: &Fact| match (old, new) {
        (Some(Fact::Player(old)), Fact::Player(new)) => old.name == new.name,
        (Some(Fact::Game(old)), Fact::Game(new)) => {
            new.void || (!old.void && old.outcome.is_played() && old.meeting() == new.meeting())
        }
        _ => false,
    };
    let mut entries = FxHashMap::<Id, Vec<&Batch>>::default();
    for batch in ledger
        .batches()
        .iter()
        .filter(|batch| batch.action != Action::Decision)
    {
        let mut before = ledger.before(batch);
        for change in batch
            .changes
            .iter()
            .filter(|change| wanted.contains(&change.record))
        {
            if change
                .fact
                .as_ref()
                .is_some_and(|fact| !is_same_entry(before(change), fact))
            {
                entries.entry(change.record).or_default().push(batch);
            }
        }
    }
    entries
}

/// A time in which a record was gone: from the batch that withdrew it to the decision that brought
/// it back.
struct Absence<'a> {
    from: &'a Batch,
    until: &'a Batch,
}

fn absences<'a>(ledger: &'a Ledger, wanted: &FxHashSet<Id>) -> FxHashMap<Id, Vec<Absence<'a>>> {
    let (mut withdrawals, mut absences) = (
        FxHashMap::<Id, Vec<&Batch>>::default(),
        FxHashMap::<Id, Vec<_>>::default(),
    );
    for batch in ledger.batches() {
        for change in batch
            .changes
            .iter()
            .filter(|change| wanted.contains(&change.record))
        {
            if change
                .fact
                .as_ref()
                .is_none_or(|fact| matches!(fact, Fact::Game(game) if game.void))
            {
                withdrawals.entry(change.record).or_default().push(batch);
            } else if batch.action == Action::Decision {
                let ended = withdrawals.remove(&change.record).into_iter().flatten();
                absences
                    .entry(change.record)
                    .or_default()
                    .extend(ended.map(|from| Absence { from, until: batch }));
            }
        }
    }
    absences
}

/// The pairs that someone has said are two, with joined players under the id that is kept.
fn distinct(ledger: &Ledger, club: &Club) -> FxHashSet<(Id, Id)> {
    let current = |id: Id| club.member_with(id).map_or(id, |member| member.id);
    let mut pairs = FxHashSet::default();
    for (_, fact) in ledger.facts() {
        if let &Fact::Distinct { one, other } = fact {
            pairs.extend([
                (current(one), current(other)),
                (current(other), current(one)),
            ]);
        }
    }
    pairs
}

struct EntryHistory<'a> {
    ledger: &'a Ledger,
    ancestry: Ancestry<'a>,
    entries: FxHashMap<Id, Vec<&'a Batch>>,
    absences: FxHashMap<Id, Vec<Absence<'a>>>,
    distinct: FxHashSet<(Id, Id)>,
}

impl EntryHistory<'_> {
    /// What one action entered twice, it meant twice, also when two devices imported the same file.
    fn apart(&self, one: Id, other: Id) -> Apart {
        let entries = |record| self.entries.get(&record).into_iter().flatten();
        let pairs =
            || entries(one).flat_map(|first| entries(other).map(move |second| (first, second)));
        if pairs().any(|(first, second)| first.id == second.id) {
            return Apart::No;
        }
        // Whoever entered one while the other was gone did not see them side by side.
        let was_entered_without = |entered: Id, gone: Id| {
            let is_during = |absence: &Absence, entry: &Batch| {
                self.ancestry.precedes(absence.from, entry)
                    && !self.ancestry.precedes(absence.until, entry)
            };
            self.absences
                .get(&gone)
                .into_iter()
                .flatten()
                .any(|absence| entries(entered).any(|entry| is_during(absence, entry)))
        };
        if was_entered_without(one, other) || was_entered_without(other, one) {
            return Apart::Yes;
        }
        pairs()
            .map(|(first, second)| self.ancestry.apart(first, second))
            .max()
            .unwrap_or(Apart::No)
    }

    /// Version 1 told records apart by counting the alike ones that their author knew of.
    fn is_open(&self, one: Id, other: Id) -> bool {
        let occurrence = |record| match self.ledger.get(record) {
            Some(Fact::Game(game)) => Some(game.occurrence),
            Some(Fact::Player(player)) => Some(player.occurrence),
            _ => None,
        };
        !self.distinct.contains(&(one, other))
            && match self.apart(one, other) {
                Apart::No => false,
                Apart::Perhaps => occurrence(one) == occurrence(other),
                Apart::Yes => true,
            }
    }
}
