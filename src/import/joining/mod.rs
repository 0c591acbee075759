//! A draft as an addition to a club: who is already a member, and which games are already there.

mod besides_games;
mod corrections;
mod earlier_sheets;
mod erased;
mod events;
mod games;
mod later_rounds;
mod people;

use super::Draft;
use crate::chess::PlayerIdx;
use crate::club::fact::LastingAnswers;
use crate::club::{Club, Edit, Fact, Id, Ledger, limits};
use crate::format::review::{Answers, GivenAnswer, NameQuestion, SameSheetQuestion};
use crate::i18n::{Label, Message};
use corrections::Candidate;
use earlier_sheets::EarlierSheet;
use events::KnownEvents;
use games::{Fate, Matching};
use people::Directory;

pub struct Joining {
    /// Only what is new or corrected, under the club's own ids.
    pub draft: Draft,
    pub known_games: u32,
    pub names: Vec<NameQuestion>,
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
        let (members, names) = people::identify(&mut draft, ledger, club, &directory, answers)?;
        let mut joining = Joining {
            draft,
            known_games: 0,
            names,
            same_sheet: None,
            batches: ledger.batches().len(),
        };
        let has_games = !joining.draft.games.is_empty();
        let known_events = joining.leave_out_known_games(ledger, club, &members, answers);

        let draft = &mut joining.draft;
        events::leave_out_known_byes(draft, club, &members, &known_events);
        besides_games::leave_out_known_ratings(draft, club, &members, has_games);
        besides_games::leave_out_known_adjustments(draft, club, &members);
        people::take_club_ids(draft, ledger, club, &members, &directory);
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
    pub fn has_open_question(&self, answers: &Answers) -> bool {
        let is_open =
            |question: &NameQuestion| question.required && !answers.has_answered(question);
        self.names.iter().any(is_open)
            || self.same_sheet.is_some()
            || self
                .draft
                .corrections
                .iter()
                .any(|correction| correction.choice.is_none())
    }

    pub fn edit(&self) -> Edit {
        self.draft.edit(self.batches)
    }

    fn leave_out_known_games(
        &mut self,
        ledger: &Ledger,
        club: &Club,
        members: &[Option<PlayerIdx>],
        answers: &Answers,
    ) -> KnownEvents {
        let mut matching = Matching::new(&self.draft, ledger, club, members);
        matching.match_by_id();
        matching.match_by_day();
        let mut known_events = vec![None; self.draft.events.len()];
        matching.note_events(&mut known_events);
        events::recognise(&self.draft, club, &mut known_events);
        let mut candidates = events::match_by_board(&mut matching, &known_events);

        let sheets = earlier_sheets::all(&matching);
        let undated_sheet = self.match_undated(&mut matching, &sheets, answers, &mut candidates);
        if undated_sheet.is_some() {
            matching.note_events(&mut known_events);
            candidates.extend(events::match_by_board(&mut matching, &known_events));
        }
        let draft = &mut self.draft;
        let copied: Vec<&EarlierSheet> = sheets
            .iter()
            .filter(|sheet| sheet.is_copied(&matching))
            .collect();
        let likeliest = copied.iter().max_by_key(|sheet| sheet.repeated(&matching));
        draft.record.continues = undated_sheet.or(likeliest.map(|sheet| sheet.id));
        candidates.extend(corrections::candidates(&matching, &sheets, &copied));
        corrections::decide(&mut matching, candidates, &sheets, answers, draft);
        corrections::warn_of_missing(&matching, &copied, draft);
        corrections::withdraw_misspelt(&matching, members, draft);
        matching.note_events(&mut known_events);

        later_rounds::recognise(draft, ledger, club, members, &mut known_events);

        let others: Vec<Id> = copied
            .iter()
            .flat_map(|sheet| sheet.others.iter().copied())
            .collect();
        besides_games::leave_out_known_byes(draft, ledger, club, members, &others);
        self.known_games = matching
            .fates
            .iter()
            .filter(|&&fate| fate == Fate::Known)
            .count() as u32;
        matching.apply(draft);
        known_events
    }

    /// Gives the earlier sheet that the rows without a date are of.
    fn match_undated(
        &mut self,
        matching: &mut Matching,
        sheets: &[EarlierSheet],
        answers: &Answers,
        candidates: &mut Vec<Candidate>,
    ) -> Option<Id> {
        let found = earlier_sheets::undated_match(sheets, matching, matching.unmatched())?;
        let (count, day) = (found.question.games, found.question.added);
        match answers.same_sheet {
            None => self.same_sheet = Some(found.question),
            Some(true) => self.draft.tell(
                msg!("reading-same-sheet", count = count, day = day),
                Some(GivenAnswer::SameSheet),
            ),
            Some(false) => {
                self.draft.tell(
                    msg!("reading-other-sheet", count = count, day = day),
                    Some(GivenAnswer::SameSheet),
                );
                return None;
            }
        }
        for (row, record, fate) in found.rows {
            matching.settle(row, record, fate);
            // The sheet has been given the date that it lacked.
            if fate == Fate::Known && matching.rows[row].is_dated {
                candidates.push(Candidate {
                    row,
                    record,
                    is_sure: true,
                });
            }
        }
        Some(sheets[found.sheet].id)
    }
}
