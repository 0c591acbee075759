//! What must hold of a tab after every step.

use std::rc::Rc;

use strum::IntoEnumIterator;

use super::model::{ActSet, Real};
use super::promises::Promise;
use super::shown::{Entry, Shown};
use super::world::{TabAt, World};
use super::{Verified, expect, expect_unless, people};
use crate::chess::{Day, PlayerIdx, Pool};
use crate::club::invariants::Violation;
use crate::club::ladder::ClubLadder;
use crate::club::merge_issues::MergeIssue;
use crate::club::public::{Audience, PublicPlayer};
use crate::club::{Action, Club, Fact, Id, Replay, Stamp};
use crate::format::club_file;
use crate::format::feed::{self, Feed};
use crate::import;
use crate::query::{LoadedSource, RatedClub, Source, View};

impl World {
    pub fn check(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        if self
            .tab(at)
            .checked
            .as_ref()
            .is_some_and(|checked| Rc::ptr_eq(checked, &shown))
        {
            return Ok(());
        }
        self.check_records(at)?;
        self.check_settings(&shown)?;
        super::nights::check_nights(&shown)?;
        self.check_questions(&shown)?;
        self.check_agreement(&shown)?;
        let replay = Replay::run(&shown.club, self.today);
        check_histories(&shown.club, &replay)?;
        super::lists::check_lists(&shown, &replay)?;
        let today = self.today;
        let loaded_source = self.source(at);
        let rated = loaded_source.organiser_view(today).rated;
        let [resumed, whole] = [rated.replay, &replay].map(|replay| replay.in_full(rated.club));
        expect(
            resumed == whole,
            Promise::AResumedReplayIsTheWholeOne,
            || format!("{resumed}\n{whole}"),
        )?;
        let feed = loaded_source.feed("", today).bytes();
        check_feed(
            loaded_source,
            &feed,
            Stamp {
                id: Id::ROOT,
                today,
            },
        )?;
        self.check_erasures(at, &shown, &feed)?;
        self.tab(at).checked = Some(shown);
        Ok(())
    }

    /// Each game, person and adjustment is there once.
    pub fn check_records(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        self.say(|| format!("    open: {:?}", shown.questions));
        self.check_entries(&shown)?;
        for person in 0..people::COUNT {
            let records = shown.records_of(person).count();
            if records > 0 {
                expect_unless(
                    shown.is_asked_about_person(person)
                        || self.model.is_said_to_be_two(person, shown.known),
                    records == 1,
                    Promise::NoPersonIsDoubled,
                    || {
                        format!(
                            "{:?}",
                            Vec::from_iter(shown.records_of(person).map(|own| own.id))
                        )
                    },
                )?;
            }
        }
        Ok(())
    }

    pub fn check_entries(&self, shown: &Shown) -> Verified {
        let mut games: Vec<Real> = self.model.entered(shown.known).collect();
        games.sort_unstable();
        games.dedup();
        for &game in &games {
            let [not_lost, not_doubled] = game.promises();
            expect_unless(
                self.model.was_given_up(game, shown.known) || shown.is_in_conflict(game),
                shown.has(game),
                not_lost,
                || format!("{game:?}"),
            )?;
            let may_be_two_people = |person: usize| {
                shown.is_asked_about_person(person)
                    || self.model.is_said_to_be_two(person, shown.known)
            };
            expect_unless(
                self.model.was_repeated(game, shown.known)
                    || shown.is_asked_about(game)
                    || shown
                        .under_two_members(game)
                        .into_iter()
                        .any(may_be_two_people),
                !counts_twice(shown, game),
                not_doubled,
                || format!("{:?}", Vec::from_iter(shown.copies(game))),
            )?;
        }
        for Entry { real: game, .. } in &shown.entries {
            expect(games.contains(game), Promise::NoGameIsInvented, || {
                format!("{game:?}")
            })?;
        }
        Ok(())
    }

