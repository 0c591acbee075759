//! One row as a game or a bye.

use super::dates::event_of;
use super::{FileState, Interpreter, Taken, short};
use crate::chess::{ByColor, ByeKind, Color, Day, EventIdx, Outcome, PlayerIdx, Score};
use crate::club::fact::{Bye, Game, Venue};
use crate::club::{ClubGame, Id};
use crate::format::review::{Check, Column};
use crate::i18n::Message;
use crate::import::cell;
use crate::import::events::EventLabel;
use crate::import::rows::{IDS, ImportedRow, NAMES, RATINGS, StatedEvent, Text};

impl Interpreter<'_> {
    /// `None` for the opponent of a bye.
    fn person(
        &mut self,
        row: &ImportedRow,
        color: Color,
        state: &mut FileState,
    ) -> Result<Option<PlayerIdx>, Message> {
        let name = row.get(NAMES[color]);
        let id = row.get(IDS[color]);
        if let Some(known) = state.known(name, id) {
            return Ok(Some(known));
        }
        let text = state.rows.text(name);
        let zero = (text == "0" && state.is_zero_a_player).then(|| text.into());
        let Some(tidy) = cell::name(text)?.or(zero) else {
            return Ok(None);
        };
        if !state.entrants.is_empty() && tidy.starts_with('#') {
            return Err(msg!("row-no-player"));
        }
        let fide_id = cell::fide_id(state.rows.text(id));
        let at = self.people.find(&tidy, fide_id);
        if id == 0 {
            state.named[name as usize] = Some(at);
        } else {
            state.identified.insert((name, id), at);
        }
        Ok(Some(at))
    }

    /// The day, and whether the row itself states it.
    fn day(&mut self, row: &ImportedRow, state: &FileState) -> Result<(Day, bool), Message> {
        let (day, rough) = state.dates.day(state.rows, row)?;
        // A bye for a round to come has no date to lack.
        self.roughly_dated += u32::from(rough && row.bye.is_none());
        match (day, self.answers.date) {
            (Some(day), _) => Ok((day, !rough)),
            (None, Some(given)) => {
                self.draft.record.given_date = Some(given);
                Ok((given, false))
            }
            (None, None) => {
                self.undated += 1;
                Err(msg!("row-no-date"))
            }
        }
    }

    fn label(&mut self, row: &ImportedRow, state: &mut FileState) -> Option<EventIdx> {
        let name = event_of(state.rows, row)?;
        if !state.labels.contains_key(&name) {
            let stated = state.rows.event.clone().unwrap_or(StatedEvent {
                name: state.rows.text(name).into(),
                ..StatedEvent::default()
            });
            let id = |seat: Text| Some(self.people.ids[state.named[seat as usize]?.index()]);
            let withdrawn: Vec<Id> = stated.withdrawn.iter().copied().filter_map(id).collect();
            let mut entrants = state.entrants.clone();
            for entrant in &mut entrants {
                entrant.withdrawn = withdrawn.contains(&entrant.player);
            }
            state.labels.insert(name, EventIdx::new(self.labels.len()));
            self.labels.push(EventLabel {
                regulations: stated.regulations.renamed(id),
                stated: StatedEvent {
                    name: short(&stated.name),
                    venue: Venue {
                        city: short(&stated.venue.city),
                        federation: short(&stated.venue.federation),
                    },
                    ..stated
                },
                entrants,
                whole_file: name == 0,
            });
        }
        state.labels.get(&name).copied()
    }

    /// Whether the user says that the games with this row's mark change no rating.
    fn is_marked_out(&mut self, row: &ImportedRow, state: &mut FileState) -> bool {
        *state.marks.entry(row.mark).or_insert_with(|| {
            let text = cell::quoted(state.rows.text(row.mark));
            let line = state.rows.place(row.line).1.to_string();
            let asked = msg!("check-marked", text = &text, line = line);
            let rated = (msg!("marked-rated"), "rated");
            let unrated = (msg!("marked-unrated"), "unrated");
            let check = Check::new(&text, asked, [rated, unrated]);
            self.draft.ask(check, self.answers).as_deref() == Some("unrated")
        })
    }

    /// Not inlined: a browser optimises a function only for its next call, and the loop over the
    /// rows is called once.
    #[inline(never)]
    pub(super) fn game(&mut self, row: &ImportedRow, state: &mut FileState) -> Taken {
        let outcome = state.outcomes[&row.get(Column::Result)].clone()?;
        let (played, is_dated) = self.day(row, state)?;
        let rating = |color: Color| match row.get(RATINGS[color]) {
            0 => Ok(None),
            text => cell::rating(state.rows.text(text)),
        };
        let ratings = ByColor::new(rating(Color::White)?, rating(Color::Black)?);
        let white = self.person(row, Color::White, state)?;
        let people = ByColor::new(white, self.person(row, Color::Black, state)?);
        let clock = state.clocks[&row.get(Column::Clock)];
        let round = cell::round(state.rows.cell(row, Column::Round));
        let event = self.label(row, state);

        // The id is made of what the file says, and of how often it has said the same before.
        let person = |at: Option<PlayerIdx>| at.map_or(Id::ROOT, |at| self.people.ids[at.index()]);
        let day = played.days_since(Day::FIRST) as u64;
        let content = person(people.white)
            .and(person(people.black))
            .nth(day << 16 | u64::from(round.unwrap_or(0)))
            .derive(outcome.code());
        let content = content
            .derive(state.rows.cell(row, Column::Event))
            .nth(clock.map_or(0, |clock| clock.thinking_seconds().into()));
        let earlier = state.occurrences.add(played, content);
        let id = content.nth(earlier.into());
        if !is_dated {
            self.draft.undated.insert(id);
        }
        if self.earlier_files.has(id) {
            return Ok(());
        }
        let Some(players) = people.transpose() else {
            let color = white.map_or(Color::Black, |_| Color::White);
            let kind = match outcome.score(color) {
                Some(Score::Win) | None => ByeKind::Full,
                Some(Score::Draw) => ByeKind::Half,
                Some(Score::Loss) => ByeKind::Zero,
            };
            let bye = Bye {
                // A bye for a round to come is known from today.
                day: played.min(self.today),
                player: people[color].ok_or(msg!("row-no-player"))?,
                kind: row.bye.unwrap_or(kind),
                event,
                round,
            };
            self.draft.byes.push((id, bye));
            return Ok(());
        };
        if players.white == players.black {
            let name = &self.people.all[players.white.index()].player.name;
            return Err(msg!("row-same-player", name = name));
        }
        let is_in_doubt = row.mark != 0 && outcome.is_played();
        let unrated = row.unrated || (is_in_doubt && self.is_marked_out(row, state));
        let lasting = &self.answers.lasting;
        let game = Game {
            event,
            round,
            colors_unknown: row.colors_unknown && !lasting.first_is_white,
            unrated,
            unequal_clocks: state.rows.unequal_clocks,
            ..Game::new(played, players, outcome, clock.or(lasting.clock))
        };
        self.takes_first_as_white |= game.colors_unknown != row.colors_unknown;
        if game.clock != clock {
            self.draft.with_given_clock.insert(id);
        }
        for color in Color::BOTH {
            if let Some(rating) = ratings[color] {
                self.sightings.in_game(&game, color, rating);
            }
        }
        if self.answers.is_for_site {
            // The list of a chosen day is meant to leave later games out.
            let is_of_today = self.answers.as_of.is_none();
            let is_later = is_of_today && played > self.today && outcome != Outcome::Unfinished;
            let doubt = match outcome {
                Outcome::Unfinished if event.is_none() => Some(msg!("row-not-played")),
                _ if is_later => Some(msg!("row-in-future", day = played)),
                _ => (earlier > 0).then(|| msg!("row-repeated")),
            };
            if let Some(doubt) = doubt {
                let doubt = state.rows.with_players(row, doubt, self.answers);
                state.doubts.push((row.line, doubt));
            }
        }
        self.draft.games_mut().push(ClubGame { id, game });
        Ok(())
    }
}
