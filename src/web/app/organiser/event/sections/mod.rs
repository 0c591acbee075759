//! A tournament in sections on one screen: every round with its boards, the standings and the prizes.

pub mod dividing;
mod moving;
mod pairing;

use super::diplomas::OF_ALL_SECTIONS;
use super::swiss::kept_apart;
use super::{next_step, prizes, teams};
use crate::query::event::{EventFile, NextStep};
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::PrintButton;
use crate::web::app::pages::event::{self, EventPage, rounds, standings};

#[derive(Clone)]
struct Section {
    name: String,
    page: EventPage,
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let tournament = asked().unwrap_or(Id::ROOT);
    let found = client::fetch(move || GetSections { club, tournament });
    loaded(found, move |(name, sections)| {
        untrack(|| whole(club, tournament, name, sections))
    })
}

fn whole(club: Id, tournament: Id, name: String, sections: Vec<Named>) -> AnyView {
    let source = Source::Club(club);
    let section = |Named { id: event, name }| {
        let fetched = client::fetch(move || GetEvent {
            view: View::of(source),
            event,
        });
        let page = EventPage::new(source, event, Memo::new(move |_| fetched.answer()));
        Section { name, page }
    };
    let sections = StoredValue::new(sections.into_iter().map(section).collect::<Vec<_>>());
    let pages: Vec<EventPage> = sections
        .get_value()
        .iter()
        .map(|section| section.page)
        .collect();
    let first = pages[0];
    let is_loaded = Memo::new(move |_| {
        sections
            .get_value()
            .iter()
            .all(|own| own.page.file.with(Option::is_some))
    });
    let tab = Memo::new(|_| route::param(link::SHOW));
    let layout = Memo::new(|_| route::param(link::LAYOUT));
    let panel = Panel::new();
    let body = move || {
        let sections = sections.get_value();
        let shown = tab.get();
        untrack(|| {
            match shown.as_str() {
            "standings" => side_by_side(&sections, standings_card),
            "teams" => view! { <WithAside aside=teams::settings(first)>{event::teams::card(first, true)}</WithAside> }
            .into_any(),
            "prizes" => {
                let fields = route::source_params(source).with(link::ID, tournament);
                let diplomas = Route::DIPLOMAS.link(&fields.with(OF_ALL_SECTIONS, true));
                let lists = each(sections, |own| event::prizes::card(own.page, own.name, None));
                view! { <WithAside aside=prizes::card(pages.clone(), diplomas)>{lists}</WithAside> }.into_any()
            }
            _ => {
                let rounds = side_by_side(&sections, |own| round_card(own, layout));
(overview(club, sections), rounds).into_any()
            }
        }
        })
    };
    let projector = move || {
        match layout.get().is_empty() {
        true => block("wide", view! { <ButtonLink icon=icons::LuMonitor href=href_with("", "large") label=t!("layout-large") /> }),
        false => view! { <ButtonLink icon=icons::LuRows3 href=href_with("", "") label=t!("layout-boards") /> }.into_any(),
    }
    };
    let has_teams = first.part(|file| file.teams.is_some() || teams::can_have_teams(file));
    view! {
        <PageHeader title=name is_name=true>
            {live(projector)}
            <PrintButton source />
            {menu(None, move || tools(club, sections.get_value(), panel))}
        </PageHeader>
        {live(move || tabs(&tab.get(), has_teams.get()))}
        {panel.view()}
        {when(is_loaded, move || live(body.clone()))}
    }
    .into_any()
}

fn href_with(tab: &str, layout: &str) -> String {
    Route::SECTIONS.link(
        &route::params()
            .with(link::SHOW, tab)
            .with(link::LAYOUT, layout),
    )
}

fn tabs(current: &str, has_teams: bool) -> AnyView {
    let all = [
        Some(("", t!("rounds"))),
        Some(("standings", t!("standings"))),
        has_teams.then(|| ("teams", t!("teams-tab"))),
        Some(("prizes", t!("prizes-title"))),
    ];
    let tab = |(code, label)| Tab {
        href: href_with(code, ""),
        label,
        is_current: code == current,
    };
    view! { <Tabs label=t!("event") tabs=all.into_iter().flatten().map(tab).collect() /> }
        .into_any()
}

