//! An import waits while the club may have one of its people or games twice, or in two versions. A
//! row would otherwise be matched with the spare copy of another row's game.

use rustc_hash::FxHashSet;

use crate::chess::Day;
use crate::club::gate::{doubts, violations};
use crate::club::identity::games;
use crate::club::{Action, Club, Fact, Id, Ledger};
use crate::i18n::Message;
use crate::import::Draft;

/// `named` are the ids of the members whom the file names.
pub(super) fn check(
    draft: &Draft,
    ledger: &Ledger,
    club: &Club,
    named: &FxHashSet<Id>,
) -> Result<(), Message> {
    doubts::check_none_is_in_doubt(ledger, club, |member| named.contains(&member))?;
    let days: FxHashSet<Day> = draft.games.iter().map(|(_, game)| game.played).collect();
    let is_named = |id: Id| {
        club.member_with(id)
            .is_some_and(|member| named.contains(&member.id))
    };
    let pairs = games::in_doubt(ledger, club).into_iter();
    let doubted = pairs.flat_map(|doubt| [doubt.first, doubt.second]);
    for record in ledger.conflicts().chain(doubted) {
        let is_imported = ledger.began_with(record, Action::Import);
        if let Some(Fact::Game(game)) = ledger.last_known(record)
            && (is_imported || days.contains(&game.played))
            && game.players.both().into_iter().any(is_named)
        {
            let names = game.players.map(|id| violations::name(club, id));
            return Err(msg!(
                "decide-game-first",
                white = names.white,
                black = names.black
            ));
        }
    }
    Ok(())
}
