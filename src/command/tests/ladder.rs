//! A ladder that was worked by hand, in the club and on its site.

use super::events::DRAW;
use super::*;
use crate::club::fact::{InitialRatingSource, LadderRules};
use crate::query::requests::{GetLadder, GetLadderMoves};
use crate::query::{RatedClub, Source, View, ladder};

/// A has the highest rating and E the lowest. F has none. A challenge counts two places up.
fn club() -> Organiser {
    let mut club = Organiser::new(Preset::Elo, &["E", "D", "C", "B", "A", "F"]);
    for (name, rating) in [
        ("A", "1900"),
        ("B", "1800"),
        ("C", "1700"),
        ("D", "1600"),
        ("E", "1500"),
    ] {
        let source = InitialRatingSource::ClubList;
        let given = InitialRating::new(id(name), club.today, None, rating.parse().unwrap(), source);
        club.act(giving_rating(id(name).derive("rating"), given));
    }
    club.act(Command::SetListing(Listing {
        ladder: Some(LadderRules {
            first_day: club.today,
            reach: Some(2),
            earlier_reaches: Vec::new(),
        }),
        ..Listing::default()
    }));
    club
}

fn order_in(rated: RatedClub) -> String {
    let query = GetLadder {
        view: View::of(Source::File),
        pool: None,
        page: 0,
    };
    let rungs = ladder::list(rated, &query).unwrap().rungs.rows.into_iter();
    rungs.map(|rung| rung.player.name).collect()
}

#[track_caller]
fn expect_order(club: &Organiser, expected: &str) {
    assert_eq!(club.ask(order_in), expected);
    let mut site = club.site();
    assert_eq!(
        order_in(site.rated_club(View::of(Source::Feed), club.today)),
        expected
    );
}

#[test]
fn it_starts_from_the_ratings_and_follows_the_games() {
    let mut club = club();
    expect_order(&club, "ABCDE");
    club.beats("2026-09-01", "D", "B");
    expect_order(&club, "ADBCE");
    club.on("2026-09-30").beats("2026-09-03", "E", "D");
    club.beats("2026-09-04", "A", "D");
    let draw = club.new_game("2026-09-05", "B", "A", DRAW);
    club.act(Command::Enter(draw));
    expect_order(&club, "ADBCE");
    club.beats("2026-09-10", "F", "C");
    expect_order(&club, "ADBFCE");
    // Entered late, this puts E two below D by 3 September, so that that win counts after all.
    let late = club.beats("2026-09-02", "E", "C");
    expect_order(&club, "AEDBFC");
    club.act(club.edit_game(late, |game| game.void = true));
    expect_order(&club, "ADBFCE");

    let query = GetLadderMoves {
        view: View::of(Source::File),
        pool: Pool::All,
        player: id("C"),
    };
    let own = club.ask(|rated| ladder::moves(rated, &query)).unwrap();
    assert_eq!(own.may_challenge, ["F", "B"]);
    let moves: Vec<String> = own.moves.iter().map(english).collect();
    let moves: Vec<&str> = moves
        .iter()
        .map(|line| line.split_once(": ").unwrap().1)
        .collect();
    assert_eq!(
        moves,
        [
            "place 5, for losing to F",
            "place 4, passed by D",
            "place 3, at the start"
        ]
    );
}

#[test]
fn someone_who_leaves_or_is_erased_gives_up_their_place_and_undoes_no_earlier_move() {
    let mut club = club();
    club.beats("2026-09-01", "E", "C");
    club.beats("2026-09-01", "E", "A");
    club.on("2026-10-20").act(Command::Erase(id("A")));
    expect_order(&club, "EBCD");
    club.act(club.edit_player("B", |player| player.left = Some(day("2026-10-05"))));
    club.beats("2026-10-20", "D", "E");
    expect_order(&club, "DEC");
}

#[test]
fn neither_a_departure_nor_another_reach_changes_what_an_earlier_win_did() {
    let mut club = club();
    club.on("2026-09-28").beats("2026-09-05", "D", "A");
    club.beats("2026-09-06", "E", "C");
    expect_order(&club, "ABECD");
    club.act(club.edit_player("B", |player| player.left = Some(day("2026-09-10"))));
    club.act(Command::Erase(id("C")));
    expect_order(&club, "AED");
    let mut listing = club.club().listing;
    listing.ladder.as_mut().unwrap().reach = Some(1);
    club.on("2026-10-01").act(Command::SetListing(listing));
    club.beats("2026-10-01", "D", "A");
    expect_order(&club, "AED");
}
