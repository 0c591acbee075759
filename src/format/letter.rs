//! What travels between phones as a link: a report, a sign-up, a notice and its reply.
//!
//! A letter is a link's fields with a checksum last, so that one cut short is never taken for whole.
//! The checksum proves nothing else: anyone can write a letter.

use super::link::Params;
use crate::club::Id;
use crate::i18n::Message;

const SEAL: &str = "check";

fn checksum(fields: &Params) -> String {
    Id::ROOT.derive(fields.to_string()).to_string()[..8].into()
}

pub fn sealed(fields: Params) -> Params {
    let checksum = checksum(&fields);
    fields.with(SEAL, checksum)
}

pub fn unsealed(mut letter: Params) -> Result<Params, Message> {
    let seal = letter.get(SEAL).to_string();
    letter.remove(SEAL);
    if seal == checksum(&letter) { Ok(letter) } else { Err(msg!("link-damaged")) }
}

/// The letter in a whole message, as it is pasted.
pub fn find(message: &str) -> Result<Params, Message> {
    let query = message
        .split_whitespace()
        .find_map(|word| word.split_once('#')?.1.split_once('?'))
        .ok_or(msg!("link-damaged"))?
        .1;
    Params::read(query.trim_end_matches(|c: char| !c.is_ascii_hexdigit())).and_then(unsealed).map(sealed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_found_in_its_message_and_refused_when_cut_anywhere() {
        let letter = sealed(Params::default().with("name", "Peña & <b> #1?").with("result", "1/2-1/2"));
        let link = format!("https://club.test/#/club/receive?{letter}");
        assert_eq!(find(&format!("Hola: ({link}). Gracias")), Ok(letter));
        assert!((0..link.len()).all(|end| find(&link[..end]).is_err()));
    }
}
