//! An event as FIDE's TRF-2026. Only a rating report has birth dates.

mod grid;
mod pairing_records;

use super::games::Names;
use crate::chess::{Day, Month, Outcome, Points, Rating};
use crate::club::event::{Board, Rounds};
use crate::club::fact::{Birth, Schedule};
use crate::club::{Club, ClubEvent, Replay, names};
use crate::format::trf::{self, Remark};
use crate::i18n::Message;
use crate::tournament::{Card, Crosstable, Scoring, System, Tournament, dutch};
use grid::Grid;

const MOST_PLAYERS: usize = 9999;

/// What a player's line says, besides the name and the FIDE id.
#[derive(Clone, Default)]
pub struct ReportedPlayer {
    pub rating: Option<Rating>,
    pub birth: Option<Birth>,
}

pub struct TrfWriter<'a> {
    event: &'a ClubEvent,
    rounds: Rounds,
    tournament: Tournament,
    grid: Grid,
    /// By seat.
    names: Vec<String>,
    fide_ids: Vec<String>,
    /// By seat: the last month so far with a junior's K.
    juniors: Vec<Option<Month>>,
}

impl<'a> TrfWriter<'a> {
    pub fn new(
        club: &Club,
        replay: &Replay,
        event: &'a ClubEvent,
        names: &Names,
    ) -> Result<Self, Message> {
        TrfWriter::of_rounds(
            club,
            replay,
            event,
            Rounds::of(club, event, replay.as_of),
            names,
        )
    }

    /// For only some of the event's boards.
    pub fn of_rounds(
        club: &Club,
        replay: &Replay,
        event: &'a ClubEvent,
        rounds: Rounds,
        names: &Names,
    ) -> Result<Self, Message> {
        let tournament = replay.tournament(club, event, &rounds);
        let grid = (rounds.field.len() <= MOST_PLAYERS).then(|| Grid::of(club, event, &rounds));
        let juniors = replay.junior_months(club);
        let field = || rounds.field.iter().map(|&at| at.index());
        Ok(TrfWriter {
            event,
            names: field().map(|at| names.players[at].clone()).collect(),
            fide_ids: field()
                .map(|at| names.details[at].fide_id.clone())
                .collect(),
            juniors: field().map(|at| juniors[at]).collect(),
            grid: grid.flatten().ok_or(msg!("trf-too-large"))?,
            rounds,
            tournament,
        })
    }

    /// What this event has that other programs will not find in its file.
    pub fn losses(&self) -> Vec<Message> {
        let event = &self.event.event;
        let is_long = |name: &&String| name.chars().count() > trf::NAME_CHARS;
        let long_names = self.names.iter().filter(is_long).count();
        let clock = self.rounds.usual_clock(self.event);
        let has_other_clocks = self.rounds.boards.iter().any(|board| board.clock != clock);
        let redated = self.grid.games_on_other_days();
        let is_unwritten = |board: &Board| {
            board.outcome != Outcome::Unfinished && usize::from(board.round) > self.grid.rounds()
        };
        let has_unwritten = self.rounds.boards.iter().any(is_unwritten);
        let has_half_rule = event.regulations.half_games_rule;
        let losses = [
            self.event.is_keizer().then(|| msg!("trf-loses-keizer")),
            has_unwritten.then(|| msg!("trf-loses-forfeits")),
            (long_names > 0).then(|| msg!("trf-loses-names", count = long_names)),
            (redated > 0).then(|| msg!("trf-loses-dates", count = redated)),
            has_other_clocks.then(|| msg!("trf-loses-clocks")),
            matches!(event.schedule, Schedule::Match(_)).then(|| msg!("trf-loses-match")),
            (event.system == System::Cup).then(|| msg!("trf-loses-cup")),
            event.teams.as_ref().map(|_| msg!("trf-loses-teams")),
            has_half_rule.then(|| msg!("trf-loses-half-rule")),
            (event.system == System::Swiss).then(|| msg!("trf-loses-boards")),
        ];
        losses.into_iter().flatten().collect()
    }

