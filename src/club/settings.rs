//! The table of a whole rule set: the system's own settings, then those that every system shares.

use super::{Method, RuleSet, limits, names};
use crate::chess::Clock;
use crate::form::{Faults, Span};
use crate::i18n::{Label, Message};
use crate::rating::category::{self, Category, CategoryName};
use crate::rating::settings::{
    BadSetting, FieldKind, Group, SettingField, SettingsTable, TypedText, span,
};
use crate::sorting::Sorting;

pub const PLAYER_NUMBER: Span = Span::new(0.0, 1e8);

/// A rule set after typing in its form, and the fields that the form then has.
#[derive(Clone, PartialEq, Debug)]
pub struct Edited {
    pub rules: RuleSet,
    pub settings: Vec<SettingField>,
    pub faults: Faults,
}

/// `rules` with whatever has been typed over them.
pub fn edit(mut rules: RuleSet, typed: TypedText) -> Edited {
    let mut table = SettingsTable::with_typed(typed);
    enter_all(&mut table, &mut rules);
    Edited {
        rules,
        settings: table.fields,
        faults: table.faults,
    }
}

/// Whether every setting is within the span in which the arithmetic is sound.
pub fn check(rules: &RuleSet) -> Result<(), BadSetting> {
    let mut table = SettingsTable::new();
    enter_all(&mut table, &mut rules.clone());
    table.bad_setting.map_or(Ok(()), Err)
}

/// The system's own part of the table.
pub fn of_method(method: &Method) -> SettingsTable<'static> {
    let mut table = SettingsTable::new();
    method.clone().system_mut().settings(&mut table);
    table
}

fn enter_all(table: &mut SettingsTable, rules: &mut RuleSet) {
    rules.method.system_mut().settings(table);
    table.group = Group::Counting;
    enter_counting(table, rules);
    enter_player_numbers(table, rules);
    table.group = Group::Reports;
    enter_reports(table, rules);
    table.group = Group::Categories;
    enter_categories(table, &mut rules.categories);
}

fn enter_counting(table: &mut SettingsTable, rules: &mut RuleSet) {
    table.tick(
        "pools_by_clock",
        msg!("rule-three-pools"),
        &mut rules.pools_by_clock,
    );
    table.tick(
        "needs_clock",
        msg!("rule-needs-clock"),
        &mut rules.needs_clock,
    );
    table.tick(
        "opening_ratings",
        msg!("rule-openings"),
        &mut rules.takes_initial_ratings,
    );
    table.tick(
        "marks_unvalidated",
        msg!("rule-unvalidated"),
        &mut rules.marks_unvalidated,
    );

    let shown = Message::verbatim(rules.usual_clock.map_or(String::new(), String::from));
    match table.field(
        "usual_clock",
        FieldKind::Text,
        msg!("set-usual-clock"),
        shown,
    ) {
        Some("") => rules.usual_clock = None,
        Some(text) => {
            let clock = text.parse::<Clock>().map_err(|_| msg!("clock-unreadable"));
            rules.usual_clock = table.faults.check("usual_clock", clock);
        }
        None => {}
    }

    table.optional(
        "daily_limit",
        msg!("set-daily-limit"),
        &mut rules.daily_limit,
        span::AT_LEAST_ONE,
    );
    table.threshold(
        "provisional_games",
        msg!("set-provisional"),
        &mut rules.provisional_games,
        span::COUNT,
    );
    table.whole(
        "inactive_months",
        msg!("set-inactive"),
        &mut rules.inactive_months,
        span::COUNT,
    );
}

fn enter_player_numbers(table: &mut SettingsTable, rules: &mut RuleSet) {
    let part = &mut rules.player_numbers;
    let Some(numbers) = table.part(
        "player_numbers",
        msg!("set-numbers"),
        part,
        Default::default(),
    ) else {
        return;
    };
    let shown = Message::verbatim(&numbers.prefix);
    if let Some(text) = table.field("prefix", FieldKind::Text, msg!("set-prefix"), shown)
        && let Some(prefix) = table.faults.check("prefix", tidy_name(text))
    {
        numbers.prefix = prefix;
    }
    table.whole(
        "first",
        msg!("set-first-number"),
        &mut numbers.first,
        PLAYER_NUMBER,
    );
}

fn enter_reports(table: &mut SettingsTable, rules: &mut RuleSet) {
    let had_reports = rules.reports.is_some();
    if let Some(reports) = table.part(
        "reports",
        msg!("set-reports"),
        &mut rules.reports,
        Default::default(),
    ) {
        table.whole(
            "report_days",
            msg!("set-report-days"),
            &mut reports.report_days,
            span::COUNT,
        );
        table.whole(
            "answer_days",
            msg!("set-answer-days"),
            &mut reports.answer_days,
            span::COUNT,
        );
    } else if had_reports {
        // Discipline is about false reports, so it is turned off with them.
        rules.discipline = None;
    }
    if rules.reports.is_none() && rules.discipline.is_none() {
        return;
    }
    let part = &mut rules.discipline;
    if let Some(discipline) = table.part(
        "discipline",
        msg!("set-discipline"),
        part,
        Default::default(),
    ) {
        table.whole(
            "discipline.answer_days",
            msg!("set-defence-days"),
            &mut discipline.answer_days,
            span::COUNT,
        );
        table.whole(
            "penalty",
            msg!("set-penalty"),
            &mut discipline.penalty,
            span::RATING,
        );
        table.threshold(
            "suspension_months",
            msg!("set-suspension"),
            &mut discipline.suspension_months,
            span::COUNT,
        );
        table.threshold(
            "expiry_months",
            msg!("set-expiry"),
            &mut discipline.expiry_months,
            span::COUNT,
        );
        table.tick(
            "expulsion_voids_past",
            msg!("rule-expulsion-all"),
            &mut discipline.expulsion_voids_past,
        );
    }
}

fn enter_categories(table: &mut SettingsTable, categories: &mut Vec<Category>) {
    let mut part = Some(std::mem::take(categories)).filter(|old| !old.is_empty());
    let Some(old) = table.part(
        "categories",
        msg!("set-categories"),
        &mut part,
        category::standard(),
    ) else {
        return;
    };
    for row in 0..table.rows("level", old.len()) {
        categories.extend(enter_category(table, row, old.get(row)));
    }
    categories.order_by_key(|category| category.from);
}

/// `None` for a row that is empty or at fault.
fn enter_category(
    table: &mut SettingsTable,
    row: usize,
    old: Option<&Category>,
) -> Option<Category> {
    let mut from = old.map(|category| category.from);
    let label = msg!("set-category-from", number = row + 1);
    table.optional_threshold(&format!("level{row}"), label, &mut from, span::RATING);
    let from = from?;

    let field = format!("level_name{row}");
    let label = msg!("set-category-name", number = row + 1);
    let shown = old.map_or(Message::verbatim(""), |category| category.name.label());
    let name = match table.field(&field, FieldKind::Text, label, shown) {
        Some(text) => {
            let name = table.faults.check(&field, tidy_name(text))?;
            (!name.is_empty()).then_some(CategoryName::Own(name))
        }
        None => old.map(|category| category.name.clone()),
    };
    let name = table
        .faults
        .check(&field, name.ok_or(msg!("field-required")))?;
    Some(Category { from, name })
}

fn tidy_name(text: &str) -> Result<String, Message> {
    if text.chars().count() > limits::NAME_CHARS {
        return Err(msg!("limit-name", most = limits::NAME_CHARS));
    }
    Ok(names::tidy(text))
}
