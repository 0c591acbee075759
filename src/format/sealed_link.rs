//! What travels between phones as a link: a report, a sign-up, a notice and its reply.
//!
//! A sealed link is a link's fields with a checksum last, so that one cut short is never taken for
//! whole.
//! The checksum proves nothing else: anyone can write a sealed link.

use crate::club::Id;
use crate::form::Params;
use crate::i18n::Message;

const SEAL: &str = "check";
const SEAL_DIGITS: usize = 8;

fn checksum(fields: &Params) -> String {
    Id::ROOT.derive(fields.to_string()).to_string()[..SEAL_DIGITS].into()
}

pub fn sealed(fields: Params) -> Params {
    let checksum = checksum(&fields);
    fields.with(SEAL, checksum)
}

pub fn unsealed(mut link_fields: Params) -> Result<Params, Message> {
    let seal = link_fields.get(SEAL).to_string();
    link_fields.remove(SEAL);
    if seal == checksum(&link_fields) {
        Ok(link_fields)
    } else {
        Err(msg!("link-damaged"))
    }
}

/// Every sealed link in the messages that were pasted, in order. One that is cut short is an error
/// in its place.
pub fn find_all(messages: &str) -> Vec<Result<Params, Message>> {
    let queries = messages
        .split_whitespace()
        .flat_map(|word| word.split('#').skip(1))
        .filter_map(|link| link.split_once('?'));
    let read = |query: &str| {
        // The next message can begin right after the checksum.
        let seal = query
            .rfind(&format!("&{SEAL}="))
            .ok_or(msg!("link-damaged"))?;
        let query = query
            .get(..seal + SEAL.len() + 2 + SEAL_DIGITS)
            .ok_or(msg!("link-damaged"))?;
        Params::read(query).and_then(unsealed).map(sealed)
    };
    queries
        .filter(|(route, _)| route.ends_with("receive"))
        .map(|(_, query)| read(query))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_in_its_message_and_refused_when_cut_anywhere() {
        let link_fields = sealed(
            Params::default()
                .with("name", "Peña & <b> #1?")
                .with("result", "1/2-1/2"),
        );
        let link = format!("https://club.test/#/club/receive?{link_fields}");
        assert_eq!(
            find_all(&format!("Hola: ({link}). Gracias")),
            [Ok(link_fields)]
        );
        assert!((0..link.len()).all(|end| find_all(&link[..end]).iter().all(Result::is_err)));
    }

    #[test]
    fn every_link_of_several_pasted_messages_is_found() {
        let [one, other] = ["Ana", "Beto"].map(|name| sealed(Params::default().with("name", name)));
        let link = |link_fields: &Params| format!("https://club.test/#/club/receive?{link_fields}");
        let pasted = format!(
            "Ana: {}Beto dice: {} https://club.test/#/ranking?pool=all\n{}",
            link(&one),
            &link(&one)[..40],
            link(&other)
        );
        assert_eq!(
            find_all(&pasted),
            [Ok(one), Err(msg!("link-damaged")), Ok(other)]
        );
    }
}
