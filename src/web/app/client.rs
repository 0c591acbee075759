//! Asking the site's feed or the worker, and asking again when what they hold changes.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::File;

use super::worker_link::{Answered, RunningWorker, WorkerLink};
use super::{browser, feed_source, site};
use crate::i18n::Message;
use crate::query::organiser::UnsavedClub;
use crate::query::publish::OpenFeed;
use crate::web::requests::{Encoded, RecoverUnsaved, Request};
use crate::web::wire::WorkerReply;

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
        drop(worker.post(Encoded::of(&RecoverUnsaved), unsaved_files()));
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
        drop(worker.post(Encoded::of(&OpenFeed), vec![feed]));
    }
}

async fn send(request: Encoded, files: Vec<File>) -> Answered {
    match feed_source::answer(&request).await {
        Some(answer) => answer,
        None => WORKER.send(request, files).await,
    }
}

pub fn decode<Q: Request>(answered: Answered) -> Result<Q::Answer, Message> {
    postcard::from_bytes(&answered?).unwrap_or(Err(msg!("worker-other-build")))
}

pub async fn ask_with<Q: Request>(query: Q, files: Vec<File>) -> Result<Q::Answer, Message> {
    decode::<Q>(send(Encoded::of(&query), files).await)
}

pub async fn ask<Q: Request>(query: Q) -> Result<Q::Answer, Message> {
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
pub fn fetch<Q: Request>(query: impl Fn() -> Q + 'static) -> Fetched<Q::Answer> {
    let bytes = fetch_bytes(Box::new(move || Encoded::of(&query())));
    Memo::new(move |_| bytes.get().map(decode::<Q>))
}

/// The part of [`fetch`] that is the same for every query, and so is in the bundle once.
fn fetch_bytes(query: Box<dyn Fn() -> Encoded>) -> RwSignal<Option<Answered>> {
    let (answer, next, busy) = (
        RwSignal::new(None),
        StoredValue::new(None),
        StoredValue::new(false),
    );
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
