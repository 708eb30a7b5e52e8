showdown_die = { $throw } tira { $faces }
showdown_bonuses = Vença a jogada de quem lidera e ganhe **+{ $beat }**. Quem lidera ganha **+{ $hold }** se somar mais vitórias que derrotas no turno.
showdown_leader = 👑 Vença { $who } e ganhe **+{ $beat }**.
showdown_leaders = 👑 { $who } dividem a ponta: o dado decide quem é preciso vencer para ganhar **+{ $beat }**.
showdown_you_lead = 👑 Você lidera, e todo mundo tenta adivinhar sua jogada. Some mais vitórias que derrotas neste turno e ganhe **+{ $hold }**.
showdown_their_dice = Qual dado vai escolher? Com cada um, pode cair em:
showdown_your_dice = Com cada dado, você pode cair em:
showdown_throw = **Faça sua jogada do turno { $turn }.**
showdown_throw_by = **Faça sua jogada do turno { $turn }.** O tempo acaba { $when }.
showdown_time_up = **Acabou o tempo.** A próxima jogada roda o turno { $turn }.
showdown_how = Aperte uma jogada para ver aonde ela pode levar. Fica em segredo, e dá para trocar.
showdown_none_thrown = Ninguém jogou ainda.
showdown_thrown = { $thrown } de { $people } já { $thrown ->
        [1] jogou
       *[other] jogaram
    }.
showdown_you_threw = **{ $throw }** é sua jogada no turno { $turn }. Você pode cair em:
showdown_if_beats = Se vencer quem lidera (+{ $beat }):
showdown_if_holds = Se segurar quem vem atrás (+{ $hold }):
showdown_may_change = Dá para trocar até o turno ser jogado:
showdown_you_won = 🎯 Com { $throw }, você venceu quem lidera ({ $other }): **+{ $steps }**.
showdown_you_lost = Com { $throw }, você não venceu quem lidera ({ $other }).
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
tell_leader_by_lot = ✊ O desempate no dado apontou { $who } como alvo, com **{ $throw }**.
tell_nobody_beat = 🤝 Todo mundo teve a mesma ideia, então ninguém bateu essa jogada.
tell_beat = { $count ->
    [one] 🎯 { $who } bateu essa jogada com { $throw }: **+{ $steps }**.
    *[other] 🎯 { $who } bateram essa jogada com { $throw }: **+{ $steps }** para cada.
    }
tell_held = { $won ->
    [0] 🛡️ Ninguém bateu essa jogada, e { $lost } { $lost ->
        [1] perdeu
       *[other] perderam
    }: **+{ $steps }** para { $who }.
    *[other] 🛡️ Mas essa jogada venceu mais do que perdeu ({ $lost } a { $won }): **+{ $steps }** para { $who }.
    }
