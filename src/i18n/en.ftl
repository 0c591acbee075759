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
games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
    }
pool-blitz = Blitz
pool-rapid = Rapid
pool-classical = Classical
pool-all = All games
rules-fide = FIDE
rules-utuado = Utuado (Glicko)
rules-puerto-real = Puerto Real
rules-elo = Plain Elo
rules-glicko2 = Glicko-2
mark-provisional = provisional
category-beginner = Beginner
category-third = Third category
category-second = Second category
category-first = First category
category-expert = National expert ({ $title })
category-cm = Candidate master (WIM)
category-fm = FIDE master (WGM)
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
why-won-and-fell = A win alone never lowers a rating. The month is rated as a whole, and its other games weighed more.
why-first-rating = A first rating, from the results against rated opponents.
why-still-unrated = A first rating needs five games against rated opponents, half a point, and a result at or above FIDE's floor.
why-k = K is { $k }: { $reason }.
why-first-games = Only the first { $count } games are listed.
why-house-normal = Normal system: from { $start } to { $rating }.
why-house-simplified = More than half the points and no gain, so the simplified system applies. The points asked for were { $share }, which gives { $rating }.
why-house-levelled = Finished above { $rival } without losing to them, and is levelled to { $rating }.
player-not-found = This player is not in this ranking.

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
json-syntax = A comma, bracket or quotation mark is missing or left over at line { $line }, column { $column }.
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
club-file-alone = A club file must be opened on its own.
rules-unknown = There are no rules called “{ $name }”. Use fide, utuado, puerto-real, elo or glicko2.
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
cli-date-order = The date “{ $text }” on line { $line } is ambiguous: { $one } or { $other }. No row settles the order of day and month. Give --date-order dmy or --date-order mdy.
cli-date = { $count ->
    [one] { $count } game has
   *[other] { $count } games have
    } no date. Give one with --date 2026-09-03.
cli-cannot-write = The output could not be written ({ $detail }).
