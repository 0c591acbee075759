//! Files that are opened together: a game in two of them is one, and so is a game that a longer
//! copy of its sheet corrects.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::EventIdx;
use crate::club::Id;
use crate::club::fact::{Game, IndexedGame};
use crate::club::identity::game_lists::{GameLists, ListedGame, is_copy};
use crate::club::identity::{Evidence, Verdict};
use crate::format::review::{Answers, Correction, CorrectionChoice};
use crate::import::draft::{Draft, game_in_words};
use crate::import::events::EventLabel;
use crate::import::people::Person;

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
        let games = draft.games.iter().map(|game| game.0);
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
        let listed = |&(id, game): &(Id, IndexedGame)| ListedGame {
            id,
            game: game.with(game.players, game.event.map(|label| events[label.index()])),
            is_dated: !draft.undated.contains(&id),
        };
        let by_id: FxHashMap<Id, _> = draft.games.iter().map(|game| (game.0, game)).collect();
        let known = draft
            .games
            .iter()
            .take_while(|(id, _)| self.files.contains_key(id));
        let new = self.rows.iter().filter_map(|id| by_id.get(id).copied());
        GameLists::new(known.map(listed).collect(), new.map(listed).collect())
    }

    /// The games of the files that the one just read is a copy of.
    fn copied(&self, lists: &GameLists) -> Vec<usize> {
        let mut sheets = vec![Vec::new(); self.count];
        for (at, listed) in lists.known.iter().enumerate() {
            sheets[self.files[&listed.id]].push(at);
        }
        sheets.retain(|sheet| is_copy(lists.repeated(sheet), sheet.len().min(lists.new.len())));
        sheets.concat()
    }

    /// Leaves in the draft one of each game that the file just read shares with an earlier copy.
    pub fn end_file(
        &self,
        draft: &mut Draft,
        labels: &[EventLabel],
        people: &[Person],
        answers: &Answers,
    ) {
        if self.rows.is_empty() {
            return;
        }
        let mut lists = self.game_lists(draft, labels);
        lists.match_by_id(|_| true);
        lists.match_by_day();
        let copied = self.copied(&lists);
        if copied.is_empty() {
            return;
        }
        lists.match_corrections(&copied);

        let mut dropped = FxHashSet::default();
        for found in lists.matches() {
            let mut before = &lists.known[found.known];
            let mut after = &lists.new[found.new];
            let likely = match found.verdict {
                Verdict::Same(Evidence::Row) => continue,
                Verdict::Same(Evidence::Details) => {
                    // The sheet has gained a column, so the game takes what the row adds.
                    let game = &mut draft.games[found.known].1;
                    *game = Game {
                        clock: after.game.clock.or(game.clock),
                        round: after.game.round.or(game.round),
                        event: game.event.or(after.game.event),
                        ..after.game
                    };
                    dropped.insert(after.id);
                    continue;
                }
                Verdict::Same(Evidence::ResultOfPairing) => {
                    dropped.insert(before.id);
                    continue;
                }
                Verdict::Same(Evidence::PairingOfResult) => {
                    dropped.insert(after.id);
                    continue;
                }
                Verdict::Same(_) => CorrectionChoice::Correct,
                _ => CorrectionChoice::AddBoth,
            };
            // The longer copy is the later one, in whichever order they were chosen.
            if lists.new.len() < copied.len() {
                std::mem::swap(&mut before, &mut after);
            }
            let choice = answers.correction(before.id).unwrap_or(likely);
            dropped.extend(match choice {
                CorrectionChoice::Correct => Some(before.id),
                CorrectionChoice::KeepOld => Some(after.id),
                CorrectionChoice::AddBoth => None,
            });
            let in_words = |row: &ListedGame| {
                game_in_words(&row.game, |at| people[at.index()].player.name.clone())
            };
            draft.corrections.push(Correction {
                record: before.id,
                before: in_words(before),
                after: in_words(after),
                choice: Some(choice),
            });
        }
        draft.games.retain(|(id, _)| !dropped.contains(id));
    }
}
