//! From a club to its feed, a field at a time.

use rustc_hash::FxHashMap;

use super::*;
use crate::club::replay::Listed;
use crate::club::{Club, ClubEvent, LeftOut, Member, Replay, fact, names, restated};
use crate::rating::category;

/// An import can amend thousands of games on one day, and a page names three.
const MOST_AMENDMENTS: usize = 200;

struct FeedWriter<'a> {
    club: &'a Club,
    replay: &'a Replay,
    /// Each member's place among the feed's players, if they are published.
    places: Vec<Option<u32>>,
}

impl Feed {
    /// `lists` are the ranking's own, by pool.
    pub fn of(
        club: &Club,
        replay: &Replay,
        lists: &[(Pool, &[Listed])],
        restatements: &[restated::Restatement],
        organiser_address: &str,
    ) -> Feed {
        let (date, rules) = (replay.as_of, club.rules.on(replay.as_of));
        let is_public = |game: &fact::Game<u32>, verdict: &Result<Pool, LeftOut>| match verdict {
            // The replay itself sets these two aside, and until then they date their players' initial ratings.
            Ok(_) | Err(LeftOut::TooFast | LeftOut::RatingGap) => true,
            Err(LeftOut::Void | LeftOut::Later | LeftOut::SamePlayer) => false,
            Err(_) => game.event.is_some(),
        };
        let games = || club.games.iter().zip(&replay.verdicts).filter(|(game, verdict)| is_public(game, verdict));
        let byes = || club.byes.iter().map(|(_, bye)| bye).filter(|bye| bye.day <= date && bye.event.is_some());
        let initial_ratings = || {
            club.initial_ratings
                .iter()
                .zip(&replay.initial_ratings_due)
                .filter_map(|((_, initial_rating), due)| due.then_some(initial_rating))
        };
        let adjustments =
            || club.adjustments.iter().map(|(_, adjustment)| adjustment).filter(|adjustment| adjustment.day <= date);
        let restatements = || restatements.iter().filter(|found| found.confirmed <= date && !found.shifts.is_empty());

        // Someone whom only a report or an unanswered sign-up names is not published.
        let has_joined = |member: &Member| {
            member.is_ranked(date)
                && !member.player.awaits_answer
                && (member.player.terms.is_some() || !member.player.unvalidated)
        };
        let mut published: Vec<bool> = club.members.iter().map(has_joined).collect();
        let entrants =
            club.events.iter().flat_map(|event| &event.event.entrants).filter_map(|entrant| club.find(entrant.player));
        let named =
            games().flat_map(|(game, _)| game.players.both()).chain(byes().map(|bye| bye.player)).chain(entrants);
        for at in named
            .chain(initial_ratings().map(|initial_rating| initial_rating.player))
            .chain(adjustments().map(|adjustment| adjustment.player))
        {
            published[at as usize] = true;
        }
        let places =
            published.iter().scan(0, |next, &is| Some(is.then(|| std::mem::replace(next, *next + 1)))).collect();
        let writer = FeedWriter { club, replay, places };

        let players = writer.players();
        let days = games()
            .next()
            .zip(games().next_back())
            .map(|((first, _), (last, _))| (first.played.month(), last.played.month()));
        let dated = club.rules.changes.iter().map(|(from, rules)| (Some(*from), rules));
        let mut feed = Feed {
            format: FORMAT.into(),
            version: VERSION,
            club: FeedHeader {
                id: club.id,
                name: club.name.clone(),
                date: Day::FIRST,
                revision: Id::ROOT,
                preset: rules.method.preset(),
                counted_games: replay.verdicts.iter().flatten().count() as u32,
                events: club.events.len() as u32,
                months: days,
                report_days: rules.reports.map(|reports| reports.report_days),
                counts_unclocked: rules.reports.is_some() && !rules.needs_clock,
                number_prefix: rules.player_numbers.as_ref().map(|numbers| numbers.prefix.clone()).unwrap_or_default(),
                terms: club.site.terms.clone(),
                organiser_address: String::new(),
            },
            lists: Vec::new(),
            rules: [(None, &club.rules.first)]
                .into_iter()
                .chain(dated)
                .map(|(from, rules)| DatedRules { from, rules: rules.clone() })
                .collect(),
            events: club.events.iter().zip(0..).map(|(event, at)| writer.event(event, at)).collect(),
            games: games()
                .filter_map(|(game, verdict)| {
                    Some(FeedGame {
                        unrated: matches!(verdict, Err(LeftOut::Expelled | LeftOut::Unrated)),
                        ..writer.game(game)?
                    })
                })
                .collect(),
            byes: byes()
                .filter_map(|bye| {
                    Some(FeedBye {
                        date: bye.day,
                        player: writer.place(bye.player)?,
                        kind: bye.kind,
                        event: bye.event?,
                        round: bye.round,
                    })
                })
                .collect(),
            initial_ratings: initial_ratings()
                .filter_map(|&fact::InitialRating { player, day, pool, rating, source, only_if_unrated }| {
                    Some(FeedInitialRating {
                        date: day,
                        player: writer.place(player)?,
                        pool,
                        rating,
                        source,
                        only_if_unrated,
                    })
                })
                .collect(),
            adjustments: adjustments().filter_map(|adjustment| writer.adjustment(adjustment)).collect(),
            restatements: restatements().map(|found| writer.restatement(found)).collect(),
            players,
        };
        feed.club.revision = Id::ROOT.derive(feed.bytes());
        (feed.club.date, feed.club.organiser_address, feed.lists) =
            (date, organiser_address.into(), writer.lists(lists, &feed.players));
        feed
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a feed has only text keys")
    }

