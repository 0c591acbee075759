//! A rule set in plain words, written from its settings so that the two cannot disagree.

use crate::chess::{Clock, Day};
use crate::club::rules::RuleBook;
use crate::club::{RuleSet, settings};
use crate::i18n::Message;

pub fn describe(rules: &RuleSet) -> Vec<Message> {
    let mut sentences = settings::of_method(&rules.method).sentences;
    let mut say = |sentence| sentences.push(sentence);
    say(if rules.takes_initial_ratings {
        msg!("rule-openings")
    } else {
        msg!("rule-no-openings")
    });
    say(if rules.pools_by_clock {
        msg!("rule-three-pools")
    } else {
        msg!("rule-one-pool")
    });
    if let Some(clock) = rules.usual_clock {
        say(msg!("rule-usual-clock", clock = clock.to_string()));
    }
    if rules.needs_clock {
        say(msg!("rule-needs-clock"));
    }
    if let Some(limit) = rules.daily_limit {
        say(msg!("rule-daily-limit", count = limit));
    }
    if rules.provisional_games > 0 {
        say(msg!("rule-provisional", count = rules.provisional_games));
    }
    if rules.inactive_months > 0 {
        say(msg!("rule-inactive", count = rules.inactive_months));
    }
    if rules.marks_unvalidated {
        say(msg!("rule-unvalidated"));
    }
    if let Some(numbers) = &rules.player_numbers {
        let first = format!("{}{}", numbers.prefix, numbers.first);
        say(msg!("rule-numbers", first = first));
    }
    if let Some(reports) = rules.reports {
        say(msg!(
            "rule-reports",
            days = reports.report_days,
            answer = reports.answer_days
        ));
    }
    if let Some(discipline) = rules.discipline {
        say(msg!("rule-bad-faith", days = discipline.answer_days));
        say(msg!(
            "rule-faults",
            points = discipline.penalty,
            months = discipline.suspension_months
        ));
        say(if discipline.expulsion_voids_past {
            msg!("rule-expulsion-all")
        } else {
            msg!("rule-expulsion-onward")
        });
        let months = discipline.expiry_months;
        say(msg!("rule-faults-expire", months = months));
    }
    sentences
}

/// The Puerto Real centre names 90, 60, 30, 5 or 3, and 1 minutes. Clocks in between go by FIDE's
/// limits.
pub fn house_name(clock: Clock) -> Message {
    match clock.thinking_seconds() / 60 {
        90.. => msg!("pace-competition"),
        60.. => msg!("pace-centre"),
        11.. => msg!("pace-semi-rapid"),
        3.. => msg!("pace-blitz"),
        _ => msg!("pace-bullet"),
    }
}

/// What `after` says that `before` does not or, if that is nothing, what it no longer says.
pub fn differences(before: &RuleSet, after: &RuleSet) -> Vec<Message> {
    let old = describe(before);
    let new = describe(after);
    let mut added = new.clone();
    added.retain(|sentence| !old.contains(sentence));
    let removed = old.iter().filter(|sentence| !new.contains(sentence));
    match () {
        _ if !added.is_empty() => added,
        _ if old != new => removed
            .map(|sentence| msg!("guide-no-longer", rule = sentence.clone()))
            .collect(),
        _ if before == after => vec![msg!("guide-change-repeats")],
        _ if before.categories != after.categories => vec![msg!("guide-change-categories")],
        _ => vec![msg!("guide-change-advanced")],
    }
}

/// Each dated change, in words.
pub fn changes(rules: &RuleBook) -> Vec<(Day, Message)> {
    let change = |(day, after): &(Day, RuleSet)| {
        let sentences = differences(rules.on(day.plus_days(-1)), after).into_iter();
        let heading = msg!("guide-rules-change", day = *day);
        let join = |first: Message, next: Message| msg!("sentences", first = first, next = next);
        (*day, sentences.fold(heading, join))
    };
    rules.changes.iter().map(change).collect()
}
