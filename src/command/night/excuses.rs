//! Excusing a player from a Keizer round, which need not have begun.

use super::pairing;
use crate::chess::ByeKind;
use crate::club::fact::Bye;
use crate::club::night::ClubNight;
use crate::club::{Action, Edit, Fact, Id};
use crate::command::events::checked_entrants;
use crate::command::{Checked, Context, Who, ensure};

pub(super) fn excuse(context: Context, night: &ClubNight, player: Id) -> Checked {
    let member = context.member(player)?;
    let season = night.nights.season().ok_or(msg!("record-gone"))?;
    let at = context.club.find(player).ok_or(msg!("player-not-found"))?;
    let has_board = night
        .boards
        .iter()
        .any(|game| game.players.color_of(at).is_some());
    ensure(!has_board, msg!("night-is-playing", name = member.label()))?;

    let mut edit = Edit::new(Action::Night);
    for &(record, _) in night.waiting.iter().filter(|(_, bye)| bye.player == at) {
        edit.set(record, None);
    }
    if night.excuses().iter().any(|(_, bye)| bye.player == at) {
        return Ok(edit);
    }
    pairing::check_is_open(context, night)?;
    let who = [Who::Member(player)];
    let entrants = checked_entrants(context, &who, &[], season.event.clock, &mut edit)?;
    pairing::enter_newcomers(night, &entrants, &mut edit);
    let excuse = night.fact().bye(member.id, ByeKind::Half);
    Ok(edit.with(context.stamp.id.derive("excused"), Fact::Bye(excuse)))
}

/// A round that begins takes the excuses that were waiting for one.
pub(super) fn take_waiting(context: Context, night: &ClubNight, edit: &mut Edit) {
    let round = night.key.round();
    for (record, _) in night.excuses() {
        if let Some(&Fact::Bye(bye)) = context.ledger.get(record)
            && bye.round != round
        {
            edit.put(record, Fact::Bye(Bye { round, ..bye }));
        }
    }
}
