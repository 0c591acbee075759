//! A club's groups, for choosing players by them.

use serde::{Deserialize, Serialize};

use crate::chess::PlayerIdx;
use crate::club::fact::Player;
use crate::club::{Group, names};
use crate::query::{Named, RatedClub};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct GroupMembers {
    pub group: Group,
    pub members: Vec<Named>,
}

/// Groups that are offered in one row.
pub type Family = Vec<GroupMembers>;

/// The labels in rows, such as the schools and the sections, and then the bands of age that are
/// anyone's narrowest. Ages are counted in `year`.
pub fn families(rated: RatedClub, year: i32) -> Vec<Family> {
    let club = rated.club;
    let ranked: Vec<PlayerIdx> = PlayerIdx::all(&club.members)
        .filter(|&at| club.member(at).is_ranked(rated.today))
        .collect();
    let players = || ranked.iter().map(|&at| &club.member(at).player);
    let mut labels = Vec::new();
    let mut bands = Vec::new();
    for group in Group::all_of(players(), year) {
        let members = ranked
            .iter()
            .filter(|&&at| group.has(&club.member(at).player, year));
        let members = members.map(|&at| rated.named(at)).collect();
        if matches!(group, Group::Label(_)) {
            labels.push(GroupMembers { group, members });
        } else if players().any(|player| Group::age_band_of(player, year).as_ref() == Some(&group))
        {
            bands.push(GroupMembers { group, members });
        }
    }
    labels.sort_by_cached_key(|label| reading_order(&label.group));
    let mut families = in_rows(labels);
    families.extend((!bands.is_empty()).then_some(bands));
    families
}

/// A key by which "Sub-8" comes before "Sub-10".
pub fn reading_order(group: &Group) -> (String, usize, String) {
    let text = names::fold(&group.to_string());
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    (
        text.replace(|c: char| c.is_ascii_digit(), ""),
        digits.len(),
        digits,
    )
}

/// No two labels of a row share a player. Each label goes in the first row that allows it, and the
/// next to be placed is the one that most rows refuse, which parts two kinds of label exactly.
fn in_rows(labels: Vec<GroupMembers>) -> Vec<Family> {
    let ids: Vec<rustc_hash::FxHashSet<_>> = labels
        .iter()
        .map(|label| label.members.iter().map(|member| member.id).collect())
        .collect();
    let overlaps: Vec<Vec<bool>> = ids
        .iter()
        .map(|own| ids.iter().map(|other| !own.is_disjoint(other)).collect())
        .collect();
    let mut rows: Vec<Vec<usize>> = Vec::new();
    let mut left: Vec<usize> = (0..labels.len()).rev().collect();
    let refuses = |row: &[usize], label: usize| row.iter().any(|&other| overlaps[label][other]);
    while let Some(&next) = left
        .iter()
        .max_by_key(|&&label| rows.iter().filter(|row| refuses(row, label)).count())
    {
        left.retain(|&label| label != next);
        match rows.iter_mut().find(|row| !refuses(row, next)) {
            Some(row) => row.push(next),
            None => rows.push(vec![next]),
        }
    }
    let family = |mut row: Vec<usize>| {
        row.sort_unstable();
        row.into_iter().map(|at| labels[at].clone()).collect()
    };
    rows.into_iter().map(family).collect()
}

/// A player's labels, and their narrowest band of age.
pub fn of_player(player: &Player, year: i32) -> Vec<Group> {
    let labels = player.labels.iter().cloned().map(Group::Label);
    labels.chain(Group::age_band_of(player, year)).collect()
}

/// Whether a folded search names one of the player's labels, or a band of age that has them.
pub fn is_searched(player: &Player, year: i32, search: &str) -> bool {
    let mut labels = player.labels.iter();
    labels.any(|label| is_part_of(&names::fold(label), search))
        || age_band_in(search).is_some_and(|band| band.has(player, year))
}

/// "Group 1" is no part of "Group 10".
fn is_part_of(label: &str, search: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let after = label.split_once(search).map(|(_, after)| after);
    after.is_some_and(|after| !(search.ends_with(is_digit) && after.starts_with(is_digit)))
}

/// As the page names a band in any of its languages, or as "U12" and "65+".
fn age_band_in(search: &str) -> Option<Group> {
    let digits: String = search.chars().filter(char::is_ascii_digit).collect();
    let words: String = search
        .chars()
        .filter(|&c| c.is_alphabetic() || c == '+')
        .collect();
    match words.as_str() {
        "u" | "under" | "sub" => digits.parse().ok().map(Group::Under),
        "+" | "andover" | "anosomas" | "tutuoi" => digits.parse().ok().map(Group::Senior),
        _ => None,
    }
}
