//! The quality criteria C6 to C21 (C.04.3, article 2.4), each as a cost of the edges.
//!
//! Every closure here is given a pair of vertices with the higher-ranked first.

use std::ops::Range;

use super::Rule;
use super::bracket::Layout;
use super::colors::{ColorHistory, Strength};
use super::player::Float;
use crate::chess::Color;
use crate::tournament::matching::{Candidates, Cost};

/// The least cost that a criterion allows, given those before it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Shortfall {
    pub rule: Rule,
    pub cost: Cost,
}

struct Criteria<'a> {
    layout: &'a Layout<'a>,
    candidates: &'a mut Candidates,
    shortfalls: Vec<Shortfall>,
}

/// Leaves the candidates that are best on every criterion in turn.
pub fn apply(layout: &Layout, candidates: &mut Candidates) -> Vec<Shortfall> {
    let mut criteria = Criteria {
        layout,
        candidates,
        shortfalls: Vec::new(),
    };
    let downfloaters = criteria.downfloaters();
    criteria.next_bracket();
    if downfloaters == 1 {
        criteria.bye();
    }
    criteria.colors();
    criteria.repeated_floats(0, Rule::RepeatedDownfloat, Rule::RepeatedUpfloat);
    criteria.repeated_floats(1, Rule::EarlierDownfloat, Rule::EarlierUpfloat);
    criteria.score_differences(0, Rule::RepeatedDownfloatGap, Rule::RepeatedUpfloatGap);
    criteria.score_differences(1, Rule::EarlierDownfloatGap, Rule::EarlierUpfloatGap);
    criteria.shortfalls
}

impl Criteria<'_> {
    /// Minimises the number of faulty pairs whose higher-ranked player is among `higher`.
    fn fewest(
        &mut self,
        rule: Rule,
        higher: Range<usize>,
        is_faulty: impl Fn(usize, usize) -> bool,
    ) -> Cost {
        let cost = self
            .candidates
            .minimise(higher, |a, b| is_faulty(a, b).into());
        self.shortfalls.push(Shortfall { rule, cost });
        cost
    }

    /// C6 and C7: the fewest downfloaters, and then the fewest of each score, the highest first.
    /// Gives their number.
    fn downfloaters(&mut self) -> Cost {
        let layout = self.layout;
        let floats = |_, b| !layout.is_in_bracket(b);
        let count = self.fewest(Rule::FewestDownfloaters, 0..layout.residents.end, floats);
        for equal in layout.by_score(layout.moved_down.clone()) {
            self.fewest(Rule::LowestDownfloaters, equal, floats);
        }
        count
    }

    /// C8: the same for the next bracket.
    fn next_bracket(&mut self) {
        let layout = self.layout;
        let floats_on = |_, b| b >= layout.next_group.end;
        self.fewest(Rule::NextBracket, 0..layout.next_group.end, floats_on);
        for equal in layout.by_score(0..layout.residents.end) {
            self.fewest(Rule::NextBracket, equal, floats_on);
        }
    }

    /// C9: when the only downfloater gets the bye, it is someone with the fewest unplayed rounds.
    fn bye(&mut self) {
        let layout = self.layout;
        if layout.field.bye_score() < Some(layout.player(layout.residents.start).score) {
            return;
        }
        let cost = self.candidates.minimise(0..layout.residents.end, |a, b| {
            match layout.ranks.get(b).copied() == layout.field.bye() {
                true => layout.player(a).unplayed_rounds as Cost,
                false => 0,
            }
        });
        let rule = Rule::ByeToMostActive;
        self.shortfalls.push(Shortfall { rule, cost });
    }

    /// C10 to C13.
    fn colors(&mut self) {
        let layout = self.layout;
        let bracket = || 0..layout.residents.end;
        let clash = |a, b| match layout.is_in_bracket(b) {
            true => layout.player(a).colors.clash(&layout.player(b).colors),
            false => None,
        };
        // Only a topscorer's board can deny an absolute preference.
        let denies_absolute = |a, b, suffers: fn(&ColorHistory, Color) -> bool| {
            clash(a, b) == Some(Strength::Absolute) && {
                let (seats, _) = layout.field.colors(layout.ranks[a], layout.ranks[b]);
                [a, b]
                    .map(|vertex| layout.player(vertex))
                    .iter()
                    .any(|player| {
                        let denied = player.colors.preference.map(|wanted| wanted.color.other());
                        denied.is_some_and(|given| {
                            seats[given] == player.seat && suffers(&player.colors, given)
                        })
                    })
            }
        };
        if layout.player(0).is_topscorer {
            self.fewest(Rule::TopscorerColorDifference, bracket(), |a, b| {
                denies_absolute(a, b, ColorHistory::would_differ_by_over_two)
            });
            self.fewest(Rule::TopscorerColorRun, bracket(), |a, b| {
                denies_absolute(a, b, ColorHistory::would_be_third_running)
            });
        }
        let denied = self.fewest(Rule::Preferences, bracket(), |a, b| clash(a, b).is_some());
        if denied > 0 {
            self.fewest(Rule::StrongPreferences, bracket(), |a, b| {
                clash(a, b) == Some(Strength::Strong)
            });
        }
    }

    /// C14 and C15 for the last round, which is `ago` 0, and C16 and C17 for the one before: the
    /// fewest residents who float down again, and then the fewest who float up again.
    fn repeated_floats(&mut self, ago: usize, down: Rule, up: Rule) {
        let layout = self.layout;
        let residents = layout.residents.clone();
        self.fewest(down, residents, floats_down_again(layout, ago));
        self.fewest(up, layout.moved_down.clone(), floats_up_again(layout, ago));
    }

    /// C18 to C21: the least score differences, the largest first, of those who float again. A
    /// moved-down player's difference is larger if they float on than if they are paired here.
    fn score_differences(&mut self, ago: usize, down: Rule, up: Rule) {
        let layout = self.layout;
        let scores = layout.by_score(layout.moved_down.clone());
        for equal in scores.clone() {
            self.fewest(down, equal, floats_down_again(layout, ago));
        }
        for equal in scores {
            self.fewest(up, equal, floats_up_again(layout, ago));
        }
    }
}

fn floats_down_again(layout: &Layout, ago: usize) -> impl Fn(usize, usize) -> bool {
    move |a, b| !layout.is_in_bracket(b) && layout.player(a).floats[ago] == Some(Float::Down)
}

/// For pairs whose higher player has moved down.
fn floats_up_again(layout: &Layout, ago: usize) -> impl Fn(usize, usize) -> bool {
    move |_, b| layout.is_in_bracket(b) && layout.player(b).floats[ago] == Some(Float::Up)
}
