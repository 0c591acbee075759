//! The players' lines, and what two of them say together about a game.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::{FIRST_ROUND, ROUND_WIDTH};
use crate::chess::Outcome::{self, Forfeit, Played};
use crate::chess::{ByColor, ByeKind, Color, Score};
use crate::format::wording::in_round;
use crate::i18n::Message;
use crate::import::cell;
use crate::import::rows::{RosterRow, Rows};

/// One round of one player's line.
#[derive(Clone, Copy)]
pub struct TrfRound {
    /// Zero for nobody.
    pub opponent: u16,
    pub color: Option<Color>,
    pub code: char,
}

impl TrfRound {
    /// `None` for a blank round.
    fn read(text: &[char]) -> Result<Option<TrfRound>, Message> {
        if text.iter().all(|c| c.is_whitespace()) {
            return Ok(None);
        }
        let at = |at: usize| text.get(at).map_or(' ', char::to_ascii_uppercase);
        let fault = || cell::fault(&String::from_iter(text), msg!("trf-round-unreadable"));
        let opponent = match String::from_iter(text.iter().take(4)).trim() {
            "" => 0,
            digits => digits.parse().map_err(|_| fault())?,
        };
        let color = match at(5) {
            'W' => Some(Color::White),
            'B' => Some(Color::Black),
            '-' | ' ' => None,
            _ => return Err(fault()),
        };
        if [4, 6, 8, 9].map(at) != [' '; 4] || !"10=½+-WDLFHUZ* ".contains(at(7)) {
            return Err(fault());
        }
        Ok(Some(TrfRound {
            opponent,
            color,
            code: at(7),
        }))
    }

    fn score(self) -> Score {
        match self.code {
            '1' | '+' | 'W' | 'F' | 'U' => Score::Win,
            '=' | '½' | 'D' | 'H' => Score::Draw,
            _ => Score::Loss,
        }
    }

    /// The outcome as if this player had White.
    fn outcome(self) -> Outcome {
        match self.code {
            '1' | '=' | '½' | '0' => Played(self.score()),
            ' ' | '*' => Outcome::Unfinished,
            _ => Forfeit(self.score()),
        }
    }

    /// Files from before the letter codes write the pairing's bye as a win against nobody.
    fn bye(self) -> ByeKind {
        match self.score() {
            Score::Win if self.code == 'F' => ByeKind::Full,
            Score::Win => ByeKind::Pairing,
            Score::Draw => ByeKind::Half,
            Score::Loss => ByeKind::Zero,
        }
    }
}

/// A round that cannot be read is named, and left blank.
pub fn readable(
    rounds: impl Iterator<Item = Result<Option<TrfRound>, Message>>,
    line: u32,
    rows: &mut Rows,
) -> Result<Vec<Option<TrfRound>>, Message> {
    rounds
        .map(|entry| entry.or_else(|cause| rows.refuse(line, cause).map(|()| None)))
        .collect()
}

/// One player's line.
pub struct Card {
    pub player: RosterRow,
    pub points: String,
    pub rounds: Vec<Option<TrfRound>>,
}

/// A line's characters, each in its column. Programs count a name with accents in characters, in
/// bytes or with each accent apart, so it is taken in the way that best leaves the gaps blank.
fn columns(text: &str) -> Vec<char> {
    const NAME_END: usize = 47;
    const GAPS: [usize; 8] = [48, 53, 57, 69, 80, 85, 90, 91];
    let most = FIRST_ROUND + 1000 * ROUND_WIDTH;
    let chars = |text: &str| -> Vec<char> { text.chars().take(most).collect() };
    if text.is_ascii() {
        return chars(text);
    }
    let composed = text.nfc().take(most).collect();
    let by_bytes = text.split_at_checked(NAME_END);
    let by_bytes = by_bytes.map(|(start, rest)| chars(&format!("{start:NAME_END$}{rest}")));
    let filled_gaps = |chars: &Vec<char>| {
        let gaps = GAPS.iter().filter_map(|column| chars.get(column - 1));
        gaps.filter(|&&c| c != ' ').count()
    };
    let ways = [chars(text), composed].into_iter().chain(by_bytes);
    ways.min_by_key(filled_gaps).unwrap_or_default()
}

/// By start number.
pub type Cards = BTreeMap<u16, Card>;

