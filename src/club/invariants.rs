//! What must hold of a whole club. A local edit that would break any of it is refused. After a
//! merge, it is a question.

use rustc_hash::FxHashSet;

use super::event::Rounds;
use super::fact::{Reply, Schedule};
use super::{Action, Club, ClubEvent, Fact, Id, Ledger, night, typed_list};
use crate::chess::{Day, GameIdx, Outcome};
use crate::sorting::Sorting;
use crate::tournament::System;

/// How many earlier records with the same key each one is compared with, which keeps the cost
/// linear.
const MOST_COMPARED: usize = 20;

/// Each names its records by id, so that it is the same violation before and after an edit.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Violation {
    /// A player's record was withdrawn, and something still names them.
    MissingPlayer(Id),
    /// An event was deleted, and still has games or byes.
    MissingEvent(Id),
    /// Both players of this game are one person.
    SelfPlay(Id),
    /// These two records of different people have one player number.
    SameNumber(Id, Id),
    /// These two games or byes are in one round of an event, and have a player in common.
    DoubleBooked(Id, Id),
    /// These two boards of one night have no result, and have a player in common.
    AtTwoBoards(Id, Id),
    /// Two entrants of a league, a match or a cup are one person, who would be paired with themselves.
    EnteredTwice { event: Id, entrants: [Id; 2] },
    /// This event has a game in a round after its last.
    PastLastRound(Id),
    /// This game of a cup is in none of its ties, since an earlier result or a withdrawal changed.
    OutsideBracket(Id),
    /// A dated setting belongs to a rating system that the club does not use.
    StrandedSetting(Id),
    /// The report with this id has a charge of bad faith, and no dispute.
    ChargeWithoutDispute(Id),
    /// The list that was typed for this day has earlier games, and nobody has said whether it
    /// includes them.
    UnansweredList(Day),
}

/// The pairs of items that have the same key, each with the lesser item first.
pub(super) fn pairs_with_one_key<K: Ord, T: Ord + Copy>(mut keyed: Vec<(K, T)>) -> Vec<(T, T)> {
    keyed.order();
    let mut pairs = Vec::new();
    for same in keyed.chunk_by(|one, other| one.0 == other.0) {
        for (at, later) in same.iter().enumerate() {
            pairs.extend(
                same[at.saturating_sub(MOST_COMPARED)..at]
                    .iter()
                    .map(|earlier| (earlier.1, later.1)),
            );
        }
    }
    pairs
}

pub fn violations(ledger: &Ledger, club: &Club) -> Vec<Violation> {
    let mut found: Vec<Violation> = missing_players(ledger, club).collect();
    found.extend(dangling_facts(ledger, club));
    found.extend(self_play(club));
    found.extend(same_numbers(ledger, club));
    found.extend(entered_twice(club));
    found.extend(double_bookings(ledger, club));
    found.extend(at_two_boards(ledger, club));
    found.extend(past_last_round(club));
    found.extend(outside_brackets(club));
    let lists = typed_list::awaiting_answer(ledger, club);
    found.extend(lists.into_iter().map(Violation::UnansweredList));
    let mut seen = FxHashSet::default();
    found.retain(|&violation| seen.insert(violation));
    found
}

/// The records of everyone who has not been erased.
fn living_records(club: &Club) -> impl Iterator<Item = Id> {
    let living = club.members.iter().filter(|member| !member.erased);
    living.flat_map(|member| member.records())
}

fn missing_players(ledger: &Ledger, club: &Club) -> impl Iterator<Item = Violation> {
    living_records(club)
        .filter(|&record| ledger.get(record).is_none())
        .map(Violation::MissingPlayer)
}

/// The facts that depend on another which is gone or has changed.
fn dangling_facts(ledger: &Ledger, club: &Club) -> impl Iterator<Item = Violation> {
    let events: FxHashSet<Id> = club.events.iter().map(|event| event.id).collect();

    let is_disputed = |report: Id| match ledger.get(report) {
        Some(Fact::Report(report)) => matches!(report.answer, Some((_, Reply::Dispute(_)))),
        _ => false,
    };
    ledger.facts().filter_map(move |(record, fact)| match fact {
        Fact::Game(_) | Fact::Bye(_) => {
            let missing = fact.event().filter(|event| !events.contains(event));
            missing.map(Violation::MissingEvent)
        }
        Fact::Setting(setting) if setting.is_stranded(&club.rules.first) => {
            Some(Violation::StrandedSetting(record))
        }
        Fact::Charge(charge) if !is_disputed(charge.report) => {
            Some(Violation::ChargeWithoutDispute(charge.report))
        }
        _ => None,
    })
}

