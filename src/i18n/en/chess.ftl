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
games-title = Games
games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
    }
pool-blitz = Blitz
pool-rapid = Rapid
pool-classical = Classical
pool-all = All games
rules-fide = FIDE
rules-utuado = Utuado
rules-puerto-real = Puerto Real
rules-elo = Plain Elo
rules-glicko2 = Glicko-2
mark-provisional = provisional
category-beginner = Beginner
category-third = Third category
category-second = Second category
category-first = First category
category-expert = National expert, or { $title }
category-cm = Candidate master, or WIM
category-fm = FIDE master, or WGM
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
date = Date
clock = Clock
color = Colour
round-not-paired = This round is not paired yet.
pair-round = Pair round { $round }
opponent = Opponent
players = Players
rules = Rules
pools = Time control
category = Category
forfeit = Forfeit
crosstable = Crosstable
unrated = Unrated
versus = { $one } against { $other }
points-of = { $points } of { $games }
range = { $low } to { $high }
mark-unvalidated = unvalidated
mark-inactive = inactive
result = Result
month = Month
white-wins = White wins
black-wins = Black wins
white-by-forfeit = White wins by forfeit
black-by-forfeit = Black wins by forfeit
draw-unplayed = Draw without play
double-forfeit = Neither came
no-result = No result yet
game-in-words = { $white } – { $black } { $result }, { $day }
players-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
    }
as-member = Member { $number }
as-player = Player { $number }
event-entrants = { $count ->
    [one] { $count } entrant
   *[other] { $count } entrants
    }
date-unreadable = This is not a date. Write it as 2026-09-03.
date-impossible = This day does not exist.
date-year = The year must be from 1800 to 2200.
rating-unreadable = A rating is a number, such as 1850.
rating-range = A rating must be from 0 to 4000.
limit-games = This is over the limit of { $most } games.
event = Event
round = Round
