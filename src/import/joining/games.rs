//! A draft's games beside a club's, and what is written of them.

use rustc_hash::FxHashMap;

use super::Addition;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{Game, IndexedGame};
use crate::club::identity::game_lists::{GameLists, ListedGame};
use crate::club::{Action, ClubGame, Id};

/// What becomes of one of the draft's games. A number is the place of a known game.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    New,
    /// The club has it, and keeps its own.
    Known,
    /// It is the result of a pairing that the club has.
    Fills(usize),
    Corrects(usize),
}

/// A row as it would correct a game, which keeps what the row does not state.
pub fn corrected(old: &IndexedGame, row: &ListedGame) -> IndexedGame {
    let dated = if row.is_dated { &row.game } else { old };
    Game {
        played: dated.played,
        clock: row.game.clock.or(old.clock),
        round: row.game.round.or(old.round),
        void: old.void,
        ..row.game
    }
}

impl<'a> Addition<'a> {
    /// The known games begin with the club's, in its order. The new ones have only the clocks that
    /// the file states, and no events. Their newcomers are numbered on from the club's members.
    pub(super) fn lists(&self) -> GameLists {
        let known = |game: &ClubGame| ListedGame {
            id: game.id,
            game: game.game,
            is_dated: !self.earlier.undated.contains(&game.id),
        };
        let newcomer = |at: PlayerIdx| PlayerIdx::new(self.club.members.len() + at.index());
        let player = |at: PlayerIdx| self.members[at.index()].unwrap_or(newcomer(at));
        let new = |&ClubGame { id, game }: &ClubGame| {
            let game = game.with(game.players.map(player), None);
            self.draft.listed(id, game)
        };
        let known = self.club.games.iter().map(known).collect();
        GameLists::new(known, self.draft.games.iter().map(new).collect())
    }

    /// The names of the players of [`Addition::lists`].
    pub(super) fn names(&self) -> impl Fn(PlayerIdx) -> String + use<'a> {
        let club = self.club;
        let people = PlayerIdx::all(&self.draft.people);
        let people: Vec<String> = people.map(|at| self.draft.name_of(at)).collect();
        move |player| match player.index().checked_sub(club.members.len()) {
            Some(person) => people[person].clone(),
            None => club.member(player).label(),
        }
    }

    /// Leaves in the draft only what is to be written, under the records that it is written to.
    pub(super) fn apply(&mut self, lists: &GameLists, fates: &[Fate]) {
        let mut occurrences = FxHashMap::default();
        for game in self.club.games.iter() {
            let next = occurrences.entry(game.meeting()).or_insert(0);
            *next = game.occurrence.saturating_add(1).max(*next);
        }
        let games = std::mem::take(&mut self.draft.games);
        for ((&ClubGame { mut id, mut game }, row), &fate) in
            games.iter().zip(&lists.new).zip(fates)
        {
            match fate {
                Fate::Known => continue,
                Fate::New => {
                    while self.is_taken(id) {
                        id = id.derive("again");
                    }
                }
                Fate::Fills(at) | Fate::Corrects(at) => {
                    let old = &lists.known[at].game;
                    if fate == Fate::Corrects(at) {
                        game = corrected(old, row).with(game.players, game.event);
                    }
                    id = lists.known[at].id;
                    game.board = old.board;
                    game.night = old.night;
                    // A row that names no event does not take the game out of its own.
                    if let (None, Some(event)) = (game.event, old.event) {
                        game.event = Some(self.place_in_draft(event));
                        game.round = old.round;
                    }
                }
            }
            game.occurrence = occurrences.get(&row.game.meeting()).copied().unwrap_or(0);
            self.draft.games_mut().push(ClubGame { id, game });
        }
    }

    /// A record that was dropped as a copy would be asked about again if it came back.
    fn is_taken(&self, record: Id) -> bool {
        let latest = self.ledger.latest_author(record).map(|batch| batch.action);
        self.ledger.get(record).is_some() || latest == Some(Action::Decision)
    }

    fn place_in_draft(&mut self, event: EventIdx) -> EventIdx {
        let known = &mut self.known_events;
        if let Some(at) = known.iter().position(|known| *known == Some(event)) {
            return EventIdx::new(at);
        }
        let stored = self.club.event(event);
        self.draft.events.push((stored.id, stored.event.clone()));
        known.push(Some(event));
        EventIdx::new(known.len() - 1)
    }
}
