//! Which of a draft's people are members of the club.

use rustc_hash::{FxHashMap, FxHashSet};

use super::erased;
use crate::chess::PlayerIdx;
use crate::club::{Club, Fact, Id, Ledger, names};
use crate::format::review::{Answers, NameQuestion};
use crate::format::trf;
use crate::i18n::Message;
use crate::import::Draft;
use crate::import::people::Person;

/// A club's members by what a file can know them by.
#[derive(Default)]
pub(super) struct Directory<'a> {
    by_fide_id: FxHashMap<&'a str, PlayerIdx>,
    by_name: FxHashMap<String, Vec<PlayerIdx>>,
    by_likeness: FxHashMap<String, Vec<PlayerIdx>>,
}

enum Identity {
    Member(PlayerIdx),
    /// Someone new, with the members who have a name like theirs.
    Newcomer(Vec<PlayerIdx>),
    /// Nothing is added until the user says which.
    OneOf(Vec<PlayerIdx>),
}

impl<'a> Directory<'a> {
    pub fn of(club: &'a Club) -> Directory<'a> {
        let mut directory = Directory::default();
        for (at, member) in PlayerIdx::enumerate(&club.members).filter(|(_, member)| !member.erased)
        {
            directory.by_fide_id.extend(
                Some((member.player.fide_id.as_str(), at)).filter(|(id, _)| !id.is_empty()),
            );
            // A TRF of any program has only the start of a long name.
            let cut = trf::cut_name(&member.player.name);
            for name in [&member.player.name, &member.label(), &cut]
                .into_iter()
                .chain(&member.player.aliases)
            {
                for same in [
                    directory.by_name.entry(names::key(name)).or_default(),
                    directory
                        .by_likeness
                        .entry(names::likeness(name))
                        .or_default(),
                ] {
                    same.extend((same.last() != Some(&at) && same.len() < 20).then_some(at));
                }
            }
        }
        directory
    }

    fn identify(&self, club: &Club, person: &Person, has_namesake: bool) -> Identity {
        let (name, id) = (&person.player.name, person.player.fide_id.as_str());
        let other_id = |at: PlayerIdx| {
            !id.is_empty() && !["", id].contains(&club.member(at).player.fide_id.as_str())
        };
        let among = |found: Option<&Vec<PlayerIdx>>| -> Vec<PlayerIdx> {
            found
                .into_iter()
                .flatten()
                .copied()
                .filter(|&at| !other_id(at))
                .collect()
        };
        let by_id = self
            .by_fide_id
            .get(id)
            .copied()
            .filter(|&at| person.id_fits(&club.member(at).player.name));
        // Imported under this name before, and since renamed.
        let earlier = club.find(person.id).filter(|&at| !other_id(at));
        match (by_id, among(self.by_name.get(&names::key(name)))) {
            (Some(at), _) => Identity::Member(at),
            (None, same) if same.len() == 1 && !has_namesake => Identity::Member(same[0]),
            (None, same) if !same.is_empty() => Identity::OneOf(same),
            _ => earlier.map_or_else(
                || Identity::Newcomer(among(self.by_likeness.get(&names::likeness(name)))),
                Identity::Member,
            ),
        }
    }
}

/// For each of the draft's people, their place among the club's members if they are one. Also the
/// questions about those in doubt.
pub(super) fn identify(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    directory: &Directory,
    answers: &Answers,
) -> Result<(Vec<Option<PlayerIdx>>, Vec<NameQuestion>), Message> {
    let answered: FxHashMap<_, _> = answers.people.iter().copied().collect();
    let new_games = draft
        .games
        .iter()
        .filter(|(id, _)| ledger.get(*id).is_none());
    let has_new_games: FxHashSet<PlayerIdx> = new_games
        .flat_map(|(_, game)| game.players.both())
        .collect();
    let mut namesakes = FxHashMap::<String, u32>::default();
    for person in &draft.people {
        *namesakes
            .entry(names::key(&person.player.name))
            .or_default() += 1;
    }

    let (mut names, mut members) = (Vec::new(), Vec::new());
    for (at, person) in PlayerIdx::enumerate(&draft.people) {
        let mut ask = |candidates: Vec<PlayerIdx>, required| {
            let candidates: Vec<_> = candidates
                .into_iter()
                .map(|at| (club.member(at).id, club.member(at).label()))
                .collect();
            let question = NameQuestion {
                person: person.id,
                name: person.player.name.clone(),
                candidates,
                required,
            };
            names.extend((!question.candidates.is_empty()).then_some(question));
            answered
                .get(&person.id)
                .and_then(|chosen| club.find((*chosen)?))
        };
        members.push(
            match directory.identify(
                club,
                person,
                namesakes[&names::key(&person.player.name)] > 1,
            ) {
                Identity::Member(member) => Some(member),
                Identity::OneOf(same)
                    if !has_new_games.contains(&at)
                        && club.find(person.id).is_some_and(|at| same.contains(&at)) =>
                {
                    club.find(person.id)
                }
                Identity::OneOf(same) => ask(same, true),
                Identity::Newcomer(alike) => ask(alike, false),
            },
        );
    }
    // Games can agree by chance, so the user is asked whether it is the erased person.
    let recognised = erased::recognise(draft, ledger, club, &members);
    let is_someone_else = |person: PlayerIdx| {
        recognised.people.contains_key(&person)
            && answered.get(&draft.people[person.index()].id) == Some(&None)
    };
    for (&at, &record) in &recognised.games {
        let (id, game) = &mut draft.games[at];
        if !game.players.both().into_iter().any(is_someone_else) {
            *id = record;
        }
    }
    for (&person, &member) in &recognised.people {
        let (person, found) = (&draft.people[person.index()], &mut members[person.index()]);
        let candidates = vec![(club.member(member).id, String::new())];
        if answered.get(&person.id) != Some(&None) {
            *found = Some(member);
        }
        names.retain(|question| question.person != person.id);
        names.push(NameQuestion {
            person: person.id,
            name: person.player.name.clone(),
            candidates,
            required: true,
        });
    }
    let among_newcomers = |question: &NameQuestion| {
        draft
            .people
            .iter()
            .zip(&members)
            .any(|(person, member)| person.id == question.person && member.is_none())
    };
    names.extend(
        draft
            .name_questions()
            .into_iter()
            .take(NameQuestion::MOST)
            .filter(among_newcomers),
    );
    if let Some((_, game)) = draft.games.iter().find(|(_, game)| {
        game.players
            .map(|at| members[at.index()])
            .transpose()
            .is_some_and(|pair| pair.white == pair.black)
    }) {
        let [one, other] = game
            .players
            .both()
            .map(|at| &draft.people[at.index()].player.name);
        return Err(msg!(
            "merge-played",
            one = one,
            other = other,
            day = game.played
        ));
    }

    Ok((members, names))
}

/// A member's record gains the file's spelling as an alias, and the details that it lacks.
pub(super) fn take_club_ids(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<PlayerIdx>],
    directory: &Directory,
) {
    let (mut ids, mut first_as) = (FxHashMap::default(), FxHashMap::<Id, usize>::default());
    // A feed brings another club's player numbers, which may be taken here.
    let records = club.members.iter().flat_map(|member| member.records());
    let taken: FxHashSet<u32> = records
        .filter_map(|record| ledger.player(record)?.number)
        .collect();
    for (at, member) in members.iter().enumerate() {
        draft.people[at]
            .player
            .number
            .take_if(|number| taken.contains(number));
        let Person {
            id: old, player, ..
        } = draft.people[at].clone();
        let Some(member) = member.map(|at| club.member(at)) else {
            // The id comes from the name, so a namesake may have it.
            let id = std::iter::successors(Some(old), |id| Some(id.derive("namesake")))
                .find(|&id| club.find(id).is_none())
                .unwrap_or(old);
            let person = &mut draft.people[at];
            let namesakes = directory.by_likeness.get(&names::likeness(&player.name));
            (person.id, person.player.occurrence) =
                (id, namesakes.map_or(0, |same| same.len() as u16));
            ids.insert(old, id);
            continue;
        };
        ids.insert(old, member.id);
        let first = *first_as.entry(member.id).or_insert(at);
        let stored = if let Some(Fact::Player(stored)) = ledger.get(member.id) {
            &**stored
        } else {
            &member.player
        };
        let mut record = if first == at {
            stored.clone()
        } else {
            draft.people[first].player.clone()
        };
        let mut whole = member.player.clone();
        whole.absorb(player.clone());
        let adds = !member.erased
            && whole != member.player
            && (member.tag.is_empty() || player.name != member.label());
        if adds {
            record.absorb(player);
        }
        *draft.in_club.entry(member.id).or_default() |= adds;
        (draft.people[at].id, draft.people[first].player) = (member.id, record);
        draft.warnings.extend(
            member
                .erased
                .then(|| msg!("warn-erased"))
                .filter(|warning| !draft.warnings.contains(warning)),
        );
    }
    for (_, event) in &mut draft.events {
        event.visit_players(&mut |player| *player = ids.get(player).copied().unwrap_or(*player));
    }
}
