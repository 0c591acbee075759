//! Taking back a removal in a calculator.

use leptos::prelude::*;

use crate::format::link::Params;
use crate::i18n::Message;
use crate::web::app::components::{Button, Look, live};
use crate::web::app::{language, route};

#[derive(Clone)]
struct Removal {
    words: Message,
    before: Params,
    after: Params,
}

thread_local! {
    static LATEST: ArcRwSignal<Option<Removal>> = ArcRwSignal::new(None);
}

/// Call it before the page's fields become `after`.
pub fn record(words: Message, after: Params) {
    let before = untrack(route::params);
    LATEST.with(|latest| {
        latest.set((before != after).then_some(Removal {
            words,
            before,
            after,
        }))
    });
}

pub fn edit(words: Message, change: impl FnOnce(&mut Params)) {
    let mut after = untrack(route::params);
    change(&mut after);
    record(words, after.clone());
    route::edit(|params| *params = after);
}

/// It is on show until anything else is changed.
#[component]
pub fn UndoOffer() -> impl IntoView {
    let offer = || {
        let Removal {
            words,
            before,
            after,
        } = LATEST.with(|latest| latest.get())?;
        let undo = move || route::edit(|params| params.clone_from(&before));
        (route::params() == after).then(|| {
            view! {
                <p class="notice spread" role="status">
                    {language::text(&words)}
                    <Button look=Look::Quiet label=t!("undo") on_press=undo />
                </p>
            }
        })
    };
    live(offer)
}
