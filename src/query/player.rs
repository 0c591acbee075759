//! The player page's questions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ranking::RankingRow;
use super::{Named, Page, RatedClub, View};
use crate::chess::{ByColor, Color, Day, Month, Points, Pool, Score};
use crate::club::replay::{Cause, GameWorking, HistoryLine};
use crate::club::{Id, Method, Preset};
use crate::i18n::{Label, Message};
use crate::rating::house::HouseSteps;

/// The most games that one line of a history lists, and the most opponents in a head-to-head table.
const MOST_ROWS: usize = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetPlayer {
    pub view: View,
    pub player: Id,
    pub pool: Option<Pool>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub player: Named,
    pub numbers: Vec<Message>,
    pub club: String,
    /// The number is a feed's own, and the history below it ends on another.
    pub differs: bool,
    pub rules: Preset,
    pub pools: Vec<Pool>,
    pub pool: Pool,
    /// `None` for a player with no counted game and no initial rating.
    pub row: Option<RankingRow>,
    /// They are in no list on this day, whatever games they have.
    pub is_unlisted: bool,
    pub range: Option<(i32, i32)>,
    pub peak: Option<(i32, Day)>,
    pub points: Points,
    pub chart: Vec<ChartPoint>,
    /// The number that each closed month ended on, newest first.
    pub months: Vec<(Month, Option<i32>)>,
    pub by_color: ByColor<ScoreRecord>,
    pub head_to_head: Vec<(Named, ScoreRecord)>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct ChartPoint {
    pub day: Day,
    pub rating: i32,
    pub range: Option<(i32, i32)>,
}

/// Losses, draws and wins.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct ScoreRecord([u32; 3]);

impl ScoreRecord {
    pub fn of(self, score: Score) -> u32 {
        self.0[score as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetHistory {
    pub of: GetPlayer,
    pub page: u32,
}

/// One line of a history, with its working.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub month: Month,
    pub title: Message,
    pub before: Option<i32>,
    pub after: Option<i32>,
    pub games: Vec<PlayedGame>,
    /// Sentences that say why the number moved as it did.
    pub why: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PlayedGame {
    pub day: Day,
    pub opponent: Named,
    pub color: Option<Color>,
    pub score: Score,
    pub working: GameWorking,
}

impl RatedClub<'_> {
    /// The player's index, their pools, and the pool to show: the one asked for, or the one they play most in.
    pub(super) fn locate(self, query: &GetPlayer) -> Result<(u32, Vec<Pool>, Pool), Message> {
        let player = self
            .club
            .find(query.player)
            .ok_or(msg!("player-not-found"))?;
        let games = |pool| {
            self.replay
                .standing(pool, player)
                .map(|standing| standing.games)
        };
        let pools: Vec<Pool> = self
            .rules()
            .pools()
            .iter()
            .copied()
            .filter(|&pool| games(pool).is_some())
            .collect();
        let pool = pools
            .iter()
            .copied()
            .max_by_key(|&pool| (Some(pool) == query.pool, games(pool)));
        Ok((player, pools, pool.unwrap_or(self.rules().pool(None))))
    }

    pub fn profile(self, query: &GetPlayer) -> Result<Profile, Message> {
        let (player, pools, pool) = self.locate(query)?;
        let listed = self
            .list(pool)
            .iter()
            .find(|listed| listed.player == player);
        let width = self
            .rules()
            .method
            .start_deviation_and_width()
            .map(|(_, width)| width);
        let rated = || {
            self.replay
                .history(pool, player)
                .filter_map(|line| Some((line.after?, line.day)))
        };
        let (by_color, head_to_head) = self.records(pool, player);
        Ok(Profile {
            player: self.named(player),
            numbers: self.numbers(player),
            club: self.club.name.clone(),
            differs: self.replay_differs(),
            rules: self.rules().method.preset(),
            pools,
            pool,
            is_unlisted: !self.club.member(player).is_ranked(self.replay.as_of),
            row: listed.map(|listed| self.row(listed)),
            range: self
                .replay
                .estimate(self.club, pool, player)
                .zip(width)
                .map(|(estimate, width)| estimate.range(width)),
            peak: rated().reduce(|best, next| if next.0 > best.0 { next } else { best }),
            points: listed.map_or(Points::ZERO, |listed| listed.points),
            chart: self.chart(pool, player),
            months: self.closed_months(pool, player),
            by_color,
            head_to_head,
        })
    }

    fn closed_months(self, pool: Pool, player: u32) -> Vec<(Month, Option<i32>)> {
        let lines: Vec<&HistoryLine> = self.replay.history(pool, player).collect();
        let last = self
            .replay
            .as_of
            .plus_days(1)
            .min(self.today)
            .month()
            .plus(-1);
        let at_end = |month: Month| {
            Some((
                month,
                lines.iter().rfind(|line| line.day.month() <= month)?.after,
            ))
        };
        (0..MOST_ROWS as i32)
            .map_while(|back| at_end(last.plus(-back)))
            .collect()
    }

    fn chart(self, pool: Pool, player: u32) -> Vec<ChartPoint> {
        let deviation_rules = self.rules().method.start_deviation_and_width();
        let start = |line: &HistoryLine| {
            let rating = line.before?;
            let range = deviation_rules.map(|(deviation, width)| {
                crate::rating::glicko::Estimate {
                    rating: rating.into(),
                    deviation,
                }
                .range(width)
            });
            Some(ChartPoint {
                day: line.day.month().first_day(),
                rating,
                range,
            })
        };
        let point = |line: &HistoryLine| {
            Some(ChartPoint {
                day: line.day,
                rating: line.after?,
                range: deviation_rules.map(|(_, width)| line.estimate.range(width)),
            })
        };
        let lines = || self.replay.history(pool, player);
        lines()
            .next()
            .and_then(start)
            .into_iter()
            .chain(lines().filter_map(point))
            .collect()
    }

    fn records(self, pool: Pool, player: u32) -> (ByColor<ScoreRecord>, Vec<(Named, ScoreRecord)>) {
        let (mut by_color, mut against) = (
            ByColor::<ScoreRecord>::default(),
            BTreeMap::<u32, ScoreRecord>::new(),
        );
        for (game, _) in self
            .club
            .games
            .iter()
            .zip(&self.replay.verdicts)
            .filter(|(_, verdict)| **verdict == Ok(pool))
        {
            let Some((color, score)) = game
                .players
                .color_of(player)
                .and_then(|color| Some((color, game.outcome.score(color)?)))
            else {
                continue;
            };
            by_color[color].0[score as usize] += u32::from(!game.colors_unknown);
            against.entry(game.players[color.other()]).or_default().0[score as usize] += 1;
        }
        let mut against: Vec<_> = against.into_iter().collect();
        against.sort_by_key(|(_, record)| std::cmp::Reverse(record.0.iter().sum::<u32>()));
        (
            by_color,
            against
                .into_iter()
                .take(MOST_ROWS)
                .map(|(opponent, record)| (self.named(opponent), record))
                .collect(),
        )
    }

    /// Newest first.
    pub fn history(self, query: &GetHistory) -> Result<Page<HistoryEntry>, Message> {
        let (player, _, pool) = self.locate(&query.of)?;
        let lines: Vec<&HistoryLine> = self.replay.history(pool, player).collect();
        Ok(Page::of(lines.iter().rev(), query.page, 12, |line| {
            self.entry(line)
        }))
    }

    pub(super) fn entry(self, line: &HistoryLine) -> HistoryEntry {
        let working = self.replay.working(self.club, line);
        let played = |&(at, working): &(u32, GameWorking)| {
            let game = self.club.game(at);
            let color = game.players.color_of(line.player)?;
            let (opponent, score) = (
                self.named(game.players[color.other()]),
                game.outcome.score(color)?,
            );
            Some(PlayedGame {
                day: game.played,
                opponent,
                color: (!game.colors_unknown).then_some(color),
                score,
                working,
            })
        };
        let mut games: Vec<PlayedGame> = working.games.iter().filter_map(played).collect();
        let event = working
            .event
            .map(|event| &self.club.events[event as usize].event.name)
            .filter(|name| !name.is_empty());
        let title = match line.cause {
            Cause::InitialRating(source) => msg!("line-opening", source = source.label()),
            Cause::FromStandard => msg!("line-from-standard"),
            Cause::Games(_) => {
                event.map_or(msg!("games-count", count = games.len()), Message::verbatim)
            }
            Cause::Rise => msg!("line-rise"),
            Cause::Floor => msg!("line-floor"),
            Cause::Adjustment(at) => self.club.adjustments[at as usize].1.label(),
        };
        let mut why = self.why(line, &games);
        why.extend(
            working
                .house
                .into_iter()
                .flat_map(|steps| self.house_steps(steps)),
        );
        why.extend((games.len() > MOST_ROWS).then(|| msg!("why-first-games", count = MOST_ROWS)));
        games.truncate(MOST_ROWS);
        HistoryEntry {
            month: line.day.month(),
            title,
            before: line.before,
            after: line.after,
            games,
            why,
        }
    }

    fn why(self, line: &HistoryLine, games: &[PlayedGame]) -> Vec<Message> {
        let rated = || {
            games
                .iter()
                .filter_map(|game| Some((game.score.value(), game.working.expected?)))
        };
        let (points, expected) = rated().fold((0.0, 0.0), |(points, expected), game| {
            (points + game.0, expected + game.1)
        });
        let mut why = Vec::new();
        if rated().next().is_some() {
            why.push(if (points - expected).abs() < 0.005 {
                msg!("why-as-expected", points = points)
            } else if points > expected {
                msg!("why-above", points = points, expected = expected)
            } else {
                msg!("why-below", points = points, expected = expected)
            });
        }
        let won_and_fell =
            line.change() < Some(0) && games.iter().any(|game| game.score == Score::Win);
        match self.rules().method {
            Method::Fide(_) if !games.is_empty() && line.before.is_none() => {
                why.push(if line.after.is_some() {
                    msg!("why-first-rating")
                } else {
                    msg!("why-still-unrated")
                })
            }
            Method::House(ref rules) if line.after == Some(rules.start) => {
                why.push(msg!("calc-house-floor", floor = rules.start))
            }
            Method::Glicko(_) | Method::Glicko2(_) if games.len() > 1 => {
                why.push(if won_and_fell {
                    msg!("why-won-and-fell")
                } else {
                    msg!("why-month-as-whole")
                })
            }
            _ => {}
        }
        let k = games
            .iter()
            .find_map(|game| game.working.k.zip(game.working.k_reason));
        why.extend(k.map(|(k, reason)| msg!("why-k", k = k, reason = reason.label())));
        why
    }

    fn house_steps(self, steps: HouseSteps) -> Vec<Message> {
        let mut why = vec![msg!(
            "why-house-normal",
            start = steps.start,
            rating = steps.normal
        )];
        why.extend(steps.simplified.map(|simplified| {
            msg!(
                "why-house-simplified",
                share = simplified.share,
                rating = simplified.rating
            )
        }));
        let levelled = steps.levelling.filter(|levelling| levelling.applied);
        why.extend(levelled.map(|to| {
            msg!(
                "why-house-levelled",
                rival = self.named(to.rival as u32).name,
                rating = to.rating
            )
        }));
        why
    }
}
