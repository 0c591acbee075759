//! An event for the feed, without what would say who has a label that is not published.

use super::FeedWriter;
use crate::chess::PlayerIdx;
use crate::club::event::Rounds;
use crate::club::fact::{self, Prizes};
use crate::club::group::is_among;
use crate::club::{ClubEvent, Group, Id};
use crate::format::feed::teams::{Disclosure, TeamTables};
use crate::format::feed::{FeedEntrant, FeedEvent, FeedSystem};
use crate::tournament::{Scoring, System};

impl FeedWriter<'_> {
    pub(super) fn event(&self, own: &ClubEvent, at: u64) -> FeedEvent {
        let event = &own.event;
        let place = |&id: &Id| self.place(self.club.find(id)?);
        // An imported event's id is a hash of its first game, names and all.
        let is_hidden =
            |player: PlayerIdx| self.players[player.index()].id != self.club.member(player).id;
        let games = own.games.iter().map(|&game| self.club.game(game));
        let mut players = games.clone().flat_map(|game| game.players.both());
        let first = games.filter(|game| game.id.derive("event") == own.id);
        let mut hashed = first.flat_map(|game| game.players.both());
        let hides_a_name = (event.clock.is_none() && players.any(is_hidden))
            || hashed.any(|player| self.club.member(player).has_other_name());
        let entrant = |entrant: &fact::Entrant| {
            Some(FeedEntrant {
                player: place(&entrant.player)?,
                rating: entrant.rating,
                withdrawn: entrant.withdrawn,
            })
        };
        // Who must not meet is the organiser's own business, and is not published.
        let regulations = &event.regulations;
        FeedEvent {
            id: match hides_a_name {
                true => Id::ROOT.derive("event").nth(at),
                false => own.id,
            },
            name: event.name.clone(),
            system: match (regulations.keizer, event.system) {
                (Some(keizer), _) => FeedSystem::Keizer(keizer),
                (None, System::League) => FeedSystem::League,
                (None, System::Match) => FeedSystem::Match,
                (None, System::Swiss) => FeedSystem::Swiss,
                (None, System::Cup) => FeedSystem::Cup,
            },
            days: own.days,
            clock: event.clock,
            schedule: event.schedule.clone(),
            open: event.open,
            tie_breaks: event.tie_breaks.clone(),
            rounds: regulations.rounds,
            scoring: Some(regulations.scoring).filter(|&scoring| scoring != Scoring::USUAL),
            first_color: regulations.first_color,
            half_games_rule: regulations.half_games_rule,
            baku: regulations.baku,
            virtual_points: regulations.renamed(|id| place(&id)).virtual_points,
            section: event.section,
            prizes: Some(self.prizes(own)).filter(|prizes| *prizes != Prizes::default()),
            teams: self.teams(own),
            entrants: event.entrants.iter().filter_map(entrant).collect(),
            not_levelled: event.not_levelled.iter().filter_map(place).collect(),
        }
    }

    fn teams(&self, event: &ClubEvent) -> Option<TeamTables> {
        let told = Disclosure {
            names_team: &|label| is_among(label, &self.club.listing.published_labels),
            // The scores that are left in a feed are all public.
            has_initials: &|_| false,
            name_in_team: &|player, label| {
                let public = &self.players[player.index()];
                is_among(label, &public.labels).then(|| public.label())
            },
        };
        TeamTables::of(self.club, event, self.replay.as_of, &told)
    }

    /// A reader who does not know everyone in a group would give its prize to the wrong player.
    /// With one prize each, the groups after it depend on it.
    fn prizes(&self, event: &ClubEvent) -> Prizes {
        let field = match event.event.prizes.groups.is_empty() {
            true => Vec::new(),
            false => Rounds::of(self.club, event, self.replay.as_of).field,
        };
        let is_known = |group: &Group| {
            let Group::Label(label) = group else {
                return false;
            };
            let is_told = |at: PlayerIdx| {
                event.has_label(self.club, at, label)
                    == is_among(label, &self.players[at.index()].labels)
            };
            is_among(label, &self.club.listing.published_labels)
                && field.iter().copied().all(is_told)
        };
        let mut prizes = event.event.prizes.clone();
        if prizes.one_each {
            let known = prizes
                .groups
                .iter()
                .take_while(|group| is_known(group))
                .count();
            prizes.groups.truncate(known);
        }
        prizes.groups.retain(is_known);
        prizes
    }
}
