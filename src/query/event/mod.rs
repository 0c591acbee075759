//! The questions of an event's pages.

pub mod bracket;
pub mod pairing;
pub mod prizes;
mod ratings;
mod stage;
mod standings;
pub mod why;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Named, Page, RatedClub};
use crate::chess::{ByColor, ByeKind, Clock, Day, GameIdx, Outcome, Points, Rating};
use crate::club::event::{Board, EventBye, Rounds};
use crate::club::fact::{Prizes, Schedule, Teams, Venue};
use crate::club::{Club, ClubEvent, Group, Id};
use crate::format::feed::teams::{Disclosure, TeamTables};
use crate::format::wording::labelled;
use crate::i18n::{Label, Message};
use crate::rating::Periods;
use crate::sorting::Sorting;
use crate::tournament::{
    Crosstable, KeptApart, MOST_ROUNDS, Place, Regulations, System, TieBreak, cup,
};
use bracket::TieView;
pub use ratings::{OtherChange, RatingChange};
pub use stage::{NextStep, may_be_over, next_step, round_to_pair};
pub use standings::{Finish, TieBreakWorking, finishes, standings};

/// How many of an event's games that are not rated are named.
const MOST_REMARKS: usize = 20;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventSummary {
    pub event: Named,
    pub details: Vec<Message>,
}

/// Players are seats: indices into `field`.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventFile {
    pub listing: EventSummary,
    pub system: System,
    pub is_open: bool,
    /// Whether closing it can change ratings, as it does under Puerto Real's rules.
    pub is_rated_at_its_end: bool,
    /// Whether its rounds are paired on its own page. A Keizer season's are paired as club nights.
    pub is_paired_freely: bool,
    pub has_start_list: bool,
    pub groups: Vec<Group>,
    pub settings: EventSettings,
    /// For each of the regulations' groups who must not meet: its label, or its players.
    pub kept_apart_names: Vec<Vec<String>>,
    pub next_step: Option<NextStep>,
    pub standings_title: Message,
    /// Who has won a match or a cup, or what a match has come to.
    pub verdict: Option<Message>,
    /// Played games that are not rated, and why.
    pub remarks: Vec<Message>,
    /// The day that a result is likely of: the first day until there is one, and then today.
    pub usual_day: Day,
    pub field: Vec<EntrantView>,
    pub boards: Vec<BoardView>,
    pub byes: Vec<ByeView>,
    /// The round in play, which a postponed game does not hold back, or else the last with boards.
    pub current_round: u16,
    /// The last round that has a board or a pairing bye.
    pub last_round: u16,
    /// The latest round that is in the players' points.
    pub last_counted_round: u16,
    /// Empty for any event but a cup.
    pub ties: Vec<TieView>,
    /// The tournament that it is a section of.
    pub section_of: Option<Id>,
    pub teams: Option<TeamTables>,
}

impl EventFile {
    pub fn is_keizer(&self) -> bool {
        self.settings.regulations.keizer.is_some()
    }

    pub fn round_title(&self, round: u16) -> Message {
        match self.ties.last() {
            Some(last) => cup::round_title(round, last.round),
            None => msg!("round-number", round = i32::from(round)),
        }
    }

    pub fn has_results(&self) -> bool {
        self.boards
            .iter()
            .any(|board| board.outcome != Outcome::Unfinished)
    }

    /// A bye that was asked for ahead does not make a round paired.
    pub fn is_paired(&self, round: u16) -> bool {
        !self.boards_of(round).is_empty() || (1..=self.last_round).contains(&round)
    }

    pub fn boards_of(&self, round: u16) -> &[BoardView] {
        let first = self.boards.partition_point(|board| board.round < round);
        &self.boards[first..self.boards.partition_point(|board| board.round <= round)]
    }

    /// The round after the last that is paired, if the event has one.
    pub fn round_to_pair(&self) -> Option<u16> {
        let most = self.settings.regulations.rounds.unwrap_or(MOST_ROUNDS);
        (self.last_round < most).then(|| self.last_round + 1)
    }

    pub fn without_board(&self, round: u16) -> impl Iterator<Item = usize> {
        let boards = self.boards_of(round).iter();
        let seated: FxHashSet<usize> = boards.flat_map(|board| board.players.both()).collect();
        (0..self.field.len()).filter(move |seat| !seated.contains(seat))
    }

