//! Names as text: tidied, folded for searching and sorting, and shortened.

use crate::unicode;

pub const TRF_NAME_CHARS: usize = 33;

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
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{3164}' | '\u{feff}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
    )
}

/// One Unicode form, single spaces, and nothing invisible.
pub fn tidy(name: &str) -> String {
    // These Latin letters are visible and composed already, and most names have no others.
    if name
        .chars()
        .all(|c| matches!(c, ' '..='~' | 'À'..='ɏ' | 'Ḁ'..='ỿ'))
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
    let mut bare = unicode::without_marks(text);
    if bare.is_ascii() {
        bare.make_ascii_lowercase();
        return bare;
    }
    let plain = |c| match c {
        'đ' => 'd',
        'ł' => 'l',
        'ø' => 'o',
        'ı' => 'i',
        other => narrow(other),
    };
    bare.chars()
        .filter(|&c| !is_invisible(c))
        .flat_map(char::to_lowercase)
        .map(plain)
        .collect()
}

/// Whether every word of a folded search is somewhere in a folded name.
pub fn matches(name: &str, search: &str) -> bool {
    search.split([' ', ',']).all(|word| name.contains(word))
}

/// As much of a name as a TRF has room for.
pub fn cut_for_trf(name: &str) -> String {
    let kept: String = name.chars().take(TRF_NAME_CHARS).collect();
    kept.trim_end().into()
}

/// The first of `Ana (2)`, `Ana (3)` and so on that is free.
pub fn numbered(name: &str, is_free: impl Fn(&String) -> bool) -> String {
    let mut all = (2..).map(|number| format!("{name} ({number})"));
    all.find(is_free).expect("the numbers do not end")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_form_do_not_make_another_person_but_accents_may() {
        assert_eq!(key(" JOSE\u{301}\u{a0} Peña ,Ruiz"), key("José Peña, Ruiz"));
        assert_ne!(key("Peña"), key("Pena"));
    }

    #[test]
    fn search_ignores_accents_and_word_order() {
        assert!(matches(&fold("Nguyễn Văn Đức"), &fold("DUC nguyen")));
        assert!(!matches(&fold("Nguyễn Văn Đức"), "duc tran"));
    }
}
