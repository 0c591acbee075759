//! Club nights and Keizer rounds, also past midnight, late and ahead of time.
//!
//! The page's own query says which night a command is for. What is expected of it is read from the
//! games alone.

use super::model::{EVENT_CLOCK, Intent};
use super::promises::Promise;
use super::shown::Shown;
use super::world::{Sent, TabAt, World};
use super::{Verified, expect, expect_unless, people};
use crate::chess::{ByeKind, Outcome};
use crate::club::fact::Event;
use crate::club::{Fact, Id};
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::command::{Command, NightRuling, Who};
use crate::query::organiser::night::{self, NightFile, Presence, WhichNight};
use crate::tournament::System;

impl Shown {
    fn seasons(&self) -> impl Iterator<Item = Id> {
        let events = self.club.events.iter();
        events
            .filter(|event| event.is_keizer())
            .map(|event| event.id)
    }

    /// The last round of a season that anyone came to, or zero.
    fn last_round_held(&self, season: Id) -> u16 {
        let round_of = |(_, fact): (Id, &Fact)| match fact {
            Fact::Game(game) if game.event == Some(season) && !game.void => game.round,
            Fact::Bye(bye) if bye.event == Some(season) && bye.kind == ByeKind::Pairing => {
                bye.round
            }
            _ => None,
        };
        self.ledger.facts().filter_map(round_of).max().unwrap_or(0)
    }

    fn intent_to_score(&self, board: Id) -> Intent {
        Intent::score(self.real(&self.game(board).unwrap()))
    }
}

fn presence_of(file: &NightFile, player: Id) -> Option<Presence> {
    let member = file
        .members
        .iter()
        .find(|member| member.player.id == player);
    member.map(|member| member.presence)
}

impl World {
    /// What the night's page shows now.
    fn tonight(&mut self, at: TabAt, season: Option<Id>) -> NightFile {
        let which = WhichNight::Current {
            season,
            evening: self.evening,
        };
        night::night(self.view(at), which).unwrap()
    }

    fn any_kind_of_night(&mut self, at: TabAt) -> Option<Id> {
        let shown = self.shown(at);
        self.pick(shown.seasons().map(Some).chain([None])).flatten()
    }

    fn next_day(&mut self) {
        self.today = self.today.plus_days(1);
        self.evening = self.today;
    }

    fn rule(&mut self, at: TabAt, file: &NightFile, ruling: NightRuling) -> Verified<Sent> {
        let intent = match ruling {
            NightRuling::Score(board, _) => self.shown(at).intent_to_score(board),
            _ => Intent::default(),
        };
        self.send_meaning(
            at,
            Command::RunNight {
                night: file.key,
                ruling,
            },
            &intent,
        )
    }

    pub fn run_night(&mut self, at: TabAt) -> Verified {
        let season = self.any_kind_of_night(at);
        let file = self.tonight(at, season);
        let mut seats = Vec::new();
        for board in &file.boards {
            seats.extend(
                board
                    .players
                    .clone()
                    .both()
                    .map(|player| (board.id, player.id)),
            );
        }
        for member in &file.members {
            if let Presence::Waiting(record) = member.presence {
                seats.push((record, member.player.id));
            }
        }
        let two_seats = self.pick(seats.clone()).zip(self.pick(seats));
        let board = self.pick(file.boards.iter().chain(&file.earlier_boards));
        let member = self.pick(&file.members);
        let ruling = match (self.random.u8(..10), board, two_seats, member) {
            (0..=3, Some(board), ..) => NightRuling::Score(board.id, self.any_result()),
            (4, _, Some((one, other)), _) if one != other => NightRuling::Swap([one, other]),
            (5, _, Some((one, _)), _) => NightRuling::Remove(one.0),
            (6, .., Some(member)) => match member.presence {
                Presence::Excused(record) => NightRuling::Remove(record),
                _ => NightRuling::Excuse(member.player.id),
            },
            _ => return self.pair_anyone(at, season).map(drop),
        };
        self.rule(at, &file, ruling).map(drop)
    }

    fn pair_anyone(&mut self, at: TabAt, season: Option<Id>) -> Verified<Sent> {
        let shown = self.shown(at);
        let first = self.any_person();
        let people = first..first + self.random.usize(1..=4);
        let players = people
            .map(|person| self.who(&shown, person % people::COUNT))
            .collect();
        self.pair(at, season, players)
    }

