use super::*;

#[test]
fn an_undo_sent_twice_removes_one_game_and_redo_brings_it_back() {
    let mut club = utuado();
    club.beats("2026-09-01", "Ana", "Beto");
    club.beats("2026-09-01", "Ana", "Caro");
    let both = club.list();
    let entry = club.last_batch();
    let order = |club: &Organiser| club.log().iter().map(|row| row.batch).collect::<Vec<_>>();
    let log = order(&club);
    for _ in 0..2 {
        club.act(Command::Undo(entry));
        club.is_already_so(Command::Undo(entry));
        assert_eq!(club.list(), ANA_WON);
        assert_eq!(order(&club), log, "no entry moves under the second tap");
        club.act(Command::Redo(entry));
        club.is_already_so(Command::Redo(entry));
        assert_eq!(club.list(), both);
    }
}

#[test]
fn a_newcomer_goes_with_their_first_game_unless_they_have_played_again() {
    let mut club = utuado();
    club.beats("2026-09-01", "Ana", "Dani");
    let first = club.last_batch();
    let dani = Who::Member(club.club().members[3].id);
    let mut alone = club.clone();
    alone.act(Command::Undo(first));
    let second = NewGame {
        players: ByColor::new(Who::Member(id("Beto")), dani),
        ..club.new_game("2026-09-01", "", "", WIN)
    };
    club.act(Command::Enter(second));
    club.act(Command::Undo(first));
    assert_eq!(
        (alone.club().members.len(), club.list(), club.issues()),
        (3, vec!["Beto 1162".into(), "Dani 838".into()], vec![])
    );
}

#[test]
fn undoing_a_decision_brings_back_the_question_with_both_versions() {
    let [mut club, mut other] = two_devices();
    let ours = club.act(club.edit_player("Ana", |ana| ana.phone = "1".into()));
    let theirs = other.act(other.edit_player("Ana", |ana| ana.phone = "2".into()));
    club.take_file_of(&other);
    for (batch, phone) in [(ours, "1"), (theirs, "2")] {
        let decision = club.act(prefer(id("Ana"), batch));
        assert_eq!(club.player("Ana").phone.as_str(), phone);
        assert_eq!(club.issues(), []);
        club.act(Command::Undo(decision));
        assert_eq!(club.issues(), [MergeIssue::Conflict(id("Ana"))]);
    }
}

#[test]
fn the_log_tells_a_void_from_a_correction() {
    let mut club = utuado();
    let game = club.beats("2026-09-01", "Ana", "Beto");
    for (outcome, void) in [(LOSS, false), (LOSS, true), (LOSS, false)] {
        club.act(Command::Correct {
            id: game,
            game: Game {
                outcome,
                void,
                ..club.game(game)
            },
        });
    }
    let actions = club.last_actions(3);
    assert_eq!(
        actions,
        ["Game counted again", "Game voided", "Game corrected"]
    );
}
