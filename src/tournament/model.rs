//! An event of any kind, round by round. Pairings, standings and reports are all made from this.
//!
//! Players are seats: their start numbers, counted from zero. Rounds count from one.

use serde::{Deserialize, Serialize};

use super::{Regulations, System};
use crate::chess::{ByColor, ByeKind, Color, Day, Outcome, Points, Rating, Score};

/// The most rounds and players that are paired.
pub const MOST_ROUNDS: u16 = 99;
pub const MOST_PLAYERS: usize = 2000;

/// What one player did in one round.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Encounter {
    Paired {
        opponent: usize,
        /// `None` when the source does not say.
        color: Option<Color>,
        /// As if this player had White.
        outcome: Outcome,
    },
    Bye(ByeKind),
}

impl Encounter {
    pub fn is_paired(self) -> bool {
        matches!(self, Encounter::Paired { .. })
    }

    /// The opponent of a game that took place. A draw with no move made is such a game, although
    /// it is not rated.
    pub fn opponent_met(self) -> Option<usize> {
        match self {
            Encounter::Paired {
                opponent,
                outcome:
                    Outcome::Played(_) | Outcome::Irregular { .. } | Outcome::Forfeit(Score::Draw),
                ..
            } => Some(opponent),
            _ => None,
        }
    }

    /// The colour of a game that took place.
    pub fn color_played(self) -> Option<Color> {
        match self {
            Encounter::Paired { color, .. } if self.opponent_met().is_some() => color,
            _ => None,
        }
    }

    /// Whether the player was among those who were paired for the round.
    pub fn was_in_pairing(self) -> bool {
        self.is_paired() || self == Encounter::Bye(ByeKind::Pairing)
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct CardLine {
    /// Zero when a file gave none.
    pub round: u16,
    pub encounter: Encounter,
}

/// One player's pairing card.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Card {
    pub rating: Option<Rating>,
    pub withdrawn: bool,
    /// In order of round. A round with no line is an absence.
    pub lines: Vec<CardLine>,
}

impl Card {
    pub fn in_round(&self, round: u16) -> Option<Encounter> {
        let at = self.lines.partition_point(|line| line.round < round);
        let line = self.lines.get(at).filter(|line| line.round == round)?;
        Some(line.encounter)
    }

    fn add(&mut self, round: u16, encounter: Encounter) {
        let at = self.lines.partition_point(|line| line.round <= round);
        self.lines.insert(at, CardLine { round, encounter });
    }
}

/// Who meets whom in one round.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct RoundPairing<P = usize> {
    /// Board 1 first.
    pub boards: Vec<ByColor<P>>,
    pub bye: Option<P>,
}

impl<P: Copy> RoundPairing<P> {
    pub fn players(&self) -> impl Iterator<Item = P> {
        let seated = self.boards.iter().flat_map(|board| board.both());
        seated.chain(self.bye)
    }

