//! The words for kinds of event and for tie-breaks.

use super::{System, TieBreak};
use crate::i18n::Message;

labels! {
    System {
        League => msg!("system-league"),
        Match => msg!("system-match"),
        Swiss => msg!("system-swiss"),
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
}
