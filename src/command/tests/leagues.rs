//! Leagues and matches off the straight path: withdrawals, dates, corrections and their files.

use super::events::{DRAW, FIVE, ruling, start, trf};
use super::swiss::{change, swiss};
use super::*;
use crate::club::fact::Schedule;
use crate::command::events::{EventSetting, Ruling, Seeding};
use crate::format::review::Answers;
use crate::import::{self, Joining, Opened};
use crate::query::Lists;
use crate::query::event::{self, EventFile};
use crate::query::organiser::waiting_board::{PairedIn, find_board};
use crate::query::requests::FindBoard;
use crate::tournament::match_play::MatchStage;

/// Four players meet 1-4 2-3, then 4-3 1-2, then 2-4 3-1.
fn league(players: usize) -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, &FIVE);
    club.act(start(LEAGUE, &FIVE[..players], Seeding::Hand));
    club
}

fn match_of(stages: Vec<MatchStage>) -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, &FIVE[..2]);
    club.act(start(Schedule::Match(stages), &FIVE[..2], Seeding::Hand));
    club
}

/// All that a reader sees of an event's state.
fn shown(file: EventFile) -> impl PartialEq + std::fmt::Debug {
    let field = file
        .field
        .iter()
        .map(|e| (e.player.name.clone(), e.points, e.place, e.withdrawn));
    let rules = (file.settings.tie_breaks, file.settings.regulations.scoring);
    let state = (file.is_open, file.next_step, file.last_round, file.verdict);
    (file.system, rules, state, field.collect::<Vec<_>>())
}

impl Organiser {
    fn draft_of(&self, bytes: Vec<u8>) -> import::Draft {
        let files = [import::File {
            name: "file".into(),
            bytes,
        }];
        match import::open(&files, &Answers::default(), self.today, &|_| {}).unwrap() {
            Opened::Draft(draft) => *draft,
            Opened::Club(_) => unreachable!(),
        }
    }

    #[track_caller]
    pub fn assert_reopens_from(&self, bytes: Vec<u8>) {
        let draft = self.draft_of(bytes);
        assert_eq!(
            (&draft.problems, &draft.warnings),
            (&Vec::new(), &Vec::new())
        );
        let stamp = self.root_stamp();
        let club = Club::of(&draft.ledger(Preset::Utuado.rules(), stamp));
        let lists = Lists::new(&club, self.today);
        let file = event::event_file(lists.rated_club(&club, self.today), club.events[0].id);
        assert_eq!(shown(file.unwrap()), shown(self.file()));
    }

    #[track_caller]
    pub fn assert_trf_round_trip(&self) {
        self.assert_reopens_from(self.export(trf()));
        let draft = self.draft_of(self.export(trf()));
        let answers = Answers::default();
        let joining = Joining::new(draft, &self.ledger, &self.club(), &answers, None).unwrap();
        assert_eq!(joining.edit().changes(), []);
    }
}

#[test]
fn a_forfeit_stands_through_a_withdrawal_and_a_return() {
    let mut club = league(4);
    club.score("A", "B", Outcome::Forfeit(Score::Loss));
    for step in [Ruling::Withdraw(id("A")), Ruling::Withdraw(id("B"))] {
        club.rule(step);
        assert!(club.points()[1] >= 1.0);
    }
    club.rule(Ruling::Reinstate(id("A")));
    // B keeps the point from A, and is still away for C and D.
    assert_eq!(club.points(), [0.0, 1.0, 1.0, 1.0]);
}

#[test]
fn bringing_one_of_two_back_does_not_revive_their_game() {
    let mut club = league(4);
    club.rule(Ruling::Withdraw(id("A")));
    club.rule(Ruling::Withdraw(id("B")));
    club.rule(Ruling::Reinstate(id("A")));
    let board = club.file().boards_of(2)[1];
    assert_eq!(board.outcome, Outcome::Forfeit(Score::Win));
    club.refuses(
        ruling(Ruling::Score(board.id, Outcome::Unfinished, club.today)),
        "withdrawal",
    );
}

#[test]
fn the_half_of_the_games_rule_leaves_an_early_leaver_out_and_their_game_rated() {
    let mut club = league(4);
    club.score("D", "A", WIN);
    club.rule(Ruling::Withdraw(id("D")));
    club.act(change(EventSetting::HalfGamesRule(true)));
    assert_eq!(club.points(), vec![0.0; 4]);
    assert_eq!(club.file().field[3].place, None);
    assert_eq!(club.list(), ["D 1162", "A 838"]);
    club.score("B", "C", WIN);
    club.assert_trf_round_trip();
}

#[test]
fn a_league_reopens_from_its_trf_at_every_stage() {
    let mut club = league(5);
    let order = ["WON", "KS"].map(|code| code.parse().unwrap());
    club.act(change(EventSetting::TieBreaks(order.into())));
    club.score("B", "E", WIN);
    club.assert_trf_round_trip();
    club.on("2026-09-08").finish_round(1, DRAW);
    club.finish_round(2, LOSS);
    club.finish_round(3, WIN);
    club.assert_trf_round_trip();
    club.rule(Ruling::Withdraw(id("E")));
    club.assert_trf_round_trip();
    club.finish_round(4, DRAW);
    club.finish_round(5, WIN);
    club.rule(Ruling::Close);
    club.assert_trf_round_trip();
}

