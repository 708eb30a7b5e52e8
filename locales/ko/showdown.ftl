showdown_leader = 👑 { $who } 님을 이기면 **+{ $beat }**칸.
showdown_leaders = 👑 선두(1명 추첨)를 이기면 **+{ $beat }**: { $who }
showdown_you_lead = 👑 내가 선두! { $throw }가 유리한 걸 모두가 알아요. 속여 볼까요?
showdown_throw = **지금 내세요!**
showdown_throw_by = **내세요!** { $when } 마감
showdown_how = 낸 손에 따라 주사위도 정해져요: **내 확률**
showdown_thrown = { $people }명 중 { $thrown }명이 냈어요.
showdown_you_threw = ✅ **{ $throw }** 선택! 아직 바꿀 수 있어요.
showdown_you_missed = 지난 턴엔 주사위가 대신 { $throw }를 냈어요.
showdown_nothing_to_throw = 지금은 낼 게 없어요.
showdown_too_late = ⏱️ 지난 턴 버튼이었어요. 다시 내세요.
showdown_thinking = 다른 사람들이 아직 고민 중이에요. 모두 내면 턴이 자동으로 진행되고, { $when } 마감이에요.
showdown_knocked_out = 말이 탈락해서 낼 수 없어요. 다음 레이스에 참가하세요.
tell_leader_threw = 선두였던 { $who } 님은 { $throw }를 냈어요.
tell_beat = 🎯 { $throw }로 **+{ $steps }** 획득: { $who }
proof_throws_seal = 컴퓨터가 낸 손: `{ $seal }`
button_odds = 내 확률
showdown_hint = 💡 선두의 칸에는 { $throw }가 가장 유리해요. 속임수만 없다면 { $counter }가 이겨요.
showdown_you_chose = 지난 턴에 { $throw }를 냈어요.
tell_leader_dice = 선두였던 { $who } 님 대신 주사위가 { $throw }를 냈어요.
odds = { $throw } { $steps }칸: { $odds }
odds_safe = 안전
odds_finish = 골인 가능
odds_luck = { $sign } 가능
odds_risk = 6번 중 { $count }번 { $hazard ->
    [banana] 바나나
    [crash] 충돌
    [chute] 미끄럼틀
    [pit] 함정
    [pirates] 해적
    [tiger] 호랑이
   *[several] 위험
}
