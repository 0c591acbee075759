//! The players that a file lists apart from its games.

use super::{FileState, Interpreter, Taken, short};
use crate::chess::calendar::DayError;
use crate::chess::{Clock, Day, PlayerIdx, Pool};
use crate::club::fact::{Adjustment, Birth, Entrant, InitialRating, InitialRatingSource};
use crate::club::group;
use crate::format::review::Column;
use crate::i18n::{Label, Message};
use crate::import::cell::date::WrittenDate::{Absent, Partial, Unordered};
use crate::import::cell::{self, date};
use crate::import::rows::RosterRow;

impl Interpreter<'_> {
    /// A row may have a second fault, which goes into `problems` with its line.
    pub(super) fn enrol(
        &mut self,
        row: &RosterRow,
        state: &mut FileState,
        problems: &mut Vec<(u32, Message)>,
    ) -> Taken {
        let name = cell::name(&row.name).map_err(|cause| row.fault.clone().unwrap_or(cause));
        let Some(name) = name? else {
            // Someone can be called "Nadie". A program's stand-in for the bye is called "Bye".
            let has_played = cell::letters(&row.name) != "bye"
                && matches!(cell::rating(&row.rating), Ok(Some(_)))
                && matches!(cell::points(&row.points), Some(1..));
            return match has_played {
                true => Err(cell::fault(&row.name, msg!("name-is-a-bye"))),
                false => Ok(()),
            };
        };
        let fide_id = cell::fide_id(&row.fide_id);
        let player = match row.seat {
            0 => self.people.find(&name, fide_id),
            _ => self.people.seat(&name, fide_id, &state.seated),
        };
        if !row.points.is_empty() {
            state
                .totals
                .push((row.line, player, cell::points(&row.points)));
        }
        // Before anything else can be found wrong, since a minor's games must not give their name.
        let birth = self.birth(&row.birth, state);
        if birth != Ok(None) || row.has_unread_birth {
            let known = birth.clone().unwrap_or_default();
            let player = &mut self.people.all[player.index()].player;
            // Of two years the later is kept, since it may be a minor's.
            let both = [known, player.birth].into_iter().flatten();
            player.birth = both.max_by_key(|birth| birth.year());
            self.draft.births.push((player.name.clone(), known));
        }
        if row.seat != 0 {
            let unreadable = birth.err().filter(|_| date::is_given(&row.birth));
            problems.extend(unreadable.map(|cause| (row.line, cause)));
            return self.seat(player, row, state);
        }
        match row.fault.clone().or(birth.err()) {
            Some(fault) => Err(fault),
            None => self.take_member(player, row, state),
        }
    }

    /// A numbered player's games count even when their rating or birth date cannot be read.
    fn seat(&mut self, at: PlayerIdx, row: &RosterRow, state: &mut FileState) -> Taken {
        let rating = cell::rating(&row.rating);
        let known = rating.clone().unwrap_or_default();
        let person = &mut self.people.all[at.index()];
        person.enrolled = true;
        person.player.junior_until = person.player.junior_until.or(row.junior_until.parse().ok());
        state.seated.insert(at);
        state.named[row.seat as usize] = Some(at);
        state.entrants.push(Entrant {
            player: person.id,
            rating: known.map(|rating| rating.get()),
            withdrawn: false,
        });
        if let Some(rating) = known {
            let first_game = state.rows.games.first();
            let clock = first_game.and_then(|game| state.clocks[&game.get(Column::Clock)]);
            let pool = clock.or(self.answers.lasting.clock).and_then(Clock::pool);
            let pool = pool.unwrap_or(Pool::Classical);
            self.sightings.in_roster(at, Some(pool), rating);
        }
        rating.map(drop)
    }

    /// A roster's row gives all of its rating and details, or none.
    fn take_member(&mut self, at: PlayerIdx, row: &RosterRow, state: &FileState) -> Taken {
        let rating = cell::rating(&row.rating)?;
        let from = self.whole_day(&row.from, state)?;
        let junior_until = self.whole_day(&row.junior_until, state)?;
        let adjustment = match (row.adjustment.as_str(), row.adjustment.parse::<i16>()) {
            ("", _) => None,
            (_, Ok(points @ -4000..=4000)) => Some((points, from.ok_or(msg!("row-no-date"))?)),
            (text, _) => return Err(cell::fault(text, msg!("adjustment-unreadable"))),
        };
        self.people.all[at.index()].enrolled = true;
        let player = &mut self.people.all[at.index()].player;
        player.junior_until = player.junior_until.max(junior_until);
        let labels = Vec::from_iter(row.labels.iter().map(|label| short(label)));
        group::add_labels(&mut player.labels, labels.iter().cloned());
        if let Some(remark) = player.labels_left_out(&labels) {
            self.draft.tell(remark, None);
        }
        for (field, given) in [
            (&mut player.email, &row.email),
            (&mut player.phone, &row.phone),
            (&mut player.member_number, &row.member_number),
        ] {
            if field.is_empty() {
                *field = short(given);
            }
        }
        let pool = cell::pool(&row.pool);
        self.draft.has_one_pool |= cell::is_only_pool(&row.pool);
        match (rating, from) {
            (Some(rating), Some(day)) => {
                let source = InitialRatingSource::ClubList;
                let given = InitialRating::new(at, day, pool, rating, source);
                self.sightings.dated.push(given);
            }
            (Some(rating), None) => self.sightings.in_roster(at, pool, rating),
            (None, _) => {}
        }
        if let Some((points, day)) = adjustment {
            let content = format!("adjustment {day} {points} {}", self.draft.adjustments.len());
            let id = self.people.ids[at.index()].derive(content);
            let adjustment = Adjustment {
                player: at,
                day,
                pool: pool.unwrap_or(Pool::All),
                points,
                for_fault: false,
            };
            self.draft.adjustments.push((id, adjustment));
        }
        Ok(())
    }

    fn whole_day(&self, text: &str, state: &FileState) -> Result<Option<Day>, Message> {
        let fault = |error: DayError| cell::fault(text, error.label());
        match date::read(text, self.today).map_err(fault)? {
            Absent => Ok(None),
            written => match state.dates.settled(written) {
                None => Err(cell::fault(text, msg!("date-order-open"))),
                day => Ok(day),
            },
        }
    }

    /// When day and month could be either way round, only the year is kept: ratings use no more.
    fn birth(&self, text: &str, state: &FileState) -> Result<Option<Birth>, Message> {
        let fault = |error: DayError| cell::fault(text, error.label());
        if let Some((year, rest)) = text.split_at_checked(4)
            && rest.chars().all(|c| "0/.-? ".contains(c))
            && let Ok(year) = year.parse::<u16>()
        {
            return match Day::new(i32::from(year), 1, 1) {
                _ if year == 0 => Ok(None),
                day => day.map(|_| Some(Birth::Year(year))).map_err(fault),
            };
        }
        let written = date::read(text, self.today).map_err(fault)?;
        Ok(match (written, state.dates.settled(written)) {
            (_, Some(day)) => Some(Birth::Day(day)),
            (Unordered(year, ..), _) => Some(Birth::Year(year as u16)),
            (Partial(day), _) => Some(Birth::Year(day.year() as u16)),
            _ => None,
        })
    }
}
