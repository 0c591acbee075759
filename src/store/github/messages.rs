//! What a page tells the worker about GitHub, and what it is told.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::club::Id;
use crate::format::feed::Edition;
use crate::i18n::Message;
use crate::query::Named;
use crate::query::organiser::BatchSet;

/// A personal access token. It has no `Display`, and its `Debug` hides it, so that it cannot reach
/// a log or a message by accident.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    pub fn read(pasted: &str) -> Result<Token, Message> {
        let text = pasted.trim();
        let is_token = (20..=255).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_token
            .then(|| Token(text.into()))
            .ok_or(msg!("github-token-unreadable"))
    }

    pub fn secret(&self) -> &str {
        &self.0
    }

    /// Any other kind of token can reach every repository of its owner.
    pub fn is_fine_grained(&self) -> bool {
        self.0.starts_with("github_pat_")
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

/// `owner/name`. It holds nothing that could lead an address elsewhere.
#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RepositoryName(String);

#[derive(Clone, Copy, PartialEq, Debug, thiserror::Error)]
#[error("not the name of a repository")]
pub struct RepositoryNameError;

impl FromStr for RepositoryName {
    type Err = RepositoryNameError;

    fn from_str(text: &str) -> Result<RepositoryName, RepositoryNameError> {
        let is_part = |part: &str| {
            part.chars().any(|c| c != '.')
                && part
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        match text.split_once('/') {
            Some((owner, name)) if is_part(owner) && is_part(name) => {
                Ok(RepositoryName(text.into()))
            }
            _ => Err(RepositoryNameError),
        }
    }
}

impl fmt::Display for RepositoryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

crate::as_text!(RepositoryName, RepositoryNameError);

impl RepositoryName {
    fn owner_and_name(&self) -> (&str, &str) {
        self.0.split_once('/').expect("it was read with a slash")
    }

    pub fn name(&self) -> &str {
        self.owner_and_name().1
    }

    /// GitHub ignores case in these names.
    pub fn is(&self, other: &RepositoryName) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }

    /// Where Pages serves the repository, unless it has a domain of its own.
    pub fn usual_address(&self) -> String {
        let (owner, name) = self.owner_and_name();
        let host = format!("{}.github.io", owner.to_ascii_lowercase());
        if name.eq_ignore_ascii_case(&host) {
            format!("https://{host}/")
        } else {
            format!("https://{host}/{name}/")
        }
    }
}

/// The repositories that one club uses.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Repositories {
    pub site: Option<RepositoryName>,
    pub backup: Option<RepositoryName>,
}

/// One that a token can see.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct FoundRepository {
    pub name: RepositoryName,
    pub is_private: bool,
    /// The clubs that are backed up in it.
    pub clubs: Vec<Named>,
    /// The club whose site it has.
    pub site_of: Option<Id>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub why: Message,
    pub remedy: Remedy,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Remedy {
    /// The same request may work later, so the page makes it again by itself.
    Wait,
    /// The token or the choice of repositories must change.
    ConnectAgain,
    /// The site has changes that this device lacks. Only the organiser can give those up.
    ReplaceSite,
    /// The message says what to do.
    AsTold,
}

impl Remedy {
    pub fn because(self, why: Message) -> Failure {
        Failure { why, remedy: self }
    }
}

impl From<Message> for Failure {
    fn from(why: Message) -> Failure {
        Remedy::AsTold.because(why)
    }
}

/// The site's repository now has the club's ranking.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Published {
    /// That of the branch's last commit.
    pub commit: String,
    /// False if the repository had this very ranking already.
    pub is_new: bool,
    /// That of the feed, by which the live site is known to have it.
    pub revision: Id,
    /// The site is there, or soon will be.
    pub address: String,
}

/// What GitHub and the live site say of a repository that has a feed.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct SiteSeen {
    /// The branch's last commit, and how far Pages has come with it.
    pub commit: String,
    pub build: Build,
    /// What visitors get. `None` if that could not be fetched, or is not this club.
    pub edition: Option<Edition>,
    /// The one that the club gives out.
    pub address: String,
    /// The club's batches, if the site has all that is public of them.
    pub has_all_of: Option<BatchSet>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Build {
    /// Pages has to be turned on for this branch.
    PagesOff(String),
    Running,
    /// With GitHub's reason.
    Failed(String),
    Done,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_lead_an_address_elsewhere() {
        for text in [
            "a",
            "a/b/c",
            "../user",
            "a/..",
            "a/b?c",
            "a/b#",
            "@x.test/b",
            "/b",
            "a\\b/c",
        ] {
            assert_eq!(text.parse::<RepositoryName>(), Err(RepositoryNameError));
        }
    }

    #[test]
    fn an_owners_own_site_is_at_the_root() {
        let address = |name: &str| name.parse::<RepositoryName>().unwrap().usual_address();
        assert_eq!(address("Utuado/Club"), "https://utuado.github.io/Club/");
        assert_eq!(
            address("Utuado/utuado.github.io"),
            "https://utuado.github.io/"
        );
    }

    #[test]
    fn a_token_is_read_without_its_spaces_and_is_never_printed() {
        let token = Token::read(" github_pat_0123456789abcdef\n").unwrap();
        assert_eq!(token.secret(), "github_pat_0123456789abcdef");
        assert_eq!(format!("{token:?}"), "Token");
        assert!(Token::read("my password is long, and no token").is_err());
    }
}
