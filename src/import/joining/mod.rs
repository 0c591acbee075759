//! A draft as an addition to a club: who is already a member, and which games are already there.
//! [`identity`](crate::club::identity) says what is the same, and this is what becomes of it.

mod besides_games;
mod changed_sheet;
mod corrections;
mod events;
mod games;
mod later_rounds;
mod open_questions;
mod people;

use super::draft::Draft;
use crate::chess::PlayerIdx;
use crate::club::fact::LastingAnswers;
use crate::club::identity::Directory;
use crate::club::identity::earlier_imports::EarlierImports;
use crate::club::identity::events::recognise_later_rounds;
use crate::club::identity::game_lists::GameLists;
use crate::club::{Club, Edit, Fact, Id, Ledger, limits};
use crate::format::review::{Answers, GivenAnswer, Question, SameSheetQuestion};
use crate::i18n::{Label, Message};
use events::KnownEvents;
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
    let usual = club
        .games
        .last()
        .map_or(club.rules.first.usual_clock, |game| game.clock);
    answers.clock = answers.clock.or(usual);
    answers
}

impl Joining {
    pub fn new(
        mut draft: Draft,
        ledger: &Ledger,
        club: &Club,
        answers: &Answers,
        next_number: Option<u32>,
    ) -> Result<Joining, Message> {
        let directory = Directory::of(club);
        let earlier = EarlierImports::of(ledger, club);
        let mut members = people::identify(&mut draft, ledger, club, &directory, answers)?;
        let renamed = people::take_renamed(&mut draft, club, &earlier, answers, &mut members);
        let named = members.iter().flatten().map(|&at| club.member(at).id);
        open_questions::check(&draft, ledger, club, &named.collect())?;
        let mut joining = Joining {
            draft,
            known_games: 0,
            same_sheet: None,
            batches: ledger.batches().len(),
        };
        let has_games = !joining.draft.games.is_empty();
        let known_events = joining.leave_out_known_games(ledger, club, &members, &earlier, answers);

        let draft = &mut joining.draft;
        events::leave_out_known_byes(draft, club, &members, &known_events);
        besides_games::leave_out_known_ratings(draft, club, &members, has_games);
        besides_games::leave_out_known_adjustments(draft, club, &members);
        people::take_club_ids(draft, ledger, club, &members, &renamed, &directory);
        later_rounds::take_club_events(draft, ledger, club, &known_events);
        if let Some(first) = next_number {
            draft.give_numbers(first);
        }
        let newcomers = members.iter().filter(|member| member.is_none()).count();
        limits::check_counts(
            club.games.len() + draft.games.len(),
            club.members.len() + newcomers,
        )
        .map_err(|limit| limit.label())?;
        Ok(joining)
    }

    /// Whether the import waits for the user's word.
    pub fn has_open_question(&self) -> bool {
        let mut corrections = self.draft.corrections.iter();
        !self.draft.name_questions.is_empty()
            || self.draft.questions.iter().any(Question::stops_everything)
            || self.same_sheet.is_some()
            || corrections.any(|correction| correction.choice.is_none())
    }

    pub fn edit(&self) -> Edit {
        self.draft.edit(self.batches)
    }

    fn leave_out_known_games(
        &mut self,
        ledger: &Ledger,
        club: &Club,
        members: &[Option<PlayerIdx>],
        earlier: &EarlierImports,
        answers: &Answers,
    ) -> KnownEvents {
        let mut lists = games::lists(&self.draft, club, members, earlier);
        lists.match_by_id(|record| !earlier.has_corrected(record));
        lists.match_by_day();
        let name = games::names(&self.draft, club);
        for sheet in earlier.sheets() {
            self.draft.ask_day_order(&mut lists, sheet, &name, answers);
        }
        let mut known_events = vec![None; self.draft.events.len()];
        events::recognise(&self.draft, club, members, &mut lists, &mut known_events);
        let undated_sheet = self.match_undated(&mut lists, earlier, answers);
        if undated_sheet.is_some() {
            events::recognise(&self.draft, club, members, &mut lists, &mut known_events);
        }

        // First comes which sheet the file is, and only then which of its rows have changed.
        let draft = &mut self.draft;
        let copied = earlier.copied_sheets(&lists);
        draft.record.continues = undated_sheet.or(copied.likeliest);
        lists.match_added_columns(&copied.games, |new| draft.games[new].1.event.is_some());
        lists.match_corrections(&copied.games);
        lists.match_doubtful(0..club.games.len());
        let fates = corrections::decide(draft, club, &lists, earlier, answers);
        corrections::warn_of_missing(draft, club, lists.missing(copied.games));
        corrections::withdraw_misspelt(draft, ledger, club, members, &fates, earlier);

        let matched = fates.iter().enumerate();
        let matched = matched.filter_map(|(new, fate)| Some((new, fate.known()?)));
        events::note_shared_games(draft, &lists, matched, &mut known_events);
        let by_event = later_rounds::games_by_event(draft);
        recognise_later_rounds(
            &draft.events,
            by_event,
            ledger,
            club,
            members,
            &mut known_events,
        );
        besides_games::leave_out_known_byes(draft, ledger, club, members, &copied.others);
        // A row that waits for an answer is left out too, but the club may not have it.
        let left_out = fates.iter().filter(|fate| matches!(fate, Fate::Known(_)));
        let waiting = draft.corrections.iter().filter(|own| own.choice.is_none());
        self.known_games = (left_out.count() - waiting.count()) as u32;
        games::apply(draft, ledger, club, &lists, &fates, &mut known_events);
        known_events
    }

    /// Gives the earlier sheet that the rows without a date are of.
    fn match_undated(
        &mut self,
        lists: &mut GameLists,
        earlier: &EarlierImports,
        answers: &Answers,
    ) -> Option<Id> {
        let (sheet, matches) = earlier.undated_sheet(lists)?;
        let games = matches.len() as u32;
        let added = sheet.last_imported;
        let reading = match answers.same_sheet {
            Some(false) => msg!("reading-other-sheet", count = games, day = added),
            _ => msg!("reading-same-sheet", count = games, day = added),
        };
        match answers.same_sheet {
            None => self.same_sheet = Some(SameSheetQuestion { games, added }),
            Some(_) => self.draft.tell(reading, Some(GivenAnswer::SameSheet)),
        }
        if answers.same_sheet == Some(false) {
            return None;
        }
        lists.accept(matches);
        Some(sheet.id)
    }
}
