showdown_leader = 👑 { $who } に勝つと **+{ $beat }** マス。
showdown_leaders = 👑 先頭（抽選で1人）に勝つと **+{ $beat }**：{ $who }
showdown_you_lead = 👑 あなたが先頭。{ $throw }が最適なのは全員に見えています。裏をかく？
showdown_throw = **手を出そう！**
showdown_throw_by = **手を出そう！** 締切は{ $when }
showdown_how = 出す手でサイコロも決まります。詳しくは **自分の確率**
showdown_thrown = { $people }人中{ $thrown }人が出しました。
showdown_you_threw = ✅ **{ $throw }** を出します。まだ変えられます。
showdown_you_missed = 前回はサイコロが代わりに{ $throw }を出しました。
showdown_nothing_to_throw = 今は手を出す場面ではありません。
showdown_too_late = ⏱️ 前のターンのボタンでした。もう一度どうぞ。
showdown_thinking = ほかの人が考え中です。全員が出すと自動で進みます。期限：{ $when }
showdown_knocked_out = あなたのコマは脱落したので、手は出せません。次のレースにどうぞ。
tell_leader_threw = 先頭だった { $who } は{ $throw }でした。
tell_beat = 🎯 { $throw }で **+{ $steps }** 獲得：{ $who }
proof_throws_seal = コンピューターの手：`{ $seal }`
button_odds = 自分の確率
showdown_hint = 💡 先頭のマスには{ $throw }が最適。裏をかかれなければ{ $counter }の勝ち。
showdown_you_chose = 前回は{ $throw }を出しました。
tell_leader_dice = 先頭だった { $who } の手はサイコロで{ $throw }に。
odds = { $throw } { $steps }マス：{ $odds }
odds_safe = 安全
odds_finish = ゴールのチャンス
odds_luck = { $sign }のチャンス
odds_risk = 6回に{ $count }回{ $hazard ->
    [banana] バナナ
    [crash] クラッシュ
    [chute] すべり台
    [pit] 落とし穴
    [pirates] 海賊
    [tiger] トラ
   *[several] トラブル
}
