//! A folded section whose content is drawn only once it has been opened.

use leptos::prelude::*;

use crate::web::app::components::{Details, live};

/// An event's tools list every player several times, which would slow down each result and round.
#[component]
pub fn Folded(
    summary: String,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let was_opened = RwSignal::new(open);
    let on_toggle = move |_| was_opened.maybe_update(|was| !std::mem::replace(was, true));
    view! {
        <Details summary open on:toggle=on_toggle>
            {live(move || was_opened.get().then(|| untrack(|| children())))}
        </Details>
    }
}
