//! The Puerto Real centre's house Elo: once an event, in three steps.

use serde::{Deserialize, Serialize};

use super::fide::{GAP_LIMIT, Working};
use crate::chess::{ByColor, Color, Points, Score, divide_rounding};
use crate::rating::fide::Hundredths;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HouseRules {
    /// A newcomer's rating, and the least that anyone has.
    pub start: i32,
    /// The K of a player who has reached none of `k_steps`.
    pub k: u32,
    pub k_steps: Vec<KStep>,
    /// Whether K goes back up when a rating falls under a step.
    pub k_returns: bool,
    pub never_falls: bool,
    pub simplified: Option<SimplifiedRounding>,
    pub levelling: Option<LevelTo>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct KStep {
    pub from: i32,
    pub k: u32,
}

/// What the simplified system rounds to the nearest 5.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SimplifiedRounding {
    Gain,
    NewRating,
}

/// Which of the rival's ratings a levelled player takes.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LevelTo {
    NewRating,
    StartRating,
}

impl Default for HouseRules {
    fn default() -> Self {
        HouseRules {
            start: 1000,
            k: 40,
            k_steps: vec![KStep { from: 1400, k: 20 }, KStep { from: 1800, k: 10 }],
            k_returns: false,
            never_falls: false,
            simplified: Some(SimplifiedRounding::Gain),
            levelling: Some(LevelTo::NewRating),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct HouseEntrant {
    pub rating: i32,
    pub k: u32,
    /// In the final standings, after tie-breaks. Equal places are not above one another.
    pub place: u32,
    /// False when the organiser has unticked this player's levelling.
    pub may_level: bool,
}

/// A played game between two entrants, by index, with White's score.
pub type Played = (ByColor<usize>, Score);

/// One entrant's way from the start to the new rating.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct HouseSteps {
    pub start: i32,
    pub games: u32,
    pub points: Points,
    pub normal: i32,
    pub simplified: Option<Simplified>,
    pub levelling: Option<Levelling>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Simplified {
    /// The points that the player's rating asks for.
    pub share: f64,
    pub rating: i32,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Levelling {
    pub rival: usize,
    pub rating: i32,
    pub applied: bool,
}

impl HouseSteps {
    pub fn before_levelling(&self) -> i32 {
        self.simplified
            .map_or(self.normal, |simplified| simplified.rating)
    }

    pub fn new_rating(&self) -> i32 {
        self.levelling
            .filter(|levelling| levelling.applied)
            .map_or(self.before_levelling(), |to| to.rating)
    }
}

pub fn working(rating: i32, opponent: i32) -> Working {
    Working::new(rating - opponent, Some(GAP_LIMIT))
}

impl HouseRules {
    pub fn k(&self, rating: i32, peak: i32) -> u32 {
        let reached = if self.k_returns {
            rating
        } else {
            rating.max(peak)
        };
        self.k_steps
            .iter()
            .filter(|step| step.from <= reached)
            .max_by_key(|step| step.from)
            .map_or(self.k, |step| step.k)
    }

    /// Step 1, from K times the sum of score less expected score.
    pub fn normal(&self, start: i32, change: Hundredths) -> i32 {
        (start + change.rounded()).max(if self.never_falls { start } else { self.start })
    }

    /// Step 1 alone, which is all that games outside an event get.
    pub fn rate_normally(&self, entrants: &[HouseEntrant], games: &[Played]) -> Vec<HouseSteps> {
        let mut steps: Vec<HouseSteps> = entrants
            .iter()
            .map(|entrant| HouseSteps {
                start: entrant.rating,
                ..HouseSteps::default()
            })
            .collect();
        let mut surplus = vec![0; entrants.len()];
        for (own, rival, score) in sides(games) {
            surplus[own] += working(entrants[own].rating, entrants[rival].rating)
                .surplus(score)
                .0;
            steps[own].games += 1;
            steps[own].points += score.points();
        }
        for ((steps, entrant), surplus) in steps.iter_mut().zip(entrants).zip(surplus) {
            steps.normal = self.normal(
                entrant.rating,
                Hundredths(surplus.saturating_mul(entrant.k as i32)),
            );
        }
        steps
    }

    pub fn rate_event(&self, entrants: &[HouseEntrant], games: &[Played]) -> Vec<HouseSteps> {
        let mut steps = self.rate_normally(entrants, games);
        let field: i64 = steps
            .iter()
            .filter(|steps| steps.games > 0)
            .map(|steps| i64::from(steps.start))
            .sum();
        for (steps, entrant) in steps.iter_mut().zip(entrants) {
            let frozen = steps.points.halves() > steps.games && steps.normal <= steps.start;
            let rounding = self.simplified.filter(|_| frozen && field > 0);
            steps.simplified = rounding
                .map(|rounding| simplified(steps, entrant.k, games.len() as i64, field, rounding));
        }
        if let Some(to) = self.levelling {
            level(&mut steps, entrants, games, to);
        }
        steps
    }
}

fn sides(games: &[Played]) -> impl Iterator<Item = (usize, usize, Score)> {
    games.iter().flat_map(|&(players, score)| {
        [
            (players[Color::White], players[Color::Black], score),
            (players.black, players.white, score.opposite()),
        ]
    })
}

/// Step 2. The gain is kept as a fraction over `2 * field`, so that a half rounds exactly.
fn simplified(
    steps: &HouseSteps,
    k: u32,
    event_games: i64,
    field: i64,
    rounding: SimplifiedRounding,
) -> Simplified {
    let start = i64::from(steps.start);
    let gain =
        i64::from(k) * (i64::from(steps.points.halves()) * field - 2 * event_games * start).max(0);
    let to_five = |numerator: i64| 5 * divide_rounding(numerator, 5 * 2 * field);
    let rating = match rounding {
        SimplifiedRounding::Gain => steps.start + to_five(gain),
        SimplifiedRounding::NewRating => to_five(start * 2 * field + gain).max(steps.start),
    };
    Simplified {
        share: (event_games * start) as f64 / field as f64,
        rating,
    }
}

/// Step 3. It reads only ratings from before levelling, so there are no chains.
fn level(steps: &mut [HouseSteps], entrants: &[HouseEntrant], games: &[Played], to: LevelTo) {
    let overtook = |own: HouseEntrant, rival: HouseEntrant| {
        own.place < rival.place && own.rating < rival.rating
    };
    let mut meetings: Vec<_> = sides(games)
        .filter(|&(own, rival, _)| overtook(entrants[own], entrants[rival]))
        .collect();
    meetings.sort_by_key(|&(own, rival, _)| (own, rival));
    for together in meetings.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let (own, rival, _) = together[0];
        let points: Points = together.iter().map(|meeting| meeting.2.points()).sum();
        let rating = match to {
            LevelTo::NewRating => steps[rival].before_levelling(),
            LevelTo::StartRating => steps[rival].start,
        };
        let best = steps[own]
            .levelling
            .map_or(steps[own].before_levelling(), |levelling| levelling.rating);
        if points.halves() as usize >= together.len() && rating > best {
            steps[own].levelling = Some(Levelling {
                rival,
                rating,
                applied: entrants[own].may_level,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Score::{Draw, Loss, Win};

    /// A loses to B and beats C and D; B beats C and draws D; C beats D.
    fn four_players(rules: &HouseRules, may_level: bool) -> Vec<HouseSteps> {
        let entrants =
            [(1400, 2), (1200, 1), (1000, 3), (1000, 4)].map(|(rating, place)| HouseEntrant {
                rating,
                k: rules.k(rating, rating),
                place,
                may_level,
            });
        let games = [
            (0, 1, Loss),
            (0, 2, Win),
            (0, 3, Win),
            (1, 2, Win),
            (1, 3, Draw),
            (2, 3, Win),
        ];
        rules.rate_event(
            &entrants,
            &games.map(|(white, black, score)| (ByColor::new(white, black), score)),
        )
    }

    fn column(steps: &[HouseSteps], of: impl Fn(&HouseSteps) -> i32) -> Vec<i32> {
        steps.iter().map(of).collect()
    }

    #[test]
    fn the_worked_round_robin() {
        let steps = four_players(&HouseRules::default(), true);
        assert_eq!(
            column(&steps, |steps| steps.normal),
            [1388, 1230, 1007, 1000]
        );
        assert_eq!(
            column(&steps, HouseSteps::before_levelling),
            [1405, 1230, 1007, 1000]
        );
        assert_eq!(
            column(&steps, HouseSteps::new_rating),
            [1405, 1405, 1007, 1000]
        );
    }

    #[test]
    fn each_setting_changes_its_own_step() {
        let finals = |rules: HouseRules, may_level| {
            column(&four_players(&rules, may_level), HouseSteps::new_rating)
        };
        let preset = HouseRules::default;
        assert_eq!(finals(preset(), false), [1405, 1230, 1007, 1000]);
        assert_eq!(
            finals(
                HouseRules {
                    levelling: Some(LevelTo::StartRating),
                    ..preset()
                },
                true
            ),
            [1405, 1400, 1007, 1000]
        );
        assert_eq!(
            finals(
                HouseRules {
                    simplified: None,
                    ..preset()
                },
                true
            ),
            [1388, 1388, 1007, 1000]
        );
        assert_eq!(
            finals(
                HouseRules {
                    simplified: None,
                    never_falls: true,
                    ..preset()
                },
                true
            ),
            [1400, 1400, 1007, 1000]
        );
    }

    #[test]
    fn the_simplified_system_can_round_the_new_rating() {
        // 2 points against a share of 6 x 1403 / 4603 = 1.829 gain 3.42: 1403 + 5, or 1406.42 to the nearest 5.
        let steps = HouseSteps {
            start: 1403,
            points: Points::from_halves(4),
            ..HouseSteps::default()
        };
        assert_eq!(
            simplified(&steps, 20, 6, 4603, SimplifiedRounding::Gain).rating,
            1408
        );
        assert_eq!(
            simplified(&steps, 20, 6, 4603, SimplifiedRounding::NewRating).rating,
            1405
        );
    }

    #[test]
    fn k_does_not_go_back_up_unless_the_club_says_so() {
        let rules = HouseRules::default();
        assert_eq!(
            [1399, 1400, 1799, 1800].map(|rating| rules.k(rating, rating)),
            [40, 20, 20, 10]
        );
        assert_eq!(rules.k(1390, 1400), 20);
        assert_eq!(
            HouseRules {
                k_returns: true,
                ..rules
            }
            .k(1390, 1400),
            40
        );
    }
}
