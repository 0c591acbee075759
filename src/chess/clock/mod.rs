//! Time controls, and the rating pool that each belongs to.

mod prose;
mod terms;

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Debug,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pool {
    Blitz,
    Rapid,
    Classical,
    /// The one pool of a rule set that does not separate games by clock.
    All,
}

impl Pool {
    pub const BY_CLOCK: [Pool; 3] = [Pool::Blitz, Pool::Rapid, Pool::Classical];

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn from_code(code: &str) -> Option<Pool> {
        Pool::iter().find(|pool| pool.code() == code)
    }

    pub fn typical_clock(self) -> Clock {
        match self {
            Pool::Blitz => Clock::minutes(5, 3),
            Pool::Rapid => Clock::minutes(15, 10),
            Pool::Classical | Pool::All => Clock::minutes(90, 30),
        }
    }

    /// Whether FIDE's rapid and blitz regulations apply, rather than the standard ones.
    pub fn is_fast(self) -> bool {
        matches!(self, Pool::Blitz | Pool::Rapid)
    }
}

const MOST_STAGES: usize = 3;
const LONGEST_STAGE: u32 = 100 * 24 * 3600;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct Stage {
    /// Zero for the rest of the game.
    moves: u16,
    seconds: u32,
    increment: u16,
}

/// How a game was timed. Written in minutes plus seconds: `90+30`, `40/120:30+30`, or `-` for no
/// clock.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Clock {
    /// Stages with no time at all are unused.
    stages: [Stage; MOST_STAGES],
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("not a clock like 90+30")]
pub struct ClockError;

impl Clock {
    pub const NONE: Clock = Clock {
        stages: [Stage::UNUSED; MOST_STAGES],
    };

    pub const fn minutes(minutes: u32, increment: u16) -> Clock {
        let mut clock = Clock::NONE;
        clock.stages[0].seconds = minutes * 60;
        clock.stages[0].increment = increment;
        clock
    }

    /// PGN's `TimeControl` and TRF's record 222, which count in seconds.
    pub fn from_seconds(text: &str) -> Result<Clock, ClockError> {
        Clock::read(text.trim().trim_start_matches('*'), 1)
    }

    /// A stored clock always has its moves first, whatever a person would mean by the same text.
    fn from_stored(text: &str) -> Result<Clock, ClockError> {
        Clock::read(text.trim(), 60)
    }

    pub fn in_seconds(self) -> String {
        self.written(|seconds| seconds.to_string())
    }

    fn read(text: &str, unit: u32) -> Result<Clock, ClockError> {
        if ["-", "–", "—"].contains(&text) {
            return Ok(Clock::NONE);
        }
        Clock::of_stages(notation(text, unit).or_else(|| prose::stages(text)))
    }

    fn of_stages(stages: Option<Vec<Stage>>) -> Result<Clock, ClockError> {
        let stages = stages.ok_or(ClockError)?;
        let usable = |stage: &Stage| stage.is_used() && stage.seconds <= LONGEST_STAGE;
        if stages.is_empty() || stages.len() > MOST_STAGES || !stages.iter().all(usable) {
            return Err(ClockError);
        }
        let mut clock = Clock::NONE;
        clock.stages[..stages.len()].copy_from_slice(&stages);
        Ok(clock)
    }

    fn stages(&self) -> impl Iterator<Item = Stage> {
        self.stages.into_iter().filter(Stage::is_used)
    }

    /// Each player's time for a game of 60 moves. The last stage repeats, as the PGN standard has
    /// it.
    pub fn thinking_seconds(self) -> u32 {
        let mut total = 0;
        let mut moves_left = 60;
        // Nearly every clock has one stage, and each game of a replay asks.
        if self.stages[0].moves == 0 {
            return self.stages[0].seconds + moves_left * u32::from(self.stages[0].increment);
        }
        let mut stages = self
            .stages()
            .chain(self.stages().last().into_iter().cycle());
        while let Some(stage) = stages.next().filter(|_| moves_left > 0) {
            let moves = if stage.moves == 0 {
                moves_left
            } else {
                moves_left.min(stage.moves.into())
            };
            total += stage.seconds + moves * u32::from(stage.increment);
            moves_left -= moves;
        }
        total
    }

