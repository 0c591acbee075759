export-ranking-note = Opened again, this file gives each rating as an opening one. It has no games, history or rules.
export-no-rules = This file does not hold the rules. When you open it again, choose { $rules }.
export-no-settings = This file does not hold the club's own rules. The game file does.
export-differs = Opened again, this file lists { $count ->
    [one] { $count } player
   *[other] { $count } players
    } differently. It leaves out changes of the rules by date, sanctions and the settings of events. Only the club file has everything.
export-public = The files have the public names: { $count ->
    [one] { $count } player is
   *[other] { $count } players are
    } shown by initials or otherwise not as typed. Added back to this club, such a name would be a new player.
export-private = The files will hold every name as it was typed, with any e-mail or phone in it, also of children and of those published by initials, and can hold their FIDE ids. Do not publish them or pass them on.
export-private-name = private
export-title = Export to Excel or PGN
export-game-file = Game file
export-history = Download the history
export-hint = These have no birth dates or notes, and are no backup: that is the club file. A player's history is on their own page.
sheet-clock = Clock
sheet-list = List
sheet-marks = Remarks
sheet-line = Period
sentences = { $first } { $next }
last-change = Last change
games-all = All
question-only-game = Only { $game }
question-keep-both = Keep both changes
merged-erasure = The file brought { $count ->
    [one] { $count } change
   *[other] { $count } changes
    }. Someone was erased in it, and now is here too; that cannot be undone.
undo-has-games = This player has games or ratings by now. Undo those first, or merge or erase the player.
report-for-rating = Report for a federation
report-for-rating-hint = These files have the ratings of the start list, which may be the club's own. To have the tournament rated, send this instead:
report-private = This file is private. It has every player's whole name, date of birth and FIDE id, also of children. Send it to the federation and nobody else.
report-columns = Ratings are each player's federation rating, never the club's. Names lose their accents. The club keeps no sex, title or federation of a player, so those columns are empty.
report-missing = What is missing
report-complete = Nothing that the club can give is missing.
report-no-rating = Federation rating, or they go as unrated
report-name-order = The name as “Surname, Name”
report-no-results = Results of games: { $count }
report-not-closed = Closing the tournament
report-download = Download the report
report-file-name = rating report private
report-other-clocks = Games at another clock, which need a report of their own and are left out: { $count }
report-unsaved = Save the changes above first, or the report will not have them.
question-no-clock = No clock is given
