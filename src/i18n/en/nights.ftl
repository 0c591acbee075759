night-title = Club night
night-of-season = For tonight's round of { $name }, pair here
night-tick-two = Tick two or more, and they can be paired.
night-note-waiting = Note as waiting for an opponent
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
night-has-result = This board has a result. Take that back first.
night-no-opponent = no opponent yet
night-waits = No opponent yet: { $name }
night-white-first = The first named has White.
night-swap-hint = To swap two players, tap one name and then the other.
night-swap-second = Now tap the other name, or the same one to cancel.
night-send = Send the boards as a message
night-earlier = Earlier boards with no result
night-is-playing = { $name } already has a board, and nobody can have two.
night-busy-plain = At a board of the club night, so not free until it has a result: { $names }.
night-busy-season = At a board of { $event }, so not free until it has a result: { $names }.
night-also-paired = Also paired in { $event }: { $names }. Tick them only if they are not playing that game now.
night-is-over = You are looking at { $day }. A board that you add here is dated then.
night-go-to-today = Go to today
night-unplayed = The boards of { $day } have no results yet. Were they paired for today?
night-play-today = Yes, they are played today
night-has-begun = Some of these boards have a result, so they cannot move to another day.
night-back = Back to the night of { $day }
refused-two-boards = { $name } would be at two boards with no result on one night. Remove the other board, or give it its result, first.
question-two-boards = { $name } is at two boards with no result on one night.
boards-count = { $count ->
    [one] { $count } board
   *[other] { $count } boards
    }
system-keizer = Keizer season
keizer-about = Whoever comes plays, and nobody signs up. A win is worth more against someone high in the standings.
keizer-settings = What each thing is worth
keizer-tonight = Tonight's round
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
keizer-excuses = Excused absences for round { $round }
keizer-excuses-hint = An excuse counts once the round is paired, and not for someone who comes after all.
keizer-back = Back to round { $round }, of { $day }
keizer-ahead = On to round { $round }, to note an excuse or to pair it
trf-loses-keizer = Other programs rank by game points, and not by Keizer totals, so they may name another winner.
trf-keizer = This is a Keizer season, and the file does not say what each result is worth. Game points may give another winner.
