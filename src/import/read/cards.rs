//! Games as each player's own list: a player and an opponent on each row, or a block for each
//! player.

use rustc_hash::FxHashMap;

use super::layout::Layout;
use super::record;
use super::row_use::RowUse;
use crate::chess::Color;
use crate::club::names;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::letters::LetterUse;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::scale::Scale;
use crate::import::cell::{self, header};
use crate::import::rows::{ImportedRow, NAMES, Rows};

const COLOR_TITLES: [&str; 9] = [
    "color",
    "colour",
    "your color",
    "your colour",
    "tu color",
    "col",
    "piezas",
    "mau",
    "mau quan",
];

pub struct Cards {
    header: Vec<String>,
    layout: Layout,
    color: Option<usize>,
    /// `B` is blancas beside `N`, and black beside `W`.
    letter_b: Option<Color>,
    scale: Scale,
    /// The player whose block this is. `None` above the first header.
    owner: Option<String>,
    title: String,
    /// Each game, with whether its owner is the later of its two names.
    games: Vec<(ImportedRow, bool)>,
}

pub fn letter_b<'a>(mut colors: impl Iterator<Item = &'a str>) -> Option<Color> {
    colors.find_map(|text| match text {
        "n" | "N" => Some(Color::White),
        "w" | "W" => Some(Color::Black),
        _ => None,
    })
}

impl Cards {
    pub fn find(sample: &[Vec<String>]) -> Option<Cards> {
        let is_header = |row: &&Vec<String>| {
            let has = |column| Layout::usual_columns(row).contains(&Some(column));
            has(Column::Second) && has(Column::Result) && !has(Column::First) && !has(Column::White)
        };
        let header = sample.iter().take(10).find(is_header)?;
        let mut columns = Layout::usual_columns(header);
        let cells = |at: Option<usize>| {
            sample
                .iter()
                .filter_map(move |row| Some(row.get(at?)?.trim()))
        };
        Layout::date_by_timestamp(&mut columns, header);
        let layout = Layout { columns };
        let is_color = |title: &String| COLOR_TITLES.contains(&names::fold(title.trim()).as_str());
        let color = header.iter().position(is_color);
        let scale = Scale::of(cells(layout.find(Column::Result)), LetterUse::OwnResult);
        Some(Cards {
            header: header.clone(),
            letter_b: letter_b(cells(color)),
            layout,
            color,
            scale,
            owner: None,
            title: String::new(),
            games: Vec::new(),
        })
    }

    pub fn row(
        &mut self,
        rows: &mut Rows,
        line: u32,
        cells: Vec<String>,
    ) -> Result<RowUse, Message> {
        let filled: Vec<&str> = cell::filled(&cells).collect();
        if filled.iter().copied().eq(cell::filled(&self.header)) {
            self.owner = Some(self.title.clone());
            return Ok(RowUse::Header);
        }
        match (&mut self.owner, &filled[..]) {
            (owner, &[title]) => {
                self.title = title.into();
                *owner = owner.as_ref().map(|_| title.into());
                Ok(RowUse::Note)
            }
            (None, _) => Ok(RowUse::Title),
            (Some(_), _) => {
                let row_use = self.game(rows, line, &cells);
                rows.check_room(self.games.len() / 2).map(|()| row_use)
            }
        }
    }

    fn game(&mut self, rows: &mut Rows, line: u32, cells: &[String]) -> RowUse {
        let text_at = |at: Option<usize>| cells.get(at?).map(String::as_str);
        let cell = |column| text_at(self.layout.find(column));
        let own = cell(Column::Name)
            .or(self.owner.as_deref())
            .unwrap_or_default();
        let [rival, text] =
            [Column::Second, Column::Result].map(|column| cell(column).unwrap_or_default());
        let written = text_at(self.color).unwrap_or_default();
        let color = match header::column(written) {
            Some(Column::White) => Some(Color::White),
            Some(Column::Black) => Some(Color::Black),
            _ if written.eq_ignore_ascii_case("b") => self.letter_b,
            _ => letter_b([written].into_iter()).map(Color::other),
        };
        let Some(outcome) = self.scale.outcome(text) else {
            return RowUse::Unread(cell::fault(text, msg!("result-unreadable")));
        };
        // `0-1` is White's and Black's score; `1` or `W` is the player's own.
        let is_own = color.is_none()
            || matches!(result::read(text), WrittenResult::Number(_))
            || !text.contains(['-', '–', ':', '/'])
            || text.len() == 1;
        let is_later = names::key(own) > names::key(rival);
        let side = color.unwrap_or(if is_later { Color::Black } else { Color::White });
        let others = self.layout.columns.iter().zip(cells).filter(|(column, _)| {
            matches!(
                column,
                Some(Column::Date | Column::Clock | Column::Event | Column::Round)
            )
        });
        let others = others.map(|(column, text)| (*column, text.as_str()));
        let mut row = record::game(rows, line, others);
        row.colors_unknown = color.is_none();
        let outcome = if is_own {
            outcome.seen_by(side)
        } else {
            outcome
        };
        for color in Color::BOTH {
            let name = if color == side { own } else { rival };
            rows.fill(&mut row, NAMES[color], name);
        }
        rows.fill(&mut row, Column::Result, outcome.code());
        self.games.push((row, is_later));
        RowUse::Held
    }

    /// A game that both of its players list is one game.
    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        let mut waiting = FxHashMap::<_, i32>::default();
        let mut twice = 0usize;
        for (row, is_later) in self.games {
            let side = if is_later { 1 } else { -1 };
            let key = [
                Column::Date,
                Column::Round,
                Column::White,
                Column::Black,
                Column::Result,
            ]
            .map(|column| names::key(rows.cell(&row, column)));
            let balance = waiting.entry(key).or_default();
            if *balance * side < 0 {
                twice += 1
            } else {
                rows.push(row)?
            }
            *balance += side;
        }
        rows.warnings
            .extend((twice > 0).then(|| msg!("warn-listed-twice", count = twice)));
        Ok(())
    }
}
