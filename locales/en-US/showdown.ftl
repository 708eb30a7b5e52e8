## A showdown's rules. $throw is an emoji with a name, and $faces are six numbers.

showdown_die = { $throw } rolls { $faces }
showdown_bonuses = Beat the leader's throw for **+{ $beat }**. The leader gets **+{ $hold }** if more chasers lose than win.

## The call for throws. Under each colon, every die has a line with the squares of its six faces.

showdown_leader = 👑 Beat { $who } for **+{ $beat }**.
showdown_leaders = 👑 { $who } share the lead: a roll-off picks whose throw to beat for **+{ $beat }**.
showdown_you_lead = 👑 You lead, so everyone is guessing your throw. Beat more than beat you for **+{ $hold }**.
showdown_their_dice = Which die do they want? Theirs land on:
showdown_your_dice = Your dice land on:
showdown_throw = **Throw for turn { $turn }.**
showdown_throw_by = **Throw for turn { $turn }.** Time is up { $when }.
showdown_time_up = **Time is up.** The next throw takes turn { $turn }.
showdown_how = Tap one to see where it could take you. It stays secret, and you can change it.
showdown_none_thrown = Nobody has thrown yet.
showdown_thrown = { $thrown } of { $people } { $thrown ->
    [one] has
   *[other] have
} thrown.

## A racer's private view. $other is the leader's throw.

showdown_you_threw = **{ $throw }** is your throw for turn { $turn }. It lands on:
showdown_if_beats = If it beats the leader (+{ $beat }):
showdown_if_holds = If it holds off the chasers (+{ $hold }):
showdown_may_change = You can change it until the turn is taken:
showdown_you_won = 🎯 Your { $throw } beat the leader's { $other }: **+{ $steps }**.
showdown_you_lost = Your { $throw } did not beat the leader's { $other }.
showdown_you_missed = You did not throw, so the dice chose { $throw }.
showdown_nothing_to_throw = There is nothing for you to throw now.
showdown_too_late = ⏱️ That throw was for a turn that has been taken, so it did not count.
showdown_thinking = The others are still thinking. The turn takes itself once everyone has thrown, and time is up { $when }.
showdown_knocked_out = Your piece is out, so it has no throw. Join the next race.
footer_throws_seal = Computers' throws { $seal }

## The reveal. $who is one racer or a list, and $count says how many.

tell_leader_threw = { $wording ->
   *[0] ✊ In front, { $who } threw **{ $throw }**.
    [1] ✊ The throw to beat was **{ $throw }**, from { $who }.
    [2] ✊ { $who } led, and showed **{ $throw }**.
}
tell_leader_by_lot = ✊ A roll-off made { $who } the one to beat, with **{ $throw }**.
tell_nobody_beat = 🤝 Everyone had the same idea, so nobody beat it.
tell_beat = { $count ->
    [one] 🎯 { $who } beat it with { $throw }: **+{ $steps }**.
   *[other] 🎯 { $who } beat it with { $throw }: **+{ $steps }** each.
}
tell_held = { $won ->
    [0] 🛡️ Nobody beat it, and { $lost } lost to it: **+{ $steps }** for { $who }.
   *[other] 🛡️ But { $lost } lost to it, against { $won }: **+{ $steps }** for { $who }.
}
