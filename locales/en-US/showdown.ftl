## A showdown's rules. $throw is an emoji with a name, and $faces are six numbers.


## The call for throws. Under each colon, every die has a line with the squares of its six faces.

showdown_leader = 👑 Beat { $who } for **+{ $beat }** steps.
showdown_leaders = 👑 Beat a leader, drawn by lot, for **+{ $beat }**: { $who }.
showdown_you_lead = 👑 You lead, and everyone sees that { $throw } suits you best. Bluff?
showdown_throw = **Throw now!**
showdown_throw_by = **Throw!** Time is up { $when }.
showdown_how = Your throw also picks your die: see **My odds**.
showdown_thrown = { $thrown } of { $people } { $thrown ->
    [one] has
   *[other] have
} thrown.

## A racer's private view. $other is the leader's throw.

showdown_you_threw = ✅ **{ $throw }** it is. You can still change it.
showdown_you_missed = The dice threw { $throw } for you.
showdown_nothing_to_throw = There is nothing for you to throw now.
showdown_too_late = ⏱️ That was for the last turn. Throw again.
showdown_thinking = The others are still thinking. The turn takes itself once everyone has thrown, and time is up { $when }.
showdown_knocked_out = Your piece is out, so it has no throw. Join the next race.

## The reveal. $who is one racer or a list, and $count says how many.

tell_leader_threw = { $who } was in front, and threw { $throw }.
tell_beat = 🎯 { $throw } won **+{ $steps }** for { $who }.
proof_throws_seal = Computers' throws: `{ $seal }`
button_odds = My odds
showdown_hint = 💡 { $throw } suits their square best, so { $counter } wins unless they bluff.
showdown_you_chose = You threw { $throw }.
tell_leader_dice = { $who } was in front, and the dice gave them { $throw }.
odds = { $throw } { $steps } ahead: { $odds }
odds_safe = safe
odds_finish = could finish
odds_luck = could hit { $sign }
odds_risk = { $count } in 6 { $hazard ->
    [banana] hit a banana
    [crash] crash
    [chute] hit a chute
    [pit] fall in a pit
    [pirates] meet pirates
    [tiger] meet the tiger
   *[several] hit trouble
}
