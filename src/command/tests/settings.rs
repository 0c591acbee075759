use super::*;
use crate::club::Method;
use crate::command::settings::{Kind, edit};
use crate::format::link::Params;

#[test]
fn a_dated_change_leaves_earlier_lists_alone() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro", "Dani"]);
    club.on("2026-10-08").beats("2026-09-30", "Ana", "Beto");
    club.beats("2026-10-01", "Caro", "Dani");
    let halve = |rules: &mut RuleSet| {
        if let Method::Elo(elo) = &mut rules.method {
            elo.k = 16
        }
    };
    club.change_rules(Some("2026-10-01"), halve);
    assert_eq!(club.list(), ["Ana 1516", "Caro 1508", "Dani 1492", "Beto 1484"]);
    club.refuses(Command::SetRules(Some(club.today), Box::new(Preset::Fide.rules())), "whole history");
    club.act(Command::DropRules(day("2026-10-01")));
    assert_eq!(club.list()[1], "Caro 1516");
}

/// The path of each number, text and truth value in a rule set, with that value.
fn leaves(path: String, value: &serde_json::Value) -> Vec<(String, String)> {
    match value {
        serde_json::Value::Object(fields) => {
            fields.iter().flat_map(|(name, value)| leaves(format!("{path}/{name}"), value)).collect()
        }
        leaf => vec![(path, leaf.to_string())],
    }
}

#[test]
fn every_setting_of_every_preset_has_a_field_that_changes_it() {
    let written = |rules: &RuleSet| leaves(String::new(), &serde_json::to_value(rules).unwrap());
    for preset in Preset::ALL {
        let untouched = edit(preset.rules(), &Params::default());
        assert_eq!(untouched.rules, preset.rules());
        let mut unchanged = written(&preset.rules());
        let paths = |leaves: &[(String, String)]| leaves.iter().map(|leaf| leaf.0.clone()).collect::<Vec<_>>();
        let shape = paths(&unchanged);
        for setting in untouched.settings {
            let tries = if setting.kind == Kind::Tick { ["", "1"] } else { ["11", "0,9"] };
            for text in tries {
                let after = written(&edit(preset.rules(), &Params::default().with(&setting.name, text)).rules);
                // Turning a part off says nothing of the settings inside it.
                unchanged.retain(|leaf| after.contains(leaf) || (paths(&after) != shape && leaf.1 != "null"));
            }
        }
        unchanged.retain(|leaf| (leaf.0.as_str(), leaf.1.as_str()) != ("/discipline", "null"));
        assert_eq!(unchanged, [], "{preset:?}");
    }
}

#[test]
fn a_bad_setting_is_marked_in_its_own_field() {
    let edited = edit(Preset::Elo.rules(), &Params::default().with("k", "0").with("start", "1200"));
    assert_eq!((edited.faults.of("k").is_some(), edited.faults.of("start")), (true, None));
}

#[test]
fn a_change_holds_through_one_already_dated_later() {
    let mut club = utuado();
    club.change_rules(Some("2027-03-01"), |rules| rules.provisional_games = 5);
    club.change_rules(Some("2026-12-01"), |rules| rules.daily_limit = Some(2));
    club.change_rules(Some("2027-06-01"), |rules| rules.inactive_months = 6);
    let on = |today| club.club().rules.on(day(today)).clone();
    let settings = ["2027-01-01", "2027-06-01"]
        .map(on)
        .map(|rules| (rules.provisional_games, rules.daily_limit, rules.inactive_months));
    assert_eq!(settings, [(10, Some(2), 12), (5, Some(2), 6)]);
}
