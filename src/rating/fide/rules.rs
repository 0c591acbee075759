//! FIDE's settings, and what the calculators say of its rules.

use serde::{Deserialize, Serialize};

use super::edition::{K_KNOWN_FROM, LONGEST_EVENT, RISE_DAY};
use super::k::Career;
use super::{Edition, rise_2024};
use crate::chess::{Day, Pool, Rating, RatingDifference};
use crate::i18n::{Label, Message};
use crate::rating::settings::{Group, K_VALUES, SettingsTable, span};
use crate::rating::{Calculated, Floor, Periods, SystemRules, TypedField, TypedValues, UsualK};

/// What a club that rates by FIDE's rules may alter. The editions themselves are history, not
/// settings.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FideRules {
    pub master_k: u32,
    pub master_rating: Rating,
    pub junior_k: u32,
    pub junior_rating: Rating,
    pub newcomer_k: u32,
    pub newcomer_games: u32,
    pub k: u32,
    /// One K for everyone, in place of the steps above.
    pub fixed_k: Option<u32>,
    /// The most that K times the games on one list may be.
    pub k_times_games: u32,
}

impl Default for FideRules {
    fn default() -> Self {
        FideRules {
            master_k: 10,
            master_rating: Rating(2400),
            junior_k: 40,
            junior_rating: Rating(2300),
            newcomer_k: 40,
            newcomer_games: 30,
            k: 20,
            fixed_k: None,
            k_times_games: 700,
        }
    }
}

impl SystemRules for FideRules {
    fn settings(&mut self, table: &mut SettingsTable) {
        table.explain(msg!("rule-fide"));

        table.whole("k", msg!("set-k-usual"), &mut self.k, span::K);
        table.whole(
            "newcomer_k",
            msg!("set-k-newcomer"),
            &mut self.newcomer_k,
            span::K,
        );
        table.threshold(
            "newcomer_games",
            msg!("set-newcomer-games"),
            &mut self.newcomer_games,
            span::COUNT,
        );
        table.whole(
            "junior_k",
            msg!("set-k-junior"),
            &mut self.junior_k,
            span::K,
        );
        table.threshold(
            "junior_rating",
            msg!("set-junior-rating"),
            &mut self.junior_rating,
            span::RATING,
        );
        table.whole(
            "master_k",
            msg!("set-k-master"),
            &mut self.master_k,
            span::K,
        );
        table.threshold(
            "master_rating",
            msg!("set-master-rating"),
            &mut self.master_rating,
            span::RATING,
        );
        table.optional("fixed_k", msg!("set-k-fixed"), &mut self.fixed_k, span::K);
        if let Some(k) = self.fixed_k {
            table.explain(msg!("rule-k-fixed", k = k));
        } else {
            table.explain(msg!(
                "rule-k-master",
                k = self.master_k,
                rating = self.master_rating
            ));
            table.explain(msg!(
                "rule-k-junior",
                k = self.junior_k,
                rating = self.junior_rating
            ));
            table.explain(msg!(
                "rule-k-newcomer",
                k = self.newcomer_k,
                count = self.newcomer_games,
                other = self.k
            ));
        }
        if let Some(k) = table.tuned(msg!("set-k-usual"), K_VALUES) {
            *self.fixed_k.as_mut().unwrap_or(&mut self.k) = k as u32;
        }

        table.group = Group::Advanced;
        table.whole(
            "k_times_games",
            msg!("set-k-times-games"),
            &mut self.k_times_games,
            span::AT_LEAST_ONE,
        );
        table.explain(msg!("rule-700", most = self.k_times_games));

        table.explain(msg!("rule-fide-first"));
    }

    fn periods(&self) -> Periods {
        Periods::MonthlyLists {
            longest_event: LONGEST_EVENT,
        }
    }

    fn start_rating(&self) -> Option<Rating> {
        None
    }

    fn floor(&self, day: Day) -> Option<Floor> {
        Some(Floor::UnratedBelow(Edition::on(day).floor()))
    }

    fn reform_day(&self) -> Option<Day> {
        Some(RISE_DAY)
    }

    fn typed_fields(&self) -> &'static [TypedField] {
        &[
            TypedField::K,
            TypedField::Peak,
            TypedField::Career,
            TypedField::Date,
        ]
    }

    fn usual_k(&self, player: &TypedValues, pool: Pool, day: Day) -> Option<UsualK> {
        let career = Career {
            // A player who has never had a rating has reached none of the steps.
            peak: player.highest_rating().unwrap_or(Rating(0)),
            games: player.games_played,
            junior_until: player.junior_until,
        };
        let (k, reason) = self.k(career, pool, day);
        Some(UsualK {
            k,
            reason: Some(reason.label()),
        })
    }

    fn calculator_notes(&self, calculated: &Calculated) -> Vec<Message> {
        let Calculated {
            date, new_rating, ..
        } = *calculated;
        let edition = Edition::on(date);
        let count = calculated.opponents.len() as u32;
        let mut notes = Vec::new();
        if let Some(k) = calculated.highest_k
            && self.k_on_list(k, count) < k
        {
            notes.push(msg!(
                "calc-700",
                count = count,
                k = self.k_on_list(k, count),
                most = self.k_times_games
            ));
        }
        let floor = edition.floor();
        let is_under = |opponent: &TypedValues| opponent.rating < Some(floor);
        if calculated.rating < floor || calculated.opponents.iter().any(is_under) {
            notes.push(msg!("calc-not-fide-ratings", floor = floor));
        } else if new_rating < floor {
            notes.push(msg!("calc-falls-under", floor = floor));
        }
        let rise = rise_2024(new_rating);
        if rise > RatingDifference::ZERO && date.month().plus(1) == RISE_DAY.month() {
            notes.push(msg!("calc-rise", rating = new_rating + rise));
        }
        if date < K_KNOWN_FROM {
            notes.push(msg!("calc-before-2014"));
        }
        notes.push(msg!("calc-estimate", day = edition.since()));
        notes
    }

    fn event_notes(&self, day: Day) -> Vec<Message> {
        let edition = Edition::on(day);
        vec![
            msg!("event-calc-floor", floor = edition.floor()),
            msg!("calc-estimate", day = edition.since()),
        ]
    }
}
