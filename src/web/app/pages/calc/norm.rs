//! Performance, and whether it is of the level that a title norm asks for.

use super::kept_lists::KeptLists;
use super::no_answer;
use super::rows::{self, GameRows};
use crate::calculator::fields;
use crate::calculator::kind::Calculator;
use crate::calculator::norm::{Performance, StillNeeded, TitleLevel, Verdict};
use crate::calculator::rows::games_only;
use crate::rating::fide::Edition;
use crate::web::app::kept;
use crate::web::app::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    let read = Memo::new(|_| Performance::read(&route::params()));
    let faults = Memo::new(move |_| read.get().1);
    let performance = move || faults.with(Faults::is_empty).then(|| read.get().0);
    let rows = GameRows {
        event: 0,
        faults,
        margin: Signal::stored(None),
        working: Callback::new(|_| ().into_any()),
    };
    let headline = |performance: Performance| match performance.tally.performance() {
        Some(rating) => view! {
            <p class="label">{t!("calc-performance")}</p>
            <p class="figure">
                <strong data-testid="performance">{rating.0}</strong>
            </p>
        }
        .into_any(),
        None => view! { <p class="waiting">{t!("compare-empty")}</p> }.into_any(),
    };
    let answer_view =
        live(move || performance().map_or_else(|| no_answer(&faults.get()), headline));
    let working_view = live(move || {
        performance()
            .filter(|performance| performance.games > 0)
            .map(levels)
    });
    view! {
        <super::CalculatorHeader current=Route::NORM title=t!("norm-title") />
        <super::CalculatorLayout answer=answer_view working=working_view>
            <rows::EventRows rows own_fields=|_| ().into_any() />
            <Checkbox label=t!("calc-detail") value=Binding::param(fields::DETAIL) />
        </super::CalculatorLayout>
        <Card>
            <Hint text=t!("calc-rows-hint") />
            <Hint text=t!("norm-bye-hint") />
            {copy_games()}
            <KeptLists calculator=Calculator::Norm />
            <super::ShareAndClear route=Route::NORM />
        </Card>
    }
}

/// The same games need not be typed again to see their performance.
fn copy_games() -> Option<AnyView> {
    let games = games_only(&kept::read(Calculator::Change).last());
    let has_results = games.get(fields::GAMES).contains(':');
    let copy = move || super::undo::replace(msg!("norm-copied"), games.clone());
    has_results.then(|| button(Look::Plain, t!("norm-copy"), copy))
}

fn levels(performance: Performance) -> AnyView {
    let level = |&title: &TitleLevel| {
        let TitleLevel { norm, level, .. } = title;
        let needs = match level.points_needed {
            Some(points) => t!(
                "norm-needs",
                points = language::points(points),
                games = performance.games - level.later_games_dropped - level.wins_dropped,
                performance = norm.performance
            ),
            None => t!(
                "norm-average-low",
                average = level.average,
                least = norm.least_average
            ),
        };
        let to_go = performance.still_needed(title).map(|needed| match needed {
            StillNeeded::OutOfReach => t!("norm-out-of-reach"),
            StillNeeded::GamesLeftOut => t!("norm-reach-by-dropping"),
            StillNeeded::Points(more) => t!(
                "norm-to-go",
                points = language::points(more),
                count = performance.open
            ),
        });
        let games =
            (level.games_missing > 0).then(|| t!("norm-needs-games", count = level.games_missing));
        let differs = performance.tally.performance() != Some(level.performance);
        let counted = (performance.open == 0 && differs)
            .then(|| t!("norm-counted", performance = level.performance));
        let verdict = match title.verdict {
            Verdict::Met => t!("norm-met"),
            Verdict::InReach => t!("norm-in-reach"),
            Verdict::TooFewGames => t!("norm-too-few-games"),
            Verdict::NotMet => t!("norm-not-met"),
        };
        let later = (level.later_games_dropped > 0)
            .then(|| t!("norm-later-dropped", count = level.later_games_dropped));
        let wins =
            (level.wins_dropped > 0).then(|| t!("norm-wins-dropped", count = level.wins_dropped));
        let sentences: Vec<String> = [later, wins, Some(needs), to_go, games, counted]
            .into_iter()
            .flatten()
            .collect();
        view! {
            <li data-testid=format!("norm-{}", norm.title)>
                <div class="spread">
                    <b>{norm.title}</b>
                    <span class:gain=level.met>{verdict}</span>
                </div>
                <small>{sentences.join(" ")}</small>
            </li>
        }
    };
    let score = language::points_of(performance.points, performance.games - performance.open);
    view! {
        <Facts facts=[
            (t!("calc-score"), score),
            (t!("calc-average"), language::or_dash(performance.tally.average())),
        ] />
        {bullets(&performance.notes)}
        <ul class="items">{each(&performance.levels, level)}</ul>
        <Hint text=t!("norm-note") />
        <Hint text=t!("calc-estimate", day = Edition::on(browser::today()).since()) />
    }
    .into_any()
}
