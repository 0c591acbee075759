//! GitHub Pages: whether it serves the site's branch, at what address, and how its build went.

use serde::Deserialize;
use serde_json::json;

use super::{Api, Build, Failure, Http, HttpResponse, Remedy};
use crate::format::feed;

/// While Pages is off, the branch and the address are those that it will have.
pub struct Pages {
    pub is_on: bool,
    pub branch: String,
    pub address: String,
}

#[derive(Deserialize)]
struct Settings {
    html_url: Option<String>,
    build_type: Option<String>,
    source: Option<Source>,
}

#[derive(Deserialize)]
struct Source {
    branch: String,
    path: String,
}

pub async fn read(api: &Api<'_, impl Http>) -> Result<Pages, Failure> {
    let response = api.get("/pages").await?;
    // Pages is off, or the token may not read its settings.
    if matches!(response.status, 403 | 404) {
        let details = api.details().await?;
        return Ok(Pages {
            is_on: details.has_pages,
            branch: details.default_branch,
            address: api.repository.usual_address(),
        });
    }
    let settings: Settings = api.read(&response)?;
    let is_from_workflow = settings.build_type.as_deref() == Some("workflow");
    let source = settings
        .source
        .filter(|source| source.path == "/" && !is_from_workflow)
        .ok_or(msg!("github-pages-elsewhere", repository = api.name()))?;
    // Pages serves every site over HTTPS, also when it does not insist on it.
    let address = settings
        .html_url
        .map(|url| url.replacen("http://", "https://", 1))
        .map(|url| format!("{}/", url.trim_end_matches('/')))
        .filter(|address| feed::is_web_address(address));
    Ok(Pages {
        is_on: true,
        branch: source.branch,
        address: address.unwrap_or_else(|| api.repository.usual_address()),
    })
}

fn expect_permission(api: &Api<'_, impl Http>, response: &HttpResponse) -> Result<(), Failure> {
    if response.lacks_permission() {
        let why = msg!("github-may-not-pages", repository = api.name());
        return Err(Remedy::ConnectAgain.because(why));
    }
    Ok(())
}

/// Without it, a site's own domain and a failed build would go unseen. GitHub has no harmless way
/// to try the permission to write, so that is named only when a build is asked for.
pub async fn check_permission(api: &Api<'_, impl Http>) -> Result<(), Failure> {
    expect_permission(api, &api.get("/pages").await?)
}

/// If the token may not, Pages stays off.
pub async fn turn_on(api: &Api<'_, impl Http>, branch: &str) -> Result<Pages, Failure> {
    let source = json!({ "source": { "branch": branch, "path": "/" } });
    api.post("/pages", source).await?;
    read(api).await
}

/// How far Pages has come with the branch's last commit.
pub async fn build(api: &Api<'_, impl Http>, commit: &str) -> Result<Build, Failure> {
    #[derive(Deserialize)]
    struct Latest {
        status: String,
        commit: String,
        error: BuildError,
    }
    #[derive(Deserialize)]
    struct BuildError {
        message: Option<String>,
    }
    let response = api.get("/pages/builds/latest").await?;
    // There has been no build yet, or the token may not ask. Only the site itself can tell.
    if matches!(response.status, 403 | 404) {
        return Ok(Build::Done);
    }
    let latest: Latest = api.read(&response)?;
    Ok(match latest.status.as_str() {
        _ if latest.commit != commit => Build::Running,
        "errored" => Build::Failed(latest.error.message.unwrap_or(latest.status)),
        "built" => Build::Done,
        _ => Build::Running,
    })
}

/// With no new commit, nothing else would start another build.
pub async fn rebuild_if_failed(api: &Api<'_, impl Http>, commit: &str) -> Result<(), Failure> {
    if let Build::Failed(_) = build(api, commit).await? {
        expect_permission(api, &api.write("POST", "/pages/builds", None).await?)?;
    }
    Ok(())
}
