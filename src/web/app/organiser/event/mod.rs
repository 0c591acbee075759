//! Events. Anyone can read them; in the user's own club they can also be run.

mod crosstable;
mod manage;
pub mod new;
mod pairing;
mod rounds;
mod standings;
mod state;

use leptos::prelude::*;

use self::state::EventPage;
use super::export;
use super::navigation::{MenuItem, asked, href, menu};
use crate::chess::Day;
use crate::club::Id;
use crate::i18n::Message;
use crate::query::event::{EventSummary, GetEvent, GetEvents};
use crate::query::export::Export;
use crate::query::{Page, Source};
use crate::web::app::components::*;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language};

fn event_name(name: &str) -> String {
    if name.is_empty() {
        t!("event")
    } else {
        name.into()
    }
}

pub fn list(source: Source) -> AnyView {
    let page = RwSignal::new(0);
    let events = client::fetch(move || GetEvents {
        view: route::view(source),
        page: page.get(),
    });
    let show = move |events: Page<EventSummary>| {
        let item = |EventSummary { event, details }| MenuItem {
            href: Route::Event.link(&route::viewing(source).with("id", event.id)),
            label: event_name(&event.name),
            detail: language::joined(&details),
        };
        view! { {events.rows.is_empty().then(|| hint(t!("events-none")))} {menu(events.rows.into_iter().map(item).collect())} {pager(events.place, page)} }.into_any()
    };
    let start = if let Source::Club(club) = source {
        Some(button_link(
            Look::Main,
            href(Route::NewEvent, club),
            t!("event-new"),
        ))
    } else {
        None
    };
    view! {
        <p class="back">{if let Source::Club(club) = source { link(href(Route::Club, club), t!("nav-club")) } else { link(Route::Ranking.link(&route::viewing(source)), t!("back-to-ranking")) }}</p>
        {title(t!("events-title"))}
        <div class="actions">{start}</div>
        {loaded(events, show)}
    }
    .into_any()
}

pub fn page(source: Source) -> AnyView {
    view! { <For each=|| [route::param("id")] key=Clone::clone children=move |_| event(source, asked().unwrap_or(Id::ROOT)) /> }.into_any()
}

fn event(source: Source, event: Id) -> AnyView {
    let view = Memo::new(move |_| route::view(source));
    let fetched = client::fetch(move || GetEvent {
        view: view.get(),
        event,
    });
    let usual_day = Memo::new(move |earlier: Option<&Option<Day>>| {
        earlier
            .copied()
            .flatten()
            .or_else(|| Some(fetched.get()?.ok()?.usual_day))
    });
    let event_page = EventPage {
        usual_day,
        source,
        event,
        file: Memo::new(move |_| fetched.get().and_then(Result::ok)),
        refusal: RwSignal::new(None),
    };
    let top = Memo::new(move |_| {
        fetched
            .get()
            .map(|file| file.map(|file| (file.club, file.listing, file.verdict)))
    });
    let heading = |(club, listing, verdict): (String, EventSummary, Option<Message>)| {
        view! {
            <p class="eyebrow paper" translate="no">{club}</p>
            <div translate="no">{title(event_name(&listing.event.name))}</div>
            <p class="lead">{language::joined(&listing.details)}</p>
            {verdict.map(|verdict| notice(Tone::Info, language::text(&verdict)))}
        }
        .into_any()
    };
    let part = Memo::new(|_| route::param("show"));
    let parts = move || {
        let all = [
            ("", t!("standings")),
            ("rounds", t!("rounds")),
            ("crosstable", t!("crosstable")),
            ("ratings", t!("event-calc-new")),
        ];
        let tab = |(code, label): (&str, String)| Tab {
            href: Route::Event.link(&route::params().with("show", code)),
            label,
            is_current: part.get() == code,
        };
        tabs(t!("event"), all.map(tab).into())
    };
    let is_found = Memo::new(move |_| event_page.file.with(Option::is_some));
    let body = move || {
        let body = move |part: String| match part.as_str() {
            "rounds" => rounds::section(event_page),
            "crosstable" => crosstable::section(event_page),
            "ratings" => standings::ratings(event_page),
            _ => standings::section(event_page),
        };
        let files = vec![
            ("TRF".into(), Export::EventTrf(event)),
            ("PGN".into(), Export::EventPgn(event)),
        ];
        view! {
            {live(parts)}
            {live(move || { let part = part.get(); untrack(|| body(part)) })}
            <div class="screen">
                <div class="refusal">{live(move || event_page.refusal.get().map(|why| notice(Tone::Error, language::text(&why))))}</div>
                <div class="actions">{button(Look::Plain, t!("print"), browser::print)}</div>
                {manage::section(event_page)}
                {details(t!("export-title"), false, export::offer(source, t!("event"), files))}
            </div>
        }
    };
    Effect::watch(
        move || part.get(),
        move |_, _, _| event_page.refusal.set(None),
        false,
    );
    view! {
        <p class="back">{link(Route::Events.link(&route::viewing(source)), t!("events-title"))}</p>
        {loaded(top, heading)}
        {live(move || is_found.get().then(|| untrack(body)))}
    }
    .into_any()
}
