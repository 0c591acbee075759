//! A folded section whose content is drawn only once it has been opened.

use crate::web::app::prelude::*;

/// An event's tools list every player several times, which would slow down each result and round.
#[component]
pub fn Folded(
    summary: String,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let was_opened = RwSignal::new(open);
    let note_opened = move || was_opened.maybe_update(|was| !std::mem::replace(was, true));
    // When the page is drawn again its element is kept, and with it the user's having opened it.
    let element = NodeRef::<leptos::html::Details>::new();
    Effect::new(move || {
        if element
            .get()
            .is_some_and(|element| element.has_attribute("open"))
        {
            note_opened();
        }
    });
    view! {
        <details node_ref=element open=open on:toggle=move |_| note_opened()>
            <summary>{summary}</summary>
            <div class="folded">{when(was_opened, move || children())}</div>
        </details>
    }
}
