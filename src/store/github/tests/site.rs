use futures_lite::future::{block_on, zip};
use serde_json::json;

use super::fake::{FakeGitHub, at_every_cut};
use crate::club::{Ledger, Preset};
use crate::command::Command;
use crate::command::tests::{Organiser, id, utuado};
use crate::format::club_file;
use crate::format::feed::{self, Edition, Feed, Standing};
use crate::i18n::Language;
use crate::query::LoadedSource;
use crate::store::github::site::{self, Publication};
use crate::store::github::{Failure, GitCache, Published, Remedy, Repositories, connecting};
use crate::testing::{TODAY, day, english};

async fn publish(
    github: &FakeGitHub,
    organiser: &Organiser,
    build: u32,
    replaces_newer: bool,
) -> Result<Published, Failure> {
    github.app.set(build);
    let mut source = LoadedSource::new(organiser.ledger.clone());
    let feed = source.feed("", organiser.today.max(TODAY));
    let publication = Publication {
        organiser_address: "",
        language: Language::English,
        replaces_newer,
        progress: &|_| {},
    };
    site::publish(
        &github.site(&GitCache::default()),
        &source,
        &feed,
        publication,
    )
    .await
}

fn publish_now(github: &FakeGitHub, organiser: &Organiser) -> Result<Published, Failure> {
    block_on(publish(github, organiser, 1, false))
}

fn is_new(github: &FakeGitHub, organiser: &Organiser, build: u32) -> bool {
    let published = block_on(publish(github, organiser, build, false));
    published.unwrap().is_new
}

fn files(github: &FakeGitHub) -> String {
    let latest = github
        .versions("main")
        .into_iter()
        .next()
        .unwrap_or_default();
    latest.into_keys().collect::<Vec<_>>().join(" ")
}

fn games(github: &FakeGitHub) -> usize {
    serde_json::from_str::<Feed>(&github.versions("main")[0]["feed.json"])
        .unwrap()
        .games
        .len()
}

const WHOLE_SITE: &str = ".nojekyll app-1.wasm app.html club.webmanifest feed.json files.json \
    index.html ranking-by-name.html ranking.html";

#[test]
fn a_cut_at_any_request_publishes_all_or_nothing() {
    let organiser = utuado();
    let requests = at_every_cut(|cut| {
        let github = FakeGitHub::new();
        github.cut.set(Some(cut));
        let remedy = publish_now(&github, &organiser)
            .err()
            .map(|failure| failure.remedy);
        let unreached = github.cut.take();
        assert_eq!(remedy, unreached.is_none().then_some(Remedy::Wait));
        assert!(
            ["", ".nojekyll", WHOLE_SITE].contains(&files(&github).as_str()),
            "{cut:?}"
        );
        publish_now(&github, &organiser).unwrap();
        assert_eq!(
            (files(&github).as_str(), github.versions("main").len()),
            (WHOLE_SITE, 2)
        );
        github.cut.set(unreached);
        github
    });
    assert!(requests > 5);
}

#[test]
fn a_newer_app_replaces_ours_alone_and_an_older_one_is_not_sent() {
    let github = FakeGitHub::new();
    let organiser = utuado();
    github.upload("CNAME", "club.example");
    for (build, expected) in [(1, true), (2, true), (2, false), (1, false)] {
        assert_eq!(is_new(&github, &organiser, build), expected);
    }
    assert_eq!(
        files(&github),
        "CNAME app-2.wasm app.html club.webmanifest feed.json files.json index.html ranking-by-name.html ranking.html"
    );
}

