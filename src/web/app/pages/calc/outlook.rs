//! What open games could give: each on its own, by final score, and toward a goal.

use crate::calculator::fields;
use crate::calculator::outlook::{EventSoFar, Final, Goal, Outlook};
use crate::query::what_if::WhatIf;
use crate::web::app::prelude::*;

fn rating_in_words(standing: EventSoFar) -> String {
    standing
        .rating
        .map_or_else(|| t!("unrated"), |rating| rating.to_string())
}

pub fn three_ways(standings: [EventSoFar; 3]) -> AnyView {
    let one = |(score, standing): (Score, EventSoFar)| {
        view! { <span>{language::label(&score)} " " <b>{rating_in_words(standing)}</b></span> }
    };
    view! {
        <span class="three-ways">
            {Score::BEST_FIRST.into_iter().zip(standings).map(one).collect::<Vec<_>>()}
        </span>
    }
    .into_any()
}

/// What a club's only open game could give. Each change is between the whole numbers on show,
/// since the exact change could round to one more or less.
pub fn at_stake(answer: &WhatIf) -> Option<AnyView> {
    let shown_change = |then: EventSoFar| {
        let ratings = then.rating.zip(answer.now);
        ratings.map(|(then, now)| change((then - now).0)).into_any()
    };
    Some(three_answers(*answer.outlook.each.first()?, shown_change))
}

/// `change` writes each one's change.
pub fn three_answers(
    standings: [EventSoFar; 3],
    change: impl Fn(EventSoFar) -> AnyView,
) -> AnyView {
    if standings.iter().all(|standing| standing.rating.is_none()) {
        return hint(t!("next-stays-unrated"));
    }
    let one = |(label, standing): (String, EventSoFar)| {
        let figure = match standing.rating {
            Some(rating) => view! { <strong translate="no">{rating.0}</strong> }.into_any(),
            None => view! { <p>{t!("unrated")}</p> }.into_any(),
        };
        view! {
            <div>
                <p class="label">{label}</p>
                {figure}
                {change(standing)}
            </div>
        }
    };
    let labels = [t!("if-win"), t!("if-draw"), t!("if-loss")];
    view! {
        <div class="three-answers" data-testid="what-if">
            {labels.into_iter().zip(standings).map(one).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

/// `scored` is what the games with a result already gave.
pub fn section(outlook: Signal<Option<Outlook>>, scored: Signal<Points>) -> AnyView {
    let target = Memo::new(|_| route::params().read_field(fields::TARGET));
    let verdict = move || {
        let outlook = outlook.get()?;
        let target = target.answer()?;
        let count = outlook.each.len();
        Some(match outlook.goal(target) {
            Goal::Within {
                sure: Points::ZERO, ..
            } => t!("goal-certain", target = target),
            Goal::Within { sure, lucky } if lucky < sure => t!(
                "goal-maybe",
                target = target,
                points = language::points(sure),
                fewer = language::points(lucky),
                count = count
            ),
            Goal::Within { sure, .. } => {
                t!(
                    "goal-needs",
                    target = target,
                    points = language::points(sure),
                    count = count
                )
            }
            Goal::Beyond(best) => t!(
                "goal-beyond",
                target = target,
                best = language::or_dash(best)
            ),
        })
    };
    let finals = move || {
        let outlook = outlook.get().filter(|outlook| outlook.each.len() > 1)?;
        Some(by_score(&outlook.finals, scored.get()))
    };
    view! {
        {live(finals)}
        {TextInput::new(t!("goal"), Input::Whole, Binding::param(fields::TARGET))
            .fault(move || target.get()?.err())
            .view()}
        <p role="status" data-testid="goal">
            {live(verdict)}
        </p>
    }
    .into_any()
}

fn by_score(finals: &[Final], scored: Points) -> AnyView {
    let score = |total: &Final| language::points(total.points + scored);
    let plot = |total: &Final| {
        let (least, most) = total.least.zip(total.most)?;
        Some(Plot {
            x: total.points.halves() as i32,
            rating: least.0.midpoint(most.0),
            band: Some((least.0, most.0)),
        })
    };
    let labelled = finals
        .iter()
        .filter(|total| total.least.is_some())
        .step_by(finals.len().div_ceil(7));
    let chart = Chart {
        description: t!("by-score"),
        plots: finals.iter().filter_map(plot).collect(),
        x_labels: labelled
            .map(|total| (total.points.halves() as i32, score(total)))
            .collect(),
    };
    let line = |total: &Final| {
        let least = language::or_dash(total.least);
        let most = language::or_dash(total.most);
        row([
            row_header(score(total)),
            number_cell(if least == most {
                least
            } else {
                t!("range", low = least, high = most)
            }),
        ])
    };
    let columns = vec![
        TableColumn::text(t!("final-score")),
        TableColumn::number(t!("calc-new-rating")),
    ];
    let varies = finals.iter().any(|total| total.least != total.most);
    view! {
        <Heading text=t!("by-score") />
        {chart.view()}
        <div data-testid="by-score">
            <Table label=t!("by-score") columns rows=finals.iter().rev().map(line).collect() />
        </div>
        {varies.then(|| hint(t!("by-score-varies")))}
    }
    .into_any()
}
