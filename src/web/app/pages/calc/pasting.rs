//! Games that are pasted: into any box of a row, or into a box of their own.

use web_sys::{ClipboardEvent, InputEvent};

use super::undo;
use crate::calculator::rows::row_field;
use crate::calculator::{merge, paste};
use crate::web::app::prelude::*;

/// The event and the row that pasted games go to.
#[derive(Clone, Copy)]
pub struct Target {
    pub event: usize,
    pub row: usize,
}

impl Target {
    /// False for a text that is no games, which is then pasted as it is anywhere.
    fn take(self, text: &str) -> bool {
        let Some(pasted) = paste::rows(text) else {
            return false;
        };
        match merge::paste(&untrack(route::params), self.event, self.row, &pasted) {
            Ok(paste) => {
                undo::apply(paste.undo);
                browser::focus(row_field(self.event, paste.last_row, "opponent"));
            }
            Err(refusal) => undo::edit(refusal, |_| {}),
        }
        true
    }

    pub fn on_paste(self, event: &ClipboardEvent) {
        on_paste(event, |text| self.take(text));
    }

    pub fn before_input(self, event: &InputEvent) {
        before_input(event, |text| self.take(text));
    }
}

/// `take` says whether it has taken the text, which is then not pasted.
pub fn on_paste(event: &ClipboardEvent, take: impl FnOnce(&str) -> bool) {
    let text = event
        .clipboard_data()
        .and_then(|data| data.get_data("text/plain").ok());
    if text.is_some_and(|text| take(&text)) {
        event.prevent_default();
    }
}

/// A phone's keyboard pastes by inserting the whole text, with no paste event.
pub fn before_input(event: &InputEvent, take: impl FnOnce(&str) -> bool) {
    let text = event
        .data()
        .filter(|text| text.trim().contains(char::is_whitespace));
    if event.cancelable() && text.is_some_and(|text| take(&text)) {
        event.prevent_default();
    }
}

/// A button that opens a box to paste into. `target` gives where its games go.
pub fn offer(beside: AnyView, target: impl Fn() -> Target + Copy + Send + 'static) -> AnyView {
    let is_open = RwSignal::new(false);
    let toggle = move || {
        is_open.update(|is_open| *is_open = !*is_open);
        browser::focus_first(".pasting textarea");
    };
    let text_box = move || {
        let text = RwSignal::new(String::new());
        let task = Task::new();
        let add = move || {
            task.run(async move {
                if !untrack(target).take(&text.get_untracked()) {
                    return Err(msg!("paste-no-games"));
                }
                is_open.set(false);
                Ok(())
            })
        };
        let form = view! {
            <TextArea label=t!("paste-games-label") value=Binding::of(text) />
            <ButtonRow look=Look::Main label=t!("paste-games-add") on_press=add />
            {task.fault()}
        };
        block("pasting", form)
    };
    let open = view! {
        <Button look=Look::Quiet icon=icons::LuClipboard label=t!("paste-games") on_press=toggle />
    };
    (actions((beside, open).into_any()), when(is_open, text_box)).into_any()
}
