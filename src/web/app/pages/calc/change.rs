//! The first screen: my rating, my opponents, and what I gain.

use super::kept_lists::KeptLists;
use super::rows::{self, GameRows};
use super::{field, no_answer, options, outlook, undo};
use crate::calculator::calculation::{CalculationLine, CalculationResult, RatingCalculation};
use crate::calculator::kind::Calculator;
use crate::calculator::rows::CalculatedGame;
use crate::calculator::{fields, merge};
use crate::chess::Rating;
use crate::rating::{RangeChange, TypedField};
use crate::web::app::kept;
use crate::web::app::pages::player::history;
use crate::web::app::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    let read = Memo::new(|_| RatingCalculation::read(&route::params(), browser::today()));
    let calculation = Memo::new(move |_| read.get().0);
    let faults = Memo::new(move |_| read.get().1);
    let answer = Memo::new(move |_| calculation.with(RatingCalculation::answer));
    let sound = move || answer.get().filter(|_| faults.with(Faults::is_empty));
    let working = move |(event, row): (usize, usize)| {
        // A fault in another row leaves this one's working true. A fault in any other field does
        // not.
        let line = answer
            .with(|answer| answer.as_ref()?.lines.get(event)?.get(row).cloned())
            .filter(|_| faults.with(|faults| faults.are_all_in(fields::GAMES)));
        match line {
            Some(CalculationLine::Counted(working)) => view! {
                <span>{history::working(working)}</span>
                {working.change.map(change)}
            }
            .into_any(),
            Some(CalculationLine::Open(standings))
                if sound().is_some_and(|answer| !only_asks(&answer)) =>
            {
                outlook::three_ways(standings)
            }
            Some(CalculationLine::LeftOut(why)) => language::text(&why).into_any(),
            _ => ().into_any(),
        }
    };
    let margin = Signal::derive(move || options::start_deviation(calculation));
    let has_dates =
        Memo::new(move |_| calculation.with(|calculation| calculation.asks_for(TypedField::Date)));
    let rows = GameRows {
        event: 0,
        faults,
        margin,
        working: Callback::new(working),
    };
    let has_open_games = Memo::new(move |_| {
        answer.with(|answer| {
            answer
                .as_ref()
                .is_some_and(|answer| !answer.outlook.each.is_empty())
        })
    });
    let outlook = Signal::derive(move || Some(sound()?.outlook));
    let scored = Signal::derive(move || {
        answer
            .get()
            .map_or(Points::ZERO, |answer| answer.tally.points)
    });
    let own_fields = move |event| {
        live(move || {
            has_dates
                .get()
                .then(|| options::event_fields(event, calculation, faults))
        })
    };
    let answer_view =
        live(move || sound().map_or_else(|| no_answer(&faults.get()), |answer| headline(&answer)));
    let working_view = view! {
        {live(move || sound().map(|answer| totals(&answer)))}
        {live(move || has_open_games.get().then(|| outlook::section(outlook, scored)))}
    }
    .into_any();
    view! {
        <super::CalculatorHeader current=Route::CHANGE title=t!("calc-heading") />
        {super::with_club_players()}
        <super::CalculatorLayout answer=answer_view working=working_view>
            <div class="own">
                {field(faults, fields::RATING, t!("calc-my-rating")).view()}
                <options::KOrMargin calculation faults />
                <super::RulesChoice default=Preset::Fide />
            </div>
            <OwnRatingHelp calculation />
            <rows::EventRows rows own_fields />
        </super::CalculatorLayout>
        {super::band::for_clubs()}
        <Card>
            <KeptLists calculator=Calculator::Change />
            <Details summary=t!("calc-more")>{options::more(calculation, faults)}</Details>
            <Details summary=t!(
                "compare-title"
            )>{(move || sound().and_then(|_| compare(&calculation.get()))).into_any()}</Details>
            <super::ShareAndClear route=Route::CHANGE />
        </Card>
    }
}

fn go_to_first_rating() {
    let shown = untrack(route::params);
    // The next page offers the games of the last calculation, which these must therefore be.
    kept::change(Calculator::Change, |kept| kept.make_last(&shown));
    let first = kept::change(Calculator::FirstRating, |kept| {
        let before = kept.last();
        let after = merge::first_rating_after(&shown, before.clone());
        kept.edit(&before, &after);
        after
    });
    route::go(&Route::FIRST_RATING.link(&first));
}

