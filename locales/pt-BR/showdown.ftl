showdown_leader = 👑 Vença { $who }: **+{ $beat }** casas.
showdown_leaders = 👑 Vença o líder sorteado (**+{ $beat }**): { $who }.
showdown_you_lead = 👑 Você lidera, e todos veem que sua casa pede { $throw }. Vai blefar?
showdown_throw = **Jogue agora!**
showdown_throw_by = **Jogue!** Fecha { $when }.
showdown_how = A jogada define seu dado: veja **Minhas chances**.
showdown_thrown = { $thrown } de { $people } já { $thrown ->
        [1] jogou
       *[other] jogaram
    }.
showdown_you_threw = ✅ Você vai de **{ $throw }**. Ainda dá para trocar.
showdown_you_missed = Os dados escolheram { $throw } por você.
showdown_nothing_to_throw = Você não tem o que jogar agora.
showdown_too_late = ⏱️ Isso era do turno anterior. Jogue de novo.
showdown_thinking = Ainda tem gente pensando. O turno roda quando todo mundo jogar, e o tempo acaba { $when }.
showdown_knocked_out = Sua peça está fora, então não joga. Entre na próxima corrida.
tell_leader_threw = { $who } liderava e jogou { $throw }.
tell_beat = 🎯 { $throw } rendeu **+{ $steps }** a { $who }.
proof_throws_seal = Jogadas dos computadores: `{ $seal }`
button_odds = Minhas chances
showdown_hint = 💡 A casa do líder pede { $throw }: { $counter } vence, salvo blefe.
showdown_you_chose = Você jogou { $throw }.
tell_leader_dice = { $who } liderava, e os dados lhe deram { $throw }.
odds = { $throw } anda { $steps }: { $odds }
odds_safe = sem risco
odds_finish = pode chegar
odds_luck = pode dar { $sign }
odds_risk = { $hazard ->
    [banana] banana
    [crash] batida
    [chute] escorregador
    [pit] buraco
    [pirates] piratas
    [tiger] tigre
   *[several] perigo
} { $count } em 6