    /// `None` for a game played without a clock.
    pub fn pool(self) -> Option<Pool> {
        match self.thinking_seconds() {
            0 => None,
            1..=600 => Some(Pool::Blitz),
            601..3600 => Some(Pool::Rapid),
            _ => Some(Pool::Classical),
        }
    }

    fn written(self, time: impl Fn(u32) -> String) -> String {
        let stages = self.stages().map(|stage| {
            let mut text = time(stage.seconds);
            if stage.moves > 0 {
                text = format!("{}/{text}", stage.moves);
            }
            if stage.increment > 0 {
                text = format!("{text}+{}", stage.increment);
            }
            text
        });
        if self == Clock::NONE {
            "-".into()
        } else {
            stages.collect::<Vec<_>>().join(":")
        }
    }
}

impl Stage {
    const UNUSED: Stage = Stage {
        moves: 0,
        seconds: 0,
        increment: 0,
    };

    fn is_used(&self) -> bool {
        self.seconds > 0 || self.increment > 0
    }
}

/// `moves/time+increment` stages joined by colons. `unit` is the seconds in one unit of `time`.
fn notation(text: &str, unit: u32) -> Option<Vec<Stage>> {
    let stage = |text: &str| {
        let (moves, rest) = text.split_once('/').unwrap_or(("0", text));
        let (time, increment) = rest.split_once(['+', '|']).unwrap_or((rest, "0"));
        let (time, unit) = time
            .strip_suffix('s')
            .map_or((time, unit), |seconds| (seconds, 1));
        Some(Stage {
            moves: moves.trim().parse().ok()?,
            seconds: time.trim().parse::<u32>().ok()?.checked_mul(unit)?,
            increment: increment.trim().parse().ok()?,
        })
    };
    let stages: Vec<Stage> = text.split(':').map(stage).collect::<Option<_>>()?;
    stages
        .iter()
        .rev()
        .skip(1)
        .all(|stage| stage.moves > 0)
        .then_some(stages)
}

impl std::str::FromStr for Clock {
    type Err = ClockError;

    fn from_str(text: &str) -> Result<Clock, ClockError> {
        let text = text.trim();
        match notation(text, 60).as_deref() {
            Some([first, ..])
                if first.seconds % 60 == 0
                    && terms::is_time_first(first.moves.into(), (first.seconds / 60).into()) =>
            {
                Clock::of_stages(prose::stages(&text.replace(':', ", ")))
            }
            _ => Clock::read(text, 60),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(|s| {
            if s % 60 == 0 {
                (s / 60).to_string()
            } else {
                format!("{s}s")
            }
        }))
    }
}

crate::as_text!(Clock, ClockError, Clock::from_stored);

#[cfg(test)]
mod tests {
    use super::*;

    fn minutes(clock: Result<Clock, ClockError>) -> Option<f64> {
        clock
            .ok()
            .map(|clock| f64::from(clock.thinking_seconds()) / 60.0)
    }

    #[test]
    fn pools_meet_at_10_and_60_minutes() {
        let pool = |text: &str| text.parse::<Clock>().unwrap().pool();
        assert_eq!(["10", "5+5", "3+2"].map(pool), [Some(Pool::Blitz); 3]);
        assert_eq!(
            ["10+1", "10+5", "59", "49+10"].map(pool),
            [Some(Pool::Rapid); 4]
        );
        assert_eq!(
            ["60", "30+30", "90+30"].map(pool),
            [Some(Pool::Classical); 3]
        );
        assert_eq!(pool("-"), None);
    }

