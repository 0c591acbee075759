//! The ways that a round reaches the players' phones.

use crate::query::publish::Subject;
use crate::web::app::organiser::{bulletin, github};
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

pub fn publishing(event_page: EventPage) -> AnyView {
    let club = event_page.part(move |file| event_page.club().filter(|_| file.is_open));
    when_some(
        club,
        move |club| view! { <github::PublishEachRound club event=event_page.event /> },
    )
}

/// The round on show, if it has boards and says who has White on each.
fn paired_round(event_page: EventPage) -> Option<u16> {
    let round = event_page.round.get().filter(|&round| round > 0)?;
    let is_paired = event_page.holds(|file| {
        let boards = file.boards_of(round);
        !boards.is_empty() && boards.iter().all(|board| board.colors_known)
    });
    is_paired.then_some(round)
}

pub fn tool(event_page: EventPage) -> Option<MenuItem> {
    let club = event_page
        .club()
        .filter(|_| paired_round(event_page).is_some())?;
    let event = event_page.event;
    Some(
        event_page
            .panel
            .item(icons::LuImage, t!("bulletin-title"), move || {
                let round = Memo::new(move |_| paired_round(event_page));
                when_some(round, move |round| {
                    bulletin::pictures(club, Subject::Round { event, round })
                })
            }),
    )
}
