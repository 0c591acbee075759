//! Numbers beside names that no title explains. One may be a rating, a year of birth or the points
//! so far, or it may tell namesakes apart.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use crate::chess::{Color, Day};
use crate::club::names;
use crate::format::review::{Answers, Check};
use crate::i18n::Message;
use crate::import::cell::{self, NameParts, date};
use crate::import::rows::{NAMES, RATINGS, RosterRow, Rows};

/// The name and the number in `Ana (1)`.
fn in_brackets(text: &str) -> Option<(&str, u16)> {
    let (name, inside) = cell::name_and_brackets(text)?;
    Some((name, inside.parse().ok()?))
}

/// The games' players, once with each rating that stands beside them.
fn rated_in_games(rows: &Rows) -> Vec<RosterRow> {
    let mut seen = FxHashSet::default();
    let mut players = Vec::new();
    for row in rows.games.iter() {
        for color in Color::BOTH {
            let [name, rating] = [NAMES, RATINGS].map(|columns| row.get(columns[color]));
            if rating != 0 && seen.insert((name, rating)) {
                players.push(RosterRow::new(row.line, rows.text(name), rows.text(rating)));
            }
        }
    }
    players
}

/// The names that the list gives more than one number.
fn with_several_numbers(players: &[RosterRow]) -> FxHashSet<String> {
    let mut first = FxHashMap::default();
    let mut names = FxHashSet::default();
    for RosterRow { name, rating, .. } in players {
        if *first.entry(name).or_insert(rating) != rating {
            names.insert(name.clone());
        }
    }
    names
}

