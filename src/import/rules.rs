//! The rules to rank a file by, and what a set of rules does to the file's ratings.

use super::draft::Draft;
use crate::club::{Preset, RuleSet};
use crate::i18n::Message;
use crate::rating::fide::Edition;

impl Draft {
    /// For a file that names no rules, with the sentence that says why.
    pub fn likely_preset(&self) -> (Preset, Message) {
        let given = &self.initial_ratings;
        let floor = |day| Edition::on(day).floor();
        let low = given.iter().filter(|one| one.rating.get() < floor(one.day));
        let low = low.count();
        if given.is_empty() {
            (Preset::Utuado, msg!("rules-chosen-no-ratings"))
        } else if self.has_one_pool {
            (Preset::Elo, msg!("rules-chosen-one-list"))
        } else if low == 0 {
            (Preset::Fide, msg!("rules-chosen-ratings"))
        } else if self.is_one_event && 2 * low < given.len() {
            (Preset::Fide, msg!("rules-chosen-tournament"))
        } else if self.games.is_empty() && given.iter().any(|given| given.pool.is_some()) {
            (Preset::Glicko2, msg!("rules-chosen-several-lists"))
        } else {
            (Preset::Elo, msg!("rules-chosen-low-ratings"))
        }
    }

    /// The file's own or, if it names none, the likely preset's.
    pub fn likely_rules(&self) -> RuleSet {
        let likely = || self.likely_preset().0.rules();
        self.rules.clone().unwrap_or_else(likely)
    }

    fn has_several_pools(&self) -> bool {
        let mut pools = self.initial_ratings.iter().filter_map(|given| given.pool);
        let first = pools.next();
        pools.any(|pool| Some(pool) != first)
    }

    /// Why these rules would not use all of the file's ratings, and rules that would.
    pub fn unused_ratings(&self, rules: &RuleSet) -> Option<(Message, RuleSet)> {
        let count = self.initial_ratings.len();
        let system = rules.system();
        let given = self.initial_ratings.iter();
        let floored = given.map(|one| system.floored(one.rating.get(), one.day));
        let under_floor = floored.filter(Option::is_none).count();
        let mut taking = rules.clone();
        taking.takes_initial_ratings = true;
        let why = if count > 0 && !rules.takes_initial_ratings {
            msg!("notice-openings-refused", count = count)
        } else if under_floor > 0 {
            taking.method = Preset::Elo.rules().method;
            msg!("notice-under-floor", count = under_floor)
        } else if !rules.pools_by_clock && self.games.is_empty() && self.has_several_pools() {
            taking.pools_by_clock = true;
            msg!("warn-lists-joined")
        } else {
            return None;
        };
        Some((why, taking))
    }
}
