//! Plain Elo's settings.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, Pool, Rating};
use crate::rating::settings::{K_VALUES, SettingsTable, span};
use crate::rating::{Periods, SystemRules, TypedField, TypedValues, UsualK};

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct EloRules {
    pub start: Rating,
    pub k: u32,
}

impl Default for EloRules {
    fn default() -> Self {
        EloRules {
            start: Rating(1500),
            k: 32,
        }
    }
}

impl SystemRules for EloRules {
    fn settings(&mut self, table: &mut SettingsTable) {
        table.whole("start", msg!("set-start"), &mut self.start, span::RATING);
        table.explain(msg!("rule-elo", start = self.start));

        table.whole("k", msg!("set-k-usual"), &mut self.k, span::K);
        table.explain(msg!("rule-k-fixed", k = self.k));
        if let Some(k) = table.tuned(msg!("set-k-usual"), K_VALUES) {
            self.k = k as u32;
        }
    }

    fn periods(&self) -> Periods {
        Periods::EachGame
    }

    fn start_rating(&self) -> Option<Rating> {
        Some(self.start)
    }

    fn typed_fields(&self) -> &'static [TypedField] {
        &[TypedField::K]
    }

    fn usual_k(&self, _: &TypedValues, _: Pool, _: Day) -> Option<UsualK> {
        Some(UsualK {
            k: self.k,
            reason: None,
        })
    }
}
