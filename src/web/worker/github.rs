//! The requests that reach GitHub. `public/github.js` does the fetching.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::post;
use super::state::WorkerState;
use crate::chess::Day;
use crate::i18n::Message;
use crate::store::github::site::{self, AppFiles, Publication};
use crate::store::github::{
    Api, Failure, GitCache, GitHubStorage, Http, HttpRequest, HttpResponse, Published, Remedy,
    RepositoryName, Token, connecting, pages,
};
use crate::web::answers::reply;
use crate::web::github_requests::PublishSite;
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
    #[wasm_bindgen(catch, js_name = appFile)]
    async fn app_file(name: &str, integrity: Option<&str>) -> Result<JsValue, JsValue>;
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

struct OwnSite;

impl AppFiles for OwnSite {
    async fn fetch(&self, name: &str, integrity: Option<&str>) -> Result<Vec<u8>, Failure> {
        let fetched = app_file(name, integrity).await.ok();
        let bytes = fetched.and_then(|bytes| bytes.dyn_into::<Uint8Array>().ok());
        Ok(bytes
            .ok_or(Remedy::Wait.because(msg!("site-files-failed")))?
            .to_vec())
    }
}

fn api<'a>(http: &'a Token, repository: &'a RepositoryName) -> Api<'a, Token> {
    Api { http, repository }
}

impl WorkerState {
    async fn publish(
        &mut self,
        request: &PublishSite,
        cache: &GitCache,
        today: Day,
    ) -> Result<Published, Failure> {
        let source = self.clubs.loaded_source(request.club).await?;
        let publication = Publication {
            feed: &source.feed(&request.organiser_address, today),
            ledger: source.ledger(),
            address: source.address(),
            language: request.language,
            replaces_newer: request.replaces_newer,
            progress: &|done| post(&WorkerReply::Progress(done)),
        };
        site::publish(
            &api(&request.token, &request.site),
            cache,
            &OwnSite,
            publication,
        )
        .await
    }

    pub async fn serve_github(
        &mut self,
        request: GitHubRequest,
        cache: &GitCache,
        today: Day,
    ) -> Result<Vec<u8>, Message> {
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
            PublishSite(request) => reply(&request, self.publish(&request, cache, today).await),
            GetPagesState(query) => {
                let site = api(&query.token, &query.site);
                reply(&query, pages::state(&site, &query.published).await)
            }
        }
    }
}
