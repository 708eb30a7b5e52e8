showdown_leader = 👑 Schlag { $who }: **+{ $beat }** Schritte.
showdown_leaders = 👑 **+{ $beat }**, wenn du die ausgeloste Spitze schlägst: { $who }.
showdown_you_lead = 👑 Du führst, und alle sehen, dass dir { $throw } am besten passt. Bluffen?
showdown_throw = **Wähle jetzt!**
showdown_throw_by = **Wähle!** Schluss ist { $when }.
showdown_how = Dein Zeichen bestimmt den Würfel: siehe **Chancen**.
showdown_thrown = { $thrown } von { $people } { $thrown ->
    [one] hat
   *[other] haben
} gewählt.
showdown_you_threw = ✅ Deine Wahl: **{ $throw }**. Du kannst noch wechseln.
showdown_you_missed = Für dich wurde { $throw } ausgewürfelt.
showdown_nothing_to_throw = Für dich gibt es gerade nichts zu wählen.
showdown_too_late = ⏱️ Das war noch für den vorigen Zug. Wähle neu.
showdown_thinking = Die anderen überlegen noch. Der Zug läuft von selbst, sobald alle gewählt haben; die Zeit läuft { $when } ab.
showdown_knocked_out = Deine Figur ist raus und hat kein Zeichen mehr. Mach beim nächsten Rennen mit.
tell_leader_threw = { $who } lag vorn und wählte { $throw }.
tell_beat = 🎯 { $throw } brachte **+{ $steps }** für { $who }.
proof_throws_seal = Zeichen der Computer: `{ $seal }`
button_odds = Chancen
showdown_hint = 💡 Zum Feld der Spitze passt { $throw }. Ohne Bluff gewinnt also { $counter }.
showdown_you_chose = Du hattest { $throw } gewählt.
tell_leader_dice = { $who } lag vorn und bekam { $throw } zugelost.
odds = { $throw } { $steps } vor: { $odds }
odds_safe = sicher
odds_finish = Ziel möglich
odds_luck = { $sign } möglich
odds_risk = { $count } von 6 { $hazard ->
    [banana] auf Banane
    [crash] mit Crash
    [chute] auf Rutsche
    [pit] in die Grube
    [pirates] zu Piraten
    [tiger] zum Tiger
   *[several] mit Ärger
}
