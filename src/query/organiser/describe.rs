//! A fact in words, for the log and for the questions after a merge.

use super::OrganiserView;
use crate::calculator::guide;
use crate::club::fact::EarlierGames;
use crate::club::fact::Event;
use crate::club::fact::{Birth, Game, Player, Reply, Report};
use crate::club::gate::violations;
use crate::club::{Fact, Id, dated_settings};
use crate::i18n::{Label, Message};
use crate::tournament::Scoring;

/// A player's name, even if they were undone with their first game.
pub(super) fn name_ever(view: OrganiserView, player: Id) -> Message {
    match view
        .club
        .find(player)
        .is_none()
        .then(|| view.ledger.last_known(player))
        .flatten()
    {
        Some(Fact::Player(withdrawn)) => Message::verbatim(&withdrawn.name),
        _ => violations::name(view.club, player),
    }
}

pub(super) fn game_in_words(view: OrganiserView, game: &Game) -> Message {
    let names = game.players.map(|player| name_ever(view, player));
    msg!(
        "game-in-words",
        white = names.white,
        black = names.black,
        result = game.outcome.sign(),
        day = game.played
    )
}

/// What a fact is about, and then each thing that it says.
pub(super) fn describe(view: OrganiserView, fact: &Fact) -> Vec<Message> {
    match fact {
        Fact::Name(name) => vec![Message::verbatim(name)],
        Fact::Rules(dated) => [
            vec![dated.from.map_or(msg!("rules-whole-history"), |day| {
                msg!("rules-from-day", day = day)
            })],
            guide::describe(&dated.rules),
        ]
        .concat(),
        Fact::Setting(setting) => {
            let before = view.club.rules.on(setting.from.plus_days(-1));
            let after = dated_settings::with_setting(before, &setting.name, &setting.value);
            let sentences = after.map_or(Vec::new(), |after| guide::differences(before, &after));
            [vec![msg!("rules-from-day", day = setting.from)], sentences].concat()
        }
        Fact::Player(player) => player_in_words(player),
        Fact::Game(game) => {
            let clock = game
                .clock
                .map(|clock| msg!("labelled", label = msg!("clock"), text = clock.to_string()));
            [game_in_words(view, game)]
                .into_iter()
                .chain(clock)
                .chain(game.void.then_some(msg!("left-out-void")))
                .collect()
        }
        Fact::Bye(bye) => vec![msg!(
            "labelled",
            label = name_ever(view, bye.player),
            text = bye.kind.label()
        )],
        Fact::Night(night) => vec![msg!(
            "labelled",
            label = msg!("night-title"),
            text = night.day
        )],
        Fact::Event(event) => {
            let state = if event.open {
                msg!("event-under-way")
            } else {
                msg!("event-closed")
            };
            let entrants = event
                .entrants
                .iter()
                .map(|entrant| match entrant.withdrawn {
                    true => msg!(
                        "labelled",
                        label = msg!("withdrawn"),
                        text = name_ever(view, entrant.player)
                    ),
                    false => name_ever(view, entrant.player),
                });
            let summary = [
                Message::verbatim(&event.name),
                state,
                msg!("event-entrants", count = event.entrants.len()),
            ];
            let settings = event_settings(view, event);
            summary
                .into_iter()
                .chain(settings)
                .chain(entrants)
                .collect()
        }
        Fact::InitialRating(initial_rating) => {
            let rating = Message::verbatim(format!(
                "{}: {}",
                view.name(initial_rating.player),
                initial_rating.rating.get()
            ));
            let answer = initial_rating.earlier_games.map(EarlierGames::consequence);
            [rating].into_iter().chain(answer).collect()
        }
        Fact::Adjustment(adjustment) => {
            vec![Message::verbatim(format!(
                "{}: {:+}",
                view.name(adjustment.player),
                adjustment.points
            ))]
        }
        Fact::SamePerson { kept, .. } => vec![Message::verbatim(view.name(*kept))],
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
            ];
            parts.into_iter().flatten().collect()
        }
        Fact::Listing(listing) => vec![
            msg!("listing-title"),
            msg!(
                "labelled",
                label = msg!("listing-hide"),
                text = listing.hides_after_months.to_string()
            ),
            msg!(
                "labelled",
                label = msg!("listing-change"),
                text = listing.change_months.to_string()
            ),
            msg!(
                "labelled",
                label = msg!("listing-labels"),
                text = listing.published_labels.join("; ")
            ),
        ],
        Fact::MinorsShown(shown) => vec![msg!(
            "labelled",
            label = msg!("minors-title"),
            text = shown.label()
        )],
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
    words.extend(
        report
            .notified
            .map(|day| msg!("report-notified", name = &name, day = day)),
    );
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
    words.extend(
        report
            .decision
            .map(|decision| msg!("report-decided", day = decision.day)),
    );
    words
}

