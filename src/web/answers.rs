//! The answers to what members ask. The page gives them itself for the site's feed, and the worker
//! for any other source.

use std::sync::Arc;

use super::requests::{AnyAnswer, EventsRequest, PairingsRequest, RatingsRequest, Request};
use super::wire;
use crate::chess::Day;
use crate::i18n::Message;
use crate::query::{View, answers, event, front, member_games, player, ranking, season, what_if};
use crate::store::LoadedSource;

/// An answer as it is handed over: encoded by the worker, and as it is within the page.
pub trait Reply {
    fn of<Q: Request>(answer: Q::Answer) -> Self;
}

impl Reply for Vec<u8> {
    fn of<Q: Request>(answer: Q::Answer) -> Vec<u8> {
        wire::encode(&Ok::<_, Message>(answer))
    }
}

impl Reply for AnyAnswer {
    fn of<Q: Request>(answer: Q::Answer) -> AnyAnswer {
        Arc::new(answer)
    }
}

/// Taking the query ties the answer to the type that the page expects.
pub fn reply<Q: Request, R: Reply>(_: &Q, answer: Q::Answer) -> Result<R, Message> {
    Ok(R::of::<Q>(answer))
}

pub fn about_ratings<R: Reply>(
    source: &mut LoadedSource,
    request: RatingsRequest,
    today: Day,
) -> Result<R, Message> {
    use RatingsRequest::*;
    match request {
        GetIdentity(query) => reply(&query, source.identity()),
        GetAnswers(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, answers::answers(rated, &query)?)
        }
        GetVersus(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, member_games::versus(rated, &query)?)
        }
        GetSummary(query) => {
            let own_rules = source.own_rules().first.method.preset();
            let rated = source.rated_club(query.view, today);
            reply(&query, ranking::summary(rated, own_rules))
        }
        GetList(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, ranking::ranking(rated, &query))
        }
        GetLeftOut(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, ranking::left_out(rated, query.page))
        }
        GetPlayer(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, player::profile(rated, &query)?)
        }
        GetHistory(query) => {
            let rated = source.rated_club(query.of.view, today);
            reply(&query, player::history(rated, &query)?)
        }
        GetRules(query) => {
            let rated = source.rated_club(View::of(query.source), today);
            reply(&query, ranking::club_rules(rated))
        }
        GetWhatIf(query) => {
            let rated = source.rated_club(query.of.view, today);
            reply(&query, what_if::what_if(rated, &query, today)?)
        }
        GetRestated(query) => reply(&query, source.restated(&query, today)?),
    }
}

pub fn about_events<R: Reply>(
    source: &mut LoadedSource,
    request: EventsRequest,
    today: Day,
) -> Result<R, Message> {
    use EventsRequest::*;
    match request {
        GetFrontPage(query) => {
            let rated = source.rated_club(View::of(query.source), today);
            reply(&query, front::front_page(rated))
        }
        GetEvents(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, event::events(rated.club, query.page))
        }
        GetEvent(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, event::event_file(rated, query.event)?)
        }
        GetStandings(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, event::standings(rated, &query)?)
        }
        GetPrizes(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, event::prizes::prizes(rated, query.event)?)
        }
        GetSeason(query) => {
            let rated = source.rated_club(query.view, today);
            reply(&query, season::season(rated, &query)?)
        }
    }
}

pub fn about_pairings<R: Reply>(
    source: &mut LoadedSource,
    PairingsRequest::GetWhy(query): PairingsRequest,
    today: Day,
) -> Result<R, Message> {
    let rated = source.rated_club(query.view, today);
    reply(&query, event::why::why(rated, &query)?)
}
