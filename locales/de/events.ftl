command_event_new = Ein Spiel planen, das von selbst startet
command_event_list = Zeig die kommenden Events dieses Servers
command_event_cancel = Sag ein Event samt Wiederholungen ab
option_event_game = Was gespielt wird
option_at = Wann, in der Zeitzone des Servers: 20:00, Freitag 20 Uhr, morgen 18.30, in 2h
option_title = Ein Name dafür
option_prize = Was es von dir für den Sieg gibt
option_event_board = Das Brett fürs Rennen (Standard: Showdown)
option_races = Wie viele Rennen die Serie hat (Standard: 1)
option_ping = Eine Rolle, die zehn Minuten vorher einmal gepingt wird
option_repeat = Zur selben Ortszeit wiederholen
option_event = Welches Event
help_events_advice = Drück bei einem Event **Mitmachen**. Zehn Minuten vorher pinge ich dich: Mit **Bin da** behältst du deinen Platz. Die Punkte zählen nicht zum Tageslimit.
event_race_title = Rennabend
event_tournament_title = Turnierabend
event_starts = Start: { $time } ({ $when }).
event_prize = 🎁 Preis: { $prize }
event_races = 🏁 { $races ->
    [1] Ein Rennen
   *[other] Eine Serie aus { $races } Rennen
} auf dem Brett { $board }
event_tournament = 🏆 Schere, Stein, Papier im K.-o.-System, Best of 3
event_daily = Täglich
event_weekly = Wöchentlich
event_monthly = Monatlich
event_joined = Dabei: { $joined } von { $most }
event_nobody_yet = Drück **Mitmachen**, und ich pinge dich, wenn es losgeht.
event_waiting_list = Warteliste: { $waiting }
event_you_joined = Du bist dabei. Ich pinge dich, wenn es losgeht.
event_you_wait = Du bist Nummer { $place } auf der Warteliste. Sei zum Start da, dann rückst du auf freie Plätze nach.
event_call_soon = Gleich geht's los!
event_call_start = Es geht los!
event_waits = Das Spiel in diesem Kanal muss erst enden. Läuft es { $when } noch, fällt dieses Event aus.
event_series_waits = Das nächste Rennen wartet, bis das in diesem Kanal vorbei ist.
event_under_way = Läuft, siehe unten.
event_race_of = Rennen { $race } von { $races } folgt unten.
event_line_up = Start { $when }. Drück **Bin da**, um mitzuspielen.
lobby_too_few = Es waren zu wenige zum Spielen übrig, darum ist hier Schluss.
event_late = Ich war zur Startzeit offline, deshalb geht es später los.
event_lobby_closed = Ich habe die offene Lobby hier geschlossen, um Platz zu machen.
event_table = Nach { $played } von { $races } Rennen:
event_row = { $place } { $player } · { $beaten } geschlagen{ $wins ->
    [0] { "" }
    [one] { " " }· { $wins } Sieg
   *[other] { " " }· { $wins } Siege
}
event_won = 🏆 { $count ->
    [1] { $winners } gewinnt das Event!
   *[other] { $winners } teilen sich den Sieg!
}
event_no_winner = Kein Ergebnis zählt, also gewinnt niemand.
event_too_few = Abgesagt: zu wenige dabei. Nötig sind mindestens { $fewest } Leute.
event_busy = Abgesagt: Ein anderes Event hat den Kanal { $minutes } Minuten belegt.
event_missed = Abgesagt: Ich war zur Startzeit ({ $time }) und über { $minutes } { $minutes ->
    [one] Minute
   *[other] Minuten
} danach offline.
event_stopped = Abgesagt: Das Spiel wurde ohne Ergebnis geschlossen.
event_cancelled = Von der Orga abgesagt.
event_you_cancelled = Abgesagt, samt Wiederholungen: { $title }
event_list_title = Events
event_none = Es sind keine Events geplant. Die Orga kann mit `/event neu` eins planen.
event_needs_organiser = Dafür brauchst du „Nachrichten verwalten“, „Server verwalten“ oder die Rolle aus `/einstellungen host_rolle`. Frag jemanden, der eins davon hat.
event_too_many = Dieser Server hat { $most } { $most ->
    [one] Event
   *[other] Events
}, mehr geht nicht. `/event absagen` schafft Platz.
event_ping_everyone = Ich pinge nicht den ganzen Server. Wähle eine Rolle, die man sich freiwillig holt.
event_cannot_post = Ich kann in diesem Kanal nicht selbst schreiben, darum fällt das Event aus. Gib mir hier vor dem Start „Kanal ansehen“ und „Nachrichten senden“.
event_silent_role = Ein Ping an { $role } benachrichtigt niemanden. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
event_text_too_long = { $typed } hat { $length } Zeichen. Kürz es auf { $most }.
event_unknown = { $typed } passt zu keinem oder zu mehreren Events dieses Servers. Wähle einen Vorschlag oder gib eine ID aus `/event liste` an.
event_starts_itself = Das ist ein Event, also startet es nur die Uhr oder die Orga.
event_already_in = Du bist bei diesem Event schon dabei. Mit **Verlassen** steigst du aus.
event_not_in = Du bist bei diesem Event nicht dabei. Mit **Mitmachen** steigst du ein.
event_full = Dieses Event ist voll, und { $most } weitere warten. Versuch es wieder, wenn jemand geht.
event_entries_closed = Die Anmeldung für dieses Event ist zu. `/event liste` zeigt, was kommt.
at_unknown = Ich kann { $typed } nicht als Zeit lesen. Versuch `20:00`, `Freitag 20 Uhr`, `morgen 18.30` oder `in 2h`. Es gilt die Zeitzone des Servers, { $zone }.
at_no_hour = Bei { $typed } fehlt die Uhrzeit. Ergänze eine, etwa `20:00`.
at_no_such_day = { $typed } steht nicht im Kalender. Prüf das Datum und, falls angegeben, den Wochentag.
at_skipped = { $typed } gibt es in { $zone } nicht: Da wird die Uhr vorgestellt. Wähle eine andere Zeit.
at_ambiguous = { $typed } ist mehrdeutig: Es könnte { $times } sein. Wähle einen Vorschlag oder schreib es aus, etwa `2027-01-08 20:00`.
at_past = { $typed } ist vorbei: In der Zeitzone des Servers, { $zone }, war das { $when }. Wähle eine Zeit in der Zukunft.
at_too_far = Bis { $typed } sind es über { $days } Tage. Wähle eine frühere Zeit.
at_weekdays =
    Montag, mo
    Dienstag, di
    Mittwoch, mi
    Donnerstag, do
    Freitag, fr
    Samstag, sa, sonnabend
    Sonntag, so
