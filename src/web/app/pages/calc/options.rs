//! The calculator's fields beyond the rating and the games.

use leptos::prelude::*;

use super::{field, rows};
use crate::calculator::calculation::RatingCalculation;
use crate::calculator::fields::Faults;
use crate::calculator::rows::event_field;
use crate::club::Method;
use crate::i18n::Label;
use crate::web::app::components::*;
use crate::web::app::{language, route};

fn usual_k(calculation: Memo<RatingCalculation>) -> String {
    calculation
        .with(RatingCalculation::usual_k)
        .map(|(k, _)| k.to_string())
        .unwrap_or_default()
}

/// K comes filled in, and follows the rating until it is typed over.
pub fn k_or_margin(calculation: Memo<RatingCalculation>, faults: Memo<Faults>) -> AnyView {
    let margin = Memo::new(move |_| {
        calculation
            .with(|calculation| calculation.rules.method.start_deviation_and_width())
            .map(|(deviation, _)| deviation)
    });
    let shown = move || match margin.get() {
        Some(margin) => field(faults, "rd", t!("calc-margin"), Input::Whole)
            .placeholder(move || language::number(margin))
            .view(),
        None => {
            let k = Field::new(
                "K".into(),
                Input::Whole,
                Binding::param_or("k", move || usual_k(calculation)),
            );
            k.id("k")
                .placeholder(move || usual_k(calculation))
                .fault(move || faults.with(|faults| faults.of("k").cloned()))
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
            .with(|calculation| calculation.k)
            .map_or_else(|| usual_k(calculation), |k| k.to_string())
    };
    view! {
        <div class="fields">
            {field(faults, event_field("rating", event), t!("calc-event-rating"), Input::Whole).placeholder(|| route::param("rating")).view()}
            {field(faults, event_field("k", event), t!("calc-event-k"), Input::Whole).placeholder(k).view()}
            {field(faults, event_field("date", event), t!("calc-first-day"), Input::Date).view()}
        </div>
    }
    .into_any()
}

/// A field of the K helper. Typing in it hands K back to the rules.
fn career_field(faults: Memo<Faults>, name: &'static str, label: String) -> AnyView {
    let write = move |text| {
        route::edit(|params| {
            params.set(name, text);
            params.remove("k");
        })
    };
    Field::new(
        label,
        Input::Whole,
        Binding::new(move || route::param(name), write),
    )
    .fault(move || faults.with(|faults| faults.of(name).cloned()))
    .view()
}

pub fn more(
    calculation: Memo<RatingCalculation>,
    faults: Memo<Faults>,
    is_fide: Memo<bool>,
) -> AnyView {
    let why_k = move || {
        calculation
            .with(RatingCalculation::usual_k)
            .and_then(|(k, why)| Some(t!("why-k", k = k, reason = why?.label())))
    };
    let fide = move || {
        view! {
            <div class="fields">{super::date_and_pool(faults)}</div>
            {heading(t!("k-helper"))}
            <div class="fields">
                {career_field(faults, "born", t!("k-born"))}
                {career_field(faults, "played", t!("k-played"))}
                {career_field(faults, "peak", t!("k-peak"))}
            </div>
            <p class="notice" role="status" data-testid="why-k">{live(why_k)}</p>
            {hint(t!("calc-events-hint"))}
            {rows::add_event_button()}
        }
    };
    let preset =
        Memo::new(move |_| calculation.with(|calculation| calculation.rules.method.preset()));
    let others = move || {
        match preset.get().rules().method {
        Method::House(_) => career_field(faults, "peak", t!("k-peak")),
        Method::Glicko(_) => hint(t!("calc-margin-hint")),
        Method::Glicko2(_) => view! { {hint(t!("calc-margin-hint"))} {field(faults, "volatility", t!("calc-volatility"), Input::Decimal).view()} }.into_any(),
        _ => ().into_any(),
    }
    };
    view! {
        {hint(t!("calc-rows-hint"))}
        {check(t!("calc-detail"), Binding::param("detail"))}
        {live(move || is_fide.get().then(fide))}
        {live(others)}
    }
    .into_any()
}
