//! A name that stands twice in a list of players may be that of two people.

use rustc_hash::FxHashMap;

use crate::club::names;
use crate::format::review::{Answers, Check};
use crate::import::cell;
use crate::import::draft::Draft;
use crate::import::rows::{RosterRow, Rows};

/// The first detail of which the rows give two, though one person has only one.
fn disagreement(one: &RosterRow, other: &RosterRow) -> Option<[String; 2]> {
    let rating = |row: &RosterRow| cell::rating(&row.rating).ok().flatten();
    let are_of_one_list = one.pool == other.pool && one.from == other.from;
    let are_rated = are_of_one_list && rating(one).and(rating(other)).is_some();
    let details = [
        Some([&one.birth, &other.birth]),
        Some([&one.member_number, &other.member_number]),
        are_rated.then_some([&one.rating, &other.rating]),
    ];
    let differ = |[one, other]: &[&String; 2]| one != other && !one.is_empty() && !other.is_empty();
    let both = details.into_iter().flatten().find(differ)?;
    Some(both.map(|text| cell::quoted(text)))
}

/// Asks about each such name, and numbers the later row's if they are two people.
pub fn tell_apart(rows: &mut Rows, answers: &Answers, draft: &mut Draft) {
    // A game file's names are taken at their word.
    if rows.sheets.is_empty() {
        return;
    }
    let mut by_name = FxHashMap::default();
    let mut repeats = Vec::new();
    // A start number or a FIDE id says who is who.
    let is_open = |(_, row): &(usize, &RosterRow)| {
        row.seat == 0 && cell::fide_id(&row.fide_id).is_empty() && cell::letter_count(&row.name) > 0
    };
    for (at, row) in rows.roster.iter().enumerate().filter(is_open) {
        let key = (Rows::sheet_of(row.line), names::key(&row.name));
        let (first, count) = by_name.entry(key).or_insert((row, 1));
        if let Some(details) = disagreement(first, row) {
            *count += 1;
            repeats.push((at, *count, details));
        }
    }
    // Namesakes are rare. A list in which many names return has each player at several times.
    if repeats.len() > 1 && 4 * repeats.len() > by_name.len() {
        return;
    }
    for (at, count, [first, second]) in repeats {
        let name = names::tidy(&rows.roster[at].name);
        let other = format!("{name} ({count})");
        let text = msg!(
            "check-listed-twice",
            name = &name,
            first = first,
            second = second
        );
        let two = (msg!("listed-two", name = &name, other = &other), "two");
        let check = Check::new(&other, text, [(msg!("listed-one"), "one"), two]);
        if draft.ask(check, answers).as_deref() == Some("two") {
            rows.roster[at].name = other;
        }
    }
}
