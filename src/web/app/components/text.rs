//! Headings, notices and figures.

use leptos::prelude::*;

use crate::i18n::Message;

use crate::web::app::language;

#[component]
pub fn Heading(text: String) -> impl IntoView {
    view! { <h2>{text}</h2> }
}

#[component]
pub fn Hint(text: String) -> impl IntoView {
    hint(text)
}

pub fn hint(text: String) -> AnyView {
    view! { <p class="hint">{text}</p> }.into_any()
}

pub fn hints(messages: &[Message]) -> Vec<AnyView> {
    each(messages, |message| hint(language::text(message)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

#[component]
pub fn Notice(tone: Tone, text: String) -> impl IntoView {
    let class = match tone {
        Tone::Info => "notice",
        Tone::Warning => "notice warning",
        Tone::Error => "notice error",
    };
    view! {
        <p class=class role=(tone == Tone::Error).then_some("alert")>
            {text}
        </p>
    }
}

pub fn notice(tone: Tone, text: String) -> AnyView {
    view! { <Notice tone text /> }.into_any()
}

pub fn notices(tone: Tone, messages: &[Message]) -> Vec<AnyView> {
    each(messages, |message| notice(tone, language::text(message)))
}

pub fn info(text: String) -> AnyView {
    notice(Tone::Info, text)
}

pub fn warning(text: String) -> AnyView {
    notice(Tone::Warning, text)
}

pub fn refusal(why: Message) -> AnyView {
    notice(Tone::Error, language::text(&why))
}

/// A view of each item.
pub fn each<I: IntoIterator, V: IntoAny>(items: I, draw: impl Fn(I::Item) -> V) -> Vec<AnyView> {
    items
        .into_iter()
        .map(|item| draw(item).into_any())
        .collect()
}

pub fn bullets(messages: &[Message]) -> AnyView {
    let items = each(
        messages,
        |message| view! { <li>{language::text(message)}</li> },
    );
    (!items.is_empty())
        .then(|| view! { <ul class="bullets">{items}</ul> })
        .into_any()
}

/// Kept from the browser's own translation.
#[component]
pub fn PlayerName(text: String) -> impl IntoView {
    view! { <span translate="no">{language::player_name(&text)}</span> }
}

pub fn player_link(href: String, name: String) -> AnyView {
    view! {
        <a href=href>
            <PlayerName text=name />
        </a>
    }
    .into_any()
}

/// A gain or a loss carries its sign as well as its colour.
pub fn change(value: impl Into<f64>) -> AnyView {
    let value = value.into();
    let class = if value.abs() < 0.005 {
        "even"
    } else if value > 0.0 {
        "gain"
    } else {
        "loss"
    };
    view! {
        <span class=class translate="no">
            {language::signed(value)}
        </span>
    }
    .into_any()
}

/// For a change that stands beside whole ratings.
pub fn whole_change(exact: f64) -> AnyView {
    change(crate::chess::whole(exact))
}

/// Labelled figures.
#[component]
pub fn Facts(facts: impl IntoIterator<Item = (String, String)>) -> impl IntoView {
    let fact = |(label, value): (String, String)| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{facts.into_iter().map(fact).collect::<Vec<_>>()}</dl> }
}

pub fn waiting() -> AnyView {
    view! {
        <p class="waiting" role="status">
            {t!("loading")}
        </p>
    }
    .into_any()
}
