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
why-house-never-falls = Under these rules a rating never falls.
why-house-raised = The rating was first raised from { $from } to { $to }, the least that anyone starts on.
why-house-overlap = Meanwhile, other games or adjustments had moved the rating from { $from } to { $to }. The change is added to that, but levelling never goes past the rival.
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
left-out-in-list = A rating that was typed in already includes it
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
working = gap { $gap }, expected { $expected }
working-limited = gap { $gap } counted as 400, expected { $expected }
working-toward-first = counts toward a first rating
next-stays-unrated = Still unrated after this game, whatever its result.
rule-fide = The expected score comes from FIDE's table, and a gap over 400 counts as 400 (except in classical games of players rated 2650 or more). A month's changes are added up and rounded once.
rule-k-master = K is { $k } for good once a player has reached { $rating }.
rule-k-junior = Otherwise K is { $k } until the end of the year of the 18th birthday, for those who have never reached { $rating }.
rule-k-newcomer = Otherwise K is { $k } for the first { $count } games, and { $other } after them.
rule-k-fixed = K is { $k } for everyone.
rule-700 = K times the games of one month may not pass { $most }.
rule-fide-first = A first rating needs five games against rated players. Under 1400 a player is unrated.
rule-glicko = Everyone starts at { $start }. Each month's games are rated together, against the numbers that the opponents had when the month began.
rule-range = Each number has a range, which starts at ± { $margin } and narrows with every game. The wider it is, the faster the number moves.
rule-idle = Not playing leaves the number alone and widens the range: in a year, from ± { $from } to ± { $margin }.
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
left-out-unrated = The club does not rate it
left-out-earlier-season = Played before the ratings began again
notice-began-again = The ratings began again on { $day }.
