//! The words for a value of an enum.

use super::Message;
use crate::chess::calendar::DayError;
use crate::chess::{ByeKind, Color, Pool, RatingError, Score};

pub trait Label {
    fn label(&self) -> Message;
}

/// Implements [`Label`] for enums, with one message for each variant.
macro_rules! labels {
    ($($type:ident { $($variant:ident $(($inner:ident))? => $message:expr),* $(,)? })*) => {
        $(impl $crate::i18n::Label for $type {
            fn label(&self) -> $crate::i18n::Message {
                match self {
                    $($type::$variant $(($inner))? => $message),*
                }
            }
        })*
    };
}

labels! {
    Pool {
        Blitz => msg!("pool-blitz"),
        Rapid => msg!("pool-rapid"),
        Classical => msg!("pool-classical"),
        All => msg!("pool-all"),
    }
    Color {
        White => msg!("white"),
        Black => msg!("black"),
    }
    Score {
        Win => msg!("win"),
        Draw => msg!("draw"),
        Loss => msg!("loss"),
    }
    ByeKind {
        Full => msg!("bye-full"),
        Half => msg!("bye-half"),
        Zero => msg!("bye-zero"),
        Pairing => msg!("bye-pairing"),
    }
    DayError {
        Unreadable => msg!("date-unreadable"),
        Impossible => msg!("date-impossible"),
        Year => msg!("date-year"),
    }
    RatingError {
        Unreadable => msg!("rating-unreadable"),
        Range => msg!("rating-range"),
    }
}
