//! What the author of each record could see, which tells a second record from a copy.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Doubt, Evidence, Verdict};
use crate::club::ancestry::{Ancestry, Apart};
use crate::club::{Action, Batch, Club, Fact, Id, Ledger};

pub(super) struct EntryHistory<'a> {
    ledger: &'a Ledger,
    /// `None` when every batch was written knowing all the earlier ones.
    ancestry: Option<Ancestry<'a>>,
    entries: FxHashMap<Id, Vec<&'a Batch>>,
    /// Each change to a record, and whether it left the record gone.
    changes: FxHashMap<Id, Vec<(&'a Batch, bool)>>,
    distinct: FxHashSet<(Id, Id)>,
}

impl<'a> EntryHistory<'a> {
    /// It can then compare any two of the `wanted` records.
    pub fn of(
        ledger: &'a Ledger,
        club: &Club,
        ancestry: Option<Ancestry<'a>>,
        wanted: FxHashSet<Id>,
    ) -> Self {
        let mut history = EntryHistory {
            ledger,
            ancestry,
            entries: FxHashMap::default(),
            changes: FxHashMap::default(),
            distinct: FxHashSet::default(),
        };
        if !wanted.is_empty() {
            history.entries = entries(ledger, &wanted);
            history.changes = changes(ledger, &wanted);
            history.distinct = distinct(ledger, club);
        }
        history
    }

    /// Those of the games or adjustments that look `alike` which may be copies.
    pub fn copies_in_doubt(
        ledger: &'a Ledger,
        club: &Club,
        alike: impl FnOnce(&Club) -> Vec<(Id, Id)>,
    ) -> Vec<Doubt> {
        let ancestry = Ancestry::of(ledger);
        let joined = club.members.iter();
        let joined = joined.filter(|member| !member.duplicates.is_empty());
        let mut wanted: FxHashSet<Id> = joined.flat_map(|member| member.records()).collect();
        if ancestry.is_none() && wanted.is_empty() && !has_brought_back(ledger) {
            return Vec::new();
        }
        let pairs = alike(club);
        if pairs.is_empty() {
            return Vec::new();
        }
        let dropped = dropped_copies(ledger);
        wanted.extend(pairs.iter().flat_map(|&(one, other)| [one, other]));
        wanted.extend(dropped.values().flatten());
        let history = EntryHistory::of(ledger, club, ancestry, wanted);
        // A game that was found to be one of another device's is not also that device's next game.
        let is_matched_beside = |kept: Id, other: Id| {
            let mut copies = dropped.get(&kept).into_iter().flatten();
            copies.any(|&copy| {
                history.apart(copy, other) == Apart::No
                    && !history.are_under_two_records(club, copy, other)
            })
        };
        history.doubts(pairs, |one, other| {
            let evidence = match history.verdict(one, other) {
                Verdict::Maybe(evidence) => evidence,
                Verdict::Different(Evidence::SeenTogether)
                    if history.are_under_two_records(club, one, other) =>
                {
                    Evidence::UnderTwoRecords
                }
                settled => return settled,
            };
            if is_matched_beside(one, other) || is_matched_beside(other, one) {
                Verdict::Different(Evidence::MatchedElsewhere)
            } else {
                Verdict::Maybe(evidence)
            }
        })
    }

