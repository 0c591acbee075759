use serde_json::{Value, json};

use super::*;
use crate::i18n::Language;

/// 2026-10-01T19:00:00Z, by `date -ud 2026-10-01T19:00Z +%s`.
const OCTOBER_FIRST: i64 = 1_790_881_200_000;
const WEEK: i64 = 7 * 24 * 3600 * 1000;
const ARENA: &str = "lichess.org/tournament/arena001";

fn english(message: &Message) -> String {
    Language::English.catalog().text(message)
}

fn with(mut record: Value, changes: Value) -> Value {
    let fields = record.as_object_mut().unwrap();
    fields.extend(changes.as_object().unwrap().clone());
    fields.retain(|_, value| !value.is_null());
    record
}

fn arena() -> Value {
    json!({
        "id": "arena001", "fullName": "Jueves \"A\" Arena", "startsAt": "2026-10-01T19:00:00Z",
        "clock": {"limit": 180, "increment": 2}, "variant": "standard", "isFinished": true,
        "stats": {"games": 3},
    })
}

fn listed_arena(id: &str, week: i64) -> Value {
    json!({
        "id": id, "fullName": "Jueves Arena", "startsAt": OCTOBER_FIRST + week * WEEK,
        "clock": {"limit": 180, "increment": 2}, "variant": {"key": "standard"}, "status": 30,
    })
}

fn swiss() -> Value {
    json!({
        "id": "swiss001", "name": "Otoño", "startsAt": "2026-10-03T20:30:00-04:00",
        "clock": {"limit": 600, "increment": 5}, "variant": "standard", "status": "finished",
        "stats": {"games": 3},
    })
}

fn game(number: i64) -> Value {
    json!({
        "id": format!("game{}", 9 - number), "createdAt": OCTOBER_FIRST + number, "rated": true,
        "status": "mate", "winner": "white", "players": {"white": {"user": {"name": "Peña"}}},
    })
}

