//! Says what the latest action in a calculator did, and offers to take it back.

use crate::calculator::undo::Undo;
use crate::web::app::kept;
use crate::web::app::prelude::*;

thread_local! {
    static LATEST: ArcRwSignal<Option<Undo>> = ArcRwSignal::new(None);
}

/// It changes with each action that can move a game to another row, or change the kept lists.
pub fn latest() -> Option<Undo> {
    LATEST.with(|latest| latest.get())
}

pub fn offer(undo: Option<Undo>) {
    LATEST.with(|latest| latest.set(undo));
}

/// Gives the page the fields that the action left.
pub fn apply(undo: Undo) {
    route::edit(|params| params.clone_from(&undo.after));
    offer(Some(undo));
}

pub fn edit(words: Message, change: impl FnOnce(&mut Params)) {
    let before = untrack(route::params);
    let mut after = before.clone();
    change(&mut after);
    apply(Undo::of_edit(words, before, after));
}

/// Puts other fields in place of the page's, which become an earlier calculation. It makes a new
/// entry in the browser's history, so that Back undoes it too.
pub fn replace(words: Message, after: Params) {
    let shown = untrack(route::current);
    if shown.params == after {
        return;
    }
    if let Some(calculator) = shown.route.calculator() {
        kept::change(calculator, |kept| kept.make_last(&after));
    }
    route::go(&shown.route.link(&after));
    offer(Some(Undo::of_edit(words, shown.params, after)));
}

fn take_back(undo: &Undo) {
    match (&undo.removed, untrack(route::current).route.calculator()) {
        (Some(removed), Some(calculator)) => kept::change(calculator, |kept| kept.restore(removed)),
        _ => route::edit(|params| params.clone_from(&undo.before)),
    }
    offer(None);
}

fn notice(undo: Undo) -> AnyView {
    let sentences: Vec<String> = undo.words.iter().map(language::text).collect();
    let add_all = undo.with_all_added.clone().map(|after| {
        let added = Undo::of_edit(msg!("paste-all-added"), undo.before.clone(), after);
        let add = move || apply(added.clone());
        button(Look::Quiet, t!("paste-add-all"), add)
    });
    let button = undo
        .changed_anything()
        .then(|| button(Look::Quiet, t!("undo"), move || take_back(&undo)));
    view! {
        <p class="notice spread" role="status">
            {sentences.join(" ")}
            {button}
            {add_all}
        </p>
    }
    .into_any()
}

/// The offer stands near what was changed: under the rows, or `beside_lists` of kept calculations.
#[component]
pub fn UndoOffer(#[prop(optional)] beside_lists: bool) -> impl IntoView {
    live(move || {
        let undo = latest().filter(|undo| undo.removed.is_some() == beside_lists)?;
        (!undo.words.is_empty() && undo.applies_to(&route::params())).then(|| notice(undo))
    })
}
