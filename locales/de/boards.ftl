command_board_preview = Sieh dir ein Brett an und wie lange seine Rennen dauern
command_board_template = Hol dir eine Brettdatei zum Bearbeiten
command_board_upload = Füg dem Server ein Brett hinzu oder ersetze eins
command_board_remove = Entferne ein eigenes Brett dieses Servers
option_which_board = Welches Brett
option_template_board = Das Brett als Grundlage (Standard: ein Beispiel mit Hinweisen)
option_board_file = Eine TOML-Datei. Ihr Name wird zum Namen des Bretts
expects_file = eine Datei
menu_own_boards = Bretter dieses Servers
board_added = Das Brett { $name } wurde hinzugefügt.
board_replaced = Das Brett { $name } wurde ersetzt. Laufende Rennen behalten das alte.
board_length = Mit { $racers } Figuren endete die Hälfte von { $races } simulierten Rennen nach höchstens { $median } { $median ->
    [one] Zug
   *[other] Zügen
}, neun von zehn nach höchstens { $most }.
board_how_to_race = Für ein Rennen darauf: `/rennen neu brett:{ $name }`
board_refused = Das Brett wurde nicht hinzugefügt: { $fault }
board_refused_advice = Korrigier die Datei und lade sie neu hoch. `/brett vorlage` liefert eine, die funktioniert.
board_unfetched = Ich konnte die Datei nicht von Discord holen, also hat sich nichts geändert. Häng sie noch mal an.
board_name_taken = Jeder Server hat ein Brett namens { $name }. Benenn die Datei um und lade sie neu hoch.
boards_full = Dieser Server hat { $most } { $most ->
    [one] eigenes Brett
   *[other] eigene Bretter
}, mehr geht nicht. `/brett entfernen` schafft Platz.
board_not_own = Dieser Server hat kein eigenes Brett namens { $typed }. Wähle eins aus der Liste.
board_removed = Das Brett { $name } wurde entfernt. Laufende Rennen behalten es, und hier ist seine Datei.
board_template = Bearbeite die Datei in einem Texteditor, benenn sie um und schick sie mit `/brett hochladen`.
log_board_uploaded = { $actor }: Brett { $name } hochgeladen
log_board_removed = { $actor }: Brett { $name } entfernt
