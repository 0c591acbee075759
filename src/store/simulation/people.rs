//! Adding, joining and erasing players, and setting their ratings.

use rustc_hash::FxHashMap;

use super::model::Intent;
use super::promises::Promise;
use super::shown::Shown;
use super::world::{FIRST_DAY, TabAt, World};
use super::{Verified, expect};
use crate::chess::{Day, GivenRating};
use crate::club::fact::{Birth, InitialRating, InitialRatingSource, Player, Terms};
use crate::club::{Fact, Id, Ledger, Member, names};
use crate::command::{Command, Who};

/// Each person as two volunteers would spell them.
const SPELLINGS: [[&str; 2]; 8] = [
    ["Ana Quiñones", "Ana Quinones"],
    ["Beto Zárate", "Beto Zarate"],
    ["Caro Ibáñez", "Ibanez, Caro"],
    ["Dani Güell", "DANI GUELL"],
    ["José Peñalver", "Jose Penalver"],
    ["Luz Muñoz", "Luz Munoz"],
    ["Nguyễn Khánh", "Khanh Nguyen"],
    ["Óscar Yáñez", "Oscar Yanez"],
];
pub const LABELS: [&str; 2] = ["North", "South"];
pub const COUNT: usize = SPELLINGS.len();
/// The first of them are in the club from its start.
pub const REGULARS: usize = 4;

pub fn name(person: usize, other_spelling: bool) -> &'static str {
    SPELLINGS[person][usize::from(other_spelling)]
}

pub fn person_named(name: &str) -> Option<usize> {
    SPELLINGS
        .iter()
        .position(|spellings| spellings.contains(&name))
}

fn birth(person: usize) -> Day {
    Day::known(1950, 3, 1).plus_days(person as i32)
}

pub fn record(person: usize, other_spelling: bool) -> Player {
    Player {
        name: name(person, other_spelling).into(),
        email: format!("person{person}@example.org"),
        phone: format!("787-555-01{person}{person}"),
        birth: Some(Birth::Day(birth(person))),
        labels: vec![LABELS[person % 2].into()],
        terms: Some(Terms {
            accepted: FIRST_DAY,
            guardian: String::new(),
        }),
        ..Player::default()
    }
}

/// The texts that would give a person away.
pub fn details(person: usize) -> [String; 5] {
    let Player {
        name: usual,
        email,
        phone,
        ..
    } = record(person, false);
    [
        usual,
        name(person, true).into(),
        email,
        phone,
        birth(person).to_string(),
    ]
}

/// Whose each record is. An erasure takes a record's name and may change its id, so a record is
/// known by the place in which it was first seen written.
#[derive(Default)]
pub struct Identities {
    by_place: FxHashMap<(Id, usize), usize>,
    /// The names from wall lists, whose people are numbered after the others.
    listed: Vec<String>,
}

impl Identities {
    pub fn of_records(&mut self, ledger: &Ledger) -> FxHashMap<Id, usize> {
        let mut people = FxHashMap::default();
        for batch in ledger.batches() {
            for (at, change) in batch.changes.iter().enumerate() {
                if let Some(Fact::Player(player)) = &change.fact
                    && !self.by_place.contains_key(&(batch.id, at))
                {
                    let person = self.person(&player.name);
                    self.by_place.insert((batch.id, at), person);
                }
                if let Some(&person) = self.by_place.get(&(batch.id, at)) {
                    people.entry(change.record).or_insert(person);
                }
            }
        }
        people
    }

    fn person(&mut self, name: &str) -> usize {
        if let Some(person) = person_named(name) {
            return person;
        }
        if !self.listed.iter().any(|own| own == name) {
            self.listed.push(name.into());
        }
        COUNT + self.listed.iter().position(|own| own == name).unwrap()
    }
}

impl Shown {
    pub fn living(&self) -> impl Iterator<Item = &Member> {
        self.club.members.iter().filter(|member| !member.erased)
    }

    pub fn records_of(&self, person: usize) -> impl Iterator<Item = &Member> {
        self.living()
            .filter(move |member| person_named(&member.player.name) == Some(person))
    }
}

impl World {
    pub fn any_person(&mut self) -> usize {
        self.random.usize(..COUNT)
    }

    pub fn two_people(&mut self) -> [usize; 2] {
        let white = self.any_person();
        [white, (white + self.random.usize(1..COUNT)) % COUNT]
    }

    /// As the picker gives them: one of their records if they have any, or else a newcomer.
    pub fn who(&mut self, shown: &Shown, person: usize) -> Who {
        match self.pick(shown.records_of(person)) {
            Some(member) => Who::Member(member.id),
            None => Who::Guest(name(person, self.random.bool()).into()),
        }
    }

