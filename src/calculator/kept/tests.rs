use super::*;
use crate::testing::link;

const OWN: &str = "rating=1843&games=1900:1,1750:0.5";
const FRIENDS: &str = "rating=2200&games=2300:0";
const OPEN: &str = "rating=1843&games=1900:1&name=Abierto&names=1";

/// A device as the releases without earlier calculations left it.
fn device(last: &str, tournaments: &[&str]) -> Kept {
    let stored = Stored {
        last: last.into(),
        earlier: String::new(),
        tournaments: tournaments.join("\n"),
    };
    Kept::read(Calculator::Change, &stored)
}

fn next_visit(kept: &Kept) -> Kept {
    Kept::read(Calculator::Change, &kept.write())
}

/// Types over a field, one letter at a time.
fn type_over(kept: &mut Kept, shown: &Params, field: &str, text: &str) -> Params {
    let mut shown = shown.clone();
    for length in 1..=text.len() {
        let after = shown.clone().with(field, &text[..length]);
        kept.edit(&shown, &after);
        shown = after;
    }
    shown
}

#[test]
fn what_earlier_releases_stored_opens_and_an_unreadable_line_is_not_dropped() {
    let mut kept = device(OWN, &[OPEN, "name=Pe%C3"]);
    assert_eq!(kept.last(), link(OWN));
    assert_eq!(kept.tournaments(), [link(OPEN)]);
    kept.stop_keeping(&link(OPEN));
    assert_eq!(kept.write().tournaments, "name=Pe%C3");
}

#[test]
fn someone_elses_link_changes_nothing() {
    let mut kept = device(OWN, &[OPEN]);
    kept.open(&link(FRIENDS));
    assert_eq!(kept, device(OWN, &[OPEN]));
    assert_eq!(kept.earlier(&link(FRIENDS)), [link(OWN)]);
}

#[test]
fn a_link_is_remembered_on_a_device_that_has_only_seen_the_example() {
    let mut kept = device("rating=1600&games=1700", &[]);
    kept.open(&link(FRIENDS));
    assert_eq!(kept, device(FRIENDS, &[]));
}

#[test]
fn typing_in_someone_elses_link_keeps_both_calculations() {
    let mut kept = device(OWN, &[]);
    let shown = type_over(&mut kept, &link(FRIENDS), "rating", "2150");
    let mut kept = next_visit(&kept);
    assert_eq!(kept.last(), shown);
    assert_eq!(kept.earlier(&shown), [link(OWN)]);
    kept.open(&link(OWN));
    assert_eq!(kept.last(), link(OWN));
    assert_eq!(kept.earlier(&link(OWN)), [shown]);
}

#[test]
fn a_tab_that_is_behind_writes_over_nothing() {
    let mut kept = device(OPEN, &[OPEN]);
    let ahead = link(OPEN).with("games", "1900:1,2000:1");
    let behind = link(OPEN).with("k", "40");
    kept.edit(&link(OPEN), &ahead);
    kept.edit(&link(OPEN), &behind);
    assert_eq!(kept.tournaments(), [ahead]);
    assert_eq!(kept.keeping(&behind), Keeping::NameTaken);
    assert_eq!(kept.last(), behind);
}

#[test]
fn a_name_typed_over_another_begins_a_second_tournament() {
    for name in ["Liga", "Abierto 2"] {
        let mut kept = device(OPEN, &[OPEN]);
        let shown = type_over(&mut kept, &link(OPEN), "name", name);
        assert_eq!(kept.keeping(&shown), Keeping::KeptAs("Abierto".into()));
        assert_eq!(kept.keep(&shown), Ok(None));
        let shown = type_over(&mut kept, &shown, "games", "1500:0");
        let [second, first] = &kept.tournaments()[..] else {
            panic!("{kept:?}");
        };
        assert_eq!(*second, shown);
        assert_eq!(first.get("name").trim(), "Abierto");
        assert_eq!(first.get("games"), "1900:1");
        assert_eq!(kept.earlier(&shown), []);
    }
}

#[test]
fn a_tournament_is_renamed_only_on_request() {
    let mut kept = device(OPEN, &[OPEN]);
    let shown = type_over(&mut kept, &link(OPEN), "name", "Liga");
    let removed = kept.rename(&shown).unwrap().unwrap();
    assert_eq!(kept.tournaments(), [shown]);
    kept.restore(&removed);
    assert_eq!(kept.tournaments(), [link(OPEN)]);
}

#[test]
fn a_replaced_tournament_is_an_earlier_calculation_and_can_be_put_back() {
    let mut kept = device(OPEN, &[OPEN]);
    let other = link(OPEN).with("games", "1500:0");
    let removed = kept.keep(&other).unwrap().unwrap();
    assert_eq!(kept.keeping(&other), Keeping::Kept);
    assert_eq!(kept.earlier(&other), [link(OPEN)]);
    kept.restore(&removed);
    assert_eq!(kept.tournaments(), [link(OPEN)]);
    assert_eq!(kept.earlier(&other), []);
}

#[test]
fn undoing_stop_keeping_leaves_what_another_tab_kept_meanwhile() {
    let mut kept = device(OPEN, &[OPEN]);
    let removed = kept.stop_keeping(&link(OPEN));
    assert_eq!(kept.keeping(&link(OPEN)), Keeping::NotKept);
    let league = link(OWN).with("name", "Liga");
    kept.keep(&league).unwrap();
    kept.restore(&removed);
    kept.restore(&removed);
    assert_eq!(kept.tournaments(), [link(OPEN), league]);
}

#[test]
fn starting_again_sets_the_games_aside_and_undoing_it_leaves_no_trace() {
    let mut kept = device(OWN, &[]);
    let fresh = Calculator::Change.started_again(&link(OWN));
    assert_eq!(fresh, link("rating=1843&games="));
    kept.make_last(&fresh);
    assert_eq!(next_visit(&kept).earlier(&fresh), [link(OWN)]);
    kept.edit(&fresh, &link(OWN));
    assert_eq!(kept, device(OWN, &[]));
}

#[test]
fn the_ten_latest_earlier_calculations_stay_until_they_are_forgotten() {
    let mut kept = device("", &[OPEN]);
    let numbered = |number: u32| link(OWN).with("rating", 1500 + number);
    for number in 0..=12 {
        kept.make_last(&numbered(number));
    }
    let shown = numbered(12);
    let expected: Vec<Params> = (2..12).rev().map(numbered).collect();
    assert_eq!(kept.earlier(&shown), expected);
    let removed = kept.forget_earlier(&shown);
    assert_eq!(kept, device(&shown.to_string(), &[OPEN]));
    kept.restore(&removed);
    assert_eq!(kept.earlier(&shown), expected);
}

#[test]
fn what_has_no_name_or_could_not_be_opened_again_is_not_kept() {
    let mut kept = device(OPEN, &[OPEN]);
    let overlong = link(OPEN).with("games", "1".repeat(17_000));
    kept.edit(&link(OPEN), &overlong);
    assert_eq!(kept.keep(&overlong), Err(msg!("limit-link")));
    assert_eq!(kept.keep(&link(OWN)), Err(msg!("name-required")));
    assert_eq!(kept, device(OPEN, &[OPEN]));
}
