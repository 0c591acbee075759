chips-all = All
chips-tick = Tick a whole group
sections-title = Sections
sections-start = A tournament in sections
play-sections = By age, level or school, with team standings and diplomas
sections-none = None: everyone together
sections-by-group = By group
sections-by-rating = By rating
sections-which = A section for each of
sections-limits = A section from each of these ratings
sections-no-groups = No player has a group or a date of birth. Give them one under “Members”, or add a roster that has them.
sections-others = Others
sections-named = Each section's name is published with the tournament's.
sections-too-few = At least two sections must have players.
sections-too-many = A tournament has at most { $most } sections.
sections-all = All the sections
sections-open = Open the section
sections-pair-all = Pair round { $round } in every section
sections-pair-some = Pair those that are ready: { $count }
sections-finish-pairing = Someone has no board: finish the pairing
move-title = Move a player to another section
move-who = Who
move-to = To the section
move-do = Move them
move-hint = Only someone who has not played can move. Their board goes, and they are paired from the new section's next round. To have them play a round that is paired already, take it back and pair it again.
move-has-played = { $name } already has a result in this section.
move-has-begun = { $event } has begun, and its pairings follow from its start list.
apart-groups = Keep each group's players apart
apart-how-long = For how long
apart-always = In every round
apart-until = Up to round { $round }
apart-never = No: they may meet
apart-relaxed = May meet in round { $round }
apart-relax = Let them meet in this round
apart-round-paired = Round { $round } is paired already.
team = Team
teams-tab = Teams
teams-title = Team standings
teams-overall = Team standings over all the sections
teams-which = Schools or teams
teams-no-standings = None
teams-save = Save the teams
teams-unnamed = Name not published
teams-score = { $name }: { $points }, with { $code } { $value }
teams-not-counted = does not count
teams-hidden = The club does not publish who scored for this team.
teams-private = The club's site and the print name a team only if its group is published. These are not: { $groups }.
teams-publish = Publish these groups
trf-loses-teams = The teams are not kept.
diploma = Diploma
diplomas-title = Diplomas
diplomas-everyone = For everyone who played, and not only the winners
diploma-to = awarded to
diploma-took-part = For taking part
diploma-team = { $place } among the teams
diploma-signature = For the club
teams-best = { $count ->
    [one] Add the best score
   *[other] Add the { $count } best scores
    }
teams-rule = A team has its { $count ->
    [one] best score
   *[other] { $count } best scores
    }. Level teams go by those players' { $tie_break }, added up, and then by the best score, the second best, and so on through all their players.
diplomas-count = { $count ->
    [one] One diploma
   *[other] { $count } diplomas, a sheet each
    }. They have whole names, also of children, so hand them over and do not post them.
sections-progress = { $round }: { $done } of { $count }
sections-none-ready = No section is ready to pair.
chips-by-age = By age
move-instead = { $name } is in { $event }. Move them from “All the sections”, or withdraw them there first.
