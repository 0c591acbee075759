//! A box over the page, which waits for a choice.

use leptos::html;
use leptos::prelude::*;

/// It is open for as long as it is drawn. Escape, and a tap outside it, close it.
#[component]
pub fn Dialog(
    label: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] element: NodeRef<html::Dialog>,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    Effect::new(move || {
        if let Some(dialog) = element.get() {
            _ = dialog.show_modal();
            // The box takes the focus and not a button, so that one key too many chooses nothing.
            _ = dialog.focus();
        }
    });
    // The content fills the box, so a click on the box itself is on its backdrop. The second half
    // of the double tap that opened it would land there too.
    let close_if_outside = move |event: leptos::ev::MouseEvent| {
        if let Some(dialog) = element.try_get_untracked().flatten()
            && event.target() == Some(dialog.clone().into())
            && event.detail() < 2
        {
            dialog.close();
        }
    };
    view! {
        <dialog
            class=class
            node_ref=element
            tabindex="-1"
            aria-label=label
            on:click=close_if_outside
            on:close=move |_| _ = on_close.try_run(())
        >
            <div>{children()}</div>
        </dialog>
    }
}
