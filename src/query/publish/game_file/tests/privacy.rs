//! What a site keeps to itself.

use super::*;

#[test]
fn nothing_private_is_in_the_feed_or_a_notice() {
    let secrets = [
        "Zoe",
        "Zoë",
        "Quintero",
        "2015",
        "example.org",
        "555",
        "diabetic",
    ];
    let games = [
        win("Zoe Quintero", "Ana"),
        win("Quintero, Zoë", "Ana"),
        win("Beto 787 555 0123", "Ana"),
        win("Zoe Quintero", "Zoe Quintero"),
        game(
            "zoe@example.org",
            "Zoe Quintero",
            "Beto 787 555 0123",
            "1-0",
            "",
        ),
        game(
            "2026-09-03",
            "Ana",
            "Caro",
            "1-0",
            r#","clock":"diabetic","Zoe Quintero":1"#,
        ),
    ];
    for details in [
        r#""birth_date": "2015-04-02", "email": "zoe@example.org", "notes": "diabetic""#,
        r#""birth_date": "2015-04-02", "rating": "diabetic""#,
        r#""birth_date": "2015-04-02", "rating": []"#,
        r#""birth_date": "2015-04-31""#,
        r#""birth_date": {"year": 2015}"#,
    ] {
        let players = format!(r#""players": [{{"name": "Zoe Quintero", {details}}}],"#);
        // Each row in turn, since only the first few notices are given.
        for shown in (0..games.len())
            .map(|at| vec![games[0].clone(), games[at].clone()])
            .chain([games.to_vec()])
        {
            let site = site(&file(&players, &shown));
            assert!(site.notices[0].contains("the file itself is public"));
            assert_eq!(site.all("players", "name")[0], "Z. Q.");
            let mut without_ids = site;
            without_ids.feed = json!(without_ids.all("players", "name"));
            without_ids.assert_hides(&secrets);
        }
        site(&file(&players, &games))
            .assert_hides(&["Zo", "Quintero", "2015-", "example", "0123\"", "diabetic"]);
    }
}

#[test]
fn private_fields_are_noticed_wherever_they_are() {
    let header = "Date,White,Black,Result";
    let files = [
        file("", &[win_with(r#","note":"secret""#)]),
        file("", &[win_with(r#","phone":"secret""#)]),
        file("", &[win("Ana secret@example.org", "Beto")]),
        file(r#""playres": [{"name": "Ana", "born": "secret"}],"#, &[]),
    ];
    let sheets = [
        ",Phone\n2026-09-03,Ana,Beto,1-0,secret\n",
        ",Comments\n2026-09-03,Ana,Beto,1-0,secret\n",
        "\n2026-09-03,Ana,Beto,1-0\n2026-09-03,Ana,Beto,secret@example.org\n",
    ];
    let sheets = sheets.map(|rest| Site::of(sheet(format!("{header}{rest}"))));
    for site in files.iter().map(|text| site(text)).chain(sheets) {
        assert!(
            site.notices
                .first()
                .is_some_and(|first| first.contains("is public")),
            "{:?}",
            site.notices
        );
        site.assert_hides(&["secret"]);
    }
}

#[test]
fn a_club_file_is_not_shown_even_in_part() {
    let ledger = crate::testing::ledger(crate::club::Preset::Elo, SAMPLE);
    let text = String::from_utf8(club_file::write(&ledger)).unwrap();
    for text in [&text[..], &text[..200]] {
        assert!(error(text).contains("private file, so it is not shown. It is public"));
        assert!(english(&sheet(text).unwrap_err()).contains("private file"));
    }
}

#[test]
fn a_mistyped_name_is_pointed_out_and_does_not_give_a_minor_away() {
    let fields = r#""rules": "elo", "events": [{"name": "Autumn League"}],
        "players": [{"name": "Marta Olmedo"}, {"name": "Helen Marsh", "birthday": "2015-03-04"}],"#;
    let event = r#", "event": "Autum League""#;
    let games = [game(
        "2026-09-03",
        "Marta Olmdeo",
        "Helen March",
        "1-0",
        event,
    )];
    let site = site(&file(fields, &games));
    let said = site.notices.concat();
    assert!(
        said.contains("“Marta Olmdeo” is not in the list of players"),
        "{said}"
    );
    assert!(said.contains("spell “Autumn League” another way"), "{said}");
    site.assert_hides(&["Helen", "Marsh", "March"]);
}
