//! Adding many players at once, as from a wall list.

use super::{Checked, Context, checked_name, ensure, players, ratings};
use crate::chess::GivenRating;
use crate::club::fact::{InitialRating, InitialRatingSource, Player};
use crate::club::identity::Directory;
use crate::club::{Action, Edit, Fact, Id};

pub const MOST_ROWS: usize = 300;

/// The ratings are as of today. A name that the club has is refused, since a list that is typed
/// twice is far likelier than a namesake.
pub(super) fn add_players(
    context: Context,
    id: Id,
    rows: &[(String, Option<GivenRating>)],
) -> Checked {
    let mut edit = Edit::new(Action::Player);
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
        players::check_is_another(
            &mut members,
            &name,
            msg!("roster-has-already", name = &name),
        )?;
        if let Some(rating) = *rating {
            let given = InitialRating::new(
                record,
                context.stamp.today,
                None,
                rating,
                InitialRatingSource::ClubList,
            );
            ratings::check_is_taken(context, &given)
                .map_err(|why| msg!("labelled", label = &name, text = why))?;
            edit.put(record.derive("rating"), Fact::InitialRating(given));
        }
        let player = players::newcomer(
            context,
            Player {
                name,
                ..Player::default()
            },
            at,
        );
        edit.put(record, Fact::Player(Box::new(player)));
    }
    Ok(edit)
}
