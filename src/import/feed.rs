//! A feed as a draft. It is input like any other, so every index and rule in it is checked.

use rustc_hash::FxHashMap;

use super::draft::{Draft, FeedExtras};
use super::people::Person;
use crate::chess::{ByColor, EventIdx, Month, PlayerIdx};
use crate::club::fact::Venue;
use crate::club::fact::{
    Adjustment, Bye, Entrant, Event, Game, InitialRating, Listing, Player, Prizes, Site, TextKind,
    clean_all,
};
use crate::club::restated::{Amendment, Restatement, Shift};
use crate::club::{Id, limits, settings};
use crate::format::feed::{self, Feed, FeedSystem};
use crate::i18n::{Label, Message};
use crate::tournament::{Regulations, Scoring, System};

pub fn draft(mut feed: Feed) -> Result<Draft, Message> {
    limits::check_counts(feed.games.len(), feed.players.len()).map_err(|limit| limit.label())?;
    clean(&mut feed).map_err(|kind| kind.label())?;
    sound_draft(feed).ok_or(msg!("feed-damaged"))
}

fn clean(feed: &mut Feed) -> Result<(), TextKind> {
    let names = feed
        .players
        .iter_mut()
        .flat_map(|player| [&mut player.name, &mut player.member_number]);
    let titles = feed
        .events
        .iter_mut()
        .map(|event| &mut event.name)
        .chain([&mut feed.club.name]);
    clean_all(names.map(|name| (name, TextKind::Name)))?;
    clean_all(titles.map(|title| (title, TextKind::Title)))?;
    clean_all([
        (&mut feed.club.terms, TextKind::Prose),
        (&mut feed.club.identity.meets, TextKind::Name),
    ])?;
    feed.rules
        .iter_mut()
        .try_for_each(|dated| dated.rules.clean())
}

/// `None` for a damaged feed.
fn sound_draft(feed: Feed) -> Option<Draft> {
    let players = &feed.players;
    let events = feed.events.len();
    let ids: FxHashMap<Id, ()> = players
        .iter()
        .map(|player| (player.id, ()))
        .chain(feed.events.iter().map(|event| (event.id, ())))
        .collect();
    let is_sound = ids.len() == players.len() + events
        && feed
            .rules
            .iter()
            .all(|dated| settings::check(&dated.rules).is_ok());
    is_sound.then_some(())?;
    let id = |player: u32| Some(players.get(player as usize)?.id);
    let seat = |player: u32| id(player).map(|_| PlayerIdx::new(player as usize));
    let event = |event: Option<u32>| {
        let event = event.map(|event| EventIdx::new(event as usize));
        event
            .is_none_or(|event| event.index() < events)
            .then_some(event)
    };
    let game = |game: &feed::FeedGame| {
        let plain = Game::new(
            game.date,
            ByColor::new(seat(game.white)?, seat(game.black)?),
            game.result,
            game.clock,
        );
        Some(Game {
            event: event(game.event)?,
            round: game.round,
            board: game.board,
            colors_unknown: game.colors_unknown,
            unrated: game.unrated,
            unequal_clocks: game.unequal_clocks,
            ..plain
        })
    };
    let record = |kind: &str, at: u64| feed.club.revision.derive(kind).nth(at);
    let restatement = |found: &feed::FeedRestatement| {
        let amendments = found.games.iter().zip(0..).map(|((before, after), at)| {
            let after = after.as_ref().and_then(game);
            let voided = after
                .filter(|_| found.restored.contains(&at))
                .map(|game| Game { void: true, ..game });
            Amendment {
                before: before.as_ref().and_then(game).or(voided),
                after,
            }
        });
        let shifts = found.shifts.iter().cloned();
        let shifts = shifts.map(
            |feed::FeedShift {
                 player,
                 pool,
                 month,
                 from,
                 to,
                 causes,
             }| Shift {
                player: PlayerIdx::new(player as usize),
                pool,
                month,
                from,
                to,
                causes,
            },
        );
        Restatement {
            confirmed: found.confirmed,
            amendments: amendments.collect(),
            shifts: shifts.collect(),
        }
    };
    let bye = |(bye, at): (&feed::FeedBye, u64)| {
        Some((
            record("bye", at),
            Bye {
                day: bye.date,
                player: seat(bye.player)?,
                kind: bye.kind,
                event: event(bye.event)?,
                round: bye.round,
            },
        ))
    };
    let initial_rating = |&feed::FeedInitialRating {
                              date,
                              player,
                              pool,
                              rating,
                              source,
                              only_if_unrated,
                          }| {
        Some(InitialRating {
            player: seat(player)?,
            day: date,
            pool,
            rating,
            source,
            only_if_unrated,
            earlier_games: None,
        })
    };
    let adjustment = |(
        &feed::FeedAdjustment {
            date,
            player,
            pool,
            points,
            for_fault,
        },
        at,
    )| {
        Some((
            record("adjustment", at),
            Adjustment {
                player: seat(player)?,
                day: date,
                pool,
                points,
                for_fault,
            },
        ))
    };
    Some(Draft {
        name: feed.club.name.clone(),
        rules: Some(
            feed.rules
                .iter()
                .find(|dated| dated.from.is_none())?
                .rules
                .clone(),
        ),
        people: players.iter().map(person).collect(),
        games: feed
            .games
            .iter()
            .zip(0..)
            .map(|(written, at)| Some((record("game", at), game(written)?)))
            .collect::<Option<_>>()?,
        byes: feed.byes.iter().zip(0..).map(bye).collect::<Option<_>>()?,
        events: feed
            .events
            .iter()
            .map(|event| Some((event.id, whole_event(event, id)?)))
            .collect::<Option<_>>()?,
        initial_ratings: feed
            .initial_ratings
            .iter()
            .map(initial_rating)
            .collect::<Option<_>>()?,
        adjustments: feed
            .adjustments
            .iter()
            .zip(0..)
            .map(adjustment)
            .collect::<Option<_>>()?,
        published: Some(Box::new(FeedExtras {
            rule_changes: feed
                .rules
                .iter()
                .filter_map(|dated| Some((dated.from?, dated.rules.clone())))
                .collect(),
            listing: Listing {
                published_labels: published_labels(&feed),
                ..feed.club.listing.clone()
            },
            site: Site {
                address: String::new(),
                terms: feed.club.terms.clone(),
                names_faults: feed
                    .adjustments
                    .iter()
                    .any(|adjustment| adjustment.for_fault),
            },
            restatements: feed.restatements.iter().map(restatement).collect(),
            header: feed.club.clone(),
            lists: feed.lists,
        })),
        ..Draft::default()
    })
}

