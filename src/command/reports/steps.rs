//! Answers, decisions and charges of bad faith: which step of a report may follow which.

use serde::{Deserialize, Serialize};

use super::{find, may_take_part};
use crate::chess::{Day, Score};
use crate::club::fact::{Charge, Decision, Game, Reply, Report, Topic};
use crate::club::report::{State, Version};
use crate::club::{Action, Edit, Fact, Id, Ledger};
use crate::command::{Checked, Context, any_game, check_prose, ensure};
use crate::i18n::Message;
use crate::sorting;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Step {
    Notify,
    Undelivered,
    Accept,
    /// The opponent's version, if they have one, and their words.
    Dispute(Option<Game>, String),
    /// An answer that was handed over did not come from the opponent, who has yet to give one.
    Disown,
    Confirm,
    /// Both players have told the organiser that the report is right.
    ConfirmAgreed,
    ConfirmOpponents,
    Reject,
    /// The club gives notice of bad faith, with its evidence.
    Charge(String),
    /// The player answers that notice, in these words.
    Defend(String),
    /// Whether bad faith was proved.
    Judge(bool),
}

/// How an opponent's answer reached the club.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// The day that its link gives, if it came by one.
    pub written: Option<Day>,
    pub is_handed_over: bool,
}

pub fn advance(context: Context, id: Id, day: Day, step: &Step) -> Checked {
    take_step(
        context,
        (id, find(context, id)?),
        day,
        step,
        Arrival::default(),
    )
}

pub fn confirm_all(context: Context, reports: &[Id]) -> Checked {
    let mut all = Edit::new(Action::Report);
    let mut entered: Vec<Game> = Vec::new();
    for id in sorting::distinct(reports.iter().copied()) {
        for change in advance(context, id, context.stamp.today, &Step::Confirm)?.changes() {
            let mut fact = change.fact.clone();
            // Two games of one pair on one day are counted in turn, as if confirmed one by one.
            if let Some(Fact::Game(game)) = &mut fact {
                let earlier = entered
                    .iter()
                    .filter(|other| other.meeting() == game.meeting());
                game.occurrence += earlier.count() as u16;
                entered.push(*game);
            }
            all.set(change.record, fact);
        }
    }
    Ok(all)
}

/// The report need not be in the ledger yet.
pub fn take_step(
    context: Context,
    (id, report): (Id, Report),
    day: Day,
    step: &Step,
    arrival: Arrival,
) -> Checked {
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
        report,
        arrival,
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
pub fn versions(ledger: &Ledger, report: Id) -> Vec<Report> {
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
    arrival: Arrival,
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
            Step::Disown => self.report.answer.is_none(),
            Step::Confirm | Step::ConfirmAgreed => {
                is_confirmed && self.version() != Some(Version::Opponents)
            }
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
        let has_been_told = state != State::Received || self.arrival.is_handed_over;
        if self.arrival.is_handed_over {
            self.check_handed_over(step)?;
        }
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
                allowed(has_been_told)?;
                self.accept()?;
            }
            Step::Dispute(version, words) => {
                allowed(has_been_told)?;
                self.dispute(*version, words)?;
            }
            Step::Disown => {
                allowed(self.report.handed_over && self.charge.is_none())?;
                self.report.answer = None;
                self.report.answer_written = None;
                self.report.handed_over = false;
                self.report.reopened = false;
            }
            Step::ConfirmAgreed => {
                allowed(!state.is_decided())?;
                self.accept()?;
                self.uphold_report();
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

    /// Anyone can write such an answer. So it never replaces a dispute or an answer that the club
    /// has checked, and one that was set aside stays so.
    fn check_handed_over(&self, step: &Step) -> Result<(), Message> {
        let reply = match step {
            Step::Dispute(version, _) => Reply::Dispute(*version),
            _ => Reply::Accept,
        };
        if let Some((_, given)) = self.report.answer {
            let may_follow = self.report.handed_over && [Reply::Accept, reply].contains(&given);
            return ensure(may_follow, msg!("reply-already"));
        }
        let mut earlier = versions(self.context.ledger, self.id).into_iter();
        let was_given =
            earlier.any(|report| report.answer.is_some_and(|(_, given)| given == reply));
        ensure(!was_given, msg!("reply-set-aside"))
    }

    fn accept(&mut self) -> Result<(), Message> {
        ensure(self.report.answer.is_none(), msg!("reply-already"))?;
        may_take_part(self.context, self.report.opponent(), self.day)?;
        self.report.answer = Some((self.day, Reply::Accept));
        self.report.answer_written = self.day_written();
        self.report.handed_over = self.arrival.is_handed_over;
        Ok(())
    }

    /// A date from before there was anything to answer is that of a phone whose clock is wrong.
    fn day_written(&self) -> Option<Day> {
        let earliest = match self.report.notified {
            Some(day) if !self.arrival.is_handed_over => day,
            _ => self.report.game.played,
        };
        self.arrival
            .written
            .filter(|day| (earliest..self.day).contains(day))
    }

    /// A dispute is always taken down, late or not and first or not. What becomes of it is for the
    /// club to decide.
    fn dispute(&mut self, version: Option<Game>, words: &str) -> Result<(), Message> {
        may_take_part(self.context, self.report.opponent(), self.day)?;
        if let Some(version) = &version {
            self.check_version(version)?;
        }
        self.add_words(Topic::Dispute, words)?;
        let (first_day, written) = match self.report.answer {
            Some((day, Reply::Dispute(_))) => (day, self.report.answer_written),
            _ => (self.day, self.day_written()),
        };
        self.report.answer = Some((first_day, Reply::Dispute(version)));
        self.report.answer_written = written;
        self.report.handed_over = self.arrival.is_handed_over;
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
