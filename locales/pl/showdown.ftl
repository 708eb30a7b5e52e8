showdown_leader = 👑 Do pokonania: { $who } (**+{ $beat }**).
showdown_leaders = 👑 Pokonaj wylosowanego lidera (**+{ $beat }**): { $who }.
showdown_you_lead = 👑 Prowadzisz i wszyscy widzą, że opłaca ci się zagrać { $throw }. Blefujesz?
showdown_throw = **Wybierz gest!**
showdown_throw_by = **Wybieraj!** Koniec { $when }.
showdown_how = Gest decyduje też o kostce: zobacz **Moje szanse**.
showdown_thrown = Wybrane gesty: { $thrown } z { $people }.
showdown_you_threw = ✅ Twój gest: **{ $throw }**. Możesz go zmienić.
showdown_you_missed = Kostka wylosowała za ciebie { $throw }.
showdown_nothing_to_throw = Nie masz teraz gestu do wybrania.
showdown_too_late = ⏱️ To było na poprzednią turę. Wybierz ponownie.
showdown_thinking = Inni jeszcze myślą. Tura rozegra się sama, gdy wszyscy wybiorą; czas mija { $when }.
showdown_knocked_out = Twój pionek odpadł, więc nie ma gestu. Dołącz do następnego wyścigu.
tell_leader_threw = Ostatnio lider ({ $who }) zagrał { $throw }.
tell_beat = 🎯 Gest { $throw } dał **+{ $steps }**: { $who }.
proof_throws_seal = Gesty komputerów: `{ $seal }`
button_odds = Moje szanse
showdown_hint = 💡 Z pola lidera najlepiej grać { $throw }. Jeśli nie blefuje, zagraj { $counter }.
showdown_you_chose = Twój wybór padł na { $throw }.
tell_leader_dice = Ostatnio kostka dała liderowi ({ $who }) { $throw }.
odds = { $throw } o { $steps } do przodu: { $odds }
odds_safe = bezpiecznie
odds_finish = możliwa meta
odds_luck = szansa na { $sign }
odds_risk = { $count } na 6 to { $hazard ->
    [banana] banan
    [crash] kraksa
    [chute] zjeżdżalnia
    [pit] dół
    [pirates] piraci
    [tiger] tygrys
   *[several] kłopoty
}
