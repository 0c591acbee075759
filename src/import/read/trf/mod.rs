//! FIDE's tournament report file, in its 2006, 2016 and 2026 forms. Columns count characters, from
//! 1.

pub(super) mod card;
mod dates;
mod records;
pub mod report;

use std::collections::BTreeMap;

use crate::chess::{Clock, Color, Day, Outcome};
use crate::club::fact::Venue;
use crate::club::names;
use crate::format::review::Column;
use crate::format::trf::{self, Remark};
use crate::i18n::Message;
use crate::import::cell;
use crate::import::file::ReadOptions;
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows, StatedEvent, Text};
use crate::tournament::System;
use card::{Card, CardEntry, Cards, TrfRound};
use dates::Calendar;
use records::Records;

const FIRST_ROUND: usize = 92;
const ROUND_WIDTH: usize = 10;

pub fn recognises(text: &str) -> bool {
    let is_player = |line: &str| {
        let number = line.get(4..8).filter(|_| line.starts_with("001 "));
        number.is_some_and(|number| number.trim().parse::<u16>().is_ok())
    };
    text.lines().take(2000).any(is_player)
}

/// A file as far as it can be read. The lines that cannot are in `rows`.
struct TrfFile<'a> {
    cards: Cards,
    records: Records<'a>,
    calendar: Calendar,
    rows: Rows,
}

