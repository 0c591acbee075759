//! An import that has been read and not yet stored.

use std::mem::discriminant;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ending::Ending;
use super::people::Person;
use super::rows::SiteDetails;
use crate::chess::{Day, PlayerIdx};
use crate::club::fact::{
    Adjustment, Birth, Event, ImportRecord, IndexedBye, IndexedGame, InitialRating,
};
use crate::club::restated::Restatement;
use crate::club::{ClubGame, Id, RuleSet};
use crate::format::feed::teams::TeamTables;
use crate::format::feed::{FeedHeader, FeedList};
use crate::format::review::{
    Answers, Check, Correction, CorrectionChoice, Decoding, EventInDoubt, GivenAnswer,
    NameQuestion, Problem, Question, Reading, SheetUse,
};
use crate::format::wording;
use crate::i18n::Message;

/// What a feed has that no file of games does.
#[derive(Clone, Debug)]
pub struct FeedExtras {
    pub header: FeedHeader,
    pub lists: Vec<FeedList>,
    pub rule_changes: Vec<(Day, RuleSet)>,
    pub restatements: Vec<Restatement>,
    /// By event.
    pub teams: Vec<(Id, TeamTables)>,
}

/// Players and events are indices into `people` and `events`. Ids come from the content, so two
/// imports of a file agree.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub name: String,
    pub rules: Option<RuleSet>,
    pub people: Vec<Person>,
    /// Shared with the club that shows their ranking.
    pub games: Rc<Vec<ClubGame>>,
    pub byes: Vec<(Id, IndexedBye)>,
    pub events: Vec<(Id, Event)>,
    pub initial_ratings: Vec<InitialRating<PlayerIdx>>,
    pub adjustments: Vec<(Id, Adjustment<PlayerIdx>)>,
    /// Only a feed has this.
    pub published: Option<Box<FeedExtras>>,
    pub problems: Vec<Problem>,
    /// Rows that are taken, and yet may be slips. They are looked for only in a site's file.
    pub doubts: Vec<Problem>,
    pub warnings: Vec<Message>,
    pub site: SiteDetails,
    pub has_private_fields: bool,
    /// By name, also from rows that are left out. `None` for one that cannot be read.
    pub births: Vec<(String, Option<Birth>)>,
    /// Whether numbers beside its names, which no title explains, may be years of birth.
    pub has_untitled_years: bool,
    pub is_for_site: bool,
    /// Whether the file is a site's, and so need have no game yet.
    pub may_be_empty: bool,
    pub questions: Vec<Question>,
    /// Those that have no answer yet. Nothing is stored until they have.
    pub name_questions: Vec<NameQuestion>,
    pub events_in_doubt: Vec<EventInDoubt>,
    /// By event. A feed has none, since it says of every event whether it is over.
    pub endings: FxHashMap<Id, Ending>,
    pub sheets: Vec<SheetUse>,
    pub readings: Vec<Reading>,
    pub decodings: Vec<Decoding>,
    pub corrections: Vec<Correction>,
    /// The games and byes whose date the file does not state.
    pub undated: FxHashSet<Id>,
    /// The games whose clock is the user's word.
    pub with_given_clock: FxHashSet<Id>,
    /// Whether the file says that its ratings are of a club with a single list.
    pub has_one_pool: bool,
    /// Whether the file is that of one tournament, as a TRF is.
    pub is_one_event: bool,
    /// What the club keeps for its next import.
    pub record: ImportRecord,
    /// People who are in the files under two names, each with the one whose name is kept.
    pub renamed: FxHashMap<PlayerIdx, PlayerIdx>,
    /// Records of a club that the file shows to be slips, such as a misspelt player's.
    pub withdrawn: Vec<Id>,
    /// The people and events that a club already has, and whether the import adds to their record.
    pub in_club: FxHashMap<Id, bool>,
}

impl Draft {
    pub fn games_mut(&mut self) -> &mut Vec<ClubGame> {
        Rc::make_mut(&mut self.games)
    }

    /// Notes for the review how something was read. One that has an answer is always listed, since
    /// that is where the answer is changed.
    pub(super) fn tell(&mut self, text: Message, answer: Option<GivenAnswer>) {
        const MOST: usize = 30;
        let remarks = self.readings.iter().filter(|own| own.answer.is_none());
        let has_room = answer.is_some() || remarks.count() < MOST;
        let reading = Reading { text, answer };
        if has_room && !self.readings.contains(&reading) {
            self.readings.push(reading);
        }
    }

    /// The code of the user's choice. Without one the question is put, or is a warning on a site.
    pub(super) fn ask(&mut self, check: Check, answers: &Answers) -> Option<String> {
        let given = answers.check(&check.topic);
        if let Some((label, code)) = check.choices.iter().find(|own| Some(&*own.1) == given) {
            let answer = wording::labelled(msg!("your-answer"), label.clone());
            let text = msg!("sentences", first = check.text, next = answer);
            self.tell(text, Some(GivenAnswer::Check(check.topic)));
            return Some(code.clone());
        }
        match answers.is_for_site {
            true => self.warnings.push(check.text),
            false => self.put(Question::Check(check)),
        }
        None
    }

