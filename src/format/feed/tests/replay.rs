//! A visitor's replay of a feed gives the organiser's numbers, whatever the club and the date.

use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::*;
use crate::chess::Rating;
use crate::club::{Action, Edit};
use crate::query::publish::make_feed;

const FIRST_DAY: Day = Day::known(2025, 10, 1);
const SOURCES: [InitialRatingSource; 3] = [
    InitialRatingSource::File,
    InitialRatingSource::ClubList,
    InitialRatingSource::Estimate,
];

fn organiser(rules: RuleSet, files: &[&str]) -> Organiser {
    let draft = open_with(
        &files.iter().map(|file| file.as_bytes()).collect::<Vec<_>>(),
        &Default::default(),
    )
    .unwrap();
    Organiser {
        ledger: draft.ledger(rules, Stamp::root(TODAY)),
        today: TODAY,
        last_id: id("dice"),
    }
}

fn member(club: &Organiser, name: &str) -> Id {
    let club = club.club();
    club.member(index(&club, name)).id
}

fn record(club: &mut Organiser, fact: Fact) {
    let record = club.next_id();
    let id = club.next_id();
    club.ledger.write(
        Edit::new(Action::Rating).with(record, fact),
        Stamp { id, today: TODAY },
    );
}

fn open(
    club: &mut Organiser,
    name: &str,
    day: Day,
    pool: Option<Pool>,
    rating: i32,
    source: InitialRatingSource,
) {
    let player = member(club, name);
    let rating = crate::chess::GivenRating::new(rating).unwrap();
    record(
        club,
        Fact::InitialRating(fact::InitialRating::new(player, day, pool, rating, source)),
    );
}

/// A rating for every pool, from the club's own list.
fn list(club: &mut Organiser, name: &str, date: &str, rating: i32) {
    let source = InitialRatingSource::ClubList;
    open(club, name, day(date), None, rating, source);
}

#[track_caller]
fn assert_replays(club: &Organiser, date: Day) -> Feed {
    let feed = LoadedSource::new(club.ledger.clone()).feed("", date);
    let mut loaded_source = visit(&feed.bytes());
    let rated = loaded_source.rated_club(OWN, Day::LAST);
    assert!(!rated.replay_differs());
    let again = make_feed::feed(rated, &[], "");
    assert_eq!(
        (&again.lists, &again.players, &again.games),
        (&feed.lists, &feed.players, &feed.games)
    );
    feed
}

#[test]
fn a_roster_dated_after_the_feed_still_opens_its_games() {
    let mut club = organiser(
        Preset::Elo.rules(),
        &["date,white,black,result\n2026-09-03,Ana,Beto,1/2-1/2\n"],
    );
    for name in ["Ana", "Beto"] {
        open(
            &mut club,
            name,
            day("2026-12-20"),
            None,
            1700,
            InitialRatingSource::File,
        );
    }
    list(&mut club, "Ana", "2026-12-21", 1900);
    let feed = assert_replays(&club, day("2026-11-01"));
    // A draw between equals moves neither.
    assert_eq!(
        feed.lists[0]
            .players
            .iter()
            .map(|line| line.rating)
            .collect::<Vec<_>>(),
        [Some(Rating(1700)); 2]
    );
    assert_eq!(feed.initial_ratings.len(), 2);
}

#[test]
fn a_first_game_that_was_too_fast_to_rate_dates_an_opening_as_it_did_for_the_organiser() {
    let games = "date,white,black,result,clock,event\n2026-08-20,Beto,Caro,1-0,5+3,Open\n\
                 2026-09-05,Ana,Caro,1-0,1+0,\n2026-09-15,Ana,Beto,1-0,5+3,Open\n";
    let mut club = organiser(
        Preset::Fide.rules(),
        &["name,rating\nBeto,1800\nCaro,1800\n", games],
    );
    list(&mut club, "Ana", "2026-09-10", 1800);
    assert_replays(&club, TODAY);
}

#[test]
fn an_opening_that_is_changed_and_changed_back_on_one_day_ends_as_it_began() {
    let mut club = organiser(Preset::Elo.rules(), &["name,rating\nAna,\n"]);
    for rating in [1700, 1600, 1700] {
        list(&mut club, "Ana", "2026-09-10", rating);
    }
    assert_eq!(
        assert_replays(&club, TODAY).lists[0].players[0].rating,
        Some(Rating(1700))
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_club_on_any_date(
        games in prop::collection::vec((0..500i32, 0..6usize, 1..6usize, 0..8usize, 0..4usize, 0..4usize), 0..60),
        initial_ratings in prop::collection::vec(
            (2..6usize, 0..500i32, 0..6usize, 1300..2700i32, select(&SOURCES[..])),
            0..6,
        ),
        adjustments in prop::collection::vec(
            (2..6usize, 0..500i32, select(Vec::from_iter(Pool::iter())), -300..300i16),
            0..3,
        ),
        preset in select(Vec::from_iter(Preset::iter())),
        (takes_initial_ratings, changes_mind) in (prop::bool::weighted(0.8), prop::option::of(0..400i32)),
        date in 0..500i32,
    ) {
        let row = |(days, white, step, outcome, event, clock): (i32, usize, usize, usize, usize, usize)| {
            // The last two events run on the same days.
            let played = FIRST_DAY.plus_days(if event == 0 { days } else { 85 * event.min(2) as i32 + days % 3 * 10 });
            let outcome = Outcome::ALL[outcome % (3 + outcome / 6 * 5)];
            let clock = ["1+0", "5+3", "15+10", "90+30"][clock];
            let event = ["", "A", "B", "C"][event];
            format!("{played},P{white},P{},{outcome},{clock},{event}\n", (white + step) % 6)
        };
        let games: String = games.into_iter().map(row).collect();
        let mut club = organiser(RuleSet { takes_initial_ratings, ..preset.rules() }, &[
            "name,rating,born\nP0,1900,2007\nP1,1800,2015\nP2,1700,1950\nP3,,\nP4,,2012\n",
            &format!("date,white,black,result,clock,event\n{FIRST_DAY},P5,P0,1-0,5+3,\n{games}"),
        ]);
        for (player, days, pool, rating, source) in initial_ratings {
            open(&mut club, &format!("P{player}"), FIRST_DAY.plus_days(days), Pool::iter().nth(pool), rating, source);
        }
        for (player, days, pool, points) in adjustments {
            let player = member(&club, &format!("P{player}"));
            let day = FIRST_DAY.plus_days(days);
            record(&mut club, Fact::Adjustment(fact::Adjustment { player, day, pool, points, for_fault: false }));
        }
        if let Some(days) = changes_mind {
            let rules = RuleSet { takes_initial_ratings: !takes_initial_ratings, ..preset.rules() };
            record(&mut club, Fact::rules(Some(FIRST_DAY.plus_days(days)), rules).1);
        }
        club.act(Command::Erase(member(&club, "P1")));
        let date = FIRST_DAY.plus_days(date).min(TODAY);
        let feed = assert_replays(&club, date);
        prop_assert!(feed.players.iter().all(|player| player.junior_k_in <= Some(date.month())));
    }
}
