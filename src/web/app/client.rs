//! The page's side of the worker, which is fetched when first needed.

use std::cell::RefCell;
use std::collections::VecDeque;

use futures_channel::oneshot;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageEvent, Worker};

use super::{browser, site};
use crate::i18n::Message;
#[cfg(feature = "office")]
use crate::query::organiser::UnsavedClub;
use crate::query::publish::OpenFeed;
use crate::query::{Source, View};
use crate::web::requests::{AnyRequest, RecoverUnsaved, Request, VisitorRequest};
use crate::web::wire::{self, BUILD, WorkerReply};

type Answered = Result<Vec<u8>, Message>;

struct Link {
    worker: Worker,
    /// Held back until the worker says that it is ready.
    unsent: Option<Vec<Array>>,
    waiting: VecDeque<oneshot::Sender<Answered>>,
}

thread_local! {
    static LINK: RefCell<Option<Link>> = const { RefCell::new(None) };
    static PROGRESS: ArcRwSignal<f32> = ArcRwSignal::new(0.0);
    static CHANGES: ArcTrigger = ArcTrigger::new();
    #[cfg(feature = "office")]
    static UNSAVED: ArcRwSignal<Vec<UnsavedClub>> = ArcRwSignal::default();
}

fn connect() -> Option<Link> {
    // The worker's files have no hash in their names, so the build goes in the query.
    let size = if cfg!(feature = "office") {
        ""
    } else {
        "&reader"
    };
    let worker = Worker::new(&format!("worker-boot.js?v={BUILD}{size}")).ok()?;
    let on_reply = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        receive(wire::from_js(&event.data()))
    });
    worker.set_onmessage(Some(on_reply.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(
        Closure::<dyn Fn()>::new(|| stop(msg!("worker-failed")))
            .into_js_value()
            .unchecked_ref(),
    ));
    let mut link = Link {
        worker,
        unsent: Some(Vec::new()),
        waiting: VecDeque::new(),
    };
    link.post_feed();
    #[cfg(feature = "office")]
    unsaved().with_untracked(|unsaved| {
        let file =
            |club: &UnsavedClub| browser::file(&club.backup.file.name, &club.backup.file.bytes);
        link.post(
            RecoverUnsaved.into(),
            unsaved.iter().filter_map(file).collect(),
            oneshot::channel().0,
        );
    });
    Some(link)
}

/// The clubs with changes that the storage refused. The page holds their files, so they outlast the
/// worker.
#[cfg(feature = "office")]
pub fn unsaved() -> ArcRwSignal<Vec<UnsavedClub>> {
    UNSAVED.with(Clone::clone)
}

fn receive(reply: Option<WorkerReply>) {
    match reply {
        Some(WorkerReply::Ready(build)) if build == BUILD => LINK.with_borrow_mut(|link| {
            let Some(link) = link else { return };
            for message in link.unsent.take().into_iter().flatten() {
                _ = link.worker.post_message(&message);
            }
        }),
        Some(WorkerReply::Ready(_)) => stop(msg!("worker-other-build")),
        Some(WorkerReply::Progress(done)) => PROGRESS.with(|progress| progress.set(done)),
        Some(WorkerReply::Answer(bytes)) => {
            let asker = LINK.with_borrow_mut(|link| link.as_mut()?.waiting.pop_front());
            if let Some(asker) = asker {
                _ = asker.send(Ok(bytes));
            }
        }
        Some(WorkerReply::Changed) => changed(),
        #[cfg(feature = "office")]
        Some(WorkerReply::Unsaved(clubs)) => unsaved().set(clubs),
        None => stop(msg!("worker-failed")),
    }
}

/// Ends the worker and whatever it was doing. The next question starts another.
pub fn stop(why: Message) {
    let Some(link) = LINK.take() else { return };
    link.worker.terminate();
    for asker in link.waiting {
        _ = asker.send(Err(why.clone()));
    }
}

/// Gives a worker that is already running the site's new feed.
pub fn send_feed() {
    LINK.with_borrow_mut(|link| link.as_mut().map(Link::post_feed));
}

impl Link {
    fn post_feed(&mut self) {
        if let Some(feed) =
            site::feed().and_then(|feed| browser::file("feed.json", feed.text.as_bytes()))
        {
            self.post(OpenFeed.into(), vec![feed], oneshot::channel().0);
        }
    }

    fn post(&mut self, request: AnyRequest, files: Vec<File>, asker: oneshot::Sender<Answered>) {
        let message = Array::of2(
            &wire::to_js(&(browser::today(), request)),
            &files.into_iter().collect::<Array>(),
        );
        self.waiting.push_back(asker);
        match &mut self.unsent {
            Some(unsent) => unsent.push(message),
            None => _ = self.worker.post_message(&message),
        }
    }
}

/// A feed's own lists need no replay, and so no worker.
fn from_feed(request: &AnyRequest) -> Option<Vec<u8>> {
    let (feed, own) = (site::feed()?, View::of(Source::Feed));
    #[cfg_attr(not(feature = "office"), expect(irrefutable_let_patterns))]
    let AnyRequest::Visitor(query) = request else {
        return None;
    };
    match query {
        VisitorRequest::GetSummary(query) if query.view == own => {
            Some(wire::encode(&Ok::<_, Message>(feed.feed_summary.summary())))
        }
        VisitorRequest::GetList(query)
            if query.view == own && query.search.is_empty() && query.group.is_none() =>
        {
            Some(wire::encode(&Ok::<_, Message>(
                feed.feed_summary.ranking(query),
            )))
        }
        _ => None,
    }
}

async fn send(request: AnyRequest, files: Vec<File>) -> Answered {
    if let Some(answer) = from_feed(&request) {
        return Ok(answer);
    }
    let (asker, answer) = oneshot::channel();
    LINK.with_borrow_mut(|link| {
        *link = link.take().or_else(connect);
        if let Some(link) = link {
            link.post(request, files, asker);
        }
    });
    answer.await.unwrap_or(Err(msg!("worker-failed")))
}

pub async fn ask_with<Q: Request>(query: Q, files: Vec<File>) -> Result<Q::Answer, Message> {
    postcard::from_bytes(&send(query.into(), files).await?)
        .unwrap_or(Err(msg!("worker-other-build")))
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

/// `None` until the first answer arrives.
pub type Fetched<T> = Memo<Option<Result<T, Message>>>;

/// Asks now, and again whenever the query or the data changes. One question is out at a time, so
/// typing queues nothing.
pub fn fetch<Q: Request>(query: impl Fn() -> Q + 'static) -> Fetched<Q::Answer> {
    let bytes = fetch_bytes(Box::new(move || query().into()));
    Memo::new(move |_| {
        Some(bytes.get()?.and_then(|bytes| {
            postcard::from_bytes(&bytes).unwrap_or(Err(msg!("worker-other-build")))
        }))
    })
}

/// The part of [`fetch`] that is the same for every query, and so is in the bundle once.
fn fetch_bytes(query: Box<dyn Fn() -> AnyRequest>) -> RwSignal<Option<Answered>> {
    let (answer, next, busy) = (
        RwSignal::new(None),
        StoredValue::new(None),
        StoredValue::new(false),
    );
    Effect::new(move || {
        CHANGES.with(|changes| changes.track());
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
