//! With K 32 from 1500 each, a first win is worth 16 and a second 32 × (1 − 0.546) = 14.53.

use super::events::start;
use super::*;
use crate::command::events::Seeding;
use crate::query::past_seasons::past_seasons;
use crate::query::publish::after_event;
use crate::query::requests::GetSeason;
use crate::query::{RatedClub, Source, View, event, season};

pub(super) fn starting(first_day: &str, ratings_begin_again: bool) -> Command {
    Command::StartSeason(SeasonStart {
        first_day: day(first_day),
        ratings_begin_again,
    })
}

/// Ana wins on 1 September, and Beto on the 20th, which is today.
fn club() -> Organiser {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro"]);
    club.beats("2026-09-01", "Ana", "Beto");
    club.on("2026-09-20").beats("2026-09-20", "Beto", "Ana");
    club
}

fn champions(rated: RatedClub) -> Vec<String> {
    let seasons = past_seasons(rated).into_iter();
    let leaders = seasons.flat_map(|season| {
        season
            .leaders
            .into_iter()
            .map(move |one| (season.last_day, one))
    });
    leaders
        .map(|(last, one)| format!("{last} {} {}", one.player.name, one.rating))
        .collect()
}

fn list_of(source: &mut LoadedSource, as_of: &str) -> Vec<i32> {
    let view = View {
        day: Some(day(as_of)),
        ..View::of(Source::Feed)
    };
    let rated = source.rated_club(view, day("2027-01-01"));
    assert!(!rated.replay_differs());
    rated
        .list(Pool::All)
        .iter()
        .map(|row| row.rating.unwrap().0)
        .collect()
}

#[test]
fn ratings_go_on_or_begin_again_and_the_final_list_stays() {
    // Going on, Beto's win from 32 points behind is worth 32 × 0.546 = 17.47.
    for (begin_again, list) in [
        (false, ["Beto 1501", "Ana 1499"]),
        (true, ["Beto 1516", "Ana 1484"]),
    ] {
        let mut club = club();
        let batch = club.act(starting("2026-09-15", begin_again));
        club.is_already_so(starting("2026-09-15", begin_again));
        assert_eq!(club.list(), list);
        assert_eq!(club.list_on(day("2026-09-14")), ["Ana 1516", "Beto 1484"]);
        assert_eq!(
            club.organiser_view(|view| champions(view.rated)),
            ["2026-09-14 Ana 1516"]
        );
        assert_eq!(club.club().members.len(), 3);

        club.clone().act(Command::DropSeason(day("2026-09-15")));
        club.act(Command::Undo(batch));
        assert_eq!(club.list(), ["Beto 1501", "Ana 1499"]);
        assert!(club.organiser_view(|view| champions(view.rated)).is_empty());
    }
}

#[test]
fn a_late_game_of_the_old_season_moves_only_its_final_list() {
    let mut club = club();
    club.act(starting("2026-09-15", true));
    club.beats("2026-09-02", "Ana", "Beto");
    assert_eq!(club.list(), ["Beto 1516", "Ana 1484"]);
    assert_eq!(
        club.organiser_view(|view| champions(view.rated)),
        ["2026-09-14 Ana 1531"]
    );
}

#[test]
fn a_season_that_is_set_ahead_waits_for_its_day() {
    let mut club = club();
    club.act(starting("2026-10-01", true));
    assert_eq!(club.list(), ["Beto 1501", "Ana 1499"]);
    assert!(club.organiser_view(|view| champions(view.rated)).is_empty());
    assert!(club.on("2026-10-01").list().is_empty());
    assert_eq!(
        club.organiser_view(|view| champions(view.rated)),
        ["2026-09-30 Beto 1501"]
    );
    club.refuses(starting("2026-10-02", true), "no games");
    club.refuses(starting("2028-01-01", true), "at the latest");
}

#[test]
fn typed_ratings_and_adjustments_stay_in_their_season_also_on_the_site() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto"]);
    for name in ["Ana", "Beto"] {
        club.act(super::players::initial_rating(name, 1800));
    }
    club.beats("2026-09-01", "Ana", "Beto");
    let adjustment = club.adjustment("Beto", Pool::All, -25);
    club.act(adjust(id("adjustment"), adjustment, "late"));
    club.on("2026-09-20").act(starting("2026-09-15", true));
    club.beats("2026-09-20", "Beto", "Ana");
    for mut source in [LoadedSource::new(club.ledger.clone()), club.site()] {
        assert_eq!(list_of(&mut source, "2026-09-14"), [1816, 1759]);
        assert_eq!(list_of(&mut source, "2026-09-20"), [1516, 1484]);
    }
}

