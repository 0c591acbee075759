//! Which of an import's games form an event.

use super::draft::Draft;
use super::ending::{Ending, Played};
use super::rows::StatedEvent;
use crate::chess::{Day, EventIdx};
use crate::club::event::LONGEST_GAP;
use crate::club::fact::{Entrant, Event, Schedule};
use crate::club::identity::spelling;
use crate::club::{Id, names};
use crate::format::review::{Answers, EventInDoubt};
use crate::i18n::Message;
use crate::sorting::Sorting;
use crate::tournament::{Regulations, System};

/// What rows give as their event: a name, or their whole file.
pub struct EventLabel {
    pub stated: StatedEvent,
    /// These two name the players by their ids.
    pub entrants: Vec<Entrant>,
    pub regulations: Regulations<Id>,
    pub whole_file: bool,
}

/// Rows that stay together: one row, or one file.
struct Block {
    label: EventIdx,
    first: Day,
    last: Day,
    /// Games count from zero and byes follow them.
    rows: Vec<u32>,
}

/// Replaces the label in each game's and bye's `event` with its event, if it has one.
pub fn gather(
    draft: &mut Draft,
    labels: &[EventLabel],
    stated: &[StatedEvent],
    answers: &Answers,
    today: Day,
) {
    if labels.is_empty() && stated.is_empty() {
        return;
    }
    let keys = labels.iter().map(|label| names::key(&label.stated.name));
    let keys: Vec<String> = keys.collect();
    let key = |block: &Block| &keys[block.label.index()];
    let mut rows: Vec<(EventIdx, Day, u32)> = Vec::new();
    for (game, at) in draft.games_mut().iter_mut().zip(0..) {
        rows.extend(game.event.take().map(|label| (label, game.played, at)));
    }
    for ((_, bye), at) in draft.byes.iter_mut().zip(draft.games.len() as u32..) {
        rows.extend(bye.event.take().map(|label| (label, bye.day, at)));
    }
    rows.order();
    let together = |a: &(EventIdx, Day, u32), b: &(EventIdx, Day, u32)| {
        a.0 == b.0 && (labels[a.0.index()].whole_file || b.1.days_since(a.1) <= LONGEST_GAP)
    };
    let block = |rows: &[(EventIdx, Day, u32)]| Block {
        label: rows[0].0,
        first: rows[0].1,
        last: rows[rows.len() - 1].1,
        rows: rows.iter().map(|row| row.2).collect(),
    };
    let mut blocks: Vec<Block> = rows.chunk_by(together).map(block).collect();
    blocks.order_by_key(|block| (key(block), block.first));

    let joins =
        |block: &Block| !key(block).is_empty() && labels[block.label.index()].entrants.is_empty();
    let mut events: Vec<Block> = Vec::new();
    for block in blocks {
        if let Some(event) = events.last_mut()
            && joins(event)
            && joins(&block)
            && key(event) == key(&block)
            && block.first.days_since(event.last) <= LONGEST_GAP
        {
            event.last = event.last.max(block.last);
            event.rows.extend(block.rows);
        } else {
            events.push(block);
        }
    }
    for (at, block) in events.iter().enumerate() {
        let label = &labels[block.label.index()];
        let is_latest = events.get(at + 1).map(key) != Some(key(block));
        let own = stated.iter().find(|event| event.key == *key(block));
        if own.is_none() {
            draft.warnings.extend(misspelt(&label.stated.name, stated));
        }
        let listed = own.filter(|_| is_latest);
        enter(draft, label, listed, block, answers, today);
    }
    for event in stated.iter().filter(|event| !keys.contains(&event.key)) {
        announce(draft, event);
    }
}

/// A warning if the games' name for an event is nearly one that the file states.
fn misspelt(name: &str, stated: &[StatedEvent]) -> Option<Message> {
    let listed: Vec<&str> = stated.iter().map(|event| &*event.name).collect();
    let &(_, meant) = spelling::slips(&[name], &listed).first()?;
    Some(msg!("warn-event-misspelt", event = listed[meant]))
}

/// An event that has no games yet.
fn announce(draft: &mut Draft, stated: &StatedEvent) {
    if stated.is_over == Some(true) {
        let warning = msg!("warn-event-no-games", event = &stated.name);
        draft.warnings.push(warning);
        return;
    }
    let mut event = Event::new(stated.name.clone(), stated.system.unwrap_or(System::Swiss));
    stated.complete(&mut event);
    event.open = true;
    let id = Id::ROOT.derive("event").derive(&stated.key);
    draft.events.push((id, event));
}

impl StatedEvent {
    fn complete(&self, event: &mut Event) {
        event.regulations.rounds = self.regulations.rounds;
        if let Some(tie_breaks) = &self.tie_breaks {
            event.tie_breaks.clone_from(tie_breaks);
        }
    }
}

fn enter(
    draft: &mut Draft,
    label: &EventLabel,
    listed: Option<&StatedEvent>,
    block: &Block,
    answers: &Answers,
    today: Day,
) {
    let rows = block.rows.iter().map(|&row| row as usize);
    let (games, byes): (Vec<_>, Vec<_>) = rows.partition(|&row| row < draft.games.len());
    // A name that only one game carries is no event, unless the file says so.
    if listed.is_none() && games.len() < if label.whole_file { 1 } else { 2 } {
        return;
    }
    let at = Some(EventIdx::new(draft.events.len()));
    let mut own_games = Vec::new();
    for &row in &games {
        let game = &mut draft.games_mut()[row].game;
        game.event = at;
        own_games.push(*game);
    }
    let mut resting = Vec::new();
    for row in byes {
        let bye = &mut draft.byes[row - draft.games.len()].1;
        bye.event = at;
        resting.push(bye.player);
    }
    let played = Played::of(&own_games, resting.into_iter());
    let stated = label.stated.clone();
    let system = listed.and_then(|listed| listed.system).or(stated.system);
    let system = system.unwrap_or(played.system);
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
    if let Some(listed) = listed {
        listed.complete(&mut event);
    }
    let rows = games.iter().map(|&row| &draft.games[row]);
    let earliest = rows.map(|game| (game.played, game.id)).min();
    let origin = earliest.map_or(Id::ROOT.derive(&event.name), |(_, game)| game);
    let id = origin.derive("event");

    // A stated number of rounds that the games overrun says nothing of how many there are.
    let rounds = &mut event.regulations.rounds;
    rounds.take_if(|&mut rounds| played.last_round > Some(rounds));
    let answer = answers.events_over.iter().rfind(|(event, _)| *event == id);
    let ending = Ending {
        today: answers.as_of.unwrap_or(today),
        stated: listed.and_then(|listed| listed.is_over).or(stated.is_over),
        answer: answer.map(|&(_, is_over)| is_over),
    };
    let suggested_over = ending.suggests_over(&event, &played);
    ending.apply(&mut event, suggested_over, &played);
    if ending.is_asked(&event, &played) {
        draft.events_in_doubt.push(EventInDoubt::of(id, &event));
    }
    draft.endings.insert(id, ending);
    // A schedule gives its own number of rounds.
    if event.schedule != Schedule::Free {
        event.regulations.rounds = None;
    }
    if event.open && system == System::Swiss {
        draft.warnings.extend(stated.other_pairing);
    }
    draft.events.push((id, event));
}