fn ndjson(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

fn three_games() -> String {
    ndjson(&[game(3), game(2), game(1)])
}

/// Answers the request that is due, in pieces of one letter, and gives its path.
fn answer(fetching: &mut Fetching, text: impl ToString) -> String {
    let request = fetching.request().expect("a request is due");
    for letter in text.to_string().chars() {
        fetching.receive(&letter.to_string());
        assert_eq!(fetching.request().as_ref(), Some(&request));
    }
    fetching.finish_answer();
    request.path
}

fn following(link: &str) -> Fetching {
    let mut fetching = Fetching::default();
    fetching.follow(link);
    fetching
}

fn fetched_arena(details: Value, games: &str) -> Fetching {
    let mut fetching = following(ARENA);
    answer(&mut fetching, details);
    answer(&mut fetching, games);
    fetching
}

fn failure(fetching: &Fetching) -> &str {
    assert_eq!(fetching.request(), None);
    assert_eq!(fetching.ready(), None);
    fetching.failure().expect("it has failed").id()
}

fn warnings(fetching: &Fetching) -> Vec<&str> {
    fetching
        .ready()
        .unwrap()
        .warnings
        .iter()
        .map(Message::id)
        .collect()
}

fn files(fetching: &mut Fetching) -> Vec<Value> {
    let read = |file: &GamesFile| serde_json::from_str(&file.json).unwrap();
    fetching.take_files().iter().map(read).collect()
}

/// It offers arena002, swiss001 and arena001, and the last two are ticked.
fn team_with_two_ticked() -> Fetching {
    let mut fetching = following("lichess.org/team/jueves");
    let arenas = [
        with(listed_arena("arena004", 3), json!({"status": 10})),
        with(
            listed_arena("arena003", 2),
            json!({"variant": {"key": "atomic"}}),
        ),
        with(listed_arena("arena002", 1), json!({"status": 20})),
        listed_arena("arena001", 0),
    ];
    let swisses = [
        with(swiss(), json!({"id": "swiss003", "status": "created"})),
        with(swiss(), json!({"id": "swiss002", "variant": "chess960"})),
        swiss(),
    ];
    assert_eq!(
        answer(&mut fetching, ndjson(&arenas)),
        "/api/team/jueves/arena?max=100"
    );
    assert_eq!(
        answer(&mut fetching, ndjson(&swisses)),
        "/api/team/jueves/swiss?max=100"
    );
    fetching.tick(1, true);
    fetching.tick(2, true);
    fetching
}

#[test]
fn links_are_read_as_people_copy_them() {
    let arena = "/api/tournament/aB3dE6gH";
    let swiss = "/api/swiss/aB3dE6gH";
    let team = "/api/team/club-de_ajedrez-2/arena?max=100";
    for (link, path) in [
        ("https://lichess.org/tournament/aB3dE6gH", arena),
        (" Lichess.org/tournament/aB3dE6gH/\n", arena),
        ("http://www.lichess.org/es/tournament/aB3dE6gH#ana", arena),
        (
            "¡Hoy a las 7! (https://lichess.org/tournament/aB3dE6gH). Ven",
            arena,
        ),
        ("https://lichess.org/api/tournament/aB3dE6gH/games", arena),
        ("lichess.org/pt-BR/swiss/aB3dE6gH/round/2", swiss),
        (
            "lichess.org/swiss/aB3dE6gH?from=https://example.org/a",
            swiss,
        ),
        ("https://lichess.org/team/club-de_ajedrez-2", team),
        (
            "lichess.org/vi/team/club-de_ajedrez-2/tournaments?page=2",
            team,
        ),
    ] {
        let request = following(link).request();
        assert_eq!(
            request.map(|request| request.path).as_deref(),
            Some(path),
            "{link}"
        );
    }
}

#[test]
fn what_is_no_such_link_asks_nothing() {
    for text in [
        "",
        "aB3dE6gH",
        "https://lichess.org/aB3dE6gH",
        "https://lichess.org/@/ana/tournament/aB3dE6gH",
        "https://lichess.org/tournament",
        "https://lichess.org/tournament/calendar",
        "https://lichess.org/tournament/aB3dE6g",
        "https://lichess.org/team/all",
        "https://lichess.org/team/../account",
        "https://lichess.org.example.org/tournament/aB3dE6gH",
        "https://example.org/lichess.org/tournament/aB3dE6gH",
    ] {
        assert_eq!(failure(&following(text)), "lichess-not-a-link", "{text}");
    }
}

#[test]
fn an_arena_becomes_one_file_with_its_games_in_the_order_of_play() {
    let mut fetching = following(ARENA);
    assert_eq!(fetching.request().unwrap().media_type, "application/json");
    answer(&mut fetching, arena());
    assert_eq!(
        fetching.request().unwrap().media_type,
        "application/x-ndjson"
    );
    let path = answer(&mut fetching, three_games());
    assert_eq!(path, "/api/tournament/arena001/games?moves=false");
    assert!(warnings(&fetching).is_empty());
    let event = "Jueves \"A\" Arena (2026-10-01 19:00 UTC)";
    assert_eq!(
        files(&mut fetching),
        [json!({"event": event, "games": [game(1), game(2), game(3)]})]
    );
    assert!(fetching.take_files().is_empty());
}

#[test]
fn a_team_offers_its_started_tournaments_of_standard_chess_newest_first() {
    let fetching = team_with_two_ticked();
    assert_eq!(
        fetching.offers().iter().map(english).collect::<Vec<_>>(),
        [
            "Jueves Arena · 2026-10-08, 19:00 UTC · 3+2 · still under way",
            "Otoño · 2026-10-04, 00:30 UTC · 10+5",
            "Jueves Arena · 2026-10-01, 19:00 UTC · 3+2",
        ]
    );
    assert_eq!(fetching.request(), None);
    assert!(!fetching.may_have_older());
}

#[test]
fn every_clock_that_lichess_offers_can_be_listed() {
    for (limit, increment) in [(0, 1), (15, 0), (45, 0), (90, 1), (3600, 60), (10800, 120)] {
        let clock = json!({"clock": {"limit": limit, "increment": increment}});
        let tournament = Tournament::read(Kind::Swiss, &with(swiss(), clock).to_string()).unwrap();
        assert!(
            tournament
                .clock
                .in_seconds()
                .starts_with(&limit.to_string())
        );
    }
}

#[test]
fn a_full_list_may_have_older_ones_and_an_empty_one_says_so() {
    let mut fetching = following("lichess.org/team/jueves");
    answer(
        &mut fetching,
        ndjson(&vec![listed_arena("arena001", 0); 100]),
    );
    answer(&mut fetching, "");
    assert!(fetching.may_have_older());

    fetching.follow("lichess.org/team/otro");
    answer(&mut fetching, "");
    answer(&mut fetching, "");
    assert_eq!(failure(&fetching), "lichess-no-tournaments");
    fetching.fetch_ticked();
    assert_eq!(failure(&fetching), "lichess-none-ticked");
}

#[test]
fn the_ticked_ones_are_fetched_oldest_first_with_progress() {
    let mut fetching = team_with_two_ticked();
    fetching.fetch_ticked();
    assert_eq!(answer(&mut fetching, arena()), "/api/tournament/arena001");
    answer(&mut fetching, three_games());
    assert_eq!(fetching.ready(), None);
    assert_eq!(answer(&mut fetching, swiss()), "/api/swiss/swiss001");
    fetching.receive(&ndjson(&[game(3)]));
    let progress = fetching.progress().unwrap();
    assert_eq!(
        english(&progress.label),
        "Tournament 2 of 2, “Otoño”: 1 game so far…"
    );
    assert_eq!(progress.percent, Some(33));
    let path = answer(&mut fetching, ndjson(&[game(2), game(1)]));
    assert_eq!(path, "/api/swiss/swiss001/games?moves=false");
    let files = files(&mut fetching);
    assert_eq!(files.len(), 2);
    assert_eq!(files[1]["event"], "Otoño (2026-10-04 00:30 UTC)");
}

#[test]
fn a_stream_that_is_cut_anywhere_gives_nothing() {
    let whole = three_games();
    for (end, _) in whole.trim_end().char_indices() {
        let kept = &whole[..end];
        let is_between_games = whole[end..].starts_with('\n') || kept.ends_with('\n') || end == 0;
        let expected = if is_between_games {
            "lichess-too-few"
        } else {
            "lichess-cut"
        };
        assert_eq!(failure(&fetched_arena(arena(), kept)), expected, "{kept}");
    }
    assert!(fetched_arena(arena(), whole.trim_end()).ready().is_some());
}

#[test]
fn a_game_that_comes_twice_does_not_make_up_for_a_missing_one() {
    let fetching = fetched_arena(arena(), &ndjson(&[game(3), game(2), game(3)]));
    assert_eq!(failure(&fetching), "lichess-too-few");
}

#[test]
fn a_trouble_or_cancel_drops_the_earlier_tournament_and_keeps_the_ticks() {
    let stops: [fn(&mut Fetching); 2] = [Fetching::cancel, |fetching| {
        fetching.fail(Trouble::Paused.into())
    }];
    for stop in stops {
        let mut fetching = team_with_two_ticked();
        fetching.fetch_ticked();
        answer(&mut fetching, arena());
        answer(&mut fetching, three_games());
        answer(&mut fetching, swiss());
        stop(&mut fetching);
        fetching.receive(&three_games());
        fetching.finish_answer();
        assert_eq!(fetching.request(), None);
        assert_eq!(fetching.ready(), None);

        fetching.fetch_ticked();
        for details in [arena(), swiss()] {
            answer(&mut fetching, details);
            answer(&mut fetching, three_games());
        }
        assert_eq!(files(&mut fetching).len(), 2);
    }
}

#[test]
fn a_tournament_under_way_warns_and_leaves_out_the_games_in_play() {
    let details = with(arena(), json!({"isFinished": null, "stats": null}));
    let in_play = with(game(2), json!({"status": "started", "winner": null}));
    let mut fetching = fetched_arena(details, &ndjson(&[in_play, game(1)]));
    assert_eq!(warnings(&fetching), ["lichess-under-way"]);
    assert_eq!(files(&mut fetching)[0]["games"], json!([game(1)]));
}

#[test]
fn a_finished_tournament_with_no_count_or_no_games_warns() {
    let uncounted = with(arena(), json!({"stats": null}));
    assert_eq!(
        warnings(&fetched_arena(uncounted.clone(), &three_games())),
        ["lichess-uncounted"]
    );
    let mut empty = fetched_arena(uncounted, "");
    assert_eq!(warnings(&empty), ["lichess-no-games"]);
    assert!(empty.take_files().is_empty());
}

#[test]
fn no_games_are_asked_for_after_details_that_rule_them_out() {
    let not_started = json!({"isFinished": null, "secondsToStart": 60});
    for (details, expected) in [
        (
            with(arena(), json!({"variant": "atomic"})).to_string(),
            "lichess-variant",
        ),
        (
            with(arena(), not_started).to_string(),
            "lichess-not-started",
        ),
        (
            with(arena(), json!({"startsAt": "soon"})).to_string(),
            "lichess-unreadable",
        ),
        (
            "<html>Sign in to the wifi</html>".into(),
            "lichess-unreadable",
        ),
        (arena().to_string()[..40].into(), "lichess-cut"),
    ] {
        let mut fetching = following(ARENA);
        answer(&mut fetching, details);
        assert_eq!(failure(&fetching), expected);
    }
}

#[test]
fn each_trouble_that_the_script_names_is_known() {
    let script = include_str!("../../../public/lichess.js");
    let names: Vec<_> = script.split("Trouble(\"").skip(1).collect();
    assert_eq!(names.len(), 8);
    for rest in names {
        let (name, _) = rest.split_once('"').unwrap();
        assert!(name.parse::<Trouble>().is_ok(), "{name}");
    }
}
