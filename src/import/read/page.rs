//! A saved web page. Its tables, and its blocks of preformatted text, are read as sheets.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::row_use::tells_a_result;
use super::shape::{ColumnEvidence, Shape};
use super::{several_sheets, sheet};
use crate::club::{limits, names};
use crate::format::review::SheetKind;
use crate::i18n::Message;
use crate::import::cell::quoted;
use crate::import::file::ReadOptions;
use crate::import::rows::Rows;

/// Elements whose text is not what the page says.
const HIDDEN: &str = "script style svg select template title noscript";
const MOST_SPANNED_COLUMNS: usize = 20;
/// A longer line is prose, and not one of a list of results.
const MOST_LINE_BYTES: usize = 120;
const MOST_TABLES: usize = 500;

pub fn recognises(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix('<');
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "!?".contains(c)))
}

/// A page saved as a single file (MHTML), as a phone's browser does.
pub fn is_archive(text: &str) -> bool {
    (text.lines().take(10)).any(|line| line.starts_with("MIME-Version:"))
}

#[derive(Default)]
struct PageTable {
    /// The heading that stands last before it.
    heading: String,
    rows: Vec<Vec<String>>,
    /// Whether the last row has not ended. If it has, a cell begins another even without `<tr>`.
    is_in_row: bool,
    /// Preformatted text has this, and no rows.
    text: Option<String>,
    /// The cells that reach down into later rows: the column, and the first and last rows.
    tall_cells: Vec<(usize, usize, usize)>,
}

impl PageTable {
    /// Adds an empty cell to the last row, after `skipped` columns and any that a cell above
    /// covers. Those repeat the text above.
    fn add_cell(&mut self, skipped: usize, height: usize) {
        let Some((row, above)) = self.rows.split_last_mut() else {
            return;
        };
        row.resize(row.len() + skipped, String::new());
        let tall = &mut self.tall_cells;
        tall.retain(|&(.., last)| last >= above.len());
        while let Some(&(column, first, _)) = tall.iter().find(|cell| cell.0 == row.len()) {
            let text = above[first][column].chars();
            row.push(text.take(limits::NAME_CHARS).collect());
        }
        if height > 1 && row.len() < MOST_SPANNED_COLUMNS {
            let last = above.len().saturating_add(height - 1);
            tall.push((row.len(), above.len(), last));
        }
        row.push(String::new());
    }
}

#[derive(Default)]
struct Page {
    tables: Vec<PageTable>,
    /// The places of those that have begun and not ended, the innermost last.
    open: Vec<usize>,
    heading: String,
    is_in_heading: bool,
    /// The hidden element that has begun and not ended.
    hidden: Option<Vec<u8>>,
    /// The further columns that the last cell covers.
    spanned: usize,
    /// Vega gives a colour or a forfeit only as the class of the opponent's number.
    mark: Option<char>,
    /// The first text outside the tables that tells a result.
    result_astray: Option<String>,
}

impl Page {
    fn start_tag(&mut self, tag: &StartTag<()>) {
        let attribute = |name: &str| str::from_utf8(tag.attributes.get(name.as_bytes())?).ok();
        let span = |name| attribute(name).and_then(|text| text.parse().ok());
        let innermost = self.open.last().map(|&at| &mut self.tables[at]);
        match (&tag.name[..], innermost) {
            (name, _) if HIDDEN.split(' ').any(|own| own.as_bytes() == name) => {
                self.hidden = (!tag.self_closing).then(|| name.into())
            }
            (name @ (b"table" | b"pre"), _) => {
                self.open.push(self.tables.len());
                self.tables.push(PageTable {
                    heading: names::tidy(&std::mem::take(&mut self.heading)),
                    text: (name == b"pre").then(String::new),
                    ..PageTable::default()
                });
            }
            ([b'h', b'1'..=b'6'], _) => (self.heading, self.is_in_heading) = (String::new(), true),
            (b"br", _) => self.text("\n"),
            (b"div" | b"p", _) => {
                self.text(" ");
                let class = attribute("class").filter(|class| ["cw", "cb", "cf"].contains(class));
                self.mark = class.and_then(|class| class.chars().last());
            }
            (name @ (b"tr" | b"td" | b"th"), Some(table)) => {
                if name == b"tr" || !table.is_in_row {
                    self.spanned = 0;
                    table.rows.push(Vec::new());
                    table.is_in_row = true;
                }
                if name != b"tr" {
                    table.add_cell(self.spanned, span("rowspan").unwrap_or(1));
                    self.spanned = span("colspan").unwrap_or(1).clamp(1, MOST_SPANNED_COLUMNS) - 1;
                }
            }
            _ => {}
        }
    }

