//! Reported games.

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{ByColor, Day};
use crate::club::fact::{Charge, Contact, Game, IndexedGame, Report, Topic};
use crate::club::identity::{Doubt, games, people};
use crate::club::public::{Audience, PublicPlayer};
use crate::club::report::{State, Version};
use crate::club::{Club, Fact, Id};
use crate::i18n::Message;
use crate::query::Page;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ReportFile {
    pub id: Id,
    pub report: Report,
    pub names: ByColor<String>,
    pub state: State,
    /// For a confirmed report: the club's game as it is now, and whose version that is.
    pub standing: Option<(Game, Version)>,
    /// The players of that game or, until there is one, of the report.
    pub standing_names: ByColor<String>,
    /// The last day that the answer was due, if by its own date it came late.
    pub answer_was_due: Option<Day>,
    /// Whether the answer was taken down after that day, whatever its own date.
    pub was_opened_late: bool,
    /// The opponent's.
    pub contact: Contact,
    pub club_contact: Contact,
    pub club_name: String,
    /// The address of the club's site, which a notice to the opponent leads to.
    pub club_address: String,
    pub public_names: ByColor<String>,
    /// A game or another report that may be this one, and a member who may be the opponent.
    pub lookalikes: Vec<Message>,

    pub dispute: String,
    pub may_charge: bool,
    pub charge: Option<ChargeFile>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ChargeFile {
    pub charge: Charge,
    pub last_day: Day,
    pub can_be_decided: bool,
    /// The written notice to give the player.
    pub notice: Message,
    pub defence: String,
    /// What a fault would cost, or did.
    pub consequence: Message,
}

fn charge_on(club: &Club, report: Id) -> Option<Charge> {
    let mut charges = club.charges.iter().copied();
    charges.find(|charge| charge.report == report)
}

pub(super) fn is_pending(view: OrganiserView, id: Id, report: &Report) -> bool {
    report.decision.is_none()
        || report.reopened
        || charge_on(view.club, id).is_some_and(|charge| charge.decision.is_none())
}

/// The reports: those still pending first, then the newest.
pub fn inbox(view: OrganiserView, page: u32) -> Page<ReportFile> {
    let mut reports: Vec<&(Id, Report)> = view.club.reports.iter().rev().collect();
    reports.sort_by_cached_key(|(id, report)| !is_pending(view, *id, report));
    let doubts = people::in_doubt(view.ledger, view.club);
    Page::of(reports.iter(), page, 20, |(id, report)| {
        report_file(view, *id, report, &doubts)
    })
}

/// The oldest reports that both players stand by, in words or by silence.
pub fn confirmable(view: OrganiserView) -> Vec<ReportFile> {
    const MOST: usize = 50;
    let doubts = people::in_doubt(view.ledger, view.club);
    let is_accepted = |(_, report): &&(Id, Report)| {
        let state = report.state(view.club, view.rated.today);
        matches!(state, State::Accepted | State::AcceptedBySilence)
    };
    let accepted = view.club.reports.iter().filter(is_accepted).take(MOST);
    accepted
        .map(|(id, report)| report_file(view, *id, report, &doubts))
        .collect()
}

pub fn find_report(view: OrganiserView, id: Id) -> Result<ReportFile, Message> {
    let found = view.club.reports.iter().find(|(own, _)| *own == id);
    let (_, report) = found.ok_or(msg!("record-gone"))?;
    let doubts = people::in_doubt(view.ledger, view.club);
    Ok(report_file(view, id, report, &doubts))
}

fn report_file(view: OrganiserView, id: Id, report: &Report, doubts: &[Doubt]) -> ReportFile {
    let opponent = view.club.member_with(report.opponent());
    let contact = opponent.map(|member| member.player.contact());
    let answered = report.answer_written.or(report.answer.map(|(day, _)| day));
    let charge = charge_on(view.club, id);
    let mut lookalikes = Vec::new();
    if report.decision.is_none()
        && let Some(game) = view.club.indexed(&report.game)
    {
        let is_same = |other: &IndexedGame| games::may_be_one(other, &game);
        if view.club.games.iter().any(|other| is_same(other)) {
            lookalikes.push(msg!("report-already-entered"));
        }
        let others = view.club.reports.iter().filter(|(own, _)| *own != id);
        let waiting = others.filter(|(_, other)| other.decision.is_none());
        let mut reported = waiting.filter_map(|(_, other)| view.club.indexed(&other.game));
        if reported.any(|other| is_same(&other)) {
            lookalikes.push(msg!("report-twice"));
        }
        let asked = doubts
            .iter()
            .find(|doubt| opponent.is_some_and(|guest| guest.id == doubt.second));
        lookalikes.extend(asked.map(|doubt| msg!("namesake-check", name = view.name(doubt.first))));
    }
    let standing = match view.ledger.get(Report::game_record(id)) {
        Some(Fact::Game(game)) if report.is_upheld() => Some((*game, report.version_of(game))),
        _ => None,
    };
    let names_in = |game: Game| game.players.map(|player| view.name(player));
    let public_name = |player| match view.club.find(player) {
        Some(at) => PublicPlayer::of(view.club, at, view.rated.today, Audience::Public).name,
        None => String::new(),
    };
    ReportFile {
        id,
        report: *report,
        public_names: report.game.players.map(public_name),
        lookalikes,
        names: names_in(report.game),
        state: report.state(view.club, view.rated.today),
        standing,
        standing_names: names_in(standing.map_or(report.game, |(game, _)| game)),
        answer_was_due: report
            .last_day(view.club)
            .filter(|&last| answered > Some(last)),
        was_opened_late: report
            .answer
            .zip(report.last_day(view.club))
            .is_some_and(|((day, _), last)| day > last),
        contact: contact.unwrap_or_default(),
        club_contact: view.club.identity.contact.clone(),
        club_name: view.club.name.clone(),
        club_address: view.club.site.address.clone(),
        dispute: view.note(Topic::Dispute, id),
        may_charge: charge.is_none()
            && report.invites_charge()
            && view.rated.rules().discipline.is_some(),
        charge: charge.map(|charge| charge_file(view, charge, report)),
    }
}

fn charge_file(view: OrganiserView, charge: Charge, report: &Report) -> ChargeFile {
    let day = charge
        .decision
        .map_or(view.rated.today, |decision| decision.day);
    let accused = view.club.member_with(report.opponent());
    let conduct = accused
        .map(|member| member.conduct.clone())
        .unwrap_or_default();
    let level = conduct
        .fault_for(charge.report)
        .map_or(conduct.next_level(day), |fault| fault.level);
    let rules = view.club.rules.on(day).discipline_rules();
    let last_day = charge.last_day(view.club);
    let name = view.name(report.opponent());
    let evidence = view.note(Topic::Evidence, charge.report);
    ChargeFile {
        charge,
        last_day,
        can_be_decided: charge.can_be_decided(view.club, view.rated.today),
        notice: msg!(
            "charge-notice",
            name = name,
            club = &view.club.name,
            played = report.game.played,
            evidence = evidence,
            day = last_day
        ),
        defence: view.note(Topic::Defence, charge.report),
        consequence: match level {
            1 => msg!("fault-first", points = rules.penalty),
            2 => msg!("fault-second", months = rules.suspension_months),
            _ if rules.expulsion_voids_past => msg!("rule-expulsion-all"),
            _ => msg!("rule-expulsion-onward"),
        },
    }
}
