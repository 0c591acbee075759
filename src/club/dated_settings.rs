//! Dated changes of the rules. Each holds one setting, so that taking back or merging one leaves
//! the others alone.

use std::collections::BTreeMap;

use serde_json::Value;

use super::fact::{DatedRules, Setting};
use super::rules::RuleBook;
use super::{Fact, Ledger, RuleSet};
use crate::chess::Day;

/// The values of settings, by the day that they take effect and their name.
pub type Timeline = BTreeMap<(Day, String), Value>;

pub fn as_json(rules: &RuleSet) -> Value {
    serde_json::to_value(rules).expect("rules have only text keys")
}

/// The settings that differ, with their values in `new`. A list, or a part that is turned on or
/// off, is one setting.
pub fn differences(old: &RuleSet, new: &RuleSet) -> Vec<(String, Value)> {
    fn within(name: String, old: &Value, new: &Value) -> Vec<(String, Value)> {
        match (old, new) {
            _ if old == new => Vec::new(),
            (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => new
                .iter()
                .flat_map(|(key, value)| within(format!("{name}/{key}"), &old[key], value))
                .collect(),
            _ => vec![(name, new.clone())],
        }
    }
    within(String::new(), &as_json(old), &as_json(new))
}

/// `None` if these rules have no such setting, or it cannot have that value.
pub fn with_setting(rules: &RuleSet, name: &str, value: &Value) -> Option<RuleSet> {
    let mut json = as_json(rules);
    *json.pointer_mut(name)? = value.clone();
    serde_json::from_value(json)
        .ok()
        .filter(|changed: &RuleSet| super::settings::check(changed).is_ok())
}

/// Whether `inner` names a setting within the part `outer`.
pub fn is_within(inner: &str, outer: &str) -> bool {
    inner
        .strip_prefix(outer)
        .is_some_and(|rest| rest.starts_with('/'))
}

impl Setting {
    /// It belongs to a rating system that the club does not use.
    pub fn is_stranded(&self, first: &RuleSet) -> bool {
        is_within(&self.name, "/method") && as_json(first).pointer(&self.name).is_none()
    }
}

/// Version 1 and feeds hold whole rule sets by date. Each is read as what it changes in the one
/// before.
pub fn timeline(ledger: &Ledger, first: &RuleSet) -> Timeline {
    let mut whole_sets = BTreeMap::new();
    let mut timeline = Timeline::new();
    for (_, fact) in ledger.facts() {
        match fact {
            Fact::Setting(setting) => {
                _ = timeline.insert((setting.from, setting.name.clone()), setting.value.clone())
            }
            Fact::Rules(dated) => {
                if let DatedRules {
                    from: Some(from),
                    rules,
                } = &**dated
                {
                    whole_sets.insert(*from, rules);
                }
            }
            _ => {}
        }
    }
    let mut before = first;
    for (from, rules) in whole_sets
        .into_iter()
        .filter(|(_, rules)| rules.same_system(first))
    {
        for (name, value) in differences(before, rules) {
            timeline.entry((from, name)).or_insert(value);
        }
        before = rules;
    }
    timeline
}

/// A setting of a part that is turned off on its day does nothing.
pub fn rule_book(first: RuleSet, timeline: &Timeline) -> RuleBook {
    let mut changes = BTreeMap::new();
    let mut in_force = first.clone();
    for ((from, name), value) in timeline {
        in_force = with_setting(&in_force, name, value)
            .filter(|rules| rules.same_system(&first))
            .unwrap_or(in_force);
        changes.insert(*from, in_force.clone());
    }
    RuleBook {
        first,
        changes: changes.into_iter().collect(),
    }
}
