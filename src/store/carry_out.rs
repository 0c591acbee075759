//! Carrying out a command on a club in memory, and making its receipt.

use super::Receipt;
use crate::chess::{ByColor, Pool, Rating};
use crate::club::fact::Game;
use crate::club::{Action, Id, Stamp};
use crate::command::{self, Checked, CommandEffect, Context};
use crate::i18n::{Label, Message};
use crate::query::organiser::preview::Move;
use crate::query::{LoadedSource, RatedClub};

/// The receipt says that nothing is stored. The repository corrects that once the storage answers.
pub fn carry_out(
    source: &mut LoadedSource,
    stamp: Stamp,
    command: impl FnOnce(Context) -> Checked,
) -> Result<Receipt, Message> {
    let view = source.organiser_view(stamp.today);
    let edit = command(view.context(stamp))?;
    let record = edit.subject;
    let single_game = edit.only_game().filter(|(_, game)| {
        game.event.is_none()
            && ![Action::Import, Action::Night].contains(&view.ledger.original_action(edit.action))
    });
    let before = single_game.map(|(_, game)| ratings(view.rated, &game));

    let effect = source.write(edit, stamp)?;
    let mut receipt = Receipt {
        effect,
        record,
        undo: None,
        stored: false,
        moves: Vec::new(),
        remark: None,
    };
    if effect == CommandEffect::AlreadySo {
        return Ok(receipt);
    }
    let view = source.organiser_view(stamp.today);
    receipt.undo = view
        .ledger
        .batch(stamp.id)
        .filter(|batch| command::can_be_undone(batch))
        .map(|batch| batch.id);
    if let (Some((id, game)), Some(before)) = (single_game, before) {
        receipt.moves = moves(view.rated, &game, before);
        receipt.remark = remark(view.rated, id, &game, before);
    }
    Ok(receipt)
}

fn pool_of(rated: RatedClub, game: &Game) -> Pool {
    rated.club.rules.on(game.played).pool(game.clock)
}

/// Both players' ratings in the game's pool. A newcomer has the start rating.
fn ratings(rated: RatedClub, game: &Game) -> ByColor<Option<Rating>> {
    game.players.map(|player| {
        let standing = rated
            .club
            .find(player)
            .and_then(|at| rated.replay.standing(pool_of(rated, game), at));
        standing.map_or(rated.rules().system().start_rating(), |standing| {
            standing.shown()
        })
    })
}

fn moves(rated: RatedClub, game: &Game, before: ByColor<Option<Rating>>) -> Vec<Move> {
    let pool = pool_of(rated, game);
    let after = ratings(rated, game);
    let moved = ByColor::from_fn(|color| {
        let player = rated.club.find(game.players[color])?;
        let row = rated.list(pool).iter().find(|row| row.player == player);
        Some(Move {
            player: rated.named(player),
            pool,
            from: before[color],
            to: after[color],
            rank: row.and_then(|row| row.rank),
        })
    });
    moved.both().into_iter().flatten().collect()
}

fn remark(
    rated: RatedClub,
    id: Id,
    game: &Game,
    before: ByColor<Option<Rating>>,
) -> Option<Message> {
    let at = rated.club.games.iter().position(|game| game.id == id);
    if let Some(Err(why)) = at.map(|at| rated.replay.verdicts[at]) {
        Some(msg!("game-not-counted", why = why.label()))
    } else if before.both().contains(&None) {
        Some(msg!("notice-with-unrated", count = 1u32))
    } else if game.played.month() < rated.today.month() {
        Some(msg!("game-late", month = game.played.month()))
    } else {
        None
    }
}
