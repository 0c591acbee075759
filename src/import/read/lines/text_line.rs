//! One typed line as a game or a bye.

use crate::chess::{ByColor, Clock, Outcome, Score};
use crate::club::public::contacts;
use crate::import::cell::result::WrittenResult::{Date, Known, Number, Unreadable};
use crate::import::cell::words::{DOUBT, FORFEIT};
use crate::import::cell::{self, date, result, verbs};
use LineForm::{Hyphen, Other, Scores, Verb, Versus};

/// More than any line with one game has.
const MOST_WORDS: usize = 60;
const BOARD: [&str; 5] = ["mesa", "tablero", "board", "bàn", "partida"];

#[derive(Default)]
pub struct TextLine {
    pub date: String,
    pub players: ByColor<String>,
    pub result: String,
    pub clock: String,
    pub form: LineForm,
}

/// What stands between the two names.
#[derive(Default, PartialEq)]
pub enum LineForm {
    /// A dash or "vs".
    Versus,
    /// A hyphen with no space around it.
    Hyphen,
    /// A verb, which says nothing of colours.
    Verb,
    /// A score beside each name. A heading can look so too, as a team's score does.
    Scores,
    #[default]
    Other,
}

pub fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || c == ';' || c == '|')
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS + 1)
        .collect()
}

pub fn joined(words: &[&str]) -> String {
    words.join(" ").trim_matches([',', ':', ' ']).into()
}

fn is_versus(word: &&str) -> bool {
    ["-", "–", "—", "vs.", "v", "contra"].contains(word) || word.eq_ignore_ascii_case("vs")
}

pub fn is_result(words: &[&str]) -> bool {
    let text = joined(words);
    if words[0].contains(char::is_alphabetic) && !words[0].starts_with(['0', '1']) {
        return words.len() == 1 && result::says_draw(&text);
    }
    let written = result::read(text.trim_matches(['(', ')']));
    matches!(written, Known(_)) && text.contains(['0', '1', '5', '½', '+', '/', '=', '*'])
}