    /// The pairs whose verdict is "maybe".
    pub fn doubts(&self, pairs: Vec<(Id, Id)>, verdict: impl Fn(Id, Id) -> Verdict) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        for (one, other) in pairs {
            if let Verdict::Maybe(evidence) = verdict(one, other) {
                let (first, second) = self.ledger.in_entry_order(one, other);
                doubts.push(Doubt {
                    first,
                    second,
                    evidence,
                });
            }
        }
        doubts
    }

    /// For two records that look alike.
    pub fn verdict(&self, one: Id, other: Id) -> Verdict {
        if self.distinct.contains(&(one, other)) {
            return Verdict::Different(Evidence::Answered);
        }
        // Version 1 told records apart by counting the alike ones that their author knew of.
        let occurrence = |record| match self.ledger.get(record) {
            Some(Fact::Game(game)) => Some(game.occurrence),
            Some(Fact::Player(player)) => Some(player.occurrence),
            _ => None,
        };
        match self.apart(one, other) {
            Apart::Yes => Verdict::Maybe(Evidence::EnteredApart),
            Apart::Perhaps if occurrence(one) == occurrence(other) => {
                Verdict::Maybe(Evidence::EnteredApart)
            }
            _ if self.was_sent_after(one, other) || self.was_sent_after(other, one) => {
                Verdict::Maybe(Evidence::SentByPlayer)
            }
            _ => Verdict::Different(Evidence::SeenTogether),
        }
    }

    fn entries_of(&self, record: Id) -> impl Iterator<Item = &'a Batch> {
        self.entries.get(&record).into_iter().flatten().copied()
    }

    /// Whether the author of `later` had certainly seen `earlier`.
    fn precedes(&self, earlier: &Batch, later: &Batch) -> bool {
        match &self.ancestry {
            Some(ancestry) => ancestry.precedes(earlier, later),
            None => earlier.counter < later.counter,
        }
    }

    /// What one action entered twice, it meant twice, also when two devices imported the same file.
    fn share_an_entry(&self, one: Id, other: Id) -> bool {
        self.entries_of(one)
            .any(|first| self.entries_of(other).any(|second| first.id == second.id))
    }

    fn apart(&self, one: Id, other: Id) -> Apart {
        if self.share_an_entry(one, other) {
            return Apart::No;
        }
        if self.was_entered_without(one, other) || self.was_entered_without(other, one) {
            return Apart::Yes;
        }
        let Some(ancestry) = &self.ancestry else {
            return Apart::No;
        };
        let mut most = Apart::No;
        for first in self.entries_of(one) {
            for second in self.entries_of(other) {
                most = most.max(ancestry.apart(first, second));
            }
        }
        most
    }

    /// Whoever entered one while the other was gone did not see them side by side. Bringing a record
    /// back does not count, or two that went together would come back in doubt.
    fn was_entered_without(&self, entered: Id, gone: Id) -> bool {
        let changes = self.changes.get(&gone).map_or(&[][..], Vec::as_slice);
        let brings_back = |entry: &Batch| {
            let change = entry.change_to(entered);
            change.is_some_and(|change| {
                !change.replaces.is_empty() && is_gone(self.ledger.before(entry)(change))
            })
        };
        self.entries_of(entered)
            .filter(|entry| !brings_back(entry))
            .any(|entry| {
                let seen = changes
                    .iter()
                    .filter(|(batch, _)| self.precedes(batch, entry));
                let is_reversed = |removal| {
                    let mut later = seen
                        .clone()
                        .filter(|(batch, _)| self.precedes(removal, batch));
                    later.any(|&(_, is_gone)| !is_gone)
                };
                seen.clone()
                    .any(|&(batch, is_gone)| is_gone && !is_reversed(batch))
            })
    }

    /// Whether a report or a sign-up brought the player `sent` when the club had had `known`.
    fn was_sent_after(&self, sent: Id, known: Id) -> bool {
        self.ledger.player(sent).is_some()
            && self.ledger.origin(sent).is_some_and(is_sent_by_player)
            && self.entries_of(sent).any(|later| {
                self.entries_of(known)
                    .any(|earlier| earlier.counter < later.counter)
            })
    }

    /// Whether two games or adjustments name different records of one person, which were still in
    /// doubt when both were entered. On the page they were then of two people.
    fn are_under_two_records(&self, club: &Club, one: Id, other: Id) -> bool {
        let players = |record: Id| match self.ledger.last_known(record) {
            Some(Fact::Game(game)) => game.players.both().to_vec(),
            Some(Fact::Adjustment(adjustment)) => vec![adjustment.player],
            _ => Vec::new(),
        };
        let was_joined_before = |ours: Id, theirs: Id| {
            let joins = self.ledger.facts().filter_map(|(record, fact)| match fact {
                Fact::SamePerson { duplicate, .. } if [ours, theirs].contains(duplicate) => {
                    self.ledger.latest_author(record)
                }
                _ => None,
            });
            let joins: Vec<&Batch> = joins.collect();
            let mut entries = self.entries_of(one).chain(self.entries_of(other));
            entries.any(|entry| joins.iter().all(|join| self.precedes(join, entry)))
        };
        let were_in_doubt = |ours: Id, theirs: Id| {
            ours != theirs
                && club.find(ours) == club.find(theirs)
                && matches!(self.verdict(ours, theirs), Verdict::Maybe(_))
                && !was_joined_before(ours, theirs)
        };
        let others = players(other);
        !self.share_an_entry(one, other)
            && players(one)
                .into_iter()
                .any(|ours| others.iter().any(|&theirs| were_in_doubt(ours, theirs)))
    }
}

