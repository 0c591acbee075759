cli-heading = { $rules }, as of { $day }. Not an official rating.
cli-warning = Warning: { $text }
cli-rules-chosen = { $why } Choose others with --rules.
cli-no-clock = { $text } Set one with --clock.
cli-later-games = { $count ->
    [one] { $count } game is
   *[other] { $count } games are
    } dated after { $day } and not counted.
cli-date-order = The date “{ $text }” on line { $line } is ambiguous: { $one } or { $other }.
cli-no-order = No row settles the order of day and month.
cli-give-order = { $doubt } { $cause } Give --date-order dmy or --date-order mdy.
cli-year = The date “{ $text }” on line { $line } has no year. Give it, as in --year { $year }.
cli-date-above = Or give each the date of the row above, with --date-from-above.
cli-result = Say what “{ $text }” stands for, as in --result '{ $text }=1-0'. Write * for a game not played. A forfeit is +/- or -/+.
cli-columns = Say what each column holds, as in --columns { $columns }
cli-columns-too-many = More than one --columns answers no question. Give one for each sheet in question, and at most one for all the others.
cli-encoding = { $text } (--encoding chooses another encoding.)
cli-sheet = Sheet “{ $name }”: { $kind }. (--skip-sheet leaves a sheet out.)
cli-event-changes = What the event changed. { $name }
cli-no-events = There is no event called "{ $name }": these games have no events.
cli-no-such-event = There is no event called "{ $name }". The events are: { $events }.
cli-finished-and-under-way = "{ $name }" is given both to --finished and to --under-way. Choose one.
cli-taken-as-finished = An event is taken as finished. If it has rounds to come, add --under-way "{ $name }".
cli-taken-as-under-way = An event is taken as under way. If it has finished, add --finished "{ $name }".
cli-date = { $count ->
    [one] { $count } game has
   *[other] { $count } games have
    } no date. Give one with --date 2026-09-03.
cli-cannot-write = The output could not be written ({ $detail }).
cli-not-trf = This is not a TRF: it has no player line that begins with 001.
cli-not-swiss = This event is not a Swiss.
cli-trf-not-whole = Nothing is worked out from a file with lines that cannot be read.
cli-no-rounds = No record 142 or XXR gives the number of rounds, so none is taken as the last.
cli-no-first-color = No record 152 or XXC gives the first colour, so the first player has White.
cli-all-paired = Every round is paired already: the event has { $count }.
cli-nobody-to-pair = there is nobody to pair, since every player has a bye or is absent.
cli-second-bye = the file has already given the pairing bye (U), and an odd number of players is left. Remove that bye, or write it as F.
cli-round-differs = the file has { $stored }, and the rules give { $right }
cli-checked = Rounds checked: { $rounds }. Rounds that differ: { $differing }.
cli-one-event = Standings need exactly one tournament, and this has { $count }.
cli-system-guessed = The file does not say what kind of event it is. By its games it is taken as: { $system }.
cli-tie-break-unknown = The tie-break “{ $code }” is not known here. Choose others with --tie-breaks.
cli-left-out = { $name } withdrew before half of their games, and is left out.
cli-empty-group = No player is in the published group “{ $group }”. Check that the players' group is spelt the same.
cli-empty-group-comma = No player is in the published group “{ $group }”. A comma parts a player's groups: to keep it, give the name under “school”.
cli-hidden-group = The site will show nobody in the published group “{ $group }”, since it gives no group for a player who is shown by initials.
cli-private-input = The input has private data, such as birth dates, contacts or notes. None is published, but keep that file out of a public repository: its history keeps what is removed.
cli-app-too-old = The app in { $folder } is too old to read this ranking, so nothing was written. Copy this release's app into that folder, from escalafon-site.zip or from “make dist”, and publish again.
cli-not-a-feed = { $file } is not a feed, so it is not replaced. Move it, or choose another folder.
cli-list-unanswered = The ratings typed for { $day } have earlier games. Open the club in the app, and say whether they include them.
cli-choice = { "  " }--read '{ $option }'  { $label }
cli-lines =
    { $first }
    { $next }
