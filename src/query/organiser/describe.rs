//! A fact in words, for the log and for the questions after a merge.

use super::OrganiserView;
use crate::calculator::guide;
use crate::chess::Clock;
use crate::club::fact::{
    Birth, EarlierGames, Entrant, Event, Game, LadderRules, Player, Reply, Report,
};
use crate::club::gate::violations;
use crate::club::{Fact, Id, dated_settings};
use crate::format::wording::{self, labelled};
use crate::i18n::{Label, Message};
use crate::tournament::Scoring;

/// A player's name, even if they were undone with their first game.
pub(super) fn name_ever(view: OrganiserView, player: Id) -> Message {
    if view.club.find(player).is_none()
        && let Some(Fact::Player(withdrawn)) = view.ledger.last_known(player)
    {
        return Message::verbatim(&withdrawn.name);
    }
    violations::name(view.club, player)
}

pub(super) fn game_in_words(view: OrganiserView, game: &Game) -> Message {
    wording::game_in_words(game, |player| name_ever(view, player))
}

fn clock_in_words(clock: Clock) -> Message {
    labelled(msg!("clock"), clock.to_string())
}

pub(super) fn state_of(event: &Event) -> Message {
    match event.open {
        true => msg!("event-under-way"),
        false => msg!("event-closed"),
    }
}

pub(super) fn entrant_in_words(view: OrganiserView, entrant: &Entrant) -> Message {
    let name = name_ever(view, entrant.player);
    match entrant.withdrawn {
        true => labelled(msg!("withdrawn"), name),
        false => name,
    }
}

/// What a fact is about, and then each thing that it says.
pub(super) fn describe(view: OrganiserView, fact: &Fact) -> Vec<Message> {
    match fact {
        Fact::Name(name) => vec![Message::verbatim(name)],
        Fact::Rules(dated) => {
            let from = dated.from.map(|day| msg!("rules-from-day", day = day));
            let from = from.unwrap_or(msg!("rules-whole-history"));
            [vec![from], guide::describe(&dated.rules)].concat()
        }
        Fact::Setting(setting) => {
            let before = view.club.rules.on(setting.from.plus_days(-1));
            let after = dated_settings::with_setting(before, &setting.name, &setting.value);
            let sentences = after.map_or(Vec::new(), |after| guide::differences(before, &after));
            [vec![msg!("rules-from-day", day = setting.from)], sentences].concat()
        }
        Fact::Player(player) => player_in_words(player),
        Fact::Game(game) => {
            let mut words = vec![game_in_words(view, game)];
            words.extend(game.clock.map(clock_in_words));
            words.extend(game.void.then_some(msg!("left-out-void")));
            words
        }
        Fact::Bye(bye) => vec![labelled(name_ever(view, bye.player), bye.kind.label())],
        Fact::Night(night) => vec![labelled(msg!("night-title"), night.day)],
        Fact::Event(event) => {
            let count = msg!("event-entrants", count = event.entrants.len());
            let mut words = vec![Message::verbatim(&event.name), state_of(event), count];
            words.extend(event_settings(view, event));
            let entrants = event.entrants.iter();
            words.extend(entrants.map(|entrant| entrant_in_words(view, entrant)));
            words
        }
        Fact::InitialRating(initial_rating) => {
            let name = name_ever(view, initial_rating.player);
            let rating = labelled(name, initial_rating.rating.get());
            let answer = initial_rating.earlier_games.map(EarlierGames::consequence);
            [rating].into_iter().chain(answer).collect()
        }
        Fact::Adjustment(adjustment) => {
            let name = name_ever(view, adjustment.player);
            vec![labelled(name, format!("{:+}", adjustment.points))]
        }
        Fact::SamePerson { kept, .. } => vec![name_ever(view, *kept)],
        Fact::Site(site) => {
            vec![
                msg!("publish-title"),
                Message::verbatim(&site.address),
                Message::verbatim(&site.terms),
            ]
        }
        Fact::Identity(identity) => {
            let parts = [
                Some(msg!("identity-title")),
                identity.crest.as_ref().map(|_| msg!("identity-crest")),
                identity.accent.map(Message::verbatim),
                Some(Message::verbatim(&identity.meets)),
                Some(Message::verbatim(&identity.rating_name)),
                identity.contact.line().map(Message::verbatim),
            ];
            parts.into_iter().flatten().collect()
        }
        Fact::Listing(listing) => vec![
            msg!("listing-title"),
            labelled(msg!("listing-hide"), listing.hides_after_months.to_string()),
            labelled(msg!("listing-change"), listing.change_months.to_string()),
            labelled(msg!("listing-labels"), listing.published_labels.join("; ")),
            listing
                .ladder
                .as_ref()
                .map_or(msg!("ladder-none"), LadderRules::in_words),
        ],
        Fact::About(text) => vec![msg!("about-title"), Message::verbatim(text)],
        Fact::Season(season) => vec![season.label()],
        Fact::MinorsShown(shown) => vec![labelled(msg!("minors-title"), shown.label())],
        Fact::Erased(_) | Fact::Distinct { .. } | Fact::Import(_) => Vec::new(),
        Fact::Note(note) => vec![Message::verbatim(&note.text)],
        Fact::Report(report) => report_in_words(view, report),
        Fact::Charge(charge) => vec![charge.label()],
    }
}