/// Whether a name has a note that may undo the result, such as `(no show)` or `w.o.`.
fn has_note(name: &str) -> bool {
    let in_brackets = cell::words(name.split_once('(').map_or("", |(_, rest)| rest));
    let is_shortened = |word: &&str| word.ends_with('.') && !word.contains(char::is_uppercase);
    let mut notes = name.split(' ').filter(is_shortened).chain([name]);
    // German's short "kampflos" is not among the words, since `KL` may be a city or a player.
    let says_forfeit = |note: &str| FORFEIT.is(note) || note == "k.l.";
    FORFEIT.is_in(&in_brackets) || DOUBT.is_in(&in_brackets) || notes.any(says_forfeit)
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// A board's number, or a bullet.
fn is_marker(word: &str) -> bool {
    let number = word.trim_end_matches(['.', ')', '-', ':']);
    ["-", "*", "•"].contains(&word) || (number.len() <= 3 && number.parse::<u16>().is_ok())
}

impl TextLine {
    pub fn read(words: &[&str]) -> Option<TextLine> {
        if words.len() > MOST_WORDS || words.iter().any(|word| contacts::has_email(word)) {
            return None;
        }
        let mut line = TextLine::default();
        let words = line.take_start(words)?;
        let words = line.take_end(words);
        let has_note =
            |line: &TextLine| has_note(&line.players.white) || has_note(&line.players.black);
        line.with_game(words).filter(|line| !has_note(line))
    }

    /// Gives the words after any label, board and date.
    fn take_start<'a>(&mut self, mut words: &'a [&'a str]) -> Option<&'a [&'a str]> {
        // What stands before a colon is a label, such as `Final:`, or what WhatsApp puts before a
        // message: `[13/9/26, 18:01] Pepe:`.
        let ends_label = |word: &&str| word.ends_with(':') && word.contains(char::is_alphabetic);
        if let Some(end) = words.iter().position(ends_label)
            && ((words.len() - end > 3 && !is_result(&words[end + 1..]))
                || words[0].starts_with('['))
        {
            if cell::is_total(&joined(&words[..=end])) {
                return None;
            }
            let mut label = (words[..end].iter()).map(|word| word.trim_matches(['[', ']', ',']));
            let date = label.find(|word| !word.contains(':') && date::is_date(word));
            self.date = date.unwrap_or_default().into();
            words = &words[end + 1..];
        }
        if let [board, number, rest @ ..] = words
            && BOARD.contains(&board.to_lowercase().as_str())
            && is_marker(number)
        {
            words = rest;
        }
        let is_date = |run: &[&str]| is_number(run[0]) && date::is_date(&joined(run));
        let mut ends = (1..words.len().min(6)).filter(|&end| is_number(words[end - 1]));
        if let Some(end) = ends.find(|&end| is_date(&words[..end])) {
            self.date = joined(&words[..end]);
            words = &words[end..];
        }
        Some(&words[usize::from(is_marker(words.first()?))..])
    }

    /// Gives the words before any date and clock.
    fn take_end<'a>(&mut self, mut words: &'a [&'a str]) -> &'a [&'a str] {
        while let [rest @ .., last] = words {
            let last = last.trim_matches(['(', ')', ',']);
            let field = match () {
                _ if !is_number(last) || !matches!(result::read(last), Date | Unreadable) => break,
                _ if self.date.is_empty() && date::is_date(last) => &mut self.date,
                _ if self.clock.is_empty() && is_clock(last) => &mut self.clock,
                _ => break,
            };
            *field = last.into();
            words = rest;
        }
        words
    }

    fn with_game(self, words: &[&str]) -> Option<TextLine> {
        if let Some(([first, second], score)) = with_two_scores(words) {
            return Some(self.with(&first, &second, Outcome::Played(score).code(), Scores));
        }
        if let Some((verb, score)) = verbs::read(words) {
            let second = joined(&words[verb.end..]);
            let second = second.trim_end_matches(['.', '!']);
            let result = Outcome::Played(score).code();
            return Some(self.with(&joined(&words[..verb.start]), second, result, Verb));
        }
        let versus = words.iter().position(is_versus);
        // `Ana-Beto 1-0`, when the line has just one hyphen to part the names at.
        if versus.is_none() && words.len() > 1 && is_result(&words[words.len() - 1..]) {
            let (names, result) = words.split_at(words.len() - 1);
            return match joined(names).split(['-', '–']).collect::<Vec<_>>()[..] {
                [white, black] => Some(self.with(white, black, &joined(result), Hyphen)),
                _ => None,
            };
        }
        if let Some(start) = ending(words) {
            let white = &words[..versus.filter(|&at| at < start)?];
            let black = &words[white.len() + 1..start];
            let black = black.strip_suffix(&["-"]).unwrap_or(black);
            let result = joined(&words[start..]);
            let result = result.trim_matches(['(', ')']);
            let line = self.with(&joined(white), &joined(black), result, Versus);
            return (!black.iter().any(is_versus)).then_some(line);
        }
        // `Ana 1-0 Beto`.
        for start in 1..=versus.unwrap_or(words.len()) {
            let mut ends = start + 1..words.len().min(start + 4);
            if let Some(end) = ends.rfind(|&end| is_result(&words[start..end])) {
                let [white, black] = [&words[..start], &words[end..]].map(joined);
                return Some(self.with(&white, &black, &joined(&words[start..end]), Other));
            }
        }
        None
    }

    fn with(mut self, white: &str, black: &str, result: &str, form: LineForm) -> TextLine {
        self.players = ByColor::new(white, black).map(without_number);
        self.result = result.into();
        TextLine { form, ..self }
    }

    /// `Ana descansa`, `Descansa: Ana`, `Ana - BYE`.
    pub fn bye(words: &[&str]) -> Option<TextLine> {
        let is_bye = |word: &&str| cell::name(word.trim_matches(':')) == Ok(None);
        let words = words.iter().copied().filter(|word| !is_marker(word));
        let (byes, name): (Vec<_>, Vec<_>) = words.partition(is_bye);
        let line = TextLine::default().with(&joined(&name), "bye", "*", Other);
        // In `Ana (1) - Beto (0)`, the 0 is Beto's points.
        (byes.len() == 1 && byes != ["(0)"] && !name.is_empty()).then_some(line)
    }
}

/// `1.Ana` has a board's number, or a start number, with no space after it.
fn without_number(name: &str) -> String {
    match name.split_once(['.', ')']) {
        Some((number, rest)) if is_marker(number) && rest.starts_with(char::is_uppercase) => rest,
        _ => name,
    }
    .into()
}

/// A player's own score, in halves. A number of three digits or more is a rating.
fn score(word: &str) -> Option<u32> {
    match word.trim_matches(['(', ')']).trim_end_matches('.') {
        "1/2" => Some(1),
        // With a comma after it, it is an item of a list.
        score => cell::halves(score).filter(|halves| halves / 2 < 100 && !word.ends_with(',')),
    }
}

/// The first of a line's two scores, if they make one point.
pub fn first_of_two_scores(words: &[&str]) -> Option<Score> {
    match Vec::from_iter(words.iter().filter_map(|word| score(word)))[..] {
        [own, other] if own + other == 2 => Some(Score::taking(own as usize)),
        _ => None,
    }
}

/// `Ana 1 Beto 0` or `Ana (½) vs. (½) Beto`. In `Ana (½) - Beto (½)`, or beside another result, the
/// numbers are the players' points so far.
fn with_two_scores(words: &[&str]) -> Option<([String; 2], Score)> {
    let first = first_of_two_scores(words)?;
    let is_between_names = |word: &&str| score(word).is_some() || is_versus(word);
    let parts = Vec::from_iter(words.split(is_between_names).filter(|own| !own.is_empty()));
    let mut from_first_score = words.iter().skip_while(|word| score(word).is_none());
    let is_other_form = from_first_score.all(is_between_names)
        || (words.last()).is_some_and(|last| last.starts_with('(') && score(last).is_some())
        || parts.concat().iter().any(|word| is_result(&[word]))
        || words.windows(3).any(is_result)
        || verbs::read(words).is_some();
    let names: [&[&str]; 2] = parts.try_into().ok().filter(|_| !is_other_form)?;
    Some((names.map(joined), first))
}

fn is_clock(word: &str) -> bool {
    word.contains('+') && word.parse::<Clock>().is_ok()
}

/// Where the result begins, in a line that ends with one. It may be White's score alone.
fn ending(words: &[&str]) -> Option<usize> {
    let is_score = matches!(result::read(words.last()?), Number(0..=2));
    let mut starts = words.len().saturating_sub(4).max(3)..words.len();
    starts.find(|&start| is_result(&words[start..]) || (is_score && start == words.len() - 1))
}
