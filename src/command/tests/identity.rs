//! Records that may be one person, one game or one adjustment.

use super::*;
use crate::club::event::{Board, Rounds};
use crate::club::fact::Event;
use crate::club::night::Nights;
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::command::player_messages::{Body, PlayerMessage};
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

/// Two volunteers have each imported a copy of a sheet, and merged.
fn with_imports_apart(ours: &str, theirs: &str) -> Organiser {
    let mut one = Organiser::new(Preset::Utuado, &["Ana", "Beto", "Caro", "Dani"]);
    let mut other = one.other_device("other");
    one.import(ours).unwrap();
    other.import(theirs).unwrap();
    one.take_file_of(&other);
    one
}

#[test]
fn a_row_imported_apart_before_and_after_its_day_or_a_player_was_corrected_is_asked_about() {
    for (wrong, right) in [("08-02", "08-03"), ("Caro", "Ana"), ("Dani", "Beto")] {
        let mut club = with_imports_apart(SHEET, &SHEET.replace(wrong, right));
        assert!(matches!(club.issues()[..], [MergeIssue::SameGame(..)]));
        club.answer(right.replace("08-03", "3").as_str());
        assert_eq!((club.issues(), club.club().games.len()), (vec![], 2));
    }
    let longer = format!("{SHEET}2026-08-03,Caro,Dani,1-0\n");
    assert_eq!(with_imports_apart(SHEET, &longer).issues(), []);
    let another = SHEET.replace("-08-", "-07-");
    assert_eq!(with_imports_apart(SHEET, &another).issues(), []);
}

#[test]
fn a_sheet_that_two_devices_imported_at_different_lengths_is_known_when_it_is_corrected() {
    let longer = format!("{SHEET}2026-08-03,Ana,Dani,1-0\n");
    for (ours, theirs) in [(SHEET, &longer[..]), (&longer[..], SHEET)] {
        let mut club = with_imports_apart(ours, theirs);
        club.import(&longer.replace("08-03", "08-04")).unwrap();
        let games = club.club().games;
        assert_eq!((games.len(), games[2].played), (3, Day::known(2026, 8, 4)));
    }
}

#[test]
fn undoing_an_imports_correction_keeps_a_later_one_by_hand() {
    let mut club = with_imports_apart(SHEET, SHEET);
    let longer = SHEET.replace("08-02", "08-03") + "2026-08-09,Ana,Dani,1-0\n";
    let correction = club.import(&longer).unwrap().unwrap();
    let id = club.club().games[1].id;
    let mut game = *club.ledger.get(id).unwrap().game().unwrap();
    game.outcome = "0-1".parse().unwrap();
    club.act(Command::Correct { id, game });
    club.act(Command::Undo(correction));
    let games = club.club().games;
    assert_eq!((games.len(), games[1].outcome), (2, game.outcome));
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
fn a_row_is_not_the_void_copy_of_another_rows_game() {
    let sheet = "date,white,black,result,clock\n2026-08-01,Ana,Beto,1-0,60+0\n";
    let mut club = with_imports_apart(sheet, sheet);
    let game = *club
        .ledger
        .get(club.club().games[0].id)
        .unwrap()
        .game()
        .unwrap();
    let copy = Edit::new(Action::Game).with(id("copy"), Fact::Game(Game { void: true, ..game }));
    club.pass_gate(|_| Ok(copy)).unwrap();
    club.import(&format!("{sheet}2026-08-01,Ana,Beto,1-0,90+0\n"))
        .unwrap();
    assert_eq!(
        club.club().games.iter().filter(|game| !game.void).count(),
        2
    );
}

#[test]
fn an_import_waits_for_the_answer_about_a_game_or_a_player_that_may_be_there_twice() {
    let corrected = SHEET.replace("Dani,1-0", "Dani,0-1");
    let mut club = with_imports_apart(SHEET, &corrected);
    // The spare copy of their first game reads just as their second does.
    let longer = format!("{corrected}2026-08-02,Caro,Dani,1-0\n");
    let why = club.import(&longer).unwrap_err();
    assert!(why.contains("a game of Caro and Dani is waiting"), "{why}");
    club.answer("Dani 0-1");
    club.import(&longer).unwrap();
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 3));

    let (mut club, _) = with_two_spellings();
    let why = club
        .import(&SHEET.replace("Dani", "José Peña"))
        .unwrap_err();
    assert!(why.contains(ANSWER_FIRST), "{why}");
    club.import(SHEET).unwrap();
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

fn link(club: &Organiser, record: Id, body: Body) -> Command {
    let message = PlayerMessage {
        club: club.ledger.club(),
        record,
        sent: club.today,
        body,
    };
    Command::Receive {
        message: Box::new(message),
        as_sent: false,
    }
}

fn report_against(club: &mut Organiser, reporter: &str, guest: &str, email: &str) -> Command {
    let mut report = club.new_report("2026-09-01", reporter, guest);
    report.game.players.black = Who::Guest(guest.into());
    report.email = email.into();
    report.phone = "787 555 0100".into();
    link(club, report.game.id, Body::Report(report))
}

