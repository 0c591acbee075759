//! An import that has been read and not yet stored.

use rustc_hash::FxHashMap;

use super::FeedExtras;
use super::people::Person;
use crate::club::fact::{Adjustment, Bye, Event, Game, InitialRating};
use crate::club::{Action, Club, ClubGame, Edit, Fact, Id, Ledger, Preset, RuleSet, Stamp};
use crate::format::review::{Mapping, Problem, Question, RecentEvent};
use crate::i18n::Message;
use crate::rating::fide::Edition;

/// Players and events are indices into `people` and `events`. Ids come from the content, so two
/// imports of a file agree.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub name: String,
    pub rules: Option<RuleSet>,
    pub people: Vec<Person>,
    pub games: Vec<(Id, Game<u32>)>,
    pub byes: Vec<(Id, Bye<u32>)>,
    pub events: Vec<(Id, Event)>,
    pub initial_ratings: Vec<InitialRating<u32>>,
    /// Only a feed has these two.
    pub adjustments: Vec<(Id, Adjustment<u32>)>,
    pub published: Option<Box<FeedExtras>>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Message>,
    pub questions: Vec<Question>,
    pub recent_events: Vec<RecentEvent>,
    pub mappings: Vec<Mapping>,
    /// The people and events that a club already has, and whether the import adds to their record.
    pub in_club: FxHashMap<Id, bool>,
}

impl Draft {
    /// Whether there is anything to rank.
    pub fn is_usable(&self) -> bool {
        let open_order = self
            .questions
            .iter()
            .any(|question| matches!(question, Question::DateOrder { .. }));
        !open_order
            && (!self.games.is_empty()
                || self.published.is_some()
                || (self.problems.is_empty() && !self.people.is_empty())
                || !self.initial_ratings.is_empty())
    }

    /// For a file that names no rules, with the sentence that says why.
    pub fn likely_preset(&self) -> (Preset, Message) {
        if self.initial_ratings.is_empty() {
            (Preset::Utuado, msg!("rules-chosen-no-ratings"))
        } else if self.initial_ratings.iter().any(|initial_rating| {
            initial_rating.rating.get() < Edition::on(initial_rating.day).floor()
        }) {
            (Preset::Elo, msg!("rules-chosen-low-ratings"))
        } else {
            (Preset::Fide, msg!("rules-chosen-ratings"))
        }
    }

    /// `known_games` are those left out because the club that the draft joins has them.
    pub fn counts(&self, known_games: Option<u32>) -> Vec<Message> {
        let played = self
            .games
            .iter()
            .filter(|(_, game)| game.outcome.is_played())
            .count();
        let players = self
            .people
            .iter()
            .filter(|person| !self.in_club.contains_key(&person.id))
            .count();
        let events = self
            .events
            .iter()
            .filter(|(id, _)| !self.in_club.contains_key(id))
            .count();
        let (unplayed, byes, initial_ratings, known) = (
            self.games.len() - played,
            self.byes.len(),
            self.initial_ratings.len(),
            known_games.unwrap_or(0) as usize,
        );
        let counts = [
            (
                1,
                if known_games.is_some() {
                    msg!("count-new-games", count = played)
                } else {
                    msg!("games-count", count = played)
                },
            ),
            (
                1,
                if known_games.is_some() {
                    msg!("count-new-players", count = players)
                } else {
                    msg!("players-count", count = players)
                },
            ),
            (unplayed, msg!("count-unplayed", count = unplayed)),
            (byes, msg!("count-byes", count = byes)),
            (events, msg!("events-count", count = events)),
            (
                initial_ratings,
                msg!("count-openings", count = initial_ratings),
            ),
            (known, msg!("count-known", count = known)),
        ];
        counts
            .into_iter()
            .filter_map(|(count, words)| (count > 0).then_some(words))
            .collect()
    }

    pub fn colors_warning(&self) -> Option<Message> {
        let count = self
            .games
            .iter()
            .filter(|(_, game)| game.colors_unknown)
            .count();
        (count > 0).then(|| msg!("warn-no-colors", count = count))
    }

    /// Numbers the people who are new to the club, from `first` on.
    pub fn give_numbers(&mut self, first: u32) {
        let newcomers = self
            .people
            .iter_mut()
            .filter(|person| !self.in_club.contains_key(&person.id));
        for (person, number) in newcomers.zip(first..) {
            person.player.number = Some(number);
        }
    }

