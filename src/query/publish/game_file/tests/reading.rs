//! What a site makes of its file, and what it says about it.

use super::*;

#[test]
fn the_ratings_are_those_worked_by_hand() {
    // At 200 points Elo expects 1 / (1 + 10^0.5) = 0.2403 of the weaker player, and 20 × 0.7597 = 15.2.
    let fields = r#""rules": {"preset": "elo", "method": {"elo": {"k": 20}}},
        "players": [{"name": "Ana", "rating": 1500}, {"name": "Beto", "rating": 1700}],"#;
    let site = site(&file(fields, &[win("Ana", "Beto")]));
    let lines = &site.feed["lists"][0]["players"];
    assert_eq!([&lines[0]["rating"], &lines[1]["rating"]], [1685, 1515]);
    assert_eq!(site.notices, [""; 0]);
}

#[test]
fn the_sample_is_a_club_with_a_league_under_way_and_gives_no_notice() {
    for today in ["2026-10-16", "2026-12-25", "2031-01-01"] {
        let site = Site::of(feed_of_json("games.json", SAMPLE, day(today)));
        assert_eq!(site.notices, [""; 0]);
        assert_eq!(site.all("events", "system"), ["league", "swiss"]);
        assert_eq!(site.all("events", "open"), [true, false]);
        assert_eq!(site.counted(), 8 + 9 + 9);
        assert_eq!(
            site.all("games", "result")
                .iter()
                .filter(|&result| result == "*")
                .count(),
            3
        );
        assert_eq!(site.all("byes", "round"), [1, 2, 3]);
        assert_eq!(site.feed["club"]["identity"]["accent"], "#7a2e3b");
    }
}

#[test]
fn both_readers_give_the_same() {
    let made = feed_of_json("games.csv", SAMPLE, TODAY).unwrap();
    assert_eq!(sheet(SAMPLE).unwrap(), made);
}

