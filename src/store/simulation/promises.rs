//! What a club promises, and how often each promise was really checked.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

use strum::IntoEnumIterator;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, strum::EnumIter)]
pub enum Promise {
    NoAdjustmentIsLost,
    NoAdjustmentIsDoubled,
    AQuestionHasAnAnswer,
    WhatWaitsForAnAnswerHasItsQuestion,
    AnAnswerThatIsOfferedIsTaken,
    WhatAnAnswerKeepsIsThere,
    NoPersonIsDoubled,
    NoGameIsLost,
    NoGameIsDoubled,
    NoGameIsInvented,
    OnlyALinkAReturnOrWorkDoneApartRaisesAQuestion,
    DevicesWithTheSameBatchesAgree,
    NothingOfAnErasedPersonIsLeft,
    NoHashOfAnErasedNameIsLeft,
    ARecordJoinedToAnErasedOneIsErased,
    HistoriesAddUp,
    AResumedReplayIsTheWholeOne,
    TheFeedReplaysToTheOrganisersNumbers,
    AMergeIsTheUnionOfBoth,
    ARestartLosesNothing,
    QuestionsComeToAnEnd,
    DevicesThatSwappedFilesHoldTheSame,
    AGameThatIsNotRefusedIsThere,
    ACorrectionThatIsNotRefusedIsMade,
    ASyncGivesEachSideTheUnionOrLeavesItAsItWas,
    DevicesThatShareABackupHoldTheSame,
    TwoVolunteersOnGitHubGiveOutNoNumberTwice,
    TwoVolunteersOnGitHubEndWithTheSameClub,
    AGameBeforeATypedListIsAskedAbout,
    AListIsAskedAboutOnce,
    ATypedListIsWherePlayersStartOrWhereTheyAreIfItIncludesTheGame,
    NoGameIsRatedBeforeATypedRatingUnasked,
    PairingTouchesNoOtherGame,
    AllWhoAreTickedButOneGetABoard,
    ASeasonsRoundsFollowOneAnother,
    OnlyABoardOfTonightPassesSomeoneOver,
    MidnightDoesNotEndANight,
    ABoardPairedAfterMidnightIsOfTheSameNight,
    AnExcuseGivenAheadCountsOnceInTheNextRoundUnlessItsPlayerComes,
    ANightThatWasPairedAheadCanBePlayedToday,
    APostponedResultLeavesTonightAsItWas,
    OnlyAnAbsenceFromARoundThatWasHeldIsPaidAndOnce,
    NobodyIsAtTwoBoardsOfANight,
    ANewPlayerIsAdded,
    AnErasureIsNeverRefused,
    ACommandChangesGamesOnlyAsItIsMeantTo,
    ASignUpTakesANumberOnlyForANewcomer,
    ALinkThatIsNotRefusedIsInTheClub,
    TheOrganiserSeesEveryDispute,
    ASettingHoldsFromItsDay,
    ADatedChangeHoldsOnlyTheSettingsThatItChanges,
    ASheetImportedTwiceActsOnce,
    EveryRowIsInTheClub,
    AGameHasTheDayPlayersAndResultOfItsRow,
    AnUndoOrARedoReachesEveryGameOfItsAction,
    ACommandSentTwiceActsOnce,
    OnlyChangedChangesTheClub,
    ChangedMeansThatSomethingWasWritten,
    StoredMeansThatTheStorageHasIt,
}

/// A promise that the club broke, and the particulars.
#[derive(Debug)]
pub struct Broken(pub Promise, pub String);

pub type Verified<T = ()> = Result<T, Broken>;

#[derive(Clone, Copy, Default)]
struct Count {
    checked: u64,
    excused: u64,
}

#[derive(Default)]
pub struct Tally(BTreeMap<Promise, Count>);

thread_local!(static TALLY: RefCell<Tally> = RefCell::default());

pub fn expect(holds: bool, promise: Promise, particulars: impl FnOnce() -> String) -> Verified {
    expect_unless(false, holds, promise, particulars)
}

/// A case that is excused could not have failed, so it does not count as checked.
pub fn expect_unless(
    is_excused: bool,
    holds: bool,
    promise: Promise,
    particulars: impl FnOnce() -> String,
) -> Verified {
    TALLY.with_borrow_mut(|tally| {
        let count = tally.0.entry(promise).or_default();
        count.checked += u64::from(!is_excused);
        count.excused += u64::from(is_excused);
    });
    if is_excused || holds {
        Ok(())
    } else {
        Err(Broken(promise, particulars()))
    }
}

impl Tally {
    pub fn of_this_thread() -> Tally {
        TALLY.take()
    }

    pub fn add(&mut self, other: &Tally) {
        for (&promise, theirs) in &other.0 {
            let count = self.0.entry(promise).or_default();
            count.checked += theirs.checked;
            count.excused += theirs.excused;
        }
    }

    fn count(&self, promise: Promise) -> Count {
        self.0.get(&promise).copied().unwrap_or_default()
    }

    pub fn never_checked(&self) -> Vec<Promise> {
        Promise::iter()
            .filter(|&promise| self.count(promise).checked == 0)
            .collect()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:>10} {:>10}", "checked", "excused")?;
        for promise in Promise::iter() {
            let Count { checked, excused } = self.count(promise);
            writeln!(f, "{checked:>10} {excused:>10}  {promise:?}")?;
        }
        Ok(())
    }
}
