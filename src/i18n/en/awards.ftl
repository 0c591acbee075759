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
# An event has prizes for at most 50 places.
prize-overall = { $place ->
    [1] 1st place
    [2] 2nd place
    [3] 3rd place
    [21] 21st place
    [22] 22nd place
    [23] 23rd place
    [31] 31st place
    [32] 32nd place
    [33] 33rd place
    [41] 41st place
    [42] 42nd place
    [43] 43rd place
   *[other] { $place }th place
    }
prize-place = no. { $place } in the standings
prize-under-rating = Rated under { $rating }
prize = Prize
prizes-nobody = Nobody has a prize yet.
prizes-list = Prize list
season-none = Nobody stands out in these dates. Try a longer span.
season-new = Start a new season
season-new-lead = The players, the games and the tournaments all stay.
season-first-day = The new season's first day
season-ratings = The ratings
season-go-on = Go on as they are
season-begin-again = Begin again
season-files = The list of { $day } and its champions are filed under “Awards” once that day is over.
season-on-effect = No rating changes.
season-again-effect = From { $day } everyone starts as a newcomer does, and is back on the list with their first game.
season-start = Start the season
seasons-title = Seasons
seasons-past = Past seasons and their champions
season-final-list = Final list
season-drop = Take it back
season-going-on = A season from { $day }, with the ratings going on
season-from-scratch = A season from { $day }, with the ratings beginning again
season-too-far = A season can begin on { $day } at the latest.
season-too-many = A club can have { $most } seasons at most.
season-no-games = The season that would end has no games before { $day }, so it has no list to file.
season-cuts-event = The ratings cannot begin again in the middle of “{ $event }”. Choose a day before it or after it.
prizes-per-group = Prizes for each of those ratings and groups
prize-in-group = { $group }: { $place }
prizes-ages = A prize for the best by age
season-cuts-open-event = The ratings cannot begin again in the middle of “{ $event }”, which is still open. Close it first.
