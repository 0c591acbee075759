//! From rows of raw text to a draft.

mod columns;
mod initial_ratings;
mod roster;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cell;
use super::draft::Draft;
use super::events::{self, EventLabel};
use super::people::People;
use super::rows::{IDS, ImportedRow, NAMES, RATINGS, Rows, Text, WholeEvent};
use crate::chess::{ByColor, ByeKind, Color, Day, Score};
use crate::club::fact::{Bye, Entrant, Game, Venue};
use crate::club::{Id, limits, names};
use crate::format::review::{Answers, Column, Problem, Question};
use crate::i18n::Message;
use columns::Columns;
use initial_ratings::Sightings;

pub struct Interpreter<'a> {
    answers: &'a Answers,
    today: Day,
    draft: Draft,
    people: People,
    labels: Vec<EventLabel>,
    sightings: Sightings,
    /// The ids from earlier files, so that a game in two files is one.
    earlier: FxHashSet<Id>,
    undated: u32,
    roughly_dated: u32,
}

/// Why a row was not taken: its own fault, or a limit that ends the import.
enum RowError {
    Row(Message),
    File(Message),
}

impl From<Message> for RowError {
    fn from(cause: Message) -> RowError {
        RowError::Row(cause)
    }
}

/// What holds for one file only.
struct FileState<'a> {
    rows: &'a Rows,
    columns: Columns,
    /// By name, for rows with no FIDE id; the others are in `identified`.
    named: Vec<Option<u32>>,
    identified: FxHashMap<(Text, Text), u32>,
    labels: FxHashMap<Text, u32>,
    /// By day, so that a file in order of date works in one small table at a time.
    occurrences: FxHashMap<Day, FxHashMap<Id, u32>>,
    /// The players that the file numbers, in that order.
    entrants: Vec<Entrant>,
    seated: FxHashSet<u32>,
}

impl<'a> Interpreter<'a> {
    pub fn new(answers: &'a Answers, today: Day) -> Self {
        Interpreter {
            answers,
            today,
            draft: Draft::default(),
            people: People::default(),
            labels: Vec::new(),
            sightings: Sightings::default(),
            earlier: FxHashSet::default(),
            undated: 0,
            roughly_dated: 0,
        }
    }

    pub fn take(&mut self, file: &str, mut rows: Rows) -> Result<(), Message> {
        let mut problems = std::mem::take(&mut rows.problems);
        let title = if rows.name.is_empty() {
            rows.event.as_ref().map_or("", |event| &event.name)
        } else {
            &rows.name
        };
        if self.draft.name.is_empty() {
            self.draft.name = short(title);
        }
        self.draft.rules = self.draft.rules.take().or(rows.rules.take());
        self.draft.warnings.append(&mut rows.warnings);
        self.draft.mappings.append(&mut rows.mappings);
        let ids = self
            .draft
            .games
            .iter()
            .map(|game| game.0)
            .chain(self.draft.byes.iter().map(|bye| bye.0));
        self.earlier.extend(ids);
        let mut above = 0;
        for row in rows
            .games
            .iter_mut()
            .filter(|_| self.answers.date_from_above)
        {
            above = Some(row.get(Column::Date))
                .filter(|&own| own != 0)
                .unwrap_or(above);
            row.set(Column::Date, above);
        }
        let columns = Columns::read(&rows, self.answers, self.today, &mut self.draft);
        let named = vec![None; rows.distinct()];

        let mut state = FileState {
            rows: &rows,
            columns,
            named,
            identified: FxHashMap::default(),
            labels: FxHashMap::default(),
            occurrences: FxHashMap::default(),
            entrants: Vec::new(),
            seated: FxHashSet::default(),
        };
        let mut note = |line: u32, taken: Result<(), RowError>| match taken {
            Err(RowError::File(cause)) => Err(cause),
            Err(RowError::Row(cause)) => {
                problems.push((line, cause));
                Ok(())
            }
            Ok(()) => Ok(()),
        };
        for row in &rows.roster {
            note(
                row.line,
                if row.seat == 0 {
                    self.enrol(row, &state)
                } else {
                    self.seat(row, &mut state)
                },
            )?;
        }
        self.draft.games.reserve(rows.games.len());
        let readable = if state.columns.order_is_open {
            &[][..]
        } else {
            &rows.games
        };
        for row in readable {
            note(row.line, self.game(row, &mut state))?;
        }
        problems.sort_by_key(|(line, _)| *line);
        self.draft.problems.extend(problems.into_iter().map(
            |(line, cause)| match rows.place(line) {
                ("", line) => Problem {
                    file: file.into(),
                    line,
                    cause,
                },
                (sheet, line) => Problem {
                    file: format!("{file} ({sheet})"),
                    line,
                    cause,
                },
            },
        ));
        if self.draft.games.len() > limits::GAMES {
            Err(msg!("limit-games", most = limits::GAMES))
        } else {
            Ok(())
        }
    }

    /// `None` for the opponent of a bye.
    fn person(
        &mut self,
        row: &ImportedRow,
        color: Color,
        state: &mut FileState,
    ) -> Result<Option<u32>, RowError> {
        let (name, id) = (row.get(NAMES[color]), row.get(IDS[color]));
        let known = if id == 0 {
            state.named[name as usize]
        } else {
            state.identified.get(&(name, id)).copied()
        };
        if known.is_some() {
            return Ok(known);
        }
        let Some(tidy) = cell::name(state.rows.text(name))? else {
            return Ok(None);
        };
        if !state.entrants.is_empty() && tidy.starts_with('#') {
            return Err(msg!("row-no-player").into());
        }
        let at = self
            .people
            .find(&tidy, cell::fide_id(state.rows.text(id)))
            .map_err(RowError::File)?;
        if id == 0 {
            state.named[name as usize] = Some(at);
        } else {
            state.identified.insert((name, id), at);
        }
        Ok(Some(at))
    }

