//! What a ledger says now, with players and events as dense indices.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::discipline::{self, Conduct};
use super::fact::{
    Adjustment, Charge, Event, Game, Identity, InitialRating, Listing, MinorsShown, Player, Report,
    SeasonStart, Site,
};
use super::member_resolver::{self, MemberResolver};
use super::rules::RuleBook;
use super::{Fact, Id, Ledger, Preset, dated_settings, names, typed_list};
use crate::chess::{ByColor, Day, EventIdx, GameIdx, PlayerIdx};
use crate::club::fact::{IndexedBye, IndexedGame};
use crate::sorting::Sorting;

#[derive(Clone, PartialEq, Debug)]
pub struct Member {
    pub id: Id,
    /// Unlike `id`, it cannot be computed from their name.
    pub anonymous_id: Id,
    pub player: Player,
    pub junior_until: Option<Day>,
    pub erased: bool,
    pub erased_on: Option<Day>,
    /// The records that were merged into this one.
    pub duplicates: Vec<Id>,
    /// Tells namesakes apart. Empty for a name that nobody shares.
    pub tag: String,
    pub conduct: Conduct,
}

impl Member {
    pub fn is_ranked(&self, day: Day) -> bool {
        let is_unlisted =
            self.player.unlisted && self.player.listed_until.is_none_or(|last| day > last);
        let has_left = self.player.left.is_some_and(|left| left <= day);
        !self.erased && !is_unlisted && !has_left && !self.conduct.is_expelled(day)
    }

    /// The day on which they left, or were expelled or erased. `None` if they are ranked `today`.
    pub fn gone_on(&self, today: Day) -> Option<Day> {
        let expelled = self.conduct.expulsion().map(|fault| fault.day);
        let days = [self.player.left, expelled, self.erased_on]
            .into_iter()
            .flatten();
        // A feed of a club that had no ladder says at most the month.
        let unlisted = self.player.listed_until.unwrap_or(Day::FIRST);
        (!self.is_ranked(today)).then(|| days.min().unwrap_or(unlisted).min(today))
    }

    /// Their own record, and those joined to it.
    pub fn records(&self) -> impl Iterator<Item = Id> {
        [self.id].into_iter().chain(self.duplicates.iter().copied())
    }

