terminal_hint =
    Rock & Roll w twoim terminalu. Nic nie jest wysyłane ani zapisywane.

      /rps                zagraj z komputerem, potem wpisz papier, kamień lub nożyce
      /wyścig utwórz      otwórz wyścig, potem /turn, by rzucić
      /pomoc              wszystkie komendy; opcje dodasz tak: /rps seria:3 rywal:Bo

      1, jeszcze, dołącz  naciśnij przycisk, podając numer lub napis
      as Bo               przełącz się na innego gracza lub dodaj nowego
      wait 60             przeskocz o tyle sekund
      quit
terminal_player = Gracz
terminal_say_who = Podaj gracza, np.: as Bo
terminal_say_seconds = Podaj liczbę sekund, najwyżej rok, np.: wait 60
terminal_you_are = Teraz grasz jako { $name }.
terminal_buttons = Przyciski: { $buttons }
terminal_no_buttons = Nie ma czego nacisnąć. Zacznij od /rps lub /wyścig utwórz albo wpisz ?, by zobaczyć pomoc.
terminal_which_button = To może być { $buttons }. Wpisz więcej liter.
terminal_no_such_button = Nie ma takiego przycisku. Do wyboru: { $buttons }. Wpisz ?, by zobaczyć pomoc.
terminal_no_such_command = Nie ma takiej komendy. Listę pokaże /pomoc.
terminal_which_command = Czy chodzi o { $commands }?
terminal_no_options = /{ $command } nie ma opcji.
terminal_options = Opcje komendy /{ $command }:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } dostaje rolę { $role }.
terminal_role_taken = { $player } traci rolę { $role }.
terminal_private = (tylko dla ciebie)
terminal_channel = ten kanał
terminal_in = za { $span }
terminal_ago = { $span } temu
terminal_seconds = { $count } { $count ->
        [one] sekundę
        [few] sekundy
       *[other] sekund
    }
terminal_minutes = { $count } { $count ->
        [one] minutę
        [few] minuty
       *[other] minut
    }
terminal_hours = { $count } { $count ->
    [one] godzinę
    [few] godziny
   *[other] godzin
}
terminal_days = { $count } { $count ->
    [one] dzień
   *[other] dni
}
