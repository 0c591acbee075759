//! A broken invariant in words.

use rustc_hash::FxHashSet;

use crate::chess::Day;
use crate::club::invariants::Violation;
use crate::club::{Club, Fact, Id, Ledger};
use crate::i18n::Message;

pub fn name(club: &Club, player: Id) -> Message {
    let label = club.member_with(player).map(|member| member.label());
    Message::player_name(&label.unwrap_or_default())
}

/// The player whom two games or byes both have.
pub fn shared_player(ledger: &Ledger, club: &Club, records: [Id; 2]) -> Option<Message> {
    let players_of = |record: Id| match ledger.get(record)? {
        Fact::Game(game) => Some(game.players.both()),
        Fact::Bye(bye) => Some([bye.player; 2]),
        _ => None,
    };
    let others = players_of(records[1])?.map(|other| club.find(other));
    let mut players = players_of(records[0])?.into_iter();
    let shared = players.find(|&player| others.contains(&club.find(player)))?;
    Some(name(club, shared))
}

/// The player whom two games or byes both have, and their round.
pub fn double_booking(ledger: &Ledger, club: &Club, records: [Id; 2]) -> Option<(Message, i32)> {
    let round = match ledger.get(records[0])? {
        Fact::Game(game) => game.round?,
        Fact::Bye(bye) => bye.round?,
        _ => return None,
    };
    Some((shared_player(ledger, club, records)?, round.into()))
}

/// The gate refuses an edit with these words, until the club has answered.
pub fn list_question(list_day: Day) -> Message {
    msg!("list-question", day = list_day)
}

/// Why an edit that wrote these records is refused. `ledger` and `club` are as it would leave them.
pub(super) fn refusal(
    violation: Violation,
    ledger: &Ledger,
    club: &Club,
    written: &FxHashSet<Id>,
) -> Message {
    let detailed = || match violation {
        Violation::MissingPlayer(player) if written.contains(&player) => {
            Some(msg!("undo-has-games"))
        }
        Violation::MissingPlayer(player) => {
            Some(msg!("refused-player-gone", name = name(club, player)))
        }
        Violation::MissingEvent(event) if written.contains(&event) => {
            Some(msg!("refused-event-has-games"))
        }
        Violation::MissingEvent(_) => Some(msg!("refused-event-gone")),
        Violation::SelfPlay(game) => {
            let player = ledger.get(game)?.game()?.players.white;
            Some(msg!("row-same-player", name = name(club, player)))
        }
        Violation::SameNumber(one, other) => {
            let holder = if written.contains(&one) { other } else { one };
            Some(msg!(
                "number-taken",
                number = ledger.player(holder)?.number?.to_string(),
                name = name(club, holder)
            ))
        }
        Violation::DoubleBooked(one, other) => {
            let (name, round) = double_booking(ledger, club, [one, other])?;
            Some(msg!("refused-double-booked", name = name, round = round))
        }
        Violation::AtTwoBoards(one, other) => {
            let name = shared_player(ledger, club, [one, other])?;
            Some(msg!("refused-two-boards", name = name))
        }
        Violation::EnteredTwice { event, entrants } => {
            let Fact::Event(event) = ledger.get(event)? else {
                return None;
            };
            Some(msg!(
                "refused-entered-twice",
                name = name(club, entrants[0]),
                event = &event.name
            ))
        }
        Violation::PastLastRound(event) => {
            let event = club.event_with(event)?;
            Some(msg!(
                "refused-past-last-round",
                round = i32::from(club.last_round_with_a_game(event)?),
                event = &event.event.name
            ))
        }
        Violation::OutsideBracket(game) => {
            let cup = club.event_with(ledger.get(game)?.event()?)?;
            Some(msg!("refused-outside-bracket", event = &cup.event.name))
        }
        Violation::StrandedSetting(_) => Some(msg!("refused-stranded-setting")),
        Violation::ChargeWithoutDispute(_) => Some(msg!("refused-charge-stands")),
        Violation::UnansweredList(day) => Some(list_question(day)),
    };
    detailed().unwrap_or(msg!("undo-changed-since"))
}