fn tools(club: Id, sections: Vec<Section>, panel: Panel) -> Vec<MenuItem> {
    let pages: Vec<EventPage> = sections.iter().map(|section| section.page).collect();
    let mut items = vec![
        MenuItem::link(icons::LuMonitor, t!("layout-large"), href_with("", "large")),
        MenuItem::link(
            icons::LuArrowDownAZ,
            t!("layout-names"),
            href_with("", "names"),
        ),
        panel.item(icons::LuArrowLeftRight, t!("move-title"), move || {
            moving::form(club, sections.clone())
        }),
    ];
    if pages
        .iter()
        .any(|page| page.takes_pairings() && page.holds(teams::can_have_teams))
    {
        items.push(panel.item(icons::LuBan, t!("kept-apart-title"), move || {
            kept_apart::by_label(pages.clone())
        }));
    }
    items
}

/// On paper each has a sheet of its own.
fn side_by_side(sections: &[Section], card: impl Fn(Section) -> AnyView) -> AnyView {
    block("sections", each(sections.iter().cloned(), card))
}

fn standings_card(Section { name, page }: Section) -> AnyView {
    let title = page.draw(|file| hint(language::text(&file.standings_title)));
    let action = onward_link(page.link_to_tab("standings"), t!("sections-open"));
    view! {
        <Card title=name action>
            {name_on_paper(page)}
            {title}
            {standings::table(page)}
        </Card>
    }
    .into_any()
}

/// Its height never changes with a result, so that no board moves under the finger.
fn overview(club: Id, sections: Vec<Section>) -> AnyView {
    let line = |Section { name, page }: Section| {
        view! {
            <li>
                <b translate="no">{name}</b>
                <small>{page.draw(progress)}</small>
            </li>
        }
    };
    view! {
        <div class="card screen overview" data-testid="overview">
            <ul>{each(sections.clone(), line)}</ul>
            {pairing::button(club, sections)}
        </div>
    }
    .into_any()
}

/// How far the section's round has come.
fn progress(file: &EventFile) -> String {
    let round = rounds::usual_round(file, true).unwrap_or(1);
    let boards = file.boards_of(round);
    let done = boards
        .iter()
        .filter(|board| board.outcome != Outcome::Unfinished);
    match file.next_step {
        None => t!("event-closed"),
        _ if boards.is_empty() => t!("players-count", count = file.field.len()),
        _ => t!(
            "sections-progress",
            round = file.round_title(round),
            done = done.count(),
            count = boards.len()
        ),
    }
}

/// Each of a tournament's sheets of paper says which tournament it is of.
fn name_on_paper(page: EventPage) -> AnyView {
    page.draw(|file| block("paper hint", file.listing.event.name.clone()))
}

fn round_card(Section { name, page }: Section, layout: Memo<String>) -> AnyView {
    let round = page.part(|file| rounds::usual_round(file, true));
    let boards = when_some(round, move |round| {
        let is_paired = page.part(move |file| file.is_paired(round));
        live(move || match is_paired.get() {
            true => untrack(|| {
                view! { <rounds::Round event_page=page round layout has_heading=Signal::stored(true) /> }.into_any()
            }),
            false => page.draw(|file| {
                let names: Vec<&str> = file
                    .field
                    .iter()
                    .map(|entrant| entrant.player.name.as_str())
                    .collect();
                hint(names.join(", "))
            }),
        })
    });
    // Pairing is for the one button above, and results are entered here.
    let step = page.part(|file| file.next_step);
    let way_on = when_some(step, move |step| match step {
        NextStep::FinishPairing(round) => Some(actions(button_link(
            Look::Plain,
            page.link_to_round(round),
            t!("sections-finish-pairing"),
        ))),
        NextStep::Close => Some(next_step::way_on(page, step)),
        _ => None,
    });
    let action = onward_link(page.link_to_tab("rounds"), t!("sections-open"));
    view! {
        <Card title=name action test_id="section">
            {name_on_paper(page)}
            {boards}
            {way_on}
            {block("refusal screen", when_some(page.refusal, refusal))}
        </Card>
    }
    .into_any()
}
