use crate::calculator::first::{self, Debut};
use crate::chess::Rating;
use crate::testing::*;

fn debut(query: &str) -> Debut {
    Debut::read(&link(query), TODAY).0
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
