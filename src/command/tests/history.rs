use super::*;
use crate::club::fact::SeasonStart;
use crate::club::restated::Restatements;
use crate::query::requests::{GetPlayer, GetRestated};
use crate::query::{Source, View};

/// Each restatement, as `day of confirmation: name month from to`.
fn restated(club: &Organiser) -> Vec<String> {
    let state = club.club();
    let mut all = Restatements::new(&club.ledger, &state);
    all.look_back(&state, 100);
    let shifts = all.found.iter().flat_map(|found| {
        found
            .shifts
            .iter()
            .map(move |shift| (found.confirmed, shift))
    });
    shifts
        .map(|(day, shift)| {
            format!(
                "{day}: {} {} {} {}",
                state.member(shift.player).label(),
                shift.month,
                shift.from.unwrap(),
                shift.to.unwrap()
            )
        })
        .collect()
}

#[test]
fn a_late_game_restates_every_month_and_player_that_it_reaches() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro"]);
    club.on("2026-10-08").beats("2026-10-08", "Ana", "Caro");
    assert_eq!(restated(&club), [""; 0]);
    let late = club.on("2026-12-03").beats("2026-09-03", "Ana", "Beto");
    // Caro never met Beto, and loses 15.3 to a 1516 in place of 16 to a 1500.
    let first = [
        "Ana 2026-09 1500 1516",
        "Ana 2026-10 1516 1531",
        "Beto 2026-09 1500 1484",
        "Caro 2026-10 1484 1485",
    ]
    .map(|shift| format!("2026-12-03: {shift}"));
    assert_eq!(restated(&club), first);
    let voiding = club.edit_game(late, |game| game.void = true);
    club.on("2026-12-10").act(voiding);
    assert_eq!(
        (restated(&club)[0].as_str(), &restated(&club)[4..]),
        ("2026-12-10: Ana 2026-09 1516 1500", &first[..])
    );
}

#[test]
fn ratings_that_begin_again_restate_nothing_of_the_season_before() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro", "Dani"]);
    club.on("2026-09-08").beats("2026-09-08", "Caro", "Dani");
    club.on("2026-10-02").beats("2026-09-30", "Ana", "Beto");
    club.on("2026-11-01").act(Command::StartSeason(SeasonStart {
        first_day: day("2026-11-01"),
        ratings_begin_again: true,
    }));
    club.on("2026-12-02").beats("2026-11-30", "Beto", "Ana");
    assert_eq!(
        restated(&club),
        [
            "2026-12-02: Ana 2026-11 1500 1484",
            "2026-12-02: Beto 2026-11 1500 1516",
            "2026-10-02: Ana 2026-09 1500 1516",
            "2026-10-02: Beto 2026-09 1500 1484",
        ]
    );
}

#[test]
fn a_first_import_restates_nothing() {
    let ledger = crate::testing::ledger(
        Preset::Utuado,
        include_str!("../../../tests/files/utuado.csv"),
    );
    assert_eq!(restated(&utuado().holding(ledger)), [""; 0]);
}

#[test]
fn a_double_tap_counts_once_and_a_second_game_twice() {
    let mut club = utuado();
    let game = club.new_game("2026-09-01", "Ana", "Beto", WIN);
    club.act(Command::Enter(game.clone()));
    club.is_already_so(Command::Enter(game));
    assert_eq!(club.list(), ANA_WON);
    club.beats("2026-09-01", "Ana", "Beto");
    assert_eq!((club.club().games.len(), club.issues()), (2, Vec::new()));
}

#[test]
fn a_correction_and_a_voiding_can_be_undone_newest_first() {
    let mut club = utuado();
    let game = club.beats("2026-09-01", "Ana", "Beto");
    let correction = club.act(club.edit_game(game, |game| game.outcome = LOSS));
    assert_eq!(club.list(), ["Beto 1162", "Ana 838"]);
    let voiding = club.act(club.edit_game(game, |game| game.void = true));
    assert!(club.list().is_empty());
    club.refuses(Command::Undo(correction), "changed after it");
    for batch in [voiding, correction] {
        club.act(Command::Undo(batch));
    }
    assert_eq!(club.list(), ANA_WON);
}

#[test]
fn a_game_needs_two_players_a_past_date_and_a_clock() {
    let mut club = utuado();
    let game = club.new_game("2026-09-01", "Ana", "Beto", WIN);
    club.refuses(
        Command::Enter(NewGame {
            clock: None,
            ..game.clone()
        }),
        "clock",
    );
    club.refuses(
        Command::Enter(NewGame {
            played: day("2026-09-02"),
            ..game.clone()
        }),
        "not come yet",
    );
    club.refuses(
        Command::Enter(NewGame {
            players: ByColor::from_fn(|_| Who::Member(id("Ana"))),
            ..game
        }),
        "themselves",
    );
}

/// The reasons on a player's page, newest day first. The site's must be the same as the
/// organiser's.
fn reasons(club: &Organiser, name: &str) -> Vec<Vec<String>> {
    let own = LoadedSource::new(club.ledger.clone());
    let site = club.site();
    let query = GetRestated {
        of: GetPlayer {
            view: View::of(Source::Feed),
            player: id(name),
            pool: None,
        },
        days: 9,
    };
    let [own, site] = [own, site].map(|mut loaded_source| {
        let days = loaded_source.restated(&query, club.today).unwrap().days;
        days.iter()
            .map(|day| day.causes.iter().map(english).collect())
            .collect::<Vec<_>>()
    });
    assert_eq!(own, site);
    own
}

#[test]
fn only_the_games_that_moved_a_player_are_named_and_an_undone_void_counts_again() {
    let mut club = Organiser::new(Preset::Utuado, &["Ana", "Beto", "Caro", "Dani"]);
    let strangers = club.beats("2026-09-01", "Caro", "Dani");
    club.on("2026-10-05").beats("2026-09-02", "Ana", "Beto");
    let void = club.act(club.edit_game(strangers, |game| game.void = true));
    assert_eq!(
        reasons(&club, "Ana"),
        [["Because this game was entered late: Ana – Beto 1-0, 2026-09-02."]]
    );
    // It was Caro's only game.
    assert_eq!(
        reasons(&club, "Caro"),
        [["Because this game was taken out: Caro – Dani 1-0, 2026-09-01."]]
    );
    let mut at_once = club.clone();
    at_once.act(Command::Undo(void));
    assert!(reasons(&at_once, "Caro").is_empty());
    club.on("2026-10-06").act(Command::Undo(void));
    assert_eq!(
        reasons(&club, "Caro")[0],
        ["Because this game counts again: Caro – Dani 1-0, 2026-09-01."]
    );
}
