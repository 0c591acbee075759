//! A league's grid, which takes results, and the round-by-round cards of any other event.

use super::TypedCell;
use super::state::EventPage;
use crate::calculator::rows::TypedResult;
use crate::club::event::MOST_IN_LEAGUE;
use crate::query::event::{BoardView, EventFile};
use crate::sorting::Sorting;
use crate::tournament::System;
use crate::web::app::prelude::*;

/// How many results one page of cards has.
const MOST_CELLS: usize = 4000;

fn entry(board: &BoardView, color: Color) -> TypedResult {
    match board.outcome.score(color) {
        Some(score) if board.outcome.had_moves() => TypedResult::Played(score),
        Some(score) => TypedResult::Forfeit(score),
        None => TypedResult::Open,
    }
}

fn sign(entry: TypedResult) -> String {
    match entry {
        TypedResult::Played(score) => language::points(score.points()),
        TypedResult::Forfeit(Score::Win) => "+".into(),
        TypedResult::Forfeit(Score::Draw) => "=".into(),
        TypedResult::Forfeit(Score::Loss) => "−".into(),
        _ => String::new(),
    }
}

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    // A result changes cells and not the table, so that the keyboard stays where it was.
    let shape = Memo::new(move |_| {
        let is_grid =
            |file: &EventFile| file.system == System::League && file.field.len() <= MOST_IN_LEAGUE;
        event_page.file.with(|file| {
            let file = file.as_ref().filter(|file| is_grid(file))?;
            let boards = file.boards.iter().map(|board| (board.id, board.players));
            Some((boards.collect::<Vec<_>>(), event_page.takes_results()))
        })
    });
    let page = RwSignal::new(0);
    let has_left_out =
        event_page.part(|file| file.field.iter().any(|entrant| entrant.place.is_none()));
    let body = move || match shape.get() {
        Some((_, editable)) => (
            block("screen fields round-fields", event_page.date_field()),
            untrack(|| Some(grid(event_page, &event_page.file.get()?, editable))),
        )
            .into_any(),
        None => event_page.draw(move |file| cards(file, page)),
    };
    view! {
        {event_page.panel.view()}
        <Card>
            {block("paper", view! { <Heading text=t!("crosstable") /> })}
            {block("crosstable", live(body))} {when(has_left_out, || hint(t!("half-games-note")))}
        </Card>
        {block("screen narrow-page", event_page.next_step())}
    }
}

fn columns(count: usize) -> Vec<TableColumn> {
    let numbers = (1..=count).map(|number| number.to_string());
    [t!("name")]
        .into_iter()
        .chain(numbers)
        .chain([t!("points-short"), t!("rank-sign")])
        .map(TableColumn::text)
        .collect()
}

