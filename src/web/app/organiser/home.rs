//! A club's front page: what needs doing now, and then the way to everything else.

use super::{backup, github, publish};
use crate::format::feed::Standing;
use crate::query::event::NextStep;
use crate::query::organiser::Status;
use crate::query::organiser::agenda::Agenda;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::event_name;
use crate::web::app::pages::source;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    live(move || match status.get() {
        Some(Ok(status)) => untrack(|| front_page(club, status)),
        Some(Err(why)) => unreadable(club, &why),
        None => hint(t!("loading")),
    })
}

fn front_page(club: Id, status: Status) -> AnyView {
    source::use_club(club);
    let menus = super::menus(club, &status);
    let (first, first_label) = match status.players {
        0 => (Route::ROSTER, t!("roster-title")),
        _ => (Route::NIGHT, t!("night-title")),
    };
    let agenda = client::fetch(move || GetAgenda {
        club,
        evening: today::evening(),
    });
    let known = status.clone();
    let standing = client::fetch(move || GetStanding {
        club,
        site: publish::live::remembered(club),
    });
    let waiting = Memo::new(move |_| waiting(club, &known, standing.answer().flatten()));
    // The first publication is made from its own page, which shows what becomes public.
    let publish = (!status.site.address.is_empty()).then(
        || view! { <github::PublishButton club look=Look::Plain before=async || Ok(true) /> },
    );
    let to_do = move || {
        let agenda = agenda.answer().map(|agenda| under_way(club, agenda));
        let items = [agenda.unwrap_or_default(), waiting.get()].concat();
        (!items.is_empty()).then(|| {
            view! {
                <section class="to-do" data-testid="to-do" aria-label=t!("to-do-title")>
                    <Menu items />
                </section>
            }
        })
    };
    view! {
        <div translate="no">
            <Title text=status.name />
        </div>
        {status.keeping.damage.clone().map(|damage| backup::damage_notice(club, damage))}
        {(status.players == 0).then(|| view! { <p class="lead">{t!("club-empty")}</p> })}
        <div class="actions weekly">
            <ButtonLink look=Look::Main href=href(first, club) label=first_label />
            <ButtonLink href=href(Route::RESULTS, club) label=t!("results-title") />
        </div>
        {live(to_do)}
        {publish}
        <Menu items=menus.usual />
        <backup::BackupCard club keeping=status.keeping />
        <div class="rare">
            <Menu items=menus.rare />
        </div>
    }
    .into_any()
}

/// Tonight's boards, and each running tournament's next step.
fn under_way(club: Id, agenda: Agenda) -> Vec<MenuItem> {
    let boards = |label: String, count: u32| {
        let detail = match count {
            0 => t!("to-do-all-in"),
            _ => t!("to-do-results", count = count),
        };
        MenuItem::new(href(Route::NIGHT, club), label, detail)
    };
    let mut items = Vec::new();
    if agenda.boards_tonight > 0 {
        items.push(boards(t!("to-do-tonight"), agenda.open_tonight));
    }
    if agenda.open_earlier > 0 {
        items.push(boards(t!("night-earlier"), agenda.open_earlier));
    }
    let event = |(event, step): (Named, NextStep)| {
        let fields = route::source_params(Source::Club(club)).with(link::ID, event.id);
        let part = |show: &str| Route::EVENT.link(&fields.clone().with(link::SHOW, show));
        let (href, detail) = match step {
            NextStep::Pair(round) | NextStep::FinishPairing(round) => {
                (part("rounds"), t!("pair-round", round = i32::from(round)))
            }
            NextStep::EnterResults(round) => (
                part("rounds"),
                t!("to-do-round-results", round = i32::from(round)),
            ),
            NextStep::Close => (part("ratings"), t!("event-to-close")),
            NextStep::SayIfOver => (part("ratings"), t!("event-say-if-over")),
            NextStep::Night(0) => (href_of(Route::NIGHT, club, event.id), t!("keizer-tonight")),
            NextStep::Night(count) => (
                href_of(Route::NIGHT, club, event.id),
                t!("to-do-results", count = count),
            ),
        };
        MenuItem::new(href, event_name(&event.name), detail)
    };
    items.extend(agenda.events.into_iter().map(event));
    items
}

/// What waits for the organiser: questions, reports, and a site that is behind.
fn waiting(club: Id, status: &Status, site: Option<Standing>) -> Vec<MenuItem> {
    let mut items = Vec::new();
    let mut add = |route, label| items.push(MenuItem::plain(href(route, club), label));
    if status.questions > 0 {
        add(
            Route::ACTIVITY,
            t!("questions-waiting", count = status.questions),
        );
    }
    if let Some(count @ 1..) = status.inbox {
        add(Route::INBOX, t!("to-do-reports", count = count));
    }
    if site == Some(Standing::Behind) {
        add(Route::PUBLISH, t!("to-do-publish"));
    }
    items
}

/// Nothing here writes to the club until the user removes it.
fn unreadable(club: Id, why: &Message) -> AnyView {
    let rescue = (*why == msg!("club-file-newer")).then(|| {
        view! {
            <p>{t!("damaged-help")}</p>
            <div class="actions">
                <backup::DownloadButton club look=Look::Main label=t!("damaged-download") />
            </div>
            <backup::RemoveClub club />
        }
    });
    view! {
        <Title text=t!("nav-club") />
        <Notice tone=Tone::Error text=language::text(why) />
        {rescue}
        {link_line(Route::CLUBS.href(), t!("clubs-others"))}
    }
    .into_any()
}
