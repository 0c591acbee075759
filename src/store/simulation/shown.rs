//! What a tab shows at one moment, in the model's terms: which people and which real games.

use rustc_hash::FxHashMap;

use super::model::{ActSet, EVENT_CLOCK, GameChanges, RealGame};
use super::people::Identities;
use crate::chess::Outcome;
use crate::club::fact::Game;
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::{Club, ClubGame, Fact, Id, Ledger};

pub struct Shown {
    pub ledger: Ledger,
    pub club: Club,
    pub known: ActSet,
    pub questions: Vec<MergeIssue>,
    /// Whose each player's record is, also once it is undone or erased.
    pub people: FxHashMap<Id, usize>,
    /// The games that count.
    pub games: Vec<(RealGame, ClubGame)>,
}

pub fn counts(game: &Game) -> bool {
    !game.void && game.outcome.is_played()
}

impl Shown {
    pub fn of(ledger: &Ledger, known: ActSet, identities: &mut Identities) -> Shown {
        let club = Club::of(ledger);
        let mut shown = Shown {
            ledger: ledger.clone(),
            questions: merge_issues::of(ledger, &club),
            club,
            known,
            people: identities.of_records(ledger),
            games: Vec::new(),
        };
        let all = shown.club.games.iter();
        let played = all.filter(|game| !game.void && game.outcome.is_played());
        let games = played.map(|game| (shown.real(&shown.game(game.id).unwrap()), *game));
        shown.games = games.collect();
        shown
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

    pub fn real(&self, game: &Game) -> RealGame {
        let people = self.two_people(game.players.both());
        match (game.clock, game.event.zip(game.round)) {
            (Some(clock), _) if clock != EVENT_CLOCK => RealGame::with_clock(clock),
            (_, Some((event, round))) => RealGame::InRound {
                event,
                round,
                people,
            },
            _ => RealGame::OnNight {
                day: game.played,
                people,
            },
        }
    }

    pub fn copies(&self, real: RealGame) -> impl Iterator<Item = &ClubGame> {
        let own = self.games.iter().filter(move |(own, _)| *own == real);
        own.map(|(_, game)| game)
    }

    pub fn results(&self, real: RealGame) -> Vec<Outcome> {
        let mut results: Vec<Outcome> = self.copies(real).map(|game| game.outcome).collect();
        results.sort_by_key(|outcome| outcome.code());
        results
    }

    pub fn games_of_event(&self, wanted: Id) -> Vec<RealGame> {
        let reals = self.games.iter().map(|&(real, _)| real);
        reals
            .filter(|real| matches!(*real, RealGame::InRound { event, .. } if event == wanted))
            .collect()
    }

    /// The people who have one member in one copy of the game, and another in another.
    pub fn under_two_members(&self, real: RealGame) -> Vec<usize> {
        let members = self.copies(real).flat_map(|game| game.players.both());
        let mut members: Vec<Id> = members.map(|at| self.club.member(at).id).collect();
        members.sort_unstable();
        members.dedup();
        let people: Vec<usize> = members.iter().map(|member| self.people[member]).collect();
        let is_twice = |person: &usize| people.iter().filter(|other| *other == person).count() > 1;
        people.iter().copied().filter(is_twice).collect()
    }

    pub fn changes_since(&self, before: &Shown) -> GameChanges {
        let all = before.games.iter().chain(&self.games);
        let mut all: Vec<RealGame> = all.map(|&(real, _)| real).collect();
        all.sort_unstable();
        all.dedup();
        let mut changes = GameChanges::default();
        for real in all {
            let old = before.results(real);
            let new = self.results(real);
            if new.len() > old.len() {
                changes.added.push(real);
            } else if new.len() < old.len() {
                changes.removed.push(real);
            } else if new != old {
                changes.rescored.push(real);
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

    /// The real games that a record holds, or decides about.
    pub fn games_in(&self, record: Id) -> Vec<RealGame> {
        let games_in = |fact: &Fact| match fact {
            Fact::Game(game) => vec![self.real(game)],
            Fact::Report(report) => vec![self.real(&report.game)],
            &Fact::Distinct { one, other } => [self.games_in(one), self.games_in(other)].concat(),
            _ => Vec::new(),
        };
        self.contents(record).flat_map(games_in).collect()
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

    pub fn is_asked_about_game(&self, game: RealGame) -> bool {
        self.records_in_question()
            .any(|record| self.games_in(record).contains(&game))
    }

    pub fn is_asked_about_person(&self, person: usize) -> bool {
        self.records_in_question()
            .any(|record| self.people_identified_by(record).contains(&person))
    }

    /// A game is missing until the answer only if it, or its report, has a version without it.
    pub fn is_in_conflict(&self, game: RealGame) -> bool {
        let mut conflicts = self.ledger.conflicts();
        conflicts.any(|record| self.games_in(record).contains(&game))
    }
}
