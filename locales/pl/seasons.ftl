command_season = Zobacz obecny sezon, miniony lub galerię sław
option_season_month = Miniony sezon, np. 2027-03 lub marzec (domyślnie: ten miesiąc)
not_a_month = { $typed } to nie miesiąc. Wybierz z listy lub wpisz w formie `2027-03`.
season_to_come = Sezon { $month } jeszcze się nie zaczął. `/sezon` pokaże obecny.
no_such_season = Sezon { $month } się nie odbył, bo nikt tu nie zdobył punktów. `/sezon` pokaże obecny.
season_title = 👑 Sezon: { $month }
season_ends = Kończy się { $time }.
season_over = Sezon się skończył, oto tabela końcowa.
season_empty = Nikt nie ma punktów w tym sezonie.
season_won = { $player } wygrywa sezon!
season_corrected = To podium poprawiono po zakończeniu sezonu.
season_ties = Przy remisie wyżej jest ten, kto pierwszy osiągnął wynik.
button_season_table = Cała tabela
button_fame = Galeria sław
fame_title = 🏛️ Galeria sław
fame_empty = Nikt jeszcze nie wygrał sezonu. Sezon kończy się wraz z miesiącem.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] Bez uprawnienia Zarządzanie rolami nie mogę nadać ani odebrać roli { $subject }. Dodaj je do mojej roli i ponów `/ustawienia rola_mistrza:`.
    [role-too-high] Nie mogę nadać ani odebrać roli { $subject }, bo jest nad moją. Przesuń moją wyżej w Ustawienia serwera → Role i ponów `/ustawienia rola_mistrza:`.
    [role-gone] Rolę mistrza usunięto. Wybierz inną przez `/ustawienia rola_mistrza:`.
    [role-moderates] Rola { $subject } ma teraz uprawnienia moderatora, więc nie nadaję jej mistrzowi.
    [member-left] Mistrza nie ma już na serwerze, więc nikt nie dostał roli { $subject }.
    [channel-gone] Kanał podium usunięto. Wybierz inny przez `/ustawienia ogłoszenia:`.
    [channel-shut] Nie udało się pokazać podium na { $subject }: potrzebuję tam uprawnień Wyświetlanie kanału i Wysyłanie wiadomości. Znajdziesz je w `/sezon`.
   *[other] Discord odrzucił wyróżnienia za sezon: { $subject }.
}
