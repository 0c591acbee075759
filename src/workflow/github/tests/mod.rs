//! A tab does here what the page does with a connection, against a GitHub in memory.

mod tab;

use std::rc::Rc;

use futures_lite::future::block_on;

use super::*;
use crate::club::fact::Site;
use crate::club::{Club, Ledger, Preset, Stamp};
use crate::command::tests::{Organiser, WIN, id};
use crate::command::{self, Command};
use crate::format::feed::Feed;
use crate::i18n::Language;
use crate::query::organiser::BatchSet;
use crate::store::ClubRepository;
use crate::store::github::site::Publication;
use crate::store::github::tests::fake::{Cut, FakeGitHub};
use crate::store::github::{GitCache, Remedy};
use crate::store::memory::MemoryStorage;
use crate::testing::{TODAY, english};
use tab::Tab;

const ADDRESS: &str = "https://club.github.io/repository/";
const OFFLINE: Option<Cut> = Some(Cut {
    after_requests: 0,
    is_carried_out: false,
});

fn club() -> Organiser {
    Organiser::new(Preset::Elo, &["Ana", "Beto"])
}

#[test]
fn published_is_said_once_the_site_has_it_and_until_the_next_change() {
    let mut tab = Tab::new();
    tab.publish();
    tab.build("building");
    tab.shows("Waiting");
    tab.build("built");
    tab.shows(&format!("Published at {ADDRESS}"));
    tab.publish();
    tab.shows("Nothing new");
    tab.enter_game();
    tab.shows("Idle");
}

#[test]
fn an_app_that_is_closed_after_any_job_goes_on_when_it_is_opened() {
    for domain in [None, Some("ajedrez.example")] {
        for jobs in 0..5 {
            let mut tab = Tab::new();
            tab.site.pages.borrow_mut().domain = domain;
            tab.connection.publishing.ask(false);
            for _ in 0..jobs {
                tab.work_once();
            }
            let mut tab = tab.reopened();
            tab.wait(0);
            tab.build("built");
            tab.shows(&format!("Published at {}", tab.site.address()));
            assert_eq!(tab.address(), tab.site.address());
        }
    }
}

#[test]
fn the_address_is_in_the_backup_before_the_first_build_ends() {
    let mut tab = Tab::new();
    tab.publish();
    tab.shows("Waiting");
    assert!(tab.backup.backups(tab.connection.club)[0].contains(ADDRESS));
}

#[test]
fn a_club_that_never_learnt_its_address_learns_it_and_one_that_leads_nowhere_waits_for_a_publication()
 {
    let mut tab = Tab::published();
    let with_address = |address: &str| {
        Command::SetSite(Site {
            address: address.into(),
            ..Site::default()
        })
    };
    tab.act(with_address(""));
    tab.wait(CATCH_UP);
    assert_eq!(tab.address(), ADDRESS);
    tab.act(with_address("https://typed.example/"));
    tab.wait(CATCH_UP);
    assert_eq!(tab.address(), "https://typed.example/");
    tab.publish();
    tab.build("built");
    tab.shows(&format!("Published at {ADDRESS}"));
}

#[test]
fn a_tap_during_an_upload_is_followed_by_another_upload() {
    for has_changed in [false, true] {
        let mut tab = Tab::new();
        tab.connection.publishing.ask(false);
        tab.work_once();
        let upload = tab.connection.next_job(tab.now).unwrap();
        assert!(matches!(upload, Job::Publish { .. }));
        let outcome = tab.carry_out(upload);
        if has_changed {
            tab.enter_game();
        }
        tab.connection.publishing.ask(false);
        assert_eq!(tab.connection.next_job(tab.now), None);
        tab.connection.finish(outcome, tab.now);
        assert!(tab.connection.stored().owes_publication);
        tab.wait(0);
        tab.build("built");
        tab.shows("Published");
        assert_eq!(tab.games_in_repository(), usize::from(has_changed));
    }
}