    fn end_tag(&mut self, name: &[u8]) {
        match (name, self.open.last()) {
            (b"table" | b"pre", _) => _ = self.open.pop(),
            (b"tr" | b"thead" | b"tbody", Some(&at)) => self.tables[at].is_in_row = false,
            ([b'h', b'1'..=b'6'], _) => self.is_in_heading = false,
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if self.is_in_heading {
            self.heading += text;
        }
        if self.open.is_empty() && self.result_astray.is_none() {
            let mut lines = text.lines().filter(|line| line.len() < MOST_LINE_BYTES);
            self.result_astray = lines.find(|line| tells_a_result(line)).map(names::tidy);
        }
        let is_number = text.trim().parse::<u16>().is_ok();
        let mark = self.mark.take().filter(|_| is_number);
        if let Some(table) = self.open.last().map(|&at| &mut self.tables[at])
            && let Some(cell) = (table.text.as_mut()).or_else(|| table.rows.last_mut()?.last_mut())
        {
            cell.extend(mark);
            *cell += text;
        }
    }
}

fn parse(html: &str) -> Result<Page, Message> {
    let mut page = Page::default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match (token, &page.hidden) {
            (Token::EndTag(tag), Some(hidden)) if tag.name[..] == hidden[..] => page.hidden = None,
            (Token::StartTag(tag), None) => page.start_tag(&tag),
            (Token::EndTag(tag), None) => page.end_tag(&tag.name),
            (Token::String(text), None) => page.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
        if page.tables.len() > MOST_TABLES {
            return Err(msg!("page-too-many-tables", most = MOST_TABLES));
        }
    }
    Ok(page)
}

pub fn read(html: &str, reading: ReadOptions) -> Result<Rows, Message> {
    // Pages lay out menus and notices as tables too, so only a header or real results count.
    let Page {
        tables,
        result_astray,
        ..
    } = parse(html)?;
    let has_several = tables.len() > 1;
    let shape_of = |sample: &[Vec<String>]| {
        let mut shape = Shape::of(sample, reading, has_several);
        let has_games = matches!(shape.kind, SheetKind::Games | SheetKind::InDoubt);
        if shape.evidence > ColumnEvidence::PairedLines
            || (shape.evidence > ColumnEvidence::Header && !has_games)
        {
            shape.pass_over();
        }
        shape
    };
    let mut rows = Rows::default();
    for (table, number) in tables.into_iter().zip(1..) {
        let name = format!("{number}. {}", table.heading);
        let name = name.trim_end_matches(['.', ' ']);
        if !several_sheets::begin(&mut rows, name, reading.answers)? {
            continue;
        }
        if let Some(text) = table.text {
            sheet::read(&mut rows, text.trim_start_matches('\n'), reading)?;
            continue;
        }
        let tidied = |row: Vec<String>| row.iter().map(|cell| names::tidy(cell)).collect();
        let numbered = (1..).zip(table.rows.into_iter().map(tidied));
        let filled = numbered.filter(|(_, row): &(_, Vec<String>)| !row.concat().is_empty());
        several_sheets::read(&mut rows, &table.heading, filled, shape_of)?;
    }
    // The review lists the tables that were not read. Only those with a known header get a warning.
    let is_in_doubt = |line| rows.sheets[Rows::sheet_of(line)].kind == SheetKind::InDoubt;
    (rows.unread).retain(|(line, cause)| *cause != msg!("file-unknown") || is_in_doubt(*line));
    let astray = result_astray.map(|text| msg!("page-result-astray", text = quoted(&text)));
    if rows.is_empty() && rows.unread.is_empty() && !rows.has_sheet_left_out() {
        return Err(astray.unwrap_or(msg!("page-no-table")));
    }
    rows.warnings.extend(astray);
    Ok(several_sheets::finish(rows))
}
