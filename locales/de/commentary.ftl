squares = { $size ->
    [one] { $size } Feld
   *[other] { $size } Felder
}
stars = { $size ->
    [one] { $size } Stern
   *[other] { $size } Sterne
}
extra_steps = { $size ->
    [one] { $size } Extraschritt
   *[other] { $size } Extraschritte
}
tell_off = 🚦 Und los geht's! { $who } { $count ->
    [1] erwischt
   *[other] erwischen
} den besten Start.
tell_neck_and_neck = { $wording ->
   *[0] { $who } liegen vorn Kopf an Kopf.
    [1] An der Spitze sind { $who } gleichauf.
}
tell_leads_level = { $wording ->
   *[0] { $who } führt jetzt in diesem Level.
    [1] { $who } setzt sich in diesem Level an die Spitze.
}
tell_new_leader = { $wording ->
   *[0] { $who } geht in Führung!
    [1] { $who } stürmt an die Spitze!
    [2] Führungswechsel: { $who } liegt vorn!
    [3] { $who } schnappt sich Platz eins!
}
tell_still_level = { $who } sind weiter gleichauf.
tell_holds_lead = { $wording ->
   *[0] { $who } bleibt { $gap } vorn.
    [1] { $who } hat { $gap } Vorsprung, noch { $left } bis zum Ziel.
    [2] { $who } hält die Führung: { $gap } Vorsprung.
}
tell_level = { $count ->
    [1] 🏅 { $who } gewinnt Level { $level } und holt { $stars }.
   *[other] 🏅 { $who } teilen sich Level { $level } und holen je { $stars }.
}
tell_pit = { $wording ->
   *[0] { $count ->
        [1] 🕳️ { $who } fällt in eine Grube und ist raus.
       *[other] 🕳️ { $who } fallen in eine Grube und sind raus.
    }
    [1] 🕳️ Unter { $who } gibt der Boden nach. Raus!
    [2] 🕳️ Grube übersehen! Das war's für { $who }.
}
tell_tiger = { $wording ->
   *[0] 🐅 Der Tiger erwischt { $who }. Raus!
    [1] 🐅 Zu langsam! { $who } { $count ->
        [1] ist
       *[other] sind
    } raus, und der Tiger hat noch Hunger.
    [2] 🐅 Der Tiger springt: { $who } { $count ->
        [1] ist
       *[other] sind
    } raus.
}
tell_tiger_wakes = 🐅 Der Tiger öffnet ein Auge. Im nächsten Zug geht er auf die Jagd.
tell_treasure = { $wording ->
   *[0] ⭐ { $who } { $count ->
        [1] gräbt
       *[other] graben
    } { $size } aus.
    [1] ⭐ Ein Schatz! { $who } { $count ->
        [1] sackt
       *[other] sacken
    } { $size } ein.
    [2] ⭐ { $who } { $count ->
        [1] stößt
       *[other] stoßen
    } auf Gold: { $size }.
}
tell_pirates = { $wording ->
   *[0] ☠️ Piraten erleichtern { $who } um { $size }.
    [1] ☠️ Überfall! { $who } { $count ->
        [1] verliert
       *[other] verlieren
    } { $size }.
}
tell_crash = { $wording ->
   *[0] 💥 Oh nein! { $who } { $count ->
        [1] muss
       *[other] müssen
    } zurück zur Startlinie.
    [1] 💥 { $who } { $count ->
        [1] baut
       *[other] bauen
    } einen Crash: zurück zur Startlinie.
}
tell_ladder = { $wording ->
   *[0] 🪜 { $who } { $count ->
        [1] klettert
       *[other] klettern
    } { $size } hoch.
    [1] 🪜 Rauf auf die Leiter! { $who } { $count ->
        [1] macht
       *[other] machen
    } { $size } gut.
    [2] 🪜 { $who } { $count ->
        [1] kraxelt
       *[other] kraxeln
    } { $size } nach oben.
}
tell_chute = { $wording ->
   *[0] 🛝 { $who } { $count ->
        [1] rutscht
       *[other] rutschen
    } { $size } runter.
    [1] 🛝 Ab auf die Rutsche! { $who } { $count ->
        [1] verliert
       *[other] verlieren
    } { $size }.
    [2] 🛝 { $who } { $count ->
        [1] purzelt
       *[other] purzeln
    } { $size } nach unten.
}
tell_boost = { $wording ->
   *[0] 🚀 { $who } { $count ->
        [1] schießt
       *[other] schießen
    } { $size } nach vorn.
    [1] 🚀 Turbo! { $who } { $count ->
        [1] macht
       *[other] machen
    } { $size } gut.
    [2] 🚀 { $who } { $count ->
        [1] düst
       *[other] düsen
    } { $size } weiter.
}
tell_setback = { $wording ->
   *[0] 🍌 { $who } { $count ->
        [1] schlittert
       *[other] schlittern
    } { $size } zurück.
    [1] 🍌 Hoppla! { $who } { $count ->
        [1] verliert
       *[other] verlieren
    } { $size }.
    [2] 🍌 { $who } { $count ->
        [1] schleudert
       *[other] schleudern
    } { $size } rückwärts.
}
tell_final_lap = 🔔 { $who } { $count ->
    [1] geht
   *[other] gehen
} in die letzte Runde!
tell_overshoot = { $wording ->
   *[0] { $count ->
        [1] 🎯 { $who } braucht die genaue Zahl und bleibt stehen.
       *[other] 🎯 { $who } brauchen die genaue Zahl und bleiben stehen.
    }
    [1] 🎯 So knapp! { $who } { $count ->
        [1] würfelt
       *[other] würfeln
    } zu hoch.
}
tell_doubles = { $wording ->
   *[0] ✨ Pasch für { $who }: { $steps }.
    [1] ✨ { $who } { $count ->
        [1] würfelt
       *[other] würfeln
    } einen Pasch, macht { $steps }.
}
tell_bump = { $wording ->
   *[0] { $count ->
        [1] 💢 { $who } gerät in den Stau und fällt ein Feld zurück.
       *[other] 💢 { $who } geraten in den Stau und fallen ein Feld zurück.
    }
    [1] 💢 Kein Platz! { $who } { $count ->
        [1] prallt
       *[other] prallen
    } ein Feld zurück.
}
tell_escape = 😅 { $who } { $count ->
    [1] wird
   *[other] werden
} { $hazard ->
    [crash] aufs Crash-Feld
    [banana] auf eine Banane
    [chute] auf eine Rutsche
    [pit] auf eine Grube
    [pirates] zu den Piraten
   *[several] auf Gefahrenfelder
} geschubst und { $count ->
    [1] kommt
   *[other] kommen
} heil davon.
tell_last_standing = 🌿 Nur { $who } ist noch übrig.
tell_wipe_out = 😱 Alle, die noch dabei waren, fliegen im selben Zug raus!
tell_turn_cap = ⏱️ Das war Zug { $turn }, jetzt entscheidet der Stand.
tell_walkover = 🚪 Sonst ist niemand mehr im Rennen.
tell_dead_heat = 📸 Totes Rennen zwischen { $who }!
tell_short = 🥈 { $who } { $count ->
    [1] bleibt
   *[other] bleiben
} { $gap } vor dem Ziel stehen.
tell_cup_won = 📊 { $who } holt { $stars } und damit Platz eins.
tell_cup_tied = 📸 { $who } haben je { $stars }, also entscheidet das letzte Level.
tell_cup_unsettled = 📸 { $who } haben je { $stars }, und auch das letzte Level bringt keine Entscheidung.
tell_rolls = { $who } würfelt { $die }
tell_roll_off = 🎲 Stechen: { $rolls }.
tell_roll_off_again = { $ties ->
    [1] 🎲 Gleichstand, also noch mal: { $rolls }.
   *[other] 🎲 Nach { $ties } Gleichständen: { $rolls }.
}
tell_several_cross = { $margin ->
    [1] 📸 Fotofinish! { $finishers } kommen ins Ziel, und { $who } gewinnt. Vorsprung: { $gap }.
   *[other] 🏁 { $finishers } kommen ins Ziel, und { $who } gewinnt. Vorsprung: { $gap }.
}
tell_several_reach = { $margin ->
    [1] 📸 Fotofinish! { $finishers } erreichen { $target }, und { $who } gewinnt. Vorsprung: { $gap }.
   *[other] 🏁 { $finishers } erreichen { $target }, und { $who } gewinnt. Vorsprung: { $gap }.
}
position_start = Start
position_line = auf der Linie
position_too_high = (zu hoch)
position_cup_stars = Pokal-⭐
position_out = raus
position_left = weg
