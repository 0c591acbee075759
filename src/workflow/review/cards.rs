//! What a review leaves open, as questions with the answers that can be given.

use crate::chess::{Day, Outcome, Score};
use crate::club::Id;
use crate::format::review::{
    Answers, Check, Correction, CorrectionChoice, DateOrder, EventInDoubt, NameQuestion, Question,
    SameSheetQuestion,
};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug)]
pub enum Answer {
    DateOrder(DateOrder),
    Year(i32),
    DateFromAbove,
    Result(String, Outcome),
    SameSheet(bool),
    /// The topic of a [`Check`], and the code of a choice.
    Check(String, String),
    LastingCheck(Id, String),
    EventIsOver(Id, bool),
    /// As in [`Answers::people`].
    People(Vec<(Id, Option<Id>)>),
    Corrections(Vec<Id>, CorrectionChoice),
}

impl Answer {
    pub fn add_to(self, answers: &mut Answers) {
        match self {
            Answer::DateOrder(order) => answers.lasting.date_order = Some(order),
            Answer::Year(year) => answers.year = Some(year),
            Answer::DateFromAbove => answers.lasting.date_from_above = true,
            Answer::Result(text, outcome) => answers.lasting.results.insert(0, (text, outcome)),
            Answer::Check(topic, code) => answers.checks.insert(0, (topic, code)),
            Answer::LastingCheck(key, code) => answers.lasting.checks.insert(0, (key, code)),
            Answer::SameSheet(is_same) => answers.same_sheet = Some(is_same),
            Answer::EventIsOver(event, is_over) => answers.events_over.push((event, is_over)),
            Answer::People(people) => answers.people.extend(people),
            Answer::Corrections(records, choice) => answers
                .corrections
                .extend(records.into_iter().map(|record| (record, choice))),
        }
    }
}

pub struct Choice {
    pub label: Message,
    pub answer: Answer,
}

pub struct Card {
    pub text: Message,
    pub choices: Vec<Choice>,
}

impl Card {
    fn new(text: Message, choices: impl IntoIterator<Item = (Message, Answer)>) -> Card {
        let choices = choices
            .into_iter()
            .map(|(label, answer)| Choice { label, answer });
        Card {
            text,
            choices: choices.collect(),
        }
    }

    /// `None` for the question about columns, which is put beside the columns themselves.
    pub fn of_reading(question: &Question, answers: &Answers) -> Option<Card> {
        Some(match question {
            Question::DateOrder {
                line,
                text,
                day_first,
                month_first,
                ..
            } => {
                let choice =
                    |day: &Day, order| (msg!("ask-day", day = *day), Answer::DateOrder(order));
                let choices = [
                    choice(day_first, DateOrder::DayFirst),
                    choice(month_first, DateOrder::MonthFirst),
                ];
                let asked = msg!("ask-date-order", text = text, line = line.to_string());
                Card::new(asked, choices)
            }
            Question::Year { line, text, likely } => {
                let years = [0, 1, -1, -2, -3, -4].map(|later| likely + later);
                let choices =
                    years.map(|year| (Message::verbatim(year.to_string()), Answer::Year(year)));
                let asked = msg!("ask-year", text = text, line = line.to_string());
                Card::new(asked, choices)
            }
            Question::Date {
                games,
                some_are_dated,
            } => {
                let is_offered = *some_are_dated && !answers.lasting.date_from_above;
                let above = is_offered.then_some((msg!("ask-date-above"), Answer::DateFromAbove));
                Card::new(msg!("ask-date", count = *games), above)
            }
            Question::Result { text } => {
                let played = Score::BEST_FIRST.map(Outcome::Played);
                let played =
                    played.map(|outcome| (Message::verbatim(outcome.to_string()), outcome));
                let all = played.into_iter().chain([
                    (
                        msg!("result-first-by-forfeit"),
                        Outcome::Forfeit(Score::Win),
                    ),
                    (
                        msg!("result-second-by-forfeit"),
                        Outcome::Forfeit(Score::Loss),
                    ),
                    (msg!("result-not-played"), Outcome::Unfinished),
                ]);
                let asked = match text.as_str() {
                    "" => msg!("ask-no-winner"),
                    text => msg!("ask-result", text = text),
                };
                let choice = |(label, outcome)| (label, Answer::Result(text.clone(), outcome));
                Card::new(asked, all.map(choice))
            }
            Question::Check(check) => {
                let answer = |code: String| match check.is_lasting {
                    true => Answer::LastingCheck(Check::key(&check.topic), code),
                    false => Answer::Check(check.topic.clone(), code),
                };
                let choices = check.choices.iter().cloned();
                let choices = choices.map(|(label, code)| (label, answer(code)));
                Card::new(check.text.clone(), choices)
            }
            Question::Columns { .. } => return None,
        })
    }

