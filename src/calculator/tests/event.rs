use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::calculator::event::{self, EventCalculation};
use crate::calculator::rows;
use crate::chess::Pool;
use crate::club::Preset;
use crate::testing::*;

const FOUR: &str =
    "p1=A&r1=1400&p2=B&r2=1200&p3=C&p4=D&results=1-2:0,1-3:1,1-4:1,2-3:1,2-4:0.5,3-4:1";

fn finishes(query: &str) -> Vec<event::EventResult> {
    EventCalculation::read(&link(query), TODAY).0.finishes()
}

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

proptest! {
    #![proptest_config(seeded(64))]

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
