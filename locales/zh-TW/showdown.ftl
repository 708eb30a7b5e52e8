showdown_die = { $throw }骰子：{ $faces }
showdown_bonuses = 猜贏領先者 **+{ $beat }**。追兵裡猜輸的比猜贏的多，領先者就 **+{ $hold }**。
showdown_leader = 👑 猜贏 { $who } 就 **+{ $beat }**。
showdown_leaders = 👑 { $who } 並列領先：擲骰決定要跟誰比，猜贏就 **+{ $beat }**。
showdown_you_lead = 👑 你目前領先，大家都在猜你會出什麼。輸給你的人比贏過你的多，就 **+{ $hold }**。
showdown_their_dice = 領先者會選哪顆骰子？各骰子可能走到：
showdown_your_dice = 你的骰子會走到：
showdown_throw = **第 { $turn } 回合，請出拳**。
showdown_throw_by = **第 { $turn } 回合，請出拳**。{ $when }截止。
showdown_time_up = **時間到**。再有人出拳就跑第 { $turn } 回合。
showdown_how = 點一個看看能走到哪。別人看不到，之後也可以改。
showdown_none_thrown = 還沒有人出拳。
showdown_thrown = { $thrown }/{ $people } 人已出拳。
showdown_you_threw = 第 { $turn } 回合你出 **{ $throw }**，可能走到：
showdown_if_beats = 如果猜贏領先者（+{ $beat }）：
showdown_if_holds = 如果擋下追兵（+{ $hold }）：
showdown_may_change = 這回合擲骰前都可以改：
showdown_you_won = 🎯 你的 { $throw } 贏了領先者的 { $other }：**+{ $steps }**。
showdown_you_lost = 你的 { $throw } 沒贏過領先者的 { $other }。
showdown_you_missed = 你沒有出拳，骰子幫你選了 { $throw }。
showdown_nothing_to_throw = 你現在不用出拳。
showdown_too_late = ⏱️ 慢出啦，那個回合已經跑完，這拳不算。
showdown_thinking = 其他人還在想。大家都出拳就會自動擲骰，{ $when }截止。
showdown_knocked_out = 你的棋子已經淘汰，不能出拳。下一場再來吧。
footer_throws_seal = 電腦出拳封印 { $seal }
tell_leader_threw = { $wording ->
   *[0] ✊ 領先的 { $who } 出了 **{ $throw }**。
    [1] ✊ 大家要對付的是 { $who } 的 **{ $throw }**。
    [2] ✊ { $who } 帶頭，亮出 **{ $throw }**。
}
tell_leader_by_lot = ✊ 擲骰選出 { $who } 當關主，出的是 **{ $throw }**。
tell_nobody_beat = 🤝 大家超有默契，誰都沒贏。
tell_beat = { $count ->
   *[other] 🎯 { $who } 用 { $throw } 猜贏了：**+{ $steps }**。
}
tell_held = { $won ->
    [0] 🛡️ 沒人猜贏，還有 { $lost } 人猜輸：{ $who } **+{ $steps }**。
   *[other] 🛡️ 但有 { $lost } 人猜輸，只有 { $won } 人猜贏：{ $who } **+{ $steps }**。
}
