command_event_new = Zaplanuj grę, która zacznie się sama
command_event_list = Pokaż nadchodzące wydarzenia serwera
command_event_cancel = Odwołaj wydarzenie i jego powtórki
option_event_game = W co gracie
option_at = Kiedy, w strefie serwera: 20:00, piątek 20:00, jutro 18.30, za 2h
option_title = Nazwa wydarzenia
option_prize = Co zwycięzca dostanie od ciebie
option_event_board = Plansza wyścigu (domyślnie: Starcie)
option_races = Ile wyścigów liczy seria (domyślnie: 1)
option_ping = Rola, która dostanie jeden ping dziesięć minut przed startem
option_repeat = Powtarzaj o tej samej porze czasu lokalnego
option_event = Które wydarzenie
help_events_advice = Kliknij **Dołącz** przy wydarzeniu. Dziesięć minut przed startem dam znać: kliknij **Jestem**, żeby zachować miejsce. Punkty nie wliczają się do dziennych limitów.
event_race_title = Wieczór wyścigów
event_tournament_title = Wieczór turniejowy
event_starts = Start: { $time } ({ $when }).
event_prize = 🎁 Nagroda: { $prize }
event_races = 🏁 { $races ->
    [1] Jeden wyścig
   *[other] Seria { $races } wyścigów
} na planszy { $board }
event_tournament = 🏆 Papier, kamień, nożyce systemem pucharowym, seria 3 rund
event_daily = Codziennie
event_weekly = Co tydzień
event_monthly = Co miesiąc
event_joined = Zapisy: { $joined } z { $most }
event_nobody_yet = Kliknij **Dołącz**, a dam ci znać, gdy przyjdzie pora.
event_waiting_list = Lista rezerwowa: { $waiting }
event_you_joined = Jesteś na liście. Dam ci znać, gdy przyjdzie pora.
event_you_wait = Masz numer { $place } na liście rezerwowej. Bądź na starcie, a wejdziesz, jeśli zwolni się miejsce.
event_call_soon = Zaraz zaczynamy!
event_call_start = Już czas!
event_waits = Czekamy na koniec gry na tym kanale. Jeśli { $when } nadal będzie trwać, wydarzenie zostanie odwołane.
event_series_waits = Następny wyścig czeka, aż skończy się obecny na tym kanale.
event_under_way = Już trwa, patrz niżej.
event_race_of = Wyścig { $race } z { $races } poniżej.
event_line_up = Start { $when }. Kliknij **Jestem**, żeby zagrać.
lobby_too_few = Zostało za mało osób do gry, więc to już zamknięte.
event_late = O wyznaczonej porze byłem offline, więc zaczynamy z opóźnieniem.
event_lobby_closed = Zamykam otwartą tu poczekalnię, by zrobić miejsce.
event_table = Po { $played } z { $races } wyścigów:
event_row = { $place } { $player } · pokonani: { $beaten }{ $wins ->
    [0] { "" }
    [one] { " " }· { $wins } wygrana
    [few] { " " }· { $wins } wygrane
   *[other] { " " }· { $wins } wygranych
}
event_won = 🏆 { $count ->
    [1] { $winners } wygrywa wydarzenie!
   *[other] { $winners } dzielą się wygraną!
}
event_no_winner = Żaden wynik się nie liczy, więc nie ma zwycięzcy.
event_too_few = Odwołano: za mało chętnych. Minimum to { $fewest }.
event_busy = Odwołane: inne wydarzenie zajmowało kanał przez { $minutes } minut.
event_missed = Odwołano: byłem offline o wyznaczonej porze ({ $time }) i jeszcze ponad { $minutes } { $minutes ->
    [one] minutę
    [few] minuty
   *[other] minut
}.
event_stopped = Odwołano: grę zamknięto bez wyniku.
event_cancelled = Odwołane przez organizatora.
event_you_cancelled = Odwołano wraz z powtórkami: { $title }
event_list_title = Wydarzenia
event_none = Brak zaplanowanych wydarzeń. Organizator może je dodać przez `/wydarzenie utwórz`.
event_needs_organiser = Potrzeba uprawnienia Zarządzanie wiadomościami, Zarządzanie serwerem lub roli z `/ustawienia rola_gospodarza`. Poproś kogoś, kto je ma.
event_too_many = Serwer ma już { $most } { $most ->
    [one] wydarzenie
    [few] wydarzenia
   *[other] wydarzeń
}, a to limit. Zwolnij miejsce przez `/wydarzenie odwołaj`.
event_ping_everyone = Nie pinguję całego serwera. Wybierz rolę, którą bierze się z własnej woli.
event_cannot_post = Nie mogę samodzielnie pisać na tym kanale, więc wydarzenie się nie odbędzie. Przed startem daj mi tu Wyświetlanie kanału i Wysyłanie wiadomości.
event_silent_role = Ping roli { $role } nikogo nie powiadomi. W jej ustawieniach pozwól każdemu ją wzmiankować.
event_text_too_long = { $typed } ma { $length } { $length ->
    [one] znak
    [few] znaki
   *[other] znaków
}. Skróć do { $most }.
event_unknown = { $typed } nie pasuje do żadnego wydarzenia serwera albo pasuje do kilku. Wybierz podpowiedź lub podaj ID z `/wydarzenie lista`.
event_starts_itself = To wydarzenie, więc rozpocząć je może tylko zegar lub organizator.
event_already_in = Już jesteś na liście. **Opuść** cię wypisze.
event_not_in = Nie ma cię na liście. **Dołącz** cię zapisze.
event_full = Brak miejsc, a lista rezerwowa też jest pełna ({ $most }). Spróbuj, gdy ktoś zrezygnuje.
event_entries_closed = Zapisy na to wydarzenie są zamknięte. `/wydarzenie lista` pokaże kolejne.
at_unknown = Nie rozumiem terminu { $typed }. Spróbuj `20:00`, `piątek 20:00`, `jutro 18.30` lub `za 2h`. Strefa czasowa serwera: { $zone }.
at_no_hour = W { $typed } brakuje godziny. Dodaj ją, np. `20:00`.
at_no_such_day = { $typed }: nie ma takiego dnia w kalendarzu. Sprawdź datę i dzień tygodnia, jeśli go podajesz.
at_skipped = { $typed } nie istnieje w strefie { $zone }: zegarki są wtedy przestawiane do przodu. Wybierz inną porę.
at_ambiguous = { $typed } może znaczyć: { $times }. Wybierz podpowiedź lub wpisz pełny termin, np. `2027-01-08 20:00`.
at_past = { $typed } to przeszłość: w strefie serwera ({ $zone }) było to { $when }. Wybierz przyszły termin.
at_too_far = { $typed } wypada za ponad { $days } { $days ->
    [one] dzień
   *[other] dni
}. Wybierz bliższy termin.
at_weekdays =
    poniedziałek, poniedzialek, pon, pn
    wtorek, wt
    środa, środę, śr
    czwartek, czw
    piątek, pt
    sobota, sobotę, sob
    niedziela, niedzielę, niedz, nd
