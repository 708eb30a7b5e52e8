### The race's commentary. $who names one racer or several, and $count says how many. $wording
### changes with the turn, so that the same news is not always told in the same words.

# These fill $size, $gap, $target, $stars and $steps below.
squares = { $size ->
    [one] { $size } square
   *[other] { $size } squares
}
stars = { $size ->
    [one] { $size } star
   *[other] { $size } stars
}
extra_steps = { $size ->
    [one] { $size } extra step
   *[other] { $size } extra steps
}

## A turn

tell_off = { $count ->
    [1] 🚦 And they're off! { $who } makes the best start.
   *[other] 🚦 And they're off! { $who } make the best start.
}
tell_neck_and_neck = { $wording ->
   *[0] { $who } are neck and neck in front.
    [1] Nothing between { $who } at the front.
}
tell_leads_level = { $wording ->
   *[0] { $who } now leads this level.
    [1] { $who } hits the front on this level.
}
tell_new_leader = { $wording ->
   *[0] { $who } takes the lead!
    [1] { $who } surges to the front!
    [2] A new leader: { $who }!
    [3] { $who } snatches first place!
}
tell_still_level = Still nothing between { $who }.
tell_holds_lead = { $wording ->
   *[0] { $who } stays in front by { $gap }.
    [1] { $who } is { $gap } clear, with { $left } to go.
    [2] { $who } holds on, { $gap } ahead.
}
tell_level = { $count ->
    [1] 🏅 { $who } takes level { $level }, for { $stars }.
   *[other] 🏅 { $who } share level { $level }, for { $stars } each.
}
tell_pit = { $wording ->
   *[0] { $count ->
        [1] 🕳️ { $who } falls into a pit and is out.
       *[other] 🕳️ { $who } fall into a pit and are out.
    }
    [1] 🕳️ The ground gives way under { $who }. Out!
    [2] 🕳️ { $who } never saw the pit. Out!
}
tell_tiger = { $wording ->
   *[0] 🐅 The tiger catches { $who }. Out!
    [1] { $count ->
        [1] 🐅 Too slow! { $who } is out, and the tiger is still hungry.
       *[other] 🐅 Too slow! { $who } are out, and the tiger is still hungry.
    }
    [2] { $count ->
        [1] 🐅 The tiger pounces: { $who } is out.
       *[other] 🐅 The tiger pounces: { $who } are out.
    }
}
tell_tiger_wakes = 🐅 The tiger opens one eye. Next turn it hunts.
tell_treasure = { $wording ->
   *[0] { $count ->
        [1] ⭐ { $who } digs up { $size }.
       *[other] ⭐ { $who } dig up { $size }.
    }
    [1] { $count ->
        [1] ⭐ Treasure! { $who } pockets { $size }.
       *[other] ⭐ Treasure! { $who } pocket { $size }.
    }
    [2] { $count ->
        [1] ⭐ { $who } strikes gold: { $size }.
       *[other] ⭐ { $who } strike gold: { $size }.
    }
}
tell_pirates = { $wording ->
   *[0] ☠️ Pirates rob { $who } of { $size }.
    [1] { $count ->
        [1] ☠️ Ambush! { $who } loses { $size }.
       *[other] ☠️ Ambush! { $who } lose { $size }.
    }
}
tell_crash = { $wording ->
   *[0] { $count ->
        [1] 💥 Disaster! { $who } goes back to the start line.
       *[other] 💥 Disaster! { $who } go back to the start line.
    }
    [1] { $count ->
        [1] 💥 { $who } crashes, and it's back to the start line.
       *[other] 💥 { $who } crash, and it's back to the start line.
    }
}
tell_ladder = { $wording ->
   *[0] { $count ->
        [1] 🪜 { $who } climbs { $size }.
       *[other] 🪜 { $who } climb { $size }.
    }
    [1] { $count ->
        [1] 🪜 Up the ladder! { $who } gains { $size }.
       *[other] 🪜 Up the ladder! { $who } gain { $size }.
    }
    [2] { $count ->
        [1] 🪜 { $who } scrambles up { $size }.
       *[other] 🪜 { $who } scramble up { $size }.
    }
}
tell_chute = { $wording ->
   *[0] { $count ->
        [1] 🛝 { $who } slides down { $size }.
       *[other] 🛝 { $who } slide down { $size }.
    }
    [1] { $count ->
        [1] 🛝 Down the chute! { $who } loses { $size }.
       *[other] 🛝 Down the chute! { $who } lose { $size }.
    }
    [2] { $count ->
        [1] 🛝 { $who } tumbles { $size }.
       *[other] 🛝 { $who } tumble { $size }.
    }
}
tell_boost = { $wording ->
   *[0] { $count ->
        [1] 🚀 { $who } rockets { $size } ahead.
       *[other] 🚀 { $who } rocket { $size } ahead.
    }
    [1] { $count ->
        [1] 🚀 Boost! { $who } gains { $size }.
       *[other] 🚀 Boost! { $who } gain { $size }.
    }
    [2] { $count ->
        [1] 🚀 { $who } blasts { $size } up the track.
       *[other] 🚀 { $who } blast { $size } up the track.
    }
}
tell_setback = { $wording ->
   *[0] { $count ->
        [1] 🍌 { $who } slips back { $size }.
       *[other] 🍌 { $who } slip back { $size }.
    }
    [1] { $count ->
        [1] 🍌 Oops! { $who } loses { $size }.
       *[other] 🍌 Oops! { $who } lose { $size }.
    }
    [2] { $count ->
        [1] 🍌 { $who } spins { $size } backwards.
       *[other] 🍌 { $who } spin { $size } backwards.
    }
}
tell_final_lap = { $count ->
    [1] 🔔 { $who } starts the final lap!
   *[other] 🔔 { $who } start the final lap!
}
tell_overshoot = { $wording ->
   *[0] { $count ->
        [1] 🎯 { $who } needs an exact roll, and stays put.
       *[other] 🎯 { $who } need an exact roll, and stay put.
    }
    [1] { $count ->
        [1] 🎯 So close! { $who } rolls too high.
       *[other] 🎯 So close! { $who } roll too high.
    }
}
tell_doubles = { $wording ->
   *[0] ✨ Doubles for { $who }: { $steps }.
    [1] { $count ->
        [1] ✨ { $who } rolls doubles, worth { $steps }.
       *[other] ✨ { $who } roll doubles, worth { $steps }.
    }
}
tell_bump = { $wording ->
   *[0] { $count ->
        [1] 💢 { $who } runs into traffic and drops back a step.
       *[other] 💢 { $who } run into traffic and drop back a step.
    }
    [1] { $count ->
        [1] 💢 No room! { $who } bounces back a step.
       *[other] 💢 No room! { $who } bounce back a step.
    }
}
tell_escape = { $hazard ->
    [crash] { $count ->
        [1] 😅 { $who } is bumped onto the crash and gets away with it.
       *[other] 😅 { $who } are bumped onto the crash and get away with it.
    }
    [banana] { $count ->
        [1] 😅 { $who } is bumped onto a banana and gets away with it.
       *[other] 😅 { $who } are bumped onto a banana and get away with it.
    }
    [chute] { $count ->
        [1] 😅 { $who } is bumped onto a chute and gets away with it.
       *[other] 😅 { $who } are bumped onto a chute and get away with it.
    }
    [pit] { $count ->
        [1] 😅 { $who } is bumped onto a pit and gets away with it.
       *[other] 😅 { $who } are bumped onto a pit and get away with it.
    }
    [pirates] { $count ->
        [1] 😅 { $who } is bumped onto the pirates and gets away with it.
       *[other] 😅 { $who } are bumped onto the pirates and get away with it.
    }
   *[several] { $count ->
        [1] 😅 { $who } is bumped onto hazards and gets away with it.
       *[other] 😅 { $who } are bumped onto hazards and get away with it.
    }
}

