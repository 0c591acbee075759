//! The worker: it reads files, keeps the ledgers and answers the page.

mod github;
mod indexed_db;
mod open_file;
mod organiser;
mod review;
mod state;

use futures_util::StreamExt;
use js_sys::Array;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, DedicatedWorkerGlobalScope, File, MessageEvent};

use super::random_id::random_id;
use super::wire::{self, WorkerReply};
use crate::chess::Day;
use crate::club::Stamp;
use crate::i18n::Message;
use crate::store::github::GitCache;
use crate::web::requests::{AnyRequest, VisitorRequest};
use state::WorkerState;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &WorkerReply) {
    // It fails only when the page is gone.
    _ = scope().post_message(&wire::to_js(reply));
}

/// Runs the web app's worker.
pub fn start_worker() {
    let git_cache = GitCache::default();
    listen(async move |state, request, files, stamp| {
        let answer = match request {
            AnyRequest::Visitor(query) => state.serve_visitor(query, files, stamp.today).await,
            AnyRequest::Organiser(query) => state.serve_organiser(query, files, stamp).await,
            AnyRequest::GitHub(request) => {
                state.serve_github(request, &git_cache, stamp.today).await
            }
        };
        if let Some(unsaved) = state.unsaved_if_changed(stamp.today) {
            post(&WorkerReply::Unsaved(unsaved));
        }
        answer
    });
}

/// Runs the small app's worker, which is spared the code that opens files and changes clubs.
pub fn start_reader() {
    listen(async |state, ReaderRequest::Visitor(query), files, stamp| {
        state.serve_visitor(query, files, stamp.today).await
    });
}

/// The first variant of a [`AnyRequest`].
#[derive(Deserialize)]
enum ReaderRequest {
    Visitor(VisitorRequest),
}

fn listen<R: DeserializeOwned>(
    serve: impl AsyncFn(&mut WorkerState, R, Vec<File>, Stamp) -> Result<Vec<u8>, Message> + 'static,
) {
    console_error_panic_hook::set_once();
    let (sender, mut inbox) = futures_channel::mpsc::unbounded::<Array>();
    let on_request = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        _ = sender.unbounded_send(event.data().into())
    });
    scope().set_onmessage(Some(on_request.into_js_value().unchecked_ref()));

    let name = wire::storage_name(&scope().location().pathname());
    let tabs = BroadcastChannel::new(&name).ok();
    let on_change = Closure::<dyn Fn()>::new(|| post(&WorkerReply::Changed)).into_js_value();
    if let Some(tabs) = &tabs {
        tabs.set_onmessage(Some(on_change.unchecked_ref()));
    }

    let mut state = WorkerState::new(indexed_db::IndexedDb { name, tabs });
    wasm_bindgen_futures::spawn_local(async move {
        post(&WorkerReply::Ready(wire::BUILD.into()));
        while let Some(message) = inbox.next().await {
            let files = Array::from(&message.get(1))
                .iter()
                .map(JsCast::unchecked_into)
                .collect();
            let answer = match wire::from_js::<(Day, R)>(&message.get(0)) {
                Some((today, request)) => {
                    serve(
                        &mut state,
                        request,
                        files,
                        Stamp {
                            id: random_id(),
                            today,
                        },
                    )
                    .await
                }
                None => Err(msg!("worker-other-build")),
            };
            post(&WorkerReply::Answer(
                answer.unwrap_or_else(|error| wire::encode(&Err::<(), _>(error))),
            ));
        }
    });
}
