//! The words for the engine's own types.

use super::Message;
use crate::club::fact::{Adjustment, Charge, InitialRatingSource, TextKind};
use crate::club::limits::{self, TooMany};
use crate::club::report::{Hold, State};
use crate::club::rules::BadSetting;
use crate::club::{Action, LeftOut, Preset};
use crate::rating::calendar::DayError;
use crate::rating::category::CategoryName;
use crate::rating::fide::KReason;
use crate::rating::quantity::RatingError;
use crate::rating::{Color, Pool, Score};
use crate::tournament::{ByeKind, System, TieBreak};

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
        Expelled => msg!("left-out-expelled"),
        Unrated => msg!("left-out-unrated"),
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
    InitialRatingSource {
        File => msg!("opening-file"),
        ClubList => msg!("opening-club-list"),
        Federation => msg!("opening-federation"),
        Estimate => msg!("opening-estimate"),
    }
    Hold {
        Undelivered => msg!("hold-undelivered"),
        NoTerms => msg!("hold-no-terms"),
        Barred => msg!("hold-barred"),
    }
    State {
        Received => msg!("state-received"),
        Notified(day) => msg!("state-notified", day = *day),
        Accepted => msg!("state-accepted"),
        AcceptedBySilence => msg!("state-silence"),
        WaitingForClub(hold) => msg!("state-waiting", why = hold.label()),
        Disputed => msg!("state-disputed"),
        Confirmed => msg!("state-confirmed"),
        Rejected => msg!("state-rejected"),
    }
    Action {
        Create => msg!("action-create"),
        Settings => msg!("action-settings"),
        Import => msg!("action-import"),
        Game => msg!("action-game"),
        Correction => msg!("action-correction"),
        Player => msg!("action-player"),
        MergePlayers => msg!("action-merge-players"),
        Erase => msg!("action-erase"),
        Rating => msg!("action-rating"),
        Report => msg!("action-report"),
        Decision => msg!("action-decision"),
        Event => msg!("action-event"),
        Undo(_undone) => msg!("undone"),
        Redo(_redone) => msg!("redone"),
    }
    System {
        League => msg!("system-league"),
        Match => msg!("system-match"),
        Swiss => msg!("system-swiss"),
    }
    ByeKind {
        Full => msg!("bye-full"),
        Half => msg!("bye-half"),
        Zero => msg!("bye-zero"),
    }
    TieBreak {
        DirectEncounter => msg!("tie-direct"),
        SonnebornBerger => Message::verbatim("Sonneborn-Berger"),
        Wins => msg!("tie-wins"),
        WinsWithBlack => msg!("tie-black-wins"),
        Koya => Message::verbatim("Koya"),
        Buchholz => Message::verbatim("Buchholz"),
        BuchholzCut1 => msg!("tie-cut"),
        AverageOpponent => msg!("calc-average"),
    }
    TooMany {
        Games => msg!("limit-games", most = limits::GAMES),
        Players => msg!("limit-players", most = limits::PLAYERS),
    }
    TextKind {
        Name => msg!("limit-name", most = TextKind::Name.most_chars()),
        Title => msg!("limit-name", most = TextKind::Title.most_chars()),
        Address => msg!("limit-link"),
        Prose => msg!("limit-note", most = TextKind::Prose.most_chars()),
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
        Own(name) => Message::verbatim(name),
    }
}

impl Label for BadSetting {
    fn label(&self) -> Message {
        msg!(
            "rules-bad-setting",
            setting = self.setting,
            least = self.least.to_string(),
            most = self.most.to_string()
        )
    }
}

impl<P> Label for Adjustment<P> {
    fn label(&self) -> Message {
        if self.for_fault {
            msg!("line-fault")
        } else {
            msg!("line-adjustment")
        }
    }
}

impl Label for Charge {
    fn label(&self) -> Message {
        match self.decision {
            None => msg!("charge-pending", day = self.notified),
            Some(decision) if decision.upheld => msg!("charge-proved", day = decision.day),
            Some(decision) => msg!("charge-dismissed", day = decision.day),
        }
    }
}
