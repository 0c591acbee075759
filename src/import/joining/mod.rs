//! A draft as an addition to a club: who is already a member, and which games are already there.
//! [`identity`](crate::club::identity) says what is the same, and this is what becomes of it.

mod besides_games;
mod births;
mod changed_sheet;
mod corrections;
mod events;
mod games;
mod later_rounds;
mod open_questions;
mod people;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::LastingAnswers;
use crate::club::identity::Directory;
use crate::club::identity::earlier_imports::EarlierImports;
use crate::club::identity::game_lists::GameLists;
use crate::club::{Club, Edit, Fact, Id, Ledger, limits};
use crate::format::review::{Answers, GivenAnswer, Question, SameSheetQuestion};
use crate::i18n::{Label, Message};
use games::Fate;

pub struct Joining {
    /// Only what is new or corrected, under the club's own ids.
    pub draft: Draft,
    pub known_games: u32,
    /// Until it is answered, the draft is as if the answer were yes.
    pub same_sheet: Option<SameSheetQuestion>,
    batches: usize,
}

/// The answers to begin a club's next import with. A club that was never asked for a clock is
/// offered that of its latest game.
pub fn remembered(ledger: &Ledger, club: &Club) -> LastingAnswers {
    let records = ledger.facts().filter_map(|(_, fact)| match fact {
        Fact::Import(record) => Some(&record.answers),
        _ => None,
    });
    let mut answers = records.last().cloned().unwrap_or_default();
    let latest = club.games.last().map(|game| game.clock);
    let usual = latest.unwrap_or(club.rules.first.usual_clock);
    answers.clock = answers.clock.or(usual);
    answers
}

impl Joining {
    pub fn new(
        draft: Draft,
        ledger: &Ledger,
        club: &Club,
        answers: &Answers,
        next_number: Option<u32>,
    ) -> Result<Joining, Message> {
        let directory = Directory::of(club);
        let has_games = !draft.games.is_empty();
        let mut addition = Addition {
            earlier: EarlierImports::of(ledger, club),
            members: Vec::new(),
            known_events: vec![None; draft.events.len()],
            same_sheet: None,
            draft,
            ledger,
            club,
            answers,
        };
        addition.identify(&directory)?;
        let mut renamed = addition.members_who_lose_a_year();
        renamed.extend(addition.take_renamed());
        addition.check_no_question_is_open()?;
        let known_games = addition.leave_out_known_games();
        addition.leave_out_known_ratings(has_games);
        addition.ask_about_years_as_ratings();
        addition.leave_out_known_adjustments();
        addition.take_club_ids(&renamed, &directory);
        addition.take_club_events();
        if let Some(first) = next_number {
            addition.draft.give_numbers(first);
        }
        let games = club.games.len() + addition.draft.games.len();
        let newcomers = addition.members.iter().filter(|at| at.is_none()).count();
        limits::check_counts(games, club.members.len() + newcomers).map_err(|over| over.label())?;
        Ok(Joining {
            draft: addition.draft,
            known_games,
            same_sheet: addition.same_sheet,
            batches: ledger.batches().len(),
        })
    }

    /// Whether the import waits for the user's word.
    pub fn has_open_question(&self) -> bool {
        !self.draft.name_questions.is_empty()
            || self.draft.questions.iter().any(Question::stops_everything)
            || self.same_sheet.is_some()
            || self.draft.waiting_corrections() > 0
    }

    pub fn edit(&self) -> Edit {
        self.draft.edit(self.batches)
    }
}

/// A draft while it is being compared with the club. The steps are in this module's files.
struct Addition<'a> {
    draft: Draft,
    ledger: &'a Ledger,
    club: &'a Club,
    answers: &'a Answers,
    earlier: EarlierImports,
    /// For each of the draft's people, their place among the club's members if they are one.
    members: Vec<Option<PlayerIdx>>,
    /// For each of the draft's events, its place among the club's if it is one of them.
    known_events: Vec<Option<EventIdx>>,
    same_sheet: Option<SameSheetQuestion>,
}

impl Addition<'_> {
    /// The members whom the file names.
    fn named_members(&self) -> FxHashSet<Id> {
        let named = self.members.iter().flatten();
        named.map(|&at| self.club.member(at).id).collect()
    }

    /// Leaves out the known byes too, and gives the number of games that the club has.
    fn leave_out_known_games(&mut self) -> u32 {
        let mut lists = self.lists();
        lists.match_by_id(|record| !self.earlier.has_corrected(record));
        lists.match_by_day();
        let name = self.names();
        for sheet in self.earlier.sheets() {
            self.draft
                .ask_day_order(&mut lists, sheet, &name, self.answers);
        }
        self.match_in_known_events(&mut lists);
        let undated_sheet = self.match_undated(&mut lists);
        if undated_sheet.is_some() {
            self.match_in_known_events(&mut lists);
        }

        // First comes which sheet the file is, and only then which of its rows have changed.
        let copied = self.earlier.copied_sheets(&lists);
        self.draft.record.continues = undated_sheet.or(copied.likeliest);
        lists.match_added_columns(&copied.games, |new| self.draft.games[new].event.is_some());
        lists.match_corrections(&copied.games);
        lists.match_doubtful(0..self.club.games.len());
        let fates = self.decide(&lists);
        self.warn_of_missing(lists.missing(copied.games));
        self.withdraw_misspelt(&fates);
        self.recognise_other_events(&lists, &fates);
        self.leave_out_known_byes(&copied.others);
        self.apply(&lists, &fates);
        // A row that waits for an answer is left out too, but the club may not have it.
        let left_out = fates.iter().filter(|&&fate| fate == Fate::Known);
        (left_out.count() - self.draft.waiting_corrections()) as u32
    }

    /// Gives the earlier sheet that the rows without a date are of.
    fn match_undated(&mut self, lists: &mut GameLists) -> Option<Id> {
        let (sheet, matches) = self.earlier.undated_sheet(lists)?;
        let games = matches.len() as u32;
        let added = sheet.last_imported;
        let answer = self.answers.same_sheet;
        let reading = match answer {
            Some(false) => msg!("reading-other-sheet", count = games, day = added),
            _ => msg!("reading-same-sheet", count = games, day = added),
        };
        match answer {
            None => self.same_sheet = Some(SameSheetQuestion { games, added }),
            Some(_) => self.draft.tell(reading, Some(GivenAnswer::SameSheet)),
        }
        if answer == Some(false) {
            return None;
        }
        lists.accept(matches);
        Some(sheet.id)
    }
}
