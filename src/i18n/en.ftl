## Chess words

as-typed = { $text }
white = White
black = Black
win = Win
draw = Draw
loss = Loss
name = Name
rating = Rating
change = Change
games = Games
points = Points
rank-sign = No.
games-title = Games
games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
    }
pool-blitz = Blitz
pool-rapid = Rapid
pool-classical = Classical
pool-all = All games
rules-fide = FIDE
rules-utuado = Utuado
rules-puerto-real = Puerto Real
rules-elo = Plain Elo
rules-glicko2 = Glicko-2
mark-provisional = provisional
category-beginner = Beginner
category-third = Third category
category-second = Second category
category-first = First category
category-expert = National expert, or { $title }
category-cm = Candidate master, or WIM
category-fm = FIDE master, or WGM
category-im = International master
category-gm = Grandmaster
category-super-gm = Super grandmaster
category-candidate = World championship candidate
category-champion = World champion
k-fixed = one K for everyone
k-early-fast = rapid and blitz had one K until October 2022
k-master = the rating has at some time reached master level
k-junior = a junior, up to the end of the year of the 18th birthday
k-newcomer = few rated games so far
k-established = an established player
date = Date
clock = Clock
color = Colour
round-not-paired = This round is not paired yet.
pair-round = Pair round { $round }
opponent = Opponent
players = Players
rules = Rules
pools = Time control
category = Category
forfeit = Forfeit
crosstable = Crosstable
unrated = Unrated
versus = { $one } against { $other }
points-of = { $points } of { $games }
range = { $low } to { $high }
mark-unvalidated = unvalidated
mark-inactive = inactive
result = Result
month = Month
white-wins = White wins
black-wins = Black wins
white-by-forfeit = White wins by forfeit
black-by-forfeit = Black wins by forfeit
draw-unplayed = Draw without play
double-forfeit = Neither came
no-result = No result yet
game-in-words = { $white } – { $black } { $result }, { $day }
players-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
    }
as-member = Member { $number }
as-player = Player { $number }
event-entrants = { $count ->
    [one] { $count } entrant
   *[other] { $count } entrants
    }

## Games that do not count

left-out-title = Games that did not count
left-out-bye = A bye is not a played game
left-out-forfeit = A forfeit is not a played game
left-out-unfinished = It has no result yet
left-out-void = The club voided it
left-out-no-clock = Played without a clock
left-out-daily-limit = Over the daily limit between the same two players
left-out-same-player = Both sides are the same person
left-out-later = Its date has not come yet
left-out-too-fast = FIDE does not rate games of 3 minutes or less
left-out-rating-gap = FIDE does not rate fast games with a gap of 600 and a player above 2600
left-out-irregular = The arbiter gave ½-0 or 0-0, which is not rated
left-out-unequal-clocks = FIDE does not rate fast games in which the players had different times
left-out-unrated-match = FIDE does not rate a match with an unrated player
by-the-arbiter = { $result }, by the arbiter's decision
left-out-expelled = One of the players was expelled

## Histories

line-opening = Opening rating ({ $source })
opening-file = from a file
opening-club-list = the club's earlier list
opening-federation = accredited by a federation
opening-estimate = the club's estimate
line-from-standard = Starts from the classical rating
line-rise = FIDE's rise of March 2024
line-floor = Under FIDE's floor: unrated again
line-adjustment = Adjustment by the club
why-as-expected = Points scored: { $points }, just what was expected against these opponents.
why-above = Points scored: { $points }, more than the { $expected } expected against these opponents.
why-below = Points scored: { $points }, fewer than the { $expected } expected against these opponents.
why-month-as-whole = The month is rated as a whole, so one more game changes what the others give. Even a win over a much weaker opponent can trim a very good month.
why-won-and-fell = There were wins, but the month is rated as a whole and its other games weighed more.
why-first-rating = A first rating, from the results against rated opponents.
why-still-unrated = A first rating needs five games against rated opponents, half a point, and a result at or above FIDE's floor.
why-k = K is { $k }: { $reason }.
why-first-games = Only the first { $count } games are listed.
why-house-normal = Normal system: from { $start } to { $rating }.
why-house-simplified = More than half the points and no gain, so the simplified system applies. The points asked for were { $share }, which gives { $rating }.
why-house-levelled = Finished above { $rival } without losing to them, and is levelled to { $rating }.
player-not-found = This player is not in this ranking.
line-fault = Adjustment for a fault
restated-title = Changes to past months
restated-on = Changed on { $day }
restated-month = { $month }: from { $from } to { $to }
restated-late = Because this game was entered late: { $game }.
restated-voided = Because this game was taken out: { $game }.
restated-restored = Because this game counts again: { $game }.
restated-others = Because games of other players were entered or changed that day.
restated-corrected = Because this game was corrected: { $before } became { $after }.
restated-more = And { $count ->
    [one] { $count } more game
   *[other] { $count } more games
    } that day.
restated-further = Look further back

## Reading files

file-problem = { $file }: { $cause }
line-problem = { $file }, line { $line }: { $cause }
cell-problem = “{ $text }”: { $cause }
problems-more = { $count ->
    [one] And { $count } more row.
   *[other] And { $count } more rows.
    }
nothing-ranked = Nothing was ranked.
file-cannot-read = The file could not be opened ({ $detail }).
file-empty = The file is empty.
file-unknown = This is not a file of games. A sheet needs a column for each of the two players and one for the result.
file-no-games = The file has no games.
sheet-no-result-column = The sheet has no column of results. Name one “Result”.
json-no-games = The file has no list of games.
json-cut-short = The file is cut short, at line { $line }.
json-syntax = The game file breaks off at line { $line }, column { $column }: a comma, bracket or quotation mark is missing, or something is there that JSON does not allow.
pgn-broken-tag = This tag is not complete. The file may be cut short.
row-cut-short = The file ends in the middle of a game. It may be cut short.
row-too-short = The row ends before its result.
row-stray-quote = A quotation mark is opened and never closed.
row-no-player = A player is missing.
row-no-result = The result is missing.
row-no-date = The date is missing.
row-same-player = { $name } cannot play against themselves.
date-unreadable = This is not a date. Write it as 2026-09-03.
date-impossible = This day does not exist.
date-year = The year must be from 1800 to 2200.
rating-unreadable = A rating is a number, such as 1850.
rating-range = A rating must be from 0 to 4000.
result-unreadable = This is not a result. Write 1-0, 0-1 or 1/2-1/2.
result-is-date = A spreadsheet has turned this result into a date. Format the column as text and type it again.
result-scale-unknown = The numbers in this column do not say who won. Write 1-0, 0-1 or 1/2-1/2.
limit-file = The file is over the limit of 256 MB.
limit-games = This is over the limit of { $most } games.
limit-players = This is over the limit of { $most } players.
limit-name = A name can have at most { $most } characters.
club-file-newer = This club was saved by a newer version of Escalafón. Nothing was changed. Reload the page, or update the command.
club-file-damaged = This club's data is damaged ({ $detail }). Nothing was changed.
club-file-unreadable = { $count ->
    [one] { $count } change in the file is damaged and was left out.
   *[other] { $count } changes in the file are damaged and were left out.
    }
club-file-alone = A club file or a feed must be opened on its own.
rules-unknown = There are no rules called “{ $name }”. Use { $codes } or { $last }.
rules-unreadable = The rules cannot be read ({ $detail }).
rules-no-such-setting = These rules have no setting called “{ $setting }”.
rules-bad-setting = The setting “{ $setting }” must be from { $least } to { $most }.
rules-chosen-no-ratings = The file names no rules and gives no ratings, so Utuado's rules are used.
rules-chosen-low-ratings = The file names no rules and has ratings under FIDE's floor, so plain Elo is used.
rules-chosen-ratings = The file names no rules and gives ratings, so FIDE's rules are used.

## Warnings

warn-later-ratings = { $count ->
    [one] { $count } player has
   *[other] { $count } players have
    } more than one rating in the file. The first is used and later ones are ignored.
warn-rough-dates = { $count ->
    [one] { $count } game has
   *[other] { $count } games have
    } no full date. The event's last day is used, or else the start of the month or year given.
warn-no-colors = The file does not say who had White in { $count ->
    [one] { $count } game
   *[other] { $count } games
    }. Ratings are the same either way.
warn-clock-unreadable = The clock “{ $text }” on line { $line } cannot be read, and is taken as not given.
warn-clock-minutes = The clock “{ $text }” on line { $line } is read as minutes. If it is in seconds, write it in minutes, as 10+5.
warn-lookalikes = “{ $one }” and “{ $other }” may be one person. They are ranked as two.
notice-no-clock = { $count ->
    [one] { $count } game gives no clock and is
   *[other] { $count } games give no clock and are
    } taken as classical.
notice-openings-refused = Under these rules everyone starts level, so { $count ->
    [one] { $count } opening rating is
   *[other] { $count } opening ratings are
    } not used.
notice-under-floor = { $count ->
    [one] { $count } opening rating is under FIDE's floor, so that player starts
   *[other] { $count } opening ratings are under FIDE's floor, so those players start
    } unrated.
notice-openings-late = { $count ->
    [one] { $count } rating from a file is
   *[other] { $count } ratings from files are
    } ignored, because the player already had one.
notice-under-way = { $event } is under way. Until it is closed, its games give only the normal change.
notice-with-unrated = { $count ->
    [one] { $count } game had
   *[other] { $count } games had
    } an unrated player. Under FIDE's rules, playing one changes no rating.
notice-before-2014 = { $count ->
    [one] { $count } game is
   *[other] { $count } games are
    } from before July 2014, when FIDE's K was different. Today's K is used.
notice-short-standard = { $count ->
    [one] { $count } classical game was
   *[other] { $count } classical games were
    } faster than FIDE asks of players that strong. FIDE grants exceptions, so the results count.

## The command

cli-heading = { $rules }, as of { $day }. Not an official rating.
cli-warning = Warning: { $text }
cli-rules-chosen = { $why } Choose others with --rules.
cli-no-clock = { $text } Set one with --clock.
cli-later-games = { $count ->
    [one] { $count } game is
   *[other] { $count } games are
    } dated after { $day } and not counted.
cli-date-order = The date “{ $text }” on line { $line } is ambiguous: { $one } or { $other }.
cli-no-order = No row settles the order of day and month.
cli-give-order = { $doubt } { $cause } Give --date-order dmy or --date-order mdy.
cli-year = The date “{ $text }” on line { $line } has no year. Give it, as in --year { $year }.
cli-date-above = Or give each the date of the row above, with --date-from-above.
cli-result = Say what “{ $text }” stands for, as in --result '{ $text }=1-0'. Write * for a game not played.
cli-columns = Say what each column holds, as in --columns { $columns }
cli-encoding = { $text } (--encoding chooses another encoding.)
cli-sheet = Sheet “{ $name }”: { $kind }. (--skip-sheet leaves a sheet out.)
cli-event-changes = What the event changed. { $name }
cli-date = { $count ->
    [one] { $count } game has
   *[other] { $count } games have
    } no date. Give one with --date 2026-09-03.
cli-cannot-write = The output could not be written ({ $detail }).
cli-not-trf = This is not a TRF: it has no player line that begins with 001.
cli-not-swiss = This event is not a Swiss.
cli-trf-not-whole = Nothing is worked out from a file with lines that cannot be read.
cli-no-rounds = No record 142 or XXR gives the number of rounds, so none is taken as the last.
cli-no-first-color = No record 152 or XXC gives the first colour, so the first player has White.
cli-all-paired = Every round is paired already: the event has { $count }.
cli-round-differs = the file has { $stored }, and the rules give { $right }
cli-checked = Rounds checked: { $rounds }. Rounds that differ: { $differing }.
cli-one-event = Standings need exactly one tournament, and this has { $count }.
cli-system-guessed = The file does not say what kind of event it is. By its games it is taken as: { $system }.
cli-tie-break-unknown = The tie-break “{ $code }” is not known here. Choose others with --tie-breaks.
cli-left-out = { $name } withdrew before half of their games, and is left out.

## Every page