    fn check_questions(&self, shown: &Shown) -> Verified {
        // An undo can take back the answer about a typed list, and a redo can bring back a rating
        // that was never asked about.
        let is_answer_undone = |day: Day| {
            let undos = shown.ledger.batches().iter();
            let undos =
                undos.filter(|batch| matches!(batch.action, Action::Undo(_) | Action::Redo(_)));
            let mut facts = undos.flat_map(|batch| batch.facts());
            facts.any(|fact| matches!(fact, Fact::InitialRating(typed) if typed.day == day))
        };
        let was_gone = |record: Id| {
            let batches = shown.ledger.batches().iter();
            let mut versions = batches.filter_map(|batch| batch.change_to(record));
            versions.any(|version| match &version.fact {
                Some(Fact::Game(game)) => game.void,
                other => other.is_none(),
            })
        };
        let has_reason = |issue: &MergeIssue| match *issue {
            MergeIssue::Broken(Violation::UnansweredList(day)) => is_answer_undone(day),
            MergeIssue::Conflict(_) => false,
            MergeIssue::SameGame(one, other) | MergeIssue::SameAdjustment(one, other)
                if was_gone(one) || was_gone(other) =>
            {
                true
            }
            _ => {
                let records = issue.records().into_iter();
                let mut people = records.flat_map(|record| shown.people_in(record));
                people.any(|person| self.model.was_doubled_unknowingly(person, shown.known))
            }
        };
        expect_unless(
            !self.model.is_sequential(shown.known),
            shown.questions.iter().all(has_reason),
            Promise::OnlyALinkAReturnOrWorkDoneApartRaisesAQuestion,
            || format!("{:?}", shown.questions),
        )
    }

    fn check_agreement(&self, shown: &Shown) -> Verified {
        // Copies of a batch can differ in what an erasure has destroyed, until the two devices swap
        // files. So it is with notes, and with a person whom two devices imported apart, if only
        // one knows that it is the same person.
        let mut unsettled = Vec::new();
        if self.model.has_imports_apart(shown.known) {
            for (_, fact) in shown.ledger.facts() {
                if let Fact::Erased(tombstone) = fact {
                    unsettled.push(shown.people[&tombstone.player]);
                }
            }
        }
        let standing = |shown: &Shown| {
            let is_settled = |record: Id| {
                unsettled.is_empty()
                    || !shown
                        .people_in(record)
                        .iter()
                        .any(|own| unsettled.contains(own))
            };
            let facts = shown.ledger.facts();
            let facts =
                facts.filter(|&(id, fact)| !matches!(fact, Fact::Note(_)) && is_settled(id));
            let facts: Vec<_> = facts.map(|(id, fact)| (id, fact.clone())).collect();
            let mut questions = shown.questions.clone();
            questions.retain(|issue| issue.records().into_iter().all(is_settled));
            (facts, questions)
        };
        let others = self
            .devices
            .iter()
            .flat_map(|device| &device.tabs)
            .filter_map(|tab| tab.checked.as_deref());
        for other in others.filter(|other| other.known == shown.known) {
            expect(
                standing(other) == standing(shown),
                Promise::DevicesWithTheSameBatchesAgree,
                String::new,
            )?;
        }
        Ok(())
    }

    /// `known` are the acts that the text was written after.
    pub fn check_no_trace(&self, text: &str, known: ActSet) -> Verified {
        for person in (0..people::COUNT).filter(|&person| self.model.is_erased(person, known)) {
            let details = &people::details(person);
            let hashes = &self.sheets.hashes[person];
            let found =
                |traces: &[String]| traces.iter().find(|trace| text.contains(*trace)).cloned();
            expect(
                found(details).is_none(),
                Promise::NothingOfAnErasedPersonIsLeft,
                || format!("{:?}", found(details)),
            )?;
            expect(
                found(hashes).is_none(),
                Promise::NoHashOfAnErasedNameIsLeft,
                || format!("{:?}", found(hashes)),
            )?;
        }
        Ok(())
    }

    fn check_erasures(&self, at: TabAt, shown: &Shown, feed: &[u8]) -> Verified {
        if self.model.acts.iter().all(|act| act.erased.is_none()) {
            return Ok(());
        }
        let storage = &self.devices[at.device].storage;
        let stored = self.model.acts_among(|batch| {
            storage.clubs.borrow()[&self.club]
                .rows
                .contains_key(&batch.to_string())
        });
        let places = [
            (
                String::from_utf8(club_file::write(&shown.ledger)).unwrap(),
                shown.known,
            ),
            (String::from_utf8(feed.to_vec()).unwrap(), shown.known),
            (storage.all_text(), stored),
        ];
        for (text, known) in &places {
            self.check_no_trace(text, *known)?;
        }
        let has_tombstone = |id| {
            shown
                .ledger
                .facts()
                .any(|(_, fact)| matches!(fact, Fact::Erased(t) if t.player == id))
        };
        let has_details = |id| shown.ledger.ever().any(|(record, _)| record == id);
        for (_, fact) in shown.ledger.facts() {
            if let &Fact::SamePerson { duplicate, kept } = fact {
                let is_half_erased = |one, other| has_tombstone(one) && has_details(other);
                let is_whole = !is_half_erased(duplicate, kept) && !is_half_erased(kept, duplicate);
                expect(
                    is_whole,
                    Promise::ARecordJoinedToAnErasedOneIsErased,
                    String::new,
                )?;
            }
        }
        Ok(())
    }
}