impl Interpreter<'_> {
    pub(super) fn ask_about_numbers(&mut self, rows: &mut Rows) {
        if rows.has_untitled_ratings && rows.roster.iter().all(|row| row.birth.is_empty()) {
            self.ask_about_untitled_ratings(rows);
        }
        // Most files have no such name, and far fewer texts than games.
        let texts = (0..rows.distinct()).map(|text| rows.text(text as u32));
        let mut texts = texts.chain(rows.roster.iter().map(|row| &*row.name));
        if !rows.sheets.is_empty() && texts.any(|text| in_brackets(text).is_some()) {
            self.ask_about_points(rows);
            self.ask_about_brackets(rows);
        }
    }

    /// A minor's name would be published if the answer were guessed, so a site waits for it too.
    fn ask_if_years(&mut self, example: &RosterRow, other: Option<(Message, &str)>) -> String {
        let [name, number] = [&example.name, &example.rating].map(|text| cell::quoted(text));
        let text = msg!("check-years", name = name, figure = number);
        let births = (msg!("numbers-are-births"), "births");
        let ratings = (msg!("numbers-are-ratings"), "ratings");
        let check = Check::new("years", text, [births, ratings].into_iter().chain(other));
        let answers = Answers {
            is_for_site: false,
            ..self.answers.clone()
        };
        let answer = self.draft.ask(check.for_this_import(), &answers);
        answer.unwrap_or_default()
    }

    /// Ratings seldom lie so close together that nearly all of them could be years of birth. Those
    /// of one or two players may well.
    fn ask_about_untitled_ratings(&mut self, rows: &mut Rows) {
        let in_games = rated_in_games(rows);
        let listed = rows.roster.iter().filter(|row| !row.rating.is_empty());
        let all = Vec::from_iter(listed.chain(&in_games));
        let age = |row: &RosterRow| date::players_age(&row.rating, self.today);
        let years = all.iter().filter(|row| age(row).is_some()).count();
        let minor = all
            .iter()
            .find(|row| age(row).is_some_and(date::may_be_minor));
        let example = minor.filter(|_| years > 2 && 4 * years > 3 * all.len());
        if example.is_none_or(|example| self.ask_if_years(example, None) != "births") {
            return;
        }
        // Two years are two people, so those names keep theirs.
        let namesakes = with_several_numbers(&in_games);
        let whole_name = |name: &str, year: &str| match namesakes.contains(name) {
            true if !year.is_empty() => format!("{name} ({year})"),
            _ => name.into(),
        };
        for at in 0..rows.games.len() {
            let mut row = rows.games[at];
            for color in Color::BOTH {
                let name = whole_name(
                    rows.cell(&row, NAMES[color]),
                    rows.cell(&row, RATINGS[color]),
                );
                rows.fill(&mut row, NAMES[color], &name);
                row.set(RATINGS[color], 0);
            }
            rows.games_mut()[at] = row;
        }
        rows.roster.extend(in_games);
        for row in &mut rows.roster {
            row.name = whole_name(&row.name, &row.rating);
            row.birth = std::mem::take(&mut row.rating);
        }
    }

    /// Beside a namesake who has no number, the next is 2. So `Ana (1)` beside `Ana` is in doubt.
    fn ask_about_points(&mut self, rows: &mut Rows) {
        let in_games = rows.names_from(0);
        let all = in_games.iter().map(|&text| rows.text(text));
        let keys: FxHashSet<String> = all.clone().map(names::key).collect();
        let mut numbered = all.filter_map(|text| Some((text, in_brackets(text)?)));
        let is_in_doubt =
            |&(_, (name, number)): &_| number == 1 && keys.contains(&names::key(name));
        let Some((text, (name, _))) = numbered.find(is_in_doubt) else {
            return;
        };
        let [one, other] = [name, text].map(cell::quoted);
        let text = msg!("check-points-in-names", one = one, other = other);
        let points = (msg!("numbers-are-points"), "points");
        let check = Check::new("points", text, [points, (msg!("numbers-stay"), "names")]);
        if self.draft.ask(check, self.answers).as_deref() == Some("points") {
            rows.respell(0, &in_games, |text| {
                let (name, inside) = cell::name_and_brackets(text)?;
                cell::points(inside).map(|_| [name.into(), String::new()])
            });
        }
    }

    /// For a number such as that in `Ana (1500)`, where too few names have one to settle it.
    fn ask_about_brackets(&mut self, rows: &mut Rows) {
        let today = self.today;
        let (mut texts, players) = with_ratings_in_brackets(rows);
        let age = |row: &RosterRow| date::players_age(&row.rating, today);
        let stay = (msg!("numbers-stay"), "names");
        let answer = if let Some(minor) = players
            .iter()
            .find(|row| age(row).is_some_and(date::may_be_minor))
        {
            self.ask_if_years(minor, Some(stay))
        } else {
            leave_out_explained(&mut texts, &players, rows, today);
            let Some(example) = texts.first() else { return };
            let text = msg!("check-brackets", name = cell::quoted(example));
            let check = Check::new(
                "brackets",
                text,
                [(msg!("numbers-are-ratings"), "ratings"), stay],
            );
            self.draft.ask(check, self.answers).unwrap_or_default()
        };
        if answer == "ratings" {
            let texts: FxHashSet<String> = texts.into_iter().collect();
            rows.respell(0, &rows.names_from(0), |text| {
                let parts = NameParts::of(texts.get(text)?);
                Some([parts.name, parts.rating].map(String::from))
            });
        } else if answer == "births" {
            // So few names have a year that it may be what tells them apart, and so it stays in them.
            for (text, row) in texts
                .iter()
                .zip(players)
                .filter(|(_, row)| age(row).is_some())
            {
                rows.roster.push(RosterRow {
                    birth: row.rating,
                    ..RosterRow::new(0, text, "")
                });
            }
        }
    }
}

/// Each such name as it is written, and taken apart.
fn with_ratings_in_brackets(rows: &Rows) -> (Vec<String>, Vec<RosterRow>) {
    let in_games = rows.names_from(0).into_iter().map(|text| rows.text(text));
    let all = in_games.chain(rows.roster.iter().map(|row| &*row.name));
    let with_rating = all.filter(|text| matches!(in_brackets(text), Some((_, 400..=4000))));
    let apart = |text| {
        let parts = NameParts::of(text);
        (text.into(), RosterRow::new(0, parts.name, parts.rating))
    };
    with_rating.map(apart).unzip()
}

/// A number is no rating beside a column that has those, and namesakes may each have their year of
/// birth.
fn leave_out_explained(texts: &mut Vec<String>, players: &[RosterRow], rows: &Rows, today: Day) {
    let games_have_ratings = !rated_in_games(rows).is_empty();
    let rated = rows.roster.iter().filter(|row| !row.rating.is_empty());
    let rated: FxHashSet<&String> = rated.map(|row| &row.name).collect();
    let namesakes = with_several_numbers(players);
    texts.retain(|text| {
        let NameParts { name, rating, .. } = NameParts::of(text);
        let is_namesake = namesakes.contains(name) && date::players_age(rating, today).is_some();
        !games_have_ratings && !rated.contains(text) && !is_namesake
    });
}