at_months =
    januar, jan, jänner
    februar, feb
    märz, mär, mrz, maerz
    april, apr
    mai
    juni, jun
    juli, jul
    august, aug
    september, sep, sept
    oktober, okt
    november, nov
    dezember, dez
at_days =
    heute
    morgen
    übermorgen, uebermorgen
at_units =
    s, sek, sekunde, sekunden
    m, min, minute, minuten
    h, std, stunde, stunden
    d, tag, tage, tagen
    w, woche, wochen
at_signs =
    min
    h, uhr
    ter, ten
at_parts =
    frühmorgens
    morgens, am morgen, früh, vormittag, vormittags
    tagsüber
    nachmittag, nachmittags
    abend, abends
    nacht, nachts, in der nacht
at_hours =
    mittag, mittags
    mitternacht
    heute nacht
    heute morgen
at_numbers =
    ein, eine, einer, einem, einen
at_links =
    in, später
    nächster, nächsten, nächste
    eine halbe, einer halben
    und
    diesen, dieser
    jeden, jede
    um, am, den, der, kommenden
at_date_order = day-month
at_examples =
    in 1h
    20:00
    morgen 20:00
    Freitag 20:00
    Samstag 20:00
event_unseen = ⚠️ Dort kann ich nicht posten
menu_join_event = Bei einem Event mitmachen
event_elsewhere = Dieses Event ist in { $channel }. Führ den Befehl dort aus, denn dort brauchst du „Nachrichten verwalten“.
event_may_not_ping = Du könntest { $role } nicht selbst pingen, also tue ich es auch nicht für dich. Wähle eine Rolle, die alle erwähnen dürfen.
command_event_edit = Ein Event ändern, die Liste bleibt
command_event_skip = Den nächsten Termin eines wiederkehrenden Events auslassen
option_places = Wie viele höchstens mitspielen
button_list = Liste
button_table = Tabelle
menu_remove = Jemanden von der Liste streichen
event_list_key = ✅ ist da · ⏳ Warteliste
event_tie_break = Bei Gleichstand zählen erst die Siege, dann das letzte Rennen.
event_call_check_in = Gleich geht's los! Drück **Bin da**, um deinen Platz zu behalten.
event_call_moved = Der Termin hat sich geändert.
event_you_are_here = ✅ Du bist eingecheckt.
event_was_removed = Die Orga hat dich von diesem Event gestrichen. Beim nächsten kannst du mitmachen.
event_wrong_option = `{ $option }` passt nicht zu diesem Spiel. Lass es weg.
event_has_begun = Das Event läuft schon, `spiel`, `wann` und `anzahl_rennen` lassen sich nicht mehr ändern.
event_does_not_repeat = Dieses Event wiederholt sich nicht. `/event absagen` sagt es ab.
event_skipped = Dieser Termin fällt aus. Der nächste: { $time }.
event_next_skipped = Der laufende Termin geht weiter. Der am { $time } fällt aus.
event_you_edited = Gespeichert: { $title }, { $time }.
event_game_aside = Das Spiel, das hier lief, geht über seine Buttons weiter.
event_fortnightly = Alle zwei Wochen
event_monthly_weekday = Monatlich an diesem Wochentag
at_range = { $typed } ist ein Zeitraum. Gib nur den Beginn an.
at_repeats = { $typed } wiederholt sich. Gib hier den ersten Termin an und in `wiederholen`, wie oft.
