//! The standings, and the new ratings that closing the event confirms.

use leptos::prelude::*;

use super::state::EventPage;
use crate::command::events::Ruling;
use crate::query::Page;
use crate::query::event::{Finish, GetStandings, RatingChange, TieBreakWorking};
use crate::tournament::{System, TieBreak};
use crate::web::app::components::*;
use crate::web::app::pages::calc::event::{finish_columns, step_cells};
use crate::web::app::{client, language, route};

fn with_finishes(event_page: EventPage, show: fn(EventPage, Vec<Finish>) -> AnyView) -> AnyView {
    let (page, view) = (
        RwSignal::new(0),
        Memo::new(move |_| route::view(event_page.source)),
    );
    let finishes = client::fetch(move || GetStandings {
        view: view.get(),
        event: event_page.event,
        page: page.get(),
    });
    loaded(finishes, move |finishes: Page<Finish>| {
        (
            show(event_page, finishes.rows),
            view! { <Pager place=finishes.place page /> }.into_any(),
        )
            .into_any()
    })
}

fn about(tie_break: TieBreak) -> String {
    match tie_break {
        TieBreak::DirectEncounter => t!("about-direct"),
        TieBreak::SonnebornBerger => t!("about-sonneborn"),
        TieBreak::Koya => t!("about-koya"),
        TieBreak::Buchholz | TieBreak::BuchholzCut1 => t!("about-buchholz"),
        TieBreak::Wins | TieBreak::WinsWithBlack | TieBreak::AverageOpponent => String::new(),
    }
}

fn value(value: Option<f64>) -> String {
    value.map_or("–".into(), language::number)
}

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let convention = event_page.draw(|file| match file.system {
        System::Swiss => view! { <Hint text=t!("convention-swiss") /> }.into_any(),
        System::League => view! { <Hint text=t!("convention-league") /> }.into_any(),
        System::Match => ().into_any(),
    });
    (with_finishes(event_page, standings), convention)
}

/// On a screen each line opens to its working. Paper gets a table.
fn standings(event_page: EventPage, finishes: Vec<Finish>) -> AnyView {
    let moved = |finish: &Finish| {
        finish
            .ratings
            .iter()
            .filter_map(|rating| rating.change)
            .map(|value| {
                view! {
                    " "
                    {change(value)}
                }
            })
            .collect::<Vec<_>>()
    };
    let line = |finish: &Finish| {
        let working = |TieBreakWorking {
                           tie_break,
                           value: total,
                           terms,
                       }: &TieBreakWorking| {
            view! {
                <li>
                    <b>{language::label(tie_break)} ": " {value(*total)}</b>
                    <small>{about(*tie_break)}</small>
                    {total.map(|_| language::joined(terms))}
                </li>
            }
        };
        view! {
            <details>
                <summary class="line">
                    <span class="score">{finish.place}</span>
                    <span class="when">
                        <PlayerName text=finish.player.name.clone() />
                        <small>
                            {finish
                                .performance
                                .map(|rating| format!("{} {rating}", t!("calc-performance")))}
                            {moved(finish)}
                        </small>
                    </span>
                    <span class="sum number">
                        <b>{language::points(finish.points)}</b>
                        <small>
                            {finish
                                .tie_breaks
                                .iter()
                                .map(|tie_break| value(tie_break.value))
                                .collect::<Vec<_>>()
                                .join(" · ")}
                        </small>
                    </span>
                </summary>
                <div class="folded">
                    <ul class="items">
                        {finish.tie_breaks.iter().map(working).collect::<Vec<_>>()}
                    </ul>
                    <p>
                        <Link
                            href=route::player_link(event_page.source, finish.player.id)
                            label=t!("member-ratings")
                        />
                    </p>
                </div>
            </details>
        }
    };
    let order: Vec<String> = finishes
        .iter()
        .take(1)
        .flat_map(|finish| &finish.tie_breaks)
        .map(|tie_break| language::label(&tie_break.tie_break))
        .collect();
    let printed = |finish: &Finish| {
        let start = [
            cell(finish.place),
            row_header(view! { <PlayerName text=finish.player.name.clone() /> }.into_any()),
            number_cell(view! { <b>{language::points(finish.points)}</b> }),
        ];
        let tie_breaks = finish
            .tie_breaks
            .iter()
            .map(|tie_break| number_cell(value(tie_break.value)));
        row(start
            .into_iter()
            .chain(tie_breaks)
            .chain([
                number_cell(language::or_dash(finish.performance)),
                number_cell(moved(finish)),
            ])
            .collect::<Vec<_>>())
    };
    let numbers = [t!("points")]
        .into_iter()
        .chain(order.clone())
        .chain([t!("calc-performance"), t!("change")])
        .map(TableColumn::number);
    let columns = [
        TableColumn::text(t!("rank-sign")),
        TableColumn::text(t!("name")),
    ]
    .into_iter()
    .chain(numbers)
    .collect();
    view! {
        <div class="screen standings" data-testid="standings">
            {finishes.iter().map(line).collect::<Vec<_>>()}
            {(!order.is_empty())
                .then(|| view! { <Hint text=t!("tie-breaks-order", order = order.join(", ")) /> })}
        </div>
        <div class="paper">
            <Heading text=t!("standings") />
            <Table label=t!("standings") columns rows=finishes.iter().map(printed).collect() />
        </div>
    }
    .into_any()
}

