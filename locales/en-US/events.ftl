### Events. A $time is a date and hour, and a $when is like "in 2 hours": Discord words both.

command_event_new = Plan a game that starts itself
command_event_list = Show this server's coming events
command_event_cancel = Call off an event and its repeats
option_event_game = What to play
option_at = When, in the server's time zone: 20:00, friday 8pm, tomorrow 18.30, in 2h
option_title = A name for it
option_prize = What the winner gets, from you
option_event_board = The board to race on (default: showdown)
option_races = How many races make the series (default: 1)
option_ping = A role to ping once, ten minutes before
option_repeat = Hold it again at the same local time
option_event = Which event
help_events_advice = Press **Join** on an event. I ping you ten minutes before it starts: press **I'm here** to keep your place. Its points don't count against the daily caps.

## The announcement

event_race_title = Race night
event_tournament_title = Tournament night
event_starts = Starts { $time } ({ $when }).
event_prize = 🎁 Prize: { $prize }
event_races = 🏁 { $races ->
    [1] One race
   *[other] A series of { $races } races
} on the board { $board }
event_tournament = 🏆 A rock paper scissors knockout, best of three
event_daily = Daily
event_weekly = Weekly
event_monthly = Monthly
event_joined = Joined: { $joined } of { $most }
event_nobody_yet = Press **Join**, and I'll ping you when it's time.
event_waiting_list = Waiting list: { $waiting }
event_you_joined = You're in. I'll ping you when it's time.
event_you_wait = You're number { $place } on the waiting list. Be here at the start, and you get any place that is not claimed.
event_call_soon = Starting soon!
event_call_start = It's time!

## Under way

event_waits = Waiting for the game in this channel to end. If it is still going { $when }, this event is called off.
event_series_waits = The next race is waiting for the one in this channel to end.
event_under_way = Under way, below.
event_race_of = Race { $race } of { $races } follows below.
event_line_up = It starts { $when }. Press **I'm here** to play.
lobby_too_few = Too few were left to play, so this has closed.
event_late = I was offline at the time, so it is starting late.
event_lobby_closed = I closed the lobby that was open here, to make room.
event_table = After { $played } of { $races } races:
# $beaten is how many people they have finished ahead of, summed over the races.
event_row = { $place } { $player } · { $beaten } beaten{ $wins ->
    [0] { "" }
    [one] { " " }· { $wins } win
   *[other] { " " }· { $wins } wins
}

## The end

event_won = 🏆 { $count ->
    [1] { $winners } wins the event!
   *[other] { $winners } share the win!
}
event_no_winner = No result stands, so there is no winner.
event_too_few = Called off: too few joined. It takes { $fewest } people.
event_busy = Called off: another event kept this channel busy for { $minutes } minutes.
event_missed = Called off: I was offline at its time, { $time }, and for over { $minutes } minutes after.
event_stopped = Called off: its game closed without a result.
event_cancelled = Cancelled by an organiser.
event_you_cancelled = Cancelled, with any repeats: { $title }

event_list_title = Events
event_none = No events are planned. An organiser can plan one with `/event new`.

## Refusals

event_needs_organiser = That needs Manage Messages, Manage Server or the role in `/settings host_role`. Ask someone who has one.
event_too_many = This server has { $most } events, which is the limit. Free a place with `/event cancel`.
event_ping_everyone = I don't ping the whole server. Choose a role that people can opt into.
event_cannot_post = I can't post in this channel by myself, so the event won't run. Give me View Channel and Send Messages here before it starts.
event_silent_role = Pinging { $role } will notify nobody. In that role's settings, let anyone mention it.
event_text_too_long = { $typed } has { $length } characters. Shorten it to { $most }.
event_unknown = { $typed } is not exactly one of this server's events. Pick a suggestion, or give an id from `/event list`.
event_starts_itself = This is an event, so only the clock or an organiser can start it.
event_already_in = You have already joined this event. **Leave** takes you out.
event_not_in = You haven't joined this event. **Join** puts you in.
event_full = This event is full, and { $most } more are waiting. Try again if someone leaves.
event_entries_closed = This event no longer takes entries. `/event list` shows what is coming.
at_unknown = I can't read { $typed } as a time. Try `20:00`, `friday 8pm`, `tomorrow 18.30` or `in 2h`. Times are in the server's zone, { $zone }.
at_no_hour = { $typed } has no time of day. Add one, such as `20:00`.
at_no_such_day = { $typed } is not a day on the calendar. Check the date, and the weekday if you gave one.
at_skipped = { $typed } does not exist in { $zone }: the clocks go forward over it. Choose another time.
at_ambiguous = { $typed } is ambiguous: it could be { $times }. Pick one from the suggestions, or write it in full, as in `2027-01-08 20:00`.
at_past = { $typed } is in the past: in the server's zone, { $zone }, it was { $when }. Choose a time to come.
at_too_far = { $typed } is over { $days } days away. Choose a nearer time.

