//! Why an answer did not come whole, and what the user can do about it.

use crate::i18n::Message;

/// `public/lichess.js` names those that it meets, in kebab case.
#[derive(Clone, Copy, PartialEq, Debug, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    /// The search for a FIDE player has a request out.
    Busy,
    /// A 429, or the minute after one.
    Paused,
    /// A 404.
    NotFound,
    /// Any other status that is no success.
    Refused,
    NoConnection,
    /// The connection is open, and nothing comes.
    Stalled,
    /// The connection broke, or the answer ends in the middle of a record.
    Cut,
    /// The answer is not what the API's description promises.
    Unreadable,
}

impl Trouble {
    pub fn message(self) -> Message {
        match self {
            Trouble::Busy => msg!("fide-busy"),
            Trouble::Paused => msg!("lichess-paused"),
            Trouble::NotFound => msg!("lichess-not-found"),
            Trouble::Refused => msg!("lichess-refused"),
            Trouble::NoConnection => msg!("lichess-no-connection"),
            Trouble::Stalled => msg!("lichess-stalled"),
            Trouble::Cut => msg!("lichess-cut"),
            Trouble::Unreadable => msg!("lichess-unreadable"),
        }
    }
}

impl From<serde_json::Error> for Trouble {
    fn from(error: serde_json::Error) -> Trouble {
        if error.is_eof() {
            Trouble::Cut
        } else {
            Trouble::Unreadable
        }
    }
}

impl From<Trouble> for Message {
    fn from(trouble: Trouble) -> Message {
        trouble.message()
    }
}
