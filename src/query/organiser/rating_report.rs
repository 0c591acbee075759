//! The TRF that an arbiter sends to a federation for rating. It is private: it has whole names and
//! birth dates.

use serde::{Deserialize, Serialize};

use super::{Download, OrganiserView};
use crate::chess::Day;
use crate::club::event::{Board, Rounds};
use crate::club::fact::Topic;
use crate::club::public::Audience;
use crate::club::{ClubEvent, Id, Member};
use crate::format::export::file_name;
use crate::format::export::games::Names;
use crate::format::export::trf::{ReportedPlayer, TrfWriter};
use crate::i18n::{Language, Message};
use crate::query::Named;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ReportGaps {
    pub chief_arbiter: String,
    /// What the event itself lacks.
    pub of_event: Vec<Message>,
    /// Each player who lacks something, in the order of the start numbers.
    pub of_players: Vec<(Named, Vec<Message>)>,
}

fn gaps_of(member: &Member) -> Vec<Message> {
    let player = &member.player;
    let has_id =
        !player.fide_id.is_empty() && player.fide_id.bytes().all(|byte| byte.is_ascii_digit());
    let gaps = [
        (!has_id).then(|| msg!("fide-id")),
        player.birth.is_none().then(|| msg!("birth-date")),
        player
            .federation_rating
            .is_none()
            .then(|| msg!("report-no-rating")),
        (!player.name.contains(',')).then(|| msg!("report-name-order")),
    ];
    gaps.into_iter().flatten().collect()
}

/// A report has one clock, so a tie-break game at another would be rated in the wrong list. Gives
/// how many games are taken out.
fn keep_usual_clock(rounds: &mut Rounds, event: &ClubEvent) -> usize {
    let usual = rounds.usual_clock(event);
    let is_other = |board: &Board| board.clock.is_some() && board.clock != usual;
    let others = rounds
        .boards
        .iter()
        .filter(|board| is_other(board) && !board.is_unfinished())
        .count();
    rounds.boards.retain(|board| !is_other(board));
    rounds.surplus = 0..0;
    others
}

pub fn gaps(view: OrganiserView, event: Id) -> Result<ReportGaps, Message> {
    let own = view.rated.find_event(event)?;
    let mut rounds = Rounds::of(view.club, own, Day::LAST);
    let chief_arbiter = view.note(Topic::ChiefArbiter, event);
    let venue = &own.event.venue;
    let is_federation = venue.federation.len() == 3
        && venue
            .federation
            .bytes()
            .all(|byte| byte.is_ascii_uppercase());
    let unfinished = rounds
        .boards
        .iter()
        .filter(|board| board.is_unfinished())
        .count();
    let at_other_clocks = keep_usual_clock(&mut rounds, own);
    let of_event = [
        (at_other_clocks > 0).then(|| msg!("report-other-clocks", count = at_other_clocks)),
        chief_arbiter.is_empty().then(|| msg!("event-arbiter")),
        venue.city.is_empty().then(|| msg!("event-city")),
        (!is_federation).then(|| msg!("event-federation")),
        rounds.usual_clock(own).is_none().then(|| msg!("clock")),
        own.days.is_none().then(|| msg!("date")),
        (unfinished > 0).then(|| msg!("report-no-results", count = unfinished)),
        (unfinished == 0 && own.event.open).then(|| msg!("report-not-closed")),
    ];
    let players = rounds
        .field
        .iter()
        .map(|&at| (view.rated.named(at), gaps_of(view.club.member(at))));
    Ok(ReportGaps {
        chief_arbiter,
        of_event: of_event.into_iter().flatten().collect(),
        of_players: players.filter(|(_, gaps)| !gaps.is_empty()).collect(),
    })
}

/// The rating column has each player's federation rating, and never the club's own.
pub fn download(view: OrganiserView, event: Id, language: Language) -> Result<Download, Message> {
    let OrganiserView { club, rated, .. } = view;
    let own = rated.find_event(event)?;
    let names = Names::of(club, rated.today, Audience::Club);
    let reported = |at| {
        let player = &club.member(at).player;
        ReportedPlayer {
            rating: player.federation_rating.map(|given| given.get()),
            birth: player.birth,
        }
    };
    let mut rounds = Rounds::of(club, own, rated.replay.as_of);
    keep_usual_clock(&mut rounds, own);
    let players: Vec<ReportedPlayer> = rounds.field.iter().copied().map(reported).collect();
    let writer = TrfWriter::of_rounds(club, rated.replay, own, rounds, &names)?;
    let kind = language.catalog().text(&msg!("report-file-name"));
    Ok(Download {
        name: file_name(&format!("{} {kind}", own.event.name), "trf"),
        bytes: writer.write_report(&players, &view.note(Topic::ChiefArbiter, event)),
    })
}
