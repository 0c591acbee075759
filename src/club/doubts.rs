//! What two volunteers did apart, and someone has to decide.

use super::{Club, Id, Ledger, roll};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Doubt {
    /// A record was changed in two ways.
    Conflict(Id),
    /// In each of these, the earlier comes first, and the numbers are indices into the club's games or members.
    SameGame(u32, u32),
    SameName(u32, u32),
    SameNumber(u32, u32),
}

/// Neighbours with one key, after sorting, as pairs of the first of them and each other.
fn pairs<K: Ord>(mut keyed: Vec<(K, u32)>) -> Vec<(u32, u32)> {
    keyed.sort_unstable();
    keyed.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same[1..].iter().map(|other| (same[0].1, other.1))).collect()
}

pub fn of(ledger: &Ledger, club: &Club) -> Vec<Doubt> {
    // What one action wrote twice, it meant twice.
    let apart =
        |one: Id, other: Id| ledger.origin(one).map(|batch| batch.id) != ledger.origin(other).map(|batch| batch.id);
    let games = club.games.iter().zip(0..).filter(|(game, _)| !game.void && game.outcome.is_played());
    let games = pairs(games.map(|(game, at)| ((game.meeting(), game.twin), at)).collect());
    let names = roll::namesakes(club)
        .into_iter()
        .flat_map(|same| pairs(same.into_iter().map(|at| (club.member(at).player.twin, at)).collect()));
    let numbers =
        pairs(club.members.iter().zip(0..).filter_map(|(member, at)| Some((member.player.number?, at))).collect());

    let mut doubts: Vec<Doubt> = ledger.conflicts().map(|(record, _)| Doubt::Conflict(record)).collect();
    doubts.extend(
        names.filter(|&(a, b)| apart(club.member(a).id, club.member(b).id)).map(|(a, b)| Doubt::SameName(a, b)),
    );
    doubts.extend(
        games.into_iter().filter(|&(a, b)| apart(club.game(a).id, club.game(b).id)).map(|(a, b)| Doubt::SameGame(a, b)),
    );
    // Namesakes first: if they are one person, the number is no clash.
    let is_asked = |&(a, b): &(u32, u32)| {
        super::names::key(&club.member(a).player.name) == super::names::key(&club.member(b).player.name)
            && club.member(a).player.twin == club.member(b).player.twin
    };
    doubts.extend(numbers.into_iter().filter(|pair| !is_asked(pair)).map(|(a, b)| Doubt::SameNumber(a, b)));
    doubts
}
