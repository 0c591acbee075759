//! How a text can name an erased person.

use rustc_hash::FxHashSet;

use super::blanking::BLANK;
use crate::club::fact::Player;
use crate::club::public::contacts::{self, PHONE_DIGITS};
use crate::club::{Fact, Id, Ledger, names};

/// A shorter part of a name, such as Luz or Mar, is a common word unless it is written as a name.
const LEAST_LETTERS: usize = 4;
/// Parts of names that are also among the commonest words, or that a great many names share.
const PARTICLES: [&str; 24] = [
    "al", "an", "da", "de", "del", "der", "di", "do", "dos", "el", "he", "la", "las", "le", "los",
    "mi", "no", "san", "so", "the", "thi", "to", "van", "von",
];

/// How surely words name the person, the least sure first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Mention {
    /// It could as well be another player, or a common word.
    Possible,
    /// One word that is in no other player's name.
    OwnWord,
    /// A whole name, two parts of it that no other player has, an e-mail or a phone.
    Certain,
}

/// A run of letters and digits in a text.
struct Word {
    folded: String,
    /// In lower case, with its accents.
    spelling: String,
    is_capitalised: bool,
    /// Which of the text's pieces, as spaces divide them, it is in.
    piece: usize,
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(char::is_whitespace)
}

fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for (piece, text) in pieces(text).enumerate() {
        let text = names::tidy(text);
        let runs = text.split(|c: char| !c.is_alphanumeric());
        words.extend(runs.filter(|run| !run.is_empty()).map(|run| Word {
            folded: names::fold(run),
            spelling: run.to_lowercase(),
            is_capitalised: run.starts_with(char::is_uppercase),
            piece,
        }));
    }
    words
}

fn folded_words(text: &str) -> Vec<String> {
    words(text).into_iter().map(|word| word.folded).collect()
}

fn names_of(player: &Player) -> impl Iterator<Item = &String> {
    player.aliases.iter().chain([&player.name])
}

fn is_within(phrase: &[String], name: &[String]) -> bool {
    phrase.len() < name.len() && phrase.iter().all(|word| name.contains(word))
}

/// One name or alias of an erased person.
struct Name {
    /// Without initials and numbers.
    parts: Vec<Word>,
    /// For each other player who has any of the parts: those that they have.
    shared: FxHashSet<Vec<String>>,
}

impl Name {
    fn new(name: &str) -> Name {
        let mut parts = words(name);
        parts.retain(|part| part.folded.matches(char::is_alphabetic).count() > 1);
        Name {
            parts,
            shared: FxHashSet::default(),
        }
    }

    fn part(&self, folded: &str) -> Option<&Word> {
        self.parts.iter().find(|part| part.folded == folded)
    }

    fn is_shared(&self, words: &[Word]) -> bool {
        let has_all = |theirs: &Vec<String>| words.iter().all(|word| theirs.contains(&word.folded));
        self.shared.iter().any(has_all)
    }

    fn in_word(&self, word: &Word) -> Option<Mention> {
        let part = self.part(&word.folded)?;
        if PARTICLES.contains(&word.folded.as_str()) {
            return word.is_capitalised.then_some(Mention::Possible);
        }
        // Accents may be left out, but other accents make another word: Lần is not Lan.
        let is_spelt_alike = word.spelling == part.spelling || word.spelling == part.folded;
        let is_a_name =
            word.folded.chars().count() >= LEAST_LETTERS || (word.is_capitalised && is_spelt_alike);
        if is_a_name && !self.is_shared(std::slice::from_ref(word)) {
            Some(Mention::OwnWord)
        } else {
            Some(Mention::Possible)
        }
    }

    fn is_in_pair(&self, pair: &[Word]) -> bool {
        pair[0].folded != pair[1].folded
            && pair.iter().all(|word| self.in_word(word).is_some())
            && !self.is_shared(pair)
    }
}

#[derive(Default)]
pub struct Traces {
    /// The folded words of each whole name, alias, e-mail and phone.
    phrases: FxHashSet<Vec<String>>,
    names: Vec<Name>,
    /// The folded words of other players' names that have all of a phrase, and more.
    longer_names: FxHashSet<Vec<String>>,
    /// A phone is known by its last digits, however it is spaced and with or without its country.
    phones: FxHashSet<String>,
}