/// Each of these can be what two volunteers took down differently.
fn report_in_words(view: OrganiserView, report: &Report) -> Vec<Message> {
    let name = view.name(report.opponent());
    let mut words = vec![
        game_in_words(view, &report.game),
        report.state(view.club, view.rated.today).label(),
    ];
    words.extend(report.undelivered.then_some(msg!("step-undelivered")));
    if let Some(day) = report.notified {
        words.push(msg!("report-notified", name = &name, day = day));
    }
    if let Some((day, reply)) = report.answer {
        words.push(msg!("report-answered", name = &name, day = day));
        match reply {
            Reply::Accept => words.push(msg!("step-accept", name = &name)),
            Reply::Dispute(None) => words.push(msg!("dispute-never-played")),
            Reply::Dispute(Some(game)) => {
                words.push(msg!("report-says", name = &name));
                words.extend(describe(view, &Fact::Game(game)));
            }
        }
    }
    if let Some(decision) = report.decision {
        words.push(msg!("report-decided", day = decision.day));
    }
    words
}

fn player_in_words(player: &Player) -> Vec<Message> {
    let number = player.number.map(|number| number.to_string());
    let birth = player.birth.map(|birth| match birth {
        Birth::Day(day) => day.to_string(),
        _ => birth.year().to_string(),
    });
    let rating = player
        .federation_rating
        .map(|given| given.get().to_string());
    let terms = player.terms.as_ref();
    let terms = terms.map(|terms| format!("{} {}", terms.accepted, terms.guardian));
    let fields = [
        (msg!("aliases"), Some(player.aliases.join("; "))),
        (msg!("player-number"), number),
        (msg!("member-number"), Some(player.member_number.clone())),
        (msg!("groups"), Some(player.labels.join("; "))),
        (msg!("left-on"), player.left.map(String::from)),
        (msg!("birth-date"), birth),
        (msg!("email"), Some(player.email.clone())),
        (msg!("phone"), Some(player.phone.clone())),
        (msg!("fide-id"), Some(player.fide_id.clone())),
        (msg!("federation-rating"), rating),
        (msg!("terms-day"), terms),
    ];
    let mut words = vec![Message::verbatim(&player.name)];
    for (label, text) in fields {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            words.push(labelled(label, text));
        }
    }
    words.extend(player.public_id.map(|_| msg!("publish-initials")));
    words.extend(player.unvalidated.then_some(msg!("mark-unvalidated")));
    words
}

/// Each of these can be what two volunteers changed differently.
fn event_settings(view: OrganiserView, event: &Event) -> Vec<Message> {
    let regulations = &event.regulations;

    let scoring = regulations.scoring;
    let place = [event.venue.city.as_str(), &event.venue.federation].join(" ");
    let codes: Vec<String> = event.tie_breaks.iter().map(ToString::to_string).collect();
    let kept_apart = regulations.kept_apart.iter().map(|group| {
        let names = group.players.iter().map(|&id| view.name(id));
        let names: Vec<String> = group.label.iter().cloned().chain(names).collect();
        labelled(msg!("kept-apart"), names.join(", "))
    });
    let settings = [
        event.first_day.map(|day| labelled(msg!("date"), day)),
        event.clock.map(clock_in_words),
        regulations
            .rounds
            .map(|rounds| labelled(msg!("rounds"), rounds.to_string())),
        (scoring != Scoring::USUAL).then(|| scoring.label()),
        (event.tie_breaks != event.system.tie_breaks())
            .then(|| labelled(msg!("tie-breaks"), codes.join(", "))),
        regulations.half_games_rule.then(|| msg!("half-games-rule")),
        regulations.baku.then(|| msg!("system-accelerated")),
        event.teams.as_ref().map(|teams| {
            let labels = labelled(msg!("teams-title"), teams.labels.join("; "));
            msg!("with-detail", text = labels, detail = u32::from(teams.best))
        }),
        (!place.trim().is_empty()).then(|| Message::verbatim(place.trim())),
    ];
    settings.into_iter().flatten().chain(kept_apart).collect()
}
