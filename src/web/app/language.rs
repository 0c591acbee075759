//! The language in use, and numbers and dates as its speakers write them.

use std::cell::{Cell, RefCell};

use fluent_bundle::FluentValue;
use js_sys::{Array, Function, Intl, JSON};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::parts::HAS_PARTS;
use super::{prefs::Key, site};
use crate::chess::{Day, Month, Points};
use crate::form::Params;
pub use crate::format::html::or_dash;
use crate::i18n::{Arg, Catalog, Label, Language, Message};

/// A message in the language in use. A change of language draws the whole page again.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::web::app::language::text(&msg!($($message)*))
    };
}

struct Words {
    catalog: Catalog,
    number: Function,
    signed: Function,
    fine: Function,
    day: Function,
    month: Function,
    short_month: Function,
}

thread_local! {
    static WORDS: RefCell<Option<Words>> = const { RefCell::new(None) };
    static HAS_ORGANISERS_WORDS: Cell<bool> = const { Cell::new(false) };
    static CURRENT: ArcRwSignal<Language> = ArcRwSignal::new(Language::English);
}

fn browser_tags() -> Vec<String> {
    window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

fn search() -> Params {
    let search = window().location().search().unwrap_or_default();
    Params::read(search.trim_start_matches('?')).unwrap_or_default()
}

/// The link's language, else the one chosen before, else the browser's, else that of a published page.
fn first_choice() -> Language {
    let page = document().document_element();
    let tags = [search().get("lang").to_string()]
        .into_iter()
        .chain(Key::Language.get())
        .chain(browser_tags())
        .chain(page.and_then(|page| page.get_attribute("lang")));
    let mut languages = tags.filter_map(|tag| Language::from_tag(&tag));
    languages.next().unwrap_or(Language::English)
}

pub async fn start() -> Option<()> {
    load(first_choice()).await
}

pub async fn choose(language: Language) -> Option<()> {
    load(language).await?;
    Key::Language.set(language.code());
    // A link's `lang` would undo the choice at the next reload.
    if search().given("lang").is_some() {
        let url = format!(
            "?{}{}",
            search().with("lang", language.code()),
            window().location().hash().ok()?
        );
        window()
            .history()
            .ok()?
            .replace_state_with_url(&JsValue::NULL, "", Some(&url))
            .ok()?;
    }
    Some(())
}

async fn load(language: Language) -> Option<()> {
    use_words(language, source(language, false).await?)?;
    CURRENT.with(|current| current.set(language));
    Some(())
}

/// Adds the messages that members do without.
pub async fn add_organisers_words() -> Option<()> {
    while !HAS_ORGANISERS_WORDS.get() {
        let language = untrack(current);
        let source = source(language, true).await?;
        // The language may have been changed meanwhile.
        if language == untrack(current) {
            use_words(language, source)?;
            HAS_ORGANISERS_WORDS.set(true);
        }
    }
    Some(())
}

async fn source(language: Language, needs_organisers: bool) -> Option<String> {
    let fetch = async |ending: &str| {
        let words = site::words(&format!("{}{ending}", language.code()));
        JsFuture::from(words).await.ok()?.as_string()
    };
    let mut source = fetch(if HAS_PARTS { "-members" } else { "" }).await?;
    if HAS_PARTS && (needs_organisers || HAS_ORGANISERS_WORDS.get()) {
        source += &fetch("-organiser").await?;
    }
    Some(source)
}

fn use_words(language: Language, source: String) -> Option<()> {
    let mut catalog = Catalog::new(language, source, |_, arg| match arg {
        Arg::Day(value) => day(*value),
        Arg::Month(value) => month(*value),
        Arg::Number(value) => number(*value),
        _ => String::new(),
    });
    catalog.write_counts_with(|value, _| match value {
        FluentValue::Number(count) => Some(number(count.value)),
        _ => None,
    });
    // Puerto Rico and Spain share a language and not a decimal mark.
    let regional = |tag: &String| {
        Language::from_tag(tag) == Some(language)
            && tag.len() <= 6
            && tag
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let tag = browser_tags().into_iter().find(regional);
    let locale = Array::of1(&tag.unwrap_or(language.code().into()).into());
    let options = |json: &str| JSON::parse(json).unwrap_or_default().into();
    let numbers = |json| Intl::NumberFormat::new(&locale, &options(json)).format();
    let dates = |fields| {
        let json = format!(r#"{{"timeZone":"UTC","year":"numeric",{fields}}}"#);
        Intl::DateTimeFormat::new(&locale, &options(&json)).format()
    };
    WORDS.set(Some(Words {
        catalog,
        // A rating takes no thousands mark, so nothing of four digits does.
        number: numbers(r#"{"maximumFractionDigits":2,"useGrouping":"min2"}"#),
        signed: numbers(
            r#"{"maximumFractionDigits":2,"signDisplay":"exceptZero","useGrouping":false}"#,
        ),
        fine: numbers(r#"{"minimumFractionDigits":3,"maximumFractionDigits":3}"#),
        day: dates(r#""month":"short","day":"numeric""#),
        month: dates(r#""month":"long""#),
        short_month: dates(r#""month":"short""#),
    }));
    document()
        .document_element()?
        .set_attribute("lang", language.code())
        .ok()
}

pub fn current() -> Language {
    CURRENT.with(|current| current.get())
}

pub fn text(message: &Message) -> String {
    WORDS.with_borrow(|words| {
        words
            .as_ref()
            .map(|words| words.catalog.text(message))
            .unwrap_or_default()
    })
}

pub fn joined(messages: &[Message]) -> String {
    dotted(messages.iter().map(text))
}

/// "One · two · three".
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(" · ")
}

pub fn player_name(name: &str) -> String {
    text(&Message::player_name(name))
}

pub fn label(of: &impl Label) -> String {
    text(&of.label())
}

fn written(format: fn(&Words) -> &Function, value: f64) -> String {
    WORDS
        .with_borrow(|words| {
            format(words.as_ref()?)
                .call1(&JsValue::NULL, &value.into())
                .ok()?
                .as_string()
        })
        .unwrap_or_default()
}

fn milliseconds(day: Day) -> f64 {
    f64::from(day.days_since(const { Day::known(1970, 1, 1) })) * 86_400_000.0
}

pub fn number(value: impl Into<f64>) -> String {
    written(|words| &words.number, value.into())
}

/// A number with three decimals.
pub fn fine(value: f64) -> String {
    written(|words| &words.fine, value)
}

pub fn signed(value: impl Into<f64>) -> String {
    written(|words| &words.signed, value.into())
}

/// With the month's name, since `4/3` is a different day in Spain and in Puerto Rico.
pub fn day(day: Day) -> String {
    written(|words| &words.day, milliseconds(day))
}

pub fn month(month: Month) -> String {
    written(|words| &words.month, milliseconds(month.first_day()))
}

pub fn short_month(month: Month) -> String {
    written(|words| &words.short_month, milliseconds(month.first_day()))
}

/// "3½ of 5".
pub fn points_of(scored: Points, games: impl Into<Arg>) -> String {
    t!("points-of", points = points(scored), games = games)
}

pub fn points(points: Points) -> String {
    points.sign()
}
