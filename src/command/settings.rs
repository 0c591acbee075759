//! Every setting of a rule set as a field in plain words. One walk both lists the fields and reads them.

use crate::calculator::fields::{self, Faults, Form};
use crate::club::rules::span::{self, Span};
use crate::club::{Method, RuleSet, limits, names};
use crate::format::link::Params;
use crate::i18n::{Label, Message};
use crate::rating::category::{Category, CategoryName};
use crate::rating::house::{HouseRules, KStep, LevelTo, SimplifiedRounding};

const MOST_ROWS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Group {
    Numbers,
    Counting,
    Reports,
    Categories,
    Advanced,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Number,
    Text,
    Tick,
}

#[derive(Clone, PartialEq, Debug)]
pub struct SettingField {
    pub name: String,
    pub group: Group,
    pub kind: Kind,
    pub label: Message,
    /// What the field shows until it is typed in.
    pub value: Message,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Edited {
    pub rules: RuleSet,
    pub settings: Vec<SettingField>,
    pub faults: Faults,
}

struct SettingsForm<'a> {
    form: Form<'a>,
    group: Group,
    settings: Vec<SettingField>,
}

impl<'a> SettingsForm<'a> {
    /// Lists a field, and gives its text if it has been typed in.
    fn field(&mut self, name: &str, kind: Kind, label: Message, value: Message) -> Option<&'a str> {
        self.settings.push(SettingField { name: name.into(), group: self.group, kind, label, value });
        self.form.params.given(name).map(str::trim)
    }

    fn decimal(&mut self, name: &str, label: Message, value: &mut f64, span: Span) {
        let typed = self.field(name, Kind::Number, label, Message::verbatim(*value));
        *value = typed.and_then(|text| self.form.check(name, fields::within(text, span))).unwrap_or(*value);
    }

    /// An empty field is `None`.
    fn optional<T: Copy + ToString + TryFrom<i32>>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut Option<T>,
        span: Span,
    ) {
        match self.field(
            name,
            Kind::Number,
            label,
            Message::verbatim(value.map(|value| value.to_string()).unwrap_or_default()),
        ) {
            Some("") => *value = None,
            Some(text) => {
                *value = self
                    .form
                    .check(name, fields::whole_within(text, span))
                    .and_then(|number| T::try_from(number).ok())
                    .or(*value)
            }
            None => {}
        }
    }

    fn whole<T: Copy + ToString + TryFrom<i32>>(&mut self, name: &str, label: Message, value: &mut T, span: Span) {
        let mut given = Some(*value);
        self.optional(name, label, &mut given, span);
        *value = self.form.check(name, given.ok_or(msg!("field-required"))).unwrap_or(*value);
    }

    fn tick(&mut self, name: &str, label: Message, value: &mut bool) {
        *value = self
            .field(name, Kind::Tick, label, Message::verbatim(if *value { "1" } else { "" }))
            .map_or(*value, |text| !text.is_empty());
    }

    /// A part of the rules that a tick turns on.
    fn part<'p, T>(&mut self, name: &str, label: Message, part: &'p mut Option<T>, default: T) -> Option<&'p mut T> {
        let mut on = part.is_some();
        self.tick(name, label, &mut on);
        *part = on.then(|| part.take().unwrap_or(default));
        part.as_mut()
    }

    /// One of two ways, where a tick chooses the second.
    fn either<T: Copy + PartialEq>(&mut self, name: &str, label: Message, value: &mut T, ways: [T; 2]) {
        let mut second = *value == ways[1];
        self.tick(name, label, &mut second);
        *value = ways[usize::from(second)];
    }

    /// How many rows a list shows: those that it has or that were typed in, and an empty one.
    fn rows(&self, prefix: &str, had: usize) -> usize {
        let typed = (0..MOST_ROWS).rposition(|at| !self.form.params.get(&format!("{prefix}{at}")).is_empty());
        (had.max(typed.map_or(0, |last| last + 1)) + 1).min(MOST_ROWS.max(had))
    }

    fn method(&mut self, method: &mut Method) {
        match method {
            Method::Fide(rules) => {
                self.whole("k", msg!("set-k-usual"), &mut rules.k, span::K);
                self.whole("newcomer_k", msg!("set-k-newcomer"), &mut rules.newcomer_k, span::K);
                self.whole("newcomer_games", msg!("set-newcomer-games"), &mut rules.newcomer_games, span::COUNT);
                self.whole("junior_k", msg!("set-k-junior"), &mut rules.junior_k, span::K);
                self.whole("junior_rating", msg!("set-junior-rating"), &mut rules.junior_rating, span::RATING);
                self.whole("master_k", msg!("set-k-master"), &mut rules.master_k, span::K);
                self.whole("master_rating", msg!("set-master-rating"), &mut rules.master_rating, span::RATING);
                self.optional("fixed_k", msg!("set-k-fixed"), &mut rules.fixed_k, span::K);
                self.group = Group::Advanced;
                self.whole("k_times_games", msg!("set-k-times-games"), &mut rules.k_times_games, span::AT_LEAST_ONE);
            }
            Method::Glicko(rules) => {
                self.deviation_fields(&mut rules.start, &mut rules.start_deviation, &mut rules.range_width);
                self.decimal("c", msg!("set-c"), &mut rules.c, span::C);
            }
            Method::Glicko2(rules) => {
                self.deviation_fields(&mut rules.start, &mut rules.start_deviation, &mut rules.range_width);
                self.decimal("volatility", msg!("set-volatility"), &mut rules.start_volatility, span::VOLATILITY);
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
        self.decimal("deviation", msg!("set-deviation"), deviation, span::DEVIATION);
        self.decimal("width", msg!("set-range-width"), width, span::RANGE_WIDTH);
    }

    fn house(&mut self, rules: &mut HouseRules) {
        self.whole("start", msg!("set-start"), &mut rules.start, span::RATING);
        self.whole("k", msg!("set-k-first"), &mut rules.k, span::K);
        let old = std::mem::take(&mut rules.k_steps);
        for at in 0..self.rows("step", old.len()) {
            let (mut from, mut k) = (old.get(at).map(|step| step.from), old.get(at).map_or(rules.k, |step| step.k));
            self.optional(&format!("step{at}"), msg!("set-step-from", number = at + 1), &mut from, span::RATING);
            if let Some(from) = from {
                self.whole(&format!("step_k{at}"), msg!("set-step-k", number = at + 1), &mut k, span::K);
                rules.k_steps.push(KStep { from, k });
            }
        }
        self.tick("k_returns", msg!("rule-k-returns"), &mut rules.k_returns);
        self.tick("never_falls", msg!("rule-never-falls"), &mut rules.never_falls);
        if let Some(rounding) =
            self.part("simplified", msg!("set-simplified"), &mut rules.simplified, SimplifiedRounding::Gain)
        {
            self.either(
                "round_rating",
                msg!("set-round-rating"),
                rounding,
                [SimplifiedRounding::Gain, SimplifiedRounding::NewRating],
            );
        }
        if let Some(to) = self.part("levelling", msg!("set-levelling"), &mut rules.levelling, LevelTo::NewRating) {
            self.either("level_to_start", msg!("set-level-start"), to, [LevelTo::NewRating, LevelTo::StartRating]);
        }
    }

    fn counting(&mut self, rules: &mut RuleSet) {
        self.group = Group::Counting;
        self.tick("pools", msg!("rule-three-pools"), &mut rules.pools_by_clock);
        self.tick("needs_clock", msg!("rule-needs-clock"), &mut rules.needs_clock);
        self.tick("openings", msg!("rule-openings"), &mut rules.takes_initial_ratings);
        self.tick("unvalidated", msg!("rule-unvalidated"), &mut rules.marks_unvalidated);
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
        self.optional("daily_limit", msg!("set-daily-limit"), &mut rules.daily_limit, span::AT_LEAST_ONE);
        self.whole("provisional", msg!("set-provisional"), &mut rules.provisional_games, span::COUNT);
        self.whole("inactive", msg!("set-inactive"), &mut rules.inactive_months, span::COUNT);
        if let Some(numbers) = self.part("numbers", msg!("set-numbers"), &mut rules.player_numbers, Default::default())
        {
            if let Some(prefix) =
                self.field("prefix", Kind::Text, msg!("set-prefix"), Message::verbatim(&numbers.prefix))
            {
                numbers.prefix = self.name("prefix", prefix);
            }
            self.whole("first_number", msg!("set-first-number"), &mut numbers.first, span::PLAYER_NUMBER);
        }
    }

    fn reports(&mut self, rules: &mut RuleSet) {
        self.group = Group::Reports;
        let Some(reports) = self.part("reports", msg!("set-reports"), &mut rules.reports, Default::default()) else {
            rules.discipline = None;
            return;
        };
        self.whole("report_days", msg!("set-report-days"), &mut reports.report_days, span::COUNT);
        self.whole("answer_days", msg!("set-answer-days"), &mut reports.answer_days, span::COUNT);
        if let Some(discipline) =
            self.part("discipline", msg!("set-discipline"), &mut rules.discipline, Default::default())
        {
            self.whole("defence_days", msg!("set-defence-days"), &mut discipline.answer_days, span::COUNT);
            self.whole("penalty", msg!("set-penalty"), &mut discipline.penalty, span::RATING);
            self.whole("suspension", msg!("set-suspension"), &mut discipline.suspension_months, span::COUNT);
            self.whole("expiry", msg!("set-expiry"), &mut discipline.expiry_months, span::COUNT);
            self.tick("voids_past", msg!("rule-expulsion-all"), &mut discipline.expulsion_voids_past);
        }
    }

    fn name(&mut self, field: &str, text: &str) -> String {
        let fits = text.chars().count() <= limits::NAME_CHARS;
        self.form
            .check(field, fits.then(|| names::tidy(text)).ok_or(msg!("limit-name", most = limits::NAME_CHARS)))
            .unwrap_or_default()
    }

    fn categories(&mut self, table: &mut Vec<Category>) {
        self.group = Group::Categories;
        let mut kept = Some(std::mem::take(table)).filter(|table| !table.is_empty());
        let Some(old) = self.part("categories", msg!("set-categories"), &mut kept, crate::rating::category::standard())
        else {
            return;
        };
        for at in 0..self.rows("level", old.len()) {
            let (mut from, name) =
                (old.get(at).map(|category| category.from), old.get(at).map(|category| category.name.clone()));
            self.optional(&format!("level{at}"), msg!("set-category-from", number = at + 1), &mut from, span::RATING);
            let Some(from) = from else { continue };
            let field = format!("level_name{at}");
            let typed = self.field(
                &field,
                Kind::Text,
                msg!("set-category-name", number = at + 1),
                name.as_ref().map_or(Message::verbatim(""), Label::label),
            );
            let name = typed.map_or(name, |text| {
                Some(self.name(&field, text)).filter(|text| !text.is_empty()).map(CategoryName::Own)
            });
            table.extend(
                self.form.check(&field, name.ok_or(msg!("field-required"))).map(|name| Category { from, name }),
            );
        }
        table.sort_by_key(|category| category.from);
    }
}

/// `rules` with whatever has been typed over them.
pub fn edit(mut rules: RuleSet, typed: &Params) -> Edited {
    let mut walk = SettingsForm { form: Form::new(typed), group: Group::Numbers, settings: Vec::new() };
    walk.method(&mut rules.method);
    walk.counting(&mut rules);
    walk.reports(&mut rules);
    walk.categories(&mut rules.categories);
    Edited { rules, settings: walk.settings, faults: walk.form.faults }
}
