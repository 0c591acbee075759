//! Messages from players' phones. They are untrusted, and at most put something in the inbox.

use serde::{Deserialize, Serialize};

use super::fields::*;
use super::reports::{self, Arrival};
use super::{Checked, Context, NewGame, NewReport, Step, Who, ensure, players};
use crate::chess::{ByColor, Clock, Color, Day, Outcome};
use crate::club::fact::{Birth, Game, Player, Report, Terms};
use crate::club::{Action, Club, Edit, Fact, Id, names};
use crate::form::{CLOCK, DATE, Field, Form, Params};
use crate::format::feed::FeedHeader;
use crate::format::link::ID;
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PlayerMessage {
    pub club: Id,
    /// The record that it makes or answers. It follows from the message, so opening one twice makes
    /// one.
    pub record: Id,
    /// The day on which the sender says that they wrote it.
    pub sent: Day,
    pub body: Body,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Body {
    Report(NewReport),
    SignUp(Player),
    /// An answer to the notice that has this token.
    Reply(Id, Option<Objection>),
    /// A report, and the answer of the opponent whom it was handed to.
    Both(NewReport, Option<Objection>),
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Objection {
    pub version: Option<OpponentsVersion>,
    pub words: String,
}

/// A reported game as the opponent remembers it.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct OpponentsVersion {
    pub outcome: Outcome,
    pub played: Day,
    pub clock: Clock,
    /// Whether the colours were the other way round.
    pub swapped: bool,
}

impl OpponentsVersion {
    fn of(self, reported: Game) -> Game {
        let mut game = Game {
            outcome: self.outcome,
            played: self.played,
            clock: Some(self.clock),
            ..reported
        };
        if self.swapped {
            game.players = ByColor::new(game.players.black, game.players.white);
            game.outcome = game.outcome.reversed();
        }
        game
    }
}

/// What a player can be told before they send a report: whether it is too late, or cannot count.
pub fn check_before_sending(form: &mut Form, report: &NewReport, sent: Day, club: &FeedHeader) {
    let age = sent.days_since(report.game.played) as u32;
    if let Some(most) = club.report_days.filter(|&most| age > most) {
        form.faults
            .add(DATE, msg!("report-too-late", days = age, most = most));
    } else if !club.counts_unclocked && report.game.clock == Some(Clock::NONE) {
        form.faults.add(CLOCK, msg!("report-unclocked"));
    }
}

fn past_day(form: &mut Form, field: Field<Day>, sent: Day) -> Option<Day> {
    let day = form.required(field)?;
    form.check(field, ensure(day <= sent, msg!("date-future", day = day)))?;
    Some(day)
}

impl PlayerMessage {
    /// The sender's form and the club's inbox check the same fields, here.
    pub fn read(form: &mut Form) -> Option<PlayerMessage> {
        let club = form.required(CLUB)?;
        let own = form.required(ID)?;
        let sent = form.required(SENT)?;
        let (record, body) = match form.required(KIND)? {
            MessageKind::Report => (
                club.and(own),
                Body::Report(report(form, club.and(own), sent)?),
            ),
            MessageKind::SignUp => (club.and(own), Body::SignUp(sign_up(form, sent)?)),
            MessageKind::Accept => (own, Body::Reply(form.required(TOKEN)?, None)),
            MessageKind::Dispute => {
                let objection = objection(form, sent, (DATE, CLOCK))?;
                (own, Body::Reply(form.required(TOKEN)?, Some(objection)))
            }
            kind @ (MessageKind::Agreed | MessageKind::Contested) => {
                // Only the reporter has given a guest's contacts, so nothing shows who answered.
                form.required(OPPONENT)??;
                let report = report(form, club.and(own), sent)?;
                let objection = match kind {
                    MessageKind::Agreed => None,
                    _ => Some(objection(form, sent, (OWN_DATE, OWN_CLOCK))?),
                };
                (club.and(own), Body::Both(report, objection))
            }
        };
        form.faults.is_empty().then_some(PlayerMessage {
            club,
            record,
            sent,
            body,
        })
    }

    pub fn of(message: Params) -> Result<PlayerMessage, Message> {
        PlayerMessage::read(&mut Form::new(&crate::format::sealed_link::unsealed(
            message,
        )?))
        .ok_or(msg!("link-damaged"))
    }
}

fn report(form: &mut Form, record: Id, sent: Day) -> Option<NewReport> {
    let me = form.required(ME).map(Who::Member);
    let mut email = None;
    let mut phone = None;
    let opponent = form.required(OPPONENT).and_then(|listed| match listed {
        Some(id) => Some(Who::Member(id)),
        None => {
            email = form.required(EMAIL);
            phone = form.required(PHONE);
            form.required(NAME).map(Who::Guest)
        }
    });
    let reporter = form.required(COLOR);
    let score = form.required(SCORE);
    let played = past_day(form, DATE, sent);
    let clock = form.required(CLOCK);
    let (me, opponent) = me.zip(opponent)?;
    form.check(OPPONENT, ensure(me != opponent, msg!("opponent-is-me")))?;
    let (players, score) = if reporter? == Color::White {
        (ByColor::new(me, opponent), score?)
    } else {
        (ByColor::new(opponent, me), score?.opposite())
    };
    let game = NewGame {
        id: record,
        played: played?,
        players,
        outcome: Outcome::Played(score),
        clock: Some(clock?),
    };
    Some(NewReport {
        game,
        reporter: reporter?,
        reported: sent,
        email: email.unwrap_or_default(),
        phone: phone.unwrap_or_default(),
    })
}

fn sign_up(form: &mut Form, sent: Day) -> Option<Player> {
    let name = form.required(NAME);
    let birth = past_day(form, BORN, sent).map(Birth::Day);
    let email = form.get(EMAIL);
    let phone = form.get(PHONE);
    let guardian = form.get(GUARDIAN);
    if !form.get(TERMS) {
        form.faults.add(TERMS, msg!("terms-required"));
    }
    if guardian.is_empty() && birth?.is_minor(sent) {
        form.faults.add(GUARDIAN, msg!("guardian-required"));
    }
    let terms = Some(Terms {
        accepted: sent,
        guardian,
    });
    Some(Player {
        name: name?,
        birth,
        email,
        phone,
        terms,
        unvalidated: true,
        awaits_answer: true,
        ..Player::default()
    })
}

/// The fields of the opponent's date and clock.
type VersionFields = (Field<Day>, Field<Clock>);

fn objection(form: &mut Form, sent: Day, fields: VersionFields) -> Option<Objection> {
    let lines: Vec<String> = form.params.get(WORDS).lines().map(names::tidy).collect();
    let words = lines.join("\n");
    form.check(WORDS, super::check_prose(&words));
    let version = match form.get(NEVER_PLAYED) {
        true => None,
        false => Some(version(form, sent, fields)?),
    };
    Some(Objection { version, words })
}

fn version(form: &mut Form, sent: Day, (date, clock): VersionFields) -> Option<OpponentsVersion> {
    let outcome = form.required(RESULT).filter(|outcome| outcome.is_played());
    let played = past_day(form, date, sent);
    let clock = form.required(clock);
    Some(OpponentsVersion {
        outcome: outcome?,
        played: played?,
        clock: clock?,
        swapped: form.get(SWAPPED),
    })
}

/// The site may show a member under another id than their record's.
fn own_id(club: &Club, shown: Id) -> Id {
    let mut members = club.members.iter();
    let member = members
        .find(|member| member.player.public_id == Some(shown) || member.anonymous_id == shown);
    member.map_or(shown, |member| member.id)
}

/// A message counts from the day that it is opened, unless the organiser vouches for the day that
/// it was sent.
pub(super) fn receive(context: Context, message: &PlayerMessage, as_sent: bool) -> Checked {
    let day = if as_sent {
        message.sent
    } else {
        context.stamp.today
    };
    let as_received = |report: &NewReport| {
        let with_own_id = |who| match who {
            Who::Member(id) => Who::Member(own_id(context.club, id)),
            guest => guest,
        };
        let mut report = report.clone();
        report.game.players = report.game.players.map(with_own_id);
        report.reported = day;
        report
    };
    let answer = |(id, report): (Id, Report), objection: &Option<Objection>, is_handed_over| {
        let version = |theirs: OpponentsVersion| theirs.of(report.game);
        let step = objection.as_ref().map_or(Step::Accept, |objection| {
            Step::Dispute(objection.version.map(version), objection.words.clone())
        });
        let arrival = Arrival {
            written: Some(message.sent),
            is_handed_over,
        };
        reports::take_step(context, (id, report), day, &step, arrival)
    };
    match &message.body {
        Body::Report(report) => reports::add_report(context, &as_received(report)),
        Body::Both(report, objection) => {
            // Both players are members, so there is no guest to add.
            let no_guest = &mut Edit::new(Action::Report);
            let found = reports::find_or_make(context, &as_received(report), no_guest)?;
            answer(found, objection, true)
        }
        Body::SignUp(player) => {
            let mut player = player.clone();
            if let Some(terms) = &mut player.terms {
                terms.accepted = terms.accepted.min(context.stamp.today);
            }
            players::sign_up(context, message.record, &player)
        }
        Body::Reply(token, objection) => {
            let Some(Fact::Report(report)) = context.ledger.get(message.record) else {
                return Err(match context.ledger.origin(message.record) {
                    Some(_) => msg!("record-gone"),
                    None => msg!("reply-unknown"),
                });
            };
            // Two volunteers can each have written the notice, and the opponent may answer either.
            let is_ours = |version: &Report| version.token == Some(*token);
            let versions = reports::versions(context.ledger, message.record);
            ensure(
                is_ours(report) || versions.iter().any(is_ours),
                msg!("reply-not-ours"),
            )?;
            answer((message.record, **report), objection, false)
        }
    }
}
