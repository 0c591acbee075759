//! The rounds: as boards to read and enter results on, as a list by name, for a projector, and as
//! a blank sheet.

use super::board::{self, BoardRow, BoardStyle, ByeRow};
use super::by_name::ByName;
use super::start_list;
use super::state::EventPage;
use crate::query::event::{BoardView, EventFile, NextStep};
use crate::sorting::Sorting;
use crate::tournament::System;
use crate::web::app::prelude::*;

const ALL: &str = "all";
/// On a slow phone fifty boards take many frames, so the first screenful is drawn before the rest.
const FIRST_BOARDS: usize = 6;
const BOARDS_A_FRAME: usize = 20;
const LEADERS: usize = 6;

fn title(event_page: EventPage, round: u16) -> String {
    let title = event_page
        .file
        .with_untracked(|file| file.as_ref().map(|file| file.round_title(round)));
    language::text(&title.filter(|_| round > 0).unwrap_or(msg!("games-title")))
}

/// For the organiser, the round that has something to be done. A match shows all its games.
pub fn usual_round(file: &EventFile, is_organiser: bool) -> Option<u16> {
    let round = match file.next_step {
        _ if !is_organiser && !file.boards.is_empty() => file.current_round,
        Some(NextStep::EnterResults(round) | NextStep::FinishPairing(round)) => round,
        _ => file.last_round.max(file.boards.is_empty().into()),
    };
    (file.system != System::Match).then_some(round)
}

/// The way to the rounds in this layout.
pub fn layout_href(layout: &str) -> String {
    Route::EVENT.link(
        &route::params()
            .with(link::SHOW, "rounds")
            .with(link::LAYOUT, layout),
    )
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
        let last = file.last_round.max(file.boards.is_empty().into());
        (first..=next.unwrap_or(last)).collect::<Vec<u16>>()
    });
    let options = move || {
        let each = rounds
            .get()
            .into_iter()
            .map(|n| (n.to_string(), title(event_page, n)));
        each.chain([(ALL.into(), t!("games-all"))]).collect()
    };
    let single = Memo::new(move |_| chosen.get().parse::<u16>().ok());
    Effect::new(move || event_page.round.set(single.get()));
    on_cleanup(move || _ = event_page.round.try_set(None));
    let shown = move || {
        let mut shown = rounds.get();
        shown.retain(|&round| single.get().is_none_or(|single| single == round));
        shown
    };
    let layout = Memo::new(|_| route::param(link::LAYOUT));
    on_change(move || layout.track(), browser::scroll_to_top);
    let date = move || {
        layout
            .get()
            .is_empty()
            .then(|| untrack(|| event_page.date_field()))
    };
    let has_boards = event_page.part(move |file| match single.get() {
        Some(round) => file.is_paired(round),
        None => true,
    });
    let aside = view! {
        {event_page.panel.view()}
        {when(has_boards, move || event_page.next_step())}
        {event_page.controls().map(|controls| (controls.publishing)(event_page))}
        {event_page.draw(leaders)}
    };
    // The choice of round already names it on the screen.
    let has_heading = Signal::derive(move || single.get().is_none() || layout.get() == "large");
    view! {
        <WithAside aside=aside.into_any()>
            <Card>
                <div class="screen fields round-fields">
                    {live(move || {
                        view! { <Select label=t!("round") value=chosen options=options() /> }
                    })} {live(date)}
                </div>
                <Keyed
                    each=shown
                    key=|round| *round
                    children=move |round| view! { <Round event_page round layout has_heading /> }
                />
            </Card>
        </WithAside>
    }
}

/// A Keizer season and a cup are not decided by points, and a match has its verdict.
fn leaders(file: &EventFile) -> Option<AnyView> {
    let mut best: Vec<_> = file
        .field
        .iter()
        .filter(|entrant| entrant.place.is_some())
        .collect();
    best.order_by_key(|entrant| entrant.place);
    let rows = each(best.into_iter().take(LEADERS), |entrant| {
        let name = name_header(entrant.player.name.clone());
        row([
            rank_cell(entrant.place),
            name,
            number_cell(language::points(entrant.points)),
        ])
    });
    let columns = vec![
        TableColumn::rank(),
        TableColumn::text(t!("name")),
        TableColumn::number(t!("points")),
    ];
    (file.has_results()
        && !file.is_keizer()
        && matches!(file.system, System::League | System::Swiss))
    .then(|| {
        view! {
            <Card title=t!("leaders")>
                <Table label=t!("leaders") columns rows />
            </Card>
        }
        .into_any()
    })
}

