//! A TRF as a tournament by itself, for pairing it or ranking it with no club around it.

use super::TrfFile;
use super::card::{self, CardEntry};
use crate::chess::{ByColor, Outcome};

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

    let mut tournament = Tournament {
        regulations: file.records.regulations.renamed(seat),
        began: file.calendar.first,
        ..Tournament::new(System::Swiss, ratings)
    };
    let mut games = Vec::new();
    for (round, entry) in entries {
        match entry {
            CardEntry::Bye(number, kind) => {
                tournament.add_bye(round, seat(number).expect("it has a card"), kind);
            }
            CardEntry::Game {
                players,
                outcome,
                colors_known,
                ended_at_once,
            } => {
                let players: ByColor<usize> = players.map(|n| seat(n).expect("it has a card"));
                let outcome = match outcome {
                    Outcome::Forfeit(score) if ended_at_once => Outcome::Played(score),
                    outcome => outcome,
                };
                tournament.add_pairing(round, players, outcome, colors_known);
                games.push(players);
            }
        }
    }
    let system = file.records.system();
    let pairs = games.into_iter();
    tournament.system = system.unwrap_or_else(|| System::of(players.len(), pairs));

    let mut problems = std::mem::take(&mut file.rows.problems);
    problems.sort_by_key(|&(line, _)| line);
    let tie_breaks = file.records.tie_breaks();
    Ok(TrfReport {
        tournament,
        states_system: system.is_some(),
        needs_import: file.records.remarks.iter().any(|remark| {
            matches!(
                remark,
                Remark::Schedule(_) | Remark::HalfGamesRule | Remark::Keizer(_)
            )
        }),
        players,
        tie_breaks: tie_breaks.map(|(known, unknown)| match unknown.first() {
            Some(code) => Err(cell::quoted(code)),
            None => Ok(known),
        }),
        bars_pairing: file.records.bars_pairing,
        bars_standings: file.records.bars_standings,
        problems,
    })
}
