//! One event while a ruling changes it: its results, and closing or deleting it.

use crate::chess::{Day, EventIdx, Outcome};
use crate::club::event::{Board, Rounds};
use crate::club::fact::{Event, Game, LabelHolders, Schedule, Topic};
use crate::club::group::is_same_label;
use crate::club::{Action, ClubEvent, Edit, Fact, Id};
use crate::command::{Context, any_game, ensure};
use crate::i18n::Message;
use crate::tournament::{System, Tournament};

pub(super) struct Arbiter<'a> {
    pub context: Context<'a>,
    /// These three are as they were before the ruling.
    pub event: &'a ClubEvent,
    pub rounds: Rounds,
    pub tournament: Tournament,
    /// The event's own record, as the ruling leaves it.
    pub changed: Event,
    pub edit: Edit,
    /// By seat, the record that was entered. Its games stay with it if it is joined to another and
    /// parted again.
    pub records: Vec<Id>,
}

pub(super) fn was_removed(context: Context, record: Id) -> bool {
    context.ledger.origin(record).is_some() && context.ledger.get(record).is_none()
}

impl<'a> Arbiter<'a> {
    pub fn of(context: Context<'a>, id: Id) -> Result<Arbiter<'a>, Message> {
        let club = context.club;
        let event = club.event_with(id).ok_or(msg!("record-gone"))?;
        let rounds = Rounds::of(club, event, Day::LAST);
        let mut records: Vec<Id> = rounds.field.iter().map(|&at| club.member(at).id).collect();
        for entrant in event.event.entrants.iter().rev() {
            if let Some(seat) = club.find(entrant.player).and_then(|at| rounds.seat(at)) {
                records[seat] = entrant.player;
            }
        }
        Ok(Arbiter {
            context,
            event,
            tournament: rounds.unrated_tournament(club, event),
            rounds,
            changed: event.event.clone(),
            edit: Edit::new(Action::Event),
            records,
        })
    }

    pub fn into_edit(mut self) -> Edit {
        if self.changed != self.event.event {
            self.record_closing_labels();
        }
        if self.changed == self.event.event {
            self.edit
        } else {
            self.edit.with(self.event.id, self.changed.into())
        }
    }

    /// A label that a closed event names for the first time is recorded as it is today.
    fn record_closing_labels(&mut self) {
        if self.changed.open {
            return self.changed.closing_labels.clear();
        }
        let labels: Vec<String> = self.changed.labels().cloned().collect();
        for label in labels {
            let recorded = &mut self.changed.closing_labels;
            if !recorded
                .iter()
                .any(|held| is_same_label(&held.label, &label))
            {
                let seats = self
                    .rounds
                    .seats_with(self.context.club, self.event, &label);
                let players = seats.into_iter().map(|seat| self.records[seat]).collect();
                recorded.push(LabelHolders { label, players });
            }
        }
    }

    pub fn seat(&self, player: Id) -> Result<usize, Message> {
        let member = self.context.club.find(player);
        (member.and_then(|at| self.rounds.seat(at))).ok_or(msg!("player-not-found"))
    }

    pub fn name(&self, seat: usize) -> String {
        self.context.club.member(self.rounds.field[seat]).label()
    }

    pub fn is_paired_freely(&self) -> bool {
        self.event.event.schedule == Schedule::Free
    }

    /// Stores the Baku method's points, so that a later change to the start list moves nobody.
    pub fn fix_acceleration(&mut self) {
        if self.changed.regulations.baku {
            let given = self.tournament.regulations.virtual_points.iter();
            let by_record = given.map(|given| given.renamed(|seat| Some(self.records[seat])));
            self.changed.regulations.virtual_points = by_record.collect();
        }
    }

    pub fn enter_result(&mut self, id: Id, outcome: Outcome, day: Day) -> Result<(), Message> {
        let is_bye = self.rounds.byes.iter().any(|bye| bye.id == id);
        ensure(!is_bye, msg!("bye-has-no-result"))?;
        let board = self.rounds.boards.iter().find(|board| board.id == id);
        let board = *board.ok_or(msg!("record-gone"))?;
        let keeps_day = board
            .game
            .is_some_and(|at| self.context.club.game(at).played == day);
        if let Some(first) = self.event.event.first_day
            && outcome.is_played()
            && !(keeps_day && board.outcome.is_played())
        {
            ensure(day >= first, msg!("step-too-early", day = first))?;
        }
        self.score(board, outcome, day)
    }

    pub fn score(&mut self, board: Board, outcome: Outcome, day: Day) -> Result<(), Message> {
        let stored = any_game::find_game(self.context.ledger, board.id).ok();
        let stored = stored.copied().filter(|_| board.game.is_some());
        let is_same_day = stored.is_some_and(|old| old.played == day);
        // Only a played game's day matters.
        if outcome == board.outcome && (is_same_day || !outcome.is_played()) {
            return Ok(());
        }
        if outcome == Outcome::Unfinished && !self.is_paired_freely() {
            // With nothing stored, the result is a forfeit that follows from a withdrawal.
            ensure(stored.is_some(), msg!("forfeit-by-withdrawal"))?;
            self.edit.set(board.id, None);
            return Ok(());
        }
        let planned = Game {
            event: Some(self.event.id),
            round: Some(board.round),
            // A cup's games are known by their boards.
            board: self.rounds.bracket.as_ref().map(|_| board.number),
            ..Game::new(
                day,
                board.players.map(|seat| self.records[seat]),
                outcome,
                board.clock,
            )
        };
        let mut game = Game {
            outcome,
            played: day,
            ..stored.unwrap_or(planned)
        };
        any_game::check_game(self.context, &game)?;
        if !is_same_day {
            game.occurrence = any_game::next_occurrence(self.context.club, &game, Some(board.id));
        }
        self.edit.put(board.id, Fact::Game(game));
        Ok(())
    }

    /// A round is complete when everyone has a board or a bye in it.
    pub fn check_all_paired(&self, round: u16) -> Result<(), Message> {
        match self.tournament.unpaired_in(round).first() {
            Some(&seat) if round > 0 => Err(msg!(
                "someone-unpaired",
                name = self.name(seat),
                round = i32::from(round)
            )),
            _ => Ok(()),
        }
    }

    pub fn close(&mut self) -> Result<(), Message> {
        let event = &self.event.event;
        if event.open && event.system != System::Match {
            let boards = self.rounds.boards.iter();
            let count = boards.filter(|b| b.outcome == Outcome::Unfinished).count();
            ensure(count == 0, msg!("event-unfinished", count = count))?;
        }
        // A file of games with no start list does not say who was meant to play.
        let pairs_everyone = event.system == System::Swiss && event.regulations.keizer.is_none();
        if event.open && pairs_everyone && !event.entrants.is_empty() {
            self.check_all_paired(self.tournament.last_paired_round())?;
        }
        if event.open {
            let last_game = self.event.last_played(&self.context.club.games);
            self.changed.close(self.context.stamp.today, last_game);
        }
        Ok(())
    }

    pub fn delete(&mut self) {
        let club = self.context.club;
        let games = self.event.games.iter().map(|&at| club.game(at).id);
        let byes = self.event.byes.iter().map(|&at| club.byes[at as usize].0);
        let is_own = |event: EventIdx| club.event(event).id == self.event.id;
        let idle = club
            .idle_byes
            .iter()
            .filter(|(_, bye)| bye.event.is_some_and(is_own));
        let byes = byes.chain(idle.map(|&(id, _)| id));
        let arbiter = Topic::ChiefArbiter.record(self.event.id);
        let arbiter = self.context.ledger.get(arbiter).map(|_| arbiter);
        for record in games.chain(byes).chain(arbiter).chain([self.event.id]) {
            self.edit.set(record, None);
        }
    }
}