#[test]
fn a_match_won_on_equal_points_has_the_same_winner_in_its_trf() {
    let mut club = match_of(vec![
        MatchStage::plain(2, 1, RAPID),
        MatchStage::usual_tie_breaks()[2],
    ]);
    for _ in 0..3 {
        club.score("A", "B", DRAW);
    }
    assert_eq!(club.file().field[1].place, Some(1));
    club.assert_trf_round_trip();
}

#[test]
fn a_withdrawal_ends_a_match_and_games_after_its_decision_add_no_points() {
    let mut club = match_of(vec![
        MatchStage::plain(1, 1, RAPID),
        MatchStage::plain(4, 1, RAPID),
    ]);
    for outcome in [DRAW, LOSS, LOSS] {
        club.score("A", "B", outcome);
    }
    let withdrawal = club.rule(Ruling::Withdraw(id("B")));
    let verdict = |club: &Organiser| english(&club.file().verdict.unwrap());
    assert_eq!(verdict(&club), "A wins the match, since B withdrew.");
    club.act(Command::Undo(withdrawal));

    club.rule(Ruling::Score(club.file().boards[0].id, WIN, club.today));
    assert!(verdict(&club).starts_with("A wins the match. Games entered after"));
    assert_eq!(club.points(), [1.0, 0.0]);
}

#[test]
fn a_result_takes_a_new_day_and_an_event_a_new_day_and_clock() {
    let mut club = league(4);
    club.score("A", "D", WIN);
    club.score("B", "C", WIN);
    let first = club.file().boards[0].id;
    let second = club.file().boards[1].id;
    club.on("2026-09-10")
        .rule(Ruling::Score(second, WIN, day("2026-09-05")));
    let blitz = Some(Clock::minutes(3, 2));
    club.refuses(
        change(EventSetting::DayAndClock(day("2026-09-06"), blitz)),
        "2026-09-05",
    );
    club.act(change(EventSetting::DayAndClock(day("2026-09-03"), blitz)));
    assert_eq!(
        [first, second].map(|game| club.game(game).played),
        [day("2026-09-03"), day("2026-09-05")]
    );
    assert!(club.file().boards.iter().all(|board| board.clock == blitz));
}

#[test]
fn a_board_scored_on_two_devices_on_different_days_is_one_game() {
    let mut club = league(4);
    let mut other = club.other_device("other");
    club.score("A", "D", WIN);
    other.on("2026-09-03").score("A", "D", WIN);
    club.on("2026-09-03").take_file_of(&other);
    assert_eq!(club.club().games.len(), 1);
    club.answer("Keep this");
    assert_eq!((club.club().games.len(), club.issues()), (1, Vec::new()));
}

#[test]
fn a_typed_game_is_offered_the_board_that_waits_for_it() {
    let mut club = league(4);
    let offer = |club: &Organiser, clock| {
        let players = ByColor::new(id("B"), id("A"));
        let query = FindBoard {
            club: Id::ROOT,
            players,
            played: club.today,
            clock,
        };
        let board = find_board(&club.ledger, &club.club(), &query)?;
        let PairedIn::Round { round, .. } = board.paired_in else {
            panic!("{board:?}")
        };
        Some((round, board.is_reversed))
    };
    assert_eq!(offer(&club, RAPID), Some((2, true)));
    assert_eq!(offer(&club, Some(Clock::minutes(3, 2))), None);
    club.score("A", "B", WIN);
    assert_eq!(offer(&club, RAPID), None);
}

#[test]
fn undo_and_corrections_cannot_redraw_a_league_or_change_a_closed_one() {
    let mut club = Organiser::new(Preset::Elo, &FIVE[..2]);
    club.add_player("C", |_| {});
    let creation = club.last_batch();
    let Command::StartEvent(mut new) = start(LEAGUE, &FIVE[..3], Seeding::Hand) else {
        unreachable!()
    };
    new.event.clock = None;
    club.act(Command::StartEvent(new));
    assert!(club.attempt(Command::Undo(creation)).is_err());
    assert!(club.attempt(joining(id("C"), id("A"))).is_err());
    for round in 1..=3 {
        club.finish_round(round, WIN);
    }
    let result = club.last_batch();
    let board = club.file().boards[0].id;
    club.rule(Ruling::Close);
    club.refuses(Command::Undo(result), "closed");
    let game = Game {
        outcome: DRAW,
        ..club.game(board)
    };
    club.refuses(Command::Correct { id: board, game }, "closed");
}

#[test]
fn a_later_file_ends_an_imported_event_and_an_earlier_one_never_does() {
    let mut source = swiss(&FIVE[..4], 2);
    source.pair_round(1);
    source.finish_round(1, WIN);
    let early = source.export(trf());
    source.pair_round(2);
    source.finish_round(2, DRAW);
    source.rule(Ruling::Close);
    let late = source.export(trf());

    let mut club = Organiser::new(Preset::Utuado, &[]);
    let add = |club: &mut Organiser, file: &Vec<u8>| {
        let draft = club.draft_of(file.clone());
        let joining = Joining::new(draft, &club.ledger, &club.club(), &Answers::default(), None);
        let is_changed = club.pass_gate(|_| Ok(joining?.edit())).unwrap().is_some();
        (is_changed, club.club().events[0].event.open)
    };
    assert_eq!(
        [&early, &late, &early].map(|file| add(&mut club, file)),
        [(true, true), (true, false), (false, false)]
    );
    let event = club.club().events[0].id;
    club.act(Ruling::Reopen.in_event(event));
    assert_eq!(add(&mut club, &late), (false, true));
}
