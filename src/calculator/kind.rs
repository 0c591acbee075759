//! The calculators whose fields are kept between visits, and what each begins with.

use super::rows;
use crate::format::link::Params;
use crate::i18n::Message;

/// The field that holds a tournament's name.
pub const NAME: &str = "name";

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
        let rules = fields.only(&["rules", "method", "categories", "pool"]);
        if self != Calculator::Change {
            return self.example().overlaid(rules);
        }
        let player = fields.only(&["rating", "k", "rd", "volatility", "born", "played", "peak"]);
        rules.overlaid(player).with("games", "")
    }

    /// Whether the fields hold nothing that someone typed.
    pub fn is_blank(self, fields: &Params) -> bool {
        *fields == self.example()
            || (*fields == self.started_again(fields) && fields.get("rating").is_empty())
    }

    /// A few words by which to tell a calculation from others in a list.
    pub fn describe(self, fields: &Params) -> Vec<Message> {
        let has_totals = self == Calculator::FirstRating && fields.get("by") != "games";
        let shown: &[&str] = match self {
            Calculator::WholeEvent => &["p1", "p2", "p3"],
            _ if has_totals => &["average", "points", "count"],
            _ => &[NAME, "rating"],
        };
        let mut words: Vec<Message> = shown
            .iter()
            .map(|field| fields.get(field).trim())
            .filter(|text| !text.is_empty())
            .map(Message::verbatim)
            .collect();
        let games = match self {
            Calculator::WholeEvent => fields.get("results").matches(':').count(),
            _ => rows::game_count(fields),
        };
        if !has_totals || words.is_empty() {
            words.push(msg!("games-count", count = games));
        }
        words
    }
}
