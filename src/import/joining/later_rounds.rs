//! A file that goes on with an event that the club has from an earlier file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addition;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{Event, Game, Schedule};
use crate::club::{Action, ClubEvent, Id};
use crate::format::review::EventInDoubt;
use crate::import::ending::Played;

impl Addition<'_> {
    /// Gives known events the club's ids, and says which records the import writes.
    pub(super) fn take_club_events(&mut self) {
        let Addition { ledger, club, .. } = *self;
        let with_byes: FxHashSet<_> = self.draft.byes.iter().map(|(_, bye)| bye.event).collect();
        let by_id: FxHashMap<Id, &ClubEvent> = club.events.iter().map(|e| (e.id, e)).collect();
        for (at, rows) in self.rows_by_event().into_iter().enumerate() {
            let own_id = self.draft.events[at].0;
            let id = self.known_events[at].map_or(own_id, |known| club.event(known).id);
            let stored = by_id.get(&id);
            let is_in_use = !rows.is_empty() || with_byes.contains(&Some(EventIdx::new(at)));
            if stored.is_some() || !is_in_use {
                self.draft.in_club.insert(id, false);
                self.draft.events_in_doubt.retain(|one| one.id != own_id);
            }
            // An event that was begun in the club is closed and reopened only there.
            if let Some(stored) = stored.filter(|_| ledger.began_with(id, Action::Import)) {
                let event = self.continued(stored, at, &rows);
                self.draft.in_club.insert(id, event != stored.event);
                self.draft.events[at].1 = event;
            }
            self.draft.events[at].0 = id;
        }
    }

    /// The `stored` event as the draft's event `at` leaves it, with its new and corrected `rows`.
    fn continued(&mut self, stored: &ClubEvent, at: usize, rows: &[usize]) -> Event {
        let (own_id, later) = &self.draft.events[at];
        let ending = self.draft.endings.get(own_id);
        let is_new = |&row: &usize| self.ledger.get(self.draft.games[row].id).is_none();
        let has_new_games = rows.iter().any(is_new);
        let author = self.ledger.latest_author(stored.id);
        let is_taken_over = author.is_none_or(|batch| batch.action != Action::Import);
        let played = self.played_together(stored, rows);
        let mut event = stored.event.clone();
        if !is_taken_over && (event.open || has_new_games) {
            extend(&mut event, later, &played, has_new_games);
        }
        let file_suggests_over = ending.map_or(!later.open, |it| it.suggests_over(&event, &played));
        let suggested_over = match stored.event.open {
            true if is_taken_over => false,
            false if !has_new_games => true,
            _ => file_suggests_over && !played.has_game_to_play,
        };
        match ending {
            Some(ending) if has_new_games || !is_taken_over => {
                ending.apply(&mut event, suggested_over, &played);
                if ending.is_asked(&event, &played) {
                    let in_doubt = EventInDoubt::of(*own_id, &event);
                    self.draft.events_in_doubt.push(in_doubt);
                }
            }
            _ => event.open = !suggested_over,
        }
        event
    }

    /// The club's games of an event, and the file's `rows` in place of those that they correct.
    fn played_together(&self, stored: &ClubEvent, rows: &[usize]) -> Played {
        let member = |at: PlayerIdx| self.club.member(at).id;
        let person = |at: PlayerIdx| self.draft.people[at.index()].id;
        let mut games = FxHashMap::<Id, Game>::default();
        let earlier = stored.games.iter().map(|&at| self.club.game(at));
        for game in earlier.filter(|game| !game.void) {
            games.insert(game.id, game.with(game.players.map(member), None));
        }
        for game in rows.iter().map(|&at| self.draft.games[at]) {
            games.insert(game.id, game.with(game.players.map(person), None));
        }
        let games: Vec<Game> = games.into_values().collect();
        let byes = stored.byes.iter().map(|&at| self.club.byes[at as usize].1);
        Played::of(&games, byes.map(|bye| member(bye.player)))
    }
}

fn extend(event: &mut Event, later: &Event, played: &Played, has_new_games: bool) {
    // What kind of event it is may have been guessed from its first rounds.
    if has_new_games && event.tie_breaks == event.system.tie_breaks() {
        if later.entrants.is_empty() && event.entrants.is_empty() {
            event.system = played.system;
            event.tie_breaks = played.system.tie_breaks();
        } else if later.entrants.len() >= event.entrants.len() {
            event.system = later.system;
            event.tie_breaks.clone_from(&later.tie_breaks);
        }
    }
    event.last_day = event.last_day.max(later.last_day);
    let rounds = event.regulations.rounds.max(later.regulations.rounds);
    event.regulations.rounds = rounds.filter(|&rounds| played.last_round <= Some(rounds));
    if event.schedule == Schedule::Free && later.entrants.len() > event.entrants.len() {
        event.entrants.clone_from(&later.entrants);
    }
}
