//! What years of birth say when a file is compared with a club.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addition;
use crate::chess::PlayerIdx;
use crate::club::fact::{InitialRating, InitialRatingSource, Player};
use crate::club::identity::{Directory, Evidence, Found, Verdict};
use crate::club::{Id, names};
use crate::format::review::Check;
use crate::import::cell;
use crate::import::people::Person;

/// The same for `Ana` and `Ana (2)`.
fn key_without_number(name: &str) -> String {
    let numbered = cell::name_and_brackets(name);
    let numbered = numbered.filter(|(_, number)| number.parse::<u8>().is_ok());
    names::key(numbered.map_or(name, |(name, _)| name))
}

fn name_and_year(player: &Player) -> Option<(&str, i32)> {
    let (name, year) = cell::name_and_year(&player.name)?;
    Some((name, year.parse().ok()?))
}

type ByNameAndYear = FxHashMap<(String, i32), Vec<PlayerIdx>>;

/// The players of each name and year. The year is that of their birth, or is still in the name.
fn by_name_and_year<'a>(players: impl Iterator<Item = (PlayerIdx, &'a Player)>) -> ByNameAndYear {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    for (at, player) in players {
        let born = player.birth.map(|birth| (&*player.name, birth.year()));
        if let Some((name, year)) = name_and_year(player).or(born) {
            all.entry((key_without_number(name), year))
                .or_default()
                .push(at);
        }
    }
    all
}

fn is_year_of(player: &Player, given: &InitialRating<PlayerIdx>) -> bool {
    player.birth.map(|birth| birth.year()) == Some(given.rating.get().0)
}

