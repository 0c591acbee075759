//! The calculators. Each keeps its whole state in the link.

mod band;
mod buttons;
pub mod change;
pub mod club;
pub mod event;
pub mod first;
mod kept_lists;
pub mod norm;
mod options;
pub mod outlook;
mod pasting;
mod rows;
mod undo;

use strum::IntoEnumIterator;

use super::source;
use crate::calculator::{fields, own_rules};
use crate::form::{self, LINK};
use crate::web::app::parts;
use crate::web::app::prelude::*;

/// The page's heading, with the four calculators as tabs.
#[component]
pub fn CalculatorHeader(current: Route, title: String) -> impl IntoView {
    let header = view! { <PageHeader title subtitle=t!("calc-lead") /> };
    (block("short-header", header), calculator_tabs(current))
}

fn calculator_tabs(current: Route) -> AnyView {
    let all = [
        (Route::CHANGE, t!("calc-title")),
        (Route::FIRST_RATING, t!("first-tab")),
        (Route::NORM, t!("norm-tab")),
        (Route::WHOLE_EVENT, t!("event-calc-tab")),
    ];
    page_tabs(current, t!("nav-calculator"), &all)
}

/// The inputs with the answer beside or under them. `working` stands under the answer.
#[component]
fn CalculatorLayout(answer: AnyView, working: AnyView, children: Children) -> impl IntoView {
    let answer = view! {
        <section class="answer" role="status">
            {answer}
        </section>
    };
    let outcome = block("outcome", (answer, block("card totals", working)));
    block("calculator", (block("card", children()), outcome))
}

/// On a club's site: the way to the calculator that knows its players and rules.
fn with_club_players() -> Option<AnyView> {
    let feed = site::feed()?;
    let listed = feed
        .feed_summary
        .players
        .iter()
        .filter(|player| !player.unlisted);
    let players = listed.map(|player| (player.id.to_string(), player.name.clone()));
    let options = with_blank(t!("choose"), players);
    let go = |id: String| {
        let fields = route::source_params(Source::Feed).with(link::ID, id.parse().ok());
        route::go(&Route::WHAT_IF.link(&fields))
    };
    let value = Binding::new(String::new, go);
    Some(view! { <Select label=t!("calc-with-club") value options /> }.into_any())
}

/// A field of the link, marked when it is at fault.
fn field<T: 'static>(faults: Memo<Faults>, field: Field<T>, label: String) -> TextInput {
    bound_field(faults, field, label, Binding::param(field)).id(field.key())
}

fn bound_field<T: 'static>(
    faults: Memo<Faults>,
    field: Field<T>,
    label: String,
    value: Binding,
) -> TextInput {
    TextInput::new(label, field.input, value).fault(fault_of(faults, field.key()))
}

fn fault_of(faults: Memo<Faults>, name: String) -> impl Fn() -> Option<Message> + Send + Sync {
    move || faults.with(|faults| faults.of(&name).cloned())
}

/// Stands where the answer would, so that no stale total is ever on show.
fn no_answer(faults: &Faults) -> AnyView {
    match faults.of(LINK) {
        Some(fault) => notice(Tone::Error, language::text(fault)),
        None => view! { <p class="waiting">{t!("calc-fix-fields")}</p> }.into_any(),
    }
}

pub async fn own_rules_of(source: Source) -> Result<Params, Message> {
    let rules = client::ask(GetRules { source }).await?.today;
    Ok(own_rules::fields(&rules))
}

/// The presets, and the rules of the club in use. Choosing those writes them into the link.
#[component]
fn RulesChoice(default: Preset) -> impl IntoView {
    let source = untrack(source::current);
    let task = Task::new();
    let choose = move |code: String| {
        // A K typed under one rule set waits in the link until that one is chosen again.
        let chosen = code.clone();
        let reset = move |params: &mut Params| {
            let before = params
                .given(link::RULES)
                .unwrap_or(default.code())
                .to_string();
            params.rename(fields::K, &format!("k-{before}"));
            params.rename(&format!("k-{chosen}"), fields::K);
            for field in [own_rules::METHOD, own_rules::CATEGORIES] {
                params.remove(field);
            }
        };
        match source.filter(|_| code == own_rules::CODE) {
            Some(source) => task.run(async move {
                let part = parts::CALCULATORS.fetch().await?;
                own_rules::READER.get_or_init(|| part.read_own_rules);
                let rules = (part.own_rules)(source).await?;
                route::edit(|params| {
                    reset(params);
                    *params = params.clone().overlaid(rules);
                });
                Ok(())
            }),
            None => route::edit(|params| {
                reset(params);
                params.set(link::RULES, code);
            }),
        }
    };
    let offers_own =
        Memo::new(move |_| source.is_some() || route::param(link::RULES) == own_rules::CODE);
    let shown = move || match route::param(link::RULES) {
        code if code.is_empty() => default.code().into(),
        code => code,
    };
    let value = Binding::new(shown, choose);
    let list = move || {
        let presets =
            Preset::iter().map(|preset| (preset.code().to_string(), language::label(&preset)));
        let own = (own_rules::CODE.into(), t!("calc-club-rules"));
        let options = presets.chain(offers_own.get().then_some(own)).collect();
        view! { <Select label=t!("rules") value options /> }
    };
    view! {
        {live(list)}
        {task.fault()}
    }
}

/// What picks FIDE's edition and list.
#[component]
fn DateAndPool(faults: Memo<Faults>) -> impl IntoView {
    let pools = [Pool::Classical, Pool::Rapid, Pool::Blitz]
        .map(|pool| (pool.code().into(), language::label(&pool)));
    let date = Binding::param_or(DATE, || browser::today().to_string());
    view! {
        {bound_field(faults, DATE, t!("calc-first-day"), date).view()}
        <Select
            label=t!("pools")
            value=Binding::param_or(link::POOL, || Pool::Classical.code().into())
            options=pools.into()
        />
    }
}

#[component]
fn ShareAndClear(route: Route) -> impl IntoView {
    let outcome = RwSignal::new(None::<String>);
    on_change(route::params, move || outcome.set(None));
    let share = move || {
        let address = route::address();
        if address.len() > form::LINK_BYTES {
            return outcome.set(Some(t!("limit-link")));
        }
        copy_and_say(address, t!("link-copied"), outcome);
    };
    let clear = move || {
        let shown = untrack(route::params);
        let fresh = match route.calculator() {
            Some(calculator) => calculator.started_again(&shown),
            None => shown.only(&[
                link::SOURCE.name,
                link::RULES.name,
                link::ID.name,
                link::POOL.name,
            ]),
        };
        undo::replace(msg!("calc-cleared"), fresh);
    };
    view! {
        <div class="actions">
            <Button label=t!("link-copy") on_press=share />
            <Button look=Look::Quiet label=t!("calc-clear") on_press=clear />
        </div>
        <p class="hint address" role="status">
            {live(move || outcome.get())}
        </p>
    }
}
