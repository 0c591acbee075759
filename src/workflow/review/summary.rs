//! What the page and the command are told of the open files.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::chess::PlayerIdx;
use crate::club::{Club, Id, Preset, RuleSet};
use crate::command::{Command, RulesChange};
use crate::form::Params;
use crate::format::review::{
    Answers, Correction, Decoding, EventInDoubt, NameQuestion, Problem, Question, Reading,
    SameSheetQuestion, SheetUse,
};
use crate::format::wording::labelled;
use crate::i18n::{Label, Message};
use crate::import::{Draft, Joining};

/// How many entries of each list the page is sent. Answering questions brings the next.
const MOST_LISTED: usize = 200;

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Review {
    pub answers: Answers,
    pub usable: bool,

    /// The first of them, and how many there are in all.
    pub problems: Vec<Problem>,
    pub problem_count: u32,
    /// Rows that are taken, and yet may be slips.
    pub doubts: Vec<Problem>,
    pub warnings: Vec<Message>,
    pub no_colors: Option<Message>,
    pub questions: Vec<Question>,
    pub names: Vec<NameQuestion>,
    pub events_in_doubt: Vec<EventInDoubt>,
    pub corrections: Vec<Correction>,
    pub sheets: Vec<SheetUse>,
    pub readings: Vec<Reading>,
    pub decodings: Vec<Decoding>,
    /// Why these rules, when the file named none.
    pub choice: Option<Message>,
    /// Rules that take the file's ratings, if it has any.
    pub preset_for_ratings: Option<Preset>,
    /// Given when the file is that of one tournament.
    pub event: Option<Id>,

    /// Games, players and the rest, counted in words.
    pub counts: Vec<Message>,
    /// The first of the games and of the players that are new.
    pub new_games: Vec<Message>,
    pub new_players: Vec<Message>,
    /// Whether any game has no clock of its own.
    pub takes_clock: bool,
    /// Ratings with no game to date them by.
    pub is_roster: bool,
    /// Given when the file is to be added to a club.
    pub joining: Option<JoinedClub>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct JoinedClub {
    pub id: Id,
    pub name: String,
    /// Whether the file has anything that the club lacks.
    pub gains: bool,
    pub has_open_question: bool,
    pub same_sheet: Option<SameSheetQuestion>,
    /// How many of the new games go to each list, if the club has one for each kind of clock.
    pub pools: Option<Vec<Message>>,
    pub unused_ratings: Option<UnusedRatings>,
    /// Beside the first of [`Review::new_players`], in their order: who each is in the file.
    pub newcomers: Vec<NameInFile>,
    /// The names that the user has said to be members, each with that member's name.
    pub matched: Vec<(NameInFile, String)>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NameInFile {
    /// As in [`Answers::people`].
    pub person: Id,
    pub name: String,
}

/// The club's rules would not use the file's ratings.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct UnusedRatings {
    pub why: Message,
    /// A change to rules that would, in words and as a command.
    pub offer: Message,
    pub command: Command,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Stage<'a> {
    /// How the files are read is in question.
    Asking,
    /// They are shown by themselves, and can be kept as a club.
    Ranked,
    Adding(&'a JoinedClub),
}

fn first<T: Clone>(all: &[T], most: usize) -> Vec<T> {
    all[..all.len().min(most)].to_vec()
}

/// The first of them, and then how many more there are.
fn listed<T>(mut all: impl Iterator<Item = T>, in_words: impl Fn(T) -> Message) -> Vec<Message> {
    let mut listed: Vec<Message> = all.by_ref().take(MOST_LISTED).map(in_words).collect();
    let more = all.count();
    listed.extend((more > 0).then(|| msg!("and-more", count = more)));
    listed
}

impl Review {
    pub fn stage(&self) -> Stage<'_> {
        match &self.joining {
            Some(club) => Stage::Adding(club),
            None if self.usable && self.questions.is_empty() => Stage::Ranked,
            None => Stage::Asking,
        }
    }

    /// Whether an addition waits for an answer, or would add nothing.
    pub fn is_held_back(&self) -> bool {
        self.joining
            .as_ref()
            .is_some_and(|club| club.has_open_question || !club.gains)
    }

    /// How the files were read, with at `most` so many of each remark. It leaves out what they hold.
    pub fn of_reading(draft: &Draft, answers: &Answers, most: usize) -> Review {
        let (preset, why) = draft.likely_preset();
        // Those that wait for an answer come first, so that none is beyond the end of the list.
        let mut corrections = draft.corrections.clone();
        corrections.sort_by_key(|correction| correction.choice.is_some());
        let mut readings = draft.readings.clone();
        let unlisted = unlisted(draft).filter(|_| answers.club.is_none());
        readings.extend(unlisted.map(|text| Reading { text, answer: None }));
        Review {
            answers: answers.clone(),
            usable: draft.is_usable(),
            problems: first(&draft.problems, most),
            problem_count: draft.problems.len() as u32,
            doubts: first(&draft.doubts, most),
            warnings: first(&draft.warnings, most),
            no_colors: draft.colors_warning(),
            questions: draft.questions.clone(),
            names: first(&draft.name_questions, most),
            events_in_doubt: first(&draft.events_in_doubt, most),
            corrections: first(&corrections, most),
            sheets: first(&draft.sheets, most),
            readings,
            decodings: first(&draft.decodings, most),
            choice: (draft.rules.is_none() && draft.is_usable()).then_some(why),
            preset_for_ratings: (!draft.initial_ratings.is_empty()).then_some(preset),
            event: draft.whole_event(),
            ..Review::default()
        }
    }

    pub(super) fn of_file(draft: &Draft, answers: &Answers) -> Review {
        let mut games = draft.games.iter();

        Review {
            counts: draft.counts(None),
            new_games: listed(draft.new_games(), |game| draft.in_words(game)),
            new_players: listed(draft.newcomers(), Message::verbatim),
            takes_clock: games
                .any(|game| game.clock.is_none() || draft.with_given_clock.contains(&game.id)),
            is_roster: draft.games.is_empty() && !draft.initial_ratings.is_empty(),
            ..Review::of_reading(draft, answers, MOST_LISTED)
        }
    }

    pub(super) fn of_addition(
        file: &Draft,
        joining: &Joining,
        answers: &Answers,
        club: &Club,
    ) -> Review {
        let draft = &joining.draft;
        let rules = &club.rules.first;
        let gains = !joining.edit().is_empty();
        // The two drafts have the same people in the same order, under other ids.
        let people = || file.people.iter().zip(&draft.people);
        let in_file = |person: Id, name: &String| NameInFile {
            person,
            name: name.clone(),
        };
        let newcomers = people().filter(|(_, joined)| !draft.in_club.contains_key(&joined.id));
        let newcomers = newcomers.map(|(person, _)| in_file(person.id, &person.player.name));
        let chosen: FxHashMap<Id, Option<Id>> = answers.people.iter().copied().collect();
        let matched = people().filter_map(|(person, joined)| {
            let member = club.member_with((*chosen.get(&person.id)?)?)?;
            (member.id == joined.id && !member.erased)
                .then(|| (in_file(person.id, &person.player.name), member.label()))
        });
        Review {
            usable: true,
            counts: counts_of_addition(joining, gains),
            is_roster: file.games.is_empty() && !draft.initial_ratings.is_empty(),
            joining: Some(JoinedClub {
                id: club.id,
                name: club.name.clone(),
                gains,
                has_open_question: joining.has_open_question(),
                same_sheet: joining.same_sheet,
                pools: rules.pools_by_clock.then(|| games_by_pool(draft, rules)),
                unused_ratings: unused_ratings(draft, rules),
                newcomers: newcomers.take(MOST_LISTED).collect(),
                matched: matched.collect(),
            }),
            ..Review::of_file(draft, answers)
        }
    }
}

/// With the rows that wait for an answer and, if nothing else is new, what there is to add.
fn counts_of_addition(joining: &Joining, gains: bool) -> Vec<Message> {
    let draft = &joining.draft;
    let mut counts = draft.counts(Some(joining.known_games));
    let waiting = draft.waiting_corrections();
    counts.extend((waiting > 0).then(|| msg!("count-waiting", count = waiting)));
    if gains && draft.games.is_empty() && draft.newcomers().next().is_none() {
        let is_changed = |id: &Id| draft.in_club.get(id) == Some(&true);
        let members = draft.people.iter().map(|person| person.id);
        let members = members.filter(is_changed).collect::<FxHashSet<Id>>().len();
        let events = draft.events.iter().filter(|(id, _)| is_changed(id)).count();
        let adjustments = draft.adjustments.len();
        for (count, words) in [
            (members, msg!("count-changed-members", count = members)),
            (events, msg!("count-changed-events", count = events)),
            (adjustments, msg!("count-adjustments", count = adjustments)),
        ] {
            counts.extend((count > 0).then_some(words));
        }
    }
    counts
}

/// A list has only those with a rating or a game, so a file's other players are named.
fn unlisted(draft: &Draft) -> Option<Message> {
    const MOST_NAMED: usize = 20;
    if !draft.games.is_empty() || draft.initial_ratings.is_empty() {
        return None;
    }
    let rated = draft.initial_ratings.iter().map(|given| given.player);
    let rated: FxHashSet<PlayerIdx> = rated.collect();
    let others = PlayerIdx::enumerate(&draft.people).filter(|(at, _)| !rated.contains(at));
    let mut names: Vec<&str> = others.map(|(_, person)| &*person.player.name).collect();
    let count = names.len();
    if count > MOST_NAMED {
        names.truncate(MOST_NAMED);
        names.push("…");
    }
    (count > 0).then(|| msg!("reading-unrated", count = count, names = names.join(" · ")))
}

fn games_by_pool(draft: &Draft, rules: &RuleSet) -> Vec<Message> {
    let mut counts = Vec::new();
    for &pool in rules.pools() {
        let games = draft.new_games().filter(|game| game.outcome.is_played());
        let count = games.filter(|game| rules.pool(game.clock) == pool).count();
        if count > 0 {
            counts.push(labelled(pool.label(), msg!("games-count", count = count)));
        }
    }
    counts
}

fn unused_ratings(draft: &Draft, rules: &RuleSet) -> Option<UnusedRatings> {
    let (why, taking) = draft.unused_ratings(rules)?;
    let turning_on = |setting| Command::SetRules {
        from: None,
        change: RulesChange::Typed(Params::default().with(setting, "1")),
    };
    let (offer, command) = if taking.method != rules.method {
        let offer = msg!("rules-offer-method", rules = taking.method.preset().label());
        (offer, Command::ReplaceRules(Box::new(taking)))
    } else if taking.pools_by_clock != rules.pools_by_clock {
        (msg!("rules-offer-pools"), turning_on("pools_by_clock"))
    } else {
        (msg!("rules-offer-openings"), turning_on("opening_ratings"))
    };
    Some(UnusedRatings {
        why,
        offer,
        command,
    })
}
