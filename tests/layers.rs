//! Each folder of `src/` imports only from those before it.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 15] = [
    "chess",
    "i18n",
    "form",
    "rating",
    "tournament",
    "club",
    "format",
    "import",
    "calculator",
    "command",
    "query",
    "store",
    "workflow",
    "cli",
    "web",
];

/// Tests may build their cases with any layer.
fn is_test(path: &Path) -> bool {
    path.file_stem()
        .is_some_and(|name| name == "tests" || name == "simulation")
}

/// Each use of one of the `later` layers, with the file that it is in.
fn uses_of(later: &[&str], path: &Path) -> Vec<String> {
    if is_test(path) {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| uses_of(later, &entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_some_and(|kind| kind == "png") {
        return Vec::new();
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let used = later
        .iter()
        .filter(|layer| code.contains(&format!("crate::{layer}")));
    used.map(|layer| format!("{} uses {layer}", path.display()))
        .collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    for (at, layer) in LAYERS.iter().enumerate() {
        assert_eq!(
            uses_of(&LAYERS[at + 1..], &Path::new("src").join(layer)),
            [""; 0]
        );
    }
}

#[test]
fn every_folder_is_a_layer() {
    let folders = fs::read_dir("src")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir());
    for folder in folders.filter(|folder| !folder.ends_with("bin")) {
        assert!(
            LAYERS.iter().any(|layer| folder.ends_with(layer)),
            "{}",
            folder.display()
        );
    }
}
