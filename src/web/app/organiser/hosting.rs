//! The app as a zip, for a club that keeps its games in a file and has somewhere to put a site.

use web_sys::File;

use super::publish;
use crate::web::app::prelude::*;

async fn download() -> Result<(), Message> {
    let mut files = publish::app_files().await?;
    // This site's own `index.html` may be a club's front page.
    let app_page = files.iter().find(|file| file.name() == "app.html");
    let content = js_sys::Array::from_iter(app_page);
    files.extend(File::new_with_blob_sequence(&content, "index.html"));
    let zip = client::ask_with(GetZip {}, files).await?;
    browser::download("escalafon-site.zip", &zip)
}

#[component]
pub fn Page() -> impl IntoView {
    let task = Task::new();
    view! {
        <PageHeader title=t!("hosting-title") subtitle=t!("hosting-lead") />
        <FormCard>
            <ol class="bullets">
                <li>
                    {t!("hosting-download-step")}
                    <ButtonRow
                        look=Look::Main
                        label=t!("hosting-download")
                        on_press=move || task.run(download())
                    /> {task.fault()}
                </li>
                <li>{t!("hosting-rename-step")}</li>
                <li>{t!("hosting-upload-step")}</li>
                <li>{t!("hosting-pages-step")}</li>
                <li>{t!("hosting-weekly-step")}</li>
            </ol>
            <Notice tone=Tone::Warning text=t!("hosting-public") />
            <a class="onward" href="games.example.json" target="_blank">
                {t!("hosting-sample")}
            </a>
        </FormCard>
    }
}