nav-main = Main
nav-calculator = Calculator
nav-ranking = Ranking
nav-open = Open a file
nav-club = My club
language = Language
footer-private = Everything is calculated on this device. Nothing is sent anywhere unless you ask.
loading = Loading…
cancel = Cancel
choose = Choose…
today = Today
ranking-latest = Latest ({ $day })
nameless = (erased player)
remove-named = Remove { $name }
add-player = Add a player
page-previous = Previous
page-next = Next
page-of = { $page } of { $pages }
link-title = This link cannot be opened
link-damaged = The link is damaged or was cut short. Ask for it again, and copy it whole.
route-unknown = There is no page at this address. The link may have been cut short, or be for a newer version of the app.
limit-link = The link is over the limit of 16 KB.
link-go-on = Go on without it
link-copy = Copy the link
link-copied = Copied. The link opens this same calculation.
field-required = Fill this in.
field-number = Type a number from { $least } to { $most }.
field-whole = Type a whole number from { $least } to { $most }.
field-points = Type whole or half points, from 0 to { $most }.
clock-hint = Minutes plus seconds a move, such as 10+5.
clock-unreadable = Type minutes plus seconds, such as 10+5, or - for no clock.
worker-failed = Part of the app could not be loaded, or ran out of memory. Check the connection and try again. If you were opening a file, it may be damaged.
worker-other-build = The app has been updated. Reload the page.
save = Save
close = Close
undo = Undo
withdraw = Withdraw
labelled = { $label }: { $text }
clock-example = such as 10+5
download-failed = The browser would not download the file.

## Opening a file

open-title = Open a file of games
open-lead = See the ranking that a file's games give. The file stays on this device.
open-choose = Choose a file
open-drop = or drop it here
open-reading = Reading the games…
open-cancelled = You cancelled the reading.
open-nothing-changed = Nothing stored has been changed.
open-without-those = See the ranking without those rows
open-help = Which files can I open?
open-help-sheet = A sheet with one game on each row, like this one. The clock is optional.
open-help-header = Date,White,Black,Result,Clock
open-help-others = Also Excel and LibreOffice workbooks, crosstables, a list of players with their ratings, PGN files, FIDE tournament reports (TRF) and Escalafón's own files. Several can be opened at once.
open-no-file = No file at hand?
demo-open = See the demo club
problems-title = { $count ->
    [one] { $count } row could not be read and is left out.
   *[other] { $count } rows could not be read and are left out.
    }
problems-rest = The other rows
ask-date-order = Line { $line } says “{ $text }”. Which day is that?
ask-date = { $count ->
    [one] { $count } game has no date. When was it played?
   *[other] { $count } games have no date. When were they played?
    }
ask-date-use = Use this date
ask-result = The column of results has “{ $text }”. Which result is that?
ask-clock = Clock of the games that give none
ask-clock-use = Use this clock
keep-button = Keep as my club
file-gone = The file is no longer open. Open it again.

## Clubs

clubs-none = No club is kept in this browser yet.
club-not-here = This club is not kept in this browser.
store-refused = This browser would not use its storage. It may be full, or in private mode.
club-name = Club's name
club-start = Start a club
club-create = Create the club
club-rename = Rename
club-open-file = Open my club file
club-from-games = Or start from a spreadsheet or another file of games
club-unreadable = A club that cannot be read
club-empty = The club has no players yet. Add them first, or as they come to play.
clubs-others = Other clubs
club-in-the-way = This browser has a copy of this club that cannot be read, and it will not be overwritten. In “My club”, download it and remove it; then open your file again. { $why }
about-fide = As FIDE does it. Players need a rating to begin with, or five games against those who have one.
about-utuado = Everyone starts at 1000, with a rating for each time control. Good for a club that plays every week; players can report their games.
about-puerto-real = Everyone starts at 1000 and never falls under it. Ratings change once a tournament.
about-elo = The simplest: one rating from 1500, which moves after every game.
about-glicko2 = Like the ratings of online chess sites, from 1500, with one for each time control.

## The ranking

source-file = From a file · not kept
source-demo = Demo · invented players
source-club = Kept in this browser
ranking-empty = There is no ranking here yet. Open a file of games, or look around the demo club.
ranking-calculated = Calculated on { $day } with { $count ->
    [one] { $count } game
   *[other] { $count } games
    }.
ranking-as-of = List as of
ranking-other-views = Earlier months and other rules
ranking-form-key = Under each name are the last five results, the latest on the right.
view-month = This is how things stood in { $month }.
view-rules = These are not the club's numbers: they are its games under other rules ({ $rules }).
view-usual = See the current numbers
share = Share
ranking-nobody = Nobody has a counted game yet. A player appears here with their first.
ranking-how = How these ratings are calculated
not-official = This is not an official FIDE or national rating.
search = Find a player
search-nobody = No name matches. Try fewer letters.
moved-up = up { $count ->
    [one] { $count } place
   *[other] { $count } places
    }
moved-down = down { $count ->
    [one] { $count } place
   *[other] { $count } places
    }

## A player's page

back-to-ranking = Back to the ranking
back-to-player = Back to the player
player-place = No. { $rank }
player-rank = Place
gap-above = { $count ->
    [one] { $count } point
   *[other] { $count } points
    } behind { $name }, no. { $rank }.
gap-leader = { $count ->
    [one] { $count } point
   *[other] { $count } points
    } ahead of { $name }.
gap-level = Level with { $name }.
next-title = Next game
next-board = Board { $number }
next-against = against { $name }
player-best-wins = Best wins
player-opponents = Opponents
player-versus = Head to head with another player
chart-title = The rating over time
chart-touch = Touch the chart to read a day.
why-rounded = Each game's share is shown rounded. Together they give exactly { $change }.
versus-choose = Choose an opponent, to see their games against { $name }.
versus-none = They have not played a game that counts yet.
versus-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
    }
versus-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
    }
versus-games = Results of { $name }
player-no-games = No game has counted yet. The rating appears with the first.
player-unlisted = This player is no longer in the club's lists.
player-peak = Peak ({ $month })
player-range = The true strength is likely between { $low } and { $high }. Playing narrows this range.
player-why = Why did my number move?
player-record = Record by colour
player-head-to-head = Head to head
chart-rating = The rating over time, from { $from } to { $to }. The same figures are listed below.
chart-band = The shaded band is the range.
working = gap { $gap }, expected { $expected }
working-limited = gap { $gap } counted as 400, expected { $expected }
working-toward-first = counts toward a first rating
player-months = The number at the end of each month

## The calculators

