//! A whole event: players, a crosstable, and everyone's new rating.

use super::buttons::RemoveButton;
use super::kept_lists::KeptLists;
use super::{field, no_answer, pasting, undo};
use crate::calculator::event::{
    self, EventCalculation, EventResult, MOST_PLAYERS, Results, player_field,
};
use crate::calculator::fields;
use crate::calculator::kind::Calculator;
use crate::calculator::rows::TypedResult;
use crate::format::typed_roster;
use crate::rating::{Steps, TypedField};
use crate::web::app::pages::new_ratings::{self, NewRating};
use crate::web::app::prelude::*;

fn player_name(player: usize) -> String {
    language::text(&event::player_name(&route::params(), player))
}

#[component]
pub fn Page() -> impl IntoView {
    let read = Memo::new(|_| EventCalculation::read(&route::params(), browser::today()));
    let event = Memo::new(move |_| read.get().0);
    let faults = Memo::new(move |_| read.get().1);
    let count = Memo::new(|_| event::player_count(&route::params()));
    let has_date = Memo::new(move |_| event.with(|event| event.asks_for(TypedField::Date)));
    let add = move || {
        let next = count.get_untracked();
        route::edit(event::add_player);
        browser::focus(player_field(fields::PLAYER, next).key());
    };
    let results = Memo::new(|_| Results::read(&route::params()).unwrap_or_default());
    let double = Memo::new(move |_| {
        !route::param(fields::DOUBLE).is_empty() || results.with(Results::has_return_games)
    });
    let set_double = move |is_ticked: bool| {
        let mut kept = results.get_untracked();
        if !kept.has_return_games() {
            return route::edit(|params| params.put(fields::DOUBLE, is_ticked));
        }
        kept.remove_return_games();
        undo::edit(msg!("event-calc-returns-removed"), |params| {
            params.remove(fields::DOUBLE);
            kept.write(params);
        });
    };
    view! {
        <super::CalculatorHeader current=Route::WHOLE_EVENT title=t!("event-calc-title") />
        <Columns>
            <Card title=t!("players")>
                <div class="fields">
                    <super::RulesChoice default=Preset::PuertoReal />
                    {live(move || has_date.get().then(|| view! { <super::DateAndPool faults /> }))}
                </div>
                <Hint text=t!("paste-players-hint") />
                <ol class="rows">
                    <Keyed
                        each=move || 0..count.get()
                        key=|at| *at
                        children=move |at| player(at, event, faults)
                    />
                </ol>
                {live(move || {
                    (count.get() < MOST_PLAYERS)
                        .then(|| actions(button(Look::Plain, t!("add-player"), add)))
                })}
                <undo::UndoOffer />
            </Card>
            <Card title=t!("crosstable")>
                <Hint text=t!("event-calc-hint") />
                {live(move || crosstable(count.get(), double.get(), results))}
                <Checkbox
                    label=t!("event-double")
                    value=Binding::tick(move || double.get(), set_double)
                />
            </Card>
        </Columns>
        {live(move || {
            let missing = results.with(|results| results.missing(count.get(), double.get()));
            (missing > 0).then(|| warning(t!("event-calc-missing", count = missing)))
        })}
        {live(move || {
            if faults.with(Faults::is_empty) {
                finishes(&event.get())
            } else {
                no_answer(&faults.get())
            }
        })}
        <Card>
            <KeptLists calculator=Calculator::WholeEvent />
            <super::ShareAndClear route=Route::WHOLE_EVENT />
        </Card>
    }
}

/// Fills the rows from `first` on. False for a text that is no list, such as one name.
fn paste_players(first: usize, text: &str) -> bool {
    let rows = typed_roster::rows(text);
    let is_list = |(name, rating): &(String, String)| !name.is_empty() && !rating.is_empty();
    if rows.len() < 2 && !rows.iter().any(is_list) {
        return false;
    }
    if first + rows.len() > MOST_PLAYERS {
        undo::edit(msg!("paste-players-too-many", most = MOST_PLAYERS), |_| {});
        return true;
    }
    undo::edit(msg!("paste-players-done", count = rows.len()), |params| {
        // The rows are counted up to the first that the link lacks.
        for name in (0..first).map(|at| player_field(fields::PLAYER, at)) {
            params.set(name, params.get(name).to_string());
        }
        for ((name, rating), at) in rows.into_iter().zip(first..) {
            params.set(player_field(fields::PLAYER, at), name);
            params.set(player_field(fields::PLAYER_RATING, at), rating);
        }
    });
    true
}

