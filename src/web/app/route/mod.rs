//! Hash routes, since GitHub Pages has no rewrites. A page keeps its state in the route's fields.

#[macro_use]
mod table;

use std::cell::RefCell;

use leptos::prelude::*;
use strum::IntoEnumIterator;
use wasm_bindgen::JsValue;

pub use table::{Route, RoutePart, Section};

use super::kept;
use crate::calculator::kind::Calculator;
use crate::club::Id;
use crate::form::{Field, FieldName, Params};
use crate::format::link;
use crate::i18n::Message;
use crate::query::{Source, View};

fn path_and_query() -> (String, String) {
    let hash = window().location().hash().unwrap_or_default();
    let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
    (path.trim_matches(['#', '/']).into(), query.into())
}

impl Route {
    /// `None` if the address names none. Its page then depends on whether the site has a feed.
    pub fn in_address() -> Option<Route> {
        Route::at(&path_and_query().0)
    }

    pub fn at(path: &str) -> Option<Route> {
        super::router::routes().find(|route| route.path == path)
    }

    pub fn link(self, params: &Params) -> String {
        let mark = if params.is_empty() { "" } else { "?" };
        format!("#/{}{mark}{params}", self.path)
    }

    pub fn href(self) -> String {
        self.link(&Params::default())
    }

    /// Names only the source.
    pub fn of(self, source: Source) -> String {
        self.link(&source_params(source))
    }

    /// Keeps to the rules, the month and the list on show.
    pub fn viewing(self, source: Source) -> String {
        self.link(&viewing(source))
    }

    pub fn of_calculator(calculator: Calculator) -> Route {
        match calculator {
            Calculator::Change => Route::CHANGE,
            Calculator::FirstRating => Route::FIRST_RATING,
            Calculator::Norm => Route::NORM,
            Calculator::WholeEvent => Route::WHOLE_EVENT,
        }
    }

    /// `None` for a page whose fields are not kept between visits.
    pub fn calculator(self) -> Option<Calculator> {
        Calculator::iter().find(|&calculator| Route::of_calculator(calculator) == self)
    }
}

#[derive(Clone, PartialEq)]
pub struct CurrentRoute {
    pub route: Route,
    pub params: Params,
    /// Why the link could not be followed.
    pub fault: Option<Message>,
}

impl CurrentRoute {
    /// Without a new entry in the browser's history.
    fn write_address(&self) {
        // Safari refuses this when it is done very often; the page goes on from the signal.
        _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&self.route.link(&self.params)))
        });
    }

    fn read() -> CurrentRoute {
        let (path, query) = path_and_query();
        let route = match path.as_str() {
            "" if super::site::feed().is_some() => Some(Route::FRONT),
            "" => Some(Route::CHANGE),
            path => Route::at(path),
        };
        match route
            .ok_or(msg!("route-unknown"))
            .and_then(|route| Ok((route, Params::read(&query)?)))
        {
            Ok((route, params)) => {
                let mut shown = CurrentRoute {
                    route,
                    params,
                    fault: None,
                };
                if let Some(calculator) = route.calculator() {
                    if shown.params.is_empty() {
                        shown.params = kept::read(calculator).last();
                        shown.write_address();
                    } else {
                        kept::change(calculator, |kept| kept.open(&shown.params));
                    }
                }
                shown
            }
            Err(fault) => CurrentRoute {
                route: route.unwrap_or(Route::CHANGE),
                params: Params::default(),
                fault: Some(fault),
            },
        }
    }
}

thread_local! {
    static CURRENT: ArcRwSignal<CurrentRoute> = ArcRwSignal::new(CurrentRoute::read());
    static LISTENERS: RefCell<Vec<WindowListenerHandle>> = const { RefCell::new(Vec::new()) };
}

pub fn start() {
    let follow = || {
        let now = CurrentRoute::read();
        if now != untrack(current) {
            super::typed::forget_all();
            CURRENT.with(|shown| shown.set(now));
        }
    };
    // Going back gives no `hashchange` when the part before the `#` differs too, as after a change
    // of language.
    let listen = |event| window_event_listener_untyped(event, move |_| follow());
    LISTENERS.set(["hashchange", "popstate"].map(listen).into());
}

pub fn stop() {
    for listener in LISTENERS.take() {
        listener.remove();
    }
}

pub fn current() -> CurrentRoute {
    CURRENT.with(|shown| shown.get())
}

pub fn params() -> Params {
    current().params
}

/// A field's text.
pub fn param(field: impl FieldName) -> String {
    params().get(field).into()
}

/// `None` for a field that is empty, or at fault.
pub fn value<T>(field: Field<T>) -> Option<T> {
    params().value(field)
}

/// Changes the fields of the page on show, without a new entry in the browser's history.
pub fn edit(change: impl FnOnce(&mut Params)) {
    let mut shown = untrack(current);
    let before = shown.params.clone();
    change(&mut shown.params);
    if let Some(calculator) = shown.route.calculator() {
        kept::change(calculator, |kept| kept.edit(&before, &shown.params));
    }
    shown.write_address();
    CURRENT.with(|signal| signal.set(shown));
}

pub fn go(link: &str) {
    _ = window().location().set_hash(link);
}

/// The folder that this app is served from.
pub fn home() -> String {
    let location = window().location();
    let path = location.pathname().unwrap_or_default();
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    format!("{}{folder}/", location.origin().unwrap_or_default())
}

/// The whole address of the page on show, for sharing.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    let shown = untrack(current);
    let page = href.split('#').next().unwrap_or_default();
    format!("{page}{}", shown.route.link(&shown.params))
}

pub fn source_params(source: Source) -> Params {
    let code = match source {
        Source::File => "file".into(),
        Source::DEMO => "demo".into(),
        Source::Feed => "feed".into(),
        Source::Club(id) => id.to_string(),
    };
    Params::default().with(link::SOURCE, code)
}

pub fn source() -> Option<Source> {
    match param(link::SOURCE).as_str() {
        "file" => Some(Source::File),
        "demo" => Some(Source::DEMO),
        "feed" => Some(Source::Feed),
        id => id.parse().ok().map(Source::Club),
    }
}

pub fn view(source: Source) -> View {
    View {
        source,
        rules: value(link::RULES),
        month: value(link::MONTH),
        day: value(link::AS_OF),
    }
}

/// The fields that say what is being looked at, for links that keep to it.
pub fn viewing(source: Source) -> Params {
    params()
        .only(&[
            link::RULES.name,
            link::MONTH.name,
            link::AS_OF.name,
            link::POOL.name,
        ])
        .with(link::SOURCE, source_params(source).get(link::SOURCE))
}

pub fn player_link(source: Source, player: Id) -> String {
    Route::PLAYER.link(&viewing(source).with(link::ID, player))
}

pub fn versus_link(source: Source, player: Id, other: Id) -> String {
    let fields = viewing(source).with(link::ID, player);
    Route::VERSUS.link(&fields.with(link::OTHER, other))
}
