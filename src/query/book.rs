//! A source that is ready to answer: its ledger, its club, and the latest replay.

use std::cell::OnceCell;

use super::{Named, View};
use crate::club::replay::Listed;
use crate::club::rules::RuleBook;
use crate::club::{Club, Ledger, Preset, Replay, RuleSet};
use crate::rating::{Day, Pool};

pub struct Book {
    ledger: Ledger,
    club: Club,
    /// The club's own rules, while `club` is being shown under others.
    own_rules: RuleBook,
    latest: Option<(Option<Preset>, Lists)>,
}

pub struct Lists {
    replay: Replay,
    lists: [OnceCell<Vec<Listed>>; 4],
}

/// One replay of one club.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub club: &'a Club,
    pub replay: &'a Replay,
    pub today: Day,
    lists: &'a [OnceCell<Vec<Listed>>; 4],
}

impl Book {
    pub fn new(ledger: Ledger) -> Book {
        let club = Club::of(&ledger);
        Book { own_rules: club.rules.clone(), club, ledger, latest: None }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn scene(&mut self, view: View, today: Day) -> Scene<'_> {
        let as_of = view.as_of(today);
        // The old replay goes before the new one is made, since each can be large.
        self.latest.take_if(|(rules, lists)| (*rules, lists.replay.as_of) != (view.rules, as_of));
        let (_, lists) = self.latest.get_or_insert_with(|| {
            self.club.rules = view.rules.map_or_else(|| self.own_rules.clone(), |preset| preset.rules().into());
            (view.rules, Lists::new(&self.club, as_of))
        });
        lists.scene(&self.club, today)
    }

    pub fn own_rules(&self) -> &RuleBook {
        &self.own_rules
    }
}

impl Lists {
    pub fn new(club: &Club, as_of: Day) -> Lists {
        Lists { replay: Replay::run(club, as_of), lists: Default::default() }
    }

    pub fn scene<'a>(&'a self, club: &'a Club, today: Day) -> Scene<'a> {
        Scene { club, replay: &self.replay, today, lists: &self.lists }
    }
}

impl<'a> Scene<'a> {
    pub fn list(self, pool: Pool) -> &'a [Listed] {
        self.lists[pool as usize].get_or_init(|| self.replay.list(self.club, pool))
    }

    /// The pools that have anyone in them.
    pub fn pools(self) -> impl Iterator<Item = Pool> {
        self.rules().pools().iter().copied().filter(move |&pool| !self.list(pool).is_empty())
    }

    pub fn rules(self) -> &'a RuleSet {
        self.club.rules.on(self.replay.as_of)
    }

    pub fn named(self, player: u32) -> Named {
        let member = self.club.member(player);
        Named { id: member.id, name: member.player.name.clone() }
    }
}
