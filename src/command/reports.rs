//! Reported games, disputes and charges of bad faith: which step may follow which.

use serde::{Deserialize, Serialize};

use super::claim::{self, Claim};
use super::{Checked, Context, NewGame, Who, any_game, check_prose, ensure, games};
use crate::chess::{Color, Day, Score};
use crate::club::fact::{Charge, Decision, Game, Player, Reply, Report, Topic};
use crate::club::identity::people;
use crate::club::report::{State, Version};
use crate::club::{Action, Edit, Fact, Id, Ledger, limits};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewReport {
    pub game: NewGame,
    pub reporter: Color,
    pub reported: Day,
    /// The e-mail of an opponent who is not on the list.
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
    /// The club gives notice of bad faith, with its evidence.
    Charge(String),
    /// The player answers that notice, in these words.
    Defend(String),
    /// Whether bad faith was proved.
    Judge(bool),
}

fn may_take_part(context: Context, player: Id, day: Day) -> Result<(), Message> {
    let member = context.member(player)?;
    ensure(
        !member.conduct.is_expelled(day),
        msg!("report-expelled", name = member.label()),
    )?;
    member.conduct.suspended_until(day).map_or(Ok(()), |until| {
        Err(msg!("report-suspended", name = member.label(), day = until))
    })
}

pub(super) fn add_report(context: Context, new: &NewReport) -> Checked {
    let mut edit = Edit::new(Action::Report);
    let is_same = |fact: &Fact| match fact {
        Fact::Report(report) => {
            report.reporter == new.reporter
                && games::is_entered_as(context, &new.game, &report.game)
        }
        _ => false,
    };
    let id = match claim::claim(context.ledger, new.game.id, is_same)? {
        Claim::AlreadyMade(id) => return Ok(edit.about(id)),
        Claim::Free(id) => id,
    };
    let rules = context
        .club
        .rules
        .on(new.reported)
        .reports
        .ok_or(msg!("reports-off"))?;
    let age = new.reported.days_since(new.game.played);
    context.not_in_future(new.reported)?;
    context.not_in_future(new.game.played)?;
    ensure(age >= 0, msg!("step-too-early", day = new.game.played))?;
    ensure(
        age <= rules.report_days as i32,
        msg!(
            "report-too-late",
            days = age as u32,
            most = rules.report_days
        ),
    )?;
    ensure(new.game.clock.is_some(), msg!("clock-required"))?;
    let Who::Member(reporter) = new.game.players[new.reporter] else {
        return Err(msg!("reporter-unlisted"));
    };
    may_take_part(context, reporter, new.reported)?;
    let email = new.email.trim();
    let phone = new.phone.trim();
    let reachable = email.contains('@')
        && phone.contains(|c: char| c.is_ascii_digit())
        && email.len().max(phone.len()) <= limits::NAME_CHARS;
    ensure(
        reachable || matches!(new.game.players[new.reporter.other()], Who::Member(_)),
        msg!("contacts-required"),
    )?;
    let guest = Player {
        email: email.into(),
        phone: phone.into(),
        unvalidated: true,
        ..Player::default()
    };
    let mut reported = new.game.clone();
    // The site does not list a guest, so their next opponent reports them as a guest again.
    let opponent = &mut reported.players[new.reporter.other()];
    if let Who::Guest(name) = opponent {
        let sent = Player {
            name: name.clone(),
            ..guest.clone()
        };
        if let Some(member) = people::recognise(context.ledger, context.club, &sent) {
            *opponent = Who::Member(member.id);
        }
    }
    let game = games::new_game(context, id, &reported, &guest, &mut edit)?;
    let report = Report {
        game,
        reporter: new.reporter,
        reported: new.reported,
        notified: None,
        token: None,
        undelivered: false,
        answer: None,
        decision: None,
        reopened: false,
    };
    Ok(edit.with(id, Fact::Report(Box::new(report))).about(id))
}

pub(super) fn advance(context: Context, id: Id, day: Day, step: &Step) -> Checked {
    let Some(Fact::Report(report)) = context.ledger.get(id) else {
        return Err(msg!("record-gone"));
    };
    let charge = context
        .club
        .charges
        .iter()
        .find(|charge| charge.report == id)
        .copied();
    let mut case = Case {
        context,
        id,
        day,
        report: **report,
        charge,
        edit: Edit::new(Action::Report).about(id),
    };
    if case.has_taken(step) {
        return Ok(case.edit);
    }
    context.not_in_future(day)?;
    ensure(
        day >= case.latest_day(),
        msg!("step-too-early", day = case.latest_day()),
    )?;
    case.take(step)?;
    if let Some(charge) = case.charge {
        case.edit.put(Charge::record(id), Fact::Charge(charge));
    }
    Ok(case.edit.with(id, Fact::Report(Box::new(case.report))))
}