    pub fn map<Q>(&self, mut rename: impl FnMut(P) -> Q) -> RoundPairing<Q> {
        RoundPairing {
            boards: self.boards.iter().map(|b| b.map(&mut rename)).collect(),
            bye: self.bye.map(rename),
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Tournament {
    pub system: System,
    pub regulations: Regulations<usize>,
    /// The first day, which decides the edition of FIDE's tie-break rules.
    pub began: Option<Day>,
    /// By seat.
    pub cards: Vec<Card>,
    /// The winner of a match, which can be won on equal points.
    pub winner: Option<usize>,
    /// In a cup: by seat, how far each has come. The higher number is the better place.
    pub cup_ranks: Option<Vec<u32>>,
}

impl Tournament {
    pub fn new(system: System, ratings: impl IntoIterator<Item = Option<Rating>>) -> Tournament {
        let card = |rating| Card {
            rating,
            ..Card::default()
        };
        Tournament {
            system,
            regulations: Regulations::default(),
            began: None,
            cards: ratings.into_iter().map(card).collect(),
            winner: None,
            cup_ranks: None,
        }
    }

    pub fn add_game(&mut self, round: u16, players: ByColor<usize>, outcome: Outcome) {
        self.add_pairing(round, players, outcome, true);
    }

    /// When the colours are not known, "white" is only the first named.
    pub fn add_pairing(
        &mut self,
        round: u16,
        players: ByColor<usize>,
        outcome: Outcome,
        colors_known: bool,
    ) {
        for color in Color::BOTH {
            let encounter = Encounter::Paired {
                opponent: players[color.other()],
                color: colors_known.then_some(color),
                outcome: outcome.seen_by(color),
            };
            self.cards[players[color]].add(round, encounter);
        }
    }

    pub fn add_bye(&mut self, round: u16, player: usize, kind: ByeKind) {
        self.cards[player].add(round, Encounter::Bye(kind));
    }

    fn rounds_with(&self, is_wanted: impl Fn(Encounter) -> bool) -> impl Iterator<Item = u16> {
        let lines = self.cards.iter().flat_map(|card| &card.lines);
        lines.filter_map(move |line| is_wanted(line.encounter).then_some(line.round))
    }

    /// The latest round that has been paired. Later ones hold only byes that were asked for ahead.
    pub fn last_paired_round(&self) -> u16 {
        self.rounds_with(Encounter::was_in_pairing)
            .max()
            .unwrap_or(0)
    }

    /// The last round before the one to pair. A pairing bye can be given before its round is
    /// paired, so a round with no board counts only if it leaves nobody to pair.
    pub fn last_whole_round(&self) -> u16 {
        let last_with_boards = self.rounds_with(Encounter::is_paired).max().unwrap_or(0);
        let last_paired = self.last_paired_round();
        (last_with_boards..last_paired)
            .find(|&round| !self.unpaired_in(round + 1).is_empty())
            .unwrap_or(last_paired)
    }

    /// The latest round that the standings count. A Swiss round joins them with its first result, so
    /// that its byes do not put anyone ahead of those who have yet to play it.
    pub fn last_counted_round(&self) -> u16 {
        let last = self.last_paired_round();
        let encounters = self.cards.iter().filter_map(|card| card.in_round(last));
        let mut games = encounters.filter(|game| game.is_paired()).peekable();
        let awaits_first_result =
            games.peek().is_some() && games.all(|game| self.points_for(game).is_none());
        match self.system == System::Swiss && awaits_first_result {
            true => last.saturating_sub(1),
            false => last,
        }
    }

    /// `None` for a game with no result yet.
    pub fn points_for(&self, encounter: Encounter) -> Option<Points> {
        let scoring = self.regulations.scoring;
        match encounter {
            Encounter::Paired { outcome, .. } => scoring.of_outcome(outcome),
            Encounter::Bye(kind) => Some(scoring.of_bye(kind)),
        }
    }

    /// The free round of an odd league scores nothing, unless a report says that it does.
    pub fn bye_points(&self, kind: ByeKind) -> Points {
        match self.system == System::Swiss || kind == ByeKind::Pairing {
            true => self.regulations.scoring.of_bye(kind),
            false => Points::ZERO,
        }
    }

    /// A player's score in a Swiss when a round begins.
    pub fn score_before(&self, player: usize, round: u16) -> Points {
        let absent = Encounter::Bye(ByeKind::Zero);
        let encounters = (1..round).map(|round| self.cards[player].in_round(round));
        encounters
            .filter_map(|encounter| self.points_for(encounter.unwrap_or(absent)))
            .sum()
    }

    /// Those who are still in the event, and have neither a board nor a bye in the round.
    pub fn unpaired_in(&self, round: u16) -> Vec<usize> {
        let is_unpaired = |card: &Card| !card.withdrawn && card.in_round(round).is_none();
        (0..self.cards.len())
            .filter(|&seat| is_unpaired(&self.cards[seat]))
            .collect()
    }

    /// The round as it was paired, with the boards in no particular order.
    pub fn pairing_of(&self, round: u16) -> RoundPairing {
        let mut pairing = RoundPairing::default();
        for (seat, card) in self.cards.iter().enumerate() {
            match card.in_round(round) {
                Some(Encounter::Paired {
                    opponent, color, ..
                }) if color.map_or(seat < opponent, |color| color == Color::White) => {
                    pairing.boards.push(ByColor::new(seat, opponent));
                }
                Some(Encounter::Bye(ByeKind::Pairing)) => pairing.bye = Some(seat),
                _ => {}
            }
        }
        pairing
    }

    /// The first round before this one that has a game with no result.
    pub fn unfinished_before(&self, round: u16) -> Option<u16> {
        let unfinished = self.rounds_with(|encounter| self.points_for(encounter).is_none());
        unfinished.min().filter(|&first| first < round)
    }
}
