use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::calculation::{CalculationLine, CalculationResult, RatingCalculation};
use super::event::{self, EventCalculation};
use super::first::{self, Debut};
use super::guide;
use super::norm::{Performance, StillNeeded, Verdict};
use super::outlook::Goal;
use super::rows::{self, TypedResult};
use crate::chess::{Points, Pool, Rating, Score};
use crate::club::{Method, Preset};
use crate::form::{self, LINK};
use crate::testing::*;

fn calculation(query: &str) -> RatingCalculation {
    let (calculation, faults) = RatingCalculation::read(&link(query), TODAY);
    assert!(faults.is_empty(), "{faults:?}");
    calculation
}

fn has_fault(query: &str, field: &str) -> bool {
    let (_, faults) = RatingCalculation::read(&link(query), TODAY);
    faults.of(field).is_some()
}

fn debut(query: &str) -> Debut {
    Debut::read(&link(query), TODAY).0
}

fn performance(games: &str) -> Performance {
    Performance::read(&link(&format!("games={games}"))).0
}

fn finishes(query: &str) -> Vec<event::EventResult> {
    EventCalculation::read(&link(query), TODAY).0.finishes()
}

fn answer(query: &str) -> CalculationResult {
    calculation(query).answer().unwrap()
}

#[test]
fn numbers_as_people_type_them() {
    assert_eq!(["0,5", ".5", "½", "1/2"].map(form::number), [Some(0.5); 4]);
    assert_eq!(
        ["4½", "4 1/2", "-25", "34.6"].map(form::number),
        [4.5, 4.5, -25.0, 34.6].map(Some)
    );
    assert_eq!(
        ["", "NaN", "inf", "1e3", "1.2.3", ".-5"].map(form::number),
        [None; 6]
    );
}

#[test]
fn unrated_opponents_forfeits_and_600_point_gaps_do_not_count() {
    let answer = answer("pool=blitz&rating=2700&games=:1,0:1,2700:1f,2100:1,,2700:1");
    assert!(matches!(
        answer.lines[0][..],
        [
            CalculationLine::LeftOut(_),
            CalculationLine::LeftOut(_),
            CalculationLine::LeftOut(_),
            CalculationLine::LeftOut(_),
            CalculationLine::Empty,
            CalculationLine::Counted(_)
        ]
    ));
    assert_eq!(
        (answer.tally.games, answer.change, answer.new_rating),
        (1, 5.0, Rating(2705))
    );
}

#[test]
fn the_k_helper_and_the_700_rule() {
    let change = |query: &str| answer(&format!("rating=1800&games=1800:1&{query}")).change;
    for (query, expected) in [
        ("", 10.0),
        ("born=2008", 20.0),
        ("born=2007", 10.0),
        ("played=29", 20.0),
        ("peak=2400", 5.0),
        ("born=2010&k=15", 7.5),
    ] {
        assert_eq!(change(query), expected, "{query}");
    }
    let games = ["1800:1"; 18].join(",");
    let many = answer(&format!("rating=1800&k=40&games={games}"));
    assert_eq!(many.change, 38.0 * 9.0);
}

#[test]
fn a_bad_value_is_a_fault_of_its_own_field() {
    let (calculation, faults) =
        RatingCalculation::read(&link("rating=1800&k=0&games=1800:1,18oo:1,4001:0"), TODAY);
    assert!(
        ["k", "games.1.opponent", "games.2.opponent"]
            .iter()
            .all(|field| faults.of(field).is_some())
    );
    assert!(
        faults.of("games.0.opponent").is_none()
            && matches!(
                calculation.answer().unwrap().lines[0][0],
                CalculationLine::Counted(_)
            )
    );
    for damaged in [
        "rules=uscf",
        "games=1800:7",
        "games=1800:1:60:Ana:9",
        "pool=x",
        "rules=own&method=%7B",
    ] {
        let query = format!("rating=1800&{damaged}");
        assert!(has_fault(&query, LINK), "{damaged}");
    }
}

#[test]
fn a_link_carries_a_clubs_own_rules() {
    let mut rules = Preset::Elo.rules();
    rules.method = Method::Elo(crate::rating::elo::EloRules {
        start: Rating(1200),
        k: 50,
    });
    let mut params = link("rating=1500&games=1500:1");
    params = params.overlaid(super::own_rules::fields(&rules));
    super::own_rules::READER.get_or_init(|| super::own_rules::read);
    assert_eq!(answer(&params.to_string()).new_rating, Rating(1525));
}

