//! Messages from players' phones. They are untrusted, and at most put something in the inbox.

use serde::{Deserialize, Serialize};

use super::{
    Checked, Context, NewGame, NewReport, Step, Who, checked_name, ensure, players, reports,
};
use crate::calculator::fields::{self, Form};
use crate::chess::{ByColor, Clock, Color, Day, Outcome, Score};
use crate::club::fact::{Birth, Game, Player, Report, Terms};
use crate::club::{Fact, Id, names};
use crate::format::feed::FeedHeader;
use crate::format::link::Params;
use crate::i18n::Message;

/// The `opponent` of a report, when they are not on the list.
pub const UNLISTED: &str = "new";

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

/// What a player can be told before they send a report: whether it is too late, or cannot count.
pub fn check_before_sending(form: &mut Form, report: &NewReport, sent: Day, club: &FeedHeader) {
    let age = sent.days_since(report.game.played) as u32;
    if let Some(most) = club.report_days.filter(|&most| age > most) {
        form.check::<()>(
            "date",
            Err(msg!("report-too-late", days = age, most = most)),
        );
    } else if !club.counts_unclocked && report.game.clock == Some(Clock::NONE) {
        form.check::<()>("clock", Err(msg!("report-unclocked")));
    }
}

fn id(form: &mut Form, field: &str) -> Option<Id> {
    form.required(field, |text| text.parse().map_err(|_| msg!("link-damaged")))
}

fn result(form: &mut Form) -> Option<Outcome> {
    form.required("result", |code| {
        code.parse()
            .ok()
            .filter(|outcome: &Outcome| outcome.is_played())
            .ok_or(msg!("link-damaged"))
    })
}

fn past_day(form: &mut Form, field: &str, sent: Day) -> Option<Day> {
    form.required(field, |text| {
        fields::day(text)
            .and_then(|day| ensure(day <= sent, msg!("date-future", day = day)).map(|()| day))
    })
}

fn email(text: &str) -> Result<String, Message> {
    checked_name(text)
        .ok()
        .filter(|text| text.contains('@') && !text.contains(' '))
        .ok_or(msg!("email-unreadable"))
}

fn phone(text: &str) -> Result<String, Message> {
    checked_name(text)
        .ok()
        .filter(|text| text.bytes().filter(u8::is_ascii_digit).count() > 5)
        .ok_or(msg!("phone-unreadable"))
}

impl PlayerMessage {
    /// The sender's form and the club's inbox check the same fields, here.
    pub fn read(form: &mut Form) -> Option<PlayerMessage> {
        let (club, own, sent) = (
            id(form, "club")?,
            id(form, "id")?,
            form.required("sent", fields::day)?,
        );
        let (record, body) = match form.params.get("kind") {
            "report" => (
                club.and(own),
                Body::Report(report(form, club.and(own), sent)?),
            ),
            "sign-up" => (club.and(own), Body::SignUp(sign_up(form, sent)?)),
            "accept" => (own, Body::Reply(id(form, "token")?, None)),
            "dispute" => (
                own,
                Body::Reply(id(form, "token")?, Some(objection(form, sent)?)),
            ),
            _ => return None,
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
    let (me, is_unlisted) = (id(form, "me"), form.params.get("opponent") == UNLISTED);
    let opponent = if is_unlisted {
        form.required("name", checked_name).map(Who::Guest)
    } else {
        id(form, "opponent").map(Who::Member)
    };
    let (email, phone) = if is_unlisted {
        (form.required("email", email), form.required("phone", phone))
    } else {
        Default::default()
    };
    let reporter = form.required("color", |code| {
        Color::BOTH
            .into_iter()
            .zip(["white", "black"])
            .find(|color| color.1 == code)
            .map(|color| color.0)
            .ok_or(msg!("link-damaged"))
    });
    let score = form.required("score", |code| {
        Score::BEST_FIRST
            .into_iter()
            .zip(["win", "draw", "loss"])
            .find(|score| score.1 == code)
            .map(|score| score.0)
            .ok_or(msg!("link-damaged"))
    });
    let played = past_day(form, "date", sent);
    let (clock, me, opponent) = (
        form.required("clock", fields::clock),
        Who::Member(me?),
        opponent?,
    );
    form.check("opponent", ensure(me != opponent, msg!("opponent-is-me")))?;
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
    let name = form.required("name", checked_name);
    let birth = past_day(form, "born", sent).map(Birth::Day);
    let (email, phone) = (
        form.optional("email", email).unwrap_or_default(),
        form.optional("phone", phone).unwrap_or_default(),
    );
    let guardian = form.optional("guardian", checked_name).unwrap_or_default();
    form.check(
        "terms",
        ensure(!form.params.get("terms").is_empty(), msg!("terms-required")),
    );
    form.check(
        "guardian",
        ensure(
            !guardian.is_empty() || !birth?.is_minor(sent),
            msg!("guardian-required"),
        ),
    )?;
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

fn objection(form: &mut Form, sent: Day) -> Option<Objection> {
    let words = form
        .params
        .get("words")
        .lines()
        .map(names::tidy)
        .collect::<Vec<_>>()
        .join("\n");
    form.check("words", super::check_prose(&words));
    if !form.params.get("never").is_empty() {
        return Some(Objection {
            version: None,
            words,
        });
    }
    let (outcome, played, clock) = (
        result(form),
        past_day(form, "date", sent),
        form.required("clock", fields::clock),
    );
    Some(Objection {
        version: Some(OpponentsVersion {
            outcome: outcome?,
            played: played?,
            clock: clock?,
            swapped: !form.params.get("swapped").is_empty(),
        }),
        words,
    })
}

/// A message counts from the day that it is opened, unless the organiser vouches for the day that
/// it was sent.
pub(super) fn receive(context: Context, message: &PlayerMessage, as_sent: bool) -> Checked {
    let day = if as_sent {
        message.sent
    } else {
        context.stamp.today
    };
    match &message.body {
        Body::Report(report) => {
            let with_own_id = |who| match who {
                Who::Member(id) => Who::Member(
                    context
                        .club
                        .members
                        .iter()
                        .find(|member| {
                            member.player.public_id == Some(id) || member.anonymous_id == id
                        })
                        .map_or(id, |member| member.id),
                ),
                guest => guest,
            };
            let game = NewGame {
                players: report.game.players.clone().map(with_own_id),
                ..report.game.clone()
            };
            reports::add_report(
                context,
                &NewReport {
                    game,
                    reported: day,
                    ..report.clone()
                },
            )
        }
        Body::SignUp(player) => {
            let terms = player.terms.clone().map(|terms| Terms {
                accepted: terms.accepted.min(context.stamp.today),
                ..terms
            });
            players::sign_up(
                context,
                message.record,
                &Player {
                    terms,
                    ..player.clone()
                },
            )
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
            let version = |OpponentsVersion {
                               outcome,
                               played,
                               clock,
                               swapped,
                           }| {
                let game = Game {
                    outcome,
                    played,
                    clock: Some(clock),
                    ..report.game
                };
                if swapped {
                    Game {
                        players: ByColor::new(game.players.black, game.players.white),
                        outcome: outcome.reversed(),
                        ..game
                    }
                } else {
                    game
                }
            };
            let step = objection.as_ref().map_or(Step::Accept, |objection| {
                Step::Dispute(objection.version.map(version), objection.words.clone())
            });
            reports::advance(context, message.record, day, &step)
        }
    }
}