impl Addition<'_> {
    fn people_by_name_and_year(&self) -> ByNameAndYear {
        let people = PlayerIdx::enumerate(&self.draft.people);
        by_name_and_year(people.map(|(at, own)| (at, &own.player)))
    }

    /// One player can be `Ana`, `Ana (2)` or `Ana (2015)`, by who else a file has and by the
    /// answers. Gives each person who has a member's name in another such form, and their year.
    fn under_other_forms(&self, in_file: &ByNameAndYear) -> Vec<(PlayerIdx, PlayerIdx)> {
        let members = PlayerIdx::enumerate(&self.club.members).map(|(at, own)| (at, &own.player));
        let in_club = by_name_and_year(members);
        let with_member = |(key, people): (_, &Vec<PlayerIdx>)| {
            let (&[person], &[member]) = (&**people, &**in_club.get(key)?) else {
                return None;
            };
            let own = &self.draft.people[person.index()].player;
            let theirs = &self.club.member(member).player;
            (own.fide_id.is_empty() && names::key(&own.name) != names::key(&theirs.name))
                .then_some((person, member))
        };
        in_file.iter().filter_map(with_member).collect()
    }

    /// Finds those members, and keeps their namesakes in the file from being taken for them.
    pub(super) fn match_by_name_and_year(&self, found: &mut [Found]) {
        let in_file = self.people_by_name_and_year();
        let matched = self.under_other_forms(&in_file);
        let is_told_by_year = |at: &&PlayerIdx| {
            let player = &self.draft.people[at.index()].player;
            player.birth.is_some() && player.fide_id.is_empty()
        };
        let mut by_name = FxHashMap::<&str, Vec<PlayerIdx>>::default();
        for ((name, _), people) in &in_file {
            by_name
                .entry(name)
                .or_default()
                .extend(people.iter().filter(is_told_by_year));
        }
        let taken: FxHashSet<PlayerIdx> = matched.iter().map(|&(_, member)| member).collect();
        for namesakes in by_name.values() {
            let mut members = namesakes
                .iter()
                .filter_map(|at| found[at.index()].certain());
            let has_no_year = |&at: &PlayerIdx| self.club.member(at).player.birth.is_none();
            let in_doubt = members.find(has_no_year).filter(|_| namesakes.len() > 1);
            for person in namesakes {
                let found = &mut found[person.index()];
                // A member who is matched by their year is nobody else of the file. One who has
                // no year may be any of the namesakes.
                if found.certain().is_some_and(|at| taken.contains(&at)) {
                    found.verdict = Verdict::Maybe(Evidence::Namesakes);
                    found.people.clear();
                } else if let Some(member) = in_doubt
                    && found.certain().is_none_or(|at| at == member)
                {
                    found.verdict = Verdict::Maybe(Evidence::Namesakes);
                    found.people = vec![member];
                }
            }
        }
        for (person, member) in matched {
            found[person.index()] = Found::same(member, Evidence::Spelling);
        }
    }

    /// The members whose names have a year that the file now gives as that of their birth.
    pub(super) fn members_who_lose_a_year(&self) -> Vec<PlayerIdx> {
        let loses_year = |(member, person): (&Option<PlayerIdx>, &Person)| {
            let (_, year) = name_and_year(&self.club.member((*member)?).player)?;
            let is_birth = person.player.birth?.year() == year;
            member.filter(|_| is_birth && name_and_year(&person.player).is_none())
        };
        let all = self.members.iter().zip(&self.draft.people);
        all.filter_map(loses_year).collect()
    }

    /// A year of birth says which of the members of one name a person is. If it is not that of
    /// the only one, they may be a namesake.
    pub(super) fn compare_births(
        &mut self,
        directory: &Directory,
        answered: &FxHashMap<Id, Option<Id>>,
        found: &mut [Found],
    ) {
        let year_of = |at: PlayerIdx| Some(self.club.member(at).player.birth?.year());
        let mut taken = FxHashSet::default();
        for (person, found) in self.draft.people.iter().zip(found) {
            let Some(year) = person.player.birth.map(|birth| birth.year()) else {
                continue;
            };
            let named = directory.look_up(person.mention(), &|_| true);
            let is_of_year = |at: &&PlayerIdx| year_of(**at) == Some(year);
            let of_year = Vec::from_iter(named.people.iter().filter(is_of_year));
            let all_have_years = named.people.iter().all(|&at| year_of(at).is_some());
            let known_year = found.certain().and_then(year_of);
            // Of two in the file with one name and year, the second is asked about.
            match (named.verdict, &of_year[..], known_year) {
                (Verdict::Maybe(Evidence::Namesakes), &[&member], _)
                    if all_have_years && taken.insert(member) =>
                {
                    *found = Found::same(member, Evidence::Spelling);
                }
                (Verdict::Same(Evidence::FideId), ..) => {}
                (.., Some(known)) if known != year => {
                    found.verdict = Verdict::Maybe(Evidence::Namesakes);
                    let [file, club] = [year, known].map(|year| year.to_string());
                    let name = &person.player.name;
                    let warning = msg!("warn-other-birth", name = name, file = file, club = club);
                    let is_someone_else = answered.get(&person.id) == Some(&None);
                    self.draft
                        .warnings
                        .extend((!is_someone_else).then_some(warning));
                }
                _ => {}
            }
        }
    }

    /// A first rating may be a year of birth that no title explained, in this file or an earlier one.
    pub(super) fn ask_about_years_as_ratings(&mut self) {
        if !self.draft.has_untitled_years {
            return;
        }
        let (club, members) = (self.club, &self.members);
        let is_new_year = |new: &InitialRating<PlayerIdx>| {
            members[new.player.index()].is_some_and(|at| is_year_of(&club.member(at).player, new))
        };
        let in_file = self.people_by_name_and_year();
        let stored = club.initial_ratings.iter().filter(|(_, given)| {
            let member = &club.member(given.player).player;
            given.source == InitialRatingSource::File
                && member.birth.is_none()
                && in_file.contains_key(&(key_without_number(&member.name), given.rating.get().0))
        });
        let new = (self.draft.initial_ratings.iter()).filter(|own| is_new_year(own));
        let new = new.filter_map(|own| Some((members[own.player.index()]?, own.rating)));
        let all = stored.clone().map(|(_, own)| (own.player, own.rating));
        let all = Vec::from_iter(all.chain(new));
        let Some(&(member, rating)) = all.first() else {
            return;
        };
        let stored = Vec::from_iter(stored.map(|&(record, _)| record));
        let (name, year) = (club.member(member).label(), rating.get().0.to_string());
        let text = msg!("check-year-as-rating", name = &name, figure = year);
        let choices = [
            (msg!("years-are-no-ratings", count = all.len()), "remove"),
            (msg!("years-are-ratings-too"), "keep"),
        ];
        let check = Check::new(&format!("{name} rating"), text, choices);
        if self.draft.ask(check, self.answers).as_deref() == Some("remove") {
            self.draft.withdrawn.extend(stored);
            self.draft.initial_ratings.retain(|own| !is_new_year(own));
        }
    }
}