#[test]
fn pasted_lists() {
    let pasted = |text| super::paste::rows(text).map(|rows| rows::write(&rows));
    assert_eq!(
        pasted("1850 1\r\n1920 ½\n\n2010 =\n1700 +\n1600").unwrap(),
        "1850:1,1920:0.5,2010:0.5,1700:1f,1600"
    );
    assert_eq!(
        pasted("Ronda\tRival\tElo\tResultado\n1\tPeña, Ana\t1.850\t0,5\n2\tRuiz\t1920\t0\n")
            .unwrap(),
        "1.850:0.5::Peña~c Ana,1920:0::Ruiz"
    );
    assert_eq!(
        pasted("1850,1\n1920;0\n0 1\n2010 maybe").unwrap(),
        "1850:1,1920:0,:1,2010 maybe"
    );
    assert_eq!(pasted(" 1850\n"), None);
    assert_eq!(
        pasted("1850 1, 1920 0, 2010 =").unwrap(),
        "1850:1,1920:0,2010:0.5"
    );
    assert_eq!(
        pasted("1850\t1\t1900\t0\nEva\t\t1").unwrap(),
        "1850:1,1900:0,:1"
    );
    // A running total is no result, and a second rating with none of its own leaves the line in
    // doubt.
    assert_eq!(
        pasted("1700\t0\t1\n1700\tw\t0\n1850\t1\t1616\n1700 2").unwrap(),
        "1700:0,1700:0,1850 1 1616,1700 2"
    );
}

/// Each row as "rating result name".
fn pasted(text: &str) -> Vec<String> {
    let rows = super::paste::rows(text).unwrap_or_default();
    let in_words =
        |row: &rows::GameRow| format!("{} {} {}", row.opponent, row.entry.code(), row.name);
    rows.iter().map(|row| in_words(row).trim().into()).collect()
}

#[test]
fn a_card_is_read_by_its_columns_with_or_without_its_header() {
    let header = "Name\tSoler, Eva\nRating\t1700\nRd.\tBo.\tSNo\t\tName\tRtg\tFED\tClub/City\tPts.\tRes.\tK\trtg+/-\n";
    let rounds = [
        "1\t12\t145\t\tRuiz, Ana\t1650\tESP\tCádiz\t1\t{w 0}\t20\t-11,4",
        "2\t30\t102\t\tVidal, Leo\t0\tESP\t\t2,5\t{s 1}\t\t",
        "3\t21\t3\tWFM\tGukesh D\t2150\tIND\t\t6\t{w ½}\t20\t8,4",
        "4\t9\t17\t\tLEE Kim\t1900\tENG\t\t0\t{s 1K}\t\t",
    ];
    let expected = [
        "1650 0 Ruiz, Ana",
        "0 1 Vidal, Leo",
        "2150 0.5 Gukesh D",
        "1900 1f LEE Kim",
    ];
    let card = rounds.join("\n");
    let plain = card.replace(['{', '}'], "");
    let as_a_browser_copies_it = card.replace(['{', '}'], "\n");
    for text in [
        format!("{header}{plain}"),
        format!("{header}{as_a_browser_copies_it}"),
        plain.replace('\t', " "),
        plain,
    ] {
        assert_eq!(pasted(&text), expected, "{text}");
    }
    let rest = "5\t40\t-1\t\tbye\t0\t\t\t0\t- 1\n6\t8\t9\t\tPaz\t1800\tPUR\t\t1\t\n7\t8\t9\t\tCut";
    assert_eq!(
        pasted(&format!("{header}{rest}")),
        ["1f bye", "1800  Paz", "7 8 9 Cut"]
    );
}

#[test]
fn points_initials_and_start_numbers_are_no_results_or_ratings() {
    assert_eq!(pasted("1650 ESP 1 w 0"), ["1650 0"]);
    assert_eq!(pasted("1850 Gukesh D 1"), ["1850 1 Gukesh D"]);
    for unclear in [
        "1850 Gukesh D",
        "2 30 102 Vidal 0 2 s 1",
        "6 8 9 Paz 1800 PUR 1",
    ] {
        assert_eq!(pasted(&format!("1700 1\n{unclear}")), ["1700 1", unclear]);
    }
}

