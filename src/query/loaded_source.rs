//! A source that is ready to answer: its ledger, its club, and the latest replay.

use std::cell::OnceCell;

use strum::IntoEnumIterator;

use super::publish::PublishedLists;
use super::restated::{GetRestated, Restated};
use super::{Named, View};
use crate::chess::{Day, Pool};
use crate::club::replay::Listed;
use crate::club::restated::Restatements;
use crate::club::rules::RuleBook;
use crate::club::{Club, Edit, Ledger, Preset, Replay, RuleSet, Stamp};
use crate::command::{CommandEffect, gate};
use crate::i18n::Message;

pub struct LoadedSource {
    ledger: Ledger,
    club: Club,
    /// The club's own rules, while `club` is being shown under others.
    own_rules: RuleBook,
    latest: Option<(Option<Preset>, Lists)>,
    /// Worked out only when a player's page asks, and never while a result is being entered.
    restatements: Option<(Option<Preset>, Restatements)>,
    pub(super) edition: Option<PublishedLists>,
}

pub struct Lists {
    replay: Replay,
    lists: [OnceCell<Vec<Listed>>; 4],
    /// Whether the lists are a feed's own, because the replay gave others.
    differs: bool,
}

/// One replay of one club.
#[derive(Clone, Copy)]
pub struct RatedClub<'a> {
    pub club: &'a Club,
    pub replay: &'a Replay,
    pub today: Day,
    lists: &'a Lists,
}

impl LoadedSource {
    pub fn new(ledger: Ledger) -> LoadedSource {
        let club = Club::of(&ledger);
        LoadedSource::of(ledger, club)
    }

    pub(super) fn of(ledger: Ledger, club: Club) -> LoadedSource {
        LoadedSource {
            own_rules: club.rules.clone(),
            club,
            ledger,
            latest: None,
            restatements: None,
            edition: None,
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Passes an edit through the gate.
    pub fn write(&mut self, edit: Edit, stamp: Stamp) -> Result<CommandEffect, Message> {
        self.club.rules = self.own_rules.clone();
        self.latest.take_if(|(rules, _)| rules.is_some());
        let Some(club) = gate::write(&mut self.ledger, &self.club, edit, stamp)? else {
            return Ok(CommandEffect::AlreadySo);
        };
        self.show(club);
        Ok(CommandEffect::Changed)
    }

    pub fn alter(&mut self, change: impl FnOnce(&mut Ledger)) {
        self.latest = None;
        change(&mut self.ledger);
        self.show(Club::of(&self.ledger));
    }

    fn show(&mut self, club: Club) {
        (self.latest, self.restatements) = (None, None);
        (self.own_rules, self.club) = (club.rules.clone(), club);
    }

    pub fn restated(&mut self, query: &GetRestated, today: Day) -> Result<Restated, Message> {
        let view = query.of.view;
        let published = || {
            self.edition.as_ref().map(|edition| {
                (
                    view.rules,
                    Restatements::known(
                        edition
                            .restatements
                            .iter()
                            .filter(|_| view.rules.is_none())
                            .cloned()
                            .collect(),
                    ),
                )
            })
        };
        let earlier = self
            .restatements
            .take()
            .filter(|(rules, _)| *rules == view.rules)
            .or_else(published);
        let (ledger, rated_club) = self.ledger_and_rated_club(view, today);
        let mut all = earlier.map_or_else(
            || Restatements::new(ledger, rated_club.club),
            |(_, all)| all,
        );
        let answer = rated_club.restated(query, &mut all);
        self.restatements = Some((view.rules, all));
        answer
    }

    pub fn rated_club(&mut self, view: View, today: Day) -> RatedClub<'_> {
        self.ledger_and_rated_club(view, today).1
    }

    pub(super) fn ledger_and_rated_club(
        &mut self,
        view: View,
        today: Day,
    ) -> (&Ledger, RatedClub<'_>) {
        // A feed is a record of its own day.
        let today = self.edition.as_ref().map_or(today, |edition| edition.date);
        let as_of = view.as_of(today);
        // The old replay goes before the new one is made, since each can be large.
        self.latest
            .take_if(|(rules, lists)| (*rules, lists.replay.as_of) != (view.rules, as_of));
        let (_, lists) = self.latest.get_or_insert_with(|| {
            self.club.rules = view
                .rules
                .map_or_else(|| self.own_rules.clone(), |preset| preset.rules().into());
            let edition = self
                .edition
                .as_ref()
                .filter(|_| (view.rules, as_of) == (None, today));
            (
                view.rules,
                Lists::new(&self.club, as_of).held_to(&self.club, edition),
            )
        });
        (&self.ledger, lists.rated_club(&self.club, today))
    }

    pub fn own_rules(&self) -> &RuleBook {
        &self.own_rules
    }
}

impl Lists {
    pub fn new(club: &Club, as_of: Day) -> Lists {
        Lists {
            replay: Replay::run(club, as_of),
            lists: Default::default(),
            differs: false,
        }
    }

    /// If the replay differs from what a feed published, the published lists stand.
    pub fn held_to(mut self, club: &Club, edition: Option<&PublishedLists>) -> Lists {
        let Some(edition) = edition else { return self };
        for pool in Pool::iter() {
            let (ours, theirs) = (self.replay.list(club, pool), edition.list(club, pool));
            let numbers = |list: &[Listed]| {
                list.iter()
                    .map(|row| (row.player, row.rating))
                    .collect::<rustc_hash::FxHashSet<_>>()
            };
            let agrees = numbers(&ours) == numbers(&theirs);
            (self.differs, self.lists[pool as usize]) = (
                self.differs || !agrees,
                if agrees { ours } else { theirs }.into(),
            );
        }
        self
    }

    pub fn rated_club<'a>(&'a self, club: &'a Club, today: Day) -> RatedClub<'a> {
        RatedClub {
            club,
            replay: &self.replay,
            today,
            lists: self,
        }
    }
}

impl<'a> RatedClub<'a> {
    pub fn list(self, pool: Pool) -> &'a [Listed] {
        self.lists.lists[pool as usize].get_or_init(|| self.replay.list(self.club, pool))
    }

    pub fn replay_differs(self) -> bool {
        self.lists.differs
    }

    /// The pools that have anyone in them.
    pub fn pools(self) -> impl Iterator<Item = Pool> {
        self.rules()
            .pools()
            .iter()
            .copied()
            .filter(move |&pool| !self.list(pool).is_empty())
    }

    pub fn rules(self) -> &'a RuleSet {
        self.club.rules.on(self.replay.as_of)
    }

    /// Each with its label, since a member number and a player number are easily confused.
    pub fn numbers(self, player: u32) -> Vec<Message> {
        let member = self.club.member(player);
        let as_member = Some(&member.player.member_number)
            .filter(|number| !number.is_empty())
            .map(|number| msg!("as-member", number = number));
        as_member
            .into_iter()
            .chain(
                self.club
                    .player_number(member)
                    .map(|number| msg!("as-player", number = number)),
            )
            .collect()
    }

    pub fn named(self, player: u32) -> Named {
        let member = self.club.member(player);
        Named {
            id: member.id,
            name: member.label(),
        }
    }
}
