//! What members are told of the rounds and nights in play, in a kept club and on its site.

use super::events::{FIVE, start};
use super::swiss::swiss;
use super::*;
use crate::chess::ByeKind;
use crate::club::event::NoBoard;

use crate::club::night::NightKey;
use crate::command::NightRuling;
use crate::command::events::Seeding;
use crate::format::export::site;

use crate::format::feed::front::{FrontPage, Pairings, SomeGames};
use crate::format::front_page::message_lines;
use crate::i18n::Language;
use crate::query::next_game::{NextBoard, NextGame, Occasion};
use crate::query::requests::GetPlayer;
use crate::query::{RatedClub, Source, View, front, player};
use crate::testing;

/// Berger's table for six: 1-6 2-5 3-4, then 6-4 5-3 1-2, then 2-6 3-1 4-5, then 6-5 1-4 2-3.
const SIX: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

fn league(players: &[&str]) -> Organiser {
    let mut club = Organiser::new(Preset::Elo, players);
    club.act(start(LEAGUE, players, Seeding::Hand));
    club
}

fn imported(preset: Preset, games: impl AsRef<[u8]>) -> Organiser {
    Organiser {
        ledger: testing::ledger(preset, games),
        today: testing::TODAY,
        ..utuado()
    }
}

fn play(club: &mut Organiser, games: &[&str]) {
    for game in games {
        club.score(&game[..1], &game[1..], WIN);
    }
}

fn pair_night(club: &mut Organiser, names: &[&str]) {
    let ruling = NightRuling::Pair {
        players: names.iter().map(|name| Who::Member(id(name))).collect(),
        id: club.next_id(),
        clock: RAPID,
    };
    let night = NightKey::Plain(club.today);
    club.act(Command::RunNight { night, ruling });
}

/// The answer for someone who has only the feed.
fn on_the_site<T>(club: &Organiser, question: impl FnOnce(RatedClub) -> T) -> T {
    question(club.site().rated_club(View::of(Source::Feed), club.today))
}

/// It must be the same in the kept club, in its feed, and when worked out from the feed.
fn front(club: &Organiser) -> FrontPage {
    let kept = club.ask(front::front_page);
    assert_eq!(club.feed().front.as_ref(), Some(&kept));
    assert_eq!(on_the_site(club, front::front_page), kept);
    kept
}

fn next_game(club: &Organiser, name: &str) -> Option<NextGame> {
    let query = GetPlayer {
        view: View::of(Source::Feed),
        player: id(name),
        pool: None,
    };
    let next = |rated: RatedClub| player::profile(rated, &query).unwrap().next_game;
    assert_eq!(on_the_site(club, next), club.ask(next));
    club.ask(next)
}

fn round_and_opponent(board: &NextBoard) -> (u16, &str) {
    let Occasion::Round { round, .. } = board.occasion else {
        panic!("{board:?}")
    };
    (round, &board.opponent.name)
}

fn pairs(games: &SomeGames) -> Vec<String> {
    let games = games.shown.iter();
    games
        .map(|game| format!("{}{}", game.white.name, game.black.name))
        .collect()
}

fn without_board(pairings: &Pairings) -> Vec<(&str, NoBoard)> {
    let free = pairings.without_board.iter();
    free.map(|free| (free.player.name.as_str(), free.reason))
        .collect()
}

fn current_round(club: &Organiser) -> u16 {
    front(club).events[0].current_round.as_ref().unwrap().number
}

fn message(club: &Organiser) -> String {
    let lines: Vec<String> = message_lines(&front(club)).iter().map(english).collect();
    lines.join("\n")
}

fn published_page(club: &Organiser) -> String {
    let mut files = site::club_files(&club.feed(), Language::English, "").into_iter();
    let (_, page) = files.find(|(name, _)| *name == site::FRONT_PAGE).unwrap();
    String::from_utf8(page).unwrap()
}

fn hidden_section<'a>(page: &'a str, link: &str) -> &'a str {
    let (_, rest) = page
        .split_once(&format!("data-for=\"{link}\" hidden>"))
        .unwrap();
    rest.split_once("</section>").unwrap().0
}

#[test]
fn a_postponed_game_does_not_hold_a_league_at_its_round() {
    let mut club = league(&SIX);
    play(&mut club, &["BE", "CD"]);
    assert_eq!(current_round(&club), 1);
    play(&mut club, &["EC"]);
    assert_eq!(current_round(&club), 2);
    play(&mut club, &["FD", "AB"]);
    let event = front(&club).events.remove(0);
    assert_eq!(
        pairs(&event.current_round.unwrap().pairings.boards),
        ["BF", "CA", "DE"]
    );
    assert_eq!(pairs(&event.postponed), ["AF"]);
    assert!(message(&club).contains("Otoño · Round 3"));
    let next = next_game(&club, "A").unwrap();
    assert_eq!(round_and_opponent(next.board.as_ref().unwrap()), (3, "C"));
    assert_eq!(round_and_opponent(&next.postponed[0]), (1, "F"));

    play(
        &mut club,
        &["BF", "CA", "DE", "FE", "AD", "BC", "CF", "DB", "EA"],
    );
    assert_eq!(pairs(&front(&club).events[0].postponed), ["AF"]);
    assert!(!message(&club).contains("Round"));
    let next = next_game(&club, "A").unwrap();
    assert_eq!(round_and_opponent(next.board.as_ref().unwrap()), (1, "F"));
    assert_eq!(next.postponed, []);
}

