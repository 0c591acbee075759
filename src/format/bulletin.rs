//! A ranking or a round that is sent with no site, and the link that carries it.
//!
//! Its types are an allow-list, as the feed's are. Anyone can write such a link, so what is read
//! from one is only a claim.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::link::POOL;
use super::sealed_link;
use crate::chess::{ByColor, Day, Outcome, Pool, Rating};
use crate::form::{self, Field, Params};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Bulletin {
    pub club: String,
    pub day: Day,
    pub content: Content,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Content {
    Ranking {
        pool: Pool,
        lines: Vec<RankingLine>,
    },
    Round {
        /// The event's name and the round's number. `None` for a plain club night.
        event: Option<(String, u16)>,
        boards: Vec<BoardLine>,
        without_board: Vec<String>,
    },
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RankingLine {
    pub rank: Option<u32>,
    pub name: String,
    pub rating: Option<Rating>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct BoardLine {
    pub number: u16,
    pub players: ByColor<String>,
    pub outcome: Outcome,
}

const CLUB: Field<String> = Field::text("club");
const DAY: Field<Day> = Field::day("day");
const EVENT: Field<String> = Field::text("event");
const ROUND: Field<u16> = Field::filled_in("round");
const RANKING: Field<String> = Field::text("ranking");
const BOARDS: Field<String> = Field::text("boards");
const FREE: Field<String> = Field::text("free");

/// Each row ends in a line break, and has tabs between its cells. No stored name has either.
fn write_rows<const CELLS: usize>(rows: impl Iterator<Item = [String; CELLS]>) -> String {
    rows.map(|cells| cells.join("\t") + "\n").collect()
}

fn read_rows<T, const CELLS: usize>(
    text: &str,
    read: fn([&str; CELLS]) -> Option<T>,
) -> Option<Vec<T>> {
    let row = |line: &str| read(line.split('\t').collect::<Vec<_>>().try_into().ok()?);
    text.lines().map(row).collect()
}

fn write_optional(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// `None` for a cell that is neither empty nor a number.
fn read_optional<T: FromStr>(cell: &str) -> Option<Option<T>> {
    if cell.is_empty() {
        Some(None)
    } else {
        cell.parse().ok().map(Some)
    }
}

impl Bulletin {
    pub fn link(&self) -> Result<Params, Message> {
        let mut fields = Params::default();
        fields.put(CLUB, &self.club);
        fields.put(DAY, self.day);
        match &self.content {
            Content::Ranking { pool, lines } => {
                let cells = |line: &RankingLine| {
                    let rank = write_optional(line.rank);
                    [rank, line.name.clone(), write_optional(line.rating)]
                };
                fields.put(POOL, *pool);
                fields.put(RANKING, write_rows(lines.iter().map(cells)));
            }
            Content::Round {
                event,
                boards,
                without_board,
            } => {
                if let Some((name, round)) = event {
                    fields = fields.with(EVENT, name).with(ROUND, *round);
                }
                let cells = |board: &BoardLine| {
                    let ByColor { white, black } = board.players.clone();
                    let result = board.outcome.code().into();
                    [board.number.to_string(), white, black, result]
                };
                let free = without_board.iter().map(|name| [name.clone()]);
                fields.put(BOARDS, write_rows(boards.iter().map(cells)));
                fields.put(FREE, write_rows(free));
            }
        }
        let link = sealed_link::sealed(fields);
        if link.to_string().len() > form::LINK_BYTES {
            return Err(msg!("bulletin-too-long"));
        }
        Ok(link)
    }

    pub fn read(link: Params) -> Result<Bulletin, Message> {
        let fields = sealed_link::unsealed(link)?;
        let read = || {
            Some(Bulletin {
                club: fields.given(CLUB)?.into(),
                day: fields.get(DAY).parse().ok()?,
                content: read_ranking(&fields).or_else(|| read_round(&fields))?,
            })
        };
        read().ok_or(msg!("link-damaged"))
    }
}

fn read_ranking(fields: &Params) -> Option<Content> {
    let lines = read_rows(fields.given(RANKING)?, |[rank, name, rating]| {
        Some(RankingLine {
            rank: read_optional(rank)?,
            name: name.into(),
            rating: read_optional(rating)?.map(Rating),
        })
    })?;
    let pool = fields.value(POOL)?;
    Some(Content::Ranking { pool, lines })
}

fn read_round(fields: &Params) -> Option<Content> {
    let boards = read_rows(fields.given(BOARDS)?, |[number, white, black, result]| {
        Some(BoardLine {
            number: number.parse().ok()?,
            players: ByColor { white, black }.map(String::from),
            outcome: result.parse().ok()?,
        })
    })?;
    let round = read_optional(fields.get(ROUND))?;
    Some(Content::Round {
        event: round.map(|round| (fields.get(EVENT).into(), round)),
        boards,
        without_board: read_rows(fields.get(FREE), |[name]| Some(name.into()))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TODAY;

    const ODD_NAME: &str = "Peña, \"Ñ\" & <b> #1?%";

    fn bulletin(content: Content) -> Bulletin {
        Bulletin {
            club: "Câu lạc bộ".into(),
            day: TODAY,
            content,
        }
    }

    fn ranking(players: u32) -> Bulletin {
        let line = |at: u32| RankingLine {
            rank: (at > 1).then_some(at),
            name: ODD_NAME.into(),
            rating: (at > 1).then_some(Rating(1500)),
        };
        bulletin(Content::Ranking {
            pool: Pool::All,
            lines: (1..=players).map(line).collect(),
        })
    }

    fn round(event: Option<(String, u16)>) -> Bulletin {
        let board = |(outcome, number)| BoardLine {
            number,
            players: ByColor {
                white: ODD_NAME.into(),
                black: String::new(),
            },
            outcome,
        };
        bulletin(Content::Round {
            event,
            boards: Outcome::ALL.into_iter().zip(1..).map(board).collect(),
            without_board: vec![String::new(), "Ana".into()],
        })
    }

    #[test]
    fn a_link_gives_back_what_was_sent_and_is_refused_when_cut_anywhere() {
        let open = |query: &str| Params::read(query).and_then(Bulletin::read);
        for sent in [ranking(3), round(None), round(Some((String::new(), 4)))] {
            let query = sent.link().unwrap().to_string();
            assert_eq!(open(&query), Ok(sent));
            for end in 0..query.len() {
                assert_eq!(open(&query[..end]), Err(msg!("link-damaged")));
            }
        }
    }

    #[test]
    fn a_list_that_no_link_could_open_gets_none() {
        assert_eq!(ranking(1000).link(), Err(msg!("bulletin-too-long")));
    }

    #[test]
    fn a_sealed_link_with_a_row_that_makes_no_sense_is_refused_whole() {
        for rows in [
            "1\tAna",
            "1\tAna\tstrong",
            "-1\tAna\t1500",
            "1\tAna\t1500\t3",
        ] {
            let fields = sealed_link::unsealed(ranking(1).link().unwrap()).unwrap();
            let link = sealed_link::sealed(fields.with("ranking", rows));
            assert_eq!(Bulletin::read(link), Err(msg!("link-damaged")));
        }
    }
}
