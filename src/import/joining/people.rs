//! Which of a draft's people are members of the club.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addition;
use crate::chess::PlayerIdx;
use crate::club::Id;
use crate::club::identity::{Directory, Evidence, Found, Mention, Verdict, erased, people};
use crate::i18n::Message;
use crate::import::people::Person;

impl Addition<'_> {
    /// Finds the `members`. The draft is left with one question for each person in doubt.
    pub(super) fn identify(&mut self, directory: &Directory) -> Result<(), Message> {
        let answered: FxHashMap<Id, Option<Id>> = self.answers.people.iter().copied().collect();
        let mut found = self.look_up_all(directory);
        self.match_by_name_and_year(&mut found);
        self.compare_births(directory, &answered, &mut found);
        for (person, found) in self.draft.people.iter().zip(&mut found) {
            match answered.get(&person.id).map(|&id| self.club.find(id?)) {
                Some(Some(member)) => *found = Found::same(member, Evidence::Answered),
                Some(None) if found.certain().is_none() => found.people.clear(),
                _ => {}
            }
        }
        self.take_erased(&answered, &mut found);
        self.part_opponents(&mut found)?;
        self.ask_who(&found);
        self.members = found.iter().map(Found::certain).collect();
        Ok(())
    }

    fn look_up_all(&self, directory: &Directory) -> Vec<Found> {
        let has_new_games: FxHashSet<_> = (self.draft.games.iter())
            .filter(|game| self.ledger.get(game.id).is_none())
            .flat_map(|game| game.players.both())
            .collect();
        let mut in_file = Directory::default();
        for person in &self.draft.people {
            in_file.add(person.mention());
        }
        let look_up = |(at, person): (PlayerIdx, &Person)| {
            let mut found = directory.look_up(person.mention(), &|_| true);
            if found.verdict == Verdict::Same(Evidence::Spelling)
                && in_file.count_named(&person.player.name) > 1
            {
                found.verdict = Verdict::Maybe(Evidence::Namesakes);
            }
            // An earlier import made this member of the same name, which may have changed since.
            let earlier = self.club.find(person.id);
            let earlier = earlier.filter(|&member| match found.verdict {
                Verdict::Same(_) => false,
                Verdict::Maybe(Evidence::Namesakes) => {
                    !has_new_games.contains(&at) && found.people.contains(&member)
                }
                _ => directory.may_be(member, person.mention()),
            });
            earlier.map_or(found, |member| Found::same(member, Evidence::Row))
        };
        let people = PlayerIdx::enumerate(&self.draft.people);
        people.map(look_up).collect()
    }

    /// Until the user says otherwise, the games of someone who may have been erased are taken to be
    /// the club's.
    fn take_erased(&mut self, answered: &FxHashMap<Id, Option<Id>>, found: &mut [Found]) {
        let draft = &mut self.draft;
        let may_be = |person: PlayerIdx, member| {
            found[person.index()].certain() == Some(member)
                || people::may_be_named(&self.club.member(member).player, &draft.name_of(person))
        };
        let recognised = erased::recognise(self.ledger, self.club, &draft.games, may_be);
        let answer = |person: PlayerIdx| answered.get(&draft.people[person.index()].id);
        let is_someone_else = |at| recognised.people.contains_key(&at) && answer(at) == Some(&None);
        for (&at, &record) in &recognised.games {
            let players = draft.games[at].players;
            if !players.both().into_iter().any(is_someone_else) {
                Rc::make_mut(&mut draft.games)[at].id = record;
            }
        }
        for (&person, &member) in &recognised.people {
            if !is_someone_else(person) {
                let evidence = answer(person).map_or(Evidence::Details, |_| Evidence::Answered);
                found[person.index()] = Found::same(member, evidence);
            }
        }
    }

    /// Two who played each other are not one member. The latest answer that made them so is set
    /// aside, so that a slip in the review can be mended there.
    fn part_opponents(&mut self, found: &mut [Found]) -> Result<(), Message> {
        let draft = &mut self.draft;
        for game in draft.games.iter() {
            let players = game.players.both().map(PlayerIdx::index);
            let [white, black] = players.map(|at| found[at].certain());
            if white.is_some() && white == black {
                let why = draft.why_they_are_two(game);
                let named = |id: Id| players.into_iter().find(|&at| draft.people[at].id == id);
                let mut latest_first = self.answers.people.iter().rev();
                let person = latest_first.find_map(|&(id, chosen)| chosen.and(named(id)));
                found[person.ok_or(why.clone())?].verdict = Verdict::Different(Evidence::Opponents);
                draft.warnings.push(why);
            }
        }
        Ok(())
    }

    /// A question offers the members whom the person may be, and then the file's other newcomers.
    fn ask_who(&mut self, found: &[Found]) {
        let club = self.club;
        let all = || self.draft.people.iter().zip(found);
        let members = all().filter(|(_, found)| found.certain().is_some());
        let members: FxHashSet<Id> = members.map(|(person, _)| person.id).collect();
        let is_newcomer = |(id, _): &(Id, _)| !members.contains(id) && club.find(*id).is_none();
        let named = |&at: &PlayerIdx| (club.member(at).id, club.member(at).label());
        let mut in_file: FxHashMap<Id, _> = (self.draft.name_questions.drain(..))
            .map(|asked| (asked.person, asked.candidates))
            .collect();
        for (person, found) in all() {
            let mut candidates: Vec<_> = match found.verdict {
                // Only their games say that they are someone who was erased.
                Verdict::Same(Evidence::Details) | Verdict::Maybe(_) => {
                    found.people.iter().map(named).collect()
                }
                Verdict::Same(_) => continue,
                Verdict::Different(_) => Vec::new(),
            };
            let lookalikes = in_file.remove(&person.id).into_iter().flatten();
            candidates.extend(lookalikes.filter(is_newcomer));
            let question = person.question(candidates);
            self.draft.name_questions.extend(question);
        }
    }

    /// A newcomer who has the games that a member had in an earlier copy of the sheet may be that
    /// member. Gives the members who are to take the file's name.
    pub(super) fn take_renamed(&mut self) -> Vec<PlayerIdx> {
        let name = self.names();
        let mut pairs = self.lists().renamed(self.earlier.sheets(), &name);
        let person = |at: PlayerIdx| at.index().checked_sub(self.club.members.len());
        // Nobody is asked twice who someone is.
        let mut asked: FxHashSet<Id> = self.answers.people.iter().map(|&(id, _)| id).collect();
        asked.extend(self.draft.name_questions.iter().map(|asked| asked.person));
        pairs.retain(|pair| {
            person(pair.new).is_some_and(|at| !asked.contains(&self.draft.people[at].id))
                && !self.club.member(pair.known).erased
        });
        let mut renamed = Vec::new();
        for (pair, takes_name) in self.draft.ask_renamed(pairs, true, &name, self.answers) {
            self.members[pair.new.index() - self.club.members.len()] = Some(pair.known);
            renamed.extend(takes_name.then_some(pair.known));
        }
        renamed
    }

    /// A member's record gains the file's spelling as an alias, and the details that it lacks. For
    /// those who are `renamed`, it is their old name that becomes an alias.
    pub(super) fn take_club_ids(&mut self, renamed: &[PlayerIdx], directory: &Directory) {
        let Addition { ledger, club, .. } = *self;
        let draft = &mut self.draft;
        // A feed brings another club's player numbers, which may be taken here.
        let records = club.members.iter().flat_map(|member| member.records());
        let taken: FxHashSet<u32> = records.filter_map(|id| ledger.player(id)?.number).collect();
        let mut ids = FxHashMap::default();
        // Two spellings can be one member, whose record is then the first's.
        let mut first_as = FxHashMap::<Id, usize>::default();
        for (at, member) in self.members.iter().enumerate() {
            let Person { id, player, .. } = &mut draft.people[at];
            player.number.take_if(|number| taken.contains(number));
            let own_id = *id;
            let is_renamed = member.is_some_and(|at| renamed.contains(&at));
            let Some(member) = member.map(|at| club.member(at)) else {
                // The id comes from the name, so a namesake may have it.
                while club.find(*id).is_some() {
                    *id = id.derive("namesake");
                }
                player.occurrence = directory.alike(Mention::named(&player.name)).len() as u16;
                ids.insert(own_id, *id);
                continue;
            };
            *id = member.id;
            ids.insert(own_id, member.id);
            let stored = ledger.player(member.id).unwrap_or(&member.player);
            let in_file = std::mem::replace(player, stored.clone());
            let mut whole = member.player.clone();
            whole.absorb(in_file.clone());
            if let Some(remark) = whole.labels_left_out(&in_file.labels) {
                draft.tell(remark, None);
            }
            let adds = !member.erased
                && whole != member.player
                && (member.tag.is_empty() || in_file.name != member.label());
            let first = *first_as.entry(member.id).or_insert(at);
            if is_renamed {
                draft.people[first].player.rename(&in_file.name);
            }
            if adds {
                draft.people[first].player.absorb(in_file);
            }
            *draft.in_club.entry(member.id).or_default() |= adds || is_renamed;
            if member.erased && !draft.warnings.contains(&msg!("warn-erased")) {
                draft.warnings.push(msg!("warn-erased"));
            }
        }
        for (_, event) in &mut draft.events {
            event.visit_players(&mut |id| *id = ids.get(id).copied().unwrap_or(*id));
        }
    }
}
