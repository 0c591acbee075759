//! The review of a file that is to be added to a club.

mod newcomers;

use super::answering::Answering;
use super::reading::{OpenStage, stage};
use super::{columns, pasted, questions, report};
use crate::web::app::organiser::asking;
use crate::web::app::organiser::prelude::*;
use crate::workflow::review::{Card, JoinedClub, Review, UnusedRatings};

/// A month of a club's games fits, and a season's is folded away.
const MOST_OPEN: usize = 25;

pub fn review(review: &Review, joined: &JoinedClub, answering: Answering) -> AnyView {
    let club = joined.id;
    let task = Task::new();
    let add = move || {
        task.run(async move {
            if answering.send_typed().await? {
                let receipt = asking::add_file(club).await?;
                stage().set(OpenStage::Choosing);
                pasted::forget();
                saved::acted(club, receipt, None, Some(Route::CLUB)).leave();
            }
            Ok(())
        });
    };
    let add = if joined.gains {
        let label = t!("import-add", club = &joined.name);
        button(Look::Main, label, add)
    } else if joined.has_open_question {
        info(t!("import-answer-first"))
    } else {
        info(t!("merged-nothing"))
    };
    view! {
        {joined
            .same_sheet
            .map(|question| questions::card(Card::of_same_sheet(question), Vec::new(), answering))}
        {joined.unused_ratings.clone().map(|unused| other_rules(club, unused, answering))}
        {report::remarks(review, answering)}
        {report::listed(t!("review-new-games"), &review.new_games, MOST_OPEN)}
        {newcomers::list(&review.new_players, joined, answering)}
        {newcomers::matched(joined, answering)}
        {review.is_roster.then(|| answering.date_field(t!("roster-day")))}
        {review.takes_clock.then(|| answering.clock_field())}
        {joined.pools.as_ref().map(|counts| pools(counts, answering))}
        {columns::review(review, answering)}
        <div class="actions">{add}</div>
        {task.fault()}
    }
    .into_any()
}

/// Which lists the games go to. It follows the clock as that is typed.
fn pools(counts: &[Message], answering: Answering) -> AnyView {
    let counts = language::joined(counts);
    let text = move || match answering.has_new_clock() {
        true => {
            let pool = answering
                .typed_clock()
                .and_then(Clock::pool)
                .unwrap_or(Pool::Classical);
            t!("review-pool", pool = pool.label())
        }
        false => counts.clone(),
    };
    view! {
        <p data-testid="pools" aria-live="polite">
            {text}
        </p>
    }
    .into_any()
}

fn other_rules(club: Id, unused: UnusedRatings, answering: Answering) -> AnyView {
    let task = Task::new();
    let UnusedRatings {
        why,
        offer,
        command,
    } = unused;
    let change = move || {
        let mut command = command.clone();
        task.run(async move {
            asking::send(club, &mut command, |run| run).await?;
            answering.change(|_| {});
            Ok(())
        });
    };
    view! {
        <div class="notice warning">
            <p>{language::text(&why)}</p>
            <Button label=language::text(&offer) on_press=change />
            {task.fault()}
        </div>
    }
    .into_any()
}

/// Goes under the refusal of a file, and leads to the club's open question if that is the cause.
pub fn way_to_question(why: &Message, club: Option<Id>) -> Option<AnyView> {
    let club = club.filter(|_| why.id().starts_with("decide-"))?;
    Some(onward_link(
        href(Route::ACTIVITY, club),
        t!("activity-title"),
    ))
}