calc-title = Rating change
calc-others = More calculators
calc-my-rating = My rating
calc-no-rating = I have no rating
calc-zero-rating = Without a rating there is no change. Press “I have no rating”.
calc-by-name = Find by name
calc-my-name = My name
calc-opponent-name = Name of opponent { $number }
calc-newcomer-opponent = An opponent with no rating counts as a newcomer, at { $start }.
calc-removed-game = Game { $number } is removed.
calc-removed-event = The event is removed.
calc-removed-player = { $name } is removed.
calc-cleared = You have started again.
mine-title = My tournaments
mine-name = This tournament's name
mine-keep = Keep it on this device
mine-kept = Kept on this device, with each change.
mine-forget = Stop keeping it
mine-name-taken = What is on the screen is not kept: the tournament kept under this name is different.
mine-replace = Keep this in its place
fide-search = Look up
fide-where = “Look up” sends that name to lichess.org, which has a copy of FIDE's list.
fide-today = These are today's ratings, from Lichess. A tournament uses those of its first day.
fide-failed = Lichess could not be reached. You can type the rating.
fide-busy = Another search is under way. Try again in a moment.
fide-paused = Lichess has asked for a pause. Try again in a minute, or type the rating.
calc-margin = Margin ±
calc-margin-hint = The margin says how sure a rating is: half the width of its range (Glicko's RD). A newcomer has 350, and a regular player about 60.
calc-volatility = Volatility
calc-club-rules = The club's
calc-opponent = Opponent { $number }
calc-result = Result { $number }
calc-remove = Remove game { $number }
calc-add-game = Add a game
calc-event = Event { $number }
calc-add-event = Add another event
calc-remove-event = Remove this event
calc-event-rating = Rating at its start
calc-event-k = K at its start
calc-events-hint = Events on the same monthly list are added up and rounded once, onto “My rating”.
calc-first-day = Event's first day
calc-more = More options
calc-rows-hint = Enter adds a row. You can paste your card from Chess-Results, or a list such as “1850 1”, one game a line. Leave the rating empty for an unrated opponent.
calc-detail = Show forfeits and other details on each row
calc-clear = Start again
calc-fix-fields = Correct the marked field to see the answer.
calc-new-rating = New rating
calc-score = Score
calc-expected = Expected score
calc-average = Average opponent
calc-performance = Performance
calc-range-before = Range before
calc-range-after = Range after
calc-unrated = Unrated opponent: does not count
calc-estimate = An estimate, by FIDE's rules of { $day }. Only FIDE's list is official.
calc-700 = With { $count } games on one list K is cut to { $k }, because K times the games may not pass { $most }.
calc-not-fide-ratings = FIDE has no ratings under { $floor } on this date. For club ratings, choose other rules.
calc-falls-under = That is under FIDE's floor of { $floor }: you would become unrated and start again.
calc-rise = If these games went on the list of March 2024, its one-off rise makes that { $rating }.
calc-before-2014 = K was different before July 2014. Type the K that you had.
calc-house-floor = Under these rules nobody is rated under { $floor }.
calc-house-normal = This is the normal system. The simplified system and levelling need everyone's results: use “Whole event”.
calc-newcomers = A player with no margin typed is taken as a newcomer (± { $margin }). Opponents' margins are under “More options”.
k-helper = Which K is mine?
k-born = Year of birth
k-played = Rated games so far
k-peak = Highest rating ever
if-win = If I win
if-draw = If I draw
if-loss = If I lose
by-score = New rating by final score
by-score-varies = Where there are two numbers, it depends on which games bring the points.
final-score = Final score
goal = I want to reach
goal-certain = You have { $target } whatever happens.
goal-needs = To reach { $target } you need { $points } from the { $count ->
    [one] { $count } game
   *[other] { $count } games
    } left.
goal-maybe = { $points } from the { $count } games left is sure to reach { $target }. { $fewer } can be enough, depending on which games bring the points.
goal-beyond = { $target } cannot be reached in these games. Winning them all gives { $best }.
compare-title = Same games, other rules
compare-empty = Type an opponent's rating and choose a result.
compare-note = Puerto Real shows its normal system. Glicko takes a player with no margin typed as a newcomer, whose number moves a lot.
first-tab = First rating
first-title = First FIDE rating
first-by = What do you know?
first-by-totals = Average, games and points
first-by-games = Game by game
first-event-date = Event's last day (optional)
first-old = Until February 2024, the same games gave:
first-played = Points and games
first-draws = Two added draws
first-average = Average with those two
first-addition = Added for that score
first-capped = { $rating } (the most)
first-unpublished = not yet published
first-needs-half = Still missing: half a point against a rated opponent. From that event on you need { $count } games.
first-needs-games = Still missing: { $count ->
    [one] { $count } more game
   *[other] { $count } more games
    } against rated opponents.
first-needs-floor = Still missing: a first rating is published only from { $floor }.
first-ignored = Event { $number } is left out: { $why }.
first-ignored-zero = it scored zero, before the first half point
first-ignored-old = results are pooled over at most { $months } months
rise-lead = Once, in March 2024, every rating under 2000 gained 40 % of its distance to 2000.
rise-before = Rating before the rise
rise-floor = FIDE's ratings began at 1000.
norm-tab = Norms
norm-title = Performance and norm level
norm-met = Norm-level performance
norm-too-few-games = Too few games
norm-not-met = Not met
norm-needs = A performance of { $performance } needs { $points } of { $games }.
norm-average-low = The opponents average { $average }, and must average { $least }.
norm-needs-games = It needs { $count ->
    [one] { $count } more game
   *[other] { $count } more games
    }.
norm-counted = For this title yours counts as { $performance }.
first-low-opponent = FIDE has listed nobody under { $floor } since March 2024. A lower number may be a national or club rating, and a game against such a player does not count: leave that rating empty.
norm-forfeits = { $count ->
    [one] { $count } forfeit or bye is
   *[other] { $count } forfeits or byes are
    } left out, with any points.
norm-eight-games = With a bye or a win by forfeit, eight games will do in an event of nine rounds.
norm-unrated = { $count ->
    [one] { $count } unrated opponent counts
   *[other] { $count } unrated opponents count
    } as 1400 for the norms, and not at all for the performance above.
norm-later-dropped = It is met without the last { $count ->
    [one] game
   *[other] { $count } games
    }, which FIDE lets you leave out.
norm-wins-dropped = It is met without the { $count ->
    [one] win over the lowest rated opponent
   *[other] { $count } wins over the lowest rated opponents
    }, which FIDE lets you leave out.
norm-bye-hint = Enter the games in the order of play, and a bye as a win by forfeit.
norm-copy = Use the games of “Rating change”
norm-copied = The games are replaced by those of “Rating change”.
event-calc-missing = { $count ->
    [one] { $count } game has no result. If it is
   *[other] { $count } games have no result. If they are
    } still to be played, these ratings are not final.
event-calc-returns-removed = The return games are removed.
norm-note = The lowest opponent is raised to each title's floor. A real norm also depends on the opponents' titles and federations, which are not checked here.
event-calc-tab = Whole event
event-calc-title = Everyone's new rating
event-calc-player = Player { $number }
event-calc-hint = Choose each result as the player of that row had it. + and − are forfeits.
event-calc-new = New ratings
event-double = Everyone meets twice
step-start = Start
step-normal = Normal
step-simplified = Simplified
step-levelling = Levelling
step-share = points asked: { $share }
step-level-to = { $rating }, as { $rival }
what-if-open = What if I play…
what-if-lead = { $name } now: { $rating }. The answer is what the ranking will show if these games are entered today.
what-if-choose = Choose an opponent.
what-if-played = Already played this period
what-if-in-event = Counted as their game of { $event }, round { $round }.
what-if-remainder = Rounding, and the effect on the period's other games
paste-unclear = This line is not just a rating and a result (1, ½ or 0). Leave only the rating here.
norm-to-go = That is { $points } more from the { $count ->
    [one] { $count } game
   *[other] { $count } games
    } left.
norm-out-of-reach = The games left cannot give that.
event-calc-floor = A player with no rating, or one under { $floor }, is unrated and changes nobody's rating.

## The guide

guide-tab = Guide
guide-title = How ratings work
guide-lead = A rating predicts your score. Do better than it predicted and it goes up; do worse and it goes down.
guide-systems = The five systems
guide-k = K is how many rating points one point above the prediction is worth. With K 20, beating an equal gives 10. Byes and forfeits never count.
guide-club = The rules of { $club }
guide-rules-change = The rules have a change dated { $day }.
guide-no-longer = This no longer holds: { $rule }
guide-change-repeats = It repeats what already holds by then.
guide-change-categories = The categories change.
guide-change-advanced = An advanced setting changes.
guide-clocks = Blitz, rapid or classical?
guide-clock-rule = Add the starting minutes and 60 moves of increment. Up to 10 minutes is blitz, under 60 is rapid, and from 60 it is classical.
guide-clock-minutes = Minutes for each player: { $minutes }. At Puerto Real: { $name }.
pace-competition = competition (90 minutes)
pace-centre = the centre's own (60 minutes)
pace-semi-rapid = semi-rapid (30 minutes)
pace-blitz = blitz (5 or 3 minutes)
pace-bullet = bullet (1 minute)
guide-categories = Categories
guide-from = From
guide-categories-note = They name a level of play, not a title held.

## Rules in plain words

rule-fide = The expected score comes from FIDE's table, and a gap over 400 counts as 400 (except in classical games of players rated 2650 or more). A month's changes are added up and rounded once.
rule-k-master = K is { $k } for good once a player has reached { $rating }.
rule-k-junior = Otherwise K is { $k } until the end of the year of the 18th birthday, for those who have never reached { $rating }.
rule-k-newcomer = Otherwise K is { $k } for the first { $count } games, and { $other } after them.
rule-k-fixed = K is { $k } for everyone.
rule-700 = K times the games of one month may not pass { $most }.
rule-fide-first = A first rating needs five games against rated players. Under 1400 a player is unrated.
rule-glicko = Everyone starts at { $start }. Each month's games are rated together, against the numbers that the opponents had when the month began.
rule-range = Each number has a range, which starts at ± { $margin } and narrows with every game. The wider it is, the faster the number moves.
rule-idle = Not playing leaves the number alone and widens the range: in a year, from ± { $from } to ± { $margin }.
rule-idle-nothing = Not playing changes neither the number nor its range.
rule-glicko2 = Idle months widen the range, and more so for a player whose results are erratic.
rule-elo = Everyone starts at { $start }. Each game moves both ratings at once, in the order played.
rule-house = Everyone starts at { $start } and never falls under it. Ratings change once an event, by FIDE's table, with K { $k } at first.
rule-k-step = K is { $k } on reaching { $rating }.
rule-k-returns = K goes back up if the rating falls again.
rule-k-stays = K does not go back up if the rating falls again.
rule-never-falls = Ratings never fall.
rule-simplified = Simplified system: a player with more than half the points who would gain nothing gets K for each point over their share of the event's points. The share goes by rating, and { $rounded } is rounded to the nearest 5.
rule-round-gain = the gain
rule-round-rating = the new rating
rule-levelling = Levelling: a player who finishes above a higher-rated rival, and did not lose to them, may be raised to { $rating }.
rule-level-new = the rival's new rating
rule-level-start = the rival's starting rating
rule-openings = A rating from elsewhere can be accepted as a player's opening rating.
rule-no-openings = A rating from elsewhere is not copied: it only seeds tournaments.
rule-three-pools = Blitz, rapid and classical each have their own rating.
rule-one-pool = There is one rating, whatever the clock.
rule-usual-clock = The usual clock is { $clock }.
rule-needs-clock = Games without a clock do not count.
rule-daily-limit = Between the same two players, only the { $count ->
    [one] first game of a day counts
   *[other] first { $count } games of a day count
    }.
rule-provisional = With fewer than { $count ->
    [one] { $count } game
   *[other] { $count } games
    } a rating is provisional.
rule-inactive = After { $count ->
    [one] { $count } month
   *[other] { $count } months
    } without a game a player is marked inactive, at no cost.
rule-unvalidated = A player not yet seen at a club activity is marked unvalidated, and rated all the same.
rule-numbers = Each player gets a number, from { $first } on.
rule-reports = A player may report a game up to { $days } days later. The opponent has { $answer } days to accept or dispute it, and silence accepts. The club reviews every game before it counts.
rule-bad-faith = Losing a dispute is no fault; disputing a game really lost is. The club gives written notice with its evidence, and { $days } days to answer.
rule-faults = A first fault costs { $points } points. A second bars a player for { $months } months from reporting, accepting or disputing casual games.
rule-expulsion-onward = A third fault expels the player, whose games stop counting from that day.
rule-expulsion-all = A third fault expels the player, and all their games stop counting, the past ones too.
rule-faults-expire = Faults are wiped { $months } months after the latest, if no other follows.

## Saving and backups

saved = Saved
now-ranked = now no. { $rank }
undone = Undone
done-on = Done on { $day }
undone-on = Undone on { $day }
redo = Do it again
already-so = Nothing changed: it was already so
already-received = Nothing changed: this message had already been received
redone = Done again
not-saved = Not stored: see the warning above
unsaved = The latest changes to { $club } could NOT be stored: this browser's storage is full, or in private mode. They will be lost when you close this page. Download the club file now.
save-again = Try again
backup-title = Backup
backup-download = Download the club file
backup-share = Send it…
share-failed = The file could not be sent. Download it instead.
backup-arrived = Is “{ $file }” in your downloads now?
backup-arrived-yes = Yes, I have it
backup-arrived-no = No, it did not arrive
backup-current = The backup of { $day } has everything.
backup-behind = { $count ->
    [one] { $count } change
   *[other] { $count } changes
    } since the backup of { $day }.
backup-never = { $count ->
    [one] { $count } change
   *[other] { $count } changes
    }, and no backup yet.
backup-why = The club is only in this browser, which may clear it: an iPhone does after a week without a visit.
backup-private = The file has private details, so never publish it.
backup-merge = Merge another volunteer's file
merged = The file brought { $count ->
    [one] { $count } change
   *[other] { $count } changes
    }.
merged-nothing = The file has nothing new.
restored = { $club } is now kept in this browser.
restored-other = The file is of another club, { $club }, so nothing was merged. You now have both, and this is { $club }.
store-damaged = { $count ->
    [one] { $count } stored change cannot be read. The club is shown without it.
   *[other] { $count } stored changes cannot be read. The club is shown without them.
    }
store-damaged-days = Made on: { $days }.
store-damaged-help = If you have a backup, merge it below: that brings back what it holds. If not, check those days against your papers.
store-damaged-give-up = I have checked: remove this warning
merge-undo = Undo the merge ({ $count ->
    [one] { $count } change
   *[other] { $count } changes
    })
damaged-help = What is stored has been left as it is. Download it to keep it safe. If you have a backup, remove this copy and then open the backup.
damaged-download = Download what is stored
remove-club = Remove the club from this browser
remove-warning = This cannot be undone. Only a club file that you have downloaded, or a backup on GitHub, can bring the club back.
remove-sure = I have the file, or I do not need this club
remove-confirm = Remove the club

## Changes and decisions

activity-title = Changes and undo
action-create = Club created
action-settings = Settings changed
action-import = Import
action-game = Result entered
action-correction = Game corrected
action-void = Game voided
action-restore = Game counted again
action-player = Player saved
action-merge-players = Players merged
action-part-players = Players separated
action-erase = Person erased
action-rating = Opening rating or adjustment
action-rating-withdrawn = Opening rating or adjustment withdrawn
action-report = Reported game
action-decision = Decision
action-event = Tournament changed
action-event-started = Tournament started
action-event-deleted = Tournament deleted
action-late-entry = Late entry
action-pairing = Pairing
action-withdrawal = Withdrawal
action-return = Back in the tournament
action-round-paired = Round { $round } paired
action-round-swapped = Players swapped in round { $round }
action-round-taken-back = Round { $round } taken back
undo-impossible = This cannot be undone.
undo-changed-since = This cannot be undone, because something was changed after it.
redo-changed-since = This cannot be done again, because something was changed after it was undone.
record-gone = This is no longer in the club.
decide-first = Two volunteers changed this in different ways. Decide between them first, in “Changes and undo”.
question-settled = This has been decided in the meantime.
refused-erased = This is of a person who has been erased, so it is not entered again.
refused-player-gone = { $name } is no longer on the list. Bring them back first, in “Changes and undo”.
refused-event-has-games = The tournament has games or byes by now. Undo those first, or delete the tournament.
refused-event-gone = Its tournament has been deleted.
refused-double-booked = { $name } would have two games or byes in round { $round } of one tournament.
refused-entered-twice = { $name } would be in { $event } twice.
refused-stranded-setting = A dated change of the rules belongs to another rating system, so the two cannot stand together.
refused-charge-stands = A notice of bad faith needs its dispute. Undo the notice first, or bring the dispute back.
preview = See what changes
preview-title = What would change
preview-now = Now
preview-after = After
preview-nobody = Nobody's number moves today.
preview-count = { $count ->
    [one] { $count } number moves.
   *[other] { $count } numbers move.
    }
questions-waiting = { $count ->
    [one] { $count } thing needs
   *[other] { $count } things need
    } your decision
question-conflict = This was changed in two ways: { $subject }
question-version-of = The version of { $day }
question-version-from = The version of { $day }, made on “{ $device }”
question-removed = Removed
question-keep-this = Keep this one
question-same-game = This game may have been entered on two devices, and counts twice for now: { $game }
question-same-game-again = Two volunteers decided differently about this game, and it may not count until you decide: { $game }
question-one-game = It is one game
question-two-games = They played twice
question-same-name = { $one } and { $other } may be one person, added on two devices.
question-one-person = It is one person
question-one-person-named = It is one person: { $name }
question-two-people = They are two people
question-same-number = The number { $number } was given to both { $one } and { $other }.
question-renumber = Give { $name } a new number
question-missing-player = { $name } was taken off the list, and still has games or ratings.
question-keep-player = Keep them on the list
question-missing-event = { $event } was deleted, and still has games or byes. They count as loose games for now.
question-restore-event = Bring the tournament back
question-discard-games = Remove those games too
question-self-play = Two records were merged as one person, but they played each other: { $game }
question-discard-game = Remove the game
question-double-booked = { $name } has two games or byes in round { $round }.
question-entered-twice = Two records were merged as { $name }, but both are in { $event }.
question-stranded-setting = This change is for a rating system that the club no longer uses, and does nothing: { $change }
question-charge-alone = A notice of bad faith was given for a dispute that has been undone: { $game }
question-discard-charge = Withdraw the notice

## Entering games

results-title = Enter results
results-hint = A tap on the result saves the game. With a keyboard: Enter picks the first name, and 1, = or 0 gives the result.
results-see-games = See or correct the games entered
results-which-day = The day has changed since this page was opened. When was this game played? Then tap its result.
results-today = Today, { $day }
picker-placeholder = A few letters, or a number
picker-required = Choose a player from the list.
picker-add = Add “{ $name }” as a new player
picker-add-another = Add another “{ $name }”, a different person
picker-namesake = The club already has { $name }. If this is the same person, type the name again and choose them from the list.
picker-will-add = A new player, added with this game.
clock-required = Type the clock, such as 10+5, or - if there was none.
date-future = { $day } has not come yet.
game-not-counted = It does not count. { $why }.
game-late = It was played in { $month }, so the months since are recalculated. These are today's numbers, after all of that.
games-show = Show
games-left-out = Those that did not count
games-any-month = Any
games-none = No game matches. Change the filters, or enter results.
games-tap = { $count ->
    [one] { $count } game
   *[other] { $count } games
    }. Tap one to correct or void it.
game-correct = Correct a game
game-void = Void the game
game-restore = Count it again
game-entered = The club recorded it on { $day }.
swap-colors = Swap the colours

## Players

players-none = No players yet. Add one here, or as you enter results.
name-required = Type a name.
member-edit = Edit their details
member-ratings = Their rating and history
member-more = Other names and federation
player-number = Player number
member-number = Member number
player-number-hint = If the club gives player numbers, leave it empty for the next one.
number-taken = The number { $number } is already { $name }'s.
namesake-notice = The club already has { $name }. Two people can share a name; a player number or a date of birth helps to tell them apart.
validated = Validated: seen at a club activity
terms-accepted = Has accepted the club's terms
terms-day = Terms accepted on
terms-guardian = Parent or guardian, for a minor
guardian-required = For a minor, a parent or guardian accepts the terms. Type their name.
private-title = Private: only the club sees this
birth-date = Date of birth
born-in = born in { $year }
email = E-mail
phone = Phone
aliases = Also known as
aliases-hint = With ; between names.
fide-id = FIDE id
federation-rating = Federation rating
federation-hint = A federation rating only seeds tournaments. To count it, enter it as an opening rating.
ratings-title = Rating and record
rating-entry = { $day } · { $what } · { $pool }: { $amount }. { $note }
opening-title = Give an opening rating
opening-rating = Opening rating
opening-day = As of
opening-pool = For which games
opening-source = Where it comes from
opening-note = Private note (optional)
opening-save = Save the opening rating
openings-refused = Under the club's rules everyone starts level. The settings can allow opening ratings.
adjust-title = Adjust the rating by hand
adjust-points = Points to add, or with - to take off
adjust-day = Date of the adjustment
adjust-reason = Reason (private)
adjust-save = Save the adjustment
adjust-unrated = This player has no rating to adjust on that date.
reason-required = An adjustment needs a reason.
limit-note = A note can have at most { $most } characters.
merge-title = Join with a duplicate record
merge-lead = The other record's games become this player's, and its name an alias. It can be undone.
merge-other = The other record
merge-confirm = Merge the two
merge-part = Separate { $name } again
merge-joined = Merged record: { $name }
merge-same = That is this same record.
merge-played = { $one } and { $other } played each other on { $day }, so they cannot be one person.
erase-title = Erase this person
erase-undone = Erase what is still kept of { $name }
erase-warning = This cannot be undone. Their name, numbers, contacts and every note about them are destroyed. Their games stay without a name, so nobody's rating moves. Club files downloaded earlier still have their details: delete those too.
erase-sure = I understand that it cannot be undone
erase-confirm = Erase for good
conduct-faults = { $count ->
    [one] { $count } fault
   *[other] { $count } faults
    } for bad faith, to be wiped on { $day } if no other follows.
conduct-suspended = May not report, accept or dispute casual games until { $day }.
conduct-expelled = Expelled from the ranking on { $day }.

## Reports and discipline

inbox-title = Reported games
inbox-pending = { $count } pending
inbox-empty = No reports yet. When a player tells you of a game, write it down here. It counts once the club confirms it.
report-new = Write down a report
report-title = A reported game
report-by = Who reports it
report-day = Reported on
report-says = { $name } says
report-received = Reported on { $day }.
report-notified = { $name } was told on { $day }.
report-answered = { $name } answered on { $day }.
report-decided = The club decided on { $day }.
report-version-stood = { $name }'s version stands: { $game }
report-game-corrected = The club has corrected the game since: { $game }
report-game-voided = The club has voided the game since.
report-disputed-late = The dispute came late: the time to answer ended on { $day }. The club decides whether to hear it.
report-reopened = A dispute came after the club's decision. That decision stands until you decide again.
report-already-entered = The club already has a game between these two on that day.
reports-off = The club's rules do not take reported games.
report-too-late = The game was { $days } days before the report, and the limit is { $most }.
reporter-unlisted = Whoever reports must be on the club's list. Add them first.
contacts-required = For an opponent who is not on the list, both e-mail and phone are needed.
report-suspended = { $name } may not report, accept or dispute casual games until { $day }.
report-expelled = { $name } has been expelled from the ranking.
state-received = The opponent has not been told yet
state-notified = Notified: the opponent has until { $day }
state-accepted = Accepted, for the club to review
state-silence = Accepted by silence, for the club to review
state-waiting = Waiting for the club: { $why }
state-disputed = Disputed, for the club to decide
state-confirmed = Confirmed
state-rejected = Rejected
hold-undelivered = the notice did not arrive
hold-no-terms = the opponent never accepted the club's terms
hold-barred = the opponent may not accept games
step-day = Date of the next step
step-tell = { $name } has to be told, by the notice or in person. Their days to answer count from this step.
step-notify = Write the opponent's notice
step-undelivered = The notice did not arrive
step-accept = { $name } accepts
step-dispute = { $name } says that is not what happened
step-confirm = Confirm the game
step-confirm-version = Confirm { $name }'s version
step-reject = Reject it
step-not-now = This step cannot be taken at this point.
step-too-early = The date cannot be before { $day }.
dispute-never-played = The game was never played
dispute-words = What they say (private)
dispute-save = Save the dispute
dispute-same = That is the same as the report. Change what the opponent disputes.
charge-title = The dispute seems to be in bad faith
charge-lead = Losing a dispute is no fault. Go on only if a witness or other evidence proves that they really lost.
charge-evidence = The evidence (private)
charge-give = Write the notice
evidence-required = The notice must give the evidence.
charge-notice = To { $name }: { $club } believes that you disputed a game of { $played } that you really lost. The evidence: { $evidence } You may give your version until { $day }, and the club will then decide.
charge-pending = Notice of bad faith, { $day }
charge-proved = Bad faith proved, { $day }
charge-dismissed = No bad faith, { $day }
charge-answer = Their answer (private)
charge-answer-save = Save their answer
charge-answered = They answered on { $day }:
charge-wait = The club can decide once they answer, or after { $day }.
charge-open = Decide on the notice of bad faith first.
charge-uphold = Bad faith is proved
charge-dismiss = It is not proved
charge-confirm = Record the fault
fault-first = A first fault: the game counts with its true result, and { $points } points come off.
fault-second = A second fault: the game counts, and for { $months } months they may not report, accept or dispute casual games.

## Settings

settings-title = Name and rules
rules-read = Read today's rules in plain words
rules-drop = Take this change back
rules-from = The change takes effect on
rules-from-hint = Lists before that date stay as they are. A month or tournament under way on it finishes under the old numbers.
rules-from-hint-elo = Games played from that date on use the new numbers. Earlier ones stay as they are.
rules-from-day = Rules from { $day }
rules-whole-history = Rules for the whole history
rules-whole-tick = Apply it to the club's whole history, past lists too
rules-system-whole = Another system, or other lists by time control, recalculates the club's whole history.
rules-confirm = Change the rules
set-system = System
set-group-numbers = How ratings move
set-group-counting = Games and players
set-group-reports = Reports and faults
set-group-advanced = Advanced
set-start = A newcomer's rating
set-k-usual = K: how far a game moves a rating
set-k-first = K at first: how far a game moves a rating
set-k-newcomer = K of a new player
set-newcomer-games = Games until a player is no longer new
set-k-junior = K of a junior
set-junior-rating = Rating at which a junior loses that K
set-k-master = K of a master
set-master-rating = Rating that makes a master
set-k-fixed = One K for everyone (empty for the steps above)
set-k-times-games = The most that K times a month's games may be
set-deviation = A newcomer's margin (RD)
set-range-width = Margins to each side in the range shown
set-c = How fast the margin grows each month (c)
set-volatility = A newcomer's volatility
set-tau = How fast volatility may change (tau)
set-step-from = Step { $number }: on reaching this rating (empty for none)
set-step-k = Step { $number }: K becomes
set-simplified = Use the simplified system for winners who would gain nothing
set-round-rating = Round the new rating to 5, instead of the gain
set-levelling = Level a player with a higher-rated rival whom they finish above
set-level-start = Level to the rival's starting rating, instead of the new one
set-usual-clock = The usual clock (optional)
set-daily-limit = Most games a day between two players (empty for no limit)
set-provisional = Games until a rating is no longer provisional
set-inactive = Months without a game that mark a player inactive (0 for never)
set-numbers = Give each player a number
set-prefix = Letters before the number
set-first-number = The first number
set-reports = Players may report their games
set-report-days = Days to report a game
set-answer-days = Days for the opponent to answer
set-discipline = Disputing in bad faith is a fault
set-defence-days = Days to answer a notice of bad faith
set-penalty = Points that a first fault costs
set-suspension = Months of suspension for a second fault
set-expiry = Months until faults are wiped
set-categories = Show categories in the ranking
set-category-from = Category { $number } begins at (empty for none)
set-category-name = Name of category { $number }

## Importing
event = Event
round = Round
events-count = { $count ->
    [one] { $count } tournament
   *[other] { $count } tournaments
    }
white-rating = White's rating
black-rating = Black's rating
colors-unknown = Colours unknown
colors-first-white = The first named had White
in-round = Round { $round }: { $cause }
file-not-text = This is not a file of games: line { $line } is not text. If it is a sheet, save it again as CSV or xlsx.
workbook-unreadable = This is not a workbook that can be read. It may be damaged, have a password, or be a zip or another kind of document.
limit-unzipped = Once unzipped, the file is over the limit of 256 MB.
line-unclear = Write a game as “Ana - Beto 1-0”.
cross-table-extra = This row has no column of its own in the crosstable.
sides-disagree = The lines of { $one } and { $other } do not agree on their game.
trf-round-unreadable = This round is not an opponent, a colour and a result in their columns.
trf-no-number = The player has no start number.
trf-number-twice = Start number { $number } is used twice.
trf-no-opponent = No player has start number { $number }. The file may be cut short.
trf-record-unreadable = This record is not written as a TRF has it.
trf-teams = This is a team event, and only individual ones are paired or ranked here.
trf-acceleration = This event uses accelerated pairings, which are not made here.
trf-other-pairing = This event is paired by “{ $system }”. Only the Dutch system of 2026 is used here.
trf-extra-points = Record 299 gives extra points or penalties, which are not counted here.
trf-scoring = This scoring cannot be used. Points go in halves up to 10, are the same for both colours, and a win is worth most.
warn-trf-tie-break = The tie-break “{ $code }” is not known here, so places may differ from the file's.
warn-trf-standings = The standings may differ from the file's. { $cause }
ask-event-over = Has “{ $name }” finished? Its last game is recent. It is taken as finished.
ask-event-under-way = Has “{ $name }” finished? It is taken as still under way.
event-is-under-way = It is still under way
event-is-over = It has finished
warn-trf-points = For { $count ->
    [one] { $count } player
   *[other] { $count } players
    }, the points column differs from the rounds. The rounds are used.
warn-year-first = “{ $text }” is read with the year first, as the format asks: { $day }.
warn-sheet-skipped = The sheet “{ $name }” is passed over. { $cause }
warn-sheet-retold = Every game played in the sheet “{ $name }” is also in the list of games, so that sheet is passed over. If they are other games, open it as a file of its own.
warn-sheet-overlaps = The sheet “{ $name }” may repeat the list of games, but does not agree with it. Both are counted. Games with the same players and result: { $count }. If they are the same games, leave one of the sheets out.
warn-unknown-key = “{ $key }” is not a field of a game file, and is ignored.
warn-name-in-name = “{ $name }” on line { $line } is taken as another player than “{ $other }”. If it is the same, leave only the name there.
warn-date-out-of-place = The date “{ $text }” on line { $line } is read as { $day }, far from the rows around it. Check its day and month.
result-in-words = These words do not say clearly who won.
column-forfeit = Won by forfeit
column-rated = Rated
encoding-used = { $file } is not UTF-8, and was read as { $encoding }.
encoding-names = Check the accents: { $names }
encoding-choose = If they are wrong, choose another encoding
encoding-western = Windows, Western
encoding-mac = Old Mac
encoding-vietnamese = Vietnamese
encoding-central = Central European
encoding-cyrillic = Cyrillic
encoding-turkish = Turkish
sheet-games = a list of games
sheet-players = a list of players
sheet-cross-table = a crosstable
sheet-wall-chart = a chart of rounds
sheet-own-games = each player's own games
sheet-repeat = a repeat of other sheets, not counted
sheet-unread = not read
sheet-left-out = left out
sheet-named = “{ $name }”: { $kind }
sheet-headings = Taken as titles or notes: { $lines }
sheet-leave-out = Leave out
sheet-take-in = Take in
sheet-rounds-unread = The sheet seems to have rounds, but their cells cannot be read. Write each as opponent, colour and result, such as 12w1.
sheet-which-rating = Several columns may hold the rating. Say which.
sheet-columns-guessed = The sheet has names, and no column of results. Say what each column holds.
page-archive = This page was saved as a single-file archive. Save it again as “HTML only”, or copy its table and paste it.
page-no-table = This web page has no table of games or players.
page-too-many-tables = This web page has more than { $most } tables. Copy the one that you need and paste it.
row-result-astray = This line has a result, but not in the place of a game. Put the players and the result in their columns.
row-names-players = This line names two players, and cannot be read as a game. If it is one, write it as “Ana - Beto 1-0”.
result-in-unused-column = This result is in a column that is not used. If it is a second game, give it a row of its own.
result-letter-unknown = This letter can stand for more than one result.
result-odd-scores = The two scores do not add up to one point.
result-no-winner = No winner is given: it may be a draw, or a game not played.
result-not-played = Not played
list-line-unclear = This line is not a name with a rating.
chart-cell-unreadable = This is not an opponent and a result, such as 12w1.
workbook-far-cell = The workbook has a cell very far from the others. Delete it, or save the sheet as CSV.
pgn-open-comment = This game is inside a comment that was never closed, and is not read. Close the comment above it.
trf-misaligned = The columns of this line are out of place.
adjustment-unreadable = An adjustment is a whole number of points, such as -15.
date-order-open = The day and the month could be either way round. Write the year first.
warn-header-unknown = The first row, “{ $text }”, is taken as a header, and the columns are known by what they hold. The first player is taken as White.
warn-game-repeated = The game on line { $line } has the same tags and moves as that on line { $earlier }, and is counted once.
warn-date-reversed = The date “{ $text }” on line { $line } has its day and month the other way round from the rest, and is read that way.
warn-only-names = The file has names, and no game or rating that can be read. If a column holds ratings, say which.
warn-row-missing = The sheet no longer has this game, which stays in the club: { $game }.
warn-rows-missing = The sheet no longer has { $count } of its earlier games. They stay in the club.
warn-player-withdrawn = After the corrections “{ $name }” has no game, and is removed.
warn-ratings-unused = { $count ->
    [one] { $count } rating is not used, since that player has an opening rating
   *[other] { $count } ratings are not used, since those players have opening ratings
    } already. A new one can be given on a player's page.
warn-lists-joined = The file has several lists and these rules keep one, so only one rating of each player is used.
rules-chosen-one-list = The file names no rules and has one list for all games, so plain Elo is used.
rules-chosen-several-lists = The file names no rules and has lists by time control with ratings under FIDE's floor, so Glicko-2 is used.
rules-offer-openings = Change the club's rules to take opening ratings
rules-offer-pools = Change the club's rules to keep a list for each time control
rules-offer-method = Change the club's rules to { $rules }
rules-offer-preset = Use rules that take the file's ratings: { $rules }
reading-day-first = Dates are read with the day before the month.
reading-month-first = Dates are read with the month before the day.
reading-year = “{ $text }” is of { $year }, and the other dates follow from it.
reading-date = Games with no date are dated { $day }.
reading-date-above = A row with no date has that of the row above.
reading-result = “{ $text }” is read as { $result }.
reading-same-sheet = Games taken as those added on { $day }: { $count }.
reading-other-sheet = Games taken as new, though they are like those added on { $day }: { $count }.
reading-change = Change
ask-odd-date = Line { $line } says “{ $text }”, which fits only one order, but may be a slip.
ask-year = Line { $line } says “{ $text }”. Which year is that?
ask-no-winner = Some games have no winner. Which result is that?
ask-same-sheet = { $count ->
    [one] { $count } game has the players and result of one
   *[other] { $count } games have the players and results of games
    } added on { $day }. Is this the same sheet again?
same-sheet-yes = Yes, add only what is new
same-sheet-no = No, they were played again
corrections-title = Corrections
corrections-all = For all { $count } of them
correction-made = { $before } is corrected to { $after }.
correction-both = { $before } stays, and { $after } is added as another game.
correction-refused = { $before } stays, and the row { $after } is left out.
correction-asked = The club has { $before }, and the file has { $after }. Which is right?
correction-correct = Correct the game
correction-add = They are two games
correction-keep = Keep it as it was
count-corrections = { $count ->
    [one] { $count } correction
   *[other] { $count } corrections
    }
with-detail = { $text } ({ $detail })
and-more = and { $count } more
review-new-games = New games
review-new-players = New players
review-games-read = The games as they were read
review-pool = Games that give no clock go to the list “{ $pool }”.
open-see-ranking = See the ranking
column-second-score = Second player's score
column-unrated = Not rated
column-from = Rating from
column-adjustment = Adjustment
column-junior-until = Junior until
export-ranking-note = Opened again, this file gives each rating as an opening one. It has no games, history or rules.
export-no-rules = This file does not hold the rules. When you open it again, choose { $rules }.
export-no-settings = This file does not hold the club's own rules. The game file does.
export-differs = Opened again, this file lists { $count ->
    [one] { $count } player
   *[other] { $count } players
    } differently. It leaves out changes of the rules by date, sanctions and the settings of events. Only the club file has everything.
night-title = Club night
night-of-season = For tonight's round of { $name }, pair here
night-tick-two = Tick two or more, and they can be paired.
night-note-waiting = Note as waiting for an opponent
roster-twice = { $name } is in two rows. Empty one of them.
listing-hides = Players with no game for { $count ->
    [one] { $count } month
   *[other] { $count } months
    } are hidden.
ranking-none-listed = Nobody is on this list at present.
wall-hint = A player is on it from their first rating or game, unless they have left or are hidden for being idle.
night-who-came = Who came?
night-more = Who else wants a game?
night-here = Here, and free
night-regulars = Regulars
night-newcomer = Someone else, or someone new
night-tick-finished = Tick all who have finished
night-pair = Pair { $count ->
    [one] { $count } player
   *[other] { $count } players
    }
night-nobody-free = Tick those who want a game first. Anyone who is at a board cannot be paired.
night-needs-two = A game needs two players. Tick someone else.
night-is-playing = { $name } has a board tonight.
night-has-result = This board has a result. Take that back first.
night-no-opponent = no opponent yet
night-waits = No opponent yet: { $name }
night-white-first = The first named has White.
night-swap-hint = To swap two players, tap one name and then the other.
night-swap-second = Now tap the other name, or the same one to cancel.
night-large = Show large
night-usual-size = Usual size
night-send = Send the boards as a message
night-earlier = Earlier boards with no result
boards-count = { $count ->
    [one] { $count } board
   *[other] { $count } boards
    }
system-keizer = Keizer season
keizer-about = Whoever comes plays, and nobody signs up. A win is worth more against someone high in the standings.
keizer-settings = What each thing is worth
keizer-tonight = Tonight's round
keizer-excuses = Excused absences
keizer-top = Value of first place (if empty, three times the last)
keizer-win = A win, of the opponent's value
keizer-draw = A draw, of the opponent's value
keizer-loss = A loss, of the opponent's value
keizer-odd-share = Left with no opponent, of one's own value
keizer-excused-share = An excused absence, of one's own value
keizer-most-excused = Excused absences that score
keizer-no-repeat = Rounds before two can meet again
keizer-own-value = Own value: { $value }
keizer-term = Round { $round }, { $cause }: { $share } × { $value } = { $scored }
keizer-beat = beat { $name }
keizer-drew = drew with { $name }
keizer-lost = lost to { $name }
keizer-excused = excused
keizer-odd = no opponent
convention-keizer = Each place has a value. After every round the places are drawn again, and all the rounds are scored once more at the new values.
group = Group
groups = Groups
groups-hint = A section, school or team. Put a comma between two.
group-everyone = Everyone
group-under = Under { $age }
group-senior = { $age } and over
has-left = Has left the club, and is in no list
left-on = Left on
listing-title = Who is on the list
listing-hide = Hide players with no game for
listing-never = Hide nobody
listing-change = Show the change over
listing-labels = Groups to publish
listing-labels-hint = Ages are never published, nor the groups of someone who is published by their initials.
listing-save = Save the list's settings
months-count = { $count ->
    [one] { $count } month
   *[other] { $count } months
    }
change-in-month = The change is that of { $month }.
change-in-months = The change is from { $first } to { $last }.
season-title = The season's awards
season-from = From
season-to = To
season-least = Minimum games
season-least-hint = The most improved and the best score need { $count ->
    [one] { $count } game
   *[other] { $count } games
    }.
season-backwards = The first day is after the last.
award-improved = Most improved
award-active = Most active
award-score = Best score
award-upset = Biggest upset
award-streak = Longest streak
award-gain = { $gain } in { $count ->
    [one] { $count } game
   *[other] { $count } games
    }
award-share = { $percent } %: { $points } of { $count }
award-gap = beat { $name }, rated { $gap } higher, on { $day }
award-wins = { $count } wins in a row
champions-title = Past champions
prizes-title = Prizes
prizes-so-far = As things stand. The tournament is not over.
prizes-places = Prizes for the first places
prizes-bands = A prize for the best under each of these ratings
prizes-groups = A prize for the best of
prizes-one-each = Only one prize each
prizes-save = Save the prizes
prize-overall = Place { $place }
prize-place = no. { $place } in the standings
prize-under-rating = Rated under { $rating }
start-has-ratings = Do you already have ratings?
start-own-ratings = Yes, our own list
start-fide-ratings = Yes, FIDE ratings
start-no-ratings = No, we start from nothing
start-recommended = Recommended for you.
summary-fide = Like official ratings
summary-utuado = Everyone starts level
summary-puerto-real = Changes once a tournament
summary-elo = One simple rating
summary-glicko2 = Like online chess
roster-title = Add several players
roster-lead = Type each name and today's rating, or paste the whole list. Enter goes to the next field. A rating can be left empty.
roster-lead-names = Type each name, or paste the whole list. Enter goes to the next field. Under these rules everyone starts level.
roster-name = Name { $number }
roster-from-file = Or open a spreadsheet
roster-too-long = At most { $most } players can be added here at once. Open a longer list as a file.
roster-has-already = The club already has { $name }. Empty that row. A namesake is added with “Add a player”.
wall-title = Wall list
wall-print = Print the wall list
to-do-title = What needs doing
to-do-tonight = Tonight's boards
to-do-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
    } to enter
