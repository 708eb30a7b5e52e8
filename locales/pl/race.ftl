command_race_new = Otwórz poczekalnię wyścigu na tym kanale
option_board = Plansza wyścigu (domyślnie: Tor lub wybór serwera)
option_computers = Ile botów bierze udział
option_auto = Rozgrywaj turę automatycznie co tyle sekund
option_cooldown = Sekundy między turami (domyślnie: 2) lub na namysł w Starciu (domyślnie: 10)
option_hosted = Tylko ty lub moderator startujecie, przyspieszacie i pauzujecie; nie musisz się ścigać
command_race_join = Dołącz do wyścigu na tym kanale lub zmień swój pionek
option_piece = Twój pionek na planszy
option_label = Do trzech liter lub cyfr na twoim pionku
command_race_leave = Opuść wyścig; po starcie oznacza to ostatnie miejsce
command_race_board = Pokaż planszę ponownie na dole kanału
command_race_predict = Wytypuj zwycięzcę, zanim lider minie półmetek
option_racer = Kto wygra
command_race_end = Zakończ wyścig na tym kanale
command_race_kick = Wyrzuć kogoś z wyścigu
command_turn = Rzuć kostkami za wszystkie pionki w wyścigu
stage_turn = Tura { $turn }
stage_finish = Meta
computer_racer = Bot-{ $piece }
button_take_turn = Rzuć kostką
button_pause = Pauza
button_resume = Wznów
button_where = Gdzie jestem?
button_race_again = Nowy wyścig
button_predict = Typuj
button_ping = Pinguj przy następnym
menu_board = Plansza
menu_racers = Kto wygra?
menu_racers_from = Kto wygra? ({ $first } – { $last })
lobby_hosted = Wystartować może tylko gospodarz lub moderator.
lobby_needs_another = Start będzie możliwy, gdy ktoś dołączy.
lobby_alone = Przy starcie solo dołączą trzy komputery.
lobby_racers = { $racers } { $racers ->
    [one] zawodnik
   *[other] zawodników
}
race_playing = ▶️ Tura co { $seconds } { $seconds ->
        [one] sekundę
        [few] sekundy
       *[other] sekund
    }.
race_paused = ⏸️ Pauza. Bez wznowienia wyścig zamknie się { $when }.
race_blocked = ⏸️ Pauza: nie mogę pokazać tur. Potrzebuję tu uprawnień Wyświetlanie kanału i Wysyłanie wiadomości.
race_won = 🏆 { $racer } wygrywa wyścig!
race_predicted = 🔮 { $player } typuje trafnie: { $paid }
race_many_predicted = 🔮 Trafione typy: { $who }.
story_lead = { $changes ->
    [0] 👑 { $racer } prowadzi od tury { $turn } aż do końca.
    [one] 👑 Lider zmienił się raz: { $racer } prowadzi od tury { $turn }.
   *[other] 👑 Lider zmieniał się { $changes } razy. { $racer } prowadzi na dobre od tury { $turn }.
}
story_comeback = 📈 Największy awans: { $racer }, z { $from } miejsca w turze { $turn } na { $to } miejsce.
replay = 🎞️ { $board }, w { $turns } { $turns ->
    [one] turze
   *[other] turach
}
replay_alt = { $board }, tura po turze, a potem podium:
button_replay = Powtórka
race_again = 🔁 { $host } otwiera kolejny wyścig.
race_again_with = 🔁 { $host } otwiera kolejny wyścig. { $who }: jeszcze raz?
race_ended = Wyścig zakończono bez wyniku.
race_idle = Przez { $minutes } { $minutes ->
        [one] minutę
        [few] minuty
       *[other] minut
    } nic się nie działo, więc wyścig zamknięto bez wyniku.
