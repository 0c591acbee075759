//! Records that may be one person, one game or one adjustment.

mod imports;
mod links;

use super::*;
use crate::club::event::{Board, Rounds};
use crate::club::fact::Event;
use crate::club::night::Nights;
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::format::review::Answers;
use crate::import::Joining;
use crate::testing::draft;
use crate::tournament::System;

const ANSWER_FIRST: &str = "may be one person. First say whether they are";

/// Two volunteers have each typed the newcomer's win over Ana, and merged.
fn with_two_spellings() -> (Organiser, [Id; 2]) {
    let [mut one, mut other] = two_devices();
    one.beats("2026-09-01", "José Peña", "Ana");
    other.beats("2026-09-01", "Jose Pena", "Ana");
    one.take_file_of(&other);
    let [MergeIssue::SamePlayer(first, second)] = one.issues()[..] else {
        panic!("{:?}", one.issues())
    };
    (one, [first, second])
}

fn everyone(club: &Organiser) -> Vec<Who> {
    let members = club.club().members.into_iter();
    members.map(|member| Who::Member(member.id)).collect()
}

fn league_of_all(club: &mut Organiser) -> Command {
    Command::StartEvent(Box::new(NewEvent {
        id: club.next_id(),
        event: Event {
            schedule: LEAGUE,
            clock: RAPID,
            ..Event::new("League".into(), System::League)
        },
        players: everyone(club),
        seeding: Seeding::ClubRating,
    }))
}

#[test]
fn two_who_may_be_one_person_are_not_entered_or_paired_together_before_the_answer() {
    let (mut club, records) = with_two_spellings();
    let league = league_of_all(&mut club);
    let why = club.attempt(league.clone()).unwrap_err();
    for words in ["José Peña", "Jose Pena", ANSWER_FIRST, "Changes and undo"] {
        assert!(why.contains(words), "{why}");
    }
    let game = club.win_of(records[0], records[1]);
    club.refuses(Command::Enter(game), ANSWER_FIRST);
    let state = club.club();
    let night = Nights::of(&club.ledger, &state, None)
        .unwrap()
        .next_key(club.today);
    let ruling = NightRuling::Pair {
        id: club.next_id(),
        players: everyone(&club),
        clock: RAPID,
    };
    club.refuses(Command::RunNight { night, ruling }, ANSWER_FIRST);

    let mut as_two = club.clone();
    as_two.answer("two people");
    as_two.act(league);

    club.answer("one person");
    club.answer("one game");
    let league = league_of_all(&mut club);
    club.act(league);
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 1));
}

#[test]
fn a_game_entered_for_each_of_two_records_in_doubt_is_asked_about_once_they_are_joined() {
    let (mut club, records) = with_two_spellings();
    for record in records {
        let game = club.win_of(record, id("Beto"));
        club.act(Command::Enter(game));
    }
    club.answer("one person");
    club.answer("one game");
    club.answer("one game");
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 2));
}

/// As a release could store it, with the question still open. Gives the league.
fn store_league_of_both(club: &mut Organiser) -> Id {
    let league = league_of_all(club);
    let stamp = club.next_stamp();
    let context = Context {
        ledger: &club.ledger,
        club: &club.club(),
        stamp,
    };
    let edit = crate::command::check(context, &league).unwrap();
    club.ledger.write(edit, stamp);
    club.club().events[0].id
}

