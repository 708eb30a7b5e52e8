## Commands

command_race_new = Open a race lobby in this channel
option_board = The board to race on (default: circuit, or the server's choice)
option_computers = How many computer racers join
option_auto = Take a turn by itself every this many seconds
option_cooldown = Seconds between turns (default: 2), or to think in a showdown (default: 10)
option_hosted = Only you or a moderator can start, hurry or pause it, and you need not race
command_race_join = Join this channel's race, or restyle your piece
option_piece = Your figure on the board
option_label = Up to three letters or digits, drawn on your piece
command_race_leave = Leave the race; once it has started, that places you last
command_race_board = Show the board again at the foot of the channel
command_race_predict = Guess the winner, before the leader is halfway
option_racer = Who will win
command_race_end = End this channel's race
command_race_kick = Take someone out of the race
command_turn = Roll for every piece in the race

## Its message. $racer is a piece with a name.

stage_turn = Turn { $turn }
stage_finish = Finish
computer_racer = Computer { $piece }
button_take_turn = Take turn
button_pause = Pause
button_resume = Resume
button_where = Where am I?
button_race_again = Race again
button_predict = Predict
button_ping = Ping me next time
menu_board = Board
menu_racers = Who will win?
menu_racers_from = Who will win? ({ $first } to { $last })
lobby_hosted = Only the host or a moderator can start it.
lobby_needs_another = It can start once someone joins.
lobby_alone = Starting alone brings in three computers.
lobby_racers = { $racers } { $racers ->
    [one] racer
   *[other] racers
}
race_playing = ▶️ A turn every { $seconds } seconds.
race_paused = ⏸️ Paused. Unless it goes on, the race closes { $when }.
race_blocked = ⏸️ Paused: I could not show its turns. I need View Channel and Send Messages here.
race_won = 🏆 { $racer } wins the race!
race_predicted = 🔮 { $player } predicted it: { $paid }
race_many_predicted = 🔮 { $who } predicted it.
story_lead = { $changes ->
    [0] 👑 { $racer } took the lead on turn { $turn }, and was never overtaken.
    [one] 👑 The lead changed hands once: { $racer } took it on turn { $turn }.
   *[other] 👑 The lead changed hands { $changes } times. { $racer } took it for good on turn { $turn }.
}
# $from and $to are `ordinal`s.
story_comeback = 📈 Best comeback: { $racer }, from { $from } on turn { $turn } to { $to }.
replay = 🎞️ { $board }, in { $turns } { $turns ->
    [one] turn
   *[other] turns
}
replay_alt = { $board }, turn by turn, and then the podium:
button_replay = Replay
race_again = 🔁 { $host } has opened another race.
# $who is a list of those who were in the last race.
race_again_with = 🔁 { $host } has opened another race. { $who }: one more?
race_ended = This race was ended, without a result.
race_idle = Nothing happened for { $minutes } minutes, so this race has closed, without a result.
race_deserted = Everyone left, so this race has closed, without a result.
race_channel_gone = Its channel is gone, so this race has closed, without a result.

## Private answers

race_seated = You're racing as { $racer }.
race_left = You left the race, which places you last.
race_left_lobby = You left the lobby.
race_kicked = { $member } is out of the race.
race_who_wins = 🔮 Who will win? You have one guess, and a right one now is worth { $points } { $points ->
    [one] point
   *[other] points
}.
race_ping_on = 🔔 **Race again** will ping you, for as long as you keep racing. Press this again to stop it.
race_ping_off = 🔕 **Race again** will not ping you.
race_backed = 🔮 You backed { $racer }. If you're right, and two or more people race to the end, that pays { $points } { $points ->
    [one] point
   *[other] points
}.
# $place is an `ordinal`.
race_your_place = After turn { $turn } you are **{ $place }** of { $racers }.
race_is_over = That race is over, so nothing moved. **Race again** opens another.
race_turn_taken = That turn was taken already, so nothing moved. The board is redrawn as it stands.
race_lobby_closed = The race has started, so the lobby is closed. `/race predict` and `/race leave` still work.
race_outdated = That button was out of date, so nothing changed.

## Refusals

