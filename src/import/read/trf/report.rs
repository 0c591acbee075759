//! A TRF as a tournament by itself, for pairing it or ranking it with no club around it.

use super::TrfFile;
use super::card::{self, CardEntry};
use crate::chess::Outcome;
use crate::format::trf::Remark;
use crate::i18n::Message;
use crate::import::cell;
use crate::import::file::ReadOptions;
use crate::tournament::{System, TieBreak, Tournament};

pub struct TrfPlayer {
    pub number: u16,
    pub name: String,
}

pub struct TrfReport {
    /// Its kind is a guess from the games, unless `states_system`.
    pub tournament: Tournament,
    pub states_system: bool,
    /// Whether its standings depend on our own remarks, which only a full import applies.
    pub needs_import: bool,
    /// By seat.
    pub players: Vec<TrfPlayer>,
    /// `None` if the file names none. The error is the code of one that we do not have.
    pub tie_breaks: Option<Result<Vec<TieBreak>, String>>,
    /// Why our Dutch pairings would not be the event's.
    pub bars_pairing: Option<Message>,
    /// Why our standings would not be the event's.
    pub bars_standings: Option<Message>,
    /// The lines that could not be read. With any, the tournament is not the file's.
    pub problems: Vec<(u32, Message)>,
}

pub fn read(text: &str, reading: ReadOptions) -> Result<TrfReport, Message> {
    let mut file = TrfFile::read(text, reading)?;
    file.add_listed_byes()?;
    let entries = card::entries(&file.cards, &mut file.rows)?;
    let mut players = Vec::new();
    let mut ratings = Vec::new();
    for (&number, card) in file.cards.iter().filter(|(_, card)| !card.is_dummy()) {
        let name = crate::club::names::tidy(&card.player.name);
        players.push(TrfPlayer { number, name });
        let rating = cell::rating(&card.player.rating)
            .or_else(|cause| file.rows.refuse(card.player.line, cause).map(|()| None))?;
        ratings.push(rating.map(|rating| rating.get()));
    }
    let seat = |number: u16| players.binary_search_by_key(&number, |p| p.number).ok();
    let seated = |number: u16| seat(number).expect("it has a card");

    let records = file.records;
    let mut tournament = Tournament {
        regulations: records.regulations.renamed(seat),
        began: file.calendar.first,
        ..Tournament::new(System::Swiss, ratings)
    };
    let mut pairs = Vec::new();
    for (round, entry) in entries {
        match entry {
            CardEntry::Bye(number, kind) => tournament.add_bye(round, seated(number), kind),
            CardEntry::Game(game) => {
                let seats = game.players.map(seated);
                let outcome = match game.outcome {
                    Outcome::Forfeit(score) if game.ended_at_once => Outcome::Played(score),
                    outcome => outcome,
                };
                tournament.add_pairing(round, seats, outcome, game.colors_known);
                pairs.push(seats);
            }
        }
    }
    tournament.settle_acceleration();
    let system = records.system();
    tournament.system = system.unwrap_or_else(|| System::of(players.len(), pairs.into_iter()));
    file.rows.problems.sort_by_key(|&(line, _)| line);
    Ok(TrfReport {
        tournament,
        states_system: system.is_some(),
        needs_import: records.remarks.iter().any(|remark| {
            matches!(
                remark,
                Remark::Schedule(_) | Remark::HalfGamesRule | Remark::Keizer(_)
            )
        }),
        players,
        tie_breaks: records.tie_breaks.map(|read| read.into_iter().collect()),
        bars_pairing: records.bars_pairing,
        bars_standings: records.bars_standings,
        problems: file.rows.problems,
    })
}
