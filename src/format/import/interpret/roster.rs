//! The players that a file lists apart from its games.

use super::{FileState, Interpreter, RowError, short};
use crate::chess::{Clock, Day, Pool};
use crate::club::fact::{Birth, Entrant};
use crate::format::import::cell::{self, date};
use crate::format::import::rows::RosterRow;
use crate::i18n::{Label, Message};

impl Interpreter<'_> {
    /// A numbered player's games count even when their rating or birth date cannot be read.
    pub(super) fn seat(&mut self, row: &RosterRow, state: &mut FileState) -> Result<(), RowError> {
        let Some(name) = cell::name(&row.name)? else {
            return Ok(());
        };
        let at = self
            .people
            .seat(&name, cell::fide_id(&row.fide_id), &state.seated)
            .map_err(RowError::File)?;
        let (rating, birth) = (cell::rating(&row.rating), self.birth(&row.birth, state));
        let (known, person) = (
            rating.clone().unwrap_or_default(),
            &mut self.people.all[at as usize],
        );
        (person.enrolled, person.player.birth) =
            (true, person.player.birth.or(birth.unwrap_or_default()));
        state.seated.insert(at);
        state.named[row.seat as usize] = Some(at);
        state.entrants.push(Entrant {
            player: person.id,
            rating: known.map(|rating| rating.get()),
            withdrawn: false,
        });
        let clock = state
            .rows
            .games
            .first()
            .and_then(|game| state.columns.clock(game))
            .or(self.answers.clock);
        if let Some(rating) = known {
            self.sightings.in_roster(
                at,
                clock.and_then(Clock::pool).or(Some(Pool::Classical)),
                rating,
            )
        }
        Ok(rating.map(drop)?)
    }

    pub(super) fn enrol(&mut self, row: &RosterRow, state: &FileState) -> Result<(), RowError> {
        let Some(name) = cell::name(&row.name)? else {
            return Ok(());
        };
        let (rating, birth) = (cell::rating(&row.rating)?, self.birth(&row.birth, state)?);
        let at = self
            .people
            .find(&name, cell::fide_id(&row.fide_id))
            .map_err(RowError::File)?;
        self.people.all[at as usize].enrolled = true;
        let player = &mut self.people.all[at as usize].player;
        player.birth = player.birth.or(birth);
        for (field, given) in [
            (&mut player.email, &row.email),
            (&mut player.phone, &row.phone),
            (&mut player.member_number, &row.member_number),
        ] {
            if field.is_empty() {
                *field = short(given);
            }
        }
        if let Some(rating) = rating {
            self.sightings.in_roster(at, cell::pool(&row.pool), rating);
        }
        Ok(())
    }

    /// When day and month could be either way round, the year alone is kept: it is all that ratings
    /// use.
    fn birth(&self, text: &str, state: &FileState) -> Result<Option<Birth>, Message> {
        let year = text
            .get(..4)
            .filter(|_| text[4..].chars().all(|c| "0/.-? ".contains(c)))
            .and_then(|year| year.parse().ok());
        let fault = |error: crate::chess::calendar::DayError| cell::fault(text, error.label());
        Ok(match year {
            Some(0) => None,
            Some(year) => Some(
                Day::new(i32::from(year), 1, 1)
                    .map(|_| Birth::Year(year))
                    .map_err(fault)?,
            ),
            None => match date::read(text, self.today).map_err(fault)? {
                date::WrittenDate::Absent => None,
                written @ date::WrittenDate::Unordered(year, ..) => Some(
                    state
                        .columns
                        .settled(written)
                        .map_or(Birth::Year(year as u16), Birth::Day),
                ),
                date::WrittenDate::Day(day) => Some(Birth::Day(day)),
                date::WrittenDate::Partial(day) => Some(Birth::Year(day.year() as u16)),
            },
        })
    }
}
