//! What members ask. The page answers these itself for the site's feed, and fetches the code of
//! each table when it is first needed.

use super::{Asked, Decoder, Queries, Reply, Request, decode};
use crate::chess::{Day, Pool, Score};
use crate::club::{Group, Id};
use crate::format::feed::front::FrontPage;
use crate::i18n::Message;
use crate::query::{
    Page, Source, View, answers, event, front, ladder, member_games, past_seasons, player, ranking,
    restated, season, what_if,
};

queries! {
    RatingsRequest(asked, query):

    GetIdentity { source: Source } -> front::ClubIdentity = asked.source.identity();

    GetAnswers {
        view: View,
        pool: Option<Pool>,
        /// `None` for the questions of the whole list.
        player: Option<Id>,
    } -> Vec<answers::Answer> = answers::answers(asked.rated(), query)?;

    GetVersus { view: View, player: Id, other: Option<Id>, page: u32 }
        -> member_games::Versus = member_games::versus(asked.rated(), query)?;

    GetSummary { view: View } -> ranking::Summary = {
        let own_rules = asked.source.own_rules().first.method.preset();
        ranking::summary(asked.rated(), own_rules)
    };

    GetList { view: View, pool: Option<Pool>, search: String, group: Option<Group>, page: u32 }
        -> Page<ranking::RankingRow> = ranking::ranking(asked.rated(), query);

    GetLeftOut { view: View, page: u32 }
        -> Page<ranking::LeftOutRow> = ranking::left_out(asked.rated(), query.page);

    GetPlayer { view: View, player: Id, pool: Option<Pool> }
        -> player::Profile = player::profile(asked.rated(), query)?;

    GetHistory { of: GetPlayer, page: u32 }
        -> Page<player::HistoryEntry> = player::history(asked.rated(), query)?;

    GetRules { source: Source } -> ranking::Rules = ranking::club_rules(asked.rated());

    GetWhatIf { of: GetPlayer, games: Vec<(Id, Option<Score>)> } -> what_if::WhatIf = {
        let today = asked.stamp.today;
        what_if::what_if(asked.rated(), query, today)?
    };

    GetRestated {
        of: GetPlayer,
        /// How many of the club's days with late games to look at, newest first.
        days: u32,
    } -> restated::Restated = asked.source.restated(query, asked.stamp.today)?;
}

queries! {
    EventsRequest(asked, query):

    GetEvents { view: View, page: u32 }
        -> Page<event::EventSummary> = event::events(asked.rated().club, query.page);

    GetEvent { view: View, event: Id }
        -> event::EventFile = event::event_file(asked.rated(), query.event)?;

    GetStandings {
        view: View,
        event: Id,
        page: u32,
        /// Whether to give the ratings that closing the event would.
        as_closed: bool,
        /// Leaves out the others. The places stay those of the whole event.
        group: Option<Group>,
    } -> Page<event::Finish> = event::standings(asked.rated(), query)?;

    GetPrizes { view: View, event: Id }
        -> Vec<season::Award> = event::prizes::prizes(asked.rated(), query.event)?;
}

queries! {
    SeasonRequest(asked, query):

    GetFrontPage { source: Source } -> FrontPage = front::front_page(asked.rated());

    GetLadder { view: View, pool: Option<Pool>, page: u32 }
        -> ladder::LadderList = ladder::list(asked.rated(), query)?;

    GetLadderMoves { view: View, pool: Pool, player: Id }
        -> ladder::LadderMoves = ladder::moves(asked.rated(), query)?;

    GetPastSeasons { source: Source } -> Vec<past_seasons::PastSeason> =
        past_seasons::past_seasons(asked.rated());
    GetSeason {
        view: View,
        pool: Option<Pool>,
        first_day: Day,
        last_day: Day,
        /// For the most improved and the best score.
        least_games: u32,
        group: Option<Group>,
    } -> season::Season = season::season(asked.rated(), query)?;
}

queries! {
    PairingsRequest(asked, query):

    GetWhy {
        view: View,
        event: Id,
        /// A board, or a pairing bye.
        record: Id,
    } -> Vec<Message> = event::why::why(asked.rated(), query)?;
}

impl GetStandings {
    pub fn first_page(view: View, event: Id, as_closed: bool) -> GetStandings {
        GetStandings {
            view,
            event,
            page: 0,
            as_closed,
            group: None,
        }
    }
}
