//! Which of an import's games form an event.

use rustc_hash::FxHashMap;

use super::draft::Draft;
use super::rows::{Text, WholeEvent};
use crate::chess::{Day, Outcome};
use crate::club::fact::{Entrant, Event, Schedule};
use crate::club::{Id, names};
use crate::format::review::{Answers, RecentEvent};
use crate::tournament::{Regulations, System, all_have_met};

/// Equal names further apart than this are different events.
pub const LONGEST_GAP: i32 = 90;

/// A file of an event whose last game is more recent than this may lack rounds to come.
const RECENT_DAYS: i32 = 30;

/// What rows give as their event: a name, or their whole file.
pub struct EventLabel {
    pub stated: WholeEvent<Text>,
    /// These two name the players by their ids.
    pub entrants: Vec<Entrant>,
    pub regulations: Regulations<Id>,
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
pub fn gather(draft: &mut Draft, labels: &[EventLabel], answers: &Answers, today: Day) {
    if labels.is_empty() {
        return;
    }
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

    let joins =
        |label: u32| !keys[label as usize].is_empty() && labels[label as usize].entrants.is_empty();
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
        enter(draft, &labels[block.label as usize], &block, answers, today);
    }
}

fn enter(draft: &mut Draft, label: &EventLabel, block: &Block, answers: &Answers, today: Day) {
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
    let stated = label.stated.clone();
    let system =
        (stated.system).unwrap_or_else(|| System::of(seats.len(), pairings.iter().copied()));
    let mut event = Event {
        first_day: stated.first_day,
        last_day: stated.last_day,
        entrants: label.entrants.clone(),
        schedule: stated.schedule.unwrap_or(Schedule::Free),
        tie_breaks: stated.tie_breaks.unwrap_or_else(|| system.tie_breaks()),
        regulations: label.regulations.clone(),
        venue: stated.venue,
        ..Event::new(stated.name, system)
    };
    let own_games = || games.iter().map(|&row| &draft.games[row]);
    let earliest = own_games().map(|(id, game)| (game.played, *id)).min();
    let id = earliest.map_or(Id::ROOT, |(_, game)| game).derive("event");

    let last_round = own_games().filter_map(|(_, game)| game.round).max();
    let has_rounds_to_play = match event.regulations.rounds {
        Some(rounds) => last_round < Some(rounds),
        None => system == System::League && !all_have_met(seats.len(), pairings.into_iter()),
    };
    // A stated number of rounds that the games overrun, or that only a schedule needs, is dropped.
    event
        .regulations
        .rounds
        .take_if(|&mut rounds| last_round > Some(rounds) || event.schedule != Schedule::Free);
    let last_game = own_games().map(|(_, game)| game.played).max();
    let has_more =
        has_rounds_to_play || own_games().any(|(_, game)| game.outcome == Outcome::Unfinished);
    let is_over = !has_more && last_game.max(event.last_day) < Some(today);
    let answer = answers.events_over.iter().rfind(|(event, _)| *event == id);
    let is_recent = last_game.is_some_and(|day| today.days_since(day) < RECENT_DAYS);
    let is_over = answer.map_or(is_over, |&(_, is_over)| is_over);
    if is_recent && !has_more && stated.open.is_none() {
        draft.recent_events.push(RecentEvent {
            id,
            name: event.name.clone(),
            is_over,
        });
    }
    event.open = stated.open.unwrap_or(!is_over);
    if event.open && system == System::Swiss {
        draft.warnings.extend(stated.other_pairing);
    }
    draft.events.push((id, event));
}
