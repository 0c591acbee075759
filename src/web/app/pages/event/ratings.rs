//! The new ratings that closing an event gives, and closing it.

use super::standings::{FinishesFor, with_finishes};
use super::state::EventPage;
use crate::command::events::Ruling;
use crate::query::event::{Finish, NextStep, OtherChange, RatingChange};
use crate::web::app::pages::calc::event::{finish_columns, step_cells};
use crate::web::app::prelude::*;

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let is_said_to_be_over = RwSignal::new(false);
    let is_provisional = event_page.part(|file| file.is_open && file.is_rated_at_its_end);
    let is_last_step = event_page.part(|file| file.next_step == Some(NextStep::Close));
    // The ratings that depend on the final standings are shown only to someone about to close.
    let is_closing = Memo::new(move |_| {
        event_page.takes_results()
            && (!is_provisional.get() || is_last_step.get() || is_said_to_be_over.get())
    });
    let stage = move || match (is_provisional.get(), is_closing.get()) {
        (false, _) => ().into_any(),
        (true, true) => info(t!("event-ratings-on-closing")),
        (true, false) => {
            let on_press = move || is_said_to_be_over.set(true);
            let see_final = event_page.club().map(|_| {
                view! {
                    <div class="actions screen">
                        <Button label=t!("event-see-final") on_press />
                    </div>
                }
            });
            view! {
                <Notice tone=Tone::Info text=t!("event-ratings-so-far") />
                {see_final}
            }
            .into_any()
        }
    };
    let table = move || {
        let as_closed = is_closing.get();
        untrack(|| with_finishes(event_page, FinishesFor::Ratings { as_closed }, new_ratings))
    };
    let close = move || {
        let on_press = move || event_page.rule(Ruling::Close);
        view! {
            <Hint text=t!("event-close-hint") />
            <Button look=Look::Main label=t!("event-close") on_press />
        }
    };
    view! {
        {live(stage)}
        {live(table)}
        {event_page.draw(|file| bullets(&file.remarks))}
        <div class="screen">{when(is_closing, close)}</div>
    }
}

/// What moved the player besides the event.
fn other_changes(rating: &RatingChange) -> impl IntoView + use<> {
    let line = |other: &OtherChange| {
        view! { <small>{language::text(&other.cause)} " " {other.change.map(change)}</small> }
    };
    each(&rating.others, line)
}

fn new_ratings(event_page: EventPage, finishes: Vec<Finish>) -> AnyView {
    let ratings = || {
        finishes
            .iter()
            .flat_map(|finish| finish.ratings.iter().map(move |rating| (finish, rating)))
    };
    if ratings().next().is_none() {
        return hint(t!("event-no-ratings"));
    }
    let steps = || ratings().filter_map(|(_, rating)| rating.steps.as_ref());
    let line = |(finish, rating): (&Finish, &RatingChange)| {
        let player = finish.player.id;
        let place = language::or_dash(finish.place);
        let name = format!("{place}. {}", finish.player.name);
        let pool = (finish.ratings.len() > 1).then(|| language::label(&rating.pool));
        let mut cells = vec![
            row_header(view! {
                <PlayerName text=name />
                <small>{pool}</small>
                {other_changes(rating)}
            }),
            number_cell(view! {
                <b>{language::or_dash(rating.new_rating)}</b>
                <small>{rating.change.map(change)}</small>
            }),
            number_cell(language::points(finish.points)),
            number_cell(language::or_dash(rating.start)),
        ];
        if let Some(steps) = &rating.steps {
            let is_taken = steps.optional_is_taken() == Some(true);
            let level = move |is_ticked| event_page.rule(Ruling::Level(player, is_ticked));
            let levelled = || Binding::tick(move || is_taken, level);
            cells.extend(step_cells(steps, levelled));
        }
        row(cells)
    };
    let columns = finish_columns(steps().next());
    let footnote = |(finish, rating): (&Finish, &RatingChange)| {
        Some(msg!(
            "labelled",
            label = &finish.player.name,
            text = rating.steps.as_ref()?.footnote.clone()?
        ))
    };
    view! {
        {(event_page.takes_results() && steps().any(|steps| steps.optional_is_taken().is_some()))
            .then(|| info(t!("levelling-hint")))}
        <fieldset class="steps" data-testid="finishes" disabled=!event_page.takes_results()>
            <Table label=t!("event-calc-new") columns rows=ratings().map(line).collect() />
        </fieldset>
        <div class="hint">{bullets(&ratings().filter_map(footnote).collect::<Vec<_>>())}</div>
        {ratings()
            .any(|(_, rating)| !rating.others.is_empty())
            .then(|| hint(t!("event-ratings-month")))}
    }
    .into_any()
}
