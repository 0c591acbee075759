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
use crate::query::Page;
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
            {events.rows.is_empty().then(|| view! { <Hint text=t!("events-none") /> })}
            <Menu items=events.rows.into_iter().map(item).collect() />
            <Pager place=events.place page />
        }
        .into_any()
    };
    let start = if let Source::Club(_) = source {
        Some(
            view! {
                <ButtonLink
                    look=Look::Main
                    href=Route::NEW_EVENT.link(&route::source_params(source))
                    label=t!("event-new")
                />
            }
            .into_any(),
        )
    } else {
        None
    };
    view! {
        <p class="back">
            {if let Source::Club(_) = source {
                view! {
                    <Link
                        href=Route::CLUB.link(&route::source_params(source))
                        label=t!("nav-club")
                    />
                }
                    .into_any()
            } else {
                view! {
                    <Link
                        href=Route::RANKING.link(&route::viewing(source))
                        label=t!("back-to-ranking")
                    />
                }
                    .into_any()
            }}
        </p>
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
    let file = Memo::new(move |_| fetched.get().and_then(Result::ok));
    let event_page = EventPage::new(source, event, file);
    let top = Memo::new(move |_| {
        fetched
            .get()
            .map(|file| file.map(|file| (file.club, file.listing, file.verdict)))
    });
    let heading = |(club, listing, verdict): (String, EventSummary, Option<Message>)| {
        view! {
            <p class="eyebrow paper" translate="no">
                {club}
            </p>
            <div translate="no">
                <Title text=event_name(&listing.event.name) />
            </div>
            <p class="lead">{language::joined(&listing.details)}</p>
            {verdict
                .map(|verdict| view! { <Notice tone=Tone::Info text=language::text(&verdict) /> })}
        }
        .into_any()
    };
    let part = Memo::new(|_| route::param(link::SHOW));
    let is_keizer = event_page.part(|file| file.is_keizer());
    let parts = move || {
        let all = [
            ("", t!("standings")),
            ("rounds", t!("rounds")),
            ("crosstable", t!("crosstable")),
            ("ratings", t!("event-calc-new")),
        ];
        // A crosstable's points are not those that a Keizer season is decided by.
        let has = |(code, _): &(&str, String)| *code != "crosstable" || !is_keizer.get();
        let tab = |(code, label): (&str, String)| Tab {
            href: Route::EVENT.link(&route::params().with(link::SHOW, code)),
            label,
            is_current: part.get() == code,
        };
        view! {
            <div class="event-tabs">
                <Tabs label=t!("event") tabs=all.into_iter().filter(has).map(tab).collect() />
            </div>
        }
        .into_any()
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
                <div class="refusal">
                    {live(move || {
                        event_page
                            .refusal
                            .get()
                            .map(|why| {
                                view! { <Notice tone=Tone::Error text=language::text(&why) /> }
                            })
                    })}
                </div>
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
    Effect::watch(
        move || part.get(),
        move |_, _, _| event_page.refusal.set(None),
        false,
    );
    view! {
        <p class="back">
            <Link href=Route::EVENTS.link(&route::viewing(source)) label=t!("events-title") />
        </p>
        {loaded(top, heading)}
        <ViewNotice source route=Route::EVENT />
        {live(move || is_found.get().then(|| untrack(body)))}
    }
    .into_any()
}
