//! Rating periods.

use crate::chess::{ByColor, Color, Day, EventIdx, GameIdx, PlayerIdx, Pool, Score};

/// Games that are rated from the same start values.
#[derive(Clone, Debug)]
pub struct Period {
    /// Its index among the periods of a run, which the run fills in.
    pub number: u32,
    pub pool: Pool,
    pub opens: Day,
    pub closes: Day,
    pub event: Option<EventIdx>,
    pub is_match: bool,
    /// The games, in the order that they were played.
    pub games: Vec<PeriodGame>,
    /// The event's standings, for a system that rates by [`super::Periods::Events`].
    pub placings: Option<Vec<Placing>>,
}

impl Period {
    pub fn new(pool: Pool, opens: Day, closes: Day) -> Period {
        Period {
            number: 0,
            pool,
            opens,
            closes,
            event: None,
            is_match: false,
            games: Vec::new(),
            placings: None,
        }
    }

    /// Both sides of every game.
    pub fn sides(&self) -> impl Iterator<Item = Side<'_>> {
        let games = self.games.iter();
        games.flat_map(move |game| Color::BOTH.map(|color| self.side(game, color)))
    }

    pub fn side<'a>(&'a self, game: &'a PeriodGame, color: Color) -> Side<'a> {
        Side {
            period: self,
            game,
            color,
        }
    }
}

/// A game that was played and counts.
#[derive(Clone, Copy, Debug)]
pub struct PeriodGame {
    /// Its index among all the games of a run.
    pub number: GameIdx,
    pub players: ByColor<PlayerIdx>,
    /// White's score.
    pub score: Score,
    pub played: Day,
    /// Each player's thinking time, if it is known.
    pub seconds: Option<u32>,
    pub unequal_clocks: bool,
}

/// Where a player finished in an event.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub player: PlayerIdx,
    /// After tie-breaks. Players who are still level share it.
    pub place: u32,
    /// False when the organiser has unticked this player's optional step.
    pub takes_optional_step: bool,
}

/// One player's side of one game.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub period: &'a Period,
    pub game: &'a PeriodGame,
    pub color: Color,
}

impl Side<'_> {
    pub fn player(self) -> PlayerIdx {
        self.game.players[self.color]
    }

    pub fn score(self) -> Score {
        match self.color {
            Color::White => self.game.score,
            Color::Black => self.game.score.opposite(),
        }
    }

    pub fn opponent(self) -> Self {
        Side {
            color: self.color.other(),
            ..self
        }
    }
}

/// Numbers the players of one period from zero, without hashing.
pub struct Slots {
    of_player: Vec<u32>,
    /// A bit for each player. All are clear between periods.
    present: Vec<u64>,
}

impl Slots {
    pub fn new(players: usize) -> Slots {
        Slots {
            of_player: vec![0; players],
            present: vec![0; players.div_ceil(64)],
        }
    }

    /// Gives the players in slot order. That is their own order, so that a period walks through a
    /// large club's records once, forwards, instead of missing the processor's cache at each one.
    pub fn assign(&mut self, games: impl Iterator<Item = ByColor<PlayerIdx>>) -> Vec<PlayerIdx> {
        for player in games.flat_map(ByColor::both) {
            self.present[player.index() / 64] |= 1 << (player.index() % 64);
        }
        let mut players = Vec::new();
        for (bits, first) in self.present.iter_mut().zip((0..).step_by(64)) {
            while *bits != 0 {
                let player = PlayerIdx::new(first + bits.trailing_zeros() as usize);
                self.of_player[player.index()] = players.len() as u32;
                players.push(player);
                *bits &= *bits - 1;
            }
        }
        players
    }

    #[inline]
    pub fn of(&self, player: PlayerIdx) -> u32 {
        self.of_player[player.index()]
    }
}
