//! Which fields each part of a rule set has.

use super::{Group, Kind, SettingsForm};
use crate::calculator::fields;
use crate::club::rules::span;
use crate::club::{Method, RuleSet, limits, names};
use crate::i18n::{Label, Message};
use crate::rating::category::{Category, CategoryName};
use crate::rating::house::{HouseRules, KStep, LevelTo, SimplifiedRounding};

impl SettingsForm<'_> {
    pub(super) fn method(&mut self, method: &mut Method) {
        match method {
            Method::Fide(rules) => {
                self.whole("k", msg!("set-k-usual"), &mut rules.k, span::K);
                self.whole(
                    "newcomer_k",
                    msg!("set-k-newcomer"),
                    &mut rules.newcomer_k,
                    span::K,
                );
                self.whole(
                    "newcomer_games",
                    msg!("set-newcomer-games"),
                    &mut rules.newcomer_games,
                    span::COUNT,
                );
                self.whole(
                    "junior_k",
                    msg!("set-k-junior"),
                    &mut rules.junior_k,
                    span::K,
                );
                self.whole(
                    "junior_rating",
                    msg!("set-junior-rating"),
                    &mut rules.junior_rating,
                    span::RATING,
                );
                self.whole(
                    "master_k",
                    msg!("set-k-master"),
                    &mut rules.master_k,
                    span::K,
                );
                self.whole(
                    "master_rating",
                    msg!("set-master-rating"),
                    &mut rules.master_rating,
                    span::RATING,
                );
                self.optional("fixed_k", msg!("set-k-fixed"), &mut rules.fixed_k, span::K);
                self.group = Group::Advanced;
                self.whole(
                    "k_times_games",
                    msg!("set-k-times-games"),
                    &mut rules.k_times_games,
                    span::AT_LEAST_ONE,
                );
            }
            Method::Glicko(rules) => {
                self.deviation_fields(
                    &mut rules.start,
                    &mut rules.start_deviation,
                    &mut rules.range_width,
                );
                self.decimal("c", msg!("set-c"), &mut rules.c, span::C);
            }
            Method::Glicko2(rules) => {
                self.deviation_fields(
                    &mut rules.start,
                    &mut rules.start_deviation,
                    &mut rules.range_width,
                );
                self.decimal(
                    "volatility",
                    msg!("set-volatility"),
                    &mut rules.start_volatility,
                    span::VOLATILITY,
                );
                self.decimal("tau", msg!("set-tau"), &mut rules.tau, span::TAU);
            }
            Method::Elo(rules) => {
                self.whole("start", msg!("set-start"), &mut rules.start, span::RATING);
                self.whole("k", msg!("set-k-usual"), &mut rules.k, span::K);
            }
            Method::House(rules) => self.house(rules),
        }
    }

    fn deviation_fields(&mut self, start: &mut i32, deviation: &mut f64, width: &mut f64) {
        self.whole("start", msg!("set-start"), start, span::RATING);
        self.group = Group::Advanced;
        self.decimal(
            "deviation",
            msg!("set-deviation"),
            deviation,
            span::DEVIATION,
        );
        self.decimal("width", msg!("set-range-width"), width, span::RANGE_WIDTH);
    }

    fn house(&mut self, rules: &mut HouseRules) {
        self.whole("start", msg!("set-start"), &mut rules.start, span::RATING);
        self.whole("k", msg!("set-k-first"), &mut rules.k, span::K);
        let old = std::mem::take(&mut rules.k_steps);
        for at in 0..self.rows("step", old.len()) {
            let (mut from, mut k) = (
                old.get(at).map(|step| step.from),
                old.get(at).map_or(rules.k, |step| step.k),
            );
            self.optional(
                &format!("step{at}"),
                msg!("set-step-from", number = at + 1),
                &mut from,
                span::RATING,
            );
            if let Some(from) = from {
                self.whole(
                    &format!("step_k{at}"),
                    msg!("set-step-k", number = at + 1),
                    &mut k,
                    span::K,
                );
                rules.k_steps.push(KStep { from, k });
            }
        }
        self.tick("k_returns", msg!("rule-k-returns"), &mut rules.k_returns);
        self.tick(
            "never_falls",
            msg!("rule-never-falls"),
            &mut rules.never_falls,
        );
        if let Some(rounding) = self.part(
            "simplified",
            msg!("set-simplified"),
            &mut rules.simplified,
            SimplifiedRounding::Gain,
        ) {
            self.either(
                "round_rating",
                msg!("set-round-rating"),
                rounding,
                [SimplifiedRounding::Gain, SimplifiedRounding::NewRating],
            );
        }
        if let Some(to) = self.part(
            "levelling",
            msg!("set-levelling"),
            &mut rules.levelling,
            LevelTo::NewRating,
        ) {
            self.either(
                "level_to_start",
                msg!("set-level-start"),
                to,
                [LevelTo::NewRating, LevelTo::StartRating],
            );
        }
    }

    pub(super) fn counting(&mut self, rules: &mut RuleSet) {
        self.group = Group::Counting;
        self.tick("pools", msg!("rule-three-pools"), &mut rules.pools_by_clock);
        self.tick(
            "needs_clock",
            msg!("rule-needs-clock"),
            &mut rules.needs_clock,
        );
        self.tick(
            "openings",
            msg!("rule-openings"),
            &mut rules.takes_initial_ratings,
        );
        self.tick(
            "unvalidated",
            msg!("rule-unvalidated"),
            &mut rules.marks_unvalidated,
        );
        if self
            .field(
                "clock",
                Kind::Text,
                msg!("set-usual-clock"),
                Message::verbatim(rules.usual_clock.map(String::from).unwrap_or_default()),
            )
            .is_some()
        {
            rules.usual_clock = self.form.optional("clock", fields::clock);
        }
        self.optional(
            "daily_limit",
            msg!("set-daily-limit"),
            &mut rules.daily_limit,
            span::AT_LEAST_ONE,
        );
        self.whole(
            "provisional",
            msg!("set-provisional"),
            &mut rules.provisional_games,
            span::COUNT,
        );
        self.whole(
            "inactive",
            msg!("set-inactive"),
            &mut rules.inactive_months,
            span::COUNT,
        );
        if let Some(numbers) = self.part(
            "numbers",
            msg!("set-numbers"),
            &mut rules.player_numbers,
            Default::default(),
        ) {
            if let Some(prefix) = self.field(
                "prefix",
                Kind::Text,
                msg!("set-prefix"),
                Message::verbatim(&numbers.prefix),
            ) {
                numbers.prefix = self.name("prefix", prefix);
            }
            self.whole(
                "first_number",
                msg!("set-first-number"),
                &mut numbers.first,
                span::PLAYER_NUMBER,
            );
        }
    }

    pub(super) fn reports(&mut self, rules: &mut RuleSet) {
        self.group = Group::Reports;
        let Some(reports) = self.part(
            "reports",
            msg!("set-reports"),
            &mut rules.reports,
            Default::default(),
        ) else {
            rules.discipline = None;
            return;
        };
        self.whole(
            "report_days",
            msg!("set-report-days"),
            &mut reports.report_days,
            span::COUNT,
        );
        self.whole(
            "answer_days",
            msg!("set-answer-days"),
            &mut reports.answer_days,
            span::COUNT,
        );
        if let Some(discipline) = self.part(
            "discipline",
            msg!("set-discipline"),
            &mut rules.discipline,
            Default::default(),
        ) {
            self.whole(
                "defence_days",
                msg!("set-defence-days"),
                &mut discipline.answer_days,
                span::COUNT,
            );
            self.whole(
                "penalty",
                msg!("set-penalty"),
                &mut discipline.penalty,
                span::RATING,
            );
            self.whole(
                "suspension",
                msg!("set-suspension"),
                &mut discipline.suspension_months,
                span::COUNT,
            );
            self.whole(
                "expiry",
                msg!("set-expiry"),
                &mut discipline.expiry_months,
                span::COUNT,
            );
            self.tick(
                "voids_past",
                msg!("rule-expulsion-all"),
                &mut discipline.expulsion_voids_past,
            );
        }
    }

    fn name(&mut self, field: &str, text: &str) -> String {
        let fits = text.chars().count() <= limits::NAME_CHARS;
        self.form
            .check(
                field,
                fits.then(|| names::tidy(text))
                    .ok_or(msg!("limit-name", most = limits::NAME_CHARS)),
            )
            .unwrap_or_default()
    }

    pub(super) fn categories(&mut self, table: &mut Vec<Category>) {
        self.group = Group::Categories;
        let mut kept = Some(std::mem::take(table)).filter(|table| !table.is_empty());
        let Some(old) = self.part(
            "categories",
            msg!("set-categories"),
            &mut kept,
            crate::rating::category::standard(),
        ) else {
            return;
        };
        for at in 0..self.rows("level", old.len()) {
            let (mut from, name) = (
                old.get(at).map(|category| category.from),
                old.get(at).map(|category| category.name.clone()),
            );
            self.optional(
                &format!("level{at}"),
                msg!("set-category-from", number = at + 1),
                &mut from,
                span::RATING,
            );
            let Some(from) = from else { continue };
            let field = format!("level_name{at}");
            let typed = self.field(
                &field,
                Kind::Text,
                msg!("set-category-name", number = at + 1),
                name.as_ref().map_or(Message::verbatim(""), Label::label),
            );
            let name = typed.map_or(name, |text| {
                Some(self.name(&field, text))
                    .filter(|text| !text.is_empty())
                    .map(CategoryName::Own)
            });
            table.extend(
                self.form
                    .check(&field, name.ok_or(msg!("field-required")))
                    .map(|name| Category { from, name }),
            );
        }
        table.sort_by_key(|category| category.from);
    }
}