/// For someone who has no rating, or does not know theirs.
#[component]
fn OwnRatingHelp(calculation: Memo<RatingCalculation>) -> impl IntoView {
    let no_rating = move || match calculation
        .with_untracked(|calculation| calculation.rules.system().start_rating())
    {
        Some(start) => undo::edit(msg!("calc-now-newcomer", start = start), |params| {
            params.set(fields::RATING, start.to_string())
        }),
        None => go_to_first_rating(),
    };
    let has_names = Memo::new(|_| rows::shows_names());
    let toggle =
        move || route::edit(|params| params.put(fields::NAMES, !has_names.get_untracked()));
    let search = || {
        let name = Binding::of(RwSignal::new(String::new()));
        let take = |found: FidePlayer| {
            route::edit(|params| params.set(fields::RATING, rows::rating_or_zero(&found)))
        };
        let field = TextInput::new(t!("calc-my-name"), Input::Text, name).view();
        rows::fide_search(field, name, Callback::new(take))
    };
    view! {
        <div class="spread">
            <Button look=Look::Quiet label=t!("calc-no-rating") on_press=no_rating />
            <button
                type="button"
                class="button quiet"
                aria-expanded=move || has_names.get().to_string()
                on:click=move |_| toggle()
            >
                {t!("calc-by-name")}
            </button>
        </div>
        {when(has_names, search)}
    }
}

/// With one opponent and no result yet, the question is "what do I gain if I win?".
fn only_asks(answer: &CalculationResult) -> bool {
    answer.tally.games == 0 && answer.outlook.each.len() == 1
}

pub fn new_rating(rating: Option<Rating>, moved: f64) -> AnyView {
    view! {
        <p class="label">{t!("calc-new-rating")}</p>
        <p class="figure">
            <strong data-testid="new-rating" translate="no">
                {language::or_dash(rating)}
            </strong>
            <span data-testid="change">{change(moved)}</span>
        </p>
    }
    .into_any()
}

fn headline(answer: &CalculationResult) -> AnyView {
    if only_asks(answer) {
        outlook::three_answers(answer.outlook.each[0], |then| change(then.change))
    } else {
        new_rating(Some(answer.new_rating), answer.change)
    }
}

pub fn ranges(ranges: Option<RangeChange>) -> Vec<(String, String)> {
    let Some(RangeChange { before, after }) = ranges else {
        return Vec::new();
    };
    let before = t!("range", low = before.low, high = before.high);
    let after = t!("range", low = after.low, high = after.high);
    vec![
        (t!("calc-range-before"), before),
        (t!("calc-range-after"), after),
    ]
}

fn totals(answer: &CalculationResult) -> AnyView {
    let tally = answer.tally;
    let score = language::points_of(tally.points, tally.games);
    let performance = language::or_dash(tally.performance());
    let mut facts = vec![
        (t!("calc-score"), score),
        (t!("calc-expected"), language::number(answer.expected)),
        (t!("calc-average"), language::or_dash(tally.average())),
        (t!("calc-performance"), performance),
    ];
    facts.extend(ranges(answer.ranges));
    if let Some(category) = &answer.category {
        facts.push((t!("category"), language::label(category)));
    }
    let facts = (tally.games > 0).then(|| view! { <Facts facts /> });
    (facts, hints(&answer.notes)).into_any()
}

fn compare(calculation: &RatingCalculation) -> Option<AnyView> {
    let presets = [Preset::Fide, Preset::PuertoReal, Preset::Utuado];
    let calculations = presets.map(|preset| calculation.under(preset));
    let answers: Vec<_> = calculations
        .iter()
        .map(RatingCalculation::answer_without_outlook)
        .collect::<Option<_>>()?;
    let line = |label: String, cell: &dyn Fn(usize) -> AnyView| {
        let cells = (0..presets.len()).map(|rules| number_cell(cell(rules)));
        headed_row(row_header(label), cells)
    };
    let game_line = |event: usize, at: usize, game: CalculatedGame| {
        let points = language::points(game.entry.played()?.points());
        let cell = |rules: usize| match answers[rules].lines[event][at] {
            CalculationLine::Counted(working) => working.change.map(change).into_any(),
            _ => "–".into_any(),
        };
        Some(line(format!("{} ({points})", game.opponent?), &cell))
    };
    let mut lines = Vec::new();
    for (event, rows) in calculation.events.iter().enumerate() {
        for (at, game) in rows.games.iter().enumerate() {
            lines.extend(game.and_then(|game| game_line(event, at, game)));
        }
    }
    if lines.is_empty() {
        return Some(hint(t!("compare-empty")));
    }
    lines.push(line("K".into(), &|rules| {
        language::or_dash(calculations[rules].k()).into_any()
    }));
    lines.push(line(t!("change"), &|rules| change(answers[rules].change)));
    lines.push(line(t!("calc-new-rating"), &|rules| {
        view! { <b>{answers[rules].new_rating.0}</b> }.into_any()
    }));
    let columns = [TableColumn::text(t!("opponent"))]
        .into_iter()
        .chain(presets.map(|preset| TableColumn::number(language::label(&preset))));
    let table = view! {
        <div data-testid="compare">
            <Table label=t!("compare-title") columns=columns.collect() rows=lines />
        </div>
        <Hint text=t!("compare-note") />
    };
    Some(table.into_any())
}
