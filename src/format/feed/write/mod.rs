//! From a club to its feed, a field at a time.

mod event;
mod parts;

use std::iter::once;

use super::*;
use crate::club::night::OpenNight;
use crate::club::public::{self, Audience, PublicPlayer};
use crate::club::replay::Listed;
use crate::club::{Club, ClubGame, LeftOut, Replay, RuleSet, fact, restated};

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
                | LeftOut::UnratedMatch
                | LeftOut::EarlierSeason,
            ) => true,
            Err(LeftOut::Void | LeftOut::Later | LeftOut::SamePlayer) => false,
            Err(_) => game.event.is_some() || night.is_some_and(|night| night.has(game)),
        };
        let games = club.games.iter().zip(&replay.verdicts);
        let games = games.filter(|(game, verdict)| is_public(game, verdict));
        let byes = club.byes.iter().map(|(_, bye)| bye);
        let byes = byes.filter(|bye| match bye.event {
            Some(_) => bye.day <= date,
            None => bye.kind == ByeKind::Pairing && night.is_some_and(|night| night.day == bye.day),
        });
        // Those of earlier seasons are needed for those seasons' lists.
        let is_earlier = club.earlier_initial_ratings(replay.rated_from);
        let initial_ratings = club.initial_ratings.iter().enumerate();
        let initial_ratings = initial_ratings.filter_map(|(at, (_, given))| {
            let was_due = is_earlier[at] && club.rules.on(given.day).takes_initial_ratings;
            (was_due || replay.initial_ratings_due()[at]).then_some(given)
        });
        let adjustments = club.adjustments.iter().map(|(_, adjustment)| adjustment);
        let adjustments = adjustments.filter(|adjustment| adjustment.day <= date);
        let restatements = restatements
            .iter()
            .filter(|found| found.confirmed <= date && !found.shifts.is_empty());

        let mut players = PublicPlayer::all(club, date, Audience::Public);
        let mut published: Vec<bool> = players.iter().map(|player| player.has_joined).collect();
        let entrants = club.events.iter().flat_map(|event| &event.event.entrants);
        let named = (games.clone().flat_map(|(game, _)| game.players.both()))
            .chain(byes.clone().map(|bye| bye.player))
            .chain(entrants.filter_map(|entrant| club.find(entrant.player)))
            .chain(initial_ratings.clone().map(|given| given.player))
            .chain(adjustments.clone().map(|adjustment| adjustment.player));
        for at in named {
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

        let mut months = games.clone().map(|(game, _)| game.played.month());
        let months = months.clone().next().zip(months.next_back());
        let dated = |from, rules: &RuleSet| DatedRules {
            from,
            rules: rules.clone(),
        };
        let changes = club.rules.changes.iter();
        let changes = changes.map(|(from, rules)| dated(Some(*from), rules));
        let numbers = rules.player_numbers.as_ref();
        let events = club.events.iter().zip(0..);
        let game = |(game, verdict): (&ClubGame, &Result<Pool, LeftOut>)| {
            let unrated = matches!(
                verdict,
                Err(LeftOut::Expelled | LeftOut::Unrated | LeftOut::InTypedList)
            );
            Some(FeedGame {
                unrated,
                ..writer.game(game)?
            })
        };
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
                months,
                report_days: rules.reports.map(|reports| reports.report_days),
                counts_unclocked: rules.reports.is_some() && !rules.needs_clock,
                number_prefix: numbers.map_or(String::new(), |numbers| numbers.prefix.clone()),
                terms: club.site.terms.clone(),
                organiser_address: String::new(),
                listing: fact::Listing {
                    published_labels: Vec::new(),
                    ..club.listing.clone()
                },
                identity: club.identity.clone(),
                seasons: club.seasons.clone(),
                has_about: !club.about.is_empty(),
            },
            lists: Vec::new(),
            about: club.about.clone(),
            about_page: Vec::new(),
            made_from: None,
            front: None,
            rules: once(dated(None, &club.rules.first))
                .chain(changes)
                .collect(),
            events: events.map(|(event, at)| writer.event(event, at)).collect(),
            games: games.filter_map(game).collect(),
            byes: byes.filter_map(|bye| writer.bye(bye)).collect(),
            initial_ratings: initial_ratings
                .filter_map(|given| writer.initial_rating(given))
                .collect(),
            adjustments: adjustments
                .filter_map(|adjustment| writer.adjustment(adjustment))
                .collect(),
            restatements: restatements
                .map(|found| writer.restatement(found))
                .collect(),
            players: writer.players(),
        };
        feed.club.revision = Id::ROOT.derive(feed.bytes());
        feed.club.date = date;
        feed.club.organiser_address = organiser_address.into();
        feed.lists = writer.lists(lists);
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
