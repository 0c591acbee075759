//! The three steps: normal Elo, the simplified system, and levelling.

use super::rules::{HouseRules, LevelTo, SimplifiedRounding};
use crate::chess::{ByColor, Points, Rating, RatingDifference, Score, divide_rounding};
use crate::i18n::Message;
use crate::rating::fide::{Expectation, Hundredths};
use crate::rating::{Steps, WorkingStep};
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug)]
pub struct HouseEntrant {
    pub rating: Rating,
    pub k: u32,
    /// In the final standings, after tie-breaks. Equal places are not above one another.
    pub place: u32,
    /// False when the organiser has unticked this player's levelling.
    pub may_level: bool,
}

/// A played game between two entrants, by index.
#[derive(Clone, Copy)]
pub struct Played {
    pub players: ByColor<usize>,
    /// White's score.
    pub score: Score,
}

/// A played game from one entrant's side.
#[derive(Clone, Copy)]
struct Meeting {
    own: usize,
    rival: usize,
    score: Score,
}

/// One entrant's way from the start to the new rating.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct HouseSteps {
    pub start: Rating,
    pub games: u32,
    pub points: Points,
    /// K times the sum of score less expected score.
    pub change: Hundredths,
    pub normal: Rating,
    pub simplified: Option<Simplified>,
    pub levelling: Option<Levelling>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Simplified {
    /// The points that the player's rating asks for.
    pub share: f64,
    pub rating: Rating,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Levelling {
    pub rival: usize,
    pub rating: Rating,
    pub applied: bool,
}

impl Simplified {
    pub fn why(self) -> Message {
        msg!(
            "why-house-simplified",
            share = self.share,
            rating = self.rating
        )
    }
}

impl HouseSteps {
    pub fn before_any_game(start: Rating) -> HouseSteps {
        HouseSteps {
            start,
            games: 0,
            points: Points::ZERO,
            change: Hundredths(0),
            normal: start,
            simplified: None,
            levelling: None,
        }
    }

    pub fn before_levelling(&self) -> Rating {
        self.simplified
            .map_or(self.normal, |simplified| simplified.rating)
    }

    pub fn new_rating(&self) -> Rating {
        self.levelling
            .filter(|levelling| levelling.applied)
            .map_or(self.before_levelling(), |to| to.rating)
    }

    /// A row of a table. `rival` names the player whose rating the levelling gives.
    pub fn table(&self, rival: Option<Message>) -> Steps {
        let normal = WorkingStep {
            name: msg!("step-normal"),
            rating: Some(self.normal),
            note: None,
            is_ticked: None,
        };
        let simplified = WorkingStep {
            name: msg!("step-simplified"),
            rating: self.simplified.map(|step| step.rating),
            note: self
                .simplified
                .map(|step| msg!("step-share", share = step.share)),
            is_ticked: None,
        };
        let levelling = WorkingStep {
            name: msg!("step-levelling"),
            rating: self.levelling.map(|step| step.rating),
            note: self
                .levelling
                .and(rival)
                .map(|rival| msg!("step-level-why", rival = rival)),
            is_ticked: self.levelling.map(|step| step.applied),
        };
        Steps {
            start: self.start,
            each: vec![normal, simplified, levelling],
            new_rating: self.new_rating(),
            footnote: self.simplified.map(Simplified::why),
        }
    }
}

impl HouseRules {
    /// Step 1 alone, which is all that games outside an event get.
    pub fn rate_normally(&self, entrants: &[HouseEntrant], games: &[Played]) -> Vec<HouseSteps> {
        let mut steps: Vec<HouseSteps> = entrants
            .iter()
            .map(|entrant| HouseSteps::before_any_game(entrant.rating))
            .collect();
        let mut surplus = vec![0; entrants.len()];
        for Meeting { own, rival, score } in meetings(games) {
            surplus[own] += Expectation::limited(entrants[own].rating - entrants[rival].rating)
                .surplus(score)
                .0;
            steps[own].games += 1;
            steps[own].points += score.points();
        }
        for ((steps, entrant), surplus) in steps.iter_mut().zip(entrants).zip(surplus) {
            let least = if self.never_falls {
                steps.start
            } else {
                self.start
            };
            steps.change = Hundredths(surplus.saturating_mul(entrant.k as i32));
            steps.normal = (steps.start + steps.change.rounded()).max(least);
        }
        steps
    }

    /// All three steps.
    ///
    /// ```
    /// use escalafon::formulas::{ByColor, Rating, Score, house::*};
    ///
    /// // 1000 is expected to score 0.24 against 1200, so the upset moves each by 40 × 0.76.
    /// // The winner is then levelled with the rival's new rating.
    /// let entrant = |rating, place| HouseEntrant { rating: Rating(rating), k: 40, place, may_level: true };
    /// let upset = Played { players: ByColor::new(0, 1), score: Score::Win };
    /// let steps = HouseRules::default().rate_event(&[entrant(1000, 1), entrant(1200, 2)], &[upset]);
    /// assert_eq!([steps[0].normal, steps[1].normal], [Rating(1030), Rating(1170)]);
    /// assert_eq!(steps[0].new_rating(), Rating(1170));
    /// ```
    pub fn rate_event(&self, entrants: &[HouseEntrant], games: &[Played]) -> Vec<HouseSteps> {
        let mut steps = self.rate_normally(entrants, games);
        let field: i64 = steps
            .iter()
            .filter(|steps| steps.games > 0)
            .map(|steps| i64::from(steps.start.0))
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

fn meetings(games: &[Played]) -> impl Iterator<Item = Meeting> {
    games.iter().flat_map(|&Played { players, score }| {
        let meeting = |own, rival, score| Meeting { own, rival, score };
        [
            meeting(players.white, players.black, score),
            meeting(players.black, players.white, score.opposite()),
        ]
    })
}

/// Step 2. `field` is the sum of the start ratings of those who played.
/// The gain is kept as a fraction over `2 * field`, so that a half rounds exactly.
fn simplified(
    steps: &HouseSteps,
    k: u32,
    event_games: i64,
    field: i64,
    rounding: SimplifiedRounding,
) -> Simplified {
    let start = i64::from(steps.start.0);
    let gain =
        i64::from(k) * (i64::from(steps.points.halves()) * field - 2 * event_games * start).max(0);
    let to_five = |numerator: i64| 5 * divide_rounding(numerator, 5 * 2 * field);
    let rating = match rounding {
        SimplifiedRounding::Gain => steps.start + RatingDifference(to_five(gain)),
        SimplifiedRounding::NewRating => Rating(to_five(start * 2 * field + gain)).max(steps.start),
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
    let mut meetings: Vec<_> = meetings(games)
        .filter(|meeting| overtook(entrants[meeting.own], entrants[meeting.rival]))
        .collect();
    meetings.order_by_key(|meeting| (meeting.own, meeting.rival));
    for together in meetings.chunk_by(|a, b| (a.own, a.rival) == (b.own, b.rival)) {
        let Meeting { own, rival, .. } = together[0];
        let points: Points = together.iter().map(|meeting| meeting.score.points()).sum();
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
                rating: Rating(rating),
                k: rules.k(Rating(rating), None),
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
            &games.map(|(white, black, score)| Played {
                players: ByColor::new(white, black),
                score,
            }),
        )
    }

    fn column(steps: &[HouseSteps], of: impl Fn(&HouseSteps) -> Rating) -> Vec<i32> {
        steps.iter().map(|steps| of(steps).0).collect()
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
        // 2 points against a share of 6 x 1403 / 4603 = 1.829 gain 3.42: 1403 + 5, or 1406.42 to
        // the nearest 5.
        let steps = HouseSteps {
            points: Points::from_halves(4),
            ..HouseSteps::before_any_game(Rating(1403))
        };
        assert_eq!(
            simplified(&steps, 20, 6, 4603, SimplifiedRounding::Gain).rating,
            Rating(1408)
        );
        assert_eq!(
            simplified(&steps, 20, 6, 4603, SimplifiedRounding::NewRating).rating,
            Rating(1405)
        );
    }

    #[test]
    fn k_does_not_go_back_up_unless_the_club_says_so() {
        let rules = HouseRules::default();
        assert_eq!(
            [1399, 1400, 1799, 1800].map(|rating| rules.k(Rating(rating), None)),
            [40, 20, 20, 10]
        );
        assert_eq!(rules.k(Rating(1390), Some(Rating(1400))), 20);
        assert_eq!(
            HouseRules {
                k_returns: true,
                ..rules
            }
            .k(Rating(1390), Some(Rating(1400))),
            40
        );
    }
}
