//! A tournament in sections: sharing out its players, and moving one to another section.

use serde::{Deserialize, Serialize};

use super::arbiter::Arbiter;
use super::{NewEvent, settings, start};
use crate::chess::{Outcome, Rating};
use crate::club::fact::{Entrant, SECTION_SEPARATOR, Section};
use crate::club::{Action, Edit, Fact, Group, Id, names};
use crate::command::claim::{self, Claim};
use crate::command::{Checked, Context, checked_name, ensure};
use crate::i18n::Message;

pub const MOST_SECTIONS: usize = 20;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewSection {
    pub name: String,
    pub takes: Admission,
}

/// Whom a section takes, of those that no earlier one has.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Admission {
    Group(Group),
    /// By the rating that gives the start numbers.
    RatedFrom(Rating),
    Everyone,
}

/// Each section's entrants, in the order of their start numbers. Guests are added to `edit`.
fn share_out(
    context: Context,
    new: &NewEvent,
    sections: &[NewSection],
    edit: &mut Edit,
) -> Result<Vec<Vec<Entrant>>, Message> {
    let year = new.event.first_day.unwrap_or(context.stamp.today).year();
    let mut shared = vec![Vec::new(); sections.len()];
    for entrant in start::seeded_entrants(context, new, edit)? {
        let member = context.club.member_with(entrant.player);
        let takes = |section: &NewSection| match &section.takes {
            Admission::Group(group) => member.is_some_and(|member| group.has(&member.player, year)),
            &Admission::RatedFrom(least) => entrant.rating >= Some(least),
            Admission::Everyone => true,
        };
        let at = sections.iter().position(takes);
        shared[at.ok_or(msg!("sections-too-few"))?].push(entrant);
    }
    Ok(shared)
}

/// The names of those whom each section would take.
pub fn preview(
    context: Context,
    new: &NewEvent,
    sections: &[NewSection],
) -> Result<Vec<Vec<String>>, Message> {
    let mut edit = Edit::new(Action::Event);
    let shared = share_out(context, new, sections, &mut edit)?;
    let name = |entrant: &Entrant| start::name_of(context, &edit, entrant.player).cloned();
    Ok(shared
        .iter()
        .map(|own| own.iter().filter_map(name).collect())
        .collect())
}

pub(in crate::command) fn start(
    context: Context,
    new: &NewEvent,
    sections: &[NewSection],
) -> Checked {
    let mut edit = Edit::new(Action::Event);
    let is_same = |fact: &Fact| match fact {
        Fact::Event(event) => {
            event.section.is_some()
                && event.section_names().0 == names::tidy(&new.event.name)
                && event.schedule == new.event.schedule
                && event.clock == new.event.clock
        }
        _ => false,
    };
    let tournament = match claim::claim(context.ledger, new.id, is_same)? {
        Claim::AlreadyMade(id) => return Ok(edit.about(id)),
        Claim::Free(id) => id,
    };
    let title = checked_name(&new.event.name)?;
    settings::check_limits(&new.event)?;
    context.check_clock(new.event.clock)?;
    let shared = share_out(context, new, sections, &mut edit)?;
    let mut filled: Vec<_> = sections.iter().zip(shared).collect();
    filled.retain(|(_, entrants)| !entrants.is_empty());
    ensure(filled.len() >= 2, msg!("sections-too-few"))?;
    ensure(
        filled.len() <= MOST_SECTIONS,
        msg!("sections-too-many", most = MOST_SECTIONS),
    )?;
    for ((section, entrants), number) in filled.into_iter().zip(0..) {
        start::check_size(&new.event, entrants.len())
            .map_err(|why| msg!("labelled", label = &section.name, text = why))?;
        let own_name = section.name.replace(SECTION_SEPARATOR, " ");
        let name = checked_name(&[title.as_str(), &own_name].join(SECTION_SEPARATOR))?;
        let mut event = start::started(context, &new.event, name, entrants);
        event.section = Some(Section { tournament, number });
        // The first has the form's own id, by which sending the form twice is known.
        let id = match number {
            0 => tournament,
            _ => tournament.derive("section").nth(number.into()),
        };
        edit.put(id, event.into());
    }
    Ok(edit.about(tournament))
}

impl Arbiter<'_> {
    /// Someone who has withdrawn from one section may enter another.
    pub fn check_is_in_no_other_section(&self, player: Id) -> Result<(), Message> {
        let club = self.context.club;
        let Some(member) = club.find(player) else {
            return Ok(());
        };
        for section in club.sections_with(self.event) {
            let mut entrants = section.event.entrants.iter();
            if entrants.any(|own| !own.withdrawn && club.find(own.player) == Some(member)) {
                let name = club.member(member).label();
                return Err(msg!(
                    "move-instead",
                    name = name,
                    event = &section.event.name
                ));
            }
        }
        Ok(())
    }

    /// They join the other section as a late entrant does.
    pub fn move_player(&mut self, player: Id, section: Id) -> Result<(), Message> {
        let mut other = Arbiter::of(self.context, section)?;
        let sections = self.context.club.sections_with(self.event);
        ensure(
            sections.iter().any(|own| own.id == section),
            msg!("record-gone"),
        )?;
        if let Ok(seat) = other.seat(player) {
            let is_moved = section == self.event.id || self.seat(player).is_err();
            return ensure(is_moved, msg!("entered-twice", name = other.name(seat)));
        }
        ensure(other.event.event.open, msg!("event-is-closed"))?;
        let entrant = self.take_out(self.seat(player)?)?;
        other.add_entrant(
            entrant,
            other.tournament.last_paired_round().saturating_add(1),
        );
        for arbiter in [&*self, &other] {
            let name = &arbiter.event.event.name;
            let has_begun = !arbiter.is_paired_freely() && !arbiter.event.games.is_empty();
            ensure(!has_begun, msg!("move-has-begun", event = name))?;
            start::check_size(&arbiter.changed, arbiter.changed.entrants.len())
                .map_err(|why| msg!("labelled", label = name, text = why))?;
        }
        self.edit.append(other.into_edit());
        Ok(())
    }

    /// A board that they are paired on goes with them, and so do their byes.
    fn take_out(&mut self, seat: usize) -> Result<Entrant, Message> {
        for board in &self.rounds.boards {
            if board.game.is_some() && board.players.both().contains(&seat) {
                let has_no_result = board.outcome == Outcome::Unfinished;
                ensure(
                    has_no_result,
                    msg!("move-has-played", name = self.name(seat)),
                )?;
                self.edit.set(board.id, None);
            }
        }
        for bye in self.rounds.byes.iter().filter(|bye| bye.player == seat) {
            self.edit.set(bye.id, None);
        }
        let entrants = self.event.event.entrants.iter();
        let (own, others): (Vec<Entrant>, _) =
            entrants.partition(|e| self.seat(e.player) == Ok(seat));
        self.changed.entrants = others;
        let entrant = own.first().ok_or(msg!("player-not-found"))?;
        Ok(Entrant {
            withdrawn: false,
            ..*entrant
        })
    }
}
