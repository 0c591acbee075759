//! Finding players, and a player's private file.

use serde::{Deserialize, Serialize};

use super::{OrganiserView, describe};
use crate::chess::{PlayerIdx, Pool};
use crate::club::fact::{Player, Topic};
use crate::club::identity::people;
use crate::club::public::{Audience, PublicPlayer};
use crate::club::{Club, Id, Member, names};
use crate::i18n::{Label, Message};
use crate::query::requests::FindPlayers;
use crate::query::{Named, Page};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Found {
    pub player: Named,
    /// Their numbers, and a namesake's year of birth and games.
    pub details: Vec<Message>,
    pub closeness: Closeness,
}

/// How well a player fits what was typed, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum Closeness {
    Number,
    /// The whole name or an alias, apart from accents and the order of its words.
    Name,
    /// Each word typed begins one of theirs.
    WordStarts,
    /// As "ana" is in "Mariana". It is offered, and never chosen unasked.
    Within,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PlayerFile {
    pub named: Named,
    pub player: Player,
    pub public_name: String,
    /// Whether they are shown by initials only because they are under 18.
    pub has_initials_as_minor: bool,
    /// The player's number, with the club's prefix.
    pub number: Option<String>,
    /// The records joined to this one, each with all that it says.
    pub duplicates: Vec<(Named, Vec<Message>)>,
    pub conduct: Vec<Message>,
    /// Initial ratings and adjustments, each with its record if it can be withdrawn.
    pub entries: Vec<(Option<Id>, Message)>,
}

fn is_numbered(club: &Club, player: &Player, search: &str) -> bool {
    let plain = |text: &str| {
        names::fold(text)
            .replace(['-', ' '], "")
            .trim_start_matches('0')
            .to_string()
    };
    let numbers = [
        player.number.map(|number| club.with_prefix(number)),
        player.number.map(|number| number.to_string()),
        Some(player.member_number.clone()),
    ];
    numbers
        .iter()
        .flatten()
        .any(|number| !number.is_empty() && plain(number) == plain(search))
}

pub fn find_players(view: OrganiserView, query: &FindPlayers) -> Page<Found> {
    let search = names::fold(&names::tidy(&query.search));
    let typed = names::key(&query.search);
    let scored = |(at, member): (PlayerIdx, &Member)| {
        let name = names::fold(&member.player.name);
        let all = member
            .player
            .aliases
            .iter()
            .fold(format!(" {name}"), |all, alias| {
                all + " " + &names::fold(alias)
            })
            .replace(',', " ");
        let closeness = match () {
            _ if member.erased => return None,
            _ if search.contains(|c: char| c.is_ascii_digit())
                && member
                    .records()
                    .filter_map(|record| view.ledger.player(record))
                    .any(|player| is_numbered(view.club, player, &search)) =>
            {
                Closeness::Number
            }
            _ if people::may_be_named(&member.player, &search) => Closeness::Name,
            _ if search
                .split([' ', ','])
                .all(|word| all.contains(&format!(" {word}"))) =>
            {
                Closeness::WordStarts
            }
            _ if names::matches(&all, &search) => Closeness::Within,
            _ => return None,
        };
        // Peña before Pena, for someone who typed the ñ.
        let as_typed = names::matches(&names::key(&member.player.name), &typed);
        Some((closeness, !as_typed, name, at))
    };
    let mut found: Vec<_> = PlayerIdx::enumerate(&view.club.members)
        .filter_map(scored)
        .collect();
    found.sort_unstable();
    Page::of(
        found.iter(),
        query.page,
        query.size.max(1) as usize,
        |&(closeness, .., at)| {
            let member = view.club.member(at);
            let born = member
                .player
                .birth
                .filter(|_| !member.tag.is_empty())
                .map(|birth| msg!("born-in", year = birth.year()));
            let standing = view
                .rated
                .replay
                .standing(view.rated.pool(None), at)
                .filter(|_| !member.tag.is_empty());
            let played = standing.map(|standing| msg!("games-count", count = standing.games));
            let unvalidated = (member.player.unvalidated && view.rated.rules().marks_unvalidated)
                .then_some(msg!("mark-unvalidated"));
            Found {
                closeness,
                player: view.rated.named(at),
                details: view
                    .rated
                    .numbers(at)
                    .into_iter()
                    .chain(born)
                    .chain(played)
                    .chain(unvalidated)
                    .collect(),
            }
        },
    )
}

pub fn player_file(view: OrganiserView, id: Id) -> Result<PlayerFile, Message> {
    let at = view
        .club
        .find(id)
        .filter(|&at| !view.club.member(at).erased)
        .ok_or(msg!("player-not-found"))?;
    let member = view.club.member(at);
    let today = view.rated.today;
    let own = |id: Id| view.ledger.player(id);
    let conduct = [
        member.conduct.standing(today).map(|fault| {
            msg!(
                "conduct-faults",
                count = fault.level,
                day = fault.wiped_on()
            )
        }),
        member
            .conduct
            .suspended_until(today)
            .map(|day| msg!("conduct-suspended", day = day)),
        member
            .conduct
            .expulsion()
            .map(|fault| msg!("conduct-expelled", day = fault.day)),
    ];
    let initial_ratings = view
        .club
        .initial_ratings
        .iter()
        .filter(|(_, initial_rating)| initial_rating.player == at)
        .map(|&(id, initial_rating)| {
            let what = msg!("line-opening", source = initial_rating.source.label());
            (
                Some(id),
                initial_rating.day,
                initial_rating.pool.unwrap_or(Pool::All),
                initial_rating.rating.get().to_string(),
                what,
            )
        });
    let adjustments = view
        .club
        .adjustments
        .iter()
        .filter(|(_, adjustment)| adjustment.player == at)
        .map(|&(id, adjustment)| {
            (
                (!adjustment.for_fault).then_some(id),
                adjustment.day,
                adjustment.pool,
                format!("{:+}", adjustment.points),
                adjustment.label(),
            )
        });
    let entry = |(id, day, pool, amount, what): (Option<Id>, _, Pool, String, Message)| {
        let note = id
            .map(|id| view.note(Topic::Reason, id))
            .unwrap_or_default();
        (
            id,
            msg!(
                "rating-entry",
                day = day,
                pool = pool.label(),
                amount = amount,
                what = what,
                note = note
            ),
        )
    };
    Ok(PlayerFile {
        named: view.rated.named(at),
        number: view.club.player_number(member),
        // Its own fields only, so that saving copies nothing from a merged record that may be
        // parted again. Initials are the exception, since either record can ask for them.
        player: Player {
            public_id: member.player.public_id,
            ..own(member.id).unwrap_or(&member.player).clone()
        },
        public_name: PublicPlayer::of(view.club, at, today, Audience::Public).name,
        has_initials_as_minor: member.player.public_id.is_none()
            && view.club.shows_initials_of(member, today),
        duplicates: member
            .duplicates
            .iter()
            .filter_map(|&id| {
                Some((
                    Named {
                        id,
                        name: own(id)?.name.clone(),
                    },
                    describe::describe(view, view.ledger.get(id)?).split_off(1),
                ))
            })
            .collect(),
        conduct: conduct.into_iter().flatten().collect(),
        entries: initial_ratings.chain(adjustments).map(entry).collect(),
    })
}
