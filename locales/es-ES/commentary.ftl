squares = { $size ->
    [one] { $size } casilla
   *[other] { $size } casillas
}
stars = { $size ->
    [one] { $size } estrella
   *[other] { $size } estrellas
}
extra_steps = { $size ->
    [one] { $size } paso extra
   *[other] { $size } pasos extra
}
tell_off = 🚦 ¡Y arrancan! { $who } { $count ->
    [1] hace
   *[other] hacen
} la mejor salida.
tell_neck_and_neck = { $wording ->
   *[0] { $who } van codo con codo en cabeza.
    [1] Empate en cabeza entre { $who }.
}
tell_leads_level = { $wording ->
   *[0] { $who } lidera ahora este nivel.
    [1] { $who } se pone al frente en este nivel.
}
tell_new_leader = { $wording ->
   *[0] ¡{ $who } toma la delantera!
    [1] ¡{ $who } acelera y se pone en cabeza!
    [2] ¡Cambio de líder: { $who }!
    [3] ¡{ $who } arrebata el primer puesto!
}
tell_still_level = Sigue el empate entre { $who }.
tell_holds_lead = { $wording ->
   *[0] { $who } sigue al frente por { $gap }.
    [1] { $who } saca { $gap } de ventaja, a falta de { $left }.
    [2] { $who } aguanta, { $gap } por delante.
}
tell_level = { $count ->
    [1] 🏅 { $who } gana el nivel { $level } y se lleva { $stars }.
   *[other] 🏅 { $who } comparten el nivel { $level }, con { $stars } por cabeza.
}
tell_pit = { $wording ->
   *[0] { $count ->
        [1] 🕳️ { $who } cae en un foso y queda fuera.
       *[other] 🕳️ { $who } caen en un foso y quedan fuera.
    }
    [1] 🕳️ El suelo se hunde bajo { $who }. ¡Fuera!
    [2] 🕳️ El foso sorprende a { $who }. ¡Fuera!
}
tell_tiger = { $wording ->
   *[0] 🐅 El tigre atrapa a { $who }. ¡Fuera!
    [1] 🐅 ¡Faltó velocidad! { $who } { $count ->
        [1] queda
       *[other] quedan
    } fuera, y el tigre sigue con hambre.
    [2] 🐅 El tigre salta: { $who } { $count ->
        [1] queda
       *[other] quedan
    } fuera.
}
tell_tiger_wakes = 🐅 El tigre abre un ojo. En el próximo turno sale de caza.
tell_treasure = { $wording ->
   *[0] ⭐ { $who } { $count ->
        [1] desentierra
       *[other] desentierran
    } { $size }.
    [1] ⭐ ¡Tesoro! { $who } se { $count ->
        [1] embolsa
       *[other] embolsan
    } { $size }.
    [2] ⭐ { $who } { $count ->
        [1] encuentra
       *[other] encuentran
    } oro: { $size }.
}
tell_pirates = { $wording ->
   *[0] ☠️ Los piratas roban { $size } a { $who }.
    [1] ☠️ ¡Emboscada! { $who } { $count ->
        [1] pierde
       *[other] pierden
    } { $size }.
}
tell_crash = { $wording ->
   *[0] 💥 ¡Desastre! { $who } { $count ->
        [1] vuelve
       *[other] vuelven
    } a la salida.
    [1] 💥 { $who } { $count ->
        [1] choca
       *[other] chocan
    }: de vuelta a la salida.
}
tell_ladder = { $wording ->
   *[0] 🪜 { $who } { $count ->
        [1] sube
       *[other] suben
    } { $size }.
    [1] 🪜 ¡Escalera arriba! { $who } { $count ->
        [1] gana
       *[other] ganan
    } { $size }.
    [2] 🪜 { $who } { $count ->
        [1] trepa
       *[other] trepan
    } { $size }.
}
tell_chute = { $wording ->
   *[0] 🛝 { $who } se { $count ->
        [1] desliza
       *[other] deslizan
    } { $size } hacia abajo.
    [1] 🛝 ¡Por el tobogán! { $who } { $count ->
        [1] pierde
       *[other] pierden
    } { $size }.
    [2] 🛝 { $who } { $count ->
        [1] baja
       *[other] bajan
    } rodando { $size }.
}
tell_boost = { $wording ->
   *[0] 🚀 { $who } { $count ->
        [1] avanza
       *[other] avanzan
    } { $size } como un cohete.
    [1] 🚀 ¡Turbo! { $who } { $count ->
        [1] gana
       *[other] ganan
    } { $size }.
    [2] 🚀 { $who } { $count ->
        [1] vuela
       *[other] vuelan
    } { $size } por la pista.
}
tell_setback = { $wording ->
   *[0] 🍌 { $who } { $count ->
        [1] resbala y retrocede
       *[other] resbalan y retroceden
    } { $size }.
    [1] 🍌 ¡Uy! { $who } { $count ->
        [1] pierde
       *[other] pierden
    } { $size }.
    [2] 🍌 { $who } { $count ->
        [1] derrapa
       *[other] derrapan
    } { $size } hacia atrás.
}
tell_final_lap = 🔔 ¡{ $who } { $count ->
    [1] entra
   *[other] entran
} en la última vuelta!
tell_overshoot = { $wording ->
   *[0] { $count ->
        [1] 🎯 { $who } necesita el número exacto y no se mueve.
       *[other] 🎯 { $who } necesitan el número exacto y no se mueven.
    }
    [1] 🎯 ¡Por poco! { $who } se { $count ->
        [1] pasa
       *[other] pasan
    } con el dado.
}
tell_doubles = { $wording ->
   *[0] ✨ Dobles para { $who }: { $steps }.
    [1] ✨ { $who } { $count ->
        [1] saca dobles y gana
       *[other] sacan dobles y ganan
    } { $steps }.
}
tell_bump = { $wording ->
   *[0] { $count ->
        [1] 💢 { $who } encuentra tráfico y retrocede un paso.
       *[other] 💢 { $who } encuentran tráfico y retroceden un paso.
    }
    [1] 💢 ¡No hay espacio! { $who } { $count ->
        [1] rebota
       *[other] rebotan
    } un paso atrás.
}
tell_escape = 😅 { $who } { $count ->
    [1] cae
   *[other] caen
} de rebote { $hazard ->
    [crash] en la casilla de choque
    [banana] en un plátano
    [chute] en un tobogán
    [pit] en un foso
    [pirates] entre los piratas
   *[several] en casillas peligrosas
}, pero se { $count ->
    [1] salva
   *[other] salvan
}.
tell_last_standing = 🌿 Solo { $who } queda en pie.
tell_wipe_out = 😱 ¡Todas las fichas que quedaban caen en el mismo turno!
tell_turn_cap = ⏱️ Ese fue el turno { $turn }, así que deciden las posiciones.
tell_walkover = 🚪 No queda nadie más en la carrera.
tell_dead_heat = 📸 ¡Empate total entre { $who }!
tell_short = 🥈 { $who } se { $count ->
    [1] queda
   *[other] quedan
} a { $gap }.
tell_cup_won = 📊 { $who } encabeza la tabla con { $stars }.
tell_cup_tied = 📸 { $who } empatan con { $stars }, así que decide el último nivel.
tell_cup_unsettled = 📸 { $who } empatan con { $stars }, y el último nivel no lo resuelve.
tell_rolls = { $who } saca { $die }
tell_roll_off = 🎲 Desempate: { $rolls }.
tell_roll_off_again = { $ties ->
    [1] 🎲 Empate, se repite: { $rolls }.
   *[other] 🎲 Tras { $ties } empates: { $rolls }.
}
tell_several_cross = { $margin ->
    [1] 📸 ¡Final de foto! { $finishers } cruzan la meta, y { $who } gana por { $gap }.
   *[other] 🏁 { $finishers } cruzan la meta, y { $who } gana por { $gap }.
}
tell_several_reach = { $margin ->
    [1] 📸 ¡Final de foto! { $finishers } llegan a { $target }, y { $who } gana por { $gap }.
   *[other] 🏁 { $finishers } llegan a { $target }, y { $who } gana por { $gap }.
}
position_start = salida
position_line = en la línea
position_too_high = (se pasa)
position_cup_stars = ⭐ de copa
position_out = fuera
position_left = se fue
