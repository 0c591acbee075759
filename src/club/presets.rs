//! The list of rating systems. Each is registered here once, with the preset that uses it.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::rules::{DisciplineRules, PlayerNumbers, ReportRules, RuleBook, RuleSet};
use crate::chess::Clock;
use crate::i18n::{Label, Message};
use crate::rating::{self, Dated, Period, Run, RunInput, SystemRules, SystemRun, category};

/// Defines [`Method`] and [`Preset`], with one variant of each for every entry.
macro_rules! rating_systems {
    ($(
        $(#[cfg($only:meta)])?
        $method:ident($rules:ty) => $preset:ident {
            code: $code:literal,
            name: $name:expr,
            summary: $summary:expr,
            about: $about:expr,
            $($setting:ident: $value:expr,)*
        }
    )*) => {
        /// A rating system, with its own settings.
        #[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(description = ""))]
        #[serde(rename_all = "snake_case")]
        pub enum Method {
            $($(#[cfg($only)] #[cfg_attr(test, schemars(skip))])? $method($rules),)*
        }

        /// A rule set to start from. Every one of its settings can then be edited.
        #[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize, strum::EnumIter)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(description = ""))]
        pub enum Preset {
            $(
                $(#[cfg($only)] #[cfg_attr(test, schemars(skip))])?
                #[serde(rename = $code)]
                $preset,
            )*
        }

        impl Method {
            /// The preset that uses this method.
            pub fn preset(&self) -> Preset {
                match self {
                    $($(#[cfg($only)])? Method::$method(_) => Preset::$preset,)*
                }
            }

            pub fn system(&self) -> &dyn SystemRules {
                match self {
                    $($(#[cfg($only)])? Method::$method(rules) => rules,)*
                }
            }

            pub fn system_mut(&mut self) -> &mut dyn SystemRules {
                match self {
                    $($(#[cfg($only)])? Method::$method(rules) => rules,)*
                }
            }
        }

        /// Begins a run of the system that `rules` have from their first day.
        pub fn start_run(rules: &RuleBook, periods: Vec<Period>, input: RunInput) -> Box<dyn Run> {
            match &rules.first.method {
                $($(#[cfg($only)])? Method::$method(first) => {
                    let mut dated = Dated::from(first.to_owned());
                    for (day, changed) in &rules.changes {
                        if let Method::$method(changed) = &changed.method {
                            dated.changes.push((*day, changed.to_owned()));
                        }
                    }
                    Box::new(SystemRun::new(dated, periods, input))
                })*
            }
        }

        impl Preset {
            /// Its name in links, files and the command line.
            pub fn code(self) -> &'static str {
                match self {
                    $($(#[cfg($only)])? Preset::$preset => $code,)*
                }
            }

            /// What it does, in a few words.
            pub fn summary(self) -> Message {
                match self {
                    $($(#[cfg($only)])? Preset::$preset => $summary,)*
                }
            }

            /// A sentence for someone who is choosing between presets.
            pub fn about(self) -> Message {
                match self {
                    $($(#[cfg($only)])? Preset::$preset => $about,)*
                }
            }

            pub fn rules(self) -> RuleSet {
                match self {
                    $($(#[cfg($only)])? Preset::$preset => RuleSet {
                        $($setting: $value,)*
                        ..RuleSet::plain(Method::$method(Default::default()))
                    },)*
                }
            }
        }

        impl Label for Preset {
            fn label(&self) -> Message {
                match self {
                    $($(#[cfg($only)])? Preset::$preset => $name,)*
                }
            }
        }
    };
}

// After `about`, an entry gives the settings in which its preset differs from `RuleSet::plain`.
rating_systems! {
    Fide(rating::fide::FideRules) => Fide {
        code: "fide",
        name: msg!("rules-fide"),
        summary: msg!("summary-fide"),
        about: msg!("about-fide"),
        pools_by_clock: true,
        needs_clock: true,
    }
    Glicko(rating::glicko::GlickoRules) => Utuado {
        code: "utuado",
        name: msg!("rules-utuado"),
        summary: msg!("summary-utuado"),
        about: msg!("about-utuado"),
        pools_by_clock: true,
        needs_clock: true,
        takes_initial_ratings: false,
        daily_limit: Some(3),
        provisional_games: 10,
        marks_unvalidated: true,
        player_numbers: Some(PlayerNumbers::default()),
        reports: Some(ReportRules::default()),
        discipline: Some(DisciplineRules::default()),
    }
    House(rating::house::HouseRules) => PuertoReal {
        code: "puerto-real",
        name: msg!("rules-puerto-real"),
        summary: msg!("summary-puerto-real"),
        about: msg!("about-puerto-real"),
        usual_clock: Some(Clock::minutes(60, 0)),
        categories: category::standard(),
    }
    Elo(rating::elo::EloRules) => Elo {
        code: "elo",
        name: msg!("rules-elo"),
        summary: msg!("summary-elo"),
        about: msg!("about-elo"),
    }
    Glicko2(rating::glicko2::Glicko2Rules) => Glicko2 {
        code: "glicko2",
        name: msg!("rules-glicko2"),
        summary: msg!("summary-glicko2"),
        about: msg!("about-glicko2"),
        pools_by_clock: true,
        needs_clock: true,
        provisional_games: 10,
    }
    #[cfg(test)]
    Toy(rating::toy::ToyRules) => Toy {
        code: "toy",
        name: Message::verbatim("Toy"),
        summary: Message::verbatim("The winner takes a fixed stake from the loser."),
        about: Message::verbatim("The winner takes a fixed stake from the loser."),
    }
}

impl Preset {
    /// Every code, with commas between them.
    pub fn codes() -> String {
        Preset::iter()
            .map(Preset::code)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Case, spaces and hyphens make no difference.
    pub fn from_code(code: &str) -> Option<Preset> {
        let letters = |text: &str| text.to_ascii_lowercase().replace([' ', '-', '_'], "");
        Preset::iter().find(|preset| letters(preset.code()) == letters(code))
    }
}
