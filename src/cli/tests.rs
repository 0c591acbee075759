//! A site and the command, given the same file.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::format::feed::{self, FeedSummary};
use crate::format::wording::in_file;
use crate::query::publish::game_file::{feed_of_files, feed_of_json};

fn command(arguments: &[&str]) -> CliCommand {
    Arguments::parse_from([&["escalafon"], arguments].concat()).command
}

fn folder(name: &str) -> PathBuf {
    let folder = std::env::temp_dir().join(format!("escalafon-{}-{name}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// `None` if the command refuses the file.
fn published(path: &Path, out: &Path, console: &Console) -> Option<String> {
    let arguments = [
        "publish",
        path.to_str().unwrap(),
        "--out",
        out.to_str().unwrap(),
    ];
    run(command(&arguments), Language::English, console).ok()?;
    Some(fs::read_to_string(out.join("feed.json")).unwrap())
}

#[test]
fn a_site_has_the_feed_of_publish_and_the_ratings_of_rank() {
    let console = Console(Language::English.catalog());
    let out = folder("site");
    let today = input::today().unwrap();
    let cases = fs::read_dir("tests/cases")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut compared = 0;
    for path in cases.chain(["public/games.example.json".into()]) {
        let file = input::load(&path).unwrap();
        // A page reads our own game file itself, and gives any other to its worker.
        let own = feed_of_json("f", &String::from_utf8_lossy(&file.bytes), today);
        let is_others = own.as_ref().err() == Some(&in_file("f", msg!("json-no-games")));
        let site = match path.extension().and_then(|ending| ending.to_str()) {
            Some("json") if !is_others => own.map(|site| site.feed.text()),
            _ => feed_of_files(&[file], today).map(|site| site.feed),
        };
        let site = site.ok();
        assert!(
            site == published(&path, &out, &console),
            "{}",
            path.display()
        );

        let CliCommand::Rank { input, .. } = command(&["rank", path.to_str().unwrap()]) else {
            unreachable!()
        };
        let Ok(read) = input.read(&console) else {
            continue;
        };
        let lists = read.lists();
        let rated = lists.rated_club(&read.club, today);
        let site: FeedSummary = feed::read(&site.unwrap()).unwrap().unwrap();
        assert_eq!(site.lists.len(), rated.pools().count());
        for list in site.lists {
            let on_site: Vec<_> = list.players.iter().map(|line| line.rating).collect();
            let ranked: Vec<_> = rated.list(list.pool).iter().map(|row| row.rating).collect();
            assert_eq!(on_site, ranked, "{}", path.display());
        }
        compared += 1;
    }
    assert!(compared > 30, "only {compared} files");
    fs::remove_dir_all(out).unwrap();
}

#[test]
fn publish_takes_the_crest_that_a_game_file_names() {
    let console = Console(Language::English.catalog());
    let folder = folder("crest");
    let path = folder.join("games.json");
    fs::write(&path, r#"{"crest": "ours.png", "games": []}"#).unwrap();
    // The start of a PNG of 192 by 192 pixels.
    let picture = "iVBORw0KGgoAAAANSUhEUgAAAMAAAADACAYA";
    assert!(
        !published(&path, &folder, &console)
            .unwrap()
            .contains(picture)
    );
    fs::write(
        folder.join("ours.png"),
        BASE64_STANDARD.decode(picture).unwrap(),
    )
    .unwrap();
    assert!(
        published(&path, &folder, &console)
            .unwrap()
            .contains(picture)
    );
    fs::remove_dir_all(folder).unwrap();
}
