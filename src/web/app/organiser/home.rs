//! A club's front page: what needs doing now, and then the way to everything else.

use super::navigation::{href, href_of};
use super::{backup, github, publish};
use crate::format::feed::Standing;
use crate::query::event::NextStep;
use crate::query::organiser::Status;
use crate::query::organiser::agenda::Agenda;
use crate::web::app::pages::event::event_name;
use crate::web::app::pages::source;
use crate::web::app::prelude::*;
use crate::web::app::today;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    live(move || match status.get() {
        Some(Ok(status)) => untrack(|| front_page(club, status)),
        Some(Err(why)) => unreadable(club, &why),
        None => view! { <Hint text=t!("loading") /> }.into_any(),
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
    let waiting =
        Memo::new(move |_| waiting(club, &known, standing.get().and_then(Result::ok).flatten()));
    // The first publication is made from its own page, which shows what becomes public.
    let publish = (!status.site.address.is_empty()).then(
        || view! { <github::PublishButton club look=Look::Plain before=async || Ok(true) /> },
    );
    let to_do = move || {
        let items = agenda
            .get()
            .and_then(Result::ok)
            .into_iter()
            .flat_map(|agenda| under_way(club, agenda));
        let items: Vec<MenuItem> = items.chain(waiting.get()).collect();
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
            <ButtonLink
                look=Look::Plain
                href=href(Route::RESULTS, club)
                label=t!("results-title")
            />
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
    let boards = |label: String, count: u32| MenuItem {
        href: href(Route::NIGHT, club),
        label,
        detail: if count > 0 {
            t!("to-do-results", count = count)
        } else {
            t!("to-do-all-in")
        },
    };
    let boards = [
        (agenda.boards_tonight > 0).then(|| boards(t!("to-do-tonight"), agenda.open_tonight)),
        (agenda.open_earlier > 0).then(|| boards(t!("night-earlier"), agenda.open_earlier)),
    ];
    let event = |(event, step): (Named, NextStep)| {
        let part = |show: &str| {
            Route::EVENT.link(
                &route::source_params(Source::Club(club))
                    .with(link::ID, event.id)
                    .with(link::SHOW, show),
            )
        };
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
        MenuItem {
            href,
            label: event_name(&event.name),
            detail,
        }
    };
    boards
        .into_iter()
        .flatten()
        .chain(agenda.events.into_iter().map(event))
        .collect()
}

/// What waits for the organiser: questions, reports, and a site that is behind.
fn waiting(club: Id, status: &Status, site: Option<Standing>) -> Vec<MenuItem> {
    let reports = status.inbox.unwrap_or(0);
    let all = [
        (
            status.questions > 0,
            Route::ACTIVITY,
            t!("questions-waiting", count = status.questions),
        ),
        (
            reports > 0,
            Route::INBOX,
            t!("to-do-reports", count = reports),
        ),
        (
            site == Some(Standing::Behind),
            Route::PUBLISH,
            t!("to-do-publish"),
        ),
    ];
    let item = |(is_waiting, route, label): (bool, Route, String)| {
        is_waiting.then(|| MenuItem {
            href: href(route, club),
            label,
            detail: String::new(),
        })
    };
    all.into_iter().filter_map(item).collect()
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
        <p>
            <Link href=Route::CLUBS.href() label=t!("clubs-others") />
        </p>
    }
    .into_any()
}
