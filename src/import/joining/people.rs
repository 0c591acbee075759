//! Which of a draft's people are members of the club.

use rustc_hash::{FxHashMap, FxHashSet};

use super::games;
use crate::chess::PlayerIdx;
use crate::club::identity::earlier_imports::EarlierImports;
use crate::club::identity::{Directory, Evidence, Found, Mention, Verdict, erased, people};
use crate::club::{Club, Id, Ledger};
use crate::format::review::{Answers, NameQuestion};
use crate::i18n::Message;
use crate::import::draft::Draft;
use crate::import::people::Person;

/// For each of the draft's people, their place among the club's members if they are one. The draft
/// is left with one question for each person in doubt.
pub fn identify(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    directory: &Directory,
    answers: &Answers,
) -> Result<Vec<Option<PlayerIdx>>, Message> {
    let answered: FxHashMap<Id, Option<Id>> = answers.people.iter().copied().collect();
    let mut found = look_up_all(draft, ledger, club, directory);
    for (person, found) in draft.people.iter().zip(&mut found) {
        match answered.get(&person.id).map(|chosen| club.find((*chosen)?)) {
            Some(Some(member)) => *found = Found::same(member, Evidence::Answered),
            Some(None) if found.certain().is_none() => found.people.clear(),
            _ => {}
        }
    }
    take_erased(draft, ledger, club, &answered, &mut found);
    part_opponents(draft, answers, &mut found)?;
    ask(draft, club, &found);
    Ok(found.iter().map(Found::certain).collect())
}

/// Two who played each other are not one member. The latest answer that made them so is set aside,
/// so that a slip in the review can be mended there.
fn part_opponents(
    draft: &mut Draft,
    answers: &Answers,
    found: &mut [Found],
) -> Result<(), Message> {
    for (_, game) in &draft.games {
        let players = game.players.both();
        let [white, black] = players.map(|at| found[at.index()].certain());
        if white.is_none() || white != black {
            continue;
        }
        let [one, other] = players.map(|at| &draft.people[at.index()].player.name);
        let why = msg!("merge-played", one = one, other = other, day = game.played);
        let named = |id: Id| {
            players
                .into_iter()
                .find(|at| draft.people[at.index()].id == id)
        };
        let mut latest_first = answers.people.iter().rev();
        let person = latest_first.find_map(|&(id, chosen)| chosen.and(named(id)));
        let person = person.ok_or(why.clone())?;
        found[person.index()].verdict = Verdict::Different(Evidence::Opponents);
        draft.warnings.push(why);
    }
    Ok(())
}

/// A newcomer who has the games that a member had in an earlier copy of the sheet may be that
/// member. Gives the members who are to take the file's name.
pub fn take_renamed(
    draft: &mut Draft,
    club: &Club,
    earlier: &EarlierImports,
    answers: &Answers,
    members: &mut [Option<PlayerIdx>],
) -> Vec<PlayerIdx> {
    let name = games::names(draft, club);
    let mut pairs = games::lists(draft, club, members, earlier).renamed(earlier.sheets(), &name);
    let person = |at: PlayerIdx| at.index().checked_sub(club.members.len());
    // Nobody is asked twice who someone is.
    let asked = draft.name_questions.iter().map(|asked| asked.person);
    let asked: FxHashSet<Id> = asked
        .chain(answers.people.iter().map(|&(id, _)| id))
        .collect();
    pairs.retain(|pair| {
        person(pair.new).is_some_and(|at| !asked.contains(&draft.people[at].id))
            && !club.member(pair.known).erased
    });
    let mut renamed = Vec::new();
    for (pair, takes_name) in draft.ask_renamed(pairs, true, &name, answers) {
        members[pair.new.index() - club.members.len()] = Some(pair.known);
        renamed.extend(takes_name.then_some(pair.known));
    }
    renamed
}

fn look_up_all(draft: &Draft, ledger: &Ledger, club: &Club, directory: &Directory) -> Vec<Found> {
    let new_games = draft
        .games
        .iter()
        .filter(|(id, _)| ledger.get(*id).is_none());
    let has_new_games: FxHashSet<_> = new_games
        .flat_map(|(_, game)| game.players.both())
        .collect();
    let mut in_file = Directory::default();
    for person in &draft.people {
        in_file.add(person.mention());
    }
    let look_up = |(at, person): (PlayerIdx, &Person)| {
        let mut found = directory.look_up(person.mention(), &|_| true);
        if found.verdict == Verdict::Same(Evidence::Spelling)
            && in_file.count_named(&person.player.name) > 1
        {
            found.verdict = Verdict::Maybe(Evidence::Namesakes);
        }
        // An earlier import made this member of the same name, which may have changed since.
        let earlier = club.find(person.id).filter(|&member| match found.verdict {
            Verdict::Same(_) => false,
            Verdict::Maybe(Evidence::Namesakes) => {
                !has_new_games.contains(&at) && found.people.contains(&member)
            }
            _ => directory.may_be(member, person.mention()),
        });
        earlier.map_or(found, |member| Found::same(member, Evidence::Row))
    };
    PlayerIdx::enumerate(&draft.people).map(look_up).collect()
}

