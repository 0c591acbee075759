//! A rule set in JSON: a preset's name, a whole rule set, or a preset with the settings that
//! differ.

use serde_json::Value;
use strum::IntoEnumIterator;

use crate::club::{Preset, RuleSet, settings};
use crate::i18n::{Label, Message};

pub fn preset(name: &str) -> Result<RuleSet, Message> {
    Preset::from_code(name).map(Preset::rules).ok_or_else(|| {
        let codes: Vec<&str> = Preset::iter().map(Preset::code).collect();
        let (last, others) = codes.split_last().expect("there are presets");
        msg!(
            "rules-unknown",
            name = name,
            codes = others.join(", "),
            last = *last
        )
    })
}

pub fn read(json: &str) -> Result<RuleSet, Message> {
    let unreadable =
        |error: serde_json::Error| msg!("rules-unreadable", detail = error.to_string());
    let mut given: Value = serde_json::from_str(json).map_err(unreadable)?;
    if let Some(name) = given.as_str() {
        return preset(name);
    }
    let base = given
        .as_object_mut()
        .and_then(|settings| settings.remove("preset"));
    let mut whole = match base {
        Some(name) => {
            serde_json::to_value(preset(name.as_str().unwrap_or_default())?).map_err(unreadable)?
        }
        None => Value::Null,
    };
    overlay(&mut whole, given)?;
    let mut rules: RuleSet = serde_json::from_value(whole).map_err(unreadable)?;
    settings::check(&rules).map_err(|bad| bad.label())?;
    rules.clean().map_err(|kind| kind.label())?;
    Ok(rules)
}

/// A misspelt setting is an error, since ignoring it would give other numbers than were asked for.
fn overlay(base: &mut Value, given: Value) -> Result<(), Message> {
    match (base, given) {
        (Value::Object(base), Value::Object(given)) => {
            for (name, value) in given {
                let unknown = || msg!("rules-no-such-setting", setting = &name);
                overlay(base.get_mut(&name).ok_or_else(unknown)?, value)?;
            }
        }
        (base, given) => *base = given,
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rating;
    use crate::club::Method;
    use crate::rating::elo::EloRules;
    use crate::testing::english;

    #[test]
    fn every_preset_survives_being_written() {
        for preset in Preset::iter() {
            assert_eq!(
                read(&serde_json::to_string(&preset.rules()).unwrap()),
                Ok(preset.rules())
            );
        }
    }

    #[test]
    fn a_preset_takes_the_settings_that_differ() {
        let rules =
            read(r#"{"preset": "elo", "daily_limit": 2, "method": {"elo": {"k": 20}}}"#).unwrap();
        assert_eq!(
            (rules.method, rules.daily_limit),
            (
                Method::Elo(EloRules {
                    start: Rating(1500),
                    k: 20
                }),
                Some(2)
            )
        );
    }

    #[test]
    fn a_misspelt_or_unsound_setting_is_named() {
        assert!(
            english(&read(r#"{"preset": "elo", "dayly_limit": 2}"#).unwrap_err())
                .contains("dayly_limit")
        );
        assert!(
            english(
                &read(r#"{"preset": "glicko2", "method": {"glicko2": {"tau": 0}}}"#).unwrap_err()
            )
            .contains("tau")
        );
    }
}
