//! One board or bye of a round, with its result and the reasons for it.

use super::state::EventPage;
use crate::chess::ByeKind;
use crate::command::events::Ruling;
use crate::query::event::{BoardView, ByeView};
use crate::tournament::System;
use crate::web::app::prelude::*;

/// A Swiss whose start numbers are known can be paired again, and so explained.
fn can_explain(event_page: EventPage) -> bool {
    untrack(|| {
        event_page.holds(|file| {
            file.system == System::Swiss && file.is_paired_freely && file.has_start_list
        })
    })
}

/// It leads to the player's page, except for the organiser, whose taps beside it enter results.
pub fn name(event_page: EventPage, player: Named, is_plain: bool) -> AnyView {
    let name = view! { <PlayerName text=player.name /> };
    if is_plain || event_page.club().is_some() {
        return name.into_any();
    }
    let href = move || route::player_link(event_page.source, player.id);
    view! {
        <a class="player" href=href>
            {name}
        </a>
    }
    .into_any()
}

#[component]
pub fn BoardRow(
    event_page: EventPage,
    board: Memo<Option<BoardView>>,
    is_plain: bool,
) -> impl IntoView {
    let first = board.get_untracked()?;
    let entrants = event_page.part(move |file| {
        let entrant = |seat: usize| file.field.get(seat).map(|e| (e.player.clone(), e.rating));
        first.players.map(entrant).transpose()
    });
    let side = move |color: Color| {
        let class = match color {
            _ if !first.colors_known => "side",
            Color::White => "side white",
            Color::Black => "side black",
        };
        let player = move || {
            let (player, rating) = entrants.get()?[color].clone();
            Some(view! {
                {name(event_page, player, is_plain)}
                " "
                <small>{rating.map(|rating| rating.0)}</small>
            })
        };
        view! { <span class=class>{live(player)}</span> }
    };
    let sign = move || {
        let outcome = board.get()?.outcome;
        (outcome != Outcome::Unfinished).then(|| outcome.sign())
    };
    let label = Signal::derive(move || {
        let names = entrants
            .get()
            .map(|both| both.map(|(player, _)| player.name));
        names.map(|names| t!("versus", one = names.white, other = names.black))
    });
    let is_editable = Memo::new(move |_| !is_plain && event_page.takes_results());
    let is_explained = RwSignal::new(false);
    let has_reasons = !is_plain && first.round > 0 && can_explain(event_page);
    Some(view! {
        <li>
            <b class="board-number">{move || board.get().map(|board| board.number)}</b>
            {side(Color::White)}
            <b class="result">
                <span>{sign}</span>
            </b>
            {side(Color::Black)}
            {live(move || {
                let controls = event_page.controls().filter(|_| is_editable.get())?;
                Some(untrack(|| (controls.result_buttons)(event_page, board, label)))
            })}
            <small class="played">
                {has_reasons.then(|| view! { <WhyButton is_open=is_explained /> })}
                {live(move || day_and_clock(event_page, board.get()?))}
            </small>
            <Why event_page record=first.id is_open=is_explained />
        </li>
    })
}

fn day_and_clock(event_page: EventPage, board: BoardView) -> Option<AnyView> {
    let is_match = untrack(|| event_page.holds(|file| file.system == System::Match));
    let clock = board.clock.filter(|_| is_match).map(String::from);
    let day = board.played.map(language::day);
    let label = language::dotted(day.into_iter().chain(clock));
    if label.is_empty() {
        return None;
    }
    Some(match event_page.club().filter(|_| board.played.is_some()) {
        Some(_) => {
            let game = route::source_params(event_page.source).with(link::ID, board.id);
            view! { <Link href=Route::GAME.link(&game) label /> }.into_any()
        }
        None => view! { <span>{label}</span> }.into_any(),
    })
}

/// A bye's kind, and what it is worth in this event.
pub fn bye_in_words(bye: ByeView) -> String {
    match (bye.points, bye.kind) {
        (Some(points), kind) => {
            format!("{} ({})", language::label(&kind), language::points(points))
        }
        (None, ByeKind::Half) => t!("keizer-excused"),
        (None, _) => t!("keizer-odd"),
    }
}

#[component]
pub fn ByeRow(event_page: EventPage, bye: ByeView, is_plain: bool) -> impl IntoView {
    let player = event_page.part(move |file| file.field.get(bye.seat).map(|e| e.player.clone()));
    let can_remove = Memo::new(move |_| {
        let is_in_season = event_page.takes_results() && event_page.holds(|file| file.is_keizer());
        !is_plain && (event_page.takes_pairings() || is_in_season)
    });
    let remove = move || event_page.rule(Ruling::Unpair(bye.id));
    let is_explained = RwSignal::new(false);
    let has_reasons = !is_plain && bye.kind == ByeKind::Pairing && can_explain(event_page);
    view! {
        <div class="bye">
            <p>
                <b>{live(move || player.get().map(|player| name(event_page, player, is_plain)))}</b>
                " · "
                {bye_in_words(bye)}
            </p>
            {has_reasons.then(|| view! { <WhyButton is_open=is_explained /> })}
            {when(can_remove, move || button(Look::Quiet, t!("bye-remove"), remove))}
            <Why event_page record=bye.id is_open=is_explained />
        </div>
    }
}

#[component]
fn WhyButton(is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="why screen"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.update(|open| *open = !*open)
        >
            {t!("why-title")}
        </button>
    }
}

/// The reasons are worked out only when they are asked for.
#[component]
fn Why(event_page: EventPage, record: Id, is_open: RwSignal<bool>) -> impl IntoView {
    let reasons = move || {
        let sentences = client::fetch(move || GetWhy {
            view: route::view(event_page.source),
            event: event_page.event,
            record,
        });
        let list = loaded(sentences, |sentences: Vec<Message>| bullets(&sentences));
        view! { <div class="reasons screen">{list}</div> }
    };
    when(is_open, reasons)
}
