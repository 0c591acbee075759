//! Publishing: what becomes public, the site's files, and whether they are live.

mod embed;
pub mod paper;
pub mod wall;

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::form::{CommandForm, Then};
use super::navigation::{PageHeader, href};
use super::{github, minors, saved};
use crate::calculator::fields::Form;
use crate::club::Id;
use crate::club::fact::Site;
use crate::command::{Command, CommandEffect};
use crate::format::export::app_manifest::{AppManifest, MANIFEST};
use crate::format::feed::{self, FeedSummary};
use crate::format::link::Params;
use crate::i18n::Message;
use crate::query::organiser::GetStatus;
use crate::query::publish::{GetFeedSummary, GetSite, SiteZip};
use crate::web::app::components::*;
use crate::web::app::prefs::Key;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language, site};
use crate::web::requests::RunCommand;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    view! {
        <PageHeader club back=Route::Club heading=t!("publish-title") />
        {minors::once_answered(club, move || ways_to_publish(club))}
    }
}

fn ways_to_publish(club: Id) -> AnyView {
    let (feed_summary, status) = (
        client::fetch(move || GetFeedSummary { club, group: None }),
        client::fetch(move || GetStatus { club }),
    );
    let own = Memo::new(move |_| status.get().and_then(Result::ok).map(|status| status.site));
    let steps = [
        msg!("site-step-unzip"),
        msg!("site-step-repository"),
        msg!("site-step-upload"),
        msg!("site-step-pages"),
        msg!("site-step-address"),
    ];
    let steps = steps.map(|step| view! { <li>{language::text(&step)}</li> });
    let repositories = github::repositories(club);
    let is_connected = Memo::new(move |_| repositories.get().site.is_some());
    // The form is drawn again whenever it is saved, and the buttons outlast it.
    let form = StoredValue::new(None::<CommandForm>);
    let (answer, task) = (RwSignal::new(None), Task::new());
    let check_live = move || async move {
        answer.set(None);
        let Some(site) = save_typed(club, form.get_value()).await? else {
            return Ok(());
        };
        let revision = client::ask(GetFeedSummary { club, group: None })
            .await?
            .club
            .revision;
        answer.try_set(Some(liveness(&site.address, club, revision).await?));
        Ok(())
    };
    let update = move || async move {
        let Some(site) = save_typed(club, form.get_value()).await? else {
            return Ok(());
        };
        if has_current_app(&site.address).await {
            answer.try_set(None);
            return download(club, Vec::new()).await;
        }
        download_whole(club).await?;
        answer.try_set(Some(msg!("site-update-is-whole")));
        Ok(())
    };
    let whole = move || async move {
        let Some(_) = save_typed(club, form.get_value()).await? else {
            return Ok(());
        };
        download_whole(club).await
    };
    let show_form = move |site: Site| {
        let command_form = CommandForm::named(club, "site", values(&site));
        form.set_value(Some(command_form));
        Effect::watch(
            move || command_form.values.track(),
            move |_, _, _| answer.set(None),
            false,
        );
        settings(command_form)
    };
    let first = Task::new();
    view! {
        {live(move || Some(
            view! {
                <Notice
                    tone=Tone::Error
                    text=t!("store-damaged", count = status.get()?.ok()?.keeping.damage?.changes)
                />
            }
                .into_any(),
        ))}
        {loaded(feed_summary, preview)}
        <minors::Summary club />
        <github::PublishButton
            club
            look=Look::Main
            before=async move || Ok(save_typed(club, form.get_value()).await?.is_some())
        />
        {live(move || view! { <Menu items=other_ways(club, is_connected.get()) /> })}
        <Heading text=t!("site-first") />
        <div class="actions">
            <Button
                look=Look::Plain
                label=t!("site-download")
                on_press=move || first.run(whole())
            />
        </div>
        {first.fault()}
        <Details summary=t!("site-steps")>
            <ol class="bullets">{steps}</ol>
        </Details>
        {live(move || own.get().map(|site| untrack(|| show_form(site))))}
        <Heading text=t!("site-later") />
        <Hint text=t!("site-update-hint") />
        <div class="actions">
            <Button look=Look::Plain label=t!("site-update") on_press=move || task.run(update()) />
            <Button
                look=Look::Plain
                label=t!("site-is-live")
                on_press=move || task.run(check_live())
            />
        </div>
        {task.fault()}
        <div role="status" data-testid="live">
            {live(move || {
                answer
                    .get()
                    .map(|answer| view! { <Notice tone=Tone::Info text=language::text(&answer) /> })
            })}
        </div>
        {live(move || own.get().map(|site| view! { <embed::Section address=site.address /> }))}
    }
    .into_any()
}

