//! GitHub Pages: whether it serves the site's branch, at what address, and how its build went.

use serde::Deserialize;
use serde_json::json;

use super::{Api, Failure, Http, PagesState, Published};
use crate::format::feed;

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

/// `None` if Pages is off, or the token may not read its settings.
async fn settings(api: &Api<'_, impl Http>) -> Result<Option<Settings>, Failure> {
    let response = api.get("/pages").await?;
    match response.status {
        403 | 404 => Ok(None),
        _ => api.read(&response).map(Some),
    }
}

/// The branch that Pages serves, or will serve once it is turned on.
pub async fn branch(api: &Api<'_, impl Http>) -> Result<String, Failure> {
    let default_branch = api.details().await?.default_branch;
    let Some(settings) = settings(api).await? else {
        return Ok(default_branch);
    };
    match settings.source {
        Some(source)
            if source.path == "/" && settings.build_type.as_deref() != Some("workflow") =>
        {
            Ok(source.branch)
        }
        _ => Err(Failure::from(msg!(
            "github-pages-elsewhere",
            repository = api.repository.to_string()
        ))),
    }
}

/// If the token may not, Pages stays off, which [`state`] reports.
pub async fn turn_on(api: &Api<'_, impl Http>, branch: &str) -> Result<(), Failure> {
    if !api.details().await?.has_pages {
        let source = json!({ "source": { "branch": branch, "path": "/" } });
        api.write("POST", "/pages", Some(source)).await?;
    }
    Ok(())
}

pub async fn state(api: &Api<'_, impl Http>, published: &Published) -> Result<PagesState, Failure> {
    let found = settings(api).await?;
    if found.is_none() && !api.details().await?.has_pages {
        return Ok(PagesState::Off);
    }
    if let Some(reason) = build_failure(api, published).await? {
        return Ok(PagesState::BuildFailed(reason));
    }
    // Pages serves every site over HTTPS, also when it does not insist on it.
    let given = found.and_then(|settings| settings.html_url);
    let given = given.map(|url| {
        format!(
            "{}/",
            url.replacen("http://", "https://", 1).trim_end_matches('/')
        )
    });
    let address = given.filter(|address| feed::is_web_address(address));
    Ok(PagesState::On(
        address.unwrap_or_else(|| api.repository.usual_address()),
    ))
}

/// GitHub's reason, if the latest build is of this commit and has failed.
async fn build_failure(
    api: &Api<'_, impl Http>,
    published: &Published,
) -> Result<Option<String>, Failure> {
    #[derive(Deserialize)]
    struct Build {
        status: String,
        commit: String,
        error: BuildError,
    }
    #[derive(Deserialize)]
    struct BuildError {
        message: Option<String>,
    }
    let response = api.get("/pages/builds/latest").await?;
    // There has been no build yet, or the token may not ask.
    if matches!(response.status, 403 | 404) {
        return Ok(None);
    }
    let build: Build = api.read(&response)?;
    let has_failed = build.commit == published.commit && build.status == "errored";
    Ok(has_failed.then(|| build.error.message.unwrap_or(build.status)))
}

/// With no new commit, nothing else would start another build.
pub async fn rebuild_if_failed(
    api: &Api<'_, impl Http>,
    published: &Published,
) -> Result<(), Failure> {
    if build_failure(api, published).await?.is_some() {
        // If the token may not, the next look at the state reports the failed build again.
        api.write("POST", "/pages/builds", None).await?;
    }
    Ok(())
}
