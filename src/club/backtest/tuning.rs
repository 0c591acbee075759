//! Searching a method's settings on the earlier games, and judging what is found on the later ones.

use serde::{Deserialize, Serialize};

use super::{Errors, FEWEST_GAMES, is_clearly_better, run};
use crate::chess::Day;
use crate::club::{Club, Method, RuleSet};

const K: &[f64] = &[8.0, 12.0, 16.0, 20.0, 24.0, 32.0, 40.0, 50.0, 64.0, 80.0];
const C: &[f64] = &[0.0, 10.0, 20.0, 35.0, 50.0, 70.0, 100.0];
const DEVIATION: &[f64] = &[75.0, 100.0, 150.0, 200.0, 250.0, 300.0, 350.0];
const VOLATILITY: &[f64] = &[0.03, 0.06, 0.12, 0.2, 0.3];

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Parameter {
    K,
    C,
    Deviation,
    Volatility,
}

impl Parameter {
    fn of(method: &Method) -> &'static [Parameter] {
        match method {
            Method::Glicko(_) => &[Parameter::Deviation, Parameter::C, Parameter::Deviation],
            Method::Glicko2(_) => &[
                Parameter::Deviation,
                Parameter::Volatility,
                Parameter::Deviation,
            ],
            _ => &[Parameter::K],
        }
    }

    /// FIDE's K is that of an established player. A house's later steps keep their proportion to the first.
    fn turned(self, mut rules: RuleSet, value: f64) -> RuleSet {
        match (&mut rules.method, self) {
            (Method::Fide(fide), _) => *fide.fixed_k.as_mut().unwrap_or(&mut fide.k) = value as u32,
            (Method::Elo(elo), _) => elo.k = value as u32,
            (Method::House(house), _) => {
                for step in &mut house.k_steps {
                    step.k = (step.k * value as u32 / house.k).clamp(1, 200);
                }
                house.k = value as u32;
            }
            (Method::Glicko(glicko), Parameter::C) => glicko.c = value,
            (Method::Glicko(glicko), _) => glicko.start_deviation = value,
            (Method::Glicko2(glicko), Parameter::Volatility) => glicko.start_volatility = value,
            (Method::Glicko2(glicko), _) => glicko.start_deviation = value,
        }
        rules
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// The first day of the later games.
    pub split: Day,
    /// Those that differ from today's.
    pub parameters: Vec<(Parameter, f64)>,
    pub rules: RuleSet,
    /// On the later games.
    pub before: Errors,
    pub after: Errors,
    pub is_clear: bool,
}

/// The later games are about the last third, from the start of a month. `None` with too few on either side.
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
    (earlier.min(counted.len() - earlier) >= FEWEST_GAMES).then_some(())?;

    let mut loss = |rules: &RuleSet| {
        club.rules = rules.clone().into();
        Errors::of(run(&club, split.plus_days(-1)).into_iter().flatten()).log_loss
    };
    let (mut best, mut least, mut parameters) = (today.clone(), loss(&today), Vec::new());
    for &parameter in Parameter::of(&today.method) {
        let base = best.clone();
        for &value in [K, C, DEVIATION, VOLATILITY][parameter as usize] {
            let rules = parameter.turned(base.clone(), value);
            let loss = loss(&rules);
            if loss < least {
                parameters.retain(|&(other, _)| other != parameter);
                parameters.extend(
                    (parameter.turned(today.clone(), value) != today).then_some((parameter, value)),
                );
                (best, least) = (rules, loss);
            }
        }
    }
    club.rules = best.clone().into();
    let (before, after) = (&before[first_later..], &run(&club, as_of)[first_later..]);
    let [errors_before, errors_after] =
        [before, after].map(|later| Errors::of(later.iter().copied().flatten()));
    Some(Tuning {
        split,
        parameters,
        rules: best,
        before: errors_before,
        after: errors_after,
        is_clear: is_clearly_better(after, before),
    })
}
