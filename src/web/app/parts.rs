//! The parts of the page's code that are fetched when they are first needed.
//!
//! Each part is a table of functions. A release build moves all the code that only such tables lead
//! to out of the first Wasm file, so code outside a part must reach it through its table and never
//! by name. A development build has everything in one file.
//!
//! Calls between files cost about 50 KB, too much for a first visit to the calculator. So that gets a
//! program of its own, which has no parts and gives way to the whole app when it needs one.

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::client::{self, Answered};
use super::components::{Button, Look, Notice, Tone, waiting};
use super::route::Route;
use super::{feed_source, language, masthead, organiser, pages, router, site, site_file};
use crate::calculator::own_rules;
use crate::chess::Day;
use crate::club::{Id, RuleSet};
use crate::form::Params;
use crate::format::feed::{self, Feed};
use crate::i18n::Message;
use crate::query::Source;
use crate::query::front::ClubIdentity;
use crate::query::publish::game_file::{self, GameFileFeed};
use crate::web::requests::{
    AnyRequest, EventsRequest, PairingsRequest, RatingsRequest, SeasonRequest,
};

/// False in the program of a first visit.
pub const HAS_PARTS: bool = !cfg!(feature = "calculator");

pub type Later<T> = Pin<Box<dyn Future<Output = T>>>;

/// Draws the page of a route.
pub type Pages = fn(Route) -> AnyView;
/// Answers a group of requests from the site's feed.
pub type Answers<R> = fn(&R) -> Answered;

/// What every page about a club needs.
pub struct Club {
    pub read_club_file: fn(site::ClubFile) -> Later<site::FeedState>,
    pub identity: fn(Source) -> Later<Result<ClubIdentity, Message>>,
}

pub struct Calculators {
    pub first_page: Pages,
    pub page: Pages,
    /// The fields with which a calculator's link carries the club's rules.
    pub own_rules: fn(Source) -> Later<Result<Params, Message>>,
    pub read_own_rules: fn(&Params) -> Option<RuleSet>,
}

/// Pages, with the replay that answers them.
pub struct Replayed<R> {
    pub page: Pages,
    pub answer: Answers<R>,
}

/// The way to the worker, which answers for every source but the site's feed.
pub struct Worker {
    pub send: fn(AnyRequest, Vec<web_sys::File>) -> Later<Answered>,
    pub send_feed: fn(),
}

/// The organiser's pages, and what the organiser has on the members' pages.
pub struct Organiser {
    pub page: Pages,
    /// The header of a club's pages, with its five places.
    pub places: fn(Id, masthead::ShownClub) -> AnyView,
    /// What stands above a club's ranking and its awards.
    pub players_header: fn(Id, AnyView) -> AnyView,
    pub notices: fn() -> AnyView,
    pub above_ranking: fn(Signal<bool>) -> AnyView,
    pub print_with_public_names: fn(Source),
    pub print_button: fn(Source) -> AnyView,
    pub event: pages::event::Controls,
}

macro_rules! parts {
    ($($(#[$doc:meta])* $name:ident in $file:ident: $type:ty = $table:expr $(, after $words:path)?;)*) => {$(
        $(#[$doc])*
        pub static $name: Part<$type> = Part {
            fetched: OnceLock::new(),
            fetch: match HAS_PARTS {
                true => || Box::pin(async {
                    $($words().await?;)?
                    $file().await.ok()
                }),
                false => ask_for_whole_app,
            },
        };

        #[cfg(split)]
        #[leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = leptos::wasm_split)]
        fn $file() -> Result<&'static $type, SplitLoaderError> {
            static TABLE: $type = $table;
            Ok(&TABLE)
        }

        #[cfg(not(split))]
        async fn $file() -> Result<&'static $type, SplitLoaderError> {
            static TABLE: $type = $table;
            Ok(&TABLE)
        }
    )*};
}

