//! The ways that a message leaves the phone.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::club::fact::Contact;
use crate::web::app::prelude::*;

/// WhatsApp would take these marks in a name for bold, italics and the like.
pub fn as_plain_text(name: &str) -> String {
    name.replace('*', "∗")
        .replace('_', "ˍ")
        .replace('~', "∼")
        .replace('`', "ˋ")
}

/// Nothing for text too long for one.
pub fn qr_code(text: &str) -> AnyView {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else {
        return ().into_any();
    };
    let squares = (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y));
    let path: String = squares.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    view! {
        <svg
            class="qr"
            role="img"
            aria-label=t!("qr-code")
            viewBox=format!("-4 -4 {0} {0}", code.size() + 8)
        >
            <path d=path />
        </svg>
    }
    .into_any()
}

/// `to` is the recipient's e-mail and phone, where they are known. `scan` says who is to scan the
/// link's code, which is then in sight and not folded away.
#[component]
pub fn WaysToSend(
    words: String,
    link: Option<String>,
    #[prop(optional)] to: Contact,
    #[prop(optional_no_strip)] scan: Option<String>,
    #[prop(default = "message")] test_id: &'static str,
) -> impl IntoView {
    let Contact { email, phone } = to;
    let (shown_code, folded_code) = match (link.as_deref().map(qr_code), scan) {
        (Some(code), Some(scan)) => (Some((hint(scan), code)), None),
        (code, _) => (None, code),
    };
    let message = StoredValue::new(match &link {
        Some(link) => format!("{words}\n{link}"),
        None => words.clone(),
    });
    let encoded = |text: &str| String::from(js_sys::encode_uri_component(text));
    let body = encoded(&message.get_value());
    let number = phone.replace(|c: char| !c.is_ascii_digit() && c != '+', "");
    // WhatsApp takes only a number with its country.
    let international = number.strip_prefix('+').unwrap_or_default();
    let whatsapp = format!("https://wa.me/{international}?text={body}");
    let email = encoded(&email).replace("%40", "@");
    let links = [
        ("WhatsApp".into(), whatsapp),
        (t!("email"), format!("mailto:{email}?body={body}")),
        ("SMS".into(), format!("sms:{number}?&body={body}")),
    ];
    let links = links.map(|(label, href)| {
        view! {
            <a class="button" href=href target="_blank" rel="noopener noreferrer">
                {label}
            </a>
        }
    });
    let share = move || browser::share_text(&message.get_value());
    let share = browser::can_share_text().then(|| button(Look::Plain, t!("backup-share"), share));
    view! {
        {shown_code}
        <div class="actions">{links} {share} <CopyButton text=message.get_value() /></div>
        <p class="quoted address hint" data-testid=test_id>
            {words}
            {link
                .clone()
                .map(|link| {
                    view! {
                        "\n"
                        <span class="long-link">{link}</span>
                    }
                })}
        </p>
        {folded_code.map(|code| view! { <Details summary=t!("qr-code")>{code}</Details> })}
    }
}

#[component]
pub fn CopyButton(text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let outcome = RwSignal::new(None);
    let copy = move || copy_and_say(text.get_value(), t!("copied"), outcome);
    view! {
        <Button label=t!("copy") on_press=copy />
        <span class="address" role="status">
            {move || outcome.get()}
        </span>
    }
}
