//! Two changes to one record, put together field by field.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// `onto` with what `changed` changes in `base`, and whether both had changed one field. There
/// `changed` wins.
pub fn three_way_merge<T: Serialize + DeserializeOwned>(
    base: &T,
    changed: &T,
    onto: &T,
) -> Option<(T, bool)> {
    let [base, changed, onto] = [base, changed, onto].map(serde_json::to_value);
    let mut merged = onto.ok()?;
    let clashed = apply(&base.ok()?, &changed.ok()?, &mut merged);
    Some((serde_json::from_value(merged).ok()?, clashed))
}

fn apply(base: &Value, changed: &Value, onto: &mut Value) -> bool {
    match (base, changed, onto) {
        _ if base == changed => false,
        (Value::Object(base), Value::Object(changed), Value::Object(onto))
            if base.keys().eq(changed.keys()) && base.keys().eq(onto.keys()) =>
        {
            onto.iter_mut()
                .filter_map(|(field, onto)| {
                    apply(&base[field], &changed[field], onto).then_some(())
                })
                .count()
                > 0
        }
        (_, _, onto) => ![base, changed].contains(&&std::mem::replace(onto, changed.clone())),
    }
}
