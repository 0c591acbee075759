//! Sending a page, or something on it, to someone else or to paper.

use leptos::prelude::*;

use super::{Button, Look, icons, live};
use crate::query::Source;
use crate::web::app::{browser, route};

/// Where the browser refuses to copy, `outcome` says so and has the text, for the user to select.
pub fn copy_and_say(text: String, confirmation: String, outcome: RwSignal<Option<String>>) {
    leptos::task::spawn_local(async move {
        let said = match browser::copy(&text).await {
            true => confirmation,
            false => t!("copy-refused", text = text),
        };
        outcome.try_set(Some(said));
    });
}

/// Nothing for a file or a stored club, whose address leads nowhere on another device.
#[component]
pub fn ShareButton(source: Source, look: Look, words: String) -> impl IntoView {
    let outcome = RwSignal::new(None::<String>);
    let share = move || {
        let text = format!("{words}\n{}", route::address());
        if browser::can_share_text() {
            return browser::share_text(&text);
        }
        copy_and_say(text, t!("copied"), outcome);
    };
    matches!(source, Source::Feed | Source::DEMO).then(|| {
        view! {
            <div class="share screen">
                <Button look icon=icons::LuShare2 label=t!("share") on_press=share />
                <small class="address" role="status">
                    {live(move || outcome.get())}
                </small>
            </div>
        }
    })
}

pub fn print_button(look: Look, print: impl Fn() + 'static) -> AnyView {
    view! { <Button look icon=icons::LuPrinter label=t!("print") on_press=print /> }.into_any()
}
