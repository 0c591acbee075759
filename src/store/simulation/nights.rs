//! Club nights, Keizer rounds, and adding a wall list.

use super::model::{EVENT_CLOCK, RealGame};
use super::world::{About, TabAt, World};
use super::{Verified, expect, people};
use crate::chess::{ByeKind, Outcome};
use crate::club::night::Night;
use crate::command::{Command, NightRuling};

impl World {
    pub fn run_night(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let club = &shown.club;
        let seasons = (0..club.events.len() as u32)
            .filter(|&at| club.events[at as usize].event.regulations.keizer.is_some());
        let place = self.pick(seasons.map(Some).chain([None])).flatten();
        let night = Night {
            club,
            day: self.today,
            season: place,
        };
        let id_of = |member: u32| club.member(member).id;
        let playing = night
            .boards()
            .flat_map(|game| game.players.both().map(|member| (game.id, id_of(member))));
        let waiting = night
            .byes(ByeKind::Pairing)
            .map(|(id, bye)| (id, id_of(bye.player)));
        let seats: Vec<_> = playing.chain(waiting).collect();
        let (one, other) = (
            self.pick(seats.iter().copied()),
            self.pick(seats.iter().copied()),
        );
        let board = self.pick(night.all_boards()).map(|game| game.id);
        let member = self.pick(&club.members).map(|member| member.id);

        let ruling = match (self.random.u8(..10), board, one.zip(other), member) {
            (0..=3, Some(board), ..) => NightRuling::Score(board, self.any_result()),
            (4, _, Some((one, other)), _) if one != other => NightRuling::Swap([one, other]),
            (5, _, Some((one, _)), _) => NightRuling::Remove(one.0),
            (6, .., Some(member)) => NightRuling::Excuse(member),
            _ => {
                let (first, count) = (self.any_person(), self.random.usize(1..=4));
                let players = (first..first + count)
                    .map(|person| self.who(&shown, person % people::COUNT))
                    .collect();
                NightRuling::Pair {
                    id: self.new_id(),
                    players,
                    clock: Some(EVENT_CLOCK),
                }
            }
        };
        let about = match ruling {
            NightRuling::Score(board, _) => About::Game(RealGame::Board(board)),
            _ => About::NoGame,
        };
        let is_pairing = matches!(ruling, NightRuling::Pair { .. });
        let season = place.map(|at| club.events[at as usize].id);
        let sent = self.send(at, Command::RunNight { season, ruling }, about)?;
        let mut in_play = night
            .all_boards()
            .filter(|game| game.outcome == Outcome::Unfinished);
        expect(
            !is_pairing
                || in_play.all(|game| sent.after.ledger.get(game.id) == shown.ledger.get(game.id)),
            "pairing touches no game in play",
            String::new,
        )
    }

    pub fn add_wall_list(&mut self, at: TabAt) -> Verified {
        let row = |_| {
            (
                format!("Listed {}", self.random.u32(..)),
                self.random.bool().then(|| "1600".parse().unwrap()),
            )
        };
        let rows = (0..2).map(row).collect();
        let id = self.new_id();
        self.send(at, Command::AddPlayers { id, rows }, About::NoGame)
            .map(drop)
    }
}
