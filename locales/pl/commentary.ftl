squares = { $size } { $size ->
        [one] pole
        [few] pola
       *[other] pól
    }
stars = { $size } { $size ->
        [one] gwiazdkę
        [few] gwiazdki
       *[other] gwiazdek
    }
extra_steps = { $size } { $size ->
        [one] dodatkowy krok
        [few] dodatkowe kroki
       *[other] dodatkowych kroków
    }
tell_off = 🚦 Ruszyli! Najlepiej { $count ->
        [1] startuje
       *[other] startują
    } { $who }.
tell_neck_and_neck = { $wording ->
   *[0] { $who } idą na czele łeb w łeb.
    [1] { $who } dzielą prowadzenie.
}
tell_leads_level = { $wording ->
   *[0] Na tym etapie prowadzi teraz { $who }.
    [1] { $who } wychodzi na czoło tego etapu.
}
tell_new_leader = { $wording ->
   *[0] { $who } obejmuje prowadzenie!
    [1] { $who } wyrywa do przodu!
    [2] Zmiana na czele: { $who }!
    [3] { $who } przejmuje pierwsze miejsce!
}
tell_still_level = { $who } wciąż łeb w łeb.
tell_holds_lead = { $wording ->
   *[0] { $who } nadal prowadzi o { $gap }.
    [1] { $who } ma { $gap } przewagi, do celu jeszcze { $left }.
    [2] { $who } nie odpuszcza i ma { $gap } zapasu.
}
tell_level = 🏅 { $who } { $count ->
        [1] wygrywa etap { $level } i zgarnia { $stars }
       *[other] wspólnie wygrywają etap { $level } i zgarniają { $stars } na głowę
    }.
tell_pit = { $wording ->
   *[0] 🕳️ { $who } { $count ->
        [1] wpada do dołu i odpada
       *[other] wpadają do dołu i odpadają
    }.
    [1] 🕳️ Ziemia się zapada! { $who } – poza grą.
    [2] 🕳️ Skąd tu ten dół?! { $who } – poza grą.
}
tell_tiger = { $wording ->
   *[0] 🐅 Tygrys dopada zdobycz! { $who } – poza grą.
    [1] 🐅 Za wolno! { $who } { $count ->
        [1] odpada
       *[other] odpadają
    }, a tygrys wciąż jest głodny.
    [2] 🐅 Tygrys skacze: { $who } { $count ->
        [1] odpada
       *[other] odpadają
    }.
}
tell_tiger_wakes = 🐅 Tygrys otwiera jedno oko. W następnej turze rusza na łowy.
tell_treasure = { $wording ->
   *[0] ⭐ { $who } { $count ->
        [1] wykopuje
       *[other] wykopują
    } { $size }.
    [1] ⭐ Skarb! { $who } { $count ->
        [1] zgarnia
       *[other] zgarniają
    } { $size }.
    [2] ⭐ Żyła złota! { $who } { $count ->
        [1] zdobywa
       *[other] zdobywają
    } { $size }.
}
tell_pirates = { $wording ->
   *[0] ☠️ { $who } w rękach piratów! Rabusie zabierają { $size }.
    [1] ☠️ Zasadzka! { $who } { $count ->
        [1] traci
       *[other] tracą
    } { $size }.
}
tell_crash = { $wording ->
   *[0] 💥 Katastrofa! { $who } { $count ->
        [1] wraca
       *[other] wracają
    } na linię startu.
    [1] 💥 { $who } { $count ->
        [1] zalicza kraksę i wraca
       *[other] zaliczają kraksę i wracają
    } na linię startu.
}
tell_ladder = { $wording ->
   *[0] 🪜 { $who } { $count ->
        [1] wspina
       *[other] wspinają
    } się o { $size }.
    [1] 🪜 Po drabinie! { $who } { $count ->
        [1] zyskuje
       *[other] zyskują
    } { $size }.
    [2] 🪜 { $who } { $count ->
        [1] wdrapuje
       *[other] wdrapują
    } się o { $size } wyżej.
}
tell_chute = { $wording ->
   *[0] 🛝 { $who } { $count ->
        [1] zjeżdża
       *[other] zjeżdżają
    } o { $size }.
    [1] 🛝 Ziuuu, w dół! { $who } { $count ->
        [1] traci
       *[other] tracą
    } { $size }.
    [2] 🛝 { $who } { $count ->
        [1] spada
       *[other] spadają
    } o { $size }.
}
tell_boost = { $wording ->
   *[0] 🚀 { $who } { $count ->
        [1] wystrzeliwuje
       *[other] wystrzeliwują
    } o { $size } do przodu.
    [1] 🚀 Dopalacz! { $who } { $count ->
        [1] zyskuje
       *[other] zyskują
    } { $size }.
    [2] 🚀 { $who } { $count ->
        [1] śmiga
       *[other] śmigają
    } o { $size } dalej.
}
tell_setback = { $wording ->
   *[0] 🍌 { $who } { $count ->
        [1] ślizga
       *[other] ślizgają
    } się o { $size } do tyłu.
    [1] 🍌 Ups! { $who } { $count ->
        [1] traci
       *[other] tracą
    } { $size }.
    [2] 🍌 Poślizg! { $who } { $count ->
        [1] cofa
       *[other] cofają
    } się o { $size }.
}
tell_final_lap = 🔔 { $who } { $count ->
        [1] zaczyna
       *[other] zaczynają
    } ostatnie okrążenie!
