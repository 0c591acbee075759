//! The new ratings that closing an event gives, and closing it.

use leptos::prelude::*;

use super::standings::with_finishes;
use super::state::EventPage;
use crate::command::events::Ruling;
use crate::query::event::{Finish, RatingChange};
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::pages::calc::event::{finish_columns, step_cells};

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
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
        {with_finishes(event_page, true, new_ratings)}
        {event_page.draw(|file| bullets(&file.remarks))}
        <div class="screen">{closing}</div>
    }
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
                view! { <PlayerName text=format!("{}. {}", language::or_dash(finish.place), finish.player.name) /> <small>{pool}</small> },
            ),
            number_cell(
                view! { <b>{language::or_dash(rating.new_rating)}</b><small>{rating.change.map(whole_change)}</small> },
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
