//! The questions of an event's pages.

mod standings;

use serde::{Deserialize, Serialize};

pub use standings::{Finish, GetStandings, RatingChange, TieBreakWorking, standings};

use super::{Named, Page, RatedClub, View};
use crate::chess::{ByColor, ByeKind, Clock, Day, Outcome, Points, Rating};
use crate::club::event::Rounds;
use crate::club::fact::Schedule;
use crate::club::{Club, ClubEvent, Id};
use crate::i18n::{Label, Message};
use crate::tournament::match_play::MatchVerdict;
use crate::tournament::{System, TieBreak};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetEvents {
    pub view: View,
    pub page: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventSummary {
    pub event: Named,
    pub details: Vec<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetEvent {
    pub view: View,
    pub event: Id,
}

/// Players are seats: indices into `field`.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventFile {
    pub listing: EventSummary,
    pub club: String,
    pub system: System,
    pub is_open: bool,
    pub is_paired_by_hand: bool,
    pub tie_breaks: Vec<TieBreak>,
    /// Only a match has one: who won, or what the match has come to.
    pub verdict: Option<Message>,
    /// Played games that are not rated, and why.
    pub remarks: Vec<Message>,
    /// The day that a result is likely of: the first day until there is one, and then today.
    pub usual_day: Day,
    pub field: Vec<EntrantView>,
    pub boards: Vec<BoardView>,
    pub byes: Vec<ByeView>,
    pub last_round: u16,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EntrantView {
    pub player: Named,
    pub rating: Option<Rating>,
    pub points: Points,
    pub place: u32,
    pub withdrawn: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct ByeView {
    pub id: Id,
    pub round: u16,
    pub seat: usize,
    pub kind: ByeKind,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct BoardView {
    pub id: Id,
    pub round: u16,
    pub players: ByColor<usize>,
    pub outcome: Outcome,
    pub clock: Option<Clock>,
    pub played: Option<Day>,
}

/// The club's events: those under way first, then the latest.
pub fn events(club: &Club, page: u32) -> Page<EventSummary> {
    let mut events: Vec<&ClubEvent> = club.events.iter().collect();
    events.sort_by_key(|event| std::cmp::Reverse((event.event.open, event.days)));
    Page::of(events.into_iter(), page, 50, listing)
}

pub fn event_file(rated: RatedClub, id: Id) -> Result<EventFile, Message> {
    let event = rated.find_event(id)?;
    let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
    let table = rated.replay.crosstable(rated.club, event, &rounds);
    let mut places = table.standings(&event.event.tie_breaks);
    places.sort_by_key(|place| place.player);
    let withdrawn: Vec<u32> = event
        .event
        .entrants
        .iter()
        .filter(|entrant| entrant.withdrawn)
        .filter_map(|entrant| rated.club.find(entrant.player))
        .collect();
    let seat = |place: crate::tournament::Place| {
        let player = rounds.field[place.player];
        EntrantView {
            player: rated.named(player),
            rating: table.ratings[place.player],
            points: place.points,
            place: place.place,
            withdrawn: withdrawn.contains(&player),
        }
    };
    let board = |&crate::club::event::Board {
                     id,
                     round,
                     players,
                     outcome,
                     clock,
                     game,
                 }| BoardView {
        id,
        round,
        players,
        outcome,
        clock,
        played: game
            .filter(|_| outcome.is_played())
            .map(|at| rated.club.game(at).played),
    };
    let verdict = rounds
        .verdict
        .map(|verdict| match (verdict, &event.event.schedule) {
            (MatchVerdict::Won(seat), _) => {
                msg!("match-won", name = rated.named(rounds.field[seat]).name)
            }
            (MatchVerdict::GoesOn(0), Schedule::Match(stages)) => {
                msg!(
                    "match-needs",
                    points = f64::from(stages[0].games + 1) / 2.0,
                    count = u32::from(stages[0].games)
                )
            }
            (MatchVerdict::GoesOn(stage), Schedule::Match(stages))
                if stages[stage].tie_goes_to_black =>
            {
                msg!("match-last-game")
            }
            (MatchVerdict::GoesOn(stage), Schedule::Match(stages)) => {
                msg!("match-stage", count = u32::from(stages[stage].games))
            }
            _ => msg!("match-tied"),
        });
    let played = || {
        rounds
            .boards
            .iter()
            .filter(|board| board.outcome.is_played())
            .filter_map(|board| board.game)
    };
    let unrated = |at: u32| {
        Some(msg!(
            "labelled",
            label = rated.game_in_words(rated.club.game(at)),
            text = rated.replay.verdicts[at as usize].err()?.label()
        ))
    };
    let surplus = (rounds.surplus > 0).then(|| msg!("match-surplus", count = rounds.surplus));
    Ok(EventFile {
        remarks: played()
            .filter_map(unrated)
            .take(20)
            .chain(surplus)
            .collect(),
        usual_day: event
            .event
            .first_day
            .filter(|_| played().next().is_none())
            .map_or(rated.today, |first| first.min(rated.today)),
        listing: listing(event),
        club: rated.club.name.clone(),
        system: event.event.system,
        is_open: event.event.open,
        is_paired_by_hand: event.event.schedule == Schedule::Free,
        tie_breaks: event.event.tie_breaks.clone(),
        verdict,
        field: places.into_iter().map(seat).collect(),
        boards: rounds.boards.iter().map(board).collect(),
        byes: rounds
            .byes
            .iter()
            .map(|bye| ByeView {
                id: bye.id,
                round: bye.round,
                seat: bye.player,
                kind: bye.kind,
            })
            .collect(),
        last_round: rounds.last_round(),
    })
}

fn listing(
    ClubEvent {
        id, event, days, ..
    }: &ClubEvent,
) -> EventSummary {
    let days = days.map(|(first, last)| {
        if first == last {
            msg!("as-typed", text = first)
        } else {
            msg!("days-span", first = first, last = last)
        }
    });
    let clock = event
        .clock
        .map(|clock| msg!("labelled", label = msg!("clock"), text = clock.to_string()));
    let details = [
        Some(if event.schedule == (Schedule::Berger { double: true }) {
            msg!("system-double")
        } else {
            event.system.label()
        }),
        days,
        clock,
        event.open.then_some(msg!("event-under-way")),
    ];
    EventSummary {
        event: Named {
            id: *id,
            name: event.name.clone(),
        },
        details: details.into_iter().flatten().collect(),
    }
}
