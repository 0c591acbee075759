//! A round in alphabetical order, for players to find their board.

use super::board::{self, bye_in_words};
use super::state::EventPage;
use crate::club::names;
use crate::query::event::{BoardView, ByeView, EventFile};
use crate::sorting::Sorting;
use crate::web::app::prelude::*;

#[derive(Clone, Copy)]
enum Whereabouts {
    Board(BoardView, Color),
    Bye(ByeView),
}

#[component]
pub fn ByName(event_page: EventPage, round: u16) -> impl IntoView {
    let page = RwSignal::new(0);
    event_page.draw(move |file| {
        let boards = file.boards_of(round).iter().flat_map(|&board| {
            Color::BOTH.map(|color| (board.players[color], Whereabouts::Board(board, color)))
        });
        let byes = file.byes.iter().filter(|bye| bye.round == round);
        let byes = byes.map(|&bye| (bye.seat, Whereabouts::Bye(bye)));
        let mut players: Vec<(usize, Whereabouts)> = boards.chain(byes).collect();
        players.order_by_cached_key(|&(seat, _)| names::fold(&file.field[seat].player.name));
        let shown = Page::of(players.iter(), page.get(), 2000, |&(seat, at)| {
            line(event_page, file, seat, at)
        });
        let columns = [t!("name"), t!("board"), t!("color"), t!("opponent")];
        view! {
            <Table
                label=t!("layout-names")
                columns=columns.map(TableColumn::text).into()
                rows=shown.rows
            />
            <Pager place=shown.place page />
        }
    })
}

fn line(event_page: EventPage, file: &EventFile, seat: usize, whereabouts: Whereabouts) -> AnyView {
    let name = |seat: usize| board::name(event_page, file.field[seat].player.clone(), false);
    let mut cells = vec![row_header(name(seat))];
    match whereabouts {
        Whereabouts::Board(board, color) => cells.extend([
            cell(view! { <b>{board.number}</b> }),
            cell(board.colors_known.then(|| language::label(&color))),
            cell(name(board.players[color.other()])),
        ]),
        Whereabouts::Bye(bye) => {
            cells.push(view! { <td colspan="3">{bye_in_words(bye)}</td> }.into_any());
        }
    }
    row(cells)
}
