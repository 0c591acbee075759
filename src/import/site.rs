//! A draft as a club that is only looked at, or published. The command and a site share this.

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Draft;
use super::people::Person;
use crate::chess::{Day, Outcome};
use crate::club::fact::{InitialRatingSource, MinorsShown};
use crate::club::identity::{Directory, Mention, spelling};
use crate::club::public::contacts;
use crate::club::{Club, ClubGame, Id, RuleSet, Stamp, names};

/// No site is older. Whoever was a minor on this day or since keeps a minor's id for good, so that
/// links to them outlast their 18th birthday.
const BEFORE_ANY_SITE: Day = Day::known(2026, 1, 1);

impl Draft {
    /// Leaves the draft without its games, so that putting them in order needs no copy.
    pub fn take_club(&mut self, rules: RuleSet, as_of: Day) -> Club {
        let games = std::mem::take(&mut self.games);
        let (_, mut club) = self.club(games, rules, Stamp::root(as_of));
        club.id = match &self.published {
            Some(published) => published.header.id,
            None => Id::ROOT.derive(&club.name),
        };
        club
    }

    /// As [`Draft::take_club`], for a file that is edited and published again week after week.
    pub fn take_site(
        &mut self,
        rules: RuleSet,
        as_of: Day,
        today: Day,
        minors: Option<MinorsShown>,
    ) -> Club {
        if self.published.is_some() {
            return self.take_club(rules, as_of);
        }
        let may_be_minors = self.may_be_minors(as_of);
        self.give_players_lasting_ids(as_of);
        self.give_events_lasting_ids();
        self.drop_answered_pairings();
        self.announce_pairings(as_of.max(today));
        for (person, may_be_minor) in self.people.iter_mut().zip(may_be_minors) {
            let is_unsure = may_be_minor && person.player.birth.is_none();
            if is_unsure && minors != Some(MinorsShown::FullNames) {
                person.player.public_id = Some(person.id);
            }
        }
        let mut club = self.take_club(rules, as_of);
        for member in &mut club.members {
            member.anonymous_id = member.id;
        }
        club
    }

    /// The names of those who may be one, unless a list of players has both and so says otherwise.
    pub fn unlisted_lookalikes(&self) -> Vec<[String; 2]> {
        let enrolled = self.people.iter().filter(|person| person.enrolled);
        let enrolled: FxHashSet<Id> = enrolled.map(|person| person.id).collect();
        let mut pairs = Vec::new();
        for question in &self.name_questions {
            let (earlier, name) = &question.candidates[0];
            if !enrolled.contains(earlier) || !enrolled.contains(&question.person) {
                pairs.push([name.clone(), question.name.clone()]);
            }
        }
        pairs
    }

    /// Those whom the file's list of players lacks, each with a listed player who may have been meant.
    fn mistyped(&self) -> Vec<[usize; 2]> {
        let (listed, unlisted): (Vec<usize>, Vec<usize>) =
            (0..self.people.len()).partition(|&at| self.people[at].enrolled);
        let name = |&at: &usize| self.people[at].player.name.as_str();
        let names = |people: &[usize]| -> Vec<&str> { people.iter().map(name).collect() };
        let slips = spelling::slips(&names(&unlisted), &names(&listed));
        let places = |(typed, meant): (usize, usize)| [unlisted[typed], listed[meant]];
        slips.into_iter().map(places).collect()
    }

    /// The typed name and the listed one, where they differ by more than accents or the order of words.
    pub fn mistyped_names(&self) -> Vec<[String; 2]> {
        let names = |pair: [usize; 2]| pair.map(|at| self.people[at].player.name.clone());
        let mut pairs: Vec<_> = self.mistyped().into_iter().map(names).collect();
        pairs.retain(|[typed, meant]| !spelling::are_alike(typed, meant));
        pairs
    }

