//! An event as FIDE's TRF16. It has one clock and one date for each round, and here no birth dates.

use super::games::Names;
use crate::chess::{Color, Day, Outcome, Score};
use crate::club::event::Rounds;
use crate::club::{Club, ClubEvent, Replay};
use crate::i18n::Message;
use crate::tournament::System;

const MOST_PLAYERS: usize = 9999;
const MOST_ROUNDS: usize = 999;

/// Each player's cell in each round, and each round's date.
struct Grid {
    cards: Vec<Vec<Option<String>>>,
    days: Vec<Vec<Day>>,
}

impl Grid {
    /// A game with no round, or in one that is taken, goes in the next that its players have free.
    fn place(&mut self, round: u16, cells: Vec<(usize, String)>, day: Option<Day>) -> Option<()> {
        let is_free = |&round: &usize| {
            cells
                .iter()
                .all(|(seat, _)| self.cards[*seat].get(round).is_none_or(Option::is_none))
        };
        let round = (usize::from(round.saturating_sub(1))..MOST_ROUNDS).find(is_free)?;
        self.days.resize(self.days.len().max(round + 1), Vec::new());
        self.days[round].extend(day);
        for (seat, cell) in cells {
            let card = &mut self.cards[seat];
            card.resize(card.len().max(round + 1), None);
            card[round] = Some(cell);
        }
        Some(())
    }
}

fn code(outcome: Outcome, color: Color) -> char {
    let codes = if outcome.is_played() {
        ['1', '=', '0']
    } else {
        ['+', 'D', '-']
    };
    Score::BEST_FIRST
        .into_iter()
        .zip(codes)
        .find(|&(score, _)| outcome.score(color) == Some(score))
        .map_or(' ', |(_, code)| code)
}

pub fn write(
    club: &Club,
    replay: &Replay,
    event: &ClubEvent,
    names: &Names,
) -> Result<Vec<u8>, Message> {
    let (rounds, system) = (Rounds::of(club, event, replay.as_of), event.event.system);
    let too_large = || msg!("trf-too-large");
    let count = Some(rounds.field.len())
        .filter(|&count| count <= MOST_PLAYERS)
        .ok_or_else(too_large)?;
    let mut grid = Grid {
        cards: vec![Vec::new(); count],
        days: Vec::new(),
    };
    for (board, game) in rounds
        .boards
        .iter()
        .filter_map(|board| Some((board, club.game(board.game?))))
    {
        let letter = |color: Color| {
            if game.colors_unknown {
                '-'
            } else {
                ['w', 'b'][color as usize]
            }
        };
        let cell = |color: Color| {
            (
                board.players[color],
                format!(
                    "{:4} {} {}",
                    board.players[color.other()] + 1,
                    letter(color),
                    code(board.outcome, color)
                ),
            )
        };
        grid.place(
            board.round,
            Color::BOTH.map(cell).into(),
            game.outcome.is_played().then_some(game.played),
        )
        .ok_or_else(too_large)?;
    }
    for bye in &rounds.byes {
        let code = if system == System::Swiss {
            ['U', 'H', 'Z'][bye.kind as usize]
        } else {
            'Z'
        };
        grid.place(
            bye.round,
            vec![(bye.player, format!("0000 - {code}"))],
            None,
        )
        .ok_or_else(too_large)?;
    }

    let table = replay.crosstable(club, event, &rounds);
    let day = |day: Option<Day>| {
        day.map(|day| day.to_string().replace('-', "/"))
            .unwrap_or_default()
    };
    let usual_day = |days: &mut Vec<Day>| {
        days.sort_unstable();
        format!(
            "  {:8}",
            day(days.get(days.len().saturating_sub(1) / 2).copied())
                .get(2..)
                .unwrap_or_default()
        )
    };
    let mut lines = vec![
        format!("012 {}", event.event.name),
        format!("042 {}", day(event.days.map(|days| days.0))),
        format!("052 {}", day(event.days.map(|days| days.1))),
        format!("062 {count}"),
        format!("072 {}", table.ratings.iter().flatten().count()),
        format!(
            "092 Individual: {}",
            ["Round-Robin", "Match", "Swiss-System"][system as usize]
        ),
        format!(
            "122 {}",
            rounds
                .boards
                .first()
                .and_then(|board| board.clock)
                .map(String::from)
                .unwrap_or_default()
        ),
        format!(
            "{:89}{}",
            "132",
            grid.days.iter_mut().map(usual_day).collect::<String>()
        ),
    ];
    let mut places: Vec<_> = table
        .standings(&event.event.tie_breaks)
        .into_iter()
        .zip(1..)
        .collect();
    places.sort_by_key(|(place, _)| place.player);
    for (place, rank) in places {
        let (seat, player) = (place.player, rounds.field[place.player]);
        let rating = table.ratings[seat]
            .filter(|rating| (1..=9999).contains(&rating.0))
            .map(|rating| rating.to_string())
            .unwrap_or_default();
        let cells: String = (0..grid.days.len())
            .map(|round| {
                format!(
                    "  {}",
                    grid.cards[seat]
                        .get(round)
                        .and_then(Option::as_deref)
                        .unwrap_or(if system == System::League {
                            "0000 - Z"
                        } else {
                            "        "
                        })
                )
            })
            .collect();
        let (name, id, points) = (
            &names.players[player as usize],
            &club.member(player).player.fide_id,
            place.points.value(),
        );
        let id = if id.bytes().all(|byte| byte.is_ascii_digit()) {
            id
        } else {
            ""
        };
        let points = if points < 100.0 {
            format!("{points:4.1}")
        } else {
            format!("{points:4.0}")
        };
        lines.push(format!(
            "001 {:4}      {name:33.33} {rating:>4}     {id:>11.11} {:10} {points} {rank:4}{cells}",
            seat + 1,
            ""
        ));
    }
    Ok((lines.join("\r\n") + "\r\n").into_bytes())
}
