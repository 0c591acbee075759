//! The organiser's questions. Their answers hold private fields, and are asked only of the user's own clubs.

pub mod activity;
mod describe;
pub mod games;
pub mod inbox;
mod keeping;
pub mod players;
pub mod questions;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

pub use keeping::{
    Backup, BatchSet, Damage, GetBackup, Keep, Keeping, RecoverUnsaved, UnsavedClub,
};

use super::{Lists, LoadedSource, Named, RatedClub, Source, View};
use crate::chess::{Day, Pool, Rating};
use crate::club::fact::{Game, Site, Topic};
use crate::club::rules::RuleBook;
use crate::club::{Action, Club, Fact, Id, Ledger, Preset, RuleSet, Stamp, merge_issues};
use crate::command::{Checked, Command, CommandEffect, Context, gate};
use crate::i18n::{Label, Message};

/// How many of the numbers that a command moves are listed.
const MOST_MOVES: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CreateClub(pub String, pub Preset);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Do(pub Id, pub Command);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Done {
    pub effect: CommandEffect,
    /// The record that the command created, now or before.
    pub record: Option<Id>,
    /// The batch, if it can be undone.
    pub undo: Option<Id>,
    /// Whether the storage has committed it.
    pub stored: bool,
    /// For a game: both players' ratings, and why it does not count if it does not.
    pub moves: Vec<Move>,
    pub remark: Option<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Move {
    pub player: Named,
    pub pool: Pool,
    pub from: Option<Rating>,
    pub to: Option<Rating>,
    /// Their place in the new list. A preview leaves it out.
    pub rank: Option<u32>,
}

/// Whose numbers a command would move. Nothing is written.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetPreview(pub Id, pub Command);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Preview {
    /// The largest first.
    pub moves: Vec<Move>,
    pub count: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CountErasures(pub Id);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetStatus(pub Id);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Status {
    pub name: String,
    /// Those in force today.
    pub rules: RuleSet,
    pub rule_book: RuleBook,
    pub site: Site,
    /// Those who await an answer.
    pub sign_ups: Vec<Named>,
    pub rule_changes: Vec<(Day, Message)>,
    pub players: u32,
    pub games: u32,
    /// Reports that are not decided, or have a charge open. `None` in a club that has never taken one.
    pub inbox: Option<u32>,
    pub questions: u32,
    pub keeping: Keeping,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A club under its own rules, today, with its ledger at hand.
#[derive(Clone, Copy)]
pub struct OrganiserView<'a> {
    pub ledger: &'a Ledger,
    pub club: &'a Club,
    pub rated_club: RatedClub<'a>,
}

impl LoadedSource {
    pub fn organiser_view(&mut self, today: Day) -> OrganiserView<'_> {
        let (ledger, rated_club) =
            self.ledger_and_rated_club(View::of(Source::Club(self.ledger().club())), today);
        OrganiserView {
            ledger,
            club: rated_club.club,
            rated_club,
        }
    }

    /// `stored` is left for the store to say.
    pub fn carry_out(
        &mut self,
        stamp: Stamp,
        action: impl FnOnce(Context) -> Checked,
    ) -> Result<Done, Message> {
        let organiser_view = self.organiser_view(stamp.today);
        let edit = action(organiser_view.context(stamp))?;
        let record = edit.subject;
        let game = edit
            .only_game()
            .filter(|(_, game)| game.event.is_none() && edit.action != Action::Import);
        let before = game.map(|(_, game)| {
            game.players
                .map(|player| organiser_view.rating(player, organiser_view.pool_of(&game)))
        });
        let effect = self.write(edit, stamp)?;
        let mut done = Done {
            effect,
            record,
            undo: None,
            stored: false,
            moves: Vec::new(),
            remark: None,
        };
        if effect == CommandEffect::AlreadySo {
            return Ok(done);
        }
        let organiser_view = self.organiser_view(stamp.today);
        done.undo = organiser_view
            .ledger
            .batch(stamp.id)
            .filter(|batch| crate::command::can_be_undone(batch))
            .map(|batch| batch.id);
        if let Some(((id, game), before)) = game.zip(before) {
            let pool = organiser_view.pool_of(&game);
            let moved = |(player, from): (Id, Option<Rating>)| {
                let (at, to) = (
                    organiser_view.club.find(player)?,
                    organiser_view.rating(player, pool),
                );
                let rank = organiser_view
                    .rated_club
                    .list(pool)
                    .iter()
                    .find(|row| row.player == at)
                    .and_then(|row| row.rank);
                Some(Move {
                    player: organiser_view.rated_club.named(at),
                    pool,
                    from,
                    to,
                    rank,
                })
            };
            done.moves = game
                .players
                .both()
                .into_iter()
                .zip(before.both())
                .filter_map(moved)
                .collect();
            let verdict = organiser_view
                .club
                .games
                .iter()
                .position(|game| game.id == id)
                .map(|at| organiser_view.rated_club.replay.verdicts[at]);
            done.remark = match verdict {
                Some(Err(why)) => Some(msg!("game-not-counted", why = why.label())),
                _ if before.both().contains(&None) => {
                    Some(msg!("notice-with-unrated", count = 1u32))
                }
                _ => (game.played.month() < stamp.today.month())
                    .then(|| msg!("game-late", month = game.played.month())),
            };
        }
        Ok(done)
    }
}

