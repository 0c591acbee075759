//! What can be changed about an event as a whole.

use serde::{Deserialize, Serialize};

use super::arbiter::Arbiter;
use crate::chess::{Clock, Day, Outcome};
use crate::club::fact::{Event, Prizes, Schedule, Teams, Topic, Venue};
use crate::club::{Action, ClubEvent, Fact, Id};
use crate::command::{Context, any_game, checked_name, ensure};
use crate::i18n::Message;
use crate::tournament::keizer::Keizer;
use crate::tournament::{KeptApart, MOST_ROUNDS, Scoring, TieBreak};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum EventSetting {
    Name(String),
    Venue(Venue),
    /// The games that have the old first day, or the old clock, take the new one.
    DayAndClock(Day, Option<Clock>),
    Rounds(u16),
    Scoring(Scoring),
    TieBreaks(Vec<TieBreak>),
    HalfGamesRule(bool),
    Keizer(Keizer),
    Prizes(Prizes),
    /// For every section of the event's tournament.
    Teams(Option<Teams>),
    /// An empty name removes it.
    ChiefArbiter(String),
    Baku(bool),
    /// Two players who are not to meet in the rounds still to be paired.
    KeepApart([Id; 2]),
    /// Those who share one of these labels are not to meet, up to this round.
    KeepLabelsApart(Vec<String>, u16),
    /// Lets as few of those who are kept apart meet in this round as give it a pairing.
    RelaxIn(u16),
    /// Lifts one of the regulations' groups for the rounds still to be paired.
    LetMeet(KeptApart<Id>),
}

impl EventSetting {
    /// These change no player's points or place, so a closed event takes them too.
    pub(super) fn is_only_a_name(&self) -> bool {
        matches!(
            self,
            EventSetting::Name(_)
                | EventSetting::Venue(_)
                | EventSetting::Prizes(_)
                | EventSetting::Teams(_)
                | EventSetting::ChiefArbiter(_)
        )
    }
}

/// Scoring and tie-breaks are fixed by the first result. A file may not give them, so an imported
/// event's can be set.
fn may_change_standings_rules(context: Context, event: &ClubEvent) -> bool {
    let mut games = event.games.iter().map(|&at| context.club.game(at));
    context.ledger.began_with(event.id, Action::Import)
        || games.all(|game| game.outcome == Outcome::Unfinished)
}

/// What any event's regulations and tie-breaks must keep to.
pub(super) fn check_limits(event: &Event) -> Result<(), Message> {
    let rounds = event.regulations.rounds;
    ensure(
        rounds.is_none_or(|rounds| (1..=MOST_ROUNDS).contains(&rounds)),
        msg!("limit-pairing-rounds", most = u32::from(MOST_ROUNDS)),
    )?;
    ensure(
        event.tie_breaks.len() <= TieBreak::MOST,
        msg!("limit-tie-breaks", most = TieBreak::MOST),
    )
}

