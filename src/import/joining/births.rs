//! What years of birth say when a file is compared with a club.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addition;
use crate::chess::PlayerIdx;
use crate::club::fact::{InitialRating, InitialRatingSource, Player};
use crate::club::identity::{Directory, Evidence, Found, Verdict};
use crate::club::{Id, names};
use crate::format::review::Check;
use crate::import::cell;

/// The players of each year of birth and name, which is taken without a namesake's number.
fn by_name_and_year<'a>(
    players: impl Iterator<Item = (PlayerIdx, &'a Player)>,
) -> FxHashMap<(String, i32), Vec<PlayerIdx>> {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    for (at, player) in players {
        let numbered = cell::name_and_brackets(&player.name);
        let numbered = numbered.filter(|(_, number)| number.parse::<u8>().is_ok());
        let name = numbered.map_or(&*player.name, |(name, _)| name);
        if let Some(birth) = player.birth {
            let key = (names::key(name), birth.year());
            all.entry(key).or_default().push(at);
        }
    }
    all
}

fn is_year_of(player: &Player, given: &InitialRating<PlayerIdx>) -> bool {
    player.birth.map(|birth| birth.year()) == Some(given.rating.get().0)
}

impl Addition<'_> {
    /// Which of two namesakes is `Ana (2)` depends on who else a file has, but their years do not.
    pub(super) fn match_numbered_namesakes(&self, found: &mut [Found]) {
        let people = PlayerIdx::enumerate(&self.draft.people).map(|(at, own)| (at, &own.player));
        let members = PlayerIdx::enumerate(&self.club.members).map(|(at, own)| (at, &own.player));
        let in_club = by_name_and_year(members);
        let mut matched = Vec::new();
        for (key, people) in by_name_and_year(people) {
            if let (&[person], Some(&[member])) = (&*people, in_club.get(&key).map(Vec::as_slice)) {
                let [own, theirs] = [
                    &self.draft.people[person.index()].player,
                    &self.club.member(member).player,
                ];
                if own.fide_id.is_empty() && names::key(&own.name) != names::key(&theirs.name) {
                    matched.push((person, member));
                }
            }
        }
        // Whoever has the name of such a member and another year is someone else.
        let taken: FxHashSet<PlayerIdx> = matched.iter().map(|&(_, member)| member).collect();
        for (person, found) in self.draft.people.iter().zip(&mut *found) {
            let is_taken = found.certain().is_some_and(|at| taken.contains(&at));
            if is_taken && person.player.birth.is_some() && person.player.fide_id.is_empty() {
                found.verdict = Verdict::Maybe(Evidence::Namesakes);
                found.people.clear();
            }
        }
        for (person, member) in matched {
            found[person.index()] = Found::same(member, Evidence::Spelling);
        }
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
        let people = members.iter().zip(&self.draft.people);
        let in_file: FxHashMap<_, _> = people.map(|(&at, own)| (at, &own.player)).collect();
        let stored = club.initial_ratings.iter().filter(|(_, given)| {
            given.source == InitialRatingSource::File
                && club.member(given.player).player.birth.is_none()
                && (in_file.get(&Some(given.player))).is_some_and(|own| is_year_of(own, given))
        });
        let new = (self.draft.initial_ratings.iter()).filter(|own| is_new_year(own));
        let new = new.filter_map(|own| Some((members[own.player.index()]?, own.rating)));
        let all = stored.clone().map(|(_, own)| (own.player, own.rating));
        let Some((member, rating)) = all.chain(new).next() else {
            return;
        };
        let stored = Vec::from_iter(stored.map(|&(record, _)| record));
        let (name, year) = (club.member(member).label(), rating.get().0.to_string());
        let text = msg!("check-year-as-rating", name = &name, figure = year);
        let choices = [
            (msg!("years-are-no-ratings"), "remove"),
            (msg!("years-are-ratings-too"), "keep"),
        ];
        let check = Check::new(&format!("{name} rating"), text, choices);
        if self.draft.ask(check, self.answers).as_deref() == Some("remove") {
            self.draft.withdrawn.extend(stored);
            self.draft.initial_ratings.retain(|own| !is_new_year(own));
        }
    }
}
