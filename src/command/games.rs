//! Entering and correcting games.

use serde::{Deserialize, Serialize};

use super::any_game::{
    check_clock_is_kept, check_game, check_pairing_may_change, find_game, next_occurrence,
};
use super::claim::{self, Claim};
use super::{Checked, Context, checked_name, ensure, players};
use crate::chess::{ByColor, Clock, Color, Day, Outcome};
use crate::club::fact::{Game, Player};
use crate::club::identity::people;
use crate::club::{Action, Edit, Fact, Id, names};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Who {
    Member(Id),
    /// Someone not on the list, who is added with the game.
    Guest(String),
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewGame {
    pub id: Id,
    pub played: Day,
    pub players: ByColor<Who>,
    pub outcome: Outcome,
    pub clock: Option<Clock>,
}

fn is_named(fact: &Fact, name: &str) -> bool {
    matches!(fact, Fact::Player(player) if names::key(&player.name) == names::key(name))
}

/// A reported guest can have been recognised as a member whose name is spelt another way.
fn is_alike(fact: &Fact, name: &str) -> bool {
    matches!(fact, Fact::Player(player) if people::may_be_named(player, name))
}

/// Whether `game` is what this form or link entered.
pub(super) fn is_entered_as(context: Context, new: &NewGame, game: &Game) -> bool {
    let is_same_player = |color: Color| match &new.players[color] {
        Who::Member(id) => context.club.find(*id) == context.club.find(game.players[color]),
        Who::Guest(name) => {
            let versions = context
                .ledger
                .ever()
                .filter(|(record, _)| *record == game.players[color]);
            let mut versions = versions.peekable();
            // An erased guest has no name left to differ by.
            let is_erased = versions.peek().is_none();
            // A member also has the names of the records that are joined to theirs.
            let member = context.club.member_with(game.players[color]);
            is_erased
                || member.is_some_and(|member| people::may_be_named(&member.player, name))
                || versions.any(|(_, fact)| is_alike(fact, name))
        }
    };
    (new.played, new.outcome, new.clock) == (game.played, game.outcome, game.clock)
        && Color::BOTH.into_iter().all(is_same_player)
}

/// The game for the record `id`, with any guests added to `edit` from the pattern `guest`.
pub(super) fn new_game(
    context: Context,
    id: Id,
    new: &NewGame,
    guest: &Player,
    edit: &mut Edit,
) -> Result<Game, Message> {
    ensure(
        new.clock.is_some() || !context.club.rules.on(new.played).needs_clock,
        msg!("clock-required"),
    )?;
    if let (Who::Guest(one), Who::Guest(other)) = (&new.players.white, &new.players.black) {
        ensure(
            names::key(one) != names::key(other),
            msg!("row-same-player", name = one),
        )?;
    }
    let mut guests = 0;
    let mut id_of = |color: Color| match &new.players[color] {
        Who::Member(id) => context.member(*id).map(|member| member.id),
        Who::Guest(name) => {
            match claim::claim(context.ledger, id.nth(color as u64), |fact| {
                is_named(fact, name)
            })? {
                Claim::AlreadyMade(id) => Ok(id),
                Claim::Free(id) => {
                    let player = Player {
                        name: checked_name(name)?,
                        ..guest.clone()
                    };
                    edit.put(id, players::newcomer(context, player, guests).into());
                    guests += 1;
                    Ok(id)
                }
            }
        }
    };
    let game = Game::new(
        new.played,
        ByColor::new(id_of(Color::White)?, id_of(Color::Black)?),
        new.outcome,
        new.clock,
    );
    check_game(context, &game)?;
    Ok(Game {
        occurrence: next_occurrence(context.club, &game, None),
        ..game
    })
}

/// The organiser's own entries are reviewed by that act, and may be any age.
pub(super) fn enter(context: Context, new: &NewGame) -> Checked {
    let mut edit = Edit::new(Action::Game);
    let is_same = |fact: &Fact| {
        fact.game()
            .is_some_and(|game| is_entered_as(context, new, game))
    };
    match claim::claim(context.ledger, new.id, is_same)? {
        Claim::AlreadyMade(id) => Ok(edit.about(id)),
        Claim::Free(id) => {
            let game = new_game(context, id, new, &Player::default(), &mut edit)?;
            Ok(edit.with(id, Fact::Game(game)).about(id))
        }
    }
}

pub(super) fn correct(context: Context, id: Id, game: Game) -> Checked {
    let old = find_game(context.ledger, id)?;
    // A game with a mistaken date in the future can still be voided.
    if !game.void {
        check_game(context, &game)?;
        let rules = context.club.rules.on(game.played);
        check_clock_is_kept(rules, old.clock, game.clock)?;
    }
    for player in game.players.both() {
        context.club.find(player).ok_or(msg!("player-not-found"))?;
    }
    check_pairing_may_change(context.club, old, &game)?;
    let occurrence = if (old.meeting(), old.void) == (game.meeting(), game.void) {
        old.occurrence
    } else {
        next_occurrence(context.club, &game, Some(id))
    };
    Ok(Edit::new(Action::Correction).with(id, Fact::Game(Game { occurrence, ..game })))
}
