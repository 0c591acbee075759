//! Publishing: the site's files, and whether they are live.

mod embed;
pub mod live;
pub mod new_list;
mod overview;
pub mod paper;
pub mod wall;

use wasm_bindgen_futures::JsFuture;

use super::{github, minors};
use crate::club::fact::Site;
use crate::command::CommandEffect;
use crate::format::feed;
use crate::web::app::organiser::prelude::*;

const ADDRESS: Field<String> = Field::new("address", folder);
const TERMS: Field<String> = Field::text("terms");
const NAMES_FAULTS: Field<bool> = Field::tick("faults");

#[component]
pub fn Page(club: Id) -> impl IntoView {
    view! {
        <PageHeader title=t!("publish-title") />
        <Columns>
            {overview::view(club)}
            <div>{minors::once_answered(club, move || ways_to_publish(club))}</div>
        </Columns>
    }
}

fn ways_to_publish(club: Id) -> AnyView {
    let status = client::fetch(move || GetStatus { club });
    let own = status.part(|status| status.site);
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
    let task = Task::new();
    // A fault is an answer too, so that typing another address or publishing takes it away.
    let answer = RwSignal::new(None::<Result<Message, Message>>);
    let show_answer = |answer| match answer {
        Ok(words) => info(language::text(&words)),
        Err(why) => refusal(why),
    };
    let before_publishing = async move || {
        answer.set(None);
        Ok(save_typed(club, form.get_value()).await?.is_some())
    };
    let check_live = move || async move {
        answer.set(None);
        let Some(site) = save_typed(club, form.get_value()).await? else {
            return Ok(());
        };
        answer.try_set(Some(live::check(&site.address, club).await));
        Ok(())
    };
    let update = move || async move {
        let Some(site) = save_typed(club, form.get_value()).await? else {
            return Ok(());
        };
        if live::has_current_app(&site.address).await {
            answer.try_set(None);
            return download(club, Vec::new()).await;
        }
        download(club, app_files().await?).await?;
        answer.try_set(Some(Ok(msg!("site-update-is-whole"))));
        Ok(())
    };
    let whole = move || async move {
        let Some(_) = save_typed(club, form.get_value()).await? else {
            return Ok(());
        };
        download(club, app_files().await?).await
    };
    let show_form = move |site: Site| {
        let command_form = CommandForm::named(club, "site", values(&site));
        form.set_value(Some(command_form));
        on_change(
            move || command_form.values.track(),
            move || answer.set(None),
        );
        settings(command_form)
    };
    let first = Task::new();
    let damage = move || {
        let count = status.answer()?.keeping.damage?.changes;
        Some(refusal(msg!("store-damaged", count = count)))
    };
    view! {
        {live(damage)}
        <Card title=t!("site-title")>
            <github::PublishButton club look=Look::Main before=before_publishing />
            <github::PublishResults club />
            {live(move || view! { <LinkList items=other_ways(club, is_connected.get()) /> })}
        </Card>
        <Card title=t!("site-first")>
            <ButtonRow label=t!("site-download") on_press=move || first.run(whole()) />
            {first.fault()}
            <Details summary=t!("site-steps")>
                <ol class="bullets">{steps}</ol>
            </Details>
            {when_some(own, show_form)}
        </Card>
        <Card title=t!("site-later")>
            <Hint text=t!("site-update-hint") />
            <div class="actions">
                <Button label=t!("site-update") on_press=move || task.run(update()) />
                <Button label=t!("site-is-live") on_press=move || task.run(check_live()) />
            </div>
            {task.fault()}
            <div role="status" data-testid="live">
                {when_some(answer, show_answer)}
            </div>
            <Details summary=t!(
                "embed-title"
            )>
                {live(move || {
                    own.get().map(|site| view! { <embed::Section address=site.address /> })
                })}
            </Details>
        </Card>
    }
    .into_any()
}

fn other_ways(club: Id, is_connected: bool) -> Vec<ListLink> {
    let github = match is_connected {
        true => ListLink::plain(href(Route::GITHUB, club), t!("github-settings")),
        false => ListLink::new(
            href(Route::GITHUB, club),
            t!("github-offer"),
            t!("github-offer-detail"),
        ),
    };
    let front = ListLink::plain(href(Route::FRONT, club), t!("identity-see"));
    let ways = [
        (club != Id::DEMO).then(|| github.with_icon(icons::LuSend)),
        Some(front.with_icon(icons::LuGlobe)),
    ];
    ways.into_iter().flatten().collect()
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
    let receipt = client::ask(RunCommand::new(club, Command::SetSite(site.clone()))).await?;
    command_form.forget_typing();
    if receipt.effect == CommandEffect::Changed {
        saved::acted(club, receipt, None, None).leave();
    }
    Ok(Some(site))
}

pub async fn app_files() -> Result<Vec<web_sys::File>, Message> {
    let files = JsFuture::from(site::app_files()).await;
    let files = js_sys::Array::from(&files.map_err(|_| msg!("site-files-failed"))?);
    Ok(files.iter().map(Into::into).collect())
}

async fn download(club: Id, app: Vec<web_sys::File>) -> Result<(), Message> {
    let request = GetSite {
        club,
        organiser_address: route::home(),
        language: untrack(language::current),
    };
    let zip = client::ask_with(request, app).await?;
    browser::download(&zip.file.name, &zip.file.bytes)?;
    if zip.is_too_large_to_upload {
        return Err(msg!("site-upload-limit"));
    }
    live::remember(&zip.edition);
    Ok(())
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
    let scheme = if bare.contains("://") { "" } else { "https://" };
    let address = format!("{scheme}{bare}/");
    if feed::is_web_address(&address) && !address.starts_with("https://github.com/") {
        Ok(address)
    } else {
        Err(msg!("site-address-unreadable"))
    }
}

fn values(site: &Site) -> Params {
    Params::default()
        .with(ADDRESS, &site.address)
        .with(TERMS, &site.terms)
        .with(NAMES_FAULTS, site.names_faults)
}

fn read(form: &mut Form) -> Option<Site> {
    Some(Site {
        address: form.get(ADDRESS),
        terms: form.get(TERMS),
        names_faults: form.get(NAMES_FAULTS),
    })
}

fn settings(command_form: CommandForm) -> AnyView {
    let save = move || command_form.submit(Then::Stay, |form| read(form).map(Command::SetSite));
    view! {
        {command_form.field(ADDRESS, t!("site-address"))}
        <Details summary=t!("calc-more")>
            <TextArea label=t!("site-terms") value=command_form.bind(TERMS) />
            {command_form.tick(NAMES_FAULTS, t!("site-names-faults"))}
        </Details>
        {command_form.button(Look::Plain, t!("save"), save)}
    }
    .into_any()
}
