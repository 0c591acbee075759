//! From a club to its feed, a field at a time.

mod parts;

use super::*;
use crate::club::night::OpenNight;
use crate::club::public::{self, Audience, PublicPlayer};
use crate::club::replay::Listed;
use crate::club::{Club, ClubGame, LeftOut, Replay, fact, restated};

struct FeedWriter<'a> {
    club: &'a Club,
    replay: &'a Replay,
    /// By member.
    players: Vec<PublicPlayer>,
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
        let date = replay.as_of;
        let rules = club.rules.on(replay.as_of);
        let night = OpenNight::of(club, date);
        let night = night.as_ref();
        let is_public = |game: &ClubGame, verdict: &Result<Pool, LeftOut>| match verdict {
            // The replay itself sets these aside, and until then they date their players'
            // initial ratings.
            Ok(_)
            | Err(
                LeftOut::TooFast
                | LeftOut::RatingGap
                | LeftOut::UnequalClocks
                | LeftOut::UnratedMatch,
            ) => true,
            Err(LeftOut::Void | LeftOut::Later | LeftOut::SamePlayer) => false,
            Err(_) => game.event.is_some() || night.is_some_and(|night| night.has(game)),
        };
        let games = || {
            club.games
                .iter()
                .zip(&replay.verdicts)
                .filter(|(game, verdict)| is_public(game, verdict))
        };
        let byes = || {
            club.byes
                .iter()
                .map(|(_, bye)| bye)
                .filter(|bye| match bye.event {
                    Some(_) => bye.day <= date,
                    None => {
                        bye.kind == ByeKind::Pairing
                            && night.is_some_and(|night| night.day == bye.day)
                    }
                })
        };
        let initial_ratings = || {
            club.initial_ratings
                .iter()
                .zip(&replay.initial_ratings_due)
                .filter_map(|((_, initial_rating), due)| due.then_some(initial_rating))
        };
        let adjustments = || {
            club.adjustments
                .iter()
                .map(|(_, adjustment)| adjustment)
                .filter(|adjustment| adjustment.day <= date)
        };
        let restatements = || {
            restatements
                .iter()
                .filter(|found| found.confirmed <= date && !found.shifts.is_empty())
        };

        let mut players = PublicPlayer::all(club, date, Audience::Public);
        let mut published: Vec<bool> = players.iter().map(|player| player.has_joined).collect();
        let entrants = club
            .events
            .iter()
            .flat_map(|event| &event.event.entrants)
            .filter_map(|entrant| club.find(entrant.player));
        let named = games()
            .flat_map(|(game, _)| game.players.both())
            .chain(byes().map(|bye| bye.player))
            .chain(entrants);
        for at in named
            .chain(initial_ratings().map(|initial_rating| initial_rating.player))
            .chain(adjustments().map(|adjustment| adjustment.player))
        {
            published[at.index()] = true;
        }
        let places = published
            .iter()
            .scan(0, |next, &is| {
                Some(is.then(|| std::mem::replace(next, *next + 1)))
            })
            .collect();
        // A namesake who is not published must leave no mark on one who is.
        let shown = players.iter_mut().zip(&published);
        public::tag_namesakes(club, shown.filter_map(|(player, is)| is.then_some(player)));
        let writer = FeedWriter {
            club,
            replay,
            players,
            places,
        };

        let players = writer.players();
        let days = games()
            .next()
            .zip(games().next_back())
            .map(|((first, _), (last, _))| (first.played.month(), last.played.month()));
        let dated = club
            .rules
            .changes
            .iter()
            .map(|(from, rules)| (Some(*from), rules));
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
                number_prefix: rules
                    .player_numbers
                    .as_ref()
                    .map(|numbers| numbers.prefix.clone())
                    .unwrap_or_default(),
                terms: club.site.terms.clone(),
                organiser_address: String::new(),
                listing: fact::Listing {
                    published_labels: Vec::new(),
                    ..club.listing.clone()
                },
                identity: club.identity.clone(),
            },
            lists: Vec::new(),
            made_from: None,
            front: None,
            rules: [(None, &club.rules.first)]
                .into_iter()
                .chain(dated)
                .map(|(from, rules)| DatedRules {
                    from,
                    rules: rules.clone(),
                })
                .collect(),
            events: club
                .events
                .iter()
                .zip(0..)
                .map(|(event, at)| writer.event(event, at))
                .collect(),
            games: games()
                .filter_map(|(game, verdict)| {
                    Some(FeedGame {
                        unrated: matches!(
                            verdict,
                            Err(LeftOut::Expelled | LeftOut::Unrated | LeftOut::InTypedList)
                        ),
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
                        event: bye.event.map(|event| event.index() as u32),
                        round: bye.round,
                    })
                })
                .collect(),
            initial_ratings: initial_ratings()
                .filter_map(
                    |&fact::InitialRating {
                         player,
                         day,
                         pool,
                         rating,
                         source,
                         only_if_unrated,
                         // The day is already the one that the answer gives.
                         earlier_games: _,
                     }| {
                        Some(FeedInitialRating {
                            date: day,
                            player: writer.place(player)?,
                            pool,
                            rating,
                            source,
                            only_if_unrated,
                        })
                    },
                )
                .collect(),
            adjustments: adjustments()
                .filter_map(|adjustment| writer.adjustment(adjustment))
                .collect(),
            restatements: restatements()
                .map(|found| writer.restatement(found))
                .collect(),
            players,
        };
        feed.club.revision = Id::ROOT.derive(feed.bytes());
        (feed.club.date, feed.club.organiser_address, feed.lists) =
            (date, organiser_address.into(), writer.lists(lists));
        feed
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a feed has only text keys")
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.text().into_bytes()
    }

    pub fn summary(&self) -> FeedSummary {
        FeedSummary {
            club: self.club.clone(),
            lists: self.lists.clone(),
            players: self.players.clone(),
            front: self.front.clone(),
        }
    }
}
