//! A club with its replay and its lists, which is what every query reads.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
use strum::IntoEnumIterator;

use super::Named;
use super::publish::PublishedLists;
use crate::chess::{Day, PlayerIdx, Pool, Rating};
use crate::club::fact::IndexedGame;
use crate::club::public::{Audience, PublicPlayer};
use crate::club::replay::Listed;
use crate::club::{Club, ClubEvent, Group, Id, Replay, RuleSet};
use crate::format::feed::teams::TeamTables;
use crate::format::wording;
use crate::i18n::Message;

/// A replay, and each pool's list once it has been asked for.
pub struct Lists {
    replay: Replay,
    lists: [OnceCell<Vec<Listed>>; 4],
    /// Whether the lists are a feed's own, because the replay gave others.
    differs: bool,
    /// A feed's team standings, by event.
    teams: Vec<(Id, TeamTables)>,
}

/// One replay of one club.
#[derive(Clone, Copy)]
pub struct RatedClub<'a> {
    pub club: &'a Club,
    pub replay: &'a Replay,
    pub today: Day,
    lists: &'a Lists,
}

impl Lists {
    pub fn new(club: &Club, as_of: Day) -> Lists {
        Lists::of(Replay::run(club, as_of))
    }

    pub fn of(replay: Replay) -> Lists {
        Lists {
            replay,
            lists: Default::default(),
            differs: false,
            teams: Vec::new(),
        }
    }

    /// The lists of `club`, which is the same as the one that these are of until the day `changed`.
    pub fn resume(&mut self, club: &Club, changed: Day) {
        self.replay.resume(club, self.replay.as_of, changed);
        self.lists = Default::default();
    }

    /// If the replay differs from what a feed published, the published lists stand.
    pub fn or_published(mut self, club: &Club, published: Option<&PublishedLists>) -> Lists {
        let Some(published) = published else {
            return self;
        };
        self.teams.clone_from(&published.teams);
        for pool in Pool::iter() {
            let ours = self.replay.list(club, pool);
            let theirs = published.list(club, pool);
            let numbers = |list: &[Listed]| -> FxHashSet<_> {
                list.iter().map(|row| (row.player, row.rating)).collect()
            };
            let agrees = numbers(&ours) == numbers(&theirs);
            self.differs |= !agrees;
            self.lists[pool as usize] = if agrees { ours } else { theirs }.into();
        }
        self
    }

    pub fn as_of(&self) -> Day {
        self.replay.as_of
    }

    pub fn rated_club<'a>(&'a self, club: &'a Club, today: Day) -> RatedClub<'a> {
        RatedClub {
            club,
            replay: &self.replay,
            today,
            lists: self,
        }
    }
}

impl<'a> RatedClub<'a> {
    pub fn list(self, pool: Pool) -> &'a [Listed] {
        self.lists.lists[pool as usize].get_or_init(|| self.replay.list(self.club, pool))
    }

    /// `None` for a player who is not in that list.
    pub fn row(self, pool: Pool, player: PlayerIdx) -> Option<&'a Listed> {
        self.list(pool).iter().find(|row| row.player == player)
    }

    /// `None` for an unrated player.
    pub fn rating(self, pool: Pool, player: PlayerIdx) -> Option<Rating> {
        self.replay.standing(pool, player)?.shown()
    }

    /// Two for each game.
    pub fn appearances(self, pool: Pool) -> u32 {
        self.list(pool).iter().map(|row| row.games).sum()
    }

    pub fn published_teams(self, event: Id) -> Option<TeamTables> {
        let found = self.lists.teams.iter().find(|(id, _)| *id == event);
        found.map(|(_, tables)| tables.clone())
    }

    pub fn replay_differs(self) -> bool {
        self.lists.differs
    }

    /// The pools that have anyone in them.
    pub fn pools(self) -> impl Iterator<Item = Pool> {
        self.rules()
            .pools()
            .iter()
            .copied()
            .filter(move |&pool| !self.list(pool).is_empty())
    }

    pub fn rules(self) -> &'a RuleSet {
        self.club.rules.on(self.replay.as_of)
    }

    /// Each with its label, since a member number and a player number are easily confused.
    pub fn numbers(self, player: PlayerIdx) -> Vec<Message> {
        let member = self.club.member(player);
        let mut numbers = Vec::new();
        if !member.player.member_number.is_empty() {
            numbers.push(msg!("as-member", number = &member.player.member_number));
        }
        if let Some(number) = self.club.player_number(member) {
            numbers.push(msg!("as-player", number = number));
        }
        numbers
    }

    pub fn groups(self) -> Vec<Group> {
        let day = self.replay.as_of;
        let members = self.club.members.iter();
        let ranked = members.filter(move |member| member.is_ranked(day));
        Group::all_of(ranked.map(|member| &member.player), day.year())
    }

    pub fn is_in(self, group: &Group, player: PlayerIdx) -> bool {
        group.has(&self.club.member(player).player, self.replay.as_of.year())
    }

    /// What may be said of each member outside the club, by their indices.
    pub fn public_players(self, audience: Audience) -> Vec<PublicPlayer> {
        PublicPlayer::all(self.club, self.replay.as_of, audience)
    }

    /// As the organiser knows them. Whatever leaves the club uses [`Self::public_players`].
    pub fn named(self, player: PlayerIdx) -> Named {
        let member = self.club.member(player);
        Named {
            id: member.id,
            name: member.label(),
        }
    }

    /// The pool asked for, if anyone is in it, or else the one with most games.
    pub fn pool(self, wanted: Option<Pool>) -> Pool {
        self.pools()
            .max_by_key(|&pool| (Some(pool) == wanted, self.appearances(pool)))
            .unwrap_or(self.rules().pool(None))
    }

    pub fn game_in_words(self, game: &IndexedGame) -> Message {
        let name = |player| Message::player_name(&self.named(player).name);
        wording::game_in_words(game, name)
    }

    /// For an event from before the ratings began again, the last lists that it counts in.
    pub fn lists_of_earlier(self, event: &ClubEvent) -> Option<Lists> {
        let last_day = event.last_played(&self.club.games)?;
        let as_of = self.club.last_list_with(last_day, self.replay.as_of);
        (as_of < self.replay.as_of).then(|| Lists::new(self.club, as_of))
    }

    pub fn find_event(self, id: Id) -> Result<&'a ClubEvent, Message> {
        let at = self.club.find_event(id).ok_or(msg!("record-gone"))?;
        Ok(self.club.event(at))
    }

    pub fn find_player(self, id: Id) -> Result<PlayerIdx, Message> {
        self.club.find(id).ok_or(msg!("player-not-found"))
    }
}
