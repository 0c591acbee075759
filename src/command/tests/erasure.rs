use super::players::initial_rating;
use super::*;
use crate::club::fact::Birth;
use crate::format::club_file;
use crate::query::organiser::erasure::{self, ErasurePreview};
use crate::testing::{draft, ledger};

#[test]
fn an_erased_person_is_gone_also_after_merging_an_older_file_and_opponents_keep_their_ratings() {
    let mut club = utuado();
    club.act(club.edit_player("Beto", |beto| {
        (beto.email, beto.birth) = ("b@example.org".into(), Some(Birth::Year(1951)))
    }));
    let report = club.notified("Ana", "Beto");
    club.step(report, Step::Dispute(None, "a private matter".into()));
    club.step(report, Step::Confirm);
    let adjustment = club.adjustment("Caro", Pool::Blitz, 5);
    club.act(adjust(id("reason"), adjustment, "for helping BETO"));
    club.act(club.edit_player("Beto", |beto| {
        (beto.name, beto.phone) = ("Beto García".into(), "+1 787-555-0101".into())
    }));
    for reason in ["ask Garcia", "call 7875550101"] {
        club.act(adjust(id(reason), adjustment, reason));
    }
    let mut older = club.other_device("older");
    older.act(older.edit_player("Beto", |beto| beto.phone = "555 0199".into()));

    let erasure = club.act(Command::Erase(id("Beto")));
    club.refuses(Command::Undo(erasure), "cannot be undone");
    club.take_file_of(&older);
    older.take_file_of(&club);
    for device in [club, older] {
        let file = device.club_file().to_lowercase();
        assert_eq!(
            [
                "beto",
                "example.org",
                ":1951",
                "555 0199",
                "private matter",
                "garcia",
                "5550101"
            ]
            .map(|trace| file.contains(trace)),
            [false; 7]
        );
        assert_eq!(device.list(), ["Ana 1162"]);
    }
}

#[test]
fn erasing_a_junior_leaves_the_k_that_opponents_ratings_rest_on() {
    let mut club = Organiser::new(Preset::Fide, &["Ana", "Beto", "Caro"]);
    for name in ["Ana", "Beto", "Caro"] {
        club.act(initial_rating(name, 1800));
    }
    club.act(club.edit_player("Beto", |beto| {
        (beto.birth, beto.terms) = (Some(Birth::Year(2012)), None)
    }));
    club.on("2026-10-01").beats("2026-09-01", "Beto", "Ana");
    club.beats("2026-10-01", "Caro", "Beto");
    club.act(Command::Erase(id("Beto")));
    // With K 40 he had 1820, against which 1800 expects 0.47: 20 x 0.53 = 10.6. With K 20 it would
    // be 10.2.
    assert_eq!(club.list(), ["Caro 1811", "Ana 1790"]);
}

fn with_details(player: &mut Player) {
    (player.email, player.phone) = ("eva@example.org".into(), "787 555 0123".into());
    player.birth = Some(Birth::Day(day("1949-02-17")));
}

#[track_caller]
fn assert_nothing_of_eva(club: &Organiser) {
    let log: String = club
        .log()
        .iter()
        .flat_map(|entry| &entry.subject)
        .map(english)
        .collect();
    for trace in ["Eva", "eva@", "555 0123", "1949-02-17"] {
        assert!(
            !club.club_file().contains(trace) && !log.contains(trace),
            "{trace}"
        );
    }
}

#[test]
fn erasing_reaches_a_record_of_the_same_person_that_was_undone() {
    let mut club = utuado();
    club.add_player("Eva Ruiz", with_details);
    club.act(Command::Undo(club.last_batch()));
    club.beats("2026-09-01", "Ana", "Ruiz, Eva");
    club.act(Command::Undo(club.last_batch()));
    let again = club.add_player("Eva Ruíz", with_details);
    club.act(Command::Erase(again));
    club.is_already_so(Command::Erase(again));
    assert_nothing_of_eva(&club);
}

