//! What can be known only from a whole column of results, or of clocks.

use rustc_hash::FxHashMap;

use crate::chess::{Clock, Outcome, Pool, Score};
use crate::format::review::{Answers, Check, Column, GivenAnswer, Question};
use crate::i18n::{Label, Message};
use crate::import::cell;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::draft::Draft;
use crate::import::rows::{ImportedRow, Rows, Text};

/// The meaning of each distinct text in one file's columns.
pub struct Columns {
    outcomes: FxHashMap<Text, Result<Outcome, Message>>,
    clocks: FxHashMap<Text, Option<Clock>>,
}

impl Columns {
    pub fn read(rows: &mut Rows, answers: &Answers, draft: &mut Draft) -> Result<Columns, Message> {
        take_matches(rows, answers, draft)?;
        Ok(Columns {
            outcomes: outcomes(rows, answers, draft),
            clocks: clocks(rows, answers, draft),
        })
    }

    pub fn outcome(&self, rows: &Rows, row: &ImportedRow) -> Result<Outcome, Message> {
        let text = row.get(Column::Result);
        self.outcomes[&text].clone().map_err(|cause| match text {
            0 => cause,
            _ => cell::fault(rows.text(text), cause),
        })
    }

    pub fn clock(&self, row: &ImportedRow) -> Option<Clock> {
        self.clocks[&row.get(Column::Clock)]
    }
}

/// Where most results are like `2-0`, each row becomes the games that the user says it is.
fn take_matches(rows: &mut Rows, answers: &Answers, draft: &mut Draft) -> Result<(), Message> {
    let mut scores = FxHashMap::default();
    for (text, _) in rows.distinct_in(Column::Result) {
        if let WrittenResult::Match(one, other) = result::read(rows.text(text)) {
            scores.insert(text, [one as usize, other as usize]);
        }
    }
    let mut matches = rows
        .games
        .iter()
        .map(|row| row.get(Column::Result))
        .filter(|text| scores.contains_key(text));
    let Some(example) = matches.nth(rows.games.len() / 2) else {
        return Ok(());
    };
    let text = msg!("check-scores", text = cell::quoted(rows.text(example)));
    let choices = [
        (msg!("scores-of-matches"), "matches"),
        (msg!("scores-of-games"), "games"),
    ];
    let Some(answer) = draft.ask(Check::new("scores", text, choices), answers) else {
        rows.games.retain(|_| answers.is_for_site);
        return Ok(());
    };
    for mut row in std::mem::take(&mut rows.games) {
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
        for (score, count) in Score::BEST_FIRST.into_iter().zip(counts) {
            rows.fill(&mut row, Column::Result, Outcome::Played(score).code());
            (0..count).try_for_each(|_| rows.push(row))?;
        }
    }
    Ok(())
}

fn outcomes(
    rows: &Rows,
    answers: &Answers,
    draft: &mut Draft,
) -> FxHashMap<Text, Result<Outcome, Message>> {
    let texts = rows.distinct_in(Column::Result);
    let scale = rows.scale(texts.iter().map(|&(text, _)| text));
    let mut meaning = |text: &str| {
        let written = result::read(text);
        let is_letter = matches!(written, WrittenResult::Letter(_));
        let inferred = scale
            .outcome(text)
            .filter(|_| !answers.doubted_results.iter().any(|own| own == text));
        // A letter means what its club means by it, whatever the letters beside it suggest.
        let answered = (inferred.is_none() || is_letter)
            .then(|| answers.result(text))
            .flatten();
        if let Some(outcome) = answered.or(inferred) {
            if is_letter || answered.is_some() {
                let reading = msg!(
                    "reading-result",
                    text = cell::quoted(text),
                    result = outcome.sign()
                );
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
    let texts = texts.iter();
    texts
        .map(|&(text, _)| (text, meaning(rows.text(text))))
        .collect()
}

fn clocks(rows: &Rows, answers: &Answers, draft: &mut Draft) -> FxHashMap<Text, Option<Clock>> {
    /// More than these are not asked about one by one.
    const MOST_UNREADABLE: usize = 5;
    let texts = rows.distinct_in(Column::Clock);
    let has_hours = |&&(text, _): &&(Text, u32)| {
        let time = rows.text(text).split('+').next().unwrap_or_default();
        time.trim().parse().is_ok_and(|time: u32| time >= 180)
    };
    let mut in_seconds = rows.clocks_in_seconds;
    if let Some(&(text, line)) = texts.iter().find(has_hours).filter(|_| !in_seconds) {
        let text = msg!(
            "check-clock-unit",
            text = cell::quoted(rows.text(text)),
            line = line.to_string()
        );
        let choices = [
            (msg!("clocks-in-seconds"), "seconds"),
            (msg!("clocks-in-minutes"), "minutes"),
        ];
        in_seconds = draft
            .ask(Check::new("clocks", text, choices), answers)
            .is_some_and(|unit| unit == "seconds");
    }
    let read = |text: &str| match in_seconds {
        true => Clock::from_seconds(text).ok(),
        false => text.parse().ok(),
    };
    let mut clocks: FxHashMap<_, _> = texts
        .iter()
        .map(|&(text, _)| (text, read(rows.text(text))))
        .collect();
    let mut unread = texts;
    unread.retain(|&(text, _)| text != 0 && clocks[&text].is_none());
    let mut has_warned = false;
    for &(key, line) in &unread {
        let text = cell::quoted(rows.text(key));
        // In Spanish, "rápidas" is blitz to some and rapid to others.
        let has_two_meanings = cell::letters(&text).starts_with("rapida");
        let is_open = answers.lasting.clock.is_none() || has_two_meanings;
        let is_asked =
            rows.is_typed() && unread.len() <= MOST_UNREADABLE && cell::letter_count(&text) > 0;
        let mut pool = cell::pool(&text).filter(|_| !has_two_meanings);
        if let Some(pool) = pool {
            draft.tell(
                msg!(
                    "reading-clock",
                    text = text,
                    clock = pool.typical_clock().to_string()
                ),
                None,
            );
        } else if is_open && (is_asked || has_two_meanings) {
            let asked = msg!("check-clock", text = &text, line = line.to_string());
            let choices = Pool::BY_CLOCK.map(|pool| (pool.label(), pool.code()));
            pool = draft
                .ask(Check::new(&text, asked, choices), answers)
                .and_then(|code| Pool::from_code(&code));
        } else if is_open && !std::mem::replace(&mut has_warned, true) {
            draft.warnings.push(msg!(
                "warn-clock-unreadable",
                text = text,
                line = line.to_string()
            ));
        }
        clocks.insert(key, pool.map(Pool::typical_clock));
    }
    clocks
}
