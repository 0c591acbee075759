//! The first screen: my rating, my opponents, and what I gain.

use leptos::prelude::*;

use super::rows::{self, Rows};
use super::{field, no_answer, options, outlook};
use crate::calculator::fields::Faults;
use crate::calculator::sheet::{Answer, Line, Sheet};
use crate::club::{Method, Preset};
use crate::web::app::components::*;
use crate::web::app::pages::player::history;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, language};

pub fn page() -> AnyView {
    let read = Memo::new(|_| Sheet::read(&route::params(), browser::today()));
    let (sheet, faults) = (Memo::new(move |_| read.get().0), Memo::new(move |_| read.get().1));
    let answer = Memo::new(move |_| sheet.with(Sheet::answer));
    let sound = move || faults.with(Faults::is_empty);
    let working = move |(event, row): (usize, usize)| {
        // A fault in another row leaves this one's working true. A fault in any other field does not.
        let line = answer
            .with(|answer| answer.lines.get(event)?.get(row).cloned())
            .filter(|_| faults.with(Faults::are_in_rows));
        match line {
            Some(Line::Counted(working)) => {
                view! { <span>{history::working(working)}</span> {working.change.map(change)} }.into_any()
            }
            Some(Line::Open(standings)) if sound() && !answer.with(only_asks) => outlook::three_ways(standings),
            Some(Line::LeftOut(why)) => language::text(&why).into_any(),
            _ => ().into_any(),
        }
    };
    let margin = Signal::derive(move || sheet.with(|sheet| sheet.rules.method.doubt()).map(|(deviation, _)| deviation));
    let is_fide = Memo::new(move |_| sheet.with(|sheet| matches!(sheet.rules.method, Method::Fide(_))));
    let rows = Rows { event: 0, faults, margin, working: Callback::new(working) };
    let has_open_games = Memo::new(move |_| answer.with(|answer| !answer.outlook.each.is_empty()));
    let outlook = Signal::derive(move || sound().then(|| answer.get().outlook));
    view! {
        {title(t!("calc-title"))}
        {super::with_club_players()}
        <div class="calculator">
            <div class="inputs">
                <div class="own">
                    {field(faults, "rating", t!("calc-my-rating"), Input::Whole).view()}
                    {options::k_or_margin(sheet, faults)}
                    {super::rules_choice(Preset::Fide)}
                </div>
                {rows::events(rows, move |event| (move || is_fide.get().then(|| options::event_fields(event, sheet, faults))).into_any())}
            </div>
            <section class="answer" role="status">{live(move || if sound() { headline(&answer.get()) } else { no_answer(&faults.get()) })}</section>
            <div class="totals">
                {live(move || sound().then(|| totals(&answer.get())))}
                {live(move || has_open_games.get().then(|| outlook::section(outlook, Signal::derive(move || answer.get().tally.points))))}
            </div>
            <div class="extras">
                {details(t!("calc-more"), false, options::more(sheet, faults, is_fide))}
                {details(t!("compare-title"), false, (move || sound().then(|| compare(&sheet.get()))).into_any())}
                {super::share_and_clear(Route::Change)}
            </div>
        </div>
        {heading(t!("calc-others"))}
        {super::others(Route::Change)}
    }
    .into_any()
}

/// With one opponent and no result yet, the question is "what do I gain if I win?".
fn only_asks(answer: &Answer) -> bool {
    answer.tally.games == 0 && answer.outlook.each.len() == 1
}

pub fn new_rating(rating: Option<i32>, exact_change: f64) -> AnyView {
    view! {
        <p class="label">{t!("calc-new-rating")}</p>
        <p class="figure"><strong data-testid="new-rating" translate="no">{language::rating(rating)}</strong><span data-testid="change">{change(exact_change)}</span></p>
    }
    .into_any()
}

fn headline(answer: &Answer) -> AnyView {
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

fn totals(answer: &Answer) -> AnyView {
    let tally = answer.tally;
    let figures = [
        (t!("calc-score"), t!("points-of", points = language::points(tally.points), games = tally.games)),
        (t!("calc-expected"), language::number(answer.expected)),
        (t!("calc-average"), language::rating(tally.average())),
        (t!("calc-performance"), language::rating(tally.performance())),
    ];
    let category = answer.category.as_ref().map(|category| (t!("category"), language::label(category)));
    view! {
        {(tally.games > 0).then(|| facts(figures.into_iter().chain(ranges(answer.ranges)).chain(category)))}
        {answer.notes.iter().map(|note| hint(language::text(note))).collect::<Vec<_>>()}
    }
    .into_any()
}

fn compare(sheet: &Sheet) -> AnyView {
    let presets = [Preset::Fide, Preset::PuertoReal, Preset::Utuado];
    let sheets = presets.map(|preset| sheet.under(preset));
    let answers = sheets.each_ref().map(Sheet::answer_without_outlook);
    let line = |label: String, cell: &dyn Fn(usize) -> AnyView| {
        row([row_header(label), number_cell(cell(0)), number_cell(cell(1)), number_cell(cell(2))])
    };
    let places = sheet
        .events
        .iter()
        .enumerate()
        .flat_map(|(event, rows)| rows.games.iter().enumerate().map(move |(at, game)| (event, at, *game)));
    let game = |(event, at, game): (usize, usize, Option<crate::calculator::rows::Game>)| {
        let label = format!("{} ({})", game?.opponent?, language::points(game?.entry.played()?.points()));
        Some(line(label, &|rules| {
            if let Line::Counted(working) = answers[rules].lines[event][at] {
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
        language::rating(sheets[rules].usual_k().map(|(k, _)| sheets[rules].k.unwrap_or(k) as i32)).into_any()
    }));
    lines.push(line(t!("change"), &|rules| change(answers[rules].change)));
    lines.push(line(t!("calc-new-rating"), &|rules| view! { <b>{answers[rules].new_rating}</b> }.into_any()));
    let columns = [(t!("opponent"), Align::Text)]
        .into_iter()
        .chain(presets.map(|preset| (language::label(&preset), Align::Number)));
    view! { <div data-testid="compare">{table(t!("compare-title"), columns.collect(), lines)}</div> {hint(t!("compare-note"))} }.into_any()
}
