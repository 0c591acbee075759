//! Brackets that were worked by hand. Players are written by their seeds, from 1.

use super::*;
use crate::chess::Score;

struct Playing {
    cup: Cup,
    seeds: Vec<usize>,
    withdrawn: Vec<bool>,
    games: Vec<EnteredGame>,
}

impl Playing {
    /// A tie is one game, then a pair, and then a game that Black need only draw.
    fn new(players: usize, third_place: bool) -> Playing {
        let last = MatchStage {
            tie_goes_to_black: true,
            ..MatchStage::plain(1, 1, None)
        };
        let stages = vec![
            MatchStage::plain(1, 1, None),
            MatchStage::plain(2, 1, None),
            last,
        ];
        Playing {
            cup: Cup {
                stages,
                third_place,
                withdrawals: Vec::new(),
            },
            seeds: (0..players).collect(),
            withdrawn: vec![false; players],
            games: Vec::new(),
        }
    }

    fn bracket(&self) -> Bracket {
        let draw = Draw {
            cup: &self.cup,
            seeds: &self.seeds,
            withdrawn: &self.withdrawn,
            games: &self.games,
        };
        draw.bracket()
    }

    fn waiting(&self) -> Vec<(u16, TieGame)> {
        let ties = self.bracket().ties.into_iter();
        let games = ties.flat_map(|tie| tie.games.into_iter().map(move |game| (tie.round, game)));
        games.filter(|(_, game)| game.entered.is_none()).collect()
    }

    /// Enters the next game of this seed, with their score in it.
    fn score(&mut self, seed: usize, score: Score) {
        let is_theirs = |(_, game): &(u16, TieGame)| game.players.both().contains(&(seed - 1));
        let (round, game) = self.waiting().into_iter().find(is_theirs).unwrap();
        let color = game.players.color_of(seed - 1).unwrap();
        self.games.push(EnteredGame {
            round,
            board: game.board,
            players: game.players,
            outcome: Outcome::Played(score).seen_by(color),
        });
    }

    fn withdraws(&mut self, seed: usize) {
        self.withdrawn[seed - 1] = true;
        self.cup.withdrawals.push(seed - 1);
    }

    fn wins(&mut self, seeds: &[usize]) {
        for &seed in seeds {
            self.score(seed, Score::Win);
        }
    }

    fn round(&self, round: u16) -> String {
        let line = |line| match line {
            Line::Player(seat) => (seat + 1).to_string(),
            Line::Awaited => "?".into(),
            Line::Nobody => "bye".into(),
        };
        let ties = self
            .bracket()
            .ties
            .into_iter()
            .filter(|tie| tie.round == round);
        let ties: Vec<String> = ties.map(|tie| tie.lines.map(line).join("-")).collect();
        ties.join(" ")
    }

    /// By seed.
    fn places(&self) -> Vec<usize> {
        let ranks = self.bracket().ranks(self.seeds.len());
        let place = |own: &u32| 1 + ranks.iter().filter(|&rank| rank > own).count();
        ranks.iter().map(place).collect()
    }
}

#[test]
fn the_first_round_has_the_usual_draw_and_the_top_seeds_have_the_byes() {
    for (players, expected) in [
        (2, "1-2"),
        (3, "1-bye 2-3"),
        (6, "1-bye 4-5 2-bye 3-6"),
        (8, "1-8 4-5 2-7 3-6"),
        (11, "1-bye 8-9 4-bye 5-bye 2-bye 7-10 3-bye 6-11"),
        (16, "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11"),
    ] {
        assert_eq!(Playing::new(players, false).round(1), expected);
    }
    assert_eq!(Playing::new(11, false).round(2), "1-? 4-5 2-? 3-?");
}

#[test]
fn in_any_cup_the_favourites_finish_in_the_order_of_their_seeds() {
    for players in 2..=MOST_PLAYERS {
        let mut cup = Playing::new(players, true);
        while let Some((_, game)) = cup.waiting().first() {
            cup.wins(&[game.players.unordered().0 + 1]);
        }
        // Everyone but the winner is beaten once, and the fourth twice.
        assert_eq!(cup.games.len(), players - 1 + usize::from(players >= 4));
        let place = |seed: usize| {
            if seed <= 4 {
                seed
            } else {
                seed.next_power_of_two() / 2 + 1
            }
        };
        assert_eq!(cup.places(), (1..=players).map(place).collect::<Vec<_>>());
        assert!(cup.bracket().games_outside(cup.games.len()).is_empty());
    }
}

#[test]
fn a_cup_of_six_with_upsets() {
    let mut cup = Playing::new(6, true);
    cup.wins(&[5, 3]);
    assert_eq!(cup.round(2), "1-5 2-3");
    assert_eq!(cup.places(), [1, 1, 1, 5, 1, 5]);
    cup.wins(&[5, 2]);
    assert_eq!(cup.round(3), "5-2 1-3");
    cup.wins(&[5, 3]);
    assert_eq!(cup.places(), [4, 2, 3, 5, 1, 5]);
}

#[test]
fn a_level_tie_takes_further_boards_until_black_need_only_draw() {
    let mut cup = Playing::new(4, false);
    cup.wins(&[2]);
    let mut boards = Vec::new();
    for _ in 0..4 {
        let (_, game) = cup.waiting()[0];
        boards.push((game.board, game.players.white + 1));
        cup.score(1, Score::Draw);
    }
    assert_eq!(boards, [(1, 1), (3, 4), (5, 1), (7, 4)]);
    assert_eq!(cup.round(2), "1-2");
    assert_eq!(cup.waiting()[0].1.players, ByColor::new(1, 0));
}

#[test]
fn with_no_game_left_to_decide_it_the_better_seed_goes_through() {
    let mut cup = Playing::new(8, false);
    cup.cup.stages.truncate(1);
    cup.wins(&[8, 4]);
    cup.score(8, Score::Draw);
    assert_eq!(cup.round(3), "4-?");
}

#[test]
fn a_corrected_result_leaves_only_the_games_that_followed_from_it_outside() {
    let mut cup = Playing::new(8, false);
    cup.wins(&[1, 4, 2, 3, 1, 2, 2]);
    cup.games[0].outcome = cup.games[0].outcome.reversed();
    assert_eq!(cup.round(2), "8-4 2-3");
    assert_eq!(cup.bracket().games_outside(7), [4, 6]);
}

#[test]
fn a_walkover_stands_when_its_winner_withdraws_later() {
    let mut cup = Playing::new(8, false);
    cup.withdraws(1);
    cup.wins(&[4, 8]);
    cup.withdraws(8);
    cup.wins(&[2, 3, 3]);
    assert_eq!(cup.round(3), "8-3");
    assert_eq!(cup.places(), [5, 3, 1, 3, 5, 5, 5, 2]);
}

#[test]
fn someone_who_reached_the_final_by_a_walkover_and_then_withdraws_is_second() {
    let mut cup = Playing::new(4, true);
    cup.wins(&[2]);
    cup.withdraws(1);
    cup.withdraws(4);
    assert_eq!(cup.places(), [4, 1, 3, 2]);
}
