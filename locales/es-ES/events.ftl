command_event_new = Programar un juego que empieza solo
command_event_list = Muestra los próximos eventos de este servidor
command_event_cancel = Cancela un evento y sus repeticiones
option_event_game = A qué jugar
option_at = Cuándo, en la zona horaria del servidor: 20:00, viernes 8pm, mañana 18.30, en 2h
option_title = Un nombre para el evento
option_prize = Lo que le das a quien gane
option_event_board = El tablero de la carrera (por defecto: Cara a cara)
option_races = Cuántas carreras tiene la serie (por defecto: 1)
option_ping = Un rol al que mencionar una vez, diez minutos antes
option_repeat = Repetirlo a la misma hora local
option_event = Qué evento
help_events_advice = Pulsa **Unirse** en un evento. Te aviso diez minutos antes: pulsa **Aquí estoy** para conservar tu plaza. Sus puntos no cuentan para los límites diarios.
event_race_title = Noche de carreras
event_tournament_title = Noche de torneo
event_starts = Inicio: { $time } ({ $when }).
event_prize = 🎁 Premio: { $prize }
event_races = 🏁 { $races ->
    [1] Una carrera
   *[other] Una serie de { $races } carreras
} en el tablero { $board }
event_tournament = 🏆 Eliminatoria de piedra, papel o tijera, al mejor de tres
event_daily = Cada día
event_weekly = Cada semana
event_monthly = Cada mes
event_joined = Participantes: { $joined } de { $most }
event_nobody_yet = Pulsa **Unirse** y te aviso cuando sea la hora.
event_waiting_list = En espera: { $waiting }
event_you_joined = Ya estás dentro. Te aviso cuando sea la hora.
event_you_wait = Tienes el número { $place } en la lista de espera. Si estás aquí al empezar y queda una plaza libre, es tuya.
event_call_soon = ¡Ya casi empieza!
event_call_start = ¡Es la hora!
event_waits = Esperando a que termine la partida de este canal. Si { $when } aún sigue, este evento se cancela.
event_series_waits = La próxima carrera espera a que termine la de este canal.
event_under_way = En curso, más abajo.
event_race_of = Carrera { $race } de { $races }, más abajo.
event_line_up = Empieza { $when }. Pulsa **Aquí estoy** para jugar.
lobby_too_few = Quedaba muy poca gente para jugar, así que se ha cerrado.
event_late = Yo estaba sin conexión a su hora, así que empieza con retraso.
event_lobby_closed = Cerré la sala que estaba abierta aquí para hacer espacio.
event_table = Tras { $played } de { $races } carreras:
event_row = { $place } { $player } · superó a { $beaten }{ $wins ->
    [0] { "" }
    [one] { " " }· { $wins } victoria
   *[other] { " " }· { $wins } victorias
}
event_won = 🏆 { $count ->
    [1] ¡{ $winners } gana el evento!
   *[other] ¡{ $winners } comparten la victoria!
}
event_no_winner = No cuenta ningún resultado, así que nadie gana.
event_too_few = Cancelado: faltó gente. Se necesitan { $fewest } personas.
event_busy = Cancelado: otro evento ocupó el canal durante { $minutes } minutos.
event_missed = Cancelado: estuve sin conexión a su hora, { $time }, y más de { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
} después.
event_stopped = Cancelado: su partida se cerró sin resultado.
event_cancelled = Cancelado por la organización.
event_you_cancelled = Cancelado, con sus repeticiones: { $title }
event_list_title = Eventos
event_none = No hay eventos programados. La organización puede crear uno con `/evento crear`.
event_needs_organiser = Eso requiere Gestionar mensajes, Gestionar servidor o el rol de `/ajustes rol_anfitrión`. Pídeselo a alguien que tenga alguno.
event_too_many = Este servidor tiene { $most } { $most ->
    [one] evento
   *[other] eventos
}, que es el límite. Haz espacio con `/evento cancelar`.
event_ping_everyone = No menciono a todo el servidor. Elige un rol que la gente pueda pedir.
event_cannot_post = No puedo publicar por mi cuenta en este canal, así que el evento no se celebrará. Dame aquí Ver canal y Enviar mensajes antes de que empiece.
event_silent_role = Mencionar a { $role } no avisará a nadie. En los ajustes del rol, permite que cualquiera lo mencione.
event_text_too_long = { $typed } tiene { $length } caracteres. Acórtalo a { $most }.
event_unknown = { $typed } no coincide con ningún evento de este servidor, o coincide con varios. Elige una sugerencia o da un ID de `/evento lista`.
event_starts_itself = Esto es un evento, así que solo lo inician el reloj o la organización.
event_already_in = Ya te uniste a este evento. Con **Salir** lo dejas.
event_not_in = No te has unido a este evento. Con **Unirse** entras.
event_full = Este evento está lleno, y hay { $most } más en espera. Prueba otra vez si alguien sale.
event_entries_closed = Este evento ya no admite inscripciones. `/evento lista` muestra los próximos.
at_unknown = No entiendo { $typed } como una hora. Prueba `20:00`, `viernes 8pm`, `mañana 18.30` o `en 2h`. Se usa la zona del servidor, { $zone }.
at_no_hour = A { $typed } le falta la hora. Añade una, como `20:00`.
at_no_such_day = { $typed } no existe en el calendario. Revisa la fecha, y el día de la semana si lo pusiste.
at_skipped = { $typed } no existe en { $zone }: el cambio de hora se la salta. Elige otra hora.
at_ambiguous = { $typed } es ambiguo: podría ser { $times }. Elige una sugerencia o escríbelo completo, como `2027-01-08 20:00`.
at_past = { $typed } ya pasó: en la zona del servidor, { $zone }, fue { $when }. Elige una hora futura.
at_too_far = Para { $typed } faltan más de { $days } días. Elige una fecha más cercana.
at_weekdays =
    lunes, lun
    martes, mar
    miércoles, mié
    jueves, jue
    viernes, vie
    sábado, sáb
    domingo, dom
