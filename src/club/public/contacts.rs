//! E-mail addresses and phone numbers that were typed or imported as part of a name.

use crate::club::names;

/// No rating or year has this many digits, and every phone number has.
pub const PHONE_DIGITS: usize = 7;

/// The rest of the name, or `None` if it holds no address or number.
pub fn removed_from(name: &str) -> Option<String> {
    if !name.contains(|c: char| c == '@' || c.is_numeric()) {
        return None;
    }
    let joined = name.replace(" @ ", "@");
    let rest = without_phones(&without_emails(&joined));
    if rest == joined {
        return None;
    }
    let words = rest.split_whitespace();
    let words: Vec<&str> = words
        .filter(|word| word.contains(char::is_alphanumeric))
        .collect();
    let name = words.join(" ");
    Some(names::tidy(
        name.trim_matches([',', ';', ':', '-', '/', '|']),
    ))
}

pub fn has_email(text: &str) -> bool {
    text.split(ends_an_email).any(is_email)
}

fn ends_an_email(c: char) -> bool {
    c.is_whitespace() || ",;:|/<>()[]\"".contains(c)
}

/// An address may lack its `.org` by a slip. A handle such as `@ana` is none.
fn is_email(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| {
        user.contains(char::is_alphanumeric) && host.starts_with(char::is_alphanumeric)
    })
}

fn without_emails(name: &str) -> String {
    let kept = |piece| if has_email(piece) { " " } else { piece };
    name.split_inclusive(ends_an_email).map(kept).collect()
}

fn without_phones(name: &str) -> String {
    let ends_a_phone = |c: char| !c.is_numeric() && !" +-‐‑–./()".contains(c);
    let mut rest = String::new();
    for piece in name.split_inclusive(ends_a_phone) {
        let figures = piece.trim_end_matches(ends_a_phone);
        if figures.matches(char::is_numeric).count() < PHONE_DIGITS {
            rest.push_str(piece);
        } else {
            rest.push(' ');
            rest.push_str(&piece[figures.len()..]);
        }
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_or_a_number_is_taken_out_however_it_is_written() {
        for (typed, rest) in [
            ("ana.ruiz@example.org Ruiz Ana", "Ruiz Ana"),
            ("Ana Ruiz <ana@example.org>", "Ana Ruiz"),
            ("Ruiz, Ana,ana@example.org", "Ruiz, Ana"),
            ("Ana ana @ example.org", "Ana"),
            ("Ana (787) 555-0123", "Ana"),
            ("Ana - +34 600 12 34 56 Ruiz", "Ana Ruiz"),
            ("Lan 0912.345.678", "Lan"),
            ("Ana5550123", "Ana"),
            ("ana@example.org", ""),
        ] {
            assert_eq!(removed_from(typed).as_deref(), Some(rest), "{typed}");
        }
    }

    #[test]
    fn other_names_stay_as_they_are() {
        for name in ["Ana Ruiz", "Ana 2", "Ana (1950)", "@ana", "N.N. 123456"] {
            assert_eq!(removed_from(name), None, "{name}");
        }
    }
}
