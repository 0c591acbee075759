//! Changing a round by hand, with a warning of any rule that the change breaks.

use super::{PlayerChoice, by_name};
use crate::chess::ByeKind;
use crate::command::events::Ruling;
use crate::query::event::EventFile;
use crate::query::event::pairing::{CheckedPairing, PairingChange};
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

#[component]
pub fn Swap(event_page: EventPage, round: u16) -> impl IntoView {
    let movable = move |file: &EventFile| {
        let boards = file
            .boards_of(round)
            .iter()
            .filter(|b| b.outcome == Outcome::Unfinished);
        let byes = file
            .byes
            .iter()
            .filter(|bye| (bye.round, bye.kind) == (round, ByeKind::Pairing));
        let seated = boards.flat_map(|board| board.players.both());
        by_name(file, seated.chain(byes.map(|bye| bye.seat)))
    };
    let [one, other] = [(); 2].map(|()| PlayerChoice::new(event_page, movable));
    let change = Memo::new(move |_| {
        let both = [one.get()?, other.get()?];
        (both[0] != both[1]).then_some(PairingChange::Swap(both))
    });
    let swap = move |checked: CheckedPairing| {
        event_page.rule(Ruling::Rearrange(round, checked.pairing));
        one.clear();
        other.clear();
    };
    view! {
        <Hint text=t!("swap-hint") />
        {one.view(t!("swap-one"))}
        {other.view(t!("swap-other"))}
        <Confirmation event_page round change label=t!("swap-do") confirm=Callback::new(swap) />
    }
}

/// Best score first, each with their points and the colours that they have had.
fn unpaired_with_cards(file: &EventFile, round: u16) -> Vec<(usize, String)> {
    let mut colors = vec![String::new(); file.field.len()];
    for board in file
        .boards
        .iter()
        .filter(|b| b.outcome.is_played() && b.colors_known)
    {
        for color in Color::BOTH {
            colors[board.players[color]].extend(language::label(&color).chars().next());
        }
    }
    let mut seats = file.unpaired(round);
    seats.sort_by_key(|&seat| std::cmp::Reverse(file.field[seat].points));
    let card = |seat: usize| {
        let name = &file.field[seat].player.name;
        let points = file.field[seat].points;
        let card = format!("{name} · {} {}", language::points(points), colors[seat]);
        (seat, card.trim_end().into())
    };
    seats.into_iter().map(card).collect()
}

#[component]
pub fn AddBoard(event_page: EventPage, round: u16) -> impl IntoView {
    let choices = ByColor::from_fn(|_| {
        PlayerChoice::new(event_page, move |file| unpaired_with_cards(file, round))
    });
    let change = Memo::new(move |_| {
        let players = choices.map(PlayerChoice::get).transpose()?;
        (players.white != players.black).then_some(PairingChange::AddBoard(players))
    });
    let add = move |checked: CheckedPairing| {
        for board in checked.pairing.boards {
            event_page.rule(Ruling::Pair(round, board));
        }
    };
    let bye = |kind| {
        choices
            .white
            .bye_button(event_page, move || Some(round), kind)
    };
    view! {
        {Color::BOTH.map(|color| choices[color].view(language::label(&color)))}
        <Confirmation event_page round change label=t!("pairing-add") confirm=Callback::new(add) />
        <Hint text=t!("pairing-bye-hint") />
        <div class="actions">{[ByeKind::Pairing, ByeKind::Half, ByeKind::Zero].map(bye)}</div>
    }
}

/// The warnings about a change, and only under them the button that makes it.
#[component]
fn Confirmation(
    event_page: EventPage,
    round: u16,
    change: Memo<Option<PairingChange>>,
    label: String,
    confirm: Callback<CheckedPairing>,
) -> impl IntoView {
    live(move || {
        let change = change.get()?;
        let club = event_page.club()?;
        let event = event_page.event;
        let checked = client::fetch(move || CheckPairing {
            club,
            event,
            round,
            change,
        });
        let label = label.clone();
        Some(loaded(checked, move |checked: CheckedPairing| {
            let warning = |why| {
                view! {
                    <p class="notice warning" role="alert">
                        {language::text(why)}
                    </p>
                }
            };
            let warnings = each(&checked.warnings, warning);
            let confirm = move || confirm.run(checked.clone());
            (
                warnings,
                actions(button(Look::Main, label.clone(), confirm)),
            )
        }))
    })
}
