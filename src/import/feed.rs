//! A feed as a draft. It is input like any other, so every index and rule in it is checked.

use rustc_hash::FxHashSet;

use super::draft::{Draft, FeedExtras};
use super::people::Person;
use crate::chess::{ByColor, Day, EventIdx, Month, PlayerIdx};
use crate::club::fact::{
    Adjustment, Bye, DatedRules, Entrant, Event, Game, InitialRating, Player, TextKind, clean_all,
};
use crate::club::restated::{Amendment, Restatement, Shift};
use crate::club::{ClubGame, Id, limits, settings};
use crate::format::feed::{self, Feed, FeedSystem};
use crate::i18n::{Label, Message};
use crate::tournament::{Regulations, Scoring, System};

pub fn draft(mut feed: Feed) -> Result<Draft, Message> {
    limits::check_counts(feed.games.len(), feed.players.len()).map_err(|limit| limit.label())?;
    clean(&mut feed).map_err(|kind| kind.label())?;
    sound_draft(feed).ok_or(msg!("feed-damaged"))
}

fn clean(feed: &mut Feed) -> Result<(), TextKind> {
    let players = feed.players.iter_mut();
    let names = players.flat_map(|player| [&mut player.name, &mut player.member_number]);
    let titles = feed.events.iter_mut().map(|event| &mut event.name);
    let titles = titles.chain([&mut feed.club.name]);
    clean_all(names.map(|name| (name, TextKind::Name)))?;
    clean_all(titles.map(|title| (title, TextKind::Title)))?;
    clean_all([
        (&mut feed.club.terms, TextKind::Prose),
        (&mut feed.about, TextKind::Prose),
    ])?;
    clean_all(
        feed.club
            .identity
            .texts()
            .map(|text| (text, TextKind::Name)),
    )?;
    let mut rules = feed.rules.iter_mut();
    rules.try_for_each(|dated| dated.rules.clean())
}

/// `None` for a damaged feed.
fn sound_draft(feed: Feed) -> Option<Draft> {
    let players = &feed.players;
    let events = feed.events.len();
    let mut ids: FxHashSet<Id> = players.iter().map(|player| player.id).collect();
    ids.extend(feed.events.iter().map(|event| event.id));
    if ids.len() != players.len() + events {
        return None;
    }
    for dated in &feed.rules {
        settings::check(&dated.rules).ok()?;
    }
    let seasons = &feed.club.seasons;
    let is_in_order = seasons.is_sorted_by(|one, next| one.first_day < next.first_day);
    let begins_too_early = seasons.iter().any(|season| season.first_day <= Day::FIRST);
    if !is_in_order || begins_too_early || seasons.len() > limits::SEASONS {
        return None;
    }
    let mut shifts = feed.restatements.iter().flat_map(|found| &found.shifts);
    if shifts.any(|shift| shift.player as usize >= players.len()) {
        return None;
    }
    let id = |player: u32| Some(players.get(player as usize)?.id);
    let seat = |player: u32| id(player).map(|_| PlayerIdx::new(player as usize));
    let event = |event: Option<u32>| {
        let event = event.map(|event| EventIdx::new(event as usize));
        let is_known = event.is_none_or(|event| event.index() < events);
        is_known.then_some(event)
    };
    let game = |game: &feed::FeedGame| {
        let players = ByColor::new(seat(game.white)?, seat(game.black)?);
        Some(Game {
            event: event(game.event)?,
            round: game.round,
            board: game.board,
            colors_unknown: game.colors_unknown,
            unrated: game.unrated,
            unequal_clocks: game.unequal_clocks,
            ..Game::new(game.date, players, game.result, game.clock)
        })
    };
    let record = |kind: &str, at: u64| feed.club.revision.derive(kind).nth(at);
    let restatement = |found: &feed::FeedRestatement| {
        let amendments = found.games.iter().zip(0..).map(|((before, after), at)| {
            let after = after.as_ref().and_then(game);
            let restored = after.filter(|_| found.restored.contains(&at));
            let voided = restored.map(|game| Game { void: true, ..game });
            Amendment {
                before: before.as_ref().and_then(game).or(voided),
                after,
            }
        });
        let shifts = found.shifts.iter().map(|shift| Shift {
            player: PlayerIdx::new(shift.player as usize),
            pool: shift.pool,
            month: shift.month,
            from: shift.from,
            to: shift.to,
            causes: shift.causes.clone(),
        });
        Restatement {
            confirmed: found.confirmed,
            amendments: amendments.collect(),
            shifts: shifts.collect(),
        }
    };
    let mut draft = Draft {
        name: feed.club.name.clone(),
        people: players.iter().map(person).collect(),
        ..Draft::default()
    };
    for (written, at) in feed.games.iter().zip(0..) {
        let (id, game) = (record("game", at), game(written)?);
        draft.games_mut().push(ClubGame { id, game });
    }
    for (bye, at) in feed.byes.iter().zip(0..) {
        let bye = Bye {
            day: bye.date,
            player: seat(bye.player)?,
            kind: bye.kind,
            event: event(bye.event)?,
            round: bye.round,
        };
        draft.byes.push((record("bye", at), bye));
    }
    for event in &feed.events {
        draft.events.push((event.id, whole_event(event, id)?));
    }
    for given in &feed.initial_ratings {
        draft.initial_ratings.push(InitialRating {
            player: seat(given.player)?,
            day: given.date,
            pool: given.pool,
            rating: given.rating,
            source: given.source,
            only_if_unrated: given.only_if_unrated,
            earlier_games: None,
        });
    }
    for (given, at) in feed.adjustments.iter().zip(0..) {
        let given = Adjustment {
            player: seat(given.player)?,
            day: given.date,
            pool: given.pool,
            points: given.points,
            for_fault: given.for_fault,
        };
        draft.adjustments.push((record("adjustment", at), given));
    }
    let first_rules = feed.rules.iter().find(|dated| dated.from.is_none())?;
    draft.rules = Some(first_rules.rules.clone());
    let change = |dated: &DatedRules| Some((dated.from?, dated.rules.clone()));
    let labels = players.iter().flat_map(|player| &player.labels);
    draft.site.identity = feed.club.identity.clone();
    draft.site.about = feed.about.clone();
    draft.site.seasons = feed.club.seasons.clone();
    draft.site.listing = feed.club.listing.clone();
    draft.site.listing.published_labels = crate::sorting::distinct(labels.cloned());
    draft.site.settings.terms = feed.club.terms.clone();
    draft.site.settings.names_faults = feed.adjustments.iter().any(|given| given.for_fault);
    draft.published = Some(Box::new(FeedExtras {
        rule_changes: feed.rules.iter().filter_map(change).collect(),
        restatements: feed.restatements.iter().map(restatement).collect(),
        teams: feed
            .events
            .iter()
            .filter_map(|event| Some((event.id, event.teams.clone()?)))
            .collect(),
        header: feed.club.clone(),
        lists: feed.lists,
    }));
    Some(draft)
}

