//! An export opens again with the same lists, or says that it will not.

use strum::IntoEnumIterator;

use super::{Export, Exported, SheetFormat};
use crate::chess::{Day, Pool, Rating};
use crate::club::fact::{Adjustment, InitialRating, InitialRatingSource};
use crate::club::public::Audience;
use crate::club::{Action, Club, Edit, Fact, Id, Preset};
use crate::command::tests::Organiser;
use crate::format::review::Answers;
use crate::i18n::Language;
use crate::import::Joining;
use crate::query::requests::GetExport;
use crate::query::{Lists, Source, View};
use crate::testing::{
    TODAY, case, club, day, draft, english, ledger, open_with, rating, stamp_named,
};

pub const GAME_FORMATS: [Export; 4] = [
    Export::Games(SheetFormat::Csv),
    Export::Games(SheetFormat::Xlsx),
    Export::Pgn,
    Export::GameFile,
];

fn exported(club: &Club, as_of: Day, export: Export, language: Language) -> Exported {
    let query = GetExport {
        audience: Audience::Club,
        view: View::of(Source::File),
        export,
        language,
        decimal_comma: language != Language::English,
    };
    super::export(Lists::new(club, as_of).rated_club(club, TODAY), &query).unwrap()
}

fn reopen(preset: Preset, original: &Club, export: Export) -> Club {
    let file = exported(original, TODAY, export, Language::English);
    club(preset, file.download.bytes)
}

fn lists(club: &Club, as_of: Day) -> Vec<(String, &'static str, Option<Rating>)> {
    let lists = Lists::new(club, as_of);
    let rated = lists.rated_club(club, TODAY);
    let rows = rated
        .pools()
        .flat_map(|pool| rated.list(pool).iter().map(move |row| (pool, row)));
    let mut rows: Vec<_> = rows
        .map(|(pool, row)| (club.member(row.player).label(), pool.code(), row.rating))
        .collect();
    rows.sort();
    rows
}

/// With juniors, players who have no game, ratings that were given later, and adjustments.
fn any_club(preset: Preset, random: &mut fastrand::Rng) -> Club {
    let any_day = |random: &mut fastrand::Rng| day("2026-01-01").plus_days(random.i32(0..340));
    let player = |at: usize| {
        let rating = if random.u8(..4) == 0 {
            "null".into()
        } else {
            random.u32(1450..2100).to_string()
        };
        format!(
            r#"{{"name": "P{at}", "rating": {rating}, "birth_date": "{}-03-04"}}"#,
            [1970, 2012][random.usize(..2)]
        )
    };
    let players: Vec<String> = (0..8).map(player).collect();
    let game = |_| {
        let white = random.usize(..6);
        let step = random.usize(1..6);
        let result = ["1-0", "0-1", "1/2-1/2", "+/-"][random.usize(..4)];
        let clock = ["5+3", "15+10", "90+30"][random.usize(..3)];
        format!(
            r#"{{"date": "{}", "white": "P{white}", "black": "P{}", "result": "{result}", "clock": "{clock}"}}"#,
            any_day(random),
            (white + step) % 6
        )
    };
    let games: Vec<String> = (0..40).map(game).collect();
    let mut ledger = ledger(
        preset,
        format!(
            r#"{{"players": [{}], "games": [{}]}}"#,
            players.join(","),
            games.join(",")
        ),
    );
    let members = Club::of(&ledger).members;
    let mut edit = Edit::new(Action::Import);
    let pools = preset.rules().pools().to_vec();
    for number in 0..random.u64(..4) {
        let player = members[random.usize(..members.len())].id;
        let pool = pools[random.usize(..pools.len())];
        let given = random.u32(1450..2100).to_string().parse().unwrap();
        let later = InitialRating::new(
            player,
            any_day(random),
            random.bool().then_some(pool),
            given,
            InitialRatingSource::ClubList,
        );
        edit.put(
            Id::ROOT.derive("rating").nth(number),
            Fact::InitialRating(later),
        );
        let adjustment = Adjustment {
            player,
            day: any_day(random),
            pool,
            points: random.i16(-30..-1),
            for_fault: false,
        };
        edit.put(
            Id::ROOT.derive("adjustment").nth(number),
            Fact::Adjustment(adjustment),
        );
    }
    ledger.write(edit, stamp_named("later"));
    Club::of(&ledger)
}

#[test]
fn games_reopen_with_the_same_lists_under_every_preset() {
    let languages: Vec<Language> = Language::iter().collect();
    for (preset, seed) in Preset::iter().cycle().zip(0..60) {
        let mut random = fastrand::Rng::with_seed(seed);
        let original = any_club(preset, &mut random);
        let as_of = [TODAY, day("2026-06-30")][random.usize(..2)];
        for export in GAME_FORMATS {
            let file = exported(&original, as_of, export, languages[random.usize(..3)]);
            let text = String::from_utf8_lossy(&file.download.bytes).into_owned();
            let reopened = club(preset, &file.download.bytes);
            assert_eq!(
                lists(&reopened, as_of),
                lists(&original, as_of),
                "{preset:?} {export:?} {seed}\n{text}"
            );
            assert!(
                reopened.games.iter().all(|game| game.played <= as_of)
                    && !text.contains("2012-03-04")
            );
            assert!(
                file.notes
                    .iter()
                    .all(|note| !english(note).contains("differently"))
            );
        }
    }
}

