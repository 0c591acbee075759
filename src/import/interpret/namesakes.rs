//! A name that stands twice in the lists of players may be that of two people.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use crate::chess::{Day, PlayerIdx};
use crate::club::names;
use crate::format::review::Check;
use crate::import::cell::{self, date};
use crate::import::people::People;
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
pub fn birth_year(row: &RosterRow, today: Day) -> Option<String> {
    let whole = cell::numbers(&row.birth).find(|own| own.len() == 4);
    Some(date::year_of(whole.unwrap_or(&row.birth), today)?.to_string())
}

/// That of the player of this name in the earlier files.
pub fn earlier_year(earlier: &People, name: &str) -> Option<String> {
    let player = &earlier.all[earlier.named(name)?.index()].player;
    Some(player.birth?.year().to_string())
}

/// The first detail of which the rows give two, though one person has only one.
fn difference(one: &RosterRow, other: &RosterRow, today: Day) -> Option<Difference> {
    let differ = |value: &dyn Fn(&RosterRow) -> Option<String>| {
        let details = <[String; 2]>::from(value(one).zip(value(other))?);
        (details[0] != details[1]).then_some(details)
    };
    let years = differ(&|row| birth_year(row, today));
    let numbers =
        differ(&|row| Some(cell::quoted(&row.member_number)).filter(|own| !own.is_empty()));
    let ratings = differ(&|row| Some(cell::rating(&row.rating).ok()??.get().to_string()));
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
fn namesakes(roster: &[RosterRow], of_name: &[usize], today: Day) -> Vec<Namesake> {
    let mut first = Vec::new();
    let mut others: Vec<Namesake> = Vec::new();
    for &at in of_name {
        let against = |rows: &[usize]| {
            (rows.iter()).find_map(|&own| difference(&roster[own], &roster[at], today))
        };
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

impl Interpreter<'_> {
    /// Asks about each such name, and gives the later person's a number if they are two.
    pub(super) fn tell_namesakes_apart(&mut self, rows: &mut Rows) {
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
        // Whoever an earlier file has keeps the plain name, or else the elder, however next month's
        // list is sorted.
        for of_name in by_name.values_mut().filter(|own| own.len() > 1) {
            let known = earlier_year(&self.people, &rows.roster[of_name[0]].name);
            of_name.sort_by_cached_key(|&at| {
                let year = birth_year(&rows.roster[at], self.today);
                (
                    known.is_some() && year != known,
                    year,
                    &rows.roster[at].member_number,
                )
            });
        }
        let few_rows = by_name.values().filter(|own| own.len() <= MOST_ROWS);
        let mut all =
            Vec::from_iter(few_rows.flat_map(|own| namesakes(&rows.roster, own, self.today)));
        // Namesakes are rare. A list in which many have two ratings has each player at several times.
        if all.len() > 1 && 4 * all.len() > by_name.len() {
            all.retain(|namesake| !namesake.difference.is_of_ratings);
        }
        all.sort_unstable_by_key(|namesake| namesake.rows[0]);
        for namesake in all {
            let name = names::tidy(&rows.roster[namesake.rows[0]].name);
            let is_free = |own: &String| !by_name.contains_key(&names::key(own));
            let other = names::numbered(&name, is_free);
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
            if self.draft.ask(check, self.answers).as_deref() == Some("two") {
                for at in namesake.rows {
                    rows.roster[at].name.clone_from(&other);
                }
            }
        }
    }

    /// Asks about each player whom an earlier file gives another year of birth. If they are two, the
    /// one in this file gets a number, in its games too.
    pub(super) fn tell_from_earlier_namesakes(&mut self, rows: &mut Rows) {
        let earlier = &self.people;
        if earlier.all.is_empty() {
            return;
        }
        let year_of = |name: &str| earlier_year(earlier, name);
        let listed: FxHashSet<String> = rows
            .roster
            .iter()
            .map(|row| names::key(&row.name))
            .collect();
        let mut renamed = FxHashMap::default();
        for row in &rows.roster {
            let name = names::tidy(&row.name);
            let years = year_of(&name).zip(birth_year(row, self.today));
            // Two FIDE ids say who is who.
            let has_id = |at: PlayerIdx| !earlier.all[at.index()].player.fide_id.is_empty();
            let has_ids = || {
                !cell::fide_id(&row.fide_id).is_empty() && earlier.named(&name).is_some_and(has_id)
            };
            let is_in_doubt = |(first, second): &_| first != second && !has_ids();
            let Some((first, second)) = years.filter(is_in_doubt) else {
                continue;
            };
            let is_free = |own: &String| {
                !listed.contains(&names::key(own)) && year_of(own).is_none_or(|year| year == second)
            };
            let other = names::numbered(&name, is_free);
            let text = msg!(
                "check-listed-again",
                name = &name,
                first = first,
                second = second
            );
            let one = (msg!("listed-one"), "one");
            let two = (msg!("listed-again-two", other = &other), "two");
            let check = Check::new(&other, text, [one, two]);
            if self.draft.ask(check, self.answers).as_deref() == Some("two") {
                renamed.insert(names::key(&name), other);
            }
        }
        if !renamed.is_empty() {
            let new_name =
                |name: &str| Some([renamed.get(&names::key(name))?.clone(), String::new()]);
            rows.respell(0, &rows.names_from(0), new_name);
        }
    }
}