impl Traces {
    /// Collects the traces from those records of erased people that the ledger still holds.
    pub fn of(ledger: &Ledger, erased: &FxHashSet<Id>) -> Traces {
        let mut traces = Traces::default();
        for (record, fact) in ledger.ever() {
            if let Fact::Player(player) = fact
                && erased.contains(&record)
            {
                traces.add(player);
            }
        }
        if traces.is_empty() {
            return traces;
        }
        for (record, fact) in ledger.facts() {
            if let Fact::Player(other) = fact
                && !erased.contains(&record)
            {
                traces.note_shared_parts(other);
            }
        }
        traces
    }

    fn add(&mut self, player: &Player) {
        for typed in names_of(player) {
            // The words of an address in a name, such as "gmail", are no parts of that name.
            let name = contacts::removed_from(typed).unwrap_or_else(|| typed.clone());
            self.names.push(Name::new(&name));
            self.add_phrase(&name);
            for email in pieces(typed).filter(|piece| contacts::has_email(piece)) {
                self.add_phrase(email);
            }
            self.add_phone(typed);
        }
        self.add_phrase(&player.email);
        self.add_phrase(&player.phone);
        self.add_phone(&player.phone);
    }

    fn add_phrase(&mut self, text: &str) {
        let words = folded_words(text);
        if !words.is_empty() {
            self.phrases.insert(words);
        }
    }

    fn add_phone(&mut self, text: &str) {
        let digits = text.replace(|c: char| !c.is_ascii_digit(), "");
        if let Some(start) = digits.len().checked_sub(PHONE_DIGITS) {
            self.phones.insert(digits[start..].into());
        }
    }

    fn note_shared_parts(&mut self, other: &Player) {
        let theirs: Vec<String> = names_of(other)
            .flat_map(|name| folded_words(name))
            .collect();
        for name in &mut self.names {
            let shared = theirs.iter().filter(|word| name.part(word).is_some());
            let shared: Vec<String> = shared.cloned().collect();
            if !shared.is_empty() {
                name.shared.insert(shared);
            }
        }
        for name in names_of(other) {
            let words = folded_words(name);
            if self.phrases.iter().any(|own| is_within(own, &words)) {
                self.longer_names.insert(words);
            }
        }
    }

    /// How surely the phrase that begins at this word names them. "Eva" may stand for Eva Luz, and
    /// "Ana Paz" for Ana Paz Gil when "Gil" is beside it.
    fn in_phrase(&self, phrase: &[String], words: &[Word], start: usize) -> Mention {
        let before = words[..start].last();
        let after = words.get(start + phrase.len());
        let may_be_meant = |longer: &Vec<String>| {
            let continues = |word: &Word| longer.contains(&word.folded);
            is_within(phrase, longer)
                && (phrase.len() == 1 || before.into_iter().chain(after).any(continues))
        };
        if self.longer_names.iter().any(may_be_meant) {
            Mention::Possible
        } else if phrase.len() == 1 {
            Mention::OwnWord
        } else {
            Mention::Certain
        }
    }

    pub fn is_empty(&self) -> bool {
        self.phrases.is_empty() && self.phones.is_empty()
    }

    /// The surest mention in a text.
    pub fn mention(&self, text: &str) -> Option<Mention> {
        self.by_piece(text).into_iter().max().flatten()
    }

    /// The text with a blank for each piece that may name the person.
    pub fn blanked(&self, text: &str) -> String {
        let mut blanked = String::new();
        for (piece, mention) in pieces(text).zip(self.by_piece(text)) {
            if mention.is_some() {
                blanked.push_str(BLANK);
                blanked.push_str(&piece[piece.trim_end().len()..]);
            } else {
                blanked.push_str(piece);
            }
        }
        blanked
    }