impl<'a> TrfFile<'a> {
    fn read(text: &'a str, reading: ReadOptions) -> Result<TrfFile<'a>, Message> {
        let mut rows = Rows::default();
        let mut cards = Cards::new();
        let mut records = Records::default();
        for (text, line) in text.lines().zip(1..) {
            if !text.starts_with("001") {
                if records.read(text, line).is_none() {
                    rows.refuse(line, cell::fault(text, msg!("trf-record-unreadable")))?;
                }
            } else if let Some((number, card)) = Card::read(text, line, &mut rows)? {
                if cards.contains_key(&number) {
                    rows.refuse(line, msg!("trf-number-twice", number = i32::from(number)))?;
                }
                cards.entry(number).or_insert(card);
            }
        }
        records.check_coded_type();
        restore_players(&mut cards, &records.remarks);
        Ok(TrfFile {
            calendar: dates::read(&records, reading, &mut rows),
            cards,
            records,
            rows,
        })
    }

    /// Writes the byes of records 240 and XXZ into the cells that are blank.
    fn add_listed_byes(&mut self) -> Result<(), Message> {
        // A pairing bye does not show that its round is paired: it may have been given beforehand.
        let last_paired = |card: &Card| {
            let mut cells = card.rounds.iter();
            cells.rposition(|cell| cell.is_some_and(|cell| cell.opponent != 0))
        };
        let next = self.cards.values().filter_map(last_paired).max();
        let next = next.map_or(0, |last| last + 1);
        for bye in &self.records.byes {
            let Some(card) = self.cards.get_mut(&bye.player) else {
                let cause = msg!("trf-no-opponent", number = i32::from(bye.player));
                self.rows.refuse(bye.line, cause)?;
                continue;
            };
            let at = bye.round.map_or(next, |round| usize::from(round) - 1);
            card.rounds.resize(card.rounds.len().max(at + 1), None);
            card.rounds[at].get_or_insert(TrfRound {
                opponent: 0,
                color: None,
                code: bye.code,
            });
        }
        Ok(())
    }

    fn clock(&mut self) -> Text {
        // With times for each side, as in `W300-B240`, White's picks the pool.
        let coded = self.records.text("222").1.trim().trim_start_matches('W');
        let (coded, black) = coded.split_once("-B").unwrap_or((coded, coded));
        self.rows.unequal_clocks = coded != black;
        self.rows.clocks_in_seconds = Clock::from_seconds(coded).is_ok();
        self.rows.keep(match self.rows.clocks_in_seconds {
            true => coded,
            false => self.records.text("122").1,
        })
    }

    /// Players are named by the text that their roster row has.
    fn whole_event(&mut self) -> StatedEvent {
        let records = &self.records;
        let seat = |number: u16| Some(self.cards.get(&number)?.player.seat);
        let warnings = &mut self.rows.warnings;
        let tie_breaks = records.tie_breaks.as_ref().and_then(|stated| {
            let unknown = stated.iter().filter_map(|read| read.as_ref().err());
            warnings.extend(unknown.map(|code| msg!("warn-trf-tie-break", code = code)));
            let known: Vec<_> = stated.iter().flatten().copied().collect();
            // If none of the file's is known, the usual ones are a closer guess than none at all.
            (stated.is_empty() || !known.is_empty()).then_some(known)
        });
        if let Some(cause) = &records.bars_standings {
            warnings.push(msg!("warn-trf-standings", cause = cause.clone()));
        }
        let mut event = StatedEvent {
            name: records.text("012").1.trim().into(),
            venue: Venue {
                city: records.text("022").1.trim().into(),
                federation: records.text("032").1.trim().into(),
            },
            first_day: self.calendar.first,
            last_day: self.calendar.last,
            system: records.system(),
            tie_breaks,
            regulations: records.regulations.renamed(seat),
            other_pairing: records.bars_pairing.clone(),
            ..StatedEvent::default()
        };
        for remark in &records.remarks {
            match remark {
                Remark::Title(title) if trf::without_accents(title) == event.name => {
                    event.name.clone_from(title)
                }
                Remark::Name(..) | Remark::Title(_) | Remark::JuniorUntil(..) => {}
                Remark::Withdrawn(number) => event.withdrawn.extend(seat(*number)),
                Remark::HalfGamesRule => event.regulations.half_games_rule = true,
                Remark::Keizer(rules) => {
                    event.system = Some(System::Swiss);
                    event.regulations.keizer = Some(*rules);
                }
                Remark::Schedule(schedule) => event.schedule = Some(schedule.clone()),
                Remark::Open(open) => event.is_over = Some(!open),
            }
        }
        event
    }
}

/// Another program may have changed the line since, so the whole name must still fit it.
fn restore_players(cards: &mut Cards, remarks: &[Remark]) {
    for remark in remarks {
        if let Remark::JuniorUntil(number, day) = remark
            && let Some(card) = cards.get_mut(number)
        {
            card.player.junior_until = day.to_string();
        }
        if let Remark::Name(number, whole) = remark
            && let Some(card) = cards.get_mut(number)
        {
            let forms = [whole, &trf::without_accents(whole)].map(|name| names::cut_for_trf(name));
            if forms.contains(&card.player.name) {
                card.player.name.clone_from(whole);
            }
        }
    }
}

pub fn read(text: &str, reading: ReadOptions) -> Result<Rows, Message> {
    let mut file = TrfFile::read(text, reading)?;
    let cards = file.cards.values().filter(|_| !file.records.states_scoring);
    // A program may or may not count a bye that was asked for ahead, so this is done without them.
    let count = cards.filter(|card| !card.adds_up()).count();
    if count > 0 {
        let warning = msg!("warn-trf-points", count = count);
        file.rows.warnings.push(warning);
    }
    // We list those who withdrew as absent from the rounds to come, for other programs' sake.
    let Records { byes, remarks, .. } = &mut file.records;
    byes.retain(|bye| bye.code != 'Z' || !remarks.contains(&Remark::Withdrawn(bye.player)));
    file.add_listed_byes()?;
    let clock = file.clock();
    file.rows.event = Some(file.whole_event());
    add_rows(file.cards, &file.calendar.rounds, clock, &mut file.rows).map(|()| file.rows)
}

/// `days` are by round, counted from zero.
pub(super) fn add_rows(
    cards: Cards,
    days: &BTreeMap<usize, Day>,
    clock: Text,
    rows: &mut Rows,
) -> Result<(), Message> {
    for (round, entry) in card::entries(&cards, rows)? {
        let mut row = match entry {
            CardEntry::Bye(number, kind) => {
                let player = &cards[&number].player;
                let mut row = ImportedRow::at(player.line);
                row.bye = Some(kind);
                row.set(Column::White, player.seat);
                rows.fill(&mut row, Column::Black, "bye");
                let outcome = Outcome::Played(kind.score());
                rows.fill(&mut row, Column::Result, outcome.code());
                row
            }
            CardEntry::Game(game) => {
                let mut row = ImportedRow::at(cards[&game.players.unordered().0].player.line);
                row.colors_unknown = !game.colors_known && game.outcome.is_played();
                rows.fill(&mut row, Column::Result, game.outcome.code());
                for color in Color::BOTH {
                    let player = &cards[&game.players[color]].player;
                    row.set(NAMES[color], player.seat);
                    if cell::rating(&player.rating).is_ok() {
                        rows.fill(&mut row, RATINGS[color], &player.rating);
                    }
                }
                row
            }
        };
        if let Some(day) = days.get(&usize::from(round - 1)) {
            rows.fill(&mut row, Column::Date, &day.to_string());
        }
        rows.fill(&mut row, Column::Round, &round.to_string());
        row.set(Column::Clock, clock);
        rows.push(row)?;
    }
    rows.roster
        .extend(cards.into_values().map(|card| card.player));
    Ok(())
}
