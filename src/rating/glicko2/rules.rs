//! Glicko-2's settings.

use serde::{Deserialize, Serialize};

use crate::chess::Rating;
use crate::form::Span;
use crate::i18n::Message;
use crate::rating::glicko::rules::{calculator_notes, start_settings};
use crate::rating::settings::{SettingsTable, span};
use crate::rating::{
    Calculated, Deviation, Periods, SystemRules, TypedField, Uncertainty, Volatility,
};

const TAU: Span = Span::new(0.1, 2.0);
const VOLATILITY_VALUES: &[f64] = &[0.03, 0.06, 0.12, 0.2, 0.3];

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Glicko2Rules {
    pub start: Rating,
    pub start_deviation: Deviation,
    pub start_volatility: Volatility,
    /// How far the volatility may move in a period.
    pub tau: f64,
    pub range_width: f64,
}

impl Default for Glicko2Rules {
    fn default() -> Self {
        Glicko2Rules {
            start: Rating(1500),
            start_deviation: Deviation(350.0),
            start_volatility: Volatility(0.06),
            tau: 0.5,
            range_width: 1.0,
        }
    }
}

impl SystemRules for Glicko2Rules {
    fn settings(&mut self, table: &mut SettingsTable) {
        start_settings(
            table,
            &mut self.start,
            &mut self.start_deviation,
            &mut self.range_width,
        );

        table.decimal(
            "start_volatility",
            msg!("set-volatility"),
            &mut self.start_volatility.0,
            span::VOLATILITY,
        );
        table.decimal("tau", msg!("set-tau"), &mut self.tau, TAU);
        table.explain(msg!("rule-glicko2"));
        if let Some(volatility) = table.tuned(msg!("set-volatility"), VOLATILITY_VALUES) {
            self.start_volatility = Volatility(volatility);
        }
    }

    fn periods(&self) -> Periods {
        Periods::Months
    }

    fn start_rating(&self) -> Option<Rating> {
        Some(self.start)
    }

    fn uncertainty(&self) -> Option<Uncertainty> {
        Some(Uncertainty {
            start_deviation: self.start_deviation,
            range_width: self.range_width,
        })
    }

    fn typed_fields(&self) -> &'static [TypedField] {
        &[TypedField::Deviation, TypedField::Volatility]
    }

    fn calculator_notes(&self, calculated: &Calculated) -> Vec<Message> {
        calculator_notes(self.start_deviation, calculated)
    }
}
