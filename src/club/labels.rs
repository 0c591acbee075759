//! The words for a club's own types.

use super::fact::{Adjustment, Charge, InitialRatingSource, MinorsShown, SeasonStart, TextKind};
use super::limits::{self, TooMany};
use super::report::{Hold, State};
use super::{Action, LeftOut};
use crate::i18n::{Label, Message};

labels! {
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
        IrregularResult => msg!("left-out-irregular"),
        UnequalClocks => msg!("left-out-unequal-clocks"),
        UnratedMatch => msg!("left-out-unrated-match"),
        InTypedList => msg!("left-out-in-list"),
        EarlierSeason => msg!("left-out-earlier-season"),
    }
    InitialRatingSource {
        File => msg!("opening-file"),
        ClubList => msg!("opening-club-list"),
        Federation => msg!("opening-federation"),
        Estimate => msg!("opening-estimate"),
    }
    MinorsShown {
        Initials => msg!("minors-initials"),
        FullNames => msg!("minors-full-names"),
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
Night => msg!("night-title"),
        Undo(_undone) => msg!("undone"),
        Redo(_redone) => msg!("redone"),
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

impl Label for SeasonStart {
    fn label(&self) -> Message {
        match self.ratings_begin_again {
            true => msg!("season-from-scratch", day = self.first_day),
            false => msg!("season-going-on", day = self.first_day),
        }
    }
}