pub fn ratings(event_page: EventPage) -> AnyView {
    let closing = event_page.draw(move |file| match (event_page.club(), file.is_open) {
        (Some(_), true) => (
            view! { <Hint text=t!("event-close-hint") /> }.into_any(),
            view! {
                <Button
                    look=Look::Main
                    label=t!("event-close")
                    on_press=move || { event_page.rule(Ruling::Close) }
                />
            }
            .into_any(),
        )
            .into_any(),
        _ => ().into_any(),
    });
    view! {
        {with_finishes(event_page, new_ratings)}
        {event_page.draw(|file| bullets(&file.remarks))}
        <div class="screen">{closing}</div>
    }
    .into_any()
}

fn new_ratings(event_page: EventPage, finishes: Vec<Finish>) -> AnyView {
    let ratings = || {
        finishes
            .iter()
            .flat_map(|finish| finish.ratings.iter().map(move |rating| (finish, rating)))
    };
    if ratings().next().is_none() {
        return view! { <Hint text=t!("event-no-ratings") /> }.into_any();
    }
    let steps = || ratings().filter_map(|(_, rating)| rating.steps.as_ref());
    let line = |(finish, rating): (&Finish, &RatingChange)| {
        let (player, pool) = (
            finish.player.id,
            (finish.ratings.len() > 1).then(|| language::label(&rating.pool)),
        );
        let mut cells = vec![
            row_header(
                view! { <PlayerName text=format!("{}. {}", finish.place, finish.player.name) /> <small>{pool}</small> },
            ),
            number_cell(
                view! { <b>{language::or_dash(rating.new_rating)}</b><small>{rating.change.map(change)}</small> },
            ),
            number_cell(language::points(finish.points)),
            number_cell(language::or_dash(rating.start)),
        ];
        if let Some(steps) = &rating.steps {
            let tick = if steps.optional_is_taken() == Some(true) {
                "1"
            } else {
                ""
            };
            let levelled = || {
                Binding::new(
                    move || tick.into(),
                    move |ticked| event_page.rule(Ruling::Level(player, !ticked.is_empty())),
                )
            };
            cells.extend(step_cells(steps, levelled));
        }
        row(cells)
    };
    let columns = finish_columns(steps().next());
    let adds_up = |rating: &RatingChange| {
        rating
            .steps
            .as_ref()
            .is_some_and(|steps| Some(steps.new_rating) == rating.new_rating)
    };
    let footnote = |(finish, rating): (&Finish, &RatingChange)| {
        Some(msg!(
            "labelled",
            label = &finish.player.name,
            text = rating.steps.as_ref()?.footnote.clone()?
        ))
    };
    view! {
        {(event_page.takes_results() && steps().any(|steps| steps.optional_is_taken().is_some()))
            .then(|| view! { <Notice tone=Tone::Info text=t!("levelling-hint") /> })}
        <fieldset class="steps" data-testid="finishes" disabled=!event_page.takes_results()>
            <Table label=t!("event-calc-new") columns rows=ratings().map(line).collect() />
        </fieldset>
        <div class="hint">{bullets(&ratings().filter_map(footnote).collect::<Vec<_>>())}</div>
        {(!ratings().all(|(_, rating)| adds_up(rating)))
            .then(|| view! { <Hint text=t!("event-ratings-month") /> })}
    }
    .into_any()
}