    pub fn of_same_sheet(question: SameSheetQuestion) -> Card {
        let choices = [
            (msg!("same-sheet-yes"), Answer::SameSheet(true)),
            (msg!("same-sheet-no"), Answer::SameSheet(false)),
        ];
        let SameSheetQuestion { games, added } = question;
        Card::new(msg!("ask-same-sheet", count = games, day = added), choices)
    }

    /// Says whether it is taken to be over, and offers the opposite.
    pub fn of_event(event: &EventInDoubt) -> Card {
        let name = match event.name.as_str() {
            "" => msg!("event"),
            name => Message::verbatim(name),
        };
        let opposite = |label| [(label, Answer::EventIsOver(event.id, !event.is_over))];
        if event.is_over {
            let text = msg!("ask-event-over", name = name);
            Card::new(text, opposite(msg!("event-is-under-way")))
        } else {
            let text = msg!("ask-event-under-way", name = name);
            Card::new(text, opposite(msg!("event-is-over")))
        }
    }

    pub fn of_name(question: &NameQuestion) -> Card {
        let is = |chosen| Answer::People(vec![(question.person, chosen)]);
        let known = question
            .candidates
            .iter()
            .map(|(id, name)| match name.as_str() {
                "" => (msg!("name-is-erased"), is(Some(*id))),
                name => (msg!("name-is", name = name), is(Some(*id))),
            });
        let choices = known.chain([(msg!("name-is-other"), is(None))]);
        Card::new(msg!("name-who", name = &question.name), choices)
    }

    /// One answer for all those who may be just one named person, and those pairs in words.
    pub fn of_name_pairs(questions: &[NameQuestion]) -> (Card, Vec<Message>) {
        let mut pairs = Vec::new();
        let mut as_one = Vec::new();
        for question in questions {
            if let [(id, name)] = &question.candidates[..]
                && !name.is_empty()
            {
                pairs.push(Message::verbatim(format!("{} = {name}", question.name)));
                as_one.push((question.person, Some(*id)));
            }
        }
        let as_two = as_one.iter().map(|&(person, _)| (person, None)).collect();
        let choices = [
            (msg!("names-all-same"), Answer::People(as_one)),
            (msg!("names-all-different"), Answer::People(as_two)),
        ];
        let card = Card::new(msg!("names-all", count = pairs.len()), choices);
        (card, pairs)
    }

    /// It has each choice but the one that is made already.
    pub fn of_correction(correction: &Correction) -> Card {
        let others = correction_choices(vec![correction.record], correction.choice);
        Card::new(correction.message(), others)
    }

    pub fn of_all_corrections(corrections: &[Correction]) -> Card {
        let records = corrections.iter().map(|correction| correction.record);
        let text = msg!("corrections-all", count = corrections.len());
        Card::new(text, correction_choices(records.collect(), None))
    }
}

fn correction_choices(
    records: Vec<Id>,
    made: Option<CorrectionChoice>,
) -> impl Iterator<Item = (Message, Answer)> {
    let all = [
        (msg!("correction-correct"), CorrectionChoice::Correct),
        (msg!("correction-add"), CorrectionChoice::AddBoth),
        (msg!("correction-keep"), CorrectionChoice::KeepOld),
    ];
    let others = all
        .into_iter()
        .filter(move |(_, choice)| Some(*choice) != made);
    others.map(move |(label, choice)| (label, Answer::Corrections(records.clone(), choice)))
}
