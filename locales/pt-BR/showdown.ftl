showdown_die = { $throw } tira { $faces }
showdown_bonuses = Vença a jogada de quem lidera e ganhe **+{ $beat }**. Quem lidera ganha **+{ $hold }** se mais rivais perderem do que vencerem.
showdown_leader = 👑 Vença { $who } e ganhe **+{ $beat }**.
showdown_leaders = 👑 { $who } dividem a ponta: o dado decide de quem é a jogada a vencer por **+{ $beat }**.
showdown_you_lead = 👑 Você lidera, e todo mundo tenta adivinhar sua jogada. Vença mais do que perder e ganhe **+{ $hold }**.
showdown_their_dice = Que dado quem lidera vai querer? Eles caem em:
showdown_your_dice = Seus dados caem em:
showdown_throw = **Jogue para o turno { $turn }.**
showdown_throw_by = **Jogue para o turno { $turn }.** O tempo acaba { $when }.
showdown_time_up = **Acabou o tempo.** A próxima jogada roda o turno { $turn }.
showdown_how = Toque em uma para ver aonde ela pode levar. Fica em segredo, e dá para trocar.
showdown_none_thrown = Ninguém jogou ainda.
showdown_thrown = { $thrown } de { $people } já { $thrown ->
        [1] jogou
       *[other] jogaram
    }.
showdown_you_threw = **{ $throw }** é sua jogada no turno { $turn }. Ela cai em:
showdown_if_beats = Se vencer quem lidera (+{ $beat }):
showdown_if_holds = Se segurar quem vem atrás (+{ $hold }):
showdown_may_change = Dá para trocar até o turno ser jogado:
showdown_you_won = 🎯 Sua jogada, { $throw }, venceu { $other } de quem lidera: **+{ $steps }**.
showdown_you_lost = Sua jogada, { $throw }, não venceu { $other } de quem lidera.
showdown_you_missed = Você não jogou, então os dados escolheram { $throw }.
showdown_nothing_to_throw = Você não tem o que jogar agora.
showdown_too_late = ⏱️ Essa jogada era de um turno que já passou, então não valeu.
showdown_thinking = Ainda tem gente pensando. O turno roda quando todo mundo jogar, e o tempo acaba { $when }.
showdown_knocked_out = Sua peça está fora, então não joga. Entre na próxima corrida.
footer_throws_seal = Jogadas dos computadores { $seal }
tell_leader_threw = { $wording ->
    *[0] ✊ Na frente, { $who } jogou **{ $throw }**.
    [1] ✊ A jogada a vencer era **{ $throw }**, de { $who }.
    [2] ✊ { $who } liderava e mostrou **{ $throw }**.
    }
tell_leader_by_lot = ✊ O dado fez de { $who } o alvo, com **{ $throw }**.
tell_nobody_beat = 🤝 Todo mundo teve a mesma ideia, então ninguém venceu.
tell_beat = { $count ->
    [one] 🎯 { $who } venceu com { $throw }: **+{ $steps }**.
    *[other] 🎯 { $who } venceram com { $throw }: **+{ $steps }** para cada.
    }
tell_held = { $won ->
    [0] 🛡️ Ninguém venceu, e { $lost } { $lost ->
        [1] perdeu
       *[other] perderam
    }: **+{ $steps }** para { $who }.
    *[other] 🛡️ Mas { $lost } perderam, contra { $won }: **+{ $steps }** para { $who }.
    }
