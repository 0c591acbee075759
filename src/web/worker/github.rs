//! The requests that reach GitHub. `public/github.js` does the fetching.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Job, report_progress};
use crate::store::github::site::{Publication, WebFiles};
use crate::store::github::{
    Api, Failure, FoundRepository, GitCache, GitHubSite, GitHubStorage, Http, HttpRequest,
    HttpResponse, Published, RepositoryName, SiteSeen, Token, connecting,
};
use crate::store::{ClubFileOpened, Synced};
use crate::web::requests::*;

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

fn site<'a>(api: Api<'a, Token>, cache: &'a GitCache) -> GitHubSite<'a, Token, Web> {
    GitHubSite {
        api,
        cache,
        web: &Web,
    }
}

impl Job<'_> {
    pub async fn find_repositories(
        self,
        request: FindRepositories,
    ) -> Result<Vec<FoundRepository>, Failure> {
        connecting::repositories(&request.token, &self.state.git_cache).await
    }

    pub async fn check_repositories(self, request: CheckRepositories) -> Result<(), Failure> {
        connecting::check(&request.token, &self.state.git_cache, &request.chosen).await
    }

    pub async fn sync(self, request: SyncClub) -> Result<Synced, Failure> {
        let backup = GitHubStorage {
            api: api(&request.token, &request.backup),
            cache: &self.state.git_cache,
            site: request.site.as_ref(),
        };
        let clubs = &mut self.state.clubs;
        clubs.sync(&backup, request.club, self.stamp.today).await
    }

    pub async fn restore(self, request: RestoreClub) -> Result<ClubFileOpened, Failure> {
        let backup = GitHubStorage {
            api: api(&request.token, &request.backup),
            cache: &self.state.git_cache,
            site: None,
        };
        let clubs = &mut self.state.clubs;
        clubs
            .restore_from(&backup, request.club, self.stamp.today)
            .await
    }

    pub async fn publish(self, request: PublishSite) -> Result<Published, Failure> {
        let site = site(api(&request.token, &request.site), &self.state.git_cache);
        let publication = Publication {
            organiser_address: &request.organiser_address,
            language: request.language,
            replaces_newer: request.replaces_newer,
            progress: &report_progress,
        };
        let clubs = &mut self.state.clubs;
        clubs
            .publish(&site, request.club, publication, self.stamp)
            .await
    }

    pub async fn look_at_site(self, request: LookAtSite) -> Result<Option<SiteSeen>, Failure> {
        let site = site(api(&request.token, &request.site), &self.state.git_cache);
        let clubs = &mut self.state.clubs;
        let seen = clubs.look_at_site(&site, request.club, request.corrects_address, self.stamp);
        seen.await
    }
}
