//! What the organiser's pages read. Only the worker answers these.

use super::{Asked, Decoder, Queries, Reply, Request, decode};
use crate::chess::{ByColor, Clock, Day, Month, Pool};
use crate::club::fact::SeasonStart;
use crate::club::public::Audience;
use crate::club::{Group, Id};
use crate::command::Command;
use crate::command::events::NewEvent;
use crate::command::events::sections::{self, NewSection};
use crate::format::bulletin::Bulletin;
use crate::format::club_text;
use crate::format::feed::{Edition, FeedSummary, Standing};
use crate::i18n::{Language, Message};
use crate::query::event::pairing;
use crate::query::export::{self, Export};
use crate::query::organiser::{
    self, activity, agenda, diplomas, erasure, games, groups, inbox, night, players, preview,
    questions, rating_report, waiting_board,
};
use crate::query::publish::{
    Subject, after_event, make_bulletins, make_feed, milestones, public_names,
};
use crate::query::{Named, Page, Source, View, compare};

queries! {
    OrganiserRequest(asked, query):

    GetComparison { source: Source } -> compare::Comparison = compare::comparison(asked.rated());

    GetTuning { source: Source } -> Option<compare::TuningOffer> = compare::tuning(asked.rated());

    GetNight { club: Id, which: night::WhichNight }
        -> night::NightFile = night::night(asked.organiser(), query.which)?;

    GetAgenda {
        club: Id,
        /// Today or, in the small hours, yesterday.
        evening: Day,
    } -> agenda::Agenda = agenda::agenda(asked.organiser(), query.evening);

    /// Works out a round, and stores nothing.
    GetPairing { club: Id, event: Id, round: u16 } -> pairing::PairingAnswer = {
        let progress = asked.progress;
        pairing::pairing(asked.rated(), query, progress)?
    };

    CheckPairing { club: Id, event: Id, round: u16, change: pairing::PairingChange }
        -> pairing::CheckedPairing = pairing::check_pairing(asked.rated(), query)?;

    /// `year` is the one that ages are counted in.
    GetGroups { club: Id, year: i32 } -> Vec<groups::Family> = groups::families(asked.rated(), query.year);

    /// The names of those whom each section would take.
    GetSectionPlayers { club: Id, event: Box<NewEvent>, sections: Vec<NewSection> } -> Vec<Vec<String>> = {
        let stamp = asked.stamp;
        sections::preview(asked.organiser().context(stamp), &query.event, &query.sections)?
    };

    /// The tournament's name, and each section with its own.
    GetSections { club: Id, tournament: Id } -> (String, Vec<Named>) =
        agenda::sections(asked.rated().club, query.tournament)?;

    GetDiplomas {
        club: Id,
        /// An event or, with `of_all_sections`, a tournament.
        event: Id,
        of_all_sections: bool,
        for_everyone: bool,
    } -> diplomas::Diplomas = diplomas::diplomas(asked.rated(), query)?;

    GetReportGaps { club: Id, event: Id }
        -> rating_report::ReportGaps = rating_report::gaps(asked.organiser(), query.event)?;

    GetRatingReport { club: Id, event: Id, language: Language } -> organiser::Download =
        rating_report::download(asked.organiser(), query.event, query.language)?;

    FindBoard { club: Id, players: ByColor<Id>, played: Day, clock: Option<Clock> }
        -> Option<waiting_board::WaitingBoard> = {
        let view = asked.organiser();
        waiting_board::find_board(view.ledger, view.club, query)
    };

    /// What an event has that other programs will not find in its TRF.
    GetTrfLosses { view: View, event: Id }
        -> Vec<Message> = export::trf_losses(asked.rated(), query.event)?;

    GetExport {
        view: View,
        export: Export,
        audience: Audience,
        language: Language,
        /// Whether the user writes 0,5, as their spreadsheet then does.
        decimal_comma: bool,
    } -> export::Exported = export::export(asked.rated(), query)?;

    /// What would be published today.
    GetFeedSummary {
        club: Id,
        /// Narrows the lists, for printing.
        group: Option<Group>,
    } -> FeedSummary = {
        let mut summary = asked.source.feed("", asked.stamp.today).summary();
        if let Some(group) = &query.group {
            make_feed::narrow(&mut summary, asked.rated(), group);
        }
        summary
    };

    GetListsAfterEvent { club: Id, event: Id } -> after_event::ListsAfterEvent =
        after_event::lists(asked.rated(), query.event)?;
    /// The club's own page, as it was typed and as it is shown.
    GetAbout { club: Id } -> (String, Vec<club_text::Block>) = {
        let text = &asked.rated().club.about;
        (text.clone(), club_text::read(text))
    };
    GetSeasonStarts { club: Id } -> Vec<SeasonStart> = asked.rated().club.seasons.clone();
    /// How a site compares with the club. There is no answer for a club that has no site.
    GetStanding { club: Id, site: Option<Edition> } -> Option<Standing> =
        query.site.as_ref().map(|site| asked.source.standing(site, asked.stamp.today));

    /// What can be sent as a picture or a link.
    GetBulletins { club: Id, subject: Subject }
        -> Vec<Bulletin> = make_bulletins::bulletins(asked.organiser(), &query.subject)?;

    GetPublicNames { view: View }
        -> public_names::PublicNames = public_names::public_names(asked.rated());

    GetMilestones { club: Id, events: Vec<Id> }
        -> milestones::Milestones = milestones::milestones(asked.organiser(), &query.events);

    GetErasure { club: Id, player: Id } -> erasure::ErasurePreview = {
        let stamp = asked.stamp;
        erasure::preview(asked.organiser().context(stamp), query.player)
    };

    CountErasures { club: Id } -> u32 = organiser::count_erasures(asked.source.ledger());

    GetPreview {
        club: Id,
        command: Command,
        /// A date long ago that the user has said is right.
        confirmed_day: Option<Day>,
    } -> preview::Preview = {
        let stamp = asked.stamp;
        preview::preview(asked.organiser(), query, stamp)?
    };

    /// Searches by a few letters of a name or alias, or by a number.
    FindPlayers { club: Id, search: String, page: u32, size: u32 }
        -> Page<players::Found> = players::find_players(asked.organiser(), query);

    GetPlayerFile { club: Id, player: Id }
        -> players::PlayerFile = players::player_file(asked.organiser(), query.player)?;

    GetGames {
        club: Id,
        /// Each word must be in one of the two names.
        search: String,
        month: Option<Month>,
        pool: Option<Pool>,
        only_left_out: bool,
        page: u32,
    } -> Page<games::GameFile> = games::games(asked.organiser(), query);

    GetLatestResults { club: Id } -> Vec<games::GameFile> = games::latest_results(asked.organiser());
    GetGame { club: Id, game: Id }
        -> games::GameFile = games::find_game(asked.organiser(), query.game)?;

    GetInbox { club: Id, page: u32 }
        -> Page<inbox::ReportFile> = inbox::inbox(asked.organiser(), query.page);

    GetConfirmable { club: Id } -> Vec<inbox::ReportFile> = inbox::confirmable(asked.organiser());
    GetReport { club: Id, report: Id }
        -> inbox::ReportFile = inbox::find_report(asked.organiser(), query.report)?;

    GetLog { club: Id, page: u32 }
        -> Page<activity::LogEntry> = activity::log(asked.organiser(), query.page);

    GetQuestions { club: Id }
        -> Vec<questions::MergeQuestion> = questions::questions(asked.organiser());

    /// Only those about typed lists. Every page of the club shows them, since its numbers wait on
    /// them.
    GetListQuestions { club: Id }
        -> Vec<questions::MergeQuestion> = questions::list_questions(asked.organiser());
}