    /// Past a few questions of one kind, the rest of that kind wait until those are answered. A site
    /// goes on despite some kinds, so those must not crowd out the others.
    pub(super) fn put(&mut self, question: Question) {
        const MOST: usize = 8;
        let is_alike = |own: &&Question| discriminant(*own) == discriminant(&question);
        if self.questions.iter().filter(is_alike).count() < MOST
            && !self.questions.contains(&question)
        {
            self.questions.push(question);
        }
    }

    /// The event that the whole file is.
    pub fn whole_event(&self) -> Option<Id> {
        match self.events[..] {
            [(id, _)] if self.is_one_event => Some(id),
            _ => None,
        }
    }

    /// Whether there is anything to rank.
    pub fn is_usable(&self) -> bool {
        // On a site a result in doubt costs only its row.
        let stops = |question: &Question| {
            question.stops_everything()
                && !(self.is_for_site && matches!(question, Question::Result { .. }))
        };
        !self.questions.iter().any(stops)
            && (!self.games.is_empty()
                || self.published.is_some()
                // A new club's first row may be wrong too.
                || (self.may_be_empty && self.problems.len() <= 1)
                || (self.problems.is_empty() && !self.people.is_empty())
                || !self.initial_ratings.is_empty())
    }

    pub fn waiting_corrections(&self) -> usize {
        let waiting = self.corrections.iter().filter(|own| own.choice.is_none());
        waiting.count()
    }

    fn corrected(&self) -> FxHashSet<Id> {
        let is_made = |own: &&Correction| own.choice == Some(CorrectionChoice::Correct);
        let made = self.corrections.iter().filter(is_made);
        made.map(|correction| correction.record).collect()
    }

    /// All but those that correct a game of the club.
    pub fn new_games(&self) -> impl Iterator<Item = &IndexedGame> {
        let corrected = self.corrected();
        let games = self.games.iter();
        games.filter_map(move |own| (!corrected.contains(&own.id)).then_some(&own.game))
    }

    /// The players that the club lacks, each with the first rating that the file gives them.
    pub fn newcomers(&self) -> impl Iterator<Item = String> {
        let given = self.initial_ratings.iter().rev();
        let ratings: FxHashMap<_, _> = given.map(|one| (one.player, one.rating.get())).collect();
        let new = PlayerIdx::enumerate(&self.people)
            .filter(|(_, person)| !self.in_club.contains_key(&person.id));
        new.map(move |(at, person)| match ratings.get(&at) {
            Some(rating) => format!("{} ({rating})", person.player.name),
            None => person.player.name.clone(),
        })
    }

    pub(super) fn name_of(&self, person: PlayerIdx) -> String {
        self.people[person.index()].player.name.clone()
    }

    pub fn in_words(&self, game: &IndexedGame) -> Message {
        game_in_words(game, |at| self.name_of(at))
    }

    /// Why the players of this game cannot be one person.
    pub(super) fn why_they_are_two(&self, game: &IndexedGame) -> Message {
        let [one, other] = game.players.both().map(|at| self.name_of(at));
        msg!("merge-played", one = one, other = other, day = game.played)
    }

    /// `known_games` are those left out because the club that the draft joins has them.
    pub fn counts(&self, known_games: Option<u32>) -> Vec<Message> {
        let played = self.new_games().filter(|game| game.outcome.is_played());
        let played = played.count();
        let corrected = self.corrected().len();
        let is_new = |id: &Id| !self.in_club.contains_key(id);
        let players = self.people.iter().filter(|one| is_new(&one.id)).count();
        let events = self.events.iter().filter(|(id, _)| is_new(id)).count();
        let unplayed = self.new_games().count() - played;
        let byes = self.byes.len();
        let ratings = self.initial_ratings.len();
        let known = known_games.unwrap_or(0) as usize;
        let mut counts = match known_games {
            Some(_) => vec![
                msg!("count-new-games", count = played),
                msg!("count-new-players", count = players),
            ],
            None => vec![
                msg!("games-count", count = played),
                msg!("players-count", count = players),
            ],
        };
        for (count, words) in [
            (corrected, msg!("count-corrections", count = corrected)),
            (unplayed, msg!("count-unplayed", count = unplayed)),
            (byes, msg!("count-byes", count = byes)),
            (events, msg!("events-count", count = events)),
            (ratings, msg!("count-openings", count = ratings)),
            (known, msg!("count-known", count = known)),
        ] {
            counts.extend((count > 0).then_some(words));
        }
        counts
    }

    pub fn colors_warning(&self) -> Option<Message> {
        let unknown = self.games.iter().filter(|game| game.colors_unknown);
        let count = unknown.count();
        (count > 0).then(|| msg!("warn-no-colors", count = count))
    }

    /// Numbers the people who are new to the club, from `first` on.
    pub fn give_numbers(&mut self, first: u32) {
        let people = self.people.iter_mut();
        let newcomers = people.filter(|person| !self.in_club.contains_key(&person.id));
        for (person, number) in newcomers.zip(first..) {
            person.player.number = Some(number);
        }
    }
}

/// With all that a correction can change.
pub fn game_in_words(game: &IndexedGame, name: impl Fn(PlayerIdx) -> String) -> Message {
    let round = |round: u16| wording::labelled(msg!("round"), round.to_string());
    let clock = game.clock.map(|clock| Message::verbatim(clock.to_string()));
    let details = game.round.map(round).into_iter().chain(clock);
    let with_detail = |said, detail| msg!("with-detail", text = said, detail = detail);
    details.fold(wording::game_in_words(game, name), with_detail)
}
