//! Why a round is paired as it is, and what is wrong with pairing it another way.
//!
//! To learn why something was not done, the round is paired again with that thing forced. The first
//! criterion on which the result is worse is the reason.

use super::Rule;
use super::bracket::{self, PairedBracket};
use super::colors::{ColorHistory, ColorRule};
use super::field::Field;
use crate::chess::{ByColor, Points};
use crate::tournament::{RoundPairing, Tournament};

/// Players are seats.
#[derive(Clone, Debug)]
pub struct BoardReasons {
    pub higher: usize,
    pub scores: ByColor<Points>,
    pub colors: ByColor<ColorHistory>,
    /// `None` if the rules do not give this board, or not with these colours.
    pub decision: Option<Decision>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Decision {
    /// For a board of unequal scores: why the higher player left their score group.
    pub float: Option<FloatReason>,
    pub opponent: OpponentReason,
    pub color_rule: ColorRule,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum FloatReason {
    /// Nobody else was in the bracket.
    Alone,
    /// The bracket had an odd number, and they were its last player.
    LastOfOddBracket,
    /// The bracket had an odd number, and the rule is why its last player did not float instead.
    InPlaceOf { last: usize, rule: Rule },
    /// More than one had to float, and the rule is what pairing this player there would break.
    NoOpponent(Rule),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum OpponentReason {
    /// The opponent was the first one still free: in the lower half of the group or, for someone
    /// who moved down, in the whole group.
    FirstFree,
    /// The rule is why the first one still free was passed over.
    PassedOver { first: usize, rule: Rule },
    /// The two are in one half of their group, after an exchange between the halves.
    Exchange,
}

/// A round as the rules pair it.
struct Pairing {
    /// Before the bye's score is settled.
    field: Field,
    bye_score: Option<Points>,
    brackets: Vec<PairedBracket>,
}

impl Pairing {
    fn of(field: Field) -> Option<Pairing> {
        let mut settled = field.clone();
        settled.settle_bye_score()?;
        Some(Pairing {
            bye_score: settled.bye_score(),
            brackets: bracket::pair_all(&settled).collect(),
            field,
        })
    }

    /// The first rule by which the best pairing of a more restricted field is worse than this one.
    fn objection(&self, mut restricted: Field) -> Rule {
        if restricted.settle_bye_score().is_none() {
            return Rule::EveryonePaired;
        }
        if restricted.bye_score() != self.bye_score {
            return Rule::ByeToLowestScore;
        }
        // A bracket that is paired the same is passed over, although its C8 may already foresee the
        // fault in the next.
        let mut brackets = self.brackets.iter().zip(bracket::pair_all(&restricted));
        let differing = brackets.find(|(best, other)| best.pairs != other.pairs);
        let worse = differing.and_then(|(best, other)| {
            let mut shortfalls = best.shortfalls.iter().zip(other.shortfalls);
            shortfalls.find(|(best, other)| *best != other)
        });
        worse.map_or(Rule::Order, |(best, _)| best.rule)
    }

    /// The field with the pairs of the brackets above this one already made.
    fn field_at(&self, bracket: usize) -> Field {
        let mut field = self.field.clone();
        for &[a, b] in self.brackets[..bracket].iter().flat_map(|b| &b.pairs) {
            field.allowed.tie(a, b);
        }
        field
    }

    /// Why the player floated from their own score group, or in the last bracket got the bye.
    fn float_reason(&self, at: usize, rank: usize) -> FloatReason {
        let paired = &self.brackets[at];
        let moved_down = &paired.bracket.moved_down;
        let end = paired.bracket.residents.end;
        let mut field = self.field_at(at);
        let last = end - 1;
        if paired.downfloaters.len() > 1 {
            let members = moved_down.iter().copied();
            let members = members.chain(paired.bracket.residents.clone());
            let mut rules = members
                .filter(|&other| other != rank)
                .map(|other| field.forbidding_rule(rank.min(other), rank.max(other)));
            if let Some(Some(rule)) = rules.next()
                && rules.all(|other| other == Some(rule))
            {
                return FloatReason::NoOpponent(rule);
            }
            field.allowed.retain(rank, end, |_| false);
            return FloatReason::NoOpponent(self.objection(field));
        }
        if paired.pairs.is_empty() {
            return FloatReason::Alone;
        }
        if rank == last {
            return FloatReason::LastOfOddBracket;
        }
        field.allowed.retain(last, 0, |other| other >= end);
        let is_bye = end == field.players.len();
        let barred = is_bye.then(|| field.forbidding_rule(last, end)).flatten();
        FloatReason::InPlaceOf {
            last: field.players[last].seat,
            rule: barred.unwrap_or_else(|| self.objection(field)),
        }
    }

    /// Why the higher player of the bracket's pair number `index` has this opponent.
    fn opponent_reason(&self, at: usize, index: usize) -> OpponentReason {
        let paired = &self.brackets[at];
        let residents = &paired.bracket.residents;
        let earlier = &paired.pairs[..index];
        let [higher, lower] = paired.pairs[index];
        let mut choices: Vec<usize> = residents.clone().collect();
        if residents.contains(&higher) {
            let with_moved_down = paired.pairs.iter().filter(|p| !residents.contains(&p[0]));
            let taken: Vec<usize> = with_moved_down.map(|pair| pair[1]).collect();
            choices.retain(|rank| !taken.contains(rank));
            choices.drain(..paired.pairs.len() - taken.len());
        }
        let is_in_s2 = choices.contains(&higher);
        choices.retain(|rank| !earlier.as_flattened().contains(rank));
        let Some(&first) = choices.first().filter(|_| !is_in_s2) else {
            return OpponentReason::Exchange;
        };
        if first == lower {
            return OpponentReason::FirstFree;
        }
        let forced = || {
            let mut field = self.field_at(at);
            for &[a, b] in earlier.iter().chain([&[higher, first]]) {
                field.allowed.tie(a, b);
            }
            self.objection(field)
        };
        OpponentReason::PassedOver {
            first: self.field.players[first].seat,
            rule: (self.field.forbidding_rule(higher, first)).unwrap_or_else(forced),
        }
    }

    fn decision(&self, pair: [usize; 2], seats: ByColor<usize>) -> Option<Decision> {
        let (at, index) = self.brackets.iter().enumerate().find_map(|(at, paired)| {
            Some((at, paired.pairs.iter().position(|&made| made == pair)?))
        })?;
        let (allocated, color_rule) = self.field.colors(pair[0], pair[1]);
        let mut brackets = self.brackets.iter();
        let home = brackets.position(|paired| paired.bracket.residents.contains(&pair[0]))?;
        (allocated == seats).then(|| Decision {
            float: (home < at).then(|| self.float_reason(home, pair[0])),
            opponent: self.opponent_reason(at, index),
            color_rule,
        })
    }
}

fn field_of(tournament: &Tournament, round: u16, pairing: &RoundPairing) -> Field {
    Field::new(tournament, round, &pairing.players().collect::<Vec<_>>())
}

/// The ranks of a board's players, the higher first.
fn ranks(field: &Field, seats: ByColor<usize>) -> Option<[usize; 2]> {
    let ranks = seats.map(|seat| field.rank_of(seat)).transpose()?;
    Some(ranks.unordered().into())
}

/// `None` if the two are not paired in that round.
pub fn board(tournament: &Tournament, round: u16, seats: ByColor<usize>) -> Option<BoardReasons> {
    let field = field_of(tournament, round, &tournament.pairing_of(round));
    let pair = ranks(&field, seats)?;
    let players = seats.map(|seat| Some(&field.players[field.rank_of(seat)?]));
    let players = players.transpose()?;
    Some(BoardReasons {
        higher: field.players[pair[0]].seat,
        scores: players.map(|player| player.score),
        colors: players.map(|player| player.colors.clone()),
        decision: Pairing::of(field).and_then(|pairing| pairing.decision(pair, seats)),
    })
}

/// Why this player has the round's pairing bye. `None` if the rules give it to someone else.
pub fn bye(tournament: &Tournament, round: u16, seat: usize) -> Option<FloatReason> {
    let pairing = Pairing::of(field_of(tournament, round, &tournament.pairing_of(round)))?;
    let rank = pairing.field.rank_of(seat)?;
    let last = pairing.brackets.last()?;
    (last.downfloaters == [rank]).then(|| pairing.float_reason(pairing.brackets.len() - 1, rank))
}

/// A rule that a pairing breaks.
#[derive(Clone, PartialEq, Debug)]
pub struct Breach {
    pub rule: Rule,
    /// The seats of the board or the bye that breaks it. Empty when the round as a whole does.
    pub players: Vec<usize>,
}

/// The absolute criteria that some boards, and perhaps a bye, would break.
pub fn forbidden(tournament: &Tournament, round: u16, pairing: &RoundPairing) -> Vec<Breach> {
    let field = field_of(tournament, round, pairing);
    let broken = |[a, b]: [usize; 2]| {
        let players = [a, b].map(|rank| field.players.get(rank));
        Some(Breach {
            rule: field.forbidding_rule(a, b)?,
            players: players.iter().flatten().map(|player| player.seat).collect(),
        })
    };
    pairs_of(&field, pairing).filter_map(broken).collect()
}

/// What a whole round's pairing breaks: every absolute criterion or, failing that, the first rule
/// by which it is worse than the right pairing. Empty for the right pairing itself.
pub fn breaches(tournament: &Tournament, round: u16, pairing: &RoundPairing) -> Vec<Breach> {
    let absolute = forbidden(tournament, round, pairing);
    let field = field_of(tournament, round, pairing);
    let Some(best) = Pairing::of(field.clone()).filter(|_| absolute.is_empty()) else {
        return absolute;
    };
    let pairs: Vec<[usize; 2]> = pairs_of(&field, pairing).collect();
    let mut made = best.brackets.iter().flat_map(|paired| &paired.pairs);
    if !made.all(|pair| pairs.contains(pair)) {
        let mut forced = field;
        for [a, b] in pairs {
            forced.allowed.tie(a, b);
        }
        return vec![Breach {
            rule: best.objection(forced),
            players: Vec::new(),
        }];
    }
    let reversed = pairing.boards.iter().zip(pairs);
    reversed
        .filter(|&(&seats, [a, b])| field.colors(a, b).0 != seats)
        .map(|(seats, _)| Breach {
            rule: Rule::ColorAllocation,
            players: seats.both().into(),
        })
        .collect()
}

/// The boards as pairs of ranks, and then the bye as a pair with its vertex.
fn pairs_of(field: &Field, pairing: &RoundPairing) -> impl Iterator<Item = [usize; 2]> {
    let boards = pairing.boards.iter().filter_map(|&b| ranks(field, b));
    let bye = pairing.bye.and_then(|seat| field.rank_of(seat));
    boards.chain(bye.map(|rank| [rank, field.players.len()]))
}
