//! Searching a method's settings on the earlier games, and judging what is found on the later ones.

use serde::{Deserialize, Serialize};

use super::{Errors, FEWEST_GAMES, is_clearly_better, run};
use crate::chess::Day;
use crate::club::{Club, RuleSet, settings};
use crate::i18n::Message;
use crate::rating::settings::{SettingsTable, TriedValue};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct TunedSetting {
    pub label: Message,
    pub value: f64,
}

fn with_tried_value(mut rules: RuleSet, tried: TriedValue) -> RuleSet {
    rules
        .method
        .system_mut()
        .settings(&mut SettingsTable::with_tried_value(tried));
    rules
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// The first day of the later games.
    pub split: Day,
    /// The settings whose best value differs from today's.
    pub settings: Vec<TunedSetting>,
    pub rules: RuleSet,
    /// The errors on the later games, before and after tuning.
    pub before: Errors,
    pub after: Errors,
    pub is_clear: bool,
}

/// The later games are about the last third, from the start of a month. `None` with too few on
/// either side.
pub fn tune(mut club: Club, as_of: Day) -> Option<Tuning> {
    let today = club.rules.on(as_of).clone();
    club.rules = today.clone().into();
    let before = run(&club, as_of);
    let counted: Vec<usize> = (0..before.len())
        .filter(|&game| before[game].is_some())
        .collect();
    let split = club.games[*counted.get(2 * counted.len() / 3)?]
        .played
        .month()
        .first_day();
    let first_later = club.games.partition_point(|game| game.played < split);
    let earlier = counted.partition_point(|&game| game < first_later);
    if earlier.min(counted.len() - earlier) < FEWEST_GAMES {
        return None;
    }

    let mut loss = |rules: &RuleSet| {
        club.rules = rules.clone().into();
        Errors::of(run(&club, split.plus_days(-1)).into_iter().flatten()).log_loss
    };
    let parameters = settings::of_method(&today.method).parameters;
    let mut order: Vec<usize> = (0..parameters.len()).collect();
    if parameters.len() > 1 {
        // The best value of the first may move once the others have theirs.
        order.push(0);
    }
    let mut best = today.clone();
    let mut least = loss(&today);
    let mut changed: Vec<TriedValue> = Vec::new();
    for parameter in order {
        let base = best.clone();
        for &value in parameters[parameter].values {
            let tried = TriedValue { parameter, value };
            let rules = with_tried_value(base.clone(), tried);
            let loss = loss(&rules);
            if loss < least {
                changed.retain(|earlier| earlier.parameter != parameter);
                if with_tried_value(today.clone(), tried) != today {
                    changed.push(tried);
                }
                (best, least) = (rules, loss);
            }
        }
    }
    let tuned = |tried: TriedValue| TunedSetting {
        label: parameters[tried.parameter].label.clone(),
        value: tried.value,
    };
    club.rules = best.clone().into();
    let before = &before[first_later..];
    let after = &run(&club, as_of)[first_later..];
    let [errors_before, errors_after] =
        [before, after].map(|later| Errors::of(later.iter().copied().flatten()));
    Some(Tuning {
        split,
        settings: changed.into_iter().map(tuned).collect(),
        rules: best,
        before: errors_before,
        after: errors_after,
        is_clear: is_clearly_better(after, before),
    })
}