to-do-all-in = Every result is in
to-do-round-results = Enter the results of round { $round }
to-do-reports = { $count ->
    [one] { $count } report is
   *[other] { $count } reports are
    } waiting
to-do-publish = { $count ->
    [one] { $count } change
   *[other] { $count } changes
    } since you last published from this device
device-title = Name this device
device-name = This device's name
device-hint = Such as “Pilar's phone”. It stands beside the changes made here from now on, and is never published.
action-device-named = Device named
warn-erased = The file names someone who was erased. They stay erased.
warn-same-day = { $count ->
    [one] { $count } new game has
   *[other] { $count } new games have
    } the day and players of another in the club, with a different result, colours or clock. If it is a correction, void the old one.
count-new-games = { $count ->
    [one] { $count } new game
   *[other] { $count } new games
    }
count-new-players = { $count ->
    [one] { $count } new player
   *[other] { $count } new players
    }
count-unplayed = { $count } not played
count-byes = { $count ->
    [one] { $count } bye
   *[other] { $count } byes
    }
count-openings = { $count ->
    [one] { $count } opening rating
   *[other] { $count } opening ratings
    }
count-known = { $count } already in the club
import-title = Add games from a file
import-lead = You will see what is new before anything is stored.
import-offer = Add to { $club }…
import-add = Add to { $club }
import-answer-first = Answer the questions above first.
paste-title = Or paste or type them
paste-label = Cells from a spreadsheet, or lines such as “Ana - Beto 1-0”
paste-read = Read this
paste-name = Pasted text
columns-title = How the columns were read
columns-use = Use these columns
column-ignored = Not used
column-winner = Winner
column-loser = Loser
name-who = Who is “{ $name }”?
name-is = The same as { $name }
name-is-erased = The erased person, who had these games
name-is-other = Someone else
names-all = See all { $count } names that look alike
names-all-same = Each pair is one person
roster-day = The ratings are as of (today, if empty)

