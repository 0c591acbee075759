system-cup = Knockout cup
cup-size = A cup has from 2 to { $most } players.
cup-games = Games in each tie
cup-if-tied = If a tie ends level
cup-still-level = If it is still level after these, the better seed goes through.
cup-with-third-place = Play for third place
cup-bracket = Bracket
cup-final = Final
cup-semi-finals = Semi-finals
cup-quarter-finals = Quarter-finals
cup-third-place = Third place
cup-bye = Bye
cup-tie-break = Tie-break game
cup-last-game = Tie-break: a draw takes Black through
cup-withdrawal = By withdrawal
cup-by-seed = Level: the better seed
cup-by-black = Level: Black in the last game
cup-won = { $name } wins the cup.
cup-tie = { $round }: { $players }.
cup-undo-yes = Yes, change it and remove them
convention-cup = Places go by the round in which a player went out. Those who are still in share the first.
withdraw-hint-cup = Someone who withdraws loses the tie that they have yet to finish. That changes no rating.
refused-outside-bracket = A game of { $event } would be in none of its ties. Change the result in the cup's rounds, which asks about the later games.
question-outside-bracket = This game of a cup is in none of its ties, since an earlier one was changed on another device: { $game }
trf-loses-cup = The bracket is not kept, and each tie-break game takes a round of its own.
ladder-title = Ladder
ladder-by-rating = By rating
ladder-order = Order of the list
ladder-none = This club has no ladder.
ladder-empty = Nobody is on the ladder yet. Players join it with a rating or their first game.
ladder-about = Whoever beats someone above them takes that place, and those between move down one. A draw moves nobody. Newcomers join at the foot.
ladder-rules = The ladder begins on { $day }, in the order of the ratings. A challenge counts: { $reach }.
ladder-reach = A challenge counts
ladder-reach-any = against anyone above
ladder-tick = Also show the list as a ladder
ladder-from = The ladder begins on
ladder-may-challenge = May challenge
ladder-opponents = May challenge: { $names }.
ladder-tap = Tap a player for their moves.
ladder-move = { $day }: place { $place }, { $cause }
ladder-began = at the start
ladder-joined = on joining
ladder-beat = for beating { $name }
ladder-lost = for losing to { $name }
ladder-passed = passed by { $name }
ladder-someone-left = since someone above has left
ladder-reach-some = { $count ->
    [one] one place up
   *[other] up to { $count } places up
    }
cup-undoes = This undoes { $count ->
    [one] a game
   *[other] { $count } games
    } that followed from it, which would be removed. { $ties }
ladder-reach-hint = A later change to this holds from the day that it is made. Another first day starts the ladder again.
