//! Rows of opponent and result, as a link holds them: `1787:1,2505:0.5`, with an optional third
//! part for Glicko's RD and a fourth for the opponent's name.

use crate::calculator::fields;
use crate::chess::{Rating, Score};
use crate::form::{self, DATE, Field, FieldName, Form, LINK, Params};
use crate::rating::Deviation;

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
                .find(|score| form::number(text) == Some(score.value()))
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
            text => match text.strip_suffix('f') {
                Some(number) => TypedResult::Forfeit(by_number(number)?),
                None => TypedResult::Played(by_number(text)?),
            },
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
pub fn games_field(event: usize) -> Field<String> {
    match event {
        0 => fields::GAMES,
        _ => event_field(fields::GAMES, event),
    }
}

/// The field of an event's own rating, K or date.
pub fn event_field<T>(field: Field<T>, event: usize) -> Field<T> {
    field.numbered(event + 1)
}

fn own_fields(event: usize) -> [Field<String>; 3] {
    [fields::RATING.name, fields::K.name, DATE.name]
        .map(|name| event_field(Field::text(name), event))
}

pub fn event_count(params: &Params) -> usize {
    1 + (1..MOST_EVENTS)
        .take_while(|&event| params.given(games_field(event)).is_some())
        .count()
}

pub fn of_event(params: &Params, event: usize) -> Vec<GameRow> {
    read(params.get(games_field(event)))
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
        params.rename(games_field(event + 1), games_field(event));
        for (field, next) in own_fields(event).into_iter().zip(own_fields(event + 1)) {
            params.rename(next, field);
        }
    }
    // Alone again, the first event goes by "My rating" and K.
    if removed > 0 && event_count(params) == 1 {
        params.remove(event_field(fields::RATING, 0));
        params.remove(event_field(fields::K, 0));
    }
}

/// Whether an event has a rating, a K or a date of its own.
pub fn has_own_fields(params: &Params, event: usize) -> bool {
    own_fields(event).into_iter().any(|field| params.has(field))
}

/// The rows of every event, for another calculator.
pub fn games_only(params: &Params) -> Params {
    let copy = |games: Params, field: Field<String>| games.with(field, params.get(field));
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
        let mut name = row.name.clone();
        for (mark, code) in ESCAPES {
            name = name.replace(mark, code);
        }
        let result = row.entry.code().into();
        let parts = [safe(&row.opponent), result, safe(&row.deviation), name];
        parts.join(":").trim_end_matches(':').to_string()
    };
    rows.iter().map(written).collect::<Vec<_>>().join(",")
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct CalculatedGame {
    /// `None` when unrated.
    pub opponent: Option<Rating>,
    pub deviation: Option<Deviation>,
    pub entry: TypedResult,
}

pub fn row_field(event: usize, row: usize, part: &str) -> String {
    format!("{}.{row}.{part}", games_field(event).key())
}

impl Form<'_> {
    /// One for each row: `None` where it is empty or at fault.
    pub fn games(&mut self, event: usize, with_deviations: bool) -> Vec<Option<CalculatedGame>> {
        let text = self.params.get(games_field(event));
        if text.split(',').any(|text| row(text).is_none()) {
            self.faults.add(LINK, msg!("link-damaged"));
        } else if text.split(',').count() > MOST_ROWS {
            self.faults.add(LINK, msg!("limit-games", most = MOST_ROWS));
        }
        let game = |(at, row): (usize, GameRow)| {
            let given = |text: &str| !text.trim().is_empty();
            let opponent = given(&row.opponent)
                .then(|| form::rating(&row.opponent))
                .transpose();
            let several_values = row.opponent.trim().contains([' ', '\t']);
            let opponent = opponent.map_err(|fault| match several_values {
                true => msg!("paste-unclear"),
                false => fault,
            });
            let deviation = (with_deviations && given(&row.deviation))
                .then(|| (fields::DEVIATION.parse)(&row.deviation))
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