    fn add_player(&mut self, at: TabAt, person: usize) -> Verified {
        let command = Command::AddPlayer {
            id: self.new_id(),
            player: Box::new(record(person, self.random.bool())),
        };
        let sent = self.send(at, command)?;
        let [before, after] =
            [&sent.before, &sent.after].map(|shown| shown.records_of(person).count());
        expect(
            sent.is_changed() && after == before + 1,
            Promise::ANewPlayerIsAdded,
            || format!("{:?}", sent.answer),
        )?;
        if before > 0 {
            self.last_act().said_to_be_two.push(person);
        }
        Ok(())
    }

    pub fn add_or_edit_player(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let person = self.any_person();
        let Some(member) = shown.records_of(person).next() else {
            return self.add_player(at, person);
        };
        let Some(Fact::Player(stored)) = shown.ledger.get(member.id) else {
            return Ok(());
        };
        let edited = match self.random.u8(..4) {
            3 => Player {
                name: name(person, self.random.bool()).into(),
                ..(**stored).clone()
            },
            0 => Player {
                email: record(person, false).email,
                ..(**stored).clone()
            },
            1 if member.duplicates.is_empty() => Player {
                number: Some(self.random.u32(101..110)),
                ..(**stored).clone()
            },
            _ if stored.awaits_answer => {
                return self.send(at, Command::Welcome(member.id)).map(drop);
            }
            _ => Player {
                unvalidated: !stored.unvalidated,
                ..(**stored).clone()
            },
        };
        self.send(
            at,
            Command::SavePlayer {
                id: member.id,
                player: Box::new(edited),
            },
        )
        .map(drop)
    }

    pub fn join_or_part_records(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let person = self.any_person();
        let records: Vec<&Member> = shown.records_of(person).collect();
        match records[..] {
            [only] if !only.duplicates.is_empty() => {
                if self
                    .send(at, Command::Unmerge(only.duplicates[0]))?
                    .is_changed()
                {
                    self.last_act().said_to_be_two.push(person);
                }
                Ok(())
            }
            [] | [_] => {
                self.add_player(at, person)?;
                if records.is_empty() {
                    Ok(())
                } else {
                    self.join(at, person)
                }
            }
            _ => self.join(at, person),
        }
    }

    fn join(&mut self, at: TabAt, person: usize) -> Verified {
        let mut records: Vec<Id> = self
            .shown(at)
            .records_of(person)
            .map(|member| member.id)
            .collect();
        self.random.shuffle(&mut records);
        self.send(
            at,
            Command::MergePlayers {
                duplicate: records[0],
                kept: records[1],
            },
        )
        .map(drop)
    }

    /// Erases every record of one person that the list shows.
    pub fn erase_person(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let person = self.any_person();
        let records: Vec<Id> = shown.records_of(person).map(|member| member.id).collect();
        for &record in &records {
            let sent = self.send(at, Command::Erase(record))?;
            expect(
                sent.answer.is_ok(),
                Promise::AnErasureIsNeverRefused,
                || format!("{:?}", sent.answer),
            )?;
        }
        if !records.is_empty() {
            self.last_act().erased = Some(person);
        }
        Ok(())
    }

    /// A note that names someone.
    pub fn any_reason(&mut self, shown: &Shown) -> String {
        let named = self
            .pick(shown.living())
            .map(|member| names::tidy(&member.player.name));
        format!("agreed with {}", named.unwrap_or_default())
    }

    pub fn set_or_withdraw_rating(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let Some(member) = self.pick(shown.living()) else {
            return Ok(());
        };
        let ratings = shown.club.initial_ratings.iter().map(|(id, _)| *id);
        let entered = ratings.chain(shown.club.adjustments.iter().map(|(id, _)| *id));
        let command = match (self.one_in(3), self.pick(entered)) {
            (true, Some(record)) => {
                let intent = Intent::remove(shown.reals_in(record));
                return self
                    .send_meaning(at, Command::Withdraw(record), &intent)
                    .map(drop);
            }
            _ => {
                let rating = GivenRating::new(self.random.i32(1500..2100)).unwrap();
                let day = self.recent_day();
                let source = InitialRatingSource::ClubList;
                Command::SetInitialRating {
                    id: self.new_id(),
                    initial_rating: InitialRating::new(member.id, day, None, rating, source),
                    source: self.any_reason(&shown),
                }
            }
        };
        self.send(at, command).map(drop)
    }
}
