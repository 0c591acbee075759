//! The standings, with the working of each tie-break.

use super::folded::Folded;
use super::prizes;
use super::state::EventPage;
use crate::query::event::{Finish, TieBreakWorking};
use crate::tournament::{Measure, System, TieBreak};
use crate::web::app::pages::ranking::GroupChoice;
use crate::web::app::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum FinishesFor {
    /// They can be narrowed to a group.
    Standings,
    /// `as_closed` asks for those that closing the event would give.
    Ratings { as_closed: bool },
}

pub fn with_finishes(
    event_page: EventPage,
    purpose: FinishesFor,
    show: fn(EventPage, Vec<Finish>) -> AnyView,
) -> AnyView {
    let page = RwSignal::new(0);
    let view = Memo::new(move |_| route::view(event_page.source));
    let finishes = client::fetch(move || GetStandings {
        view: view.get(),
        event: event_page.event,
        page: page.get(),
        as_closed: purpose == FinishesFor::Ratings { as_closed: true },
        group: route::value(link::GROUP).filter(|_| purpose == FinishesFor::Standings),
    });
    loaded(finishes, move |finishes: Page<Finish>| {
        view! {
            {show(event_page, finishes.rows)}
            <Pager place=finishes.place page />
        }
    })
}

fn value(working: &TieBreakWorking) -> String {
    match (working.value, working.tie_break.measure) {
        (None, _) => "–".into(),
        // A rating takes no thousands mark.
        (Some(rating), Measure::AverageRating | Measure::Performance) => rating.to_string(),
        (Some(value), Measure::AverageBuchholz) => language::fine(value),
        (Some(value), _) => language::number(value),
    }
}

fn total(finish: &Finish) -> String {
    match &finish.keizer {
        Some(keizer) => language::number(keizer.total),
        None => language::points(finish.points),
    }
}

fn rating_changes(finish: &Finish) -> impl IntoView + use<> {
    let changes = finish.ratings.iter().filter_map(|rating| rating.change);
    changes.map(|value| (" ", change(value))).collect_view()
}

fn name(finish: &Finish) -> impl IntoView + use<> {
    let mark = finish.withdrawn.then(|| {
        view! {
            " "
            <span class="mark">{t!("withdrawn")}</span>
        }
    });
    view! {
        <PlayerName text=finish.player.name.clone() />
        {mark}
    }
}

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let title = event_page
        .draw(|file| view! { <Heading text=language::text(&file.standings_title) /> }.into_any());
    let groups = event_page.part(|file| file.groups.clone());
    let notes = event_page.draw(|file| {
        let key = |tie_break: &TieBreak| format!("{tie_break}: {}", language::label(tie_break));
        let keys: Vec<String> = file.settings.tie_breaks.iter().map(key).collect();
        let has_left_out = file.field.iter().any(|entrant| entrant.place.is_none());
        let notes = [
            (!keys.is_empty()).then(|| keys.join(" · ")),
            (file.system == System::Swiss).then(|| match file.settings.regulations.keizer {
                Some(_) => t!("convention-keizer"),
                None => t!("convention-swiss"),
            }),
            (file.system == System::League).then(|| t!("convention-league")),
            has_left_out.then(|| t!("half-games-note")),
        ];
        each(notes.into_iter().flatten(), hint)
    });
    view! {
        <div class="screen">{event_page.next_step_button()}</div>
        {title}
        <div class="screen">{live(move || view! { <GroupChoice groups=groups.get() /> })}</div>
        {live(|| {
            route::value(link::GROUP)
                .map(|group| view! { <p class="paper">{language::label(&group)}</p> })
        })}
        {with_finishes(event_page, FinishesFor::Standings, standings)}
        {notes}
        <Folded summary=t!("prizes-title")>
            <prizes::Section event_page />
        </Folded>
    }
}

/// On a screen each line opens to its working. Paper gets a table.
fn standings(event_page: EventPage, finishes: Vec<Finish>) -> AnyView {
    let first = finishes
        .iter()
        .take(1)
        .flat_map(|finish| &finish.tie_breaks);
    let order: Vec<TieBreak> = first.map(|working| working.tie_break).collect();
    let head = |tie_break: &TieBreak| {
        view! {
            <abbr class="tie" title=language::label(tie_break)>
                {tie_break.to_string()}
            </abbr>
        }
    };
    let is_keizer = finishes.iter().any(|finish| finish.keizer.is_some());
    let lines = finishes
        .iter()
        .map(|finish| view! { <Line event_page finish=finish.clone() /> });
    view! {
        <div class="screen standings" class:keizer=is_keizer data-testid="standings">
            <div class="heads">
                <span>{t!("rank-sign")}</span>
                <span class="who">{t!("name")}</span>
                <abbr class="total" title=t!("points")>
                    {t!("points-short")}
                </abbr>
                {each(&order, head)}
            </div>
            {lines.collect_view()}
            {(!order.is_empty() || is_keizer).then(|| hint(t!("tie-breaks-tap")))}
        </div>
        <div class="paper">{printed(&finishes, &order)}</div>
    }
    .into_any()
}

#[component]
fn Line(event_page: EventPage, finish: Finish) -> impl IntoView {
    let working = |working: &TieBreakWorking| {
        let measure = working.tie_break.measure;
        view! {
            <li>
                <b>{language::label(&working.tie_break)} ": " {value(working)}</b>
                <small>
                    {language::text(&measure.meaning())} " "
                    {t!("tie-article", article = measure.article())}
                </small>
                {working.value.map(|_| language::joined(&working.terms))}
            </li>
        }
    };
    let figure = |working| view! { <span class="tie">{value(working)}</span> };
    let performance = finish
        .performance
        .map(|rating| format!("{} {rating}", t!("calc-performance")));
    view! {
        <details>
            <summary>
                <span>{language::or_dash(finish.place)}</span>
                <span class="who">{name(&finish)}</span>
                <b class="total">{total(&finish)}</b>
                {each(&finish.tie_breaks, figure)}
            </summary>
            <div class="folded">
                {finish.keizer.as_ref().map(|keizer| bullets(&keizer.terms))}
                <ul class="items">{each(&finish.tie_breaks, working)}</ul>
                <p>{performance} {rating_changes(&finish)}</p>
                {link_line(
                    route::player_link(event_page.source, finish.player.id),
                    t!("member-ratings"),
                )}
            </div>
        </details>
    }
}

fn printed(finishes: &[Finish], order: &[TieBreak]) -> AnyView {
    let line = |finish: &Finish| {
        let mut cells = vec![
            cell(language::or_dash(finish.place)),
            row_header(name(finish)),
            number_cell(view! { <b>{total(finish)}</b> }),
        ];
        for working in &finish.tie_breaks {
            cells.push(number_cell(value(working)));
        }
        cells.push(number_cell(language::or_dash(finish.performance)));
        cells.push(number_cell(rating_changes(finish)));
        row(cells)
    };
    let mut columns = Vec::from([t!("rank-sign"), t!("name")].map(TableColumn::text));
    columns.push(TableColumn::number(t!("points")));
    for tie_break in order {
        columns.push(TableColumn::number(tie_break.to_string()));
    }
    columns.extend([t!("calc-performance"), t!("change")].map(TableColumn::number));
    let rows = finishes.iter().map(line).collect();
    view! { <Table label=t!("standings") columns rows /> }.into_any()
}
