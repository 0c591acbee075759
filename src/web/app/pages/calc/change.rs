//! The first screen: my rating, my opponents, and what I gain.

use leptos::prelude::*;

use super::rows::{self, GameRows};
use super::{field, no_answer, options, outlook};
use crate::calculator::calculation::{CalculationLine, CalculationResult, RatingCalculation};
use crate::calculator::fields::Faults;
use crate::club::{Method, Preset};
use crate::web::app::components::*;
use crate::web::app::pages::player::history;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, language};

pub fn page() -> AnyView {
    let read = Memo::new(|_| RatingCalculation::read(&route::params(), browser::today()));
    let (calculation, faults) = (
        Memo::new(move |_| read.get().0),
        Memo::new(move |_| read.get().1),
    );
    let answer = Memo::new(move |_| calculation.with(RatingCalculation::answer));
    let sound = move || faults.with(Faults::is_empty);
    let working = move |(event, row): (usize, usize)| {
        // A fault in another row leaves this one's working true. A fault in any other field does not.
        let line = answer
            .with(|answer| answer.lines.get(event)?.get(row).cloned())
            .filter(|_| faults.with(Faults::are_in_rows));
        match line {
            Some(CalculationLine::Counted(working)) => {
                view! { <span>{history::working(working)}</span> {working.change.map(change)} }
                    .into_any()
            }
            Some(CalculationLine::Open(standings)) if sound() && !answer.with(only_asks) => {
                outlook::three_ways(standings)
            }
            Some(CalculationLine::LeftOut(why)) => language::text(&why).into_any(),
            _ => ().into_any(),
        }
    };
    let margin = Signal::derive(move || {
        calculation
            .with(|calculation| calculation.rules.method.start_deviation_and_width())
            .map(|(deviation, _)| deviation)
    });
    let is_fide = Memo::new(move |_| {
        calculation.with(|calculation| matches!(calculation.rules.method, Method::Fide(_)))
    });
    let rows = GameRows {
        event: 0,
        faults,
        margin,
        working: Callback::new(working),
    };
    let has_open_games = Memo::new(move |_| answer.with(|answer| !answer.outlook.each.is_empty()));
    let outlook = Signal::derive(move || sound().then(|| answer.get().outlook));
    view! {
        {title(t!("calc-title"))}
        {super::with_club_players()}
        <div class="calculator">
            <div class="inputs">
                <div class="own">
                    {field(faults, "rating", t!("calc-my-rating"), Input::Whole).view()}
                    {options::k_or_margin(calculation, faults)}
                    {super::rules_choice(Preset::Fide)}
                </div>
                {rows::events(rows, move |event| (move || is_fide.get().then(|| options::event_fields(event, calculation, faults))).into_any())}
            </div>
            <section class="answer" role="status">{live(move || if sound() { headline(&answer.get()) } else { no_answer(&faults.get()) })}</section>
            <div class="totals">
                {live(move || sound().then(|| totals(&answer.get())))}
                {live(move || has_open_games.get().then(|| outlook::section(outlook, Signal::derive(move || answer.get().tally.points))))}
            </div>
            <div class="extras">
                {details(t!("calc-more"), false, options::more(calculation, faults, is_fide))}
                {details(t!("compare-title"), false, (move || sound().then(|| compare(&calculation.get()))).into_any())}
                {super::share_and_clear(Route::Change)}
            </div>
        </div>
        {heading(t!("calc-others"))}
        {super::others(Route::Change)}
    }
    .into_any()
}

/// With one opponent and no result yet, the question is "what do I gain if I win?".
fn only_asks(answer: &CalculationResult) -> bool {
    answer.tally.games == 0 && answer.outlook.each.len() == 1
}

pub fn new_rating(rating: Option<i32>, exact_change: f64) -> AnyView {
    view! {
        <p class="label">{t!("calc-new-rating")}</p>
        <p class="figure"><strong data-testid="new-rating" translate="no">{language::rating(rating)}</strong><span data-testid="change">{change(exact_change)}</span></p>
    }
    .into_any()
}

fn headline(answer: &CalculationResult) -> AnyView {
    if only_asks(answer) {
        outlook::three_answers(answer.outlook.each[0])
    } else {
        new_rating(Some(answer.new_rating), answer.change)
    }
}

pub fn ranges(ranges: Option<[(i32, i32); 2]>) -> impl Iterator<Item = (String, String)> {
    let labels = [t!("calc-range-before"), t!("calc-range-after")];
    labels
        .into_iter()
        .zip(ranges.into_iter().flatten())
        .map(|(label, (low, high))| (label, t!("range", low = low, high = high)))
}

fn totals(answer: &CalculationResult) -> AnyView {
    let tally = answer.tally;
    let figures = [
        (
            t!("calc-score"),
            t!(
                "points-of",
                points = language::points(tally.points),
                games = tally.games
            ),
        ),
        (t!("calc-expected"), language::number(answer.expected)),
        (t!("calc-average"), language::rating(tally.average())),
        (
            t!("calc-performance"),
            language::rating(tally.performance()),
        ),
    ];
    let category = answer
        .category
        .as_ref()
        .map(|category| (t!("category"), language::label(category)));
    view! {
        {(tally.games > 0).then(|| facts(figures.into_iter().chain(ranges(answer.ranges)).chain(category)))}
        {answer.notes.iter().map(|note| hint(language::text(note))).collect::<Vec<_>>()}
    }
    .into_any()
}

fn compare(calculation: &RatingCalculation) -> AnyView {
    let presets = [Preset::Fide, Preset::PuertoReal, Preset::Utuado];
    let sheets = presets.map(|preset| calculation.under(preset));
    let answers = sheets
        .each_ref()
        .map(RatingCalculation::answer_without_outlook);
    let line = |label: String, cell: &dyn Fn(usize) -> AnyView| {
        row([
            row_header(label),
            number_cell(cell(0)),
            number_cell(cell(1)),
            number_cell(cell(2)),
        ])
    };
    let places = calculation
        .events
        .iter()
        .enumerate()
        .flat_map(|(event, rows)| {
            rows.games
                .iter()
                .enumerate()
                .map(move |(at, game)| (event, at, *game))
        });
    let game = |(event, at, game): (
        usize,
        usize,
        Option<crate::calculator::rows::CalculatedGame>,
    )| {
        let label = format!(
            "{} ({})",
            game?.opponent?,
            language::points(game?.entry.played()?.points())
        );
        Some(line(label, &|rules| {
            if let CalculationLine::Counted(working) = answers[rules].lines[event][at] {
                working.change.map(change).into_any()
            } else {
                "–".into_any()
            }
        }))
    };
    let mut lines: Vec<AnyView> = places.filter_map(game).collect();
    if lines.is_empty() {
        return hint(t!("compare-empty"));
    }
    lines.push(line("K".into(), &|rules| {
        language::rating(
            sheets[rules]
                .usual_k()
                .map(|(k, _)| sheets[rules].k.unwrap_or(k) as i32),
        )
        .into_any()
    }));
    lines.push(line(t!("change"), &|rules| change(answers[rules].change)));
    lines.push(line(t!("calc-new-rating"), &|rules| {
        view! { <b>{answers[rules].new_rating}</b> }.into_any()
    }));
    let columns = [(t!("opponent"), Align::Text)]
        .into_iter()
        .chain(presets.map(|preset| (language::label(&preset), Align::Number)));
    view! { <div data-testid="compare">{table(t!("compare-title"), columns.collect(), lines)}</div> {hint(t!("compare-note"))} }.into_any()
}
