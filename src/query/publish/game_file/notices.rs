//! What a site says about its game file. Every member reads it, so it is short and quotes no cell.

use crate::club::identity::spelling;
use crate::club::public::{Audience, PublicPlayer, contacts};
use crate::club::{Member, names};
use crate::format::review::{Decoding, Problem, Question};
use crate::format::wording::in_file;
use crate::i18n::{Arg, Message};
use crate::import::{Draft, quoted};
use crate::query::RatedClub;
use crate::rating::Periods;

/// How many notices of one kind are given before the rest are only counted.
const MOST_OF_A_KIND: usize = 3;

/// The importer's warnings that an ordinary file gives too.
const ORDINARY: [&str; 2] = ["warn-later-ratings", "warn-only-names"];

/// Names that may be one person's. They are as they were typed, until [`of`] has them.
pub fn about_names(draft: &Draft) -> Vec<Message> {
    let alike = |[one, other]: [String; 2]| msg!("site-lookalikes", one = one, other = other);
    let mistyped = |[one, other]: [String; 2]| msg!("site-mistyped", one = one, other = other);
    let mut doubts: Vec<_> = draft.unlisted_lookalikes().into_iter().map(alike).collect();
    doubts.extend(draft.mistyped_names().into_iter().map(mistyped));
    doubts
}

pub fn about_encodings(draft: &Draft) -> Vec<Message> {
    let remark = |decoding: &Decoding| {
        let cause = msg!("site-encoding", encoding = &decoding.encoding);
        in_file(&decoding.file, cause)
    };
    // A byte-order mark leaves no doubt about UTF-16.
    let guessed = draft.decodings.iter();
    let guessed = guessed.filter(|decoding| !decoding.encoding.starts_with("UTF-16"));
    guessed.map(remark).collect()
}

/// `doubts` are those about the whole file that the caller has found.
pub fn of(file: &str, draft: &Draft, mut doubts: Vec<Message>, rated: RatedClub) -> Vec<Message> {
    let club = rated.club;
    let names = PublicTexts {
        file,
        members: &club.members,
        players: &rated.public_players(Audience::Public),
    };
    let mut notices = Vec::new();
    if draft.has_private_fields || club.members.iter().any(has_private_field) {
        notices.push(msg!("site-private-fields", file = file));
    }

    for problem in draft.problems.iter().take(MOST_OF_A_KIND) {
        let problem = names.in_public(problem.message());
        notices.push(msg!("site-row-left-out", problem = problem));
    }
    if draft.problems.len() > MOST_OF_A_KIND {
        let count = draft.problems.len() - MOST_OF_A_KIND;
        notices.push(msg!("site-more-rows", count = count));
    }

    let is_unusual = |warning: &&Message| !ORDINARY.contains(&warning.id());
    doubts.extend(draft.warnings.iter().filter(is_unusual).cloned());
    // Whether an event is over changes a number only under rules that wait for its end.
    if rated.rules().system().periods() == Periods::Events {
        for event in &draft.events_in_doubt {
            doubts.push(match event.is_over {
                true => msg!("site-taken-as-finished", event = &event.name),
                false => msg!("site-taken-as-under-way", event = &event.name),
            });
        }
    }
    let count = doubts.len() + draft.doubts.len();
    let of_file = doubts.into_iter().map(|doubt| in_file(file, doubt));
    let all = of_file.chain(draft.doubts.iter().map(Problem::message));
    notices.extend(all.take(MOST_OF_A_KIND).map(|doubt| names.in_public(doubt)));
    if count > MOST_OF_A_KIND {
        notices.push(msg!("site-more-doubts", count = count - MOST_OF_A_KIND));
    }
    notices
}

pub fn why_unusable(file: &str, draft: &Draft) -> Message {
    let date = draft.questions.iter().find_map(|question| match *question {
        Question::DateOrder { line, .. } => Some((line, msg!("date-order-open"))),
        Question::Year { line, .. } => Some((line, msg!("date-no-year"))),
        Question::Columns { ref problem, .. } => Some((problem.line, problem.cause.clone())),
        _ => None,
    });
    let first_row = draft
        .problems
        .first()
        .map(|row| (row.line, row.cause.clone()));
    let nobody = PublicTexts {
        file,
        members: &[],
        players: &[],
    };
    let Some((line, cause)) = date.or(first_row) else {
        let cause = match draft.questions.first() {
            Some(Question::Check(check)) => nobody.in_public(check.text.clone()),
            _ => msg!("file-no-games"),
        };
        return in_file(file, cause);
    };
    Problem {
        file: file.into(),
        line,
        cause: nobody.in_public(cause),
    }
    .message()
}

fn has_private_field(member: &Member) -> bool {
    let player = &member.player;
    player.birth.is_some()
        || !player.email.is_empty()
        || !player.phone.is_empty()
        || contacts::removed_from(&player.name).is_some()
}

/// Decides which of a file's texts a notice may repeat.
struct PublicTexts<'a> {
    file: &'a str,
    members: &'a [Member],
    /// By member.
    players: &'a [PublicPlayer],
}

impl PublicTexts<'_> {
    /// A message that only puts a text before its cause gives way to that cause, if the text cannot
    /// be shown.
    fn in_public(&self, mut message: Message) -> Message {
        let mut cause = None;
        let mut hides_a_text = false;
        for (name, arg) in message.args_mut() {
            match arg {
                Arg::Message(inner) => {
                    *inner = self.in_public(inner.clone());
                    cause = Some(inner.clone());
                }
                Arg::Text(text) => {
                    let shown = self.shown(name, text);
                    hides_a_text |= shown.is_none();
                    *text = shown.unwrap_or_else(|| "…".into());
                }
                _ => {}
            }
        }
        let only_quotes = ["cell-problem", "game-problem"].contains(&message.id());
        cause
            .filter(|_| hides_a_text && only_quotes)
            .unwrap_or(message)
    }

    /// An allow-list, by the name of a message's argument: any cell of a wrong row may be private,
    /// since its columns may have slipped.
    fn shown(&self, argument: &str, text: &str) -> Option<String> {
        match argument {
            "line" | "earlier" | "round" | "number" | "encoding" | "event" => Some(text.into()),
            // After a workbook's name comes that of a sheet, which can be a person's.
            "file" if self.gives_nobody_away(text) => Some(text.into()),
            "file" => Some(self.file.into()),
            "key" => self.gives_nobody_away(text).then(|| text.into()),
            "name" | "one" | "other" | "white" | "black" => self.public_name(text),
            _ => None,
        }
    }

    fn gives_nobody_away(&self, text: &str) -> bool {
        let mut all = self.members.iter().zip(self.players);
        contacts::removed_from(text).is_none()
            && !all.any(|(member, shown)| {
                member.player.name != shown.name
                    && spelling::share_a_word(&member.player.name, text)
            })
    }

    fn public_name(&self, typed: &str) -> Option<String> {
        let key = names::key(&quoted(typed));
        let is_named = |member: &Member| names::key(&quoted(&member.player.name)) == key;
        Some(self.players[self.members.iter().position(is_named)?].label())
    }
}
