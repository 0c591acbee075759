//! Private values are planted in a club, and looked for in everything that can leave it.

use std::io::{Cursor, Read};

use super::public_names::public_names;
use super::{Subject, make_bulletins};
use crate::chess::Rating;
use crate::club::fact::{Birth, Listing, MinorsShown, Player, Terms};
use crate::club::night::NightKey;
use crate::club::public::{Audience, PublicPlayer};
use crate::club::{Group, Preset};
use crate::command::tests::{Organiser, id, utuado};
use crate::command::{Command, NightRuling, Who};
use crate::format::export::site;
use crate::format::feed::Feed;
use crate::i18n::Language;
use crate::query::export::{self, Export, SheetFormat};
use crate::query::organiser::players::player_file;
use crate::query::requests::GetExport;
use crate::query::{LoadedSource, Source, View};
use crate::testing::{self, case, day, draft};

/// Every private text has `secret` in it, and every private number `55501`. Ana asks for initials,
/// Berta and Bruno are children with the same initials, and two names hold a contact.
const PLANTED: &str = r#"{"players": [
  {"name": "Ana Secret", "fide_id": "5550111", "member_number": "secret-1", "school": "Secret"},
  {"name": "Berta Secreta", "birth_date": "2015-04-17", "fide_id": "5550122", "school": "Secret"},
  {"name": "Bruno Secreto", "birth_date": "2016-04-17", "member_number": "secret-2"},
  {"name": "Caro Paz secret@example.org"},
  {"name": "Dani Gil (787) 555 0133"},
  {"name": "Eva Sol", "birth_date": "1931-04-17", "email": "secret@example.org",
   "phone": "5550144"}],
"games": [
  {"date": "2026-12-20", "white": "Ana Secret", "black": "Berta Secreta", "result": "1-0",
   "event": "Open", "round": 1},
  {"date": "2026-12-20", "white": "Bruno Secreto", "black": "Eva Sol", "result": "1-0",
   "event": "Open", "round": 1},
  {"date": "2026-12-20", "white": "Caro Paz secret@example.org", "result": "0-1",
   "black": "Dani Gil (787) 555 0133", "event": "Open", "round": 1}]}"#;

fn change_player(club: &mut Organiser, at: usize, change: impl FnOnce(&mut Player)) {
    let member = club.club().members.remove(at);
    let mut player = Box::new(member.player);
    change(&mut player);
    let id = member.id;
    club.act(Command::SavePlayer { id, player });
}

fn planted() -> Organiser {
    let mut club = Organiser {
        ledger: testing::ledger(Preset::Elo, PLANTED),
        today: testing::TODAY,
        ..utuado()
    };
    change_player(&mut club, 0, |ana| ana.public_id = Some(id("initials")));
    change_player(&mut club, 5, |eva| eva.aliases = vec!["Secret".into()]);
    club.act(Command::SetListing(Listing {
        published_labels: vec!["Secret".into()],
        ..Listing::default()
    }));
    pair_a_night(&mut club);
    club
}

fn pair_a_night(club: &mut Organiser) {
    let members = club.club().members.into_iter();
    let ruling = NightRuling::Pair {
        players: members.take(5).map(|one| Who::Member(one.id)).collect(),
        id: club.next_id(),
        clock: None,
    };
    let night = NightKey::Plain(club.today);
    club.act(Command::RunNight { night, ruling });
}

fn feed(club: &Organiser) -> Feed {
    LoadedSource::new(club.ledger.clone()).feed("", club.today)
}

fn published_names(club: &Organiser) -> Vec<String> {
    let players = feed(club).players.into_iter();
    players.map(|player| player.name).collect()
}

/// One of each kind. The `match` stops compiling when there is a kind more.
fn every_export(club: &Organiser) -> Vec<Export> {
    let event = club.club().events[0].id;
    let mut exports = vec![Export::Pgn, Export::GameFile, Export::EventPgn(event)];
    for without_accents in [false, true] {
        exports.push(Export::EventTrf {
            event,
            without_accents,
        });
    }
    for format in [SheetFormat::Csv, SheetFormat::Xlsx] {
        exports.extend([Export::Ranking(format), Export::Games(format)]);
        exports.push(Export::History(club.club().members[0].id, format));
    }
    match exports[0] {
        Export::Pgn | Export::GameFile | Export::EventPgn(_) | Export::EventTrf { .. } => exports,
        Export::Ranking(_) | Export::Games(_) | Export::History(..) => exports,
    }
}

/// The file's name, and then its text or that of each file zipped in it.
fn exported(club: &Organiser, export: Export, audience: Audience) -> String {
    let query = GetExport {
        view: View::of(Source::File),
        export,
        audience,
        language: Language::English,
        decimal_comma: false,
    };
    let answer = club.organiser_view(|view| export::export(view.rated, &query));
    let file = answer.unwrap().download;
    let mut text = file.name + "\n";
    match zip::ZipArchive::new(Cursor::new(&file.bytes)) {
        Ok(mut zip) => {
            for at in 0..zip.len() {
                zip.by_index(at).unwrap().read_to_string(&mut text).unwrap();
            }
        }
        Err(_) => text += str::from_utf8(&file.bytes).unwrap(),
    }
    text
}

