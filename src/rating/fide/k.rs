//! The development coefficient (8.3.3).

use super::FideRules;
use crate::chess::{Day, Pool, Rating};

const FAST_K_STEPS_FROM: Day = Day::known(2022, 10, 1);
const FLAT_FAST_K: u32 = 20;

/// What K depends on.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Career {
    pub peak: Rating,
    /// `None` for a player who came with a rating and no history, and so is no newcomer.
    pub games: Option<u32>,
    pub junior_until: Option<Day>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum KReason {
    Fixed,
    EarlyFastChess,
    Master,
    Junior,
    Newcomer,
    Established,
}

labels! {
    KReason {
        Fixed => msg!("k-fixed"),
        EarlyFastChess => msg!("k-early-fast"),
        Master => msg!("k-master"),
        Junior => msg!("k-junior"),
        Newcomer => msg!("k-newcomer"),
        Established => msg!("k-established"),
    }
}

/// The end of the year of the 18th birthday.
pub fn junior_until(birth_year: i32) -> Day {
    Day::new(birth_year + 18, 12, 31).unwrap_or(Day::LAST)
}

impl FideRules {
    /// The first match wins.
    pub fn k(&self, career: Career, pool: Pool, day: Day) -> (u32, KReason) {
        if let Some(k) = self.fixed_k {
            (k, KReason::Fixed)
        } else if pool.is_fast() && day < FAST_K_STEPS_FROM {
            (FLAT_FAST_K, KReason::EarlyFastChess)
        } else if career.peak >= self.master_rating {
            (self.master_k, KReason::Master)
        } else if career.junior_until.is_some_and(|last| day <= last)
            && career.peak < self.junior_rating
        {
            (self.junior_k, KReason::Junior)
        } else if career
            .games
            .is_some_and(|games| games < self.newcomer_games)
        {
            (self.newcomer_k, KReason::Newcomer)
        } else {
            (self.k, KReason::Established)
        }
    }

    /// The 700 rule.
    pub fn k_on_list(&self, k: u32, games_on_list: u32) -> u32 {
        k.min(self.k_times_games / games_on_list.max(1))
    }
}
