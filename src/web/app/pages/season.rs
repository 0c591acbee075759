//! The season's awards, for any span of dates, and the past champions.

use super::PrintButton;
use super::event::event_name;
use crate::query::event::prizes::Champion;
use crate::query::past_seasons::{Leader, PastSeason};
use crate::query::season::{Award, Season};
use crate::web::app::pages::ranking;
use crate::web::app::prelude::*;

const FROM: Field<Day> = Field::day("from");
const TO: Field<Day> = Field::day("to");
const LEAST_GAMES: Field<u32> = Field::filled_in("games");

const USUAL_LEAST_GAMES: u32 = 5;

/// Most clubs begin their season in September.
fn usual_first_day() -> Day {
    let today = today::get();
    let year = today.year() - i32::from(today.month().number() < 9);
    Day::new(year, 9, 1).unwrap_or(today)
}

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let past = client::fetch(move || GetPastSeasons { source });
    let began = move || Some(past.answer()?.first()?.last_day.plus_days(1));
    let first = Binding::param_or(FROM, move || {
        began().unwrap_or_else(usual_first_day).to_string()
    });
    let last = Binding::param_or(TO, || today::get().to_string());
    let least = Binding::param_or(LEAST_GAMES, || USUAL_LEAST_GAMES.to_string());
    let span = Memo::new(move |_| {
        (
            first.get().parse().unwrap_or(Day::FIRST.plus_days(1)),
            last.get().parse().unwrap_or(today::get()),
        )
    });
    let least_games = Memo::new(move |_| least.get().trim().parse().unwrap_or(0));
    let season = client::fetch(move || GetSeason {
        view: route::view(source),
        pool: route::value(link::POOL),
        first_day: span.get().0,
        last_day: span.get().1,
        least_games: least_games.get(),
        group: route::value(link::GROUP),
    });
    let show = move |season: Season| {
        let (first, last) = (season.first_day, span.get_untracked().1);
        let group = |(title, own): (Message, Vec<Award>)| view! { <Card title=language::text(&title)>{awards(own)}</Card> };
        let subject = [
            Some(t!("days-span", first = first, last = last)),
            untrack(|| route::value(link::GROUP))
                .as_ref()
                .map(language::label),
            Some(t!("games-count", count = season.games)),
        ];
        let none = season
            .awards
            .is_empty()
            .then(|| view! { <EmptyState icon=icons::LuMedal text=t!("season-none") /> });
        view! {
            <Card test_id="awards">
                {ranking::pool_tabs(Route::SEASON, &season.pools, season.pool)}
                <Hint text=language::dotted(subject.into_iter().flatten()) /> {none}
                {awards(season.awards)}
                <Hint text=t!("season-least-hint", count = least_games.get_untracked()) />
            </Card>
            {each(season.by_group, group)}
            {champions(source, season.champions)}
        }
    };
    let groups = Memo::new(move |before: Option<&Vec<_>>| {
        season
            .answer()
            .map(|season| season.groups)
            .or(before.cloned())
            .unwrap_or_default()
    });
    let choices = view! {
        <Card>
            <div class="fields">
                {TextInput::new(t!("season-from"), Input::Date, first).view()}
                {TextInput::new(t!("season-to"), Input::Date, last).view()}
                {TextInput::new(t!("season-least"), Input::Whole, least).view()}
                {live(move || view! { <ranking::GroupChoice groups=groups.get() /> })}
            </div>
        </Card>
    };
    let start = matches!(source, Source::Club(_))
        .then(|| onward_link(Route::NEW_SEASON.of(source), t!("season-new")));
    let print = view! { <PrintButton source /> }.into_any();
    view! {
        {super::list_header(source, t!("season-title"), false, print)}
        <WithAside aside=(choices, live(move || past_seasons(source, past.answer()?)), start)
            .into_any()>{loaded(season, show)}</WithAside>
    }
}

fn winner(player: Named, words: Option<String>) -> AnyView {
    view! {
        <dd>
            <b>
                <PlayerName text=player.name />
            </b>
            " "
            <small>{words}</small>
        </dd>
    }
    .into_any()
}

fn awards(awards: Vec<Award>) -> AnyView {
    let winner = |(player, words): (Named, Option<Message>)| {
        winner(player, words.as_ref().map(language::text))
    };
    let award = |award: Award| {
        view! {
            <div>
                <dt>{language::text(&award.title)}</dt>
                {each(award.winners, winner)}
            </div>
        }
    };
    (!awards.is_empty())
        .then(|| view! { <dl class="awards">{each(awards, award)}</dl> })
        .into_any()
}

fn champions(source: Source, champions: Vec<Champion>) -> AnyView {
    let one = |champion: Champion| {
        let event = champion.event;
        let names = each(champion.winners, |player| winner(player, None));
        let href = Route::EVENT.link(&untrack(|| route::viewing(source)).with(link::ID, event.id));
        view! {
            <div>
                <dt>
                    <Link href label=event_name(&event.name) />
                    " · "
                    {language::month(champion.ended.month())}
                </dt>
                {names}
            </div>
        }
    };
    let all: Vec<_> = champions.into_iter().map(one).collect();
    (!all.is_empty())
        .then(|| {
            view! {
                <Card title=t!("champions-title")>
                    <dl class="awards" data-testid="champions">
                        {all}
                    </dl>
                </Card>
            }
        })
        .into_any()
}

fn past_seasons(source: Source, seasons: Vec<PastSeason>) -> Option<AnyView> {
    let leader = |leader: Leader| {
        let pool = (leader.pool != Pool::All).then(|| language::label(&leader.pool));
        winner(
            leader.player,
            Some(language::dotted(
                pool.into_iter().chain([leader.rating.to_string()]),
            )),
        )
    };
    let season = |season: PastSeason| {
        let PastSeason {
            first_day,
            last_day,
            leaders,
        } = season;
        let fields = || route::source_params(source);
        let list = Route::RANKING.link(&fields().with(link::AS_OF, last_day));
        let awards = Route::SEASON.link(&fields().with(FROM, first_day).with(TO, last_day));
        view! {
            <div>
                <dt>{t!("days-span", first = first_day, last = last_day)}</dt>
                {each(leaders, leader)}
                <dd class="actions screen">
                    {button_link(Look::Plain, list, t!("season-final-list"))}
                    {button_link(Look::Plain, awards, t!("season-tab"))}
                </dd>
            </div>
        }
    };
    let all = each(seasons, season);
    (!all.is_empty()).then(|| {
        view! {
            <Card title=t!("seasons-past") test_id="seasons">
                <dl class="awards">{all}</dl>
            </Card>
        }
        .into_any()
    })
}