impl Arbiter<'_> {
    pub fn is_set(&self, setting: &EventSetting) -> bool {
        let event = &self.event.event;
        let regulations = &self.event.event.regulations;
        match setting {
            EventSetting::Name(name) => *name == event.name,
            EventSetting::Venue(venue) => *venue == event.venue,
            &EventSetting::DayAndClock(day, clock) => {
                self.first_day() == Some(day) && self.rounds.usual_clock(self.event) == clock
            }
            &EventSetting::Rounds(rounds) => regulations.rounds == Some(rounds),
            &EventSetting::Scoring(scoring) => regulations.scoring == scoring,
            EventSetting::TieBreaks(order) => *order == event.tie_breaks,
            &EventSetting::HalfGamesRule(applies) => regulations.half_games_rule == applies,
            &EventSetting::Keizer(rules) => regulations.keizer == Some(rules),
            EventSetting::Prizes(prizes) => *prizes == event.prizes,
            EventSetting::Teams(teams) => *teams == event.teams,
            EventSetting::ChiefArbiter(name) => {
                name.trim() == self.context.note_text(Topic::ChiefArbiter, self.event.id)
            }
            &EventSetting::Baku(applies) => regulations.baku == applies,
            &EventSetting::KeepApart(players) => self.are_kept_apart(players),
            EventSetting::KeepLabelsApart(labels, last_round) => labels
                .iter()
                .all(|label| self.is_kept_apart(label, *last_round)),
            &EventSetting::RelaxIn(round) => self
                .groups_to_relax(round)
                .is_some_and(|groups| groups.is_empty()),
            EventSetting::LetMeet(group) => self.position_of(group).is_none(),
        }
    }

    pub fn change(&mut self, setting: &EventSetting) -> Result<(), Message> {
        if self.is_set(setting) {
            return Ok(());
        }
        if let EventSetting::Scoring(_) | EventSetting::TieBreaks(_) = setting {
            let may_change = may_change_standings_rules(self.context, self.event);
            ensure(may_change, msg!("tie-breaks-fixed"))?;
        }
        match setting {
            EventSetting::Name(name) => self.changed.name = checked_name(name)?,
            EventSetting::Venue(venue) => self.changed.venue = venue.clone(),
            &EventSetting::DayAndClock(day, clock) => self.set_day_and_clock(day, clock)?,
            &EventSetting::Rounds(rounds) => self.set_rounds(rounds)?,
            &EventSetting::Scoring(scoring) => {
                let regulations = &mut self.changed.regulations;
                regulations.scoring = scoring;
                // A virtual win is worth what a win is.
                if regulations.baku {
                    regulations.virtual_points.clear();
                }
            }
            EventSetting::TieBreaks(order) => self.changed.tie_breaks = order.clone(),
            &EventSetting::HalfGamesRule(applies) => {
                self.changed.regulations.half_games_rule = applies;
            }
            &EventSetting::Keizer(rules) => {
                let keizer = self.changed.regulations.keizer.as_mut();
                *keizer.ok_or(msg!("record-gone"))? = rules;
            }
            EventSetting::Prizes(prizes) => self.changed.prizes = prizes.clone(),
            EventSetting::Teams(teams) => self.set_teams(teams)?,
            EventSetting::ChiefArbiter(name) => self.set_chief_arbiter(name)?,
            &EventSetting::Baku(applies) => {
                ensure(self.tournament.last_paired_round() == 0, msg!("baku-fixed"))?;
                self.changed.regulations.baku = applies;
                self.changed.regulations.virtual_points.clear();
            }
            &EventSetting::KeepApart(players) => self.keep_apart(players)?,
            EventSetting::KeepLabelsApart(labels, last_round) => {
                self.keep_labels_apart(labels, *last_round)?
            }
            &EventSetting::RelaxIn(round) => self.relax_in(round)?,
            EventSetting::LetMeet(group) => self.let_meet(group),
        }
        check_limits(&self.changed)
    }

    fn set_teams(&mut self, teams: &Option<Teams>) -> Result<(), Message> {
        self.changed.teams.clone_from(teams);
        for section in self.context.club.sections_with(self.event) {
            if section.id != self.event.id {
                let mut other = Arbiter::of(self.context, section.id)?;
                other.changed.teams.clone_from(teams);
                self.edit.append(other.into_edit());
            }
        }
        Ok(())
    }

    fn set_chief_arbiter(&mut self, name: &str) -> Result<(), Message> {
        let event = self.event.id;
        if name.trim().is_empty() {
            self.edit.set(Topic::ChiefArbiter.record(event), None);
        } else {
            let name = checked_name(name)?;
            self.context
                .note(&mut self.edit, Topic::ChiefArbiter, event, &[], &name);
        }
        Ok(())
    }

    fn first_day(&self) -> Option<Day> {
        self.event.days.map(|(first, _)| first)
    }

    /// Byes that were asked for in the rounds that go are removed with them.
    fn set_rounds(&mut self, rounds: u16) -> Result<(), Message> {
        self.check_is_paired_freely()?;
        for bye in self.rounds.byes.iter().filter(|bye| bye.round > rounds) {
            self.edit.set(bye.id, None);
        }
        self.changed.regulations.rounds = Some(rounds);
        Ok(())
    }

    fn set_day_and_clock(&mut self, day: Day, clock: Option<Clock>) -> Result<(), Message> {
        let old_day = self.first_day();
        let old_clock = self.rounds.usual_clock(self.event);
        any_game::check_clock_is_kept(self.context.rules(), old_clock, clock)?;
        let first_stage = match &mut self.changed.schedule {
            Schedule::Match(stages) => stages.first_mut().map(|stage| {
                stage.clock = clock;
                stage.games
            }),
            Schedule::Cup(cup) => {
                if let Some(stage) = cup.stages.first_mut() {
                    stage.clock = clock;
                }
                None
            }
            _ => None,
        };
        for &at in &self.event.games {
            let id = self.context.club.game(at).id;
            let old = *any_game::find_game(self.context.ledger, id)?;
            let mut game = old;
            if old.clock == old_clock && first_stage.is_none_or(|games| old.round <= Some(games)) {
                game.clock = clock;
            }
            if old.was_played() {
                if Some(old.played) == old_day && old.played != day {
                    game.played = day;
                    self.context.not_in_future(day)?;
                    game.occurrence = any_game::next_occurrence(self.context.club, &game, Some(id));
                }
                ensure(
                    game.played >= day,
                    msg!("event-day-late", day = game.played),
                )?;
            } else if Some(old.played) == old_day {
                game.played = day.min(self.context.stamp.today);
            }
            if game != old {
                self.edit.put(id, Fact::Game(game));
            }
        }
        if self
            .changed
            .last_day
            .is_some_and(|last| Some(last) == old_day || last < day)
        {
            self.changed.last_day = Some(day);
        }
        self.changed.first_day = Some(day);
        // A feed knows an imported event by its having no clock, and hides an id made from names.
        if !self
            .context
            .ledger
            .began_with(self.event.id, Action::Import)
        {
            self.changed.clock = clock;
        }
        Ok(())
    }
}
