//! Results as people type them in a message: `Ana - Beto 1-0`, perhaps under a date or a round's
//! heading.

use rustc_hash::FxHashMap;

use super::row_use::RowUse;
use super::shape::ColumnEvidence;
use crate::chess::{ByColor, Clock, Color, Outcome};
use crate::club::public::contacts;
use crate::format::review::Column;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self, NameParts, date, title, verbs};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows};

/// More than any line with one game has.
const MOST_WORDS: usize = 60;

struct TextLine {
    date: String,
    players: ByColor<String>,
    result: String,
    clock: String,
    form: LineForm,
}

/// What stands between the two names.
#[derive(PartialEq)]
enum LineForm {
    /// A dash or "vs".
    Versus,
    /// A verb, which says nothing of colours.
    Verb,
    Other,
}

fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || c == ';' || c == '|')
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS + 1)
        .collect()
}

fn joined(words: &[&str]) -> String {
    words.join(" ").trim_matches([',', ':', ' ']).into()
}

fn is_versus(word: &&str) -> bool {
    ["-", "–", "—", "vs", "vs.", "v", "contra"].contains(word) || word.eq_ignore_ascii_case("vs")
}

fn is_result(words: &[&str]) -> bool {
    let text = joined(words);
    let is_spelt_out = matches!(
        result::read(text.trim_matches(['(', ')'])),
        WrittenResult::Known(_)
    ) && text.contains(['0', '1', '5', '½', '+', '/', '=', '*']);
    if words[0].contains(char::is_alphabetic) && !words[0].starts_with(['0', '1']) {
        words.len() == 1 && result::says_draw(&text)
    } else {
        is_spelt_out
    }
}

/// A board's number, or a bullet.
fn is_marker(word: &str) -> bool {
    let number = word.trim_end_matches(['.', ')', '-', ':']);
    ["-", "*", "•"].contains(&word) || (number.len() <= 3 && number.parse::<u16>().is_ok())
}

impl TextLine {
    fn read(all: &[&str]) -> Option<TextLine> {
        let mut words = Some(all).filter(|all| {
            all.len() <= MOST_WORDS && !all.iter().any(|word| contacts::has_email(word))
        })?;
        let mut date = String::new();
        let mut clock = String::new();
        // What stands before a colon is a label, such as `Final:`, or what WhatsApp puts before a
        // message: `[13/9/26, 18:01] Pepe:`.
        let label = words
            .iter()
            .position(|word| word.ends_with(':') && word.contains(char::is_alphabetic));
        if let Some(label) =
            label.filter(|&label| words.len() - label > 3 || words[0].starts_with('['))
        {
            let mut before = words[..label]
                .iter()
                .map(|word| word.trim_matches(['[', ']', ',']));
            date = before
                .find(|word| !word.contains(':') && date::is_date(word))
                .unwrap_or_default()
                .into();
            words = &words[label + 1..];
        }
        if let [board, number, rest @ ..] = words
            && ["mesa", "tablero", "board", "bàn", "partida"]
                .contains(&board.to_lowercase().as_str())
            && is_marker(number)
        {
            words = rest;
        }
        let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        let dated = |&count: &usize| {
            is_number(words[0])
                && is_number(words[count - 1])
                && date::is_date(&joined(&words[..count]))
        };
        if let Some(count) = (1..words.len().min(6)).find(dated) {
            (date, words) = (joined(&words[..count]), &words[count..]);
        }
        words = &words[usize::from(is_marker(words.first()?))..];
        while let Some((last, rest)) = words.split_last() {
            let last = last.trim_matches(['(', ')', ',']);
            match () {
                _ if !is_number(last)
                    || !matches!(
                        result::read(last),
                        WrittenResult::Date | WrittenResult::Unreadable
                    ) =>
                {
                    break;
                }
                _ if date.is_empty() && date::is_date(last) => date = last.into(),
                _ if clock.is_empty() && last.contains('+') && last.parse::<Clock>().is_ok() => {
                    clock = last.into()
                }
                _ => break,
            }
            words = rest;
        }
        let line = |players, result, form| TextLine {
            date,
            players,
            result,
            clock,
            form,
        };
        if let Some((verb, score)) = verbs::read(words) {
            let second = joined(&words[verb.end..])
                .trim_end_matches(['.', '!'])
                .into();
            let players = ByColor::new(joined(&words[..verb.start]), second);
            let result = Outcome::Played(score).code().into();
            return Some(line(players, result, LineForm::Verb));
        }
        if let [_, .., last] = words
            && !words.iter().any(is_versus)
            && is_result(&[last])
        {
            // `Ana-Beto 1-0`, when the line has just one hyphen to part the names at.
            let names = joined(&words[..words.len() - 1]);
            let [white, black] = names.split(['-', '–']).collect::<Vec<_>>()[..] else {
                return None;
            };
            let players = ByColor::new(white.into(), black.into());
            return Some(line(players, joined(&[last]), LineForm::Other));
        }
        let ending = |length: usize| {
            Some(words.len().checked_sub(length)?)
                .filter(|&start| start > 2 && is_result(&words[start..]))
        };
        if let Some(start) = (1..=4)
            .rev()
            .find_map(ending)
            .or_else(|| ending_number(words))
        {
            let versus = words[..start].iter().position(is_versus)?;
            let black = words[versus + 1..start]
                .strip_suffix(&["-"])
                .unwrap_or(&words[versus + 1..start]);
            let players = ByColor::new(joined(&words[..versus]), joined(black));
            let result = joined(&words[start..]).trim_matches(['(', ')']).into();
            return (!black.iter().any(is_versus)).then(|| line(players, result, LineForm::Versus));
        }
        let spans = (1..words.len()).flat_map(|start| {
            (start + 1..words.len().min(start + 4))
                .rev()
                .map(move |end| start..end)
        });
        let result = spans
            .into_iter()
            .find(|span| is_result(&words[span.clone()]))
            .filter(|span| !words[..span.start].iter().any(is_versus))?;
        let players = ByColor::new(joined(&words[..result.start]), joined(&words[result.end..]));
        Some(line(players, joined(&words[result]), LineForm::Other))
    }

