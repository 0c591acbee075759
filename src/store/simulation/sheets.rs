//! The club's spreadsheets. They grow, are corrected, respelt and sorted anew, and any device
//! imports them as they then are.

use super::model::{Changes, Intent, Real};
use super::promises::Promise;
use super::shown::{Entry, Shown};
use super::world::{TabAt, World};
use super::{Verified, expect, expect_unless, people};
use crate::chess::{Clock, Day, Outcome, PlayerIdx, Score};
use crate::club::Action;
use crate::command::{self, Context};
use crate::format::changed_sheet::DIFFERENT;
use crate::format::review::{Answers, Correction, CorrectionChoice, Question};
use crate::i18n::Message;
use crate::import::{Draft, Joining};
use crate::testing::{answered, english};

/// Before the club began, so that no row is dated in the future or after a typed list.
const FIRST_ROW_DAY: Day = Day::known(2026, 8, 1);

#[derive(Clone, Copy, Debug)]
struct Row {
    played: Day,
    people: [usize; 2],
    outcome: Outcome,
    clock: Clock,
}

#[derive(Clone, Debug, Default)]
struct Sheet {
    rows: Vec<Row>,
    /// For each person, whether the sheet has their other spelling.
    is_respelt: [bool; people::COUNT],
}

#[derive(Default)]
pub struct Sheets {
    both: [Sheet; 2],
    /// For each person, the ids that any import has computed from their name.
    pub hashes: [Vec<String>; people::COUNT],
}

impl Sheets {
    pub fn new() -> Sheets {
        let mut sheets = Sheets::default();
        let first_rows = [[[0, 6], [6, 1], [7, 2]], [[5, 3], [1, 7], [5, 6]]];
        for (number, rows) in first_rows.into_iter().enumerate() {
            for people in rows {
                sheets.add_row(
                    number,
                    sheets.next_day(),
                    people,
                    Outcome::Played(Score::Win),
                );
            }
        }
        sheets
    }

    fn row_count(&self) -> usize {
        self.both.iter().map(|sheet| sheet.rows.len()).sum()
    }

    fn next_day(&self) -> Day {
        FIRST_ROW_DAY.plus_days(self.row_count() as i32)
    }

    fn add_row(&mut self, number: usize, played: Day, people: [usize; 2], outcome: Outcome) {
        let clock = Clock::minutes(200 + self.row_count() as u32, 0);
        self.both[number].rows.push(Row {
            played,
            people,
            outcome,
            clock,
        });
    }

    fn note_hashes(&mut self, read: &Draft) {
        for (at, person) in PlayerIdx::enumerate(&read.people) {
            let hashes = &mut self.hashes[people::person_named(&person.player.name).unwrap()];
            let games = read.games.iter();
            let own = games.filter(|game| game.players.color_of(at).is_some());
            hashes.extend(own.map(|game| game.id.to_string()));
            hashes.push(person.id.to_string());
            hashes.sort();
            hashes.dedup();
        }
    }
}

impl Sheet {
    fn text(&self) -> String {
        let mut text = String::from("date\twhite\tblack\tresult\tclock\n");
        for row in &self.rows {
            let [white, black] = row
                .people
                .map(|own| people::name(own, self.is_respelt[own]));
            let minutes = row.clock.thinking_seconds() / 60;
            let result = row.outcome.code();
            text += &format!("{}\t{white}\t{black}\t{result}\t{minutes}+0\n", row.played);
        }
        text
    }
}

/// The organiser knows who each name is, and whether a row is a game that the club has.
fn join_truthfully(read: &Draft, shown: &Shown, context: Context) -> Result<Joining, Message> {
    let join = |answers: &Answers| {
        let next_number = command::next_number(context, 0);
        Joining::new(
            read.clone(),
            context.ledger,
            context.club,
            answers,
            next_number,
        )
    };
    let mut answers = Answers::default();
    let mut joining = join(&answers)?;
    // One answer can raise the next question, as on the page.
    loop {
        let correction = joining
            .draft
            .corrections
            .iter()
            .find(|asked| asked.choice.is_none());
        if let Some(asked) = joining.draft.name_questions.first() {
            let person = people::person_named(&asked.name);
            let mut candidates = asked.candidates.iter().map(|&(id, _)| id);
            let member = candidates.find(|id| shown.people.get(id).copied() == person);
            answers.people.push((asked.person, member));
        } else if let Some(Question::Check(asked)) = joining.draft.questions.first() {
            // A respelling is asked about as a name, and no sheet here swaps day and month.
            answers.checks.push((asked.topic.clone(), DIFFERENT.into()));
        } else if let Some(asked) = correction {
            answers
                .corrections
                .push((asked.record, truthful_choice(asked, shown)));
        } else {
            return Ok(joining);
        }
        joining = join(&answers)?;
    }
}