/// The text of everything that can leave the club and has players in it. The wall list, the poster
/// and the weekly message show the feed, and pictures and the night's message show a bulletin.
fn every_outlet(club: &Organiser) -> Vec<String> {
    let feed = feed(club);
    let mut files = site::club_files(&feed, Language::English, "");
    files.retain(|(name, _)| *name != site::WEB_MANIFEST);
    let mut texts: Vec<String> = files
        .into_iter()
        .map(|(_, bytes)| String::from_utf8(bytes).unwrap())
        .collect();
    let event = club.club().events[0].id;
    for subject in [
        Subject::Ranking(None),
        Subject::Ranking(Some(Group::Label("Secret".into()))),
        Subject::Round { event, round: 1 },
        Subject::Night(NightKey::Plain(club.today)),
    ] {
        let bulletins = club.organiser_view(|view| make_bulletins::bulletins(view, &subject));
        texts.push(format!("{:?}", bulletins.unwrap()));
    }
    let exports = every_export(club).into_iter();
    texts.extend(exports.map(|export| exported(club, export, Audience::Public)));
    let on_screen: Vec<String> = club.club().members.iter().map(|one| one.label()).collect();
    let names = club.organiser_view(|view| public_names(view.rated));
    texts.push(names.in_public(&on_screen.join(" – ")));
    texts
}

#[test]
fn no_planted_value_is_in_anything_that_leaves_the_club() {
    let club = planted();
    let mut private = ["secret", "55501", "555 01", "-04-17"]
        .map(String::from)
        .to_vec();
    let stored = club.club();
    // These ids are hashes of the names.
    private.extend(stored.members[..5].iter().map(|one| one.id.to_string()));
    private.push(stored.events[0].id.to_string());
    for value in &private {
        assert!(club.club_file().contains(value), "{value} was not planted");
    }
    for text in every_outlet(&club) {
        assert!(text.contains("A. S."), "{text}");
        for value in &private {
            assert!(!text.to_lowercase().contains(value), "{value} in {text}");
        }
    }
}

#[test]
fn a_public_export_names_nobody_when_it_is_published_and_gives_the_same_ratings() {
    let club = planted();
    let text = exported(&club, Export::GameFile, Audience::Public);
    let reopened = Organiser {
        ledger: testing::ledger(Preset::Elo, text.split_once('\n').unwrap().1),
        ..club
    };
    let lines = feed(&reopened).lists.remove(0).players.into_iter();
    let lines: Vec<_> = lines
        .map(|line| (line.name, line.rating.unwrap()))
        .collect();
    // With K 32, a win between two players of 1500 moves each by 16.
    let expected = [
        ("A. S.", 1516),
        ("B. S. (2)", 1516),
        ("Dani Gil", 1516),
        ("B. S. (1)", 1484),
        ("Caro Paz", 1484),
        ("Eva Sol", 1484),
    ];
    assert_eq!(
        lines,
        expected.map(|(name, rating)| (name.into(), Rating(rating)))
    );
}

#[test]
fn an_export_for_the_club_has_the_names_and_says_that_it_is_private() {
    let club = planted();
    for export in every_export(&club) {
        let text = exported(&club, export, Audience::Club);
        assert!(text.lines().next().unwrap().contains("-private."));
        assert!(text.contains("Ana Secret"), "{export:?}");
        assert!(!text.contains("-04-17") && !text.contains("5550144"));
    }
}

fn born(year: u16) -> impl FnOnce(&mut Player) {
    move |player| player.birth = Some(Birth::Year(year))
}

fn must_ask(club: &Organiser) -> bool {
    club.organiser_view(|view| public_names(view.rated).must_ask_about_minors())
}

#[test]
fn minors_have_initials_until_the_club_answers_and_the_answer_holds_for_later_children() {
    for (answer, expected) in [
        (MinorsShown::Initials, ["Ana", "L. P.", "T. G."]),
        (MinorsShown::FullNames, ["Ana", "Leo Paz", "Teo Gil"]),
    ] {
        let mut club = Organiser::new(Preset::Elo, &["Ana"]);
        assert!(!must_ask(&club));
        club.add_player("Leo Paz", born(2015));
        assert!(must_ask(&club));
        assert_eq!(published_names(&club), ["Ana", "L. P."]);
        club.act(Command::ShowMinors(answer));
        club.is_already_so(Command::ShowMinors(answer));
        club.add_player("Teo Gil", born(2016));
        assert!(!must_ask(&club));
        assert_eq!(published_names(&club), expected);
    }
}

