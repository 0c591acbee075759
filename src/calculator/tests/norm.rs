use crate::calculator::norm::{Performance, StillNeeded, Verdict};
use crate::chess::Points;
use crate::testing::*;

fn performance(games: &str) -> Performance {
    Performance::read(&link(&format!("games={games}"))).0
}

#[test]
fn a_norm_allows_for_a_bye_and_for_dropped_games() {
    let grandmaster = |rows: &[(&str, usize)]| {
        let games: Vec<&str> = rows
            .iter()
            .flat_map(|&(row, times)| vec![row; times])
            .collect();
        let level = performance(&games.join(",")).levels[0].level;
        (level.met, level.later_games_dropped, level.wins_dropped)
    };
    // Half the points against 2600 is a performance of exactly 2600.
    let draw = "2600:0.5";
    assert_eq!(grandmaster(&[(draw, 8)]), (false, 0, 0));
    assert_eq!(grandmaster(&[(draw, 8), (":1f", 1)]), (true, 0, 0));
    assert_eq!(grandmaster(&[(draw, 8), (":0.5f", 1)]), (false, 0, 0));
    assert_eq!(grandmaster(&[(draw, 9), ("2600:0", 2)]), (true, 2, 0));
    assert_eq!(grandmaster(&[("2600:0", 2), (draw, 9)]), (false, 0, 0));
    // With the win, raised to 2200: an average of 2560, and 36 more for 55 %.
    assert_eq!(grandmaster(&[("1800:1", 1), (draw, 9)]), (true, 0, 1));
}

#[test]
fn games_still_to_play_count_for_the_score_a_norm_needs() {
    let performance = performance(&("2380:1,".repeat(8) + "2380,2380:1f"));
    let grandmaster = performance.levels[0].level;
    assert_eq!(
        (
            performance.games,
            performance.open,
            grandmaster.met,
            grandmaster.points_needed
        ),
        (9, 1, true, Some(Points::from_halves(14)))
    );
}

#[test]
fn a_norm_is_in_reach_while_winning_the_open_games_would_meet_it() {
    let grandmaster = |games: String| {
        let performance = performance(&games);
        let title = performance.levels[0];
        (title.verdict, performance.still_needed(title))
    };
    // Against 2380 the title needs 7 of 9.
    let five_wins = "2380:1,".repeat(5);
    assert_eq!(
        grandmaster(format!("{five_wins}2380:0,2380:0,2380,2380")),
        (
            Verdict::InReach,
            Some(StillNeeded::Points(Points::from_halves(4)))
        )
    );
    assert_eq!(
        grandmaster(format!("{five_wins}2380:0,2380:0,2380:0.5,2380")),
        (Verdict::NotMet, Some(StillNeeded::OutOfReach))
    );
    // The ten opponents average 2362, and the nine without the first 2380.
    assert_eq!(
        grandmaster(format!("1800:1,{five_wins}2380:0,2380:0,2380,2380")),
        (Verdict::InReach, Some(StillNeeded::GamesLeftOut))
    );
    assert_eq!(grandmaster(five_wins).0, Verdict::TooFewGames);
}