fn person(shown: &feed::FeedPlayer) -> Person {
    let player = Player {
        name: shown.name.clone(),
        number: shown.number,
        member_number: shown.member_number.clone(),
        unvalidated: shown.unvalidated,
        unlisted: shown.unlisted,
        listed_until: shown.listed_until.map(Month::last_day),
        left: shown.left_ladder,
        junior_until: shown.junior_k_in.map(Month::last_day),
        labels: shown.labels.clone(),
        ..Player::default()
    };
    Person {
        id: shown.id,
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
        FeedSystem::Cup => (System::Cup, None),
        FeedSystem::Keizer(keizer) => (System::Swiss, Some(keizer)),
    };
    let not_levelled = event.not_levelled.iter().map(|&player| id(player));
    Some(Event {
        first_day: event.days.map(|days| days.0),
        last_day: event.days.map(|days| days.1),
        tie_breaks: event.tie_breaks.clone(),
        entrants: event.entrants.iter().map(entrant).collect::<Option<_>>()?,
        not_levelled: not_levelled.collect::<Option<_>>()?,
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
            baku: event.baku,
            virtual_points: event
                .virtual_points
                .iter()
                .map(|given| given.renamed(&id))
                .collect(),
        },
        section: event.section,
        prizes: event.prizes.clone().unwrap_or_default(),
        ..Event::new(event.name.clone(), system)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Pool;

    #[test]
    fn a_changed_rating_of_a_player_whom_the_feed_lacks_is_damage() {
        let text = include_str!("../../tests/files/version-2/feed.json");
        let feed: Feed = feed::read(text).unwrap().unwrap();
        let refusal = |player: usize| {
            let mut feed = feed.clone();
            let shift = feed::FeedShift {
                player: player as u32,
                pool: Pool::All,
                month: feed.club.date.month(),
                from: None,
                to: None,
                causes: Vec::new(),
            };
            feed.restatements.push(feed::FeedRestatement {
                confirmed: feed.club.date,
                games: Vec::new(),
                restored: Vec::new(),
                shifts: vec![shift],
            });
            draft(feed).err()
        };
        assert_eq!(refusal(feed.players.len() - 1), None);
        assert_eq!(refusal(feed.players.len()), Some(msg!("feed-damaged")));
    }
}
