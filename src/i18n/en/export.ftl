export-ranking-note = Opened again, this file gives each rating as an opening one. It has no games, history or rules.
export-no-rules = This file does not hold the rules. When you open it again, choose { $rules }.
export-no-settings = This file does not hold the club's own rules. The game file does.
export-differs = Opened again, this file lists { $count ->
    [one] { $count } player
   *[other] { $count } players
    } differently. It leaves out changes of the rules by date, sanctions and the settings of events. Only the club file has everything.
export-title = Export to Excel or PGN
export-game-file = Game file
export-history = Download the history
export-hint = These hold nothing private, and are no backup: that is the club file. A player's history is on their own page.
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
