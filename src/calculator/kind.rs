//! The calculators whose fields are kept between visits, and what each begins with.

use super::fields::*;
use super::own_rules::{CATEGORIES, METHOD};
use super::rows;
use crate::form::{FieldName, Params};
use crate::format::link;
use crate::i18n::Message;

#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::EnumIter)]
pub enum Calculator {
    Change,
    FirstRating,
    Norm,
    WholeEvent,
}

impl Calculator {
    /// What it opens with on a first visit.
    pub fn example(self) -> Params {
        let query = match self {
            Calculator::Change => "rating=1600&games=1700",
            Calculator::FirstRating => "average=1600&count=6&points=4",
            Calculator::Norm => "games=",
            Calculator::WholeEvent => "p1=&p2=&p3=&p4=",
        };
        Params::read(query).expect("the examples are sound links")
    }

    /// What is about the player, or the rules, outlasts the games.
    pub fn started_again(self, fields: &Params) -> Params {
        let rules = fields.only(&[
            link::RULES.name,
            METHOD.name,
            CATEGORIES.name,
            link::POOL.name,
        ]);
        if self != Calculator::Change {
            return self.example().overlaid(rules);
        }
        let player = fields.only(&[
            RATING.name,
            K.name,
            DEVIATION.name,
            VOLATILITY.name,
            BORN.name,
            PLAYED.name,
            PEAK.name,
        ]);
        rules.overlaid(player).with(GAMES, "")
    }

    /// Whether the fields hold nothing that someone typed.
    pub fn is_blank(self, fields: &Params) -> bool {
        *fields == self.example() || (*fields == self.started_again(fields) && !fields.has(RATING))
    }

    /// A few words by which to tell a calculation from others in a list.
    pub fn describe(self, fields: &Params) -> Vec<Message> {
        let has_totals = self == Calculator::FirstRating && fields.get(BY) != BY_GAMES;
        let shown = match self {
            Calculator::WholeEvent => (1..=3).map(|at| PLAYER.numbered(at).key()).collect(),
            _ if has_totals => vec![AVERAGE.key(), POINTS.key(), COUNT.key()],
            _ => vec![NAME.key(), RATING.key()],
        };
        let mut words: Vec<Message> = shown
            .iter()
            .map(|field| fields.get(field).trim())
            .filter(|text| !text.is_empty())
            .map(Message::verbatim)
            .collect();
        let games = match self {
            Calculator::WholeEvent => fields.get(RESULTS).matches(':').count(),
            _ => rows::game_count(fields),
        };
        if !has_totals || words.is_empty() {
            words.push(msg!("games-count", count = games));
        }
        words
    }
}