    fn day(&mut self, row: &ImportedRow, state: &FileState) -> Result<Day, Message> {
        let (day, rough) = state.columns.day(state.rows, row)?;
        // A bye for a round to come has no date to lack.
        self.roughly_dated += u32::from(rough && row.bye.is_none());
        day.or(self.answers.date).ok_or_else(|| {
            self.undated += 1;
            msg!("row-no-date")
        })
    }

    fn label(&mut self, row: &ImportedRow, state: &mut FileState) -> Option<u32> {
        let name = if state.rows.event.is_some() {
            0
        } else {
            Some(row.get(Column::Event)).filter(|&name| name != 0)?
        };
        if !state.labels.contains_key(&name) {
            let stated = state.rows.event.clone().unwrap_or(WholeEvent {
                name: state.rows.text(name).into(),
                ..WholeEvent::default()
            });
            let id = |seat: Text| Some(self.people.ids[state.named[seat as usize]? as usize]);
            let withdrawn: Vec<Id> = stated
                .withdrawn
                .iter()
                .filter_map(|&seat| id(seat))
                .collect();
            let mut entrants = state.entrants.clone();
            for entrant in &mut entrants {
                entrant.withdrawn = withdrawn.contains(&entrant.player);
            }
            state.labels.insert(name, self.labels.len() as u32);
            self.labels.push(EventLabel {
                regulations: stated.regulations.renamed(id),
                stated: WholeEvent {
                    name: short(&stated.name),
                    venue: Venue {
                        city: short(&stated.venue.city),
                        federation: short(&stated.venue.federation),
                    },
                    ..stated
                },
                entrants,
                whole_file: name == 0,
            });
        }
        state.labels.get(&name).copied()
    }

    fn game(&mut self, row: &ImportedRow, state: &mut FileState) -> Result<(), RowError> {
        let (outcome, played) = (
            state.columns.outcome(state.rows, row)?,
            self.day(row, state)?,
        );
        let rating = |color: Color| {
            if row.get(RATINGS[color]) == 0 {
                Ok(None)
            } else {
                cell::rating(state.rows.text(row.get(RATINGS[color])))
            }
        };
        let ratings = ByColor::new(rating(Color::White)?, rating(Color::Black)?);
        let people = ByColor::new(
            self.person(row, Color::White, state)?,
            self.person(row, Color::Black, state)?,
        );
        let (clock, round) = (
            state.columns.clock(row),
            cell::round(state.rows.text(row.get(Column::Round))),
        );
        let event = self.label(row, state);

        // The id is made of what the file says, and of how often it has said the same before.
        let person = |at: Option<u32>| at.map_or(Id::ROOT, |at| self.people.ids[at as usize]);
        let day = played.days_since(Day::FIRST) as u64;
        let content = person(people.white)
            .and(person(people.black))
            .nth(day << 16 | u64::from(round.unwrap_or(0)))
            .derive(outcome.code());
        let content = content
            .derive(state.rows.text(row.get(Column::Event)))
            .nth(clock.map_or(0, |clock| clock.thinking_seconds().into()));
        let occurrence = state
            .occurrences
            .entry(played)
            .or_default()
            .entry(content)
            .and_modify(|count| *count += 1)
            .or_insert(0);
        let id = content.nth((*occurrence).into());
        if self.earlier.contains(&id) {
            return Ok(());
        }
        let Some(players) = people.transpose() else {
            let color = if people.white.is_some() {
                Color::White
            } else {
                Color::Black
            };
            let kind = match outcome.score(color) {
                Some(Score::Win) | None => ByeKind::Full,
                Some(Score::Draw) => ByeKind::Half,
                Some(Score::Loss) => ByeKind::Zero,
            };
            self.draft.byes.push((
                id,
                Bye {
                    // A bye for a round to come is known from today.
                    day: played.min(self.today),
                    player: people[color].ok_or(msg!("row-no-player"))?,
                    kind: row.bye.unwrap_or(kind),
                    event,
                    round,
                },
            ));
            return Ok(());
        };
        if players.white == players.black {
            return Err(msg!(
                "row-same-player",
                name = &self.people.all[players.white as usize].player.name
            )
            .into());
        }
        let game = Game {
            event,
            round,
            colors_unknown: row.colors_unknown && !self.answers.first_is_white,
            ..Game::new(played, players, outcome, clock.or(self.answers.clock))
        };
        for color in Color::BOTH {
            if let Some(rating) = ratings[color] {
                self.sightings.in_game(&game, color, rating);
            }
        }
        self.draft.games.push((id, game));
        Ok(())
    }

    pub fn finish(self) -> Draft {
        let Interpreter {
            mut draft,
            people,
            labels,
            sightings,
            undated,
            roughly_dated,
            today,
            answers,
            ..
        } = self;
        draft.people = people.all;
        events::gather(&mut draft, &labels, answers, today);
        let ignored = sightings.enter(&mut draft, answers.date.unwrap_or(today));
        draft.unite(&answers.people);
        draft
            .questions
            .extend((undated > 0).then_some(Question::Date {
                games: undated,
                some_are_dated: !draft.games.is_empty(),
            }));
        draft
            .warnings
            .extend((ignored > 0).then(|| msg!("warn-later-ratings", count = ignored)));
        draft
            .warnings
            .extend((roughly_dated > 0).then(|| msg!("warn-rough-dates", count = roughly_dated)));

        draft
    }
}

/// Free text, tidied and held to the length of a name.
fn short(text: &str) -> String {
    names::tidy(&text.chars().take(limits::NAME_CHARS).collect::<String>())
}