#[test]
fn a_new_club_has_no_games_yet() {
    let named =
        site(r#"{"name": "Nuevo", "players": ["Ana"], "events": [{"name": "Liga"}], "games": []}"#);
    assert_eq!(named.all("players", "name"), ["Ana"]);
    assert_eq!(named.all("events", "open"), [true]);
    for site in [
        named,
        site("[]"),
        site(r#"{"games": []}"#),
        Site::of(sheet("Date,White,Black,Result\n")),
    ] {
        assert_eq!(site.counted(), 0);
        assert_eq!(site.notices, [""; 0]);
    }
}

#[test]
fn a_wrong_row_costs_only_itself() {
    for (row, cause) in [
        (
            game("2026-09-04", "Ana", "Beto", "2-7x", ""),
            "Ana – Beto: This is not a result.",
        ),
        (
            game("2026-02-30", "Ana", "Beto", "1-0", ""),
            "Ana – Beto: This day does not exist.",
        ),
        (
            game("4/3/2026", "Ana", "Beto", "1-0", ""),
            "Ana – Beto: The day and the month could",
        ),
        (
            game("4 Sep", "Ana", "Beto", "1-0", ""),
            "Ana – Beto: The date has no year.",
        ),
        (game("2026-09-04", "Ana", "Unknown", "x", ""), ""),
        (win("Ana", "ana"), "Ana – Ana: Ana cannot play"),
        (win("Ana", ""), "A player is missing."),
        (
            win("Ana", "Beto").replace("\"Ana\"", "[\"Ana\"]"),
            "“white”: Write one text",
        ),
        (
            win("Ana", "Beto").replace("\"Ana\"", "true"),
            "“white”: Write one text",
        ),
        (
            game("2026-09-04", "Ana", "Beto", "1-0", r#","result":"0-1""#),
            "Ana – Beto: “result”: This",
        ),
        ("7".into(), "This is not a game."),
        ("null".into(), "This is not a game."),
    ] {
        let site = site(&file(
            "",
            &[win("Ana", "Beto"), row.clone(), win("Beto", "Ana")],
        ));
        assert_eq!(site.counted(), 2, "{row}");
        assert_eq!(site.all("players", "name"), ["Ana", "Beto"]);
        let start = format!("games.json, line 3: {cause}");
        assert!(
            site.notices.len() == 1 && site.notices[0].starts_with(&start),
            "{:?}",
            site.notices
        );
        site.assert_hides(&["Unknown"]);
    }
}

#[test]
fn many_wrong_rows_are_counted() {
    let mut games = vec!["0".to_string(); 10];
    games.push(win("Ana", "Beto"));
    assert_eq!(
        site(&file("", &games)).notices[3..],
        ["7 more rows are left out."]
    );
}

#[test]
fn a_wrong_field_of_the_club_costs_only_itself() {
    for (field, said) in [
        (r#""color": "red""#, "“color” on line 1 is ignored"),
        (r#""meets": ["a"]"#, "“meets” on line 1 is ignored"),
        (r#""name": {}"#, "“name” on line 1 is ignored"),
        (r#""events": 3"#, "“events” on line 1 is ignored"),
        (
            r#""events": [{"name": "L", "finished": "soon"}]"#,
            "“finished” on line 1 is ignored",
        ),
        (
            r#""events": [{"name": "L", "finised": true}]"#,
            "“finised” is not a field",
        ),
        (
            r#""events": [{"name": "L", "finished": true}]"#,
            "no game names it",
        ),
        (r#""events": [4]"#, "line 1: A tournament needs"),
        (
            r#""players": [{"name": "Ana", "rating": "high"}]"#,
            "line 1: A rating is a number",
        ),
        (r#""players": [4]"#, "line 1: A player is missing"),
        (r#""crset": "a.png""#, "“crset” is not a field"),
        (
            r#""crest": "https://example.org/a.png""#,
            "“crest” on line 1",
        ),
        (r#""crest": "../a.png""#, "“crest” on line 1"),
        (r#""crest": "a\\b.png""#, "“crest” on line 1"),
        (
            r#""crest": "data:image/png;base64,AAAA""#,
            "“crest” on line 1",
        ),
    ] {
        let text = file(&format!("{field},"), &[win("Ana", "Beto")]);
        let made = feed_of_json("games.json", &text, TODAY);
        assert_eq!(made.as_ref().unwrap().crest_file, None);
        let site = Site::of(made);
        assert_eq!(site.counted(), 1);
        site.assert_only_notice(said);
    }
    let text = file(r#""crest": "Escudo 2.PNG","#, &[]);
    let named = feed_of_json("games.json", &text, TODAY);
    assert_eq!(named.unwrap().crest_file.as_deref(), Some("Escudo 2.PNG"));
}

#[test]
fn slips_of_hand_editing_are_accepted_or_named() {
    let clean = file("", &[win("Ana },] \\\"", "Beto"), win("Beto", "Peña")]);
    for slip in [
        format!("\u{feff}{clean}"),
        clean.replace("},\n", "}\n"),
        clean.replace("\n]", ",\n],"),
        clean.replace('\n', "\r\n\u{a0}"),
    ] {
        assert_eq!(site(&slip).feed, site(&clean).feed);
    }
    let curly = error(&clean.replace("\"Peña\"", "“Peña”"));
    assert!(
        curly.contains("line 3, column 45, which has curly"),
        "{curly}"
    );
    let no_comma = error(&clean.replace("\"Peña\",", "\"Peña\""));
    assert!(
        no_comma.contains("line 3, column 51: a comma"),
        "{no_comma}"
    );
    assert!(error(&clean.replace("\"}\n]", "}\n]")).contains("line 3, column"));
    assert!(error(&clean.replace("\n]}", "")).contains("cut short, at line 3"));
    assert!(error("{\"games\": [],\n\"games\": []}").contains("Line 2 begins a part"));
    assert!(error(" ").contains("empty") && error("7").contains("no list of games"));
    assert!(error(&file(r#""rules": "eloo","#, &[])).contains("no rules called “eloo”"));
}

#[test]
fn no_slip_of_one_character_panics_or_loses_a_game_unsaid() {
    let fields = r##""color": "#7a2e3b", "events": [{"name": "Otoño", "rounds": 3}],"##;
    let clean = file(
        fields,
        &[
            win("Ana", "Peña"),
            game("2026-09-04", "Peña", "Ana", "0-1", ""),
        ],
    );
    for (at, own) in clean.char_indices() {
        for slip in ["", ",", "\"", "”", "}", "[", "\n", "\\"] {
            let text = [&clean[..at], slip, &clean[at + own.len_utf8()..]].concat();
            if let made @ Ok(_) = feed_of_json("games.json", &text, TODAY) {
                let site = Site::of(made);
                assert!(site.counted() == 2 || !site.notices.is_empty(), "{text}");
            }
        }
    }
}

#[test]
fn a_doubt_is_told_and_changes_no_number() {
    for (row, counted, said) in [
        (
            win("José", "Beto"),
            2,
            "line 3: José – Beto: This game is listed twice",
        ),
        (
            win("Jose", "Beto"),
            2,
            "“José” and “Jose” are ranked as two",
        ),
        (
            game("2062-09-03", "José", "Beto", "1-0", ""),
            1,
            "line 3: José – Beto: This game has a result",
        ),
    ] {
        let site = site(&file("", &[win("José", "Beto"), row]));
        assert_eq!(site.counted(), counted);
        site.assert_only_notice(said);
    }
    let listed = file(
        r#""players": ["José", "Jose"],"#,
        &[win("José", "Beto"), win("Jose", "Beto")],
    );
    assert_eq!(site(&listed).notices, [""; 0]);
}

#[test]
fn a_sheet_is_a_site_unless_its_dates_are_in_doubt() {
    let text = "Fecha;Blancas;Negras;Resultado;Notas\n24/9/2026;José;Peña;1-0;\n1/10/2026;Peña;José;½-½;\n";
    let site = Site::of(sheet(text));
    assert_eq!(site.all("games", "date"), ["2026-09-24", "2026-10-01"]);
    assert_eq!(site.notices, [""; 0]);
    let western = Site::of(sheet(encoding_rs::WINDOWS_1252.encode(text).0));
    assert_eq!(western.feed, site.feed);
    assert!(western.remarks[0].contains("windows-1252"));
    let doubtful = english(&sheet(text.replace("24/9", "4/9")).unwrap_err());
    assert!(
        doubtful.starts_with("games.csv, line 2: The day and the month"),
        "{doubtful}"
    );
}

#[test]
fn an_event_that_changes_ratings_by_ending_must_say_whether_it_has() {
    let games =
        ["Beto", "Caro"].map(|black| game("2026-12-20", "Ana", black, "1-0", r#","event":"Liga""#));
    let rules = r#""rules": "puerto-real","#;
    assert!(site(&file(rules, &games)).notices[0].contains("“Liga” is taken as under way"));
    let stated = site(&file(
        &format!(r#"{rules}"events": [{{"name": "liga", "finished": true}}],"#),
        &games,
    ));
    assert_eq!(stated.all("events", "open"), [false]);
    assert_eq!(stated.notices, [""; 0]);
    let misspelt = site(&file(r#""events": [{"name": "Líga"}],"#, &games));
    assert!(misspelt.notices[0].contains("spell “Líga” another way"));
}

#[test]
fn an_export_keeps_the_crest_colour_and_texts() {
    use crate::club::public::Audience;
    use crate::format::export::games::{Names, Selection, game_file};
    let crest = r#"{"crest": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAMAAAADACAYA","#;
    let text = SAMPLE.replacen('{', &format!(r#"{crest} "change_months": 3,"#), 1);
    let club = crate::testing::club(crate::club::Preset::Elo, &text);
    let replay = &crate::club::Replay::run(&club, TODAY);
    let selection = Selection {
        club: &club,
        replay,
        until: TODAY,
        event: None,
    };
    let exported = game_file(selection, &Names::of(&club, TODAY, Audience::Public));
    let exported = site(std::str::from_utf8(&exported).unwrap());
    assert_eq!(exported.notices, [""; 0]);
    assert!(exported.feed["club"]["identity"]["crest"].is_string());
    for part in ["identity", "terms", "listing"] {
        assert_eq!(exported.feed["club"][part], site(&text).feed["club"][part]);
    }
}

/// Every field, example and choice of the schema is read without a complaint, and changes what is read.
#[test]
fn the_schema_is_true_to_the_reader() {
    let schema: Value =
        serde_json::from_str(include_str!("../../../../../docs/game-file.schema.json")).unwrap();
    let base = json!({
        "players": [{"name": "Caro", "rating": 1500, "rating_from": "2026-01-01"}],
        "events": [{"name": "Copa"}],
        "games": [
            {"date": "2026-12-20", "white": "Caro", "black": "Dani", "result": "1/2", "event": "Copa"},
            {"date": "2026-12-20", "white": "Caro", "black": "Eva", "result": "1-0", "event": "Copa"}],
    });
    let read = |file: &Value| {
        let draft = draft(file.to_string());
        assert_eq!(
            (&draft.problems[..], &draft.warnings[..]),
            (&[][..], &[][..]),
            "{file}"
        );
        format!("{draft:?}")
    };
    let sample: Value = serde_json::from_str(SAMPLE).unwrap();
    let parts = &schema["$defs"];
    for (place, part) in [
        ("", &schema),
        ("/players/0", &parts["player"]),
        ("/events/0", &parts["event"]),
        ("/games/0", &parts["game"]),
    ] {
        let fields = part["properties"].as_object().unwrap();
        let in_sample = sample.pointer(place).unwrap().as_object().unwrap();
        assert!(in_sample.keys().all(|key| fields.contains_key(key)));
        for (key, field) in fields
            .iter()
            .filter(|(_, field)| field["items"]["$ref"].is_null())
        {
            let with = |value: &Value| {
                let mut file = base.clone();
                file.pointer_mut(place).unwrap()[key] = value.clone();
                if key == "black_rating" || key == "white_rating" {
                    file["players"] = json!([]);
                    assert_eq!(draft(file.to_string()).initial_ratings.len(), 1);
                }
                read(&file)
            };
            for example in field["examples"].as_array().unwrap() {
                assert_eq!(with(example) == read(&base), key == "$schema", "{key}");
            }
            let choices = field["enum"].as_array().into_iter().flatten();
            let readings: std::collections::BTreeSet<String> = choices.clone().map(with).collect();
            assert_eq!(readings.len(), choices.count(), "{key}");
        }
    }
}

#[test]
fn rules_that_are_guessed_or_leave_ratings_unused_are_named() {
    let games = [win("Ana", "Beto")];
    let plain = site(&file("", &games));
    assert_eq!(plain.notices, [""; 0]);
    assert!(plain.remarks[0].contains("Utuado's rules are used"));
    let players = r#""players": [{"name": "Ana", "rating": 1650}],"#;
    assert!(site(&file(players, &games)).notices[0].contains("FIDE's rules are used"));
    let level = site(&file(&format!(r#""rules": "utuado", {players}"#), &games));
    assert!(level.notices[0].contains("everyone starts level"));
    assert_eq!(level.remarks, [""; 0]);
}

#[test]
fn a_game_file_gives_its_name_and_rules_to_the_sheet_beside_it() {
    let file = |name: &str, text: &str| import::File {
        name: name.into(),
        bytes: text.into(),
    };
    let files = [
        file(
            "games.json",
            r#"{"name": "Jueves", "rules": "elo", "games": []}"#,
        ),
        file(
            "games.csv",
            "date,white,black,result\n2026-09-03,Ana,Beto,1-0\n",
        ),
    ];
    let made = feed_of_files(&files, TODAY).unwrap();
    let feed: Value = serde_json::from_str(&made.feed).unwrap();
    assert_eq!(feed["club"]["name"], "Jueves");
    assert_eq!(feed["lists"][0]["players"][0]["rating"], 1516);
    assert_eq!([made.notices, made.remarks], [[], []]);
}

#[test]
fn a_result_takes_the_place_of_its_pairing_and_a_forgotten_one_is_named() {
    let round = r#", "event": "Liga", "round": 1"#;
    let games = [
        game("2026-09-03", "Ana", "Beto", "*", round),
        game("2026-09-04", "Beto", "Ana", "1-0", round),
        game("2026-09-04", "Caro", "Dani", "*", ""),
    ];
    let site = site(&file(r#""rules": "elo","#, &games));
    assert_eq!(site.all("games", "result"), ["1-0"]);
    site.assert_only_notice("has no result");
}
