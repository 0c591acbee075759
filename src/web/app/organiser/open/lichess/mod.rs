//! Games that are fetched from Lichess in place of a file.

mod sending;

use std::cell::RefCell;

use self::sending::Sending;
use super::read_chosen;
use super::reading::{OpenStage, stage};
use crate::web::app::prelude::*;
use crate::workflow::lichess::{Fetching, GamesFile};

/// How many of a team's tournaments are shown at first, and with each press for more.
const SHOWN_AT_ONCE: usize = 10;

thread_local! {
    static SENDING: RefCell<Sending> = RefCell::default();
}

fn stop_sending() {
    SENDING.take().stop();
}

/// Leaving the page stops the fetching, so that games never arrive on another page or club.
pub fn section() -> AnyView {
    on_cleanup(stop_sending);
    let fetching = RwSignal::new(Fetching::default());
    let link = RwSignal::new(String::new());
    let follow = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        start(fetching, |fetching| fetching.follow(&link.get_untracked()));
    };
    let field = TextInput::new(t!("lichess-link"), Input::Text, Binding::of(link))
        .hint(t!("lichess-link-hint"))
        .view();
    let offers = Memo::new(move |_| fetching.with(Fetching::offers));
    let is_busy = Memo::new(move |_| fetching.with(|fetching| fetching.request().is_some()));
    let failure = Memo::new(move |_| fetching.with(|fetching| fetching.failure().cloned()));
    let is_ready = Memo::new(move |_| fetching.with(|fetching| fetching.ready().is_some()));
    let team = move || {
        let offers = offers.get();
        (!offers.is_empty()).then(|| untrack(|| team(fetching, offers)))
    };
    view! {
        <Details summary=t!("lichess-title")>
            <form on:submit=follow>
                {field} <button id="lichess-follow" type="submit" class="button">
                    {t!("lichess-follow")}
                </button>
            </form>
            {live(team)}
            {when(is_busy, move || progress(fetching))}
            {when_some(failure, refusal)}
            {when(is_ready, move || ready(fetching))}
        </Details>
    }
    .into_any()
}

/// A second tap while a request is out does nothing.
fn start(fetching: RwSignal<Fetching>, begin: impl FnOnce(&mut Fetching)) {
    if fetching.with_untracked(Fetching::request).is_some() {
        return;
    }
    fetching.update(begin);
    let sending = Sending::default();
    SENDING.replace(sending.clone()).stop();
    spawn_local(async move {
        sending.run(fetching).await;
        let needs_no_word = |fetching: &Fetching| {
            fetching
                .ready()
                .is_some_and(|fetched| fetched.warnings.is_empty())
        };
        if !sending.is_stopped() && fetching.with_untracked(needs_no_word) {
            read(fetching);
        }
    });
}

/// While the importer is busy with another file, the games wait behind their button.
fn read(fetching: RwSignal<Fetching>) {
    if stage().get_untracked() != OpenStage::Reading {
        let files = fetching.write().take_files();
        let as_chosen = |file: &GamesFile| browser::file(&file.name, file.json.as_bytes());
        read_chosen(files.iter().filter_map(as_chosen).collect());
    }
}

fn team(fetching: RwSignal<Fetching>, offers: Vec<Message>) -> AnyView {
    browser::focus("lichess-team");
    let count = offers.len();
    let shown = RwSignal::new(SHOWN_AT_ONCE);
    let tick_box = move |(at, offer): (usize, Message)| {
        let value = Binding::tick(
            move || fetching.with(|fetching| fetching.is_ticked(at)),
            move |is_ticked| fetching.update(|fetching| fetching.tick(at, is_ticked)),
        );
        let is_shown = Memo::new(move |_| at < shown.get());
        when(
            is_shown,
            move || view! { <Checkbox label=language::text(&offer) value /> },
        )
    };
    let boxes = offers.into_iter().enumerate().map(tick_box).collect();
    let show_more = move || {
        let first_new = shown.get_untracked() + 1;
        shown.update(|shown| *shown += SHOWN_AT_ONCE);
        browser::focus_first(&format!(
            "#lichess-team label:nth-of-type({first_new}) input"
        ));
    };
    let older = move || {
        if shown.get() < count {
            Some(button(Look::Quiet, t!("lichess-show-older"), show_more))
        } else {
            let may_have_older = fetching.with_untracked(Fetching::may_have_older);
            may_have_older.then(|| hint(t!("lichess-older")))
        }
    };
    let fetch = move || start(fetching, Fetching::fetch_ticked);
    view! {
        <div id="lichess-team" tabindex="-1">
            {fieldset(t!("lichess-team"), boxes, Some(t!("lichess-team-hint")))}
            {live(older)}
            <ButtonRow look=Look::Main label=t!("lichess-fetch-ticked") on_press=fetch />
        </div>
    }
    .into_any()
}

/// Only the label and the bar are drawn again, since a tap on a button that is replaced is lost.
fn progress(fetching: RwSignal<Fetching>) -> AnyView {
    browser::focus("lichess-progress");
    let progress = Memo::new(move |_| fetching.with(Fetching::progress));
    let label = move || {
        progress
            .get()
            .map(|progress| language::text(&progress.label))
    };
    let percent = move || progress.get().and_then(|progress| progress.percent);
    let cancel = move || {
        stop_sending();
        fetching.update(Fetching::cancel);
        browser::focus("lichess-follow");
    };
    view! {
        <div id="lichess-progress" class="card" tabindex="-1">
            <label for="lichess-bar">{label}</label>
            <progress id="lichess-bar" max="100" value=percent></progress>
            <Button label=t!("cancel") on_press=cancel />
        </div>
    }
    .into_any()
}

fn ready(fetching: RwSignal<Fetching>) -> Option<AnyView> {
    let fetched = fetching.with(|fetching| fetching.ready().cloned())?;
    browser::focus("lichess-ready");
    let go_on = || {
        actions(button(Look::Main, t!("lichess-read"), move || {
            read(fetching)
        }))
    };
    let view = view! {
        <div id="lichess-ready" tabindex="-1">
            {notices(Tone::Warning, &fetched.warnings)}
            {(!fetched.files.is_empty()).then(go_on)}
        </div>
    };
    Some(view.into_any())
}
