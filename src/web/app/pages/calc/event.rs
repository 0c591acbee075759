//! A whole event: players, a crosstable, and everyone's new rating.

use leptos::prelude::*;

use super::rows::remove_button;
use super::{field, no_answer};
use crate::calculator::event::{
    self, EventCalculation, EventResult, MOST_PLAYERS, Results, player_field,
};
use crate::calculator::fields::Faults;
use crate::calculator::rows::TypedResult;
use crate::chess::Score;
use crate::club::{Method, Preset};
use crate::rating::fide::Edition;
use crate::rating::house::HouseSteps;
use crate::web::app::components::*;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, language};

fn player_name(player: usize) -> String {
    Some(route::param(&player_field("p", player)))
        .filter(|name| !name.trim().is_empty())
        .unwrap_or(t!("event-calc-player", number = player + 1))
}

pub fn page() -> AnyView {
    let read = Memo::new(|_| EventCalculation::read(&route::params(), browser::today()));
    let (event, faults) = (
        Memo::new(move |_| read.get().0),
        Memo::new(move |_| read.get().1),
    );
    let count = Memo::new(|_| event::player_count(&route::params()));
    let is_fide =
        Memo::new(move |_| event.with(|event| matches!(event.rules.method, Method::Fide(_))));
    let add = move || {
        let next = count.get_untracked();
        route::edit(|params| {
            (0..=next)
                .map(|at| player_field("p", at))
                .for_each(|field| params.set(&field, params.get(&field).into()))
        });
        browser::focus(player_field("p", next));
    };
    let results = Memo::new(|_| Results::read(&route::params()).unwrap_or_default());
    let double = Memo::new(move |_| {
        !route::param("double").is_empty() || results.with(Results::has_return_games)
    });
    view! {
        {super::header(Route::WholeEvent, t!("event-calc-title"))}
        <div class="fields">{super::rules_choice(Preset::PuertoReal)} {live(move || is_fide.get().then(|| super::date_and_pool(faults)))}</div>
        {heading(t!("players"))}
        <ol class="rows entrants"><For each=move || 0..count.get() key=|at| *at children=move |at| player(at, event, faults) /></ol>
        {live(move || (count.get() < MOST_PLAYERS).then(|| button(Look::Plain, t!("add-player"), add)))}
        {heading(t!("crosstable"))}
        {hint(t!("event-calc-hint"))}
        {live(move || crosstable(count.get(), double.get(), results))}
        {check(t!("event-double"), Binding::param("double"))}
        {heading(t!("event-calc-new"))}
        {live(move || if faults.with(Faults::is_empty) { finishes(&event.get()) } else { no_answer(&faults.get()) })}
        {super::share_and_clear(Route::WholeEvent)}
    }
    .into_any()
}

fn player(at: usize, event: Memo<EventCalculation>, faults: Memo<Faults>) -> AnyView {
    let method = Memo::new(move |_| event.with(|event| event.rules.method.clone()));
    let start = move || {
        method
            .get()
            .start()
            .map(|start| start.to_string())
            .unwrap_or_default()
    };
    let usual_k = move || {
        event
            .with(|event| event.usual_k(at))
            .map(|k| k.to_string())
            .unwrap_or_default()
    };
    let third = move || match method.get().start_deviation_and_width() {
        Some((deviation, _)) => field(
            faults,
            player_field("rd", at),
            t!("calc-margin"),
            Input::Whole,
        )
        .placeholder(move || language::number(deviation))
        .view(),
        None => field(faults, player_field("k", at), "K".into(), Input::Whole)
            .placeholder(usual_k)
            .view(),
    };
    let label = t!("event-calc-player", number = at + 1);
    view! {
        <li class="row">
            {field(faults, player_field("p", at), label.clone(), Input::Text).view()}
            {field(faults, player_field("r", at), t!("rating"), Input::Whole).placeholder(start).view()}
            {live(third)}
            {remove_button(t!("remove-named", name = label), move || route::edit(|params| event::remove_player(params, at)))}
        </li>
    }
    .into_any()
}

/// One cell of a crosstable: a result from the side of the row's player.
pub fn result_cell(
    label: Signal<String>,
    entry: Signal<TypedResult>,
    choose: Callback<TypedResult>,
) -> AnyView {
    let played = Score::BEST_FIRST
        .map(|score| (TypedResult::Played(score), language::points(score.points())));
    let options = [(TypedResult::Open, String::new())]
        .into_iter()
        .chain(played)
        .chain([
            (TypedResult::Forfeit(Score::Win), "+".into()),
            (TypedResult::Forfeit(Score::Loss), "−".into()),
        ]);
    let option = |(own, label): (TypedResult, String)| view! { <option value=own.code() prop:selected=move || entry.get() == own>{label}</option> };
    let key = move |event: web_sys::KeyboardEvent| {
        // The list finds 1 and 0 by itself; no keyboard has ½.
        if super::score_of_key(&event) == Some(Score::Draw) {
            choose.run(TypedResult::Played(Score::Draw));
        }
    };
    view! {
        <select aria-label=label on:keydown=key on:change=move |event| choose.run(TypedResult::read(&event_target_value(&event)).unwrap_or_default())>
            {options.map(option).collect::<Vec<_>>()}
        </select>
    }
    .into_any()
}

