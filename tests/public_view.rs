//! The code that writes what leaves a club knows players only as `PublicPlayer`.

use std::fs;
use std::path::Path;

const OUTLETS: [&str; 7] = [
    "src/format/feed",
    "src/format/export",
    "src/format/bulletin.rs",
    "src/format/front_page",
    "src/query/export",
    "src/query/publish/make_feed.rs",
    "src/query/publish/make_bulletins.rs",
];

/// The ways to a member's own record or name.
const PRIVATE: [&str; 4] = [".player.", "member.label(", ".named(", ".member_with("];

fn private_reads(path: &Path) -> Vec<String> {
    if path.to_string_lossy().contains("tests") {
        return Vec::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| private_reads(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code: String = text.split_whitespace().collect();
    let found = PRIVATE.iter().filter(|way| code.contains(**way));
    found
        .map(|way| format!("{}: {way}", path.display()))
        .collect()
}

#[test]
fn no_outlet_reads_a_members_own_record() {
    assert!(!private_reads(Path::new("src/query/organiser")).is_empty());
    for outlet in OUTLETS {
        assert_eq!(private_reads(Path::new(outlet)), [""; 0]);
    }
}