fn player_in_words(player: &Player) -> Vec<Message> {
    let birth = player.birth.map(|birth| {
        if let Birth::Day(day) = birth {
            day.to_string()
        } else {
            birth.year().to_string()
        }
    });
    let fields = [
        (msg!("aliases"), Some(player.aliases.join("; "))),
        (
            msg!("player-number"),
            player.number.map(|number| number.to_string()),
        ),
        (msg!("member-number"), Some(player.member_number.clone())),
        (msg!("groups"), Some(player.labels.join("; "))),
        (msg!("left-on"), player.left.map(String::from)),
        (msg!("birth-date"), birth),
        (msg!("email"), Some(player.email.clone())),
        (msg!("phone"), Some(player.phone.clone())),
        (msg!("fide-id"), Some(player.fide_id.clone())),
        (
            msg!("federation-rating"),
            player
                .federation_rating
                .map(|rating| rating.get().to_string()),
        ),
        (
            msg!("terms-day"),
            player
                .terms
                .as_ref()
                .map(|terms| format!("{} {}", terms.accepted, terms.guardian)),
        ),
    ];
    let given = fields.into_iter().filter_map(|(label, text)| {
        Some(msg!(
            "labelled",
            label = label,
            text = text.filter(|text| !text.is_empty())?
        ))
    });
    [Message::verbatim(&player.name)]
        .into_iter()
        .chain(given)
        .chain(player.public_id.map(|_| msg!("publish-initials")))
        .chain(player.unvalidated.then_some(msg!("mark-unvalidated")))
        .collect()
}

/// Each of these can be what two volunteers changed differently.
fn event_settings(view: OrganiserView, event: &Event) -> Vec<Message> {
    let regulations = &event.regulations;
    let labelled = |label, text: String| msg!("labelled", label = label, text = text);
    let scoring = regulations.scoring;
    let place = [event.venue.city.as_str(), &event.venue.federation].join(" ");
    let codes: Vec<String> = event.tie_breaks.iter().map(ToString::to_string).collect();
    let kept_apart = regulations.kept_apart.iter().map(|group| {
        let names: Vec<String> = group.players.iter().map(|&id| view.name(id)).collect();
        labelled(msg!("kept-apart"), names.join(", "))
    });
    let settings = [
        event
            .first_day
            .map(|day| msg!("labelled", label = msg!("date"), text = day)),
        event
            .clock
            .map(|clock| labelled(msg!("clock"), clock.to_string())),
        regulations
            .rounds
            .map(|rounds| labelled(msg!("rounds"), rounds.to_string())),
        (scoring != Scoring::USUAL).then(|| scoring.label()),
        (event.tie_breaks != event.system.tie_breaks())
            .then(|| labelled(msg!("tie-breaks"), codes.join(", "))),
        regulations.half_games_rule.then(|| msg!("half-games-rule")),
        (!place.trim().is_empty()).then(|| Message::verbatim(place.trim())),
    ];
    settings.into_iter().flatten().chain(kept_apart).collect()
}
