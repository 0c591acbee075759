results-title = Enter results
results-hint = A tap on the result saves the game. With a keyboard: Enter picks the first name, and 1, = or 0 gives the result.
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
list-question = The ratings that were typed in are dated { $day }, and there are games from before that day. Do those ratings already include them?
list-not-included = No, count those games
list-not-included-means = The typed ratings are where players start, and the earlier games change them.
list-included = Yes, they are included
list-included-means = The typed ratings stay as they are. Earlier games of that same month or tournament are not rated again.
list-answered = Do the ratings of { $day } include the earlier games? { $answer }
old-date-question = { $day } is a long time ago. Is the year right?
old-date-yes = Yes, it was in { $year }
question-cancelled = It was not saved, because the question was not answered.
games-every = All games
results-none = No results yet. Pair some games, or enter those that were played.
