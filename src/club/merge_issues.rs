//! What two volunteers did apart, or a link left in doubt, and someone has to decide.

use rustc_hash::FxHashSet;

use super::fact::Report;
use super::identity::{self, Doubt};
use super::invariants::{self, Violation};
use super::{Club, Fact, Id, Ledger};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum MergeIssue {
    /// A record was changed in two ways.
    Conflict(Id),
    /// These two records may be one game, one adjustment or one person. The one that was entered
    /// first comes first.
    SameGame(Id, Id),
    SameAdjustment(Id, Id),
    SamePlayer(Id, Id),
    /// One volunteer joined two records, and another said that they are two people in this record.
    JoinedAndDistinct(Id),
    Broken(Violation),
}

/// In the order to settle them in: an answer can remove, or raise, a later question.
pub fn of(ledger: &Ledger, club: &Club) -> Vec<MergeIssue> {
    let conflicts: Vec<Id> = ledger.conflicts().collect();
    let mut issues: Vec<MergeIssue> = conflicts
        .iter()
        .map(|&record| conflict(ledger, record))
        .collect();
    // The game that one volunteer kept is asked about together with the game that they dropped.
    let paired = |issue: &MergeIssue| {
        if let MergeIssue::SameGame(one, other) | MergeIssue::SameAdjustment(one, other) = *issue {
            vec![one, other]
        } else {
            vec![]
        }
    };
    let paired: FxHashSet<Id> = issues.iter().flat_map(paired).collect();
    issues
        .retain(|issue| !matches!(issue, MergeIssue::Conflict(record) if paired.contains(record)));

    let players = identity::people::in_doubt(ledger, club);
    let violations = invariants::violations(ledger, club);
    let may_be_one_person = |one: Id, other: Id| {
        let pair = [one, other].map(|record| club.member_with(record).map(|member| member.id));
        players
            .iter()
            .any(|doubt| pair.contains(&Some(doubt.first)) && pair.contains(&Some(doubt.second)))
    };
    let is_double_booking = |one: Id, other: Id| {
        violations.contains(&Violation::DoubleBooked(one.min(other), one.max(other)))
    };
    let mut others = Vec::new();
    for answer in identity::people::answers_against_joins(ledger, club) {
        others.push(MergeIssue::JoinedAndDistinct(answer));
    }
    for doubt in &players {
        // A record that was undone, and that someone's games still need, is first asked about alone.
        if ledger.get(doubt.first).is_some() && ledger.get(doubt.second).is_some() {
            others.push(MergeIssue::SamePlayer(doubt.first, doubt.second));
        }
    }
    for Doubt { first, second, .. } in identity::games::in_doubt(ledger, club) {
        if !is_double_booking(first, second) {
            others.push(MergeIssue::SameGame(first, second));
        }
    }
    for doubt in identity::adjustments::in_doubt(ledger, club) {
        others.push(MergeIssue::SameAdjustment(doubt.first, doubt.second));
    }
    for &violation in &violations {
        match violation {
            Violation::SameNumber(one, other) if may_be_one_person(one, other) => {}
            _ => others.push(MergeIssue::Broken(violation)),
        }
    }
    // An answer rewrites its records, so a question waits until they, an event's games or a game's
    // report are in no conflict.
    let mut contested: FxHashSet<Id> = conflicts.iter().copied().collect();
    contested.extend(conflicts.iter().copied().map(Report::game_record));
    for (_, fact) in conflicts.iter().flat_map(|&record| ledger.versions(record)) {
        contested.extend(fact.and_then(Fact::event));
    }
    issues.extend(others.into_iter().filter(|issue| {
        issue
            .records()
            .iter()
            .all(|record| !contested.contains(record))
    }));
    let mut seen = FxHashSet::default();
    issues.retain(|&issue| seen.insert(issue));
    issues
}

/// Volunteers who answered "one or two?" differently are asked that question again.
fn conflict(ledger: &Ledger, record: Id) -> MergeIssue {
    let has_one_version = |record: Id| {
        ledger
            .versions(record)
            .iter()
            .filter(|(_, fact)| fact.is_some())
            .count()
            == 1
    };
    let mut choices = ledger
        .versions(record)
        .into_iter()
        .filter_map(|(batch, _)| identity::choice_between_copies(ledger, batch));
    match choices.find(|choice| {
        choice.dropped == record && has_one_version(record) && has_one_version(choice.kept)
    }) {
        Some(choice) => {
            let (first, second) = ledger.in_entry_order(choice.kept, choice.dropped);
            match ledger.last_known(record) {
                Some(Fact::Adjustment(_)) => MergeIssue::SameAdjustment(first, second),
                _ => MergeIssue::SameGame(first, second),
            }
        }
        None => MergeIssue::Conflict(record),
    }
}

impl MergeIssue {
    /// The records that it asks about.
    pub fn records(self) -> [Id; 2] {
        use Violation::*;
        match self {
            MergeIssue::SameGame(one, other)
            | MergeIssue::SameAdjustment(one, other)
            | MergeIssue::SamePlayer(one, other)
            | MergeIssue::Broken(
                SameNumber(one, other) | DoubleBooked(one, other) | AtTwoBoards(one, other),
            ) => [one, other],
            MergeIssue::Conflict(record)
            | MergeIssue::JoinedAndDistinct(record)
            | MergeIssue::Broken(
                MissingPlayer(record)
                | MissingEvent(record)
                | SelfPlay(record)
                | PastLastRound(record)
                | OutsideBracket(record)
                | StrandedSetting(record)
                | ChargeWithoutDispute(record)
                | EnteredTwice { event: record, .. },
            ) => [record; 2],
            MergeIssue::Broken(UnansweredList(_)) => [Id::ROOT; 2],
        }
    }
}
