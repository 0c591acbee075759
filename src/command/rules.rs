//! Changing the rules, from a date or for the whole history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Checked, Context, ensure};
use crate::chess::Day;
use crate::club::dated_settings::{self, Timeline, is_within};
use crate::club::fact::Setting;
use crate::club::{Action, Edit, Fact, Id, Method, RuleSet, settings};
use crate::form::Params;
use crate::i18n::{Label, Message};

/// What the organiser asked for. It says nothing of any other setting, so it can be applied to the
/// rules of any day.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum RulesChange {
    /// The fields that were typed in the settings form.
    Typed(Params),
    /// The numbers that tuning found.
    Method(Method),
}

impl RulesChange {
    fn applied_to(&self, rules: &RuleSet) -> Result<RuleSet, Message> {
        let changed = match self {
            RulesChange::Typed(typed) => {
                let edited = settings::edit(rules.clone(), &|name| typed.given(name));
                edited
                    .faults
                    .first()
                    .map_or(Ok(edited.rules), |fault| Err(fault.clone()))?
            }
            RulesChange::Method(method) => RuleSet {
                method: method.clone(),
                ..rules.clone()
            },
        };
        settings::check(&changed).map_err(|bad| bad.label())?;
        Ok(changed)
    }
}

fn timeline_of(context: Context) -> Timeline {
    dated_settings::timeline(context.ledger, &context.club.rules.first)
}

pub(super) fn change_rules_from(context: Context, from: Day, change: &RulesChange) -> Checked {
    let in_force = context.club.rules.on(from);
    let changed = change.applied_to(in_force)?;
    ensure(changed.same_system(in_force), msg!("rules-system-whole"))?;
    let mut timeline = timeline_of(context);
    for (name, value) in dated_settings::differences(in_force, &changed) {
        timeline.retain(|(day, other), _| *day != from || !is_within(other, &name));
        timeline.insert((from, name), value);
    }
    let first = context.club.rules.first.clone();
    Ok(rules_edit(context, first, timeline))
}

/// The settings that were asked for get one value for all time. The dated changes of all others
/// stay.
pub(super) fn change_rules_throughout(context: Context, change: &RulesChange) -> Checked {
    let rule_book = &context.club.rules;
    let wanted = dated_settings::as_json(&change.applied_to(context.rules())?);
    let mut first = rule_book.first.clone();
    let mut timeline = timeline_of(context);
    for rules in [&rule_book.first]
        .into_iter()
        .chain(rule_book.changes.iter().map(|(_, rules)| rules))
    {
        // The form showed today's rules, and its rows may not fit another day's.
        let Ok(changed) = change.applied_to(rules) else {
            continue;
        };
        for (name, _) in dated_settings::differences(rules, &changed) {
            let Some(value) = wanted.pointer(&name) else {
                continue;
            };
            first = dated_settings::with_setting(&first, &name, value).unwrap_or(first);
            timeline.retain(|(_, dated), _| *dated != name && !is_within(dated, &name));
            for ((_, part), part_value) in timeline
                .iter_mut()
                .filter(|((_, part), _)| is_within(&name, part))
            {
                if let Some(inner) = part_value.pointer_mut(&name[part.len()..]) {
                    *inner = value.clone();
                }
            }
        }
    }
    Ok(rules_edit(context, first, timeline))
}

pub(super) fn replace_rules(context: Context, rules: &RuleSet) -> Checked {
    settings::check(rules).map_err(|bad| bad.label())?;
    Ok(rules_edit(context, rules.clone(), Timeline::new()))
}

pub(super) fn backdate_rules(context: Context, day: Day) -> Checked {
    let mut timeline = timeline_of(context);
    timeline.retain(|(from, _), _| *from > day);
    let first = context.club.rules.on(day).clone();
    Ok(rules_edit(context, first, timeline))
}

pub(super) fn drop_rules(context: Context, from: Day) -> Checked {
    let mut timeline = timeline_of(context);
    timeline.retain(|(day, _), _| *day != from);
    let first = context.club.rules.first.clone();
    Ok(rules_edit(context, first, timeline))
}

/// Writes what differs from the ledger. Whole rule sets by date, as version 1 wrote, are replaced
/// by their settings.
fn rules_edit(context: Context, first: RuleSet, timeline: Timeline) -> Edit {
    let mut edit = Edit::new(Action::Settings);
    let old = timeline_of(context);
    if (&first, &timeline) == (&context.club.rules.first, &old) {
        return edit;
    }
    let mut records: BTreeMap<Id, Option<Fact>> = BTreeMap::new();
    // Also those that had no record of their own, so that another device's conversion cannot bring
    // them back.
    let dropped = old.keys().filter(|setting| !timeline.contains_key(setting));
    records.extend(dropped.map(|(from, name)| (Setting::record(*from, name), None)));
    let whole_sets = context
        .ledger
        .facts()
        .filter(|(_, fact)| matches!(fact, Fact::Rules(_)));
    records.extend(whole_sets.map(|(record, _)| (record, None)));
    let settings = timeline.into_iter().map(|((from, name), value)| {
        (
            Setting::record(from, &name),
            Fact::Setting(Box::new(Setting { from, name, value })),
        )
    });
    for (record, fact) in settings.chain([Fact::rules(None, first)]) {
        if context.ledger.get(record) == Some(&fact) {
            records.remove(&record);
        } else {
            records.insert(record, Some(fact));
        }
    }
    for (record, fact) in records {
        edit.set(record, fact);
    }
    edit
}
