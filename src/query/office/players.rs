//! Finding players, and a player's private file.

use serde::{Deserialize, Serialize};

use super::Office;
use crate::club::fact::{Player, Topic};
use crate::club::{Fact, Id, Member, names};
use crate::i18n::{Label, Message};
use crate::query::{Named, Page};
use crate::rating::Pool;

/// By a few letters of a name or alias, or by a number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindPlayers {
    pub club: Id,
    pub search: String,
    pub page: u32,
    pub size: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Found {
    pub player: Named,
    /// Their numbers, and a namesake's year of birth and games.
    pub details: Vec<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetPlayerFile(pub Id, pub Id);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PlayerFile {
    pub named: Named,
    pub player: Player,
    /// With the club's prefix.
    pub number: Option<String>,
    pub duplicates: Vec<Named>,
    pub conduct: Vec<Message>,
    /// Opening ratings and adjustments, each with its record if it can be withdrawn.
    pub entries: Vec<(Option<Id>, Message)>,
}

fn is_numbered(member: &Member, shown: Option<String>, search: &str) -> bool {
    let plain = |text: &str| names::fold(text).replace(['-', ' '], "").trim_start_matches('0').to_string();
    let numbers =
        [shown, member.player.number.map(|number| number.to_string()), Some(member.player.member_number.clone())];
    numbers.iter().flatten().any(|number| !number.is_empty() && plain(number) == plain(search))
}

impl Office<'_> {
    /// A number matches first, then a name whose words begin as typed, then any that contains them.
    pub fn find_players(self, query: &FindPlayers) -> Page<Found> {
        let search = names::fold(&names::tidy(&query.search));
        let typed = names::key(&query.search);
        let scored = |(member, at): (&Member, u32)| {
            let name = names::fold(&member.player.name);
            let all = member
                .player
                .aliases
                .iter()
                .fold(format!(" {name}"), |all, alias| all + " " + &names::fold(alias))
                .replace(',', " ");
            let closeness = match () {
                _ if member.erased => return None,
                _ if search.contains(|c: char| c.is_ascii_digit())
                    && is_numbered(member, self.club.player_number(member), &search) =>
                {
                    0
                }
                _ if name == search => 1,
                _ if search.split([' ', ',']).all(|word| all.contains(&format!(" {word}"))) => 2,
                _ if names::matches(&all, &search) => 3,
                _ => return None,
            };
            // Peña before Pena, for someone who typed the ñ.
            let as_typed = names::matches(&names::key(&member.player.name), &typed);
            Some((closeness, !as_typed, name, at))
        };
        let mut found: Vec<_> = self.club.members.iter().zip(0..).filter_map(scored).collect();
        found.sort_unstable();
        Page::of(found.iter(), query.page, query.size.max(1) as usize, |&(.., at)| {
            let member = self.club.member(at);
            let born = member
                .player
                .birth
                .filter(|_| !member.tag.is_empty())
                .map(|birth| msg!("born-in", year = birth.year()));
            let standing = self.scene.replay.standing(self.scene.pool(None), at).filter(|_| !member.tag.is_empty());
            let played = standing.map(|standing| msg!("games-count", count = standing.games));
            let unvalidated =
                (member.player.unvalidated && self.scene.rules().marks_unvalidated).then_some(msg!("mark-unvalidated"));
            Found {
                player: self.scene.named(at),
                details: self.scene.numbers(at).into_iter().chain(born).chain(played).chain(unvalidated).collect(),
            }
        })
    }

    pub fn player_file(self, id: Id) -> Result<PlayerFile, Message> {
        let at = self.club.find(id).filter(|&at| !self.club.member(at).erased).ok_or(msg!("player-not-found"))?;
        let (member, today) = (self.club.member(at), self.scene.today);
        let own = |id: Id| if let Some(Fact::Player(player)) = self.ledger.get(id) { Some(&**player) } else { None };
        let conduct = [
            member
                .conduct
                .standing(today)
                .map(|fault| msg!("conduct-faults", count = fault.level, day = fault.wiped_on())),
            member.conduct.suspended_until(today).map(|day| msg!("conduct-suspended", day = day)),
            member.conduct.expulsion().map(|fault| msg!("conduct-expelled", day = fault.day)),
        ];
        let openings = self.club.openings.iter().filter(|(_, opening)| opening.player == at).map(|&(id, opening)| {
            let what = msg!("line-opening", source = opening.source.label());
            (Some(id), opening.day, opening.pool.unwrap_or(Pool::All), opening.rating.get().to_string(), what)
        });
        let adjustments =
            self.club.adjustments.iter().filter(|(_, adjustment)| adjustment.player == at).map(|&(id, adjustment)| {
                (
                    (!adjustment.for_fault).then_some(id),
                    adjustment.day,
                    adjustment.pool,
                    format!("{:+}", adjustment.points),
                    adjustment.label(),
                )
            });
        let entry = |(id, day, pool, amount, what): (Option<Id>, _, Pool, String, Message)| {
            let note = id.map(|id| self.note(Topic::Reason, id)).unwrap_or_default();
            (id, msg!("rating-entry", day = day, pool = pool.label(), amount = amount, what = what, note = note))
        };
        Ok(PlayerFile {
            named: self.scene.named(at),
            number: self.club.player_number(member),
            // Its own fields only, so that saving copies nothing from a merged record that may be parted again.
            player: own(member.id).unwrap_or(&member.player).clone(),
            duplicates: member
                .duplicates
                .iter()
                .map(|&id| Named { id, name: own(id).map(|player| player.name.clone()).unwrap_or_default() })
                .collect(),
            conduct: conduct.into_iter().flatten().collect(),
            entries: openings.chain(adjustments).map(entry).collect(),
        })
    }
}
