showdown_leader = 👑 Vence a { $who }: **+{ $beat }** pasos.
showdown_leaders = 👑 Vence al líder sorteado (**+{ $beat }**): { $who }.
showdown_you_lead = 👑 Vas delante, y todos ven que te conviene { $throw }. ¿Un farol?
showdown_throw = **¡Juega ya!**
showdown_throw_by = **¡Juega!** Se cierra { $when }.
showdown_how = Tu jugada también elige tu dado: mira **Mis opciones**.
showdown_thrown = Ya { $thrown ->
    [one] jugó
   *[other] jugaron
} { $thrown } de { $people }.
showdown_you_threw = ✅ Juegas **{ $throw }**. Aún puedes cambiar.
showdown_you_missed = Los dados eligieron { $throw } por ti.
showdown_nothing_to_throw = Ahora no tienes nada que jugar.
showdown_too_late = ⏱️ Eso era del turno anterior. Juega de nuevo.
showdown_thinking = El resto sigue pensando. El turno se jugará en cuanto todo el mundo elija; el tiempo se acaba { $when }.
showdown_knocked_out = Tu ficha quedó fuera, así que no tiene jugada. Únete a la próxima carrera.
tell_leader_threw = { $who } iba delante y jugó { $throw }.
tell_beat = 🎯 { $throw } dio **+{ $steps }** a { $who }.
proof_throws_seal = Jugadas de las CPU: `{ $seal }`
button_odds = Mis opciones
showdown_hint = 💡 En su casilla le conviene { $throw }: { $counter } gana, salvo farol.
showdown_you_chose = Jugaste { $throw }.
tell_leader_dice = { $who } iba delante y los dados le dieron { $throw }.
odds = { $throw } avanza { $steps }: { $odds }
odds_safe = sin riesgo
odds_finish = meta posible
odds_luck = { $sign } posible
odds_risk = { $hazard ->
    [banana] plátano
    [crash] choque
    [chute] tobogán
    [pit] foso
    [pirates] piratas
    [tiger] tigre
   *[several] peligro
} { $count } de cada 6