at_months =
    enero, ene
    febrero, feb
    marzo, mzo
    abril, abr
    mayo, may
    junio, jun
    julio, jul
    agosto, ago
    septiembre, setiembre, sep, sept
    octubre, oct
    noviembre, nov
    diciembre, dic
at_days =
    hoy
    mañana
    pasado mañana
at_units =
    s, seg, segundo, segundos
    m, min, minuto, minutos
    h, hs, hr, hrs, hora, horas
    d, día, días
    sem, semana, semanas
at_signs =
    m, min, minutos
    h, hs, hr, hrs, horas, en punto
    º
at_parts =
    am, a.m., a. m., madrugada
    de la mañana, por la mañana
    del día
    pm, p.m., p. m., tarde, por la tarde
    al anochecer
    noche, por la noche
at_hours =
    mediodía
    medianoche
    esta noche
    esta mañana
at_numbers =
    un, una, uno
at_links =
    en, dentro de
    próximo, próxima, que viene, siguiente
    media, una media
    y
    este, esta
    cada, todos los, todas las
    a, al, el, la, las, de, del, para
at_date_order = day-month
at_examples =
    en 1h
    20:00
    mañana 20:00
    viernes 20:00
    sábado 20:00
event_unseen = ⚠️ No puedo publicar ahí
menu_join_event = Unirse a un evento
event_elsewhere = Ese evento está en { $channel }. Usa el comando allí, que es donde necesitas Gestionar mensajes.
event_may_not_ping = Tú no podrías mencionar a { $role }, así que no lo haré por ti. Elige un rol que cualquiera pueda mencionar.
command_event_edit = Cambiar un evento sin perder su lista
command_event_skip = Saltar la próxima fecha de un evento que se repite
option_places = Cuántas personas pueden jugar como máximo
button_list = Lista
button_table = Tabla
menu_remove = Quitar a alguien de la lista
event_list_key = ✅ presente · ⏳ en lista de espera
event_tie_break = Desempatan las victorias y, después, la última carrera.
event_call_check_in = ¡Empieza pronto! Pulsa **Aquí estoy** para conservar tu plaza.
event_call_moved = La hora ha cambiado.
event_you_are_here = ✅ Asistencia confirmada.
event_was_removed = La organización te quitó de este evento. Puedes unirte al próximo.
event_wrong_option = `{ $option }` no va con ese juego. Quítalo.
event_has_begun = El evento ya empezó: `juego`, `cuándo` y `carreras` ya no se pueden cambiar.
event_does_not_repeat = Ese evento no se repite. `/evento cancelar` lo cancela.
event_skipped = Esta fecha se salta. La próxima: { $time }.
event_next_skipped = La de hoy sigue. Se salta la del { $time }.
event_you_edited = Guardado: { $title }, { $time }.
event_game_aside = La partida que había aquí sigue con sus botones.
event_fortnightly = Cada dos semanas
event_monthly_weekday = Cada mes, este día de la semana
at_range = { $typed } va de una hora a otra. Indica solo el inicio.
at_repeats = { $typed } se repite. Pon aquí la primera fecha y la frecuencia en `repetir`.
