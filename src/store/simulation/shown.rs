//! What a tab shows at one moment, in the model's terms: which people and which real games.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::model::{ActSet, Changes, EVENT_CLOCK, Real};
use super::people::Identities;
use crate::chess::Outcome;
use crate::club::fact::Game;
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::{Club, Fact, Id, Ledger};

pub struct Shown {
    pub ledger: Ledger,
    pub club: Club,
    pub known: ActSet,
    pub questions: Vec<MergeIssue>,
    /// Whose each player's record is, also once it is undone or erased.
    pub people: FxHashMap<Id, usize>,
    /// The games that count, and the adjustments by hand.
    pub entries: Vec<Entry>,
}

/// One record of a game or an adjustment.
#[derive(Debug)]
pub struct Entry {
    pub real: Real,
    pub record: Id,
    /// The ids of the members whose numbers it moves.
    pub members: Vec<Id>,
    pub outcome: Option<Outcome>,
}

pub fn counts(game: &Game) -> bool {
    !game.void && game.outcome.is_played()
}

impl Shown {
    pub fn of(ledger: Ledger, club: Club, known: ActSet, identities: &mut Identities) -> Shown {
        let shown = Shown {
            questions: merge_issues::of(&ledger, &club),
            people: identities.of_records(&ledger),
            ledger,
            club,
            known,
            entries: Vec::new(),
        };
        let club = &shown.club;
        let mut entries = Vec::new();
        for game in club.games.iter() {
            if !game.void && game.outcome.is_played() {
                entries.push(Entry {
                    real: shown.real(&shown.game(game.id).unwrap()),
                    record: game.id,
                    members: game.players.map(|at| club.member(at).id).both().into(),
                    outcome: Some(game.outcome),
                });
            }
        }
        for &(record, given) in club.adjustments.iter().filter(|(_, own)| !own.for_fault) {
            entries.push(Entry {
                real: Real::Adjustment(given.points),
                record,
                members: vec![club.member(given.player).id],
                outcome: None,
            });
        }
        Shown { entries, ..shown }
    }

    pub fn game(&self, record: Id) -> Option<Game> {
        match self.ledger.get(record) {
            Some(Fact::Game(game)) => Some(*game),
            _ => None,
        }
    }

    pub fn two_people(&self, players: [Id; 2]) -> [usize; 2] {
        let mut people = players.map(|player| self.people[&player]);
        people.sort_unstable();
        people
    }

    pub fn real(&self, game: &Game) -> Real {
        let people = self.two_people(game.players.both());
        match (game.clock, game.event.zip(game.round)) {
            (Some(clock), _) if clock != EVENT_CLOCK => Real::with_clock(clock),
            (_, Some((event, round))) => Real::InRound {
                event,
                round,
                people,
            },
            _ => Real::OnNight {
                day: game.played,
                people,
            },
        }
    }

    pub fn copies(&self, real: Real) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.real == real)
    }

    pub fn has(&self, real: Real) -> bool {
        self.copies(real).next().is_some()
    }

    pub fn results(&self, real: Real) -> Vec<Outcome> {
        let mut results: Vec<Outcome> = self.copies(real).flat_map(|copy| copy.outcome).collect();
        results.sort_by_key(|outcome| outcome.code());
        results
    }

    pub fn games_of_event(&self, wanted: Id) -> Vec<Real> {
        let reals = self.entries.iter().map(|entry| entry.real);
        reals
            .filter(|real| matches!(*real, Real::InRound { event, .. } if event == wanted))
            .collect()
    }

    /// The people who have one member in one copy of the game, and another in another.
    pub fn under_two_members(&self, real: Real) -> Vec<usize> {
        let members = self.copies(real).flat_map(|copy| &copy.members);
        let mut members: Vec<Id> = members.copied().collect();
        members.sort_unstable();
        members.dedup();
        let people: Vec<usize> = members.iter().map(|member| self.people[member]).collect();
        let is_twice = |person: &usize| people.iter().filter(|other| *other == person).count() > 1;
        people.iter().copied().filter(is_twice).collect()
    }

    pub fn changes_since(&self, before: &Shown) -> Changes {
        let all = before.entries.iter().chain(&self.entries);
        let mut all: Vec<Real> = all.map(|entry| entry.real).collect();
        all.sort_unstable();
        all.dedup();
        let mut changes = Changes::default();
        for real in all {
            match self.copies(real).count().cmp(&before.copies(real).count()) {
                Ordering::Greater => changes.added.push(real),
                Ordering::Less => changes.removed.push(real),
                _ if self.results(real) != before.results(real) => changes.rescored.push(real),
                Ordering::Equal => {}
            }
        }
        changes
    }

    /// The versions of a record that nothing has replaced or, if it is gone, its last.
    fn contents(&self, record: Id) -> impl Iterator<Item = &Fact> {
        let versions = self.ledger.versions(record).into_iter();
        let standing: Vec<&Fact> = versions.filter_map(|(_, fact)| fact).collect();
        let last = standing.is_empty().then(|| self.ledger.last_known(record));
        standing.into_iter().chain(last.flatten())
    }

    /// The games and adjustments that a record holds, or decides about.
    pub fn reals_in(&self, record: Id) -> Vec<Real> {
        let reals_in = |fact: &Fact| match fact {
            Fact::Game(game) => vec![self.real(game)],
            Fact::Report(report) => vec![self.real(&report.game)],
            Fact::Adjustment(given) => vec![Real::Adjustment(given.points)],
            &Fact::Distinct { one, other } => [self.reals_in(one), self.reals_in(other)].concat(),
            _ => Vec::new(),
        };
        self.contents(record).flat_map(reals_in).collect()
    }

    /// The people whom a record is, or joins, or tells apart.
    fn people_identified_by(&self, record: Id) -> Vec<usize> {
        let mut records = vec![record];
        for fact in self.contents(record) {
            if let Fact::SamePerson {
                duplicate: one,
                kept: other,
            }
            | Fact::Distinct { one, other } = *fact
            {
                records.extend([one, other]);
            }
        }
        let people = records.iter().filter_map(|record| self.people.get(record));
        people.copied().collect()
    }

    /// The people whom a record is or names, also through the records that it names.
    pub fn people_in(&self, record: Id) -> Vec<usize> {
        let mut people = Vec::from_iter(self.people.get(&record).copied());
        for fact in self.contents(record) {
            if let Fact::Game(game) = fact {
                people.extend(self.two_people(game.players.both()));
            } else {
                let mut visit = |named: &mut Id| people.extend(self.people_in(*named));
                fact.clone().visit_ids(&mut visit);
            }
        }
        people
    }

    pub fn records_in_question(&self) -> impl Iterator<Item = Id> {
        self.questions.iter().flat_map(|issue| issue.records())
    }

    pub fn is_asked_about(&self, game: Real) -> bool {
        self.records_in_question()
            .any(|record| self.reals_in(record).contains(&game))
    }

    pub fn is_asked_about_person(&self, person: usize) -> bool {
        self.records_in_question()
            .any(|record| self.people_identified_by(record).contains(&person))
    }

    /// A game is missing until the answer only if it, or its report, has a version without it.
    pub fn is_in_conflict(&self, game: Real) -> bool {
        let mut conflicts = self.ledger.conflicts();
        conflicts.any(|record| self.reals_in(record).contains(&game))
    }
}
