clubs-home-screen = On an iPhone or iPad, the app on the Home Screen does not share its storage with Safari. If your club is in Safari, it is still there. Press “Download the club file” there and open that file here, or get the club from GitHub.
club-not-here = This club is not kept in this browser.
club-name = Club's name
club-create = Create the club
club-rename = Rename
club-open-file = Open my club file
club-from-games = Start from a spreadsheet or another file of games
club-unreadable = A club that cannot be read
club-empty = The club has no players yet. Add them first, or as they come to play.
clubs-others = Other clubs
club-in-the-way = This browser has a copy of this club that cannot be read, and it will not be overwritten. In “My club”, download it and remove it; then open your file again. { $why }
about-fide = As FIDE does it. Players need a rating to begin with, or five games against those who have one.
about-utuado = Everyone starts at 1000, with a rating for each time control. Good for a club that plays every week; players can report their games.
about-puerto-real = Everyone starts at 1000 and never falls under it. Ratings change once a tournament.
about-elo = The simplest: one rating from 1500, which moves after every game.
about-glicko2 = Like the ratings of online chess sites, from 1500, with one for each time control.
saved = Saved
now-ranked = now no. { $rank }
undone = Undone
done-on = Done on { $day }
undone-on = Undone on { $day }
redo = Do it again
already-so = Nothing changed: it was already so
already-received = Nothing changed: this message had already been received
redone = Done again
not-saved = Not stored: see the warning above
unsaved = The latest changes to { $club } could NOT be stored: this browser's storage is full, or in private mode. They will be lost when you close this page. Download the club file now.
unsaved-disconnected = The latest changes to { $club } are NOT stored yet: the browser has lost the connection to its storage. Reloading brings it back.
unsaved-too-large = The browser cannot hold the changes during a reload. Download the club file, reload the page, and open that file.
save-again = Try again
save-reload = Reload and save
store-disconnected = The browser has lost the connection to its storage. What was stored is still there. Reload the page, or close the app and open it again.
backup-title = Backup
backup-download = Download the club file
backup-share = Send it…
share-failed = The file could not be sent. Download it instead.
backup-arrived = Is “{ $file }” in your downloads now?
backup-arrived-yes = Yes, I have it
backup-arrived-no = No, it did not arrive
backup-current = The backup of { $day } has everything.
backup-behind = { $count ->
    [one] { $count } change
   *[other] { $count } changes
    } since the backup of { $day }.
backup-never = { $count ->
    [one] { $count } change
   *[other] { $count } changes
    }, and no backup yet.
backup-why = The club is only in this browser, which may clear it: an iPhone does after a week without a visit.
backup-private = The file has private details, so never publish it.
backup-merge = Merge another volunteer's file
merged = The file brought { $count ->
    [one] { $count } change
   *[other] { $count } changes
    }.
merged-nothing = The file has nothing new.
restored = { $club } is now kept in this browser.
restored-other = The file is of another club, { $club }, so nothing was merged. You now have both, and this is { $club }.
store-damaged = { $count ->
    [one] { $count } stored change cannot be read. The club is shown without it.
   *[other] { $count } stored changes cannot be read. The club is shown without them.
    }
store-damaged-days = Made on: { $days }.
store-damaged-help = If you have a backup, merge it under “Club”: that brings back what it holds. If not, check those days against your papers.
store-damaged-give-up = I have checked: remove this warning
merge-undo = Undo the merge ({ $count ->
    [one] { $count } change
   *[other] { $count } changes
    })
damaged-help = What is stored has been left as it is. Download it to keep it safe. If you have a backup, remove this copy and then open the backup.
damaged-download = Download what is stored
remove-club = Remove the club from this browser
remove-warning = This cannot be undone. Only a club file that you have downloaded, or a backup on GitHub, can bring the club back.
remove-sure = I have the file, or I do not need this club
remove-confirm = Remove the club
start-has-ratings = Do you already have ratings?
start-own-ratings = Yes, our own list
start-fide-ratings = Yes, FIDE ratings
start-no-ratings = No, we start from nothing
start-recommended = Recommended for you.
summary-fide = Like official ratings
summary-utuado = Everyone starts level
summary-puerto-real = Changes once a tournament
summary-elo = One simple rating
summary-glicko2 = Like online chess
to-do-title = To do
to-do-tonight = Tonight's boards
to-do-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
    } to enter
to-do-all-in = Every result is in
to-do-round-results = Enter the results of round { $round }
to-do-reports = { $count ->
    [one] { $count } report is
   *[other] { $count } reports are
    } waiting
to-do-publish = The latest changes are not published yet
device-title = Name this device
device-name = This device's name
device-hint = Such as “Pilar's phone”. It stands beside the changes made here from now on, and is never published.
action-device-named = Device named
place-play = Play
place-club = Club
backed-up = Backed up
not-backed-up = Not backed up
members-title = Members
season-tab = Awards
demo-about = This club is invented. Try anything: no real club is touched.
demo-reset = Reset the demo
demo-reset-warning = Everything that was entered in the demo will be lost.
demo-reset-confirm = Yes, reset it
demo-was-reset = The demo is as new
demo-no-github = The demo club cannot be connected to GitHub.
night-start = Start tonight's games
to-do-nothing = Nothing is waiting.
play-night = Pair whoever came
play-event = A league, a Swiss, a cup, a match or a Keizer season
play-results = Games that have been played already
clubs-kept = Kept in this browser
clubs-elsewhere = Is your club on another device?
club-start = Start a club
to-do-round = { $event }, round { $round }
