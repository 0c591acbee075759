//! An entry of a game file's `events`: what the games alone leave to be guessed.

use serde_json::value::RawValue;

use super::{club, syntax};
use crate::club::fact::TextKind;
use crate::club::names;
use crate::i18n::Message;
use crate::import::rows::StatedEvent;
use crate::tournament::System;

impl StatedEvent {
    /// Takes one of the entry's fields. `None` for a key that is none of them.
    pub(super) fn read(&mut self, key: &str, value: &RawValue) -> Option<Result<(), Message>> {
        Some(match key {
            "name" | "nombre" => club::text(value, TextKind::Name).map(|name| self.name = name),
            "system" | "sistema" => system(value).map(|system| self.system = Some(system)),
            "finished" | "terminado" => (syntax::cell(value).parse())
                .map(|is_over| self.is_over = Some(is_over))
                .map_err(|_| msg!("json-true-or-false")),
            "rounds" | "rondas" => club::number(value, 1..=99)
                .map(|rounds| self.regulations.rounds = Some(rounds.into())),
            "tie_breaks" | "desempates" => club::names(value).and_then(|codes| {
                let known: Result<_, _> = codes.iter().map(|code| code.parse()).collect();
                self.tie_breaks = Some(known.map_err(|_| msg!("json-tie-break"))?);
                Ok(())
            }),
            _ => return None,
        })
    }
}

fn system(value: &RawValue) -> Result<System, Message> {
    match names::fold(syntax::cell(value).trim()).as_str() {
        "league" | "liga" | "round robin" | "round-robin" => Ok(System::League),
        "swiss" | "suizo" => Ok(System::Swiss),
        "match" => Ok(System::Match),
        _ => Err(msg!("json-system")),
    }
}
