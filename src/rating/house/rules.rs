//! The house rules' settings, and what the calculators say of them.

use serde::{Deserialize, Serialize};

use super::steps::HouseSteps;
use crate::chess::{Day, Pool, Rating, RatingDifference, whole};
use crate::i18n::Message;
use crate::rating::settings::{K_VALUES, SettingsTable, span};
use crate::rating::{
    Calculated, Floor, Periods, Steps, SystemRules, TypedField, TypedValues, UsualK,
};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HouseRules {
    /// A newcomer's rating, and the least that anyone has.
    pub start: Rating,
    /// The K of a player who has reached none of `k_steps`.
    pub k: u32,
    pub k_steps: Vec<KStep>,
    /// Whether K goes back up when a rating falls under a step.
    pub k_returns: bool,
    pub never_falls: bool,
    pub simplified: Option<SimplifiedRounding>,
    pub levelling: Option<LevelTo>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct KStep {
    pub from: Rating,
    pub k: u32,
}

/// What the simplified system rounds to the nearest 5.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SimplifiedRounding {
    Gain,
    NewRating,
}

/// Which of the rival's ratings a levelled player takes.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LevelTo {
    NewRating,
    StartRating,
}

impl Default for HouseRules {
    fn default() -> Self {
        HouseRules {
            start: Rating(1000),
            k: 40,
            k_steps: vec![
                KStep {
                    from: Rating(1400),
                    k: 20,
                },
                KStep {
                    from: Rating(1800),
                    k: 10,
                },
            ],
            k_returns: false,
            never_falls: false,
            simplified: Some(SimplifiedRounding::Gain),
            levelling: Some(LevelTo::NewRating),
        }
    }
}

impl HouseRules {
    pub fn k(&self, rating: Rating, peak: Option<Rating>) -> u32 {
        let reached = match peak {
            Some(peak) if !self.k_returns => rating.max(peak),
            _ => rating,
        };
        self.k_steps
            .iter()
            .filter(|step| step.from <= reached)
            .max_by_key(|step| step.from)
            .map_or(self.k, |step| step.k)
    }

    fn k_step_settings(&mut self, table: &mut SettingsTable) {
        let old = std::mem::take(&mut self.k_steps);
        for at in 0..table.rows("step", old.len()) {
            let mut from = old.get(at).map(|step| step.from);
            let label = msg!("set-step-from", number = at + 1);
            table.optional_threshold(&format!("step{at}"), label, &mut from, span::RATING);
            if let Some(from) = from {
                let mut k = old.get(at).map_or(self.k, |step| step.k);
                let label = msg!("set-step-k", number = at + 1);
                table.whole(&format!("step_k{at}"), label, &mut k, span::K);
                table.explain(msg!("rule-k-step", k = k, rating = from));
                self.k_steps.push(KStep { from, k });
            }
        }
        table.tick("k_returns", msg!("rule-k-returns"), &mut self.k_returns);
        if !self.k_steps.is_empty() {
            table.explain(if self.k_returns {
                msg!("rule-k-returns")
            } else {
                msg!("rule-k-stays")
            });
        }
    }

    fn later_step_settings(&mut self, table: &mut SettingsTable) {
        let ways = [SimplifiedRounding::Gain, SimplifiedRounding::NewRating];
        if let Some(rounding) = table.part(
            "simplified",
            msg!("set-simplified"),
            &mut self.simplified,
            ways[0],
        ) {
            table.either("round_rating", msg!("set-round-rating"), rounding, ways);
            let rounded = match rounding {
                SimplifiedRounding::Gain => msg!("rule-round-gain"),
                SimplifiedRounding::NewRating => msg!("rule-round-rating"),
            };
            table.explain(msg!("rule-simplified", rounded = rounded));
        }

        let ways = [LevelTo::NewRating, LevelTo::StartRating];
        if let Some(to) = table.part(
            "levelling",
            msg!("set-levelling"),
            &mut self.levelling,
            ways[0],
        ) {
            table.either("level_to_start", msg!("set-level-start"), to, ways);
            let rating = match to {
                LevelTo::NewRating => msg!("rule-level-new"),
                LevelTo::StartRating => msg!("rule-level-start"),
            };
            table.explain(msg!("rule-levelling", rating = rating));
        }
    }
}

impl SystemRules for HouseRules {
    fn settings(&mut self, table: &mut SettingsTable) {
        table.whole("start", msg!("set-start"), &mut self.start, span::RATING);
        table.whole("k", msg!("set-k-first"), &mut self.k, span::K);
        table.explain(msg!("rule-house", start = self.start, k = self.k));

        self.k_step_settings(table);
        if let Some(k) = table.tuned(msg!("set-k-usual"), K_VALUES) {
            // The later steps keep their proportion to the first.
            for step in &mut self.k_steps {
                step.k = (step.k * k as u32 / self.k).clamp(1, span::K.most as u32);
            }
            self.k = k as u32;
        }

        table.tick(
            "never_falls",
            msg!("rule-never-falls"),
            &mut self.never_falls,
        );
        if self.never_falls {
            table.explain(msg!("rule-never-falls"));
        }

        self.later_step_settings(table);
    }

    fn periods(&self) -> Periods {
        Periods::Events
    }

    fn start_rating(&self) -> Option<Rating> {
        Some(self.start)
    }

    fn floor(&self, _: Day) -> Option<Floor> {
        Some(Floor::RaisedTo(self.start))
    }

    fn steps_without_games(&self, start: Rating) -> Option<Steps> {
        Some(HouseSteps::before_any_game(start).table(None))
    }

    fn typed_fields(&self) -> &'static [TypedField] {
        &[TypedField::K, TypedField::Peak]
    }

    fn usual_k(&self, player: &TypedValues, _: Pool, _: Day) -> Option<UsualK> {
        Some(UsualK {
            k: self.k(player.rating?, player.peak),
            reason: None,
        })
    }

    fn calculator_notes(&self, calculated: &Calculated) -> Vec<Message> {
        let mut notes = Vec::new();
        let without_floor = calculated.rating + RatingDifference(whole(calculated.change));
        let is_raised = |opponent: &TypedValues| opponent.rating < Some(self.start);
        if calculated.new_rating != without_floor || calculated.opponents.iter().any(is_raised) {
            notes.push(if self.never_falls {
                msg!("rule-never-falls")
            } else {
                msg!("calc-house-floor", floor = self.start)
            });
        }
        notes.push(msg!("calc-house-normal"));
        notes
    }
}
