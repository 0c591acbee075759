//! Which games count, and why the others do not.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Club, ClubGame};
use crate::chess::{Clock, Day, Outcome, PlayerIdx, Pool};
use crate::rating::Unratable;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    Bye,
    Forfeit,
    Unfinished,
    Void,
    NoClock,
    DailyLimit,
    Expelled,
    /// A feed does not say why.
    Unrated,
    /// Two records were merged on one device while their game was entered on another.
    SamePlayer,
    /// Played after the day of the list.
    Later,
    /// FIDE: three minutes or less.
    TooFast,
    /// FIDE rapid and blitz: a gap of 600 with a player above 2600.
    RatingGap,
    /// ½-0, 0-½ or 0-0.
    IrregularResult,
    /// FIDE rapid and blitz: the players had different times.
    UnequalClocks,
    /// FIDE: a match in which a player is unrated.
    UnratedMatch,
    /// A rating that was typed in already includes it.
    InTypedList,
    /// It counted until the ratings began again.
    EarlierSeason,
}

impl From<Unratable> for LeftOut {
    fn from(reason: Unratable) -> LeftOut {
        match reason {
            Unratable::TooFast => LeftOut::TooFast,
            Unratable::Gap => LeftOut::RatingGap,
            Unratable::UnequalClocks => LeftOut::UnequalClocks,
            Unratable::UnratedMatch => LeftOut::UnratedMatch,
        }
    }
}

/// The pool that a game counts in.
pub type Verdict = Result<Pool, LeftOut>;

/// One for each of `games`, which are all that the club has from some day on.
pub(super) fn verdicts(
    club: &Club,
    games: &[ClubGame],
    rated_from: Day,
    as_of: Day,
) -> Vec<Verdict> {
    let mut verdicts = Vec::with_capacity(games.len());
    let mut meetings = FxHashMap::<(PlayerIdx, PlayerIdx), u32>::default();
    // Members' records are large, and looking in two for each game would take a third of a large
    // replay.
    let expelled: Vec<bool> = club
        .members
        .iter()
        .map(|member| member.conduct.expulsion().is_some())
        .collect();
    let voids =
        |player: PlayerIdx, day| expelled[player.index()] && club.member(player).conduct.voids(day);
    for games in games.chunk_by(|a, b| a.played == b.played) {
        let day = games[0].played;
        let first = verdicts.len();
        let rules = club.rules.on(day);
        verdicts.extend(
            games
                .iter()
                .map(|game| match fault(game, as_of, rules.needs_clock) {
                    Some(reason) => Err(reason),
                    None if game.players.both().iter().any(|&player| voids(player, day)) => {
                        Err(LeftOut::Expelled)
                    }
                    None if club.games_in_typed_list.contains(&game.id) => {
                        Err(LeftOut::InTypedList)
                    }
                    None => Ok(rules.pool(game.clock)),
                }),
        );
        let Some(limit) = rules
            .daily_limit
            .filter(|&limit| games.len() > limit as usize)
        else {
            continue;
        };
        meetings.clear();
        meetings.shrink_to(2 * games.len());
        for (game, verdict) in games
            .iter()
            .zip(&mut verdicts[first..])
            .filter(|(_, verdict)| verdict.is_ok())
        {
            let count = meetings.entry(game.players.unordered()).or_default();
            *count += 1;
            if *count > limit {
                *verdict = Err(LeftOut::DailyLimit);
            }
        }
    }
    if !club.seasons.is_empty() {
        let deciding_day = club.deciding_day();
        let last_day = club.last_list_with(as_of, Day::LAST);
        for (game, verdict) in games.iter().zip(&mut verdicts) {
            *verdict = match deciding_day(game) {
                day if day < rated_from => verdict.and(Err(LeftOut::EarlierSeason)),
                day if day > last_day => verdict.and(Err(LeftOut::Later)),
                _ => *verdict,
            };
        }
    }
    verdicts
}

fn fault(game: &ClubGame, as_of: Day, needs_clock: bool) -> Option<LeftOut> {
    match game.outcome {
        _ if game.void => Some(LeftOut::Void),
        _ if game.unrated => Some(LeftOut::Unrated),
        _ if game.played > as_of => Some(LeftOut::Later),
        _ if game.players.white == game.players.black => Some(LeftOut::SamePlayer),
        Outcome::Forfeit(_) | Outcome::DoubleForfeit => Some(LeftOut::Forfeit),
        Outcome::Unfinished => Some(LeftOut::Unfinished),
        Outcome::Irregular { .. } => Some(LeftOut::IrregularResult),
        Outcome::Played(_) => {
            (needs_clock && game.clock == Some(Clock::NONE)).then_some(LeftOut::NoClock)
        }
    }
}
