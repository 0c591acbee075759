//! The club's name and rules.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::form::{CommandForm, Then, command_button};
use super::{backup, clubs};
use crate::calculator::fields;
use crate::chess::Day;
use crate::club::rules::RuleBook;
use crate::club::settings::{self, Edited};
use crate::club::{Id, Preset};
use crate::command::{self, Command, RulesChange};
use crate::format::link::Params;
use crate::query::organiser::GetStatus;
use crate::rating::Periods;
use crate::rating::settings::{FieldKind, Group, SettingField};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{href, top};
use crate::web::app::route::Route;
use crate::web::app::{browser, client, language};

pub fn page(club: Id) -> AnyView {
    let status = client::fetch(move || GetStatus { club });
    let known = move || status.get().and_then(Result::ok);
    let name = Memo::new(move |_| status.get().map(|status| status.map(|status| status.name)));
    let rules = Memo::new(move |_| known().map(|status| (status.rule_book, status.games == 0)));
    let change = move |(day, words): (Day, crate::i18n::Message)| view! { <li>{language::text(&words)} {command_button(club, Look::Quiet, t!("rules-drop"), Command::DropRules(day))}</li> };
    view! {
        {top(club, Route::Club, t!("settings-title"))}
        {loaded(name, move |name| untrack(|| naming(club, name)))}
        {heading(t!("rules"))}
        <p>{link(href(Route::Guide, club), t!("rules-read"))}</p>
        <p>{link(href(Route::Compare, club), t!("suit-title"))}</p>
        <ul class="items">{live(move || known().map(|status| status.rule_changes.into_iter().map(change).collect::<Vec<_>>()))}</ul>
        {live(move || rules.get().map(|(rules, is_new)| untrack(|| rules_form(club, rules, is_new))))}
        {backup::removal(club)}
    }
    .into_any()
}

fn naming(club: Id, name: String) -> AnyView {
    let command_form = CommandForm::named(club, "club-name", Params::default().with("name", name));
    let rename = move || {
        command_form.submit(Then::Stay, |form| {
            form.required("name", command::checked_name)
                .map(Command::Rename)
        })
    };
    view! { <div class="actions">{command_form.field("name", t!("club-name"), Input::Text).view()} {button(Look::Plain, t!("club-rename"), rename)}</div> {command_form.refusal()} }.into_any()
}

/// A club with no games yet has no past to keep, so its changes are for the whole history.
fn rules_form(club: Id, rule_book: RuleBook, is_new: bool) -> AnyView {
    let own = rule_book.first.method.preset();
    let when = Params::default()
        .with("from", browser::today().month().plus(1).first_day())
        .with("whole", if is_new { "1" } else { "" });
    let (command_form, rule_book) = (
        CommandForm::named(club, "rules", when.with("system", own.code())),
        StoredValue::new(rule_book),
    );
    let other_preset =
        move || Preset::from_code(&command_form.get("system")).filter(|&preset| preset != own);
    // The fields show the rules of the day that the change takes effect, which may not be today's.
    let edited = Memo::new(move |_| {
        let day = command_form
            .get("from")
            .parse()
            .ok()
            .filter(|_| command_form.get("whole").is_empty())
            .unwrap_or(browser::today());
        let base = other_preset().map_or_else(
            || rule_book.with_value(|rule_book| rule_book.on(day).clone()),
            Preset::rules,
        );
        command_form
            .values
            .with(|typed| settings::edit(base, &|name| typed.given(name)))
    });
    let choose_system = move |code| {
        command_form.edit(|values| *values = values.only(&["from", "whole"]).with("system", code))
    };
    let other_system = Memo::new(move |_| {
        edited.with(|edited| {
            rule_book.with_value(|rule_book| !edited.rules.same_system(&rule_book.first))
        })
    });
    let whole = Memo::new(move |_| other_system.get() || !command_form.get("whole").is_empty());
    // A system that rates game by game has no month or tournament that could be under way.
    let from_hint = move || {
        if own.rules().system().periods() == Periods::EachGame {
            t!("rules-from-hint-elo")
        } else {
            t!("rules-from-hint")
        }
    };
    let group = move |group: Group| {
        let members = move || {
            edited.with(|edited| {
                edited
                    .settings
                    .iter()
                    .filter(|setting| setting.group == group)
                    .cloned()
                    .collect::<Vec<_>>()
            })
        };
        let fields = view! { <For each=members key=|setting| (setting.name.clone(), language::text(&setting.value)) children=move |setting| field(command_form, edited, setting) /> };
        let has_any = Memo::new(move |_| !members().is_empty());
        view! { <div hidden=move || !has_any.get()>{details(language::label(&group), group == Group::Numbers, fields.into_any())}</div> }
    };
    let propose = move || {
        command_form.propose(|form| {
            let Edited { rules, faults, .. } = edited.get_untracked();
            form.faults = faults;
            if untrack(other_preset).is_some() {
                return Some(Command::ReplaceRules(Box::new(rules)));
            }
            let from = if whole.get_untracked() {
                None
            } else {
                Some(form.required("from", fields::day)?)
            };
            Some(Command::SetRules {
                from,
                change: RulesChange::Typed(form.params.clone()),
            })
        });
    };
    view! {
        {choice(t!("set-system"), Binding::new(move || command_form.get("system"), choose_system), clubs::presets())}
        {live(move || if other_system.get() { notice(Tone::Warning, t!("rules-system-whole")) } else { check(t!("rules-whole-tick"), command_form.bind("whole")) })}
        {live(move || (!whole.get()).then(|| command_form.field("from", t!("rules-from"), Input::Date).hint(from_hint()).view()))}
        {Group::iter().map(group).collect_view()}
        <div class="actions">{button(Look::Main, t!("preview"), propose)}</div>
        {command_form.proposal(Then::Go(Route::Club), t!("rules-confirm"))}
    }
    .into_any()
}

fn field(
    command_form: CommandForm,
    edited: Memo<Edited>,
    SettingField {
        name,
        kind,
        label,
        value,
        ..
    }: SettingField,
) -> AnyView {
    let (label, value) = (
        language::text(&label),
        command_form.bind_or(&name, Signal::stored(language::text(&value))),
    );
    let fault = move || edited.with(|edited| edited.faults.of(&name).cloned());
    match kind {
        FieldKind::Tick => check(label, value),
        FieldKind::Number => Field::new(label, Input::Decimal, value)
            .wide()
            .fault(fault)
            .view(),
        FieldKind::Text => Field::new(label, Input::Text, value).fault(fault).view(),
    }
}
