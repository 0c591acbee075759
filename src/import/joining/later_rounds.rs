//! A file that goes on with an event that the club has from an earlier file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::events::KnownEvents;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{Event, Game, IndexedGame, Schedule};
use crate::club::{Action, Batch, Club, ClubEvent, Id, Ledger};
use crate::format::review::EventInDoubt;
use crate::import::draft::Draft;
use crate::import::ending::{Ending, Played};

fn is_import(batch: Option<&Batch>) -> bool {
    batch.is_some_and(|batch| batch.action == Action::Import)
}

/// The draft's games, by event.
pub(super) fn games_by_event(draft: &Draft) -> Vec<Vec<(Id, IndexedGame)>> {
    let mut games = vec![Vec::new(); draft.events.len()];
    for &(id, game) in &draft.games {
        if let Some(event) = game.event {
            games[event.index()].push((id, game));
        }
    }
    games
}

/// Gives known events the club's ids, and says which records the import writes.
pub(super) fn take_club_events(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    known: &KnownEvents,
) {
    let with_byes: FxHashSet<EventIdx> =
        draft.byes.iter().filter_map(|(_, bye)| bye.event).collect();
    let by_id: FxHashMap<Id, &ClubEvent> = club.events.iter().map(|e| (e.id, e)).collect();
    for (at, games) in games_by_event(draft).into_iter().enumerate() {
        let own_id = draft.events[at].0;
        let id = known[at].map_or(own_id, |known| club.event(known).id);
        draft.events[at].0 = id;
        let stored = by_id.get(&id);
        if stored.is_none() && (!games.is_empty() || with_byes.contains(&EventIdx::new(at))) {
            continue;
        }
        draft.in_club.insert(id, false);
        draft.events_in_doubt.retain(|event| event.id != own_id);
        // An event that was begun in the club is closed and reopened only there.
        if let Some(stored) = stored
            && is_import(ledger.origin(id))
        {
            let by_club_ids = |game: IndexedGame| {
                game.with(game.players.map(|at| draft.people[at.index()].id), None)
            };
            let file = LaterFile {
                event: &draft.events[at].1,
                games: games
                    .into_iter()
                    .map(|(id, game)| (id, by_club_ids(game)))
                    .collect(),
                ending: draft.endings.get(&own_id).copied(),
            };
            let continued = file.continues(stored, ledger, club);
            if continued.is_asked {
                let in_doubt = EventInDoubt::of(own_id, &continued.event);
                draft.events_in_doubt.push(in_doubt);
            }
            draft.in_club.insert(id, continued.event != stored.event);
            draft.events[at].1 = continued.event;
        }
    }
}

/// What a file has of an event that the club knows.
struct LaterFile<'a> {
    event: &'a Event,
    /// The new games and the corrected ones, by record.
    games: FxHashMap<Id, Game>,
    ending: Option<Ending>,
}

struct Continued {
    event: Event,
    is_asked: bool,
}

impl LaterFile<'_> {
    fn continues(&self, stored: &ClubEvent, ledger: &Ledger, club: &Club) -> Continued {
        let has_new_games = self.games.keys().any(|&id| ledger.get(id).is_none());
        let is_taken_over = !is_import(ledger.latest_author(stored.id));
        let played = self.played_with(stored, club);
        let mut event = stored.event.clone();
        if !is_taken_over && (event.open || has_new_games) {
            self.extend(&mut event, &played, has_new_games);
        }
        let file_suggests_over = match self.ending {
            Some(ending) => ending.suggests_over(&event, &played),
            None => !self.event.open,
        };
        let suggested_over = match stored.event.open {
            true if is_taken_over => false,
            false if !has_new_games => true,
            _ => file_suggests_over && !played.has_game_to_play,
        };
        let mut is_asked = false;
        match self.ending {
            Some(ending) if has_new_games || !is_taken_over => {
                ending.apply(&mut event, suggested_over, &played);
                is_asked = ending.is_asked(&event, &played);
            }
            _ => event.open = !suggested_over,
        }
        Continued { event, is_asked }
    }

    /// The club's games and the file's together.
    fn played_with(&self, stored: &ClubEvent, club: &Club) -> Played {
        let id_of = |member: PlayerIdx| club.member(member).id;
        let earlier = stored.games.iter().map(|&at| club.game(at));
        let games: Vec<Game> = earlier
            .filter(|game| !game.void && !self.games.contains_key(&game.id))
            .map(|game| game.with(game.players.map(id_of), None))
            .chain(self.games.values().copied())
            .collect();
        let byes = stored.byes.iter().map(|&at| club.byes[at as usize].1);
        Played::of(&games, byes.map(|bye| id_of(bye.player)))
    }

    fn extend(&self, event: &mut Event, played: &Played, has_new_games: bool) {
        let later = self.event;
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
}
