//! Adding, joining and erasing players, and setting their ratings.

use std::sync::LazyLock;

use super::world::{About, FIRST_DAY, Shown, TabAt, World};
use super::{Verified, expect, games};
use crate::chess::{Day, GivenRating};
use crate::club::fact::{Adjustment, Birth, InitialRating, InitialRatingSource, Player, Terms};
use crate::club::{Fact, Id, Member, names};
use crate::command::{Command, CommandEffect, Who};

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
        terms: Some(Terms {
            accepted: FIRST_DAY,
            guardian: String::new(),
        }),
        ..Player::default()
    }
}

/// The texts that would give a person away, and the ids that an import computes from their name.
pub fn traces(person: usize) -> (&'static [String], &'static [String]) {
    static TRACES: LazyLock<Vec<(Vec<String>, Vec<String>)>> = LazyLock::new(|| {
        let of = |person| {
            let (one, other) = (record(person, false), record(person, true));
            (
                vec![
                    one.name,
                    other.name,
                    one.email,
                    one.phone,
                    birth(person).to_string(),
                ],
                games::imported_ids(person),
            )
        };
        (0..COUNT).map(of).collect()
    });
    (&TRACES[person].0, &TRACES[person].1)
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

    /// As the picker gives them: the member if there is one, or else a newcomer.
    pub fn who(&mut self, shown: &Shown, person: usize) -> Who {
        match shown.records_of(person).next() {
            Some(member) => Who::Member(member.id),
            None => Who::Guest(name(person, self.random.bool()).into()),
        }
    }

    fn add_player(&mut self, at: TabAt, person: usize) -> Verified {
        let command = Command::AddPlayer {
            id: self.new_id(),
            player: Box::new(record(person, self.random.bool())),
        };
        let sent = self.send(at, command, About::NoGame)?;
        let [before, after] =
            [&sent.before, &sent.after].map(|shown| shown.records_of(person).count());
        expect(
            sent.answer == Ok(CommandEffect::Changed) && after == before + 1,
            "a new player is added",
            || format!("{:?}", sent.answer),
        )?;
        self.last_act().allows_doubles = before > 0;
        Ok(())
    }

    pub fn add_or_edit_player(&mut self, at: TabAt) -> Verified {
        let (shown, person) = (self.shown(at), self.any_person());
        let Some(member) = shown.records_of(person).next() else {
            return self.add_player(at, person);
        };
        let Some(Fact::Player(stored)) = shown.ledger.get(member.id) else {
            return Ok(());
        };
        let edited = match self.random.u8(..3) {
            0 => Player {
                email: record(person, false).email,
                ..(**stored).clone()
            },
            1 if member.duplicates.is_empty() => Player {
                number: Some(self.random.u32(101..110)),
                ..(**stored).clone()
            },
            _ if stored.awaits_answer => {
                return self
                    .send(at, Command::Welcome(member.id), About::NoGame)
                    .map(drop);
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
            About::NoGame,
        )
        .map(drop)
    }

    pub fn join_or_part_records(&mut self, at: TabAt) -> Verified {
        let (shown, person) = (self.shown(at), self.any_person());
        let records: Vec<&Member> = shown.records_of(person).collect();
        match records[..] {
            [only] if !only.duplicates.is_empty() => {
                if self
                    .send(at, Command::Unmerge(only.duplicates[0]), About::NoGame)?
                    .answer
                    == Ok(CommandEffect::Changed)
                {
                    self.last_act().allows_doubles = true;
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
            About::NoGame,
        )
        .map(drop)
    }

    /// Erases every record of one person that the list shows.
    pub fn erase_person(&mut self, at: TabAt) -> Verified {
        let (shown, person) = (self.shown(at), self.any_person());
        let records: Vec<Id> = shown.records_of(person).map(|member| member.id).collect();
        for &record in &records {
            let sent = self.send(at, Command::Erase(record), About::NoGame)?;
            expect(sent.answer.is_ok(), "an erasure is never refused", || {
                format!("{:?}", sent.answer)
            })?;
        }
        if !records.is_empty() {
            self.last_act().erased = Some(person);
        }
        Ok(())
    }

    pub fn set_rating(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let (Some(member), Some(named)) = (self.pick(shown.living()), self.pick(shown.living()))
        else {
            return Ok(());
        };
        let (player, day, pool) = (
            member.id,
            self.recent_day(),
            shown.club.rules.first.pools()[0],
        );
        let reason = format!("agreed with {}", names::tidy(&named.player.name));
        let entered = shown
            .club
            .initial_ratings
            .iter()
            .map(|(id, _)| *id)
            .chain(shown.club.adjustments.iter().map(|(id, _)| *id));
        let command = match (self.random.u8(..5), self.pick(entered)) {
            (0, Some(record)) => Command::Withdraw(record),
            (1 | 2, _) => Command::Adjust {
                id: self.new_id(),
                adjustment: Adjustment {
                    player,
                    day,
                    pool,
                    points: 10,
                    for_fault: false,
                },
                reason,
            },
            _ => {
                let rating = GivenRating::new(self.random.i32(1500..2100)).unwrap();
                Command::SetInitialRating {
                    id: self.new_id(),
                    initial_rating: InitialRating::new(
                        player,
                        day,
                        None,
                        rating,
                        InitialRatingSource::ClubList,
                    ),
                    source: reason,
                }
            }
        };
        self.send(at, command, About::NoGame).map(drop)
    }
}
