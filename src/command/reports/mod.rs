//! Taking down a reported game.

mod steps;

use serde::{Deserialize, Serialize};

use super::claim::{self, Claim};
use super::{Checked, Context, NewGame, Who, ensure, games};
use crate::chess::{Color, Day};
use crate::club::fact::{Player, Report};
use crate::club::identity::people;
use crate::club::{Action, Edit, Fact, Id, limits};
use crate::i18n::Message;
pub use steps::Step;
pub(super) use steps::{Arrival, advance, confirm_all, take_step, versions};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewReport {
    pub game: NewGame,
    pub reporter: Color,
    pub reported: Day,
    /// The e-mail of an opponent who is not on the list.
    pub email: String,
    pub phone: String,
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
    let (id, report) = find_or_make(context, new, &mut edit)?;
    if context.ledger.get(id).is_none() {
        edit.put(id, Fact::Report(Box::new(report)));
    }
    Ok(edit.about(id))
}

/// The record of this report, and what it holds or is to hold. A guest is added to `edit`.
pub(super) fn find_or_make(
    context: Context,
    new: &NewReport,
    edit: &mut Edit,
) -> Result<(Id, Report), Message> {
    let is_same = |fact: &Fact| match fact {
        Fact::Report(report) => {
            report.reporter == new.reporter
                && games::is_entered_as(context, &new.game, &report.game)
        }
        _ => false,
    };
    let id = match claim::claim(context.ledger, new.game.id, is_same)? {
        Claim::AlreadyMade(id) => return Ok((id, find(context, id)?)),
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
    let game = games::new_game(context, id, &reported, &guest, edit)?;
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
        answer_written: None,
        handed_over: false,
    };
    Ok((id, report))
}

fn find(context: Context, id: Id) -> Result<Report, Message> {
    match context.ledger.get(id) {
        Some(Fact::Report(report)) => Ok(**report),
        _ => Err(msg!("record-gone")),
    }
}
