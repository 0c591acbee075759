guide-lead = A rating predicts your score. Do better than it predicted and it goes up; do worse and it goes down.
guide-systems = The five systems
guide-k = K is how many rating points one point above the prediction is worth. With K 20, beating an equal gives 10. Byes and forfeits never count.
guide-club = The rules of { $club }
guide-rules-change = The rules have a change dated { $day }.
guide-no-longer = This no longer holds: { $rule }
guide-change-repeats = It repeats what already holds by then.
guide-change-categories = The categories change.
guide-change-advanced = An advanced setting changes.
guide-clocks = Blitz, rapid or classical?
guide-clock-rule = Add the starting minutes and 60 moves of increment. Up to 10 minutes is blitz, under 60 is rapid, and from 60 it is classical.
guide-clock-minutes = Minutes for each player: { $minutes }.
guide-clock-house = At Puerto Real: { $name }.
pace-competition = competition (90 minutes)
pace-centre = the centre's own (60 minutes)
pace-semi-rapid = semi-rapid (30 minutes)
pace-blitz = blitz (5 or 3 minutes)
pace-bullet = bullet (1 minute)
guide-categories = Categories
guide-from = From
guide-categories-note = They name a level of play, not a title held.
rule-openings = A rating from elsewhere can be accepted as a player's opening rating.
rule-no-openings = A rating from elsewhere is not copied: it only seeds tournaments.
rule-three-pools = Blitz, rapid and classical each have their own rating.
rule-one-pool = There is one rating, whatever the clock.
rule-usual-clock = The usual clock is { $clock }.
rule-needs-clock = Games without a clock do not count.
rule-daily-limit = Between the same two players, only the { $count ->
    [one] first game of a day counts
   *[other] first { $count } games of a day count
    }.
rule-provisional = With fewer than { $count ->
    [one] { $count } game
   *[other] { $count } games
    } a rating is provisional.
rule-inactive = After { $count ->
    [one] { $count } month
   *[other] { $count } months
    } without a game a player is marked inactive, at no cost.
rule-unvalidated = A player not yet seen at a club activity is marked unvalidated, and rated all the same.
rule-numbers = Each player gets a number, from { $first } on.
rule-reports = A player may report a game up to { $days } days later. The opponent has { $answer } days to accept or dispute it, and silence accepts. The club reviews every game before it counts.
rule-bad-faith = Losing a dispute is no fault; disputing a game really lost is. The club gives written notice with its evidence, and { $days } days to answer.
rule-faults = A first fault costs { $points } points. A second bars a player for { $months } months from reporting, accepting or disputing casual games.
rule-expulsion-onward = A third fault expels the player, whose games stop counting from that day.
rule-expulsion-all = A third fault expels the player, and all their games stop counting, the past ones too.
rule-faults-expire = Faults are wiped { $months } months after the latest, if no other follows.
settings-title = Name and rules
rules-read = Read today's rules in plain words
rules-drop = Take this change back
rules-from = The change takes effect on
rules-from-hint = Lists before that date stay as they are. A month or tournament under way on it finishes under the old numbers.
rules-from-hint-elo = Games played from that date on use the new numbers. Earlier ones stay as they are.
rules-from-day = Rules from { $day }
rules-whole-history = Rules for the whole history
rules-whole-tick = Apply it to the club's whole history, past lists too
rules-system-whole = Another system, or other lists by time control, recalculates the club's whole history.
rules-confirm = Change the rules
set-system = System
set-group-numbers = How ratings move
set-group-counting = Games and players
set-group-reports = Reports and faults
set-group-advanced = Advanced
set-usual-clock = The usual clock (optional)
set-daily-limit = Most games a day between two players (empty for no limit)
set-provisional = Games until a rating is no longer provisional
set-inactive = Months without a game that mark a player inactive (0 for never)
set-numbers = Give each player a number
set-prefix = Letters before the number
set-first-number = The first number
set-reports = Players may report their games
set-report-days = Days to report a game
set-answer-days = Days for the opponent to answer
set-discipline = Disputing in bad faith is a fault
set-defence-days = Days to answer a notice of bad faith
set-penalty = Points that a first fault costs
set-suspension = Months of suspension for a second fault
set-expiry = Months until faults are wiped
set-categories = Show categories in the ranking
set-category-from = Category { $number } begins at (empty for none)
set-category-name = Name of category { $number }
suit-title = Which rules suit us?
suit-lead = A good rating predicts results. Here each system predicts each of your games from earlier periods only.
compare-too-few = { $count ->
    [one] { $count } game is
   *[other] { $count } games are
    } too few to tell the systems apart: none is clearly better than guessing.
