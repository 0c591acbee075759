//! JSON that other programs write.

use super::{checks, games, problems, results, rounds, warns};
use crate::format::review::Question;
use crate::testing::{case, draft, draft_on, refusal_of};

#[test]
fn a_list_of_games_is_found_wherever_it_lies_and_however_it_names_its_players() {
    for file in [
        r#"{"data": {"items": [{"whitePlayer": "Ana", "blackPlayer": "Beto", "outcome": "white"},
            {"whitePlayer": "Caro", "blackPlayer": "Ana", "outcome": "draw"}]}}"#,
        r#"{"white": "Ana", "black": "Beto", "result": "1-0"}
           {"white": "Caro", "black": "Ana", "result": 0.5}"#,
        r#"{"rounds": [{"matches": [[[{"name": "Ana"}, 1], [{"name": "Beto"}, 0]], [["Caro", 0.5], ["Ana", 0.5]]]}]}"#,
        r#"{"users": {"u1": {"displayName": "Ana"}, "u2": {"displayName": "Beto"}, "u3": {"displayName": "Caro"}},
            "games": {"g1": {"white": "u1", "black": "u2", "result": "1-0"}, "g2": {"white": "u3", "black": "u1", "result": "="}}}"#,
        r#"[["Ana", "Beto", "1-0"], ["Caro", "Ana", "1/2-1/2"]]"#,
        r#"[{"players": ["Ana", "Beto"], "score": [1, 0]}, {"players": ["Caro", "Ana"], "score": [0.5, 0.5]}]"#,
        r#"{"a": {"white": {"id": 7, "name": "Ana"}, "black": {"id": 8, "name": "Beto"}, "result": "1-0"},
            "b": {"white": {"id": 9, "name": "Caro"}, "black": {"id": 7, "name": "Ana"}, "result": "="}}"#,
        r#"{"matches": [{"player1_id": 0, "player2_id": 1, "winner_id": 0, "draw": false},
                        {"player1_id": 2, "player2_id": 0, "winner_id": null, "draw": true}],
            "users": [{"id": 0, "username": "Ana"}, {"id": 1, "username": "Beto"}, {"id": 2, "username": "Caro"}]}"#,
        r#"{"players": {"Ana": {"elo": 1500}, "Beto": {"elo": 1400}, "Caro": {"elo": 1300}},
            "history": [{"white": "Ana", "black": "Beto", "result": 1}, {"white": "Caro", "black": "Ana", "result": 0.5}]}"#,
    ] {
        let read = draft_on("2026-10-03", file);
        assert_eq!(
            results(&read),
            ["Ana Beto 1-0", "Caro Ana 1/2-1/2"],
            "{file}"
        );
        assert!(
            read.is_usable() && read.problems.is_empty() && read.people.len() == 3,
            "{file}"
        );
    }
}

#[test]
fn each_tournament_has_its_own_ids_name_day_and_rounds() {
    let tournament = |name, date, [one, other]: [&str; 2]| {
        format!(
            r#"{{"name": "{name}", "date": "{date}",
            "players": [{{"id": 1, "last_name": "Ruiz", "first_name": "{one}"}}, {{"id": 2, "name": "{other}"}}],
            "rounds": [[{{"white": 1, "black": 2, "result": "1-0"}}], [{{"white": 2, "black": 1, "result": "1-0"}}]]}}"#
        )
    };
    let may = tournament("Mayo", "2026-05-02", ["Ana", "Beto"]);
    let read = draft(format!(
        "[{may}, {}]",
        tournament("Junio", "2026-06-06", ["Caro", "Dani"])
    ));
    assert_eq!(
        games(&read).join("; "),
        "2026-05-02 Ana Ruiz Beto 1-0; 2026-05-02 Beto Ana Ruiz 1-0; \
         2026-06-06 Caro Ruiz Dani 1-0; 2026-06-06 Dani Caro Ruiz 1-0"
    );
    assert_eq!(rounds(&read), [1, 2, 1, 2].map(Some));
    assert_eq!((read.events.len(), read.people.len()), (2, 4));
}

