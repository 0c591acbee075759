//! People of one import who may be the same, and making them so when the user says that they are.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Draft;
use super::people::Person;
use crate::chess::PlayerIdx;
use crate::club::{Id, names};
use crate::format::review::NameQuestion;
use crate::sorting::Sorting;

/// Each unlisted player is compared with each listed one, unless that makes more pairs than this.
const MOST_COMPARISONS: usize = 250_000;

impl Draft {
    /// Those whom the file's list of players lacks, each with a listed player who may have been meant.
    pub(super) fn mistyped(&self) -> Vec<(PlayerIdx, PlayerIdx)> {
        let all = PlayerIdx::enumerate(&self.people);
        let (listed, unlisted): (Vec<_>, Vec<_>) = all.partition(|(_, person)| person.enrolled);
        if listed.is_empty() || listed.len().saturating_mul(unlisted.len()) > MOST_COMPARISONS {
            return Vec::new();
        }
        let likeness =
            |(at, person): (PlayerIdx, &Person)| (names::likeness(&person.player.name), at);
        let listed: Vec<_> = listed.into_iter().map(likeness).collect();
        let mut pairs = Vec::new();
        for (typed, at) in unlisted.into_iter().map(likeness) {
            let meant = listed.iter();
            let meant = meant.filter(|(meant, _)| names::may_be_mistyped(&typed, meant));
            pairs.extend(meant.map(|&(_, meant)| (at, meant)));
        }
        pairs
    }

    /// The typed name and the listed one, where they differ by more than accents or the order of words.
    pub fn mistyped_names(&self) -> Vec<[String; 2]> {
        let name = |at: PlayerIdx| self.people[at.index()].player.name.clone();
        let pairs = self.mistyped().into_iter();
        let mut pairs: Vec<_> = pairs
            .map(|(typed, meant)| [typed, meant].map(name))
            .collect();
        pairs.retain(|[typed, meant]| names::likeness(typed) != names::likeness(meant));
        pairs
    }

    /// Pairs of people who may be one: the later, then the first of that likeness.
    /// Those who played each other are two, and so are two players of one event's start list.
    pub(super) fn lookalikes(&self) -> Vec<(PlayerIdx, PlayerIdx)> {
        if self.published.is_some() {
            return Vec::new();
        }
        let mut first = FxHashMap::default();
        let mut pairs = FxHashSet::default();
        for (at, person) in PlayerIdx::enumerate(&self.people) {
            let earlier = *first
                .entry(names::likeness(&person.player.name))
                .or_insert(at);
            let both_identified = !person.player.fide_id.is_empty()
                && !self.people[earlier.index()].player.fide_id.is_empty();
            pairs.extend((earlier != at && !both_identified).then_some((earlier, at)));
        }
        for (_, game) in self
            .games
            .iter()
            .take(if pairs.is_empty() { 0 } else { usize::MAX })
        {
            pairs.remove(&game.players.unordered());
        }
        for (_, event) in self
            .events
            .iter()
            .filter(|(_, event)| !event.entrants.is_empty())
        {
            let field: FxHashSet<Id> = event
                .entrants
                .iter()
                .map(|entrant| entrant.player)
                .collect();
            pairs.retain(|&(one, other)| {
                ![one, other]
                    .iter()
                    .all(|&at| field.contains(&self.people[at.index()].id))
            });
        }
        let mut pairs: Vec<_> = pairs
            .into_iter()
            .map(|(earlier, later)| (later, earlier))
            .collect();
        pairs.order();
        pairs
    }

    /// The names of those who may be one, unless a list of players has both and so says otherwise.
    pub fn unlisted_lookalikes(&self) -> Vec<[String; 2]> {
        let pairs = self.lookalikes().into_iter();
        pairs
            .map(|(later, earlier)| [earlier, later].map(|at| &self.people[at.index()]))
            .filter(|pair| !pair.iter().all(|person| person.enrolled))
            .map(|pair| pair.map(|person| person.player.name.clone()))
            .collect()
    }

    pub fn name_questions(&self) -> Vec<NameQuestion> {
        let question = |(later, earlier): (PlayerIdx, PlayerIdx)| {
            let [later, earlier] = [later, earlier].map(|at| &self.people[at.index()]);
            NameQuestion {
                person: later.id,
                name: later.player.name.clone(),
                candidates: vec![(earlier.id, earlier.player.name.clone())],
                required: false,
            }
        };
        self.lookalikes().into_iter().map(question).collect()
    }

    /// Joins the lookalikes that the user says are one, and drops whoever was named only on a row
    /// that was left out.
    /// The games keep their ids, so that no answer makes a second import look new.
    pub(super) fn unite(&mut self, answers: &[(Id, Option<Id>)]) {
        let mut target: Vec<PlayerIdx> = PlayerIdx::all(&self.people).collect();
        let answers: FxHashMap<Id, Option<Id>> = answers.iter().copied().collect();
        for (later, earlier) in if answers.is_empty() {
            Vec::new()
        } else {
            self.lookalikes()
        } {
            if answers.get(&self.people[later.index()].id)
                == Some(&Some(self.people[earlier.index()].id))
            {
                target[later.index()] = earlier;
                let other = self.people[later.index()].clone();
                let kept = &mut self.people[earlier.index()];
                kept.player.absorb(other.player);
                for (_, event) in &mut self.events {
                    event.visit_players(&mut |player| {
                        if *player == other.id {
                            *player = kept.id;
                        }
                    });
                }
            }
        }
        let mut stays = vec![false; target.len()];
        let enrolled = PlayerIdx::enumerate(&self.people)
            .filter(|(_, person)| person.enrolled)
            .map(|(at, _)| at);
        let named = self
            .games
            .iter()
            .flat_map(|(_, game)| game.players.both())
            .chain(self.byes.iter().map(|(_, bye)| bye.player));
        for person in enrolled.chain(named) {
            stays[target[person.index()].index()] = true;
        }
        if !stays.contains(&false) {
            return;
        }
        let places: Vec<PlayerIdx> = stays
            .iter()
            .scan(0, |next, &stays| {
                let place = std::mem::replace(next, *next + usize::from(stays));
                Some(PlayerIdx::new(place))
            })
            .collect();
        let moved = |at: PlayerIdx| places[target[at.index()].index()];
        for (_, game) in &mut self.games {
            game.players = game.players.map(moved);
        }
        for (_, bye) in &mut self.byes {
            bye.player = moved(bye.player);
        }
        for (_, adjustment) in &mut self.adjustments {
            adjustment.player = moved(adjustment.player);
        }
        self.initial_ratings
            .retain(|initial_rating| stays[target[initial_rating.player.index()].index()]);
        for initial_rating in &mut self.initial_ratings {
            initial_rating.player = moved(initial_rating.player);
        }
        self.people = std::mem::take(&mut self.people)
            .into_iter()
            .zip(stays)
            .filter_map(|(person, stays)| stays.then_some(person))
            .collect();
        let mut seen = FxHashSet::default();
        self.initial_ratings.retain(|initial_rating| {
            seen.insert((
                initial_rating.player,
                initial_rating.day,
                initial_rating.pool,
            ))
        });
    }
}
