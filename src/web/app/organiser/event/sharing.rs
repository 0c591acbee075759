//! The ways that a round reaches the players' phones.

use crate::query::publish::Subject;
use crate::web::app::organiser::{bulletin, github};
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

pub fn section(event_page: EventPage, round: Memo<Option<u16>>) -> AnyView {
    let Some(club) = event_page.club() else {
        return ().into_any();
    };
    let event = event_page.event;
    let is_open = event_page.part(|file| file.is_open);
    let paired_round = event_page.part(move |file| {
        let boards = file.boards_of(round.get()?);
        round.get().filter(|&round| {
            round > 0 && !boards.is_empty() && boards.iter().all(|board| board.colors_known)
        })
    });
    let offer = move |round| {
        let subject = Subject::Round { event, round };
        view! { <bulletin::FoldedOffer club subject /> }
    };
    view! {
        {when(is_open, move || view! { <github::PublishEachRound club event /> })}
        {live(move || paired_round.get().map(offer))}
    }
    .into_any()
}