    /// `Ana descansa`, `Descansa: Ana`, `Ana - BYE`.
    fn bye(words: &[&str]) -> Option<TextLine> {
        let (byes, name): (Vec<&str>, Vec<&str>) = words
            .iter()
            .filter(|word| !is_marker(word))
            .partition(|word| cell::name(word.trim_matches(':')) == Ok(None));
        let players = ByColor::new(joined(&name), "bye".into());
        (byes.len() == 1 && !name.is_empty()).then(|| TextLine {
            date: String::new(),
            players,
            result: "*".into(),
            clock: String::new(),
            form: LineForm::Other,
        })
    }
}

fn ending_number(words: &[&str]) -> Option<usize> {
    (words.len() > 3 && matches!(result::read(words.last()?), WrittenResult::Number(0..=2)))
        .then(|| words.len() - 1)
}

#[derive(Default)]
pub struct Lines {
    /// What the headings so far have said.
    date: String,
    round: Option<u16>,
    has_begun: bool,
    /// How often each is used, and its first line.
    names: FxHashMap<String, (u32, u32)>,
}

impl Lines {
    /// `None` unless a third of the lines are games. A dash between the names makes that surer.
    pub fn recognise(sample: &[Vec<String>]) -> Option<ColumnEvidence> {
        let read = |cells: &Vec<String>| TextLine::read(&words(&cells.join(" ")));
        let games: Vec<TextLine> = sample.iter().filter_map(read).collect();
        let paired = games.iter().filter(|game| game.form != LineForm::Other);
        let evidence = match 2 * paired.count() > games.len() {
            true => ColumnEvidence::PairedLines,
            false => ColumnEvidence::Lines,
        };
        (!games.is_empty() && 3 * games.len() >= sample.len()).then_some(evidence)
    }

    pub fn row(&mut self, rows: &mut Rows, line: u32, text: &str) -> RowUse {
        let words = words(text);
        let Some(game) = TextLine::read(&words).or_else(|| TextLine::bye(&words)) else {
            return match self.heading(&words) {
                true => RowUse::Note,
                false => RowUse::Unread(cell::fault(text, msg!("line-unclear"))),
            };
        };
        self.has_begun = true;
        let mut row = ImportedRow::at(line);
        row.colors_unknown = game.form == LineForm::Verb;
        let date = match game.date.as_str() {
            "" => &self.date,
            own => own,
        };
        rows.fill(&mut row, Column::Date, date);
        if let Some(round) = self.round {
            rows.fill(&mut row, Column::Round, &round.to_string());
        }
        rows.fill(&mut row, Column::Result, &game.result);
        rows.fill(&mut row, Column::Clock, &game.clock);
        for color in Color::BOTH {
            let text = game.players[color].as_str();
            let parts = Some(NameParts::of(text)).filter(|_| text.ends_with(')'));
            let (name, rating) = parts.map_or((text, ""), |parts| (parts.name, parts.rating));
            self.names.entry(name.trim().into()).or_insert((0, line)).0 += 1;
            rows.fill(&mut row, NAMES[color], name);
            rows.fill(&mut row, RATINGS[color], rating);
        }
        RowUse::Game(row)
    }

    /// Typed lines have no columns, so a stray word becomes part of a name. A name that is used once,
    /// and holds another player's, is pointed out.
    pub fn finish(self, rows: &mut Rows) {
        const MOST_WARNINGS: usize = 20;
        let uses = |name: &str| self.names.get(name).map(|&(count, _)| count);
        let mut once: Vec<(u32, &String)> = self
            .names
            .iter()
            .filter(|(_, (count, _))| *count == 1)
            .map(|(name, &(_, line))| (line, name))
            .collect();
        once.sort_unstable();
        let warning = |(line, name): (u32, &String)| {
            let shorter = [
                name.split_once(' ').map(|parts| parts.1),
                name.rsplit_once(' ').map(|parts| parts.0),
            ];
            let other = shorter
                .into_iter()
                .flatten()
                .find(|other| uses(other).is_some())?;
            Some(msg!(
                "warn-name-in-name",
                name = cell::quoted(name),
                line = rows.place(line).1.to_string(),
                other = cell::quoted(other)
            ))
        };
        let warnings: Vec<_> = once
            .into_iter()
            .filter_map(warning)
            .take(MOST_WARNINGS)
            .collect();
        rows.warnings.extend(warnings);
    }

    /// Whether a line that is no game may be passed over.
    fn heading(&mut self, words: &[&str]) -> bool {
        let round = title::round_heading(&joined(&words[..words.len().min(2)]));
        let date = date::in_heading(&joined(words));
        let is_dated = date.is_some();
        if let Some(date) = date {
            self.date = date;
            self.round = None;
        }
        self.round = round.or(self.round);
        let is_long_result = |&word: &&str| word.len() > 2 && is_result(&[word]);
        let is_title = !self.has_begun && !words.iter().any(is_long_result);
        let has_text = words.concat().contains(char::is_alphanumeric);
        is_dated || round.is_some() || is_title || !has_text
    }
}
