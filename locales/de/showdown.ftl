showdown_die = { $throw } würfelt { $faces }
showdown_bonuses = Schlag das Zeichen der Spitze für **+{ $beat }**. Die Spitze bekommt **+{ $hold }**, wenn mehr gegen sie verlieren als gewinnen.
showdown_leader = 👑 Schlag { $who } für **+{ $beat }**.
showdown_leaders = 👑 { $who } führen gemeinsam: Ein Stechen bestimmt, wessen Zeichen es für **+{ $beat }** zu schlagen gilt.
showdown_you_lead = 👑 Du führst, also wollen alle dein Zeichen erraten. Verlieren mehr gegen dich, als gewinnen, gibt es **+{ $hold }**.
showdown_their_dice = Welchen Würfel nimmt die Spitze? Hier kann sie landen:
showdown_your_dice = Hier kannst du landen:
showdown_throw = **Wähl dein Zeichen für Zug { $turn }.**
showdown_throw_by = **Wähl dein Zeichen für Zug { $turn }.** Die Zeit läuft { $when } ab.
showdown_time_up = **Die Zeit ist um.** Das nächste Zeichen löst Zug { $turn } aus.
showdown_how = Drück ein Zeichen und sieh, wohin es dich bringen kann. Es bleibt geheim, und du kannst es ändern.
showdown_none_thrown = Noch hat niemand gewählt.
showdown_thrown = { $thrown } von { $people } { $thrown ->
    [one] hat
   *[other] haben
} gewählt.
showdown_you_threw = **{ $throw }** ist dein Zeichen für Zug { $turn }. Damit landest du auf:
showdown_if_beats = Wenn du die Spitze schlägst (+{ $beat }):
showdown_if_holds = Wenn du die Verfolger abwehrst (+{ $hold }):
showdown_may_change = Bis zum Zug kannst du es ändern:
showdown_you_won = 🎯 Mit { $throw } schlägst du die Spitze ({ $other }): **+{ $steps }**.
showdown_you_lost = Mit { $throw } schlägst du die Spitze ({ $other }) nicht.
showdown_you_missed = Du hast nicht gewählt, also hat der Zufall entschieden: { $throw }.
showdown_nothing_to_throw = Für dich gibt es gerade nichts zu wählen.
showdown_too_late = ⏱️ Der Zug war schon gespielt, also zählt dieses Zeichen nicht.
showdown_thinking = Die anderen überlegen noch. Der Zug läuft von selbst, sobald alle gewählt haben; die Zeit läuft { $when } ab.
showdown_knocked_out = Deine Figur ist raus und hat kein Zeichen mehr. Mach beim nächsten Rennen mit.
footer_throws_seal = Zeichen der Computer { $seal }
tell_leader_threw = ✊ { $wording ->
   *[0] { $who } liegt vorn und spielt **{ $throw }**.
    [1] Zu schlagen ist **{ $throw }** von { $who }.
    [2] { $who } führt und zeigt **{ $throw }**.
}
tell_leader_by_lot = ✊ Das Stechen entscheidet: Zu schlagen ist **{ $throw }** von { $who }.
tell_nobody_beat = 🤝 Alle hatten dieselbe Idee, also schlägt niemand die Spitze.
tell_beat = 🎯 { $count ->
    [one] { $who } kontert mit { $throw }: **+{ $steps }**.
   *[other] { $who } kontern mit { $throw }: je **+{ $steps }**.
}
tell_held = 🛡️ { $won ->
    [0] Niemand schlägt die Spitze, und { $lost } { $lost ->
        [one] verliert
       *[other] verlieren
    } gegen sie
   *[other] Aber es steht { $lost } zu { $won } für die Spitze
}: **+{ $steps }** für { $who }.
