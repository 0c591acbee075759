//! "Which rules suit us?"

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Named, RatedClub};
use crate::chess::{Day, PlayerIdx, Pool};
use crate::club::backtest::tuning::{self, Tuning};
use crate::club::backtest::{self, Bin, Errors, Forecasts, islands};
use crate::club::{Club, Preset, Replay};
use crate::format::wording::listed;
use crate::i18n::{Label, Message};

const TOP: usize = 10;
const MOST_ISLANDS: usize = 5;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Comparison {
    /// The best first. All are judged on the games that count under every one.
    pub systems: Vec<Backtest>,
    /// The errors of always guessing 50 %.
    pub guessing: Errors,
    pub verdict: Message,
    /// Whether the best is better than guessing by more than chance.
    pub beats_guessing: bool,
    /// The top of the club's own list, in its busiest pool.
    pub top: Vec<Named>,
    pub islands: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Backtest {
    pub name: Message,
    /// `None` for the club's own rules, when they are no preset.
    pub preset: Option<Preset>,
    pub is_own: bool,
    pub errors: Errors,
    pub calibration: Vec<Bin>,
    /// The rank of each of the top players under these rules.
    pub ranks: Vec<Option<u32>>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct TuningOffer {
    pub tuning: Tuning,
    /// The club has already changed to these settings, from this day to come.
    pub adopted_from: Option<Day>,
}

pub fn comparison(rated: RatedClub) -> Comparison {
    let pool = rated.pool(None);
    let mut club = rated.club.clone();
    let leaders = rated.list(pool).iter().take(TOP);
    let top: Vec<PlayerIdx> = leaders.map(|row| row.player).collect();
    let is_own = |preset: &Preset| {
        rated.club.rules.first == preset.rules() && *rated.rules() == preset.rules()
    };
    let own_preset = Preset::iter().find(is_own);
    let own = own_preset
        .is_none()
        .then(|| (None, rated.club.rules.clone()));
    let mut backtests: Vec<(Option<Preset>, Forecasts, Vec<Option<u32>>)> = Vec::new();
    for (preset, rules) in Preset::iter()
        .map(|preset| (Some(preset), preset.rules().into()))
        .chain(own)
    {
        club.rules = rules;
        let replay = Replay::run(&club, rated.replay.as_of);
        let list = replay.list(&club, same_or_busiest(pool, &club, &replay));
        let ranks = top
            .iter()
            .map(|&player| list.iter().find(|row| row.player == player)?.rank)
            .collect();
        backtests.push((preset, backtest::forecasts(&club, &replay), ranks));
    }
    let is_common: Vec<bool> = (0..club.games.len())
        .map(|game| backtests.iter().all(|backtest| backtest.1[game].is_some()))
        .collect();
    let mut judged: Vec<(Backtest, Forecasts)> = Vec::new();
    for (preset, mut forecasts, ranks) in backtests {
        for (forecast, &is_common) in forecasts.iter_mut().zip(&is_common) {
            *forecast = forecast.filter(|_| is_common);
        }
        let games = || forecasts.iter().copied().flatten();
        let backtest = Backtest {
            name: preset.map_or(msg!("calc-club-rules"), |preset| preset.label()),
            preset,
            is_own: preset == own_preset,
            errors: Errors::of(games()),
            calibration: backtest::calibration(games()),
            ranks,
        };
        judged.push((backtest, forecasts));
    }
    judged.sort_by(|a, b| a.0.errors.log_loss.total_cmp(&b.0.errors.log_loss));
    let (best, forecasts) = &judged[0];
    let mut guesses = forecasts.clone();
    for guess in guesses.iter_mut().flatten() {
        guess.expected = 0.5;
    }
    let close = judged[1..]
        .iter()
        .filter(|(_, other)| !backtest::is_clearly_better(forecasts, other))
        .map(|(backtest, _)| backtest.name.clone());
    let beats_guessing = backtest::is_clearly_better(forecasts, &guesses);
    let verdict = match listed(close) {
        _ if !beats_guessing => msg!("compare-too-few", count = best.errors.games),
        Some(others) => msg!("compare-close", name = best.name.clone(), others = others),
        None => msg!("compare-clear", name = best.name.clone()),
    };
    Comparison {
        guessing: Errors::of(guesses.into_iter().flatten()),
        verdict,
        beats_guessing,
        top: top.into_iter().map(|player| rated.named(player)).collect(),
        islands: island_warnings(rated),
        systems: judged.into_iter().map(|(backtest, _)| backtest).collect(),
    }
}

/// Other rules may have other pools.
fn same_or_busiest(pool: Pool, club: &Club, replay: &Replay) -> Pool {
    let games = |pool| {
        replay
            .verdicts
            .iter()
            .filter(|&&own| own == Ok(pool))
            .count()
    };
    let pools = club.rules.first.pools().iter().copied();
    let found = pools.max_by_key(|&other| (other == pool, games(other)));
    found.unwrap_or(pool)
}

fn island_warnings(rated: RatedClub) -> Vec<Message> {
    let warning = |pool: Pool| {
        let groups = islands::of(rated.club, rated.replay, pool);
        let named = groups
            .iter()
            .take(MOST_ISLANDS)
            .map(|&(first, size)| msg!("island", name = rated.named(first).name, count = size));
        let named = listed(named).filter(|_| groups.len() > 1)?;
        let count = groups.len();
        Some(msg!(
            "islands",
            pool = pool.label(),
            count = count,
            groups = named
        ))
    };
    rated.pools().filter_map(warning).collect()
}

pub fn tuning(rated: RatedClub) -> Option<TuningOffer> {
    let tuning = tuning::tune(rated.club.clone(), rated.replay.as_of)?;
    let changes = rated.club.rules.changes.iter();
    let mut coming = changes.filter(|(from, _)| *from > rated.replay.as_of);
    let adopted = coming.find(|(_, rules)| rules.method == tuning.rules.method);
    Some(TuningOffer {
        adopted_from: adopted.map(|&(from, _)| from),
        tuning,
    })
}