fn sign_up(club: &mut Organiser, name: &str, email: &str) -> Command {
    let player = Player {
        name: name.into(),
        email: email.into(),
        terms: terms_accepted(club.today),
        unvalidated: true,
        awaits_answer: true,
        ..Player::default()
    };
    let record = club.next_id();
    link(club, record, Body::SignUp(player))
}

/// Ana, Beto and Caro are 101 to 103, and the guest is 104.
fn with_reported_guest() -> Organiser {
    let mut club = utuado();
    let report = report_against(&mut club, "Ana", "Dani Peña", "dani@example.org");
    club.act(report);
    club
}

fn numbers(club: &Organiser) -> Vec<Option<u32>> {
    let members = club.club().members.into_iter();
    members.skip(3).map(|member| member.player.number).collect()
}

#[test]
fn a_reported_guest_who_signs_up_keeps_their_number() {
    for (name, email, is_asked) in [
        ("Dani Pena", "Dani@example.org", false),
        ("Dani Pena", "", true),
        ("Daniel Peña Ruiz", "dani@example.org", true),
    ] {
        let mut club = with_reported_guest();
        let sent = sign_up(&mut club, name, email);
        club.act(sent.clone());
        if is_asked {
            club.answer("one person");
        }
        club.is_already_so(sent);
        assert_eq!((club.issues(), numbers(&club)), (vec![], vec![Some(104)]));
        assert_eq!(club.ledger.last_number(), Some(104));
        let dani = &club.club().members[3].player;
        assert!(dani.awaits_answer && dani.terms.is_some());
    }
}

#[test]
fn a_namesake_who_signs_up_gets_a_number_once_the_club_says_that_they_are_someone_else() {
    let mut club = with_reported_guest();
    let sent = sign_up(&mut club, "Dani Peña", "another@example.org");
    club.act(sent);
    assert_eq!(numbers(&club), [Some(104), None]);
    let welcome = Command::Welcome(club.club().members[4].id);
    club.refuses(welcome.clone(), ANSWER_FIRST);
    club.answer("two people");
    assert_eq!(club.issues(), []);
    assert_eq!(numbers(&club), vec![Some(104), Some(105)]);
    club.act(welcome);
}

#[test]
fn a_sign_up_changes_no_member_unasked() {
    let mut club = utuado();
    club.act(club.edit_player("Ana", |ana| ana.email = "ana@example.org".into()));
    let ana = club.player("Ana");
    let sent = sign_up(&mut club, "Ana", "ana@example.org");
    club.act(sent);
    assert_eq!(club.player("Ana"), ana);
    assert!(matches!(club.issues()[..], [MergeIssue::SamePlayer(..)]));
}

#[test]
fn a_guest_in_a_report_whom_the_club_has_is_recognised_or_asked_about() {
    let mut club = with_reported_guest();
    let again = report_against(&mut club, "Beto", "Pena, Dani", "dani@example.org");
    club.act(again.clone());
    club.is_already_so(again);
    assert_eq!((club.issues(), numbers(&club)), (vec![], vec![Some(104)]));

    let by_name_alone = report_against(&mut club, "Beto", "Caro", "caro@example.org");
    club.act(by_name_alone);
    club.answer("one person");
    assert_eq!(
        club.club().reports[2].1.opponent(),
        club.club().members[2].duplicates[0]
    );
    assert_eq!((club.issues(), numbers(&club)), (vec![], vec![Some(104)]));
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

#[test]
fn a_sign_up_that_looks_like_two_members_gets_no_number_for_being_only_one_of_them() {
    let mut club = utuado();
    club.add_player("Ana", |_| {});
    let sent = sign_up(&mut club, "Ana", "");
    club.act(sent);
    club.answer("two people");
    assert_eq!(numbers(&club), [Some(104), None]);
    club.answer("two people");
    assert_eq!(numbers(&club), [Some(104), Some(105)]);
}

#[test]
fn a_report_against_a_joined_records_name_lands_once() {
    let mut club = utuado();
    let pepe = club.add_player("Pepe", |pepe| pepe.email = "pepe@example.org".into());
    club.act(joining(pepe, id("Beto")));
    let report = report_against(&mut club, "Ana", "Pepe", "pepe@example.org");
    club.act(report.clone());
    club.is_already_so(report);
}

#[test]
fn two_imported_games_of_one_round_can_both_be_kept() {
    let sheet = "date,white,black,result,event,round\n2026-08-30,Ana,Beto,1-0,Liga,1\n";
    let mut one = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro", "Dani"]);
    one.import(sheet).unwrap();
    let mut other = one.other_device("other");
    for (club, loser) in [(&mut one, "Caro"), (&mut other, "Dani")] {
        club.import(&format!("{sheet}2026-08-30,Ana,{loser},1-0,Liga,1\n"))
            .unwrap();
    }
    one.take_file_of(&other);
    one.answer("twice");
    assert_eq!((one.issues(), one.club().games.len()), (vec![], 3));
}