fn crosstable(count: usize, double: bool, results: Memo<Results>) -> AnyView {
    let names: Vec<Memo<String>> = (0..count)
        .map(|at| Memo::new(move |_| player_name(at)))
        .collect();
    let game = |own: usize, rival: usize, second: bool| {
        let choose = move |entry| {
            let mut all = results.get_untracked();
            all.set(own, rival, second, entry);
            route::edit(|params| all.write(params));
        };
        let (one, other) = (names[own], names[rival]);
        let label = move || {
            t!("versus", one = one.get(), other = other.get()) + if second { " (2)" } else { "" }
        };
        result_cell(
            Signal::derive(label),
            Memo::new(move |_| results.with(|results| results.get(own, rival, second))).into(),
            Callback::new(choose),
        )
    };
    let line = |own: usize| {
        let against = |rival| match own == rival {
            true => view! { <td class="self"></td> }.into_any(),
            false => cell((
                game(own, rival, false),
                double.then(|| game(own, rival, true)),
            )),
        };
        let player = names[own];
        row([row_header(move || {
            name(format!("{}. {}", own + 1, player.get()))
        })]
        .into_iter()
        .chain((0..count).map(against))
        .collect::<Vec<_>>())
    };
    let columns = [(t!("name"), Align::Text)]
        .into_iter()
        .chain((1..=count).map(|number| (number.to_string(), Align::Text)));
    view! { <div class="crosstable">{table(t!("crosstable"), columns.collect(), (0..count).map(line).collect())}</div> }
        .into_any()
}

pub fn finish_columns(house: bool) -> Vec<(String, Align)> {
    let steps = [
        t!("step-normal"),
        t!("step-simplified"),
        t!("step-levelling"),
    ]
    .into_iter()
    .filter(|_| house);
    let numbers = [t!("calc-new-rating"), t!("points"), t!("step-start")]
        .into_iter()
        .chain(steps)
        .map(|label| (label, Align::Number));
    [(t!("name"), Align::Text)]
        .into_iter()
        .chain(numbers)
        .collect()
}

/// `levelled` holds a tick while the levelling applies.
pub fn step_cells(
    steps: HouseSteps,
    rival: impl Fn(usize) -> String,
    levelled: impl Fn() -> Binding,
) -> [AnyView; 3] {
    let simplified = steps
        .simplified
        .map(|step| view! { {step.rating} <small>{t!("step-share", share = step.share)}</small> });
    let levelling = steps.levelling.map(|step| {
        check(
            t!(
                "step-level-to",
                rating = step.rating,
                rival = rival(step.rival)
            ),
            levelled(),
        )
    });
    // On a phone these cells stand under the name, each with its own label.
    let labelled = |label: String, content: AnyView, given: bool| {
        view! { <td class="step number" data-label=given.then_some(label)>{content}</td> }
            .into_any()
    };
    let (has_simplified, has_levelling) = (simplified.is_some(), levelling.is_some());
    [
        labelled(t!("step-normal"), steps.normal.into_any(), true),
        labelled(t!("step-simplified"), simplified.into_any(), has_simplified),
        labelled(t!("step-levelling"), levelling.into_any(), has_levelling),
    ]
}

fn finishes(event: &EventCalculation) -> AnyView {
    let house = matches!(event.rules.method, Method::House(_));
    let line = |finish: EventResult| {
        let stay = player_field("stay", finish.player);
        let levelled = || {
            let (read, written) = (stay.clone(), stay.clone());
            let opposite = |text: &str| {
                if text.is_empty() {
                    "1".to_string()
                } else {
                    String::new()
                }
            };
            Binding::new(
                move || opposite(&route::param(&read)),
                move |ticked| route::edit(|params| params.set(&written, opposite(&ticked))),
            )
        };
        let moved = finish
            .start
            .zip(finish.new_rating)
            .map(|(start, new)| change(new - start));
        let mut cells = vec![
            row_header(name(format!(
                "{}. {}",
                finish.place,
                player_name(finish.player)
            ))),
            number_cell(
                view! { <b>{language::rating(finish.new_rating)}</b><small>{moved}</small> },
            ),
            number_cell(language::points(finish.points)),
            number_cell(language::rating(finish.start)),
        ];
        cells.extend(
            finish
                .steps
                .into_iter()
                .flat_map(|steps| step_cells(steps, player_name, levelled)),
        );
        row(cells)
    };
    let columns = finish_columns(house);
    let estimate = matches!(event.rules.method, Method::Fide(_)).then(|| {
        (
            hint(t!(
                "event-calc-floor",
                floor = Edition::on(event.date).floor()
            )),
            hint(t!("calc-estimate", day = Edition::on(event.date).since())),
        )
    });
    view! { <div class="steps" data-testid="finishes">{table(t!("event-calc-new"), columns, event.finishes().into_iter().map(line).collect())}</div> {estimate} }.into_any()
}
