//! The new ratings that closing an event gives, and closing it.

use super::standings::{FinishesFor, with_finishes};
use super::state::EventPage;
use crate::command::events::Ruling;
use crate::query::event::{Finish, NextStep, OtherChange, RatingChange};
use crate::web::app::pages::new_ratings::{self, NewRating};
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
        let show = move |event_page, finishes: Vec<Finish>| {
            // Closing comes after the levelling, so that nobody closes without seeing that.
            let then = (
                levelling(event_page, &finishes),
                last_step(event_page, as_closed),
            );
            view! { <WithAside aside=then.into_any()>{new_ratings(event_page, &finishes)}</WithAside> }.into_any()
        };
        untrack(|| with_finishes(event_page, FinishesFor::Ratings { as_closed }, show))
    };
    view! {
        {event_page.panel.view()}
        {live(stage)}
        {live(table)}
    }
}

/// Closing the event, and then printing the club's new list.
fn last_step(event_page: EventPage, is_closing: bool) -> AnyView {
    let is_open = event_page.part(|file| file.is_open);
    live(move || {
        let club = event_page.club()?;
        let step = if !is_open.get() {
            let fields = route::source_params(Source::Club(club)).with(link::ID, event_page.event);
            let print = button_link(
                Look::Main,
                Route::NEW_LIST.link(&fields),
                t!("new-list-print"),
            );
            (hint(t!("new-list-hint")), actions(print))
        } else if is_closing {
            let close = button(Look::Main, t!("event-close"), move || {
                event_page.rule(Ruling::Close)
            });
            (hint(t!("event-close-hint")), actions(close))
        } else {
            return None;
        };
        Some(block("card screen", step))
    })
}

fn levelling(event_page: EventPage, finishes: &[Finish]) -> Option<AnyView> {
    let mut ticks = Vec::new();
    let mut candidates = Vec::new();
    for finish in finishes.iter().filter(|_| event_page.takes_results()) {
        let player = finish.player.id;
        for steps in finish
            .ratings
            .iter()
            .filter_map(|rating| rating.steps.as_ref())
        {
            let Some(is_taken) = steps.optional_is_taken() else {
                continue;
            };
            let level = move |is_ticked| event_page.rule(Ruling::Level(vec![player], is_ticked));
            candidates.push(player);
            ticks.extend(new_ratings::optional_step(
                &finish.player.name,
                steps,
                || Binding::tick(move || is_taken, level),
            ));
        }
    }
    let candidates = StoredValue::new(candidates);
    new_ratings::levelling(ticks, move |is_ticked| {
        event_page.rule(Ruling::Level(candidates.get_value(), is_ticked));
    })
}

/// What moved the player besides the event.
fn other_changes(rating: &RatingChange) -> impl IntoView + use<> {
    let line = |other: &OtherChange| {
        view! { <small>{language::text(&other.cause)} " " {other.change.map(change)}</small> }
    };
    each(&rating.others, line)
}

fn new_ratings(event_page: EventPage, finishes: &[Finish]) -> AnyView {
    let ratings = || {
        finishes
            .iter()
            .flat_map(|finish| finish.ratings.iter().map(move |rating| (finish, rating)))
    };
    let remarks = event_page.draw(|file| bullets(&file.remarks));
    if ratings().next().is_none() {
        return view! {
            <Card>
                <EmptyState icon=icons::LuListOrdered text=t!("event-no-ratings") />
                {remarks}
            </Card>
        }
        .into_any();
    }
    let line = |(finish, rating): (&Finish, &RatingChange)| {
        let pool = (finish.ratings.len() > 1).then(|| language::label(&rating.pool));
        NewRating {
            place: finish.place,
            name: finish.player.name.clone(),
            remarks: view! {
                <small>{pool}</small>
                {other_changes(rating)}
            }
            .into_any(),
            points: finish.points,
            before: rating.start,
            after: rating.new_rating,
            change: rating.change,
            steps: rating.steps.clone(),
        }
    };
    let footnote = |(finish, rating): (&Finish, &RatingChange)| {
        Some(msg!(
            "labelled",
            label = &finish.player.name,
            text = rating.steps.as_ref()?.footnote.clone()?
        ))
    };
    let table = new_ratings::table(ratings().map(line).collect());
    let footnotes = bullets(&ratings().filter_map(footnote).collect::<Vec<_>>());
    let has_others = ratings().any(|(_, rating)| !rating.others.is_empty());
    view! {
        <Card title=t!(
            "event-calc-new"
        )>
            {table} {block("hint", footnotes)} {has_others.then(|| hint(t!("event-ratings-month")))}
            {remarks}
        </Card>
    }
    .into_any()
}
