//! A club's own rules, which a calculator's link carries so that it means the same to everyone.

use std::sync::OnceLock;

use crate::club::{Method, Preset, RuleSet, settings};
use crate::form::{Field, Form, LINK, Params};
use crate::format::link;

/// The value of `rules` in such a link.
pub const CODE: &str = "own";
/// Both hold JSON.
pub const METHOD: Field<String> = Field::text("method");
pub const CATEGORIES: Field<String> = Field::text("categories");

/// [`read`] needs a JSON parser, which the page fetches only for such a link. So the calculators do
/// not name that function, and whoever has it puts it here.
pub static READER: OnceLock<fn(&Params) -> Option<RuleSet>> = OnceLock::new();

/// The preset that a calculator's link names, or the club's own rules.
pub fn or_preset(form: &mut Form, default: Preset) -> RuleSet {
    let rules = if form.params.get(link::RULES) == CODE {
        let own = READER.get().and_then(|read| read(form.params));
        form.check(LINK, own.ok_or(msg!("link-damaged")))
    } else {
        form.chosen(link::RULES).map(Preset::rules)
    };
    rules.unwrap_or(default.rules())
}

pub fn read(params: &Params) -> Option<RuleSet> {
    let method: Method = serde_json::from_str(params.get(METHOD)).ok()?;
    let categories = serde_json::from_str(params.get(CATEGORIES)).ok();
    let preset = method.preset().rules();
    Some(RuleSet {
        method,
        categories: categories.unwrap_or(preset.categories.clone()),
        ..preset
    })
    .filter(|rules| settings::of_method(&rules.method).bad_setting.is_none())
}

/// The fields that [`read`] reads.
pub fn fields(rules: &RuleSet) -> Params {
    let method = serde_json::to_string(&rules.method).expect("rules have only text keys");
    let params = Params::default()
        .with(link::RULES.name, CODE)
        .with(METHOD, method);
    if rules.categories == rules.method.preset().rules().categories {
        return params;
    }
    let categories = serde_json::to_string(&rules.categories).expect("rules have only text keys");
    params.with(CATEGORIES, categories)
}
