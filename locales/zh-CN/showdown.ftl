showdown_die = { $throw } 可掷出 { $faces }
showdown_bonuses = 赢过领跑者的拳 **+{ $beat }**。若输给领跑者的人比赢的多，则领跑者 **+{ $hold }**。
showdown_leader = 👑 赢过 { $who } 可 **+{ $beat }**。
showdown_leaders = 👑 { $who } 并列领先：掷骰决定要赢谁的拳，赢了 **+{ $beat }**。
showdown_you_lead = 👑 你在领跑，大家都在猜你的拳。输给你的人比赢你的多，就 **+{ $hold }**。
showdown_their_dice = 领跑者想要哪颗骰子？各骰子的落点：
showdown_your_dice = 你的骰子落点：
showdown_throw = **第 { $turn } 回合，请出拳**。
showdown_throw_by = **第 { $turn } 回合，请出拳**。{ $when }截止。
showdown_time_up = **时间到**。再有人出拳就走第 { $turn } 回合。
showdown_how = 点一个看看能走到哪。别人看不到，掷骰前还能改。
showdown_none_thrown = 还没有人出拳。
showdown_thrown = { $thrown }/{ $people } 人已出拳。
showdown_you_threw = 第 { $turn } 回合你出 **{ $throw }**。可能的落点：
showdown_if_beats = 如果赢过领跑者（+{ $beat }）：
showdown_if_holds = 如果挡住追赶者（+{ $hold }）：
showdown_may_change = 本回合掷骰前都可以改：
showdown_you_won = 🎯 你的 { $throw } 赢了领跑者的 { $other }：**+{ $steps }**。
showdown_you_lost = 你的 { $throw } 没能赢领跑者的 { $other }。
showdown_you_missed = 你没出拳，骰子替你选了 { $throw }。
showdown_nothing_to_throw = 现在不用你出拳。
showdown_too_late = ⏱️ 那一回合已经走完，这一拳不算。
showdown_thinking = 其他人还在想。所有人出拳后会自动掷骰，{ $when }截止。
showdown_knocked_out = 你的棋子已出局，不能出拳。下一场再来吧。
footer_throws_seal = 电脑出拳 { $seal }
tell_leader_threw = { $wording ->
   *[0] ✊ 领跑的 { $who } 出了 **{ $throw }**。
    [1] ✊ 要赢的是 { $who } 出的 **{ $throw }**。
    [2] ✊ { $who } 领跑，亮出 **{ $throw }**。
}
tell_leader_by_lot = ✊ 掷骰选中 { $who } 守擂，出的是 **{ $throw }**。
tell_nobody_beat = 🤝 大家想到一块儿去了，谁都没赢。
tell_beat = { $count ->
   *[other] 🎯 { $who } 用 { $throw } 赢了：**+{ $steps }**。
}
tell_held = { $won ->
    [0] 🛡️ 没人赢，还有 { $lost } 人输了：{ $who } **+{ $steps }**。
   *[other] 🛡️ 但有 { $lost } 人输，只有 { $won } 人赢：{ $who } **+{ $steps }**。
}