    pub fn label(&self) -> String {
        if self.tag.is_empty() {
            self.player.name.clone()
        } else {
            format!("{} ({})", self.player.name, self.tag)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct ClubGame {
    pub id: Id,
    pub game: IndexedGame,
}

impl Deref for ClubGame {
    type Target = IndexedGame;

    fn deref(&self) -> &IndexedGame {
        &self.game
    }
}

impl DerefMut for ClubGame {
    fn deref_mut(&mut self) -> &mut IndexedGame {
        &mut self.game
    }
}

#[derive(Clone, Debug)]
pub struct ClubEvent {
    pub id: Id,
    pub event: Event,
    /// Indices into the club's games and byes.
    pub games: Vec<GameIdx>,
    pub byes: Vec<u32>,
    /// The first and last days. `None` until one is stated or a game is played.
    pub days: Option<(Day, Day)>,
}

impl ClubEvent {
    pub fn is_keizer(&self) -> bool {
        self.event.regulations.keizer.is_some()
    }

    /// The year that its players' ages are counted in: the one in which it began.
    pub fn year(&self, today: Day) -> i32 {
        self.days.map_or(today, |(first, _)| first).year()
    }

    /// Whether it is closed, and had ended by that day.
    pub fn is_over(&self, day: Day) -> bool {
        !self.event.open && self.days.is_none_or(|(_, last)| last <= day)
    }

    /// The day of its latest played game. `games` are all of the club's.
    pub fn last_played(&self, games: &[ClubGame]) -> Option<Day> {
        self.days_played(games).max()
    }

    /// Closes a copy of the event, to see the ratings that it would then give.
    pub fn close(&mut self, games: &[ClubGame], today: Day) {
        self.event.close(today, self.last_played(games));
        self.find_days(games);
    }

    fn days_played(&self, games: &[ClubGame]) -> impl Iterator<Item = Day> + Clone {
        let own = self.games.iter().map(|&at| &games[at.index()]);
        own.filter(|game| game.was_played()).map(|game| game.played)
    }

    pub(super) fn find_days(&mut self, games: &[ClubGame]) {
        let stated = [self.event.first_day, self.event.last_day];
        let known = self.days_played(games).chain(stated.into_iter().flatten());
        self.days = known.clone().min().zip(known.max());
    }
}

#[derive(Clone, Debug)]
pub struct Club {
    pub id: Id,
    pub name: String,
    pub identity: Identity,
    pub site: Site,
    /// The text of its own page, in Markdown.
    pub about: String,
    pub listing: Listing,
    /// Sorted by date.
    pub seasons: Vec<SeasonStart>,
    /// `None` until the club is asked.
    pub minors_shown: Option<MinorsShown>,
    pub rules: RuleBook,
    pub members: Vec<Member>,
    pub(super) index: FxHashMap<Id, PlayerIdx>,
    /// Sorted by date, then round, then entry. An opened file shares them until one side changes them.
    pub games: Rc<Vec<ClubGame>>,
    pub byes: Vec<(Id, IndexedBye)>,
    /// The byes of Keizer seasons that count for nothing, such as an excuse for a round to come.
    pub idle_byes: Vec<(Id, IndexedBye)>,
    pub events: Vec<ClubEvent>,
    /// These and the adjustments are sorted by date, then entry.
    pub initial_ratings: Vec<(Id, InitialRating<PlayerIdx>)>,
    pub adjustments: Vec<(Id, Adjustment<PlayerIdx>)>,
    /// The games that a typed rating already includes, and that are not rated again.
    pub(super) games_in_typed_list: FxHashSet<Id>,
    pub reports: Vec<(Id, Report)>,
    pub charges: Vec<Charge>,
}

impl Club {
    pub fn empty(id: Id) -> Club {
        Club {
            id,
            name: String::new(),
            identity: Identity::default(),
            site: Site::default(),
            about: String::new(),
            listing: Listing::default(),
            seasons: Vec::new(),
            minors_shown: None,
            rules: Preset::Utuado.rules().into(),
            members: Vec::new(),
            index: FxHashMap::default(),
            games: Rc::default(),
            byes: Vec::new(),
            idle_byes: Vec::new(),
            events: Vec::new(),
            initial_ratings: Vec::new(),
            adjustments: Vec::new(),
            games_in_typed_list: FxHashSet::default(),
            reports: Vec::new(),
            charges: Vec::new(),
        }
    }

    pub fn of(ledger: &Ledger) -> Club {
        let mut club = Club::empty(ledger.club());
        let mut resolver = MemberResolver::new(ledger);
        for (id, fact) in ledger.facts() {
            club.declare(id, fact, &mut resolver);
        }
        resolver.absorb_duplicates(&mut club);
        club.minors_shown = minors_shown(ledger);
        club.seasons.order_by_key(|season| season.first_day);
        let first = club.rules.first.clone();
        club.rules =
            dated_settings::rule_book(first, &dated_settings::timeline(ledger, &club.rules.first));
        let events: FxHashMap<Id, EventIdx> = EventIdx::enumerate(&club.events)
            .map(|(at, event)| (event.id, at))
            .collect();
        for (id, fact) in ledger.facts() {
            club.enter(id, fact, &mut resolver, |event| {
                events.get(&event?).copied()
            });
        }
        club.void_unconfirmed(ledger);
        resolver.mark_first_initial_ratings(&mut club);
        // Two faults on one day count in the order that they were decided.
        club.charges.order_by_key(|charge| {
            ledger
                .latest_author(Charge::record(charge.report))
                .map(|batch| batch.counter)
        });
        club.initial_ratings.order_by_key(|(_, given)| given.day);
        club.adjustments
            .order_by_key(|(_, adjustment)| adjustment.day);
        club.put_games_in_order(0);
        typed_list::apply_answers(ledger, &mut club);
        discipline::apply(&mut club);
        member_resolver::tag_namesakes(&mut club);
        club
    }

    /// Takes in the facts that others refer to.
    fn declare(&mut self, id: Id, fact: &Fact, resolver: &mut MemberResolver) {
        match fact {
            Fact::Name(name) => self.name.clone_from(name),
            Fact::Rules(dated) if dated.from.is_none() => self.rules.first = dated.rules.clone(),
            Fact::Identity(identity) => self.identity.clone_from(identity),
            Fact::Site(site) => self.site.clone_from(site),
            Fact::Listing(listing) => self.listing.clone_from(listing),
            Fact::About(text) => self.about.clone_from(text),
            Fact::Season(season) => self.seasons.push(*season),
            Fact::Player(_) => _ = resolver.call(self, id),
            Fact::Charge(charge) => self.charges.push(*charge),
            Fact::Event(event) => {
                self.events.push(ClubEvent {
                    id,
                    event: (**event).clone(),
                    games: Vec::new(),
                    byes: Vec::new(),
                    days: None,
                });
            }
            _ => {}
        }
    }

    fn enter(
        &mut self,
        id: Id,
        fact: &Fact,
        resolver: &mut MemberResolver,
        event: impl Fn(Option<Id>) -> Option<EventIdx>,
    ) {
        match fact {
            Fact::Game(game) => {
                let players = game.players.map(|player| resolver.call(self, player));
                self.games_mut().push(ClubGame {
                    id,
                    game: game.with(players, event(game.event)),
                });
            }
            Fact::Bye(bye) => {
                let player = resolver.call(self, bye.player);
                self.byes.push((id, bye.with(player, event(bye.event))));
            }
            Fact::InitialRating(initial_rating) => {
                let player = resolver.call(self, initial_rating.player);
                self.initial_ratings.push((id, initial_rating.with(player)));
            }
            Fact::Adjustment(adjustment) => {
                let player = resolver.call(self, adjustment.player);
                self.adjustments.push((id, adjustment.with(player)));
            }
            Fact::Event(event) => {
                for entrant in &event.entrants {
                    resolver.call(self, entrant.player);
                }
            }
            Fact::Report(report) => {
                report
                    .game
                    .players
                    .map(|player| resolver.call(self, player));
                self.reports.push((id, **report));
            }
            _ => {}
        }
    }

    pub fn find(&self, player: Id) -> Option<PlayerIdx> {
        self.index.get(&player).copied()
    }

    pub fn member(&self, at: PlayerIdx) -> &Member {
        &self.members[at.index()]
    }

    pub fn find_event(&self, id: Id) -> Option<EventIdx> {
        EventIdx::all(&self.events).find(|&at| self.event(at).id == id)
    }

    pub fn event_with(&self, id: Id) -> Option<&ClubEvent> {
        self.events.iter().find(|event| event.id == id)
    }

    pub fn event(&self, at: EventIdx) -> &ClubEvent {
        &self.events[at.index()]
    }

    pub fn game(&self, at: GameIdx) -> &ClubGame {
        &self.games[at.index()]
    }

    pub fn last_round_with_a_game(&self, event: &ClubEvent) -> Option<u16> {
        let games = event.games.iter().map(|&at| self.game(at));
        games
            .filter(|game| !game.void)
            .filter_map(|game| game.round)
            .max()
    }

    /// A ledger's game in this club's indices.
    pub fn indexed(&self, game: &Game) -> Option<IndexedGame> {
        Some(game.with(
            game.players.map(|player| self.find(player)).transpose()?,
            game.event.and_then(|event| self.find_event(event)),
        ))
    }

    pub fn member_with(&self, id: Id) -> Option<&Member> {
        self.find(id).map(|at| self.member(at))
    }

    pub fn is_erased(&self, player: Id) -> bool {
        self.member_with(player).is_some_and(|member| member.erased)
    }

    /// A day on which the two played each other, or are reported to have.
    pub fn meeting_day(&self, one: Id, other: Id) -> Option<Day> {
        let pair = ByColor::new(self.find(one)?, self.find(other)?).unordered();
        let games = self
            .games
            .iter()
            .filter(|game| game.was_played())
            .map(|game| game.game);
        let reports = self
            .reports
            .iter()
            .filter(|(_, report)| report.decision.is_none());
        let mut all = games.chain(reports.filter_map(|(_, report)| self.indexed(&report.game)));
        all.find(|game| game.players.unordered() == pair)
            .map(|game| game.played)
    }

    /// A player number as the club writes it: `OTO-101`.
    pub fn with_prefix(&self, number: u32) -> String {
        let numbers = self
            .rules
            .changes
            .last()
            .map_or(&self.rules.first, |(_, rules)| rules)
            .player_numbers
            .as_ref();
        format!("{}{number}", numbers.map_or("", |numbers| &numbers.prefix))
    }

    /// Whether the search is one of the player's numbers, with or without the club's prefix.
    pub fn has_number(&self, player: &Player, search: &str) -> bool {
        let plain = |text: &str| {
            names::fold(text)
                .replace(['-', ' '], "")
                .trim_start_matches('0')
                .to_string()
        };
        let numbers = [
            player.number.map(|number| self.with_prefix(number)),
            player.number.map(|number| number.to_string()),
            Some(player.member_number.clone()),
        ];
        let is_it = |number: &String| !number.is_empty() && plain(number) == plain(search);
        numbers.iter().flatten().any(is_it)
    }

    pub fn player_number(&self, member: &Member) -> Option<String> {
        member.player.number.map(|number| self.with_prefix(number))
    }
}

/// While two volunteers' answers are in conflict, the more private one holds.
fn minors_shown(ledger: &Ledger) -> Option<MinorsShown> {
    let versions = ledger.versions(MinorsShown::record());
    let answers = versions.into_iter().map(|(_, fact)| match fact {
        Some(&Fact::MinorsShown(shown)) => Some(shown),
        _ => None,
    });
    answers.min().flatten()
}