/// Whether it is a report's or a sign-up's, and so may name someone whom the club already has.
pub(super) fn is_sent_by_player(batch: &Batch) -> bool {
    let is_sign_up = |fact: &Fact| matches!(fact, Fact::Player(player) if player.awaits_answer);
    match batch.action {
        Action::Report => true,
        Action::Player => batch.facts().any(is_sign_up),
        _ => false,
    }
}

/// The decision that two records were one game, or one adjustment.
pub struct Choice {
    pub kept: Id,
    pub dropped: Id,
}

/// A choice between two boards, or between a game and a bye, is about a round and not about copies.
pub fn choice_between_copies(ledger: &Ledger, batch: &Batch) -> Option<Choice> {
    let [kept, dropped] = &batch.changes[..] else {
        return None;
    };
    if batch.action != Action::Decision || dropped.fact.is_some() {
        return None;
    }
    let are_copies = match (&kept.fact, ledger.last_known(dropped.record)) {
        (Some(Fact::Game(game)), Some(Fact::Game(_))) => game.outcome.is_played(),
        (Some(Fact::Adjustment(_)), Some(Fact::Adjustment(_))) => true,
        _ => false,
    };
    are_copies.then_some(Choice {
        kept: kept.record,
        dropped: dropped.record,
    })
}

/// For each record that was kept, the copies of it that are gone.
fn dropped_copies(ledger: &Ledger) -> FxHashMap<Id, Vec<Id>> {
    let mut dropped = FxHashMap::<Id, Vec<Id>>::default();
    for batch in ledger.batches() {
        if let Some(choice) = choice_between_copies(ledger, batch)
            && ledger.get(choice.dropped).is_none()
        {
            dropped.entry(choice.kept).or_default().push(choice.dropped);
        }
    }
    dropped
}

/// For each wanted record, the batches that entered it: as new, as brought back, or with another
/// name, day or player.
fn entries<'a>(ledger: &'a Ledger, wanted: &FxHashSet<Id>) -> FxHashMap<Id, Vec<&'a Batch>> {
    let is_same_entry = |old: Option<&Fact>, new: &Fact| match (old, new) {
        (Some(Fact::Player(old)), Fact::Player(new)) => old.name == new.name,
        (Some(Fact::Game(old)), Fact::Game(new)) => {
            new.void || (!old.void && old.outcome.is_played() && old.meeting() == new.meeting())
        }
        (Some(Fact::Adjustment(_)), Fact::Adjustment(_)) => true,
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

fn is_gone(fact: Option<&Fact>) -> bool {
    fact.is_none_or(|fact| matches!(fact, Fact::Game(game) if game.void))
}

/// Whether any record is back that was once withdrawn or void.
pub(super) fn has_brought_back(ledger: &Ledger) -> bool {
    let mut changes = ledger.batches().iter().flat_map(|batch| &batch.changes);
    changes.any(|change| is_gone(change.fact.as_ref()) && !is_gone(ledger.get(change.record)))
}

fn changes<'a>(
    ledger: &'a Ledger,
    wanted: &FxHashSet<Id>,
) -> FxHashMap<Id, Vec<(&'a Batch, bool)>> {
    let mut changes = FxHashMap::<Id, Vec<_>>::default();
    for batch in ledger.batches() {
        for change in &batch.changes {
            if wanted.contains(&change.record) {
                let own = changes.entry(change.record).or_default();
                own.push((batch, is_gone(change.fact.as_ref())));
            }
        }
    }
    changes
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
