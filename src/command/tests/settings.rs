use strum::IntoEnumIterator;

use super::*;
use crate::club::Method;
use crate::club::settings::{self, Edited};
use crate::rating::settings::FieldKind;

fn edit(rules: RuleSet, typed: &Params) -> Edited {
    settings::edit(rules, &|name| typed.given(name))
}

#[test]
fn a_dated_change_leaves_earlier_lists_alone() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro", "Dani"]);
    club.on("2026-10-08").beats("2026-09-30", "Ana", "Beto");
    club.beats("2026-10-01", "Caro", "Dani");
    club.change_rules(Some("2026-10-01"), "k=16");
    assert_eq!(
        club.list(),
        ["Ana 1516", "Caro 1508", "Dani 1492", "Beto 1484"]
    );
    club.refuses(
        Command::SetRules {
            from: Some(club.today),
            change: RulesChange::Method(Preset::Fide.rules().method),
        },
        "whole history",
    );
    club.act(Command::DropRules(day("2026-10-01")));
    assert_eq!(club.list()[1], "Caro 1516");
}

/// The path of each number, text and truth value in a rule set, with that value.
fn leaves(path: String, value: &serde_json::Value) -> Vec<(String, String)> {
    match value {
        serde_json::Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, value)| leaves(format!("{path}/{name}"), value))
            .collect(),
        leaf => vec![(path, leaf.to_string())],
    }
}

#[test]
fn every_setting_of_every_preset_has_a_field_that_changes_it() {
    let written = |rules: &RuleSet| leaves(String::new(), &serde_json::to_value(rules).unwrap());
    for preset in Preset::iter() {
        let untouched = edit(preset.rules(), &Params::default());
        assert_eq!(untouched.rules, preset.rules());
        let mut unchanged = written(&preset.rules());
        let paths = |leaves: &[(String, String)]| {
            leaves.iter().map(|leaf| leaf.0.clone()).collect::<Vec<_>>()
        };
        let shape = paths(&unchanged);
        for setting in untouched.settings {
            let tries = if setting.kind == FieldKind::Tick {
                ["", "1"]
            } else {
                ["11", "0,9"]
            };
            for text in tries {
                let after = written(
                    &edit(preset.rules(), &Params::default().with(&setting.name, text)).rules,
                );
                // Turning a part off says nothing of the settings inside it.
                unchanged.retain(|leaf| {
                    after.contains(leaf) || (paths(&after) != shape && leaf.1 != "null")
                });
            }
        }
        unchanged.retain(|leaf| (leaf.0.as_str(), leaf.1.as_str()) != ("/discipline", "null"));
        assert_eq!(unchanged, [], "{preset:?}");
    }
}

#[test]
fn a_bad_setting_is_marked_in_its_own_field() {
    let edited = edit(
        Preset::Elo.rules(),
        &Params::default().with("k", "0").with("start", "1200"),
    );
    assert!(edited.faults.of("k").is_some());
    assert_eq!(edited.faults.of("start"), None);
}

#[test]
fn a_change_holds_through_one_already_dated_later() {
    let mut club = utuado();
    club.change_rules(Some("2027-03-01"), "provisional_games=5");
    club.change_rules(Some("2026-12-01"), "daily_limit=2");
    club.change_rules(Some("2027-06-01"), "inactive_months=6");
    let on = |today| club.club().rules.on(day(today)).clone();
    let settings = ["2027-01-01", "2027-06-01"].map(on).map(|rules| {
        (
            rules.provisional_games,
            rules.daily_limit,
            rules.inactive_months,
        )
    });
    assert_eq!(settings, [(10, Some(2), 12), (5, Some(2), 6)]);
}

/// K and the usual clock on the 15th of each of these months.
fn k_and_clock<const N: usize>(club: &Organiser, months: [&str; N]) -> [(u32, bool); N] {
    months.map(|month| {
        let rules = club.club().rules.on(day(&format!("{month}-15"))).clone();
        let Method::Elo(elo) = rules.method else {
            panic!("not Elo")
        };
        (elo.k, rules.usual_clock.is_some())
    })
}

