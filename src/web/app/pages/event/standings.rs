//! The standings, with the working of each tie-break.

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
    show: impl Fn(EventPage, Vec<Finish>) -> AnyView + Copy + Send + Sync + 'static,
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
        (Some(rating), measure) if measure.is_a_rating() => rating.to_string(),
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
    let title =
        event_page.draw(|file| view! { <Heading text=language::text(&file.standings_title) /> });
    let groups = event_page.part(|file| file.groups.clone());
    let notes = event_page.draw(|file| {
        let key = |tie_break: &TieBreak| {
            t!(
                "labelled",
                label = tie_break.short_label(),
                text = tie_break.label()
            )
        };
        let keys: Vec<String> = file.settings.tie_breaks.iter().map(key).collect();
        let has_left_out = file.field.iter().any(|entrant| entrant.place.is_none());
        let notes = [
            (!keys.is_empty()).then(|| keys.join(" · ")),
            (file.system == System::Swiss).then(|| match file.settings.regulations.keizer {
                Some(_) => t!("convention-keizer"),
                None => t!("convention-swiss"),
            }),
            (file.system == System::League).then(|| t!("convention-league")),
            (file.system == System::Cup).then(|| t!("convention-cup")),
            has_left_out.then(|| t!("half-games-note")),
        ];
        each(notes.into_iter().flatten(), hint)
    });
    let has_results = event_page.part(|file| file.has_results());
    let prizes = move || {
        let whole = onward_link(event_page.link_to_tab("prizes"), t!("prizes-list"));
        prizes::card(event_page, t!("prizes-title"), Some(whole))
    };
    let aside = (
        event_page.panel.view(),
        event_page.next_step(),
        when(has_results, prizes),
    );
    view! {
        <WithAside aside=aside.into_any()>
            <Card test_id="standings">
                {title}
                {block("screen", live(move || view! { <GroupChoice groups=groups.get() /> }))}
                {live(|| {
                    route::value(link::GROUP).map(|group| block("paper", language::label(&group)))
                })} {table(event_page)} {notes}
            </Card>
        </WithAside>
    }
}

pub fn table(event_page: EventPage) -> AnyView {
    with_finishes(event_page, FinishesFor::Standings, standings)
}

/// None unless players are level. Then two, or three if the third decides a place.
fn tie_breaks_on_a_phone(finishes: &[Finish]) -> usize {
    let needed = |one: &Finish, next: &Finish| {
        let mut both = one.tie_breaks.iter().zip(&next.tie_breaks);
        match both.position(|(one, next)| one.value != next.value) {
            Some(2) => 3,
            _ => 2,
        }
    };
    let neighbours = finishes.windows(2);
    let level = neighbours.filter(|two| total(&two[0]) == total(&two[1]));
    level.map(|two| needed(&two[0], &two[1])).max().unwrap_or(0)
}

/// Each player's name opens their working, which has what a phone has no room for.
fn standings(event_page: EventPage, finishes: Vec<Finish>) -> AnyView {
    let on_a_phone = tie_breaks_on_a_phone(&finishes);
    let mut columns = vec![
        TableColumn::rank(),
        TableColumn::text(t!("name")),
        TableColumn::number(t!("points-short")),
    ];
    let first = finishes
        .iter()
        .take(1)
        .flat_map(|finish| &finish.tie_breaks);
    for (at, working) in first.enumerate() {
        let column = if at < on_a_phone {
            TableColumn::number
        } else {
            TableColumn::wide
        };
        columns.push(column(language::text(&working.tie_break.short_label())));
    }
    columns.extend([t!("tie-short-performance"), t!("change")].map(TableColumn::wide));
    let line = |finish: Finish| {
        let mut cells = vec![number_cell(view! { <b>{total(&finish)}</b> })];
        for (at, working) in finish.tie_breaks.iter().enumerate() {
            let cell = if at < on_a_phone {
                number_cell
            } else {
                wide_cell
            };
            cells.push(cell(value(working)));
        }
        cells.push(wide_cell(language::or_dash(finish.performance)));
        cells.push(wide_cell(rating_changes(&finish)));
        let place = Some(rank_cell(finish.place));
        let name = name(&finish).into_any();
        row_with_working(
            place,
            name,
            cells,
            Box::new(move || working(event_page, &finish)),
        )
    };
    view! {
        <Table label=t!("standings") columns rows=each(finishes, line) />
        {block("hint screen", t!("tie-breaks-tap"))}
    }
    .into_any()
}

fn working(event_page: EventPage, finish: &Finish) -> AnyView {
    let tie_break = |working: &TieBreakWorking| {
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
    let performance = finish
        .performance
        .map(|rating| format!("{} {rating}", t!("calc-performance")));
    let page = route::player_link(event_page.source, finish.player.id);
    view! {
        {finish.keizer.as_ref().map(|keizer| bullets(&keizer.terms))}
        <ul class="items">{each(&finish.tie_breaks, tie_break)}</ul>
        <p>{performance} {rating_changes(finish)}</p>
        {onward_link(page, t!("member-ratings"))}
    }
    .into_any()
}