parts! {
    CLUB in club: Club = Club {
        read_club_file: |fetched| Box::pin(site_file::read(fetched)),
        identity: |source| Box::pin(masthead::identity(source)),
    };
    CALCULATORS in calculators: Calculators = Calculators {
        first_page: router::first_page,
        page: router::calculator_page,
        own_rules: |source| Box::pin(pages::calc::own_rules_of(source)),
        read_own_rules: own_rules::read,
    };
    /// The front page and the ranking.
    RANKING in ranking: Pages = router::ranking_page;
    PLAYERS in players: Replayed<RatingsRequest> = Replayed {
        page: router::player_page,
        answer: feed_source::answer_query,
    };
    EVENTS in events: Replayed<EventsRequest> = Replayed {
        page: router::event_page,
        answer: feed_source::answer_query,
    };
    /// The awards and the ladder.
    SEASON in season: Replayed<SeasonRequest> = Replayed {
        page: router::season_page,
        answer: feed_source::answer_query,
    };
    /// "Why this pairing?" pairs the round again.
    PAIRING in pairing: Answers<PairingsRequest> = feed_source::answer_query;
    /// What members send and are sent as links.
    MESSAGES in messages: Pages = router::message_page;
    FEEDS in feeds: ReadFeed = feed::read;
    GAME_FILE in games: FeedOfJson = game_file::feed_of_json;
    WORKER in worker: Worker = Worker {
        send: |request, files| Box::pin(client::send_to_worker(request, files)),
        send_feed: client::send_feed,
    }, after language::add_organisers_words;
    ORGANISER in organiser: Organiser = organiser::PART, after language::add_organisers_words;
}

type FeedOfJson = fn(&str, &str, Day) -> Result<GameFileFeed<Feed>, Message>;
type ReadFeed = fn(&str) -> Option<Result<Feed, Message>>;

pub struct Part<T: 'static> {
    fetched: OnceLock<&'static T>,
    fetch: fn() -> Later<Option<&'static T>>,
}

/// It never ends, since the whole app takes the page over.
fn ask_for_whole_app<T: 'static>() -> Later<T> {
    _ = web_sys::Event::new("escalafon-whole-app").map(|event| window().dispatch_event(&event));
    Box::pin(std::future::pending())
}

thread_local! {
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
}

impl<T> Part<T> {
    /// `None` until it has been fetched. Whatever calls this runs again when a part arrives.
    pub fn get(&self) -> Option<&'static T> {
        let fetched = self.fetched.get().copied();
        if fetched.is_none() {
            ARRIVALS.with(|arrivals| arrivals.track());
        }
        fetched
    }

    /// Fetches it, unless that has been done.
    pub async fn fetch(&self) -> Result<&'static T, Message> {
        if let Some(fetched) = self.fetched.get() {
            return Ok(fetched);
        }
        let table = (self.fetch)().await.ok_or(msg!("part-not-fetched"))?;
        _ = self.fetched.set(table);
        ARRIVALS.with(|arrivals| arrivals.notify());
        Ok(table)
    }
}

impl<T: Sync> Part<T> {
    /// Says that it is loading until the part is here.
    pub fn draw(&'static self, draw: impl Fn(&'static T) -> AnyView + Send + 'static) -> AnyView {
        if let Some(table) = self.fetched.get() {
            return draw(table);
        }
        when_done(
            Box::pin(async { self.fetch().await.map(drop) }),
            Box::new(move || self.fetched.get().map(|table| draw(table)).into_any()),
        )
    }
}

fn when_done(
    fetching: Later<Result<(), Message>>,
    draw: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let outcome = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        outcome.try_set(Some(fetching.await));
    });
    super::components::live(move || match outcome.get() {
        None => waiting(),
        Some(Ok(())) => untrack(&draw),
        // The site may have a newer version, whose parts do not fit this page.
        Some(Err(why)) => view! {
            <Notice tone=Tone::Error text=language::text(&why) />
            <Button look=Look::Plain label=t!("reload") on_press=site::upgrade />
        }
        .into_any(),
    })
}
