//! What can be known only from a whole column of results, or of clocks.

use rustc_hash::FxHashMap;

use crate::chess::{ByColor, Clock, Outcome, Pool, Score};
use crate::format::review::{Answers, Check, Column, GivenAnswer, Question};
use crate::i18n::{Label, Message};
use crate::import::cell;
use crate::import::cell::result::{self, BLACK_FIRST, CROSSED_WINNERS, WrittenResult};
use crate::import::draft::Draft;
use crate::import::rows::{Rows, Text};

/// The meaning of each distinct text of the column.
pub type Outcomes = FxHashMap<Text, Result<Outcome, Message>>;
pub type Clocks = FxHashMap<Text, Option<Clock>>;

/// Where most results are like `2-0`, each row becomes the games that the user says it is.
pub fn split_matches(rows: &mut Rows, answers: &Answers, draft: &mut Draft) -> Result<(), Message> {
    let mut scores = FxHashMap::default();
    for (text, _) in rows.distinct_in(Column::Result) {
        if let WrittenResult::Match(one, other) = result::read(rows.text(text)) {
            scores.insert(text, [one as usize, other as usize]);
        }
    }
    let results = rows.games.iter().map(|row| row.get(Column::Result));
    let mut matches = results.filter(|text| scores.contains_key(text));
    let Some(example) = matches.nth(rows.games.len() / 2) else {
        return Ok(());
    };
    let text = msg!("check-scores", text = cell::quoted(rows.text(example)));
    let of_matches = (msg!("scores-of-matches"), "matches");
    let choices = [of_matches, (msg!("scores-of-games"), "games")];
    let Some(answer) = draft.ask(Check::new("scores", text, choices), answers) else {
        // While the question is open, the rows are not named one by one as wrong. A site asks
        // nobody, and loses only the rows that have such a score.
        if !answers.is_for_site {
            rows.games_mut().clear();
        }
        return Ok(());
    };
    for mut row in std::mem::take(rows.games_mut()) {
        let Some(&[one, other]) = scores.get(&row.get(Column::Result)) else {
            rows.push(row)?;
            continue;
        };
        // A match's score does not say how many games were drawn, so it gets the fewest.
        let counts = match answer.as_str() {
            "matches" => [one / 2, one % 2, other / 2],
            _ => [one > other, one == other, one < other].map(usize::from),
        };
        row.colors_unknown |= answer == "matches";
        // The row's points are not those of any one of these games.
        row.points = ByColor::default();
        for (score, count) in Score::BEST_FIRST.into_iter().zip(counts) {
            rows.fill(&mut row, Column::Result, Outcome::Played(score).code());
            (0..count).try_for_each(|_| rows.push(row))?;
        }
    }
    Ok(())
}

/// Whether the winners 1 and 2 are ids and not sides. Any other winner who is named shows that.
fn are_winners_ids(results: &[&str], answers: &Answers, draft: &mut Draft) -> Option<bool> {
    let has_any = |wanted: [&str; 2]| wanted.iter().any(|text| results.contains(text));
    if !has_any(CROSSED_WINNERS) || has_any(["1-0", "0-1"]) {
        return Some(true);
    }
    let sides = (msg!("winners-are-sides"), "sides");
    let ids = (msg!("winners-are-ids"), "ids");
    let check = Check::new("winners", msg!("check-winners"), [sides, ids]);
    Some(draft.ask(check, answers)? == "ids")
}

/// Whether a score is in the order of the names, where the first of them had Black.
fn are_scores_by_name(results: &[&str], answers: &Answers, draft: &mut Draft) -> Option<bool> {
    results.iter().find(|text| text.starts_with(BLACK_FIRST))?;
    let first = (msg!("score-of-first"), "first");
    let white = (msg!("score-of-white"), "white");
    let check = Check::new("black-first", msg!("check-black-first"), [first, white]);
    Some(draft.ask(check, answers)? == "first")
}

