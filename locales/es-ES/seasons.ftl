command_season = Mira la temporada de este mes, una pasada o el salón de la fama
option_season_month = Una temporada pasada, como 2027-03 o marzo (por defecto: este mes)
not_a_month = { $typed } no es un mes. Elige uno de la lista o escríbelo como `2027-03`.
season_to_come = La temporada de { $month } no ha empezado. `/temporada` muestra la actual.
no_such_season = Nadie puntuó aquí en { $month }, así que no hubo temporada. `/temporada` muestra la actual.
season_title = 👑 Temporada de { $month }
season_ends = Termina { $time }.
season_over = Ya terminó, y esta es su tabla final.
season_empty = Nadie tiene puntos en esta temporada.
season_won = ¡{ $player } gana la temporada!
season_corrected = Este podio se corrigió después de terminar la temporada.
season_ties = En un empate gana quien llegó antes a esa puntuación.
button_season_table = Tabla completa
button_fame = Salón de la fama
fame_title = 🏛️ Salón de la fama
fame_empty = Nadie ha ganado aún una temporada. Cada una termina con su mes.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] No puedo dar ni quitar { $subject } sin el permiso Gestionar roles. Añádelo a mi rol y repite `/ajustes rol_campeón:`.
    [role-too-high] No puedo dar ni quitar { $subject }, que está por encima de mi rol. Sube el mío en Ajustes del servidor → Roles y repite `/ajustes rol_campeón:`.
    [role-gone] Se eliminó el rol de campeón. Elige otro con `/ajustes rol_campeón:`.
    [role-moderates] { $subject } ahora tiene permisos de moderación, así que no se lo di a quien ganó.
    [member-left] Quien ganó dejó el servidor, así que nadie recibió { $subject }.
    [channel-gone] Se eliminó el canal de un podio. Elige otro con `/ajustes anuncios:`.
    [channel-shut] No pude mostrar un podio en { $subject }, donde necesito Ver canal y Enviar mensajes. Está en `/temporada`.
   *[other] Discord rechazó los honores de una temporada, para { $subject }.
}
