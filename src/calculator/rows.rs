//! Rows of opponent and result, as a link holds them: `1787:1,2505:0.5`, with an optional third
//! part for Glicko's RD and a fourth for the opponent's name.

use super::fields::{self, Form, LINK};
use crate::chess::{Rating, Score};
use crate::format::link::Params;

pub const MOST_ROWS: usize = 200;
pub const MOST_EVENTS: usize = 12;
/// A name can hold the marks that separate rows and their parts.
const ESCAPES: [(&str, &str); 3] = [("~", "~t"), (",", "~c"), (":", "~d")];

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum TypedResult {
    /// No result yet.
    #[default]
    Open,
    Played(Score),
    Forfeit(Score),
}

impl TypedResult {
    pub fn score(self) -> Option<Score> {
        match self {
            TypedResult::Open => None,
            TypedResult::Played(score) | TypedResult::Forfeit(score) => Some(score),
        }
    }

    pub fn played(self) -> Option<Score> {
        self.score()
            .filter(|_| matches!(self, TypedResult::Played(_)))
    }

    pub fn reversed(self) -> TypedResult {
        match self {
            TypedResult::Open => TypedResult::Open,
            TypedResult::Played(score) => TypedResult::Played(score.opposite()),
            TypedResult::Forfeit(score) => TypedResult::Forfeit(score.opposite()),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            TypedResult::Open => "",
            TypedResult::Played(Score::Loss) => "0",
            TypedResult::Played(Score::Draw) => "0.5",
            TypedResult::Played(Score::Win) => "1",
            TypedResult::Forfeit(Score::Loss) => "0f",
            TypedResult::Forfeit(Score::Draw) => "0.5f",
            TypedResult::Forfeit(Score::Win) => "1f",
        }
    }

    /// Takes a link's codes, and what people type or paste.
    pub fn read(text: &str) -> Option<TypedResult> {
        // Each word begins with an ASCII letter, and Unicode's tables would add 5 KB to a first visit.
        let text = text.trim().to_ascii_lowercase();
        let by_number = |text: &str| {
            Score::BEST_FIRST
                .into_iter()
                .find(|score| fields::number(text) == Some(score.value()))
        };
        Some(match text.as_str() {
            "" | "*" | "?" => TypedResult::Open,
            "+" => TypedResult::Forfeit(Score::Win),
            "-" | "−" => TypedResult::Forfeit(Score::Loss),
            "w" | "win" | "1-0" | "victoria" | "thắng" => TypedResult::Played(Score::Win),
            "=" | "d" | "draw" | "½-½" | "1/2-1/2" | "tablas" | "hòa" | "hoà" => {
                TypedResult::Played(Score::Draw)
            }
            "l" | "loss" | "0-1" | "derrota" | "thua" => TypedResult::Played(Score::Loss),
            text => text
                .strip_suffix('f')
                .map_or(by_number(text).map(TypedResult::Played), |text| {
                    by_number(text).map(TypedResult::Forfeit)
                })?,
        })
    }
}

/// A row as typed. An empty opponent beside a result is an unrated one.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct GameRow {
    pub opponent: String,
    pub entry: TypedResult,
    pub deviation: String,
    pub name: String,
}

impl GameRow {
    pub fn is_empty(&self) -> bool {
        *self == GameRow::default()
    }
}

/// The field of an event's rows. The first event's is plain `games`.
pub fn games_field(event: usize) -> String {
    if event == 0 {
        "games".into()
    } else {
        format!("games{}", event + 1)
    }
}

/// The field of an event's own rating, K or date.
pub fn event_field(name: &str, event: usize) -> String {
    format!("{name}{}", event + 1)
}

pub fn event_count(params: &Params) -> usize {
    1 + (1..MOST_EVENTS)
        .take_while(|&event| params.given(&games_field(event)).is_some())
        .count()
}

pub fn of_event(params: &Params, event: usize) -> Vec<GameRow> {
    read(params.get(&games_field(event)))
}

/// The rows of all events in which anything is typed.
pub fn game_count(params: &Params) -> usize {
    let in_event = |event| {
        let rows = of_event(params, event);
        rows.iter().filter(|row| !row.is_empty()).count()
    };
    (0..event_count(params)).map(in_event).sum()
}