fn elo_club_in_december() -> Organiser {
    Organiser::new(Preset::Elo, &[]).on("2026-12-10").clone()
}

#[test]
fn a_change_is_measured_against_its_own_day_and_not_against_today() {
    let mut club = elo_club_in_december();
    club.change_rules(Some("2026-11-01"), "k=16");
    club.change_rules(Some("2026-10-01"), "k=16");
    assert_eq!(
        k_and_clock(&club, ["2026-09", "2026-10"]),
        [(32, false), (16, false)]
    );

    let mut club = elo_club_in_december();
    club.change_rules(Some("2027-01-01"), "k=20");
    club.change_rules(Some("2027-03-01"), "k=32");
    assert_eq!(
        k_and_clock(&club, ["2027-02", "2027-03"]),
        [(20, false), (32, false)]
    );
    club.is_already_so(Command::SetRules {
        from: Some(day("2027-04-01")),
        change: RulesChange::Typed(Params::read("k=32").unwrap()),
    });
}

#[test]
fn a_dated_change_holds_only_its_own_settings_when_another_is_dropped_or_merged() {
    let mut club = elo_club_in_december();
    let mut other = club.other_device("other");
    club.change_rules(Some("2026-11-01"), "k=16");
    other.change_rules(Some("2026-12-01"), "usual_clock=15%2B10");
    club.swap_files(&mut other);
    assert_eq!(
        (k_and_clock(&club, ["2026-11", "2026-12"]), club.issues()),
        ([(16, false), (16, true)], vec![])
    );
    club.act(Command::DropRules(day("2026-11-01")));
    assert_eq!(
        k_and_clock(&club, ["2026-11", "2026-12"]),
        [(32, false), (32, true)]
    );
}

#[test]
fn a_change_for_the_whole_history_leaves_the_dated_changes_of_other_settings() {
    let mut club = elo_club_in_december();
    club.change_rules(Some("2026-11-01"), "k=16&usual_clock=15%2B10");
    club.change_rules(None, "k=32");
    assert_eq!(
        k_and_clock(&club, ["2026-10", "2026-12"]),
        [(32, false), (32, true)]
    );
}

#[test]
fn the_rules_of_a_day_can_be_made_to_hold_from_the_beginning() {
    let mut club = elo_club_in_december();
    club.change_rules(Some("2026-11-01"), "k=16");
    club.change_rules(Some("2027-03-01"), "k=20");
    club.act(Command::BackdateRules(club.today));
    assert_eq!(
        k_and_clock(&club, ["2026-09", "2026-12", "2027-03"]),
        [(16, false), (16, false), (20, false)]
    );
    club.is_already_so(Command::BackdateRules(club.today));
}

#[test]
fn whole_rule_sets_by_date_from_version_1_hold_as_they_did_and_can_be_dropped_singly() {
    let file = include_str!("../../../tests/files/version-1/erased-and-dated.json");
    let ledger = crate::format::club_file::read(1, file).unwrap().ledger;
    let mut club = elo_club_in_december().holding(ledger);
    assert_eq!(
        k_and_clock(&club, ["2026-10", "2026-11", "2026-12"]),
        [(32, false), (16, false), (16, true)]
    );
    // As the released command ranks this file.
    assert_eq!(
        club.list(),
        ["Ana Ruiz 1522", "Caro Paz 1491", "Beto Gil 1485"]
    );
    let dropping = club.act(Command::DropRules(day("2026-11-01")));
    assert_eq!(k_and_clock(&club, ["2026-12"]), [(32, true)]);
    club.act(Command::Undo(dropping));
    assert_eq!(k_and_clock(&club, ["2026-12"]), [(16, true)]);
}
