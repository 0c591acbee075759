//! Comparing two copies of a sheet, whether both are opened together or a club has the earlier.
//! Until a question is answered, the draft is as if the answer were yes.

use crate::chess::PlayerIdx;
use crate::club::Id;
use crate::club::fact::IndexedGame;
use crate::club::identity::game_lists::{GameLists, ListedGame};
use crate::club::identity::renamed::Renamed;
use crate::format::changed_sheet::{self, DIFFERENT, NameChange, OLD_NAME, ONE_BY_ONE};
use crate::format::review::Answers;
use crate::import::draft::{Draft, game_in_words};

impl Draft {
    /// One of its games with only what the file states, to be compared with another.
    pub(in crate::import) fn listed(&self, id: Id, mut game: IndexedGame) -> ListedGame {
        game.clock.take_if(|_| self.with_given_clock.contains(&id));
        let is_dated = !self.undated.contains(&id);
        ListedGame { id, game, is_dated }
    }

    /// The pairs that are one person, each with whether they take the name of the new list.
    /// `is_new_later` is false if that list is the earlier copy.
    pub(in crate::import) fn ask_renamed(
        &mut self,
        mut pairs: Vec<Renamed>,
        is_new_later: bool,
        name: &dyn Fn(PlayerIdx) -> String,
        answers: &Answers,
    ) -> Vec<(Renamed, bool)> {
        let change = |pair: &Renamed| {
            let [old, new] = match is_new_later {
                true => [pair.known, pair.new].map(name),
                false => [pair.new, pair.known].map(name),
            };
            NameChange { old, new }
        };
        pairs.sort_by_cached_key(|pair| change(pair).old);
        let changes: Vec<NameChange> = pairs.iter().map(change).collect();
        let for_all = NameChange::question_for_all(&changes);
        let for_all = for_all.map_or(Some(ONE_BY_ONE.into()), |check| self.ask(check, answers));
        let mut same = Vec::new();
        for (change, pair) in changes.iter().zip(pairs) {
            let code = match for_all.as_deref() {
                Some(ONE_BY_ONE) => self.ask(change.question(), answers),
                _ => for_all.clone(),
            };
            if code.as_deref() != Some(DIFFERENT) {
                same.push((pair, is_new_later != (code.as_deref() == Some(OLD_NAME))));
            }
        }
        same
    }

    /// Matches the games of a known sheet that come again with day and month swapped.
    pub(in crate::import) fn ask_day_order(
        &mut self,
        lists: &mut GameLists,
        sheet: &[usize],
        name: &dyn Fn(PlayerIdx) -> String,
        answers: &Answers,
    ) {
        let matches = lists.but_for_day_order(sheet);
        let Some(first) = matches.first() else { return };
        let before = game_in_words(&lists.known[first.known].game, name);
        let after = game_in_words(&lists.new[first.new].game, name);
        let check = changed_sheet::day_order_question(matches.len(), before, after);
        if self.ask(check, answers).as_deref() != Some(DIFFERENT) {
            lists.accept_day_order(sheet, matches);
        }
    }
}
