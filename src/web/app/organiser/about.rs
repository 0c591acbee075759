//! Writing the club's own page.

use crate::format::club_text::Block;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::about;

const TEXT: Field<String> = Field::text("text");

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let stored = client::fetch(move || GetAbout { club });
    view! {
        <PageHeader title=t!("about-title") subtitle=t!("about-lead") />
        {loaded(stored, move |(text, blocks)| untrack(|| form(club, text, &blocks)))}
    }
}

fn form(club: Id, text: String, blocks: &[Block]) -> AnyView {
    let command_form = CommandForm::named(club, "about", Params::default().with(TEXT, text));
    let save =
        move || command_form.submit(Then::Stay, |form| Some(Command::SetAbout(form.get(TEXT))));
    let shown = match blocks {
        [] => hint(t!("about-none")),
        _ => about::text(blocks),
    };
    view! {
        <Columns>
            <div class="card tall">
                <TextArea label=t!("about-text") value=command_form.bind(TEXT) />
                <Hint text=t!("about-marks") />
                {command_form.button(Look::Main, t!("save"), save)}
            </div>
            <Card title=t!("about-saved") test_id="about">
                {shown}
            </Card>
        </Columns>
    }
    .into_any()
}
