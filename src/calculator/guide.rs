//! A rule set in plain words, written from its settings so that the two cannot disagree.

use crate::chess::{Clock, whole};
use crate::club::{Method, RuleSet};
use crate::i18n::Message;
use crate::rating::house::{HouseRules, LevelTo, SimplifiedRounding};

pub fn describe(rules: &RuleSet) -> Vec<Message> {
    let mut sentences = method(&rules.method);
    let discipline = rules.discipline.into_iter().flat_map(|rules| {
        [
            msg!("rule-bad-faith", days = rules.answer_days),
            msg!(
                "rule-faults",
                points = rules.penalty,
                months = rules.suspension_months
            ),
            if rules.expulsion_voids_past {
                msg!("rule-expulsion-all")
            } else {
                msg!("rule-expulsion-onward")
            },
            msg!("rule-faults-expire", months = rules.expiry_months),
        ]
    });
    let common = [
        Some(if rules.takes_initial_ratings {
            msg!("rule-openings")
        } else {
            msg!("rule-no-openings")
        }),
        Some(if rules.pools_by_clock {
            msg!("rule-three-pools")
        } else {
            msg!("rule-one-pool")
        }),
        rules
            .usual_clock
            .map(|clock| msg!("rule-usual-clock", clock = clock.to_string())),
        rules.needs_clock.then_some(msg!("rule-needs-clock")),
        rules
            .daily_limit
            .map(|limit| msg!("rule-daily-limit", count = limit)),
        (rules.provisional_games > 0)
            .then(|| msg!("rule-provisional", count = rules.provisional_games)),
        (rules.inactive_months > 0).then(|| msg!("rule-inactive", count = rules.inactive_months)),
        rules.marks_unvalidated.then_some(msg!("rule-unvalidated")),
        rules.player_numbers.as_ref().map(|numbers| {
            msg!(
                "rule-numbers",
                first = format!("{}{}", numbers.prefix, numbers.first)
            )
        }),
        rules.reports.map(|rules| {
            msg!(
                "rule-reports",
                days = rules.report_days,
                answer = rules.answer_days
            )
        }),
    ];
    sentences.extend(common.into_iter().flatten().chain(discipline));
    sentences
}

fn method(method: &Method) -> Vec<Message> {
    match method {
        Method::Fide(rules) => {
            let steps = vec![
                msg!(
                    "rule-k-master",
                    k = rules.master_k,
                    rating = rules.master_rating
                ),
                msg!(
                    "rule-k-junior",
                    k = rules.junior_k,
                    rating = rules.junior_rating
                ),
                msg!(
                    "rule-k-newcomer",
                    k = rules.newcomer_k,
                    count = rules.newcomer_games,
                    other = rules.k
                ),
            ];
            let k = rules
                .fixed_k
                .map_or(steps, |k| vec![msg!("rule-k-fixed", k = k)]);
            [
                vec![msg!("rule-fide")],
                k,
                vec![
                    msg!("rule-700", most = rules.k_times_games),
                    msg!("rule-fide-first"),
                ],
            ]
            .concat()
        }
        Method::Glicko(rules) => vec![
            msg!("rule-glicko", start = rules.start),
            msg!(
                "rule-range",
                margin = rules.start_deviation * rules.range_width
            ),
            if rules.c > 0.0 {
                msg!(
                    "rule-idle",
                    margin = whole(rules.widened(60.0, 12) * rules.range_width),
                    from = 60.0 * rules.range_width
                )
            } else {
                msg!("rule-idle-nothing")
            },
        ],
        Method::Glicko2(rules) => {
            vec![
                msg!("rule-glicko", start = rules.start),
                msg!(
                    "rule-range",
                    margin = rules.start_deviation * rules.range_width
                ),
                msg!("rule-glicko2"),
            ]
        }
        Method::House(rules) => house(rules),
        Method::Elo(rules) => vec![
            msg!("rule-elo", start = rules.start),
            msg!("rule-k-fixed", k = rules.k),
        ],
    }
}

fn house(rules: &HouseRules) -> Vec<Message> {
    let mut sentences = vec![msg!("rule-house", start = rules.start, k = rules.k)];
    sentences.extend(
        rules
            .k_steps
            .iter()
            .map(|step| msg!("rule-k-step", k = step.k, rating = step.from)),
    );
    sentences.extend((!rules.k_steps.is_empty()).then_some(if rules.k_returns {
        msg!("rule-k-returns")
    } else {
        msg!("rule-k-stays")
    }));
    sentences.extend(rules.never_falls.then_some(msg!("rule-never-falls")));
    sentences.extend(rules.simplified.map(|rounding| match rounding {
        SimplifiedRounding::Gain => msg!("rule-simplified", rounded = msg!("rule-round-gain")),
        SimplifiedRounding::NewRating => {
            msg!("rule-simplified", rounded = msg!("rule-round-rating"))
        }
    }));
    sentences.extend(rules.levelling.map(|to| match to {
        LevelTo::NewRating => msg!("rule-levelling", rating = msg!("rule-level-new")),
        LevelTo::StartRating => msg!("rule-levelling", rating = msg!("rule-level-start")),
    }));
    sentences
}

/// The Puerto Real centre names 90, 60, 30, 5 or 3, and 1 minutes. Clocks in between go by FIDE's limits.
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
    let (old, new) = (describe(before), describe(after));
    let added: Vec<Message> = new
        .iter()
        .filter(|sentence| !old.contains(sentence))
        .cloned()
        .collect();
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
pub fn changes(rules: &crate::club::rules::RuleBook) -> Vec<(crate::chess::Day, Message)> {
    let change = |(day, after): &(crate::chess::Day, RuleSet)| {
        let sentences = differences(rules.on(day.plus_days(-1)), after).into_iter();
        (
            *day,
            sentences.fold(msg!("guide-rules-change", day = *day), |text, next| {
                msg!("sentences", first = text, next = next)
            }),
        )
    };
    rules.changes.iter().map(change).collect()
}
