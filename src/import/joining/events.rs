//! Which of a draft's events a club already has.

use super::Addition;
use super::games::Fate;
use crate::club::identity::events::{boards, recognise_by_name, recognise_later_rounds};
use crate::club::identity::game_lists::{GameLists, Match};

impl Addition<'_> {
    /// For each of the draft's events, the places of its games.
    pub(super) fn rows_by_event(&self) -> Vec<Vec<usize>> {
        let mut rows = vec![Vec::new(); self.draft.events.len()];
        for (at, game) in self.draft.games.iter().enumerate() {
            if let Some(event) = game.event {
                rows[event.index()].push(at);
            }
        }
        rows
    }

    /// An event is one of the club's if they share a game.
    fn note_shared_game(&mut self, lists: &GameLists, found: Match) {
        let own = self.draft.games[found.new].event;
        if let Some((own, theirs)) = own.zip(lists.known[found.known].game.event) {
            self.known_events[own.index()] = Some(theirs);
        }
    }

    /// Finds the events that the games matched so far give away, and matches their other games.
    pub(super) fn match_in_known_events(&mut self, lists: &mut GameLists) {
        let before = self.known_events.clone();
        for found in lists.matches() {
            self.note_shared_game(lists, found);
        }
        let known = &mut self.known_events;
        recognise_by_name(&self.draft.events, self.club, &self.members, known);
        for (at, rows) in self.rows_by_event().into_iter().enumerate() {
            if let Some(event) = self.known_events[at].filter(|&now| Some(now) != before[at]) {
                let boards = boards(self.club, event, lists);
                lists.match_by_board(boards, rows);
            }
        }
    }

    /// Finds the events that share only a corrected game, and those of which the file has only the
    /// later rounds.
    pub(super) fn recognise_other_events(&mut self, lists: &GameLists, fates: &[Fate]) {
        for found in lists.matches().filter(|one| fates[one.new] != Fate::New) {
            self.note_shared_game(lists, found);
        }
        let Addition { ledger, club, .. } = *self;
        let games_at = |rows: Vec<usize>| rows.iter().map(|&at| self.draft.games[at]).collect();
        let games = self.rows_by_event().into_iter().map(games_at).collect();
        let events = &self.draft.events;
        let known = &mut self.known_events;
        recognise_later_rounds(events, games, ledger, club, &self.members, known);
    }
}
