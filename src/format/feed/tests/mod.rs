mod replay;

use super::*;
use crate::chess::Rating;
use crate::club::fact::{self, Birth};
use crate::club::{Fact, RuleSet, Stamp};
use crate::command::tests::{Organiser, id, utuado};
use crate::command::{Command, Step};
use crate::format::export::site;
use crate::i18n::Language;
use crate::query::requests::{GetPlayer, GetRestated};
use crate::query::restated::RestatedMonth;
use crate::query::{LoadedSource, Source, View, player};
use crate::testing::*;

fn feed_of(club: &Organiser) -> Feed {
    LoadedSource::new(club.ledger.clone()).feed("", club.today)
}

fn visit(feed: &[u8]) -> LoadedSource {
    let draft = draft(feed);
    LoadedSource::of_draft(&draft, draft.rules.clone().unwrap(), Stamp::root(Day::LAST))
}

fn rapid_ratings(rated: crate::query::RatedClub) -> Vec<i32> {
    let rows = rated.list(Pool::Rapid).iter();
    rows.map(|row| row.rating.unwrap().0).collect()
}

fn beto() -> GetPlayer {
    GetPlayer {
        view: OWN,
        player: id("Beto"),
        pool: None,
    }
}

const OWN: View = View {
    source: Source::Feed,
    rules: None,
    month: None,
    day: None,
};

#[test]
fn the_schema_in_the_docs_is_current() {
    assert_schema::<Feed>("feed");
}

#[test]
fn the_first_releases_feed_opens_and_replays() {
    let mut loaded_source = visit(include_bytes!(
        "../../../../tests/files/version-1/feed.json"
    ));
    let rated = loaded_source.rated_club(OWN, Day::LAST);
    assert_eq!(rapid_ratings(rated), [1217, 1128, 985, 878]);
    assert!(!rated.replay_differs());
}

#[test]
fn the_second_releases_feed_opens_whole_and_replays() {
    let feed = include_bytes!("../../../../tests/files/version-2/feed.json");
    let stored: serde_json::Value = serde_json::from_slice(feed).unwrap();
    let mut loaded_source = visit(feed);
    let rated = loaded_source.rated_club(OWN, Day::LAST);
    let club = rated.club;
    assert_eq!(
        [
            club.members.len(),
            club.games.len(),
            club.byes.len(),
            club.events.len()
        ],
        ["players", "games", "byes", "events"].map(|part| stored[part].as_array().unwrap().len())
    );
    assert_eq!(rapid_ratings(rated), [1205, 986, 983, 972, 900, 614]);
    assert!(!rated.replay_differs());
}

#[test]
fn the_true_values_beside_version_1s_stand_ins_are_read_and_then_written_alone() {
    // That release's sample has a Keizer season and a pairing bye. These are the other two.
    let text = include_str!("../../../../tests/files/version-2/feed.json")
        .replacen(
            r#""result":"1-0""#,
            r#""result":"-/-","irregular_result":"1/2-0""#,
            1,
        )
        .replacen(
            r#""tie_breaks":[]"#,
            r#""tie_breaks":["wins"],"all_tie_breaks":["PS","wins"]"#,
            1,
        );
    let feed: Feed = read(&text).unwrap().unwrap();
    let written: serde_json::Value = serde_json::from_slice(&feed.bytes()).unwrap();
    assert_eq!(written["version"], 2);
    assert_eq!(written["events"][0]["system"]["keizer"]["win"], 12);
    assert_eq!(
        written["events"][0]["tie_breaks"],
        serde_json::json!(["PS", "wins"])
    );
    assert_eq!(written["events"][3]["system"], "swiss");
    assert_eq!(written["byes"][0]["kind"], "pairing");
    assert_eq!(written["byes"][1]["kind"], "half");
    let games = written["games"].as_array().unwrap();
    assert_eq!(
        games
            .iter()
            .filter(|game| game["result"] == "1/2-0")
            .count(),
        1
    );

    let stored: serde_json::Value = serde_json::from_str(&text).unwrap();
    let mut header = stored["club"].clone();
    // What has been added since is empty.
    header["seasons"] = serde_json::json!([]);
    header["has_about"] = false.into();
    header["listing"]["ladder"] = serde_json::Value::Null;
    header["identity"]["rating_name"] = "".into();
    header["identity"]["contact"] = serde_json::json!({ "email": "", "phone": "" });
    assert_eq!(written["club"], header);
    assert_eq!(written["lists"], stored["lists"]);
    assert_eq!(read(&written.to_string()), Some(Ok(feed)));
    let mut site = visit(text.as_bytes());
    assert!(
        site.rated_club(OWN, Day::LAST)
            .club
            .events
            .iter()
            .any(|event| event.is_keizer())
    );
}