/// The site as an earlier release left it, with two files that the club has added.
fn site_of_release(
    release: &str,
    app_files: &str,
    built_at: Option<u64>,
) -> (FakeGitHub, Organiser) {
    let stored = |name: &str| {
        let folder = env!("CARGO_MANIFEST_DIR");
        std::fs::read_to_string(format!("{folder}/tests/files/{release}/{name}")).unwrap()
    };
    let github = FakeGitHub::new();
    let mut manifest = json!({ "build": release, "feed_version": 1, "files": {} });
    if let Some(built_at) = built_at {
        manifest["built_at"] = built_at.into();
        github.upload("index.html", "old");
        github.upload("club.webmanifest", "old");
    }
    for name in app_files.split(' ') {
        manifest["files"][name] = "sha256-old".into();
        github.upload(name, "old");
    }
    github.upload("files.json", &manifest.to_string());
    github.upload("feed.json", &stored("feed.json"));
    github.upload("ranking.html", "old");
    github.upload("ranking-by-name.html", "old");
    github.upload("CNAME", "club.example");
    github.upload("games.json", "{}");
    let text = stored("club.json");
    let file = club_file::read(club_file::Heading::of(&text).unwrap().version, &text).unwrap();
    let organiser = Organiser {
        ledger: file.ledger,
        today: day("2027-08-01"),
        ..utuado()
    };
    (github, organiser)
}