#[test]
fn someone_who_was_only_ever_undone_is_erased_from_the_log() {
    let mut club = utuado();
    club.add_player("Eva", with_details);
    club.act(Command::Undo(club.last_batch()));
    let eva = club.log()[0].withdrawn_players[0].id;
    club.act(Command::Erase(eva));
    assert_nothing_of_eva(&club);
}

#[test]
fn a_join_or_a_note_made_on_another_device_does_not_outlive_the_erasure() {
    let mut club = utuado();
    let eva = club.add_player("Eva", |_| {});
    let mut other = club.other_device("other");
    club.act(Command::Erase(eva));
    let duplicate = other.add_player("Eva R.", with_details);
    other.act(joining(duplicate, eva));
    write_note(&mut other, "as Eva asked");
    club.swap_files(&mut other);
    assert_eq!(club.ledger, other.ledger);
    assert_nothing_of_eva(&club);
}

const SHEET: &str = "date,white,black,result,event,round\n2026-08-03,Ana Ruiz,Secreto Pérez,1-0,Verano,1\n\
    2026-08-03,Beto Gil,Caro Paz,0-1,Verano,1\n2026-08-10,Secreto Pérez,Caro Paz,1-0,Verano,2\n\
    2026-08-10,Ana Ruiz,Beto Gil,1/2-1/2,Verano,2\n";

/// What someone who guessed the name could compute: the ids of the player, of their games and of
/// the event.
fn hashes() -> Vec<String> {
    let sheet = draft(SHEET);
    [
        sheet.people[1].id,
        sheet.games[0].id,
        sheet.games[2].id,
        sheet.events[0].0,
    ]
    .iter()
    .map(Id::to_string)
    .collect()
}

#[test]
fn no_hash_of_an_imported_name_is_left_also_after_a_merge_with_a_device_that_knew_nothing() {
    let mut club = utuado().holding(ledger(Preset::Elo, SHEET));
    assert!(hashes().iter().all(|hash| club.club_file().contains(hash)));
    let mut other = club.other_device("other");
    let [ana, secreto] = [0, 1].map(|at| club.club().members[at].id);
    club.act(Command::Erase(secreto));
    let game = other.win_of(ana, secreto);
    other.act(Command::Enter(game));
    let expected: Vec<String> = other
        .list()
        .into_iter()
        .filter(|row| !row.contains("Secreto"))
        .collect();
    club.swap_files(&mut other);
    assert_eq!(club.list(), expected);
    assert_eq!(club.club().games.len(), 5);
    assert_eq!(&club.ledger, &other.ledger);
    assert!(hashes().iter().all(|hash| !club.club_file().contains(hash)));
}

#[test]
fn the_hashes_that_an_erasure_by_version_1_left_go_when_its_file_is_opened() {
    let old = include_str!("../../../tests/files/version-1/erased-and-dated.json");
    let club = utuado().holding(club_file::read(1, old).unwrap().ledger);
    assert!(
        hashes()
            .iter()
            .all(|hash| old.contains(hash) && !club.club_file().contains(hash))
    );
    assert_eq!(club.club().games.len(), 5);
    assert_eq!(club.club().events[0].games.len(), 4);
}

#[test]
fn an_old_file_does_not_destroy_a_later_note_about_someone_else_of_that_name() {
    let mut club = utuado();
    let eva = club.add_player("Eva", |_| {});
    let older = club.clone();
    club.act(Command::Erase(eva));
    write_note(&mut club, "as the new Eva asked");
    let before = club.ledger.clone();
    club.take_file_of(&older);
    assert_eq!(club.ledger, before);
}

#[test]
fn a_game_survives_when_its_dropped_copy_turns_out_to_be_the_same_record() {
    let mut club = Organiser::new(Preset::Elo, &[]).on("2026-12-25").clone();
    let mut other = club.other_device("other");
    for device in [&mut club, &mut other] {
        device
            .pass_gate(|_| {
                Ok(draft("date,white,black,result\n2026-08-03,Ana,Secreto,1-0\n").edit(0))
            })
            .unwrap();
    }
    let mut knows_both = other.clone();
    knows_both.take_file_of(&club);
    club.act(Command::Erase(club.club().members[1].id));
    club.take_file_of(&other);
    club.answer("Only Ana – (erased");
    club.take_file_of(&knows_both);
    assert_eq!(
        (club.list(), club.club_file().contains("Secreto")),
        (vec!["Ana 1516".into()], false)
    );
}

