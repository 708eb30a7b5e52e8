showdown_leader = 👑 猜赢 { $who } 可 **+{ $beat }** 步。
showdown_leaders = 👑 猜赢抽中的领跑者 **+{ $beat }** 步：{ $who }
showdown_you_lead = 👑 你领先，大家都看得出你出{ $throw }最有利。要耍诈吗？
showdown_throw = **请出拳！**
showdown_throw_by = **请出拳！**{ $when }截止。
showdown_how = 出拳也决定你的骰子：见**我的胜算**。
showdown_thrown = { $thrown }/{ $people } 人已出拳。
showdown_you_threw = ✅ 你出 **{ $throw }**，还可以改。
showdown_you_missed = 上回合骰子替你出了{ $throw }。
showdown_nothing_to_throw = 现在不用你出拳。
showdown_too_late = ⏱️ 那是上一回合的按钮，请重新出拳。
showdown_thinking = 其他人还在想。所有人出拳后会自动掷骰，{ $when }截止。
showdown_knocked_out = 你的棋子已出局，不能出拳。下一场再来吧。
tell_leader_threw = 上回合领跑的 { $who } 出了{ $throw }。
tell_beat = 🎯 出{ $throw }赢得 **+{ $steps }** 步：{ $who }
proof_throws_seal = 电脑的出拳：`{ $seal }`
button_odds = 我的胜算
showdown_hint = 💡 对方那格最适合出{ $throw }，只要对方不耍诈，出{ $counter }就能赢。
showdown_you_chose = 你上回合出了{ $throw }。
tell_leader_dice = 骰子替上回合领跑的 { $who } 出了{ $throw }。
odds = { $throw } 走 { $steps } 格：{ $odds }
odds_safe = 安全
odds_finish = 有望冲线
odds_luck = 可能踩到{ $sign }
odds_risk = 6 次有 { $count } 次{ $hazard ->
    [banana] 踩香蕉
    [crash] 撞车
    [chute] 滑下去
    [pit] 掉坑
    [pirates] 遇海盗
    [tiger] 遇老虎
   *[several] 出事
}
