//! One worker, started when first needed, and the questions that await its answers.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::thread::LocalKey;

use futures_channel::oneshot;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageEvent, Worker};

use super::browser;
use crate::i18n::Message;
use crate::web::requests::AnyRequest;
use crate::web::wire::{self, BUILD, WorkerReply};

pub type Answered = Result<Vec<u8>, Message>;

pub struct RunningWorker {
    worker: Worker,
    /// Held back until the worker says that it is ready.
    unsent: Option<Vec<Array>>,
    waiting: VecDeque<oneshot::Sender<Answered>>,
}

impl RunningWorker {
    /// The answer can be dropped, by a caller who does not need it.
    pub fn post(&mut self, request: AnyRequest, files: Vec<File>) -> oneshot::Receiver<Answered> {
        let message = Array::of2(
            &wire::to_js(&(browser::today(), request)),
            &files.into_iter().collect::<Array>(),
        );
        match &mut self.unsent {
            Some(unsent) => unsent.push(message),
            None => _ = self.worker.post_message(&message),
        }
        let (asker, answer) = oneshot::channel();
        self.waiting.push_back(asker);
        answer
    }
}

#[derive(Clone, Copy)]
pub struct WorkerLink {
    pub running: &'static LocalKey<RefCell<Option<RunningWorker>>>,
    /// Gives a new worker what it needs before the first question.
    pub prepare: fn(&mut RunningWorker),
    /// Takes the replies that answer no question.
    pub hear: fn(WorkerReply),
}

impl WorkerLink {
    fn start(self) -> Option<RunningWorker> {
        // The worker's files have no hash in their names, so the build goes in the query.
        let worker = Worker::new(&format!("worker-boot.js?v={BUILD}")).ok()?;
        let on_reply = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            self.receive(wire::from_js(&event.data()))
        });
        let on_error = Closure::<dyn Fn()>::new(move || self.stop(msg!("worker-failed")));
        worker.set_onmessage(Some(on_reply.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        let mut running = RunningWorker {
            worker,
            unsent: Some(Vec::new()),
            waiting: VecDeque::new(),
        };
        (self.prepare)(&mut running);
        Some(running)
    }

    fn receive(self, reply: Option<WorkerReply>) {
        match reply {
            Some(WorkerReply::Ready(build)) if build == BUILD => {
                self.running.with_borrow_mut(|running| {
                    let Some(running) = running else { return };
                    for message in running.unsent.take().into_iter().flatten() {
                        _ = running.worker.post_message(&message);
                    }
                })
            }
            Some(WorkerReply::Ready(_)) => self.stop(msg!("worker-other-build")),
            Some(WorkerReply::Answer(bytes)) => {
                let asker = self
                    .running
                    .with_borrow_mut(|running| running.as_mut()?.waiting.pop_front());
                if let Some(asker) = asker {
                    _ = asker.send(Ok(bytes));
                }
            }
            Some(other) => (self.hear)(other),
            None => self.stop(msg!("worker-failed")),
        }
    }

    /// Ends the worker and whatever it was doing. The next question starts another.
    pub fn stop(self, why: Message) {
        let Some(running) = self.running.take() else {
            return;
        };
        running.worker.terminate();
        for asker in running.waiting {
            _ = asker.send(Err(why.clone()));
        }
    }

    pub async fn send(self, request: AnyRequest, files: Vec<File>) -> Answered {
        let answer = self.running.with_borrow_mut(|running| {
            *running = running.take().or_else(|| self.start());
            Some(running.as_mut()?.post(request, files))
        });
        let answer = answer.ok_or(msg!("worker-failed"))?;
        answer.await.unwrap_or(Err(msg!("worker-failed")))
    }
}
