//! `--finished` and `--under-way`: the user's word on whether an event is over.

use clap::Args;

use super::Console;
use super::input::LoadedInput;
use crate::club::event::LONGEST_GAP;
use crate::club::{ClubEvent, names};
use crate::i18n::Message;
use crate::rating::Periods;

/// How many events an error lists, and how many are warned of.
const MOST_NAMED: usize = 50;

#[derive(Args)]
pub struct EndingArguments {
    /// Take the event of this name as over, whatever the file suggests. May be repeated
    #[arg(long, value_name = "EVENT")]
    finished: Vec<String>,
    /// Take the event of this name as having rounds to come. May be repeated
    #[arg(long, value_name = "EVENT")]
    under_way: Vec<String>,
}

fn has(given: &[String], name: &str) -> bool {
    given.iter().any(|own| names::key(own) == names::key(name))
}

impl EndingArguments {
    pub fn apply(&self, input: &mut LoadedInput, console: &Console) -> Result<(), Message> {
        self.check(&input.club.events)?;
        let club = &mut input.club;
        let mut is_changed = false;
        for at in 0..club.events.len() {
            let was_over = club.events[at].is_over(input.as_of);
            let name = &club.events[at].event.name;
            if has(&self.finished, name) {
                club.events[at].close(&club.games, input.as_of);
            } else if has(&self.under_way, name) && !has_later_edition(&club.events, at) {
                club.events[at].event.open = true;
            }
            is_changed |= club.events[at].is_over(input.as_of) != was_over;
        }
        // A feed's own lists would otherwise stand against the user's word.
        input.keeps_published_lists &= !is_changed;
        self.warn_of_guesses(input, console);
        Ok(())
    }

    fn check(&self, events: &[ClubEvent]) -> Result<(), Message> {
        let mut known: Vec<String> = events.iter().map(|own| own.event.name.clone()).collect();
        known.sort();
        known.dedup();
        let mut given = self.finished.iter().chain(&self.under_way);
        if let Some(name) = given.find(|name| !has(&known, name)) {
            if known.is_empty() {
                return Err(msg!("cli-no-events", name = name));
            }
            let quoted = known
                .iter()
                .take(MOST_NAMED)
                .map(|own| format!("\"{own}\""));
            let more = (known.len() > MOST_NAMED).then(|| "…".to_string());
            let events = quoted.chain(more).collect::<Vec<_>>().join(", ");
            return Err(msg!("cli-no-such-event", name = name, events = events));
        }
        match self.finished.iter().find(|name| has(&self.under_way, name)) {
            Some(name) => Err(msg!("cli-finished-and-under-way", name = name)),
            None => Ok(()),
        }
    }

    /// The guess changes a number only under rules that wait for an event's end.
    fn warn_of_guesses(&self, input: &LoadedInput, console: &Console) {
        if input.club.rules.first.system().periods() != Periods::Events {
            return;
        }
        for event in input.events_in_doubt.iter().take(MOST_NAMED) {
            let name = &event.name;
            if !has(&self.finished, name) && !has(&self.under_way, name) {
                console.warn(match event.is_over {
                    true => msg!("cli-taken-as-finished", name = name),
                    false => msg!("cli-taken-as-under-way", name = name),
                });
            }
        }
    }
}

/// Last season's league has the same name as the one that is under way.
fn has_later_edition(events: &[ClubEvent], at: usize) -> bool {
    let own = &events[at];
    events.iter().any(|other| {
        let days = own.days.zip(other.days);
        names::key(&other.event.name) == names::key(&own.event.name)
            && days.is_some_and(|((_, ended), (began, _))| began.days_since(ended) > LONGEST_GAP)
    })
}
