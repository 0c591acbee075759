//! A second worker for GitHub, so that a slow network never holds up the entry of a result.
//!
//! To the first worker it is like another tab: they share the browser's storage, and tell each other
//! of every write.

use std::cell::RefCell;

use crate::store::github::{Failure, Remedy};
use crate::web::app::prelude::*;
use crate::web::app::worker_link::{RunningWorker, WorkerLink};
use crate::web::requests;
use crate::web::wire::WorkerReply;

thread_local! {
    static RUNNING: RefCell<Option<RunningWorker>> = const { RefCell::new(None) };
    static PROGRESS: ArcRwSignal<f32> = ArcRwSignal::new(0.0);
}

const WORKER: WorkerLink = WorkerLink {
    running: &RUNNING,
    prepare: |_| {},
    hear: |reply| {
        if let WorkerReply::Progress(done) = reply {
            progress().set(done);
        }
    },
};

/// How much of the site has been uploaded.
pub fn progress() -> ArcRwSignal<f32> {
    PROGRESS.with(Clone::clone)
}

pub async fn ask<T, Q: Sendable<Answer = Result<T, Failure>>>(request: Q) -> Result<T, Failure> {
    // Changes that the browser refused to store are those that most need a backup.
    let unsaved = client::unsaved_files();
    if !unsaved.is_empty() {
        WORKER.send(RecoverUnsaved {}.into_any(), unsaved).await?;
    }
    let answered = WORKER.send(request.into_any(), Vec::new()).await;
    // A worker that could not be fetched, or was stopped, is started again by the next request.
    let answer = answered.and_then(|bytes| requests::decode::<Q>(&bytes));
    answer.map_err(|why| Remedy::Wait.because(why))?
}

/// Ends every request under way, and with them the worker's copies of a token.
pub fn stop() {
    WORKER.stop(msg!("github-interrupted"));
}