## Exporting
export-title = Export to Excel or PGN
export-game-file = Game file
export-history = Download the history
export-hint = These hold nothing private, and are no backup: that is the club file. A player's history is on their own page.
sheet-clock = Clock
sheet-list = List
sheet-marks = Remarks
sheet-line = Period
sentences = { $first } { $next }
last-change = Last change
games-all = All
question-only-game = Only { $game }
question-keep-both = Keep both changes
merged-erasure = The file brought { $count ->
    [one] { $count } change
   *[other] { $count } changes
    }. Someone was erased in it, and now is here too; that cannot be undone.
undo-has-games = This player has games or ratings by now. Undo those first, or merge or erase the player.

## Events
events-title = Tournaments
events-none = No tournaments yet. A league, a match or a Swiss appears here once it is started or imported.
event-new = Start a tournament
event-kind = Kind
event-start = Start it
system-league = League
system-double = Double league
system-match = Match
system-swiss = Swiss, or paired by hand
system-swiss-alone = Swiss
seeding = Start numbers by
seeding-club = Club rating
seeding-lot = Random draw
seeding-hand = The order above
move-up = Move { $name } up
league-size = A league has from 3 to { $most } players.
match-size = A match has two players.
event-size = Add at least two players.
entered-twice = { $name } is already in this tournament.
match-games = Number of games
match-if-tied = If it ends level
stage-games = First, this many games
stage-pairs = Then up to this many pairs
stage-last = Then games where Black wins a tie
stage-hint = Type 0 to leave a stage out. Each game is rated as played, by its own clock.
match-won = { $name } wins the match.
match-tied = The match ends level.
match-needs = The first to { $points } of { $count } wins.
match-stage = Level so far: the match goes to { $count ->
    [one] { $count } more game
   *[other] { $count } more games
    }.
