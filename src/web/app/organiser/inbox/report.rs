//! One report: where it stands, both versions of a dispute, and the steps that can follow.

use super::charge;
use super::step_form::{DAY, StepForm};
use crate::club::fact::{Game, Reply};
use crate::club::report::{State, Version};
use crate::command::Step;
use crate::command::fields::{BLACK, NEVER_PLAYED, RESULT, WHITE, WORDS};
use crate::query::organiser::inbox::ReportFile;
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::{games, github, results};
use crate::web::app::pages::game_fields::{DateAndClockFields, sign_and_words};

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let file = client::fetch(move || GetReport {
        club,
        report: asked().unwrap_or(Id::ROOT),
    });
    view! {
        {back_to(Route::INBOX, club)}
        <PageHeader title=t!("report-title") />
        <FormCard>
            {loaded(file, move |file| untrack(|| report(club, file)))}
            <github::ResultsStatus club />
        </FormCard>
    }
}

/// What a player says of the game. `None` means that it was never played.
fn account(game: Option<Game>, file: &ReportFile) -> Vec<Message> {
    let Some(game) = game else {
        return vec![msg!("dispute-never-played")];
    };
    let reported_color = |player| file.report.game.players.color_of(player);
    let names = game
        .players
        .map(|player| &file.names[reported_color(player).unwrap_or(Color::White)]);
    let clock = game.clock.map(String::from).unwrap_or_default();
    let result = sign_and_words(game.outcome);
    let lines = [
        (msg!("result"), result),
        (msg!("white"), names.white.clone()),
        (msg!("black"), names.black.clone()),
        (msg!("date"), language::day(game.played)),
        (msg!("clock"), clock),
    ];
    lines
        .map(|(label, text)| msg!("labelled", label = label, text = text))
        .into()
}

/// The lines that the `other` player's account lacks are set in bold.
fn version(name: &str, lines: &[Message], other: Option<&[Message]>) -> AnyView {
    let line = |line: &Message| {
        let differs = other.is_some_and(|other| !other.contains(line));
        view! { <p class:differs=differs>{language::text(line)}</p> }
    };
    view! {
        <section class="card">
            <h2 class="label">{t!("report-says", name = name)}</h2>
            {each(lines, line)}
        </section>
    }
    .into_any()
}

/// What counts, once a dispute is decided or the game corrected.
fn outcome(file: &ReportFile) -> Option<String> {
    let (game, version) = file.standing?;
    let reporter = file.report.reporter;
    let players = games::pairing(&file.standing_names);
    let result = format!("{players} {}", game.outcome.sign());
    let stood = |color: Color| {
        t!(
            "report-version-stood",
            name = &file.names[color],
            game = &result
        )
    };
    match version {
        Version::Reporters if !matches!(file.report.answer, Some((_, Reply::Dispute(_)))) => None,
        Version::Reporters => Some(stood(reporter)),
        Version::Opponents => Some(stood(reporter.other())),
        Version::Corrected if game.void => Some(t!("report-game-voided")),
        Version::Corrected => Some(t!("report-game-corrected", game = result)),
    }
}

fn report(club: Id, file: ReportFile) -> AnyView {
    let report = file.report;
    let state = file.state;
    let values = games::values(&report.game, &file.names).with(RESULT, None);
    let steps = StepForm {
        command_form: CommandForm::named(club, "report-steps", values),
        report: file.id,
    };
    let reporter = &file.names[report.reporter];
    let opponent = &file.names[report.reporter.other()];
    let disputed = match report.answer {
        Some((_, Reply::Dispute(version))) => Some(version),
        _ => None,
    };
    let reported = account(Some(report.game), &file);
    let objection = disputed.map(|game| account(game, &file));
    let dates = [
        Some(msg!("report-received", day = report.reported)),
        report
            .notified
            .map(|day| msg!("report-notified", name = opponent, day = day)),
        report
            .answer
            .map(|(day, _)| msg!("report-answered", name = opponent, day = day)),
        report
            .answer_written
            .map(|day| msg!("report-written", day = day)),
        report
            .decision
            .map(|decision| msg!("report-decided", day = decision.day)),
    ];
    let is_open = !state.is_decided()
        || file.may_charge
        || file
            .charge
            .as_ref()
            .is_some_and(|file| file.charge.decision.is_none());
    let day = steps
        .command_form
        .input_or(DAY, t!("step-day"), browser::today().to_string());
    let missed_day = file.answer_was_due.filter(|_| disputed.is_some());
    let dated_in_time = report
        .answer_written
        .filter(|_| file.was_opened_late && disputed.is_some() && missed_day.is_none());
    let notice = match state {
        State::Notified(last_day) => super::notice::write(club, &file, last_day),
        _ => None,
    };
    let show_outcome = |line| {
        view! {
            <p data-testid="outcome">
                <b>{line}</b>
            </p>
        }
    };
    view! {
        <div data-testid="state">
            <Notice tone=Tone::Info text=language::label(&state) />
        </div>
        {outcome(&file).map(show_outcome)}
        {missed_day.map(|day| warning(t!("report-disputed-late", day = day)))}
        {dated_in_time.map(|day| info(t!("report-dated-in-time", day = day)))}
        {super::accepted::sender_check(&file)}
        {report.reopened.then(|| warning(t!("report-reopened")))}
        {notices(Tone::Warning, &file.lookalikes)}
        <div class="fields versions">
            {version(reporter, &reported, objection.as_deref())}
            {objection.as_ref().map(|lines| version(opponent, lines, Some(&reported)))}
        </div>
        {(!file.dispute.is_empty()).then(|| view! { <p class="quoted">{file.dispute.clone()}</p> })}
        {notice}
        {(!state.is_decided()).then(|| next_steps(steps, &file, disputed.flatten().is_some()))}
        {is_open.then(|| day.view())}
        <div class="hint">{bullets(&dates.into_iter().flatten().collect::<Vec<_>>())}</div>
        {charge::section(steps, &file)}
        {steps.command_form.proposal(Then::Stay, t!("charge-confirm"))}
    }
    .into_any()
}

