showdown_leader = 👑 猜贏 { $who } 可 **+{ $beat }** 步。
showdown_leaders = 👑 猜贏抽中的領先者 **+{ $beat }** 步：{ $who }
showdown_you_lead = 👑 你領先，大家都看得出你出{ $throw }最有利。要耍詐嗎？
showdown_throw = **請出拳！**
showdown_throw_by = **請出拳！**{ $when }截止。
showdown_how = 出拳也決定你的骰子：見**我的勝算**。
showdown_thrown = { $thrown }/{ $people } 人已出拳。
showdown_you_threw = ✅ 你出 **{ $throw }**，還可以改。
showdown_you_missed = 上回合骰子替你出了{ $throw }。
showdown_nothing_to_throw = 你現在不用出拳。
showdown_too_late = ⏱️ 那是上一回合的按鈕，請重新出拳。
showdown_thinking = 其他人還在想。大家都出拳就會自動擲骰，{ $when }截止。
showdown_knocked_out = 你的棋子已經淘汰，不能出拳。下一場再來吧。
tell_leader_threw = 上回合領先的 { $who } 出了{ $throw }。
tell_beat = 🎯 出{ $throw }贏得 **+{ $steps }** 步：{ $who }
proof_throws_seal = 電腦的出拳：`{ $seal }`
button_odds = 我的勝算
showdown_hint = 💡 對方那格最適合出{ $throw }，只要對方不耍詐，出{ $counter }就會贏。
showdown_you_chose = 你上回合出了{ $throw }。
tell_leader_dice = 骰子替上回合領先的 { $who } 出了{ $throw }。
odds = { $throw } 走 { $steps } 格：{ $odds }
odds_safe = 安全
odds_finish = 有望到終點
odds_luck = 可能踩到{ $sign }
odds_risk = 6 次有 { $count } 次{ $hazard ->
    [banana] 踩香蕉
    [crash] 撞車
    [chute] 滑下去
    [pit] 掉坑
    [pirates] 遇海盜
    [tiger] 遇老虎
   *[several] 出事
}
