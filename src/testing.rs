//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};
use serde::Deserialize;

use crate::chess::{Day, PlayerIdx, Pool, Score};
use crate::club::{Club, Id, Ledger, Preset, Replay, Stamp};
use crate::form::Params;
use crate::format::review::Answers;
use crate::i18n::{Catalog, Language, Message};
use crate::import::{self, Draft, File, Opened};

pub const TODAY: Day = Day::known(2026, 12, 25);

#[track_caller]
pub fn assert_near(ours: f64, expected: f64, tolerance: f64) {
    assert!(
        (ours - expected).abs() <= tolerance,
        "{ours} is not within {tolerance} of {expected}"
    );
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1886),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn english(message: &Message) -> String {
    thread_local!(static ENGLISH: Catalog = Language::English.catalog());
    ENGLISH.with(|catalog| catalog.text(message))
}

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub fn score(value: f64) -> Score {
    Score::BEST_FIRST
        .into_iter()
        .find(|score| score.value() == value)
        .unwrap()
}

/// One of the real files that are not ours to keep. A test that reads one is ignored unless it is
/// asked for.
pub fn sample(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("ESCALAFON_SAMPLES")
        .expect("ESCALAFON_SAMPLES names the folder of real files");
    std::fs::read(std::path::Path::new(&folder).join(name)).unwrap()
}

/// A file of `tests/cases`.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/cases/{name}")).unwrap()
}

/// The rows of a file in `tests/figures`.
pub fn figures(name: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_path(format!("tests/figures/{name}"))
        .unwrap()
        .into_records()
        .map(Result::unwrap)
        .collect()
}

pub fn open_with(files: &[&[u8]], answers: &Answers) -> Result<Draft, Message> {
    let files: Vec<File> = files
        .iter()
        .map(|bytes| File {
            name: "f".into(),
            bytes: bytes.to_vec(),
        })
        .collect();
    match import::open(&files, answers, TODAY, &|_| {})? {
        Opened::Draft(draft) => Ok(*draft),
        Opened::Club(_) => panic!("a club file"),
    }
}

/// Opens a file with the answers that `give` sets.
pub fn answered(file: impl AsRef<[u8]>, give: impl FnOnce(&mut Answers)) -> Draft {
    let mut answers = Answers::default();
    give(&mut answers);
    open_with(&[file.as_ref()], &answers).unwrap()
}

/// Games that have no date take this one.
pub fn draft_on(date: &str, file: impl AsRef<[u8]>) -> Draft {
    answered(file, |answers| answers.date = Some(day(date)))
}

/// Why a whole file is refused.
pub fn refusal_of(file: impl AsRef<[u8]>) -> String {
    english(&open_with(&[file.as_ref()], &Answers::default()).unwrap_err())
}

pub fn link(query: &str) -> Params {
    Params::read(query).unwrap()
}

pub fn stamp_named(name: &str) -> Stamp {
    Stamp {
        id: Id::ROOT.derive(name),
        today: TODAY,
    }
}

pub fn draft(file: impl AsRef<[u8]>) -> Draft {
    open_with(&[file.as_ref()], &Answers::default())
        .unwrap_or_else(|error| panic!("{}", english(&error)))
}

impl Draft {
    #[track_caller]
    pub fn ledger(&self, rules: crate::club::RuleSet, stamp: Stamp) -> Ledger {
        self.new_club(rules, stamp)
            .unwrap_or_else(|why| panic!("{}", english(&why)))
    }
}

pub fn ledger(preset: Preset, file: impl AsRef<[u8]>) -> Ledger {
    let draft = draft(file);
    assert_eq!(draft.problems, []);
    draft.ledger(preset.rules(), Stamp::root(TODAY))
}

pub fn club(preset: Preset, file: impl AsRef<[u8]>) -> Club {
    Club::of(&ledger(preset, file))
}

pub fn index(club: &Club, name: &str) -> PlayerIdx {
    PlayerIdx::all(&club.members)
        .find(|&at| club.member(at).player.name == name)
        .unwrap_or_else(|| panic!("no {name}"))
}

pub fn rating(club: &Club, as_of: Day, pool: Pool, name: &str) -> Option<i32> {
    Replay::run(club, as_of)
        .standing(pool, index(club, name))?
        .shown()
        .map(|rating| rating.0)
}

#[derive(Deserialize)]
pub struct FideSheet {
    pub list: crate::chess::Month,
    pub last_rating: Option<i32>,
    pub last_k: Option<u32>,
    pub hundredths: i32,
    pub change: Option<i32>,
    pub new_rating: Option<i32>,
    pub events: Vec<FideSheetEvent>,
}

#[derive(Deserialize)]
pub struct FideSheetEvent {
    pub start: Day,
    pub rating: i32,
    pub k: u32,
    pub average: Option<i32>,
    pub hundredths: i32,
    pub games: Vec<(i32, f64, i32)>,
}

impl FideSheet {
    pub fn all() -> Vec<FideSheet> {
        serde_json::from_str(include_str!("../tests/figures/fide-sheets.json")).unwrap()
    }
}

/// With `ESCALAFON_WRITE_SCHEMAS` set, writes the schema first.
pub fn assert_schema<T: schemars::JsonSchema>(name: &str) {
    let path = format!("docs/{name}.schema.json");
    let schema = serde_json::to_string_pretty(&schemars::schema_for!(T)).unwrap() + "\n";
    if std::env::var_os("ESCALAFON_WRITE_SCHEMAS").is_some() {
        std::fs::write(&path, &schema).unwrap();
    }
    assert!(
        std::fs::read_to_string(&path).unwrap() == schema,
        "{path} is out of date: set ESCALAFON_WRITE_SCHEMAS=1"
    );
}
