//! What makes a club's site its own: a crest, a colour, its rating's name, and where to find it.
//! All of it is public.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Identity {
    pub crest: Option<Crest>,
    /// Pages show it darker or lighter, as far as their text needs.
    pub accent: Option<Rgb>,
    /// One line on where and when the club meets.
    pub meets: String,
    /// What the club calls its rating. Empty for a club that has no name for it.
    pub rating_name: String,
    pub contact: Contact,
}

/// Where messages to the club, or to a player, go. Either may be empty.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Contact {
    pub email: String,
    pub phone: String,
}

impl Contact {
    /// Both in one line. `None` if there is neither.
    pub fn line(&self) -> Option<String> {
        let given = [&self.phone[..], &self.email].into_iter();
        let given: Vec<&str> = given.filter(|text| !text.is_empty()).collect();
        (!given.is_empty()).then(|| given.join(" · "))
    }
}

impl Identity {
    pub fn is_default(&self) -> bool {
        *self == Identity::default()
    }

    /// The texts that are typed, each of one line.
    pub fn texts(&mut self) -> [&mut String; 4] {
        let Contact { email, phone } = &mut self.contact;
        [&mut self.meets, &mut self.rating_name, email, phone]
    }
}

/// A PNG of 192 by 192 pixels, in Base64.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct Crest(String);

impl Crest {
    /// The smallest that a phone takes for an icon on its home screen.
    pub const SIDE: u32 = 192;
    /// PNG's signature and the start of its header, which gives the width and the height.
    const START: &str = "iVBORw0KGgoAAAANSUhEUgAAAMAAAADA";
    /// Enough for a picture that cannot be compressed at all.
    const MOST_CHARS: usize = 200_000;
    const ADDRESS_START: &str = "data:image/png;base64,";

    pub fn from_address(address: &str) -> Option<Crest> {
        let encoded = address.strip_prefix(Crest::ADDRESS_START)?;
        encoded.to_string().try_into().ok()
    }

    pub fn address(&self) -> String {
        format!("{}{}", Crest::ADDRESS_START, self.0)
    }

    pub fn base64(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Crest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Crest, Self::Error> {
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        let is_crest = text.starts_with(Crest::START)
            && text.len() <= Crest::MOST_CHARS
            && text.bytes().all(is_base64);
        is_crest.then_some(Crest(text)).ok_or("not a crest")
    }
}

/// A colour, written as `#0d6359`.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl FromStr for Rgb {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rgb, Self::Err> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] = number.ok_or("not a colour")?.to_be_bytes();
        Ok(Rgb([red, green, blue]))
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Rgb, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Rgb> for String {
    fn from(color: Rgb) -> String {
        color.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crest_is_only_a_png_of_the_right_size() {
        let read = |rest: &str| Crest::try_from(format!("{}{rest}", Crest::START)).is_ok();
        assert!(read("CAYAAABS3GwH"));
        assert!(!read("\"><script>") && !read(&"A".repeat(200_000)));
        // The same header, with 65,535 pixels a side.
        assert!(Crest::try_from("iVBORw0KGgoAAAANSUhEUgAA//8AAP//".to_string()).is_err());
        assert_eq!(
            Crest::from_address("data:image/svg+xml;base64,PHN2Zz4="),
            None
        );
    }

    #[test]
    fn a_colour_is_six_digits_and_nothing_else() {
        assert_eq!("#0D6359".parse(), Ok(Rgb([13, 99, 89])));
        for text in ["red", "#fff", "#+d6359", "#0d6359;x:y"] {
            assert!(text.parse::<Rgb>().is_err(), "{text}");
        }
    }
}