at_months =
    styczeń, stycznia, sty
    luty, lutego, lut
    marzec, marca, mar
    kwiecień, kwietnia, kwi
    maj, maja
    czerwiec, czerwca, cze
    lipiec, lipca, lip
    sierpień, sierpnia, sie
    wrzesień, września, wrz
    październik, października, paź
    listopad, listopada, lis
    grudzień, grudnia, gru
at_days =
    dziś, dzisiaj
    jutro
    pojutrze
at_units =
    s, sek, sekunda, sekundę, sekundy, sekund
    m, min, minuta, minutę, minuty, minut
    h, g, godz, godzina, godzinę, godziny, godzin
    d, dzień, dni, doba, dobę, doby
    tydz, tyg, tydzień, tygodnie, tygodni
at_signs =
    m, min
    h, g, godz, godzina, godzinie, godzinę
    go
at_parts =
    nad ranem
    rano, przed południem
    w dzień
    po południu
    wieczorem, wieczór
    noc, nocy
at_hours =
    południe
    północ, północy
    tej nocy
    dziś rano
at_numbers =
    jeden, jedna, jedną
at_links =
    za
    następny, następna, następną, przyszły, przyszła, przyszłą
    pół
    i
    ten, tę, tego
    co, każdy, każdą
    o, w, we, na, najbliższy, najbliższą, r, roku
at_date_order = day-month
at_examples =
    za 1h
    20:00
    jutro 20:00
    piątek 20:00
    sobota 20:00
event_unseen = ⚠️ Nie mogę tam pisać
menu_join_event = Dołącz do wydarzenia
event_elsewhere = To wydarzenie jest na { $channel }. Użyj komendy na tamtym kanale: to tam potrzebujesz uprawnienia Zarządzanie wiadomościami.
event_may_not_ping = Nie możesz samodzielnie oznaczyć { $role }, więc nie zrobię tego za ciebie. Wybierz rolę, którą każdy może oznaczyć.
command_event_edit = Zmień wydarzenie, zachowując listę
command_event_skip = Pomiń najbliższy termin cyklicznego wydarzenia
option_places = Maksymalna liczba graczy
button_list = Lista
button_table = Tabela
menu_remove = Skreśl kogoś z listy
event_list_key = ✅ na miejscu · ⏳ lista rezerwowa
event_tie_break = Przy remisie decydują wygrane, a potem ostatni wyścig.
event_call_check_in = Zaraz start! Kliknij **Jestem**, żeby zachować miejsce.
event_call_moved = Termin się zmienił.
event_you_are_here = ✅ Obecność potwierdzona.
event_was_removed = Organizator skreślił cię z tego wydarzenia. Możesz dołączyć do następnego.
event_wrong_option = `{ $option }` nie pasuje do tej gry. Pomiń tę opcję.
event_has_begun = Wydarzenie już trwa, więc opcji `gra`, `kiedy` i `wyścigi` nie da się zmienić.
event_does_not_repeat = To wydarzenie się nie powtarza. Odwołasz je przez `/wydarzenie odwołaj`.
event_skipped = Ten termin jest pominięty. Następny: { $time }.
event_next_skipped = Obecny termin trwa dalej. Pominięty: { $time }.
event_you_edited = Zapisano: { $title }, { $time }.
event_game_aside = Trwającą tu grę można kontynuować jej przyciskami.
event_fortnightly = Co dwa tygodnie
event_monthly_weekday = Co miesiąc w ten dzień tygodnia
at_range = { $typed } to przedział czasu. Podaj tylko początek.
at_repeats = { $typed } się powtarza. Tu podaj pierwszy termin, a częstotliwość w `powtarzaj`.
