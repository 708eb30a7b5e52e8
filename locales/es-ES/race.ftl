command_race_new = Abre una sala de carrera en este canal
option_board = El tablero de la carrera (por defecto: Circuito, o el que elija el servidor)
option_computers = Cuántas fichas de la CPU corren
option_auto = Juega un turno automático cada tantos segundos
option_cooldown = Segundos entre turnos (por defecto: 2), o para pensar en Cara a cara (por defecto: 10)
option_hosted = Solo tú o la moderación pueden iniciarla, acelerarla o pausarla, y no tienes que correr
command_race_join = Únete a la carrera de este canal o cambia tu ficha
option_piece = Tu figura en el tablero
option_label = Hasta tres letras o cifras, dibujadas en tu ficha
command_race_leave = Sal de la carrera; si ya empezó, quedas en último lugar
command_race_board = Vuelve a mostrar el tablero al final del canal
command_race_predict = Adivina quién gana, antes de que alguien llegue a la mitad
option_racer = Quién va a ganar
command_race_end = Termina la carrera de este canal
command_race_kick = Saca a alguien de la carrera
command_turn = Tira los dados de todas las fichas de la carrera
stage_turn = Turno { $turn }
stage_finish = Meta
computer_racer = CPU { $piece }
button_take_turn = Tirar dados
button_pause = Pausar
button_resume = Reanudar
button_where = ¿Cómo voy?
button_race_again = Otra vez
button_predict = Predecir
button_ping = Avísame en la próxima
menu_board = Tablero
menu_racers = ¿Quién ganará?
menu_racers_from = ¿Quién ganará? (de { $first } a { $last })
lobby_hosted = Solo la inicia quien la creó o un moderador.
lobby_needs_another = Podrá empezar cuando alguien se una.
lobby_alone = Si empiezas a solas, entran tres CPU.
lobby_racers = { $racers } { $racers ->
    [one] ficha
   *[other] fichas
}
race_playing = ▶️ Un turno cada { $seconds } segundos.
race_paused = ⏸️ En pausa. Si nadie la reanuda, la carrera se cierra { $when }.
race_blocked = ⏸️ En pausa: no pude mostrar los turnos. Aquí necesito Ver canal y Enviar mensajes.
race_won = 🏆 ¡{ $racer } gana la carrera!
race_predicted = 🔮 { $player } lo predijo: { $paid }
race_many_predicted = 🔮 Predicción acertada: { $who }.
story_lead = { $changes ->
    [0] 👑 { $racer } tomó la delantera en el turno { $turn } y ya no la perdió.
    [one] 👑 La delantera cambió de manos una vez: { $racer } la tomó en el turno { $turn }.
   *[other] 👑 La delantera cambió de manos { $changes } veces. { $racer } se la quedó en el turno { $turn }.
}
story_comeback = 📈 Mejor remontada: { $racer }, del puesto { $from } (turno { $turn }) al { $to }.
replay = 🎞️ { $board }, en { $turns } { $turns ->
    [one] turno
   *[other] turnos
}
replay_alt = { $board }, turno a turno, y luego el podio:
button_replay = Repetición
race_again = 🔁 { $host } abrió otra carrera.
race_again_with = 🔁 { $host } abrió otra carrera. { $who }: ¿una más?
race_ended = Esta carrera se dio por terminada sin resultado.
race_idle = No pasó nada en { $minutes } minutos, así que la carrera se cerró sin resultado.
race_deserted = Todo el mundo se fue, así que la carrera se cerró sin resultado.
race_channel_gone = Su canal ya no existe, así que la carrera se cerró sin resultado.
race_seated = Corres como { $racer }.
race_left = Saliste de la carrera, así que quedas en último lugar.
race_left_lobby = Saliste de la sala.
race_kicked = { $member } queda fuera de la carrera.
race_who_wins = 🔮 ¿Quién ganará? Tienes un intento, y acertar ahora vale { $points } { $points ->
    [one] punto
   *[other] puntos
}.
race_ping_on = 🔔 El botón **Otra vez** te avisará mientras sigas corriendo. Vuelve a pulsar aquí para desactivarlo.
race_ping_off = 🔕 El botón **Otra vez** no te avisará.
race_backed = 🔮 Tu predicción: { $racer }. Si aciertas y al menos dos personas corren hasta el final, ganas { $points } { $points ->
    [one] punto
   *[other] puntos
}.
race_your_place = Tras el turno { $turn }, vas en el puesto **{ $place }** de { $racers }.
race_is_over = Esa carrera ya terminó, así que nada se movió. El botón **Otra vez** abre una nueva.
race_turn_taken = Ese turno ya se jugó, así que nada se movió. El tablero ya está al día.
race_lobby_closed = La carrera ya empezó y la sala está cerrada. `/carrera predecir` y `/carrera salir` siguen funcionando.
race_outdated = Ese botón estaba desactualizado, así que no cambió nada.
no_race = No hay ninguna carrera en este canal. Abre una con `/carrera crear`.
no_such_board = No hay ningún tablero llamado { $typed }. Elige { $boards }.
race_exists = Este canal ya tiene una carrera. `/carrera tablero` la muestra y `/carrera terminar` la detiene.
race_exists_in_lobby = Este canal ya tiene una carrera. Entra con `/carrera unirse` o detenla con `/carrera terminar`.
race_already_in = Ya estás dentro, como { $racer }. `/carrera unirse ficha:` cambia tu ficha.
race_has_started = Esta carrera ya empezó. Adivina quién gana con `/carrera predecir` y únete a la próxima.
race_was_kicked = Te sacaron de esta carrera. Puedes unirte a la próxima.
race_full = Esta carrera está llena, con { $most } fichas. Adivina quién gana con `/carrera predecir` o abre una en otro canal.
race_piece_taken = Esa ficha está ocupada: { $racer }. Elige otra de la lista.
race_not_in = No estás en esta carrera, así que no hace falta salir.
race_no_place = No estás en esta carrera. Únete a la próxima con `/carrera unirse`.
race_member_not_in = { $member } no está en esta carrera. `/carrera tablero` muestra quién corre.
race_contested = Hay varias personas corriendo, así que eso requiere el permiso Gestionar mensajes o el rol de anfitrión del servidor. Puedes retirarte con `/carrera salir`.
race_slowed = Este servidor deja al menos { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
} entre turnos, y esta carrera también.
race_not_the_host = Eso solo puede hacerlo quien organiza la carrera, o alguien con el permiso Gestionar mensajes o el rol de anfitrión del servidor.
race_starter_not_in = Solo quienes corren pueden empezar la carrera. Pulsa antes **Unirse**.
race_only_racers = Eso es solo para quienes corren. Adivina quién gana con `/carrera predecir` y únete a la próxima.
race_hosts_time = Por ahora solo puede empezar la carrera quien la organiza. Cualquier participante podrá hacerlo { $when }.
race_hosted = Esta carrera tiene anfitrión: eso solo puede hacerlo quien la organiza, o alguien con el permiso Gestionar mensajes o el rol de anfitrión del servidor.
race_empty = Nadie se ha unido aún a esta carrera. Pulsa **Unirse** o espera a que alguien lo haga.
race_too_many_pings = Ya lo pidieron { $most } personas, que es el límite. Espera la próxima carrera en este canal.
race_alone = Una carrera necesita dos fichas, y esta se abrió con `cpus:0`. Espera a que alguien se una.
race_cooldown = Se acaba de jugar el turno { $turn }. La espera es para todo el canal: inténtalo en { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
}.
race_already_backed = Ya elegiste a { $racer }, y solo hay una predicción por carrera.
race_past_halfway = Quien lidera ya pasó la mitad, así que se cerraron las predicciones. En la próxima, predice antes.
race_too_many_predictions = Esta carrera tiene { $most } predicciones, que es el límite. Prueba en la próxima.
race_no_such_racer = { $typed } no coincide con nadie que aún pueda ganar, o coincide con más de una ficha. Elige de la lista que aparece al escribir.
race_proof = Cada dado sale de un secreto sellado al abrirse la sala.
race_proof_throws = Cada dado salió de un secreto sellado al abrirse la sala, y las CPU sellaron cada jugada antes que la tuya.
race_proof_no_dice = La carrera nunca empezó, así que no se tiró ningún dado.
race_proof_die = Esto recalcula el primer dado del turno 1 para la plaza 1, { $racer }, que fue **{ $face }**:
race_proof_verify = Esto repite toda la carrera a partir del archivo y la verifica desde el sello hasta la victoria:
drawn_sign = { $sign ->
   *[pit] Foso: fuera
    [jackpot] Botín
    [treasure] Tesoro
    [pirates] Piratas
    [ladder] Escalera
    [chute] Tobogán
    [boost] Turbo
    [setback] Atrás
    [restart] Al inicio
}
drawn_tiger = { $speed } por turno
drawn_doubles = Dobles +{ $steps }
drawn_bump = Rebote −1
drawn_cup_stars = Total copa
drawn_exact = Meta con tiro exacto
race_alt_lobby = { $board }: { $pieces } { $pieces ->
    [one] ficha
   *[other] fichas
} en la salida. { $about }
race_alt = { $board }, turno { $turn }.
race_alt_winner = Gana la ficha { $piece }.
race_alt_tiger = El tigre está en la casilla { $square }.
race_alt_piece = { $place }: { $piece }, { $at }.
race_alt_more = Y { $more } más.
race_sketch_more = y { $more } más
at_home = en la meta
at_square = casilla { $square }
at_square_of_lap = vuelta { $lap }, casilla { $square }
at_line = vuelta { $lap }, en la línea
at_stars = { $stars } de { $goal } estrellas
at_with_cup_stars = { $at }, { $stars } { $stars ->
    [one] estrella
   *[other] estrellas
} de copa
button_showdown = Cara a cara
button_open_race = Abrir una carrera
menu_piece = Elige tu ficha
race_tally = 🏆 Victorias hasta ahora: { $wins }
