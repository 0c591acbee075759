//! What `fuzz/` runs. Any input may be refused, and none may panic. None of it is a stable
//! interface.

use std::hint::black_box;

use crate::calculator::calculation::RatingCalculation;
use crate::calculator::event::EventCalculation;
use crate::calculator::first::Debut;
use crate::calculator::norm::Performance;
use crate::calculator::paste;
use crate::chess::Day;
use crate::club::public::Audience;
use crate::club::{Club, Ledger, Preset, Stamp};
use crate::command::player_messages::PlayerMessage;
use crate::command::{self, Command};
use crate::form::Params;
use crate::format::bulletin::Bulletin;
use crate::format::review::{Answers, DateOrder, LastingAnswers, Question};
use crate::format::{club_file, sealed_link};
use crate::i18n::Language;
use crate::import::{self, Draft, File, Joining, Opened};
use crate::query::export::{self, Export, SheetFormat};
use crate::query::publish::game_file::feed_of_json;
use crate::query::requests::{GetExport, GetStandings};
use crate::query::{LoadedSource, Source, View, event, ranking};
use crate::workflow::review::Card;

const STAMP: Stamp = Stamp::root(Day::known(2026, 12, 25));

/// So that a file gets past the questions.
fn answers() -> Answers {
    Answers {
        lasting: LastingAnswers {
            date_order: Some(DateOrder::DayFirst),
            date_from_above: true,
            ..LastingAnswers::default()
        },
        date: Some(STAMP.today),
        year: Some(2026),
        ..Answers::default()
    }
}

fn first_choices(draft: &Draft) -> Answers {
    let mut answers = answers();
    for question in &draft.questions {
        if let Question::Columns { mapping, .. } = question {
            black_box(import::preview(mapping));
            answers
                .lasting
                .columns
                .push((mapping.key, mapping.columns.clone()));
        }
        let card = Card::of_reading(question, &answers);
        if let Some(choice) = card.and_then(|card| card.choices.into_iter().next()) {
            choice.answer.add_to(&mut answers);
        }
    }
    answers
}

/// A file of any format, through to its lists, standings and exports.
pub fn file(bytes: &[u8]) {
    let file = File {
        name: String::new(),
        bytes: bytes.into(),
    };
    black_box(import::trf_report(&import::text(&file, None).0, STAMP.today).is_ok());
    if let Ok(text) = std::str::from_utf8(bytes) {
        black_box(feed_of_json("", text, STAMP.today).is_ok());
    }
    let files = [file];
    let open = |answers: &Answers| import::open(&files, answers, STAMP.today, &|_| {});
    let mut opened = open(&answers());
    if let Ok(Opened::Draft(draft)) = &opened
        && !draft.questions.is_empty()
    {
        opened = open(&first_choices(draft));
    }
    match opened {
        Ok(Opened::Club(contents)) => show(contents.ledger, bytes.len()),
        Ok(Opened::Draft(draft)) if draft.is_usable() => {
            if let Some(ledger) = kept(*draft) {
                show(ledger, bytes.len())
            }
        }
        _ => {}
    }
}

/// As a new club, to which the same file is then added.
fn kept(draft: Draft) -> Option<Ledger> {
    let ledger = draft.new_club(draft.likely_rules(), STAMP).ok()?;
    black_box(
        Joining::new(draft, &ledger, &Club::of(&ledger), &answers(), None)
            .map(|joining| joining.edit())
            .is_ok(),
    );
    Some(ledger)
}

/// `choice` picks at most one of the exports, since all of them each time would slow the search.
fn show(ledger: Ledger, choice: usize) {
    black_box(club_file::write_with_unreadable(&ledger, Vec::new()));
    let mut source = LoadedSource::new(ledger);
    let view = View::of(Source::File);
    black_box(source.feed("", STAMP.today));
    let rated = source.rated_club(view, STAMP.today);
    black_box(ranking::summary(rated, Preset::Fide));
    let mut exports = vec![
        Export::Ranking(SheetFormat::Csv),
        Export::Games(SheetFormat::Csv),
        Export::Pgn,
        Export::GameFile,
    ];
    exports.extend(
        rated
            .club
            .members
            .first()
            .map(|member| Export::History(member.id, SheetFormat::Csv)),
    );
    for event in rated.club.events.iter().take(2).map(|event| event.id) {
        black_box(event::event_file(rated, event).is_ok());
        black_box(event::standings(rated, &GetStandings::first_page(view, event, true)).is_ok());
        exports.extend([
            Export::EventPgn(event),
            Export::EventTrf {
                event,
                without_accents: true,
            },
        ]);
    }
    if choice.is_multiple_of(2) {
        return;
    }
    let choice = choice / 2;
    let export = if choice.is_multiple_of(32) {
        Export::Games(SheetFormat::Xlsx)
    } else {
        exports[choice % exports.len()]
    };
    let query = GetExport {
        audience: Audience::Public,
        view,
        export,
        language: Language::Spanish,
        decimal_comma: true,
    };
    black_box(export::export(rated, &query).is_ok());
}

/// The fields of a link, as each calculator and the club's inbox read them.
pub fn link(text: &str) {
    black_box((paste::rows(text), sealed_link::find_all(text)));
    let Ok(params) = Params::read(text) else {
        return;
    };
    black_box(RatingCalculation::read(&params, STAMP.today).0.answer());
    black_box(EventCalculation::read(&params, STAMP.today).0.finishes());
    black_box((
        Debut::read(&params, STAMP.today),
        Performance::read(&params),
    ));
    // Sealed here, since the search would never find a seal that fits.
    _ = black_box(Bulletin::read(sealed_link::sealed(params.clone())));
    if let Ok(message) = PlayerMessage::of(sealed_link::sealed(params)) {
        let mut club = LoadedSource::of_draft(&Draft::default(), Preset::Utuado.rules(), STAMP);
        let receive = Command::Receive {
            message: Box::new(message),
            as_sent: true,
        };
        black_box(
            command::check(club.organiser_view(STAMP.today).context(STAMP), &receive).is_ok(),
        );
    }
}
