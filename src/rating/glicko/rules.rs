//! Glicko's settings, and what the calculators say of it.

use serde::{Deserialize, Serialize};

use crate::chess::{Rating, whole};
use crate::form::Span;
use crate::i18n::Message;
use crate::rating::settings::{Group, SettingsTable, span};
use crate::rating::{
    Calculated, Deviation, Periods, SystemRules, TypedField, TypedValues, Uncertainty,
};

const C: Span = Span::new(0.0, 1000.0);
const RANGE_WIDTH: Span = Span::new(0.1, 4.0);
const C_VALUES: &[f64] = &[0.0, 10.0, 20.0, 35.0, 50.0, 70.0, 100.0];
const DEVIATION_VALUES: &[f64] = &[75.0, 100.0, 150.0, 200.0, 250.0, 300.0, 350.0];
/// The guide's example of idle months begins from this RD.
const REGULAR_PLAYERS_DEVIATION: Deviation = Deviation(60.0);

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GlickoRules {
    pub start: Rating,
    /// A newcomer's RD, which is also the most that idle months can give.
    pub start_deviation: Deviation,
    /// How fast uncertainty grows in a month.
    pub c: f64,
    /// The range shown is this many RDs to each side.
    pub range_width: f64,
}

impl Default for GlickoRules {
    fn default() -> Self {
        GlickoRules {
            start: Rating(1000),
            start_deviation: Deviation(350.0),
            c: 34.6,
            range_width: 1.0,
        }
    }
}

impl GlickoRules {
    /// Step 1: the RD at the opening of a month, `months` after the last one played.
    ///
    /// Glickman chooses c so that an RD of 50 is back at 350 after 100 idle periods.
    ///
    /// ```
    /// use escalafon::formulas::{Deviation, GlickoRules};
    ///
    /// let rules = GlickoRules { c: 34.6, ..GlickoRules::default() };
    /// assert_eq!(rules.widened(Deviation(50.0), 100).0.round(), 350.0);
    /// ```
    pub fn widened(&self, deviation: Deviation, months: i32) -> Deviation {
        let growth = self.c * self.c * f64::from(months);
        Deviation::of_variance(deviation.variance() + growth).at_most(self.start_deviation)
    }
}

impl SystemRules for GlickoRules {
    fn settings(&mut self, table: &mut SettingsTable) {
        start_settings(
            table,
            &mut self.start,
            &mut self.start_deviation,
            &mut self.range_width,
        );

        table.decimal("c", msg!("set-c"), &mut self.c, C);
        table.explain(if self.c > 0.0 {
            let after_a_year = self.widened(REGULAR_PLAYERS_DEVIATION, 12);
            msg!(
                "rule-idle",
                margin = whole(after_a_year.0 * self.range_width),
                from = REGULAR_PLAYERS_DEVIATION.0 * self.range_width
            )
        } else {
            msg!("rule-idle-nothing")
        });
        if let Some(c) = table.tuned(msg!("set-c"), C_VALUES) {
            self.c = c;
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
        &[TypedField::Deviation]
    }

    fn calculator_notes(&self, calculated: &Calculated) -> Vec<Message> {
        calculator_notes(self.start_deviation, calculated)
    }
}

/// The settings that both versions of Glicko have.
pub fn start_settings(
    table: &mut SettingsTable,
    start: &mut Rating,
    deviation: &mut Deviation,
    range_width: &mut f64,
) {
    table.whole("start", msg!("set-start"), start, span::RATING);
    table.explain(msg!("rule-glicko", start = *start));

    table.group = Group::Advanced;
    table.decimal(
        "start_deviation",
        msg!("set-deviation"),
        &mut deviation.0,
        span::DEVIATION,
    );
    table.decimal(
        "range_width",
        msg!("set-range-width"),
        range_width,
        RANGE_WIDTH,
    );
    table.explain(msg!("rule-range", margin = deviation.0 * *range_width));
    if let Some(tried) = table.tuned(msg!("set-deviation"), DEVIATION_VALUES) {
        *deviation = Deviation(tried);
    }
}

pub fn calculator_notes(start_deviation: Deviation, calculated: &Calculated) -> Vec<Message> {
    let mut notes = Vec::new();
    let opponents = &calculated.opponents;
    let is_unknown = |opponent: &TypedValues| opponent.deviation.is_none();
    if calculated.deviation.is_none() || opponents.iter().any(is_unknown) {
        notes.push(msg!("calc-newcomers", margin = start_deviation.0));
    }
    if opponents.len() > 1 {
        notes.push(msg!("why-month-as-whole"));
    }
    notes
}