impl<'a> OrganiserView<'a> {
    pub fn context(self, stamp: Stamp) -> Context<'a> {
        Context {
            ledger: self.ledger,
            club: self.club,
            stamp,
        }
    }

    fn pool_of(self, game: &Game) -> Pool {
        self.club.rules.on(game.played).pool(game.clock)
    }

    /// A newcomer has the starting rating.
    fn rating(self, player: Id, pool: Pool) -> Option<Rating> {
        let standing = self
            .club
            .find(player)
            .and_then(|at| self.rated_club.replay.standing(pool, at));
        standing.map_or(
            self.rated_club.rules().system().start_rating(),
            |standing| standing.shown(),
        )
    }

    fn name(self, player: Id) -> String {
        self.club
            .member_with(player)
            .map(|member| member.label())
            .unwrap_or_default()
    }

    fn note(self, topic: Topic, about: Id) -> String {
        if let Some(Fact::Note(note)) = self.ledger.get(topic.record(about)) {
            note.text.clone()
        } else {
            String::new()
        }
    }

    pub fn status(self, keeping: Keeping) -> Status {
        let (rules, reports) = (self.rated_club.rules(), &self.club.reports);
        let awaiting = self
            .club
            .members
            .iter()
            .zip(0..)
            .filter(|(member, _)| member.player.awaits_answer);
        let sign_ups: Vec<Named> = awaiting.map(|(_, at)| self.rated_club.named(at)).collect();
        Status {
            name: self.club.name.clone(),
            site: self.club.site.clone(),
            rules: rules.clone(),
            rule_book: self.club.rules.clone(),
            rule_changes: crate::calculator::guide::changes(&self.club.rules),
            players: self
                .club
                .members
                .iter()
                .filter(|member| !member.erased)
                .count() as u32,
            games: self.club.games.len() as u32,
            inbox: (rules.reports.is_some() || !reports.is_empty() || !sign_ups.is_empty()).then(
                || {
                    reports
                        .iter()
                        .filter(|(id, report)| self.is_pending(*id, report))
                        .count() as u32
                        + sign_ups.len() as u32
                },
            ),
            sign_ups,
            questions: merge_issues::of(self.ledger, self.club).len() as u32,
            keeping,
        }
    }

    pub fn preview(self, command: &Command, stamp: Stamp) -> Result<Preview, Message> {
        let mut ledger = self.ledger.clone();
        let Some(club) = gate::write(
            &mut ledger,
            self.club,
            self.context(stamp).check(command)?,
            stamp,
        )?
        else {
            return Ok(Preview {
                moves: Vec::new(),
                count: 0,
            });
        };
        let lists = Lists::new(&club, stamp.today);
        let after = lists.rated_club(&club, stamp.today);
        let mut moves = Vec::new();
        for (pool, (member, at)) in Pool::iter().flat_map(|pool| {
            self.club
                .members
                .iter()
                .zip(0..)
                .map(move |member| (pool, member))
        }) {
            // When the pools change, each new one is compared with the old one that most resembles it.
            let shown = |rated_club: RatedClub, pool: Pool| {
                let at = rated_club.club.find(member.id).filter(|&at| {
                    rated_club.club.member(at).id == member.id
                        && rated_club.club.member(at).is_ranked(stamp.today)
                })?;
                rated_club.replay.standing(pool, at)?.shown()
            };
            let comparable = if self.rated_club.rules().pools().contains(&pool) {
                pool
            } else {
                self.rated_club.pool(None)
            };
            let (from, to) = (shown(self.rated_club, comparable), shown(after, pool));
            let exists =
                after.rules().pools().contains(&pool) && (to.is_some() || comparable == pool);
            moves.extend((exists && from != to).then(|| Move {
                player: self.rated_club.named(at),
                pool,
                from,
                to,
                rank: None,
            }));
        }
        moves.sort_by_key(|moved| {
            std::cmp::Reverse(
                moved
                    .from
                    .zip(moved.to)
                    .map_or(u32::MAX, |(from, to)| from.0.abs_diff(to.0)),
            )
        });
        Ok(Preview {
            count: moves.len() as u32,
            moves: moves.into_iter().take(MOST_MOVES).collect(),
        })
    }
}
