//! The questions about a later copy of a sheet in which names or dates have changed throughout.

use super::review::Check;
use crate::i18n::Message;

/// The codes of the answers, as `--read` takes them.
pub const NEW_NAME: &str = "new-name";
pub const OLD_NAME: &str = "old-name";
pub const ONE_BY_ONE: &str = "one-by-one";
pub const SAME: &str = "same";
pub const DIFFERENT: &str = "different";

/// What someone is called in the earlier copy and in the later.
pub struct NameChange {
    pub old: String,
    pub new: String,
}

fn check(topic: String, text: Message, choices: Vec<(Message, &str)>) -> Check {
    Check::new(&topic, text, choices).for_this_import()
}

impl NameChange {
    fn topic(&self) -> String {
        format!("{}>{}", self.old, self.new)
    }

    pub fn question(&self) -> Check {
        let choices = vec![
            (msg!("renamed-use", name = &self.new), NEW_NAME),
            (msg!("renamed-keep", name = &self.old), OLD_NAME),
            (msg!("renamed-other"), DIFFERENT),
        ];
        let text = msg!("ask-renamed", old = &self.old, new = &self.new);
        check(self.topic(), text, choices)
    }

    /// One question for all of them. `None` unless there are several.
    pub fn question_for_all(changes: &[NameChange]) -> Option<Check> {
        let [first, _, ..] = changes else {
            return None;
        };
        let pair = |change: &NameChange| format!("{} → {}", change.old, change.new);
        let pairs: Vec<String> = changes.iter().map(pair).collect();
        let choices = vec![
            (msg!("renamed-all-use"), NEW_NAME),
            (msg!("renamed-all-keep"), OLD_NAME),
            (msg!("renamed-all-other"), DIFFERENT),
            (msg!("renamed-one-by-one"), ONE_BY_ONE),
        ];
        let topic = format!("{} +{}", first.topic(), changes.len() - 1);
        Some(check(
            topic,
            msg!("ask-all-renamed", names = pairs.join("; ")),
            choices,
        ))
    }
}

/// So many games come again with day and month swapped. One of them is given both ways.
pub fn day_order_question(count: usize, before: Message, after: Message) -> Check {
    let text = msg!(
        "ask-swapped-dates",
        count = count,
        before = before,
        after = after
    );
    let choices = vec![
        (msg!("swapped-dates-same"), SAME),
        (msg!("swapped-dates-other"), DIFFERENT),
    ];
    check("swapped-dates".into(), text, choices)
}
