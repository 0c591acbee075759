//! The worker: it reads files, keeps the ledgers and answers the page.

mod github;
mod indexed_db;
mod job;
mod open_file;
mod state;

use futures_util::StreamExt;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, DedicatedWorkerGlobalScope, MessageEvent};

use super::random_id::random_id;
use super::wire::{self, WorkerReply};
use crate::chess::Day;
use crate::club::Stamp;
use crate::i18n::Message;
use crate::web::requests::AnyRequest;
pub use job::Job;
use state::WorkerState;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &WorkerReply) {
    // It fails only when the page is gone.
    _ = scope().post_message(&wire::to_js(reply));
}

fn report_progress(done: f32) {
    post(&WorkerReply::Progress(done));
}

async fn serve(state: &mut WorkerState, message: Array) -> Result<Vec<u8>, Message> {
    let (today, request): (Day, AnyRequest) =
        wire::from_js(&message.get(0)).ok_or(msg!("worker-other-build"))?;
    let files = Array::from(&message.get(1));
    let files = files.iter().map(JsCast::unchecked_into).collect();
    let stamp = Stamp {
        id: random_id(),
        today,
    };
    state.clubs.demo_day = Some(today);
    let job = Job {
        state,
        files,
        stamp,
    };
    let answer = match request {
        AnyRequest::Ratings(request) => job.read(request).await,
        AnyRequest::Events(request) => job.read(request).await,
        AnyRequest::Season(request) => job.read(request).await,
        AnyRequest::Pairings(request) => job.read(request).await,
        AnyRequest::Organiser(request) => job.read(request).await,
        AnyRequest::Worker(request) => request.answer(job).await,
        AnyRequest::GitHub(request) => request.answer(job).await,
    };
    if let Some(unsaved) = state.unsaved_if_changed(today) {
        post(&WorkerReply::Unsaved(unsaved));
    }
    answer
}

/// Runs the web app's worker.
pub fn start_worker() {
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
            let answer = serve(&mut state, message).await;
            post(&WorkerReply::Answer(
                answer.unwrap_or_else(|error| wire::encode(&Err::<(), _>(error))),
            ));
        }
    });
}