match-last-game = Still level: in this last stage, a draw gives Black the match.
days-span = { $first } to { $last }
event-under-way = under way
standings = Standings
rounds = Rounds
print = Print
print-blank = Print a blank sheet for the results
played-on = Played on
round-free = Free this round: { $name }
layout = How the round is shown
layout-boards = Boards
layout-names = By name
layout-large = Projector
board = Board
other-results = Forfeits and other results
unpair = Remove this pairing
pairing-title = Pair by hand
pairing-working = Pairing…
pairing-cancelled = The pairing was cancelled, and nothing was changed.
end-after-round = End the tournament after round { $round }
event-to-close = See the new ratings, and close
round-unpaired = With neither a game nor a bye in round { $round }: { $names }.
mark-absent = Mark them absent
take-back = Take back round { $round }
swap-title = Swap two players
swap-hint = Each takes the other's seat. Two opponents change colours.
swap-one = Swap
swap-other = With
swap-do = Swap them
absences-title = Absences and byes ahead
absences-who = Who will not play
absences-when = When
absences-no-rounds = Every round is paired.
pairing-add = Add the pairing
pairing-bye-hint = Or give the player chosen as White a bye:
bye-full = Bye worth a win
bye-half = Bye worth a draw
bye-zero = Absent
bye-pairing = Bye, as the odd player out
pairing-bye-ahead = That bye is given when the round is paired.
pairing-bye-taken = This round already has an odd player out.
pairing-impossible = No pairing keeps the rules: someone would meet an opponent again, get a second bye, or have one colour too often.
pairing-outdated = The tournament changed while this was being worked out. Try again.
pairing-too-few = A round needs at least two players.
pairing-unfinished = Round { $round } has games with no result. Enter those first.
someone-unpaired = { $name } has neither a game nor a bye in round { $round }.
has-withdrawn = { $name } has withdrawn.
forfeit-by-withdrawal = This forfeit follows from a withdrawal. Bring the player back in the start list to play the game.
no-such-round = The tournament has { $count ->
    [one] { $count } round
   *[other] { $count } rounds
    }.
swap-has-result = One of those boards already has a result. Remove it first.
take-back-not-last = Only the last round can be taken back.
take-back-has-results = This round has results. Remove them first.
event-day-late = A game was played on { $day }, before that date.
refused-past-last-round = { $event } would have games in round { $round }, after its last round.
question-past-last-round = { $event } was shortened on one device, and a later round was paired on another.
question-add-rounds = Keep the rounds that are paired
limit-pairing-players = At most { $most } players can be paired.
limit-pairing-rounds = A Swiss has from 1 to { $most } rounds.
limit-tie-breaks = A tournament has at most { $most } tie-breaks.
remedy-let-meet = It can be paired if those who must not meet are allowed to.
remedy-no-absences = It can be paired if those who asked for a bye, or are absent, play.
remedy-last-round = It can be paired if this is made the last round, when the leaders may repeat a colour.
breach = This is not the pairing that the rules give: { $rule }.
breach-order = This is as good by every criterion, but FIDE's order of start numbers gives another pairing.
breach-by = { $who } breaks a rule: { $rule }.
kept-apart = Must not meet
half-games-rule = Leave out of the standings anyone who withdraws before half of their games
scoring-in-words = Win { $win }, draw { $draw }, loss { $loss }, bye { $bye }
start-number = No.
standings-during = Standings during round { $round }
standings-after = Standings after round { $round }
standings-final = Final standings, after round { $round }
match-won-withdrawal = { $name } wins the match, since { $other } withdrew.
match-abandoned = Both players withdrew, so the match has no winner.
bye-has-no-result = A bye has no result.
already-paired = { $name } already has a game in round { $round }.
already-has-bye = { $name } has a bye in round { $round }, and so no game or result.
late-entry = A late entry
late-entry-hint = They are paired from round { $round }. The rounds that they missed count as absences.
kept-apart-title = Players who must not meet
kept-apart-hint = It holds for the rounds still to be paired. The club's site does not show this list, but a TRF has it.
kept-apart-one = Keep
kept-apart-other = Apart from
kept-apart-add = Keep them apart
rounds-count = Number of rounds
scoring = Scoring
scoring-with-bye = { $points }, and { $bye } for the odd player out
scoring-and-tie-breaks = Scoring and tie-breaks
entrants-search = Search the members
entrants-all = All
entrants-none = None
entrants-more = There are more. Search for them by name.
entrants-chosen = Players chosen: { $count }
withdraw-hint-swiss = Someone who withdraws is no longer paired, and forfeits a game that they have yet to play. That changes no rating. If they come back the forfeit stays, until you change it on its board.
withdraw-hint-match = Someone who withdraws loses the match. That changes no rating.
start-list = Start list and withdrawals
withdraw-player = Withdraws
withdrawn = withdrawn
withdraw-hint = Someone who withdraws loses their remaining games by forfeit. That changes no rating.
event-settings = Change or delete the tournament
event-date-hint = Games that have the old date, or the old clock, take the new one.
event-city = Town
event-federation = Federation (PUR…)
event-save = Save the changes
event-delete-confirm = Yes, delete it
event-delete = Delete the tournament and its games
event-close = Close the tournament
event-close-hint = These are the ratings that closing gives. You can reopen the tournament to correct something.
trf-without-accents = TRF without accents
trf-accents-hint = Some pairing programs read a TRF only if its names have no accents.
trf-loses = What a TRF cannot hold:
points-short = Pts
half-games-note = Someone with no place withdrew before half of their games. Those games count for nobody here, and are still rated.
tie-breaks-tap = Tap a player for the working.
tie-article = (FIDE C.07, article { $article })
board-offer = These two have a game to play in { $event }, round { $round }. Is this that game?
board-offer-reversed = That board has the colours the other way round, and keeps them.
board-offer-yes = Yes, the tournament game
board-offer-no = No, another game
event-reopen = Reopen the tournament
event-is-closed = The tournament is closed. Reopen it first.
event-is-scheduled = This tournament's pairings follow from its start numbers, and cannot be changed.
event-unfinished = { $count ->
    [one] { $count } game has
   *[other] { $count } games have
    } no result. Enter a result or a forfeit first.
event-no-ratings = No game has counted yet. Enter results under “Rounds”.
event-ratings-month = The change is what this tournament's games give. The new rating also has any other games or tournaments of the same period.
crosstable-key = + and − are forfeits.
cards-key = Each round gives the opponent's number, the colour and the result. Brackets are a bye.
trf-too-large = A TRF holds at most 9999 players and 999 rounds.
trf-loses-names = { $count ->
    [one] { $count } name is
   *[other] { $count } names are
    } cut to 33 characters.
trf-loses-dates = Each round has one date, so { $count ->
    [one] { $count } game loses its own
   *[other] { $count } games lose their own
    }. The PGN keeps it.
trf-loses-clocks = Every game gets the first clock. The PGN keeps each game's own.
trf-loses-match = Other programs see only the points, and not how the match is decided.
trf-loses-half-rule = Other programs keep those who withdrew early in the standings.
trf-loses-boards = Board numbers are not kept.