pub fn outcomes(rows: &Rows, answers: &Answers, draft: &mut Draft) -> Outcomes {
    let texts = rows.distinct_in(Column::Result);
    let scale = rows.scale(texts.iter().map(|&(text, _)| text));
    let results = Vec::from_iter(texts.iter().map(|&(text, _)| rows.text(text)));
    let are_ids = are_winners_ids(&results, answers, draft);
    let are_by_name = are_scores_by_name(&results, answers, draft);
    let mut meaning = |text: &str| {
        // The user's answer may turn these round.
        let side = CROSSED_WINNERS.iter().position(|&own| own == text);
        let crossed = side.map(|side| (Outcome::Played([Score::Win, Score::Loss][side]), are_ids));
        let black_first = || Some((scale.outcome(text.strip_prefix(BLACK_FIRST)?)?, are_by_name));
        match crossed.or_else(black_first) {
            Some((as_written, Some(true))) => return Ok(as_written.reversed()),
            Some((as_written, Some(false))) => return Ok(as_written),
            Some(_) if answers.is_for_site => return Err(msg!("result-in-words")),
            // Nothing is ranked while the question is open, and the row is not at fault.
            Some(_) => return Ok(Outcome::Unfinished),
            None => {}
        }
        let written = result::read(text);
        let is_letter = matches!(written, WrittenResult::Letter(_));
        let is_doubted = answers.doubted_results.iter().any(|own| own == text);
        let inferred = scale.outcome(text).filter(|_| !is_doubted);
        // A letter means what its club means by it, whatever the letters beside it suggest.
        let is_open = inferred.is_none() || is_letter;
        let answered = answers.result(text).filter(|_| is_open);
        if let Some(outcome) = answered.or(inferred) {
            if is_letter || answered.is_some() {
                let quoted = cell::quoted(text);
                let reading = msg!("reading-result", text = quoted, result = outcome.sign());
                draft.tell(reading, Some(GivenAnswer::Result(text.into())));
            }
            return Ok(outcome);
        }
        let cause = match written {
            WrittenResult::Unreadable | WrittenResult::Match(..) => {
                return Err(msg!("result-unreadable"));
            }
            WrittenResult::Date => msg!("result-is-date"),
            WrittenResult::Number(_) => msg!("result-scale-unknown"),
            WrittenResult::Letter(_) => msg!("result-letter-unknown"),
            WrittenResult::OddScores => msg!("result-odd-scores"),
            WrittenResult::Known(_) | WrittenResult::Dash => msg!("result-no-winner"),
            WrittenResult::Phrase => msg!("result-in-words"),
        };
        draft.put(Question::Result { text: text.into() });
        Err(cause)
    };
    let with_meaning = |(key, _)| {
        let text = rows.text(key);
        let fault = |cause| {
            if key == 0 {
                cause
            } else {
                cell::fault(text.trim_start_matches(BLACK_FIRST), cause)
            }
        };
        (key, meaning(text).map_err(fault))
    };
    texts.into_iter().map(with_meaning).collect()
}

/// Asks if a clock would be hours long in minutes.
fn are_seconds(texts: &[(Text, u32)], rows: &Rows, answers: &Answers, draft: &mut Draft) -> bool {
    let has_hours = |&&(text, _): &&(Text, u32)| {
        let time = rows.text(text).split('+').next().unwrap_or_default();
        time.trim().parse().is_ok_and(|time: u32| time >= 180)
    };
    let Some(&(text, line)) = texts.iter().find(has_hours) else {
        return false;
    };
    let text = cell::quoted(rows.text(text));
    let asked = msg!("check-clock-unit", text = text, line = line.to_string());
    let seconds = (msg!("clocks-in-seconds"), "seconds");
    let minutes = (msg!("clocks-in-minutes"), "minutes");
    let unit = draft.ask(Check::new("clocks", asked, [seconds, minutes]), answers);
    unit.as_deref() == Some("seconds")
}

pub fn clocks(rows: &Rows, answers: &Answers, draft: &mut Draft) -> Clocks {
    /// More than these are not asked about one by one.
    const MOST_UNREADABLE: usize = 5;
    let mut unread = rows.distinct_in(Column::Clock);
    let in_seconds = rows.clocks_in_seconds || are_seconds(&unread, rows, answers, draft);
    let read = |text| match in_seconds {
        true => Clock::from_seconds(rows.text(text)).ok(),
        false => rows.text(text).parse().ok(),
    };
    let mut clocks = FxHashMap::from_iter(unread.iter().map(|&(text, _)| (text, read(text))));
    unread.retain(|&(text, _)| text != 0 && clocks[&text].is_none());
    let can_ask = rows.is_typed() && unread.len() <= MOST_UNREADABLE;
    let mut warning = None;
    for (key, line) in unread {
        let text = cell::quoted(rows.text(key));
        let line = line.to_string();
        // In Spanish, "rápidas" is blitz to some and rapid to others.
        let has_two_meanings = cell::letters(&text).starts_with("rapida");
        let is_open = answers.lasting.clock.is_none();
        let mut pool = cell::pool(&text).filter(|_| !has_two_meanings);
        if let Some(pool) = pool {
            let clock = pool.typical_clock().to_string();
            draft.tell(msg!("reading-clock", text = text, clock = clock), None);
        } else if has_two_meanings || (is_open && can_ask && cell::letter_count(&text) > 0) {
            let asked = msg!("check-clock", text = &text, line = line);
            let choices = Pool::BY_CLOCK.map(|pool| (pool.label(), pool.code()));
            let choices = choices.into_iter().chain([(msg!("clock-is-none"), "none")]);
            let code = draft.ask(Check::new(&text, asked, choices), answers);
            pool = code.and_then(|code| Pool::from_code(&code));
        } else if is_open {
            warning.get_or_insert(msg!("warn-clock-unreadable", text = text, line = line));
        }
        clocks.insert(key, pool.map(Pool::typical_clock));
    }
    draft.warnings.extend(warning);
    clocks
}
