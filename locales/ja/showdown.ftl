showdown_die = { $throw }の出目：{ $faces }
showdown_bonuses = トップの手に勝てば **+{ $beat }**。トップは、勝った相手が負けた相手より多ければ **+{ $hold }**。
showdown_leader = 👑 { $who } に勝てば **+{ $beat }**。
showdown_leaders = 👑 { $who } が同率トップ。サイコロで選ばれた人の手に勝てば **+{ $beat }**。
showdown_you_lead = 👑 あなたがトップ。みんなが手を読んできます。勝ち越せば **+{ $hold }**。
showdown_their_dice = トップはどのサイコロを狙う？ それぞれの止まるマス：
showdown_your_dice = あなたのサイコロで止まるマス：
showdown_throw = **ターン{ $turn }の手を出そう。**
showdown_throw_by = **ターン{ $turn }の手を出そう。** 期限：{ $when }
showdown_time_up = **時間切れ。** 次に誰かが出すとターン{ $turn }が進みます。
showdown_how = 押すと、どこまで進めるか見られます。手は秘密で、あとから変えられます。
showdown_none_thrown = まだ誰も出していません。
showdown_thrown = { $people }人中{ $thrown }人が出しました。
showdown_you_threw = ターン{ $turn }の手は **{ $throw }**。止まるマス：
showdown_if_beats = トップに勝った場合（+{ $beat }）：
showdown_if_holds = 追撃をしのいだ場合（+{ $hold }）：
showdown_may_change = ターンが進むまでは変更できます：
showdown_you_won = 🎯 あなたの{ $throw }がトップの{ $other }に勝利：**+{ $steps }**
showdown_you_lost = あなたの{ $throw }はトップの{ $other }に勝てませんでした。
showdown_you_missed = 手を出さなかったので、サイコロで{ $throw }になりました。
showdown_nothing_to_throw = 今は手を出す場面ではありません。
showdown_too_late = ⏱️ そのターンはもう進んだため、今の手は無効です。
showdown_thinking = ほかの人が考え中です。全員が出すと自動で進みます。期限：{ $when }
showdown_knocked_out = あなたのコマは脱落したので、手は出せません。次のレースにどうぞ。
footer_throws_seal = コンピューターの手 { $seal }
tell_leader_threw = ✊ { $wording ->
   *[0] 先頭の { $who } は **{ $throw }**！
    [1] 倒すべき手は { $who } の **{ $throw }**！
    [2] トップの { $who }、出したのは **{ $throw }**！
}
tell_leader_by_lot = ✊ サイコロで標的は { $who } に決定。手は **{ $throw }**！
tell_nobody_beat = 🤝 みんな考えることは同じ。誰も勝てず。
tell_beat = 🎯 { $who } が{ $throw }で勝利：{ $count ->
    [1] **+{ $steps }**
   *[other] それぞれ **+{ $steps }**
}
tell_held = 🛡️ { $won ->
    [0] 誰も勝てず、{ $lost }人が返り討ち
   *[other] しかし勝ち{ $won }人に対して{ $lost }人が返り討ち
}。{ $who } に **+{ $steps }**
