//! Entering a game whose players have a board waiting: the user says if it is that one.

use super::form::SAME_SHEET;
use crate::command::{NewGame, Who};
use crate::query::organiser::waiting_board::{PairedIn, WaitingBoard};
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::event_name;

const NEXT_GAME: Then = Then::Clear(SAME_SHEET);

#[derive(Clone, Copy)]
pub struct BoardOffer {
    command_form: CommandForm,
    search: Task,
    asked: RwSignal<Option<(NewGame, WaitingBoard)>>,
}

impl BoardOffer {
    pub fn new(command_form: CommandForm) -> BoardOffer {
        let asked = RwSignal::new(None);
        on_change(move || command_form.values.track(), move || asked.set(None));
        BoardOffer {
            command_form,
            search: Task::new(),
            asked,
        }
    }

    /// Enters the game at once, unless there is a board to ask about.
    pub fn enter(self, game: NewGame) {
        let member = |who| match who {
            Who::Member(id) => Some(id),
            Who::Guest(_) => None,
        };
        let Some(players) = game.players.clone().map(member).transpose() else {
            return self.command_form.send(Command::Enter(game), NEXT_GAME);
        };
        let query = FindBoard {
            club: self.command_form.club,
            players,
            played: game.played,
            clock: game.clock,
        };
        self.search.run(async move {
            match client::ask(query).await? {
                // The page was left, and its draft still has the game.
                _ if self.asked.is_disposed() => {}
                Some(board) => {
                    self.asked.set(Some((game, board)));
                    browser::focus("board-question");
                }
                None => self.command_form.send(Command::Enter(game), NEXT_GAME),
            }
            Ok(())
        });
    }

    pub fn question(self) -> AnyView {
        let send =
            move |command: Command| move || self.command_form.send(command.clone(), NEXT_GAME);
        let ask = move |(game, board): (NewGame, WaitingBoard)| {
            let on_board = send(board.scoring(&game));
            let apart = send(Command::Enter(game));
            let question = match board.paired_in {
                PairedIn::Round { event, round } => {
                    t!(
                        "board-offer",
                        event = event_name(&event.name),
                        round = i32::from(round)
                    )
                }
                PairedIn::Night(day) => t!("board-offer-night", day = day),
            };
            view! {
                <div class="notice warning" id="board-question" role="alert" tabindex="-1">
                    <p>{question}</p>
                    {board.is_reversed.then(|| view! { <p>{t!("board-offer-reversed")}</p> })}
                    <div class="actions">
                        <Button look=Look::Main label=t!("board-offer-yes") on_press=on_board />
                        <Button label=t!("board-offer-no") on_press=apart />
                    </div>
                </div>
            }
        };
        (live(move || self.asked.get().map(ask)), self.search.fault()).into_any()
    }
}
