source-file = From a file · not kept
source-demo = Demo · invented players
source-club = Kept in this browser
ranking-empty = There is no ranking here yet. Open a file of games, or look around the demo club.
ranking-calculated = Calculated on { $day } with { $count ->
    [one] { $count } game
   *[other] { $count } games
    }.
ranking-as-of = List as of
ranking-other-views = Earlier months and other rules
ranking-form-key = With each name are the last five results, the latest on the right.
view-month = This is how things stood in { $month }.
view-rules = These are not the club's numbers: they are its games under other rules ({ $rules }).
view-usual = See the current numbers
ranking-nobody = Nobody has a counted game yet. A player appears here with their first.
ranking-how = How these ratings are calculated
not-official = This is not an official FIDE or national rating.
moved-up = up { $count ->
    [one] { $count } place
   *[other] { $count } places
    }
moved-down = down { $count ->
    [one] { $count } place
   *[other] { $count } places
    }
back-to-ranking = Back to the ranking
back-to-player = Back to the player
player-place = No. { $rank }
gap-above = { $count ->
    [one] { $count } point
   *[other] { $count } points
    } behind { $name }, no. { $rank }.
gap-leader = { $count ->
    [one] { $count } point
   *[other] { $count } points
    } ahead of { $name }.
gap-level = Level with { $name }.
next-title = Next game
next-board = Board { $number }
next-against = against { $name }
player-best-wins = Best wins
player-opponents = Opponents
player-versus = Head to head with another player
chart-title = The rating over time
chart-touch = Touch the chart to read a day.
why-rounded = Each game's share is shown rounded. Together they give exactly { $change }.
why-decimals = Ratings keep their decimals and are shown rounded, so the number shown moves by { $change }.
versus-choose = Choose an opponent, to see their games against { $name }.
versus-none = They have not played a game that counts yet.
versus-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
    }
versus-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
    }
versus-games = Results of { $name }
player-no-games = No game has counted yet. The rating appears with the first.
player-unlisted = This player is no longer in the club's lists.
player-peak = Peak ({ $month })
player-range = The true strength is likely between { $low } and { $high }. Playing narrows this range.
player-why = Why did my number move?
player-record = Record by colour
player-head-to-head = Head to head
chart-rating = The rating over time, from { $from } to { $to }. The same figures are listed below.
chart-band = The shaded band is the range.
player-months = The number at the end of each month
listing-hides = Players with no game for { $count ->
    [one] { $count } month
   *[other] { $count } months
    } are hidden.
ranking-none-listed = Nobody is on this list at present.
groups = Groups
groups-too-many = A player can be in at most { $most } groups.
groups-hint = A section, school or team. Write each on a line of its own.
group-everyone = Everyone
group-under = Under { $age }
group-senior = { $age } and over
has-left = Has left the club, and is in no list
left-on = Left on
listing-title = Who is on the list
listing-hide = Hide players with no game for
listing-never = Hide nobody
listing-change = Show the change over
listing-labels = Groups to publish
listing-labels-hint = Ages are never published, nor the groups of someone who is published by their initials.
listing-save = Save the list's settings
months-count = { $count ->
    [one] { $count } month
   *[other] { $count } months
    }
change-in-month = The change is that of { $month }.
change-in-months = The change is from { $first } to { $last }.
next-postponed = Still to play
next-all-boards = All the boards
limits-blitz = 10 minutes or less for each player
limits-rapid = Over 10 and under 60 minutes each
limits-classical = 60 minutes or more for each player
view-day = This is how things stood on { $day }.
next-rating-now = { $pool }: now { $rating }
