showdown_leader = 👑 Обыграй: { $who } (**+{ $beat }**).
showdown_leaders = 👑 Обыграй лидера по жребию (**+{ $beat }**): { $who }.
showdown_you_lead = 👑 Ты лидер, и все видят, что тебе выгоднее { $throw }. Блефуешь?
showdown_throw = **Выбирай жест!**
showdown_throw_by = **Выбирай!** Конец { $when }.
showdown_how = От жеста зависит и кубик: см. **Шансы**.
showdown_thrown = Выбрано жестов: { $thrown } из { $people }.
showdown_you_threw = ✅ Твой жест: **{ $throw }**. Его можно сменить.
showdown_you_missed = За тебя выбрал кубик: { $throw }.
showdown_nothing_to_throw = Сейчас тебе не нужно выбирать жест.
showdown_too_late = ⏱️ Тот ход уже сыгран. Выбери ещё раз.
showdown_thinking = Остальные ещё думают. Ход состоится, когда выберут все; время выйдет { $when }.
showdown_knocked_out = Твоя фишка выбыла, жест ей не нужен. Заходи в следующую гонку.
tell_leader_threw = Лидер ({ $who }) выбрал: { $throw }.
tell_beat = 🎯 Жест { $throw } дал **+{ $steps }**: { $who }.
proof_throws_seal = Жесты компьютеров: `{ $seal }`
button_odds = Шансы
showdown_hint = 💡 С той клетки лучше { $throw }. Если не блеф, ответ — { $counter }.
showdown_you_chose = Твой выбор был: { $throw }.
tell_leader_dice = Лидеру ({ $who }) выпало: { $throw }.
odds = { $throw } на { $steps } вперёд: { $odds }
odds_safe = безопасно
odds_finish = возможен финиш
odds_luck = шанс на { $sign }
odds_risk = { $count } из 6 — { $hazard ->
    [banana] банан
    [crash] авария
    [chute] горка
    [pit] яма
    [pirates] пираты
    [tiger] тигр
   *[several] беда
}