#[test]
fn a_stored_league_with_both_spellings_is_asked_about_and_goes_on_with_one_player() {
    let (mut club, records) = with_two_spellings();
    let event = store_league_of_both(&mut club);
    // Each board's id and result, and whether José is on it as the first record or as the second.
    let boards = |club: &Organiser| {
        let state = club.club();
        let rounds = Rounds::of(&state, &state.events[0], Day::LAST);
        let seated = |board: &Board| {
            board
                .players
                .both()
                .map(|seat| state.member(rounds.field[seat]).id)
        };
        let all = rounds
            .boards
            .iter()
            .map(|board| (board.id, board.outcome, seated(board)));
        all.collect::<Vec<_>>()
    };
    let scoring = |board, today| Ruling::Score(board, WIN, today).in_event(event);
    let board_of = |club: &Organiser, players: [Id; 2]| {
        let mut all = boards(club).into_iter();
        all.find(|board| players.iter().all(|id| board.2.contains(id)))
            .unwrap()
            .0
    };
    assert!(matches!(club.issues()[..], [MergeIssue::SamePlayer(..)]));
    club.refuses(scoring(board_of(&club, records), club.today), ANSWER_FIRST);
    club.act(scoring(
        board_of(&club, [records[0], id("Beto")]),
        club.today,
    ));
    club.act(scoring(
        board_of(&club, [records[1], id("Caro")]),
        club.today,
    ));

    club.answer("one person");
    club.answer("one game");
    club.answer("as one player");
    assert_eq!(club.issues(), []);
    for (board, outcome, _) in boards(&club) {
        if outcome != WIN {
            club.act(scoring(board, club.today));
        }
    }
    // Four people meet in six games, and José had beaten Ana before.
    let mut pairs: Vec<_> = boards(&club)
        .iter()
        .map(|board| (board.2[0].min(board.2[1]), board.2[0].max(board.2[1])))
        .collect();
    assert_eq!(pairs.len(), 6);
    pairs.sort();
    pairs.dedup();
    assert_eq!(pairs.len(), 6);
    assert_eq!(club.club().games.len(), 7);
    assert_eq!(club.issues(), []);
}

#[test]
fn a_typed_name_like_another_in_its_list_or_its_field_is_refused() {
    const MAY_BE: &str = "Jose Pena may be the same person as José Peña";
    let mut club = utuado();
    let list = |club: &mut Organiser, names: &[&str]| Command::AddPlayers {
        id: club.next_id(),
        rows: names.iter().map(|name| (name.to_string(), None)).collect(),
    };
    let both = list(&mut club, &["José Peña", "Jose Pena"]);
    club.refuses(both, MAY_BE);
    club.add_player("José Peña", |_| {});
    let one = list(&mut club, &["Jose Pena"]);
    club.refuses(one, MAY_BE);

    let Command::StartEvent(mut league) = league_of_all(&mut club) else {
        unreachable!()
    };
    league.players.insert(0, Who::Guest("Jose Pena".into()));
    club.refuses(Command::StartEvent(league), MAY_BE);
}

#[test]
fn a_name_that_another_device_knows_as_an_alias_is_asked_about() {
    let [mut one, mut other] = two_devices();
    one.add_player("José", |jose| jose.aliases = vec!["Pepe".into()]);
    other.add_player("Pepe", |_| {});
    one.take_file_of(&other);
    assert!(matches!(one.issues()[..], [MergeIssue::SamePlayer(..)]));
}

fn give_ana(club: &mut Organiser, points: i16) {
    let adjustment = club.adjustment("Ana", club.club().rules.first.pool(RAPID), points);
    let id = club.next_id();
    let reason = "The committee's decision";
    club.act(adjust(id, adjustment, reason));
}

#[test]
fn an_adjustment_entered_on_two_devices_is_asked_about_and_one_entered_twice_on_one_is_not() {
    for others_day in ["2026-09-01", "2026-09-03"] {
        let mut one = utuado();
        one.beats("2026-09-01", "Ana", "Beto");
        let mut other = one.other_device("other");
        give_ana(&mut one, 10);
        give_ana(other.on(others_day), 10);
        one.on("2026-09-03").take_file_of(&other);

        let mut as_two = one.clone();
        as_two.answer("two adjustments");
        assert_eq!((as_two.issues(), &*as_two.list()[0]), (vec![], "Ana 1182"));
        one.answer("one adjustment");
        assert_eq!((one.issues(), &*one.list()[0]), (vec![], "Ana 1172"));
        give_ana(&mut one, 10);
        assert_eq!((one.issues(), &*one.list()[0]), (vec![], "Ana 1182"));
    }
}

