showdown_die = { $throw }: выпадает { $faces }
showdown_bonuses = Побей жест лидера и получи **+{ $beat }**. Лидер получает **+{ $hold }**, если побьёт больше соперников, чем побьют его.
showdown_leader = 👑 Впереди { $who }. Побей жест лидера и получи **+{ $beat }**.
showdown_leaders = 👑 { $who } делят лидерство: жребий решит, чей жест надо побить, чтобы получить **+{ $beat }**.
showdown_you_lead = 👑 Ты впереди, и все гадают, каким будет твой жест. Побей больше соперников, чем побьют тебя, и получи **+{ $hold }**.
showdown_their_dice = Какой кубик выберет лидер? Вот куда ведёт каждый:
showdown_your_dice = Куда ведут твои кубики:
showdown_throw = **Выбери жест на ход { $turn }.**
showdown_throw_by = **Выбери жест на ход { $turn }.** Время выйдет { $when }.
showdown_time_up = **Время вышло.** Следующий жест запустит ход { $turn }.
showdown_how = Нажми на жест и узнай, куда он может привести. Он останется в тайне, и его можно сменить.
showdown_none_thrown = Жест пока никто не выбрал.
showdown_thrown = Выбрано жестов: { $thrown } из { $people }.
showdown_you_threw = Твой жест на ход { $turn } — **{ $throw }**. Куда он ведёт:
showdown_if_beats = Если побьёт лидера (+{ $beat }):
showdown_if_holds = Если сдержит погоню (+{ $hold }):
showdown_may_change = Пока ход не сделан, жест можно сменить:
showdown_you_won = 🎯 Твой жест ({ $throw }) бьёт жест лидера ({ $other }): **+{ $steps }**.
showdown_you_lost = Твой жест ({ $throw }) не бьёт жест лидера ({ $other }).
showdown_you_missed = Жест не выбран, и за тебя решил жребий: { $throw }.
showdown_nothing_to_throw = Сейчас тебе не нужно выбирать жест.
showdown_too_late = ⏱️ Этот ход уже сделан, жест не засчитан.
showdown_thinking = Остальные ещё думают. Ход состоится, когда выберут все; время выйдет { $when }.
showdown_knocked_out = Твоя фишка выбыла, жест ей не нужен. Заходи в следующую гонку.
footer_throws_seal = Жесты ботов { $seal }
tell_leader_threw = ✊ { $wording ->
   *[0] Впереди { $who }, жест — **{ $throw }**.
    [1] Жест, который надо побить, — **{ $throw }**. Его показывает { $who }.
    [2] { $who } лидирует и показывает жест **{ $throw }**.
}
tell_leader_by_lot = ✊ По жребию лидером считается { $who }, жест — **{ $throw }**.
tell_nobody_beat = 🤝 Всем пришло в голову одно и то же, и лидера никто не побил.
tell_beat = 🎯 { $count ->
    [1] { $who } бьёт лидера жестом «{ $throw }»: **+{ $steps }**.
   *[other] { $who } бьют лидера жестом «{ $throw }»: каждому **+{ $steps }**.
}
tell_held = 🛡️ { $won ->
    [0] Лидера никто не побил, а проигравших — { $lost }
   *[other] Но проигравших больше, { $lost } против { $won }
}: { $who } получает **+{ $steps }**.
