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
prize = Prize
prizes-nobody = Nobody has a prize yet.
prizes-list = Prize list
season-none = Nobody stands out in these dates. Try a longer span.
