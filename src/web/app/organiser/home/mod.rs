//! Today, a club's home: what needs doing, the latest results and the list.

mod to_do;

use super::{backup, demo, games};
use crate::query::organiser::Status;
use crate::query::organiser::agenda::{Agenda, Habit};
use crate::query::ranking::RankingRow;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::source;

const LIST_ROWS: usize = 12;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    let agenda = client::fetch(move || GetAgenda {
        club,
        evening: today::evening(),
    });
    // The page is drawn once, so that a question on it outlasts the change that it is about.
    let state = Memo::new(move |_| Some(status.get()?.and(agenda.get()?).map(drop)));
    let known = Memo::new(move |_| status.answer().zip(agenda.answer()));
    live(move || match state.get() {
        Some(Ok(())) => untrack(|| today(club, known)),
        Some(Err(why)) => unreadable(club, &why),
        None => waiting(),
    })
}

fn today(club: Id, known: Memo<Option<(Status, Agenda)>>) -> AnyView {
    source::use_club(club);
    let is_empty = Memo::new(move |_| known.get().is_some_and(|(status, _)| status.players == 0));
    let damage = Memo::new(move |_| known.get()?.0.keeping.damage);
    view! {
        <div class="today">
            {when_some(known, move |(status, agenda)| header(club, &status, &agenda))}
            {when_some(damage, move |damage| backup::damage_notice(club, damage))}
            <WithAside aside=list(
                club,
            )>
                {to_do::card(club, known)}
                {live(move || if is_empty.get() { no_players(club) } else { games::latest(club) })}
            </WithAside> {(club == Id::DEMO).then(demo::notice)}
        </div>
    }
    .into_any()
}

/// The main button follows the club's habit.
fn header(club: Id, status: &Status, agenda: &Agenda) -> AnyView {
    let to = |route, icon, label| ListLink::plain(href(route, club), label).with_icon(icon);
    let results = to(Route::RESULTS, icons::LuPencil, t!("results-title"));
    let night = match agenda.boards_tonight {
        0 => to(Route::NIGHT, icons::LuSwords, t!("night-start")),
        _ => to(Route::NIGHT, icons::LuSwords, t!("to-do-tonight")),
    };
    let tournament = match agenda.events.first() {
        Some(event) => {
            let (href, label) = to_do::next_step(club, event);
            ListLink::plain(href, label).with_icon(icons::LuTrophy)
        }
        None => to(Route::NEW_EVENT, icons::LuTrophy, t!("event-new")),
    };
    let [main, second] = match agenda.habit {
        _ if status.players == 0 => [
            to(Route::ROSTER, icons::LuUserPlus, t!("roster-title")),
            results,
        ],
        Habit::Nights => [night, results],
        Habit::Results => [results, night],
        Habit::Tournaments => [tournament, results],
    };
    let button = |look, link: ListLink| icon_button_link(look, link.icon, link.href, link.label);
    let subtitle = language::dotted([
        language::day(today::get()),
        t!("players-count", count = status.players),
        t!("games-count", count = status.games),
    ]);
    view! {
        <PageHeader title=t!("today") subtitle>
            {button(Look::Main, main)}
            {button(Look::Plain, second)}
        </PageHeader>
    }
    .into_any()
}

fn no_players(club: Id) -> AnyView {
    view! {
        <Card>
            <EmptyState icon=icons::LuUsers text=t!("club-empty")>
                <ButtonLink href=href(Route::OPEN, club) label=t!("import-title") />
            </EmptyState>
        </Card>
    }
    .into_any()
}

/// The top of the busiest list. Nothing until someone is on it.
fn list(club: Id) -> AnyView {
    let source = Source::Club(club);
    let list = client::fetch(move || GetList {
        view: View::of(source),
        pool: None,
        search: String::new(),
        group: None,
        page: 0,
    });
    let line = move |row: RankingRow| {
        let fields = route::source_params(source).with(link::POOL, row.pool);
        let href = Route::PLAYER.link(&fields.with(link::ID, row.player.id));
        view! {
            <tr>
                {rank_cell(row.rank)} {row_header(player_link(href, row.player.name))}
                {number_cell(view! { <b>{language::or_dash(row.rating)}</b> })}
                {number_cell(row.last_change.map(change))}
            </tr>
        }
    };
    live(move || {
        let list = list.answer()?;
        let title = match list.rows.first()?.pool {
            Pool::All => t!("nav-ranking"),
            pool => language::label(&pool),
        };
        let wall = view! {
            <ButtonLink
                look=Look::Quiet
                icon=icons::LuPrinter
                href=href(Route::WALL_LIST, club)
                label=t!("wall-title")
            />
        };
        let whole = t!("front-whole-list", count = list.place.total);
        Some(view! {
            <Card title action=wall.into_any()>
                <table class="ranking">
                    <tbody>{each(list.rows.into_iter().take(LIST_ROWS), line)}</tbody>
                </table>
                {onward_link(href(Route::RANKING, club), whole)}
            </Card>
        })
    })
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
        <PageHeader title=t!("nav-club") />
        <Notice tone=Tone::Error text=language::text(why) />
        {rescue}
        {onward_link(Route::CLUBS.href(), t!("clubs-others"))}
    }
    .into_any()
}
