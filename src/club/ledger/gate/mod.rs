//! The one way to write to a club's ledger. Forms, undo, imports and links all end here. It is
//! inside `ledger`, whose own methods for writing are private.

pub mod doubts;
pub mod violations;

use rustc_hash::FxHashSet;

use crate::chess::Day;
use crate::club::invariants::{self, Violation};
use crate::club::{Action, Club, Edit, Id, Ledger, Stamp, limits, typed_list};
use crate::i18n::{Label, Message};

/// A new club, of edits that each pass the gate.
pub fn new_club(id: Id, edits: Vec<(Edit, Stamp)>) -> Result<Ledger, Message> {
    let mut ledger = Ledger::empty(id);
    let mut club = Club::empty(id);
    for (edit, stamp) in edits {
        club = write(&mut ledger, &club, edit, stamp)?.unwrap_or(club);
    }
    Ok(ledger)
}

/// A club that is made again from what it published. That may be its last copy, so a broken
/// invariant becomes a question, as after a merge.
pub fn restore_club(id: Id, mut edits: Vec<(Edit, Stamp)>) -> Result<Ledger, Message> {
    for (edit, _) in &mut edits {
        edit.clean().map_err(|kind| kind.label())?;
    }
    Ok(Ledger::for_reading(id, edits))
}

/// Writes the edit, unless that would break an invariant. `club` is what the ledger says before it.
///
/// Gives the club as it is afterwards, or `None` if the edit changes nothing and so was not
/// written.
pub fn write(
    ledger: &mut Ledger,
    club: &Club,
    mut edit: Edit,
    stamp: Stamp,
) -> Result<Option<Club>, Message> {
    edit.clean().map_err(|kind| kind.label())?;
    if !edit.alters(ledger) {
        return Ok(None);
    }
    // An answer is given one question at a time, so it may raise the next. An erasure is a person's
    // right.
    let is_exempt = matches!(
        ledger.original_action(edit.action),
        Action::Decision | Action::Erase
    );
    // A setting or an answer that is written again unchanged must still conflict with another
    // device's change of it.
    if !is_exempt && edit.action != Action::Settings {
        edit.retain(|change| ledger.get(change.record) != change.fact.as_ref());
    }
    let written: FxHashSet<Id> = edit.changes().iter().map(|change| change.record).collect();
    if !is_exempt {
        check_no_conflict(ledger, &written)?;
        check_events_are_open(ledger, club, &edit)?;
        doubts::check_none_are_brought_together(ledger, club, &edit)?;
    }

    let is_undo_or_redo = matches!(edit.action, Action::Undo(_) | Action::Redo(_));
    ledger.append_edit(edit, stamp);
    let after = Club::of(ledger);
    let mut found = if is_exempt {
        Vec::new()
    } else {
        invariants::violations(ledger, &after)
    };
    // A list that is brought back cannot be answered beforehand, so its question comes afterwards.
    found.retain(|violation| match *violation {
        Violation::UnansweredList(day) if is_undo_or_redo => {
            was_list_there_before(ledger, [club, &after], day, &written)
        }
        _ => true,
    });
    // Most clubs have none, and are then spared a second search.
    let known = match found.is_empty() {
        true => FxHashSet::default(),
        false => {
            FxHashSet::from_iter(ledger.without_last(|before| invariants::violations(before, club)))
        }
    };
    let is_new = |violation: &Violation| match *violation {
        _ if known.contains(violation) => false,
        // Two devices issue the same numbers. Parting two records must not be refused for
        // uncovering that.
        Violation::SameNumber(one, other) => written.contains(&one) || written.contains(&other),
        // A list that a club begins with is not stored yet either.
        Violation::UnansweredList(_) => !club.members.is_empty(),
        _ => true,
    };
    let refusal = match limits::check_counts(after.games.len(), after.members.len()) {
        Err(limit)
            if after.games.len() > club.games.len() || after.members.len() > club.members.len() =>
        {
            Some(limit.label())
        }
        _ => found
            .into_iter()
            .find(is_new)
            .map(|violation| violations::refusal(violation, ledger, &after, &written)),
    };
    if let Some(refusal) = refusal {
        ledger.take_back_last();
        return Err(refusal);
    }
    // Last, since it cannot be taken back.
    Ok(Some(if ledger.enforce_erasures_on_last() {
        Club::of(ledger)
    } else {
        after
    }))
}

/// Whether the unanswered list of `day` stood as it is before the last batch, which wrote `written`.
fn was_list_there_before(
    ledger: &mut Ledger,
    [before, after]: [&Club; 2],
    day: Day,
    written: &FxHashSet<Id>,
) -> bool {
    let earlier = ledger.without_last(|ledger| typed_list::records_to_answer(ledger, before, day));
    let earlier = FxHashSet::from_iter(earlier);
    typed_list::records_to_answer(ledger, after, day)
        .iter()
        .all(|record| earlier.contains(record) && !written.contains(record))
}

/// Writing over a conflict would settle it without anyone having seen the other version.
fn check_no_conflict(ledger: &Ledger, written: &FxHashSet<Id>) -> Result<(), Message> {
    if written.iter().any(|&record| ledger.is_in_conflict(record)) {
        Err(msg!("decide-first"))
    } else {
        Ok(())
    }
}

/// The games and byes of an event that was run here and closed do not change, unless the event
/// itself is rewritten.
fn check_events_are_open(ledger: &Ledger, club: &Club, edit: &Edit) -> Result<(), Message> {
    let was_run_here = |event| ledger.began_with(event, Action::Event);
    let closed = club.events.iter().filter(|event| {
        !event.event.open && (event.event.clock.is_some() || was_run_here(event.id))
    });
    let mut closed: FxHashSet<Id> = closed.map(|event| event.id).collect();
    for change in edit.changes() {
        closed.remove(&change.record);
    }

    let mut facts = edit
        .changes()
        .iter()
        .flat_map(|change| [ledger.get(change.record), change.fact.as_ref()])
        .flatten();
    if facts.any(|fact| fact.event().is_some_and(|event| closed.contains(&event))) {
        return Err(msg!("event-is-closed"));
    }
    Ok(())
}
