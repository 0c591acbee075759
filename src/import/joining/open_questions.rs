//! An import waits while the club may have one of its people or games twice, or in two versions. A
//! row would otherwise be matched with the spare copy of another row's game.

use rustc_hash::FxHashSet;

use crate::chess::Day;
use crate::club::identity::{games, people};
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
    let name = |id: Id| {
        let label = club.member_with(id).map(|member| member.label());
        Message::player_name(&label.unwrap_or_default())
    };
    for doubt in people::in_doubt(ledger, club) {
        if named.contains(&doubt.first) || named.contains(&doubt.second) {
            return Err(msg!(
                "decide-person-first",
                one = name(doubt.first),
                other = name(doubt.second)
            ));
        }
    }
    let days: FxHashSet<Day> = draft.games.iter().map(|(_, game)| game.played).collect();
    let is_named = |id: Id| {
        club.member_with(id)
            .is_some_and(|member| named.contains(&member.id))
    };
    let doubts = games::in_doubt(ledger, club).into_iter();
    let doubted = doubts.flat_map(|doubt| [doubt.first, doubt.second]);
    for record in ledger.conflicts().chain(doubted) {
        let is_imported = ledger
            .origin(record)
            .is_some_and(|batch| batch.action == Action::Import);
        if let Some(Fact::Game(game)) = ledger.last_known(record)
            && (is_imported || days.contains(&game.played))
            && game.players.both().into_iter().any(is_named)
        {
            let names = game.players.map(name);
            return Err(msg!(
                "decide-game-first",
                white = names.white,
                black = names.black
            ));
        }
    }
    Ok(())
}