    pub fn into_summary(self) -> FeedSummary {
        FeedSummary { club: self.club, lists: self.lists, players: self.players }
    }
}

impl FeedWriter<'_> {
    fn place(&self, member: u32) -> Option<u32> {
        self.places[member as usize]
    }

    fn players(&self) -> Vec<FeedPlayer> {
        let (juniors, rules) = (self.replay.junior_months(self.club), self.club.rules.on(self.replay.as_of));
        let player = |(member, at): (&Member, u32)| FeedPlayer {
            id: member.public_id(at),
            name: member.public_name(),
            number: member.player.number,
            member_number: member.player.member_number.clone(),
            unvalidated: member.player.unvalidated && rules.marks_unvalidated,
            unlisted: !member.is_ranked(self.replay.as_of),
            listed_until: self.listed_until(member),
            junior_k_in: juniors[at as usize],
        };
        self.club.members.iter().zip(0..).filter(|&(_, at)| self.place(at).is_some()).map(player).collect()
    }

    fn listed_until(&self, member: &Member) -> Option<Month> {
        let expelled = member.conduct.expulsion().filter(|fault| fault.day <= self.replay.as_of && !member.erased);
        expelled.map(|fault| fault.day.month().plus(-1)).or(member.player.listed_until.map(Day::month))
    }

    fn lists(&self, lists: &[(Pool, &[Listed])], players: &[FeedPlayer]) -> Vec<FeedList> {
        let mut namesakes = FxHashMap::<String, Vec<Id>>::default();
        for player in players.iter() {
            namesakes.entry(names::key(&player.name)).or_default().push(player.id);
        }
        let line = |listed: &Listed| {
            let (player, number) = (
                &players[self.place(listed.player)? as usize],
                self.club.player_number(self.club.member(listed.player)),
            );
            let same = &namesakes[&names::key(&player.name)];
            let tag = || {
                number
                    .clone()
                    .or(same.iter().position(|&id| id == player.id).map(|at| (at + 1).to_string()))
                    .unwrap_or_default()
            };
            Some(FeedLine {
                id: player.id,
                rank: listed.rank,
                name: if same.len() > 1 { format!("{} ({})", player.name, tag()) } else { player.name.clone() },
                rating: listed.rating,
                change: listed.last_change,
                movement: listed.movement,
                games: listed.games,
                points: listed.points.value(),
                category: listed
                    .rating
                    .and_then(|rating| category::of(&self.club.rules.on(self.replay.as_of).categories, rating))
                    .cloned(),
                provisional: listed.provisional,
                unvalidated: player.unvalidated,
                inactive: listed.inactive,
                number,
            })
        };
        let list = |&(pool, listed): &(Pool, &[Listed])| {
            let mut players: Vec<FeedLine> = listed.iter().filter_map(line).collect();
            // By the public name, so that the order says nothing of a hidden one.
            players.sort_by_cached_key(|line| (std::cmp::Reverse(line.rating), names::fold(&line.name)));
            FeedList { pool, players }
        };
        lists.iter().map(list).collect()
    }

    fn game(&self, game: &fact::Game<u32>) -> Option<FeedGame> {
        let &fact::Game { played, players, outcome, clock, event, round, colors_unknown, .. } = game;
        let (white, black) = (self.place(players.white)?, self.place(players.black)?);
        Some(FeedGame {
            date: played,
            white,
            black,
            result: outcome,
            clock,
            event,
            round,
            colors_unknown,
            unrated: false,
        })
    }

    fn event(&self, ClubEvent { id, event, days, games, .. }: &ClubEvent, at: u64) -> FeedEvent {
        let place = |id: Id| self.place(self.club.find(id)?);
        // An imported event's id is a hash of its first game, names and all.
        let is_hidden = |player: u32| self.club.member(player).public_id(player) != self.club.member(player).id;
        let hides_a_name = event.clock.is_none()
            && games.iter().any(|&game| self.club.game(game).players.both().into_iter().any(is_hidden));
        let entrant = |entrant: &fact::Entrant| {
            Some(FeedEntrant { player: place(entrant.player)?, rating: entrant.rating, withdrawn: entrant.withdrawn })
        };
        FeedEvent {
            id: if hides_a_name { Id::ROOT.derive("event").nth(at) } else { *id },
            name: event.name.clone(),
            system: event.system,
            days: *days,
            clock: event.clock,
            schedule: event.schedule.clone(),
            open: event.open,
            tie_breaks: event.tie_breaks.clone(),
            entrants: event.entrants.iter().filter_map(entrant).collect(),
            not_levelled: event.not_levelled.iter().filter_map(|&id| place(id)).collect(),
        }
    }

    fn adjustment(
        &self,
        &fact::Adjustment { player, day, pool, points, for_fault }: &fact::Adjustment<u32>,
    ) -> Option<FeedAdjustment> {
        Some(FeedAdjustment {
            date: day,
            player: self.place(player)?,
            pool,
            points,
            for_fault: for_fault && self.club.site.names_faults,
        })
    }

    fn restatement(&self, found: &restated::Restatement) -> FeedRestatement {
        let (mut games, mut restored, mut places) = (Vec::new(), Vec::new(), FxHashMap::default());
        for (amendment, at) in found.amendments.iter().zip(0u32..) {
            let [before, after] = amendment.counted().map(|game| self.game(&game?));
            if before != after && games.len() < MOST_AMENDMENTS {
                places.insert(at, games.len() as u32);
                restored.extend(amendment.is_restored().then_some(games.len() as u32));
                games.push((before, after));
            }
        }
        let shift = |&restated::Shift { player, pool, month, from, to, ref causes }| {
            let causes = causes.iter().filter_map(|cause| places.get(cause).copied()).collect();
            Some(FeedShift { player: self.place(player)?, pool, month, from, to, causes })
        };
        FeedRestatement {
            confirmed: found.confirmed,
            games,
            restored,
            shifts: found.shifts.iter().filter_map(shift).collect(),
        }
    }
}
