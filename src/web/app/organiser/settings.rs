//! The club's name and rules.

use strum::IntoEnumIterator;

use super::{backup, clubs};
use crate::club::rules::RuleBook;
use crate::club::settings::{self, Edited};
use crate::command::RulesChange;
use crate::command::fields::NAME;
use crate::rating::Periods;
use crate::rating::settings::{FieldKind, Group, SettingField};
use crate::web::app::organiser::prelude::*;

/// When a change of the rules takes effect: from a day, or for the whole history.
pub const FROM: Field<Day> = Field::day("from");
const WHOLE: Field<bool> = Field::tick("whole");
const SYSTEM: Field<Preset> = Field::written("system", link::RULES.parse, link::RULES.write);

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    let name = status.narrowed(|status| status.name);
    let rules = status.part(|status| (status.rule_book, status.games == 0));
    let listing = status.part(|status| (status.listing, status.groups));
    let listing_form = move |(listing, groups)| super::listing::form(club, &listing, groups);
    let change = move |(day, words): (Day, Message)| {
        let drop = command_button(club, Look::Quiet, t!("rules-drop"), Command::DropRules(day));
        view! { <li>{language::text(&words)} {drop}</li> }
    };
    let about_rules = vec![
        ListLink::plain(href(Route::GUIDE, club), t!("rules-read")).with_icon(icons::LuBookOpen),
        ListLink::plain(href(Route::COMPARE, club), t!("suit-title")).with_icon(icons::LuScale),
    ];
    view! {
        <PageHeader title=t!("settings-title") />
        <Columns>
            <div>
                <Card>{loaded(name, move |name| untrack(|| naming(club, name)))}</Card>
                <Card title=t!("listing-title")>{when_some(listing, listing_form)}</Card>
                <Card>
                    <LinkList items=about_rules />
                </Card>
            </div>
            <div>
                <Card title=t!("rules")>
                    <ul class="items">
                        {live(move || {
                            status.answer().map(|status| each(status.rule_changes, change))
                        })}
                    </ul>
                    {when_some(rules, move |(rules, is_new)| rules_form(club, rules, is_new))}
                </Card>
                {(club != Id::DEMO)
                    .then(|| {
                        view! {
                            <Card>
                                <backup::RemoveClub club />
                            </Card>
                        }
                    })}
            </div>
        </Columns>
    }
}

fn naming(club: Id, name: String) -> AnyView {
    let command_form = CommandForm::named(club, "club-name", Params::default().with(NAME, name));
    let rename =
        move || command_form.submit(Then::Stay, |form| form.required(NAME).map(Command::Rename));
    view! {
        <div class="actions">
            {command_form.field(NAME, t!("club-name"))}
            <Button label=t!("club-rename") on_press=rename />
        </div>
        {command_form.refusal()}
    }
    .into_any()
}

/// A club with no games yet has no past to keep, so its changes are for the whole history.
fn rules_form(club: Id, rule_book: RuleBook, is_new: bool) -> AnyView {
    let own = rule_book.first.method.preset();
    let has_dated_changes = !rule_book.changes.is_empty();
    let when = Params::default()
        .with(FROM, browser::today().month().plus(1).first_day())
        .with(WHOLE, is_new);
    let command_form = CommandForm::named(club, "rules", when.with(SYSTEM, own));
    let rule_book = StoredValue::new(rule_book);
    let other_preset = move || command_form.value(SYSTEM).filter(|&preset| preset != own);
    // The fields show the rules of the day that the change takes effect, which may not be today's.
    let shown_day = move || command_form.value(FROM).unwrap_or(browser::today());
    let edited = Memo::new(move |_| {
        let day = shown_day();
        let base = other_preset().map_or_else(
            || rule_book.with_value(|rule_book| rule_book.on(day).clone()),
            Preset::rules,
        );
        command_form
            .values
            .with(|typed| settings::edit(base, &|name| typed.given(name)))
    });
    let choose_system = move |code| {
        command_form.edit(|values| {
            *values = values.only(&[FROM.name, WHOLE.name]);
            values.set(SYSTEM, code);
        })
    };
    let other_system = Memo::new(move |_| {
        edited.with(|edited| {
            rule_book.with_value(|rule_book| !edited.rules.same_system(&rule_book.first))
        })
    });
    let whole = Memo::new(move |_| other_system.get() || command_form.has(WHOLE));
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
            let mut settings = edited.with(|edited| edited.settings.clone());
            settings.retain(|setting| setting.group == group);
            settings
        };
        let fields = view! {
            <Keyed
                each=members
                key=|setting| (setting.name.clone(), language::text(&setting.value))
                children=move |setting| field(command_form, edited, setting)
            />
        };
        let has_any = Memo::new(move |_| !members().is_empty());
        view! {
            <div hidden=move || !has_any.get()>
                <Details summary=language::label(&group) open=group == Group::Numbers>
                    {fields}
                </Details>
            </div>
        }
    };
    let propose = move || {
        command_form.propose(|form| {
            let Edited { rules, faults, .. } = edited.get_untracked();
            form.faults = faults;
            if untrack(other_preset).is_some() {
                return Some(Command::ReplaceRules(Box::new(rules)));
            }
            let is_untouched =
                *form.params == form.params.only(&[FROM.name, WHOLE.name, SYSTEM.name]);
            if whole.get_untracked() && is_untouched {
                return Some(Command::BackdateRules(untrack(shown_day)));
            }
            let from = if whole.get_untracked() {
                None
            } else {
                Some(form.required(FROM)?)
            };
            Some(Command::SetRules {
                from,
                change: RulesChange::Typed(form.params.clone()),
            })
        });
    };
    view! {
        <Select
            label=t!("set-system")
            value=Binding::new(move || command_form.get(SYSTEM), choose_system)
            options=clubs::presets()
        />
        {live(move || {
            if other_system.get() {
                warning(t!("rules-system-whole"))
            } else {
                command_form.tick(WHOLE, t!("rules-whole-tick"))
            }
        })}
        {live(move || {
            (!whole.get())
                .then(|| command_form.input(FROM, t!("rules-from")).hint(from_hint()).view())
        })}
        {live(move || {
            (has_dated_changes && whole.get() && other_preset().is_none())
                .then(|| hint(t!("rules-whole-hint")))
        })}
        {Group::iter().map(group).collect_view()}
        {live(move || (!whole.get()).then(|| hint(t!("rules-wait-for-day", day = shown_day()))))}
        <ButtonRow look=Look::Main label=t!("preview") on_press=propose />
        {command_form.proposal(Then::Go(Route::CLUB), t!("rules-confirm"))}
    }
    .into_any()
}

fn field(command_form: CommandForm, edited: Memo<Edited>, setting: SettingField) -> AnyView {
    let label = language::text(&setting.label);
    let value = command_form.bind_or(&setting.name, language::text(&setting.value));
    let fault = move || edited.with(|edited| edited.faults.of(&setting.name).cloned());
    match setting.kind {
        FieldKind::Tick => view! { <Checkbox label value /> }.into_any(),
        FieldKind::Number => TextInput::new(label, Input::Decimal, value)
            .wide()
            .fault(fault)
            .view(),
        FieldKind::Text => TextInput::new(label, Input::Text, value)
            .fault(fault)
            .view(),
    }
}
