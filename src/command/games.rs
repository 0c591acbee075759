//! Entering and correcting games.

use serde::{Deserialize, Serialize};

use super::{Checked, Context, checked_name, ensure};
use crate::club::fact::{Game, Player};
use crate::club::{Action, Edit, Fact, Id, limits, names};
use crate::i18n::Message;
use crate::rating::{ByColor, Clock, Color, Day};
use crate::tournament::Outcome;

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

impl<'a> Context<'a> {
    pub(super) fn game(self, id: Id) -> Result<&'a Game, Message> {
        if let Some(Fact::Game(game)) = self.ledger.get(id) { Ok(game) } else { Err(msg!("record-gone")) }
    }

    /// One more than that of any game of these two that day, leaving out the record `except`.
    pub(super) fn next_twin(self, game: &Game, except: Option<Id>) -> u16 {
        let meeting = self.club.indexed(game).map(|game| game.meeting());
        let equal = self
            .club
            .games
            .iter()
            .filter(|other| Some(other.meeting()) == meeting && Some(other.id) != except && !other.void);
        equal.map(|other| other.twin.saturating_add(1)).max().unwrap_or(0)
    }

    pub(super) fn check_game(self, game: &Game) -> Result<(), Message> {
        self.not_in_future(game.played)?;
        let members = game.players.map(|id| self.club.member_with(id));
        let same = members.transpose().filter(|members| members.white.id == members.black.id);
        same.map_or(Ok(()), |members| Err(msg!("row-same-player", name = members.white.label())))
    }

    /// The game, with any guests added to `edit` from the pattern `guest`.
    pub(super) fn new_game(self, new: &NewGame, guest: &Player, edit: &mut Edit) -> Result<Game, Message> {
        ensure(self.club.games.len() < limits::GAMES, msg!("limit-games", most = limits::GAMES))?;
        ensure(new.clock.is_some() || !self.club.rules.on(new.played).needs_clock, msg!("clock-required"))?;
        if let (Who::Guest(one), Who::Guest(other)) = (&new.players.white, &new.players.black) {
            ensure(names::key(one) != names::key(other), msg!("row-same-player", name = one))?;
        }
        let mut guests = 0;
        let mut id_of = |color: Color| match &new.players[color] {
            Who::Member(id) => self.member(*id).map(|member| member.id),
            Who::Guest(name) => {
                let (id, player) = (new.id.nth(color as u64), Player { name: checked_name(name)?, ..guest.clone() });
                edit.put(id, Fact::Player(Box::new(self.newcomer(player, guests)?)));
                guests += 1;
                Ok(id)
            }
        };
        let game =
            Game::new(new.played, ByColor::new(id_of(Color::White)?, id_of(Color::Black)?), new.outcome, new.clock);
        self.check_game(&game)?;
        Ok(Game { twin: self.next_twin(&game, None), ..game })
    }

    /// The organiser's own entries are reviewed by that act, and may be any age.
    pub(super) fn enter(self, new: &NewGame) -> Checked {
        let mut edit = Edit::new(Action::Game);
        if self.ledger.get(new.id).is_none() {
            let game = self.new_game(new, &Player::default(), &mut edit)?;
            edit.put(new.id, Fact::Game(game));
        }
        Ok(edit)
    }

    pub(super) fn correct(self, id: Id, game: Game) -> Checked {
        let old = self.game(id)?;
        // A game with a mistaken date in the future can still be voided.
        if !game.void {
            self.check_game(&game)?;
        }
        game.players
            .both()
            .into_iter()
            .try_for_each(|player| self.club.find(player).map(drop).ok_or(msg!("player-not-found")))?;
        self.check_in_event(id, old, &game)?;
        let twin = if (old.meeting(), old.void) == (game.meeting(), game.void) {
            old.twin
        } else {
            self.next_twin(&game, Some(id))
        };
        let (game, edit) = (Game { twin, ..game }, Edit::new(Action::Correction));
        Ok(if game == *old { edit } else { edit.with(id, Fact::Game(game)) })
    }
}
