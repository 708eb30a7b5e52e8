command_board_preview = Zobacz planszę i to, ile trwają na niej wyścigi
command_board_template = Pobierz plik planszy do edycji
command_board_upload = Dodaj planszę do serwera lub ją zastąp
command_board_remove = Usuń jedną z własnych plansz serwera
option_which_board = Która plansza
option_template_board = Plansza wyjściowa (domyślnie: przykład z objaśnieniami)
option_board_file = Plik TOML. Jego nazwa będzie nazwą planszy
expects_file = plik
menu_own_boards = Plansze tego serwera
board_added = Dodano planszę { $name }.
board_replaced = Zastąpiono planszę { $name }. Trwające wyścigi zostają na starej.
board_length = W symulacji (wyścigi: { $races }, zawodnicy: { $racers }) połowa wyścigów skończyła się w ciągu { $median } { $median ->
    [one] tury
   *[other] tur
}, a dziewięć na dziesięć w ciągu { $most }.
board_how_to_race = Wyścig na niej: `/wyścig utwórz plansza:{ $name }`
board_refused = Nie dodano planszy: { $fault }
board_refused_advice = Popraw plik i prześlij go ponownie. `/plansza szablon` da ci działający.
board_unfetched = Nie udało się pobrać pliku z Discorda, więc nic się nie zmieniło. Załącz go ponownie.
board_name_taken = Każdy serwer ma planszę { $name }. Zmień nazwę pliku i prześlij go ponownie.
boards_full = Serwer ma już { $most } { $most ->
    [one] własną planszę
    [few] własne plansze
   *[other] własnych plansz
}, a to limit. `/plansza wycofaj` zwolni miejsce.
board_not_own = Serwer nie ma własnej planszy { $typed }. Wybierz z listy.
board_removed = Usunięto planszę { $name }. Trwające wyścigi na niej zostają, a oto jej plik.
board_template = Edytuj plik w dowolnym edytorze tekstu, zmień nazwę i wyślij przez `/plansza prześlij`.
log_board_uploaded = { $actor }: przesłanie planszy { $name }
log_board_removed = { $actor }: usunięcie planszy { $name }