#[test]
fn nothing_private_is_in_any_published_file() {
    let mut club = utuado();
    club.act(club.edit_player("Beto", |beto| {
        beto.email = "SECRET".into();
        beto.phone = "SECRET".into();
        beto.fide_id = "SECRET".into();
        beto.aliases = vec!["SECRET".into()];
        beto.birth = Some(Birth::Day(day("2013-04-17")));
        beto.terms = Some(fact::Terms {
            accepted: day("2026-08-31"),
            guardian: "SECRET".into(),
        });
    }));
    club.act(club.edit_player("Ana", |ana| {
        (ana.name, ana.public_id) = ("Ana Secret".into(), Some(id("veil")))
    }));
    let report = club.notified("Ana", "Beto");
    for step in [
        Step::Dispute(None, "SECRET".into()),
        Step::Charge("SECRET".into()),
        Step::Defend("SECRET".into()),
        Step::Judge(true),
    ] {
        club.step(report, step);
    }
    let stranger = club.new_report("2026-09-01", "Caro", "Secret Stranger");
    club.act(Command::Report(crate::command::NewReport {
        email: "a@secret".into(),
        phone: "1".into(),
        ..stranger
    }));
    let Some(Fact::Report(stored)) = club.ledger.get(report) else {
        panic!("no report")
    };
    let traces = [
        "secret".into(),
        "2013".into(),
        "fault".into(),
        "2026-08-31".into(),
        stored.token.unwrap().to_string(),
        id("Ana").to_string(),
    ];
    let feed = feed_of(&club);
    for (name, bytes) in site::club_files(&feed, Language::English, "") {
        let text = String::from_utf8(bytes)
            .unwrap()
            .to_lowercase()
            .replace("default-src", "");
        assert_eq!(
            traces.iter().find(|trace| text.contains(*trace)),
            None,
            "{name}"
        );
    }
    assert_eq!(
        feed.lists[0]
            .players
            .iter()
            .map(|line| (line.name.as_str(), line.rating.unwrap()))
            .collect::<Vec<_>>(),
        [("A. S.", Rating(1162)), ("B.", Rating(813))]
    );
    club.act(Command::SetSite(fact::Site {
        names_faults: true,
        ..Default::default()
    }));
    assert!(feed_of(&club).adjustments[0].for_fault);
}

#[test]
fn a_changed_past_month_is_published_and_the_revision_follows_the_club_not_the_date() {
    let mut club = utuado();
    club.on("2026-11-05").beats("2026-09-03", "Ana", "Beto");
    let feed = feed_of(&club);
    let of = beto();
    let restated = visit(&feed.bytes())
        .restated(&GetRestated { of, days: 30 }, Day::LAST)
        .unwrap();
    assert_eq!(
        restated.days[0].months,
        [RestatedMonth {
            month: day("2026-09-01").month(),
            from: Some(Rating(1000)),
            to: Some(Rating(838))
        }]
    );
    assert_eq!(
        feed_of(club.on("2027-02-01")).club.revision,
        feed.club.revision
    );
    club.beats("2027-02-01", "Ana", "Beto");
    assert_ne!(feed_of(&club).club.revision, feed.club.revision);
}

#[test]
fn if_a_replay_differs_the_published_lists_stand_and_a_damaged_feed_is_refused() {
    let mut club = utuado();
    club.beats("2026-09-01", "Ana", "Beto");
    let mut feed = feed_of(&club);
    feed.lists[0].players[0].rating = Some(Rating(1170));
    let mut loaded_source = visit(&feed.bytes());
    let rated = loaded_source.rated_club(OWN, Day::LAST);
    assert_eq!(
        (rated.replay_differs(), rated.list(Pool::Rapid)[0].rating),
        (true, Some(Rating(1170)))
    );
    feed.games[0].black = 99;
    assert!(refusal_of(feed.bytes()).contains("damaged"));
}

#[test]
fn a_feed_past_a_limit_is_refused_by_naming_the_limit() {
    let mut feed = feed_of(&utuado());
    feed.players[0].name = "a".repeat(201);
    assert!(refusal_of(feed.bytes()).contains("at most 200 characters"));
}

#[test]
fn an_expelled_player_stays_in_the_sites_earlier_lists_and_their_page_says_that_they_are_unlisted()
{
    let mut club = utuado();
    for today in ["2026-09-03", "2026-10-03", "2027-05-03"] {
        crate::command::tests::discipline::fault(&mut club, today);
    }
    let mut site = visit(&feed_of(&club).bytes());
    let april = View {
        month: Some(day("2027-04-01").month()),
        ..OWN
    };
    assert_eq!(
        [april, OWN].map(|view| site.rated_club(view, Day::LAST).list(Pool::Rapid).len()),
        [2, 1]
    );
    let page = player::profile(site.rated_club(OWN, Day::LAST), &beto()).unwrap();
    assert!(page.is_unlisted);
}

#[test]
fn an_address_on_this_computer_is_told_from_one_that_others_can_open() {
    let local = [
        "http://127.0.0.1:8080/",
        "http://localhost/club/",
        "http://[::1]:80/",
        "http://127.0.0.1/",
    ];
    let public = [
        "https://ana.github.io/club/",
        "https://localhost.example.org/",
        "http://192.168.1.5:8080/",
    ];
    assert_eq!(
        (local.map(is_local_address), public.map(is_local_address)),
        ([true; 4], [false; 3])
    );
}
