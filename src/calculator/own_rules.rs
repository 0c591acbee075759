//! A club's own rules, which a calculator's link carries so that it means the same to everyone.

use std::sync::OnceLock;

use crate::club::{Method, RuleSet, settings};
use crate::format::link::Params;

/// The value of `rules` in such a link.
pub const CODE: &str = "own";

/// [`read`] needs a JSON parser, which the page fetches only for such a link. So the calculators do
/// not name that function, and whoever has it puts it here.
pub static READER: OnceLock<fn(&Params) -> Option<RuleSet>> = OnceLock::new();

pub fn read(params: &Params) -> Option<RuleSet> {
    let method: Method = serde_json::from_str(params.get("method")).ok()?;
    let categories = serde_json::from_str(params.get("categories")).ok();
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
    let params = Params::default().with("rules", CODE).with("method", method);
    if rules.categories == rules.method.preset().rules().categories {
        return params;
    }
    let categories = serde_json::to_string(&rules.categories).expect("rules have only text keys");
    params.with("categories", categories)
}
