terminal_hint =
    Rock & Roll in deinem Terminal. Nichts wird gesendet oder gespeichert.

      /rps             gegen den Computer, dann Schere, Stein oder Papier tippen
      /rennen neu      ein Rennen öffnen, dann mit /turn würfeln
      /hilfe           alle Befehle; Optionen wie in /rps best_of:3 gegner:Bo

      1, mitmachen     einen Button per Nummer oder Beschriftung drücken
      as Bo            zu einer anderen Person wechseln oder eine neue dazuholen
      wait 60          so viele Sekunden vorspulen
      quit
terminal_player = Gast
terminal_say_who = Sag, wer, zum Beispiel: as Bo
terminal_say_seconds = Sag, wie viele Sekunden, höchstens ein Jahr, zum Beispiel: wait 60
terminal_you_are = Du bist jetzt { $name }.
terminal_buttons = Buttons: { $buttons }
terminal_no_buttons = Es gibt keinen Button zum Drücken. Starte mit /rps oder /rennen neu, oder tippe ? für Hilfe.
terminal_which_button = Das könnte { $buttons } sein. Tippe mehr davon.
terminal_no_such_button = Den Button gibt es nicht. Wähle aus { $buttons }, oder tippe ? für Hilfe.
terminal_no_such_command = Den Befehl gibt es nicht. /hilfe zeigt alle.
terminal_which_command = Meintest du { $commands }?
terminal_no_options = /{ $command } hat keine Optionen.
terminal_options = Die Optionen von /{ $command }:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } bekommt die Rolle { $role }.
terminal_role_taken = { $player } verliert die Rolle { $role }.
terminal_private = (nur für dich)
terminal_channel = diesem Kanal
terminal_in = in { $span }
terminal_ago = vor { $span }
terminal_seconds = { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
}
terminal_minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
terminal_hours = { $count } { $count ->
    [one] Stunde
   *[other] Stunden
}
terminal_days = { $count } { $count ->
    [one] Tag
   *[other] Tagen
}
