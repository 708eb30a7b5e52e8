terminal_hint =
    Rock & Roll, en tu terminal. No se envía ni se guarda nada.

      /rps             juega contra la CPU y escribe piedra, papel o tijera
      /carrera crear   abre una carrera y tira los dados con /turn
      /ayuda           todos los comandos; añade opciones así: /rps mejor_de:3 rival:Bo

      1, otra, unirse  pulsa un botón por su número o su texto
      as Bo            cambia a otra persona o añade una nueva
      wait 60          adelanta esos segundos
      quit
terminal_player = Visitante
terminal_say_who = Di quién, por ejemplo: as Bo
terminal_say_seconds = Di cuántos segundos, hasta un año, por ejemplo: wait 60
terminal_you_are = Ahora eres { $name }.
terminal_buttons = Botones: { $buttons }
terminal_no_buttons = No hay ningún botón que pulsar. Empieza con /rps o /carrera crear, o escribe ? para ver la ayuda.
terminal_which_button = Eso puede ser { $buttons }. Escribe un poco más.
terminal_no_such_button = Ese botón no existe. Elige entre { $buttons }, o escribe ? para ver la ayuda.
terminal_no_such_command = Ese comando no existe. La lista está en /ayuda.
terminal_which_command = ¿Quisiste decir { $commands }?
terminal_no_options = /{ $command } no tiene opciones.
terminal_options = Las opciones de /{ $command } son:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } recibe el rol { $role }.
terminal_role_taken = { $player } pierde el rol { $role }.
terminal_private = (solo tú)
terminal_channel = este canal
terminal_in = en { $span }
terminal_ago = hace { $span }
terminal_seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}
terminal_minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
terminal_hours = { $count } { $count ->
    [one] hora
   *[other] horas
}
terminal_days = { $count } { $count ->
    [one] día
   *[other] días
}
