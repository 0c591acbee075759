//! What a page can ask. A request is declared once, in a table, with its fields, the type of its
//! answer and the code that answers it.

#[macro_use]
mod table;

mod members;
mod organiser;

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use members::*;
pub use organiser::*;

use super::organiser::OrganiserView;
use super::{LoadedSource, RatedClub, Source, View};
use crate::club::{Id, Stamp};
use crate::i18n::Message;

pub trait Request: 'static {
    type Answer: Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static;
    /// The enum of the requests of its table.
    type Group;

    fn into_group(self) -> Self::Group;
}

/// The requests of a table that only read one source.
pub trait Queries {
    fn view(&self) -> View;

    fn answer<R: Reply>(&self, asked: &mut Asked) -> Result<R, Message>;
}

/// A request's `Answer`, in code that is the same for every request.
pub type AnyAnswer = Arc<dyn Any + Send + Sync>;

/// Reads the bytes with which the worker has answered a request.
pub type Decoder = fn(&[u8]) -> Result<AnyAnswer, Message>;

pub fn decode<Q: Request>(bytes: &[u8]) -> Result<Q::Answer, Message> {
    postcard::from_bytes(bytes).unwrap_or(Err(msg!("worker-other-build")))
}

/// An answer as it is handed over: encoded by the worker, and as it is within the page.
pub trait Reply {
    fn of<Q: Request>(answer: Q::Answer) -> Self;
}

impl Reply for Vec<u8> {
    fn of<Q: Request>(answer: Q::Answer) -> Vec<u8> {
        postcard::to_allocvec(&Ok::<_, Message>(answer)).expect("every answer has a known length")
    }
}

impl Reply for AnyAnswer {
    fn of<Q: Request>(answer: Q::Answer) -> AnyAnswer {
        Arc::new(answer)
    }
}

/// The source that a query is about, and what else its answer may need.
pub struct Asked<'a> {
    pub source: &'a mut LoadedSource,
    pub view: View,
    pub stamp: Stamp,
    /// Hears how much of a long calculation is done, from 0 to 1.
    pub progress: &'a dyn Fn(f32),
}

impl Asked<'_> {
    fn rated(&mut self) -> RatedClub<'_> {
        self.source.rated_club(self.view, self.stamp.today)
    }

    fn organiser(&mut self) -> OrganiserView<'_> {
        self.source.organiser_view(self.stamp.today)
    }
}

// The first field of a query says what it is about, and is of one of these types or a `View`.

impl From<Source> for View {
    fn from(source: Source) -> View {
        View::of(source)
    }
}

impl From<Id> for View {
    fn from(club: Id) -> View {
        View::of(Source::Club(club))
    }
}

impl From<GetPlayer> for View {
    fn from(player: GetPlayer) -> View {
        player.view
    }
}
