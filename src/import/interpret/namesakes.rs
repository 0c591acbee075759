//! A name that stands twice in a file's lists of players may be that of two people.

use rustc_hash::FxHashMap;

use crate::club::names;
use crate::format::review::{Answers, Check};
use crate::import::cell;
use crate::import::draft::Draft;
use crate::import::rows::{RosterRow, Rows};

/// A name with more rows is that of one player at many times.
const MOST_ROWS: usize = 12;

/// The rows of what seems to be another person than the first of that name.
struct Namesake {
    rows: Vec<usize>,
    difference: Difference,
}

struct Difference {
    details: [String; 2],
    is_of_ratings: bool,
}

/// A day can be written in many ways, and so only years are compared.
fn birth_year(row: &RosterRow) -> Option<String> {
    Some(cell::numbers(&row.birth).find(|own| own.len() == 4)?.into())
}

/// The first detail of which the rows give two, though one person has only one.
fn difference(one: &RosterRow, other: &RosterRow) -> Option<Difference> {
    let differ = |value: fn(&RosterRow) -> Option<String>| {
        let details = <[String; 2]>::from(value(one).zip(value(other))?);
        (details[0] != details[1]).then_some(details)
    };
    let years = differ(birth_year);
    let numbers =
        differ(|row| Some(cell::quoted(&row.member_number)).filter(|own| !own.is_empty()));
    let ratings = differ(|row| Some(cell::rating(&row.rating).ok()??.get().to_string()));
    let is_one_sheet = Rows::sheet_of(one.line) == Rows::sheet_of(other.line);
    let is_one_list = is_one_sheet
        && (&one.pool, &one.from, &one.occasion) == (&other.pool, &other.from, &other.occasion);
    let lasting = years.or(numbers.filter(|_| is_one_sheet));
    Some(Difference {
        is_of_ratings: lasting.is_none(),
        details: lasting.or(ratings.filter(|_| is_one_list))?,
    })
}

/// Of the rows of one name, each goes to the first person whose rows it agrees with.
fn namesakes(roster: &[RosterRow], of_name: &[usize]) -> Vec<Namesake> {
    let mut first = Vec::new();
    let mut others: Vec<Namesake> = Vec::new();
    for &at in of_name {
        let against =
            |rows: &[usize]| (rows.iter()).find_map(|&own| difference(&roster[own], &roster[at]));
        let other = others.iter_mut().find(|own| against(&own.rows).is_none());
        match (against(&first), other) {
            (None, _) => first.push(at),
            (_, Some(other)) => other.rows.push(at),
            (Some(difference), None) => others.push(Namesake {
                rows: vec![at],
                difference,
            }),
        }
    }
    others
}

/// Asks about each such name, and gives the later person's a number if they are two.
pub fn tell_apart(rows: &mut Rows, answers: &Answers, draft: &mut Draft) {
    // A game file's names are taken at their word.
    if rows.sheets.is_empty() {
        return;
    }
    let mut by_name = FxHashMap::<String, Vec<usize>>::default();
    for (at, row) in rows.roster.iter().enumerate() {
        // A start number or a FIDE id says who is who.
        if row.seat == 0 && cell::fide_id(&row.fide_id).is_empty() {
            by_name.entry(names::key(&row.name)).or_default().push(at);
        }
    }
    by_name.retain(|name, _| cell::letter_count(name) > 0);
    // The elder keeps the plain name, however next month's list is sorted.
    for of_name in by_name.values_mut() {
        of_name.sort_by_key(|&at| (birth_year(&rows.roster[at]), &rows.roster[at].member_number));
    }
    let few_rows = by_name.values().filter(|own| own.len() <= MOST_ROWS);
    let mut all = Vec::from_iter(few_rows.flat_map(|own| namesakes(&rows.roster, own)));
    // Namesakes are rare. A list in which many have two ratings has each player at several times.
    if all.len() > 1 && 4 * all.len() > by_name.len() {
        all.retain(|namesake| !namesake.difference.is_of_ratings);
    }
    all.sort_unstable_by_key(|namesake| namesake.rows[0]);
    for namesake in all {
        let name = names::tidy(&rows.roster[namesake.rows[0]].name);
        let mut numbered = (2..).map(|number| format!("{name} ({number})"));
        let is_free = |own: &String| !by_name.contains_key(&names::key(own));
        let other = numbered.find(is_free).expect("the numbers do not end");
        by_name.insert(names::key(&other), Vec::new());
        let [first, second] = namesake.difference.details;
        let text = msg!(
            "check-listed-twice",
            name = &name,
            first = first,
            second = second
        );
        let two = (msg!("listed-two", name = &name, other = &other), "two");
        let mut check = Check::new(&other, text, [(msg!("listed-one"), "one"), two]);
        // Ratings change, and so cannot say next month who is who.
        check.is_lasting = !namesake.difference.is_of_ratings;
        if draft.ask(check, answers).as_deref() == Some("two") {
            for at in namesake.rows {
                rows.roster[at].name.clone_from(&other);
            }
        }
    }
}