fn next_steps(steps: StepForm, file: &ReportFile, has_other_version: bool) -> AnyView {
    let report = file.report;
    let state = file.state;
    let reporter = &file.names[report.reporter];
    let opponent = &file.names[report.reporter.other()];
    let may_notify = state == State::Received || (report.undelivered && state.can_be_answered());
    let may_bounce = matches!(
        state,
        State::Received | State::Notified(_) | State::AcceptedBySilence
    );
    let may_answer = state.can_be_answered();
    let may_agree = matches!(state, State::Received | State::Notified(_));
    let disown = t!("step-disown", name = opponent);
    let confirm = if state == State::Disputed {
        t!("step-confirm-version", name = reporter)
    } else {
        t!("step-confirm")
    };
    let confirm_other = t!("step-confirm-version", name = opponent);
    let accept = t!("step-accept", name = opponent);
    let tell = || {
        view! {
            <p>
                {t!("step-tell", name = opponent)} " "
                <span translate="no">{file.contact.line()}</span>
            </p>
        }
    };
    let disputing = || {
        let summary = t!("step-dispute", name = opponent);
        view! { <Details summary>{dispute(steps, report.game)}</Details> }
    };
    view! {
        {may_notify.then(tell)}
        <div class="actions">
            {may_notify.then(|| steps.plain(Look::Main, t!("step-notify"), Step::Notify))}
            {state.can_be_confirmed().then(|| steps.plain(Look::Main, confirm, Step::Confirm))}
            {may_agree.then(|| steps.plain(Look::Plain, t!("step-both-told"), Step::ConfirmAgreed))}
            {has_other_version
                .then(|| steps.plain(Look::Main, confirm_other, Step::ConfirmOpponents))}
            {may_answer.then(|| steps.plain(Look::Plain, accept, Step::Accept))}
            {report.handed_over.then(|| steps.plain(Look::Plain, disown, Step::Disown))}
            {may_bounce
                .then(|| steps.plain(Look::Plain, t!("step-undelivered"), Step::Undelivered))}
            {steps.plain(Look::Plain, t!("step-reject"), Step::Reject)}
        </div>
        {(state != State::Received).then(disputing)}
    }
    .into_any()
}

fn dispute(steps: StepForm, reported: Game) -> AnyView {
    let command_form = steps.command_form;
    let was_played = Memo::new(move |_| !command_form.has(NEVER_PLAYED));
    let theirs = move || {
        let colors = move || {
            let white = command_form.get(WHITE);
            let black = command_form.get(BLACK);
            hint(format!(
                "{}: {white} · {}: {black}",
                t!("white"),
                t!("black")
            ))
        };
        view! {
            {results::outcome_choice(command_form, &Outcome::ALL[..3])}
            <DateAndClockFields command_form />
            {live(colors)}
            <games::SwapButton command_form />
        }
    };
    let step = move |form: &mut Form| {
        let version = if !form.get(NEVER_PLAYED) {
            Some(games::read(form, reported)?)
        } else {
            None
        };
        Some(Step::Dispute(version, form.get(WORDS)))
    };
    view! {
        {command_form.tick(NEVER_PLAYED, t!("dispute-never-played"))}
        {live(move || was_played.get().then(theirs))}
        <TextArea label=t!("dispute-words") value=command_form.bind(WORDS) />
        {steps.button(Look::Plain, t!("dispute-save"), step)}
    }
    .into_any()
}
