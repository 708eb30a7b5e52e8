command_board_preview = Mira un tablero y cuánto duran sus carreras
command_board_template = Obtén un archivo de tablero para editar
command_board_upload = Añade un tablero a este servidor, o reemplaza uno
command_board_remove = Quita uno de los tableros propios de este servidor
option_which_board = Qué tablero
option_template_board = El tablero de partida (por defecto: un ejemplo con notas)
option_board_file = Un archivo TOML. Su nombre será el del tablero
expects_file = un archivo
menu_own_boards = Tableros de este servidor
board_added = Se añadió el tablero { $name }.
board_replaced = Se reemplazó el tablero { $name }. Las carreras en curso siguen con el anterior.
board_length = Con { $racers } participantes, la mitad de { $races } carreras simuladas terminó en { $median } { $median ->
    [one] turno
   *[other] turnos
} o menos, y nueve de cada diez en { $most } o menos.
board_how_to_race = Para correr en él: `/carrera crear tablero:{ $name }`
board_refused = No se añadió ese tablero: { $fault }
board_refused_advice = Corrige el archivo y súbelo otra vez. `/tablero plantilla` te da uno que funciona.
board_unfetched = No pude obtener ese archivo de Discord, así que nada cambió. Adjúntalo otra vez.
board_name_taken = Todos los servidores tienen un tablero llamado { $name }. Cambia el nombre del archivo y súbelo otra vez.
boards_full = Este servidor tiene { $most } { $most ->
    [one] tablero propio
   *[other] tableros propios
}, que es el límite. Haz espacio con `/tablero quitar`.
board_not_own = Este servidor no tiene un tablero propio llamado { $typed }. Elige uno de la lista.
board_removed = Se quitó el tablero { $name }. Las carreras en curso lo conservan, y aquí tienes su archivo.
board_template = Edítalo en cualquier editor de texto, cámbiale el nombre y envíalo con `/tablero subir`.
log_board_uploaded = { $actor } subió el tablero { $name }
log_board_removed = { $actor } quitó el tablero { $name }