/// A note about Ana, on an adjustment of her rating.
fn write_note(club: &mut Organiser, text: &str) {
    let adjustment = club.adjustment("Ana", Pool::Blitz, 5);
    club.act(adjust(id(text), adjustment, text));
}

fn erasure_preview(club: &Organiser, player: Id) -> ErasurePreview {
    let stamp = club.root_stamp();
    club.organiser_view(|view| erasure::preview(view.context(stamp), player))
}

#[test]
fn a_short_first_name_or_two_parts_of_a_name_go_also_from_a_note_that_is_merged_later() {
    for (name, clear) in [
        ("Eva Luz", "Eva cheated"),
        ("Trần Thị Lan", "Lan used her phone"),
        ("Carlos Rivera Soto", "Carlos Rivera saw it"),
    ] {
        let mut club = Organiser::new(Preset::Utuado, &["Ana", "Carlos Gil", "Sol Rivera", name]);
        let mut other = club.other_device("other");
        write_note(&mut club, clear);
        write_note(&mut club, "Carlos Gil saw nothing");
        write_note(&mut other, &format!("{clear}, again"));
        club.act(Command::Erase(id(name)));
        assert!(!club.club_file().contains(clear), "{clear}");
        club.swap_files(&mut other);
        assert_eq!(club.ledger, other.ledger);
        assert!(!club.club_file().contains(clear), "{clear}");
        assert!(club.club_file().contains("Carlos Gil saw nothing"));
    }
}

#[test]
fn what_may_name_them_is_shown_and_what_is_chosen_stays_removed_through_merges() {
    let mut club = Organiser::new(Preset::Utuado, &["Ana", "Eva Paz"]);
    let mut never_had_her = club.other_device("early");
    write_note(&mut never_had_her, "Eva cheated");
    write_note(&mut never_had_her, "Eva paid");
    never_had_her.act(Command::Rename("Friends of Eva".into()));
    club.take_file_of(&never_had_her);
    let eva = club.add_player("Eva Luz", |_| {});
    let site = |terms: &str| Site {
        terms: terms.into(),
        ..Site::default()
    };
    club.act(Command::SetSite(site("Pay Eva Luz 5 euros")));
    let mut other = club.other_device("other");
    other.act(Command::Rename("Old friends of Eva".into()));

    let preview = erasure_preview(&club, eva);
    let removed: Vec<String> = preview.removed.iter().map(english).collect();
    assert_eq!(removed, ["The club's terms: Pay Eva Luz 5 euros"]);
    let doubts = &preview.in_doubt;
    assert_eq!(
        doubts
            .iter()
            .map(|text| english(&text.words))
            .collect::<Vec<_>>(),
        [
            "The club's name: Friends of Eva",
            "Note about Ana: Eva paid",
            "Note about Ana: Eva cheated"
        ]
    );
    club.act(Command::EraseWithTexts {
        player: eva,
        records: vec![doubts[0].record, doubts[2].record],
    });
    never_had_her.take_file_of(&club);
    club.swap_files(&mut other);
    assert_eq!(club.ledger, other.ledger);
    assert_eq!(club.club().name, "Old friends of …");
    for device in [&club, &never_had_her] {
        let file = device.club_file();
        assert_eq!(device.club().site.terms, "Pay … … 5 euros");
        assert!(file.contains("Eva paid"));
        for gone in ["Luz", "cheated", "of Eva"] {
            assert!(!file.contains(gone), "{gone}");
        }
    }
}

#[test]
fn a_title_written_after_the_erasure_is_left_alone_by_an_older_file() {
    let mut club = Organiser::new(Preset::Utuado, &["Ana", "Eva Luz"]);
    let older = club.clone();
    club.act(Command::Erase(id("Eva Luz")));
    club.act(Command::Rename("Club Eva Luz".into()));
    club.take_file_of(&older);
    assert_eq!(club.club().name, "Club Eva Luz");
}