#[test]
fn a_game_that_is_brought_back_after_it_was_entered_again_is_asked_about() {
    for is_voided in [false, true] {
        let mut club = utuado();
        let id = club.beats("2026-09-01", "Ana", "Beto");
        let entry = club.last_batch();
        let game = club.game(id);
        let voided = Game { void: true, ..game };
        let [take_away, bring_back] = match is_voided {
            true => [voided, game].map(|game| Command::Correct { id, game }),
            false => [Command::Undo(entry), Command::Redo(entry)],
        };
        club.act(take_away);
        let again = club.beats("2026-09-01", "Ana", "Beto");
        assert_eq!(club.issues(), []);
        club.act(bring_back);
        assert_eq!(club.issues(), [MergeIssue::SameGame(id, again)]);
        club.answer("one game");
        assert_eq!(club.list()[..2], ANA_WON);
    }
}

#[test]
fn a_game_that_is_brought_back_beside_one_that_was_entered_in_sight_of_it_is_not_asked_about() {
    let mut club = utuado();
    club.beats("2026-09-01", "Ana", "Beto");
    let entry = club.last_batch();
    club.beats("2026-09-01", "Ana", "Beto");
    club.act(Command::Undo(entry));
    club.act(Command::Redo(entry));
    assert_eq!(club.issues(), []);
}

#[test]
fn a_player_who_is_brought_back_after_being_added_again_is_asked_about() {
    let mut club = utuado();
    let first = club.add_player("José Peña", |_| {});
    let entry = club.last_batch();
    club.act(Command::Undo(entry));
    let second = club.add_player("Jose Pena", |_| {});
    club.act(Command::Redo(entry));
    assert_eq!(club.issues(), [MergeIssue::SamePlayer(first, second)]);
}

const SHEET: &str = "date,white,black,result\n2026-08-01,Ana,Beto,1-0\n2026-08-02,Caro,Dani,1-0\n";

impl Organiser {
    pub fn import(&mut self, sheet: &str) -> Result<Option<Id>, String> {
        self.pass_gate(|Context { ledger, club, .. }| {
            Ok(Joining::new(draft(sheet), ledger, club, &Answers::default(), None)?.edit())
        })
    }
}

#[test]
fn two_games_that_were_entered_side_by_side_come_back_with_no_question() {
    let mut club = utuado();
    let batches = [(); 2].map(|()| {
        club.beats("2026-09-01", "Ana", "Beto");
        club.last_batch()
    });
    for command in [Command::Undo, Command::Redo] {
        for batch in batches {
            club.act(command(batch));
        }
    }
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 2));
}

#[test]
fn volunteers_who_answer_differently_about_two_records_are_asked_again() {
    for (answer, members) in [("one person", 0), ("Jose Pena", 1)] {
        let mut one = utuado();
        let mut other = one.other_device("other");
        one.add_player("José Peña", |_| {});
        let with_one_record = one.club().members.len();
        other.add_player("Jose Pena", |_| {});
        one.swap_files(&mut other);
        one.answer("one person: José Peña");
        other.answer("two people");
        one.take_file_of(&other);
        assert!(matches!(
            one.issues()[..],
            [MergeIssue::JoinedAndDistinct(_)]
        ));
        one.answer(answer);
        assert_eq!(one.club().members.len(), with_one_record + members);
        assert!(!matches!(
            one.issues()[..],
            [
                MergeIssue::JoinedAndDistinct(_) | MergeIssue::SamePlayer(..),
                ..
            ]
        ));
    }
}

#[test]
fn saying_twice_that_an_erased_players_games_are_two_acts_once() {
    let [mut one, mut other] = two_devices();
    one.import(SHEET).unwrap();
    other.beats("2026-08-02", "Caro", "Beto");
    let dani = one.club().members[3].id;
    one.act(Command::Erase(dani));
    one.take_file_of(&other);
    let [MergeIssue::SameGame(first, second)] = one.issues()[..] else {
        panic!("{:?}", one.issues())
    };
    let answer = Command::Decide(MergeAnswer::Distinct(first, second));
    one.act(answer.clone());
    one.is_already_so(answer);
}

#[test]
fn an_erased_players_game_that_was_typed_apart_with_the_colours_reversed_is_asked_about() {
    let [mut one, mut other] = two_devices();
    one.beats("2026-09-01", "Ana", "Beto");
    other.act(Command::Erase(id("Beto")));
    let copy = other.new_game("2026-09-01", "Alberto", "Ana", LOSS);
    other.act(Command::Enter(copy));
    one.take_file_of(&other);
    assert!(matches!(one.issues()[..], [MergeIssue::SameGame(..)]));
}
