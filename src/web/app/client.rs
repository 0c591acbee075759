//! Asking the site's feed or the worker, and asking again when what they hold changes.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::File;

use super::worker_link::{RunningWorker, WorkerLink};
use super::{browser, feed_source, parts, site};
use crate::i18n::Message;
use crate::query::organiser::UnsavedClub;
use crate::web::requests::{AnyAnswer, AnyRequest, OpenFeed, RecoverUnsaved, Sendable};
use crate::web::wire::WorkerReply;

pub type Answered = Result<AnyAnswer, Message>;

thread_local! {
    static RUNNING: RefCell<Option<RunningWorker>> = const { RefCell::new(None) };
    static PROGRESS: ArcRwSignal<f32> = ArcRwSignal::new(0.0);
    static CHANGES: ArcTrigger = ArcTrigger::new();
    static UNSAVED: ArcRwSignal<Vec<UnsavedClub>> = ArcRwSignal::default();
}

const WORKER: WorkerLink = WorkerLink {
    running: &RUNNING,
    prepare: |worker| {
        post_feed(worker);
        drop(worker.post(RecoverUnsaved {}.into_any(), unsaved_files()));
    },
    hear: |reply| match reply {
        WorkerReply::Progress(done) => progress().set(done),
        WorkerReply::Changed => changed(),
        WorkerReply::Unsaved(clubs) => unsaved().set(clubs),
        _ => {}
    },
};

/// The clubs with changes that the storage refused. The page holds their files, so they outlast the
/// worker.
pub fn unsaved() -> ArcRwSignal<Vec<UnsavedClub>> {
    UNSAVED.with(Clone::clone)
}

pub fn unsaved_files() -> Vec<File> {
    let file = |club: &UnsavedClub| browser::file(&club.backup.file.name, &club.backup.file.bytes);
    unsaved().with_untracked(|clubs| clubs.iter().filter_map(file).collect())
}

pub fn stop(why: Message) {
    WORKER.stop(why);
}

/// Gives a worker that is already running the site's new feed.
pub fn send_feed() {
    RUNNING.with_borrow_mut(|worker| worker.as_mut().map(post_feed));
}

fn post_feed(worker: &mut RunningWorker) {
    if let Some(feed) =
        site::feed().and_then(|feed| browser::file("feed.json", feed.text.as_bytes()))
    {
        drop(worker.post(OpenFeed {}.into_any(), vec![feed]));
    }
}

/// Only its part of the page calls this, since it leads to the encoding of every request.
pub async fn send_to_worker(request: AnyRequest, files: Vec<File>) -> Answered {
    let decode = request.decoder();
    decode(&WORKER.send(request, files).await?)
}

async fn send(request: AnyRequest, files: Vec<File>) -> Answered {
    match feed_source::answer(&request).await {
        Some(answer) => answer,
        None => (parts::WORKER.fetch().await?.send)(request, files).await,
    }
}

fn typed<Q: Sendable>(answered: Answered) -> Result<Q::Answer, Message> {
    let answer = answered?;
    let answer: &Q::Answer = answer.downcast_ref().expect("it answers this request");
    Ok(answer.clone())
}

pub async fn ask_with<Q: Sendable>(query: Q, files: Vec<File>) -> Result<Q::Answer, Message> {
    typed::<Q>(send(query.into_any(), files).await)
}

pub async fn ask<Q: Sendable>(query: Q) -> Result<Q::Answer, Message> {
    ask_with(query, Vec::new()).await
}

pub fn progress() -> ArcRwSignal<f32> {
    PROGRESS.with(Clone::clone)
}

/// Makes everything on show ask again.
pub fn changed() {
    CHANGES.with(|changes| changes.notify());
}

/// Makes the calling effect run again after [`changed`].
pub fn track_changes() {
    CHANGES.with(|changes| changes.track());
}

/// `None` until the first answer arrives.
pub type Fetched<T> = Memo<Option<Result<T, Message>>>;

/// Asks now, and again whenever the query or the data changes. One question is out at a time, so
/// typing queues nothing.
pub fn fetch<Q: Sendable>(query: impl Fn() -> Q + 'static) -> Fetched<Q::Answer> {
    let answer = fetch_any(Box::new(move || query().into_any()));
    Memo::new(move |_| answer.get().map(typed::<Q>))
}

/// The part of [`fetch`] that is the same for every query, and so is in the bundle once.
fn fetch_any(query: Box<dyn Fn() -> AnyRequest>) -> RwSignal<Option<Answered>> {
    let answer = RwSignal::new(None);
    let next = StoredValue::new(None);
    let busy = StoredValue::new(false);
    Effect::new(move || {
        track_changes();
        next.set_value(Some(query()));
        if busy.get_value() {
            return;
        }
        busy.set_value(true);
        leptos::task::spawn_local(async move {
            let mut latest = None;
            while let Some(request) = next.try_update_value(Option::take).flatten() {
                latest = Some(send(request, Vec::new()).await);
            }
            busy.try_set_value(false);
            answer.try_set(latest);
        });
    });
    answer
}
