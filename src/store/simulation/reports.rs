//! Reports and sign-ups by link, disputes and charges.

use super::games::real;
use super::model::Intent;
use super::promises::Promise;
use super::shown::Entry;
use super::world::{TabAt, World};
use super::{Verified, expect, expect_unless, people};
use crate::chess::Color;
use crate::club::fact::{Charge, Player, Reply, Report, Topic};
use crate::club::report::State;
use crate::club::{Id, Preset};
use crate::command::player_messages::{Body, Objection, OpponentsVersion, PlayerMessage};
use crate::command::{Command, NewReport, Step, Who};
use crate::query::organiser::inbox;

impl World {
    fn link(&self, record: Id, body: Body) -> Command {
        Command::Receive {
            message: Box::new(PlayerMessage {
                club: self.club,
                record,
                sent: self.today,
                body,
            }),
            as_sent: false,
        }
    }

    pub fn receive_report(&mut self, at: TabAt) -> Verified {
        self.receive_link(at, false)
    }

    /// A new link, or one that was opened before, here or on another device.
    pub fn receive_link(&mut self, at: TabAt, prefers_newcomer: bool) -> Verified {
        let shown = self.shown(at);
        if self.preset != Preset::Utuado {
            return Ok(());
        }
        let (mut game, [reporter, mut opponent]) = self.new_game(&shown);
        let is_new = |&person: &usize| person != reporter && shown.records_of(person).count() == 0;
        if prefers_newcomer && let Some(newcomer) = self.pick((0..people::COUNT).filter(is_new)) {
            opponent = newcomer;
            game.players.black = self.who(&shown, newcomer);
        }
        let mut sender = Player {
            unvalidated: true,
            awaits_answer: true,
            ..people::record(opponent, self.random.bool())
        };
        if self.one_in(3) {
            sender.email = format!("other{opponent}@example.net");
            sender.phone = format!("939-555-02{opponent}{opponent}");
        }
        // A player's phone has an older list than the club's, and never has the club's guests.
        if self.one_in(3) {
            game.players.black = Who::Guest(sender.name.clone());
        }
        let link = match (self.random.u8(..6), self.pick(self.links.clone())) {
            (0 | 1, Some(earlier)) => earlier,
            (2, _) => self.link(game.id, Body::SignUp(sender)),
            (3, _) if matches!(game.players.black, Who::Member(_)) => {
                let objection = self.one_in(3).then(|| Objection {
                    version: None,
                    words: "never played".into(),
                });
                let (record, reported) = (game.id, self.today);
                let (email, phone) = Default::default();
                let report = NewReport {
                    game,
                    reporter: Color::White,
                    reported,
                    email,
                    phone,
                };
                self.link(record, Body::Both(report, objection))
            }
            _ => self.link(
                game.id,
                Body::Report(NewReport {
                    game,
                    reporter: Color::White,
                    reported: self.today,
                    email: sender.email,
                    phone: sender.phone,
                }),
            ),
        };
        self.links.push(link.clone());
        let Command::Receive { message, .. } = &link else {
            unreachable!()
        };
        let sent = self.send(at, link.clone())?;
        let has_arrived = match &message.body {
            Body::Report(new) | Body::Both(new, _) => sent
                .after
                .club
                .reports
                .iter()
                .any(|(_, report)| report.game.clock == new.game.clock),
            _ => sent.after.club.find(message.record).is_some(),
        };
        if sent.is_changed() {
            self.last_act().is_link = true;
            if let Body::SignUp(sender) = &message.body {
                let person = people::person_named(&sender.name).unwrap();
                let record = sent.after.ledger.player(message.record);
                let is_listed = sent.before.records_of(person).next().is_some();
                expect(
                    record.is_some_and(|record| record.number.is_none() == is_listed),
                    Promise::ASignUpTakesANumberOnlyForANewcomer,
                    || format!("{record:?}"),
                )?;
            }
        }
        expect_unless(
            sent.answer.is_err(),
            has_arrived,
            Promise::ALinkThatIsNotRefusedIsInTheClub,
            || format!("{link:?}"),
        )
    }

