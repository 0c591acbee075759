//! Sends the requests that the workflow asks for. `public/lichess.js` does the fetching.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::web::app::prelude::*;
use crate::workflow::lichess::{Fetching, Request, Trouble};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = escalafonSite, js_name = lichessRequest)]
    fn lichess_request(path: &str, accept: &str) -> Promise;

    #[derive(Clone)]
    type LichessRequest;
    #[wasm_bindgen(method, js_name = next)]
    fn next_piece(this: &LichessRequest) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &LichessRequest);
}

/// The requests of one tap. Once it is stopped it tells the workflow nothing more, so a late answer
/// cannot be taken for that of a later tap.
#[derive(Clone, Default)]
pub struct Sending(Rc<State>);

#[derive(Default)]
struct State {
    is_stopped: Cell<bool>,
    latest: RefCell<Option<LichessRequest>>,
}

impl Sending {
    pub fn stop(&self) {
        self.0.is_stopped.set(true);
        if let Some(request) = self.0.latest.take() {
            request.cancel();
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.0.is_stopped.get()
    }

    /// Goes on until the workflow has no request, or this is stopped.
    pub async fn run(&self, fetching: RwSignal<Fetching>) {
        while let Some(request) = fetching.with_untracked(Fetching::request) {
            let outcome = self.send(request, fetching).await;
            if self.is_stopped() {
                return;
            }
            match outcome {
                Ok(()) => fetching.update(Fetching::finish_answer),
                Err(why) => fetching.update(|fetching| fetching.fail(why)),
            }
        }
    }

    async fn send(&self, request: Request, fetching: RwSignal<Fetching>) -> Result<(), Message> {
        let request: LichessRequest =
            JsFuture::from(lichess_request(&request.path, request.media_type))
                .await
                .map_err(|_| msg!("part-not-fetched"))?
                .unchecked_into();
        self.0.latest.replace(Some(request.clone()));
        while !self.is_stopped() {
            let piece = JsFuture::from(request.next_piece())
                .await
                .map_err(trouble)?;
            match piece.as_string() {
                Some(piece) if !self.is_stopped() => {
                    fetching.update(|fetching| fetching.receive(&piece))
                }
                _ => break,
            }
        }
        Ok(())
    }
}

fn trouble(error: JsValue) -> Trouble {
    let name = String::from(error.unchecked_into::<js_sys::Error>().message());
    name.parse().unwrap_or(Trouble::NoConnection)
}