## Tie-breaks
tie-breaks = Tie-breaks
tie-break-number = Tie-break { $number }
tie-breaks-fixed = Scoring and tie-breaks are fixed once there is a result.
tie-direct = Direct encounter
tie-wins = Games won
tie-rounds-won = Wins, with byes and forfeits
tie-black-games = Games with Black
tie-progressive = Progressive score
tie-rounds-elected = Rounds attended
tie-average-buchholz = Opponents' average Buchholz
tie-black-wins = Wins with Black
tie-cut = { $name } cut 1
tie-cut-two = { $name } cut 2
tie-median = { $name } median 1
tie-median-two = { $name } median 2
about-direct = The place among the tied players, by the games between them. If some have not met, it places only a player whom nobody could catch.
about-rounds-won = Rounds that gave a win's points, played or not.
about-wins = Games won at the board.
about-black-games = Games played with Black.
about-black-wins = Games won with Black.
about-progressive = The score after each round, added up.
about-rounds-elected = The rounds, less absences, requested byes and losses by forfeit.
about-average-buchholz = The average of the opponents' Buchholz.
about-average-rating = The average rating of the opponents played. It is not used if anyone is unrated.
about-performance = The opponents' average rating, plus what FIDE's table gives for the score. It is not used if anyone is unrated.
about-sonneborn = Each opponent's points, times the result against them.
about-koya = Points against those who scored half or more.
about-buchholz = The opponents' points, added up.
unplayed-round = Round { $round }, not played
after-round = After round { $round }
term-cut = { $name }: { $value } (dropped)
convention-league = For tie-breaks a forfeit counts as a game. The free round scores nothing.
convention-swiss = By FIDE's rules, a round that was not played counts as a game against someone with the player's own score, up to a limit. The rounds after a withdrawal count as draws for the opponents' tie-breaks.
left-out-unrated = The club does not rate it

## Why this pairing?
why-title = Why this pairing?
why-same-score = Points before this round: { $points } each.
why-float = Points before this round: { $higher } { $high }, { $lower } { $low }. So { $higher } floats down, and { $lower } up.
why-alone = { $name } had nobody else in their points group.
why-last-of-odd = The group had an odd number of players, and { $name } was its last.
why-in-place-of = With any who had floated into it, the group had an odd number. { $name } was left over, and not its last player, { $last }, because { $rule }.
trf-loses-forfeits = The forfeits that a withdrawal gives in rounds to come are left out.
why-no-opponent = { $name } was not paired in their own points group, because { $rule }.
why-first-in-group = { $name } was the first player still free in the lower group.
why-halves = The top half of a group meets the bottom half, in order. When it came to { $higher }, the first still free there was { $lower }.
why-passed-over = By order, { $name } would have met { $first }. That was passed over because { $rule }.
why-exchange = Both are in the bottom half of their group. They meet because players had to be exchanged between the halves.
why-bye = An odd number are playing, so one has a bye: someone with the lowest score possible who has not had one. That is { $name }, on { $points }.
why-not-by-rules = The rules alone, on the results as they stand, do not give this. The arbiter may have paired by hand, kept players apart, or corrected something since.
due-white = White
due-black = Black
colors-so-far = { $white } with White and { $black } with Black
why-no-color-due = { $name } had not played yet, and was due neither colour.
why-due-mild = { $name } was due { $color }, to alternate.
why-due-strong = { $name } was strongly due { $color }, after { $so_far }.
why-due-absolute = { $name } had to have { $color }, after { $so_far }.
why-due-running = { $name } had to have { $color }, after the other colour twice running.
why-colors-both = Nobody is denied the colour that they were due.
why-colors-stronger = The stronger claim gets its colour.
why-colors-alternate = Their claims are equal, so the colours are the reverse of the last time that theirs differed.
why-colors-higher = Their claims are equal, so { $name }, who ranks higher, gets the colour.
why-colors-lot = The colours follow the lot drawn for the tournament, alternating by start number.
rule-kept-apart = they are on the list of those who must not meet
rule-c1 = two players never meet twice (C1)
rule-c2 = nobody gets the bye after having one, or a win without playing (C2)
rule-c3 = two players who must both have the same colour do not meet (C3)
rule-c4 = everyone else must still get an opponent (C4)
rule-c5 = the bye goes to the lowest score possible (C5)
rule-c6 = as many as possible play within their own points group (C6)
rule-c7 = those who float down have the lowest scores possible (C7)
rule-c8 = the next group must be paired as well as it can be (C8)
rule-c9 = the bye goes to someone who has missed the fewest rounds (C9)
rule-c10 = in the last round, as few as possible end with three more of one colour (C10)
rule-c11 = in the last round, as few as possible have one colour three times running (C11)
rule-c12 = as many as possible get the colour that they are due (C12)
rule-c13 = those who are strongly due a colour come first (C13)
rule-c14 = whoever floated down last round should not again (C14)
rule-c15 = whoever floated up last round should not again (C15)
rule-c16 = whoever floated down two rounds ago should not again (C16)
rule-c17 = whoever floated up two rounds ago should not again (C17)
rule-float-gap = whoever floats again should do so by as few points as possible ({ $code })
rule-order = the other way is no better, and FIDE's order of start numbers puts this one first
rule-colors = the colours go the other way round, by who is due which

## The published site
nav-report = Report
for-organisers = For organisers
source-feed-from = These ratings are published at { $host }, not by this site.
this-is-me = This is me
me-link = My page: { $name }
feed-unreachable = The club's ranking could not be fetched.
feed-damaged = The club's published ranking is damaged.
feed-newer = The club's ranking was published by a newer version of Escalafón.
feed-copy = { $why } This is the last good copy, of { $day }.
feed-differs = Calculating again gives other numbers than the club published. The published ones are shown; a history may not add up to them.
upgrade-ready = A new version is ready.
upgrade-now = Update now
by-rating = By rating
by-name = By name
plain-full-site = Histories and calculator

## Publishing
publish-title = Publish
publish-initials = Publish them under their initials
publish-juniors = { $count ->
    [one] { $count } player has
   *[other] { $count } players have
    } been rated with a junior's K, which hints at an age. A player can be published under initials.
cli-private-input = The input has private data, such as birth dates, contacts or notes. None is published, but keep that file out of a public repository: its history keeps what is removed.
public-title = What becomes public
public-yes = Names and numbers, the rules, the games that count, tournaments, and each rating's history.
public-never = Never birth dates, contacts, notes, reports or disputes.
public-for-ever = Anyone can read a site, and GitHub keeps its earlier versions. Never upload the club file.
public-names = The names, as they will appear
public-initials = To publish someone under initials, tick that on their page in “Players”.
site-first = A web site by hand: the first time
site-download = Download my site
site-zip-whole = site
site-zip-update = update
site-files-failed = The app's files could not be fetched. Check the connection, and reload the page if there is a new version.
site-steps = How to put it on GitHub
site-step-unzip = Unzip the file that you downloaded.
site-step-repository = On github.com, with a free account, choose “New repository”, give it a name and make it public.
site-step-upload = Choose “uploading an existing file”, drag in all the unzipped files (not their folder), and press “Commit changes”.
site-step-pages = In “Settings”, then “Pages”, choose the branch “main” and press “Save”.
site-step-address = After a few minutes that page shows your site's address. Type it below.
site-address = The site's address
site-address-unreadable = Type the address that visitors open, such as name.github.io/club.
site-terms = The club's terms, shown when someone signs up (public)
site-names-faults = Say in public that a penalty is for a fault
site-later = By hand, after new results
site-update-hint = Unzip the update and upload its files the same way, with “Add file”. They replace the old ones.
site-update = Download the update
site-is-live = Is it live?
site-live = Yes. The site at { $address }, calculated on { $day }, has everything.
site-behind = Not yet: the site at { $address } has an earlier ranking, of { $day }. An upload can take ten minutes to show.
site-no-address = Type the site's address above.
site-not-found = No ranking could be fetched from that address. Check the connection, the address, and that the file there is called exactly feed.json.
site-not-a-feed = The site's feed.json is not a published ranking. If it is your club file, delete the repository: that file is private.
site-other-club = That address has another club: { $club }.
site-too-old = The app on your site is too old for this ranking. Use “Download my site”, and upload all its files.
paper-title = Print or send the ranking
paper-about = For the notice board or WhatsApp. It needs no site.
poster = Poster
poster-site = Point your phone's camera here for the whole ranking
poster-calculator = Point your phone's camera here for the rating calculator
poster-no-code = The poster has no QR code, because this app is only on this computer. Give the site's address under “Publish”.
qr-code = QR code
copy = Copy
copied = Copied
copy-refused = The browser did not copy it. Select this and copy it yourself: { $text }

## Letters
report-game = Report a game
sign-up = Sign up
letters-off = This site takes no reports or sign-ups. Talk to the club.
letter-not-sent = Nothing reaches the club until you send the message yourself.
letter-write = Write the message
letter-send = Now send it to the club
report-me = I am
report-unclocked = In this club a game without a clock does not count, so it is not reported.
report-another = Report another game
my-color = I had
my-result = My result
opponent-unlisted = Someone not on the list
opponent-name = Their name
opponent-is-me = Choose someone else.
email-unreadable = Type an address such as ana@example.org.
phone-unreadable = Type the whole phone number.
born-hint = Only the club sees it, to tell apart people with the same name.
terms-usual = Your name, numbers and games will be public. Your date of birth and contacts will not.
terms-accept = I accept the club's terms
terms-required = The terms must be accepted.
letter-report = A game for { $club }: { $game }.
letter-sign-up = { $name } signs up with { $club }.
letter-welcome = Welcome, { $name }. You are signed up.
letter-welcome-number = Welcome, { $name }. Your player number is { $number }.
sign-up-received = Signed up, and waiting for your answer
sign-up-check = Check the details below, then send them their number. If this is a mistake or a double, erase or merge the record further down.
sign-up-answered = I have answered
notice-send = Send this to { $name }
letter-notice = { $club }: { $name } reported a game with you, of { $played }. Accept it, or say what happened, by { $day }.
notice-lead = This game was reported to { $club }. You can answer until { $day }; after that, silence may accept it.
notice-accept = Accept
notice-dispute = That is not what happened
name-won = { $name } won
dispute-swapped = The colours were the other way round
dispute-my-words = What happened (only the club sees this)
dispute-nothing = Change what is wrong: the result, the date, the clock or the colours.
letter-accept = I accept the game { $game }.
letter-dispute = I dispute the game { $game }.
letter-title = A message for the club
letter-elsewhere = This link is for the organiser, and their club is not kept in this browser. Copy it and send it to them. If that is you, paste it in “Reported games” where you keep the club.
letter-earlier = The link says that it was written on { $day }. Check when the message really reached you.
letter-vouch = It did reach me on { $day }
letter-paste = Paste a player's message
letter-paste-label = The message, with its link. You can paste several at once.
letter-open = Open it
letter-number = Message { $number }: { $outcome }
link-local = This site is only on this computer, so the link opens nowhere else.
notice-no-link = This app is only on this computer, so the message has no link. Take the answer down below, or give the site's address under “Publish”.
letter-notice-plain = { $club }: { $name } has reported this game: { $game }. Please tell us by { $day } whether you accept or dispute it.
reply-not-ours = This is not the reply to the club's notice. Nothing was changed.
reply-already = The opponent has already given another answer. To change it, undo that one first.
listed = { $first } · { $next }
event-closed = closed
reinstate = Comes back
bye-remove = Remove
match-surplus = Games entered after the match was decided: { $count }. They add no points, but are rated. Clear any that was not played.
warn-listed-twice = { $count ->
    [one] { $count } game is
   *[other] { $count } games are
    } listed by both players, and taken once.
warn-column-unused = The column with “{ $cells }” is not used. If it has players or surnames, give it a title of its own or say what it holds.
column-surname = More of the name before
ask-date-above = Use the date of the row above

## Which rules suit us?
suit-title = Which rules suit us?
suit-lead = A good rating predicts results. Here each system predicts each of your games from earlier periods only.
compare-too-few = { $count ->
    [one] { $count } game is
   *[other] { $count } games are
    } too few to tell the systems apart: none is clearly better than guessing.
compare-close = { $name } predicts best, but there are too few games to tell it from: { $others }.
compare-clear = { $name } predicts your games best, by more than chance.
islands = { $pool }: { $count } groups of players have never met, so numbers from different groups cannot be compared. The largest: { $groups }.
island = { $name }'s, of { $count }
suit-errors = Prediction error
suit-errors-hint = On { $count ->
    [one] { $count } game
   *[other] { $count } games
    }; lower is better. Log loss punishes being sure and wrong. Brier is the usual miss, squared. FIDE's rules predict nothing for unrated players.
