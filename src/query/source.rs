//! A source that is ready to answer: its ledger, its club, and the latest replay.

use std::rc::Rc;

use crate::chess::Day;
use crate::club::restated::Restatements;
use crate::club::rules::RuleBook;
use crate::club::{Club, Edit, Ledger, Preset, RuleSet, Stamp, gate};
use crate::command::CommandEffect;
use crate::format::feed::{Edition, Feed, MadeFrom, Standing};
use crate::i18n::Message;
use crate::import::{self, Draft};
use crate::query::front::ClubIdentity;
use crate::query::organiser::OrganiserView;
use crate::query::publish::{PublishedLists, make_feed};
use crate::query::requests::GetRestated;
use crate::query::restated::{self, Restated};
use crate::query::{Lists, RatedClub, Source, View};

pub struct LoadedSource {
    ledger: Ledger,
    club: Club,
    /// The club's own rules, while `club` is being shown under others.
    own_rules: RuleBook,
    latest: Option<Cached<Lists>>,
    /// Worked out only when a player's page asks, and never while a result is being entered.
    restatements: Option<Cached<Restatements>>,
    /// Given when the source is a feed.
    published: Option<PublishedLists>,
}

struct Cached<T> {
    /// The preset that it was worked out under. `None` for the club's own rules.
    rules: Option<Preset>,
    value: T,
}

impl LoadedSource {
    pub fn new(ledger: Ledger) -> LoadedSource {
        let club = Club::of(&ledger);
        LoadedSource::of(ledger, club)
    }

    pub fn of_draft(draft: &Draft, rules: RuleSet, stamp: Stamp) -> LoadedSource {
        let (ledger, club) = draft.club(Rc::clone(&draft.games), rules, stamp);
        LoadedSource {
            published: draft.published.as_deref().map(PublishedLists::from),
            ..LoadedSource::of(ledger, club)
        }
    }

    pub fn of_feed(feed: Feed, today: Day) -> Result<LoadedSource, Message> {
        let draft = import::feed_draft(feed)?;
        let rules = draft.rules.clone().ok_or(msg!("feed-damaged"))?;
        let stamp = Stamp::root(today);
        Ok(LoadedSource::of_draft(&draft, rules, stamp))
    }

    fn of(ledger: Ledger, club: Club) -> LoadedSource {
        LoadedSource {
            own_rules: club.rules.clone(),
            club,
            ledger,
            latest: None,
            restatements: None,
            published: None,
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    #[cfg(test)]
    pub fn club(&self) -> &Club {
        &self.club
    }

    pub fn identity(&self) -> ClubIdentity {
        ClubIdentity {
            name: self.club.name.clone(),
            identity: self.club.identity.clone(),
        }
    }

    pub fn address(&self) -> &str {
        &self.club.site.address
    }

    pub fn own_rules(&self) -> &RuleBook {
        &self.own_rules
    }

    /// Passes an edit through the gate.
    pub fn write(&mut self, edit: Edit, stamp: Stamp) -> Result<CommandEffect, Message> {
        self.club.rules = self.own_rules.clone();
        self.latest.take_if(|latest| latest.rules.is_some());
        let Some(club) = gate::write(&mut self.ledger, &self.club, edit, stamp)? else {
            return Ok(CommandEffect::AlreadySo);
        };
        self.replace_club(club);
        Ok(CommandEffect::Changed)
    }

    /// Changes the ledger without the gate. Only a merge does so, since it cannot be refused.
    pub fn alter(&mut self, change: impl FnOnce(&mut Ledger)) {
        change(&mut self.ledger);
        self.replace_club(Club::of(&self.ledger));
    }

    fn replace_club(&mut self, club: Club) {
        self.latest
            .take_if(|latest| latest.rules.is_some() || self.published.is_some());
        if let Some(latest) = &mut self.latest {
            latest.value.resume(&club, club.same_until(&self.club));
        }
        self.restatements = None;
        self.own_rules = club.rules.clone();
        self.club = club;
    }

    pub fn rated_club(&mut self, view: View, today: Day) -> RatedClub<'_> {
        self.with_ledger(view, today).rated
    }

    pub fn organiser_view(&mut self, today: Day) -> OrganiserView<'_> {
        self.with_ledger(View::of(Source::Club(self.ledger.club())), today)
    }

    fn with_ledger(&mut self, view: View, today: Day) -> OrganiserView<'_> {
        // A feed is a record of its own day.
        let published = self.published.as_ref();
        let today = published.map_or(today, |published| published.date);
        let as_of = view.as_of(today);
        // The old replay goes before the new one is made, since each can be large.
        self.latest
            .take_if(|latest| latest.rules != view.rules || latest.value.as_of() != as_of);
        let latest = self.latest.get_or_insert_with(|| {
            self.club.rules = view
                .rules
                .map_or_else(|| self.own_rules.clone(), |preset| preset.rules().into());
            let published = published.filter(|_| view.rules.is_none() && as_of == today);
            Cached {
                rules: view.rules,
                value: Lists::new(&self.club, as_of).or_published(&self.club, published),
            }
        });
        OrganiserView {
            ledger: &self.ledger,
            club: &self.club,
            rated: latest.value.rated_club(&self.club, today),
        }
    }

    pub fn restated(&mut self, query: &GetRestated, today: Day) -> Result<Restated, Message> {
        let rules = query.of.view.rules;
        if self.published.is_some() || crate::READS_ONLY_FEEDS {
            // A feed does not say when its games were entered, so nothing is known under other
            // rules.
            let published = self.published.as_ref().filter(|_| rules.is_none());
            let known = published.map_or(Vec::new(), |published| published.restatements.clone());
            return restated::restated(self.rated_club(query.of.view, today), query, &known, true);
        }
        let cached = self
            .restatements
            .take()
            .filter(|cached| cached.rules == rules);
        let view = self.with_ledger(query.of.view, today);
        let mut all = cached.map_or_else(
            || Restatements::new(view.ledger, view.club),
            |cached| cached.value,
        );
        all.look_back(view.club, query.days as usize);
        let answer = restated::restated(view.rated, query, &all.found, all.are_complete());
        self.restatements = Some(Cached { rules, value: all });
        answer
    }

    pub fn standing(&mut self, site: &Edition, today: Day) -> Standing {
        // Making a feed takes long in a large club.
        if site.is_made_from(&self.ledger) {
            return Standing::Current;
        }
        let ours = self.feed("", today);
        site.standing(&self.ledger, &ours)
    }

    pub fn feed(&mut self, organiser_address: &str, today: Day) -> Feed {
        let view = self.organiser_view(today);
        let restatements = make_feed::restatements(view.ledger, view.club);
        make_feed::with_about_page(Feed {
            made_from: Some(MadeFrom::of(view.ledger)),
            ..make_feed::feed(view.rated, &restatements, organiser_address)
        })
    }
}
