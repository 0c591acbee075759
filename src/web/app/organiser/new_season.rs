//! Ending a season and starting the next.

use crate::club::fact::SeasonStart;
use crate::web::app::organiser::prelude::*;

const FIRST_DAY: Field<Day> = Field::day("first-day");
const BEGINS_AGAIN: Field<bool> = Field::tick("again");

fn read(form: &mut Form) -> Option<Command> {
    Some(Command::StartSeason(SeasonStart {
        first_day: form.required(FIRST_DAY)?,
        ratings_begin_again: form.get(BEGINS_AGAIN),
    }))
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    // Today's games, if there are any, belong to the season that is ending.
    let values = Params::default().with(FIRST_DAY, browser::today().plus_days(1));
    let command_form = CommandForm::named(club, "season", values);
    let effect = move || {
        let day = command_form.value(FIRST_DAY)?;
        let filed = msg!("season-files", day = day.plus_days(-1));
        Some(info(match command_form.has(BEGINS_AGAIN) {
            true => t!(
                "sentences",
                first = filed,
                next = msg!("season-again-effect", day = day)
            ),
            false => t!("sentences", first = filed, next = msg!("season-on-effect")),
        }))
    };
    let choices = [
        (false, t!("season-go-on")),
        (true, t!("season-begin-again")),
    ];
    let start = move || command_form.submit(Then::Stay, read);
    let starts = client::fetch(move || GetSeasonStarts { club });
    let list = move |starts: Vec<SeasonStart>| {
        let line = |season: &SeasonStart| {
            let drop = Command::DropSeason(season.first_day);
            view! {
                <li class="spread">
                    {language::label(season)}
                    {command_button(club, Look::Quiet, t!("season-drop"), drop)}
                </li>
            }
        };
        let lines = each(starts.iter().rev(), line);
        (!starts.is_empty()).then(|| {
            view! {
                <Card title=t!("seasons-title")>
                    <ul class="items">{lines}</ul>
                    {onward_link(href(Route::SEASON, club), t!("seasons-past"))}
                </Card>
            }
        })
    };
    view! {
        <div class="narrow-page">
            <PageHeader title=t!("season-new") subtitle=t!("season-new-lead") />
            <Card>
                {command_form.field(FIRST_DAY, t!("season-first-day"))}
                {command_form.select(BEGINS_AGAIN, t!("season-ratings"), choices)} {live(effect)}
                {command_form.button(Look::Main, t!("season-start"), start)}
            </Card>
            {loaded(starts, list)}
        </div>
    }
}