fn self_play(club: &Club) -> impl Iterator<Item = Violation> {
    let games = club
        .games
        .iter()
        .filter(|game| !game.void && game.players.white == game.players.black);
    games
        .filter(|game| !club.member(game.players.white).erased)
        .map(|game| Violation::SelfPlay(game.id))
}

/// The number of a joined record stays taken, since the record can be parted again.
fn same_numbers(ledger: &Ledger, club: &Club) -> impl Iterator<Item = Violation> {
    let numbered = living_records(club)
        .filter_map(|record| Some((ledger.player(record)?.number?, record)))
        .collect();
    let pairs = pairs_with_one_key(numbered)
        .into_iter()
        .filter(|&(one, other)| club.find(one) != club.find(other));
    pairs.map(|(one, other)| Violation::SameNumber(one, other))
}

/// A file can give one round number to several games of a player, so two imported records never
/// clash. Neither do the games of someone who had two places in a league.
fn double_bookings(ledger: &Ledger, club: &Club) -> Vec<Violation> {
    let is_imported = |record| ledger.began_with(record, Action::Import);
    let mut found = Vec::new();
    // A cup's tie has all its games in one round, and its bracket keeps them apart.
    for event in club
        .events
        .iter()
        .filter(|event| event.event.system != System::Cup)
    {
        let games = event
            .games
            .iter()
            .map(|&at| club.game(at))
            .filter(|game| !game.void);
        let games = games.flat_map(|game| {
            game.players
                .both()
                .map(|player| (game.round, player, game.id))
        });
        let byes = event
            .byes
            .iter()
            .map(|&at| club.byes[at as usize])
            .map(|(id, bye)| (bye.round, bye.player, id));
        let with_two_places = event.event.with_two_places();
        let bookings = games
            .chain(byes)
            .filter(|&(_, player, _)| {
                !with_two_places
                    .iter()
                    .any(|&id| club.find(id) == Some(player))
            })
            .filter_map(|(round, player, record)| Some(((round?, player), record)));
        let clashes = pairs_with_one_key(bookings.collect())
            .into_iter()
            .filter(|&(one, other)| one != other && !(is_imported(one) && is_imported(other)));
        found.extend(clashes.map(|(one, other)| Violation::DoubleBooked(one, other)));
    }
    found
}

/// A plain night and a Keizer round that began on one day share their players. Within one season,
/// [`double_bookings`] has the rule.
fn at_two_boards(ledger: &Ledger, club: &Club) -> Vec<Violation> {
    let mut seats = Vec::new();
    for (at, game) in GameIdx::enumerate(&club.games) {
        if game.outcome == Outcome::Unfinished && night::is_board(club, game) {
            let day = night::day_of(ledger, game);
            seats.extend(game.players.both().map(|player| ((day, player), at)));
        }
    }
    let mut found = Vec::new();
    for (one, other) in pairs_with_one_key(seats) {
        let [one, other] = [one, other].map(|at| club.game(at));
        if one.id != other.id && (one.event.is_none() || one.event != other.event) {
            found.push(Violation::AtTwoBoards(
                one.id.min(other.id),
                one.id.max(other.id),
            ));
        }
    }
    found
}

fn entered_twice(club: &Club) -> impl Iterator<Item = Violation> {
    club.events
        .iter()
        .filter(|event| event.event.schedule != Schedule::Free)
        .flat_map(|event| {
            let entrants = event
                .event
                .entrants
                .iter()
                .filter_map(|entrant| Some((club.find(entrant.player)?, entrant.player)));
            let joined = entrants.filter(|&(at, _)| {
                !club.member(at).erased && !club.member(at).duplicates.is_empty()
            });
            let pairs = pairs_with_one_key(joined.collect())
                .into_iter()
                .filter(|(one, other)| one != other);
            pairs.map(|(one, other)| Violation::EnteredTwice {
                event: event.id,
                entrants: [one, other],
            })
        })
}

fn past_last_round(club: &Club) -> impl Iterator<Item = Violation> {
    let overruns = |event: &&ClubEvent| {
        let last = event.event.regulations.rounds;
        last.is_some() && club.last_round_with_a_game(event) > last
    };
    let events = club.events.iter().filter(overruns);
    events.map(|event| Violation::PastLastRound(event.id))
}

fn outside_brackets(club: &Club) -> impl Iterator<Item = Violation> {
    let events = club.events.iter();
    events
        .filter(|event| matches!(event.event.schedule, Schedule::Cup(_)))
        .flat_map(|cup| Rounds::of(club, cup, Day::LAST).outside_bracket)
        .map(Violation::OutsideBracket)
}
