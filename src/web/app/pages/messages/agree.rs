//! A report that its reporter has handed to the opponent, who answers the club for both.

use super::answer::{self, Asked};
use super::outbox::Outbox;
use crate::command::Who;
use crate::command::fields::*;
use crate::command::player_messages::{Body, OpponentsVersion, PlayerMessage};
use crate::format::feed::FeedSummary;
use crate::format::sealed_link;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::prelude::*;

/// The opponent's link, from the one that would take the report to the club. It has the name of a
/// reporter whom the site does not list yet.
pub fn link_from(report_link: &str, newcomer: Option<String>) -> Option<String> {
    let fields = sealed_link::find_all(report_link).pop()?.ok()?;
    let mut fields = sealed_link::unsealed(fields).ok()?;
    if let Some(name) = newcomer {
        fields.put(FROM, name);
    }
    let address = route::address();
    let site = address.split('#').next()?;
    Some(format!(
        "{site}{}",
        Route::AGREE.link(&sealed_link::sealed(fields))
    ))
}

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let body = replies(link).unwrap_or_else(refusal);
    view! {
        <PageHeader title=t!("report-title") />
        <Card>{body}</Card>
    }
}

/// The names, and where the answer goes, are taken from the club's site and not from the link. So
/// a reporter cannot show one game and have another accepted.
fn name_in(summary: &FeedSummary, who: &Who) -> Option<String> {
    let mut players = summary.players.iter();
    let player = players.find(|player| Who::Member(player.id) == *who)?;
    Some(language::player_name(&player.name))
}

fn replies(link: Params) -> Result<AnyView, Message> {
    let message = PlayerMessage::of(link.clone())?;
    let Body::Report(report) = message.body else {
        return Err(msg!("link-damaged"));
    };
    let feed = site::feed_of(message.club)?;
    let summary = &feed.feed_summary;
    let mut fields = sealed_link::unsealed(link)?;
    let mut names = report
        .game
        .players
        .clone()
        .map(|who| name_in(summary, &who));
    let newcomer = fields
        .given(FROM)
        .map(|name| t!("agree-newcomer", name = name));
    names[report.reporter] = names[report.reporter].take().or(newcomer);
    fields.remove(FROM);

    let asked = Asked {
        names: names.transpose().ok_or(msg!("agree-unlisted"))?,
        reported: OpponentsVersion {
            outcome: report.game.outcome,
            played: report.game.played,
            clock: report.game.clock.ok_or(msg!("link-damaged"))?,
            swapped: false,
        },
    };
    let lead = t!(
        "agree-lead",
        reporter = &asked.names[report.reporter],
        opponent = &asked.names[report.reporter.other()]
    );
    let command_form = CommandForm::named(message.club, "reply", asked.values());
    let outbox = Outbox::to(&summary.club, command_form);
    let reported = StoredValue::new(fields);
    let message = move |dispute: Option<Params>| match dispute {
        Some(mut typed) => {
            typed.rename(DATE, OWN_DATE);
            typed.rename(CLOCK, OWN_CLOCK);
            typed
                .overlaid(reported.get_value())
                .with(KIND, MessageKind::Contested)
        }
        None => reported.get_value().with(KIND, MessageKind::Agreed),
    };
    // The message has other names for these than the form has.
    let faults = (
        command_form.fault(OWN_DATE.name),
        command_form.fault(OWN_CLOCK.name),
    );
    let page = view! {
        <p class="lead">{lead}</p>
        {answer::replies(asked, outbox, message)}
        {faults}
    };
    Ok(page.into_any())
}