    /// One of the latest two, so that a report gets to its end.
    fn any_report(&mut self, at: TabAt) -> Option<(Id, Report)> {
        let shown = self.shown(at);
        self.pick(shown.club.reports.iter().rev().take(2).copied())
    }

    pub fn advance_report(&mut self, at: TabAt) -> Verified {
        let Some((id, report)) = self.any_report(at) else {
            return Ok(());
        };
        let shown = self.shown(at);
        let name = shown
            .club
            .member_with(report.opponent())
            .map(|member| member.player.name.clone())
            .unwrap_or_default();
        let charge = shown
            .club
            .charges
            .iter()
            .find(|charge| charge.report == id && charge.decision.is_none());
        let charging = Step::Charge(format!("a witness saw {name} lose"));
        let steps = match (report.state(&shown.club, self.today), charge) {
            (_, Some(_)) => {
                vec![
                    Step::Defend("I forgot".into()),
                    Step::Judge(true),
                    Step::Judge(true),
                    Step::Judge(false),
                ]
            }
            (State::Accepted | State::Disputed, _) if report.handed_over && self.one_in(3) => {
                vec![Step::Disown]
            }
            (State::Received, _) => vec![Step::Notify, Step::Notify, Step::ConfirmAgreed],
            (State::Notified(_), _) => {
                vec![
                    Step::Accept,
                    Step::Dispute(None, "never played".into()),
                    Step::Undelivered,
                ]
            }
            (State::Disputed, _) => vec![
                Step::Confirm,
                Step::ConfirmOpponents,
                Step::Reject,
                charging,
            ],
            (State::Confirmed | State::Rejected, _) => vec![charging],
            _ => vec![Step::Confirm, Step::Confirm, Step::Reject, Step::Notify],
        };
        let step = self.pick(steps).unwrap();
        // A fault undoes the version of the player who lied, and never a correction by the
        // organiser.
        let game = real(report.game.clock);
        let theirs = match report.answer {
            Some((_, Reply::Dispute(Some(version)))) => Some(version.outcome),
            _ => None,
        };
        let is_corrected =
            |copy: &Entry| ![Some(report.game.outcome), theirs].contains(&copy.outcome);
        let stays = matches!(step, Step::Judge(_)) && shown.copies(game).any(is_corrected);
        let intent = match step {
            Step::Confirm | Step::ConfirmAgreed | Step::ConfirmOpponents | Step::Judge(true)
                if !stays =>
            {
                Intent::score(game)
            }
            Step::Reject => Intent::remove(vec![game]),
            _ => Intent::default(),
        };
        let command = match step {
            Step::Confirm if self.one_in(3) => Command::ConfirmAll(vec![id, id]),
            step => Command::Advance {
                report: id,
                day: self.today,
                step,
            },
        };
        self.send_meaning(at, command, &intent).map(drop)
    }

    /// A dispute arrives, in time or late, for the first time or not.
    pub fn receive_dispute(&mut self, at: TabAt) -> Verified {
        let Some((id, report)) = self.any_report(at) else {
            return Ok(());
        };
        let Some(token) = report.token else {
            return Ok(());
        };
        let words = format!("Message {}.", self.random.u32(..));
        let version = OpponentsVersion {
            outcome: self.any_result(),
            played: report.game.played,
            clock: report.game.clock.unwrap(),
            swapped: false,
        };
        let version = Some(version).filter(|version| version.outcome != report.game.outcome);
        let link = self.link(
            id,
            Body::Reply(
                token,
                Some(Objection {
                    version,
                    words: words.clone(),
                }),
            ),
        );
        let sent = self.send(at, link)?;
        let file = inbox::find_report(self.view(at), id).unwrap();
        let opponent = sent.before.club.member_with(report.opponent()).unwrap();
        let may_be_refused = opponent.erased
            || opponent.conduct.is_barred(self.today)
            || [id, Topic::Dispute.record(id), Charge::record(id)]
                .into_iter()
                .any(|record| sent.before.ledger.is_in_conflict(record));
        expect_unless(
            sent.answer.is_err() && may_be_refused,
            file.dispute.contains(&words),
            Promise::TheOrganiserSeesEveryDispute,
            || format!("{:?} {:?}", sent.answer, file.state),
        )
    }
}
