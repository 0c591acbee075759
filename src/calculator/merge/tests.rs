use proptest::prelude::*;

use super::*;
use crate::testing::{english, link, seeded};

fn undo_of(existing: &str, target: usize, pasted: &str) -> Undo {
    let fields = Params::default().with("games", existing);
    paste(&fields, 0, target, &rows::read(pasted)).unwrap().undo
}

fn pasted(existing: &str, target: usize, pasted: &str) -> String {
    undo_of(existing, target, pasted).after.get("games").into()
}

fn said(undo: &Undo) -> String {
    let sentences: Vec<String> = undo.words.iter().map(english).collect();
    sentences.join(" ")
}

#[test]
fn the_next_rounds_card_adds_only_what_is_new_wherever_it_is_pasted() {
    let card = "1650:0::Ruiz,0:1::Vidal,2150:0.5::Paz,1900:::Lee";
    for target in 0..4 {
        let undo = undo_of("1650:0::Ruiz,0:1::Vidal,2150:::Paz,", target, card);
        assert_eq!(undo.after.get("games"), card);
        assert_eq!(
            said(&undo),
            "Games added: 1. Already here: 3. Results filled in or changed: 1."
        );
    }
    assert!(!undo_of(card, 0, card).changed_anything());
}

#[test]
fn a_card_finds_games_that_were_typed_and_keeps_what_it_does_not_say() {
    assert_eq!(
        pasted(
            "1.650:0:60,:1f,1800:1f::ana",
            0,
            "1650:0::Ruiz,:1f::bye,1800:1::Paz Ana,1900:1::Lee"
        ),
        "1.650:0:60:Ruiz,:1f::bye,1800:1f::ana,1900:1::Lee"
    );
    assert_eq!(
        pasted("1662:0::Eva Ruiz", 0, "1650:0::Ruiz~c Eva,1900:1::Lee"),
        "1662:0::Eva Ruiz,1900:1::Lee"
    );
}

#[test]
fn a_card_corrects_a_result_and_an_older_card_takes_none_away() {
    let rows = "1650:0,1700:1,1800:1";
    assert_eq!(
        pasted(rows, 0, "1650:0,1700:0.5,1800:1"),
        "1650:0,1700:0.5,1800:1"
    );
    assert_eq!(pasted(rows, 0, "1650:0,1700"), rows);
}

#[test]
fn other_games_are_added_and_replace_only_a_row_without_a_game() {
    assert_eq!(pasted("1700", 0, "1850:1,1900:0"), "1850:1,1900:0");
    assert_eq!(pasted("1700:1", 0, "1850:1,1900:0"), "1700:1,1850:1,1900:0");
    assert_eq!(
        pasted("1700:1::Paz,", 1, "1700:1::Lee"),
        "1700:1::Paz,1700:1::Lee"
    );
    assert_eq!(pasted("1700:1,", 1, "1700:1"), "1700:1,1700:1");
    assert_eq!(pasted("1700:1,1800:1", 1, "1800:0"), "1700:1,1800:0");
    // The return games of a double round robin, of which one ends as the first did.
    assert_eq!(
        pasted("1500:1,1600:1,1700:0,", 3, "1500:0,1600:1,1700:1"),
        "1500:1,1600:1,1700:0,1500:0,1600:1,1700:1"
    );
}

#[test]
fn games_taken_for_repeats_can_be_added_after_all() {
    let undo = undo_of("1000:1,1000:1,", 2, "1000:1,1000:1");
    assert_eq!(undo.after.get("games"), "1000:1,1000:1");
    assert_eq!(
        undo.with_all_added.unwrap().get("games"),
        ["1000:1"; 4].join(",")
    );
}

#[test]
fn a_row_that_the_card_lacks_is_kept_and_mentioned() {
    let undo = undo_of("1650:0,1705:1", 0, "1650:0,1750:1,1800:1");
    assert_eq!(undo.after.get("games"), "1650:0,1750:1,1800:1,1705:1");
    assert!(said(&undo).contains("not in what you pasted: 1."));
}

#[test]
fn a_paste_that_does_not_fit_is_refused_whole() {
    let fields = link("games=1500:1");
    let many = rows::read(&["1700:0"; MOST_ROWS].join(","));
    assert_eq!(
        paste(&fields, 0, 0, &many).err(),
        Some(msg!("limit-games", most = MOST_ROWS))
    );
}

#[test]
fn i_have_no_rating_never_replaces_the_games_of_a_first_rating() {
    let juniors = link("by=games&games=1902:0.5,1877:0.5,1884:1,2012:0,1832:1&date1=2026-11-01");
    for change in ["rating=1600&games=1700", "games=", "games=1500:1"] {
        assert_eq!(first_rating_after(&link(change), juniors.clone()), juniors);
    }
}

#[test]
fn i_have_no_rating_brings_typed_games_but_not_the_examples() {
    let example = Calculator::Change.example();
    let typed = link("rating=0&games=1500:1");
    let blank = Calculator::FirstRating.example();
    assert_eq!(
        first_rating_after(&example, blank.clone()),
        link("by=games")
    );
    assert_eq!(
        first_rating_after(&typed, blank),
        link("games=1500:1&by=games")
    );
    let totals = link("average=1710&count=5&points=2");
    assert_eq!(first_rating_after(&example, totals.clone()), totals);
    assert_eq!(first_rating_after(&typed, totals).get("average"), "1710");
}

#[test]
fn the_games_of_another_calculation_join_their_event_or_make_a_new_one() {
    let own = link("games=1500:1,1600:0");
    let other = link("games=1500:1,1600:0,1700:1,1800&games2=1900:0");
    let completed = with_games_of(&own, &other).unwrap();
    assert_eq!(completed.games, 2);
    assert_eq!(
        completed.fields,
        link("games=1500:1,1600:0,1700:1&games2=1900:0")
    );
    assert_eq!(with_games_of(&completed.fields, &other), None);
}

proptest! {
    #![proptest_config(seeded(256))]

    /// Few ratings, so that opponents and results often agree by chance.
    #[test]
    fn pasting_the_card_after_each_round_gives_the_card(
        games in prop::collection::vec((0..3usize, 0..4usize, 0..10usize), 2..10),
    ) {
        let mut shown = String::new();
        for round in 1..games.len() {
            let mut card: Vec<String> = games[..round]
                .iter()
                .map(|&(opponent, result, _)| {
                    format!("{}:{}", 1000 + opponent, ["1", "0.5", "0", "1f"][result])
                })
                .collect();
            let (next_opponent, _, target) = games[round];
            card.push((1000 + next_opponent).to_string());
            shown = pasted(&shown, target % rows::read(&shown).len(), &card.join(","));
            prop_assert_eq!(&shown, &card.join(","));
        }
    }
}
