//! Faults that are planted to show that the simulator can fail.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::model::Real;
use super::promises::Promise;
use super::shown::{Entry, Shown};
use super::world::{TabAt, World};
use super::{Broken, run};
use crate::club::fact::{Report, Schedule};
use crate::club::{Action, Club, Edit, Id};
use crate::command::Context;

const MOST_SEEDS: u64 = 1000;
/// How often each fault is planted, at least.
const TIMES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, strum::EnumIter)]
pub enum Fault {
    Doubling,
    Loss,
}

impl Fault {
    fn add_to(self, edit: &mut Edit, record: Id, shown: &Shown) {
        let fact = shown.ledger.get(record).unwrap().clone();
        match self {
            Fault::Doubling => edit.put(record.derive("planted"), fact),
            Fault::Loss => edit.set(record, None),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, strum::EnumIter)]
enum Kind {
    Typed,
    Imported,
    Reported,
    ClubNight,
    Keizer,
    League,
    Swiss,
    Adjustment,
}

/// `None` for a game whose event is gone.
fn kind_of(shown: &Shown, &Entry { record, real, .. }: &Entry) -> Option<Kind> {
    let mut reports = shown.club.reports.iter();
    Some(match real {
        Real::InRound { event, .. } => {
            match shown.club.events.iter().find(|own| own.id == event)? {
                event if event.is_keizer() => Kind::Keizer,
                event if event.event.schedule == Schedule::Free => Kind::Swiss,
                _ => Kind::League,
            }
        }
        Real::OnNight { .. } => Kind::ClubNight,
        Real::Adjustment(_) => Kind::Adjustment,
        _ if reports.any(|&(id, _)| Report::game_record(id) == record) => Kind::Reported,
        _ if shown.ledger.origin(record)?.action == Action::Import => Kind::Imported,
        _ => Kind::Typed,
    })
}

/// As if a merge had done it, and asked nothing.
fn verdict_on(world: &mut World, shown: &Shown, record: Id, fault: Fault) -> Option<Promise> {
    let mut edit = Edit::new(Action::Game);
    fault.add_to(&mut edit, record, shown);
    let mut ledger = shown.ledger.clone();
    ledger.write(edit, world.stamp());
    let club = Club::of(&ledger);
    let mut faulty = Shown::of(ledger, club, shown.known, &mut world.identities);
    faulty.questions.clear();
    let broken = world.check_entries(&faulty).err();
    broken.map(|Broken(promise, _)| promise)
}

/// Every game of a settled club is doubled and lost in turn, so an exemption that reached beyond its
/// own game would show here.
#[test]
fn a_planted_doubling_and_a_planted_loss_of_each_kind_of_game_are_caught() {
    let mut caught = BTreeMap::<(Kind, Fault), usize>::new();
    for seed in 0..MOST_SEEDS {
        let mut world = World::new(seed, false);
        run(&mut world).unwrap();
        let shown = world.shown(TabAt { device: 0, tab: 0 });
        for entry @ &Entry { real, record, .. } in &shown.entries {
            let Some(kind) = kind_of(&shown, entry) else {
                continue;
            };
            let is_single = shown.copies(real).count() == 1;
            let moves_someone = shown
                .living()
                .any(|member| entry.members.contains(&member.id));
            let [not_lost, not_doubled] = real.promises();
            for (fault, promise, is_unmeant) in [
                (
                    Fault::Doubling,
                    not_doubled,
                    moves_someone && !world.model.was_repeated(real, shown.known),
                ),
                (
                    Fault::Loss,
                    not_lost,
                    !world.model.was_given_up(real, shown.known),
                ),
            ] {
                if is_single && is_unmeant {
                    let verdict = verdict_on(&mut world, &shown, record, fault);
                    assert_eq!(verdict, Some(promise), "seed {seed}: {fault:?} of {real:?}");
                    *caught.entry((kind, fault)).or_default() += 1;
                }
            }
        }
        let often = caught.values().filter(|&&times| times >= TIMES);
        if often.count() == Kind::iter().count() * Fault::iter().count() {
            return println!("Caught in {} clubs: {caught:?}", seed + 1);
        }
    }
    panic!("some kind of game is hardly ever played: {caught:?}");
}

/// A fault in one kind of command, which strikes a game that the command has nothing to do with.
#[derive(Clone, Copy)]
pub struct Planted {
    fault: Fault,
    is_faulty: fn(Action) -> bool,
}

impl Planted {
    /// Whether the edit now has the fault.
    pub fn spoil(self, edit: &mut Edit, context: Context, shown: &Shown) -> bool {
        let records = edit.changes().iter().map(|change| change.record);
        let own: Vec<Real> = records.flat_map(|record| shown.reals_in(record)).collect();
        let bystander = shown
            .entries
            .iter()
            .find(|entry| kind_of(shown, entry) == Some(Kind::Typed) && !own.contains(&entry.real));
        let is_due = (self.is_faulty)(edit.action) && edit.alters(context.ledger);
        let Some(entry) = bystander.filter(|_| is_due) else {
            return false;
        };
        self.fault.add_to(edit, entry.record, shown);
        true
    }
}

#[test]
fn an_undo_an_import_or_an_answer_that_doubles_or_loses_another_game_is_caught() {
    let commands: [fn(Action) -> bool; 3] = [
        |action| matches!(action, Action::Undo(_)),
        |action| action == Action::Import,
        |action| action == Action::Decision,
    ];
    for is_faulty in commands {
        for fault in Fault::iter() {
            let verdicts = (0..MOST_SEEDS).filter_map(|seed| {
                let mut world = World::new(seed, false);
                world.planted = Some(Planted { fault, is_faulty });
                let broken = run(&mut world).err().map(|Broken(promise, _)| promise);
                world.has_planted.then_some(broken)
            });
            let expected = [Some(Promise::ACommandChangesGamesOnlyAsItIsMeantTo); TIMES];
            assert_eq!(
                verdicts.take(TIMES).collect::<Vec<_>>(),
                expected,
                "{fault:?}"
            );
        }
    }
}
