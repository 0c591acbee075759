use crate::calculator::guide;
use crate::club::Preset;
use crate::testing::*;

#[test]
fn the_guide_follows_the_settings() {
    let mut rules = Preset::Utuado.rules();
    rules.daily_limit = Some(7);
    rules.discipline = None;
    let text: String = guide::describe(&rules).iter().map(english).collect();
    assert!(
        text.contains("first 7 games") && text.contains("1000") && !text.contains("fault"),
        "{text}"
    );
}
