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
round-free = Free this round: { $name }
layout-boards = Boards
layout-names = By name
layout-large = Projector
board = Board
unpair = Remove this pairing
pairing-title = Pair by hand
pairing-working = Pairing…
pairing-cancelled = The pairing was cancelled, and nothing was changed.
end-after-round = End the tournament after round { $round }
event-to-close = See the new ratings, and close
event-say-if-over = Has it finished? If so, see the new ratings, and close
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
event-settings = Change the tournament
event-date-hint = Games that have the old date, or the old clock, take the new one.
event-city = Town
event-federation = Federation (PUR…)
event-save = Save the changes
event-delete-confirm = Yes, delete it
event-delete = Delete the tournament and its games
event-close = Close the tournament
event-close-hint = These are the ratings that closing gives. You can reopen the tournament to correct something.
event-ratings-so-far = The tournament is under way, so these ratings have only the normal change. The simplified system and levelling wait until it has finished.
event-see-final = It has finished: see the final ratings
event-ratings-on-closing = The ranking shows these ratings only once the tournament is closed.
trf-without-accents = TRF without accents
trf-accents-hint = Some pairing programs read a TRF only if its names have no accents.
trf-loses = What a TRF cannot hold:
points-short = Pts
half-games-note = Someone with no place withdrew before half of their games. Those games count for nobody here, and are still rated.
tie-breaks-tap = Tap a player for the working.
tie-article = (FIDE C.07, article { $article })
board-offer = These two have a game to play in { $event }, round { $round }. Is this that game?
board-offer-night = These two have a board with no result, from the club night of { $day }. Is this that game?
board-offer-reversed = That board has the colours the other way round, and keeps them.
board-offer-yes = Yes, that game
board-offer-no = No, another game
event-reopen = Reopen the tournament
event-is-closed = The tournament is closed. Reopen it first.
event-is-scheduled = This tournament's pairings follow from its start numbers, and cannot be changed.
event-unfinished = { $count ->
    [one] { $count } game has
   *[other] { $count } games have
    } no result. Enter a result or a forfeit first.
event-no-ratings = No game has counted yet. Enter results under “Rounds”.
event-ratings-month = The last column is this tournament's change. Whatever else moved a player in the same period is under their name.
event-other-games = Other games
event-other-changes = Other changes
event-first-rating = First rating: { $rating }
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
keyboard-begin = Type the results
keyboard-keys = 1, = or 0 gives White's result. Enter goes to the next board.
results-in = { $done } of { $count ->
    [one] { $count } result
   *[other] { $count } results
    }
leaders = Leaders
crosstable-tab = Crosstable
layout-blank = Blank sheet for the results
cell-hint = Type each result from the side of the row's player: 1, 0, or 5 for ½. Enter goes to the next empty cell, and the opposite cell fills itself.
cell-unreadable = “{ $text }” is not a result, and nothing was changed. Type 1, 0, 5 for ½, or + and − for a forfeit.
new-list-title = The new list
new-list-print = Print the new list
new-list-hint = The tournament is closed. The club's whole list can go on the wall, with each rating before and after it.
new-list-after = after this tournament, on { $day }
new-list-so-far = provisional, with the tournament under way on { $day }