/// The report as it was after each step that nobody has undone.
pub(super) fn versions(ledger: &Ledger, report: Id) -> Vec<Report> {
    let undone = ledger.undone();
    let steps = ledger
        .batches()
        .iter()
        .filter(|batch| batch.action == Action::Report && !undone.contains_key(&batch.id));
    let facts = steps.filter_map(|batch| match &batch.change_to(report)?.fact {
        Some(Fact::Report(version)) => Some(**version),
        _ => None,
    });
    facts.collect()
}

/// One report, while a step of it is being taken.
struct Case<'a> {
    context: Context<'a>,
    id: Id,
    day: Day,
    report: Report,
    charge: Option<Charge>,
    edit: Edit,
}

impl Case<'_> {
    fn state(&self) -> State {
        self.report.state(self.context.club, self.day)
    }

    fn latest_day(&self) -> Day {
        let charge_days = self
            .charge
            .into_iter()
            .flat_map(|charge| [Some(charge.notified), charge.answered]);
        let report_days = [self.report.notified, self.report.answer.map(|(day, _)| day)];
        report_days
            .into_iter()
            .chain(charge_days)
            .flatten()
            .fold(self.report.reported, Day::max)
    }

    /// The game that confirming the report entered, unless it was dropped since as a copy of
    /// another.
    fn game(&self) -> Option<&Game> {
        any_game::find_game(self.context.ledger, Report::game_record(self.id)).ok()
    }

    fn version(&self) -> Option<Version> {
        self.game().map(|game| self.report.version_of(game))
    }

    /// The replies that the opponent has given, and that nobody has undone.
    fn replies(&self) -> Vec<Reply> {
        let Some((_, now)) = self.report.answer else {
            return Vec::new();
        };
        let earlier = versions(self.context.ledger, self.id).into_iter();
        let earlier = earlier.filter_map(|report| Some(report.answer?.1));
        earlier.chain([now]).collect()
    }

    fn has_words(&self, topic: Topic, words: &str) -> bool {
        let paragraphs = |text: &str| format!("\n\n{}\n\n", text.trim());
        words.trim().is_empty()
            || paragraphs(self.context.note_text(topic, self.id)).contains(&paragraphs(words))
    }

    fn has_taken(&self, step: &Step) -> bool {
        let is_confirmed = self.state() == State::Confirmed;
        match step {
            Step::Notify => self.report.notified.is_some() && !self.report.undelivered,
            Step::Undelivered => self.report.undelivered,
            Step::Accept => self.replies().contains(&Reply::Accept),
            Step::Dispute(version, words) => {
                self.replies().contains(&Reply::Dispute(*version))
                    && self.has_words(Topic::Dispute, words)
            }
            Step::Confirm => is_confirmed && self.version() != Some(Version::Opponents),
            Step::ConfirmOpponents => is_confirmed && self.version() == Some(Version::Opponents),
            Step::Reject => self.state() == State::Rejected,
            Step::Charge(evidence) => {
                self.charge.is_some() && self.has_words(Topic::Evidence, evidence)
            }
            Step::Defend(words) => {
                self.charge.is_some_and(|charge| charge.answered.is_some())
                    && self.has_words(Topic::Defence, words)
            }
            Step::Judge(upheld) => self
                .charge
                .and_then(|charge| charge.decision)
                .is_some_and(|decision| decision.upheld == *upheld),
        }
    }

    fn take(&mut self, step: &Step) -> Result<(), Message> {
        let state = self.state();
        let day = self.day;
        let club = self.context.club;
        let allowed = |allowed: bool| ensure(allowed, msg!("step-not-now"));
        let open_charge = self.charge.filter(|charge| charge.decision.is_none());
        let no_open_charge = ensure(open_charge.is_none(), msg!("charge-open"));
        match step {
            Step::Notify => {
                allowed(
                    state == State::Received
                        || (self.report.undelivered && state.can_be_answered()),
                )?;
                self.report.notified = Some(day);
                self.report.undelivered = false;
                self.report.token.get_or_insert(self.context.stamp.id);
            }
            Step::Undelivered => {
                allowed(matches!(
                    state,
                    State::Received | State::Notified(_) | State::AcceptedBySilence
                ))?;
                self.report.undelivered = true;
            }
            Step::Accept => {
                ensure(self.report.answer.is_none(), msg!("reply-already"))?;
                allowed(state != State::Received)?;
                may_take_part(self.context, self.report.opponent(), day)?;
                self.report.answer = Some((day, Reply::Accept));
            }
            Step::Dispute(version, words) => {
                allowed(state != State::Received)?;
                self.dispute(*version, words)?;
            }
            Step::Confirm => {
                allowed(state.can_be_confirmed()).and(no_open_charge)?;
                self.uphold_report();
            }
            Step::ConfirmOpponents => {
                let version = self
                    .report
                    .opponents_version()
                    .ok_or(msg!("step-not-now"))?;
                allowed(state == State::Disputed).and(no_open_charge)?;
                self.enter(version);
                self.decide(true);
            }
            Step::Reject => {
                allowed(!state.is_decided()).and(no_open_charge)?;
                self.decide(false);
            }
            Step::Charge(evidence) => {
                allowed(
                    self.charge.is_none()
                        && self.report.invites_charge()
                        && club.rules.on(day).discipline.is_some(),
                )?;
                ensure(!evidence.trim().is_empty(), msg!("evidence-required"))?;
                self.add_words(Topic::Evidence, evidence)?;
                self.charge = Some(Charge {
                    report: self.id,
                    notified: day,
                    answered: None,
                    decision: None,
                });
            }
            Step::Defend(words) => {
                let charge = open_charge.ok_or(msg!("step-not-now"))?;
                self.add_words(Topic::Defence, words)?;
                self.charge = Some(Charge {
                    answered: charge.answered.or(Some(day)),
                    ..charge
                });
            }
            &Step::Judge(upheld) => {
                let charge = open_charge.ok_or(msg!("step-not-now"))?;
                ensure(
                    charge.can_be_decided(club, day),
                    msg!("charge-wait", day = charge.last_day(club)),
                )?;
                self.charge = Some(Charge {
                    decision: Some(Decision { day, upheld }),
                    ..charge
                });
                // Every fault restores the true result.
                if upheld {
                    self.uphold_report();
                }
            }
        }
        Ok(())
    }

    /// A dispute is always taken down, late or not and first or not. What becomes of it is for the
    /// club to decide.
    fn dispute(&mut self, version: Option<Game>, words: &str) -> Result<(), Message> {
        may_take_part(self.context, self.report.opponent(), self.day)?;
        if let Some(version) = &version {
            self.check_version(version)?;
        }
        self.add_words(Topic::Dispute, words)?;
        let first_day = match self.report.answer {
            Some((day, Reply::Dispute(_))) => day,
            _ => self.day,
        };
        self.report.answer = Some((first_day, Reply::Dispute(version)));
        self.report.reopened = self.report.decision.is_some();
        Ok(())
    }

    /// After what was said before, so that no message is lost.
    fn add_words(&mut self, topic: Topic, words: &str) -> Result<(), Message> {
        check_prose(words)?;
        if !self.has_words(topic, words) {
            let text = format!(
                "{}\n\n{}",
                self.context.note_text(topic, self.id),
                words.trim()
            );
            self.context.note(
                &mut self.edit,
                topic,
                self.id,
                &self.report.game.players.both(),
                &text,
            );
        }
        Ok(())
    }

    /// The reporter's version replaces the opponent's, and never a correction that the organiser
    /// has made.
    fn uphold_report(&mut self) {
        let is_from_a_dispute = |game: &Game| {
            let as_disputed = |reply: Reply| match reply {
                Reply::Dispute(Some(version)) => {
                    Game {
                        occurrence: game.occurrence,
                        ..version
                    } == *game
                }
                _ => false,
            };
            self.replies().into_iter().any(as_disputed)
        };
        if !self.report.is_upheld() || self.game().is_some_and(is_from_a_dispute) {
            self.enter(self.report.game);
        }
        if !self.report.is_upheld() || self.report.reopened {
            self.decide(true);
        }
    }

    fn enter(&mut self, game: Game) {
        let record = Report::game_record(self.id);
        let fact = any_game::with_occurrence(self.context.club, record, game);
        self.edit.put(record, fact);
    }

    fn decide(&mut self, upheld: bool) {
        self.report.decision = Some(Decision {
            day: self.day,
            upheld,
        });
        self.report.reopened = false;
    }

    fn check_version(&self, version: &Game) -> Result<(), Message> {
        let report = &self.report;
        any_game::check_game(self.context, version)?;
        ensure(
            version.players.unordered() == report.game.players.unordered(),
            msg!("step-not-now"),
        )?;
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
