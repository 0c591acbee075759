//! The words for the engine's own types.

use super::Message;
use crate::club::fact::OpeningSource;
use crate::club::rules::BadSetting;
use crate::club::{LeftOut, Preset};
use crate::rating::calendar::DayError;
use crate::rating::category::CategoryName;
use crate::rating::fide::KReason;
use crate::rating::quantity::RatingError;
use crate::rating::{Color, Pool, Score};

pub trait Label {
    fn label(&self) -> Message;
}

macro_rules! labels {
    ($($type:ident { $($variant:ident $(($inner:ident))? => $message:expr),* $(,)? })*) => {
        $(impl Label for $type {
            fn label(&self) -> Message {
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
    Preset {
        Fide => msg!("rules-fide"),
        Utuado => msg!("rules-utuado"),
        PuertoReal => msg!("rules-puerto-real"),
        Elo => msg!("rules-elo"),
        Glicko2 => msg!("rules-glicko2"),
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
    LeftOut {
        Bye => msg!("left-out-bye"),
        Forfeit => msg!("left-out-forfeit"),
        Unfinished => msg!("left-out-unfinished"),
        Void => msg!("left-out-void"),
        NoClock => msg!("left-out-no-clock"),
        DailyLimit => msg!("left-out-daily-limit"),
        SamePlayer => msg!("left-out-same-player"),
        Later => msg!("left-out-later"),
        TooFast => msg!("left-out-too-fast"),
        RatingGap => msg!("left-out-rating-gap"),
    }
    KReason {
        Fixed => msg!("k-fixed"),
        EarlyFastChess => msg!("k-early-fast"),
        Master => msg!("k-master"),
        Junior => msg!("k-junior"),
        Newcomer => msg!("k-newcomer"),
        Established => msg!("k-established"),
    }
    OpeningSource {
        File => msg!("opening-file"),
        ClubList => msg!("opening-club-list"),
        Federation => msg!("opening-federation"),
        Estimate => msg!("opening-estimate"),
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
    CategoryName {
        Beginner => msg!("category-beginner"),
        Third => msg!("category-third"),
        Second => msg!("category-second"),
        First => msg!("category-first"),
        ExpertWcm => msg!("category-expert", title = "WCM"),
        ExpertWfm => msg!("category-expert", title = "WFM"),
        CandidateMaster => msg!("category-cm"),
        FideMaster => msg!("category-fm"),
        InternationalMaster => msg!("category-im"),
        Grandmaster => msg!("category-gm"),
        SuperGrandmaster => msg!("category-super-gm"),
        WorldCandidate => msg!("category-candidate"),
        WorldChampion => msg!("category-champion"),
        Own(name) => msg!("as-typed", text = name),
    }
}

impl Label for BadSetting {
    fn label(&self) -> Message {
        msg!("rules-bad-setting", setting = self.setting, least = self.least.to_string(), most = self.most.to_string())
    }
}
