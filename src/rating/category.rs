//! Levels of play by rating. They name a level, not a title held.

use serde::{Deserialize, Serialize};

use crate::chess::Rating;
use crate::i18n::Message;

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Category {
    pub from: Rating,
    pub name: CategoryName,
}

/// A standard name is translated; a club's own is shown as typed.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum CategoryName {
    Beginner,
    Third,
    Second,
    First,
    ExpertWcm,
    ExpertWfm,
    CandidateMaster,
    FideMaster,
    InternationalMaster,
    Grandmaster,
    SuperGrandmaster,
    WorldCandidate,
    WorldChampion,
    Own(String),
}

labels! {
    CategoryName {
        Beginner => msg!("category-beginner"),
        Third => msg!("category-third"),
        Second => msg!("category-second"),
        First => msg!("category-first"),
        ExpertWcm => msg!("category-expert", title = "WCM"),
        ExpertWfm => msg!("category-expert", title = "WFM"),
        CandidateMaster => msg!("category-cm"),
        FideMaster => msg!("category-fm"),
        InternationalMaster => msg!("category-im"),
        Grandmaster => msg!("category-gm"),
        SuperGrandmaster => msg!("category-super-gm"),
        WorldCandidate => msg!("category-candidate"),
        WorldChampion => msg!("category-champion"),
        Own(name) => Message::verbatim(name),
    }
}

/// The table of the Puerto Real centre.
pub fn standard() -> Vec<Category> {
    use CategoryName::*;
    [
        (1000, Beginner),
        (1400, Third),
        (1600, Second),
        (1800, First),
        (2000, ExpertWcm),
        (2100, ExpertWfm),
        (2200, CandidateMaster),
        (2300, FideMaster),
        (2400, InternationalMaster),
        (2500, Grandmaster),
        (2600, SuperGrandmaster),
        (2700, WorldCandidate),
        (2800, WorldChampion),
    ]
    .map(|(from, name)| Category {
        from: Rating(from),
        name,
    })
    .into()
}

pub fn of(table: &[Category], rating: Rating) -> Option<&CategoryName> {
    table
        .iter()
        .filter(|category| category.from <= rating)
        .max_by_key(|category| category.from)
        .map(|found| &found.name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_category_starts_on_its_number() {
        let table = standard();
        assert_eq!(of(&table, Rating(999)), None);
        assert_eq!(of(&table, Rating(1399)), Some(&CategoryName::Beginner));
        assert_eq!(of(&table, Rating(1400)), Some(&CategoryName::Third));
        assert_eq!(of(&table, Rating(2882)), Some(&CategoryName::WorldChampion));
    }
}
