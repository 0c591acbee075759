//! The requests that reach GitHub. `public/github.js` does the fetching.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::post;
use super::state::WorkerState;
use crate::club::Stamp;
use crate::i18n::Message;
use crate::store::github::site::{Publication, WebFiles};
use crate::store::github::{
    Api, GitCache, GitHubSite, GitHubStorage, Http, HttpRequest, HttpResponse, RepositoryName,
    Token, connecting,
};
use crate::web::answers::reply;
use crate::web::requests::GitHubRequest;
use crate::web::wire::WorkerReply;

#[wasm_bindgen(js_namespace = escalafonGitHub)]
extern "C" {
    #[wasm_bindgen(catch, js_name = send)]
    async fn send_request(
        token: &str,
        method: &str,
        path: &str,
        accept: &str,
        body: Option<String>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = webFile)]
    async fn web_file(name: &str, integrity: Option<&str>) -> Result<JsValue, JsValue>;
}

impl Http for Token {
    async fn send(&self, request: HttpRequest<'_>) -> Option<HttpResponse> {
        let HttpRequest {
            method,
            path,
            accept,
            body,
        } = request;
        let answer = send_request(self.secret(), method, path, accept.name(), body).await;
        let answer = Array::from(&answer.ok()?);
        Some(HttpResponse {
            status: answer.get(0).as_f64()? as u16,
            text: answer.get(1).as_string()?,
        })
    }
}

struct Web;

impl WebFiles for Web {
    async fn fetch(&self, name: &str, integrity: Option<&str>) -> Option<Vec<u8>> {
        let bytes = web_file(name, integrity).await.ok()?;
        Some(bytes.dyn_into::<Uint8Array>().ok()?.to_vec())
    }
}

fn api<'a>(http: &'a Token, repository: &'a RepositoryName) -> Api<'a, Token> {
    Api { http, repository }
}

impl WorkerState {
    pub async fn serve_github(
        &mut self,
        request: GitHubRequest,
        cache: &GitCache,
        stamp: Stamp,
    ) -> Result<Vec<u8>, Message> {
        let today = stamp.today;
        let site = |api| GitHubSite {
            api,
            cache,
            web: &Web,
        };
        use GitHubRequest::*;
        match request {
            FindRepositories(query) => {
                reply(&query, connecting::repositories(&query.token, cache).await)
            }
            CheckRepositories(query) => reply(
                &query,
                connecting::check(&query.token, cache, &query.chosen).await,
            ),
            SyncClub(request) => {
                let backup = GitHubStorage {
                    api: api(&request.token, &request.backup),
                    cache,
                    site: request.site.as_ref(),
                };
                reply(
                    &request,
                    self.clubs.sync(&backup, request.club, today).await,
                )
            }
            RestoreClub(request) => {
                let backup = GitHubStorage {
                    api: api(&request.token, &request.backup),
                    cache,
                    site: None,
                };
                reply(
                    &request,
                    self.clubs.restore_from(&backup, request.club, today).await,
                )
            }
            PublishSite(request) => {
                let site = site(api(&request.token, &request.site));
                let publication = Publication {
                    organiser_address: &request.organiser_address,
                    language: request.language,
                    replaces_newer: request.replaces_newer,
                    progress: &|done| post(&WorkerReply::Progress(done)),
                };
                let sent = self.clubs.publish(&site, request.club, publication, stamp);
                reply(&request, sent.await)
            }
            LookAtSite(request) => {
                let site = site(api(&request.token, &request.site));
                let seen =
                    self.clubs
                        .look_at_site(&site, request.club, request.corrects_address, stamp);
                reply(&request, seen.await)
            }
        }
    }
}