pub fn remove_event(params: &mut Params, removed: usize) {
    for event in removed..event_count(params) {
        let fields = |event| {
            [
                games_field(event),
                event_field("rating", event),
                event_field("k", event),
                event_field("date", event),
            ]
        };
        for (field, next) in fields(event).into_iter().zip(fields(event + 1)) {
            params.rename(&next, &field);
        }
    }
    // Alone again, the first event goes by "My rating" and K.
    if removed > 0 && event_count(params) == 1 {
        params.remove(&event_field("rating", 0));
        params.remove(&event_field("k", 0));
    }
}

/// Whether an event has a rating, a K or a date of its own.
pub fn has_own_fields(params: &Params, event: usize) -> bool {
    ["rating", "k", "date"]
        .iter()
        .any(|name| !params.get(&event_field(name, event)).is_empty())
}

/// The rows of every event, for another calculator.
pub fn games_only(params: &Params) -> Params {
    let copy = |games: Params, field: String| games.with(&field, params.get(&field));
    (0..event_count(params))
        .map(games_field)
        .fold(Params::default(), copy)
}

fn row(text: &str) -> Option<GameRow> {
    let mut parts = text.split(':');
    let mut next = || parts.next().unwrap_or_default();
    let row = GameRow {
        opponent: next().into(),
        entry: TypedResult::read(next())?,
        deviation: next().into(),
        name: ESCAPES
            .iter()
            .rev()
            .fold(next().into(), |name, (mark, code)| name.replace(code, mark)),
    };
    parts.next().is_none().then_some(row)
}

/// Always at least one row. One that a damaged link garbles comes back empty.
pub fn read(text: &str) -> Vec<GameRow> {
    text.split(',')
        .take(MOST_ROWS)
        .map(|text| row(text).unwrap_or_default())
        .collect()
}

pub fn write(rows: &[GameRow]) -> String {
    let safe = |text: &str| text.replace([',', ':'], ".");
    let written = |row: &GameRow| {
        format!(
            "{}:{}:{}:{}",
            safe(&row.opponent),
            row.entry.code(),
            safe(&row.deviation),
            ESCAPES
                .iter()
                .fold(row.name.clone(), |name, (mark, code)| name
                    .replace(mark, code))
        )
        .trim_end_matches(':')
        .to_string()
    };
    rows.iter().map(written).collect::<Vec<_>>().join(",")
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct CalculatedGame {
    /// `None` when unrated.
    pub opponent: Option<Rating>,
    pub deviation: Option<f64>,
    pub entry: TypedResult,
}

pub fn row_field(event: usize, row: usize, part: &str) -> String {
    format!("{}.{row}.{part}", games_field(event))
}

impl Form<'_> {
    /// One for each row: `None` where it is empty or at fault.
    pub fn games(&mut self, event: usize, with_deviations: bool) -> Vec<Option<CalculatedGame>> {
        let text = self.params.get(&games_field(event));
        if text.split(',').any(|text| row(text).is_none()) {
            self.check::<()>(LINK, Err(msg!("link-damaged")));
        } else if text.split(',').count() > MOST_ROWS {
            self.check::<()>(LINK, Err(msg!("limit-games", most = MOST_ROWS)));
        }
        let game = |(at, row): (usize, GameRow)| {
            let given = |text: &str| !text.trim().is_empty();
            let opponent = given(&row.opponent)
                .then(|| fields::rating(&row.opponent))
                .transpose();
            let several_values = row.opponent.trim().contains([' ', '\t']);
            let opponent = opponent.map_err(|fault| {
                if several_values {
                    msg!("paste-unclear")
                } else {
                    fault
                }
            });
            let deviation = (with_deviations && given(&row.deviation))
                .then(|| fields::deviation(&row.deviation))
                .transpose();
            let deviation = self.check(&row_field(event, at, "deviation"), deviation);
            let opponent = self.check(&row_field(event, at, "opponent"), opponent)?;
            (opponent.is_some() || row.entry != TypedResult::Open).then_some(CalculatedGame {
                opponent: opponent.filter(|&rating| rating > Rating(0)),
                deviation: deviation?,
                entry: row.entry,
            })
        };
        read(text).into_iter().enumerate().map(game).collect()
    }
}