log-loss = Log loss
suit-gain = { $percent } % less error than guessing
suit-no-gain = no better than guessing
suit-guessing = Always guessing 50 %
suit-own = { $rules } (your rules now)
suit-adopt = See what changes with { $rules }
suit-adopt-hint = These rules would replace all the club's settings, for its whole history. You see whose numbers move before you decide.
tune-adopted = The club has already changed to these settings, from { $day }.
suit-top = The top of the list under each
calibration-title = Do the favourites score as predicted?
calibration-hint = Across, the favourite's predicted score; up, the real one. A line inside the shaded band is a system that can be trusted.
calibration-none = These rules had no favourite in any game.
calibration-expected = Predicted
calibration-scored = Scored
calibration-figures = The figures
tune-title = Better settings for today's system
tune-too-few = This needs about 300 games over several months.
tune-method = Settings are searched on the games before { $day }, and judged on those since.
tune-setting = { $label } → { $value }
tune-today = Today's settings
tune-found = Those found
tune-keep = Nothing tried does better than today's settings.
tune-clear = They also predict the later games better, by more than chance.
tune-unclear = They predict the later games a little better, but that may be chance.
tune-worse = They do no better on the later games. Keep today's settings.
day-in-words = { $day } { $month }
month-in-words = { $month ->
    [m1] January
    [m2] February
    [m3] March
    [m4] April
    [m5] May
    [m6] June
    [m7] July
    [m8] August
    [m9] September
    [m10] October
    [m11] November
   *[m12] December
    } { $year }
report-twice = Another report of these two on that day is waiting. It may be the same game.
namesake-check = The club already had someone called { $name }. If it is the same person, merge the two records on the older one's page.
notice-past = That day has passed. You can still write to the club, which will decide.
letter-recipient = Send it to whoever keeps the club's ranking.
calc-with-club = With the club's players and rules, for
cli-not-a-feed = { $file } is not a feed, so it is not replaced. Move it, or choose another folder.
levelling-hint = Levelling raises a player to a higher-rated rival whom they finished above. Untick it for anyone who should not have it.

## GitHub

github-title = Connect to GitHub
github-about = GitHub can host the club's site and keep a private backup, free of charge. You set it up once. After that, publishing is one tap and backups make themselves.
github-offer = Publish in one tap
github-offer-detail = Connect to GitHub once. It keeps a backup too.
github-settings = The connection to GitHub
github-steps = How to get a token
github-step-account = Make a GitHub account
github-step-account-how = Skip this if the club has one. GitHub's pages are in English.
github-step-site = Make a repository for the site
github-step-site-how = A repository is a folder on GitHub. Leave it “Public”, and press “Create repository”.
github-step-backup = Make another for the backup
github-step-backup-how = Check that it is “Private”, and press “Create repository”.
github-step-token = Make a token
github-step-token-how = A token is a password for this app. Choose “Only select repositories”, and pick those two. “Contents” and “Pages” must say “Read and write”. Press “Generate token”, copy it, and paste it below.
github-token = Token
github-enter-token = Enter a token
github-keep = Keep the token on this device
github-keep-risk = If it is kept, anyone who uses this browser can read it, and so can every other site at { $origin }. With it they can change your site and read the backup. If it is not, you enter it each time you open the app; a password manager can fill it in.
github-check = Check the token
github-token-unreadable = This is not a token. Copy all of it: it begins with “github_pat_”.
github-token-wide = This kind of token reaches all your repositories. A fine-grained one, limited to the club's, is safer.
github-token-refused = GitHub does not accept the token. It may have expired, or been copied only in part. Make a new one.
github-token-needed = Nothing goes to GitHub until you enter the token, since it is not kept on this device.
github-token-kept = The token is kept on this device.
github-token-not-kept = The token is forgotten when this page is closed.
github-choose = GitHub accepts the token
github-site = Repository for the site
github-backup = Repository for the backup
github-backup-private = The backup has the club's private details. Anyone whom you let into that repository can read them.
github-none = None
github-none-chosen = Choose at least one repository.
github-no-public = The token sees no public repository, which a free site needs. Make one, add it to the token, and check again.
github-no-private = The token sees no private repository, so there can be no backup. Make one, add it to the token, and check again.
github-connect = Connect
github-connected = Connected to GitHub.
github-disconnect = Disconnect
github-disconnected = The token is removed from this device. The site and the backup stay on GitHub, where the token works until you delete it.
github-interrupted = The work with GitHub was interrupted.
github-offline = GitHub cannot be reached. Check the connection.
github-unavailable = GitHub is not working well just now.
github-rate-limit = GitHub has had too many requests from this account, and asks for a pause of up to an hour.
github-moved = { $repository } has been renamed or moved. Connect again, and choose it under its new name.
github-may-not-write = The token may not write to { $repository }. On GitHub, add that repository to the token, and set “Contents” to “Read and write”.
github-not-found = The token cannot see { $repository }. It may have been deleted, or not added to the token.
github-too-large = GitHub cannot take this much: one file can have at most 100 MiB. Nothing there was changed.
github-refused = GitHub refused, and nothing there was changed. It said: “{ $detail }”
github-protected = The branch “{ $branch }” of { $repository } is protected, so nothing there was changed. Remove that rule in the repository's “Settings”. GitHub said: “{ $detail }”
github-not-private = { $repository } is not private, so no backup is written to it. If it already has one, others can read it: make it private now, in its “Settings”.
github-is-a-site = { $repository } is a site's repository, so no backup is written to it. Choose another, private one.
github-pages-elsewhere = The site of { $repository } is not served from the top folder of a branch, so nothing was published. In its “Settings”, then “Pages”, choose “Deploy from a branch” and “/ (root)”.
github-in-the-way = { $repository } has a file “{ $file }” that is not Escalafón's, so nothing was published. Choose an empty repository, or remove that file.
github-other-club = That repository has the site of another club, { $club }, so nothing was published.
github-site-newer = The site, published on { $day }, has changes that this device lacks, so it was left as it is. Merge the other volunteer's file, or share a backup with them, and publish again.
github-replace-title = Those changes are lost, or were wrong
github-replace-warning = The site will then show only what this device has.
github-replace = Replace the site's ranking
github-publish = Publish now
github-publish-retry = The ranking will be published by itself as soon as it can, while this app is open.
github-sending = Sending the files to GitHub…
github-waiting = GitHub has the files, and is updating the site. That can take up to ten minutes, and goes on if you leave.
github-pages-off = One step is left, which the token may not do. On GitHub, under “Branch”, choose “{ $branch }” and press “Save”. Then come back here.
github-pages-setting = Turn the site on
github-build-failed = GitHub has the files, but could not update the site, which stays as it was. Publish again in a while. GitHub said: “{ $detail }”
github-not-live = GitHub has the files, but the site has not been seen to show them. Publish again to check.
github-live = Published. The site has everything.
github-live-already = The site has everything. There was nothing new to send.
github-open-site = Open the site
github-each-round = Publish each round by itself
github-each-round-hint = This device then publishes the club now, whenever a round is paired, and when its last result is in.
github-backup-offer = Back up automatically, on GitHub
github-backup-current = { $repository } on GitHub has all that is here.
github-backup-soon = A backup to { $repository } on GitHub is on its way. Keep the app open for a minute.
github-backup-retry = The backup will be tried again by itself, while this app is open.
github-backup-now = Back up now
backup-busy = Other devices kept writing to the backup at the same moment. Try again.
backup-gone = That backup is no longer there, or none of it can be read.
github-restore = Get my club from GitHub
github-restore-how = For a new device, or a second volunteer. Use the club's token, or make a new one for the same repositories.
github-restore-club = Get { $club } ({ $repository })
github-restore-none = The token sees no backup of a club. Check on GitHub that the private repository has been added to it.
github-erasure = The next backup also replaces its earlier versions. GitHub may still keep those for a time, until you delete the repository or ask its support. Publish again to take the name off the site, whose earlier versions stay public in its repository.
site-upload-limit = The zip is downloaded, but its ranking is over 25 MiB, the most that GitHub's web page takes in one file. Use “Publish in one tap” or git, which take up to 100 MiB.

## Pictures and links

bulletin-title = Send as a picture or a link
bulletin-tab = Picture or link
bulletin-picture = A picture of the list: { $subject }
bulletin-share = Send the picture…
bulletin-download = Download the picture
bulletin-link = A link that carries the list
bulletin-no-board = (does not play)
bulletin-too-long = This list is too long for a link. Send it as pictures, or publish a site.
bulletin-no-groups = A link is made only for the whole list, since a group can be private.
bulletin-claim = This link says that it is from { $club }, on { $day }. Anyone can write such a link, so trust it as you trust its sender. It does not update.

## The front page

front-title = Front page
front-date = Ratings as of { $day }
front-results = Latest results
front-no-results = No game has counted yet. The first results will appear here.
front-week = { $count ->
    [one] { $count } game
   *[other] { $count } games
    } in the week to { $day }
front-movers = The week's climbers
front-upset-title = The week's upset
front-upset = { $winner } beat { $loser }, rated { $gap } higher
front-leaders = In the lead: { $names }
front-round = Round { $round }
front-round-unpaired = Round { $round } is not paired yet
front-event-round = The whole round
front-whole-list = The whole list ({ $count })
front-cannot-start = The other pages could not be loaded. Check the connection and reload.
front-plain-list = The whole ranking, as a plain page
footer-made-with = Made with Escalafón.
cli-app-too-old = The app in that folder is too old to take a front page, so its index.html stays as it is.
site-no-front-page = This update has the new ratings, but no front page: your site's app is an older one, or could not be checked. To renew the front page too, use “Download my site”.
identity-title = Crest, colour and meeting place
identity-lead = These make the site your club's own. Anyone can see them once you publish.
identity-meets = Where and when the club meets
identity-meets-hint = One line, such as “Thursdays at 7, at the town library”.
identity-crest = The club's crest
identity-choose-crest = Choose a picture for the crest
identity-remove-crest = Remove the crest
identity-no-picture = This file is not a picture that the browser can read. Choose a PNG or a JPEG.
identity-picture-large = The picture is over the limit of 30 MB.
identity-accent = The club's colour
identity-accent-hint = It is shown darker or lighter where that is needed to read it.
identity-usual-accent = Use the usual green
identity-see = See the front page

## Questions and answers

answers-title = Questions and answers
ask-same-rating = Why do { $count } players have { $rating }?
answer-same-score = Each has scored { $points } in { $count ->
    [one] { $count } game
   *[other] { $count } games
    }. From the same start, against opponents who are rated alike, the same score gives the same rating. The numbers part as they meet different opponents.
answer-same-by-chance = Each came to that number in their own way, which their page shows.
answer-share-place = Players with the same rating share a place.
ask-new-opponent = Why did a game against a new opponent count for so little?
answer-new-uncertain = A newcomer's rating is only a first guess, give or take { $margin } points. A result against it says little about you, so it weighs less, whether you win or lose.
answer-new-unrated = Under the club's rules a newcomer has no rating yet, so there is nothing to measure your result against. The game helps them toward their first rating, and leaves yours as it was.
ask-win = Why does a win not always raise a rating?
ask-win-in-month = I won in { $month }. Why did my rating not rise?
answer-win-each-game = A win over someone rated far lower was expected, and gives next to nothing. A draw or a loss in the same month can cost more than that.
answer-win-month = The month's games are added up. The rating rises only if their total is more than was expected against those opponents.
answer-win-event = A tournament is rated as a whole, by comparing the total with what was expected against those opponents. One win does not decide it.
ask-provisional = Is { $rating } really my level?
answer-provisional = It rests on only { $count ->
    [one] { $count } game
   *[other] { $count } games
    }, so it may still move a lot. The club calls it provisional until there are { $needed }.
ask-past-month = Can the rating of a past month change?
answer-past-month = A game counts on the day that it was played. When one is entered late, corrected or taken out, that month and those after it are worked out again, also for the opponents of its players.
answer-past-reports = In this club a game can be reported up to { $count ->
    [one] { $count } day
   *[other] { $count } days
    } later.
ask-idle = What happens if I do not play for a while?
answer-idle = Not playing costs no points.
answer-idle-range = The rating may grow less certain, so your first games back can move it more.
ask-outside-rating = I have a rating elsewhere. Why do I start at { $start }?
answer-outside-rating = The club's rules measure only the games played here, so everyone starts level. Nothing here changes your FIDE or national rating.