    #[test]
    fn people_type_minutes() {
        for (text, expected) in [
            ("10+5", 15.0),
            ("10 + 5", 15.0),
            ("3|2", 5.0),
            ("10' + 5\"", 15.0),
            ("10’+5”", 15.0),
            ("10' + 5''", 15.0),
            ("90 min", 90.0),
            ("1h30 + 30s", 120.0),
            ("2 horas", 120.0),
            ("2,5", 2.5),
            ("30 s", 0.5),
            ("90 phút + 30 giây", 120.0),
            ("25 minutos con 10 segundos por jugada", 35.0),
            ("1:30 + 10 from move 1", 100.0),
            ("All moves in 90 minutes, plus 10 seconds per move", 100.0),
            ("100'x40mm + 50'x20mm + 30\" from move 1", 180.0),
            (
                "90 minutes for 40 moves, then 30 minutes, with 30 seconds from move 1",
                150.0,
            ),
        ] {
            assert_eq!(minutes(text.parse()), Some(expected), "{text}");
        }
        for text in [
            "",
            "?",
            "0",
            "rapid",
            "moves/time, increment",
            "1:00",
            "10+5+3",
            "-5",
            "2026-09-03",
        ] {
            assert_eq!(text.parse::<Clock>(), Err(ClockError), "{text}");
        }
    }

    #[test]
    fn several_stages_as_people_type_them() {
        // 90 and 30 minutes, and 60 moves of 30 seconds.
        for text in [
            "90/40+30+30",
            "90/40 + 30 + 30",
            "40/90+30+30",
            "90'/40+30'+30\"",
            "90'/40+30+30\"",
            "90/40+30/rest+30",
            "90/40, 30+30",
            "90/40:30+30",
            "40/90,30+30",
            "40/90+30, 30+30",
            "40/90+30+30+30",
            "90+30/40, 30+30",
            "1:30/40+30+30",
            "1h30/40 + 30 min + 30 s",
            "40/90, SD/30 +30",
            "40/90 SD30 inc30",
            "40/90+30; G/30+30",
            "90 min/40 jugadas + 30 min + 30 seg",
            "40 moves in 90 minutes + 30 minutes + 30 seconds",
            "90 phút/40 nước + 30 phút + 30 giây",
        ] {
            let written = text.parse().map(|clock: Clock| clock.to_string());
            assert_eq!(written.as_deref(), Ok("40/90+30:30+30"), "{text}");
            assert_eq!(minutes(text.parse()), Some(150.0), "{text}");
        }
        for (text, expected) in [
            // The third stage begins after move 60.
            ("100/40+50/20+15+30", 180.0),
            ("40/100, 20/50, 15+30", 180.0),
            ("120/40+60/20+30", 180.0),
            ("120/40+30", 150.0),
            ("2h/40+1h", 180.0),
            ("40/2h + 30 min", 150.0),
            ("60/40+15+30", 105.0),
            ("40/120, SD/30; d5", 155.0),
            ("G/25 d5", 30.0),
        ] {
            assert_eq!(minutes(text.parse()), Some(expected), "{text}");
        }
        // Neither says enough: when the second stage begins, or whether these are hours.
        for text in ["90+30+30", "40/2, SD/1", "3/10/2026", "1/2-1/2"] {
            assert_eq!(text.parse::<Clock>(), Err(ClockError), "{text}");
        }
    }

    #[test]
    fn a_stored_clock_keeps_its_meaning() {
        let stored = Clock::try_from(String::from("90/40+30"));
        assert_eq!(stored, Clock::from_seconds("90/2400+30"));
    }

    #[test]
    fn pgn_counts_seconds_and_only_stages_that_begin_before_move_60() {
        for (text, expected) in [
            ("300", 5.0),
            ("5400+30", 120.0),
            ("*180", 3.0),
            ("40/9000", 300.0),
            ("40/7200:1800+30", 160.0),
            ("40/6000+30:20/3000+30:1500+30", 180.0),
            ("15 min. + 10 s. per move", 25.0),
            (
                "15 minutes + 10 seconds increment per move, starting from move 1",
                25.0,
            ),
        ] {
            assert_eq!(minutes(Clock::from_seconds(text)), Some(expected), "{text}");
        }
    }

    #[test]
    fn what_is_written_is_read_back() {
        for text in ["-", "20", "90+30", "45s+1", "0+2", "40/120:30+30"] {
            let clock: Clock = text.parse().unwrap();
            assert_eq!(clock.to_string(), text);
            assert_eq!(Clock::from_seconds(&clock.in_seconds()), Ok(clock));
        }
    }
}