tell_overshoot = { $wording ->
   *[0] 🎯 Trzeba trafić dokładnie: { $who } { $count ->
        [1] stoi
       *[other] stoją
    } w miejscu.
    [1] 🎯 Tak blisko! { $who } { $count ->
        [1] wyrzuca
       *[other] wyrzucają
    } za dużo.
}
tell_doubles = { $wording ->
   *[0] ✨ { $who } – dublet! To daje { $steps }.
    [1] ✨ { $who } { $count ->
        [1] wyrzuca dublet i zyskuje
       *[other] wyrzucają dublet i zyskują
    } { $steps }.
}
tell_bump = { $wording ->
   *[0] 💢 { $who } { $count ->
        [1] wpada w korek i cofa
       *[other] wpadają w korek i cofają
    } się o krok.
    [1] 💢 Zajęte! { $who } { $count ->
        [1] odbija
       *[other] odbijają
    } się o krok do tyłu.
}
tell_escape = { $hazard ->
    [crash] 😅 { $who } po zderzeniu { $count ->
        [1] ląduje
       *[other] lądują
    } na polu kraksy, ale bez szwanku.
    [banana] 😅 { $who } po zderzeniu { $count ->
        [1] ląduje
       *[other] lądują
    } na bananie, ale bez szwanku.
    [chute] 😅 { $who } po zderzeniu { $count ->
        [1] ląduje
       *[other] lądują
    } na zjeżdżalni, ale bez szwanku.
    [pit] 😅 { $who } po zderzeniu { $count ->
        [1] ląduje
       *[other] lądują
    } na skraju dołu, ale bez szwanku.
    [pirates] 😅 { $who } po zderzeniu { $count ->
        [1] ląduje
       *[other] lądują
    } u piratów, ale bez szwanku.
   *[several] 😅 { $who } po zderzeniu { $count ->
        [1] ląduje
       *[other] lądują
    } na pułapkach, ale bez szwanku.
}
tell_last_standing = 🌿 W grze zostaje tylko { $who }.
tell_wipe_out = 😱 Wszyscy pozostali odpadają w tej samej turze!
tell_turn_cap = ⏱️ To była tura { $turn }, więc decyduje klasyfikacja.
tell_walkover = 🚪 W wyścigu nie został nikt inny.
tell_dead_heat = 📸 { $who } kończą ex aequo!
tell_short = 🥈 { $who } { $count ->
        [1] kończy
       *[other] kończą
    } { $gap } od celu.
tell_cup_won = 📊 { $who } zbiera { $stars } i wygrywa klasyfikację.
tell_cup_tied = 📸 { $who } mają tyle samo – { $stars }, więc decyduje ostatni etap.
tell_cup_unsettled = 📸 { $who } mają tyle samo – { $stars }, a ostatni etap tego nie rozstrzyga.
tell_rolls = { $who } wyrzuca { $die }
tell_roll_off = 🎲 Dogrywka: { $rolls }.
tell_roll_off_again = { $ties ->
    [1] 🎲 Remis, więc jeszcze raz: { $rolls }.
   *[other] 🎲 Po { $ties } remisach: { $rolls }.
}
tell_several_cross = { $margin ->
    [1] 📸 Fotofinisz! { $finishers } mijają metę, a { $who } wygrywa o { $gap }.
   *[other] 🏁 { $finishers } mijają metę, a { $who } wygrywa o { $gap }.
}
tell_several_reach = { $margin ->
    [1] 📸 Fotofinisz! { $finishers } zbierają { $target }, a { $who } wygrywa o { $gap }.
   *[other] 🏁 { $finishers } zbierają { $target }, a { $who } wygrywa o { $gap }.
}
position_start = start
position_line = na linii
position_too_high = (za dużo)
position_cup_stars = ⭐ pucharu
position_out = poza grą
position_left = rezygnacja