    /// Pairs those of `players` whom the page lets the organiser tick.
    fn pair(&mut self, at: TabAt, season: Option<Id>, mut players: Vec<Who>) -> Verified<Sent> {
        let file = self.tonight(at, season);
        self.check_who_is_passed_over(at, &file)?;
        players.retain(|who| match *who {
            Who::Member(id) => presence_of(&file, id) != Some(Presence::AtBoard),
            Who::Guest(_) => true,
        });
        let count = players.len();
        let ruling = NightRuling::Pair {
            id: self.new_id(),
            players,
            clock: Some(EVENT_CLOCK),
        };
        let sent = self.rule(at, &file, ruling)?;
        if !sent.is_changed() {
            return Ok(sent);
        }
        let mut old = sent.before.club.games.iter();
        expect(
            old.all(|game| sent.after.game(game.id) == sent.before.game(game.id)),
            Promise::PairingTouchesNoOtherGame,
            String::new,
        )?;
        let new = sent.after.club.games.len() - sent.before.club.games.len();
        expect(
            new == count / 2,
            Promise::AllWhoAreTickedButOneGetABoard,
            || format!("{new}"),
        )?;
        if let Some(season) = season {
            let last = sent.before.last_round_held(season);
            expect(
                sent.after.last_round_held(season) == last + u16::from(!file.has_begun),
                Promise::ASeasonsRoundsFollowOneAnother,
                || format!("{:?} after {last}", file.key),
            )?;
        }
        Ok(sent)
    }

    /// Only a board of tonight keeps someone from being paired, and the page shows it or says so.
    fn check_who_is_passed_over(&mut self, at: TabAt, file: &NightFile) -> Verified {
        let shown = self.shown(at);
        for member in file
            .members
            .iter()
            .filter(|member| member.presence == Presence::AtBoard)
        {
            let player = shown.club.find(member.player.id).unwrap();
            let games = shown.club.games.iter();
            let mut own = games.filter(|game| game.players.color_of(player).is_some());
            let has_reason = own.any(|game| {
                let event = game.event.map(|event| shown.club.event(event));
                if event.map(|event| event.id) == file.key.season() {
                    game.round == file.key.round()
                        && file.boards.iter().any(|board| board.id == game.id)
                } else {
                    game.outcome == Outcome::Unfinished
                        && event.is_none_or(|event| event.is_keizer())
                        && !file.elsewhere.is_empty()
                }
            });
            expect(
                has_reason,
                Promise::OnlyABoardOfTonightPassesSomeoneOver,
                || member.player.name.clone(),
            )?;
        }
        Ok(())
    }

    pub fn play_past_midnight(&mut self, at: TabAt) -> Verified {
        self.next_day();
        let began = self.today;
        let season = self.any_kind_of_night(at);
        self.pair_anyone(at, season)?;
        let before = self.tonight(at, season);
        self.today = began.plus_days(1);
        if !before.has_begun {
            return Ok(());
        }
        let after = self.tonight(at, season);
        expect(
            (after.key, &after.boards) == (before.key, &before.boards),
            Promise::MidnightDoesNotEndANight,
            || format!("{:?} became {:?}", before.key, after.key),
        )?;
        if let Some(board) = self.pick(&after.boards) {
            let result = self.any_result();
            self.rule(at, &after, NightRuling::Score(board.id, result))?;
        }
        let sent = self.pair_anyone(at, season)?;
        let games = sent.after.club.games.iter();
        let mut new = games.filter(|game| sent.before.game(game.id).is_none());
        expect(
            new.all(|game| (game.played, game.round) == (began, before.key.round())),
            Promise::ABoardPairedAfterMidnightIsOfTheSameNight,
            String::new,
        )
    }

    fn any_season(&mut self, at: TabAt) -> Verified<Option<Id>> {
        if self.shown(at).seasons().next().is_none() {
            let mut event = Event {
                clock: Some(EVENT_CLOCK),
                ..Event::new(format!("Season {}", self.random.u32(..)), System::Swiss)
            };
            event.regulations.keizer = Some(Default::default());
            let new = NewEvent {
                id: self.new_id(),
                event,
                players: Vec::new(),
                seeding: Seeding::ClubRating,
            };
            self.send(at, Command::StartEvent(Box::new(new)))?;
        }
        let shown = self.shown(at);
        Ok(self.pick(shown.seasons()))
    }

    /// An excuse on each of two days, and the round on the third.
    pub fn excuse_ahead_of_time(&mut self, at: TabAt) -> Verified {
        let Some(season) = self.any_season(at)? else {
            return Ok(());
        };
        let mut excused = Vec::new();
        for _ in 0..2 {
            self.next_day();
            let file = self.tonight(at, Some(season));
            if let Some(player) = self.pick(&file.members).map(|member| member.player.id)
                && self
                    .rule(at, &file, NightRuling::Excuse(player))?
                    .answer
                    .is_ok()
            {
                excused.push(player);
            }
        }
        self.next_day();
        let sent = self.pair_anyone(at, Some(season))?;
        if !sent.is_changed() {
            return Ok(());
        }
        let club = &sent.after.club;
        let round = Some(sent.after.last_round_held(season));
        let event = club.events.iter().find(|event| event.id == season).unwrap();
        for player in excused.into_iter().filter_map(|player| club.find(player)) {
            let games = event.games.iter().map(|&at| club.game(at));
            let games = games.filter(|game| {
                !game.void && game.round == round && game.players.color_of(player).is_some()
            });
            let byes = event.byes.iter().map(|&at| club.byes[at as usize].1);
            let byes = byes.filter(|bye| bye.round == round && bye.player == player);
            expect(
                games.count() + byes.count() == 1,
                Promise::AnExcuseGivenAheadCountsOnceInTheNextRoundUnlessItsPlayerComes,
                || club.member(player).label(),
            )?;
        }
        Ok(())
    }

