//! What the page is told of an open file.

use crate::chess::Pool;
use crate::club::{Club, RuleSet};
use crate::command::{Command, RulesChange};
use crate::form::Params;
use crate::format::review::{Answers, NameQuestion};
use crate::i18n::{Label, Message};
use crate::import::{Draft, Joining};
use crate::web::open_files::{JoinedClub, Review, UnusedRatings};

/// How many entries of each list the page is sent.
const MOST_LISTED: usize = 200;

fn first<T: Clone>(all: &[T]) -> Vec<T> {
    all.iter().take(MOST_LISTED).cloned().collect()
}

/// The first of `count`, and then how many more there are.
fn listed(all: impl Iterator<Item = Message>, count: usize) -> Vec<Message> {
    let more = (count > MOST_LISTED).then(|| msg!("and-more", count = count - MOST_LISTED));
    all.take(MOST_LISTED).chain(more).collect()
}

fn unanswered(mut names: Vec<NameQuestion>, answers: &Answers) -> Vec<NameQuestion> {
    names.retain(|question| !answers.has_answered(question));
    names.sort_by_key(|question| !question.required);
    names.truncate(NameQuestion::MOST);
    names
}

pub fn of_file(draft: &Draft, answers: &Answers) -> Review {
    let (preset, why) = draft.likely_preset();
    let has_no_clock = draft.games.iter().any(|(_, game)| game.clock.is_none());
    // Those that wait for an answer come first, so that none is beyond the end of the list.
    let mut corrections = draft.corrections.clone();
    corrections.sort_by_key(|correction| correction.choice.is_some());
    Review {
        answers: answers.clone(),
        usable: draft.is_usable(),
        problems: first(&draft.problems),
        problem_count: draft.problems.len() as u32,
        warnings: first(&draft.warnings),
        questions: draft.questions.clone(),
        events_in_doubt: first(&draft.events_in_doubt),
        choice: (draft.rules.is_none() && draft.is_usable()).then_some(why),
        counts: draft.counts(None),
        no_colors: draft.colors_warning(),
        takes_clock: has_no_clock
            || draft
                .games
                .iter()
                .any(|(id, _)| draft.with_given_clock.contains(id)),
        is_roster: draft.games.is_empty() && !draft.initial_ratings.is_empty(),
        sheets: first(&draft.sheets),
        readings: draft.readings.clone(),
        decodings: first(&draft.decodings),
        corrections: first(&corrections),
        new_games: listed(
            draft.new_games().map(|game| draft.in_words(game)),
            draft.new_games().count(),
        ),
        new_players: listed(
            draft.newcomers().map(Message::verbatim),
            draft.newcomers().count(),
        ),
        event: draft.whole_event(),
        preset_for_ratings: (!draft.initial_ratings.is_empty()).then_some(preset),
        names: unanswered(draft.name_questions(), answers),
        joining: None,
    }
}

pub fn of_addition(file: &Draft, joining: &Joining, answers: &Answers, club: &Club) -> Review {
    let (draft, rules) = (&joining.draft, &club.rules.first);
    let count_in = |&pool: &Pool| {
        let games = draft.new_games().filter(|game| game.outcome.is_played());
        let count = games.filter(|game| rules.pool(game.clock) == pool).count();
        (count > 0).then(|| {
            msg!(
                "labelled",
                label = pool.label(),
                text = msg!("games-count", count = count)
            )
        })
    };
    Review {
        usable: true,
        counts: draft.counts(Some(joining.known_games)),
        is_roster: file.games.is_empty() && !draft.initial_ratings.is_empty(),
        names: unanswered(joining.names.clone(), answers),
        joining: Some(JoinedClub {
            name: club.name.clone(),
            gains: !joining.edit().is_empty(),
            has_open_question: joining.has_open_question(answers),
            same_sheet: joining.same_sheet,
            has_pools_by_clock: rules.pools_by_clock,
            pools: rules
                .pools()
                .iter()
                .filter(|_| rules.pools_by_clock)
                .filter_map(count_in)
                .collect(),
            unused_ratings: unused_ratings(draft, rules),
        }),
        ..of_file(draft, answers)
    }
}

fn unused_ratings(draft: &Draft, rules: &RuleSet) -> Option<UnusedRatings> {
    let (why, taking) = draft.unused_ratings(rules)?;
    let (offer, change) = if taking.method != rules.method {
        let offer = msg!("rules-offer-method", rules = taking.method.preset().label());
        return Some(UnusedRatings {
            why,
            offer,
            command: Command::ReplaceRules(Box::new(taking)),
        });
    } else if taking.pools_by_clock != rules.pools_by_clock {
        (msg!("rules-offer-pools"), "pools_by_clock")
    } else {
        (msg!("rules-offer-openings"), "opening_ratings")
    };
    let change = RulesChange::Typed(Params::default().with(change, "1"));
    Some(UnusedRatings {
        why,
        offer,
        command: Command::SetRules { from: None, change },
    })
}