    /// A new club that holds the draft.
    pub fn ledger(&self, rules: RuleSet, stamp: Stamp) -> Ledger {
        self.ledger_of(self.edit(), rules, stamp)
    }

    /// For a club that is only looked at: a ledger of all but the games, and the club with them.
    /// The draft's indices are the club's own, so a million games need no record and no look-up.
    pub fn club(
        &self,
        games: Vec<(Id, Game<u32>)>,
        rules: RuleSet,
        stamp: Stamp,
    ) -> (Ledger, Club) {
        let ledger = self.ledger_of(self.all_but_games(), rules, stamp);
        let club = Club::of(&ledger).with_games(
            games
                .into_iter()
                .map(|(id, game)| ClubGame { id, game })
                .collect(),
        );
        (ledger, club)
    }

    fn ledger_of(&self, import: Edit, rules: RuleSet, stamp: Stamp) -> Ledger {
        let mut ledger = Ledger::new(stamp.id.derive("club"), Vec::new());
        let (record, rules) = Fact::rules(None, rules);
        let mut settings = Edit::new(Action::Create)
            .with(Fact::name_record(), Fact::Name(self.name.clone()))
            .with(record, rules);
        if let Some(published) = &self.published {
            settings.put(
                Fact::site_record(),
                Fact::Site(Box::new(published.site.clone())),
            );
            let changes: FxHashMap<Id, Fact> = published
                .rule_changes
                .iter()
                .map(|(from, rules)| Fact::rules(Some(*from), rules.clone()))
                .collect();
            for (record, rules) in changes {
                settings.put(record, rules);
            }
        }
        ledger.write(
            settings,
            Stamp {
                id: stamp.id.derive("settings"),
                ..stamp
            },
        );
        ledger.write(import, stamp);
        ledger
    }

    fn person(&self, at: u32) -> Id {
        self.people[at as usize].id
    }

    fn event(&self, at: Option<u32>) -> Option<Id> {
        at.map(|at| self.events[at as usize].0)
    }

    pub fn edit(&self) -> Edit {
        let mut edit = self.all_but_games();
        for (id, game) in &self.games {
            edit.put(
                *id,
                Fact::Game(game.with(
                    game.players.map(|at| self.person(at)),
                    self.event(game.event),
                )),
            );
        }
        edit
    }

    fn all_but_games(&self) -> Edit {
        let (mut edit, person) = (Edit::new(Action::Import), |at| self.person(at));
        let is_written = |id: &Id| self.in_club.get(id).is_none_or(|&adds| adds);
        // Two spellings can be one member, whose record is then the first's.
        let mut written = rustc_hash::FxHashSet::default();
        for Person { id, player, .. } in self
            .people
            .iter()
            .filter(|person| is_written(&person.id) && written.insert(person.id))
        {
            edit.put(*id, Fact::Player(Box::new(player.clone())));
        }
        for (id, event) in self.events.iter().filter(|(id, _)| is_written(id)) {
            edit.put(*id, Fact::Event(Box::new(event.clone())));
        }
        let mut seen = FxHashMap::<Id, u64>::default();
        for initial_rating in &self.initial_ratings {
            let id = person(initial_rating.player).derive(format!(
                "opening {} {:?} {}",
                initial_rating.day,
                initial_rating.pool.map(|pool| pool.code()),
                initial_rating.rating.get()
            ));
            // A feed can give a rating, replace it and give it again, all on one day.
            let earlier = *seen
                .entry(id)
                .and_modify(|earlier| *earlier += 1)
                .or_default();
            let id = if earlier == 0 { id } else { id.nth(earlier) };
            edit.put(
                id,
                Fact::InitialRating(initial_rating.with(person(initial_rating.player))),
            );
        }
        for (id, adjustment) in &self.adjustments {
            edit.put(
                *id,
                Fact::Adjustment(adjustment.with(person(adjustment.player))),
            );
        }
        for (id, bye) in &self.byes {
            edit.put(
                *id,
                Fact::Bye(bye.with(person(bye.player), self.event(bye.event))),
            );
        }
        edit
    }
}
