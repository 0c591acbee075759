//! People of one import who may be the same: asking about them, and joining those who are.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::PlayerIdx;
use crate::club::Id;
use crate::club::identity::Directory;
use crate::club::identity::people::{self, Lookalikes};
use crate::format::review::{Answers, NameQuestion};
use crate::import::draft::Draft;

/// Also drops whoever was named only on a row that was left out. The games keep their ids, so that
/// no answer makes a second import look new.
pub fn settle(draft: &mut Draft, directory: &Directory, answers: &Answers) {
    let mut stays: Vec<bool> = draft.people.iter().map(|person| person.enrolled).collect();
    let players = draft.games.iter().flat_map(|(_, game)| game.players.both());
    for player in players.chain(draft.byes.iter().map(|(_, bye)| bye.player)) {
        stays[player.index()] = true;
    }
    let mut pairs = lookalikes(draft, directory);
    pairs.retain(|pair| stays[pair.later.index()] && stays[pair.earlier.index()]);

    let answered: FxHashMap<Id, Option<Id>> = answers.people.iter().copied().collect();
    let mut kept_as: Vec<PlayerIdx> = PlayerIdx::all(&draft.people).collect();
    for pairs in pairs.chunk_by(|one, other| one.later == other.later) {
        let later = pairs[0].later;
        let candidates = candidates(pairs, &kept_as);
        let person = |at: PlayerIdx| &draft.people[at.index()];
        let answer = answered.get(&person(later).id);
        if let Some(&kept) = candidates
            .iter()
            .find(|&&at| answer == Some(&Some(person(at).id)))
        {
            kept_as[later.index()] = kept;
            stays[later.index()] = false;
            join(draft, later, kept);
        } else if answer.is_none() && !candidates.is_empty() {
            let named = |&at: &PlayerIdx| (person(at).id, person(at).player.name.clone());
            let question = NameQuestion {
                person: person(later).id,
                name: person(later).player.name.clone(),
                candidates: candidates.iter().map(named).collect(),
            };
            draft.name_questions.push(question);
        }
    }
    if stays.contains(&false) {
        renumber(draft, &kept_as, &stays);
    }
}

fn lookalikes(draft: &Draft, directory: &Directory) -> Vec<Lookalikes> {
    let mut start_lists = FxHashMap::<Id, FxHashSet<Id>>::default();
    for (id, event) in &draft.events {
        for entrant in &event.entrants {
            start_lists.entry(entrant.player).or_default().insert(*id);
        }
    }
    let lists_of = |at: PlayerIdx| start_lists.get(&draft.people[at.index()].id);
    let share_a_list = |one, other| {
        let lists = lists_of(one).zip(lists_of(other));
        lists.is_some_and(|(one, other)| !one.is_disjoint(other))
    };
    let games = draft.games.iter().map(|(_, game)| game.players.unordered());
    people::in_one_file(directory, games, share_a_list)
}

/// Whom the later person of these pairs may be. It cannot be someone who has been joined to their
/// opponent.
fn candidates(pairs: &[Lookalikes], kept_as: &[PlayerIdx]) -> Vec<PlayerIdx> {
    let kept = |pair: &Lookalikes| kept_as[pair.earlier.index()];
    let mut all = crate::sorting::distinct(pairs.iter().map(kept));
    all.retain(|&at| {
        !pairs
            .iter()
            .any(|pair| kept(pair) == at && pair.verdict.is_different())
    });
    all
}

fn join(draft: &mut Draft, duplicate: PlayerIdx, kept: PlayerIdx) {
    let duplicate = draft.people[duplicate.index()].clone();
    let kept = &mut draft.people[kept.index()];
    kept.player.absorb(duplicate.player);
    for (_, event) in &mut draft.events {
        event.visit_players(&mut |player| {
            if *player == duplicate.id {
                *player = kept.id;
            }
        });
    }
}

/// Takes out the people who do not stay.
fn renumber(draft: &mut Draft, kept_as: &[PlayerIdx], stays: &[bool]) {
    let mut places = vec![None; stays.len()];
    for (at, person) in std::mem::take(&mut draft.people).into_iter().enumerate() {
        if stays[at] {
            places[at] = Some(PlayerIdx::new(draft.people.len()));
            draft.people.push(person);
        }
    }
    let place = |at: PlayerIdx| places[kept_as[at.index()].index()];
    let moved = |at| place(at).expect("whoever has a game or a bye stays");
    for (_, game) in &mut draft.games {
        game.players = game.players.map(moved);
    }
    for (_, bye) in &mut draft.byes {
        bye.player = moved(bye.player);
    }
    draft
        .adjustments
        .retain_mut(|(_, given)| place(given.player).map(|at| given.player = at).is_some());
    let mut seen = FxHashSet::default();
    draft.initial_ratings.retain_mut(|given| {
        place(given.player).is_some_and(|at| {
            given.player = at;
            seen.insert((at, given.day, given.pool))
        })
    });
}
