//! What an import asks and is told. The page holds these; the reading itself is in `import`.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, Outcome};
use crate::club::Id;
use crate::club::fact::Event;
pub use crate::club::fact::{Column, DateOrder, LastingAnswers};
use crate::i18n::Message;

/// The user's word on what a file leaves open. What the file itself settles is never overridden.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Answers {
    pub lasting: LastingAnswers,
    /// The date of games that give none.
    pub date: Option<Day>,
    /// The year of the first date that has none.
    pub year: Option<i32>,
    /// What each column holds, in every sheet that `lasting` does not name.
    pub all_columns: Option<Vec<Option<Column>>>,
    /// By [`Check::topic`]: the code of the choice.
    pub checks: Vec<(String, String)>,
    /// The results that are asked about although their column seems to settle them.
    pub doubted_results: Vec<String>,
    /// Who a person of the file is. `None` is nobody that their [`NameQuestion`] offered.
    pub people: Vec<(Id, Option<Id>)>,
    /// Those who were said to be nobody else of the file, before a club's members were offered.
    pub apart_in_file: Vec<Id>,
    /// Whether each [`EventInDoubt`] is over.
    pub events_over: Vec<(Id, bool)>,
    /// The day on which events are judged to be over or not, if it is not today.
    pub as_of: Option<Day>,
    /// Whether the games of a [`SameSheetQuestion`] are those that the club has.
    pub same_sheet: Option<bool>,
    /// By [`Correction::record`].
    pub corrections: Vec<(Id, CorrectionChoice)>,
    /// The club that the file is to be added to.
    pub club: Option<Id>,
    /// The file is a club's site, and nobody is there to be asked. So it may have no games yet, and
    /// a few dates in doubt cost only their rows.
    pub is_for_site: bool,
}

impl Answers {
    /// A club remembers a result in words by its hash.
    pub fn result(&self, text: &str) -> Option<Outcome> {
        let key = Check::key(text).to_string();
        let mut answered = self.lasting.results.iter();
        answered.find_map(|(own, outcome)| (own == text || *own == key).then_some(*outcome))
    }

    pub fn check(&self, topic: &str) -> Option<&str> {
        let own = self.checks.iter().find(|(own, _)| own == topic);
        let mut lasting = self.lasting.checks.iter();
        let lasting = lasting.find(|(key, _)| *key == Check::key(topic));
        (own.map(|(_, code)| &**code)).or(lasting.map(|(_, code)| &**code))
    }

    /// For a question that a site waits for too, and does not turn into a warning.
    pub fn asking_even_for_site(&self) -> Answers {
        Answers {
            is_for_site: false,
            ..self.clone()
        }
    }

    pub fn correction(&self, record: Id) -> Option<CorrectionChoice> {
        let given = self.corrections.iter().rfind(|(own, _)| *own == record);
        given.map(|&(_, choice)| choice)
    }
}

impl LastingAnswers {
    /// How many answers are kept in each list.
    pub const MOST: usize = 20;

