//! The fields of the messages that players send, and of the notice that they answer.

use super::checked_name;
use crate::chess::{Clock, Color, Day, Outcome, Score};
use crate::club::Id;
use crate::form::{Coded, Field, Input};
use crate::i18n::Message;

#[derive(Clone, Copy, PartialEq)]
pub enum MessageKind {
    Report,
    SignUp,
    Accept,
    Dispute,
    /// A report that was handed to the opponent, with their answer.
    Agreed,
    Contested,
}

impl Coded for MessageKind {
    const CODES: &[(MessageKind, &str)] = &[
        (MessageKind::Report, "report"),
        (MessageKind::SignUp, "sign-up"),
        (MessageKind::Accept, "accept"),
        (MessageKind::Dispute, "dispute"),
        (MessageKind::Agreed, "agreed"),
        (MessageKind::Contested, "contested"),
    ];
}

pub const KIND: Field<MessageKind> = Field::coded("kind");
pub const CLUB: Field<Id> = Field::filled_in("club");
pub const SENT: Field<Day> = Field::day("sent");

/// The organiser's forms have it too.
pub const NAME: Field<String> = Field::new("name", checked_name);
pub const EMAIL: Field<String> = Field::new("email", email).typed_as(Input::Email);
pub const PHONE: Field<String> = Field::new("phone", phone).typed_as(Input::Phone);
pub const BORN: Field<Day> = Field::day("born");
pub const GUARDIAN: Field<String> = Field::new("guardian", checked_name);
pub const TERMS: Field<bool> = Field::tick("terms");

pub const ME: Field<Id> = Field::filled_in("me");
/// `None` for someone who is not on the list.
pub const OPPONENT: Field<Option<Id>> = Field::written("opponent", opponent, |opponent| {
    opponent.map_or(UNLISTED.into(), |id| id.to_string())
});
const UNLISTED: &str = "new";
pub const COLOR: Field<Color> = Field::coded("color");
pub const SCORE: Field<Score> = Field::coded("score");

pub const TOKEN: Field<Id> = Field::filled_in("token");
/// The club's name, and the address that replies go to.
pub const FROM: Field<String> = Field::text("from");
pub const DESK: Field<String> = Field::text("desk");
pub const CLUB_EMAIL: Field<String> = Field::text("club-email");
pub const CLUB_PHONE: Field<String> = Field::text("club-phone");
pub const WHITE: Field<String> = Field::text("white");
pub const BLACK: Field<String> = Field::text("black");
pub const RESULT: Field<Outcome> = Field::filled_in("result");
pub const UNTIL: Field<Day> = Field::day("until");

pub const NEVER_PLAYED: Field<bool> = Field::tick("never");
pub const SWAPPED: Field<bool> = Field::tick("swapped");
pub const WORDS: Field<String> = Field::text("words");
/// The opponent's date and clock, in a message that has the reporter's too.
pub const OWN_DATE: Field<Day> = Field::day("own-date");
pub const OWN_CLOCK: Field<Clock> = Field::clock("own-clock");

/// A newcomer's player number, as the club writes it.
pub const NUMBER: Field<String> = Field::text("number");

fn opponent(text: &str) -> Result<Option<Id>, Message> {
    let id = (text != UNLISTED).then(|| text.parse()).transpose();
    id.map_err(|_| msg!("link-damaged"))
}

fn email(text: &str) -> Result<String, Message> {
    checked_name(text)
        .ok()
        .filter(|text| text.contains('@') && !text.contains(' '))
        .ok_or(msg!("email-unreadable"))
}

fn phone(text: &str) -> Result<String, Message> {
    checked_name(text)
        .ok()
        .filter(|text| text.bytes().filter(u8::is_ascii_digit).count() > 5)
        .ok_or(msg!("phone-unreadable"))
}
