//! Adding many players at once, as from a wall list.

use super::{Checked, Context, checked_name, ensure, players, ratings};
use crate::chess::GivenRating;
use crate::club::fact::{InitialRating, InitialRatingSource, Player};
use crate::club::identity::Directory;
use crate::club::{Action, Batch, Edit, Fact, Id, Ledger, names};

pub const MOST_ROWS: usize = 300;

/// The id that the list's records take theirs from. A form that outlives its list brings an id that
/// other names have taken, and these then get another.
fn claim(ledger: &Ledger, mut id: Id, rows: &[(String, Option<GivenRating>)]) -> Id {
    let added_these = |batch: &Batch| {
        let added = batch.facts().filter_map(|fact| match fact {
            Fact::Player(player) => Some(player.name.clone()),
            _ => None,
        });
        added.eq(rows.iter().map(|(name, _)| names::tidy(name)))
    };
    while ledger
        .origin(id.nth(0))
        .is_some_and(|batch| !added_these(batch))
    {
        id = id.derive("next");
    }
    id
}

/// The ratings are as of today. A name that the club has is refused, since a list that is typed
/// twice is far likelier than a namesake.
pub(super) fn add_players(
    context: Context,
    form_id: Id,
    rows: &[(String, Option<GivenRating>)],
) -> Checked {
    let mut edit = Edit::new(Action::Player);
    let id = claim(context.ledger, form_id, rows);
    if context.ledger.get(id.nth(0)).is_some() {
        return Ok(edit);
    }
    ensure(!rows.is_empty(), msg!("name-required"))?;
    ensure(
        rows.len() <= MOST_ROWS,
        msg!("roster-too-long", most = MOST_ROWS),
    )?;
    let mut members = Directory::of(context.club);
    let mut typed = Directory::default();
    for ((name, rating), at) in rows.iter().zip(0_u32..) {
        let name = checked_name(name)?;
        let record = id.nth(at.into());
        players::check_is_another(&mut typed, &name, msg!("roster-twice", name = &name))?;
        let has_already = msg!("roster-has-already", name = &name);
        players::check_is_another(&mut members, &name, has_already)?;
        if let Some(rating) = *rating {
            let source = InitialRatingSource::ClubList;
            let given = InitialRating::new(record, context.stamp.today, None, rating, source);
            ratings::check_is_taken(context, &given)
                .map_err(|why| msg!("labelled", label = &name, text = why))?;
            edit.put(record.derive("rating"), Fact::InitialRating(given));
        }
        let player = players::newcomer(context, Player::named(name), at);
        edit.put(record, player.into());
    }
    Ok(edit)
}
