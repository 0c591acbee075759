//! When two spellings are one name, and when they only look alike.

use crate::sorting::Sorting;
use crate::unicode;

/// ASCII for its full-width forms.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) {
        char::from((u32::from(c) - 0xfee0) as u8)
    } else {
        c
    }
}

/// Marks of direction, joining and hyphenation, which text copied from a chat or a page carries.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// One Unicode form, single spaces, and nothing invisible.
pub fn tidy(name: &str) -> String {
    if name
        .bytes()
        .all(|byte| byte.is_ascii_graphic() || byte == b' ')
    {
        return single_spaced(name);
    }
    let visible: String = name.chars().filter(|&c| !is_invisible(c)).collect();
    let visible: String = unicode::composed(&visible)
        .chars()
        .map(|c| if c.is_control() { ' ' } else { narrow(c) })
        .collect();
    single_spaced(&visible)
}

fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}

/// Equal for names that differ only in letter case, spacing or Unicode form. Peña and Pena differ.
pub fn key(name: &str) -> String {
    let key = tidy(name).to_lowercase();
    if key.contains(',') {
        key.replace(" ,", ",").replace(", ", ",")
    } else {
        key
    }
}

/// Lower case without accents, for searching and sorting.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = |c| match c {
        'đ' => 'd',
        'ł' => 'l',
        'ø' => 'o',
        'ı' => 'i',
        other => narrow(other),
    };
    unicode::without_marks(text)
        .chars()
        .filter(|&c| !is_invisible(c))
        .flat_map(char::to_lowercase)
        .map(plain)
        .collect()
}

/// Whether every word of a folded search is somewhere in a folded name.
pub fn matches(name: &str, search: &str) -> bool {
    search.split([' ', ',']).all(|word| name.contains(word))
}

/// Equal for names that may be one person: with or without accents, or with the words in another
/// order.
pub fn likeness(name: &str) -> String {
    let folded = fold(name);
    let mut words: Vec<&str> = folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    words.order();
    words.join(" ")
}

/// Whether the first may be the second with a slip of typing, or with words left out. Both are
/// results of [`likeness`]. A number is never a slip: "Liga 2025" is not "Liga 2026".
pub fn may_be_mistyped(typed: &str, meant: &str) -> bool {
    let digits = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "");
    let most_slips = match meant.len() {
        0..4 => 0,
        4..10 => 1,
        _ => 2,
    };
    let is_near = typed.len().abs_diff(meant.len()) <= most_slips
        && strsim::osa_distance(typed, meant) <= most_slips;
    let is_part = (typed.split(' ')).all(|word| meant.split(' ').any(|theirs| theirs == word));
    (is_near || is_part) && digits(typed) == digits(meant)
}

pub fn initials(name: &str) -> String {
    let letters = name
        .split([' ', ',', '-', '.'])
        .filter_map(|word| word.chars().find(|c| c.is_alphanumeric()));
    letters
        .map(|letter| format!("{}.", letter.to_uppercase()))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn share_a_word(one: &str, other: &str) -> bool {
    let (one, other) = (likeness(one), likeness(other));
    one == other
        || one
            .split(' ')
            .any(|word| word.len() > 2 && other.split(' ').any(|theirs| theirs == word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_form_do_not_make_another_person_but_accents_may() {
        assert_eq!(key(" JOSE\u{301}\u{a0} Peña ,Ruiz"), key("José Peña, Ruiz"));
        assert_ne!(key("Peña"), key("Pena"));
        assert_eq!(likeness("Peña, José"), likeness("Jose Pena"));
    }

    #[test]
    fn a_slip_is_a_letter_or_two_or_a_missing_word_and_never_a_number() {
        let is_slip = |typed, meant| may_be_mistyped(&likeness(typed), &likeness(meant));
        assert!(is_slip("Marta Olmdeo", "Marta Olmedo"));
        assert!(is_slip("Marta", "Olmedo, Marta"));
        assert!(is_slip("Betto", "Beto"));
        assert!(!is_slip("Eva", "Ava"));
        assert!(!is_slip("Marta Ruiz", "Marta Olmedo"));
        assert!(!is_slip("Liga 2025", "Liga 2026"));
    }

    #[test]
    fn search_ignores_accents_and_word_order() {
        assert!(matches(&fold("Nguyễn Văn Đức"), &fold("DUC nguyen")));
        assert!(!matches(&fold("Nguyễn Văn Đức"), "duc tran"));
    }
}