fn other_ways(club: Id, is_connected: bool) -> Vec<MenuItem> {
    let item = |route, label, detail| MenuItem {
        href: href(route, club),
        label,
        detail,
    };
    vec![
        match is_connected {
            true => item(Route::GitHub, t!("github-settings"), String::new()),
            false => item(Route::GitHub, t!("github-offer"), t!("github-offer-detail")),
        },
        item(Route::Identity, t!("identity-title"), String::new()),
        item(Route::Paper, t!("paper-title"), t!("paper-about")),
    ]
}

/// What is typed is what the user means to publish or check, so it is saved first. `None` if a
/// field is at fault.
async fn save_typed(club: Id, form: Option<CommandForm>) -> Result<Option<Site>, Message> {
    // A button can be pressed before the form is drawn.
    let Some(command_form) = form else {
        return Ok(Some(client::ask(GetStatus { club }).await?.site));
    };
    let Some(site) = command_form.read(read) else {
        return Ok(None);
    };
    let receipt = client::ask(RunCommand::new(
        command_form.club,
        Command::SetSite(site.clone()),
    ))
    .await?;
    command_form.forget_typing();
    if receipt.effect == CommandEffect::Changed {
        saved::acted(command_form.club, receipt, None, None).leave();
    }
    Ok(Some(site))
}

async fn download_whole(club: Id) -> Result<(), Message> {
    let files = JsFuture::from(site::app_files()).await;
    let files = js_sys::Array::from(&files.map_err(|_| msg!("site-files-failed"))?);
    download(club, files.iter().map(Into::into).collect()).await
}

async fn download(club: Id, app: Vec<web_sys::File>) -> Result<(), Message> {
    let SiteZip {
        file,
        is_too_large_to_upload,
    } = client::ask_with(
        GetSite {
            club,
            organiser_address: route::home(),
            language: untrack(language::current),
        },
        app,
    )
    .await?;
    browser::download(&file.name, &file.bytes).ok_or(msg!("download-failed"))?;
    if is_too_large_to_upload {
        return Err(msg!("site-upload-limit"));
    }
    Key::Published(club).set(&client::ask(GetStatus { club }).await?.changes.to_string());
    Ok(())
}

pub async fn live_file(address: &str, name: &str) -> Option<String> {
    JsFuture::from(site::live_text(&format!(
        "{}{name}",
        Some(address).filter(|address| !address.is_empty())?
    )))
    .await
    .ok()?
    .as_string()
}

async fn live_app(address: &str) -> Option<AppManifest> {
    AppManifest::read(live_file(address, MANIFEST).await?.as_bytes())
}

/// False in doubt, since an older app may not read today's feed.
async fn has_current_app(address: &str) -> bool {
    let theirs = live_app(address).await;
    let ours = live_app(&route::home()).await;
    theirs
        .zip(ours)
        .is_some_and(|(theirs, ours)| theirs.is_as_new_as(&ours))
}

