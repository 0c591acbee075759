//! Messages as data, and their Fluent translations.
//!
//! Every message is named by a literal in `msg!` or `t!`, so that a test can find the missing and
//! the unused.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::chess::{Day, Month, Rating};

/// A [`Message`] with its arguments: `msg!("line-problem", line = 7, cause = cause)`.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// The text of all of a language's Fluent files.
macro_rules! all_topics {
    ($language:literal) => {
        all_topics!(
            $language: "awards", "calculators", "changes", "chess", "clubs", "command", "cups", "events",
            "export", "games", "github", "hosting", "import", "joining", "lichess", "nights",
            "pages", "pairing", "players", "publishing", "ranking", "ratings", "reports", "rules",
            "sections", "tie-breaks"
        )
    };
    ($language:literal: $($topic:literal),*) => {
        concat!($(include_str!(concat!($language, "/", $topic, ".ftl"))),*)
    };
}

#[macro_use]
mod labels;
#[cfg(test)]
mod tests;

pub use labels::Label;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize, strum::EnumIter)]
pub enum Language {
    Spanish,
    English,
    Vietnamese,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Language::Spanish => "es",
            Language::English => "en",
            Language::Vietnamese => "vi",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Language::Spanish => "Español",
            Language::English => "English",
            Language::Vietnamese => "Tiếng Việt",
        }
    }

    /// The language of a tag such as `es`, `es-PR` or `vi_VN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Language::iter().find(|language| language.code().eq_ignore_ascii_case(primary))
    }

    /// The app fetches only the language in use, and so does not call this.
    pub fn catalog(self) -> Catalog {
        let source = match self {
            Language::Spanish => all_topics!("es"),
            Language::English => all_topics!("en"),
            Language::Vietnamese => all_topics!("vi"),
        };
        Catalog::new(self, source.into(), |_, arg| arg.plain())
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(Cow<'static, str>, Arg)>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Arg {
    Text(String),
    /// Chooses plural forms.
    Count(u32),
    /// Shown with at most two decimals.
    Number(f64),
    Day(Day),
    Month(Month),
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str) -> Message {
        Message {
            id: id.into(),
            args: Vec::new(),
        }
    }

    /// The same in every language.
    pub fn verbatim(text: impl ToString) -> Message {
        msg!("as-typed", text = text.to_string())
    }

    /// An erased player's name is empty.
    pub fn player_name(name: &str) -> Message {
        match name {
            "" => msg!("nameless"),
            name => Message::verbatim(name),
        }
    }

    /// A file of games need not name its club.
    pub fn club_name(name: &str) -> Message {
        match name {
            "" => msg!("front-title"),
            name => Message::verbatim(name),
        }
    }

    /// The first day among its arguments.
    pub fn day(&self) -> Option<Day> {
        self.args.iter().find_map(|(_, arg)| match arg {
            Arg::Day(day) => Some(*day),
            _ => None,
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Each with its name.
    pub fn args_mut(&mut self) -> impl Iterator<Item = (&str, &mut Arg)> {
        self.args.iter_mut().map(|(name, arg)| (&**name, arg))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name.into(), value.into()));
        self
    }
}

impl Arg {
    fn plain(&self) -> String {
        match self {
            Arg::Day(day) => day.to_string(),
            Arg::Month(month) => month.to_string(),
            Arg::Number(number) => (libm::round(number * 100.0) / 100.0).to_string(),
            _ => String::new(),
        }
    }
}

macro_rules! arguments {
    ($($type:ty => $convert:expr),* $(,)?) => {
        $(impl From<$type> for Arg {
            fn from(value: $type) -> Arg {
                $convert(value)
            }
        })*
    };
}

arguments! {
    String => Arg::Text,
    &String => |text: &String| Arg::Text(text.clone()),
    &str => |text: &str| Arg::Text(text.into()),
    // Ratings, years and round numbers take no thousands mark.
    Rating => |rating: Rating| Arg::Text(rating.to_string()),
    i32 => |number: i32| Arg::Text(number.to_string()),
    u32 => Arg::Count,
    usize => |count: usize| Arg::Count(count as u32),
    f64 => Arg::Number,
    Day => Arg::Day,
    Month => Arg::Month,
    Message => Arg::Message,
}

/// A message can quote any text of a file, and a terminal would obey an escape code in it.
fn without_control_codes(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\r' => None,
        '\n' | '\t' => Some(letter),
        _ if letter.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(letter),
    };
    text.chars().filter_map(shown).collect()
}

/// One language's messages.
pub struct Catalog {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    write_value: fn(Language, &Arg) -> String,
}

impl Catalog {
    pub fn new(
        language: Language,
        source: String,
        write_value: fn(Language, &Arg) -> String,
    ) -> Catalog {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
        );
        Catalog {
            language,
            bundle,
            write_value,
        }
    }

    pub fn write_counts_with(
        &mut self,
        write: fn(&FluentValue, &intl_memoizer::IntlLangMemoizer) -> Option<String>,
    ) {
        self.bundle.set_formatter(Some(write));
    }

    pub fn texts(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| self.text(message)).collect()
    }

    pub fn text(&self, message: &Message) -> String {
        let Some(pattern) = self
            .bundle
            .get_message(&message.id)
            .and_then(|found| found.value())
        else {
            return message.id.to_string();
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            let value: FluentValue = match arg {
                Arg::Text(text) => without_control_codes(text).into(),
                Arg::Count(count) => count.into(),
                Arg::Message(inner) => self.text(inner).into(),
                Arg::Number(_) | Arg::Day(_) | Arg::Month(_) => {
                    (self.write_value)(self.language, arg).into()
                }
            };
            args.set(name.as_ref(), value);
        }
        self.bundle
            .format_pattern(pattern, Some(&args), &mut Vec::new())
            .into_owned()
    }
}