#[test]
fn two_ids_are_two_people_and_an_id_that_is_not_listed_is_nobody() {
    let read = draft_on(
        "2026-10-03",
        r#"{"players": [{"id": "a", "name": "Ana"}, {"id": "b", "name": "Ana"}], "games": [
            {"white_id": "a", "black_id": "b", "result": "1-0"},
            {"white_id": "a", "black_id": "c", "result": "1-0"}]}"#,
    );
    assert_eq!(results(&read), ["Ana Ana (#b) 1-0"]);
    assert!(problems(&read)[0].contains("line 3: A player is missing"));
}

#[test]
fn keys_that_are_not_known_are_asked_about() {
    let read = draft(
        r#"[{"musta": "Ana", "valkea": "Beto", "tulos": "1-0"}, {"musta": "Beto", "valkea": "Ana", "tulos": "1-0"}]"#,
    );
    assert!(matches!(read.questions[..], [Question::Columns { .. }]) && !read.is_usable());
}

#[test]
fn variants_and_aborted_games_of_an_export_do_not_count() {
    for (name, old, new) in [
        ("lichess.ndjson", "standard", "chess960"),
        ("lichess.ndjson", "resign", "aborted"),
        ("lichess.ndjson", "resign", "noStart"),
        (
            "lichess.ndjson",
            r#""user": {"name": "ireneva7", "id": "ireneva7"}"#,
            r#""aiLevel": 3"#,
        ),
        ("chesscom.json", r#""chess""#, r#""bughouse""#),
    ] {
        let file = String::from_utf8(case(name)).unwrap();
        let read = draft(file.replacen(old, new, 1));
        assert_eq!(
            (read.games.len(), read.initial_ratings.len()),
            (5, 0),
            "{new}"
        );
        assert!(warns(&read, "against a computer: 1."));
    }
}

#[test]
fn coronates_players_open_at_their_rating_before_the_games_and_its_dummy_is_a_bye() {
    let file = String::from_utf8(case("coronate.json")).unwrap();
    let file = file.replace(r#""rating": 1910"#, r#""rating": 1925"#);
    let read = draft(file.replacen(
        r#""blackId": "id3""#,
        r#""blackId": "________DUMMY________""#,
        1,
    ));
    assert_eq!(read.newcomers().next().unwrap(), "Irene Valcarce (1910)");
    assert_eq!(
        (read.games.len(), read.byes.len(), read.people.len()),
        (5, 1, 6)
    );
}

#[test]
fn a_stream_that_is_cut_inside_a_game_gives_nothing() {
    let file = case("lichess.ndjson");
    assert!(refusal_of(&file[..file.len() - 20]).contains("cut short"));
}

#[test]
fn a_key_can_give_its_games_their_day_and_a_list_of_tournaments_is_no_roster() {
    let read = draft(r#"{"2026-10-13": [{"white": "Ana", "black": "Beto", "result": "1-0"}]}"#);
    assert_eq!(games(&read), ["2026-10-13 Ana Beto 1-0"]);
    let events =
        r#"[{"name": "Mayo", "date": "2026-05-02"}, {"name": "Junio", "date": "2026-06-06"}]"#;
    assert!(refusal_of(events).contains("no list of games"));
}

#[test]
fn a_player_without_an_id_does_not_win_the_games_that_have_no_winner() {
    let read = draft_on(
        "2026-10-03",
        r#"{"players": [{"id": 1, "name": "Ana"}, {"id": 2, "name": "Beto"},
                        {"id": null, "name": "Caro"}],
            "matches": [{"player1_id": 1, "player2_id": 2, "winner_id": 1, "draw": false},
                        {"player1_id": 2, "player2_id": 1, "winner_id": null, "draw": true}]}"#,
    );
    assert_eq!(results(&read), ["Ana Beto 1-0", "Beto Ana 1/2-1/2"]);
}

#[test]
fn a_name_has_each_of_its_surnames_once() {
    let read = draft_on(
        "2026-10-03",
        r#"{"players": [{"id": 1, "first_name": "Martina", "last_name": "Martin"},
                        {"id": 2, "nombre": "Ana", "apellido1": "Ruiz", "apellido2": "Paz"},
                        {"id": 3, "name": "Beto Gil", "last_name": "Gil"}],
            "games": [{"white": 1, "black": 2, "result": "1-0"},
                      {"white": 3, "black": 1, "result": "0-1"}]}"#,
    );
    let expected = [
        "Martina Martin Ana Ruiz Paz 1-0",
        "Beto Gil Martina Martin 0-1",
    ];
    assert_eq!(results(&read), expected);
    assert_eq!(read.people.len(), 3);
}