fn published_labels(feed: &Feed) -> Vec<String> {
    let labels = feed.players.iter().flat_map(|player| &player.labels);
    crate::sorting::distinct(labels.cloned())
}

fn person(
    &feed::FeedPlayer {
        id,
        ref name,
        number,
        ref member_number,
        unvalidated,
        unlisted,
        listed_until,
        junior_k_in,
        ref labels,
    }: &feed::FeedPlayer,
) -> Person {
    let name = name.clone();
    let member_number = member_number.clone();
    let junior_until = junior_k_in.map(Month::last_day);
    let listed_until = listed_until.map(Month::last_day);
    let player = Player {
        name,
        number,
        member_number,
        unvalidated,
        unlisted,
        listed_until,
        junior_until,
        labels: labels.clone(),
        ..Player::default()
    };
    Person {
        id,
        player,
        enrolled: true,
        id_is_doubtful: false,
    }
}

fn whole_event(event: &feed::FeedEvent, id: impl Fn(u32) -> Option<Id>) -> Option<Event> {
    let entrant = |entrant: &feed::FeedEntrant| {
        Some(Entrant {
            player: id(entrant.player)?,
            rating: entrant.rating,
            withdrawn: entrant.withdrawn,
        })
    };
    let (system, keizer) = match event.system {
        FeedSystem::League => (System::League, None),
        FeedSystem::Match => (System::Match, None),
        FeedSystem::Swiss => (System::Swiss, None),
        FeedSystem::Keizer(keizer) => (System::Swiss, Some(keizer)),
    };
    Some(Event {
        name: event.name.clone(),
        system,
        first_day: event.days.map(|days| days.0),
        last_day: event.days.map(|days| days.1),
        tie_breaks: event.tie_breaks.clone(),
        entrants: event.entrants.iter().map(entrant).collect::<Option<_>>()?,
        not_levelled: event
            .not_levelled
            .iter()
            .map(|&player| id(player))
            .collect::<Option<_>>()?,
        clock: event.clock,
        schedule: event.schedule.clone(),
        open: event.open,
        regulations: Regulations {
            rounds: event.rounds,
            scoring: event.scoring.unwrap_or(Scoring::USUAL),
            first_color: event.first_color,
            kept_apart: Vec::new(),
            half_games_rule: event.half_games_rule,
            keizer,
        },
        venue: Venue::default(),
        prizes: Prizes::default(),
    })
}