#[test]
fn a_ranking_reopens_with_each_of_its_lists() {
    for (preset, seed) in Preset::iter().cycle().zip(0..20) {
        let original = any_club(preset, &mut fastrand::Rng::with_seed(seed));
        let ranking = Export::Ranking(SheetFormat::Csv);
        let file = exported(&original, TODAY, ranking, Language::Spanish);
        let bytes = file.download.bytes;
        let reopened = club(draft(&bytes).likely_preset().0, &bytes);
        let rated = |club| {
            lists(club, TODAY)
                .into_iter()
                .filter(|row| row.2.is_some())
                .collect::<Vec<_>>()
        };
        assert_eq!(rated(&reopened), rated(&original), "{preset:?} {seed}");
    }
}

#[test]
fn a_wall_list_that_came_after_the_games_is_not_played_through_them_again() {
    let mut organiser = Organiser::new(Preset::Elo, &[]);
    for name in ["four-games.csv", "wall-list.csv"] {
        let answers = Answers {
            date: Some(day("2026-11-01")),
            ..Answers::default()
        };
        let read = open_with(&[&case(name)], &answers).unwrap();
        let edit = Joining::new(read, &organiser.ledger, &organiser.club(), &answers, None)
            .unwrap()
            .edit();
        organiser.on("2026-12-25").pass_gate(|_| Ok(edit)).unwrap();
    }
    for export in GAME_FORMATS {
        let reopened = reopen(Preset::Elo, &organiser.club(), export);
        assert_eq!(
            ["Ana", "Eva"].map(|name| rating(&reopened, TODAY, Pool::All, name)),
            [Some(1900), Some(1800)]
        );
    }
}

#[test]
fn a_junior_keeps_his_k_with_no_birth_date() {
    let original = club(Preset::Fide, case("junior.trf"));
    let event = original.events[0].id;
    let of_event = [
        Export::EventPgn(event),
        Export::EventTrf {
            event,
            without_accents: false,
        },
    ];
    for export in GAME_FORMATS.into_iter().chain(of_event) {
        let reopened = reopen(Preset::Fide, &original, export);
        assert_eq!(
            rating(&reopened, TODAY, Pool::Classical, "Bravo, Leo"),
            Some(1882),
            "{export:?}"
        );
        assert!(
            reopened
                .members
                .iter()
                .all(|member| member.player.birth.is_none())
        );
    }
}

#[test]
fn what_an_export_cannot_hold_is_said() {
    let mut ledger = ledger(Preset::Elo, case("four-games.csv"));
    let setting = crate::club::fact::Setting {
        from: day("2026-10-01"),
        name: "/method/elo/k".into(),
        value: 10.into(),
    };
    let edit =
        Edit::new(Action::Import).with(Id::ROOT.derive("k"), Fact::Setting(Box::new(setting)));
    ledger.write(edit, stamp_named("later"));
    let notes = exported(&Club::of(&ledger), TODAY, Export::Pgn, Language::English).notes;
    let notes: Vec<String> = notes.iter().map(english).collect();
    assert!(
        notes[0].contains("choose Plain Elo") && notes[1].contains("2 players differently"),
        "{notes:?}"
    );
}

#[test]
fn labels_reopen_and_a_public_file_has_only_those_that_are_published() {
    let original = club(
        Preset::Elo,
        r#"{"published_groups": ["Norte", "Escuela, Cádiz"], "players": [
            {"name": "Ana", "group": ["Norte", "Debe cuota"]},
            {"name": "Beto Ruiz", "school": "Escuela, Cádiz", "birth_date": "2016-03-04"}],
        "games": [{"date": "2026-09-03", "white": "Ana", "black": "Beto Ruiz", "result": "1-0"}]}"#,
    );
    let ranking = Export::Ranking(SheetFormat::Csv);
    for export in GAME_FORMATS.into_iter().chain([ranking]) {
        for language in Language::iter() {
            for (audience, expected) in [
                (
                    Audience::Club,
                    &["Debe cuota", "Escuela, Cádiz", "Norte"][..],
                ),
                (Audience::Public, &["Norte"]),
            ] {
                let query = GetExport {
                    audience,
                    view: View::of(Source::File),
                    export,
                    language,
                    decimal_comma: false,
                };
                let lists = Lists::new(&original, TODAY);
                let file = super::export(lists.rated_club(&original, TODAY), &query).unwrap();
                let bytes = file.download.bytes;
                let people = draft(&bytes).people.into_iter();
                let mut labels: Vec<String> = people.flat_map(|one| one.player.labels).collect();
                labels.sort();
                assert_eq!(labels, expected, "{export:?} {language:?} {audience:?}");
                let names_school = String::from_utf8_lossy(&bytes).contains("Escuela");
                assert!(audience == Audience::Club || !names_school, "{export:?}");
            }
        }
    }
}
