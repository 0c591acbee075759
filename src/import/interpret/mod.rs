//! From rows of raw text to a draft.

mod brackets;
mod chart_births;
mod columns;
mod dates;
mod game;
pub mod ids;
mod initial_ratings;
mod namesakes;
mod occurrences;
mod odd_dates;
mod roster;
mod several_files;
mod sheets;
mod spellings;
mod totals;
mod two_ratings;
mod years;
mod years_as_births;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cell::result;
use super::draft::Draft;
use super::events::{self, EventLabel};
use super::people::People;
use super::rows::{ImportedRow, NAMES, Rows, SiteDetails, StatedEvent, Text};
use crate::chess::{Day, EventIdx, PlayerIdx};
use crate::club::fact::Entrant;
use crate::club::{Id, limits, names};
use crate::format::review::{Answers, Check, Column, GivenAnswer, Question};
use crate::i18n::{Label, Message};
use crate::sorting::Sorting;
use dates::Dates;
use initial_ratings::Sightings;
use occurrences::Occurrences;
use several_files::EarlierFiles;

pub struct Interpreter<'a> {
    answers: &'a Answers,
    today: Day,
    draft: Draft,
    people: People,
    labels: Vec<EventLabel>,
    stated_events: Vec<StatedEvent>,
    sightings: Sightings,
    earlier_files: EarlierFiles,
    stray_days: Vec<odd_dates::StrayDay>,
    takes_first_as_white: bool,
    undated: u32,
    roughly_dated: u32,
}

/// An error costs only its row.
type Taken = Result<(), Message>;
type SheetChecks = fn(&mut Interpreter, &FileState, &mut Vec<(u32, Message)>);

/// What holds for one file only.
struct FileState<'a> {
    file: &'a str,
    rows: &'a Rows,
    outcomes: columns::Outcomes,
    clocks: columns::Clocks,
    dates: Dates,
    /// By name, for rows with no FIDE id; the others are in `identified`.
    named: Vec<Option<PlayerIdx>>,
    identified: FxHashMap<(Text, Text), PlayerIdx>,
    labels: FxHashMap<Text, EventIdx>,
    /// For each mark so far, whether its games change no rating.
    marks: FxHashMap<Text, bool>,
    occurrences: Occurrences,
    /// The players that the file numbers, in that order.
    entrants: Vec<Entrant>,
    seated: FxHashSet<PlayerIdx>,
    doubts: Vec<(u32, Message)>,
    totals: Vec<totals::Total>,
    is_zero_a_player: bool,
}

impl FileState<'_> {
    fn known(&self, name: Text, id: Text) -> Option<PlayerIdx> {
        match id {
            0 => self.named[name as usize],
            _ => self.identified.get(&(name, id)).copied(),
        }
    }
}

/// The opponent 0 is a bye. Among players who are all numbers, a 0 who has White or wins is one
/// of them.
fn is_zero_a_player(rows: &Rows) -> bool {
    let plays = |row: &ImportedRow| {
        rows.cell(row, Column::White) == "0"
            || [Column::Black, Column::Result].map(|column| rows.cell(row, column)) == ["0", "0-1"]
    };
    let is_number = |row, side| rows.cell(row, side).parse::<u32>().is_ok();
    let has_numbers = |row| is_number(row, NAMES.white) && is_number(row, NAMES.black);
    rows.games.iter().all(has_numbers) && rows.games.iter().any(plays)
}

impl<'a> Interpreter<'a> {
    pub fn new(answers: &'a Answers, today: Day) -> Self {
        Interpreter {
            answers,
            today,
            draft: Draft::default(),
            people: People::default(),
            labels: Vec::new(),
            stated_events: Vec::new(),
            sightings: Sightings::default(),
            earlier_files: EarlierFiles::default(),
            stray_days: Vec::new(),
            takes_first_as_white: false,
            undated: 0,
            roughly_dated: 0,
        }
    }

    /// Takes one of several files, which may repeat or correct the earlier ones. `has_games` is
    /// whether any of them has.
    pub fn take(&mut self, file: &str, mut rows: Rows, has_games: bool) -> Result<(), Message> {
        if !rows.sheets.is_empty() {
            self.ask_about_points(&mut rows);
            self.ask_about_chart_births(&mut rows);
            let settled = self.ask_about_years(&mut rows);
            self.ask_about_ratings(&mut rows, &settled);
        } else if !rows.is_game_file || rows.rules.is_none() {
            // A game file that has rules was written for this program.
            self.ask_about_years(&mut rows);
        }
        two_ratings::choose(&mut rows, has_games, self.answers, &mut self.draft);
        self.tell_namesakes_apart(&mut rows);
        self.tell_from_earlier_namesakes(&mut rows);
        self.earlier_files.begin_file(&self.draft);
        self.take_rows(file, rows, sheets::check)?;
        self.join_earlier_files();
        limits::check_counts(self.draft.games.len(), 0).map_err(|over| over.label())
    }

