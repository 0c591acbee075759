//! A round's boards as a message, for those who are looking for their seat.

use crate::format::bulletin::{Bulletin, Content};
use crate::query::publish::Subject;
use crate::web::app::pages::messages::send;
use crate::web::app::pages::messages::sheet::Sheet;
use crate::web::app::prelude::*;

pub fn offer(club: Id, subject: Subject) -> AnyView {
    let bulletins = client::fetch(move || GetBulletins {
        club,
        subject: subject.clone(),
    });
    loaded(bulletins, |bulletins| {
        let words = bulletins.iter().filter_map(message).collect();
        view! { <send::WaysToSend words link=None /> }.into_any()
    })
}

/// Only the boards in play. `None` for a bulletin that is no round.
fn message(bulletin: &Bulletin) -> Option<String> {
    let Content::Round {
        boards,
        without_board,
        ..
    } = &bulletin.content
    else {
        return None;
    };
    let sheet = Sheet::of(bulletin);
    let name = |name: &str| send::as_plain_text(&language::player_name(name));
    let mut text = format!("{} · {}\n{}\n", sheet.club, sheet.day, sheet.subject);
    text += &format!("{}\n\n", t!("night-white-first"));
    for board in boards
        .iter()
        .filter(|board| board.outcome == Outcome::Unfinished)
    {
        let white = name(&board.players.white);
        let black = name(&board.players.black);
        text += &format!("{}. {white} – {black}\n", board.number);
    }
    for player in without_board {
        text += &format!("{}\n", t!("night-waits", name = name(player)));
    }
    Some(text)
}
