use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::calculation::{CalculationLine, CalculationResult, RatingCalculation};
use super::event::{self, EventCalculation};
use super::fields::{self, LINK};
use super::first::{self, Debut, Performance};
use super::guide;
use super::outlook::Goal;
use super::rows::{self, TypedResult};
use crate::chess::{Points, Pool, Rating, Score};
use crate::club::{Method, Preset};
use crate::format::link::Params;
use crate::testing::*;

fn link(query: &str) -> Params {
    Params::read(query).unwrap()
}

fn calculation(query: &str) -> RatingCalculation {
    let (calculation, faults) = RatingCalculation::read(&link(query), TODAY);
    assert!(faults.is_empty(), "{faults:?}");
    calculation
}

fn answer(query: &str) -> CalculationResult {
    calculation(query).answer().unwrap()
}

#[test]
fn numbers_as_people_type_them() {
    assert_eq!(
        ["0,5", ".5", "½", "1/2"].map(fields::number),
        [Some(0.5); 4]
    );
    assert_eq!(
        ["4½", "4 1/2", "-25", "34.6"].map(fields::number),
        [4.5, 4.5, -25.0, 34.6].map(Some)
    );
    assert_eq!(
        ["", "NaN", "inf", "1e3", "1.2.3", ".-5"].map(fields::number),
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
    assert_eq!(
        [
            "",
            "born=2008",
            "born=2007",
            "played=29",
            "peak=2400",
            "born=2010&k=15"
        ]
        .map(change),
        [10.0, 20.0, 10.0, 20.0, 5.0, 7.5]
    );
    assert_eq!(
        answer(&format!(
            "rating=1800&k=40&games={}",
            ["1800:1"; 18].join(",")
        ))
        .change,
        38.0 * 9.0
    );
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
        "games=1800:1:60:9",
        "pool=x",
        "rules=own&method=%7B",
    ] {
        assert!(
            RatingCalculation::read(&link(&format!("rating=1800&{damaged}")), TODAY)
                .1
                .of(LINK)
                .is_some(),
            "{damaged}"
        );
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
    fields::set_own_rules(&mut params, &rules);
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
        "1.850:0.5,1920:0"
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

#[test]
fn open_games_and_a_goal() {
    // Against equals with K 20, each point over half of three games is 20.
    let answer = answer("rating=1780&k=20&games=1780:1,1780,1780");
    assert_eq!(
        answer.outlook.each[0].map(|standing| standing.rating),
        [Rating(1800), Rating(1790), Rating(1780)].map(Some)
    );
    assert_eq!(
        answer
            .outlook
            .finals
            .iter()
            .map(|total| total.least.unwrap())
            .collect::<Vec<_>>(),
        [
            Rating(1770),
            Rating(1780),
            Rating(1790),
            Rating(1800),
            Rating(1810)
        ]
    );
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
    let debut = |query: &str| Debut::read(&link(query), TODAY).0;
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
        "by=games&games=2000:1&date1=2024-10-01&games2=2000:0&games3=1600:1,1600:0,1600:0,:1&games4=1600:0,1600:0,1600:0,1600:1f",
    );
    assert_eq!(
        (pooled.ratings.unwrap()[0].rating, pooled.ignored.len()),
        (Rating(1457), 2)
    );
    assert!(
        Debut::read(&link("average=1600&count=6&points=6.5"), TODAY)
            .1
            .of("points")
            .is_some()
    );
}

#[test]
fn games_still_to_play_count_for_the_score_a_norm_needs() {
    let performance = Performance::read(&link(&format!(
        "games={},2380,2380:1f",
        ["2380:1"; 8].join(",")
    )))
    .0;
    let grandmaster = performance.levels[0].1;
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

const FOUR: &str =
    "p1=A&r1=1400&p2=B&r2=1200&p3=C&p4=D&results=1-2:0,1-3:1,1-4:1,2-3:1,2-4:0.5,3-4:1";

#[test]
fn the_puerto_real_table() {
    let finishes = |query: &str| {
        EventCalculation::read(&link(query), TODAY)
            .0
            .finishes()
            .into_iter()
            .map(|finish| (finish.player, finish.new_rating.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        finishes(FOUR),
        [
            (1, Rating(1405)),
            (0, Rating(1405)),
            (2, Rating(1007)),
            (3, Rating(1000))
        ]
    );
    assert_eq!(finishes(&format!("{FOUR}&stay2=1"))[0], (1, Rating(1230)));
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
            let row = |&(opponent, deviation, score): &(i32, i32, usize)| format!("{opponent}:{}:{deviation}", if decided { TypedResult::Played(Score::BEST_FIRST[score]).code() } else { "" });
            format!("rules={}&rating=1900&games={}", preset.code(), games.iter().map(row).collect::<Vec<_>>().join(","))
        };
        let decided = answer(&query(true));
        let total = answer(&query(false)).outlook.finals[decided.tally.points.halves() as usize];
        prop_assert!((total.least..=total.most).contains(&Some(decided.new_rating)), "{total:?} {}", decided.new_rating);
    }

    #[test]
    fn a_whole_event_equals_the_replay(ratings in prop::collection::vec(1400..2500i32, 6), halves in prop::collection::vec(0..3u8, 15)) {
        let pairs = (0..6).flat_map(|one| (one + 1..6).map(move |other| (one, other)));
        let games: Vec<(usize, usize, f64)> = pairs.zip(halves).map(|((one, other), halves)| (one, other, f64::from(halves) / 2.0)).collect();
        let given = |at: usize| if at == 0 { String::new() } else { ratings[at].to_string() };
        let players: String = (0..6).map(|at| format!("&p{0}=P{at}&r{0}={1}", at + 1, given(at))).collect();
        let results: Vec<String> = games.iter().map(|(one, other, score)| format!("{}-{}:{score}", one + 1, other + 1)).collect();
        let file: String = games.iter().map(|&(one, other, score)| format!("2026-12-01,P{one},{},P{other},{},{score},Liga\n", given(one), given(other))).collect();
        for preset in Preset::iter() {
            let mut club = club(preset, format!("date,white,white elo,black,black elo,result,event\n{file}"));
            club.rules.first.takes_initial_ratings = true;
            let pool: Pool = club.rules.first.pool(None);
            for finish in EventCalculation::read(&link(&format!("rules={}{players}&results={}", preset.code(), results.join(","))), TODAY).0.finishes() {
                prop_assert_eq!(finish.new_rating.map(|rating| rating.0), rating(&club, TODAY, pool, &format!("P{}", finish.player)), "{:?}", preset);
            }
        }
    }
}
