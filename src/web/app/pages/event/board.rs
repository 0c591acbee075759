//! One board or bye of a round, with its result and the reasons for it.

use super::state::EventPage;
use crate::chess::ByeKind;
use crate::command::events::Ruling;
use crate::query::event::{BoardView, ByeView};
use crate::tournament::System;
use crate::web::app::prelude::*;

/// A Swiss whose start numbers are known can be paired again, and so explained.
pub fn can_explain(event_page: EventPage) -> bool {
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
    view! { <a href=href>{name}</a> }.into_any()
}

/// What a round's boards have besides their names and results.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardStyle {
    /// Nothing can be pressed.
    pub is_plain: bool,
    /// The results are left off, to be written in.
    pub is_blank: bool,
    pub takes_results: bool,
    pub has_menus: bool,
    /// Each says when it was played, since they differ in that.
    pub has_dates: bool,
}

/// `first` is the board as it is when its row is drawn.
#[component]
pub fn BoardRow(
    event_page: EventPage,
    first: BoardView,
    board: Signal<BoardView>,
    style: BoardStyle,
) -> impl IntoView {
    let entrants = event_page.part(move |file| {
        let entrant = |seat: usize| file.field.get(seat).map(|e| (e.player.clone(), e.rating));
        first.players.map(entrant).transpose()
    });
    let side = move |color: Color| {
        live(move || {
            let (player, rating) = entrants.get()?[color].clone();
            let rating = rating.map(|rating| {
                view! {
                    " "
                    <small class="wide">{rating.0}</small>
                }
            });
            Some((name(event_page, player, style.is_plain), rating))
        })
    };
    let label = Signal::derive(move || {
        let names = entrants
            .get()
            .map(|both| both.map(|(player, _)| player.name));
        let words = names.map(|names| t!("versus", one = names.white, other = names.black));
        words.unwrap_or_default()
    });
    let outcome = Signal::derive(move || match style.is_blank {
        true => Outcome::Unfinished,
        false => board.get().outcome,
    });
    let number = Signal::derive(move || Some(board.get().number));
    let controls = event_page.controls().filter(|_| style.takes_results);
    let buttons = controls.map(|controls| (controls.result_buttons)(event_page, board, label));
    let is_explained = RwSignal::new(false);
    let items = move || {
        let mut items = Vec::new();
        if first.round > 0 && can_explain(event_page) {
            items.push(why_item(is_explained));
        }
        if let Some(controls) = event_page.controls() {
            items.extend((controls.board_menu)(event_page, board.get()));
        }
        items
    };
    let date = move || live(move || block("hint", day_and_clock(event_page, board.get())));
    view! {
        <BoardLine id=first.id number players=ByColor::from_fn(side) outcome buttons>
            {style.has_menus.then(|| menu(Some(label), items))}
            {controls.map(|controls| (controls.other_result_note)(outcome))}
            {style.has_dates.then(date)}
            {cup_note(event_page, first)}
            <Why event_page record=first.id is_open=is_explained />
        </BoardLine>
    }
}

/// What sets a cup's game apart from the others of its round.
fn cup_note(event_page: EventPage, board: BoardView) -> Option<AnyView> {
    let notes = event_page.file.with_untracked(|file| {
        let ties = file
            .as_ref()?
            .ties
            .iter()
            .filter(|tie| tie.round == board.round);
        let own = ties
            .flat_map(|tie| &tie.board_notes)
            .filter(|(number, _)| *number == board.stored_number);
        Some(
            own.map(|(_, note)| language::text(note))
                .collect::<Vec<_>>(),
        )
    })?;
    let clock = board.clock.map(String::from);
    (!notes.is_empty()).then(|| block("hint", language::dotted(notes.into_iter().chain(clock))))
}

/// It is never empty, so that a result does not move the boards below.
fn day_and_clock(event_page: EventPage, board: BoardView) -> String {
    let is_match = untrack(|| event_page.holds(|file| file.system == System::Match));
    let clock = board.clock.filter(|_| is_match).map(String::from);
    let day = board.played.map(language::day);
    language::dotted(day.into_iter().chain(clock)) + "\u{a0}"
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
        event_page.takes_pairings() || is_in_season
    });
    let has_reasons = bye.kind == ByeKind::Pairing && can_explain(event_page);
    let has_menu = Memo::new(move |_| !is_plain && (has_reasons || can_remove.get()));
    let is_explained = RwSignal::new(false);
    let items = move || {
        let remove = move || event_page.rule(Ruling::Unpair(bye.id));
        let items = [
            has_reasons.then(|| why_item(is_explained)),
            can_remove
                .get()
                .then(|| MenuItem::new(icons::LuTrash2, t!("bye-remove"), remove)),
        ];
        items.into_iter().flatten().collect()
    };
    let label = Signal::derive(move || player.get().map(|player| player.name).unwrap_or_default());
    view! {
        <div class="bye spread">
            <p>
                <b>{live(move || player.get().map(|player| name(event_page, player, is_plain)))}</b>
                " · "
                {bye_in_words(bye)}
            </p>
            {when(has_menu, move || menu(Some(label), items))}
            <Why event_page record=bye.id is_open=is_explained />
        </div>
    }
}

fn why_item(is_open: RwSignal<bool>) -> MenuItem {
    MenuItem::new(icons::LuInfo, t!("why-title"), move || is_open.set(true))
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
        view! {
            <div class="notice screen" role="status" data-testid="reasons">
                {block(
                    "spread",
                    view! {
                        <b>{t!("why-title")}</b>
                        {close_button(move || is_open.set(false))}
                    },
                )}
                {list}
            </div>
        }
    };
    when(is_open, reasons)
}