#[test]
fn an_item_without_keys_among_others_is_not_lost() {
    let read = draft_on(
        "2026-10-03",
        r#"[{"white": {"name": "Ana"}, "black": "Beto", "result": "1-0"}, ["Caro", "Ana", "0-1"]]"#,
    );
    assert_eq!(results(&read), ["Ana Beto 1-0", "Caro Ana 0-1"]);
}

#[test]
fn whole_numbers_may_have_a_point() {
    let file = String::from_utf8(case("lichess.ndjson")).unwrap();
    let read = draft(file.replace(r#""initial": 180"#, r#""initial": 180.0"#));
    assert_eq!(read.games[0].clock, "3+2".parse().ok());
}

#[test]
fn a_number_that_the_list_has_no_name_for_is_no_player() {
    let read = draft_on(
        "2026-10-03",
        r#"{"players": [{"id": 1, "name": null}, {"id": 2, "name": "Beto"}],
            "matches": [{"player1": 1, "player2": 2, "result": "1-0"},
                        {"player1": "Caro", "player2": 2, "result": "1-0"}]}"#,
    );
    assert_eq!(results(&read), ["Caro Beto 1-0"]);
    assert!(problems(&read)[0].contains("line 2: A player is missing"));
}

#[test]
fn a_list_of_ids_and_names_alone_is_the_list_of_players() {
    let draft = draft(
        r#"{"players": [{"id": 7, "name": "Ana"}, {"id": 9, "name": "Beto"}, {"id": 3, "name": "Caro"}],
            "matches": [{"date": "2026-10-01", "white_id": 7, "black_id": 9, "result": "1-0"}]}"#,
    );
    let names = draft.people.iter().map(|person| &person.player.name);
    assert_eq!(Vec::from_iter(names), ["Ana", "Beto", "Caro"]);
    assert_eq!((draft.games.len(), draft.warnings.len()), (1, 0));
}

#[test]
fn a_table_of_numbered_records_is_a_list_under_any_key() {
    let draft = checks::read(
        r#"{"_default": {"1": {"white": "Ana", "black": "Beto", "result": "1-0"},
                         "2": {"white": "Caro", "black": "Ana", "result": "0-1"}}}"#,
    );
    assert_eq!(results(&draft), ["Ana Beto 1-0", "Caro Ana 0-1"]);
}

#[test]
fn a_match_of_two_pairs_has_its_own_scores_wherever_it_stands() {
    let pairs = r#"[[{"name": "Ana", "score": 0}, 1], [{"name": "Beto", "score": 1}, 0]]"#;
    for game in [
        pairs.into(),
        format!(r#"{{"players": {pairs}}}"#),
        format!(r#"{{"match": {pairs}}}"#),
    ] {
        let draft = checks::read(format!(r#"{{"rounds": [{{"matches": [{game}]}}]}}"#));
        assert_eq!(results(&draft), ["Ana Beto 1-0"], "{game}");
    }
}

#[test]
fn two_pairs_of_ratings_are_no_match() {
    let draft = checks::read(
        r#"[{"players": ["Ana", "Beto"], "result": "0-1", "ratings": [[1500, 1490], [1400, 1410]]}]"#,
    );
    assert_eq!(results(&draft), ["Ana Beto 0-1"]);
}

#[test]
fn games_by_day_and_then_by_number_are_one_list() {
    let draft = draft(
        r#"{"days": {"2026-09-01": {"1": {"white": "Ana", "black": "Beto", "result": "1-0"},
                                    "2": {"white": "Caro", "black": "Ana", "result": "0-1"}}}}"#,
    );
    assert_eq!(
        games(&draft),
        ["2026-09-01 Ana Beto 1-0", "2026-09-01 Caro Ana 0-1"]
    );
}

#[test]
fn a_player_is_found_by_a_handle_or_by_an_id_in_a_row_with_no_keys() {
    let players = r#"[{"id": "p1", "username": "ana77", "name": "Ana"},
                      {"id": "p2", "username": "beto_s", "name": "Beto"}]"#;
    for games in [
        r#"[{"white": "ana77", "black": "beto_s", "result": "1-0"},
            {"white": "p2", "black": "p1", "result": "0-1"}]"#,
        r#"[["p1", "p2", 1.0, false], ["p2", "p1", 0.0, true]]"#,
    ] {
        let file = format!(r#"{{"players": {players}, "rounds": [{{"results": {games}}}]}}"#);
        let draft = checks::read(file);
        assert_eq!(results(&draft), ["Ana Beto 1-0", "Beto Ana 0-1"], "{games}");
    }
}

