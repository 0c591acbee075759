//! Reports and sign-up with no server: each form becomes a link, and its sender carries it.

pub mod notice;
pub mod report;
pub mod send;
pub mod shared;
pub mod sheet;
pub mod sign_up;

use crate::command::fields::{CLUB, KIND, MessageKind, SENT};
use crate::command::player_messages::PlayerMessage;
use crate::format::feed::{self, FeedSummary};
use crate::format::link::ID;
use crate::format::sealed_link;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::prelude::*;

/// A page that begins again when another link is opened on it.
pub fn each_link(page: fn(Params) -> AnyView) -> AnyView {
    view! {
        <div class="narrow-page">
            <Keyed each=|| [route::params()] key=Params::to_string children=page />
        </div>
    }
    .into_any()
}

/// Where a link for someone else leads: to an address from a feed or a link, or else to this app.
/// `None` if both are on this computer.
pub fn app_at(address: &str) -> Option<String> {
    [address.to_string(), route::home()]
        .into_iter()
        .find(|address| feed::is_web_address(address) && !feed::is_local_address(address))
}

/// A visitor's form, on a site whose club takes reports.
fn with_feed_summary(
    current: Route,
    heading: String,
    form: fn(&FeedSummary) -> AnyView,
) -> AnyView {
    let feed = site::feed().filter(|feed| feed.feed_summary.club.report_days.is_some());
    let pages = [
        (Route::REPORT_GAME, t!("report-game")),
        (Route::SIGN_UP, t!("sign-up")),
    ];
    let body = match feed {
        Some(feed) => (info(t!("letter-not-sent")), form(&feed.feed_summary)).into_any(),
        None => info(t!("letters-off")),
    };
    view! {
        <div class="narrow-page">
            <PageHeader title=heading />
            {page_tabs(current, t!("nav-report"), &pages)}
            <Card>{body}</Card>
        </div>
    }
    .into_any()
}

const OUTBOX: &str = "outbox";
const WORDS: Field<String> = Field::text("words");
const ADDRESS: Field<String> = Field::text("link");
const SALT: Field<Id> = Field::filled_in("salt");

/// A message that is ready to send. Typing again withdraws it, and nothing else does: a new one has
/// another id, and the club would get both.
#[derive(Clone, Copy)]
struct Outbox {
    command_form: CommandForm,
    organiser_address: StoredValue<String>,
    /// Makes the ids of this message differ from those of the last, which may have had the very
    /// same fields.
    salt: StoredValue<Id>,
    written: RwSignal<Option<(String, String)>>,
}

impl Outbox {
    fn new(command_form: CommandForm, organiser_address: &str) -> Outbox {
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
            salt,
            written,
        }
    }

    /// Checks the fields as the club will. `words` gives the sentence before the link, after any
    /// checks of its own.
    fn write(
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
    fn fields(self, kind: MessageKind, names: &[&str]) -> Params {
        let typed = self.command_form.values.get_untracked();
        let fields = typed.only(names).with(KIND, kind);
        let id = self.salt.get_value().derive(fields.to_string());
        fields.with(ID, id)
    }

    fn view(self) -> AnyView {
        let show = |(words, link): (String, String)| {
            view! {
                <section class="way" id="outbox" tabindex="-1">
                    <Heading text=t!("letter-send") />
                    <Notice tone=Tone::Warning text=t!("letter-not-sent") />
                    <Hint text=t!("letter-recipient") />
                    {feed::is_local_address(&link).then(|| warning(t!("link-local")))}
                    <send::WaysToSend words link=Some(link) contacts=Default::default() />
                </section>
            }
        };
        live(move || self.written.get().map(show))
    }
}