    fn by_piece(&self, text: &str) -> Vec<Option<Mention>> {
        let mut mentions = vec![None; pieces(text).count()];
        let mut mark = |piece: usize, mention| mentions[piece] = mentions[piece].max(mention);
        let words = words(text);
        for name in &self.names {
            for word in &words {
                mark(word.piece, name.in_word(word));
            }
            let pairs = words.windows(2).filter(|pair| name.is_in_pair(pair));
            for word in pairs.flatten() {
                mark(word.piece, Some(Mention::Certain));
            }
        }
        for phrase in &self.phrases {
            for (start, run) in words.windows(phrase.len()).enumerate() {
                if run.iter().map(|word| &word.folded).eq(phrase) {
                    let mention = self.in_phrase(phrase, &words, start);
                    for word in run {
                        mark(word.piece, Some(mention));
                    }
                }
            }
        }
        let mut digits = Vec::new();
        for word in &words {
            let own = word.folded.chars().filter(char::is_ascii_digit);
            digits.extend(own.map(|digit| (digit, word.piece)));
        }
        for run in digits.windows(PHONE_DIGITS) {
            let number: String = run.iter().map(|&(digit, _)| digit).collect();
            if self.phones.contains(&number) {
                for &(_, piece) in run {
                    mark(piece, Some(Mention::Certain));
                }
            }
        }
        mentions
    }
}

#[cfg(test)]
mod tests {
    use super::Mention::*;
    use super::*;

    fn traces(erased: &str, other: &str) -> Traces {
        let player = |name: &str| Player {
            name: name.into(),
            ..Player::default()
        };
        let mut traces = Traces::default();
        traces.add(&Player {
            email: "x.y@example.org".into(),
            phone: "+1 787 555 0123".into(),
            ..player(erased)
        });
        traces.note_shared_parts(&player(other));
        traces
    }

    #[test]
    fn a_name_is_told_from_a_common_word_and_from_another_players_name() {
        for (erased, other, text, expected) in [
            ("Eva Luz", "Ana", "Eva cheated", Some(OwnWord)),
            ("Eva Luz", "Eva Paz", "Eva cheated", Some(Possible)),
            ("Eva Luz", "Eva Paz", "ask luz, eva", Some(Certain)),
            ("Eva Luz", "Ana", "se fue la luz", Some(Possible)),
            ("Eva Luz", "Ana", "una nueva evaluación", None),
            ("Trần Thị Lan", "Ana", "Lan used her phone", Some(OwnWord)),
            ("Trần Thị Lan", "Ana", "Lần đầu", Some(Possible)),
            ("Lê Thị Hà", "Ana", "Ha was late", Some(OwnWord)),
            ("Nguyễn Văn An", "Ana", "An error", Some(Possible)),
            ("Nguyễn Văn An", "Ana", "told Văn An", Some(Certain)),
            ("Ana de la Paz", "Beto", "error de la hoja", None),
            ("Ana B. Paz", "Beto", "group B", None),
            ("Ana Paz Gil", "Ana Paz Sol", "Ana Paz", Some(Possible)),
            ("Eva", "Ana", "Eva cheated", Some(OwnWord)),
            ("Eva", "Eva Luz", "Eva Luz owes 5 euros", Some(Possible)),
            ("Eva", "Eva Luz", "Eva cheated", Some(Possible)),
            ("Ana Paz", "Ana Paz Gil", "Ana Paz Gil paid", Some(Possible)),
            ("Ana Paz", "Ana Paz Gil", "Gil, Ana Paz", Some(Possible)),
            ("Ana Paz", "Ana Paz Gil", "Ana Paz paid", Some(Certain)),
            ("Ana", "Beto", "write to X.Y@example.org", Some(Certain)),
            ("Ana a@mail.com", "Beto", "or b@mail.com", None),
            ("Ana a@mail.com", "Beto", "or a@mail.com", Some(Certain)),
            ("Ana", "Beto", "call 555-01-23", Some(Certain)),
        ] {
            assert_eq!(traces(erased, other).mention(text), expected, "{text}");
        }
    }

    #[test]
    fn only_the_words_that_name_them_are_blanked() {
        let text = "10 euros to Eva Luz,\non 555 0123. Ask Eva.";
        assert_eq!(
            traces("Eva Luz", "Ana").blanked(text),
            "10 euros to … …\non … … Ask …"
        );
    }
}
