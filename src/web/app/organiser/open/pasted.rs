//! Games that are pasted or typed in place of a file.

use super::read_chosen;
use crate::web::app::prelude::*;

thread_local! {
    /// It outlasts the page, so that the user can go Back from the ranking and mend a line.
    static TEXT: ArcRwSignal<String> = ArcRwSignal::new(String::new());
}

fn text() -> ArcRwSignal<String> {
    TEXT.with(Clone::clone)
}

/// For when the games are stored.
pub fn forget() {
    text().set(String::new());
}

pub fn section() -> AnyView {
    let value = Binding::new(|| text().get(), |typed| text().set(typed));
    let read = || {
        let file = browser::file(&t!("paste-name"), text().get_untracked().as_bytes());
        read_chosen(file.into_iter().collect())
    };
    view! {
        <Details summary=t!("paste-title") open=!text().get_untracked().is_empty()>
            <TextArea label=t!("paste-label") value />
            <Button label=t!("paste-read") on_press=read />
        </Details>
    }
    .into_any()
}
