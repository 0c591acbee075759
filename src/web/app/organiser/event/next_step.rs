//! How far the round on show has come, and the one thing to do next.

use super::swiss;
use crate::query::event::NextStep;
use crate::web::app::organiser::board_controls;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;

pub fn card(event_page: EventPage) -> AnyView {
    let step = event_page.part(move |file| file.next_step.filter(|_| event_page.takes_results()));
    let counts = event_page.part(move |file| {
        let boards = match event_page.round.get() {
            Some(round) => file.boards_of(round),
            None if route::param(link::SHOW) == "rounds" => &file.boards,
            None => &[],
        };
        let done = boards
            .iter()
            .filter(|board| board.outcome != Outcome::Unfinished);
        (!boards.is_empty()).then(|| (done.count(), boards.len()))
    });
    let is_entering = Memo::new(move |_| counts.get().is_some_and(|(done, all)| done < all));
    // On a phone the card is under the boards, so the last result brings it into view.
    Effect::watch(
        move || (event_page.round.get(), step.get()),
        move |(round, _), before, _| {
            let was_entering = |&(shown, step): &(_, _)| {
                shown == *round && matches!(step, Some(NextStep::EnterResults(_)))
            };
            if before.is_some_and(was_entering) && !is_entering.get_untracked() {
                browser::bring_into_view("#next-step");
            }
        },
        false,
    );
    let next = move || {
        let step = step.get()?;
        match step {
            NextStep::EnterResults(_) if is_entering.get() => route::param(link::LAYOUT)
                .is_empty()
                .then(board_controls::keyboard_offer),
            _ => Some(untrack(|| way_on(event_page, step))),
        }
    };
    let is_shown = Memo::new(move |_| step.get().is_some());
    when(is_shown, move || {
        view! {
            <div id="next-step" class="card" tabindex="-1">
                {when_some(counts, |(done, all)| board_controls::progress(done, all))}
                {live(next)}
            </div>
        }
    })
}

pub fn way_on(event_page: EventPage, step: NextStep) -> AnyView {
    let (href, label) = match step {
        NextStep::Pair(round) => {
            return view! { <swiss::PairButton event_page round /> }.into_any();
        }
        NextStep::FinishPairing(round) => {
            return view! { <swiss::Unpaired event_page round /> }.into_any();
        }
        NextStep::EnterResults(round) if event_page.holds(|file| !file.ties.is_empty()) => {
            (event_page.link_to_round(round), t!("results-title"))
        }
        NextStep::EnterResults(round) => (
            event_page.link_to_round(round),
            t!("to-do-round-results", round = i32::from(round)),
        ),
        NextStep::Night(_) => {
            let season = route::source_params(event_page.source).with(link::ID, event_page.event);
            (Route::NIGHT.link(&season), t!("keizer-tonight"))
        }
        NextStep::Close | NextStep::SayIfOver => {
            (event_page.link_to_tab("ratings"), t!("event-to-close"))
        }
    };
    actions(button_link(Look::Main, href, label))
}
