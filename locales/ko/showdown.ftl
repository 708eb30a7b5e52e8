showdown_die = { $throw } 주사위: { $faces }
showdown_bonuses = 선두의 손을 이기면 **+{ $beat }**. 추격자 중 진 쪽이 이긴 쪽보다 많으면 선두가 **+{ $hold }**.
showdown_leader = 👑 { $who } 선수의 손을 이기면 **+{ $beat }**.
showdown_leaders = 👑 { $who } 공동 선두. 누구의 손을 이겨야 **+{ $beat }**인지는 주사위로 정해요.
showdown_you_lead = 👑 선두라서 모두가 내 손을 읽으려 해요. 나에게 진 사람이 나를 이긴 사람보다 많으면 **+{ $hold }**.
showdown_their_dice = 선두는 어떤 주사위를 원할까요? 선두의 도착 칸:
showdown_your_dice = 내 주사위의 도착 칸:
showdown_throw = **{ $turn }턴에 낼 손을 고르세요.**
showdown_throw_by = **{ $turn }턴에 낼 손을 고르세요.** { $when } 마감이에요.
showdown_time_up = **시간 종료.** 다음에 누가 내면 { $turn }턴이 진행돼요.
showdown_how = 하나를 누르면 도착할 수 있는 칸이 보여요. 선택은 비밀이고 바꿀 수도 있어요.
showdown_none_thrown = 아직 아무도 안 냈어요.
showdown_thrown = { $people }명 중 { $thrown }명이 냈어요.
showdown_you_threw = { $turn }턴에 낼 손: **{ $throw }**. 도착 칸:
showdown_if_beats = 선두를 이기면 (+{ $beat }):
showdown_if_holds = 추격자를 막아 내면 (+{ $hold }):
showdown_may_change = 턴이 진행되기 전까지 바꿀 수 있어요:
showdown_you_won = 🎯 나는 { $throw }, 선두는 { $other }. 이겨서 **+{ $steps }**!
showdown_you_lost = 나는 { $throw }, 선두는 { $other }. 이기지 못했어요.
showdown_you_missed = 내지 않아서 주사위가 골랐어요: { $throw }.
showdown_nothing_to_throw = 지금은 낼 게 없어요.
showdown_too_late = ⏱️ 이미 진행된 턴에 낸 손이라 반영되지 않았어요.
showdown_thinking = 다른 사람들이 아직 고민 중이에요. 모두 내면 턴이 자동으로 진행되고, { $when } 마감이에요.
showdown_knocked_out = 말이 탈락해서 낼 수 없어요. 다음 레이스에 참가하세요.
footer_throws_seal = 컴퓨터 손 봉인 { $seal }
tell_leader_threw = { $wording ->
    *[0] ✊ 선두 { $who }, 선택은 **{ $throw }**!
    [1] ✊ 이겨야 할 손은 { $who }의 **{ $throw }**!
    [2] ✊ 앞서가던 { $who }, 낸 손은 **{ $throw }**!
    }
tell_leader_by_lot = ✊ 주사위로 정한 표적은 { $who }, 낸 손은 **{ $throw }**!
tell_nobody_beat = 🤝 모두 같은 생각, 이긴 선수가 없습니다.
tell_beat = 🎯 { $who }, { $throw } 내고 { $count ->
        [1] 승리!
       *[other] 승리! 각각
    } **+{ $steps }**.
tell_held = { $won ->
    [0] 🛡️ 이긴 선수 없이 { $lost }명이 졌습니다. { $who } **+{ $steps }**.
    *[other] 🛡️ 하지만 { $won }명이 이기고 { $lost }명이 졌습니다. { $who } **+{ $steps }**.
    }