fn truthful_choice(asked: &Correction, shown: &Shown) -> CorrectionChoice {
    let clock = shown.game(asked.record).unwrap().clock.unwrap();
    if english(&asked.after).contains(&clock.to_string()) {
        CorrectionChoice::Correct
    } else {
        CorrectionChoice::AddBoth
    }
}

impl World {
    fn edit_sheet(&mut self, number: usize) {
        let at = self.random.usize(..self.sheets.both[number].rows.len());
        let row = self.sheets.both[number].rows[at];
        let outcome = self.any_result();
        let people = self.two_people();
        let next_day = self.sheets.next_day();
        match self.random.u8(..7) {
            0 | 1 => self.sheets.add_row(number, next_day, people, outcome),
            // The same two play again that day.
            2 => self.sheets.add_row(number, row.played, row.people, outcome),
            3 | 4 => self.sheets.both[number].rows[at].outcome = outcome,
            5 => self.sheets.both[number].is_respelt[row.people[self.random.usize(..2)]] ^= true,
            _ => self.random.shuffle(&mut self.sheets.both[number].rows),
        }
    }

    pub fn import_sheet(&mut self, at: TabAt) -> Verified {
        let number = usize::from(self.one_in(3));
        for _ in 0..self.random.u8(..3) {
            self.edit_sheet(number);
        }
        self.import(at, self.sheets.both[number].clone())
    }

    /// A new sheet is imported, has a row's day or one of its players corrected, and is imported
    /// again, on this device or on any other.
    pub fn import_and_correct_sheet(&mut self, at: TabAt) -> Verified {
        let mut sheet = Sheet::default();
        for _ in 0..3 {
            self.serial += 1;
            sheet.rows.push(Row {
                played: FIRST_ROW_DAY.plus_days(-2 * self.serial as i32),
                people: self.two_people(),
                outcome: self.any_result(),
                clock: Clock::minutes(self.serial + 10, 0),
            });
        }
        self.import(at, sheet.clone())?;
        self.check(at)?;
        let row = &mut sheet.rows[self.random.usize(..3)];
        let person = self.any_person();
        if row.people.contains(&person) {
            row.played = row.played.plus_days(1);
        } else {
            row.people[self.random.usize(..2)] = person;
        }
        let next = self.any_tab();
        self.import(next, sheet)?;
        self.check(next)
    }

    fn import(&mut self, at: TabAt, sheet: Sheet) -> Verified {
        let text = sheet.text();
        let rows = sheet.rows;
        // Each row is known by its clock, which is long enough to be asked about.
        let in_minutes = ("clocks".into(), "minutes".into());
        let read = answered(&text, |answers| answers.checks.push(in_minutes));
        assert_eq!(
            (read.games.len(), &read.questions),
            (rows.len(), &vec![]),
            "{text}"
        );
        self.sheets.note_hashes(&read);
        self.say(|| format!("{at:?} imports a sheet:\n{text}"));

        // An import removes nothing. That it adds no second copy is checked like any other doubling.
        let games: Vec<Real> = rows.iter().map(|row| Real::with_clock(row.clock)).collect();
        let intent = Intent::allowing(Changes {
            added: games.clone(),
            rescored: games,
            removed: Vec::new(),
        });
        let shown = self.shown(at);
        let sent = self.send_once(at, &intent, |context| {
            Ok(join_truthfully(&read, &shown, context)?.edit())
        })?;
        if sent.answer.is_err() {
            return Ok(());
        }
        rows.iter()
            .try_for_each(|row| self.check_row(row, &sent.after))?;
        if self.one_in(4) {
            let again = self.send_once(at, &Intent::default(), |context| {
                Ok(join_truthfully(&read, &sent.after, context)?.edit())
            })?;
            let is_idle = !again.is_changed();
            expect(is_idle, Promise::ASheetImportedTwiceActsOnce, String::new)?;
        }
        Ok(())
    }

    /// What the organiser has made of a game by hand outlasts an import.
    fn check_row(&self, row: &Row, shown: &Shown) -> Verified {
        let game = Real::with_clock(row.clock);
        let mut records = shown.club.games.iter();
        expect(
            records.any(|record| record.clock == Some(row.clock)),
            Promise::EveryRowIsInTheClub,
            || format!("{row:?}"),
        )?;
        let mut acts = self.model.within(shown.known);
        let was_changed_by_hand =
            acts.any(|(_, act)| act.action != Action::Import && act.effect.touches(game));
        let is_as_in_row = |copy: &Entry| {
            let game = shown.game(copy.record).unwrap();
            let people = game.players.map(|player| shown.people[&player]).both();
            (game.played, people, game.outcome) == (row.played, row.people, row.outcome)
        };
        expect_unless(
            was_changed_by_hand || shown.is_asked_about(game),
            shown.copies(game).any(is_as_in_row),
            Promise::AGameHasTheDayPlayersAndResultOfItsRow,
            || format!("{row:?} {:?}", shown.results(game)),
        )
    }
}
