ask-renamed = “{ $new }” has the games that “{ $old }” had in an earlier copy of this sheet. Are they the same person?
renamed-use = Yes, and call them { $name } from now on
renamed-keep = Yes, and keep the name { $name }
renamed-other = No, it is someone else
ask-all-renamed = The sheet has the same games as an earlier copy, under other names: { $names }. Is each pair the same person?
renamed-all-use = Yes, and use the new names
renamed-all-keep = Yes, and keep the old names
renamed-all-other = No, they are all other people
renamed-one-by-one = Ask me about each one
ask-swapped-dates = Games that come again with the day and the month swapped: { $count }. For example, { $before } and { $after }. Are they the same games?
swapped-dates-same = Yes, use the dates of the later copy
swapped-dates-other = No, they were played again
with-event = { $text }, in the tournament “{ $event }”
this-is = This is…
this-is-which = Which member is “{ $name }”?
this-is-chosen = “{ $name }” is { $member }.
this-is-remembered = The club remembers these names for the next file, and does not publish them.
count-waiting = { $count } waiting for your answer
count-changed-members = { $count ->
    [one] new details of { $count } member
   *[other] new details of { $count } members
    }
count-changed-events = { $count ->
    [one] { $count } tournament updated
   *[other] { $count } tournaments updated
    }
count-adjustments = { $count ->
    [one] { $count } adjustment
   *[other] { $count } adjustments
    }
reading-unrated = Players with no rating, who are kept and join the list with their first game ({ $count }): { $names }
rules-chosen-tournament = The file is a tournament and most of its ratings reach FIDE's floor, so FIDE's rules are used.
rules-in-use = Rules in use: { $rules }.
rules-offer-other = Use other rules: { $rules }
