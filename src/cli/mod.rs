//! The `escalafon` command.

mod answers;
mod columns;
mod endings;
mod event_changes;
mod input;
mod output;
mod publish;
mod review;
mod standings;
#[cfg(test)]
mod tests;
mod tournament;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::club::Preset;
use crate::club::fact::MinorsShown;
use crate::format::rules_file;
use crate::i18n::{Catalog, Language, Message};
use crate::query::{Lists, RatedClub};
use crate::tournament::TieBreak;
use endings::EndingArguments;
use input::InputArguments;
use output::Format;

/// Chess ratings, club rankings, pairings and standings from files of games.
#[derive(Parser)]
#[command(name = "escalafon", version)]
struct Arguments {
    #[command(subcommand)]
    command: CliCommand,
    /// The language of tables and messages: es, en or vi [default: the system's]
    #[arg(long, global = true, value_parser = |tag: &str| Language::from_tag(tag).ok_or("use es, en or vi"))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Print the ranking that the games give
    Rank {
        #[command(flatten)]
        input: InputArguments,
        #[command(flatten)]
        endings: EndingArguments,
        #[arg(long, value_enum, default_value = "table")]
        format: Format,
    },
    /// Write a club's public feed and plain pages
    Publish {
        #[command(flatten)]
        input: InputArguments,
        #[command(flatten)]
        endings: EndingArguments,
        /// The folder for feed.json and ranking.html
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// How to name players under 18 [default: as a club file says, or else initials]
        #[arg(long, value_enum)]
        minors: Option<MinorsShown>,
    },
    /// Pair the next round of a Swiss by FIDE's Dutch system
    Pair {
        /// The event so far
        #[arg(value_name = "FILE.trf")]
        file: PathBuf,
    },
    /// Pair each round of a Swiss again, and print those that differ
    Check {
        #[arg(required = true, value_name = "FILE.trf")]
        files: Vec<PathBuf>,
    },
    /// Print the standings of a file that holds one event
    Standings {
        #[command(flatten)]
        input: InputArguments,
        /// Codes such as BH/C1,BH,SB [default: the file's own, or the usual ones for its kind]
        #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = tie_break)]
        tie_breaks: Option<Vec<TieBreak>>,
        #[arg(long, value_enum, default_value = "table")]
        format: Format,
    },
    /// Print a preset as a rules file, to edit and give to --rules
    Rules {
        #[arg(help = Preset::codes())]
        preset: String,
    },
}

fn tie_break(code: &str) -> Result<TieBreak, String> {
    code.parse().map_err(|_| {
        let codes: Vec<String> = TieBreak::all().map(|known| known.to_string()).collect();
        format!("use any of {}", codes.join(", "))
    })
}

/// Standard error, in the user's language.
struct Console(Catalog);

impl Console {
    fn say(&self, message: &Message) {
        let text = self.0.text(message);
        if cfg!(test) {
            // A test's harness captures only what the macros print.
            eprintln!("{text}");
        } else {
            // There is nowhere left to report a failure to write here.
            _ = writeln!(io::stderr(), "{text}");
        }
    }

    fn warn(&self, message: Message) {
        self.say(&msg!("cli-warning", text = message));
    }
}

/// Runs the command with the process's arguments.
pub fn run_command() -> ExitCode {
    let arguments = Arguments::parse();
    let system = || sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag));
    let language = arguments.lang.or_else(system).unwrap_or(Language::English);
    let console = Console(language.catalog());
    run(arguments.command, language, &console).unwrap_or_else(|error| {
        console.say(&error);
        ExitCode::FAILURE
    })
}

fn run(command: CliCommand, language: Language, console: &Console) -> Result<ExitCode, Message> {
    let ranked =
        |input: InputArguments,
         endings: EndingArguments,
         lists: fn(&input::LoadedInput) -> Lists,
         then: &dyn Fn(&input::LoadedInput, RatedClub) -> Result<(), Message>| {
            let mut read = input.read(console)?;
            endings.apply(&mut read, console)?;
            let lists = lists(&read);
            let rated = lists.rated_club(&read.club, read.today);
            input::warn_of(rated, console);
            then(&read, rated)?;
            let status = exit_code(read.whole);
            // The process is about to end, and freeing a large club piece by piece would only delay that.
            std::mem::forget((lists, read));
            Ok(status)
        };
    match command {
        CliCommand::Rank {
            input,
            endings,
            format,
        } => ranked(
            input,
            endings,
            input::LoadedInput::ranking,
            &|read, rated| {
                let event = read
                    .whole_event
                    .map(|event| event_changes::of(rated, event))
                    .transpose()?;
                print(|out| output::write(out, rated, event, format, &console.0))
            },
        ),
        CliCommand::Publish {
            mut input,
            endings,
            out,
            minors,
        } => {
            input.is_for_site = true;
            input.minors = minors;
            ranked(input, endings, input::LoadedInput::lists, &|read, rated| {
                publish::write(read, rated, &out, language, console)
            })
        }
        CliCommand::Pair { file } => tournament::pair(&file, console),
        CliCommand::Check { files } => tournament::check(&files, console),
        CliCommand::Standings {
            input,
            tie_breaks,
            format,
        } => standings::run(input, tie_breaks, format, console),
        CliCommand::Rules { preset } => {
            let rules = rules_file::preset(&preset)?;
            print(|out| output::json(out, &rules)).map(|()| ExitCode::SUCCESS)
        }
    }
}

fn exit_code(is_success: bool) -> ExitCode {
    match is_success {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Message> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("cli-cannot-write", detail = error.to_string()))
        }
        _ => Ok(()),
    }
}
