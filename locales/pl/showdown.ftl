showdown_die = { $throw }: wypada { $faces }
showdown_bonuses = Pokonaj gest lidera, by dostać **+{ $beat }**. Lider dostaje **+{ $hold }**, jeśli więcej goniących przegra, niż wygra.
showdown_leader = 👑 Prowadzi { $who }: pokonaj gest lidera, by dostać **+{ $beat }**.
showdown_leaders = 👑 { $who } prowadzą razem: dogrywka wskaże, czyj gest pokonać za **+{ $beat }**.
showdown_you_lead = 👑 Prowadzisz, więc wszyscy zgadują twój gest. Pokonaj więcej rywali, niż pokona ciebie, by dostać **+{ $hold }**.
showdown_their_dice = Którą kostkę wybierze lider? Oto, gdzie może stanąć:
showdown_your_dice = Dokąd prowadzą twoje kostki:
showdown_throw = **Wybierz gest na turę { $turn }.**
showdown_throw_by = **Wybierz gest na turę { $turn }.** Czas mija { $when }.
showdown_time_up = **Czas minął.** Następny gest uruchomi turę { $turn }.
showdown_how = Kliknij gest, by zobaczyć, dokąd może cię zaprowadzić. Jest tajny i możesz go zmienić.
showdown_none_thrown = Nikt jeszcze nie wybrał gestu.
showdown_thrown = Wybrane gesty: { $thrown } z { $people }.
showdown_you_threw = Twój gest na turę { $turn }: **{ $throw }**. Dokąd prowadzi:
showdown_if_beats = Jeśli pokona lidera (+{ $beat }):
showdown_if_holds = Jeśli odeprze pościg (+{ $hold }):
showdown_may_change = Możesz go zmienić przed rozegraniem tury:
showdown_you_won = 🎯 Twój gest ({ $throw }) bije gest lidera ({ $other }): **+{ $steps }**.
showdown_you_lost = Twój gest ({ $throw }) nie bije gestu lidera ({ $other }).
showdown_you_missed = Zabrakło twojego gestu, więc zdecydował los: { $throw }.
showdown_nothing_to_throw = Nie masz teraz gestu do wybrania.
showdown_too_late = ⏱️ Tę turę już rozegrano, więc gest się nie liczy.
showdown_thinking = Inni jeszcze myślą. Tura rozegra się sama, gdy wszyscy wybiorą; czas mija { $when }.
showdown_knocked_out = Twój pionek odpadł, więc nie ma gestu. Dołącz do następnego wyścigu.
footer_throws_seal = Gesty botów { $seal }
tell_leader_threw = ✊ { $wording ->
   *[0] { $who } jest na czele i pokazuje **{ $throw }**.
    [1] Gest do pokonania to **{ $throw }**, a pokazuje go { $who }.
    [2] { $who } prowadzi i stawia na **{ $throw }**.
}
tell_leader_by_lot = ✊ Dogrywka wskazuje cel: { $who }, gest **{ $throw }**.
tell_nobody_beat = 🤝 Wszyscy wpadli na to samo, więc nikt nie pokonał lidera.
tell_beat = 🎯 { $count ->
    [one] { $who } stawia na { $throw } i pokonuje lidera: **+{ $steps }**.
   *[other] { $who } stawiają na { $throw } i pokonują lidera: po **+{ $steps }**.
}
tell_held = 🛡️ { $won ->
    [0] Nikt nie pokonuje lidera, a przegranych jest { $lost }
   *[other] Ale przegranych jest więcej, { $lost } do { $won }
}: { $who } dostaje **+{ $steps }**.