    /// These answers and, where they say nothing, the earlier ones.
    pub fn or(self, earlier: &LastingAnswers) -> LastingAnswers {
        fn joined<T: Clone, K: PartialEq>(
            mut own: Vec<T>,
            earlier: &[T],
            key: fn(&T) -> &K,
        ) -> Vec<T> {
            for answer in earlier {
                if own.len() < LastingAnswers::MOST && own.iter().all(|own| key(own) != key(answer))
                {
                    own.push(answer.clone());
                }
            }
            own
        }
        LastingAnswers {
            date_order: self.date_order.or(earlier.date_order),
            date_from_above: self.date_from_above || earlier.date_from_above,
            clock: self.clock.or(earlier.clock),
            results: joined(self.results, &earlier.results, |(text, _)| text),
            first_is_white: self.first_is_white || earlier.first_is_white,
            encoding: self.encoding.or_else(|| earlier.encoding.clone()),
            columns: joined(self.columns, &earlier.columns, |(key, _)| key),
            skipped_sheets: joined(self.skipped_sheets, &earlier.skipped_sheets, |key| key),
            checks: joined(self.checks, &earlier.checks, |(key, _)| key),
        }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Question {
    /// `text` is the one day or the other.
    DateOrder {
        line: u32,
        text: String,
        day_first: Day,
        month_first: Day,
        /// The line and text of a date that fits only one order, but may be a slip.
        odd_date: Option<(u32, String)>,
    },
    /// Dates have no year, and `text` is the first of them.
    Year {
        line: u32,
        text: String,
        /// The latest year that puts no game in the future.
        likely: i32,
    },
    Date {
        games: u32,
        /// Whether other rows have one.
        some_are_dated: bool,
    },
    /// A result that can be read in more than one way.
    Result {
        text: String,
    },
    /// A sheet is not read until the user says what its columns hold.
    Columns {
        problem: Problem,
        mapping: Box<Mapping>,
    },
    Check(Check),
}

/// Something in a file that is not plausible, or that can be read in several ways.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Check {
    /// A cell's text, or a word for what is in doubt. The command takes `--read TOPIC=CODE`.
    pub topic: String,
    pub text: Message,
    /// Each in words, and its code.
    pub choices: Vec<(Message, String)>,
    /// Whether the club remembers the answer. Such a check has no name in its codes.
    pub is_lasting: bool,
}

impl Check {
    pub fn new(
        topic: &str,
        text: Message,
        choices: impl IntoIterator<Item = (Message, impl Into<String>)>,
    ) -> Check {
        let choices = choices
            .into_iter()
            .map(|(label, code)| (label, code.into()));
        Check {
            topic: topic.into(),
            text,
            choices: choices.collect(),
            is_lasting: true,
        }
    }

    /// The same check, whose answer the club does not remember.
    pub fn for_this_import(self) -> Check {
        Check {
            is_lasting: false,
            ..self
        }
    }

    /// What an answer is remembered by. A hash, since a cell can hold a name.
    pub fn key(topic: &str) -> Id {
        Id::ROOT.derive("check").derive(topic)
    }
}

impl Question {
    /// Games with no date are only left out, like any other row that lacks something.
    pub fn stops_everything(&self) -> bool {
        !matches!(self, Question::Date { .. })
    }
}

/// How something that a file does not spell out was read.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub text: Message,
    /// The answer that it rests on, if it does not follow from the file.
    pub answer: Option<GivenAnswer>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum GivenAnswer {
    DateOrder,
    Year,
    Date,
    DateFromAbove,
    FirstIsWhite,
    Result(String),
    SameSheet,
    /// Who this person of the file is.
    Person(Id),
    /// By its topic.
    Check(String),
}

impl GivenAnswer {
    /// Takes the answer back, so that its question is asked again.
    pub fn remove_from(&self, answers: &mut Answers) {
        match self {
            GivenAnswer::DateOrder => answers.lasting.date_order = None,
            GivenAnswer::Year => answers.year = None,
            GivenAnswer::Date => answers.date = None,
            GivenAnswer::DateFromAbove => answers.lasting.date_from_above = false,
            GivenAnswer::FirstIsWhite => answers.lasting.first_is_white = false,
            GivenAnswer::Result(text) => {
                let key = Check::key(text).to_string();
                let results = &mut answers.lasting.results;
                results.retain(|(own, _)| own != text && *own != key);
                answers.doubted_results.push(text.clone());
            }
            GivenAnswer::Check(topic) => {
                answers.checks.retain(|(own, _)| own != topic);
                let lasting = &mut answers.lasting.checks;
                lasting.retain(|(key, _)| *key != Check::key(topic));
            }
            GivenAnswer::SameSheet => answers.same_sheet = None,
            GivenAnswer::Person(person) => {
                answers.people.retain(|(own, _)| own != person);
                answers.apart_in_file.retain(|own| own != person);
            }
        }
    }
}

/// A file that is not UTF-8.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Decoding {
    pub file: String,
    pub encoding: String,
    /// Some of its names that are not plain ASCII, for the user to judge the encoding by.
    pub names: Vec<String>,
}

