//! FIDE's tournament report file, in its 2006, 2016 and 2026 forms. Columns count characters, from
//! 1.

pub mod chart;
mod dates;

use std::collections::BTreeMap;

use crate::chess::{ByColor, Clock, Color, Day, Outcome, Score};
use crate::club::names;
use crate::format::import::rows::{ImportedRow, NAMES, RATINGS, RosterRow, Rows, Text, WholeEvent};
use crate::format::import::{ReadOptions, cell};
use crate::format::review::Column;
use crate::i18n::Message;
use crate::tournament::System;

const FIRST_ROUND: usize = 92;
const ROUND_WIDTH: usize = 10;

pub fn recognises(text: &str) -> bool {
    let is_player = |line: &str| {
        line.starts_with("001 ")
            && line
                .get(4..8)
                .is_some_and(|number| number.trim().parse::<u16>().is_ok())
    };
    text.lines().take(2000).any(is_player)
}

/// One round of one player's line.
#[derive(Clone, Copy)]
struct TrfRound {
    /// Zero for nobody.
    opponent: u16,
    color: Option<Color>,
    code: char,
}

impl TrfRound {
    /// `None` for a blank round.
    fn read(text: &[char]) -> Result<Option<TrfRound>, Message> {
        let at = |at: usize| text.get(at).map_or(' ', char::to_ascii_uppercase);
        let whole: String = text.iter().collect();
        let fault = || cell::fault(&whole, msg!("trf-round-unreadable"));
        let opponent = text.iter().take(4).collect::<String>();
        let opponent = if opponent.trim().is_empty() {
            0
        } else {
            opponent.trim().parse().map_err(|_| fault())?
        };
        let color = [('W', Color::White), ('B', Color::Black)]
            .into_iter()
            .find(|color| color.0 == at(5))
            .map(|color| color.1);
        let in_place = [4, 6, 8, 9].map(at) == [' '; 4]
            && "WB- ".contains(at(5))
            && "10=½+-WDLFHUZ* ".contains(at(7));
        if in_place {
            Ok((!whole.trim().is_empty()).then_some(TrfRound {
                opponent,
                color,
                code: at(7),
            }))
        } else {
            Err(fault())
        }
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
            '1' | '=' | '½' | '0' => Outcome::Played(self.score()),
            ' ' | '*' => Outcome::Unfinished,
            _ => Outcome::Forfeit(self.score()),
        }
    }
}

/// A round that cannot be read is named, and left blank.
fn readable(
    rounds: impl Iterator<Item = Result<Option<TrfRound>, Message>>,
    line: u32,
    rows: &mut Rows,
) -> Result<Vec<Option<TrfRound>>, Message> {
    rounds
        .map(|entry| entry.or_else(|cause| rows.refuse(line, cause).map(|()| None)))
        .collect()
}

/// One player's line.
struct Card {
    player: RosterRow,
    points: String,
    rounds: Vec<Option<TrfRound>>,
}

impl Card {
    fn read(text: &str, line: u32, rows: &mut Rows) -> Result<Option<(u16, Card)>, Message> {
        let chars: Vec<char> = text
            .chars()
            .take(FIRST_ROUND + 1000 * ROUND_WIDTH)
            .collect();
        let cut = |first: usize, last: usize| {
            chars
                .iter()
                .take(last)
                .skip(first - 1)
                .collect::<String>()
                .trim()
                .to_string()
        };
        let Ok(number @ 1..) = cut(5, 8).parse() else {
            return rows.refuse(line, msg!("trf-no-number")).map(|()| None);
        };
        let seat = rows.keep(&format!("#{number}"));
        let player = RosterRow {
            line,
            seat,
            name: cut(15, 47),
            rating: cut(49, 52),
            fide_id: cut(58, 68),
            birth: cut(70, 79),
            ..RosterRow::default()
        };
        let cells = chars
            .get(FIRST_ROUND - 1..)
            .unwrap_or_default()
            .chunks(ROUND_WIDTH);
        let rounds = readable(cells.map(TrfRound::read), line, rows)?;
        Ok(Some((
            number,
            Card {
                player,
                points: cut(81, 84),
                rounds,
            },
        )))
    }

    fn adds_up(&self) -> bool {
        let cells: f64 = self
            .rounds
            .iter()
            .flatten()
            .map(|entry| entry.score().value())
            .sum();
        self.points
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .is_none_or(|points| points == cells)
    }
}

