//! Events. Anyone can read them; in the user's own club they can also be run.

pub mod board;
mod by_name;
mod controls;
mod crosstable;
pub mod folded;
mod prizes;
mod ratings;
mod rounds;
mod standings;
mod start_list;
mod state;

use self::folded::Folded;
use super::PrintButton;
use crate::query::event::EventSummary;
use crate::web::app::pages::view_notice::ViewNotice;
use crate::web::app::parts;
use crate::web::app::prelude::*;
pub use controls::Controls;
pub use state::EventPage;

pub fn event_name(name: &str) -> String {
    if name.is_empty() {
        t!("event")
    } else {
        name.into()
    }
}

#[component]
pub fn List(source: Source) -> impl IntoView {
    let page = RwSignal::new(0);
    let events = client::fetch(move || GetEvents {
        view: route::view(source),
        page: page.get(),
    });
    let show = move |events: Page<EventSummary>| {
        let item = |EventSummary { event, details }| MenuItem {
            href: Route::EVENT.link(&route::viewing(source).with(link::ID, event.id)),
            label: event_name(&event.name),
            detail: language::joined(&details),
        };
        view! {
            {events.rows.is_empty().then(|| hint(t!("events-none")))}
            <Menu items=events.rows.into_iter().map(item).collect() />
            <Pager place=events.place page />
        }
    };
    let is_club = matches!(source, Source::Club(_));
    let start =
        is_club.then(|| button_link(Look::Main, Route::NEW_EVENT.of(source), t!("event-new")));
    let back = match is_club {
        true => back_link(Route::CLUB.of(source), t!("nav-club")),
        false => back_link(Route::RANKING.viewing(source), t!("back-to-ranking")),
    };
    view! {
        {back}
        <Title text=t!("events-title") />
        <div class="actions">{start}</div>
        {loaded(events, show)}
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
    let top = fetched.narrowed(|file| (file.club, file.listing, file.verdict));
    let heading = |(club, listing, verdict): (String, EventSummary, Option<Message>)| {
        view! {
            {club_on_paper(club)}
            <div translate="no">
                <Title text=event_name(&listing.event.name) />
            </div>
            <p class="lead">{language::joined(&listing.details)}</p>
            {verdict.map(|verdict| info(language::text(&verdict)))}
        }
    };
    let part = Memo::new(|_| route::param(link::SHOW));
    let is_keizer = event_page.part(|file| file.is_keizer());
    let parts = move || {
        let mut all = vec![
            ("", t!("standings")),
            ("rounds", t!("rounds")),
            ("crosstable", t!("crosstable")),
            ("ratings", t!("event-calc-new")),
        ];
        // A crosstable's points are not those that a Keizer season is decided by.
        all.retain(|(code, _)| *code != "crosstable" || !is_keizer.get());
        let tabs = field_tabs(Route::EVENT, link::SHOW, t!("event"), &all);
        view! { <div class="event-tabs">{tabs}</div> }
    };
    let is_found = Memo::new(move |_| event_page.file.with(Option::is_some));
    let body = move || {
        let body = move |part: String| match part.as_str() {
            "rounds" => view! { <rounds::Section event_page /> }.into_any(),
            "crosstable" => view! { <crosstable::Section event_page /> }.into_any(),
            "ratings" => view! { <ratings::Section event_page /> }.into_any(),
            _ => view! { <standings::Section event_page /> }.into_any(),
        };
        let [above, below] = match (source, event_page.controls()) {
            (Source::File, Some(controls)) => (controls.around_event_of_file)(event),
            _ => [().into_any(), ().into_any()],
        };
        view! {
            <div class="screen">{above}</div>
            {live(parts)}
            {live(move || {
                let part = part.get();
                untrack(|| body(part))
            })}
            <div class="screen">
                <div class="refusal">{when_some(event_page.refusal, refusal)}</div>
                {below}
                <PrintButton source />
                <start_list::Section event_page />
                {event_page.controls().map(|controls| (controls.manage)(event_page))}
                <Folded summary=t!(
                    "export-title"
                )>
                    {parts::ORGANISER
                        .draw(move |organiser| (organiser.event.downloads)(event_page))}
                </Folded>
            </div>
        }
    };
    on_change(move || part.get(), move || event_page.refusal.set(None));
    view! {
        {back_link(Route::EVENTS.viewing(source), t!("events-title"))}
        {loaded(top, heading)}
        <ViewNotice source route=Route::EVENT />
        {when(is_found, body)}
    }
    .into_any()
}
