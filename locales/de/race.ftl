command_race_new = Öffne eine Rennlobby in diesem Kanal
option_board = Das Brett fürs Rennen (Standard: Rundkurs oder die Wahl des Servers)
option_computers = Wie viele Computer mitfahren
option_auto = Automatisch ziehen, alle so viele Sekunden
option_cooldown = Sekunden zwischen den Zügen (Standard: 2) oder Bedenkzeit im Showdown (Standard: 10)
option_hosted = Nur du oder die Moderation startet, beschleunigt oder pausiert; du musst nicht mitfahren
command_race_join = Mach beim Rennen in diesem Kanal mit oder ändere deine Figur
option_piece = Deine Figur auf dem Brett
option_label = Bis zu drei Buchstaben oder Ziffern auf deiner Figur
command_race_leave = Verlass das Rennen; nach dem Start heißt das letzter Platz
command_race_board = Zeige das Brett noch mal unten im Kanal
command_race_predict = Tippe, wer gewinnt, bevor die Spitze die Hälfte geschafft hat
option_racer = Wer gewinnen wird
command_race_end = Beende das Rennen in diesem Kanal
command_race_kick = Nimm jemanden aus dem Rennen
command_turn = Würfle für alle Figuren im Rennen
stage_turn = Zug { $turn }
stage_finish = Ziel
computer_racer = Bot-{ $piece }
button_take_turn = Würfeln
button_pause = Pause
button_resume = Fortsetzen
button_where = Wo bin ich?
button_race_again = Noch mal
button_predict = Tippen
button_ping = Nächstes Mal pingen
menu_board = Brett
menu_racers = Wer gewinnt?
menu_racers_from = Wer gewinnt? ({ $first } bis { $last })
lobby_hosted = Nur Host oder Moderation können starten.
lobby_needs_another = Es kann losgehen, sobald jemand mitmacht.
lobby_alone = Startest du allein, kommen drei Computer dazu.
lobby_racers = { $racers } { $racers ->
    [one] Figur
   *[other] Figuren
}
race_playing = ▶️ Alle { $seconds } Sekunden ein Zug.
race_paused = ⏸️ Pausiert. Geht es nicht weiter, schließt das Rennen { $when }.
race_blocked = ⏸️ Pausiert: Ich konnte die Züge nicht zeigen. Ich brauche hier „Kanal ansehen“ und „Nachrichten senden“.
race_won = 🏆 { $racer } gewinnt!
race_predicted = 🔮 { $player } hat richtig getippt: { $paid }
race_many_predicted = 🔮 Richtig getippt: { $who }.
story_lead = { $changes ->
    [0] 👑 { $racer } ging in Zug { $turn } in Führung und wurde nie überholt.
    [one] 👑 Die Führung wechselte einmal: { $racer } übernahm sie in Zug { $turn }.
   *[other] 👑 Die Führung wechselte { $changes }-mal. { $racer } übernahm sie endgültig in Zug { $turn }.
}
story_comeback = 📈 Beste Aufholjagd: { $racer }, vom { $from } Platz in Zug { $turn } auf den { $to } Platz.
replay = 🎞️ { $board }, in { $turns } { $turns ->
    [one] Zug
   *[other] Zügen
}
replay_alt = { $board }, Zug für Zug, und dann das Podest:
button_replay = Replay
race_again = 🔁 { $host } hat ein neues Rennen eröffnet.
race_again_with = 🔁 { $host } hat ein neues Rennen eröffnet. { $who }: noch eins?
race_ended = Dieses Rennen wurde ohne Ergebnis beendet.
race_idle = { $minutes } Minuten lang ist nichts passiert, darum wurde das Rennen ohne Ergebnis geschlossen.
race_deserted = Alle sind gegangen, darum wurde das Rennen ohne Ergebnis geschlossen.
race_channel_gone = Der Kanal ist weg, darum wurde das Rennen ohne Ergebnis geschlossen.
race_seated = Du startest als { $racer }.
race_left = Du hast das Rennen verlassen und landest damit auf dem letzten Platz.
race_left_lobby = Du hast die Lobby verlassen.
race_kicked = { $member } ist raus aus dem Rennen.
race_who_wins = 🔮 Wer gewinnt? Du hast einen Tipp, und ein richtiger bringt jetzt { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}.
race_ping_on = 🔔 **Noch mal** pingt dich, solange du weiter mitfährst. Drück hier erneut, um das abzustellen.
race_ping_off = 🔕 **Noch mal** pingt dich nicht.
race_backed = 🔮 Du tippst auf { $racer }. Liegst du richtig und fahren mindestens zwei Leute bis zum Ende, bringt das { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}.
race_your_place = Nach Zug { $turn } liegst du auf dem **{ $place }** Platz von { $racers }.
race_is_over = Das Rennen ist vorbei, es hat sich nichts bewegt. **Noch mal** öffnet das nächste.
race_turn_taken = Der Zug wurde schon gewürfelt, es hat sich nichts bewegt. Das Brett zeigt jetzt den aktuellen Stand.
race_lobby_closed = Das Rennen läuft, die Lobby ist zu. `/rennen tippen` und `/rennen verlassen` gehen noch.
race_outdated = Der Button war veraltet, es hat sich nichts geändert.
no_race = In diesem Kanal gibt es kein Rennen. Öffne eins mit `/rennen neu`.
no_such_board = Es gibt kein Brett namens { $typed }. Wähle { $boards }.
race_exists = In diesem Kanal gibt es schon ein Rennen. `/rennen brett` zeigt es, `/rennen beenden` stoppt es.
race_exists_in_lobby = In diesem Kanal gibt es schon ein Rennen. Mit `/rennen mitmachen` bist du dabei, `/rennen beenden` stoppt es.
race_already_in = Du bist schon dabei, als { $racer }. `/rennen mitmachen figur:` ändert deine Figur.
race_has_started = Das Rennen läuft schon. Gib mit `/rennen tippen` einen Tipp ab und mach beim nächsten mit.
race_was_kicked = Du wurdest aus diesem Rennen genommen. Beim nächsten kannst du mitmachen.
race_full = Das Rennen ist mit { $most } Figuren voll. Gib mit `/rennen tippen` einen Tipp ab oder öffne eins in einem anderen Kanal.
race_piece_taken = Die Figur ist vergeben: { $racer }. Wähle eine andere aus der Liste.
race_not_in = Du bist nicht in diesem Rennen, also gibt es nichts zu verlassen.
race_no_place = Du bist nicht in diesem Rennen. Mit `/rennen mitmachen` bist du beim nächsten dabei.
race_member_not_in = { $member } ist nicht in diesem Rennen. `/rennen brett` zeigt, wer dabei ist.
race_contested = Es fahren mehrere Leute mit, dafür brauchst du also die Berechtigung „Nachrichten verwalten“ oder die Host-Rolle des Servers. Aussteigen kannst du mit `/rennen verlassen`.
race_slowed = Dieser Server verlangt mindestens { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} zwischen den Zügen, also auch in diesem Rennen.
race_not_the_host = Das kann nur der Host des Rennens oder jemand mit der Berechtigung „Nachrichten verwalten“ oder der Host-Rolle des Servers.
race_starter_not_in = Starten kann nur, wer mitfährt. Drück zuerst **Mitmachen**.
race_only_racers = Das kann nur, wer mitfährt. Gib mit `/rennen tippen` einen Tipp ab und mach beim nächsten Rennen mit.
race_hosts_time = Noch kann nur der Host das Rennen starten. Alle anderen im Rennen dürfen { $when } starten.
race_hosted = Dieses Rennen ist moderiert: Das kann nur sein Host oder jemand mit der Berechtigung „Nachrichten verwalten“ oder der Host-Rolle des Servers.
race_empty = Noch ist niemand im Rennen. Drück **Mitmachen** oder warte, bis es jemand tut.
race_too_many_pings = Schon { $most } Leute wollen einen Ping, mehr geht nicht. Halt in diesem Kanal Ausschau nach dem nächsten Rennen.
race_alone = Ein Rennen braucht zwei Figuren, und dieses wurde mit `computer:0` geöffnet. Warte, bis jemand mitmacht.
race_cooldown = Zug { $turn } wurde gerade gewürfelt. Die Wartezeit gilt für den ganzen Kanal: Versuch es in { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} noch mal.
race_already_backed = Du hast schon auf { $racer } getippt, und es gibt nur einen Tipp pro Rennen.
race_past_halfway = Die Spitze ist über die Hälfte hinaus, Tipps sind geschlossen. Tippe nächstes Mal früher.
race_too_many_predictions = Dieses Rennen hat { $most } Tipps, mehr geht nicht. Tippe beim nächsten.
race_no_such_racer = Entweder kann niemand namens { $typed } noch gewinnen, oder es passen mehrere. Wähle aus der Liste, die bei der Eingabe erscheint.
race_proof = Jeder Wurf stammt aus einem Geheimnis, das beim Öffnen der Lobby versiegelt wurde.
race_proof_throws = Jeder Wurf stammt aus einem Geheimnis, das beim Öffnen der Lobby versiegelt wurde, und die Computer haben jedes Zeichen vor deinem versiegelt.
race_proof_no_dice = Das Rennen ist nie gestartet, also wurde nicht gewürfelt.
race_proof_die = So rechnest du den ersten Würfel aus Zug 1 für Startplatz 1, { $racer }, nach. Er zeigte **{ $face }**:
race_proof_verify = Das spielt das ganze Rennen aus der Datei nach und prüft es vom Siegel bis zum Sieg:
drawn_sign = { $sign ->
   *[pit] Grube: raus
    [jackpot] Jackpot
    [treasure] Schatz
    [pirates] Piraten
    [ladder] Leiter: rauf
    [chute] Rutsche: ab
    [boost] Turbo
    [setback] Zurück
    [restart] Zum Start
}
drawn_tiger = { $speed } pro Zug
drawn_doubles = Pasch +{ $steps }
drawn_bump = Stau −1
drawn_cup_stars = Pokalsterne
drawn_exact = Ziel genau treffen
race_alt_lobby = { $board }: { $pieces } { $pieces ->
    [one] Figur
   *[other] Figuren
} am Start. { $about }
race_alt = { $board }, Zug { $turn }.
race_alt_winner = { $piece } gewinnt.
race_alt_tiger = Der Tiger steht auf Feld { $square }.
race_alt_piece = { $place }: { $piece }, { $at }.
race_alt_more = Und { $more } weitere.
race_sketch_more = und { $more } weitere
at_home = im Ziel
at_square = Feld { $square }
at_square_of_lap = Runde { $lap }, Feld { $square }
at_line = Runde { $lap }, auf der Linie
at_stars = { $stars } von { $goal } Sternen
at_with_cup_stars = { $at }, { $stars } { $stars ->
    [one] Pokalstern
   *[other] Pokalsterne
}
button_showdown = Showdown
button_open_race = Rennen eröffnen
menu_piece = Wähle deine Figur
race_tally = 🏆 Siege bisher: { $wins }
