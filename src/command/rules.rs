//! Changing the rules, from a date or for the whole history.

use super::{Checked, Context, blend, ensure};
use crate::club::{Action, Edit, Fact, RuleSet};
use crate::i18n::Label;
use crate::rating::Day;

impl Context<'_> {
    pub(super) fn set_rules(self, from: Option<Day>, rules: &RuleSet) -> Checked {
        rules.check().map_err(|bad| bad.label())?;
        ensure(from.is_none() || rules.same_system(&self.club.rules.first), msg!("rules-system-whole"))?;
        let mut edit = Edit::new(Action::Settings);
        let Some(from) = from else {
            let (record, fact) = Fact::rules(None, rules.clone());
            let dated = self.ledger.facts().filter(|(id, fact)| *id != record && matches!(fact, Fact::Rules(_)));
            dated.for_each(|(id, _)| edit.set(id, None));
            return Ok(edit.with(record, fact));
        };
        // What differs from today's rules holds from that day on, also through the changes already dated later.
        let later = self.club.rules.changes.iter().map(|(day, _)| *day).filter(|&day| day > from);
        for day in later.chain([from]) {
            let blended =
                blend::blend(self.rules(), rules, self.club.rules.on(day)).map_or(rules.clone(), |(rules, _)| rules);
            let (record, fact) = Fact::rules(Some(day), blended);
            edit.put(record, fact);
        }
        Ok(edit)
    }
}
