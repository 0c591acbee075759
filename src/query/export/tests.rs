use strum::IntoEnumIterator;

use super::*;
use crate::chess::{EventIdx, PlayerIdx, Rating};
use crate::club::public::Audience;
use crate::club::{Club, Preset};
use crate::i18n::Language;
use crate::query::requests::GetExport;
use crate::query::{Lists, Source, View};
use crate::testing::{TODAY, club, draft};

const AWKWARD: &str = r#"{"players": [{"name": "=Ana", "rating": 1850, "email": "ana@example.org"}], "games": [
    {"date": "2026-09-03", "white": "=Ana", "black": "-Beto \"B\"; Jr\\", "result": "1-0",
        "clock": "90", "black_rating": 1700},
    {"date": "2026-09-03", "white": "=Ana", "black": "3/4", "result": "1/2-1/2",
        "clock": "40/120:30+30", "event": "@Otoño", "round": 1},
    {"date": "2026-09-03", "white": "'t Hart", "black": "BYE", "result": "1/2-1/2", "event": "@Otoño", "round": 1},
    {"date": "2026-09-04", "white": "+Đức", "black": "3/4", "result": "-/+", "event": "@Otoño", "round": 2},
    {"date": "2026-09-05", "white": "+Đức", "black": "=Ana", "result": "-/-", "clock": "-"},
    {"date": "2026-09-06", "winner": "'t Hart", "loser": "=Ana", "clock": "5+3"}]}"#;

fn exported(club: &Club, export: Export, language: Language) -> Vec<u8> {
    let query = GetExport {
        audience: Audience::Public,
        view: View::of(Source::File),
        export,
        language,
        decimal_comma: language != Language::English,
    };
    super::export(Lists::new(club, TODAY).rated_club(club, TODAY), &query)
        .unwrap()
        .download
        .bytes
}

fn contents(club: &Club) -> Vec<String> {
    let name = |player: PlayerIdx| club.member(player).label();
    let event = |event: Option<EventIdx>| event.map(|event| club.event(event).event.name.clone());
    let games = club
        .games
        .iter()
        .map(|game| format!("{:?}", game.with(game.players.map(name), event(game.event))));
    let byes = club
        .byes
        .iter()
        .map(|(_, bye)| format!("{:?}", bye.with(name(bye.player), event(bye.event))));
    let lists = Lists::new(club, TODAY);
    let classical = lists
        .rated_club(club, TODAY)
        .list(crate::chess::Pool::Classical)
        .iter()
        .map(|row| format!("{} {:?}", name(row.player), row.rating));
    games.chain(byes).chain(classical).collect()
}

#[test]
fn what_we_export_we_import_unchanged() {
    let original = club(Preset::Fide, AWKWARD);
    for export in super::round_trip_tests::GAME_FORMATS {
        for language in Language::iter() {
            let bytes = exported(&original, export, language);
            assert!(!String::from_utf8_lossy(&bytes).contains("example.org"));
            assert_eq!(
                contents(&club(Preset::Fide, bytes)),
                contents(&original),
                "{export:?} {language:?}"
            );
        }
    }
}

#[test]
fn a_ranking_comes_back_as_opening_ratings_and_a_history_as_games() {
    let original = club(
        Preset::Utuado,
        include_str!("../../../tests/files/utuado.csv"),
    );
    for (format, language) in [SheetFormat::Csv, SheetFormat::Xlsx]
        .into_iter()
        .flat_map(|format| Language::iter().map(move |language| (format, language)))
    {
        let ranking = draft(exported(&original, Export::Ranking(format), language));
        let given = ranking.initial_ratings.iter();
        let ratings = Vec::from_iter(given.map(|own| (own.pool.unwrap().code(), own.rating.get())));
        assert_eq!(
            ratings,
            [
                ("blitz", Rating(1162)),
                ("rapid", Rating(985)),
                ("blitz", Rating(838)),
                ("rapid", Rating(1052)),
                ("rapid", Rating(949))
            ]
        );
        let history = draft(exported(
            &original,
            Export::History(original.members[0].id, format),
            language,
        ));
        assert_eq!((history.games.len(), history.problems), (5, Vec::new()));
    }
}

#[test]
fn no_cell_of_a_csv_is_a_formula_or_a_result_that_looks_like_a_date() {
    let club = club(Preset::Fide, AWKWARD);
    let csv = exported(&club, Export::Games(SheetFormat::Csv), Language::Spanish);
    let csv = String::from_utf8(csv).unwrap();
    assert!(
        csv.starts_with("\u{feff}Fecha;Blancas")
            && csv.contains(";'=Ana;'3/4;½–½;")
            && csv.contains(";1–0;90+0;")
    );
    assert!(csv.split([';', '\n']).all(|cell| {
        !cell
            .trim_start_matches('"')
            .starts_with(['=', '+', '-', '@'])
    }));
}
