//! The calculator's fields beyond the rating and the games.

use super::{bound_field, field, rows};
use crate::calculator::calculation::RatingCalculation;
use crate::calculator::fields;
use crate::calculator::rows::event_field;
use crate::rating::TypedField;
use crate::web::app::prelude::*;

fn usual_k(calculation: Memo<RatingCalculation>) -> String {
    calculation
        .with(RatingCalculation::usual_k)
        .map(|usual| usual.k.to_string())
        .unwrap_or_default()
}

/// The margin of a player who gives none, under a system that keeps one.
pub fn start_deviation(calculation: Memo<RatingCalculation>) -> Option<f64> {
    calculation
        .with(|calculation| Some(calculation.rules.system().uncertainty()?.start_deviation.0))
}

/// K comes filled in, and follows the rating until it is typed over.
#[component]
pub fn KOrMargin(calculation: Memo<RatingCalculation>, faults: Memo<Faults>) -> impl IntoView {
    let margin = Memo::new(move |_| start_deviation(calculation));
    let has_k =
        Memo::new(move |_| calculation.with(|calculation| calculation.asks_for(TypedField::K)));
    let shown = move || match margin.get() {
        Some(margin) => field(faults, fields::DEVIATION, t!("calc-margin"))
            .placeholder(move || language::number(margin))
            .view(),
        None if !has_k.get() => ().into_any(),
        None => {
            let k = Binding::param_or(fields::K, move || usual_k(calculation));
            bound_field(faults, fields::K, "K".into(), k)
                .id(fields::K.name)
                .placeholder(move || usual_k(calculation))
                .view()
        }
    };
    live(shown)
}

pub fn event_fields(
    event: usize,
    calculation: Memo<RatingCalculation>,
    faults: Memo<Faults>,
) -> AnyView {
    let k = move || {
        calculation
            .with(|calculation| calculation.player.k)
            .map_or_else(|| usual_k(calculation), |k| k.to_string())
    };
    view! {
        <div class="fields">
            {field(faults, event_field(fields::RATING, event), t!("calc-event-rating"))
                .placeholder(|| route::param(fields::RATING))
                .view()}
            {field(faults, event_field(fields::K, event), t!("calc-event-k")).placeholder(k).view()}
            {field(faults, event_field(DATE, event), t!("calc-first-day")).view()}
        </div>
    }
    .into_any()
}

/// A field of the K helper. Typing in it hands K back to the rules.
fn career_field<T: 'static>(faults: Memo<Faults>, field: Field<T>, label: String) -> AnyView {
    let write = move |text| {
        route::edit(|params| {
            params.set(field, text);
            params.remove(fields::K);
        })
    };
    let value = Binding::new(move || route::param(field), write);
    bound_field(faults, field, label, value).view()
}

pub fn more(calculation: Memo<RatingCalculation>, faults: Memo<Faults>) -> AnyView {
    let why_k = move || {
        let usual = calculation.with(RatingCalculation::usual_k)?;
        Some(t!("why-k", k = usual.k, reason = usual.reason?))
    };
    let asked = Memo::new(move |_| {
        calculation.with(|calculation| calculation.rules.system().typed_fields())
    });
    let fields = move || {
        let asks_for = |field| asked.get().contains(&field);
        let peak =
            asks_for(TypedField::Peak).then(|| career_field(faults, fields::PEAK, t!("k-peak")));
        let career = if asks_for(TypedField::Career) {
            view! {
                <Heading text=t!("k-helper") />
                <div class="fields">
                    {career_field(faults, fields::BORN, t!("k-born"))}
                    {career_field(faults, fields::PLAYED, t!("k-played"))} {peak}
                </div>
                <p class="notice" role="status" data-testid="why-k">
                    {live(why_k)}
                </p>
            }
            .into_any()
        } else {
            peak.into_any()
        };
        let date = || {
            view! {
                <div class="fields">
                    <super::DateAndPool faults />
                </div>
            }
        };
        let events = || {
            view! {
                <Hint text=t!("calc-events-hint") />
                <rows::AddEventButton />
            }
        };
        view! {
            {asks_for(TypedField::Date).then(date)}
            {career}
            {asks_for(TypedField::Date).then(events)}
            {asks_for(TypedField::Deviation).then(|| hint(t!("calc-margin-hint")))}
            {asks_for(TypedField::Volatility)
                .then(|| field(faults, fields::VOLATILITY, t!("calc-volatility")).view())}
        }
    };
    view! {
        <Hint text=t!("calc-rows-hint") />
        <Checkbox label=t!("calc-detail") value=Binding::param(fields::DETAIL) />
        {live(fields)}
    }
    .into_any()
}