## The words that `at` understands. Each line is one meaning, with commas between its spellings.
## Keep the lines in order. Case and accents do not matter, and English is always understood too.

# Monday to Sunday. The first spelling is the one that suggestions show.
at_weekdays =
    Monday, mon
    Tuesday, tue, tues
    Wednesday, wed, weds
    Thursday, thu, thur, thurs
    Friday, fri
    Saturday, sat
    Sunday, sun
at_months =
    january, jan
    february, feb
    march, mar
    april, apr
    may
    june, jun
    july, jul
    august, aug
    september, sep, sept
    october, oct
    november, nov
    december, dec
at_days =
    today
    tomorrow, tmrw, tmr
    day after tomorrow
# Of a span of time, as in "in 2 hours".
at_units =
    s, sec, secs, second, seconds
    m, min, mins, minute, minutes
    h, hr, hrs, hour, hours
    d, day, days
    w, week, weeks
# What follows the minute, the hour, and the day of the month, as in 20h30.
at_signs =
    m, min
    h, hr, hrs, o'clock
    st, nd, rd, th
# Parts of the day, which differ in what 12 and the small hours mean: before noon (12 is midnight);
# morning (12 is asked about); daytime (11, 12, 1); after noon; evening; night (11, 12, 1).
at_parts =
    am, a.m., a.m
    morning, in the morning
    daytime
    pm, p.m., p.m, afternoon, in the afternoon
    evening, in the evening
    night
# Noon; the end of the day; the coming night; this morning.
at_hours =
    noon, midday
    midnight
    tonight
    this morning
# From one, as far as people spell them out in a time.
at_numbers =
    a, an, one
# What makes a span of time into a moment, before or after it; "next", as of a weekday; a half, as
# in "half an hour" and "an hour and a half", but never one that is taken off an hour; "and";
# "this"; "every"; words to ignore.
at_links =
    in, from now, later
    next
    a half, half a, half an
    and
    this
    every, each
    at, on, the, of, coming, t
# How a date is written in numbers: day-month, month-day, or either.
at_date_order = either
# Offered before anything is typed. Each must be understood.
at_examples =
    in 1h
    20:00
    tomorrow 20:00
    friday 20:00
    saturday 20:00
event_unseen = ⚠️ I can't post there
menu_join_event = Join an event
event_elsewhere = That event is in { $channel }. Run this there, where your Manage Messages has to count.
event_may_not_ping = You could not ping { $role } yourself, so I won't do it for you. Choose a role that anyone may mention.
command_event_edit = Change an event, and keep its list
command_event_skip = Drop the next evening of an event that repeats
option_places = The most people who can play
button_list = List
button_table = Table
menu_remove = Take someone off the list
event_list_key = ✅ is here · ⏳ on the waiting list
event_tie_break = A tie goes to the most wins, and then to the latest race.
event_call_check_in = Starting soon! Press **I'm here** to keep your place.
event_call_moved = The time has changed.
event_you_are_here = ✅ You're checked in.
event_was_removed = An organiser took you off this event. You can join the next one.
event_wrong_option = `{ $option }` does not go with that game. Leave it out.
event_has_begun = This evening has begun, so `game`, `at` and `races` can't change now.
event_does_not_repeat = That event does not repeat. `/event cancel` calls it off.
event_skipped = This evening is skipped. The next is { $time }.
event_next_skipped = This evening goes on. The one on { $time } is skipped.
event_you_edited = Saved: { $title }, { $time }.
event_game_aside = The game that was on here carries on through its buttons.
event_fortnightly = Every two weeks
event_monthly_weekday = Monthly, on this weekday
at_range = { $typed } runs from one time to another. Give only the start.
at_repeats = { $typed } repeats. Give the first time here, and how often in `repeat`.