no_race = There is no race in this channel. Open one with `/race new`.
no_such_board = There is no board called { $typed }. Choose { $boards }.
race_exists = This channel already has a race. `/race board` shows it, and `/race end` stops it.
race_exists_in_lobby = This channel already has a race. `/race join` gets you in, and `/race end` stops it.
race_already_in = You're in already, as { $racer }. `/race join piece:` changes your piece.
race_has_started = This race has started. Guess its winner with `/race predict`, and join the next one.
race_was_kicked = You were taken out of this race. You can join the next one.
race_full = This race is full, at { $most } pieces. Guess its winner with `/race predict`, or open one in another channel.
race_piece_taken = That piece is taken: { $racer }. Choose another from the list.
race_not_in = You're not in this race, so there is nothing to leave.
race_no_place = You're not in this race. Join the next one with `/race join`.
race_member_not_in = { $member } is not in this race. `/race board` shows who is.
race_contested = Several people are racing, so that needs the Manage Messages permission or the server's host role. You can drop out with `/race leave`.
race_slowed = This server keeps turns at least { $seconds } { $seconds ->
    [one] second
   *[other] seconds
} apart, so this race does too.
race_not_the_host = Only the race's host, or someone with the Manage Messages permission or the server's host role, can do that.
race_starter_not_in = Only racers can start the race. Press **Join** first.
race_only_racers = Only racers can do that. Guess the winner with `/race predict`, and join the next race.
race_hosts_time = For now only the host can start the race. Any racer can start it { $when }.
race_hosted = This race is hosted, so only its host, or someone with the Manage Messages permission or the server's host role, can do that.
race_empty = Nobody has joined this race yet. Press **Join**, or wait for someone who does.
race_too_many_pings = { $most } people have asked already, which is the limit. Watch this channel for the next race.
race_alone = A race needs two pieces, and this one was opened with `computers:0`. Wait for someone to join.
race_cooldown = Turn { $turn } was just taken. The cooldown is shared by the channel: try again in { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}.
race_already_backed = You have backed { $racer }, and there is one guess a race.
race_past_halfway = The leader has passed halfway, so predictions are closed. Guess earlier in the next race.
race_too_many_predictions = This race has { $most } predictions, which is the limit. Guess in the next one.
race_no_such_racer = Either nobody called { $typed } can still win, or several can. Choose from the list that appears as you type.

## Proof

race_proof = Every die comes from a secret that was sealed when the lobby opened.
race_proof_throws = Every die came from a secret that was sealed when the lobby opened, and the computers sealed each throw before yours.
race_proof_no_dice = The race never started, so no die was rolled.
race_proof_die = This recomputes the first die of turn 1 for seat 1, { $racer }, which was **{ $face }**:
race_proof_verify = This plays the whole race again from the file, and checks it from seal to winner:

## Words in the picture. Keep them short. Symbols stand in for any that the font cannot draw.

drawn_sign = { $sign ->
   *[pit] Pit: out
    [jackpot] Jackpot
    [treasure] Treasure
    [pirates] Pirates
    [ladder] Ladder: up
    [chute] Chute: down
    [boost] Boost
    [setback] Setback
    [restart] To start
}
drawn_tiger = { $speed } a turn
drawn_doubles = Doubles +{ $steps }
drawn_bump = Bump −1
drawn_cup_stars = Cup stars
drawn_exact = Exact roll to finish

## The picture, for a screen reader or a terminal

race_alt_lobby = { $board }: { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
} on the start. { $about }
race_alt = { $board }, turn { $turn }.
race_alt_winner = The { $piece } wins.
race_alt_tiger = The tiger is on square { $square }.
race_alt_piece = { $place }: { $piece }, { $at }.
race_alt_more = And { $more } more.
race_sketch_more = and { $more } more
at_home = home
at_square = square { $square }
at_square_of_lap = lap { $lap }, square { $square }
at_line = lap { $lap }, on the line
at_stars = { $stars } of { $goal } stars
at_with_cup_stars = { $at }, { $stars } cup { $stars ->
    [one] star
   *[other] stars
}
button_showdown = Showdown
button_open_race = Open a race
menu_piece = Choose your piece
race_tally = 🏆 Wins so far: { $wins }