fn grid(event_page: EventPage, file: &EventFile, editable: bool) -> AnyView {
    let game = |own: usize, at: usize| {
        let players = file.boards[at].players;
        let color = players.color_of(own).unwrap_or(Color::White);
        let result = Memo::new(move |_| {
            event_page.file.with(|file| {
                file.as_ref()
                    .and_then(|file| file.boards.get(at))
                    .map_or(TypedResult::Open, |board| entry(board, color))
            })
        });
        let choose = move |entry| {
            let outcome = match entry {
                TypedResult::Played(score) => Outcome::Played(score),
                TypedResult::Forfeit(score) => Outcome::Forfeit(score),
                _ => Outcome::Unfinished,
            };
            let outcome = if color == Color::White {
                outcome
            } else {
                outcome.reversed()
            };
            let board = event_page
                .file
                .with_untracked(|file| file.as_ref()?.boards.get(at).copied());
            if let Some(board) = board {
                event_page.score(board, outcome);
            }
        };
        let label = t!(
            "versus",
            one = &file.field[own].player.name,
            other = &file.field[players[color.other()]].player.name
        );
        let label = t!(
            "in-round",
            round = i32::from(file.boards[at].round),
            cause = label
        );
        let shown = Memo::new(move |_| sign(result.get()));
        let control = event_page.controls().filter(|_| editable).map(|controls| {
            let choose = Callback::new(choose);
            (controls.cell)(
                event_page,
                TypedCell {
                    game: at,
                    label,
                    shown,
                    choose,
                },
            )
        });
        view! {
            <div class="screen">{control}</div>
            <span class:paper=editable>{shown} " "</span>
        }
    };
    let line = |own: usize| {
        let against = |rival: usize| match own == rival {
            true => view! { <td class="self"></td> }.into_any(),
            false => {
                let pair = (own.min(rival), own.max(rival));
                let is_theirs = |&at: &usize| file.boards[at].players.unordered() == pair;
                let boards = (0..file.boards.len()).filter(is_theirs);
                cell(each(boards, |at| game(own, at)))
            }
        };
        let total = |show: fn(&crate::query::event::EntrantView) -> String| {
            cell(event_page.draw(move |file| file.field.get(own).map(show).into_any()))
        };
        let totals = [
            total(|seat| language::points(seat.points)),
            total(|seat| language::or_dash(seat.place)),
        ];
        let name = name_header(format!("{}. {}", own + 1, file.field[own].player.name));
        headed_row(name, (0..file.field.len()).map(against).chain(totals))
    };
    view! {
        {editable.then(|| block("hint screen", t!("cell-hint")))}
        <div class:dense={file.field.len() > 16}>
            <Table
                label=t!("crosstable")
                columns=columns(file.field.len())
                rows=(0..file.field.len()).map(line).collect()
            />
        </div>
        <Hint text=t!("crosstable-key") />
    }
    .into_any()
}

fn cards(file: &EventFile, page: RwSignal<u32>) -> AnyView {
    let mut cards = vec![Vec::<(u16, String)>::new(); file.field.len()];
    let color_letters = Color::BOTH.map(|color| {
        language::label(&color)
            .to_lowercase()
            .chars()
            .next()
            .unwrap_or(' ')
    });
    for board in &file.boards {
        for color in Color::BOTH {
            let rival = board.players[color.other()] + 1;
            let letter = color_letters[color as usize];
            let game = format!("{rival}{letter}{}", sign(entry(board, color)));
            cards[board.players[color]].push((board.round, game));
        }
    }
    for bye in file.byes.iter().filter(|bye| bye.round <= file.last_round) {
        let points = bye.points.filter(|_| bye.round <= file.last_counted_round);
        let worth = points.map_or("–".into(), language::points);
        cards[bye.seat].push((bye.round, format!("({worth})")))
    }
    // With rounds that a file numbered freely, or not at all, the games simply follow each other.
    let longest = cards.iter().map(Vec::len).max().unwrap_or(0);
    let by_round = usize::from(file.last_round) <= 2 * longest
        && file.boards.iter().all(|board| board.round > 0);
    let count = if by_round {
        file.last_round.into()
    } else {
        longest
    };
    let mut seats: Vec<usize> = (0..file.field.len()).collect();
    seats.order_by_key(|&seat| (file.field[seat].place.is_none(), file.field[seat].place));
    let line = |at: usize| {
        let seat = &file.field[at];
        let card = &cards[at];
        let games = |column: usize| {
            card.iter()
                .enumerate()
                .filter(move |&(order, game)| {
                    column == if by_round { game.0.into() } else { order + 1 }
                })
                .map(|(_, game)| game.1.as_str())
        };
        let cells = (1..=count)
            .map(|column| cell(games(column).collect::<Vec<_>>().join(" ")))
            .chain([
                cell(language::points(seat.points)),
                cell(language::or_dash(seat.place)),
            ]);
        let name = format!("{}. {}", at + 1, seat.player.name);
        headed_row(name_header(name), cells)
    };
    let rows = (MOST_CELLS / count.max(1)).clamp(1, 200);
    let shown = Page::of(seats.into_iter(), page.get(), rows, line);
    view! {
        <div class:dense={count > 11}>
            <Table label=t!("crosstable") columns=columns(count) rows=shown.rows />
        </div>
        <Pager place=shown.place page />
        <Hint text=t!("cards-key") />
        <Hint text=t!("crosstable-key") />
    }
    .into_any()
}
