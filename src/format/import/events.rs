//! Which of an import's games form an event.

use rustc_hash::FxHashMap;

use super::draft::Draft;
use super::rows::WholeEvent;
use crate::chess::Day;
use crate::club::fact::Event;
use crate::club::{Id, names};
use crate::tournament::System;

/// Equal names further apart than this are different events.
pub const LONGEST_GAP: i32 = 90;

/// What rows give as their event: a name, or their whole file.
pub struct EventLabel {
    pub stated: WholeEvent,
    pub whole_file: bool,
}

/// Rows that stay together: one row, or one file.
struct Block {
    label: u32,
    first: Day,
    last: Day,
    /// Games count from zero and byes follow them.
    rows: Vec<u32>,
}

/// Replaces the label in each game's and bye's `event` with its event, if it has one.
pub fn gather(draft: &mut Draft, labels: &[EventLabel]) {
    let keys: Vec<String> = labels
        .iter()
        .map(|label| names::key(&label.stated.name))
        .collect();
    let games = draft
        .games
        .iter_mut()
        .map(|(_, game)| (game.event.take(), game.played));
    let byes = draft
        .byes
        .iter_mut()
        .map(|(_, bye)| (bye.event.take(), bye.day));
    let mut rows: Vec<(u32, Day, u32)> = games
        .chain(byes)
        .zip(0..)
        .filter_map(|((label, day), at)| Some((label?, day, at)))
        .collect();
    rows.sort_unstable();
    let together = |a: &(u32, Day, u32), b: &(u32, Day, u32)| {
        a.0 == b.0 && (labels[a.0 as usize].whole_file || b.1.days_since(a.1) <= LONGEST_GAP)
    };
    let block = |rows: &[(u32, Day, u32)]| Block {
        label: rows[0].0,
        first: rows[0].1,
        last: rows[rows.len() - 1].1,
        rows: rows.iter().map(|row| row.2).collect(),
    };
    let mut blocks: Vec<Block> = rows.chunk_by(together).map(block).collect();
    blocks.sort_by_key(|block| (&keys[block.label as usize], block.first));

    let joins = |label: u32| {
        !keys[label as usize].is_empty() && labels[label as usize].stated.entrants.is_empty()
    };
    let mut events: Vec<Block> = Vec::new();
    for block in blocks {
        let continues = |event: &&mut Block| {
            joins(event.label)
                && joins(block.label)
                && keys[event.label as usize] == keys[block.label as usize]
                && block.first.days_since(event.last) <= LONGEST_GAP
        };
        match events.last_mut().filter(continues) {
            Some(event) => {
                event.last = event.last.max(block.last);
                event.rows.extend(block.rows);
            }
            None => events.push(block),
        }
    }
    for block in events {
        enter(draft, &labels[block.label as usize], &block);
    }
}

fn enter(draft: &mut Draft, label: &EventLabel, block: &Block) {
    let (games, byes): (Vec<usize>, Vec<usize>) = block
        .rows
        .iter()
        .map(|&row| row as usize)
        .partition(|&row| row < draft.games.len());
    // A name that only one game carries is no event.
    if games.len() < if label.whole_file { 1 } else { 2 } {
        return;
    }
    let at = Some(draft.events.len() as u32);
    let mut seats = FxHashMap::default();
    let mut pairings = Vec::new();
    for &row in &games {
        let game = &mut draft.games[row].1;
        game.event = at;
        pairings.push(game.players.map(|player| {
            let next = seats.len();
            *seats.entry(player).or_insert(next)
        }));
    }
    for row in byes.iter() {
        draft.byes[row - draft.games.len()].1.event = at;
    }
    let WholeEvent {
        name,
        first_day,
        last_day,
        system,
        entrants,
    } = label.stated.clone();
    let system = system.unwrap_or_else(|| System::of(seats.len(), pairings.into_iter()));
    let event = Event {
        first_day,
        last_day,
        entrants,
        ..Event::new(name, system)
    };
    let earliest = games
        .iter()
        .map(|&row| (draft.games[row].1.played, draft.games[row].0))
        .min();
    draft.events.push((
        earliest.map_or(Id::ROOT, |(_, game)| game).derive("event"),
        event,
    ));
}