/// Until the user says otherwise, the games of someone who may have been erased are taken to be the
/// club's.
fn take_erased(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    answered: &FxHashMap<Id, Option<Id>>,
    found: &mut [Found],
) {
    let recognised = erased::recognise(ledger, club, &draft.games, |person, member| {
        found[person.index()].certain() == Some(member)
            || people::may_be_named(
                &club.member(member).player,
                &draft.people[person.index()].player.name,
            )
    });
    let answer = |person: PlayerIdx| answered.get(&draft.people[person.index()].id);
    let is_someone_else =
        |person| recognised.people.contains_key(&person) && answer(person) == Some(&None);
    for (&at, &record) in &recognised.games {
        let (id, game) = &mut draft.games[at];
        if !game.players.both().into_iter().any(is_someone_else) {
            *id = record;
        }
    }
    for (&person, &member) in &recognised.people {
        if !is_someone_else(person) {
            let evidence = answer(person).map_or(Evidence::Details, |_| Evidence::Answered);
            found[person.index()] = Found::same(member, evidence);
        }
    }
}

/// A question offers the members whom the person may be, and then the newcomers of the same file.
fn ask(draft: &mut Draft, club: &Club, found: &[Found]) {
    let all = || draft.people.iter().zip(found);
    let members = all().filter(|(_, found)| found.certain().is_some());
    let members: FxHashSet<Id> = members.map(|(person, _)| person.id).collect();
    let in_file = std::mem::take(&mut draft.name_questions).into_iter();
    let mut in_file: FxHashMap<Id, _> = in_file
        .map(|asked| (asked.person, asked.candidates))
        .collect();
    for (person, found) in all() {
        let named = |&at: &PlayerIdx| (club.member(at).id, club.member(at).label());
        let mut candidates: Vec<_> = match found.verdict {
            // Only their games say that they are someone who was erased.
            Verdict::Same(Evidence::Details) | Verdict::Maybe(_) => {
                found.people.iter().map(named).collect()
            }
            Verdict::Same(_) => continue,
            Verdict::Different(_) => Vec::new(),
        };
        let newcomers = in_file.remove(&person.id).into_iter().flatten();
        candidates
            .extend(newcomers.filter(|(id, _)| !members.contains(id) && club.find(*id).is_none()));
        if !candidates.is_empty() {
            draft.name_questions.push(NameQuestion {
                person: person.id,
                name: person.player.name.clone(),
                candidates,
            });
        }
    }
}

/// A member's record gains the file's spelling as an alias, and the details that it lacks. For
/// those who are `renamed`, it is their old name that becomes an alias.
pub fn take_club_ids(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<PlayerIdx>],
    renamed: &[PlayerIdx],
    directory: &Directory,
) {
    // A feed brings another club's player numbers, which may be taken here.
    let records = club.members.iter().flat_map(|member| member.records());
    let taken: FxHashSet<u32> = records
        .filter_map(|record| ledger.player(record)?.number)
        .collect();
    let mut ids = FxHashMap::default();
    // Two spellings can be one member, whose record is then the first's.
    let mut first_as = FxHashMap::<Id, usize>::default();
    for (at, member) in members.iter().enumerate() {
        let person = &mut draft.people[at];
        person
            .player
            .number
            .take_if(|number| taken.contains(number));
        let own_id = person.id;
        let is_renamed = member.is_some_and(|at| renamed.contains(&at));
        let Some(member) = member.map(|at| club.member(at)) else {
            // The id comes from the name, so a namesake may have it.
            while club.find(person.id).is_some() {
                person.id = person.id.derive("namesake");
            }
            person.player.occurrence =
                directory.alike(Mention::named(&person.player.name)).len() as u16;
            ids.insert(own_id, person.id);
            continue;
        };
        person.id = member.id;
        ids.insert(own_id, member.id);
        let stored = ledger.player(member.id).unwrap_or(&member.player);
        let in_file = std::mem::replace(&mut person.player, stored.clone());
        let mut whole = member.player.clone();
        whole.absorb(in_file.clone());
        let adds = !member.erased
            && whole != member.player
            && (member.tag.is_empty() || in_file.name != member.label());
        let first = *first_as.entry(member.id).or_insert(at);
        if is_renamed {
            draft.people[first].player.rename(&in_file.name);
        }
        if adds {
            draft.people[first].player.absorb(in_file);
        }
        *draft.in_club.entry(member.id).or_default() |= adds || is_renamed;
        if member.erased && !draft.warnings.contains(&msg!("warn-erased")) {
            draft.warnings.push(msg!("warn-erased"));
        }
    }
    for (_, event) in &mut draft.events {
        event.visit_players(&mut |player| *player = ids.get(player).copied().unwrap_or(*player));
    }
}
