//! A first FIDE rating by the old and the new rule, and the rise of March 2024.

use super::kept_lists::KeptLists;
use super::rows::{self, GameRows};
use super::{field, no_answer, undo};
use crate::calculator::first::{self, Debut, Rise};
use crate::calculator::kind::Calculator;
use crate::calculator::rows::event_field;
use crate::calculator::{fields, merge};
use crate::rating::fide::{self, Edition, FirstRating, FirstRule};
use crate::web::app::kept;
use crate::web::app::prelude::*;

/// Games that were typed in the rating change are added only on request, since they may be
/// anyone's.
fn other_games() -> Option<AnyView> {
    let change = kept::read(Calculator::Change).last();
    let completed = merge::with_games_of(&route::params(), &change)?;
    let words = t!("first-other-games", count = completed.games);
    let add = move || {
        undo::edit(msg!("first-games-added"), |params| {
            params.clone_from(&completed.fields)
        })
    };
    let offer = view! {
        <p class="notice spread">
            {words} <Button look=Look::Quiet label=t!("first-add-games") on_press=add />
        </p>
    };
    Some(offer.into_any())
}

#[component]
pub fn Page() -> impl IntoView {
    let read = Memo::new(|_| Debut::read(&route::params(), browser::today()));
    let faults = Memo::new(move |_| read.get().1);
    let by_games = Memo::new(|_| route::param(fields::BY) == fields::BY_GAMES);
    let left_out = move |(event, row): (usize, usize)| {
        let reason = read.with(|(debut, _)| debut.left_out.get(event)?.get(row)?.clone());
        reason.map(|reason| language::text(&reason)).into_any()
    };
    let inputs = move || match by_games.get() {
        true => {
            let rows = GameRows {
                event: 0,
                faults,
                margin: Signal::stored(None),
                working: Callback::new(left_out),
            };
            let date =
                move |event| field(faults, event_field(DATE, event), t!("first-event-date")).view();
            view! {
                <rows::EventRows rows own_fields=date />
                {live(other_games)}
                <div class="actions">
                    <rows::AddEventButton />
                </div>
                <Checkbox label=t!("calc-detail") value=Binding::param(fields::DETAIL) />
            }
            .into_any()
        }
        false => view! {
            <div class="fields">
                {field(faults, fields::AVERAGE, t!("calc-average")).view()}
                {field(faults, fields::COUNT, t!("games")).view()}
                {field(faults, fields::POINTS, t!("points")).view()}
            </div>
        }
        .into_any(),
    };
    let debut = move || faults.with(Faults::is_empty).then(|| read.get().0);
    let answer_view =
        live(move || debut().map_or_else(|| no_answer(&faults.get()), |debut| headline(&debut)));
    let working_view = live(move || debut().map(working));
    view! {
        <super::CalculatorHeader current=Route::FIRST_RATING title=t!("first-title") />
        <super::CalculatorLayout answer=answer_view working=working_view>
            <Select
                label=t!("first-by")
                value=Binding::param(fields::BY)
                options=vec![
                    (String::new(), t!("first-by-totals")),
                    (fields::BY_GAMES.into(), t!("first-by-games")),
                ]
            />
            {live(inputs)}
            {live(move || (!by_games.get()).then(|| view! { <undo::UndoOffer /> }))}
        </super::CalculatorLayout>
        <Card>
            <KeptLists calculator=Calculator::FirstRating />
            <super::ShareAndClear route=Route::FIRST_RATING />
        </Card>
        <RiseCalculator />
    }
}

fn headline(debut: &Debut) -> AnyView {
    if debut.has_low_average {
        let words = t!("first-low-average", floor = FirstRule::New.floor());
        return view! { <p class="waiting">{words}</p> }.into_any();
    }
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
    let warnings = match debut.ratings {
        Some([_, old]) if debut.has_low_average => return by_old_rule(old),
        Some([first, _]) => first::missing(&first),
        None => Vec::new(),
    };

    view! {
        {notices(Tone::Warning, &warnings)}
        {bullets(&debut.ignored)}
        {debut.ratings.map(steps)}
    }
    .into_any()
}

fn steps([first, old]: [FirstRating; 2]) -> AnyView {
    let average = first.counted.opponents as f64 / f64::from(first.counted.games);
    let rating = if first.capped {
        t!("first-capped", rating = first.rating)
    } else {
        first.rating.to_string()
    };
    let played = language::points_of(first.played.points, first.played.games);
    let facts = [
        (t!("first-played"), played),
        (t!("first-draws"), "2 × 1800".into()),
        (t!("first-average"), language::number(average)),
        (t!("calc-score"), format!("{} %", first.percent)),
        (t!("first-addition"), language::signed(first.addition)),
        (t!("rating"), rating),
    ];
    view! {
        <Facts facts />
        <Hint text=t!("calc-estimate", day = Edition::March2024.since()) />
        {by_old_rule(old)}
    }
    .into_any()
}

fn by_old_rule(first: FirstRating) -> AnyView {
    view! { <p class="hint">{t!("first-old")} " " <b data-testid="first-old">{first.rating.0}</b></p> }
    .into_any()
}

#[component]
fn RiseCalculator() -> impl IntoView {
    let before = Memo::new(move |_| {
        let typed = route::params().read_field(fields::BEFORE)?;
        Some(typed.and_then(first::rise))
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
        <Card title=t!("line-rise")>
            <p>{t!("rise-lead")}</p>
            {TextInput::new(t!("rise-before"), Input::Whole, Binding::param(fields::BEFORE))
                .fault(move || before.get()?.err())
                .view()}
            <div role="status">{live(move || before.answer().map(after))}</div>
        </Card>
    }
}