compare-close = { $name } predicts best, but there are too few games to tell it from: { $others }.
compare-clear = { $name } predicts your games best, by more than chance.
islands = { $pool }: { $count } groups of players have never met, so numbers from different groups cannot be compared. The largest: { $groups }.
island = { $name }'s, of { $count }
suit-errors = Prediction error
suit-errors-hint = On { $count ->
    [one] { $count } game
   *[other] { $count } games
    }; lower is better. Log loss punishes being sure and wrong. Brier is the usual miss, squared. FIDE's rules predict nothing for unrated players.
log-loss = Log loss
suit-gain = { $percent } % less error than guessing
suit-no-gain = no better than guessing
suit-guessing = Always guessing 50 %
suit-own = { $rules } (your rules now)
suit-adopt = See what changes with { $rules }
suit-adopt-hint = These rules would replace all the club's settings, for its whole history. You see whose numbers move before you decide.
tune-adopted = The club has already changed to these settings, from { $day }.
suit-top = The top of the list under each
calibration-title = Do the favourites score as predicted?
calibration-hint = Across, the favourite's predicted score; up, the real one. A line inside the shaded band is a system that can be trusted.
calibration-none = These rules had no favourite in any game.
calibration-expected = Predicted
calibration-scored = Scored
calibration-figures = The figures
tune-title = Better settings for today's system
tune-too-few = This needs about 300 games over several months.
tune-method = Settings are searched on the games before { $day }, and judged on those since.
tune-setting = { $label } → { $value }
tune-today = Today's settings
tune-found = Those found
tune-keep = Nothing tried does better than today's settings.
tune-clear = They also predict the later games better, by more than chance.
tune-unclear = They predict the later games a little better, but that may be chance.
tune-worse = They do no better on the later games. Keep today's settings.
day-in-words = { $day } { $month }
month-in-words = { $month ->
    [m1] January
    [m2] February
    [m3] March
    [m4] April
    [m5] May
    [m6] June
    [m7] July
    [m8] August
    [m9] September
    [m10] October
    [m11] November
   *[m12] December
    } { $year }
report-twice = Another report of these two on that day is waiting. It may be the same game.
namesake-check = The club already had someone called { $name }. Say whether it is the same person in “Changes and undo”.
notice-past = That day has passed. You can still write to the club, which will decide.
letter-recipient = Send it to whoever keeps the club's ranking.
levelling-hint = These players may be raised to the rating of a rival whom they finished above. The club decides: only those who are ticked are levelled.
answers-title = Questions and answers
ask-same-rating = Why do { $count } players have { $rating }?
answer-same-score = Each has scored { $points } in { $count ->
    [one] { $count } game
   *[other] { $count } games
    }. From the same start, against opponents who are rated alike, the same score gives the same rating. The numbers part as they meet different opponents.
answer-same-by-chance = Each came to that number in their own way, which their page shows.
answer-share-place = Players with the same rating share a place.
ask-new-opponent = Why did a game against a new opponent count for so little?
answer-new-uncertain = A newcomer's rating is only a first guess, give or take { $margin } points. A result against it says little about you, so it weighs less, whether you win or lose.
answer-new-unrated = Under the club's rules a newcomer has no rating yet, so there is nothing to measure your result against. The game helps them toward their first rating, and leaves yours as it was.
ask-win = Why does a win not always raise a rating?
ask-win-in-month = I won in { $month }. Why did my rating not rise?
answer-win-each-game = A win over someone rated far lower was expected, and gives next to nothing. A draw or a loss in the same month can cost more than that.
answer-win-month = The month's games are added up. The rating rises only if their total is more than was expected against those opponents.
answer-win-event = A tournament is rated as a whole, by comparing the total with what was expected against those opponents. One win does not decide it.
ask-provisional = Is { $rating } really my level?
answer-provisional = It rests on only { $count ->
    [one] { $count } game
   *[other] { $count } games
    }, so it may still move a lot. The club calls it provisional until there are { $needed }.
ask-past-month = Can the rating of a past month change?
answer-past-month = A game counts on the day that it was played. When one is entered late, corrected or taken out, that month and those after it are worked out again, also for the opponents of its players.
answer-past-reports = In this club a game can be reported up to { $count ->
    [one] { $count } day
   *[other] { $count } days
    } later.
ask-idle = What happens if I do not play for a while?
answer-idle = Not playing costs no points.
answer-idle-range = The rating may grow less certain, so your first games back can move it more.
ask-outside-rating = I have a rating elsewhere. Why do I start at { $start }?
answer-outside-rating = The club's rules measure only the games played here, so everyone starts level. Nothing here changes your FIDE or national rating.
rules-whole-hint = If you change nothing below, all of it is applied. Otherwise only what you change is.
levelling-jump = { $name }: from { $from } to { $to } ({ $jump })
levelling-all = Level all
levelling-none = Level none
paste-players-hint = A whole list of names and ratings can be pasted into the first box.
paste-players-done = Players pasted: { $count }.
paste-players-too-many = Nothing was pasted: the calculator takes { $most } players at most.
calc-others = Other calculators
rules-wait-for-day = What you change here applies from { $day }. That date can be changed above.
