working = Bin dran …
unreadable = Ich konnte nicht lesen, was Discord mir geschickt hat, es hat sich nichts geändert. Versuch es noch mal, und wenn es so bleibt, melde es der Person, die den Bot betreibt.
filtered = AutoMod oder Discords Linkfilter hat meine Antwort blockiert, wohl wegen eines Namens, also habe ich die Namen weggelassen. Spiel weiter; ein neuer Nickname oder ein Mod kann das beheben.
refused = Discord hat meine Antwort abgelehnt, also habe ich sie noch mal ohne Namen geschickt. Spiel weiter, und wenn es so bleibt, melde es der Person, die den Bot betreibt.
filtered_twice = AutoMod oder Discords Linkfilter hat meine Antwort blockiert, auch ohne Namen. Deine Aktion zählt trotzdem. Bitte einen Mod, die AutoMod-Regeln des Servers zu prüfen.
refused_twice = Discord hat meine Antwort abgelehnt. Deine Aktion zählt trotzdem. Wenn es so bleibt, melde es der Person, die den Bot betreibt.
text_only = ⚠️ Um hier mehr als Text zu zeigen, brauche ich die Berechtigungen „Links einbetten“ und „Dateien anhängen“.
not_a_member = ⚠️ Dieser Server hat meine Befehle hinzugefügt, aber nicht mich. Deshalb kann ich ein Spiel nach einem Klick nur 15 Minuten lang aktualisieren. Wer „Server verwalten“ hat, kann [mich einladen]({ $invite }).