fn player(at: usize, event: Memo<EventCalculation>, faults: Memo<Faults>) -> AnyView {
    let method = Memo::new(move |_| event.with(|event| event.rules.method.clone()));
    let start = move || {
        let start = method.get().system().start_rating();
        start.map(|start| start.to_string()).unwrap_or_default()
    };
    let usual_k = move || {
        let k = event.with(|event| event.usual_k(at));
        k.map(|k| k.to_string()).unwrap_or_default()
    };
    let third = move || {
        let method = method.get();
        if let Some(uncertainty) = method.system().uncertainty() {
            let margin = field(
                faults,
                player_field(fields::DEVIATION, at),
                t!("calc-margin"),
            );
            let usual = move || language::number(uncertainty.start_deviation.0);
            return Some(margin.placeholder(usual).view());
        }
        let has_k = method.system().typed_fields().contains(&TypedField::K);
        let k = || field(faults, player_field(fields::K, at), "K".into());
        has_k.then(|| k().placeholder(usual_k).view())
    };
    let on_paste = move |event| pasting::on_paste(&event, |text| paste_players(at, text));
    let before_input = move |event| pasting::before_input(&event, |text| paste_players(at, text));
    let label = t!("event-calc-player", number = at + 1);
    let remove = move || {
        let words = msg!("calc-removed-player", name = untrack(|| player_name(at)));
        undo::edit(words, |params| event::remove_player(params, at));
    };
    view! {
        <li class="row player-row" on:paste=on_paste on:beforeinput=before_input>
            {field(faults, player_field(fields::PLAYER, at), label.clone()).view()}
            {field(faults, player_field(fields::PLAYER_RATING, at), t!("rating"))
                .placeholder(start)
                .view()}
            {live(third)}
            <RemoveButton label=t!("remove-named", name = label) remove=remove />
        </li>
    }
    .into_any()
}

/// One cell of a crosstable: a result from the side of the row's player.
fn result_cell(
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
    let option = |(own, label): (TypedResult, String)| {
        view! {
            <option value=own.code() prop:selected=move || entry.get() == own>
                {label}
            </option>
        }
    };
    let key = move |event: web_sys::KeyboardEvent| {
        // The list finds 1 and 0 by itself; no keyboard has ½.
        if score_of_key(&event) == Some(Score::Draw) {
            choose.run(TypedResult::Played(Score::Draw));
        }
    };
    view! {
        <select
            aria-label=label
            on:keydown=key
            on:change=move |event| {
                choose.run(TypedResult::read(&event_target_value(&event)).unwrap_or_default())
            }
        >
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
        let one = names[own];
        let other = names[rival];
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
        let name = move || view! { <PlayerName text=format!("{}. {}", own + 1, player.get()) /> };
        headed_row(row_header(name), (0..count).map(against))
    };
    let columns = [TableColumn::text(t!("name"))]
        .into_iter()
        .chain((1..=count).map(|number| TableColumn::text(number.to_string())));
    view! {
        <div class="crosstable">
            <Table
                label=t!("crosstable")
                columns=columns.collect()
                rows=(0..count).map(line).collect()
            />
        </div>
    }
    .into_any()
}

fn finishes(event: &EventCalculation) -> AnyView {
    let finishes = event.finishes();
    let tick = |finish: &EventResult| {
        let stay = player_field(fields::NOT_LEVELLED, finish.player);
        new_ratings::optional_step(&player_name(finish.player), finish.steps.as_ref()?, || {
            Binding::tick(
                move || !route::params().has(stay),
                move |is_levelled| route::edit(|params| params.put(stay, !is_levelled)),
            )
        })
    };
    let may_be_levelled =
        |finish: &&EventResult| finish.steps.as_ref().and_then(Steps::optional).is_some();
    let candidates = finishes
        .iter()
        .filter(may_be_levelled)
        .map(|finish| finish.player);
    let candidates = StoredValue::new(candidates.collect::<Vec<_>>());
    let tick_all = move |is_levelled: bool| {
        route::edit(|params| {
            for player in candidates.get_value() {
                params.put(player_field(fields::NOT_LEVELLED, player), !is_levelled);
            }
        });
    };
    let levelling = new_ratings::levelling(finishes.iter().filter_map(tick).collect(), tick_all);
    let line = |finish: EventResult| NewRating {
        place: Some(finish.place),
        name: player_name(finish.player),
        remarks: ().into_any(),
        points: finish.points,
        before: finish.start,
        after: finish.new_rating,
        change: finish
            .new_rating
            .zip(finish.start)
            .map(|(new, start)| new - start),
        steps: finish.steps,
    };
    let table = new_ratings::table(finishes.into_iter().map(line).collect());
    let notes = hints(&event.rules.system().event_notes(event.date));
    view! {
        <Card title=t!("event-calc-new")>{table} {notes}</Card>
        {levelling}
    }
    .into_any()
}