#[test]
fn ids_that_lead_to_nobody_in_the_list_are_asked_about() {
    let file = "White,Black,Result\np1,p2,1-0\np2,p3,0-1\nName,Rating\nAna,1800\nBeto,1600\n";
    assert!(checks::asked(file).contains("“p1”"));
    assert!(checks::read(file.replace("p3", "Ana")).is_usable());
}

#[test]
fn a_score_or_a_rating_goes_to_the_side_that_its_key_names() {
    let scores = r#"[{"playerA": "Ana", "playerB": "Beto", "scoreA": 1, "scoreB": 2}]"#;
    assert_eq!(checks::asked(scores), "1 | 2");
    let rated = checks::read(
        r#"[{"player": "Ana", "opponent": "Beto", "result": "0-1", "playerElo": 2167}]"#,
    );
    assert_eq!(
        rated.newcomers().collect::<Vec<_>>(),
        ["Ana (2167)", "Beto"]
    );
}

#[test]
fn a_players_own_list_of_results_is_not_dropped_unseen() {
    let refusal = refusal_of(
        r#"{"sections": [{"players": [
            {"name": "Ana", "id1": "7", "rating": 1079, "results": ["W"], "ops": [2]},
            {"name": "Beto", "id1": "8", "rating": 820, "results": ["L"], "ops": [1]},
            {"name": "Caro", "id1": "9", "rating": 769, "results": ["B"], "ops": [0]}]}]}"#,
    );
    assert!(refusal.contains("a list of results of their own"));
}

#[test]
fn a_handle_gives_way_to_another_players_id_or_name() {
    let draft = checks::read(
        r#"{"players": [{"id": 1, "name": "Ana Ruiz", "username": "Ana"},
                        {"id": 3, "name": "Ana", "username": "2"}, {"id": 2, "name": "Beto"}],
            "matches": [{"white": "Ana", "black": 2, "result": "1-0"}]}"#,
    );
    assert_eq!(results(&draft), ["Ana Beto 1-0"]);
}

#[test]
fn two_handles_are_two_people() {
    let draft = checks::read(
        r#"{"members": [{"name": "Ana", "username": "ana1"}, {"name": "Ana", "username": "ana2"}],
            "matches": [{"white": "ana1", "black": "ana2", "result": "1-0"}]}"#,
    );
    assert_eq!(results(&draft), ["Ana Ana (#ana2) 1-0"]);
}

#[test]
fn a_table_of_ratings_under_the_same_keys_as_the_games_is_a_list_of_players() {
    let draft = checks::read(
        r#"{"tables": [{"rows": [{"Player": {"playerName": "Ana"}, "Rtg": "1031"},
                                 {"Player": {"playerName": "Beto"}, "Rtg": "859"}]},
                       {"rows": [{"Player": {"playerName": "Club Sol"}, "Rtg": "1516"}]},
                       {"rows": [{"White": "Ana", "Result": "0 - 1", "Black": "Beto"}]}]}"#,
    );
    assert_eq!(results(&draft), ["Ana Beto 0-1"]);
    assert_eq!(
        Vec::from_iter(draft.newcomers()),
        ["Ana (1031)", "Beto (859)"]
    );
}
