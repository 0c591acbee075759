//! An export of games is opened again at once, so that the user hears of anything that it loses.

use std::collections::BTreeSet;

use crate::chess::{Pool, Rating};
use crate::club::public::Audience;
use crate::format::export::games::Names;
use crate::format::review::Answers;
use crate::i18n::{Label, Message};
use crate::import::{self, File, Opened};
use crate::query::{Lists, RatedClub};

fn ratings(rated: RatedClub, names: &Names) -> BTreeSet<(String, Pool, Option<Rating>)> {
    let mut ratings = BTreeSet::new();
    for pool in rated.pools() {
        for listed in rated.list(pool) {
            let name = names.player(listed.player).to_string();
            ratings.insert((name, pool, listed.rating));
        }
    }
    ratings
}

/// Empty when the file gives the same lists as the club.
pub fn notes(rated: RatedClub, file: &File, names: &Names) -> Vec<Message> {
    let files = std::slice::from_ref(file);
    let opened = import::open(files, &Answers::default(), rated.today, &|_| {});
    let Ok(Opened::Draft(mut draft)) = opened else {
        return Vec::new();
    };
    let rules = &rated.club.rules.first;
    let as_of = rated.replay.as_of;
    let preset = rules.method.preset();
    let mut notes = Vec::new();
    if draft.rules.is_none() && draft.likely_preset().0.rules() != *rules {
        notes.push(match preset.rules() == *rules {
            true => msg!("export-no-rules", rules = preset.label()),
            false => msg!("export-no-settings"),
        });
    }
    let club = draft.take_club(rules.clone(), as_of);
    let before = ratings(rated, names);
    let after = ratings(
        Lists::new(&club, as_of).rated_club(&club, rated.today),
        &Names::of(&club, as_of, Audience::Club),
    );
    let differing: BTreeSet<&String> = before
        .symmetric_difference(&after)
        .map(|(name, ..)| name)
        .collect();
    if !differing.is_empty() {
        notes.push(msg!("export-differs", count = differing.len()));
    }
    notes
}