#[test]
fn a_game_played_early_does_not_move_a_league_on_and_a_whole_round_can_be_put_off() {
    let mut club = league(&SIX);
    play(&mut club, &["AD", "EC"]);
    assert_eq!(current_round(&club), 1);
    play(&mut club, &["FD"]);
    assert_eq!(current_round(&club), 2);
    assert_eq!(front(&club).events[0].postponed.total, 3);
}

#[test]
fn whoever_has_no_board_in_a_round_is_told_so() {
    let mut swiss = swiss(&FIVE, 3);
    swiss.pair_round(1);
    // The lowest in a Swiss has the first bye, and number 1 in a league.
    let cases = [
        (swiss, "E", NoBoard::Bye(ByeKind::Pairing)),
        (league(&FIVE), "A", NoBoard::NoOpponent),
    ];
    for (club, name, reason) in cases {
        let round = front(&club).events.remove(0).current_round.unwrap();
        assert_eq!(without_board(&round.pairings), [(name, reason)]);
        let byes = next_game(&club, name).unwrap().byes;
        assert!(matches!(byes[..], [(Occasion::Round { round: 1, .. }, told)] if told == reason));
        assert_eq!(next_game(&club, "B").unwrap().byes, []);
    }
}

#[test]
fn a_nights_boards_reach_the_site_and_are_news_for_a_week() {
    let mut club = Organiser::new(Preset::Elo, &FIVE);
    pair_night(club.on("2026-09-03"), &FIVE);
    let night = front(&club).night.unwrap();
    let [(waiting, NoBoard::NoOpponent)] = without_board(&night.pairings)[..] else {
        panic!("{night:?}")
    };
    let boards = pairs(&night.pairings.boards);
    let mut everyone: Vec<char> = (boards.concat() + waiting).chars().collect();
    everyone.sort_unstable();
    assert_eq!(String::from_iter(everyone), "ABCDE");
    let (white, black) = boards[1].split_at(1);
    let board = next_game(&club, black).unwrap().board.unwrap();
    assert_eq!(board.occasion, Occasion::Night(club.today));
    assert_eq!(board.number, 2);
    assert_eq!(board.color, Some(Color::Black));
    assert_eq!(board.opponent.name.as_str(), white);
    let told = next_game(&club, waiting).unwrap().byes;
    assert_eq!(told, [(Occasion::Night(club.today), NoBoard::NoOpponent)]);
    assert!(message(&club).contains("Club night of 3 September 2026: 2 boards"));
    assert!(published_page(&club).contains(&format!("id={}\">{waiting}</a>", id(waiting))));

    let revision = club.feed().club.revision;
    assert!(front(club.on("2026-09-09")).night.is_some());
    assert_eq!(front(club.on("2026-09-10")).night, None);
    assert_eq!(next_game(&club, black), None);
    assert_eq!(club.feed().club.revision, revision);
}

#[test]
fn namesakes_are_told_apart_also_before_they_are_in_any_list() {
    let mut club = Organiser::new(Preset::Elo, &["A", "B"]);
    for name in ["A", "B"] {
        club.act(club.edit_player(name, |player| player.name = "Ana Gil".into()));
    }
    pair_night(&mut club, &["A", "B"]);
    let board = front(&club).night.unwrap().pairings.boards.shown.remove(0);
    let mut names = [board.white.name, board.black.name];
    names.sort();
    assert_eq!(names, ["Ana Gil (1)", "Ana Gil (2)"]);
}

#[test]
fn an_upset_needs_a_gap_of_100() {
    let upset = |rating: u32| {
        let games = format!(
            "date,white,white elo,black,black elo,result\n2026-11-05,A,1500,B,{rating},1-0\n"
        );
        let club = imported(Preset::Elo, games);
        Some(front(&club).week.unwrap().upset?.gap.0)
    };
    assert_eq!([1501, 1599, 1600].map(upset), [None, None, Some(100)]);
}

#[test]
fn the_published_page_holds_the_whole_round_also_once_it_is_finished() {
    let names: Vec<String> = (1..=21).map(|number| format!("Player {number}")).collect();
    let mut club = swiss(&names.iter().map(String::as_str).collect::<Vec<_>>(), 5);
    club.pair_round(1);
    let link = format!("event?id={}&amp;show=rounds&amp;round=1", id("event"));
    for _ in 0..2 {
        let page = published_page(&club);
        let round = hidden_section(&page, &link);
        for name in &names {
            assert!(
                round.contains(&format!("id={}\">{name}</a>", id(name))),
                "{name}"
            );
        }
        assert_eq!(round.matches("<li>").count(), 10);
        assert!(round.contains("The first named has White."));
        club.finish_round(1, WIN);
    }
    assert!(message(&club).contains("Round 2 is not paired yet"));
}

#[test]
fn a_round_from_a_file_with_no_colours_does_not_say_who_has_white() {
    let games = "date,winner,loser,event,round\n2026-12-20,A,B,Open,1\n2026-12-20,C,D,Open,1\n";
    let club = imported(Preset::PuertoReal, games);
    let page = published_page(&club);
    assert!(page.contains("<h2>Round 1</h2>") && !page.contains("has White"));
}

#[test]
fn the_published_page_holds_300_lines_of_a_list_and_counts_the_others() {
    let games = (0..1000).map(|at| format!("2026-11-05,White {at},Black {at},1-0,10+5\n"));
    let games = format!(
        "date,white,black,result,clock\n{}",
        games.collect::<String>()
    );
    let club = imported(Preset::Utuado, games);
    let page = published_page(&club);
    let list = hidden_section(&page, "ranking?pool=rapid");
    assert_eq!(list.matches("<tr>").count(), 300);
    assert!(list.replace(',', "").contains("and 1700 more"));
}
