//! Reported games, disputes and charges of bad faith: which step may follow which.

use serde::{Deserialize, Serialize};

use super::{Checked, Context, NewGame, Who, ensure, note};
use crate::club::fact::{Charge, Decision, Game, Player, Reply, Report, Topic};
use crate::club::report::State;
use crate::club::{Action, Edit, Fact, Id, limits};
use crate::i18n::Message;
use crate::rating::{Color, Day, Score};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewReport {
    pub game: NewGame,
    pub reporter: Color,
    pub reported: Day,
    /// Of an opponent who is not on the list.
    pub email: String,
    pub phone: String,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Step {
    Notify,
    Undelivered,
    Accept,
    /// The opponent's version, if they have one, and their words.
    Dispute(Option<Game>, String),
    Confirm,
    ConfirmOpponents,
    Reject,
    /// With the evidence.
    Charge(String),
    /// With the player's answer.
    Defend(String),
    /// Whether bad faith was proved.
    Judge(bool),
}

impl Context<'_> {
    fn may_take_part(self, player: Id, day: Day) -> Result<(), Message> {
        let member = self.member(player)?;
        ensure(!member.conduct.is_expelled(day), msg!("report-expelled", name = member.label()))?;
        member
            .conduct
            .suspended_until(day)
            .map_or(Ok(()), |until| Err(msg!("report-suspended", name = member.label(), day = until)))
    }

    pub(super) fn report(self, new: &NewReport) -> Checked {
        let mut edit = Edit::new(Action::Report);
        if self.ledger.get(new.game.id).is_some() {
            return Ok(edit);
        }
        let rules = self.club.rules.on(new.reported).reports.ok_or(msg!("reports-off"))?;
        let age = new.reported.days_since(new.game.played);
        self.not_in_future(new.reported)?;
        self.not_in_future(new.game.played)?;
        ensure(age >= 0, msg!("step-too-early", day = new.game.played))?;
        ensure(age <= rules.report_days as i32, msg!("report-too-late", days = age as u32, most = rules.report_days))?;
        ensure(new.game.clock.is_some(), msg!("clock-required"))?;
        let Who::Member(reporter) = new.game.players[new.reporter] else { return Err(msg!("reporter-unlisted")) };
        self.may_take_part(reporter, new.reported)?;
        let (email, phone) = (new.email.trim(), new.phone.trim());
        let reachable = email.contains('@')
            && phone.contains(|c: char| c.is_ascii_digit())
            && email.len().max(phone.len()) <= limits::NAME_CHARS;
        ensure(
            reachable || matches!(new.game.players[new.reporter.other()], Who::Member(_)),
            msg!("contacts-required"),
        )?;
        let guest = Player { email: email.into(), phone: phone.into(), unvalidated: true, ..Player::default() };
        let game = self.new_game(&new.game, &guest, &mut edit)?;
        let report = Report {
            game,
            reporter: new.reporter,
            reported: new.reported,
            notified: None,
            token: None,
            undelivered: false,
            answer: None,
            decision: None,
        };
        Ok(edit.with(new.game.id, Fact::Report(Box::new(report))))
    }

    pub(super) fn advance(self, id: Id, day: Day, step: &Step) -> Checked {
        let Some(Fact::Report(report)) = self.ledger.get(id) else { return Err(msg!("record-gone")) };
        let (mut report, mut edit) = (**report, Edit::new(Action::Report));
        let charge = self.club.charges.iter().find(|charge| charge.report == id).copied();
        let charge_days = charge.into_iter().flat_map(|charge| [Some(charge.notified), charge.answered]);
        let latest = [report.notified, report.answer.map(|(day, _)| day)]
            .into_iter()
            .chain(charge_days)
            .flatten()
            .fold(report.reported, Day::max);
        self.not_in_future(day)?;
        ensure(day >= latest, msg!("step-too-early", day = latest))?;
        let state = report.state(self.club, day);
        let allowed = |allowed: bool| ensure(allowed, msg!("step-not-now"));
        let no_open_charge = || ensure(charge.is_none_or(|charge| charge.decision.is_some()), msg!("charge-open"));
        let people = report.game.players.both();
        let mut confirmed = None;
        match step {
            Step::Notify => {
                allowed(state == State::Received || (report.undelivered && state.can_be_answered()))?;
                (report.notified, report.undelivered, report.token) =
                    (Some(day), false, report.token.or(Some(self.stamp.id)));
            }
            Step::Undelivered => {
                allowed(matches!(state, State::Received | State::Notified(_) | State::AcceptedBySilence))?;
                report.undelivered = true;
            }
            Step::Accept | Step::Dispute(..) => {
                ensure(state != State::AcceptedBySilence, msg!("answer-too-late"))?;
                allowed(state.can_be_answered())?;
                self.may_take_part(report.opponent(), day)?;
                report.answer = Some((day, Reply::Accept));
                if let Step::Dispute(version, words) = step {
                    version.iter().try_for_each(|version| self.check_version(&report, version))?;
                    note(&mut edit, Topic::Dispute, id, &people, words)?;
                    report.answer = Some((day, Reply::Dispute(*version)));
                }
            }
            Step::Confirm => {
                allowed(state.can_be_confirmed()).and(no_open_charge())?;
                confirmed = Some(report.game);
            }
            Step::ConfirmOpponents => {
                let Some((_, Reply::Dispute(version @ Some(_)))) = report.answer else {
                    return Err(msg!("step-not-now"));
                };
                allowed(state == State::Disputed).and(no_open_charge())?;
                confirmed = version;
            }
            Step::Reject => {
                allowed(!state.is_decided()).and(no_open_charge())?;
                report.decision = Some(Decision { day, upheld: false });
            }
            Step::Charge(evidence) => {
                allowed(charge.is_none() && report.invites_charge() && self.club.rules.on(day).discipline.is_some())?;
                ensure(!evidence.trim().is_empty(), msg!("evidence-required"))?;
                note(&mut edit, Topic::Evidence, id, &people, evidence)?;
                edit.put(
                    Charge::record(id),
                    Fact::Charge(Charge { report: id, notified: day, answered: None, decision: None }),
                );
            }
            Step::Defend(words) => {
                let charge = charge
                    .filter(|charge| charge.decision.is_none() && charge.answered.is_none())
                    .ok_or(msg!("step-not-now"))?;
                note(&mut edit, Topic::Defence, id, &people, words)?;
                edit.put(Charge::record(id), Fact::Charge(Charge { answered: Some(day), ..charge }));
            }
            Step::Judge(upheld) => {
                let charge = charge.filter(|charge| charge.decision.is_none()).ok_or(msg!("step-not-now"))?;
                ensure(charge.can_be_decided(self.club, day), msg!("charge-wait", day = charge.last_day(self.club)))?;
                edit.put(
                    Charge::record(id),
                    Fact::Charge(Charge { decision: Some(Decision { day, upheld: *upheld }), ..charge }),
                );
                // Every fault restores the true result.
                confirmed = upheld.then_some(report.game);
            }
        }
        if let Some(game) = confirmed {
            let record = Report::game_record(id);
            edit.put(record, Fact::Game(Game { twin: self.next_twin(&game, Some(record)), ..game }));
            report.decision = report.decision.or(Some(Decision { day, upheld: true }));
        }
        Ok(edit.with(id, Fact::Report(Box::new(report))))
    }

    fn check_version(self, report: &Report, version: &Game) -> Result<(), Message> {
        self.check_game(version)?;
        ensure(version.players.unordered() == report.game.players.unordered(), msg!("step-not-now"))?;
        ensure(*version != report.game, msg!("dispute-same"))
    }
}

impl Report {
    /// Bad faith is disputing a game that was really lost. Losing a dispute is no fault.
    pub fn invites_charge(&self) -> bool {
        let lost = self.game.outcome.score(self.reporter.other()) == Some(Score::Loss);
        lost && matches!(self.answer, Some((_, Reply::Dispute(_))))
            && self.decision.is_none_or(|decision| decision.upheld)
    }
}
