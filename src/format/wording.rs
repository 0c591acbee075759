//! The phrases that many messages are put together from.

use crate::chess::ByColor;
use crate::club::fact::Game;
use crate::i18n::{Arg, Message};

pub fn labelled(label: impl Into<Arg>, text: impl Into<Arg>) -> Message {
    msg!("labelled", label = label, text = text)
}

/// `None` if there are no items.
pub fn listed(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|first, next| msg!("listed", first = first, next = next))
}

pub fn in_file(file: &str, cause: Message) -> Message {
    msg!("file-problem", file = file, cause = cause)
}

pub fn in_round(round: u16, cause: Message) -> Message {
    msg!("in-round", round = i32::from(round), cause = cause)
}

pub fn game_in_words<P: Copy, E, N: Into<Arg>>(
    game: &Game<P, E>,
    name: impl Fn(P) -> N,
) -> Message {
    let ByColor { white, black } = game.players.map(name);
    msg!(
        "game-in-words",
        white = white,
        black = black,
        result = game.outcome.sign(),
        day = game.played
    )
}
