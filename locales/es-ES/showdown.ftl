showdown_die = { $throw } saca { $faces }
showdown_bonuses = Vence a la jugada de quien lidera y gana **+{ $beat }**. Quien lidera gana **+{ $hold }** si suma más victorias que derrotas en el turno.
showdown_leader = 👑 Vence a { $who } y gana **+{ $beat }**.
showdown_leaders = 👑 { $who } comparten la delantera: los dados deciden a quién vencer para ganar **+{ $beat }**.
showdown_you_lead = 👑 Vas en cabeza, así que el resto intenta adivinar tu jugada. Suma más victorias que derrotas en este turno y gana **+{ $hold }**.
showdown_their_dice = ¿Qué dado elegirá? Con cada uno puede caer en:
showdown_your_dice = Con cada dado puedes caer en:
showdown_throw = **Elige tu jugada del turno { $turn }.**
showdown_throw_by = **Elige tu jugada del turno { $turn }.** El tiempo se acaba { $when }.
showdown_time_up = **Se acabó el tiempo.** La próxima jugada da paso al turno { $turn }.
showdown_how = Pulsa una jugada para ver adónde puede llevarte. Es secreta y puedes cambiarla.
showdown_none_thrown = Nadie ha jugado aún.
showdown_thrown = Ya { $thrown ->
    [one] jugó
   *[other] jugaron
} { $thrown } de { $people }.
showdown_you_threw = **{ $throw }** es tu jugada del turno { $turn }. Puedes caer en:
showdown_if_beats = Si vences a quien lidera (+{ $beat }):
showdown_if_holds = Si frenas a quienes te persiguen (+{ $hold }):
showdown_may_change = Puedes cambiarla hasta que se juegue el turno:
showdown_you_won = 🎯 Con { $throw } venciste a quien lidera ({ $other }): **+{ $steps }**.
showdown_you_lost = Con { $throw } no venciste a quien lidera ({ $other }).
showdown_you_missed = No jugaste, así que los dados eligieron { $throw }.
showdown_nothing_to_throw = Ahora no tienes nada que jugar.
showdown_too_late = ⏱️ Esa jugada era para un turno ya jugado, así que no contó.
showdown_thinking = El resto sigue pensando. El turno se jugará en cuanto todo el mundo elija; el tiempo se acaba { $when }.
showdown_knocked_out = Tu ficha quedó fuera, así que no tiene jugada. Únete a la próxima carrera.
footer_throws_seal = Jugadas de las CPU { $seal }
tell_leader_threw = ✊ { $wording ->
   *[0] En cabeza, { $who } sacó **{ $throw }**.
    [1] La jugada a vencer era **{ $throw }**, de { $who }.
    [2] { $who } iba delante y mostró **{ $throw }**.
}
tell_leader_by_lot = ✊ Los dados señalaron a { $who } como rival a vencer, con **{ $throw }**.
tell_nobody_beat = 🤝 Todo el mundo tuvo la misma idea, así que nadie venció esa jugada.
tell_beat = 🎯 { $count ->
    [one] { $who } superó esa jugada con { $throw }: **+{ $steps }**.
   *[other] { $who } superaron esa jugada con { $throw }: **+{ $steps }** por cabeza.
}
tell_held = 🛡️ { $won ->
    [0] Nadie superó esa jugada, y { $lost } { $lost ->
        [one] perdió
       *[other] perdieron
    } contra ella
   *[other] Pero esa jugada ganó más veces de las que perdió ({ $lost }–{ $won })
}: **+{ $steps }** para { $who }.
