//! Rows of opponent and result, made for a thumb or a keyboard.

use web_sys::KeyboardEvent;

use super::buttons::{RemoveButton, ScoreButtons};
use super::pasting::{self, Target};
use super::undo;
use crate::calculator::rows::{self, GameRow, MOST_ROWS, TypedResult, games_field, row_field};
use crate::calculator::{fields, paste};
use crate::web::app::prelude::*;

/// One event's rows.
#[derive(Clone, Copy)]
pub struct GameRows {
    pub event: usize,
    pub faults: Memo<Faults>,
    /// The margin of an opponent that gives none, under Glicko.
    pub margin: Signal<Option<f64>>,
    /// What stands under a row.
    pub working: Callback<(usize, usize), AnyView>,
}

pub fn shows_names() -> bool {
    !route::param(fields::NAMES).is_empty()
}

/// It takes its ratings from FIDE's list that the link names.
pub fn fide_search(field: AnyView, name: Binding, choose: Callback<FidePlayer>) -> AnyView {
    let name = Signal::derive(move || name.get());
    let pool = Signal::derive(|| route::value(link::POOL).unwrap_or(Pool::Classical));
    view! { <FideSearch field name pool choose /> }.into_any()
}

/// People write 0 for having no rating.
pub fn rating_or_zero(player: &FidePlayer) -> String {
    if player.rating.is_empty() {
        "0".into()
    } else {
        player.rating.clone()
    }
}

/// Not in a name or its search, where Enter looks the name up.
fn is_in_row(target: &web_sys::HtmlElement) -> bool {
    target
        .closest(".row, .row-detail")
        .is_ok_and(|found| found.is_some())
}

impl GameRows {
    fn read(self) -> Vec<GameRow> {
        rows::read(&route::param(games_field(self.event)))
    }

    fn edit(self, change: impl FnOnce(&mut Vec<GameRow>)) {
        let mut all = untrack(|| self.read());
        change(&mut all);
        all.truncate(MOST_ROWS);
        route::edit(|params| params.set(games_field(self.event), rows::write(&all)));
    }

    fn focus(self, row: usize) {
        browser::focus(row_field(self.event, row, "opponent"));
    }

    fn go_on(self, from: usize) {
        self.edit(|all| all.resize(all.len().max(from + 2), GameRow::default()));
        self.focus(from + 1);
    }

    pub fn view(self) -> AnyView {
        let count = Memo::new(move |_| self.read().len());
        let add = button(Look::Plain, t!("calc-add-game"), move || {
            self.go_on(count.get_untracked() - 1)
        });
        let target = move || Target {
            event: self.event,
            row: count.get() - 1,
        };
        view! {
            <ol class="rows">
                <Keyed each=move || 0..count.get() key=|at| *at children=move |at| self.row(at) />
            </ol>
            {pasting::offer(add, target)}
        }
        .into_any()
    }