impl Card {
    pub fn read(text: &str, line: u32, rows: &mut Rows) -> Result<Option<(u16, Card)>, Message> {
        let chars = columns(text);
        let cut = |first: usize, last: usize| {
            let columns = chars.iter().take(last).skip(first - 1);
            String::from_iter(columns).trim().to_string()
        };
        let Ok(number @ 1..) = cut(5, 8).parse() else {
            return rows.refuse(line, msg!("trf-no-number")).map(|()| None);
        };
        // A rating that runs over the edge of its columns would lose a digit.
        let is_digit = |column: usize| chars.get(column - 1).is_some_and(char::is_ascii_digit);
        let mut rating = cut(49, 52);
        if (is_digit(48) && is_digit(49)) || (is_digit(52) && is_digit(53)) {
            rows.refuse(line, msg!("trf-misaligned"))?;
            rating.clear();
        }
        let player = RosterRow {
            seat: rows.keep(&format!("#{number}")),
            fide_id: cut(58, 68),
            birth: cut(70, 79),
            ..RosterRow::new(line, &cut(15, 47), &rating)
        };
        let cells = chars.get(FIRST_ROUND - 1..).unwrap_or_default();
        let card = Card {
            player,
            points: cut(81, 84),
            rounds: readable(cells.chunks(ROUND_WIDTH).map(TrfRound::read), line, rows)?,
        };
        Ok(Some((number, card)))
    }

    pub fn adds_up(&self) -> bool {
        let cells = self.rounds.iter().flatten();
        let sum: f64 = cells.map(|entry| entry.score().value()).sum();
        let stated = self.points.replace(',', ".").parse::<f64>().ok();
        stated.is_none_or(|points| points == sum)
    }

    /// Old programs fill an odd field with a player called "bye" or the like.
    pub fn is_dummy(&self) -> bool {
        cell::name(&self.player.name) == Ok(None)
    }
}

/// Players are start numbers.
pub enum CardEntry {
    Bye(u16, ByeKind),
    Game(CardGame),
}

pub struct CardGame {
    pub players: ByColor<u16>,
    pub outcome: Outcome,
    pub colors_known: bool,
    /// `W` and `L`: both players came, and the game ended before a move was made.
    pub ended_at_once: bool,
}

/// Every game and bye once, with its round. A cell that cannot be right is refused in `rows`.
pub fn entries(cards: &Cards, rows: &mut Rows) -> Result<Vec<(u16, CardEntry)>, Message> {
    let dummies = cards.iter().filter(|(_, card)| card.is_dummy());
    let dummies: FxHashSet<u16> = dummies.map(|(&number, _)| number).collect();
    let mut entries = Vec::new();
    for (&number, card) in cards.iter().filter(|(number, _)| !dummies.contains(number)) {
        for (&cell, round) in card.rounds.iter().zip(1..) {
            let Some(cell) = cell else { continue };
            if cell.opponent == 0 || dummies.contains(&cell.opponent) {
                entries.push((round, CardEntry::Bye(number, cell.bye())));
                continue;
            }
            match game(cards, number, cell, round) {
                Ok(game) => entries.extend(game.map(|game| (round, CardEntry::Game(game)))),
                Err(cause) => rows.refuse(card.player.line, in_round(round, cause))?,
            }
        }
        rows.check_room(entries.len())?;
    }
    Ok(entries)
}

/// Each game is on both players' lines, and is taken from that of the lower number.
fn game(
    cards: &Cards,
    number: u16,
    own: TrfRound,
    round: u16,
) -> Result<Option<CardGame>, Message> {
    let no_rival = || msg!("trf-no-opponent", number = i32::from(own.opponent));
    let rival = cards.get(&own.opponent).ok_or_else(no_rival)?;
    let disagree = || {
        let one = &cards[&number].player.name;
        msg!("sides-disagree", one = one, other = &rival.player.name)
    };
    let theirs = rival.rounds.get(usize::from(round) - 1).copied().flatten();
    let theirs = (theirs.filter(|theirs| theirs.opponent == number)).ok_or_else(disagree)?;
    if own.opponent < number {
        return Ok(None);
    }
    let irregular = |half_point| Outcome::Irregular { half_point };
    let outcome = match (own.outcome(), theirs.outcome()) {
        _ if own.opponent == number => return Err(disagree()),
        _ if own.color.is_some() && own.color == theirs.color => return Err(disagree()),
        (own, theirs) if own == theirs.reversed() => own,
        (Forfeit(Score::Loss), Forfeit(Score::Loss)) => Outcome::DoubleForfeit,
        (Played(Score::Draw), Played(Score::Loss)) => irregular(Some(Color::White)),
        (Played(Score::Loss), Played(Score::Draw)) => irregular(Some(Color::Black)),
        (Played(Score::Loss), Played(Score::Loss)) => irregular(None),
        _ => return Err(disagree()),
    };
    let color = own.color.or(theirs.color.map(Color::other));
    let side = color.unwrap_or(Color::White);
    Ok(Some(CardGame {
        players: ByColor::from_fn(|color| if color == side { number } else { own.opponent }),
        outcome: outcome.seen_by(side),
        colors_known: color.is_some(),
        ended_at_once: [own.code, theirs.code].contains(&'W'),
    }))
}
