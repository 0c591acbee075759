//! A draft as edits of a ledger.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Draft;
use super::people::Person;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{Listing, SeasonStart, Site};
use crate::club::{Action, Club, ClubGame, Edit, Fact, Id, Ledger, RuleSet, Stamp, gate};
use crate::i18n::Message;

impl Draft {
    /// A new club that holds the draft.
    pub fn new_club(&self, rules: RuleSet, stamp: Stamp) -> Result<Ledger, Message> {
        let edits = self.after_settings(self.edit(0), rules, stamp);
        match self.published {
            Some(_) => gate::restore_club(stamp.id.derive("club"), edits),
            None => gate::new_club(stamp.id.derive("club"), edits),
        }
    }

    /// For a club that is only looked at: a ledger of all but the games, and the club with them.
    /// The draft's indices are the club's own, so a million games need no record and no look-up.
    pub fn club(&self, games: Rc<Vec<ClubGame>>, rules: RuleSet, stamp: Stamp) -> (Ledger, Club) {
        let edits = self.after_settings(self.all_but_games(), rules, stamp);
        let ledger = Ledger::for_reading(stamp.id.derive("club"), edits);
        let club = Club::of(&ledger).with_games(games);
        (ledger, club)
    }

    /// The settings that a club begins with, and then the `import`.
    fn after_settings(&self, import: Edit, rules: RuleSet, stamp: Stamp) -> Vec<(Edit, Stamp)> {
        let (record, rules) = Fact::rules(None, rules);
        let mut settings = Edit::new(Action::Create)
            .with(Fact::name_record(), Fact::Name(self.name.clone()))
            .with(record, rules);
        let site = &self.site.settings;
        if *site != Site::default() {
            settings.put(Fact::site_record(), Fact::Site(Box::new(site.clone())));
        }
        if !self.site.identity.is_default() {
            let identity = Fact::Identity(Box::new(self.site.identity.clone()));
            settings.put(Fact::identity_record(), identity);
        }
        if !self.site.about.is_empty() {
            settings.put(Fact::about_record(), Fact::About(self.site.about.clone()));
        }
        for &season in &self.site.seasons {
            settings.put(SeasonStart::record(season.first_day), Fact::Season(season));
        }
        if self.site.listing != Listing::default() {
            let listing = Fact::Listing(Box::new(self.site.listing.clone()));
            settings.put(Fact::listing_record(), listing);
        }
        if let Some(published) = &self.published {
            let changes = published.rule_changes.iter();
            let changes = changes.map(|(from, rules)| Fact::rules(Some(*from), rules.clone()));
            for (record, rules) in FxHashMap::from_iter(changes) {
                settings.put(record, rules);
            }
        }
        let id = stamp.id.derive("settings");
        vec![(settings, Stamp { id, ..stamp }), (import, stamp)]
    }

    fn person(&self, at: PlayerIdx) -> Id {
        self.people[at.index()].id
    }

    fn event(&self, at: Option<EventIdx>) -> Option<Id> {
        at.map(|at| self.events[at.index()].0)
    }

    /// `batches` is how many the club has. It tells this import's record from the others', while two
    /// devices that import the same file still write the same.
    pub fn edit(&self, batches: usize) -> Edit {
        let mut edit = self.all_but_games();
        for ClubGame { id, game } in self.games.iter() {
            let players = game.players.map(|at| self.person(at));
            edit.put(*id, Fact::Game(game.with(players, self.event(game.event))));
        }
        for &record in &self.withdrawn {
            edit.set(record, None);
        }
        if !edit.is_empty() {
            let content = serde_json::to_string(&self.record).expect("a record is always JSON");
            let batch = Id::ROOT.derive("import").nth(batches as u64);
            let record = Fact::Import(Box::new(self.record.clone()));
            edit.put(batch.derive(content), record);
        }
        edit
    }

    fn all_but_games(&self) -> Edit {
        let mut edit = Edit::new(Action::Import);
        let is_written = |id: &Id| self.in_club.get(id).is_none_or(|&adds| adds);
        // Two spellings can be one member, whose record is then the first's.
        let mut written = FxHashSet::default();
        for Person { id, player, .. } in &self.people {
            if is_written(id) && written.insert(*id) {
                edit.put(*id, Fact::Player(Box::new(player.clone())));
            }
        }
        for (id, event) in self.events.iter().filter(|(id, _)| is_written(id)) {
            edit.put(*id, Fact::Event(Box::new(event.clone())));
        }
        let mut seen = FxHashMap::<Id, u64>::default();
        for given in &self.initial_ratings {
            let player = self.person(given.player);
            let pool = given.pool.map(|pool| pool.code());
            let content = format!("opening {} {pool:?} {}", given.day, given.rating.get());
            let id = player.derive(content);
            // A feed can give a rating, replace it and give it again, all on one day.
            let earlier = *seen.entry(id).and_modify(|count| *count += 1).or_default();
            let id = if earlier == 0 { id } else { id.nth(earlier) };
            edit.put(id, Fact::InitialRating(given.with(player)));
        }
        for (id, adjustment) in &self.adjustments {
            let adjustment = adjustment.with(self.person(adjustment.player));
            edit.put(*id, Fact::Adjustment(adjustment));
        }
        for (id, bye) in &self.byes {
            let bye = bye.with(self.person(bye.player), self.event(bye.event));
            edit.put(*id, Fact::Bye(bye));
        }
        edit
    }
}