#[test]
fn a_minor_is_known_by_their_birthday_or_by_a_guardian() {
    let mut club = Organiser::new(Preset::Elo, &[]);
    club.add_player("Leo Paz", |leo| {
        leo.birth = Some(Birth::Day(day("2008-09-02")))
    });
    club.add_player("Teo Gil", |teo| {
        teo.terms = Some(Terms {
            accepted: day("2026-09-01"),
            guardian: "His mother".into(),
        });
    });
    assert_eq!(published_names(&club), ["L. P.", "T. G."]);
    assert_eq!(published_names(club.on("2026-09-02")), ["Leo Paz", "T. G."]);
}

#[test]
fn while_two_volunteers_answers_differ_minors_have_initials() {
    for name in ["one", "another", "a third", "a fourth"] {
        let mut club = Organiser::new(Preset::Elo, &[]);
        club.add_player("Leo Paz", born(2015));
        let mut other = club.other_device(name);
        club.act(Command::ShowMinors(MinorsShown::FullNames));
        other.act(Command::ShowMinors(MinorsShown::Initials));
        club.take_file_of(&other);
        assert_eq!(published_names(&club), ["L. P."]);
    }
}

#[test]
fn a_childs_public_id_stays_when_an_earlier_player_goes() {
    let mut club = utuado();
    club.add_player("Leo Paz", born(2015));
    let public_id = |club: &Organiser| feed(club).players.pop().unwrap().id;
    let before = public_id(&club);
    club.act(Command::Erase(id("Ana")));
    assert_eq!(public_id(&club), before);
    assert_ne!(before, id("Leo Paz"));
}

#[test]
fn after_a_join_initials_show_on_the_players_page_and_can_be_turned_off() {
    let mut club = Organiser::new(Preset::Elo, &["Ana Paz"]);
    let kept = id("Ana Paz");
    let duplicate = club.add_player("Anita", |ana| ana.public_id = Some(id("initials")));
    club.act(Command::MergePlayers { duplicate, kept });
    let save = |player: Player| Command::SavePlayer {
        id: kept,
        player: Box::new(player),
    };
    let form = club.organiser_view(|view| player_file(view, kept).unwrap().player);
    assert!(form.public_id.is_some());
    club.is_already_so(save(form.clone()));
    assert_eq!(published_names(&club), ["A. P."]);
    let turning_off = club.act(save(Player {
        public_id: None,
        ..form
    }));
    assert_eq!(published_names(&club), ["Ana Paz"]);
    club.act(Command::Undo(turning_off));
    assert_eq!(published_names(&club), ["A. P."]);
}

#[test]
fn a_name_that_is_only_a_contact_is_published_as_nobodys() {
    let club = Organiser::new(Preset::Elo, &["ana@example.org", "787 555 0123"]).club();
    let players = PublicPlayer::all(&club, testing::TODAY, Audience::Public);
    let labels: Vec<String> = players.iter().map(PublicPlayer::label).collect();
    assert_eq!(labels, ["N.N. (1)", "N.N. (2)"]);
}

#[test]
fn on_paper_only_whole_names_are_changed() {
    let mut club = Organiser::new(Preset::Elo, &["Ana Paz"]);
    club.add_player("Ana", born(2015));
    let names = club.organiser_view(|view| public_names(view.rated));
    assert_eq!(
        names.in_public("1. Ana beat Ana Paz, Anabel and MariAna"),
        "1. A. beat Ana Paz, Anabel and MariAna"
    );
}

#[test]
fn a_forms_column_of_addresses_is_never_read_as_part_of_the_names() {
    let form = String::from_utf8(case("form-email-in-name.csv")).unwrap();
    let people = draft(&form).people;
    assert_eq!(people.len(), 6);
    assert_eq!(people[0].player.name, "Valcarce Irene");
    assert_eq!(people[0].player.email, "irene.valcarce@example.org");

    let rows = form.split_once('\n').unwrap().1;
    let unknown = draft(format!("Zeit;Adresse;Nachname;Vorname;Schule;Zahl\n{rows}"));
    assert!(unknown.people.is_empty() && !unknown.is_usable());
}

#[test]
fn an_events_published_id_is_no_hash_of_a_handle() {
    let file = "date,white,black,result,event\n2026-12-20,torre77,Beto,1-0,Arena\n\
        2026-12-21,Beto,torre77,1-0,Arena\n";
    let published_id = |name: &str| {
        let mut club = Organiser {
            ledger: testing::ledger(Preset::Elo, file),
            today: testing::TODAY,
            ..utuado()
        };
        change_player(&mut club, 0, |player| player.rename(name));
        feed(&club).events[0].id
    };
    // Anyone can import a guessed file, and compare its ids with the feed's.
    let guessed = draft(file).events[0].0;
    assert_ne!(published_id("Ana Ruiz"), guessed);
    // Links stay where there is nothing to hide.
    assert_eq!(published_id("Torré77"), guessed);
}