impl Decoding {
    pub fn message(&self) -> Message {
        let said = msg!(
            "encoding-used",
            file = &self.file,
            encoding = &self.encoding
        );
        if self.names.is_empty() {
            return said;
        }
        let check = msg!("encoding-names", names = self.names.join(" · "));
        msg!("sentences", first = said, next = check)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub enum SheetKind {
    Games,
    Players,
    CrossTable,
    WallChart,
    OwnGames,
    /// All its games are in other sheets too.
    Repeat,
    /// It seems to have games or birth dates, and its columns have failed a check.
    InDoubt,
    #[default]
    Unread,
    LeftOut,
}

labels! {
    DateOrder {
        DayFirst => msg!("reading-day-first"),
        MonthFirst => msg!("reading-month-first"),
    }
    SheetKind {
        Games => msg!("sheet-games"),
        Players => msg!("sheet-players"),
        CrossTable => msg!("sheet-cross-table"),
        WallChart => msg!("sheet-wall-chart"),
        OwnGames => msg!("sheet-own-games"),
        Repeat => msg!("sheet-repeat"),
        InDoubt => msg!("sheet-in-doubt"),
        Unread => msg!("sheet-unread"),
        LeftOut => msg!("sheet-left-out"),
    }
}

/// How one sheet, or one table of a page, was taken.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct SheetUse {
    pub file: String,
    /// Empty for a file that is a single sheet.
    pub name: String,
    pub kind: SheetKind,
    pub mapping: Option<Mapping>,
    /// The first few of its titles, headings and notes.
    pub headings: Vec<String>,
    pub heading_count: u32,
}

impl SheetUse {
    /// What a sheet that is left out is remembered by. A hash, since a sheet can bear a person's name.
    pub fn key(name: &str) -> Id {
        Id::ROOT.derive("sheet").derive(name)
    }
}

/// A sheet's columns, for the user to review.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Mapping {
    /// A hash of the sheet's header or first row.
    pub key: Id,
    /// What each column is taken for.
    pub columns: Vec<Option<Column>>,
    /// Blank for a sheet with no header.
    pub titles: Vec<String>,
    /// The first few.
    pub rows: Vec<Vec<String>>,
    /// Whether the columns are the user's word.
    pub is_chosen: bool,
}

/// Whether a name in a file is someone else in it, or a member of the club.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NameQuestion {
    pub person: Id,
    pub name: String,
    /// An erased member has an empty name.
    pub candidates: Vec<(Id, String)>,
}

/// Games with no date have the players and results of games from an earlier import.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct SameSheetQuestion {
    pub games: u32,
    /// The day of that import.
    pub added: Day,
}

/// A row that differs from a known game, and is or may be that game.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Correction {
    pub record: Id,
    pub before: Message,
    pub after: Message,
    /// `None` when the import waits for the user's word.
    pub choice: Option<CorrectionChoice>,
}

impl Correction {
    /// What will be done, or else the question.
    pub fn message(&self) -> Message {
        let before = self.before.clone();
        let after = self.after.clone();
        match self.choice {
            Some(CorrectionChoice::Correct) => {
                msg!("correction-made", before = before, after = after)
            }
            Some(CorrectionChoice::AddBoth) => {
                msg!("correction-both", before = before, after = after)
            }
            Some(CorrectionChoice::KeepOld) => {
                msg!("correction-refused", before = before, after = after)
            }
            None => msg!("correction-asked", before = before, after = after),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum CorrectionChoice {
    Correct,
    /// The row is another game, and is added.
    AddBoth,
    /// The game stays as it is, and the row is left out.
    KeepOld,
}

/// An event that the file leaves under way, or so recent that it may have only its rounds so far.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventInDoubt {
    pub id: Id,
    pub name: String,
    /// The user's word or, until it is given, what the games suggest.
    pub is_over: bool,
}

impl EventInDoubt {
    pub fn of(id: Id, event: &Event) -> EventInDoubt {
        EventInDoubt {
            id,
            name: event.name.clone(),
            is_over: !event.open,
        }
    }
}

/// A row that could not be read.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    pub line: u32,
    pub cause: Message,
}

impl Problem {
    pub fn message(&self) -> Message {
        msg!(
            "line-problem",
            file = &self.file,
            line = self.line.to_string(),
            cause = self.cause.clone()
        )
    }
}
