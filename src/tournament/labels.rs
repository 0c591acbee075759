//! The words for kinds of event, tie-breaks and pairing rules.

use super::dutch::{PairingError, Rule};
use super::{Cut, MOST_PLAYERS, MOST_ROUNDS, Measure, Scoring, System, TieBreak};
use crate::i18n::{Label, Message};

labels! {
    System {
        League => msg!("system-league"),
        Match => msg!("system-match"),
        Swiss => msg!("system-swiss"),
        Cup => msg!("system-cup"),
    }
    Measure {
        DirectEncounter => msg!("tie-direct"),
        Buchholz => Message::verbatim("Buchholz"),
        SonnebornBerger => Message::verbatim("Sonneborn-Berger"),
        Wins => msg!("tie-rounds-won"),
        GamesWon => msg!("tie-wins"),
        GamesWithBlack => msg!("tie-black-games"),
        WinsWithBlack => msg!("tie-black-wins"),
        ProgressiveScore => msg!("tie-progressive"),
        RoundsElectedToPlay => msg!("tie-rounds-elected"),
        AverageBuchholz => msg!("tie-average-buchholz"),
        Koya => Message::verbatim("Koya"),
        AverageRating => msg!("calc-average"),
        Performance => msg!("calc-performance"),
        ForeBuchholz => msg!("tie-fore-buchholz"),
        PerfectPerformance => msg!("tie-perfect-performance"),
        AveragePerformance => msg!("tie-average-performance"),
        AveragePerfectPerformance => msg!("tie-average-perfect"),
        OwnRating => msg!("rating"),
    }
    PairingError {
        TooManyPlayers => msg!("limit-pairing-players", most = MOST_PLAYERS),
        TooManyRounds => msg!("limit-pairing-rounds", most = u32::from(MOST_ROUNDS)),
        Unfinished(round) => msg!("pairing-unfinished", round = i32::from(*round)),
        Impossible => msg!("pairing-impossible"),
    }
    Rule {
        KeptApart => msg!("rule-kept-apart"),
        NoRepeat => msg!("rule-c1"),
        NoSecondBye => msg!("rule-c2"),
        AbsoluteColors => msg!("rule-c3"),
        EveryonePaired => msg!("rule-c4"),
        ByeToLowestScore => msg!("rule-c5"),
        FewestDownfloaters => msg!("rule-c6"),
        LowestDownfloaters => msg!("rule-c7"),
        NextBracket => msg!("rule-c8"),
        ByeToMostActive => msg!("rule-c9"),
        TopscorerColorDifference => msg!("rule-c10"),
        TopscorerColorRun => msg!("rule-c11"),
        Preferences => msg!("rule-c12"),
        StrongPreferences => msg!("rule-c13"),
        RepeatedDownfloat => msg!("rule-c14"),
        RepeatedUpfloat => msg!("rule-c15"),
        EarlierDownfloat => msg!("rule-c16"),
        EarlierUpfloat => msg!("rule-c17"),
        RepeatedDownfloatGap => msg!("rule-float-gap", code = "C18"),
        RepeatedUpfloatGap => msg!("rule-float-gap", code = "C19"),
        EarlierDownfloatGap => msg!("rule-float-gap", code = "C20"),
        EarlierUpfloatGap => msg!("rule-float-gap", code = "C21"),
        Order => msg!("rule-order"),
        ColorAllocation => msg!("rule-colors"),
    }
}

impl TieBreak {
    /// For the head of a narrow column. FIDE's code serves where no word is short enough.
    pub fn short_label(self) -> Message {
        let name = match self.measure {
            Measure::DirectEncounter => msg!("tie-short-direct"),
            Measure::Wins => msg!("tie-short-rounds-won"),
            Measure::GamesWon => msg!("tie-short-wins"),
            Measure::GamesWithBlack => msg!("tie-short-black-games"),
            Measure::WinsWithBlack => msg!("tie-short-black-wins"),
            Measure::ProgressiveScore => msg!("tie-short-progressive"),
            Measure::RoundsElectedToPlay => msg!("tie-short-rounds"),
            Measure::AverageBuchholz => msg!("tie-short-average-buchholz"),
            Measure::AverageRating => msg!("tie-short-average"),
            Measure::Performance => msg!("tie-short-performance"),
            Measure::Koya | Measure::OwnRating => self.measure.label(),
            Measure::Buchholz
            | Measure::SonnebornBerger
            | Measure::ForeBuchholz
            | Measure::PerfectPerformance
            | Measure::AveragePerformance
            | Measure::AveragePerfectPerformance => return Message::verbatim(self),
        };
        match self.cut {
            Some(cut) => msg!("sentences", first = name, next = cut.to_string()),
            None => name,
        }
    }
}

impl Label for TieBreak {
    fn label(&self) -> Message {
        let name = self.measure.label();
        match self.cut {
            None => name,
            Some(Cut::Lowest) => msg!("tie-cut", name = name),
            Some(Cut::TwoLowest) => msg!("tie-cut-two", name = name),
            Some(Cut::LowestAndHighest) => msg!("tie-median", name = name),
            Some(Cut::TwoLowestAndHighest) => msg!("tie-median-two", name = name),
        }
    }
}

impl Measure {
    /// What it is, in a sentence.
    pub fn meaning(self) -> Message {
        match self {
            Measure::DirectEncounter => msg!("about-direct"),
            Measure::Buchholz => msg!("about-buchholz"),
            Measure::SonnebornBerger => msg!("about-sonneborn"),
            Measure::Wins => msg!("about-rounds-won"),
            Measure::GamesWon => msg!("about-wins"),
            Measure::GamesWithBlack => msg!("about-black-games"),
            Measure::WinsWithBlack => msg!("about-black-wins"),
            Measure::ProgressiveScore => msg!("about-progressive"),
            Measure::RoundsElectedToPlay => msg!("about-rounds-elected"),
            Measure::AverageBuchholz => msg!("about-average-buchholz"),
            Measure::Koya => msg!("about-koya"),
            Measure::AverageRating => msg!("about-average-rating"),
            Measure::Performance => msg!("about-performance"),
            Measure::ForeBuchholz => msg!("about-fore-buchholz"),
            Measure::PerfectPerformance => msg!("about-perfect-performance"),
            Measure::AveragePerformance => msg!("about-average-performance"),
            Measure::AveragePerfectPerformance => msg!("about-average-perfect"),
            Measure::OwnRating => msg!("about-own-rating"),
        }
    }
}

impl Label for Scoring {
    fn label(&self) -> Message {
        msg!(
            "scoring-in-words",
            win = self.win.value(),
            draw = self.draw.value(),
            loss = self.loss.value(),
            bye = self.pairing_bye.value()
        )
    }
}
