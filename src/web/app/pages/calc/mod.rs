//! The calculators. Each keeps its whole state in the link.

mod buttons;
pub mod change;
pub mod club;
pub mod event;
pub mod first;
mod kept_lists;
pub mod norm;
mod options;
pub mod outlook;
mod rows;
mod undo;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::source;
use crate::calculator::fields::{Faults, LINK};
use crate::calculator::own_rules;
use crate::chess::{Pool, Score};
use crate::club::Preset;
use crate::format::link::Params;
use crate::i18n::Message;
use crate::query::Source;
use crate::query::ranking::GetRules;
use crate::web::app::components::*;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language, parts};

/// The calculators stand under the answer on the first screen, and above it on the others.
#[component]
pub fn OtherCalculators(current: Route) -> impl IntoView {
    let tab = move |(route, label): (Route, String)| Tab {
        href: route.href(),
        label,
        is_current: route == current,
    };
    let all = [
        (Route::Change, t!("calc-title")),
        (Route::FirstRating, t!("first-tab")),
        (Route::Norm, t!("norm-tab")),
        (Route::WholeEvent, t!("event-calc-tab")),
        (Route::Guide, t!("guide-tab")),
    ];
    view! {
        <div class="calculators">
            <Tabs label=t!("calc-others") tabs=all.map(tab).into() />
        </div>
    }
}

#[component]
pub fn CalculatorHeader(current: Route, heading: String) -> impl IntoView {
    view! {
        <OtherCalculators current />
        <Title text=heading />
    }
}

/// On a club's site: the way to the calculator that knows its players and rules.
fn with_club_players() -> Option<AnyView> {
    let feed = crate::web::app::site::feed()?;
    let players = feed
        .feed_summary
        .players
        .iter()
        .filter(|player| !player.unlisted)
        .map(|player| (player.id.to_string(), player.name.clone()));
    let players = [(String::new(), t!("choose"))]
        .into_iter()
        .chain(players)
        .collect();
    let go =
        |id| route::go(&Route::WhatIf.link(&route::source_params(Source::Feed).with("id", id)));
    Some(view! { <Select label=t!("calc-with-club") value=Binding::new(String::new, go) options=players /> }.into_any())
}

pub fn score_of_key(event: &web_sys::KeyboardEvent) -> Option<Score> {
    match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() => None,
        "1" => Some(Score::Win),
        "=" | "5" | "½" | "." | "," | "/" => Some(Score::Draw),
        "0" => Some(Score::Loss),
        _ => None,
    }
}

/// A field of the link, marked when it is at fault.
fn field(faults: Memo<Faults>, name: impl Into<String>, label: String, input: Input) -> Field {
    let name: String = name.into();
    Field::new(label, input, Binding::param(name.clone()))
        .id(name.clone())
        .fault(move || faults.with(|faults| faults.of(&name).cloned()))
}

/// Stands where the answer would, so that no stale total is ever on show.
fn no_answer(faults: &Faults) -> AnyView {
    match faults.of(LINK) {
        Some(fault) => view! { <Notice tone=Tone::Error text=language::text(fault) /> }.into_any(),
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
    let (source, task) = (untrack(source::current), Task::new());
    let choose = move |code: String| {
        // A K typed under one rule set waits in the link until that one is chosen again.
        let chosen = code.clone();
        let reset = move |params: &mut Params| {
            let before = params.given("rules").unwrap_or(default.code()).to_string();
            params.rename("k", &format!("k-{before}"));
            params.rename(&format!("k-{chosen}"), "k");
            for field in ["method", "categories"] {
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
                params.set("rules", code);
            }),
        }
    };
    let offers_own =
        Memo::new(move |_| source.is_some() || route::param("rules") == own_rules::CODE);
    let value = Binding::new(
        move || {
            Some(route::param("rules"))
                .filter(|code| !code.is_empty())
                .unwrap_or(default.code().into())
        },
        choose,
    );
    let list = move || {
        let presets =
            Preset::iter().map(|preset| (preset.code().to_string(), language::label(&preset)));
        view! {
            <Select
                label=t!("rules")
                value
                options=presets
                    .into_iter()
                    .chain(
                        offers_own.get().then(|| (own_rules::CODE.into(), t!("calc-club-rules"))),
                    )
                    .collect()
            />
        }
        .into_any()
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
    let date = Field::new(
        t!("calc-first-day"),
        Input::Date,
        Binding::param_or("date", || browser::today().to_string()),
    );
    view! {
        {date.fault(move || faults.with(|faults| faults.of("date").cloned())).view()}
        <Select
            label=t!("pools")
            value=Binding::param_or("pool", || Pool::Classical.code().into())
            options=pools.into()
        />
    }
}

#[component]
fn ShareAndClear(route: Route) -> impl IntoView {
    let outcome = RwSignal::new(None::<String>);
    Effect::watch(route::params, move |_, _, _| outcome.set(None), false);
    let share = move || {
        let address = route::address();
        if address.len() > crate::club::limits::LINK_BYTES {
            return outcome.set(Some(t!("limit-link")));
        }
        copy_and_say(address, t!("link-copied"), outcome);
    };
    let clear = move || {
        let shown = untrack(route::params);
        let fresh = match route.calculator() {
            Some(calculator) => calculator.started_again(&shown),
            None => shown.only(&["source", "rules", "id", "pool"]),
        };
        undo::replace(msg!("calc-cleared"), fresh);
    };
    view! {
        <div class="actions">
            <Button look=Look::Plain label=t!("link-copy") on_press=share />
            <Button look=Look::Quiet label=t!("calc-clear") on_press=clear />
        </div>
        <p class="hint address" role="status">
            {live(move || outcome.get())}
        </p>
    }
}
