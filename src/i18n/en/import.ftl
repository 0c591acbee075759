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
sheet-no-result-column = The sheet has no column of results. If one of its columns has them, say which. If the games are still to be played, add a column “Result” and leave it empty.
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
result-unreadable = This is not a result. Write 1-0, 0-1 or 1/2-1/2.
result-is-date = A spreadsheet has turned this result into a date. Format the column as text and type it again.
result-scale-unknown = The numbers in this column do not say who won. Write 1-0, 0-1 or 1/2-1/2.
limit-file = The file is over the limit of 256 MB.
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
open-no-file = No file at hand?
problems-title = { $count ->
    [one] { $count } row could not be read and is left out.
   *[other] { $count } rows could not be read and are left out.
    }
problems-unread = { $count ->
    [one] { $count } row
   *[other] { $count } rows
    } could not be read.
problems-rest = The other rows
ask-date-order = Line { $line } says “{ $text }”. Which day is that?
ask-date = { $count ->
    [one] { $count } game has no date. When was it played?
   *[other] { $count } games have no date. When were they played?
    }
ask-date-use = Use this date
ask-day = { $day }
ask-result = The column of results has “{ $text }”. Which result is that?
ask-clock = Clock of the games that give none
ask-clock-use = Use this clock
keep-button = Keep as my club
file-gone = The file is no longer open. Open it again.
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
trf-acceleration = This event uses the Baku acceleration, which depends on its number of rounds. Give that in record 142.
trf-other-pairing = This event is paired by “{ $system }”. Only the Dutch system of 2026 is used here.
trf-extra-points = Record 299 gives extra points or penalties, which are not counted here.
trf-scoring = This scoring cannot be used. Points go in halves up to 10, are the same for both colours, and a win is worth most.
warn-trf-tie-break = The tie-break “{ $code }” is not known here, so places may differ from the file's.
warn-trf-standings = The standings may differ from the file's. { $cause }
ask-event-over = Has “{ $name }” finished? It is taken as finished.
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
sheet-columns-guessed = The sheet has names, and no column of results. Say what each column holds.
page-archive = This page was saved as a single-file archive. Save it again as “HTML only”, or copy its table and paste it.
page-result-astray = Only the tables of a web page are read, and this one has other text such as “{ $text }”. If that is a list of games, copy it and paste it by itself.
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
reading-same-person = “{ $name }” is taken as { $other }.
reading-other-person = “{ $name }” is taken as a different person from those with a similar name.
groups-left-out = { $name } can be in at most { $most } groups, so the others are left out.
name-is-a-bye = This name is read as a bye, though it has a rating and points. Write it in another way, or its games are left out.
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
warn-erased = The file names someone who was erased. They stay erased.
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
names-all-different = Each pair is two people
roster-day = The ratings are as of (today, if empty)
game-problem = { $white } – { $black }: { $cause }
json-field-problem = “{ $key }”: { $cause }
json-curly-quotes = The game file breaks off at line { $line }, column { $column }, which has curly quotation marks. Type straight ones: ".
json-part-twice = Line { $line } begins a part that the file already has. Join the two.
json-field-twice = This field is given twice in one row.
json-not-a-game = This is not a game. A game has "date", "white", "black" and "result" between curly brackets.
json-not-text = Write one text, between quotation marks.
json-not-a-list = Write a list, between square brackets.
json-number = Write a whole number from { $least } to { $most }.
json-true-or-false = Write true or false.
json-color = Write a colour as "#0d6359".
json-crest = Give the name of a picture in the same folder, such as "crest.png".
json-system = Write "league", "swiss" or "match".
json-tie-break = Use FIDE's codes for tie-breaks, such as "BH/C1", "SB" or "DE".
json-event-no-name = A tournament needs a "name".
json-event-twice = This tournament is already listed.
json-many-events = At most { $most } tournaments can be listed. The rest are not read.
warn-field-ignored = “{ $key }” on line { $line } is ignored. { $cause }
warn-event-misspelt = Some games spell “{ $event }” another way, and are not part of it. Spell it one way.
warn-event-no-games = “{ $event }” is listed as finished, and no game names it. Check its spelling.
warn-crest-file = The crest is left out: { $file } must be beside the game file, and be a PNG of 192 by 192 pixels.
date-no-year = The date has no year. Write it as 2026-09-03.
row-in-future = This game has a result and is dated { $day }, so it does not count yet. Check its date.
row-repeated = This game is listed twice, and is taken as two. Remove one, or give each its own round.
site-row-left-out = { $problem } The row is left out.
site-more-rows = { $count ->
    [one] { $count } more row is
   *[other] { $count } more rows are
    } left out.