#[test]
fn a_site_of_either_earlier_release_is_published_whole() {
    let first = "app.js app.webmanifest app_bg.wasm boot.js index.html service-worker.js site.js";
    let second = "app.html app.js app_bg.wasm boot.js github.js office_bg.wasm service-worker.js";
    for (release, app_files, built_at) in [
        ("version-1", first, None),
        ("version-2", second, Some(1)),
        // Old code can be built on a later day, and still cannot read the feed.
        ("version-2", second, Some(9)),
    ] {
        let (github, organiser) = site_of_release(release, app_files, built_at);
        block_on(publish(&github, &organiser, 5, false)).unwrap();
        let site = github.versions("main").remove(0);
        let mut names: Vec<&str> = site.keys().map(String::as_str).collect();
        names.retain(|&name| name != "crest.png");
        assert_eq!(
            names.join(" "),
            "CNAME app-5.wasm app.html club.webmanifest feed.json files.json games.json \
             index.html ranking-by-name.html ranking.html"
        );
        assert!(site.values().all(|text| text != "old"), "{release}");
        assert!(site["feed.json"].contains(r#""version":2"#));
        assert_eq!(
            [&site["CNAME"], &site["games.json"]],
            ["club.example", "{}"]
        );
        assert!(!is_new(&github, &organiser, 5));
    }
}

#[test]
fn a_site_that_is_kept_by_hand_gets_a_feed_and_keeps_its_games() {
    let github = FakeGitHub::new();
    let manifest = json!({ "build": "0", "built_at": 0, "files": { "app.html": "old" } });
    github.upload("files.json", &manifest.to_string());
    for name in ["app.html", "index.html", "games.json"] {
        github.upload(name, "by hand");
    }
    publish_now(&github, &utuado()).unwrap();
    let site = github.versions("main").remove(0);
    assert_eq!(site["games.json"], "by hand");
    assert!(site.contains_key("feed.json") && site["index.html"].contains("data-front-page"));
}

#[test]
fn a_file_that_is_not_ours_is_never_replaced() {
    for name in ["index.html", "feed.json", "files.json", "ranking.html"] {
        let github = FakeGitHub::new();
        github.upload(name, "{}");
        let refused = publish_now(&github, &utuado()).unwrap_err();
        assert!(
            english(&refused.why).contains(&format!("“{name}” that is not")),
            "{name}"
        );
        assert_eq!(files(&github), name);
    }
}

#[test]
fn another_clubs_site_is_never_replaced() {
    let github = FakeGitHub::new();
    publish_now(&github, &utuado()).unwrap();
    let mut other = Organiser::new(Preset::Elo, &[]);
    other.ledger = Ledger::of_stored(id("another club"), other.ledger.batches().to_vec());
    let refused = block_on(publish(&github, &other, 1, true)).unwrap_err();
    assert!(english(&refused.why).contains("another club"));
}

#[test]
fn a_site_with_a_change_that_this_device_lacks_stays_until_it_is_merged_or_given_up() {
    let github = FakeGitHub::new();
    let mut one = utuado();
    let mut other = utuado().other_device("other");
    one.beats("2026-09-01", "Ana", "Beto");
    // More games do not make this the newer record, since it lacks the first.
    other.on("2026-09-02").beats("2026-09-02", "Ana", "Beto");
    other.on("2026-09-03").beats("2026-09-03", "Ana", "Beto");
    publish_now(&github, &one).unwrap();
    let refused = publish_now(&github, &other).unwrap_err();
    assert_eq!((refused.remedy, games(&github)), (Remedy::ReplaceSite, 1));
    block_on(publish(&github, &other, 1, true)).unwrap();
    assert_eq!(games(&github), 2);
    one.take_file_of(&other);
    publish_now(&github, &one).unwrap();
    assert_eq!(games(&github), 3);
}

#[test]
fn of_two_who_publish_at_once_the_one_who_is_behind_never_wins() {
    for is_behind_first in [false, true] {
        let github = FakeGitHub::new();
        let mut ahead = utuado();
        publish_now(&github, &ahead).unwrap();
        ahead.beats("2026-09-01", "Ana", "Beto");
        let behind = ahead.other_device("behind");
        ahead.on("2026-09-02").beats("2026-09-02", "Ana", "Beto");
        let [first, second] = if is_behind_first {
            [&behind, &ahead]
        } else {
            [&ahead, &behind]
        };
        _ = block_on(zip(
            publish(&github, first, 1, false),
            publish(&github, second, 1, false),
        ));
        assert_eq!(games(&github), 2);
    }
}

#[test]
fn a_site_is_current_behind_or_ahead_by_what_is_public() {
    let feed = |organiser: &Organiser| LoadedSource::new(organiser.ledger.clone()).feed("", TODAY);
    let standing = |site: &Edition, organiser: &Organiser| {
        LoadedSource::new(organiser.ledger.clone()).standing(site, TODAY)
    };
    let mut one = utuado();
    let mut other = one.other_device("other");
    let game = one.new_game("2026-09-01", "Ana", "Beto", crate::command::tests::WIN);
    let noted_by_version_2 =
        Edition::after_changes(one.ledger.club(), one.ledger.batches().len() as u32);
    assert_eq!(standing(&noted_by_version_2, &one), Standing::Current);
    one.act(Command::Enter(game));
    assert_eq!(standing(&noted_by_version_2, &one), Standing::Behind);

    let site: Edition = feed::read(&feed(&one).text()).unwrap().unwrap();
    assert_eq!(standing(&site, &other), Standing::Ahead);
    one.act(one.edit_player("Ana", |ana| ana.phone = "787 555 0100".into()));
    assert_eq!(standing(&site, &one), Standing::Current);
    other.beats("2026-09-01", "Caro", "Beto");
    assert_eq!(standing(&site, &other), Standing::Ahead);
    other.take_file_of(&one);
    assert_eq!(standing(&site, &other), Standing::Behind);
}

#[test]
fn a_token_that_may_not_read_pages_is_told_so() {
    let github = FakeGitHub::new();
    let chosen = Repositories {
        site: Some(github.api().repository.clone()),
        backup: None,
    };
    let check = || block_on(connecting::check(&github, &GitCache::default(), &chosen));
    assert_eq!(check(), Ok(()));
    github.pages.borrow_mut().may_read = false;
    assert!(english(&check().unwrap_err().why).contains("set “Pages” to"));
}

#[test]
fn a_site_with_its_own_domain_is_known_by_its_feed() {
    let github = FakeGitHub::new();
    github.pages.borrow_mut().domain = Some("ajedrez.example");
    let organiser = utuado();
    publish_now(&github, &organiser).unwrap();
    github.is_private.set(false);
    let found = block_on(connecting::repositories(&github, &GitCache::default())).unwrap();
    for address in ["https://ajedrez.example/", ""] {
        let site_of = |club| connecting::site_of(club, address, &found);
        assert_eq!(
            site_of(organiser.ledger.club()).as_ref(),
            Some(github.api().repository)
        );
        assert_eq!(site_of(id("another club")), None);
    }
}