    pub fn pair_ahead_of_time(&mut self, at: TabAt) -> Verified {
        self.next_day();
        let season = self.any_kind_of_night(at);
        self.pair_anyone(at, season)?;
        let paired = self.tonight(at, season);
        self.next_day();
        if paired.boards.is_empty() || !self.rule(at, &paired, NightRuling::PlayToday)?.is_changed()
        {
            return Ok(());
        }
        let now = self.tonight(at, season);
        let ids = |file: &NightFile| file.boards.iter().map(|board| board.id).collect::<Vec<_>>();
        expect(
            ids(&now) == ids(&paired) && now.boards.iter().all(|board| board.day == self.today),
            Promise::ANightThatWasPairedAheadCanBePlayedToday,
            || format!("{:?}", now.boards),
        )
    }

    /// On the season's own page, which dates the game today.
    pub fn enter_postponed_result(&mut self, at: TabAt) -> Verified {
        let Some(season) = self.any_season(at)? else {
            return Ok(());
        };
        self.pair_anyone(at, Some(season))?;
        self.next_day();
        let before = self.tonight(at, Some(season));
        let Some(board) = self.pick(&before.earlier_boards) else {
            return Ok(());
        };
        let is_of_a_night = self
            .shown(at)
            .game(board.id)
            .is_some_and(|game| game.night.is_some());
        let ruling = Ruling::Score(board.id, self.any_result(), self.today);
        let intent = self.shown(at).intent_to_score(board.id);
        self.send_meaning(
            at,
            Command::RunEvent {
                event: season,
                ruling,
            },
            &intent,
        )?;
        let after = self.tonight(at, Some(season));
        let presences = |file: &NightFile| {
            board
                .players
                .clone()
                .map(|player| presence_of(file, player.id) == Some(Presence::AtBoard))
        };
        expect_unless(
            !is_of_a_night,
            after.key == before.key && presences(&after) == presences(&before),
            Promise::APostponedResultLeavesTonightAsItWas,
            || format!("{:?} became {:?}", before.key, after.key),
        )
    }

    /// [`check_nights`] then finds anyone who is left at two boards.
    pub fn pair_again_and_undo_removal(&mut self, at: TabAt) -> Verified {
        self.pair_anyone(at, None)?;
        let file = self.tonight(at, None);
        let Some(board) = self.pick(&file.boards) else {
            return Ok(());
        };
        if !self
            .rule(at, &file, NightRuling::Remove(board.id))?
            .is_changed()
        {
            return Ok(());
        }
        let removal = self.last_act().batch;
        let shown = self.shown(at);
        let person = self.any_person();
        let players = vec![
            Who::Member(board.players.white.id),
            self.who(&shown, person),
        ];
        self.pair(at, None, players)?;
        self.send(at, Command::Undo(removal)).map(drop)
    }
}

pub fn check_nights(shown: &Shown) -> Verified {
    let club = &shown.club;
    for season in club.events.iter().filter(|event| event.is_keizer()) {
        let byes = || season.byes.iter().map(|&at| club.byes[at as usize].1);
        for excuse in byes().filter(|bye| bye.kind == ByeKind::Half) {
            let mut games = season.games.iter().map(|&at| club.game(at));
            let came = games.any(|game| {
                !game.void
                    && game.round == excuse.round
                    && game.players.color_of(excuse.player).is_some()
            });
            let alike =
                byes().filter(|bye| (bye.round, bye.player) == (excuse.round, excuse.player));
            let is_held = excuse.round <= Some(shown.last_round_held(season.id));
            expect(
                is_held && !came && alike.count() == 1,
                Promise::OnlyAnAbsenceFromARoundThatWasHeldIsPaidAndOnce,
                || format!("{excuse:?}"),
            )?;
        }
    }
    let mut seats = Vec::new();
    for game in club
        .games
        .iter()
        .filter(|game| game.round.is_none() && !game.void)
    {
        if game.outcome == Outcome::Unfinished && game.players.white != game.players.black {
            seats.extend(
                game.players
                    .both()
                    .map(|player| (game.played, player, game.id)),
            );
        }
    }
    seats.sort_unstable();
    let is_in_question = |board: Id| shown.records_in_question().any(|record| record == board);
    for own in seats.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        expect_unless(
            own.iter().any(|&(.., board)| is_in_question(board)),
            own.len() == 1,
            Promise::NobodyIsAtTwoBoardsOfANight,
            || format!("{own:?}"),
        )?;
    }
    Ok(())
}