#[test]
fn a_name_keeps_the_marks_that_separate_rows() {
    let row = rows::GameRow {
        name: "Peña, A: ~c".into(),
        ..Default::default()
    };
    let both = [row.clone(), row];
    assert_eq!(rows::read(&rows::write(&both)), both);
}

#[test]
fn someone_with_no_rating_is_a_newcomer_except_under_fide() {
    // One win between two newcomers: 40 × ½ at Puerto Real, and Glicko's 162 at Utuado.
    for (rules, rating) in [("puerto-real", 1020), ("utuado", 1162)] {
        assert_eq!(
            answer(&format!("rules={rules}&rating=0&games=:1")).new_rating,
            Rating(rating)
        );
    }
    let (_, faults) = RatingCalculation::read(&link("rating=0&games=1700"), TODAY);
    assert!(english(faults.of("rating").unwrap()).contains("I have no rating"));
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
fn open_games_and_a_goal() {
    // Against equals with K 20, each point over half of three games is 20.
    let answer = answer("rating=1780&k=20&games=1780:1,1780,1780");
    assert_eq!(
        answer.outlook.each[0].map(|standing| standing.rating),
        [Rating(1800), Rating(1790), Rating(1780)].map(Some)
    );
    let finals = answer.outlook.finals.iter();
    let least: Vec<_> = finals.map(|total| total.least.unwrap()).collect();
    assert_eq!(least, [1770, 1780, 1790, 1800, 1810].map(Rating));
    let needed = Points::from_halves(3);
    assert_eq!(
        [1800, 1811].map(|target| answer.outlook.goal(Rating(target))),
        [
            Goal::Within {
                sure: needed,
                lucky: needed
            },
            Goal::Beyond(Some(Rating(1810)))
        ]
    );
}

#[test]
fn first_ratings_say_what_is_missing() {
    assert_eq!(
        debut("average=1600&count=6&points=4")
            .ratings
            .unwrap()
            .map(|first| first.rating),
        [Rating(1745), Rating(1640)]
    );
    assert_eq!(debut("average=1600&count=6&points=0").ratings, None);
    assert_eq!(
        first::missing(&debut("average=1200&count=3&points=½").ratings.unwrap()[0]).len(),
        2
    );
    let pooled = debut(
        "by=games&games=2000:1&date1=2024-10-01&games2=2000:0&\
        games3=1600:1,1600:0,1600:0,:1&games4=1600:0,1600:0,1600:0,1600:1f",
    );
    assert_eq!(
        (pooled.ratings.unwrap()[0].rating, pooled.ignored.len()),
        (Rating(1457), 2)
    );
    let (_, faults) = Debut::read(&link("average=1600&count=6&points=6.5"), TODAY);
    assert!(faults.of("points").is_some());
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

#[test]
fn a_first_rating_leaves_out_opponents_under_the_floor_of_their_day() {
    let games = "by=games&games=1250:1,1600:1,1600:1,1600:1,1600:1,1600:0,1600:0";
    // Without the first game it is the published example of 4 points against six of 1600.
    let today = debut(games);
    assert_eq!(today.ratings.unwrap()[0].rating, Rating(1745));
    assert!(english(today.left_out[0][0].as_ref().unwrap()).contains("does not count"));
    assert_eq!(today.left_out[0][1], None);
    let played = |query: &str| debut(query).ratings.unwrap()[0].played.games;
    assert_eq!(played(&format!("{games}&date1=2024-02-20")), 7);
    assert_eq!(played("by=games&games=1399:1,1400:1"), 1);
    assert!(debut("average=1399&count=5&points=3").has_low_average);
    assert!(!debut("average=1400&count=5&points=3").has_low_average);
}

const FOUR: &str =
    "p1=A&r1=1400&p2=B&r2=1200&p3=C&p4=D&results=1-2:0,1-3:1,1-4:1,2-3:1,2-4:0.5,3-4:1";

#[test]
fn the_puerto_real_table() {
    let finishes = |query: &str| {
        let finishes = finishes(query).into_iter();
        Vec::from_iter(finishes.map(|finish| (finish.player, finish.new_rating.unwrap().0)))
    };
    assert_eq!(finishes(FOUR), [(1, 1405), (0, 1405), (2, 1007), (3, 1000)]);
    assert_eq!(finishes(&format!("{FOUR}&stay2=1"))[0], (1, 1230));
}

#[test]
fn removing_a_player_or_an_event_renumbers_the_rest() {
    let mut params = link(FOUR);
    event::remove_player(&mut params, 0);
    assert_eq!(
        (
            params.get("p1"),
            params.get("r1"),
            params.given("r2"),
            params.given("p4")
        ),
        ("B", "1200", None, None)
    );
    assert_eq!(params.get("results"), "1-2:1,1-3:0.5,2-3:1");
    let mut params = link("games=1:1&k1=10&games2=2:1&rating2=1617");
    rows::remove_event(&mut params, 0);
    assert_eq!(params, link("games=2:1&rating1=1617"));
    let mut params = link("games=1:1&rating1=1500&k1=40&games2=2:1");
    rows::remove_event(&mut params, 1);
    assert_eq!(params, link("games=1:1"));
}

#[test]
fn the_guide_follows_the_settings() {
    let mut rules = Preset::Utuado.rules();
    rules.daily_limit = Some(7);
    rules.discipline = None;
    let text: String = guide::describe(&rules).iter().map(english).collect();
    assert!(
        text.contains("first 7 games") && text.contains("1000") && !text.contains("fault"),
        "{text}"
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_score_table_holds_every_way_of_making_each_score(
        preset in prop::sample::select(Vec::from_iter(Preset::iter())),
        games in prop::collection::vec((1400..2400, 40..350, 0..3usize), 1..5),
    ) {
        let query = |decided: bool| {
            let row = |&(opponent, deviation, score): &(i32, i32, usize)| {
                format!(
                    "{opponent}:{}:{deviation}",
                    if decided {
                        TypedResult::Played(Score::BEST_FIRST[score]).code()
                    } else {
                        ""
                    }
                )
            };
            format!(
                "rules={}&rating=1900&games={}",
                preset.code(),
                games.iter().map(row).collect::<Vec<_>>().join(",")
            )
        };
        let decided = answer(&query(true));
        let total = answer(&query(false)).outlook.finals[decided.tally.points.halves() as usize];
        let is_within = (total.least..=total.most).contains(&Some(decided.new_rating));
        prop_assert!(is_within, "{total:?} {}", decided.new_rating);
    }

    #[test]
    fn a_whole_event_equals_the_replay(
        ratings in prop::collection::vec(1400..2500i32, 6),
        halves in prop::collection::vec(0..3u8, 15),
    ) {
        let pairs = (0..6).flat_map(|one| (one + 1..6).map(move |other| (one, other)));
        let games: Vec<(usize, usize, f64)> = pairs
            .zip(halves)
            .map(|((one, other), halves)| (one, other, f64::from(halves) / 2.0))
            .collect();
        let given = |at: usize| {
            if at == 0 {
                String::new()
            } else {
                ratings[at].to_string()
            }
        };
        let players: String = (0..6)
            .map(|at| format!("&p{0}=P{at}&r{0}={1}", at + 1, given(at)))
            .collect();
        let results: Vec<String> = games
            .iter()
            .map(|(one, other, score)| format!("{}-{}:{score}", one + 1, other + 1))
            .collect();
        let file: String = games
            .iter()
            .map(|&(one, other, score)| {
                format!(
                    "2026-12-01,P{one},{},P{other},{},{score},Liga\n",
                    given(one),
                    given(other)
                )
            })
            .collect();
        for preset in Preset::iter() {
            let mut club = club(
                preset,
                format!("date,white,white elo,black,black elo,result,event\n{file}"),
            );
            club.rules.first.takes_initial_ratings = true;
            let pool: Pool = club.rules.first.pool(None);
            let query = format!("rules={}{players}&results={}", preset.code(), results.join(","));
            for finish in finishes(&query) {
                prop_assert_eq!(
                    finish.new_rating.map(|rating| rating.0),
                    rating(&club, TODAY, pool, &format!("P{}", finish.player)),
                    "{:?}",
                    preset
                );
            }
        }
    }
}