## The end

tell_last_standing = 🌿 { $who } is the last one standing.
tell_wipe_out = 😱 Everyone still in goes out on the same turn!
tell_turn_cap = ⏱️ That was turn { $turn }, so the standings decide.
tell_walkover = 🚪 Nobody else is left in the race.
tell_dead_heat = 📸 A dead heat between { $who }!
tell_short = { $count ->
    [1] 🥈 { $who } ends { $gap } short.
   *[other] 🥈 { $who } end { $gap } short.
}
tell_cup_won = 📊 { $who } tops the table with { $stars }.
tell_cup_tied = 📸 { $who } tie on { $stars }, so the last level decides.
tell_cup_unsettled = 📸 { $who } tie on { $stars }, and the last level cannot settle it.
tell_rolls = { $who } rolls { $die }
tell_roll_off = 🎲 Roll-off: { $rolls }.
tell_roll_off_again = { $ties ->
    [1] 🎲 Tied, so again: { $rolls }.
   *[other] 🎲 After { $ties } ties: { $rolls }.
}
tell_several_cross = { $margin ->
    [1] 📸 Photo finish! { $finishers } cross the line, and { $who } wins by { $gap }.
   *[other] 🏁 { $finishers } cross the line, and { $who } wins by { $gap }.
}
tell_several_reach = { $margin ->
    [1] 📸 Photo finish! { $finishers } reach { $target }, and { $who } wins by { $gap }.
   *[other] 🏁 { $finishers } reach { $target }, and { $who } wins by { $gap }.
}

## After a racer's roll in the standings, where room is short

position_start = start
position_line = on the line
position_too_high = (too high)
position_cup_stars = cup ⭐
position_out = out
position_left = left