    /// What a file says of itself and of the club. The first file's word stands.
    fn take_details(&mut self, rows: &mut Rows) {
        let draft = &mut self.draft;
        if draft.name.is_empty() {
            draft.name = match &rows.event {
                Some(event) if rows.name.is_empty() => short(&event.name),
                _ => short(&rows.name),
            };
        }
        draft.rules = draft.rules.take().or(rows.rules.take());
        draft.warnings.append(&mut rows.warnings);
        for remark in rows.remarks.drain(..) {
            draft.tell(remark, None);
        }
        if !rows.games.is_empty() {
            let has_only_events = draft.is_one_event || draft.games.is_empty();
            draft.is_one_event = has_only_events && rows.event.is_some() && rows.sheets.is_empty();
        }
        self.stated_events.append(&mut rows.stated_events);
        if draft.site == SiteDetails::default() {
            draft.site = std::mem::take(&mut rows.site);
        }
        draft.has_private_fields |= rows.has_private_fields;
        draft.is_for_site = self.answers.is_for_site;
        draft.may_be_empty = self.answers.is_for_site && rows.is_list_of_games();
    }

    /// A game file has no sheets, and a site's members are spared the code that checks them.
    pub fn take_game_file(&mut self, file: &str, rows: Rows) -> Result<(), Message> {
        self.take_rows(file, rows, |_, _, _| {})
    }

    fn take_rows(
        &mut self,
        file: &str,
        mut rows: Rows,
        check_sheets: SheetChecks,
    ) -> Result<(), Message> {
        self.take_details(&mut rows);
        let mut problems = std::mem::take(&mut rows.problems);
        let mut dates = Dates::read(&mut rows, self.answers, self.today, &mut self.draft);
        self.stray_days.extend(dates.stray_day.take());
        columns::split_matches(&mut rows, self.answers, &mut self.draft)?;
        let mut state = FileState {
            file,
            rows: &rows,
            outcomes: columns::outcomes(&rows, self.answers, &mut self.draft),
            clocks: columns::clocks(&rows, self.answers, &mut self.draft),
            dates,
            named: vec![None; rows.distinct()],
            identified: FxHashMap::default(),
            labels: FxHashMap::default(),
            marks: FxHashMap::default(),
            occurrences: Occurrences::default(),
            entrants: Vec::new(),
            seated: FxHashSet::default(),
            doubts: Vec::new(),
            totals: Vec::new(),
            is_zero_a_player: is_zero_a_player(&rows),
        };
        for row in &rows.roster {
            if let Err(cause) = self.enrol(row, &mut state, &mut problems) {
                problems.push((row.line, cause));
            }
            self.people.check_room()?;
        }
        let first_game = self.draft.games.len();
        self.draft.games_mut().reserve(rows.games.len());
        let has_games = !rows.games.is_empty() && !state.dates.awaits_answer;
        for row in rows.games.iter().filter(|_| has_games) {
            if let Err(cause) = self.game(row, &mut state) {
                problems.push((row.line, rows.with_players(row, cause, self.answers)));
            }
            self.people.check_room()?;
        }
        check_sheets(self, &state, &mut problems);
        let games = &self.draft.games[first_game..];
        if let Some(check) = ids::check(&self.people.all, games, !rows.sheets.is_empty()) {
            self.draft.ask(check, self.answers);
        }
        problems.order_by_key(|(line, _)| *line);
        let placed = |(line, cause)| rows.problem(file, line, cause);
        self.draft.problems.extend(problems.into_iter().map(placed));
        self.draft
            .doubts
            .extend(state.doubts.into_iter().map(placed));
        Ok(())
    }

    pub fn finish(self) -> Draft {
        let Interpreter { answers, today, .. } = self;
        let mut draft = self.draft;
        draft.people = self.people.all;
        if !draft.corrections.is_empty() {
            odd_dates::forget_corrected(&mut draft, &self.stray_days);
        }
        draft.record.answers = answers.lasting.clone();
        // Words can hold a name, which the record must not.
        for (text, _) in &mut draft.record.answers.results {
            if result::read(text).is_unknown() && text.parse::<Id>().is_err() {
                *text = Check::key(text).to_string();
            }
        }
        if let Some(day) = draft.record.given_date {
            draft.tell(msg!("reading-date", day = day), Some(GivenAnswer::Date));
        }
        if self.takes_first_as_white {
            draft.tell(msg!("colors-first-white"), Some(GivenAnswer::FirstIsWhite));
        }
        let stated = &self.stated_events;
        events::gather(&mut draft, &self.labels, stated, answers, today);
        let otherwise = answers.date.unwrap_or(today);
        let ignored = self.sightings.enter(&mut draft, otherwise);
        spellings::settle(&mut draft, &self.people.directory, answers);
        if self.undated > 0 {
            draft.questions.push(Question::Date {
                games: self.undated,
                some_are_dated: !draft.games.is_empty(),
            });
        }
        let warnings = &mut draft.warnings;
        if ignored > 0 {
            warnings.push(msg!("warn-later-ratings", count = ignored));
        }
        if self.roughly_dated > 0 {
            warnings.push(msg!("warn-rough-dates", count = self.roughly_dated));
        }
        let has_only_names =
            draft.games.is_empty() && draft.initial_ratings.is_empty() && draft.problems.is_empty();
        let has_groups = draft.people.iter().any(|one| !one.player.labels.is_empty());
        if has_only_names && !draft.people.is_empty() && !has_groups {
            warnings.push(msg!("warn-only-names"));
        }
        draft
    }
}

/// Free text, tidied and held to the length of a name.
fn short(text: &str) -> String {
    names::tidy(&text.chars().take(limits::NAME_CHARS).collect::<String>())
}
