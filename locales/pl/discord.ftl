working = Już się robi…
unreadable = Nie udało się odczytać danych od Discorda, więc nic się nie zmieniło. Spróbuj ponownie, a jeśli to się powtórzy, daj znać właścicielowi bota.
filtered = AutoMod lub filtr linków Discorda zablokował moją odpowiedź, pewnie przez nazwę gracza, więc pomijam nazwy. Grajcie dalej; pomóc może nowy pseudonim albo moderator.
refused = Discord odrzucił moją odpowiedź, więc wysyłam ją ponownie bez nazw. Grajcie dalej, a jeśli to się powtórzy, dajcie znać właścicielowi bota.
filtered_twice = AutoMod lub filtr linków Discorda zablokował moją odpowiedź nawet bez nazw. Twój ruch się liczy. Poproś moderatora o sprawdzenie reguł AutoModa na serwerze.
refused_twice = Discord odrzucił moją odpowiedź. Twój ruch się liczy. Jeśli to się powtórzy, daj znać właścicielowi bota.
text_only = ⚠️ Żeby pokazać tu coś więcej niż tekst, potrzebuję uprawnień Zamieszczanie linków i Załączanie plików.
not_a_member = ⚠️ Na serwer dodano moje komendy, ale nie mnie, więc mogę odświeżać grę tylko przez 15 minut od kliknięcia. Ktoś z uprawnieniem Zarządzanie serwerem może [mnie zaprosić]({ $invite }).
