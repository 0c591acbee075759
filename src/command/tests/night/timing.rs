//! Nights that do not keep to the calendar.

use super::*;
use crate::club::night::NightKey;
use crate::query::organiser::waiting_board::find_board;
use crate::query::requests::FindBoard;
use crate::tournament::RoundPairing;

#[test]
fn a_night_goes_on_past_midnight_and_is_over_in_the_morning() {
    for mut evening in [Evening::new(), Evening::of_keizer_season()] {
        evening.club.on("2026-09-30");
        evening.pair(&["Ana", "Beto", "Eva"]);
        let key = evening.file().key;
        evening.club.on("2026-10-01");
        evening.is_past_midnight = true;
        assert_eq!(evening.seating(), ["1 Ana-Beto", "Eva"]);
        assert_eq!(evening.presence("Ana"), Presence::AtBoard);
        evening.pair(&["Eva", "Dani"]);
        assert_eq!(evening.seating(), ["1 Ana-Beto", "2 Dani-Eva"]);
        let file = evening.file();
        assert_eq!((file.key, file.boards[1].day), (key, day("2026-09-30")));

        evening.is_past_midnight = false;
        let file = evening.file();
        assert_eq!((file.has_begun, file.earlier_boards.len()), (false, 2));
        assert_eq!(file.previous.unwrap().key, key);
        evening.pair(&["Ana", "Beto"]);
    }
}

#[test]
fn a_postponed_result_that_is_typed_in_is_offered_its_board() {
    for mut evening in [Evening::new(), Evening::of_keizer_season()] {
        evening.pair(&["Ana", "Beto"]);
        let board = evening.seat("Ana").0;
        let club = evening.club.on("2026-09-10");
        let seated = club.game(board).players;
        let query = FindBoard {
            club: Id::ROOT,
            players: ByColor::new(seated.black, seated.white),
            played: club.today,
            clock: RAPID,
        };
        let offer = |club: &Organiser| find_board(&club.ledger, &club.club(), &query);
        let mut game = club.new_game("2026-09-10", "Ana", "Beto", WIN);
        game.players = query.players.map(Who::Member);
        club.act(offer(club).unwrap().scoring(&game));
        assert_eq!(club.game(board).outcome, LOSS);
        assert_eq!(club.club().games.len(), 1);
        assert_eq!(offer(club), None);
    }
}

#[test]
fn a_postponed_result_entered_tonight_stays_in_its_own_night() {
    for mut evening in [Evening::new(), Evening::of_keizer_season()] {
        evening.pair(&["Ana", "Beto"]);
        let id = evening.seat("Ana").0;
        evening.club.on("2026-09-10");
        let before = evening.file().key;
        let game = Game {
            played: evening.club.today,
            outcome: WIN,
            ..evening.club.game(id)
        };
        evening.club.act(Command::Correct { id, game });
        let file = evening.file();
        assert_eq!((file.key, file.boards.len()), (before, 0));
        evening.pair(&["Ana", "Beto", "Caro", "Dani"]);
        assert_eq!(evening.seating().len(), 2);
    }
}

#[test]
fn a_swiss_round_paired_for_another_day_takes_nobody_from_tonight() {
    let mut evening = Evening::new();
    let [ana, beto] = ["Ana", "Beto"].map(|name| evening.member(name).unwrap());
    let event = evening.club.next_id();
    evening.club.act(Command::StartEvent(Box::new(NewEvent {
        id: event,
        event: Event::new("Abierto".into(), System::Swiss),
        players: vec![Who::Member(ana), Who::Member(beto)],
        seeding: Seeding::ClubRating,
    })));
    let pairing = RoundPairing {
        boards: vec![ByColor::new(ana, beto)],
        bye: None,
    };
    evening
        .club
        .act(Ruling::PairRound(1, pairing).in_event(event));
    assert!(
        english(&evening.file().elsewhere[0]).starts_with("Also paired in Abierto: Ana, Beto.")
    );
    // The closest ratings meet, as if there were no Swiss.
    evening.pair(&["Ana", "Beto", "Eva"]);
    assert_eq!(evening.seating(), ["1 Ana-Beto", "Eva"]);
}

#[test]
fn whoever_is_at_a_board_of_tonights_round_is_passed_over_with_the_reason() {
    let mut evening = Evening::of_keizer_season();
    evening.pair(&["Ana", "Beto"]);
    evening.season = None;
    assert_eq!(evening.presence("Beto"), Presence::AtBoard);
    let why = english(&evening.file().elsewhere[0]);
    assert!(
        ["Temporada", "Ana", "Beto"]
            .iter()
            .all(|word| why.contains(word)),
        "{why}"
    );
}

#[test]
fn a_night_paired_ahead_of_time_moves_to_the_day_that_it_is_played() {
    for mut evening in [Evening::new(), Evening::of_keizer_season()] {
        evening.pair(&["Ana", "Beto", "Eva"]);
        evening.club.on("2026-09-05");
        let previous = evening.file().previous.unwrap();
        assert!(previous.is_unplayed);
        let play = Command::RunNight {
            night: previous.key,
            ruling: NightRuling::PlayToday,
        };
        evening.club.act(play.clone());
        evening.club.is_already_so(play);
        assert_eq!(evening.seating(), ["1 Ana-Beto", "Eva"]);
        assert_eq!(evening.file().boards[0].day, day("2026-09-05"));

        evening.score("Ana", Score::Win);
        let again = evening.command(NightRuling::PlayToday);
        evening
            .club
            .on("2026-09-06")
            .refuses(again, "have a result");
    }
}

#[test]
fn a_page_left_open_for_a_week_begins_no_night_in_the_past() {
    let mut evening = Evening::new();
    let stale = evening.pairing(&["Ana", "Beto"]);
    assert!(evening.club.on("2026-09-10").attempt(stale).is_err());
    assert_eq!(evening.file().key, NightKey::Plain(day("2026-09-10")));
}

#[test]
fn undoing_the_first_pairing_leaves_the_later_boards_their_night() {
    let mut evening = Evening::new();
    let first = evening.pair(&["Ana", "Beto"]);
    evening.club.on("2026-09-04");
    evening.is_past_midnight = true;
    evening.pair(&["Caro", "Dani"]);
    evening.club.act(Command::Undo(first));
    assert_eq!(evening.seating(), ["2 Caro-Dani"]);
    assert_eq!(evening.file().day, day("2026-09-03"));
    evening.club.act(Command::Redo(first));
    assert_eq!(evening.seating(), ["1 Ana-Beto", "2 Caro-Dani"]);
}