/// Copies that no living member has in common move nobody's number twice.
fn counts_twice(shown: &Shown, game: Real) -> bool {
    let members: Vec<&Id> = shown.copies(game).flat_map(|copy| &copy.members).collect();
    let mut living = members.clone();
    living.retain(|&&id| !shown.club.member_with(id).unwrap().erased);
    let is_in_two = (0..living.len()).any(|at| living[..at].contains(&living[at]));
    shown.copies(game).count() > 1 && (is_in_two || living.len() == members.len())
}

fn check_histories(club: &Club, replay: &Replay) -> Verified {
    for (pool, player) in
        Pool::iter().flat_map(|pool| PlayerIdx::all(&club.members).map(move |at| (pool, at)))
    {
        let lines: Vec<_> = replay.history(pool, player).collect();
        let now = replay
            .standing(pool, player)
            .and_then(|standing| standing.shown());
        let adds_up = lines.windows(2).all(|pair| pair[0].after == pair[1].before)
            && lines.last().and_then(|line| line.after) == now;
        expect(adds_up, Promise::HistoriesAddUp, || format!("{lines:?}"))?;
    }
    Ok(())
}

fn check_feed(organisers: &mut LoadedSource, feed: &[u8], stamp: Stamp) -> Verified {
    let feed: Feed = feed::read_version(feed::VERSION, std::str::from_utf8(feed).unwrap()).unwrap();
    let draft = import::feed_draft(feed).unwrap();
    let mut visitors = LoadedSource::of_draft(&draft, draft.rules.clone().unwrap(), stamp);
    let numbers = |rated: RatedClub| {
        let rows =
            Pool::iter().flat_map(|pool| rated.list(pool).iter().map(move |row| (pool, row)));
        // A minor has another id in the feed, and among equal ratings goes by their initials.
        let id = |at| PublicPlayer::of(rated.club, at, stamp.today, Audience::Public).id;
        let mut numbers: Vec<_> = rows
            .map(|(pool, row)| (pool, id(row.player), row.rating))
            .collect();
        for tied in numbers.chunk_by_mut(|one, next| one.0 == next.0 && one.2 == next.2) {
            tied.sort_by_key(|&(_, id, _)| id);
        }
        numbers
    };
    for month in [Some(stamp.today.month().plus(-1)), None] {
        let view = View {
            month,
            ..View::of(Source::Feed)
        };
        let ours = organisers.rated_club(view, stamp.today);
        let theirs = visitors.rated_club(view, stamp.today);
        expect(
            numbers(ours) == numbers(theirs) && !theirs.replay_differs(),
            Promise::TheFeedReplaysToTheOrganisersNumbers,
            || format!("{month:?}: {:?} and {:?}", numbers(ours), numbers(theirs)),
        )?;
        let ladders = [ours, theirs].map(|rated| ladder(rated, stamp.today));
        expect(
            month.is_some() || ladders[0] == ladders[1],
            Promise::TheFeedReplaysToTheOrganisersNumbers,
            || format!("{ladders:?}"),
        )?;
    }
    Ok(())
}

/// Each list's ladder, by public ids. Nothing for a club that has none.
fn ladder(rated: RatedClub, today: Day) -> Vec<Id> {
    let mut order = Vec::new();
    if let Some(rules) = &rated.club.listing.ladder {
        for pool in rated.pools() {
            let climbed = ClubLadder::replay(rated.club, rated.replay, pool, rules.clone(), None);
            let id = |&at: &usize| {
                PublicPlayer::of(rated.club, PlayerIdx::new(at), today, Audience::Public).id
            };
            order.extend(climbed.ladder.order().iter().map(id));
        }
    }
    order
}
