//! A message to the club, from its writing until it is sent.

use super::{app_at, send};
use crate::club::fact::Contact;
use crate::command::fields::{CLUB, KIND, MessageKind, SENT};
use crate::command::player_messages::PlayerMessage;
use crate::format::feed::{self, FeedHeader};
use crate::format::link::ID;
use crate::format::sealed_link;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::prelude::*;

const OUTBOX: &str = "outbox";
const WORDS: Field<String> = Field::text("words");
const ADDRESS: Field<String> = Field::text("link");
const SALT: Field<Id> = Field::filled_in("salt");

/// A message that is ready to send. Typing again withdraws it, and nothing else does: a new one has
/// another id, and the club would get both.
#[derive(Clone, Copy)]
pub struct Outbox {
    pub command_form: CommandForm,
    organiser_address: StoredValue<String>,
    contact: StoredValue<Contact>,
    /// Makes the ids of this message differ from those of the last, which may have had the very
    /// same fields.
    salt: StoredValue<Id>,
    /// Its words and its link.
    pub written: RwSignal<Option<(String, String)>>,
}

impl Outbox {
    pub fn to(club: &FeedHeader, command_form: CommandForm) -> Outbox {
        Outbox::new(
            command_form,
            &club.organiser_address,
            club.identity.contact.clone(),
        )
    }

    pub fn new(command_form: CommandForm, organiser_address: &str, contact: Contact) -> Outbox {
        // The page is drawn again when the feed, the language or the day changes.
        let kept = typed::get(OUTBOX).unwrap_or_default();
        let message = |link: &str| (kept.get(WORDS).to_string(), link.to_string());
        let written = RwSignal::new(kept.given(ADDRESS).map(message));
        let salt = StoredValue::new(kept.value(SALT).unwrap_or(browser::random_id()));
        Effect::new(move || {
            let kept = written.get().map(|(words, link)| {
                let kept = Params::default().with(SALT, salt.get_value());
                kept.with(WORDS, words).with(ADDRESS, link)
            });
            typed::keep(OUTBOX, kept.unwrap_or_default());
        });
        let withdraw = move || {
            written.set(None);
            salt.set_value(browser::random_id());
        };
        on_change(move || command_form.values.track(), withdraw);
        // A site that is only on this computer has only its organiser for a visitor, who can open
        // such a link.
        Outbox {
            command_form,
            organiser_address: StoredValue::new(
                app_at(organiser_address).unwrap_or_else(route::home),
            ),
            contact: StoredValue::new(contact),
            salt,
            written,
        }
    }

    /// Checks the fields as the club will. `words` gives the sentence before the link, after any
    /// checks of its own.
    pub fn write(
        self,
        fields: Params,
        words: impl FnOnce(&PlayerMessage, &mut Form) -> Option<String>,
    ) {
        let fields = fields
            .with(CLUB, self.command_form.club)
            .with(SENT, browser::today());
        let words = self.command_form.read(|own| {
            let mut form = Form::new(&fields);
            let words =
                PlayerMessage::read(&mut form).and_then(|message| words(&message, &mut form));
            own.faults = form.faults;
            words
        });
        let link = || Route::RECEIVE.link(&sealed_link::sealed(fields));
        let address = self.organiser_address.get_value();
        self.written
            .set(words.map(|words| (words, address + &link())));
        browser::focus("outbox");
    }

    /// These fields of the form. A message that is written twice, with no typing in between, has
    /// one id.
    pub fn fields(self, kind: MessageKind, names: &[&str]) -> Params {
        let typed = self.command_form.values.get_untracked();
        let fields = typed.only(names).with(KIND, kind);
        let id = self.salt.get_value().derive(fields.to_string());
        fields.with(ID, id)
    }

    /// The ways to send the message to the club.
    pub fn ways(self, (words, link): (String, String), scan: Option<String>) -> AnyView {
        let to = self.contact.get_value();
        let recipient = match to.line() {
            Some(contact) => t!("letter-to", contact = contact),
            None => t!("letter-recipient"),
        };
        view! {
            <Notice tone=Tone::Warning text=t!("letter-not-sent") />
            <p class="address" data-testid="recipient">
                {recipient}
            </p>
            {feed::is_local_address(&link).then(|| warning(t!("link-local")))}
            <send::WaysToSend words link=Some(link) to scan />
        }
        .into_any()
    }

    pub fn view(self, scan: Option<String>) -> AnyView {
        when_some(self.written, move |message| {
            view! {
                <section class="way" id="outbox" tabindex="-1">
                    <Heading text=t!("letter-send") />
                    {self.ways(message, scan.clone())}
                </section>
            }
        })
    }
}