#[test]
fn another_language_is_sent_and_is_live_only_once_it_is_built() {
    let mut tab = Tab::published();
    tab.language = Language::Spanish;
    tab.publish();
    assert!(tab.site.versions("main")[0]["index.html"].contains(r#"<html lang="es""#));
    tab.shows("Waiting");
    tab.build("built");
    tab.shows("Published");
}

#[test]
fn a_failed_build_shows_after_a_reload_and_on_another_device_until_it_is_mended() {
    let mut tab = Tab::new();
    tab.publish();
    tab.build("errored");
    let mut tabs = [tab.reopened(), tab.other_device(), tab];
    for tab in &mut tabs {
        tab.wait(0);
        tab.shows("Page build failed.");
    }
    tabs[1].publish();
    tabs[1].shows("Waiting");
    tabs[1].build("built");
    for tab in &mut tabs {
        tab.wait(CATCH_UP);
        assert!(!tab.shown().contains("failed"));
    }
}

#[test]
fn a_site_that_is_late_is_called_so_until_it_arrives() {
    let mut tab = Tab::new();
    tab.publish();
    tab.wait(14 * 60);
    tab.shows("Waiting");
    tab.wait(60);
    tab.shows("has not been seen");
    tab.site.build("built");
    tab.wait(CATCH_UP);
    tab.shows("Published");
}

#[test]
fn the_wait_begins_when_pages_is_turned_on() {
    let mut tab = Tab::new();
    tab.site.pages.borrow_mut().may_turn_on = false;
    tab.publish();
    tab.wait(20 * 60);
    tab.shows("PagesOff");
    tab.site.pages.borrow_mut().is_on = true;
    tab.wait(10);
    tab.shows("Waiting");
    tab.build("built");
    tab.shows("Published");
}

#[test]
fn a_publication_that_another_volunteer_overtakes_is_not_waited_for() {
    let mut tab = Tab::new();
    tab.publish();
    let mut other = tab.other_device();
    other.enter_game();
    other.publish();
    other.build("built");
    tab.wait(10);
    tab.shows("Idle");
    assert_eq!(tab.connection.stored().sent, None);
}

#[test]
fn a_network_that_fails_is_tried_again_and_a_refusal_waits_for_the_organiser_to_come_back() {
    let mut tab = Tab::new();
    tab.site.cut.set(OFFLINE);
    tab.publish();
    tab.shows("cannot be reached");
    tab.wait(CATCH_UP);
    tab.shows("Waiting");

    let mut tab = Tab::new();
    tab.site.upload("index.html", "Someone's own");
    tab.publish();
    tab.site = Rc::new(FakeGitHub::new());
    tab.wait(2 * CATCH_UP);
    tab.shows("that is not Escalafón's");
    tab.connection.catch_up();
    tab.wait(0);
    tab.shows("Waiting");
}

#[test]
fn a_site_that_is_ahead_is_published_after_the_merge_or_when_the_organiser_gives_it_up() {
    for merges in [true, false] {
        let mut tab = Tab::new();
        let mut other = tab.other_device();
        other.connection.repositories.backup = None;
        tab.enter_game();
        tab.publish();
        other.publish();
        let stage = other.connection.publishing.stage();
        assert!(matches!(stage, Stage::NotSent(failure) if failure.remedy == Remedy::ReplaceSite));
        if merges {
            block_on(other.clubs.recover(tab.ledger()));
        } else {
            other.connection.publishing.ask(true);
        }
        other.wait(3);
        other.shows("Waiting");
        assert_eq!(other.games_in_repository(), usize::from(merges));
    }
}

#[test]
fn a_second_tab_leaves_an_upload_to_the_first_and_makes_it_if_that_is_closed() {
    for is_closed in [false, true] {
        let mut first = Tab::new();
        let mut second = first.reopened();
        first.connection.publishing.ask(false);
        second.hear_from(&first);
        second.wait(CATCH_UP - 1);
        assert!(second.site.versions("main").is_empty());
        if !is_closed {
            first.wait(0);
            second.hear_from(&first);
        }
        second.wait(1);
        second.build("built");
        second.shows("Published");
    }
}

#[test]
fn a_round_is_published_once_and_nine_times_an_hour_at_most() {
    let mut tab = Tab::new();
    tab.connection.publishing.follow(id("event"), true);
    let commits = |tab: &Tab| tab.site.versions("main").len() - 1;
    for round in 1..=10 {
        // The pairing is corrected twice.
        for correction in 0..3 {
            tab.enter_game();
            tab.rounds = vec![(id("event"), id("rounds").nth(round).nth(correction))];
            tab.wait(2);
        }
        tab.wait(1);
        assert_eq!(commits(&tab), (round as usize).min(9));
    }
    tab.connection.catch_up();
    tab.wait(0);
    tab.shows("Held");
    tab.now += 3600;
    tab.wait(0);
    assert_eq!((commits(&tab), tab.games_in_repository()), (10, 30));
}

#[test]
fn an_evening_of_results_is_published_at_a_pace_that_github_allows() {
    let mut tab = Tab::new();
    let club = tab.connection.club;
    tab.connection.publishing.follow(club, true);
    let commits = |tab: &Tab| tab.site.versions("main").len() - 1;
    for minute in 0..60 {
        tab.enter_game();
        tab.rounds = vec![(club, id("results").nth(minute))];
        tab.wait(60);
        if minute == 0 {
            assert_eq!(tab.games_in_repository(), 1);
        }
    }
    // At 3 seconds, and then every 400.
    assert_eq!(commits(&tab), 9);
    tab.wait(10);
    assert_eq!(tab.games_in_repository(), 60);
}

#[test]
fn results_that_wait_go_when_the_page_is_left_and_new_tabs_share_the_limit() {
    let mut tab = Tab::new();
    let club = tab.connection.club;
    tab.connection.publishing.follow(club, true);
    for result in 1..=11 {
        let organiser = tab.organiser.clone();
        tab = Tab {
            organiser,
            ..tab.reopened()
        };
        tab.enter_game();
        tab.rounds = vec![(club, id("results").nth(result))];
        tab.wait(5);
        if (2..=9).contains(&result) {
            tab.shows("Gathering");
        }
        tab.connection.catch_up();
        tab.wait(0);
        assert_eq!(tab.games_in_repository(), (result as usize).min(9));
    }
    let mut tab = tab.reopened();
    tab.wait(5);
    tab.shows("Held");
    tab.now += 3600;
    tab.wait(0);
    assert_eq!(tab.games_in_repository(), 11);
}

#[test]
fn changes_are_backed_up_together_after_three_seconds_and_then_every_thirty() {
    let mut tab = Tab::new();
    tab.wait(5);
    assert_eq!(tab.backups, 1);
    let mut backed_up_after = Vec::new();
    for second in 1..=64 {
        let before = tab.backups;
        tab.enter_game();
        tab.wait(1);
        backed_up_after.extend((tab.backups > before).then_some(second));
    }
    assert_eq!(backed_up_after, [3, 33, 63]);
    assert!(!tab.connection.backing_up.is_current());
    tab.wait(30);
    assert!(tab.connection.backing_up.is_current());
}

#[test]
fn a_backup_that_fails_is_made_later_and_brings_the_other_volunteers_work() {
    let mut tab = Tab::new();
    let mut other = tab.other_device();
    other.enter_game();
    other.wait(0);
    tab.wait(0);
    other.enter_game();
    other.wait(3);
    tab.backup.cut.set(OFFLINE);
    tab.wait(CATCH_UP);
    assert!(tab.connection.backing_up.failure().is_some());
    tab.wait(CATCH_UP);
    assert!(tab.connection.backing_up.is_current());
    assert_eq!(tab.ledger(), other.ledger());
}

#[test]
fn what_version_2_stored_is_read_and_a_token_that_is_not_kept_is_never_stored() {
    let text = r#"{"club":"1","repositories":{"site":"club/site","backup":null},"token":null,
        "keeps_token":false,"owes_publication":true,"followed_events":[["2",null]]}"#;
    let mut earlier = Connection::read(serde_json::from_str(text).unwrap(), None, 0);
    assert_eq!(earlier.next_job(0), None);
    let token = Token::read("github_pat_0123456789abcdef").unwrap();
    let repositories = earlier.repositories.clone();
    let mut connection = Connection::new(earlier.club, repositories, token, false, Some(&earlier));
    assert_eq!(connection.stored(), earlier.stored());
    assert!(matches!(connection.next_job(0), Some(Job::Publish { .. })));
}
