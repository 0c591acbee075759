use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use strum::IntoEnumIterator;

use super::*;

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => sources(path),
        Some(extension) if extension == "rs" && !path.ends_with("i18n/tests.rs") => {
            fs::read_to_string(path).unwrap()
        }
        _ => String::new(),
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

/// Each use of a message in the code, with the text of its arguments.
fn uses() -> Vec<(String, String)> {
    let code: String = sources(Path::new("src"))
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect();
    let call = |(at, _): (usize, &str)| {
        let name = code[..at]
            .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
            .next()?;
        let (id, rest) = code[at + 2..]
            .trim_start()
            .strip_prefix('"')?
            .split_once('"')?;
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        ["msg", "t"]
            .contains(&name)
            .then(|| (id.to_string(), rest[..end].to_string()))
    };
    code.match_indices("!(").filter_map(call).collect()
}

/// Each message of a language, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let topics = fs::read_dir(format!("src/i18n/{}", language.code())).unwrap();
    let source: String = topics
        .map(|topic| fs::read_to_string(topic.unwrap().path()).unwrap())
        .collect();
    assert!(
        FluentResource::try_new(source.clone()).is_ok(),
        "{language:?} does not parse"
    );
    let mut messages = BTreeMap::new();
    for entry in source
        .replace("\n ", " ")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (id, text) = entry.split_once(" =").unwrap();
        let variable = |rest: &str| {
            rest.chars()
                .take_while(|c| c.is_ascii_alphanumeric() || *c == '_')
                .collect()
        };
        assert!(
            messages
                .insert(
                    id.to_string(),
                    text.split('$').skip(1).map(variable).collect()
                )
                .is_none(),
            "{id} is there twice"
        );
    }
    messages
}

#[test]
fn no_message_is_missing_or_unused_in_any_language() {
    let used: BTreeSet<String> = uses().into_iter().map(|(id, _)| id).collect();
    for language in Language::iter() {
        let defined: BTreeSet<String> = messages(language).into_keys().collect();
        let missing: Vec<_> = used.difference(&defined).collect();
        let unused: Vec<_> = defined.difference(&used).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?} lacks {missing:?} and does not use {unused:?}"
        );
    }
}

#[test]
fn every_language_uses_the_same_variables_and_the_code_gives_them() {
    let english = messages(Language::English);
    for (id, variables) in Language::iter().flat_map(messages) {
        assert_eq!(Some(&variables), english.get(&id), "{id}");
    }
    for (id, arguments) in uses() {
        for variable in english.get(&id).into_iter().flatten() {
            assert!(
                arguments.contains(&format!("{variable} =")),
                "{id} is used without {variable}"
            );
        }
    }
}

#[test]
fn the_catalog_has_every_topic() {
    for language in Language::iter() {
        let catalog = language.catalog();
        for id in messages(language).keys() {
            assert!(catalog.bundle.has_message(id), "{language:?} lacks {id}");
        }
    }
}

#[test]
fn a_quoted_text_brings_no_control_code() {
    let quoted = Message::verbatim("a\u{1b}[2J\u{9b}b\r\nc");
    assert_eq!(
        Language::English.catalog().text(&quoted),
        "a\u{fffd}[2J\u{fffd}b\nc"
    );
}

#[test]
fn counts_choose_the_plural() {
    let games = |language: Language, count: u32| {
        language.catalog().text(&msg!("games-count", count = count))
    };
    assert_eq!(
        [games(Language::Spanish, 1), games(Language::Spanish, 2)],
        ["1 partida", "2 partidas"]
    );
    assert_eq!(games(Language::Vietnamese, 1), "1 ván");
}

#[test]
fn a_prize_has_its_place_as_an_ordinal() {
    let places = |language: Language| {
        let catalog = language.catalog();
        [1u32, 2, 3, 4, 11, 13, 22, 41, 50]
            .map(|place| catalog.text(&msg!("prize-overall", place = place)))
            .join(" ")
    };
    assert_eq!(
        places(Language::English).replace(" place", ""),
        "1st 2nd 3rd 4th 11th 13th 22nd 41st 50th"
    );
    assert_eq!(
        places(Language::Spanish).replace(" puesto", ""),
        "1.er 2.º 3.er 4.º 11.º 13.er 22.º 41.er 50.º"
    );
}

#[test]
fn the_language_comes_from_the_start_of_a_tag() {
    assert_eq!(
        ["es-PR", "vi_VN.UTF-8", "est"].map(Language::from_tag),
        [Some(Language::Spanish), Some(Language::Vietnamese), None]
    );
}