    /// For each person: whether they are a minor, have a birth date that cannot be read, or may be
    /// one of those under another spelling.
    fn may_be_minors(&self, day: Day) -> Vec<bool> {
        let mut minors = Directory::default();
        let mut has_minors = false;
        for (name, birth) in &self.births {
            if birth.is_none_or(|birth| birth.is_minor(day)) {
                minors.add(Mention::named(&without_contacts(name)));
                has_minors = true;
            }
        }
        let like = |name: &str| minors.alike(Mention::named(&without_contacts(name)));
        let may_be_minor = |Person { player, .. }: &Person| match player.birth {
            Some(birth) => birth.is_minor(day),
            None => has_minors && !like(&player.name).is_empty(),
        };
        let mut all: Vec<bool> = self.people.iter().map(may_be_minor).collect();
        if has_minors {
            for [typed, meant] in self.mistyped() {
                all[typed] |= all[meant];
            }
        }
        all
    }

    /// A player's id is a hash of their name. For someone whose name is not shown whole, it becomes
    /// a hash of the part that is, and of how many such players come before them.
    fn give_players_lasting_ids(&mut self, as_of: Day) {
        let may_be_minors = self.may_be_minors(as_of.min(BEFORE_ANY_SITE));
        let mut counts = FxHashMap::default();
        let mut renamed = FxHashMap::default();
        for (person, may_be_minor) in self.people.iter_mut().zip(may_be_minors) {
            let shown = match may_be_minor {
                true => names::initials(&without_contacts(&person.player.name)),
                false => without_contacts(&person.player.name),
            };
            if may_be_minor || shown != person.player.name {
                let id = lasting_id(&mut counts, "shown", &shown);
                renamed.insert(std::mem::replace(&mut person.id, id), id);
            }
        }
        for (_, event) in &mut self.events {
            event.visit_players(&mut |id| *id = renamed.get(id).copied().unwrap_or(*id));
        }
    }

    /// An import names an event after its first game, which a result or a correction changes. Events
    /// of one name are in order of date.
    fn give_events_lasting_ids(&mut self) {
        let mut counts = FxHashMap::default();
        for (id, event) in &mut self.events {
            *id = lasting_id(&mut counts, "event", &event.name);
        }
    }

    /// Someone who only adds rows leaves a round's pairing in the file when they add its result.
    fn drop_answered_pairings(&mut self) {
        let board = |game: &ClubGame| Some((game.event?, game.round?, game.players.unordered()));
        let games = self.games.iter();
        let played = games.filter(|game| game.outcome != Outcome::Unfinished);
        let answered: FxHashSet<_> = played.filter_map(board).collect();
        self.games_mut().retain(|game| {
            game.outcome != Outcome::Unfinished
                || board(game).is_none_or(|board| !answered.contains(&board))
        });
    }

    /// A feed has nothing from after its day, so a pairing for a day to come is known from today,
    /// and so is the rating that a newcomer brings to it.
    fn announce_pairings(&mut self, today: Day) {
        let mut is_paired = vec![false; self.people.len()];
        for game in self.games_mut() {
            if game.played > today && game.outcome == Outcome::Unfinished {
                game.played = today;
                for player in game.players.both() {
                    is_paired[player.index()] = true;
                }
            }
        }
        let has_begun = (self.games.iter())
            .any(|game| game.played <= today && game.outcome != Outcome::Unfinished);
        for given in &mut self.initial_ratings {
            let is_undated = given.source == InitialRatingSource::File;
            if is_undated && (is_paired[given.player.index()] || !has_begun) {
                given.day = given.day.min(today);
            }
        }
    }
}

fn without_contacts(name: &str) -> String {
    contacts::removed_from(name).unwrap_or_else(|| name.into())
}

/// Gives a different id each time that it is given the same kind and name.
fn lasting_id(counts: &mut FxHashMap<Id, u64>, kind: &str, name: &str) -> Id {
    let id = Id::ROOT.derive(kind).derive(names::key(name));
    let count = counts.entry(id).or_default();
    *count += 1;
    id.nth(*count)
}
