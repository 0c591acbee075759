//! "What if I play…": the club's own replay with the imagined games entered today.

use serde::{Deserialize, Serialize};

use super::player::{GetPlayer, HistoryEntry};
use super::{Lists, Named, RatedClub, player};
use crate::calculator::outlook::{EventSoFar, Outlook};
use crate::chess::{ByColor, Outcome, Pool, Rating, Score};
use crate::club::fact::Game;
use crate::club::{Club, Id, LeftOut};
use crate::i18n::Message;
use crate::rating::{Cause, GameWorking, RangeChange};

/// Each open game costs several replays.
pub const MOST_GAMES: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetWhatIf {
    pub of: GetPlayer,
    pub games: Vec<(Id, Option<Score>)>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct WhatIf {
    pub asked: Vec<(Id, Option<Score>)>,
    pub player: Named,
    pub pool: Pool,
    pub pools: Vec<Pool>,
    pub now: Option<Rating>,
    pub then: EventSoFar,
    pub ranges: Option<RangeChange>,
    /// The open period as it stands.
    pub played: Option<HistoryEntry>,
    pub opponents: Vec<Named>,
    /// For each game asked about: its working or why it would not count, or `None` while it has no
    /// result.
    pub games: Vec<Option<Result<GameWorking, LeftOut>>>,
    pub outlook: Outlook,
}

pub fn what_if(rated: RatedClub, query: &GetWhatIf) -> Result<WhatIf, Message> {
    let (player, _, usual) = player::locate(rated, &query.of)?;
    let pool = query
        .of
        .pool
        .filter(|pool| rated.rules().pools().contains(pool))
        .unwrap_or(usual);
    let opponent = |&(id, score): &(Id, Option<Score>)| {
        Some((rated.club.find(id).filter(|&other| other != player)?, score))
    };
    let games: Vec<(u32, Option<Score>)> = query
        .games
        .iter()
        .take(MOST_GAMES)
        .map(opponent)
        .collect::<Option<_>>()
        .ok_or(msg!("player-not-found"))?;
    let exact = |rated: RatedClub| {
        rated
            .replay
            .standing(pool, player)
            .and_then(|standing| standing.rating)
            .or(rated.rules().system().start_rating().map(f64::from))
    };
    let standing = |rated: RatedClub| {
        let change = exact(rated)
            .zip(exact(rated))
            .map_or(0.0, |(then, now)| then - now);
        EventSoFar {
            rating: exact(rated).map(Rating::nearest),
            change,
        }
    };
    let imagine = |open: &[Option<Score>]| {
        let mut open = open.iter().copied();
        let decided = games
            .iter()
            .zip(0..)
            .filter_map(|(&(other, score), at)| Some((at, other, score.or_else(|| open.next()?)?)));
        let club = club_with(rated, player, pool, decided);
        (Lists::new(&club, rated.replay.as_of), club)
    };
    let mut known: Vec<(Vec<Option<Score>>, EventSoFar)> = Vec::new();
    let outlook = Outlook::new(
        games.iter().filter(|(_, score)| score.is_none()).count(),
        |open| {
            known
                .iter()
                .find(|(asked, _)| asked == open)
                .map(|&(_, standing)| standing)
                .unwrap_or_else(|| {
                    let (lists, club) = imagine(open);
                    known.push((
                        open.to_vec(),
                        standing(lists.rated_club(&club, rated.today)),
                    ));
                    known[known.len() - 1].1
                })
        },
    );

    let (lists, club) = imagine(&[]);
    let then = lists.rated_club(&club, rated.today);
    let open_lines = |rated: RatedClub| {
        let lines = rated
            .replay
            .history(pool, player)
            .filter(|line| matches!(line.cause, Cause::Games(_)));
        lines
            .filter(|line| line.day == rated.replay.as_of)
            .copied()
            .collect::<Vec<_>>()
    };
    let workings: Vec<_> = open_lines(then)
        .iter()
        .flat_map(|line| then.replay.working(&club, line).games)
        .collect();
    let verdict = |at: u64| {
        let game = club
            .games
            .iter()
            .position(|game| game.id == Id::ROOT.nth(at))?;
        match then.replay.verdicts[game] {
            Ok(_) => workings
                .iter()
                .find(|working| working.game as usize == game)
                .copied()
                .map(Ok),
            Err(reason) => Some(Err(reason)),
        }
    };
    let range = |of: RatedClub| of.replay.range(of.club, pool, player);
    Ok(WhatIf {
        asked: query.games.clone(),
        player: rated.named(player),
        pool,
        pools: rated.rules().pools().into(),
        now: standing(rated).rating,
        then: standing(then),
        ranges: range(rated)
            .zip(range(then))
            .map(|(before, after)| RangeChange { before, after }),
        played: open_lines(rated)
            .last()
            .map(|line| player::history_entry(rated, line)),
        opponents: opponents(rated, player, pool, &games),
        games: (0..games.len() as u64).map(verdict).collect(),
        outlook,
    })
}

fn club_with(
    rated: RatedClub,
    player: u32,
    pool: Pool,
    games: impl Iterator<Item = (u64, u32, Score)>,
) -> Club {
    let game = |(at, other, score)| {
        (
            Id::ROOT.nth(at),
            Game::new(
                rated.replay.as_of,
                ByColor::new(player, other),
                Outcome::Played(score),
                Some(pool.typical_clock()),
            ),
        )
    };
    let mut club = rated.club.clone();
    club.alter_games(games.map(game).map(|(id, game)| (id, Some(game))));
    club
}

/// By name, each with their rating. In a very large source: those nearest in rating.
fn opponents(
    rated: RatedClub,
    player: u32,
    pool: Pool,
    chosen: &[(u32, Option<Score>)],
) -> Vec<Named> {
    let rating = |at: u32| {
        rated
            .replay
            .standing(pool, at)
            .and_then(|standing| standing.shown())
    };
    let mut others: Vec<u32> = (0..rated.club.members.len() as u32)
        .filter(|&other| other != player && rated.club.member(other).is_ranked(rated.today))
        .collect();
    // The unrated are taken as the weakest.
    let strength = |player: u32| rating(player).map_or(0, |rating| rating.0);
    others.sort_by_key(|&other| {
        (
            chosen.iter().all(|game| game.0 != other),
            strength(other).abs_diff(strength(player)),
        )
    });
    others.truncate(500);
    others.sort_by_cached_key(|&other| {
        crate::club::names::fold(&rated.club.member(other).player.name)
    });
    let labelled = |other: u32| {
        let Named { id, name } = rated.named(other);
        Named {
            id,
            name: rating(other).map_or(name.clone(), |rating| format!("{name} · {rating}")),
        }
    };
    others.into_iter().map(labelled).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use strum::IntoEnumIterator;

    use super::*;
    use crate::club::Preset;
    use crate::query::{Source, View};
    use crate::testing::*;

    fn row((day, white, step, halves): (&str, usize, usize, u8)) -> String {
        let (black, rating) = ((white + step) % 5, |at: usize| {
            if at == 0 { 0 } else { 1400 + 150 * at }
        });
        format!(
            "{day},P{white},{},P{black},{},{},15+10\n",
            rating(white),
            rating(black),
            f64::from(halves) / 2.0
        )
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn the_answer_is_what_the_ranking_shows_once_the_games_are_entered(
            past in prop::collection::vec((prop::sample::select(&["2026-10-08", "2026-11-05", "2026-12-03", "2026-12-25"][..]), 0..5usize, 1..5usize, 0..3u8), 0..30),
            own in 0..5usize,
            next in prop::collection::vec((1..3usize, 0..3u8), 1..6),
        ) {
            let everyone = (0..5).map(|white| ("2026-09-03", white, 1, 1));
            let file = format!("date,white,white elo,black,black elo,result,clock\n{}", everyone.chain(past).map(row).collect::<String>());
            let entered = file.clone() + &next.iter().map(|&(step, halves)| row(("2026-12-25", own, step, halves))).collect::<String>();
            for preset in Preset::iter() {
                let (before, after) = (club(preset, &file), club(preset, &entered));
                let id = |player: usize| before.member(index(&before, &format!("P{}", player % 5))).id;
                let mut games: Vec<_> = next.iter().map(|&(step, halves)| (id(own + step), Some(score(f64::from(halves) / 2.0)))).collect();
                let ask = |games: Vec<_>| {
                    let of = GetPlayer { view: View::of(Source::File), player: id(own), pool: None };
                    what_if(Lists::new(&before, TODAY).rated_club(&before, TODAY), &GetWhatIf { of, games }).unwrap()
                };
                let answer = ask(games.clone());
                let ranked = rating(&after, TODAY, answer.pool, &format!("P{own}")).map(Rating);
                prop_assert_eq!(answer.then.rating, ranked, "{:?}", preset);
                let last = games.last_mut().unwrap().1.take().unwrap();
                prop_assert_eq!(ask(games).outlook.each[0][2 - last as usize].rating, ranked);
            }
        }
    }
}