    pub fn write(&self, without_accents: bool) -> Vec<u8> {
        let spelt = |text: &str| match without_accents {
            true => trf::without_accents(text),
            false => text.to_string(),
        };
        let shortened = |name: &String| names::cut_for_trf(&spelt(name));
        let short_names: Vec<String> = self.names.iter().map(shortened).collect();
        let with_start_rating = |card: &Card| ReportedPlayer {
            rating: card.rating,
            birth: None,
        };
        let players: Vec<_> = self
            .tournament
            .cards
            .iter()
            .map(with_start_rating)
            .collect();
        let mut lines: Vec<String> = self
            .header(&players, "")
            .iter()
            .map(|line| spelt(line))
            .collect();
        lines.extend(self.players(&short_names, &players));
        lines.extend(self.byes_to_come());
        lines.extend(self.virtual_points());
        lines.extend(self.kept_apart());
        lines.extend(self.remarks(&short_names).iter().map(Remark::line));
        (lines.join("\r\n") + "\r\n").into_bytes()
    }

    /// For a federation: with none of our remarks, and nothing of who was kept apart. `players` are
    /// by seat.
    pub fn write_report(&self, players: &[ReportedPlayer], chief_arbiter: &str) -> Vec<u8> {
        let shortened = |name: &String| names::cut_for_trf(&trf::without_accents(name));
        let short_names: Vec<String> = self.names.iter().map(shortened).collect();
        let header = self.header(players, chief_arbiter).into_iter();
        let mut lines: Vec<String> = header.map(|line| trf::without_accents(&line)).collect();
        lines.extend(self.players(&short_names, players));
        lines.extend(self.virtual_points());
        (lines.join("\r\n") + "\r\n").into_bytes()
    }

    /// A league's schedule says how many rounds it has. A match has as many as it takes.
    fn round_count(&self) -> usize {
        let planned = match self.event.event.schedule {
            Schedule::Berger { .. } => Some(self.rounds.last_round()),
            Schedule::Free | Schedule::Match(_) | Schedule::Cup(_) => {
                self.tournament.regulations.rounds
            }
        };
        planned.map_or(0, usize::from).max(self.grid.rounds())
    }

    fn header(&self, players: &[ReportedPlayer], chief_arbiter: &str) -> Vec<String> {
        let event = &self.event.event;
        let tournament = &self.tournament;
        let day = |day: Day| day.to_string().replace('-', "/");
        let (first, last) = self.event.days.unzip();
        let (kind, coded_kind) = match (event.system, &event.schedule) {
            (System::Swiss, _) if event.regulations.keizer.is_some() => ("Keizer", None),
            (System::Swiss, _) => ("Swiss-System", Some("FIDE_DUTCH")),
            (System::Match, _) => ("Match", None),
            (System::Cup, _) => ("Knockout", Some("CUSTOM_KNOCKOUT")),
            (_, Schedule::Berger { double: false }) => ("Round-Robin", Some("BERGER_ROUNDROBIN")),
            (_, Schedule::Berger { .. }) => ("Round-Robin", Some("BERGER_DOUBLEROUNDROBIN")),
            (System::League, _) => ("Round-Robin", Some("CUSTOM_ROUNDROBIN")),
        };
        let first_color = dutch::first_color(tournament).letter();
        // An open event that never said how many rounds it has may have more than it has now.
        let knows_rounds = !event.open
            || tournament.regulations.rounds.is_some()
            || matches!(event.schedule, Schedule::Berger { .. });
        let clock = self.rounds.usual_clock(self.event);
        let rated = players.iter().filter(|player| player.rating.is_some());
        let codes: Vec<String> = event.tie_breaks.iter().map(ToString::to_string).collect();
        let round_days = self.grid.round_days().map(|date| match date {
            Some(date) => format!("  {}", &day(date)[2..]),
            None => " ".repeat(10),
        });
        let round_days = " ".repeat(85) + &round_days.collect::<String>();
        let is_swiss = event.system == System::Swiss;
        let timed = clock.filter(|clock| clock.pool().is_some());
        let records = [
            ("012", Some(event.name.clone())),
            ("022", Some(event.venue.city.clone())),
            ("032", Some(event.venue.federation.clone())),
            ("042", first.map(day)),
            ("052", last.map(day)),
            ("062", Some(self.names.len().to_string())),
            ("072", Some(rated.count().to_string())),
            ("092", Some(format!("Individual: {kind}"))),
            ("102", Some(chief_arbiter.into())),
            ("122", clock.map(String::from)),
            ("132", Some(round_days)),
            ("142", knows_rounds.then(|| self.round_count().to_string())),
            ("152", is_swiss.then(|| first_color.into())),
            ("162", scoring(tournament.regulations.scoring)),
            ("192", coded_kind.map(String::from)),
            ("202", Some(codes.join(","))),
            // Record 212 can say that places go by the points alone.
            ("212", codes.is_empty().then(|| "PTS".into())),
            ("222", timed.map(|clock| clock.in_seconds())),
        ];
        let line = |(code, value): (&str, Option<String>)| {
            let value = value.filter(|value| !value.trim().is_empty())?;
            Some(format!("{code} {}", value.trim_end()))
        };
        records.into_iter().filter_map(line).collect()
    }