    /// Those who are still in the event, and have neither a board nor a bye in the round.
    pub fn unpaired(&self, round: u16) -> Vec<usize> {
        let byes = self.byes.iter().filter(|bye| bye.round == round);
        let resting: FxHashSet<usize> = byes.map(|bye| bye.seat).collect();
        let is_unpaired = |seat: &usize| !self.field[*seat].withdrawn && !resting.contains(seat);
        self.without_board(round).filter(is_unpaired).collect()
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventSettings {
    pub name: String,
    pub venue: Venue,
    pub first_day: Option<Day>,
    pub clock: Option<Clock>,
    pub tie_breaks: Vec<TieBreak>,
    pub regulations: Regulations<Id>,
    pub prizes: Prizes,
    pub teams: Option<Teams>,
    /// Whether scoring and tie-breaks are known to be fixed. An imported event, which has no clock
    /// of its own, can always change them.
    pub are_standings_rules_fixed: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EntrantView {
    pub player: Named,
    pub rating: Option<Rating>,
    pub points: Points,
    /// `None` for someone who is left out of the standings.
    pub place: Option<u32>,
    pub withdrawn: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct ByeView {
    pub id: Id,
    pub round: u16,
    pub seat: usize,
    pub kind: ByeKind,
    /// `None` in a Keizer season, where its worth changes with the places.
    pub points: Option<Points>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct BoardView {
    pub id: Id,
    pub round: u16,
    pub number: u16,
    /// In a cup, this tells apart the games of one tie.
    pub stored_number: u16,
    pub players: ByColor<usize>,
    pub colors_known: bool,
    pub outcome: Outcome,
    pub clock: Option<Clock>,
    pub played: Option<Day>,
}

/// The club's events: those under way first, then the latest.
pub fn events(club: &Club, page: u32) -> Page<EventSummary> {
    let mut events: Vec<&ClubEvent> = club.events.iter().collect();
    events.order_by_key(|event| std::cmp::Reverse((event.event.open, event.days)));
    Page::of(events.into_iter(), page, 50, listing)
}

pub fn event_file(rated: RatedClub, id: Id) -> Result<EventFile, Message> {
    let event = rated.find_event(id)?;
    if let Some(lists) = rated.lists_of_earlier(event).filter(|_| !event.event.open) {
        let file = event_file(lists.rated_club(rated.club, rated.today), id)?;
        let teams = teams(rated, event);
        return Ok(EventFile { teams, ..file });
    }
    let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
    let tournament = rated.replay.tournament(rated.club, event, &rounds);
    let table = Crosstable::of(&tournament);
    let mut places = table.standings(&event.event.tie_breaks);
    places.order_by_key(|place| place.player);
    let entrant = |place: &Place| EntrantView {
        player: rated.named(rounds.field[place.player]),
        rating: table.ratings[place.player],
        points: place.points,
        place: (!table.is_left_out[place.player]).then_some(place.place),
        withdrawn: rounds.withdrawn[place.player],
    };
    let played = |board: &Board| board.game.filter(|_| board.outcome.is_played());
    let board = |board: &Board| BoardView {
        id: board.id,
        round: board.round,
        number: rounds.shown_number(board),
        stored_number: board.number,
        players: board.players,
        colors_known: board.colors_known,
        outcome: board.outcome,
        clock: board.clock,
        played: played(board).map(|at| rated.club.game(at).played),
    };
    let bye = |bye: &EventBye| ByeView {
        id: bye.id,
        round: bye.round,
        seat: bye.player,
        kind: bye.kind,
        points: (!event.is_keizer()).then(|| tournament.bye_points(bye.kind)),
    };
    let games = || rounds.boards.iter().filter_map(played);
    let unrated = |at: GameIdx| {
        let why = rated.replay.verdicts[at.index()].err()?;
        let game = rated.game_in_words(rated.club.game(at));
        Some(labelled(game, why.label()))
    };
    let surplus = rounds.surplus.len();
    let surplus = (surplus > 0).then(|| msg!("match-surplus", count = surplus));
    let name = |seat: usize| rated.named(rounds.field[seat]).name;
    let verdict = stage::verdict(event, &rounds, name).or_else(|| bracket::verdict(&rounds, name));
    let first_day = event.event.first_day.filter(|_| games().next().is_none());
    let kept_apart = &event.event.regulations.kept_apart;
    let names_in = |group: &KeptApart<Id>| {
        let members = group.players.iter().filter_map(|&id| rated.club.find(id));
        let names = members.map(|member| rated.named(member).name);
        group.label.iter().cloned().chain(names).collect()
    };
    Ok(EventFile {
        listing: listing(event),
        system: event.event.system,
        is_open: event.event.open,
        is_rated_at_its_end: rated.club.rules.first.system().periods() == Periods::Events,
        is_paired_freely: event.event.schedule == Schedule::Free && !event.is_keizer(),
        groups: Group::all_of(
            rounds.field.iter().map(|&at| &rated.club.member(at).player),
            event.year(rated.today),
        ),
        has_start_list: !event.event.entrants.is_empty(),
        settings: settings(event, &rounds),
        kept_apart_names: kept_apart.iter().map(names_in).collect(),
        next_step: stage::next_step(event, &rounds, &tournament),
        standings_title: stage::standings_title(event, &rounds, event.is_over(rated.replay.as_of)),
        verdict: match (verdict, surplus) {
            (Some(first), Some(next)) => Some(msg!("sentences", first = first, next = next)),
            (verdict, _) => verdict,
        },
        remarks: games().filter_map(unrated).take(MOST_REMARKS).collect(),
        usual_day: first_day.map_or(rated.today, |first| first.min(rated.today)),
        field: places.iter().map(entrant).collect(),
        boards: rounds.boards.iter().map(board).collect(),
        byes: rounds.byes.iter().map(bye).collect(),
        current_round: rounds.current_round(event),
        last_counted_round: tournament.last_counted_round(),
        ties: bracket::ties(event, &rounds, &tournament),
        section_of: event.event.section.map(|section| section.tournament),
        teams: teams(rated, event),
        last_round: tournament
            .last_paired_round()
            .max(rounds.boards.last().map_or(0, |board| board.round)),
    })
}

/// A club that was read from a feed has no teams of its own, and the feed's tables stand.
pub fn teams(rated: RatedClub, event: &ClubEvent) -> Option<TeamTables> {
    let told = Disclosure {
        names_team: &|_| true,
        has_initials: &|player| {
            rated
                .club
                .shows_initials_of(rated.club.member(player), rated.today)
        },
        name_in_team: &|player, _| Some(rated.named(player).name),
    };
    let own = TeamTables::of(rated.club, event, rated.replay.as_of, &told);
    own.or_else(|| rated.published_teams(event.id))
}

fn settings(event: &ClubEvent, rounds: &Rounds) -> EventSettings {
    let has_result = |board: &Board| board.game.is_some() && board.outcome != Outcome::Unfinished;
    EventSettings {
        name: event.event.name.clone(),
        venue: event.event.venue.clone(),
        first_day: event.days.map(|(first, _)| first),
        clock: rounds.usual_clock(event),
        tie_breaks: event.event.tie_breaks.clone(),
        regulations: event.event.regulations.clone(),
        prizes: event.event.prizes.clone(),
        teams: event.event.teams.clone(),
        are_standings_rules_fixed: event.event.clock.is_some()
            && rounds.boards.iter().any(has_result),
    }
}

fn listing(listed: &ClubEvent) -> EventSummary {
    let event = &listed.event;
    let days = listed.days.map(|(first, last)| {
        if first == last {
            msg!("as-typed", text = first)
        } else {
            msg!("days-span", first = first, last = last)
        }
    });
    let clock = event
        .clock
        .map(|clock| labelled(msg!("clock"), clock.to_string()));
    let details = [
        Some(if event.schedule == (Schedule::Berger { double: true }) {
            msg!("system-double")
        } else if event.regulations.keizer.is_some() {
            msg!("system-keizer")
        } else if event.regulations.baku {
            msg!("system-accelerated")
        } else if event.system == System::Swiss && event.regulations.rounds.is_some() {
            msg!("system-swiss-alone")
        } else {
            event.system.label()
        }),
        days,
        clock,
        event.open.then_some(msg!("event-under-way")),
    ];
    EventSummary {
        event: Named::of_event(listed),
        details: details.into_iter().flatten().collect(),
    }
}
