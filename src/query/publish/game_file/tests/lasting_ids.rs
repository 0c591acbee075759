//! Links to players and events outlast the editing of the file.

use super::*;

#[test]
fn ids_outlast_new_games_corrections_and_birthdays() {
    let in_league =
        |date, white, black, result| game(date, white, black, result, r#","event":"Liga""#);
    let ids = |players: &str, games: &[String], today| {
        let zoe = r#"{"name": "Zoe Quintero", "birth_date": "2009-01-15"}"#;
        let text = file(
            &format!(r#""name": "Club", "players": [{players}{zoe}],"#),
            games,
        );
        let site = Site::of(feed_of_json("games.json", &text, day(today)));
        let mut ids = [site.all("players", "id"), site.all("events", "id")].concat();
        ids.push(site.feed["club"]["id"].clone());
        ids
    };
    let first = [
        in_league("2026-09-03", "Zoe Quintero", "Ana", "*"),
        in_league("2026-09-03", "Beto 555 0123", "Caro", "1-0"),
    ];
    let later = [
        game("2026-01-08", "Dani", "Eva", "1-0", r#","event":"Copa""#),
        game("2026-01-08", "Eva", "Dani", "1-0", r#","event":"Copa""#),
        in_league("2026-09-04", "Caro", "Beto 555 0123", "0-1"),
        in_league("2026-09-02", "Zoe Quintero", "Ana", "1-0"),
    ];
    let before = ids("", &first, "2026-09-05");
    assert_eq!(before.len(), 4 + 1 + 1);
    for today in ["2026-09-06", "2027-06-01"] {
        let after = ids(r#""Eva", "#, &later, today);
        assert!(before.iter().all(|id| after.contains(id)));
    }
    // Her name cannot be tried against her id.
    let by_name = draft(file("", &first)).people[0].id;
    assert!(!before.contains(&json!(by_name)));
}