race_deserted = Wszyscy wyszli, więc wyścig zamknięto bez wyniku.
race_channel_gone = Kanał zniknął, więc wyścig zamknięto bez wyniku.
race_seated = Ścigasz się jako { $racer }.
race_left = Opuszczasz wyścig i zajmujesz ostatnie miejsce.
race_left_lobby = Opuszczasz poczekalnię.
race_kicked = { $member } wypada z wyścigu.
race_who_wins = 🔮 Kto wygra? Masz jeden typ, a trafiony daje teraz { $points } { $points ->
    [one] punkt
    [few] punkty
   *[other] punktów
}.
race_ping_on = 🔔 **Nowy wyścig** będzie cię pingować, dopóki się ścigasz. Kliknij tu ponownie, by to wyłączyć.
race_ping_off = 🔕 **Nowy wyścig** nie będzie cię pingować.
race_backed = 🔮 Twój typ: { $racer }. Jeśli trafisz, a do końca dotrwają co najmniej dwie osoby, dostaniesz { $points } { $points ->
        [one] punkt
        [few] punkty
       *[other] punktów
    }.
race_your_place = Po turze { $turn } zajmujesz **{ $place }** miejsce na { $racers }.
race_is_over = Ten wyścig się skończył, więc nic się nie ruszyło. **Nowy wyścig** otworzy kolejny.
race_turn_taken = Tę turę już rozegrano, więc nic się nie ruszyło. Plansza została odświeżona.
race_lobby_closed = Wyścig ruszył, poczekalnia jest zamknięta. `/wyścig typuj` i `/wyścig opuść` nadal działają.
race_outdated = Ten przycisk był nieaktualny, więc nic się nie zmieniło.
no_race = Na tym kanale nie ma wyścigu. Otwórz go przez `/wyścig utwórz`.
no_such_board = Nie ma planszy { $typed }. Do wyboru: { $boards }.
race_exists = Na tym kanale jest już wyścig. `/wyścig plansza` go pokaże, a `/wyścig zakończ` przerwie.
race_exists_in_lobby = Na tym kanale jest już wyścig. Wejdź przez `/wyścig dołącz` albo przerwij go przez `/wyścig zakończ`.
race_already_in = Już bierzesz udział jako { $racer }. Pionek zmienisz przez `/wyścig dołącz pionek:`.
race_has_started = Ten wyścig już ruszył. Wskaż zwycięzcę przez `/wyścig typuj` i dołącz do następnego.
race_was_kicked = Wyrzucono cię z tego wyścigu. Możesz dołączyć do następnego.
race_full = Ten wyścig ma komplet: { $most } { $most ->
        [one] pionek
        [few] pionki
       *[other] pionków
    }. Wskaż zwycięzcę przez `/wyścig typuj` albo otwórz wyścig na innym kanale.
race_piece_taken = Ten pionek jest zajęty: { $racer }. Wybierz inny z listy.
race_not_in = Nie ma cię w tym wyścigu, więc nie masz czego opuszczać.
race_no_place = Nie ma cię w tym wyścigu. Do następnego wejdziesz przez `/wyścig dołącz`.
race_member_not_in = { $member } nie bierze udziału w tym wyścigu. `/wyścig plansza` pokaże, kto się ściga.
race_contested = Ściga się kilka osób, więc potrzeba uprawnienia Zarządzanie wiadomościami lub serwerowej roli gospodarza. Możesz się wycofać przez `/wyścig opuść`.
race_slowed = Ten serwer wymaga między turami co najmniej { $seconds } { $seconds ->
    [one] sekundy
   *[other] sekund
}, więc ten wyścig też.
race_not_the_host = Może to zrobić tylko gospodarz wyścigu albo ktoś z uprawnieniem Zarządzanie wiadomościami lub serwerową rolą gospodarza.
race_starter_not_in = Wyścig mogą rozpocząć tylko zawodnicy. Najpierw kliknij **Dołącz**.
race_only_racers = Mogą to zrobić tylko zawodnicy. Wskaż zwycięzcę przez `/wyścig typuj` i dołącz do następnego wyścigu.
race_hosts_time = Na razie wyścig może rozpocząć tylko gospodarz. Każdy zawodnik będzie mógł to zrobić { $when }.
race_hosted = To wyścig z gospodarzem, więc może to zrobić tylko gospodarz albo ktoś z uprawnieniem Zarządzanie wiadomościami lub serwerową rolą gospodarza.
race_empty = Nikt jeszcze nie dołączył. Kliknij **Dołącz** albo poczekaj na chętnych.
race_too_many_pings = Chętnych jest już { $most }, a to limit. Wypatruj następnego wyścigu na tym kanale.
race_alone = Wyścig wymaga dwóch pionków, a ten otwarto z `boty:0`. Poczekaj, aż ktoś dołączy.
race_cooldown = Właśnie rozegrano turę { $turn }. Odstęp jest wspólny dla kanału: spróbuj za { $seconds } { $seconds ->
        [one] sekundę
        [few] sekundy
       *[other] sekund
    }.
