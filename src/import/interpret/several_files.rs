//! Files that are opened together: a game in two of them is one, and so is a game that a later
//! copy of its sheet corrects.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use super::spellings::kept_as;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{Game, IndexedBye};
use crate::club::identity::game_lists::{GameLists, ListedGame};
use crate::club::identity::{Evidence, Verdict};
use crate::club::{ClubGame, Id};
use crate::format::review::{Correction, CorrectionChoice};
use crate::import::draft::{Draft, game_in_words};
use crate::import::events::EventLabel;

#[derive(Default)]
pub struct EarlierFiles {
    /// For each game and bye: the number of the file that gave it.
    files: FxHashMap<Id, usize>,
    count: usize,
    /// The ids of the rows of the file that is being read, in order, unless it is the first.
    rows: Vec<Id>,
}

impl EarlierFiles {
    pub fn begin_file(&mut self, draft: &Draft) {
        let games = draft.games.iter().map(|game| game.id);
        for id in games.chain(draft.byes.iter().map(|bye| bye.0)) {
            self.files.entry(id).or_insert(self.count);
        }
        self.count += 1;
        self.rows.clear();
    }

    /// Asked once of each row.
    pub fn has(&mut self, id: Id) -> bool {
        if !self.files.is_empty() {
            self.rows.push(id);
        }
        self.files.contains_key(&id)
    }

    /// The earlier files' games, which are the draft's first, beside this file's.
    fn game_lists(&self, draft: &Draft, labels: &[EventLabel]) -> GameLists {
        // Each file has labels of its own, so the first of each name stands for the others.
        let mut first = FxHashMap::default();
        let events: Vec<EventIdx> = EventIdx::enumerate(labels)
            .map(|(at, label)| *first.entry(&label.stated.name).or_insert(at))
            .collect();
        let listed = |&ClubGame { id, game }: &ClubGame| {
            let event = game.event.map(|label| events[label.index()]);
            let players = game.players.map(|at| kept_as(draft, at));
            draft.listed(id, game.with(players, event))
        };
        let by_id: FxHashMap<Id, _> = draft.games.iter().map(|game| (game.id, game)).collect();
        let is_earlier = |game: &&ClubGame| self.files.contains_key(&game.id);
        let known = draft.games.iter().take_while(is_earlier);
        let new = self.rows.iter().filter_map(|id| by_id.get(id).copied());
        GameLists::new(known.map(listed).collect(), new.map(listed).collect())
    }
}

impl Interpreter<'_> {
    /// Leaves in the draft one of each game that the file just read shares with an earlier copy.
    pub(super) fn join_earlier_files(&mut self) {
        let Interpreter { draft, labels, .. } = self;
        let earlier = &self.earlier_files;
        if earlier.rows.is_empty() {
            return;
        }
        // Only the command opens several files for a site, and it can ask.
        let answers = &self.answers.asking_even_for_site();
        let name = |at: PlayerIdx| self.people.all[at.index()].player.name.clone();
        let mut lists = earlier.game_lists(draft, labels);
        // The games of each earlier file.
        let mut sheets = vec![Vec::new(); earlier.count];
        for (at, listed) in lists.known.iter().enumerate() {
            sheets[earlier.files[&listed.id]].push(at);
        }
        let pairs = lists.renamed(sheets.iter().map(Vec::as_slice), &name);
        if !pairs.is_empty() {
            let is_later = lists.is_later_than(&sheets.concat());
            for (pair, takes_name) in draft.ask_renamed(pairs, is_later, &name, answers) {
                match takes_name {
                    true => draft.renamed.insert(pair.known, pair.new),
                    false => draft.renamed.insert(pair.new, pair.known),
                };
            }
            lists = earlier.game_lists(draft, labels);
        }
        lists.match_by_id(|_| true);
        lists.match_by_day();
        for sheet in &sheets {
            draft.ask_day_order(&mut lists, sheet, &name, answers);
        }
        let size = |sheet: &[usize]| sheet.len().min(lists.new.len());
        sheets.retain(|sheet| lists.copied_from(sheet, size(sheet)).is_some());
        let copied = sheets.concat();
        if copied.is_empty() {
            return;
        }
        let is_later = lists.is_later_than(&copied);
        match is_later {
            true => lists.match_corrections(&copied),
            false => lists.match_corrections_of_earlier(&copied),
        }

        // Gives the one of two versions that goes, if they are one game.
        let mut choose = |before: &ListedGame, after: &ListedGame, verdict| {
            let choice = answers.correction(before.id).unwrap_or(match verdict {
                Verdict::Same(_) => CorrectionChoice::Correct,
                _ => CorrectionChoice::AddBoth,
            });
            draft.corrections.push(Correction {
                record: before.id,
                before: game_in_words(&before.game, name),
                after: game_in_words(&after.game, name),
                choice: Some(choice),
            });
            match choice {
                CorrectionChoice::Correct => Some(before.id),
                CorrectionChoice::KeepOld => Some(after.id),
                CorrectionChoice::AddBoth => None,
            }
        };
        let mut dropped = FxHashSet::default();
        for found in lists.matches() {
            let known = &lists.known[found.known];
            let new = &lists.new[found.new];
            dropped.extend(match found.verdict {
                Verdict::Same(Evidence::Row) => None,
                Verdict::Same(Evidence::ResultOfPairing) => Some(known.id),
                Verdict::Same(Evidence::PairingOfResult) => Some(new.id),
                Verdict::Same(Evidence::Details) => {
                    // The sheet has gained a column, so the game takes what the row adds.
                    let game = &mut Rc::make_mut(&mut draft.games)[found.known].game;
                    *game = Game {
                        clock: new.game.clock.or(game.clock),
                        round: new.game.round.or(game.round),
                        event: game.event.or(new.game.event),
                        ..new.game
                    };
                    Some(new.id)
                }
                verdict if is_later => choose(known, new, verdict),
                verdict => choose(new, known, verdict),
            });
        }
        let key = |bye: &IndexedBye| (kept_as(draft, bye.player), bye.day, bye.round);
        let mut known_byes = FxHashSet::default();
        for (id, bye) in &draft.byes {
            if earlier.files.contains_key(id) {
                known_byes.insert(key(bye));
            } else if known_byes.contains(&key(bye)) {
                dropped.insert(*id);
            }
        }
        draft.games_mut().retain(|own| !dropped.contains(&own.id));
        draft.byes.retain(|(id, _)| !dropped.contains(id));
    }
}
