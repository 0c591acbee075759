//! Events. Anyone can read them; in the user's own club they can also be run.

pub mod board;
mod bracket;
mod by_name;
mod controls;
mod crosstable;
mod header;
pub mod prizes;
mod ratings;
pub mod rounds;
pub mod standings;
mod start_list;
mod state;
pub mod teams;

use crate::query::event::{EventFile, EventSummary};
use crate::tournament::System;
use crate::web::app::pages::view_notice::ViewNotice;
use crate::web::app::prelude::*;
pub use controls::{Controls, TypedCell};
pub use state::EventPage;

pub fn event_name(name: &str) -> String {
    if name.is_empty() {
        t!("event")
    } else {
        name.into()
    }
}

/// The tournaments, with those under way first.
pub fn list(source: Source) -> AnyView {
    let page = RwSignal::new(0);
    let events = client::fetch(move || GetEvents {
        view: route::view(source),
        page: page.get(),
    });
    loaded(events, move |events: Page<EventSummary>| {
        let link = |EventSummary { event, details }| {
            let href = Route::EVENT.link(&route::viewing(source).with(link::ID, event.id));
            ListLink::new(href, event_name(&event.name), language::joined(&details))
        };
        let none = || view! { <EmptyState icon=icons::LuTrophy text=t!("events-none") /> };
        view! {
            {events.rows.is_empty().then(none)}
            <LinkList items=events.rows.into_iter().map(link).collect() />
            <Pager place=events.place page />
        }
    })
}

#[component]
pub fn ListPage(source: Source) -> impl IntoView {
    let is_club = matches!(source, Source::Club(_));
    let start =
        is_club.then(|| button_link(Look::Main, Route::NEW_EVENT.of(source), t!("event-new")));
    view! {
        <PageHeader title=t!("events-title")>{start}</PageHeader>
        <Card>{list(source)}</Card>
    }
}

pub fn page(source: Source) -> AnyView {
    view! {
        <Keyed
            each=|| [route::param(link::ID)]
            key=Clone::clone
            children=move |id| event(source, id.parse().unwrap_or(Id::ROOT))
        />
    }
    .into_any()
}

fn event(source: Source, event: Id) -> AnyView {
    let view = Memo::new(move |_| route::view(source));
    let fetched = client::fetch(move || GetEvent {
        view: view.get(),
        event,
    });
    let file = Memo::new(move |_| fetched.answer());
    let event_page = EventPage::new(source, event, file);
    // It is settled when the page opens, so that the first result does not change the tab.
    let usual_tab = Memo::new(move |before: Option<&Option<&'static str>>| {
        let first = || file.with(|file| Some(first_tab(file.as_ref()?, source)));
        before.copied().flatten().or_else(first)
    });
    let tab = Memo::new(move |_| match route::param(link::SHOW) {
        tab if tab.is_empty() => usual_tab.get().unwrap_or_default().into(),
        tab => tab,
    });
    // A reload then finds the same tab.
    Effect::new(move || {
        let is_here = route::current().route == Route::EVENT;
        if is_here && usual_tab.get() == Some("rounds") && route::param(link::SHOW).is_empty() {
            route::edit(|params| params.put(link::SHOW, "rounds"));
        }
    });
    on_change(move || tab.get(), move || event_page.refusal.set(None));
    let top = fetched.narrowed(|file| file.listing);
    let verdict = event_page.part(|file| file.verdict.clone());
    let has_teams = event_page.part(|file| file.teams.is_some());
    let all_sections = event_page.part(move |file| event_page.club().and(file.section_of));
    let back = move |tournament| {
        let fields = route::source_params(source).with(link::ID, tournament);
        back_link(Route::SECTIONS.link(&fields), t!("sections-all"))
    };
    let is_found = Memo::new(move |_| event_page.file.with(Option::is_some));
    let body = move || {
        let [above, below] = match (source, event_page.controls()) {
            (Source::File, Some(controls)) => (controls.around_event_of_file)(event),
            _ => [().into_any(), ().into_any()],
        };
        view! {
            {when_some(verdict, |verdict| info(language::text(&verdict)))}
            {block("screen", above)}
            <div on:click=move |_| {
                event_page.panel.close()
            }>{live(move || tabs(event_page, &tab.get(), has_teams.get()))}</div>
            {when_some(
                Signal::derive(move || Some(tab.get())),
                move |tab| section(event_page, &tab),
            )}
            {block("screen", below)}
            {block("refusal screen", when_some(event_page.refusal, refusal))}
        }
    };
    view! {
        {when_some(all_sections, back)}
        <div class=move || {
            if tab.get() == "rounds" { "short-header" } else { "" }
        }>{loaded(top, move |listing| untrack(|| header::view(event_page, listing)))}</div>
        <ViewNotice source route=Route::EVENT />
        {when(is_found, body)}
    }
    .into_any()
}

fn first_tab(file: &EventFile, source: Source) -> &'static str {
    let is_cup = file.system == System::Cup;
    match file.has_results() {
        false if !is_cup || matches!(source, Source::Club(_)) => "rounds",
        _ if is_cup => "bracket",
        _ => "standings",
    }
}

fn tabs(event_page: EventPage, current: &str, has_teams: bool) -> AnyView {
    let is_cup = untrack(|| event_page.holds(|file| file.system == System::Cup));
    // A crosstable's points are not those that a Keizer season is decided by.
    let has_crosstable = !is_cup && !untrack(|| event_page.holds(|file| file.is_keizer()));
    let shown = [
        Some(("rounds", t!("rounds"))),
        is_cup.then(|| ("bracket", t!("cup-bracket"))),
        Some(("standings", t!("standings"))),
        (has_teams || current == "teams").then(|| ("teams", t!("teams-tab"))),
        has_crosstable.then(|| ("crosstable", t!("crosstable-tab"))),
        Some(("ratings", t!("event-calc-new"))),
    ];
    let shown = shown.into_iter().flatten();
    let tab = |(code, label): (&str, String)| Tab {
        href: Route::EVENT.link(
            &route::params()
                .with(link::SHOW, code)
                .with(link::LAYOUT, ""),
        ),
        label,
        is_current: code == current,
    };
    view! { <Tabs label=t!("event") tabs=shown.map(tab).collect() /> }.into_any()
}

fn section(event_page: EventPage, tab: &str) -> AnyView {
    match tab {
        "rounds" => view! { <rounds::Section event_page /> }.into_any(),
        "crosstable" => view! { <crosstable::Section event_page /> }.into_any(),
        "bracket" => bracket::section(event_page),
        "teams" => teams::section(event_page),
        "ratings" => view! { <ratings::Section event_page /> }.into_any(),
        "prizes" => view! { <prizes::Section event_page /> }.into_any(),
        _ => view! { <standings::Section event_page /> }.into_any(),
    }
}
