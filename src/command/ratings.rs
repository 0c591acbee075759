//! Initial ratings and adjustments.

use super::claim::Claim;
use super::{Checked, Context, check_prose, claim, ensure};
use crate::club::fact::{Adjustment, InitialRating, Topic};
use crate::club::{Action, Edit, Fact, Id, Replay};
use crate::i18n::Message;
use crate::rating::Floor;

fn rating_entry(context: Context, id: Id, player: Id, fact: Fact, reason: &str) -> Checked {
    check_prose(reason)?;
    let mut edit = Edit::new(Action::Rating);
    if let Claim::Free(id) = claim::claim(context.ledger, id, |known| *known == fact)? {
        edit.put(id, fact);
        context.note(&mut edit, Topic::Reason, id, &[player], reason);
    }
    Ok(edit)
}

pub(super) fn check_is_taken(
    context: Context,
    initial_rating: &InitialRating,
) -> Result<(), Message> {
    let rules = context.club.rules.on(initial_rating.day);
    context.not_in_future(initial_rating.day)?;
    ensure(rules.takes_initial_ratings, msg!("openings-refused"))?;
    if let Some(Floor::UnratedBelow(floor)) = rules.system().floor(initial_rating.day) {
        ensure(
            initial_rating.rating.get() >= floor,
            msg!("calc-not-fide-ratings", floor = floor),
        )?;
    }
    Ok(())
}

pub(super) fn set_initial_rating(
    context: Context,
    id: Id,
    initial_rating: InitialRating,
    source: &str,
) -> Checked {
    let player = context.member(initial_rating.player)?.id;
    check_is_taken(context, &initial_rating)?;
    let fact = Fact::InitialRating(initial_rating);
    rating_entry(context, id, player, fact, source)
}

pub(super) fn adjust(context: Context, id: Id, adjustment: Adjustment, reason: &str) -> Checked {
    let player = context.member(adjustment.player)?.id;
    context.not_in_future(adjustment.day)?;
    ensure(!reason.trim().is_empty(), msg!("reason-required"))?;
    let is_rated = || {
        let replay = Replay::run(context.club, adjustment.day.month().last_day());
        context
            .club
            .find(player)
            .and_then(|at| replay.standing(adjustment.pool, at)?.rating)
            .is_some()
    };
    ensure(
        context.rules().system().start_rating().is_some() || is_rated(),
        msg!("adjust-unrated"),
    )?;
    rating_entry(context, id, player, Fact::Adjustment(adjustment), reason)
}