pub fn read(text: &str, reading: ReadOptions) -> Result<Rows, Message> {
    let (mut rows, mut cards, mut records) = (Rows::default(), BTreeMap::new(), BTreeMap::new());
    for (text, line) in text.lines().zip(1..) {
        match text.get(..3) {
            Some("001") => match Card::read(text, line, &mut rows)? {
                Some((number, _)) if cards.contains_key(&number) => {
                    rows.refuse(line, msg!("trf-number-twice", number = i32::from(number)))?
                }
                card => cards.extend(card),
            },
            Some(
                code @ ("012" | "042" | "052" | "092" | "122" | "132" | "162" | "222" | "XXS"),
            ) => _ = records.insert(code, (line, &text[3..])),
            _ => {}
        }
    }
    let record = |code: &str| records.get(code).copied().unwrap_or_default();
    let calendar = dates::read(
        [record("042"), record("052")],
        record("132").1,
        reading,
        &mut rows,
    );
    // With times for each side, as in `W300-B240`, White's picks the pool.
    let coded = record("222")
        .1
        .trim()
        .trim_start_matches('W')
        .split("-B")
        .next()
        .unwrap_or_default();
    rows.clocks_in_seconds = Clock::from_seconds(coded).is_ok();
    let clock = rows.keep(if rows.clocks_in_seconds {
        coded
    } else {
        record("122").1
    });

    let own_scoring = records.contains_key("162") || records.contains_key("XXS");
    let unsummed = cards
        .values()
        .filter(|card| !own_scoring && !card.adds_up())
        .count();
    rows.warnings
        .extend((unsummed > 0).then(|| msg!("warn-trf-points", count = unsummed)));
    let is_swiss = ["swiss", "suizo", "schweizer"]
        .iter()
        .any(|word| names::fold(record("092").1).contains(word));
    let (first_day, last_day) = (calendar.first, calendar.last);
    rows.event = Some(WholeEvent {
        name: record("012").1.trim().into(),
        first_day,
        last_day,
        system: is_swiss.then_some(System::Swiss),
        entrants: Vec::new(),
    });
    pair(cards, &calendar.rounds, clock, &mut rows).map(|()| rows)
}

fn pair(
    cards: BTreeMap<u16, Card>,
    days: &BTreeMap<usize, Day>,
    clock: Text,
    rows: &mut Rows,
) -> Result<(), Message> {
    for (&number, card) in &cards {
        for (entry, round) in card
            .rounds
            .iter()
            .zip(0..)
            .filter_map(|(entry, round)| Some(((*entry)?, round)))
        {
            match pairing(&cards, number, entry, round, rows) {
                Ok(Some(mut row)) => {
                    let day = days
                        .get(&round)
                        .map(|day| day.to_string())
                        .unwrap_or_default();
                    row.set(Column::Date, rows.keep(&day));
                    row.set(Column::Round, rows.keep(&(round + 1).to_string()));
                    row.set(Column::Clock, clock);
                    rows.push(row)?;
                }
                Ok(None) => {}
                Err(cause) => rows.refuse(
                    card.player.line,
                    msg!("in-round", round = round + 1, cause = cause),
                )?,
            }
        }
    }
    rows.roster
        .extend(cards.into_values().map(|card| card.player));
    Ok(())
}

/// Each game is on both players' lines, and is taken from that of the lower number.
fn pairing(
    cards: &BTreeMap<u16, Card>,
    number: u16,
    entry: TrfRound,
    round: usize,
    rows: &mut Rows,
) -> Result<Option<ImportedRow>, Message> {
    let is_dummy = |card: &Card| cell::name(&card.player.name) == Ok(None);
    let (own, rival) = (&cards[&number], cards.get(&entry.opponent));
    let mut row = ImportedRow::at(own.player.line);
    if is_dummy(own) {
        return Ok(None);
    }
    if entry.opponent == 0 || rival.is_some_and(is_dummy) {
        row.set(Column::White, own.player.seat);
        row.set(Column::Black, rows.keep("bye"));
        row.set(
            Column::Result,
            rows.keep(Outcome::Played(entry.score()).code()),
        );
        return Ok(Some(row));
    }
    let rival = rival.ok_or(msg!("trf-no-opponent", number = i32::from(entry.opponent)))?;
    let disagree = || {
        msg!(
            "sides-disagree",
            one = &own.player.name,
            other = &rival.player.name
        )
    };
    let theirs = rival
        .rounds
        .get(round)
        .copied()
        .flatten()
        .filter(|theirs| theirs.opponent == number)
        .ok_or_else(disagree)?;
    if entry.opponent < number {
        return Ok(None);
    }
    let outcome = match (entry.outcome(), theirs.outcome()) {
        _ if entry.color.is_some() && entry.color == theirs.color => return Err(disagree()),
        (own, theirs) if own == theirs.reversed() => own,
        (Outcome::Forfeit(Score::Loss), Outcome::Forfeit(Score::Loss)) => Outcome::DoubleForfeit,
        _ => return Err(disagree()),
    };
    let color = entry.color.or(theirs.color.map(Color::other));
    let (players, outcome) = if color == Some(Color::Black) {
        (ByColor::new(rival, own), outcome.reversed())
    } else {
        (ByColor::new(own, rival), outcome)
    };
    row.colors_unknown = color.is_none() && outcome.is_played();
    row.set(Column::Result, rows.keep(outcome.code()));
    for color in Color::BOTH {
        let player = &players[color].player;
        row.set(NAMES[color], player.seat);
        row.set(
            RATINGS[color],
            if cell::rating(&player.rating).is_ok() {
                rows.keep(&player.rating)
            } else {
                0
            },
        );
    }
    Ok(Some(row))
}