#[test]
fn awards_do_not_reach_back_past_the_day_that_the_ratings_began_again() {
    let mut club = club();
    club.act(starting("2026-09-15", true));
    let most_improved = |last_day| {
        let query = GetSeason {
            view: View::of(Source::File),
            pool: None,
            first_day: day("2026-09-01"),
            last_day: day(last_day),
            least_games: 1,
            group: None,
        };
        let season = club.organiser_view(|view| season::season(view.rated, &query).unwrap());
        let (winner, words) = &season.awards[0].winners[0];
        format!(
            "{} {} {}",
            season.first_day,
            winner.name,
            english(words.as_ref().unwrap())
        )
    };
    assert_eq!(most_improved("2026-09-20"), "2026-09-15 Beto +16 in 1 game");
    assert_eq!(most_improved("2026-09-14"), "2026-09-01 Ana +16 in 1 game");
}

#[test]
fn a_tournament_is_not_cut_in_two_and_keeps_its_new_list_in_later_seasons() {
    let mut club = Organiser::new(Preset::PuertoReal, &["A", "B", "C", "D"]);
    for (name, rating) in [("A", 1200), ("B", 1200), ("C", 1200), ("D", 1210)] {
        club.act(super::players::initial_rating(name, rating));
    }
    club.act(start(LEAGUE, &["A", "B", "C"], Seeding::ClubRating));
    for (winner, loser) in [("A", "B"), ("A", "C"), ("B", "C")] {
        club.score(winner, loser, WIN);
    }
    club.on("2026-09-05")
        .refuses(starting("2026-09-05", true), "in the middle of");
    club.rule(Ruling::Close);
    club.on("2026-09-20").act(starting("2026-09-15", true));
    club.beats("2026-09-20", "B", "C");

    let after = club.organiser_view(|view| after_event::lists(view.rated, id("event")).unwrap());
    let line = |new: &after_event::NewLine| {
        format!(
            "{} {} {}",
            new.line.name,
            new.before.unwrap(),
            new.line.rating.unwrap()
        )
    };
    // With K 40, a win between equals is worth 20.
    assert_eq!(
        after.lists[0].1.iter().map(line).collect::<Vec<_>>(),
        ["A 1200 1240", "D 1210 1210", "B 1200 1200", "C 1200 1160"]
    );
}

#[test]
fn the_clubs_own_text_is_published_restored_and_cleared_of_an_erased_name() {
    let mut club = Organiser::new(Preset::Elo, &["Ana Quiroga"]);
    club.act(Command::SetAbout("# Quién\nAna Quiroga".into()));
    club.is_already_so(Command::SetAbout("# Quién\nAna Quiroga\n".into()));
    assert_eq!(club.site().feed("", club.today).about_page.len(), 2);
    club.refuses(Command::SetAbout("a".repeat(20_001)), "20");
    let player = id("Ana Quiroga");
    club.act(Command::EraseWithTexts {
        player,
        records: vec![Fact::about_record()],
    });
    assert!(!club.feed().text().contains("Quiroga") && !club.club_file().contains("Quiroga"));
    club.act(Command::SetAbout(String::new()));
    assert!(!club.feed().club.has_about);
}

#[test]
fn a_tournament_that_runs_into_a_season_set_ahead_counts_in_it_whole() {
    let mut club = Organiser::new(Preset::PuertoReal, &["A", "B", "C"]);
    club.beats("2026-09-01", "C", "B");
    club.act(starting("2026-09-15", true));
    club.on("2026-09-10")
        .act(start(LEAGUE, &["A", "B", "C"], Seeding::ClubRating));
    club.score("A", "B", WIN);
    club.score("A", "C", WIN);
    club.on("2026-09-20").score("B", "C", WIN);
    club.rule(Ruling::Close);
    // With K 40 a win between equals is worth 20, and nobody goes under 1000.
    assert_eq!(club.list(), ["A 1040", "B 1000", "C 1000"]);
    assert_eq!(club.list_on(day("2026-09-14")), ["C 1020", "B 1000"]);
    assert_eq!(list_of(&mut club.site(), "2026-09-14"), [1020, 1000]);
}

#[test]
fn a_tournaments_new_list_has_nothing_of_the_next_one_on_the_same_day() {
    let mut club = Organiser::new(Preset::PuertoReal, &["A", "B", "C"]);
    let mut first = start(LEAGUE, &["A", "B", "C"], Seeding::ClubRating);
    let second = first.clone();
    if let Command::StartEvent(new) = &mut first {
        new.id = id("first");
    }
    club.act(first);
    let file = club.organiser_view(|view| event::event_file(view.rated, id("first")).unwrap());
    for game in file.boards {
        let outcome = if game.players.white < game.players.black {
            WIN
        } else {
            LOSS
        };
        club.act(Ruling::Score(game.id, outcome, club.today).in_event(id("first")));
    }
    club.act(Ruling::Close.in_event(id("first")));
    club.act(second);
    club.score("C", "A", WIN);

    let after = club.organiser_view(|view| after_event::lists(view.rated, id("first")).unwrap());
    let ratings = after.lists[0]
        .1
        .iter()
        .map(|new| new.line.rating.unwrap().0);
    assert_eq!(ratings.collect::<Vec<_>>(), [1040, 1000, 1000]);
}
