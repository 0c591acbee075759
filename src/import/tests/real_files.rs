use crate::testing::{draft_on, sample};

/// Players, played games, and where the files' source states them, unplayed games and byes.
#[test]
#[ignore = "needs the real files that ESCALAFON_SAMPLES names"]
fn every_real_file_gives_its_counts() {
    for (file, players, played, unplayed, byes) in [
        ("candidates_2024.pgn", 8, 56, None, None),
        ("uzchess_cup_2025.pgn", 10, 45, None, None),
        ("womens_world_rapid_2024.pgn", 110, 605, None, None),
        ("world_championship_2024_partial.pgn", 2, 11, Some(3), None),
        ("swiss_byes_forfeits.trf", 52, 89, Some(4), Some(25)),
        ("swiss_latin1.tab", 21, 44, None, None),
        ("swiss_odd_round_dates.tab", 34, 97, None, None),
        ("lichess_swiss.trf", 9, 36, None, Some(9)),
        ("fide_trf25_sample.trf", 249, 1030, None, None),
        ("generated_cr_only.trf", 60, 395, None, None),
        ("ladder_no_header.csv", 17, 176, None, None),
        ("sonas_65053_games.csv", 7301, 65_053, None, None),
    ] {
        let draft = draft_on("2020-01-01", sample(file));
        let count = draft
            .games
            .iter()
            .filter(|game| game.outcome.is_played())
            .count();
        assert_eq!(
            (super::problems(&draft), draft.people.len(), count),
            (Vec::new(), players, played),
            "{file}"
        );
        assert_eq!(
            (
                unplayed.map(|_| draft.games.len() - count),
                byes.map(|_| draft.byes.len())
            ),
            (unplayed, byes),
            "{file}"
        );
        assert_eq!(
            draft.events.len(),
            usize::from(!file.ends_with(".csv")),
            "{file}"
        );
    }
}
