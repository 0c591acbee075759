//! A draft's games beside a club's, and what is written of them.

use rustc_hash::FxHashMap;

use super::events::KnownEvents;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{Game, IndexedGame};
use crate::club::identity::earlier_imports::EarlierImports;
use crate::club::identity::game_lists::{GameLists, ListedGame};
use crate::club::{Action, Club, ClubGame, Id, Ledger};
use crate::import::draft::Draft;

/// What becomes of one of the draft's games. A number is the place of a known game.
#[derive(Clone, Copy)]
pub enum Fate {
    New,
    /// The club has it, and keeps its own.
    Known(usize),
    /// It is the result of a pairing that the club has.
    Fills(usize),
    Corrects(usize),
}

impl Fate {
    pub fn known(self) -> Option<usize> {
        match self {
            Fate::New => None,
            Fate::Known(at) | Fate::Fills(at) | Fate::Corrects(at) => Some(at),
        }
    }
}

impl Draft {
    /// One of its games with only what the file states, to be compared with another.
    pub(in crate::import) fn listed(&self, id: Id, mut game: IndexedGame) -> ListedGame {
        game.clock.take_if(|_| self.with_given_clock.contains(&id));
        let is_dated = !self.undated.contains(&id);
        ListedGame { id, game, is_dated }
    }
}

/// The names of the players of [`lists`].
pub fn names<'a>(draft: &Draft, club: &'a Club) -> impl Fn(PlayerIdx) -> String + use<'a> {
    let people: Vec<String> = draft
        .people
        .iter()
        .map(|one| one.player.name.clone())
        .collect();
    move |player| match player.index().checked_sub(club.members.len()) {
        Some(person) => people[person].clone(),
        None => club.member(player).label(),
    }
}

/// The known games begin with the club's, in its order. The new ones have only the clocks that the
/// file states, and no events. Their players who are not `members` are numbered on from the club's.
pub fn lists(
    draft: &Draft,
    club: &Club,
    members: &[Option<PlayerIdx>],
    earlier: &EarlierImports,
) -> GameLists {
    let known = |game: &ClubGame| ListedGame {
        id: game.id,
        game: game.game,
        is_dated: !earlier.undated.contains(&game.id),
    };
    let player = |at: PlayerIdx| {
        members[at.index()].unwrap_or(PlayerIdx::new(club.members.len() + at.index()))
    };
    let new = |(id, game): &(Id, IndexedGame)| {
        draft.listed(*id, game.with(game.players.map(player), None))
    };
    GameLists::new(
        club.games.iter().map(known).collect(),
        draft.games.iter().map(new).collect(),
    )
}

/// A row as it would correct a game, which keeps what the row does not state.
pub fn corrected(old: &IndexedGame, row: &ListedGame) -> IndexedGame {
    Game {
        played: if row.is_dated {
            row.game.played
        } else {
            old.played
        },
        clock: row.game.clock.or(old.clock),
        round: row.game.round.or(old.round),
        void: old.void,
        ..row.game
    }
}

/// Leaves in the draft only what is to be written, under the records that it is written to.
pub fn apply(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    lists: &GameLists,
    fates: &[Fate],
    known_events: &mut KnownEvents,
) {
    let mut occurrences = FxHashMap::default();
    for game in &club.games {
        let next = occurrences.entry(game.meeting()).or_insert(0);
        *next = game.occurrence.saturating_add(1).max(*next);
    }
    let games = std::mem::take(&mut draft.games).into_iter();
    for (((mut id, mut game), row), &fate) in games.zip(&lists.new).zip(fates) {
        match fate {
            Fate::Known(_) => continue,
            Fate::New => {
                // A record that was dropped as a copy would be asked about again if it came back.
                let was_dropped = |id| {
                    let latest = ledger.latest_author(id);
                    latest.is_some_and(|batch| batch.action == Action::Decision)
                };
                while ledger.get(id).is_some() || was_dropped(id) {
                    id = id.derive("again");
                }
            }
            Fate::Fills(at) | Fate::Corrects(at) => {
                let old = &lists.known[at].game;
                if matches!(fate, Fate::Corrects(_)) {
                    game = corrected(old, row).with(game.players, game.event);
                }
                id = lists.known[at].id;
                game.board = old.board;
                game.night = old.night;
                // A row that names no event does not take the game out of its own.
                if let (None, Some(event)) = (game.event, old.event) {
                    game.event = Some(place_in_draft(draft, club, event, known_events));
                    game.round = old.round;
                }
            }
        }
        game.occurrence = occurrences.get(&row.game.meeting()).copied().unwrap_or(0);
        draft.games.push((id, game));
    }
}

fn place_in_draft(
    draft: &mut Draft,
    club: &Club,
    event: EventIdx,
    known: &mut KnownEvents,
) -> EventIdx {
    if let Some(at) = known.iter().position(|known| *known == Some(event)) {
        return EventIdx::new(at);
    }
    let stored = club.event(event);
    draft.events.push((stored.id, stored.event.clone()));
    known.push(Some(event));
    EventIdx::new(known.len() - 1)
}
