//! A question that must be answered before a change is saved: the dialog, and sending again.

use std::cell::{Cell, RefCell};

use futures_channel::oneshot;

use crate::club::fact::EarlierGames;
use crate::command::events::cup;
use crate::command::{MergeAnswer, old_date, typed_list};
use crate::store::Receipt;
use crate::web::app::prelude::*;

#[derive(Clone, PartialEq)]
struct Question {
    text: Message,
    choices: Vec<Choice>,
}

#[derive(Clone, PartialEq)]
struct Choice {
    label: Message,
    consequence: Option<Message>,
}

thread_local! {
    static SHOWN: ArcRwSignal<Option<Question>> = ArcRwSignal::new(None);
    static ASKER: RefCell<Option<oneshot::Sender<usize>>> = const { RefCell::new(None) };
    /// The last date long ago that the user said was right, so that a preview and the change that
    /// follows it ask once.
    static CONFIRMED_DAY: Cell<Option<Day>> = const { Cell::new(None) };
}

/// Gives the place of the choice that was taken.
async fn ask(question: Question) -> Result<usize, Message> {
    let (asker, answer) = oneshot::channel();
    ASKER.set(Some(asker));
    SHOWN.with(|shown| shown.set(Some(question)));
    answer.await.map_err(|_| msg!("question-cancelled"))
}

fn close(choice: Option<usize>) {
    SHOWN.with(|shown| shown.set(None));
    if let Some((asker, choice)) = ASKER.take().zip(choice) {
        _ = asker.send(choice);
    }
}

async fn ask_about_list(list_day: Day) -> Result<EarlierGames, Message> {
    let choices = EarlierGames::BOTH.map(|answer| Choice {
        label: answer.label(),
        consequence: Some(answer.consequence()),
    });
    let question = Question {
        text: crate::club::gate::violations::list_question(list_day),
        choices: choices.into(),
    };
    Ok(EarlierGames::BOTH[ask(question).await?])
}

async fn confirm_date(day: Day) -> Result<(), Message> {
    let yes = Choice {
        label: msg!("old-date-yes", year = day.year()),
        consequence: None,
    };
    let question = Question {
        text: old_date::question(day),
        choices: vec![yes],
    };
    ask(question).await?;
    CONFIRMED_DAY.set(Some(day));
    Ok(())
}

async fn store_answer(club: Id, command: Command) -> Result<(), Message> {
    client::ask(RunCommand::new(club, command)).await?;
    client::changed();
    Ok(())
}

/// Sends the request that `request` makes of the command, and again after each answer.
/// The command may take an answer into itself.
pub async fn send<R: Sendable>(
    club: Id,
    command: &mut Command,
    request: impl Fn(RunCommand) -> R,
) -> Result<R::Answer, Message> {
    let mut last_refusal = None;
    loop {
        let run = RunCommand {
            confirmed_day: CONFIRMED_DAY.get(),
            ..RunCommand::new(club, command.clone())
        };
        let refusal = match client::ask(request(run)).await {
            Err(refusal) if last_refusal.as_ref() != Some(&refusal) => refusal,
            outcome => return outcome,
        };
        if let Some(day) = old_date::asked_in(&refusal) {
            confirm_date(day).await?;
        } else if let Some(list_day) = typed_list::asked_in(&refusal) {
            let answer = ask_about_list(list_day).await?;
            if let Some(decision) = command.take_list_answer(list_day, answer) {
                store_answer(club, decision).await?;
            }
        } else if cup::is_question(&refusal) {
            let yes = Choice {
                label: msg!("cup-undo-yes"),
                consequence: None,
            };
            ask(Question {
                text: refusal.clone(),
                choices: vec![yes],
            })
            .await?;
            command.undo_later_ties();
        } else {
            return Err(refusal);
        }
        last_refusal = Some(refusal);
    }
}

/// Adds the open file to the club. Its games may be earlier than a typed list.
pub async fn add_file(club: Id) -> Result<Receipt, Message> {
    loop {
        let refusal = match client::ask(AddFile {}).await {
            Ok(receipt) => return Ok(receipt),
            Err(refusal) => refusal,
        };
        let list_day = typed_list::asked_in(&refusal).ok_or(refusal)?;
        let answer = MergeAnswer::TypedList(list_day, ask_about_list(list_day).await?);
        store_answer(club, Command::Decide(answer)).await?;
    }
}

pub fn dialog() -> AnyView {
    let shown = SHOWN.with(Clone::clone);
    // A question belongs to the page that raised it.
    browser::listen("hashchange", || close(None));
    live(move || shown.get().map(question_dialog))
}

fn question_dialog(question: Question) -> AnyView {
    let text = language::text(&question.text);
    let choice = |(at, choice): (usize, Choice)| {
        view! {
            <Button label=language::text(&choice.label) on_press=move || close(Some(at)) />
            {choice.consequence.map(|what| hint(language::text(&what)))}
        }
    };
    view! {
        <Dialog label=text.clone() on_close=Callback::new(|()| close(None))>
            <p>
                <b>{text}</b>
            </p>
            {each(question.choices.into_iter().enumerate(), choice)}
            <Button look=Look::Quiet label=t!("cancel") on_press=|| close(None) />
        </Dialog>
    }
    .into_any()
}