#[component]
pub fn Round(
    event_page: EventPage,
    round: u16,
    layout: Memo<String>,
    has_heading: Signal<bool>,
) -> impl IntoView {
    let is_paired = event_page.part(move |file| file.is_paired(round));
    let style = Memo::new(move |_| {
        let layout = layout.get();
        let is_plain = !layout.is_empty();
        let takes_results = !is_plain && event_page.takes_results();
        let has_dates = event_page.holds(|file| {
            let mut days = file
                .boards_of(round)
                .iter()
                .filter_map(|board| board.played);
            let first = days.next();
            let differ = !takes_results && days.any(|day| Some(day) != first);
            !is_plain && (file.system == System::Match || differ)
        });
        let is_organiser = event_page.club().is_some();
        BoardStyle {
            is_plain,
            is_blank: layout == "blank",
            takes_results,
            has_menus: !is_plain && (is_organiser || (round > 0 && board::can_explain(event_page))),
            has_dates,
        }
    });
    let body = move || match layout.get().as_str() {
        _ if !is_paired.get() && has_heading.get() => hint(t!("round-not-paired")),
        _ if !is_paired.get() => untrack(|| not_paired(event_page, round)),
        "names" => untrack(|| view! { <ByName event_page round /> }.into_any()),
        _ => {
            let style = style.get();
            untrack(|| view! { <Boards event_page round style /> }.into_any())
        }
    };
    view! {
        <section class="round">
            <h2 class=move || {
                if has_heading.get() { "" } else { "unseen" }
            }>{title(event_page, round)}</h2>
            {live(body)}
        </section>
    }
}

/// The button that pairs it stands here, where the boards will be.
fn not_paired(event_page: EventPage, round: u16) -> AnyView {
    view! {
        <Hint text=t!("round-not-paired") />
        {block("screen", event_page.next_step())}
        {byes(event_page, round, false)}
        {(round == 1).then(|| view! { <start_list::StartList event_page can_withdraw=false /> })}
    }
    .into_any()
}

#[component]
fn Boards(event_page: EventPage, round: u16, style: BoardStyle) -> impl IntoView {
    let boards = event_page.part(move |file| file.boards_of(round).to_vec());
    show_new_boards(Memo::new(move |_| {
        boards.with(|all| all.iter().map(|board| board.id).collect())
    }));
    let page = RwSignal::new(0);
    let shown = Memo::new(move |_| Page::of(0..boards.with(Vec::len), page.get(), 1000, |at| at));
    let drawn = RwSignal::new(FIRST_BOARDS);
    // A board that is added later is drawn at once, so that it can be scrolled to.
    let is_drawing = move || drawn.get() <= shown.with(|shown| shown.rows.len());
    Effect::new(move || {
        if is_drawing() {
            let more = move || _ = drawn.try_update(|drawn| *drawn += BOARDS_A_FRAME);
            request_animation_frame(move || set_timeout(more, Default::default()));
        }
    });
    // Keyed, so that the button just pressed keeps the focus.
    let each_board = move || {
        let placed = |at: usize| boards.with(|all| Some((at, *all.get(at)?)));
        let rows = shown.get().rows.into_iter().take(drawn.get());
        rows.filter_map(placed).collect::<Vec<_>>()
    };
    let row = move |(at, first): (usize, BoardView)| {
        let board = Memo::new(move |_| boards.with(|all| all.get(at).copied().unwrap_or(first)));
        view! { <BoardRow event_page first board=board.into() style /> }
    };
    let free = event_page.part(move |file| {
        let free = file
            .without_board(round)
            .filter(|_| file.system == System::League && !file.is_paired_freely);
        free.map(|seat| file.field[seat].player.name.clone())
            .collect::<Vec<_>>()
    });
    let has_colors = Memo::new(move |_| {
        boards.with(|all| !all.is_empty() && all.iter().all(|board| board.colors_known))
    });
    let class = match style {
        BoardStyle {
            takes_results: true,
            ..
        } => "takes-results with-menus",
        BoardStyle {
            has_menus: true, ..
        } => "with-menus",
        BoardStyle { is_blank: true, .. } => "blank",
        _ => "",
    };
    let list = view! {
        {when(has_colors, board_sides)}
        <ol class="boards" aria-busy=move || is_drawing().to_string()>
            <Keyed each=each_board key=|(at, board)| (*at, board.id, board.players) children=row />
        </ol>
    };
    view! {
        <div class:few=move || boards.with(Vec::len) <= FEW_BOARDS>{block(class, list)}</div>
        {live(move || view! { <Pager place=shown.get().place page /> })}
        {byes(event_page, round, style.is_plain)}
        {live(move || each(free.get(), |name| hint(t!("round-free", name = name))))}
    }
}

fn byes(event_page: EventPage, round: u16, is_plain: bool) -> AnyView {
    let byes = event_page.part(move |file| {
        let mut byes = file.byes.clone();
        byes.retain(|bye| bye.round == round);
        byes
    });
    view! {
        <Keyed
            each=move || byes.get()
            key=|bye| (bye.id, bye.seat, bye.kind, bye.points.map(|points| points.halves()))
            children=move |bye| view! { <ByeRow event_page bye is_plain /> }
        />
    }
    .into_any()
}