    fn players(&self, names: &[String], players: &[ReportedPlayer]) -> Vec<String> {
        let places = Crosstable::of(&self.tournament).standings(&self.event.event.tie_breaks);
        let mut lines = vec![String::new(); names.len()];
        for (place, rank) in places.iter().zip(1..) {
            let seat = place.player;
            let name = &names[place.player];
            let rating = players[seat].rating;
            let rating = rating.filter(|rating| (1..=9999).contains(&rating.0));
            let rating = rating.map_or(String::new(), |rating| rating.to_string());
            let id = &self.fide_ids[seat];
            let is_number = id.bytes().all(|byte| byte.is_ascii_digit());
            let id = if is_number { id } else { "" };
            let points = self.grid.points(seat).value();
            let decimals = usize::from(points < 100.0);
            let number = seat + 1;
            let birth = match players[seat].birth {
                Some(Birth::Day(day)) => day.to_string().replace('-', "/"),
                Some(Birth::Year(year)) => format!("{year}/00/00"),
                None => String::new(),
            };
            let cells = self.grid.cells(seat);
            lines[seat] = format!(
                "001 {number:4}      {name:33} {rating:>4}     {id:>11.11} {birth:10} \
                 {points:4.decimals$} {rank:4}{cells}"
            );
        }
        lines
    }

    fn remarks(&self, short_names: &[String]) -> Vec<Remark> {
        let event = &self.event.event;
        let mut remarks = vec![Remark::Open(event.open)];
        if !event.name.is_ascii() {
            remarks.push(Remark::Title(event.name.clone()));
        }
        // A cup's games have other rounds here, from which its bracket would not follow.
        if !matches!(event.schedule, Schedule::Free | Schedule::Cup(_)) {
            remarks.push(Remark::Schedule(event.schedule.clone()));
        }
        if event.regulations.half_games_rule {
            remarks.push(Remark::HalfGamesRule);
        }
        remarks.extend(event.regulations.keizer.map(Remark::Keizer));
        for ((seat, name), number) in self.names.iter().enumerate().zip(1..) {
            if *name != short_names[seat] {
                remarks.push(Remark::Name(number, name.clone()));
            }
            remarks.extend(
                self.juniors[seat].map(|month| Remark::JuniorUntil(number, month.last_day())),
            );
            if self.rounds.withdrawn[seat] {
                remarks.push(Remark::Withdrawn(number));
            }
        }
        remarks
    }
}

/// Record 162, which the usual scoring does without. bbpPairings refuses a record that has `A`, so
/// that is written only for an absence that scores.
fn scoring(scoring: Scoring) -> Option<String> {
    let results = [
        ('W', scoring.win),
        ('D', scoring.draw),
        ('L', scoring.loss),
        ('A', scoring.absence),
        ('P', scoring.pairing_bye),
    ];
    let fields = results
        .into_iter()
        .filter(|&(code, points)| code != 'A' || points != Points::ZERO)
        .map(|(code, points)| format!(" {code}{:4.1}   ", points.value()));
    (scoring != Scoring::USUAL).then(|| fields.collect())
}
