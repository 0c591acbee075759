//! The rounds: as boards to read and enter results on, as a list by name, and for a projector.

use super::board::{BoardRow, ByeRow};
use super::by_name::ByName;
use super::state::EventPage;
use crate::query::event::{EventFile, NextStep};
use crate::tournament::System;
use crate::web::app::prelude::*;

/// Whether the sheet is printed without its results.
const BLANK: Field<bool> = Field::tick("blank");

const ALL: &str = "all";

/// On a slow phone fifty boards take many frames, so the first screenful is drawn before the rest.
const FIRST_BOARDS: usize = 4;
const BOARDS_A_FRAME: usize = 20;

fn title(round: u16) -> String {
    if round == 0 {
        t!("games-title")
    } else {
        format!("{} {round}", t!("round"))
    }
}

/// For the organiser, the round that has something to be done. A match shows all its games.
fn usual_round(file: &EventFile, is_organiser: bool) -> Option<u16> {
    let round = match file.next_step {
        _ if !is_organiser && !file.boards.is_empty() => file.current_round,
        Some(NextStep::EnterResults(round) | NextStep::FinishPairing(round)) => round,
        _ => file.last_round.max(file.boards.is_empty().into()),
    };
    (file.system != System::Match).then_some(round)
}

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    // The page stays on this round when its last result is entered.
    let is_organiser = event_page.club().is_some();
    let usual = untrack(|| {
        event_page
            .file
            .with(|file| usual_round(file.as_ref()?, is_organiser))
    });
    let chosen = Binding::param_or(link::ROUND, move || {
        usual.map_or(ALL.into(), |round| round.to_string())
    });
    let rounds = event_page.part(move |file| {
        let first = file.boards.first().map_or(1, |board| board.round.min(1));
        let next = file.round_to_pair().filter(|_| event_page.takes_pairings());
        (first..=next.unwrap_or(file.last_round)).collect::<Vec<u16>>()
    });
    let options = move || {
        let each = rounds.get().into_iter().map(|n| (n.to_string(), title(n)));
        each.chain([(ALL.into(), t!("games-all"))]).collect()
    };
    let single = Memo::new(move |_| chosen.get().parse::<u16>().ok());
    let shown = move || {
        let mut shown = rounds.get();
        shown.retain(|&round| single.get().is_none_or(|single| single == round));
        shown
    };
    let layout = Memo::new(|_| route::param(link::LAYOUT));
    on_change(move || layout.track(), browser::scroll_to_top);
    let layouts = move || {
        let all = [
            ("", t!("layout-boards")),
            ("names", t!("layout-names")),
            ("large", t!("layout-large")),
        ];
        field_tabs(Route::EVENT, link::LAYOUT, t!("layout"), &all)
    };
    let tools_round = Memo::new(move |_| {
        let has_tools = event_page.takes_pairings() && layout.get().is_empty();
        single.get().filter(|&round| round > 0 && has_tools)
    });
    view! {
        <div class="screen round-fields">
            {live(move || view! { <Select label=t!("round") value=chosen options=options() /> })}
            {live(move || layout.get().is_empty().then(|| untrack(|| event_page.date_field())))}
        </div>
        <div
            class:blank=|| route::params().has(BLANK)
            class:projector=move || layout.get() == "large"
        >
            <Keyed
                each=shown
                key=|round| *round
                children=move |round| view! { <Round event_page round layout /> }
            />
        </div>
        <div class="screen">
            {live(move || {
                layout.get().is_empty().then(|| untrack(|| event_page.next_step_button()))
            })} {live(layouts)}
            <Keyed
                each=move || tools_round.get()
                key=|round| *round
                children=move |round| {
                    event_page.controls().map(|controls| (controls.round_tools)(event_page, round))
                }
            /> <Checkbox label=t!("print-blank") value=Binding::param(BLANK) />
            {event_page.controls().map(|controls| (controls.sharing)(event_page, single))}
        </div>
    }
}

#[component]
fn Round(event_page: EventPage, round: u16, layout: Memo<String>) -> impl IntoView {
    let body = move || match layout.get().as_str() {
        "names" => untrack(|| view! { <ByName event_page round /> }.into_any()),
        large => {
            let is_plain = large == "large";
            untrack(|| view! { <Boards event_page round is_plain /> }.into_any())
        }
    };
    view! {
        <section class="round">
            <Heading text=title(round) />
            {live(body)}
        </section>
    }
}

/// `is_plain` leaves out everything that can be pressed.
#[component]
fn Boards(event_page: EventPage, round: u16, is_plain: bool) -> impl IntoView {
    let boards = event_page.part(move |file| file.boards_of(round).to_vec());
    let page = RwSignal::new(0);
    let shown = Memo::new(move |_| Page::of(0..boards.with(Vec::len), page.get(), 1000, |at| at));
    let drawn = RwSignal::new(FIRST_BOARDS);
    let is_drawing = move || drawn.get() < shown.with(|shown| shown.rows.len());
    Effect::new(move || {
        if is_drawing() {
            let more = move || _ = drawn.try_update(|drawn| *drawn += BOARDS_A_FRAME);
            request_animation_frame(move || set_timeout(more, Default::default()));
        }
    });
    // Keyed, so that the button just pressed keeps the focus.
    let keys = move || {
        let key = |at: usize| boards.with(|all| Some((at, all.get(at)?.id, all[at].players)));
        let rows = shown.get().rows.into_iter().take(drawn.get());
        rows.filter_map(key).collect::<Vec<_>>()
    };
    let row = move |(at, ..): (usize, _, _)| {
        let board = Memo::new(move |_| boards.with(|boards| boards.get(at).copied()));
        view! { <BoardRow event_page board is_plain /> }
    };
    let byes = event_page.part(move |file| {
        let mut byes = file.byes.clone();
        byes.retain(|bye| bye.round == round);
        byes
    });
    let free = event_page.part(move |file| {
        let free = file
            .without_board(round)
            .filter(|_| !file.is_paired_freely && !file.is_keizer());
        free.map(|seat| file.field[seat].player.name.clone())
            .collect::<Vec<_>>()
    });
    let is_empty = Memo::new(move |_| boards.with(Vec::is_empty));
    let heads = move || match is_empty.get() {
        true => hint(t!("round-not-paired")),
        false => view! {
            <p class="hint sides">
                <span>{t!("white")}</span>
                <span>{t!("black")}</span>
            </p>
        }
        .into_any(),
    };
    view! {
        {live(heads)}
        <ol class="boards" aria-busy=move || is_drawing().to_string()>
            <Keyed each=keys key=|key| *key children=row />
        </ol>
        {live(move || view! { <Pager place=shown.get().place page /> })}
        <Keyed
            each=move || byes.get()
            key=|bye| (bye.id, bye.seat, bye.kind, bye.points.map(|points| points.halves()))
            children=move |bye| view! { <ByeRow event_page bye is_plain /> }
        />
        {live(move || each(free.get(), |name| hint(t!("round-free", name = name))))}
    }
}