    fn row(self, at: usize) -> AnyView {
        let row = Memo::new(move |_| self.read().into_iter().nth(at).unwrap_or_default());
        let change = move |change: &dyn Fn(&mut GameRow)| {
            self.edit(|all| {
                if let Some(row) = all.get_mut(at) {
                    change(row);
                }
            })
        };
        let field = move |part: &'static str, label: String, value: Binding| {
            let name = row_field(self.event, at, part);
            TextInput::new(label, Input::Whole, value)
                .id(name.clone())
                .fault(move || self.faults.with(|faults| faults.of(&name).cloned()))
        };
        let opponent = Binding::new(
            move || row.get().opponent,
            move |text| change(&|row| row.opponent.clone_from(&text)),
        );
        let deviation = Binding::new(
            move || row.get().deviation,
            move |text| change(&|row| row.deviation.clone_from(&text)),
        );
        let set = move |score: Option<Score>, forfeit: bool| {
            let entry = match score {
                Some(score) if forfeit => TypedResult::Forfeit(score),
                Some(score) => TypedResult::Played(score),
                None => TypedResult::Open,
            };
            change(&|row| row.entry = entry)
        };
        let is_forfeit = move || matches!(row.get().entry, TypedResult::Forfeit(_));
        let forfeit = Binding::tick(is_forfeit, move |is_ticked| {
            let score = row.get_untracked().entry.score();
            set(score.or(Some(Score::Win)), is_ticked)
        });
        let detailed = Memo::new(move |_| {
            !route::param(fields::DETAIL).is_empty()
                || is_forfeit()
                || !row.get().deviation.is_empty()
        });
        let has_margin = Memo::new(move |_| self.margin.get().is_some());
        let detail = move || {
            let margin = || {
                field("deviation", t!("calc-margin"), deviation)
                    .placeholder(move || {
                        self.margin.get().map(language::number).unwrap_or_default()
                    })
                    .view()
            };
            detailed.get().then(|| view! {
                <div class="row-detail">
                    {has_margin.get().then(margin)} <Checkbox label=t!("forfeit") value=forfeit />
                </div>
            })
        };
        let has_name = Memo::new(move |_| shows_names() || !row.get().name.is_empty());
        let name = move || {
            let name = Binding::new(
                move || row.get().name,
                move |text| change(&|row| row.name.clone_from(&text)),
            );
            let take = move |found: FidePlayer| {
                change(&|row| {
                    row.name.clone_from(&found.name);
                    row.opponent = rating_or_zero(&found);
                });
            };
            let field =
                TextInput::new(t!("calc-opponent-name", number = at + 1), Input::Text, name).view();
            fide_search(field, name, Callback::new(take))
        };
        // A removal, a paste or an undo can put another game in this row, so each of them ends the
        // row's search.
        let name_with_search = move || {
            undo::latest();
            has_name.get().then(|| untrack(name))
        };
        let target = Target {
            event: self.event,
            row: at,
        };
        let remove = move || {
            let mut all = untrack(|| self.read());
            all.remove(at);
            let field = games_field(self.event);
            undo::edit(msg!("calc-removed-game", number = at + 1), |params| {
                params.set(field, rows::write(&all))
            });
            self.focus(at.saturating_sub(1));
        };
        view! {
            <li
                on:keydown=move |event| self.key(at, &event)
                on:paste=move |event| target.on_paste(&event)
                on:beforeinput=move |event| target.before_input(&event)
            >
                {live(name_with_search)}
                <div class="row">
                    {field("opponent", t!("calc-opponent", number = at + 1), opponent).view()}
                    <ScoreButtons
                        label=t!("calc-result", number = at + 1)
                        chosen=Signal::derive(move || row.get().entry.score())
                        choose=Callback::new(move |score| set(score, untrack(is_forfeit)))
                    /> <RemoveButton label=t!("calc-remove", number = at + 1) remove />
                </div>
                {live(detail)}
                <div class="working" data-testid="working">
                    {live(move || self.working.run((self.event, at)))}
                </div>
            </li>
        }
        .into_any()
    }

    /// Enter goes on to the next row. It also takes `1850 1` typed whole, and presses a result that
    /// has the focus.
    fn key(self, at: usize, event: &KeyboardEvent) {
        let target: web_sys::HtmlElement = event_target(event);
        if event.key() != "Enter" || target.class_name() == "icon-button" || !is_in_row(&target) {
            return;
        }
        event.prevent_default();
        let row = untrack(|| self.read())
            .into_iter()
            .nth(at)
            .unwrap_or_default();
        if target.has_attribute("aria-pressed") && row.entry == TypedResult::Open {
            target.click();
        } else if let Some(mut typed) = paste::rows(&row.opponent) {
            if typed[0].name.is_empty() {
                typed[0].name = row.name;
            }
            typed[0].deviation = row.deviation;
            self.edit(|all| drop(all.splice(at..=at, typed)));
        }
        self.go_on(at);
    }
}

/// Each event's rows, under its own fields once there is more than one.
#[component]
pub fn EventRows(
    rows: GameRows,
    own_fields: impl Fn(usize) -> AnyView + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let count = Memo::new(|_| rows::event_count(&route::params()));
    let several = Memo::new(move |_| count.get() > 1);
    let event = move |event: usize| {
        let remove = move || {
            let words = msg!("calc-removed-event");
            undo::edit(words, |params| rows::remove_event(params, event))
        };
        let top = move || {
            several.get().then(|| {
                view! {
                    <div class="spread">
                        <h2>{t!("calc-event", number = event + 1)}</h2>
                        <Button look=Look::Quiet label=t!("calc-remove-event") on_press=remove />
                    </div>
                }
            })
        };
        // A field that applies is never hidden, and does not go while it is being emptied.
        let has_fields = Memo::new(move |before: Option<&(bool, bool)>| {
            let stays = before == Some(&(false, true));
            (
                several.get(),
                several.get() || stays || rows::has_own_fields(&route::params(), event),
            )
        });
        let fields = live(move || has_fields.get().1.then(|| own_fields(event)));
        view! { <section>{live(top)} {fields} {GameRows { event, ..rows }.view()}</section> }
    };
    let has_names = Memo::new(move |_| {
        let mut all = (0..count.get()).flat_map(|event| GameRows { event, ..rows }.read());
        shows_names() || all.any(|row| !row.name.is_empty())
    });
    view! {
        {when(has_names, || hint(t!("fide-where")))}
        <Keyed each=move || 0..count.get() key=|event| *event children=event />
        <undo::UndoOffer />
    }
}

#[component]
pub fn AddEventButton() -> impl IntoView {
    let add = || {
        let next = rows::event_count(&untrack(route::params)).min(rows::MOST_EVENTS - 1);
        route::edit(|params| params.set(games_field(next), params.get(games_field(next)).into()));
        browser::focus(row_field(next, 0, "opponent"));
    };
    button(Look::Plain, t!("calc-add-event"), add)
}
