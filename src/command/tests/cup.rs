//! A cup in a club: its boards, corrections that undo later ties, and its site.

use super::events::{DRAW, FIVE, ruling, start};
use super::*;
use crate::command::events::Seeding;
use crate::i18n::Language;
use crate::query::event::{self, NextStep};
use crate::query::organiser::rating_report;
use crate::query::{Source, View};
use crate::tournament::cup::Cup;
use crate::tournament::match_play::MatchStage;

/// D and E play for the right to meet A. B meets C.
fn cup() -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, &FIVE);
    let blitz = MatchStage::plain(2, 1, Some(Clock::minutes(3, 2)));
    let schedule = Schedule::Cup(Cup {
        stages: vec![MatchStage::plain(1, 1, RAPID), blitz],
        third_place: true,
        withdrawals: Vec::new(),
    });
    club.act(start(schedule, &FIVE, Seeding::Hand));
    club
}

/// D wins the cup from B, and A is third.
fn played_out() -> Organiser {
    let mut club = cup();
    for (winner, loser) in [("D", "E"), ("B", "C"), ("D", "A"), ("D", "B"), ("A", "C")] {
        club.score(winner, loser, WIN);
    }
    club
}

fn places(club: &Organiser) -> Vec<u32> {
    club.file()
        .field
        .iter()
        .flat_map(|entrant| entrant.place)
        .collect()
}

#[test]
fn a_tie_gets_its_board_when_both_players_are_known_and_more_while_it_is_level() {
    let mut club = cup();
    assert_eq!([club.boards(1), club.boards(2)], [["1 D-E"], ["2 C-B"]]);
    club.score("D", "E", DRAW);
    club.score("E", "D", WIN);
    assert_eq!(club.boards(1), ["1 D-E", "1 E-D", "1 D-E"]);
    assert_eq!(club.file().boards[2].clock, Some(Clock::minutes(3, 2)));
    club.score("E", "D", DRAW);
    assert_eq!(club.boards(2), ["1 E-A", "2 C-B"]);
    assert_eq!(club.issues(), []);

    let report =
        club.organiser_view(|view| rating_report::download(view, id("event"), Language::English));
    let report = String::from_utf8(report.unwrap().bytes).unwrap();
    let cells = report
        .lines()
        .filter(|line| line.starts_with("001"))
        .flat_map(|line| line[89..].matches(['w', 'b']));
    assert_eq!(
        cells.count(),
        2,
        "only the first game is at the cup's clock: {report}"
    );
}

#[test]
fn the_site_has_the_same_bracket_and_places() {
    let mut club = played_out();
    assert_eq!(places(&club), [3, 2, 4, 1, 5]);
    assert_eq!(club.file().next_step, Some(NextStep::Close));
    club.rule(Ruling::Close);
    let mut site = club.site();
    let rated = site.rated_club(View::of(Source::Feed), club.today);
    let shown = event::event_file(rated, id("event")).unwrap();
    assert_eq!(english(&shown.verdict.unwrap()), "D wins the cup.");
    assert_eq!(
        (shown.ties, shown.field),
        (club.file().ties, club.file().field)
    );
}

#[test]
fn correcting_an_early_result_names_the_ties_that_it_undoes_and_waits_for_a_yes() {
    let mut club = played_out();
    let first = club.file().boards[0].id;
    let mut correction = ruling(Ruling::Score(first, LOSS, club.today));
    assert_eq!(
        club.attempt(correction.clone()).unwrap_err(),
        "This undoes 3 games that followed from it, which would be removed. \
         Semi-finals: A against D. Final: B against D. Third place: A against C."
    );
    correction.undo_later_ties();
    let batch = club.act(correction.clone());
    club.is_already_so(correction);
    assert_eq!(club.boards(2), ["1 E-A", "2 C-B"]);
    assert_eq!(club.club().games.len(), 2);
    club.act(Command::Undo(batch));
    assert_eq!(places(&club), [3, 2, 4, 1, 5]);
}

#[test]
fn no_other_way_of_changing_a_result_leaves_games_outside_the_bracket() {
    let mut club = cup();
    club.score("D", "E", WIN);
    let first = (club.last_batch(), club.file().boards[0].id);
    club.score("D", "A", WIN);
    club.refuses(Command::Undo(first.0), "in none of its ties");
    club.refuses(
        club.edit_game(first.1, |game| game.outcome = LOSS),
        "in none of its ties",
    );
    club.refuses(
        club.edit_game(first.1, |game| game.void = true),
        "in none of its ties",
    );
}

#[test]
fn bringing_back_a_player_whose_opponent_went_on_asks_too() {
    let mut club = cup();
    club.rule(Ruling::Withdraw(id("E")));
    club.score("A", "D", WIN);
    club.refuses(
        ruling(Ruling::Reinstate(id("E"))),
        "Semi-finals: A against D.",
    );
}

#[test]
fn a_correction_on_another_device_becomes_a_question() {
    let mut club = cup();
    club.score("D", "E", WIN);
    let mut other = club.other_device("other");
    club.score("D", "A", WIN);
    other.rule(Ruling::Score(other.file().boards[0].id, LOSS, other.today));
    club.take_file_of(&other);
    assert_eq!(club.boards(2), ["1 E-A", "2 C-B"]);
    club.answer("game");
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 1));
}
