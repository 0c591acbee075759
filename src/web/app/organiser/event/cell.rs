//! A cell of a league's crosstable, typed as it stands on the paper one.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

use crate::calculator::rows::TypedResult;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::{EventPage, TypedCell};

/// A phone's keypad has no ½, so a draw is also its last digit or its decimal mark.
fn read(text: &str) -> Option<TypedResult> {
    match text.trim() {
        "5" | "." | "," => Some(TypedResult::Played(Score::Draw)),
        text => TypedResult::read(text),
    }
}

/// The cell on the other side of the diagonal fills itself, so it is passed over.
fn next_empty(after: &HtmlInputElement) -> Option<HtmlInputElement> {
    let cells = after
        .closest("table")
        .ok()??
        .get_elements_by_tag_name("input");
    let cells = (0..cells.length()).filter_map(|at| cells.item(at)?.dyn_into().ok());
    let later = cells
        .skip_while(|cell: &HtmlInputElement| cell != after)
        .skip(1);
    let game = |cell: &HtmlInputElement| cell.get_attribute("data-game");
    later
        .filter(|cell| game(cell) != game(after))
        .find(|cell| cell.value().is_empty())
}

/// The result is taken when the cell is left, since `0` may be the beginning of `0,5`.
pub fn view(event_page: EventPage, cell: TypedCell) -> AnyView {
    let TypedCell {
        game,
        label,
        shown,
        choose,
    } = cell;
    let element = NodeRef::<leptos::html::Input>::new();
    let show_stored = move || {
        if let Some(element) = element.get() {
            element.set_value(&shown.get());
        }
    };
    Effect::new(show_stored);
    // What was typed and not stored must not stay on show.
    on_change(
        move || event_page.refusal.track(),
        move || {
            if event_page.refusal.with_untracked(Option::is_some) {
                untrack(show_stored);
            }
        },
    );
    let take = move |event| match read(&event_target_value(&event)) {
        Some(entry) => choose.run(entry),
        None => {
            let text = event_target_value(&event);
            event_page
                .refusal
                .set(Some(msg!("cell-unreadable", text = text)));
            untrack(show_stored);
        }
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let on_key = move |event: KeyboardEvent| {
        let own: HtmlInputElement = event_target(&event);
        if event.key() == "Enter" {
            event.prevent_default();
            match next_empty(&own).filter(|_| read(&own.value()).is_some()) {
                Some(next) => _ = next.focus(),
                None => _ = own.blur(),
            }
        }
    };
    view! {
        <input
            type="text"
            inputmode="decimal"
            enterkeyhint="next"
            autocomplete="off"
            aria-label=label
            data-game=game
            node_ref=element
            on:focus=select_all
            on:change=take
            on:keydown=on_key
        />
    }
    .into_any()
}