async fn liveness(address: &str, club: Id, revision: Id) -> Result<Message, Message> {
    let text = live_file(address, "feed.json")
        .await
        .ok_or(if address.is_empty() {
            msg!("site-no-address")
        } else {
            msg!("site-not-found")
        })?;
    let live = feed::read::<FeedSummary>(&text)
        .unwrap_or(Err(msg!("site-not-a-feed")))?
        .club;
    match () {
        _ if live.id != club => Err(msg!("site-other-club", club = live.name)),
        _ if live_app(address)
            .await
            .is_some_and(|app| !app.reads_our_feed()) =>
        {
            Err(msg!("site-too-old"))
        }
        _ if live.revision == revision => Ok(msg!("site-live", address = address, day = live.date)),
        _ => Ok(msg!("site-behind", address = address, day = live.date)),
    }
}

fn preview(feed_summary: FeedSummary) -> AnyView {
    let juniors = feed_summary
        .players
        .iter()
        .filter(|player| player.junior_k_in.is_some() && !player.name.is_empty())
        .map(|player| player.name.as_str())
        .collect::<Vec<_>>();
    let names: Vec<String> = feed_summary
        .players
        .iter()
        .map(|player| player.name.clone())
        .filter(|name| !name.is_empty())
        .collect();
    let mut counts = vec![
        msg!("players-count", count = names.len()),
        msg!("games-count", count = feed_summary.club.counted_games),
    ];
    if feed_summary.club.events > 0 {
        counts.push(msg!("events-count", count = feed_summary.club.events));
    }
    view! {
        <section class="card" data-testid="public">
            <Heading text=t!("public-title") />
            <p>{language::joined(&counts)}</p>
            {bullets(&[msg!("public-yes"), msg!("public-never"), msg!("public-for-ever")])}
            {(!juniors.is_empty())
                .then(|| {
                    view! {
                        <Notice
                            tone=Tone::Warning
                            text=format!(
                                "{} ({})",
                                t!("publish-juniors", count = juniors.len()),
                                juniors.join(" · "),
                            )
                        />
                    }
                })}
            <Details summary=t!("public-names")>
                <p translate="no">{names.join(" · ")}</p>
                <Hint text=t!("public-initials") />
            </Details>
        </section>
    }
    .into_any()
}

/// However it is copied, the address becomes that of the site's folder.
fn folder(typed: &str) -> Result<String, Message> {
    let bare = typed
        .split(['#', '?'])
        .next()
        .unwrap_or_default()
        .trim_end_matches("index.html")
        .trim_end_matches("ranking.html")
        .trim_end_matches('/');
    let address = format!(
        "{}{bare}/",
        if bare.contains("://") { "" } else { "https://" }
    );
    if feed::is_web_address(&address) && !address.starts_with("https://github.com/") {
        Ok(address)
    } else {
        Err(msg!("site-address-unreadable"))
    }
}

fn values(site: &Site) -> Params {
    Params::default()
        .with("address", &site.address)
        .with("terms", &site.terms)
        .with("faults", if site.names_faults { "1" } else { "" })
}

fn read(form: &mut Form) -> Option<Site> {
    let (address, typed) = (
        form.optional("address", folder).unwrap_or_default(),
        form.params,
    );
    Some(Site {
        address,
        terms: typed.get("terms").trim().into(),
        names_faults: !typed.get("faults").is_empty(),
    })
}

fn settings(command_form: CommandForm) -> AnyView {
    let save = move || command_form.submit(Then::Stay, |form| read(form).map(Command::SetSite));
    view! {
        {command_form.field("address", t!("site-address"), Input::Text).view()}
        <Details summary=t!(
            "calc-more"
        )>
            {(
                view! { <TextArea label=t!("site-terms") value=command_form.bind("terms") /> }
                    .into_any(),
                view! {
                    <Checkbox label=t!("site-names-faults") value=command_form.bind("faults") />
                }
                    .into_any(),
            )
                .into_any()}
        </Details>
        <div class="actions">
            <Button look=Look::Plain label=t!("save") on_press=save />
        </div>
        {command_form.refusal()}
    }
    .into_any()
}
