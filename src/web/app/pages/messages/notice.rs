//! The page of the opponent's notice, which offers the two replies.

use super::answer::{self, Asked};
use super::outbox::Outbox;
use crate::club::fact::Contact;
use crate::command::fields::*;
use crate::command::player_messages::OpponentsVersion;
use crate::format::link::ID;
use crate::format::sealed_link;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::prelude::*;

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let replies = sealed_link::unsealed(link).ok().and_then(replies);
    let body = replies.unwrap_or_else(|| refusal(msg!("link-damaged")));
    view! {
        <PageHeader title=t!("report-title") />
        <Card>{body}</Card>
    }
}

fn replies(fields: Params) -> Option<AnyView> {
    let until = fields.value(UNTIL)?;
    let asked = Asked {
        names: ByColor::new(fields.get(WHITE), fields.get(BLACK)).map(String::from),
        reported: OpponentsVersion {
            outcome: fields.value(RESULT)?,
            played: fields.value(DATE)?,
            clock: fields.value(CLOCK)?,
            swapped: false,
        },
    };
    let contact = Contact {
        email: fields.get(CLUB_EMAIL).into(),
        phone: fields.get(CLUB_PHONE).into(),
    };
    let command_form = CommandForm::named(fields.value(CLUB)?, "reply", asked.values());
    let outbox = Outbox::new(command_form, fields.get(DESK), contact);
    let notice = StoredValue::new(fields.only(&[ID.name, TOKEN.name]));
    let message = move |dispute: Option<Params>| match dispute {
        Some(typed) => typed
            .overlaid(notice.get_value())
            .with(KIND, MessageKind::Dispute),
        None => notice.get_value().with(KIND, MessageKind::Accept),
    };
    let page = view! {
        <p class="lead">{t!("notice-lead", club = fields.get(FROM), day = until)}</p>
        {(browser::today() > until).then(|| warning(t!("notice-past")))}
        {answer::replies(asked, outbox, message)}
    };
    Some(page.into_any())
}
