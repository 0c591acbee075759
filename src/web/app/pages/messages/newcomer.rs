//! A newcomer's number, which their own phone keeps until the site lists them.

use crate::command::fields::{CLUB, NAME, NUMBER};
use crate::format::feed::{FeedPlayer, FeedSummary};
use crate::format::sealed_link;
use crate::web::app::prelude::*;

pub struct Newcomer {
    pub id: Id,
    pub name: String,
    /// Empty in a club that gives no numbers.
    pub number: String,
}

impl Newcomer {
    fn read(fields: &Params) -> Option<Newcomer> {
        Some(Newcomer {
            id: fields.value(link::ID)?,
            name: fields.value(NAME)?,
            number: fields.get(NUMBER).into(),
        })
    }

    /// The owner of this phone, if the club has taken them in and its site does not have them yet.
    pub fn here(summary: &FeedSummary) -> Option<Newcomer> {
        let newcomer = Newcomer::read(&Key::Newcomer(summary.club.id).params()?)?;
        // A child's id changes if the club then chooses to publish full names.
        let is_them = |player: &FeedPlayer| {
            let number = player
                .number
                .map(|number| format!("{}{number}", summary.club.number_prefix));
            player.id == newcomer.id || number.as_ref() == Some(&newcomer.number)
        };
        let is_listed = summary.players.iter().any(is_them);
        (!is_listed).then_some(newcomer)
    }

    /// The link that the organiser gives them, after the site's address.
    pub fn link(&self, club: Id) -> String {
        let fields = Params::default()
            .with(CLUB, club)
            .with(link::ID, self.id)
            .with(NAME, &self.name)
            .with(NUMBER, &self.number);
        Route::WELCOME.link(&sealed_link::sealed(fields))
    }
}

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let body = welcome(link).unwrap_or_else(refusal);
    view! {
        <PageHeader title=t!("welcome-title") />
        <Card>{body}</Card>
    }
}

fn welcome(link: Params) -> Result<AnyView, Message> {
    let fields = sealed_link::unsealed(link)?;
    let read = Newcomer::read(&fields).zip(fields.value(CLUB));
    let (newcomer, club) = read.ok_or(msg!("link-damaged"))?;
    site::feed_of(club)?;
    // Only on their word, since the link may have been opened on someone else's phone.
    let keep = move || {
        Key::Newcomer(club).set(&fields.to_string());
        Key::Me(club).set(&newcomer.id.to_string());
        route::go(&Route::REPORT_GAME.href());
    };
    let words = match newcomer.number.is_empty() {
        true => t!("letter-welcome", name = newcomer.name),
        false => t!(
            "letter-welcome-number",
            name = newcomer.name,
            number = newcomer.number
        ),
    };
    let page = view! {
        <p>
            <b>{words}</b>
        </p>
        <Hint text=t!("welcome-hint") />
        <ButtonRow look=Look::Main label=t!("welcome-keep") on_press=keep />
    };
    Ok(page.into_any())
}
