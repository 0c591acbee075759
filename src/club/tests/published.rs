//! Real events against the figures that were published for them.

use crate::chess::Pool;
use crate::club::replay::Replay;
use crate::club::{Club, Preset};
use crate::testing::*;
use crate::tournament::{Crosstable, Measure, System, TieBreak};

#[test]
#[ignore = "needs the real files that ESCALAFON_SAMPLES names"]
fn fide_lists_after_two_real_events() {
    for row in figures("fide-lists.csv") {
        let file = sample(&row[0]);
        let club = club(Preset::Fide, file);
        let replay = Replay::run(&club, TODAY);
        let player = index(&club, &row[1]);
        let history: Vec<_> = replay
            .history(Pool::Classical, player)
            .map(|line| line.after.unwrap().to_string())
            .collect();
        assert_eq!(history, [&row[2], &row[4]], "{}", &row[1]);
        assert_eq!(
            replay
                .standing(Pool::Classical, player)
                .unwrap()
                .points
                .value(),
            row[3].parse::<f64>().unwrap()
        );
    }
}

#[test]
#[ignore = "needs the real files that ESCALAFON_SAMPLES names"]
fn an_office_ladder_under_plain_elo() {
    let file = sample("ladder_no_header.csv");
    let club = club(
        Preset::Elo,
        [b"date,white,black,result\n".to_vec(), file].concat(),
    );
    let replay = Replay::run(&club, TODAY);
    assert_eq!(club.members.len(), 17);
    for row in figures("ladder.csv") {
        let standing = replay.standing(Pool::All, index(&club, &row[0])).unwrap();
        assert_near(standing.rating.unwrap(), row[1].parse().unwrap(), 0.00005);
        assert_eq!(standing.games, row[2].parse::<u32>().unwrap());
        assert_eq!(standing.points.value(), row[3].parse::<f64>().unwrap());
    }
}

fn assert_tie_breaks(club: &Club, system: System, order: &[TieBreak], expected: &str) {
    assert_eq!(club.events.len(), 1);
    assert_eq!(club.events[0].event.system, system);
    let rounds = crate::club::event::Rounds::of(club, &club.events[0], TODAY);
    let players = &rounds.field;
    let table =
        Crosstable::of(&Replay::run(club, TODAY).tournament(club, &club.events[0], &rounds));
    let standings = table.standings(order);
    let expected = figures(expected);
    assert_eq!(standings.len(), expected.len());
    for row in expected {
        let place = standings
            .iter()
            .find(|place| players[place.player] == index(club, &row[0]))
            .unwrap();
        let ours: Vec<f64> = [place.points.value()]
            .into_iter()
            .chain(place.tie_breaks.iter().map(|own| own.value.unwrap().get()))
            .collect();
        assert_eq!(
            ours,
            row.iter()
                .skip(1)
                .map(|cell| cell.parse::<f64>().unwrap())
                .collect::<Vec<_>>(),
            "{}",
            &row[0]
        );
    }
}

#[test]
#[ignore = "needs the real files that ESCALAFON_SAMPLES names"]
fn tie_breaks_of_the_uzchess_cup() {
    let file = sample("uzchess_cup_2025.pgn");
    let order = [Measure::SonnebornBerger, Measure::GamesWon, Measure::Koya].map(TieBreak::of);
    assert_tie_breaks(
        &club(Preset::Fide, file),
        System::League,
        &order,
        "uzchess-tiebreaks.csv",
    );
}

#[test]
#[ignore = "needs the real files that ESCALAFON_SAMPLES names"]
fn tie_breaks_of_the_womens_world_rapid() {
    let file = sample("womens_world_rapid_2024.pgn");
    let order = [TieBreak::BUCHHOLZ_CUT_1, TieBreak::of(Measure::Buchholz)];
    assert_tie_breaks(
        &club(Preset::Fide, file),
        System::Swiss,
        &order,
        "womens-rapid-tiebreaks.csv",
    );
}
