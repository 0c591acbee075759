//! An import that has been read and not yet stored.

use rustc_hash::FxHashMap;

use super::people::Person;
use crate::club::fact::{Bye, Event, Game, Opening};
use crate::club::{Action, Edit, Fact, Id, Ledger, Preset, RuleSet, Stamp, names};
use crate::format::review::{Problem, Question};
use crate::i18n::Message;
use crate::rating::fide::Edition;

/// Players and events are indices into `people` and `events`. Ids come from the content, so two imports of a file agree.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub name: String,
    pub rules: Option<RuleSet>,
    pub people: Vec<Person>,
    pub games: Vec<(Id, Game<u32>)>,
    pub byes: Vec<(Id, Bye<u32>)>,
    pub events: Vec<(Id, Event)>,
    pub openings: Vec<Opening<u32>>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Message>,
    pub questions: Vec<Question>,
}

impl Draft {
    /// Whether there is anything to rank.
    pub fn is_usable(&self) -> bool {
        let open_order = self.questions.iter().any(|question| matches!(question, Question::DateOrder { .. }));
        !open_order
            && (!self.games.is_empty()
                || (self.problems.is_empty() && !self.people.is_empty())
                || !self.openings.is_empty())
    }

    /// For a file that names no rules, with the sentence that says why.
    pub fn likely_preset(&self) -> (Preset, Message) {
        if self.openings.is_empty() {
            (Preset::Utuado, msg!("rules-chosen-no-ratings"))
        } else if self.openings.iter().any(|opening| opening.rating.get() < Edition::on(opening.day).floor()) {
            (Preset::Elo, msg!("rules-chosen-low-ratings"))
        } else {
            (Preset::Fide, msg!("rules-chosen-ratings"))
        }
    }

    /// Pairs of people who may be one: the later, then the first of that likeness.
    pub fn lookalikes(&self) -> Vec<(u32, u32)> {
        let mut first = FxHashMap::default();
        let mut pairs = Vec::new();
        for (Person { player, .. }, at) in self.people.iter().zip(0..) {
            let earlier = *first.entry(names::likeness(&player.name)).or_insert(at);
            let both_identified =
                !player.fide_id.is_empty() && !self.people[earlier as usize].player.fide_id.is_empty();
            pairs.extend((earlier != at && !both_identified).then_some((at, earlier)));
        }
        pairs
    }

    /// A new club that holds the draft.
    pub fn ledger(&self, rules: RuleSet, stamp: Stamp) -> Ledger {
        let mut ledger = Ledger::new(stamp.id.derive("club"), Vec::new());
        let (record, rules) = Fact::rules(None, rules);
        let settings =
            Edit::new(Action::Create).with(Fact::name_record(), Fact::Name(self.name.clone())).with(record, rules);
        ledger.write(settings, Stamp { id: stamp.id.derive("settings"), ..stamp });
        ledger.write(self.edit(), stamp);
        ledger
    }

    fn edit(&self) -> Edit {
        let mut edit = Edit::new(Action::Import);
        let person = |at: u32| self.people[at as usize].id;
        let event = |at: Option<u32>| at.map(|at| self.events[at as usize].0);
        for Person { id, player } in &self.people {
            edit.put(*id, Fact::Player(Box::new(player.clone())));
        }
        for (id, event) in &self.events {
            edit.put(*id, Fact::Event(Box::new(event.clone())));
        }
        for opening in &self.openings {
            let id = person(opening.player).derive(format!(
                "opening {} {:?}",
                opening.day,
                opening.pool.map(|pool| pool.code())
            ));
            edit.put(id, Fact::Opening(opening.with(person(opening.player))));
        }
        for (id, game) in &self.games {
            edit.put(*id, Fact::Game(game.with(game.players.map(person), event(game.event))));
        }
        for (id, bye) in &self.byes {
            edit.put(*id, Fact::Bye(bye.with(person(bye.player), event(bye.event))));
        }
        edit
    }
}
