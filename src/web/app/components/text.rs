//! Headings, notices and figures.

use leptos::prelude::*;

use crate::i18n::Message;
use crate::web::app::client::Fetched;
use crate::web::app::language;
use crate::web::app::masthead::ShownClub;

/// The page's heading, and the browser tab's.
#[component]
pub fn Title(text: String) -> impl IntoView {
    let page = text.clone();
    let club = use_context::<ShownClub>();
    Effect::new(move || {
        let name = club
            .and_then(ShownClub::name)
            .filter(|name| !name.is_empty());
        let site = name.unwrap_or("Escalafón".into());
        document().set_title(&if site == page {
            site
        } else {
            format!("{page} · {site}")
        });
    });
    view! { <h1>{text}</h1> }
}

#[component]
pub fn Heading(text: String) -> impl IntoView {
    view! { <h2>{text}</h2> }
}

#[component]
pub fn Hint(text: String) -> impl IntoView {
    view! { <p class="hint">{text}</p> }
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

pub fn bullets(messages: &[Message]) -> AnyView {
    let items: Vec<_> = messages
        .iter()
        .map(|message| view! { <li>{language::text(message)}</li> })
        .collect();
    (!items.is_empty())
        .then(|| view! { <ul class="bullets">{items}</ul> })
        .into_any()
}

/// Kept from the browser's own translation.
#[component]
pub fn PlayerName(text: String) -> impl IntoView {
    view! { <span translate="no">{language::player_name(&text)}</span> }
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
        .into_any()
    };
    view! { <dl class="facts">{facts.into_iter().map(fact).collect::<Vec<_>>()}</dl> }
}

/// A part of the page that follows its signals. Boxed, so that the code that redraws it is in the
/// bundle once.
pub fn live<T: IntoAny>(draw: impl Fn() -> T + Send + 'static) -> AnyView {
    let boxed: Box<dyn Fn() -> AnyView + Send> = Box::new(move || draw().into_any());
    boxed.into_any()
}

/// An answer from the worker, or why there is none.
pub fn loaded<T: Clone + Send + Sync + 'static>(
    fetched: Fetched<T>,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    live(move || match fetched.get() {
        Some(Ok(answer)) => show(answer),
        Some(Err(error)) => {
            view! { <Notice tone=Tone::Error text=language::text(&error) /> }.into_any()
        }
        None => waiting(),
    })
}

pub fn waiting() -> AnyView {
    view! {
        <p class="waiting" role="status">
            {t!("loading")}
        </p>
    }
    .into_any()
}
