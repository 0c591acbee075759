//! Ids, which are the only keys.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Sixteen hexadecimal digits: random for what is typed, derived from the content for what is
/// imported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(NonZeroU64);

impl Id {
    /// What ids that must agree between devices are derived from.
    pub const ROOT: Id = Id(NonZeroU64::MIN);

    /// The demo club's, which is the same on every device.
    pub const DEMO: Id = Id(NonZeroU64::MIN.saturating_add(1));

    pub fn from_bits(bits: u64) -> Id {
        Id(NonZeroU64::new(bits).unwrap_or(NonZeroU64::MAX))
    }

    pub fn bits(self) -> u64 {
        self.0.get()
    }

    /// Stored clubs depend on this giving the same id for ever.
    pub fn derive(self, content: impl AsRef<[u8]>) -> Id {
        Id::from_bits(xxh3_64_with_seed(content.as_ref(), self.0.get()))
    }

    pub fn and(self, other: Id) -> Id {
        self.nth(other.0.get())
    }

    pub fn nth(self, number: u64) -> Id {
        self.derive(number.to_le_bytes())
    }
}

impl std::str::FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Id, ParseIntError> {
        u64::from_str_radix(text, 16).map(Id::from_bits)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

crate::as_text!(Id, ParseIntError);
