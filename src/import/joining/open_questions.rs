//! An import waits while the club may have one of its people or games twice, or in two versions. A
//! row would otherwise be matched with the spare copy of another row's game.

use rustc_hash::FxHashSet;

use super::Addition;
use crate::club::gate::{doubts, violations};
use crate::club::identity::games;
use crate::club::{Action, Fact, Id};
use crate::i18n::Message;

impl Addition<'_> {
    pub(super) fn check_no_question_is_open(&self) -> Result<(), Message> {
        let Addition { ledger, club, .. } = *self;
        let named = self.named_members();
        doubts::check_none_is_in_doubt(ledger, club, |member| named.contains(&member))?;
        let days: FxHashSet<_> = self.draft.games.iter().map(|row| row.played).collect();
        let member = |id: Id| club.member_with(id).map(|member| member.id);
        let is_named = |id| member(id).is_some_and(|id| named.contains(&id));
        let pairs = games::in_doubt(ledger, club).into_iter();
        let doubted = pairs.flat_map(|doubt| [doubt.first, doubt.second]);
        for record in ledger.conflicts().chain(doubted) {
            if let Some(Fact::Game(game)) = ledger.last_known(record)
                && (ledger.began_with(record, Action::Import) || days.contains(&game.played))
                && game.players.both().into_iter().any(is_named)
            {
                let [white, black] = game.players.both().map(|id| violations::name(club, id));
                return Err(msg!("decide-game-first", white = white, black = black));
            }
        }
        Ok(())
    }
}