site-more-doubts = { $count ->
    [one] { $count } more thing needs
   *[other] { $count } more things need
    } checking in the file.
site-private-fields = { $file } has private details, such as birth dates, contacts or notes. This site shows none of them, but the file itself is public. Remove them from it, and from its history. A minor's name is then shown as it is typed, so first shorten it to initials.
site-club-file = { $file } is a club's private file, so it is not shown. It is public where it lies: remove it, also from the history, and put an exported game file there.
site-encoding = It is read as { $encoding }, so accents may be wrong. Save it as UTF-8.
site-lookalikes = “{ $one }” and “{ $other }” are ranked as two people. If they are one, spell the name one way. If not, add something to one of the names.
site-taken-as-finished = “{ $event }” is taken as finished. Say so under "events", with "finished": true or false.
site-taken-as-under-way = “{ $event }” is taken as under way. Say so under "events", with "finished": true or false.
row-not-played = This game has no result, and is shown nowhere. Add its result, or name its event.
site-mistyped = “{ $one }” is not in the list of players, and is ranked as someone other than “{ $other }”. Correct the name, or add them to the list.
site-rules-guessed = { $why } To choose, put "rules" in games.json.
result-first-by-forfeit = White, or the first named, won by forfeit
result-second-by-forfeit = Black, or the second named, won by forfeit
sheet-in-doubt = its columns are in question
columns-ask = What does each column hold?
columns-fit-nothing = Columns were given, and no sheet of these files has such columns. Leave that option out.
column-number = Column { $number }
column-color = Own colour
column-points = Total points
column-school = School
first-games-title = The first rows are then read as
first-games-won = { $winner } beat { $loser }
first-games-drawn = { $one } drew with { $other }
first-games-white = White: { $name }
first-games-detail = { $text } · { $detail }
check-column-content = The column “{ $column }” has cells such as “{ $cell }”, which do not go with its title.
check-not-players = The columns “{ $one }” and “{ $other }” have no name in common, so they may not be the two players.
check-which-white = The titles of the columns are not known, so they do not say who had White.
check-whose-score = The title over the scores is not known, so it does not say whose they are.
check-column-unused = The column “{ $column }” is not used, and may hold results, ratings or part of a name.
check-scores = The results are scores such as “{ $text }”. What is each row?
scores-of-matches = A match of several games
scores-of-games = One game, won by whoever has more points
check-clock-unit = The clock “{ $text }” on line { $line } would be hours long in minutes. Are the clocks in seconds?
clocks-in-seconds = They are in seconds
clocks-in-minutes = They are in minutes
check-clock = The clock “{ $text }” on line { $line } does not say how long the game was. Which kind of game is that?
clock-is-none = It is not a clock
check-date-cells = A spreadsheet seems to have swapped day and month in some dates: line { $line } has { $day }, and { $other } would fit better.
date-cells-swap = Swap those dates back
date-cells-keep = They are right as they are
check-date-astray = The date “{ $text }” on line { $line } is far from the rows around it. Which day was it?
check-totals = The file gives { $name } { $stated } in all, and the games that were read give { $points }. Games may be missing or misread.
totals-use-games = Use the games that were read
check-ids = The games are of players such as “{ $id }”, and nobody in the list of players, such as { $name }, has one. If those are ids, replace them with the players' names in the file, and open it again.
ids-are-names = They are other players
json-own-results = Each player has a list of results of their own, which cannot be read. Export the tournament as a chart of rounds or a TRF.
check-marked = The game on line { $line } is marked “{ $text }”. Do such games count for the ratings?
marked-rated = They count
marked-unrated = They change no rating
check-winners = The winner is written as 1 or 2, and the players have numbers too. What does 1 mean?
winners-are-sides = 1 is the first player of the game, and 2 the second
winners-are-ids = 1 is the player whose number is 1
check-black-first = In some games the player who is named first had Black. Who won such a game if it says 1-0?
score-of-first = The player who is named first
score-of-white = White, who is named second
check-two-ratings = The list of players has two columns of ratings. Which rating did { $name } have just before these games? Everyone starts from that column.
rating-is-first = { $rating }, in the column of initial ratings
rating-is-other = { $rating }, in the other column
reading-first-ratings-unused = The column of initial ratings is not used, since there are no games.
sheet-whose-births = The sheet has birth dates, which keep the full names of minors from being published. Say which column has the names.
check-may-be-births = The column “{ $column }” may have birth dates, which keep the full names of minors from being published. If it has other dates, mark it as not used.
check-lone-births = The column “{ $column }” has birth dates, and does not say whose. If you keep it, they are those of the players in the column “{ $players }”. If they are the opponents', add the title of their column to its title.
sheet-births-unread = The sheet names players and seems to have their birth dates, which keep the full names of minors from being published. It needs a row for each player, with a column of names and one of birth dates. If it has no birth dates, leave it out.
check-listed-twice = “{ $name }” is in the list of players with { $first }, and again with { $second }. Is that one person or two?
listed-one = One person. The first rating and number are kept, and the later birth date
listed-two = Two people. The second is called “{ $other }”, and games under “{ $name }” are the first one's
check-listed-again = “{ $name }” was born in { $first } in one file, and in { $second } in a later one. Is that one person or two?
listed-again-two = Two people. The one in the later file is called “{ $other }”, in that file's games only
births-without-names = Line { $line } begins a list with birth dates, which keep the full names of minors from being published. Give its column of names the title “Name”.
warn-other-birth = “{ $name }” was born in { $file } in the file, and the club's member of that name in { $club }. If they are one person, the club's date stays: check it on their page.
row-no-owner = The sheet has one player's games, and does not say whose. Add a column “Player” with their name.
reading-numbered-name = “{ $one }” and “{ $other }” are taken as one player, and so are other names that differ only in their number.
reading-years-of-birth = The figures after the names are taken as years of birth, as the heading says.
reading-column-dates = The column “{ $column }” is taken as the dates.
reading-column-ratings = The ratings are taken from the column “{ $column }”.
reading-column-clocks = The column “{ $column }” is taken as the clocks.
reading-columns-unused = Columns that are not kept: { $columns }
reading-date-of-tab = Dates are taken from the name of each sheet.
reading-clock = The clock “{ $text }” is taken as { $clock }.
warn-games-left-out = Games that are left out, being variants, aborted, unfinished or against a computer: { $count }.
open-help-others = Also JSON (our game file, the exports of Lichess, Chess.com and Coronate, and most other lists of games), Excel and LibreOffice workbooks, saved web pages, crosstables, a list of players with their ratings, PGN files and FIDE tournament reports (TRF). Several can be opened at once.
check-years = Numbers such as { $figure } beside “{ $name }” may be ratings, or years of birth, which keep the full names of minors from being published. The file does not say which. What are they?
check-brackets = Some names have a number in brackets, as “{ $name }” does. What are those numbers?
check-points-in-names = The games have both “{ $one }” and “{ $other }”. What are the small numbers in brackets?
numbers-are-births = Years of birth
numbers-are-namesakes = Years of birth, and the same name with no year is another person
numbers-are-ratings = Ratings
numbers-are-points = Points so far. They come off every name
numbers-stay = Part of the name
check-chart-births = “{ $name }” has { $figure } in a column whose title does not say what it is. Birth dates keep the full names of minors from being published. What does that column have?
column-has-births = Dates or years of birth
column-has-other = Something else. Leave it out
check-year-as-rating = The opening rating of { $name }, { $figure }, is also their year of birth. Is a number like this a rating?
years-are-no-ratings = { $count ->
    [one] No. Remove that opening rating
   *[other] No. Remove the { $count } opening ratings that are years of birth
    }
reading-namesake-year = Of the players with one name, “{ $name }” is the one born in { $year }.
reading-namesake-row = “{ $name }” has more than one row, so a later one is “{ $other }”.
years-are-ratings-too = Yes. Keep them
your-answer = Your answer
sheet-which-rating = It is not clear which column holds the rating, if any does.
