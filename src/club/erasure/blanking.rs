//! The texts that can name a person, and how a name is taken out of those that must stay.

use crate::club::Fact;

/// Takes the place of one word, so that two copies of a text can still be compared word by word.
pub const BLANK: &str = "…";

impl Fact {
    /// The text in it where an organiser may have typed anyone's name.
    pub fn free_text(&self) -> Option<&String> {
        match self {
            Fact::Note(note) => Some(&note.text),
            Fact::Name(text) | Fact::About(text) => Some(text),
            Fact::Event(event) => Some(&event.name),
            Fact::Site(site) => Some(&site.terms),
            Fact::Identity(identity) => Some(&identity.meets),
            Fact::Player(player) => Some(&player.terms.as_ref()?.guardian),
            _ => None,
        }
    }

    pub(super) fn free_text_mut(&mut self) -> Option<&mut String> {
        match self {
            Fact::Note(note) => Some(&mut note.text),
            Fact::Name(text) | Fact::About(text) => Some(text),
            Fact::Event(event) => Some(&mut event.name),
            Fact::Site(site) => Some(&mut site.terms),
            Fact::Identity(identity) => Some(&mut identity.meets),
            Fact::Player(player) => Some(&mut player.terms.as_mut()?.guardian),
            _ => None,
        }
    }
}

/// Of two copies of one fact, a word that either has blanked stays blank.
pub fn keep_blanks(ours: &mut Fact, theirs: &Fact) {
    let (Some(our_text), Some(their_text)) = (ours.free_text_mut(), theirs.free_text()) else {
        return;
    };
    if !their_text.contains(BLANK) {
        return;
    }
    let mut their_words = their_text.split_inclusive(char::is_whitespace);
    *our_text = our_text
        .split_inclusive(char::is_whitespace)
        .map(|our_word| match their_words.next() {
            Some(their_word) if their_word.trim_end() == BLANK => their_word,
            _ => our_word,
        })
        .collect();
}
