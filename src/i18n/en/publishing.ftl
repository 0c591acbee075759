wall-hint = A player is on it from their first rating or game, unless they have left or are hidden for being idle.
wall-title = Wall list
wall-print = Print the wall list
this-is-me = This is me
me-link = My page: { $name }
feed-unreachable = The club's ranking could not be fetched.
feed-damaged = The club's published ranking is damaged.
feed-newer = The club's ranking was published by a newer version of Escalafón.
feed-copy = { $why } This is the last good copy, of { $day }.
feed-differs = Calculating again gives other numbers than the club published. The published ones are shown; a history may not add up to them.
by-rating = By rating
plain-full-site = Histories and calculator
publish-title = Publish
publish-initials = Publish them under their initials
publish-juniors = { $count ->
    [one] { $count } player has
   *[other] { $count } players have
    } been rated with a junior's K, which hints at an age. A player can be published under initials.
minors-title = Players under 18
minors-question = How should players under 18 be named in public?
minors-known = Under 18 now: { $names }.
minors-initials = By their initials
minors-full-names = By their full names
minors-hint = This holds for the site, messages, pictures, prints and exports until each turns 18, and also for children who join later. You can change it under “Publish”.
minors-continue = Save and continue
cli-minors = { $count ->
    [one] { $count } player under 18 is
   *[other] { $count } players under 18 are
    } published by initials. To choose, give --minors initials or --minors full-names.
public-contacts = { $count ->
    [one] { $count } name holds
   *[other] { $count } names hold
    } an e-mail address or a phone number. That part is not published.
own-use = Full names, for the club's own use
print-public = On paper, players have their public names, such as initials.
print-private = The paper will name everyone in full. Do not put it on the wall.
public-title = What becomes public
public-yes = Names and numbers, the rules, the games that count, tournaments, and each rating's history.
public-never = Never birth dates, contacts, notes, reports or disputes.
public-for-ever = Anyone can read a site, and GitHub keeps its earlier versions. Never upload the club file.
public-names = The names, as they will appear
public-initials = To publish someone under initials, tick that on their page in “Players”.
site-first = A web site by hand: the first time
site-download = Download my site
site-zip-whole = site
site-zip-update = update
site-files-failed = The app's files could not be fetched. Check the connection, and reload the page if there is a new version.
site-steps = How to put it on GitHub
site-step-unzip = Unzip the file that you downloaded.
site-step-repository = On github.com, with a free account, choose “New repository”, give it a name and make it public.
site-step-upload = Choose “uploading an existing file”, drag in all the unzipped files (not their folder), and press “Commit changes”.
site-step-pages = In “Settings”, then “Pages”, choose the branch “main” and press “Save”.
site-step-address = After a few minutes that page shows your site's address. Type it below.
site-address = The site's address
site-address-unreadable = Type the address that visitors open, such as name.github.io/club.
site-terms = The club's terms, shown when someone signs up (public)
site-names-faults = Say in public that a penalty is for a fault
site-later = By hand, after new results
site-update-hint = Unzip the update and upload its files the same way, with “Add file”. They replace the old ones.
site-update = Download the update
site-is-live = Is it live?
site-live = Yes. The site at { $address }, calculated on { $day }, has everything.
site-behind = Not yet: the site at { $address } has an earlier ranking, of { $day }. An upload can take ten minutes to show.
site-ahead = The site at { $address }, calculated on { $day }, has changes that this device lacks. Merge the other volunteer's file before you upload anything.
site-no-address = Type the site's address above.
site-not-found = No ranking could be fetched from that address. Check the connection, the address, and that the file there is called exactly feed.json.
site-not-a-feed = The site's feed.json is not a published ranking. If it is your club file, delete the repository: that file is private.
site-other-club = That address has another club: { $club }.
site-too-old = The app on your site is too old for this ranking. Use “Download my site”, and upload all its files.
paper-title = Print or send the ranking
poster = Poster
poster-site = Point your phone's camera here for the whole ranking
poster-calculator = Point your phone's camera here for the rating calculator
poster-no-code = The poster has no QR code, because this app is only on this computer. Give the site's address under “Publish”.
qr-code = QR code
bulletin-title = Send as a picture or a link
bulletin-tab = Picture or link
bulletin-picture = A picture of the list: { $subject }
bulletin-share = Send the picture…
bulletin-download = Download the picture
bulletin-link = A link that carries the list
bulletin-no-board = (does not play)
bulletin-too-long = This list is too long for a link. Send it as pictures, or publish a site.
bulletin-no-groups = A link is made only for the whole list, since a group can be private.
bulletin-claim = This link says that it is from { $club }, on { $day }. Anyone can write such a link, so trust it as you trust its sender. It does not update.
front-date = Ratings as of { $day }
front-results = Latest results
front-no-results = No game has counted yet. The first results will appear here.
front-week = { $count ->
    [one] { $count } game
   *[other] { $count } games
    } in the week to { $day }
front-movers = The week's climbers
front-upset-title = The week's upset
front-upset = { $winner } beat { $loser }, rated { $gap } higher
front-leaders = In the lead: { $names }
front-round = Round { $round }
front-round-unpaired = Round { $round } is not paired yet
front-night = Club night of { $day }
front-postponed = Still to play, from earlier rounds
front-event-round = The whole round
front-whole-list = The whole list ({ $count })
front-cannot-start = The other pages could not be loaded. Check the connection and reload.
front-plain-list = The whole ranking, as a plain page
site-update-is-whole = This download has the whole site, because the app on your site is an older one, or could not be checked at its address. Upload all its files.
identity-title = Crest, colour and meeting place
identity-lead = These make the site your club's own. Anyone can see them once you publish.
identity-meets = Where and when the club meets
identity-meets-hint = One line, such as “Thursdays at 7, at the town library”.
identity-crest = The club's crest
identity-choose-crest = Choose a picture for the crest
identity-remove-crest = Remove the crest
identity-no-picture = This file is not a picture that the browser can read. Choose a PNG or a JPEG.
identity-picture-large = The picture is over the limit of 30 MB.
identity-accent = The club's colour
identity-accent-hint = It is shown darker or lighter where that is needed to read it.
identity-usual-accent = Use the usual green
identity-see = See the front page
site-title = The club's site
paper-list = The whole list, by rating or by name
