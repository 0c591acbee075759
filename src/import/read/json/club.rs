//! What a game file says of the club itself: how its site looks, and what its lists show.

use std::ops::RangeInclusive;

use serde_json::value::RawValue;

use super::syntax;
use crate::club::fact::{Crest, TextKind, clean_all};
use crate::i18n::{Label, Message};
use crate::import::rows::SiteDetails;

impl SiteDetails {
    /// Takes one of the file's own fields. `None` for a key that is none of these.
    pub(super) fn read(&mut self, key: &str, value: &RawValue) -> Option<Result<(), Message>> {
        let listing = &mut self.listing;
        Some(match key {
            "crest" | "escudo" => self.read_crest(value),
            "color" | "colour" => (syntax::cell(value).trim().parse())
                .map(|color| self.identity.accent = Some(color))
                .map_err(|_| msg!("json-color")),
            "meets" => text(value, TextKind::Name).map(|text| self.identity.meets = text),
            "rating_name" => {
                text(value, TextKind::Name).map(|text| self.identity.rating_name = text)
            }
            "club_email" => {
                text(value, TextKind::Name).map(|text| self.identity.contact.email = text)
            }
            "club_phone" => {
                text(value, TextKind::Name).map(|text| self.identity.contact.phone = text)
            }
            "terms" => text(value, TextKind::Prose).map(|text| self.settings.terms = text),
            "hide_after_months" => {
                number(value, 0..=120).map(|months| listing.hides_after_months = months)
            }
            "change_months" => number(value, 1..=12).map(|months| listing.change_months = months),
            "published_groups" => names(value).map(|labels| listing.published_labels = labels),
            _ => return None,
        })
    }

    fn read_crest(&mut self, value: &RawValue) -> Result<(), Message> {
        let given = syntax::string(value).ok_or(msg!("json-crest"))?;
        match given.trim() {
            name if is_picture_name(name) => self.crest_file = Some(name.into()),
            address => {
                let crest = Crest::from_address(address).ok_or(msg!("json-crest"))?;
                self.identity.crest = Some(crest);
            }
        }
        Ok(())
    }
}

/// Only a picture beside the game file, so that a file can send no reader to another address.
fn is_picture_name(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let endings = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"];
    let is_allowed = |c: char| c.is_alphanumeric() || "-_. ".contains(c);
    endings.iter().any(|ending| lower.ends_with(ending))
        && name.len() <= 100
        && name.starts_with(char::is_alphanumeric)
        && !name.contains("..")
        && name.chars().all(is_allowed)
}

pub fn text(value: &RawValue, kind: TextKind) -> Result<String, Message> {
    let mut text = String::from(syntax::string(value).ok_or(msg!("json-not-text"))?);
    clean_all([(&mut text, kind)]).map_err(|kind| kind.label())?;
    Ok(text)
}

pub fn names(value: &RawValue) -> Result<Vec<String>, Message> {
    let items = syntax::list(value).ok_or(msg!("json-not-a-list"))?;
    let names = items.iter().map(|item| text(item, TextKind::Name));
    names.collect()
}

pub fn number(value: &RawValue, range: RangeInclusive<u8>) -> Result<u8, Message> {
    let least = u32::from(*range.start());
    let most = u32::from(*range.end());
    match syntax::cell(value).trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(msg!("json-number", least = least, most = most)),
    }
}
