//! How a note can name an erased person.

use rustc_hash::FxHashSet;

use crate::club::{Fact, Id, Ledger, names};

/// A phone is known by this many last digits, however it is spaced and with or without its country.
const PHONE_DIGITS: usize = 7;
/// Shorter parts of a name, such as "de" and "van", are common words.
const LEAST_LETTERS: usize = 4;

#[derive(Default)]
pub struct Traces {
    /// Folded names, aliases and e-mails, and the parts of a name that no other player has.
    texts: Vec<String>,
    phones: Vec<String>,
}

fn digits(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii_digit(), "")
}

fn words(name: &str) -> Vec<String> {
    names::likeness(name)
        .split(' ')
        .filter(|word| word.len() >= LEAST_LETTERS)
        .map(String::from)
        .collect()
}

impl Traces {
    /// Collects the traces from those records of erased people that the ledger still holds.
    pub fn of(ledger: &Ledger, erased: &FxHashSet<Id>) -> Traces {
        let (mut traces, mut parts) = (Traces::default(), Vec::new());
        for (_, fact) in ledger.ever().filter(|(record, _)| erased.contains(record)) {
            let Fact::Player(player) = fact else { continue };
            let texts = player
                .aliases
                .iter()
                .chain([&player.name, &player.email, &player.phone]);
            traces.texts.extend(
                texts
                    .filter(|text| !text.is_empty())
                    .map(|text| names::fold(text)),
            );
            let phone = digits(&player.phone);
            traces.phones.extend(
                phone
                    .len()
                    .checked_sub(PHONE_DIGITS)
                    .map(|start| phone[start..].to_string()),
            );
            parts.extend(words(&player.name));
        }
        for (record, fact) in ledger.facts() {
            if let (Fact::Player(other), false) =
                (fact, parts.is_empty() || erased.contains(&record))
            {
                let shared = words(&other.name);
                parts.retain(|part| !shared.contains(part));
            }
        }
        traces.texts.extend(parts);
        traces
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    pub fn are_in(&self, text: &str) -> bool {
        if self.is_empty() {
            return false;
        }
        let (folded, digits) = (names::fold(text), digits(text));
        self.texts
            .iter()
            .any(|trace| names::mentions(&folded, trace))
            || self.phones.iter().any(|phone| digits.contains(phone))
    }
}
