//! Requests to the API, and what its refusals mean.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Failure, Remedy, RepositoryName};

/// Sends a request with the token. It alone knows the API's address.
pub trait Http {
    /// `None` when no answer came. The request may have been carried out all the same.
    async fn send(&self, request: HttpRequest<'_>) -> Option<HttpResponse>;
}

pub struct HttpRequest<'a> {
    pub method: &'static str,
    pub path: &'a str,
    pub accept: MediaType,
    pub body: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MediaType {
    Json,
    /// A blob's own bytes, and not their Base64 inside JSON.
    Raw,
}

impl MediaType {
    pub fn name(self) -> &'static str {
        match self {
            MediaType::Json => "application/vnd.github+json",
            MediaType::Raw => "application/vnd.github.raw+json",
        }
    }
}

pub struct HttpResponse {
    pub status: u16,
    pub text: String,
}

impl HttpResponse {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    /// GitHub's own words for a refusal.
    pub fn message(&self) -> String {
        #[derive(Deserialize)]
        struct Refusal {
            message: String,
        }
        match serde_json::from_str::<Refusal>(&self.text) {
            Ok(refusal) => refusal.message.chars().take(300).collect(),
            Err(_) => format!("HTTP {}", self.status),
        }
    }

    fn says(&self, words: &str) -> bool {
        self.message().to_lowercase().contains(words)
    }

    pub fn lacks_permission(&self) -> bool {
        self.status == 403 && self.says("not accessible")
    }

    /// The failures that any request can meet, whatever it asked for.
    fn general_failure(&self) -> Option<Failure> {
        match self.status {
            401 => Some(Remedy::ConnectAgain.because(msg!("github-token-refused"))),
            403 if !self.says("rate limit") => None,
            403 | 429 => Some(Remedy::Wait.because(msg!("github-rate-limit"))),
            500.. => Some(Remedy::Wait.because(msg!("github-unavailable"))),
            _ => None,
        }
    }

    /// Why GitHub refused a request about `subject`, which is a repository's name.
    pub fn failure(&self, subject: &str) -> Failure {
        let reconnect = |why| Remedy::ConnectAgain.because(why);
        match self.status {
            300..400 => reconnect(msg!("github-moved", repository = subject)),
            _ if self.lacks_permission() => {
                reconnect(msg!("github-may-not-write", repository = subject))
            }
            404 => reconnect(msg!("github-not-found", repository = subject)),
            413 => msg!("github-too-large").into(),
            _ if self.says("too large") => msg!("github-too-large").into(),
            _ => msg!("github-refused", detail = self.message()).into(),
        }
    }

    pub fn read<T: DeserializeOwned>(&self, subject: &str) -> Result<T, Failure> {
        if !self.is_success() {
            return Err(self.failure(subject));
        }
        serde_json::from_str(&self.text)
            .map_err(|_| Remedy::Wait.because(msg!("github-unavailable")))
    }
}

/// Gives any answer but those of [`HttpResponse::general_failure`].
pub async fn send(http: &impl Http, request: HttpRequest<'_>) -> Result<HttpResponse, Failure> {
    let response = http.send(request).await;
    let response = response.ok_or(Remedy::Wait.because(msg!("github-offline")))?;
    response.general_failure().map_or(Ok(response), Err)
}

/// The calls under one repository's path.
pub struct Api<'a, H> {
    pub http: &'a H,
    pub repository: &'a RepositoryName,
}

#[derive(Deserialize)]
pub struct RepositoryDetails {
    pub full_name: RepositoryName,
    private: bool,
    /// An enterprise's `internal` repository counts as private, though all its members can read it.
    visibility: Option<String>,
    pub default_branch: String,
    pub has_pages: bool,
    pub archived: bool,
}

impl RepositoryDetails {
    pub fn is_private(&self) -> bool {
        self.private && self.visibility.as_deref() != Some("internal")
    }
}

impl<H: Http> Api<'_, H> {
    pub fn name(&self) -> String {
        self.repository.to_string()
    }

    async fn call(
        &self,
        method: &'static str,
        path: &str,
        accept: MediaType,
        body: Option<String>,
    ) -> Result<HttpResponse, Failure> {
        let path = &format!("/repos/{}{path}", self.repository);
        let request = HttpRequest {
            method,
            path,
            accept,
            body,
        };
        send(self.http, request).await
    }

    pub async fn get(&self, path: &str) -> Result<HttpResponse, Failure> {
        self.call("GET", path, MediaType::Json, None).await
    }

    /// For a request that only success can answer.
    pub async fn fetch<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        self.read(&self.get(path).await?)
    }

    pub async fn get_raw(&self, path: &str) -> Result<String, Failure> {
        let response = self.call("GET", path, MediaType::Raw, None).await?;
        self.expect_success(&response)?;
        Ok(response.text)
    }

    pub async fn write(
        &self,
        method: &'static str,
        path: &str,
        body: Option<Value>,
    ) -> Result<HttpResponse, Failure> {
        let body = body.map(|body| body.to_string());
        self.call(method, path, MediaType::Json, body).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Result<HttpResponse, Failure> {
        self.write("POST", path, Some(body)).await
    }

    pub fn read<T: DeserializeOwned>(&self, response: &HttpResponse) -> Result<T, Failure> {
        response.read(&self.name())
    }

    pub fn expect_success(&self, response: &HttpResponse) -> Result<(), Failure> {
        if response.is_success() {
            Ok(())
        } else {
            Err(response.failure(&self.name()))
        }
    }

    pub async fn details(&self) -> Result<RepositoryDetails, Failure> {
        self.fetch("").await
    }
}
