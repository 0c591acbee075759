calc-title = Rating change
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
mine-another = For another tournament, press “Start again”. This one stays.
mine-forgotten = It is no longer among your tournaments.
mine-replaced = This one is kept in place of the other, which is under “Earlier calculations”.
mine-kept-as = “{ $name }” stays as it was. What is on the screen is not kept under this new name yet.
mine-keep-another = Keep it as another tournament
mine-rename = Rename “{ $name }”
mine-renamed = The tournament has its new name.
earlier-title = Earlier calculations
earlier-forget = Forget these
earlier-forgotten = The earlier calculations are forgotten.
calc-now-newcomer = Your rating is now a newcomer's, { $start }.
paste-added = Games added: { $count }.
paste-known = Already here: { $count }.
paste-new-results = Results filled in or changed: { $count }.
paste-others = Games that were here and are not in what you pasted: { $count }. Check that they belong, and that none is here twice.
paste-add-all = Add them all as new games
paste-all-added = All the pasted games are added.
fide-standard-counts = { $rating }, the standard rating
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
calc-newcomers = A player with no margin typed is taken as a newcomer (± { $margin }). Opponents' margins are under “More options”.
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
norm-in-reach = Still in reach
norm-reach-by-dropping = Winning the games left would meet it, since FIDE lets you leave out some games.
norm-not-met = Not met
norm-needs = A performance of { $performance } needs { $points } of { $games }.
norm-average-low = The opponents average { $average }, and must average { $least }.
norm-needs-games = It needs { $count ->
    [one] { $count } more game
   *[other] { $count } more games
    }.
norm-counted = For this title yours counts as { $performance }.
first-low-opponent = Under { $floor }, so not a FIDE rating: does not count
first-low-average = FIDE has listed nobody under { $floor } since March 2024, so this average includes games that do not count. Leave those out, or choose “Game by game”.
first-other-games = Results in “Rating change” that are not here: { $count }.
first-add-games = Add them
first-games-added = The games of “Rating change” are added.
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
norm-note = The lowest opponent is raised to each title's floor, and a norm needs at least 35 % of the points. A real norm also depends on the opponents' titles and federations, which are not checked here.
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
guide-title = How ratings work
calc-with-club = With the club's players and rules, for
fide-nobody = Nobody in FIDE's list matches. Type the whole surname, since only whole words are found.
rating-before = Before
rating-new = New
steps-tap = Tap a player for the steps.
calc-heading = Chess rating calculator
calc-lead = FIDE's tables, Glicko and club rules, exact and explained.
band-title = Run your club's ranking
band-pair = Pair the games
band-ratings = Keep the ratings
band-site = Publish a free site
band-free = No account or server
band-start = Start yours
paste-games = Paste games
paste-games-label = Your card from Chess-Results, or lines such as “1850 1”
paste-games-add = Add these games
paste-no-games = No game was found. Each line needs a rating and a result.
step-level-why = Finished above { $rival } without losing to them