race_already_backed = Masz już swój typ: { $racer }. Na wyścig przypada tylko jeden.
race_past_halfway = Lider jest za półmetkiem, więc typowanie zamknięte. Następnym razem typuj wcześniej.
race_too_many_predictions = Ten wyścig ma już { $most } { $most ->
        [one] typ
        [few] typy
       *[other] typów
    }, a to limit. Typuj w następnym.
race_no_such_racer = Wśród tych, którzy mogą jeszcze wygrać, { $typed } nie pasuje do nikogo albo pasuje do kilku. Wybierz z listy, która pojawia się podczas pisania.
race_proof = Każdy rzut wynika z sekretu zapieczętowanego przy otwarciu poczekalni.
race_proof_throws = Każdy rzut kostką wynika z sekretu zapieczętowanego przy otwarciu poczekalni, a boty pieczętowały każdy gest przed twoim.
race_proof_no_dice = Wyścig nie ruszył, więc nie było żadnego rzutu.
race_proof_die = To polecenie odtwarza pierwszy rzut w turze 1 dla pozycji startowej 1 ({ $racer }). Wypadło **{ $face }**:
race_proof_verify = To polecenie odtwarza cały wyścig z pliku i sprawdza go od pieczęci po zwycięzcę:
drawn_sign = { $sign ->
   *[pit] Dół: koniec
    [jackpot] Fortuna
    [treasure] Skarb
    [pirates] Piraci
    [ladder] Drabina
    [chute] Zjazd
    [boost] Turbo
    [setback] Poślizg
    [restart] Na start
}
drawn_tiger = { $speed } na turę
drawn_doubles = Dublet +{ $steps }
drawn_bump = Tłok −1
drawn_cup_stars = Gwiazdki
drawn_exact = Dokładny rzut na metę
race_alt_lobby = { $board }: { $pieces } { $pieces ->
        [one] pionek
        [few] pionki
       *[other] pionków
    } na starcie. { $about }
race_alt = { $board }, tura { $turn }.
race_alt_winner = Wygrywa { $piece }.
race_alt_tiger = Tygrys jest na polu { $square }.
race_alt_piece = { $place }: { $piece }, { $at }.
race_alt_more = I jeszcze { $more }.
race_sketch_more = i jeszcze { $more }
at_home = na mecie
at_square = pole { $square }
at_square_of_lap = okrążenie { $lap }, pole { $square }
at_line = okrążenie { $lap }, na linii
at_stars = gwiazdki: { $stars } z { $goal }
at_with_cup_stars = { $at }, { $stars } { $stars ->
        [one] gwiazdka
        [few] gwiazdki
       *[other] gwiazdek
    } w pucharze
button_showdown = Starcie
button_open_race = Otwórz wyścig
menu_piece = Wybierz pionek
race_tally = 🏆 Dotychczasowe wygrane: { $wins }
