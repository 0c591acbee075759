//! A first FIDE rating by the old and the new rule, and the rise of March 2024.

use leptos::prelude::*;

use super::rows::{self, GameRows};
use super::{field, no_answer};
use crate::calculator::fields::Faults;
use crate::calculator::first::{self, Debut, Rise};
use crate::calculator::rows::{self as model, TypedResult, event_field};
use crate::rating::fide::{self, Edition, FirstRating, FirstRule};
use crate::web::app::components::*;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, language};

/// Says of a row why it does not count.
fn left_out((event, at): (usize, usize)) -> AnyView {
    let row = model::read(&route::param(&model::games_field(event)))
        .into_iter()
        .nth(at)
        .unwrap_or_default();
    match row.entry {
        TypedResult::Forfeit(_) => t!("left-out-forfeit").into_any(),
        TypedResult::Played(_) if row.opponent.trim_matches([' ', '0']).is_empty() => {
            t!("calc-unrated").into_any()
        }
        _ => ().into_any(),
    }
}

#[component]
pub fn Page() -> impl IntoView {
    let read = Memo::new(|_| Debut::read(&route::params(), browser::today()));
    let faults = Memo::new(move |_| read.get().1);
    let by_games = Memo::new(|_| route::param("by") == "games");
    let inputs = move || match by_games.get() {
        true => {
            let rows = GameRows {
                event: 0,
                faults,
                margin: Signal::stored(None),
                working: Callback::new(left_out),
            };
            let date = move |event| {
                field(
                    faults,
                    event_field("date", event),
                    t!("first-event-date"),
                    Input::Date,
                )
                .view()
            };
            view! {
                <rows::EventRows rows own_fields=date />
                <div class="actions">
                    <rows::AddEventButton />
                </div>
                <Checkbox label=t!("calc-detail") value=Binding::param("detail") />
            }
            .into_any()
        }
        false => {
            let fields = [
                ("average", t!("calc-average"), Input::Decimal),
                ("count", t!("games"), Input::Whole),
                ("points", t!("points"), Input::Decimal),
            ];
            view! {
                <div class="fields">
                    {fields.map(|(name, label, input)| field(faults, name, label, input).view())}
                </div>
            }
            .into_any()
        }
    };
    let debut = move || faults.with(Faults::is_empty).then(|| read.get().0);
    view! {
        <super::CalculatorHeader current=Route::FirstRating heading=t!("first-title") />
        <div class="calculator">
            <div class="inputs">
                <Select
                    label=t!("first-by")
                    value=Binding::param("by")
                    options=vec![
                        (String::new(), t!("first-by-totals")),
                        ("games".into(), t!("first-by-games")),
                    ]
                />
                {live(inputs)}
                {live(move || (!by_games.get()).then(|| view! { <super::undo::UndoOffer /> }))}
            </div>
            <div class="outcome">
                <section class="answer" role="status">
                    {live(move || {
                        debut().map_or_else(|| no_answer(&faults.get()), |debut| headline(&debut))
                    })}
                </section>
                <div class="totals">{live(move || debut().map(working))}</div>
            </div>
            <div class="extras">
                <super::ShareAndClear route=Route::FirstRating />
                <RiseCalculator />
            </div>
        </div>
    }
}

fn headline(debut: &Debut) -> AnyView {
    let Some([first, _]) = debut.ratings else {
        return view! { <p class="waiting">{t!("first-needs-half", count = fide::GAMES_NEEDED)}</p> }.into_any();
    };
    view! {
        <p class="label">{t!("first-title")}</p>
        <p class="figure">
            <strong data-testid="first-new" translate="no">
                {first.rating.0}
            </strong>
            {(!first.is_published())
                .then(|| view! { <span class="mark">{t!("first-unpublished")}</span> })}
        </p>
    }
    .into_any()
}

fn working(debut: Debut) -> AnyView {
    let floor = FirstRule::New.floor();
    let mut warnings = Vec::from_iter(
        debut
            .has_low_opponent
            .then(|| msg!("first-low-opponent", floor = floor)),
    );
    warnings.extend(
        debut
            .ratings
            .iter()
            .flat_map(|[first, _]| first::missing(first)),
    );
    let warning = |words| view! { <Notice tone=Tone::Warning text=language::text(words) /> };
    view! {
        {warnings.iter().map(warning).collect::<Vec<_>>()}
        {bullets(&debut.ignored)}
        {debut.ratings.map(steps)}
    }
    .into_any()
}

fn steps([first, by_old_rule]: [FirstRating; 2]) -> AnyView {
    let average = first.counted.opponents as f64 / f64::from(first.counted.games);
    let rating = if first.capped {
        t!("first-capped", rating = first.rating)
    } else {
        first.rating.to_string()
    };
    let facts = [
        (
            t!("first-played"),
            t!(
                "points-of",
                points = language::points(first.played.points),
                games = first.played.games
            ),
        ),
        (t!("first-draws"), "2 × 1800".into()),
        (t!("first-average"), language::number(average)),
        (t!("calc-score"), format!("{} %", first.percent)),
        (t!("first-addition"), language::signed(first.addition)),
        (t!("rating"), rating),
    ];
    view! {
        <Facts facts />
        <Hint text=t!("calc-estimate", day = Edition::March2024.since()) />
        <p class="hint">
            {t!("first-old")} " " <b data-testid="first-old">{by_old_rule.rating.0}</b>
        </p>
    }
    .into_any()
}

#[component]
fn RiseCalculator() -> impl IntoView {
    let before = Memo::new(move |_| {
        Some(route::param("before"))
            .filter(|text| !text.trim().is_empty())
            .map(|text| first::read_rise(&text))
    });
    let after = |rise: Rise| {
        view! {
            <p class="figure small">
                <strong data-testid="risen">{rise.after.0}</strong>
                {change(rise.gain)}
            </p>
        }
    };
    view! {
        <section class="card">
            <Heading text=t!("line-rise") />
            <p>{t!("rise-lead")}</p>
            {Field::new(t!("rise-before"), Input::Whole, Binding::param("before"))
                .fault(move || before.get()?.err())
                .view()}
            <div role="status">{live(move || before.get().and_then(Result::ok).map(after))}</div>
        </section>
    }
}
