command_event_new = Planifier un jeu qui démarre tout seul
command_event_list = Affiche les événements à venir de ce serveur
command_event_cancel = Annule un événement et ses répétitions
option_event_game = À quoi jouer
option_at = Quand, dans le fuseau du serveur : 20:00, vendredi 20h, demain 18h30, dans 2h
option_title = Un nom pour l'événement
option_prize = Ce que tu offres à qui gagne
option_event_board = Le plateau de la course (par défaut : Face-à-face)
option_races = Le nombre de courses de la série (par défaut : 1)
option_ping = Un rôle à mentionner une fois, dix minutes avant
option_repeat = Le refaire à la même heure locale
option_event = Quel événement
help_events_advice = Appuie sur **Rejoindre** pour un événement. Je te préviens dix minutes avant : **Je suis là** garde ta place. Ses points ne comptent pas dans les plafonds du jour.
event_race_title = Soirée course
event_tournament_title = Soirée tournoi
event_starts = Début : { $time } ({ $when }).
event_prize = 🎁 Prix : { $prize }
event_races = 🏁 { $races ->
    [1] Une course
   *[other] Une série de { $races } courses
} sur le plateau { $board }
event_tournament = 🏆 Pierre-feuille-ciseaux à élimination directe, au meilleur de trois
event_daily = Chaque jour
event_weekly = Chaque semaine
event_monthly = Chaque mois
event_joined = Inscriptions : { $joined } sur { $most }
event_nobody_yet = Appuie sur **Rejoindre**, et je te préviens le moment venu.
event_waiting_list = En attente : { $waiting }
event_you_joined = C'est noté. Je te préviens le moment venu.
event_you_wait = Tu es numéro { $place } sur la liste d'attente. Sois là au départ pour prendre une place restée libre.
event_call_soon = Ça commence bientôt !
event_call_start = C'est l'heure !
event_waits = J'attends la fin de la partie de ce salon. Si elle dure encore { $when }, cet événement est annulé.
event_series_waits = La prochaine course attend la fin de celle de ce salon.
event_under_way = En cours, ci-dessous.
event_race_of = La course { $race } sur { $races } suit ci-dessous.
event_line_up = Départ { $when }. Appuie sur **Je suis là** pour jouer.
lobby_too_few = Il restait trop peu de monde pour jouer, c'est donc fermé.
event_late = J'étais hors ligne à l'heure prévue, donc ça démarre en retard.
event_lobby_closed = J'ai fermé les inscriptions ouvertes ici pour faire de la place.
event_table = Après { $played } { $played ->
    [one] course
   *[other] courses
} sur { $races } :
event_row = { $place } { $player } · { $beaten } { $beaten ->
    [one] personne battue
   *[other] personnes battues
}{ $wins ->
    [0] { "" }
    [one] { " " }· { $wins } victoire
   *[other] { " " }· { $wins } victoires
}
event_won = 🏆 { $count ->
    [1] { $winners } remporte l'événement !
   *[other] { $winners } se partagent la victoire !
}
event_no_winner = Aucun résultat ne compte : personne ne gagne.
event_too_few = Annulé : pas assez de monde. Il faut { $fewest } personnes.
event_busy = Annulé : un autre événement a occupé le salon pendant { $minutes } minutes.
event_missed = Annulé : j'étais hors ligne à l'heure prévue, { $time }, et plus de { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
} après.
event_stopped = Annulé : sa partie s'est fermée sans résultat.
event_cancelled = Annulé par l'organisation.
event_you_cancelled = Annulé, avec ses répétitions : { $title }
event_list_title = Événements
event_none = Aucun événement prévu. L'organisation peut en programmer un avec `/événement créer`.
event_needs_organiser = Il faut Gérer les messages, Gérer le serveur ou le rôle de `/paramètres rôle_hôte`. Adresse-toi à quelqu'un qui a l'un des trois.
event_too_many = Ce serveur a { $most } { $most ->
    [one] événement
   *[other] événements
}, c'est la limite. Libère une place avec `/événement annuler`.
event_ping_everyone = Je ne mentionne pas tout le serveur. Choisis un rôle que l'on prend volontairement.
event_cannot_post = Je ne peux pas écrire de moi-même dans ce salon, l'événement n'aura donc pas lieu. Donne-moi ici Voir le salon et Envoyer des messages avant le début.
event_silent_role = Mentionner { $role } ne préviendra personne. Dans les paramètres du rôle, permets à tout le monde de le mentionner.
event_text_too_long = { $typed } fait { $length } caractères. Réduis à { $most }.
event_unknown = { $typed } ne correspond à aucun événement de ce serveur, ou à plusieurs. Choisis une suggestion, ou donne un identifiant de `/événement liste`.
event_starts_itself = C'est un événement : seules l'horloge et l'organisation peuvent le lancer.
event_already_in = Tu as déjà rejoint cet événement. **Quitter** t'en retire.
event_not_in = Tu n'as pas rejoint cet événement. **Rejoindre** t'y inscrit.
event_full = Cet événement est complet, et { $most } autres personnes attendent. Réessaie si quelqu'un part.
event_entries_closed = Les inscriptions à cet événement sont closes. `/événement liste` montre les prochains.
at_unknown = Je ne comprends pas { $typed } comme une heure. Essaie `20:00`, `vendredi 20h`, `demain 18h30` ou `dans 2h`. Les heures sont dans le fuseau du serveur, { $zone }.
at_no_hour = Il manque l'heure dans { $typed }. Ajoutes-en une, comme `20:00`.
at_no_such_day = { $typed } n'est pas dans le calendrier. Vérifie la date, et le jour de la semaine si tu l'as donné.
at_skipped = { $typed } n'existe pas dans le fuseau { $zone }, à cause du changement d'heure. Choisis une autre heure.
at_ambiguous = { $typed } est ambigu : ça peut être { $times }. Choisis une suggestion, ou écris-le en entier, comme `2027-01-08 20:00`.
at_past = { $typed } est déjà passé : dans le fuseau du serveur, { $zone }, c'était { $when }. Choisis une heure à venir.
at_too_far = { $typed } est dans plus de { $days } jours. Choisis une date plus proche.
at_weekdays =
    lundi, lun
    mardi, mar
    mercredi, mer
    jeudi, jeu
    vendredi, ven
    samedi, sam
    dimanche, dim
at_months =
    janvier, janv, jan
    février, févr, fév
    mars
    avril, avr
    mai
    juin
    juillet, juil
    août
    septembre, sept, sep
    octobre, oct
    novembre, nov
    décembre, déc
at_days =
    aujourd'hui, auj
    demain
    après-demain, après demain
at_units =
    s, sec, seconde, secondes
    m, mn, min, minute, minutes
    h, heure, heures
    j, jour, jours
    sem, semaine, semaines
at_signs =
    m, mn, min, minutes
    h, heure, heures
    er
at_parts =
    au petit matin
    matin
    en journée
    après-midi, de l'après-midi, aprem
    soir
    nuit
at_hours =
    midi
    minuit
    cette nuit
    ce matin
at_numbers =
    un, une
at_links =
    dans, d'ici, plus tard
    prochain, prochaine
    une demi-, une demi, et demie, et demi
    et
    ce, cet
    chaque, tous les
    à, le, la, de, du, vers
at_date_order = day-month
at_examples =
    dans 1h
    20:00
    demain 20:00
    vendredi 20:00
    samedi 20:00
event_unseen = ⚠️ Je ne peux pas y publier
menu_join_event = Rejoindre un événement
event_elsewhere = Cet événement est dans { $channel }. Lance la commande là-bas, où il te faut Gérer les messages.
event_may_not_ping = Tu ne pourrais pas mentionner { $role } toi-même, donc je ne le ferai pas pour toi. Choisis un rôle que tout le monde peut mentionner.
command_event_edit = Modifier un événement en gardant sa liste
command_event_skip = Sauter la prochaine date d'un événement récurrent
option_places = Le nombre maximal de joueurs
button_list = Liste
button_table = Classement
menu_remove = Retirer quelqu'un de la liste
event_list_key = ✅ est là · ⏳ en liste d'attente
event_tie_break = Les ex æquo sont départagés aux victoires, puis à la dernière course.
event_call_check_in = Ça commence bientôt ! Appuie sur **Je suis là** pour garder ta place.
event_call_moved = L'heure a changé.
event_you_are_here = ✅ Ta présence est notée.
event_was_removed = L'organisation a retiré ton nom de cet événement. Tu peux rejoindre le prochain.
event_wrong_option = `{ $option }` ne va pas avec ce jeu. Retire cette option.
event_has_begun = L'événement a commencé : `jeu`, `quand` et `courses` ne peuvent plus changer.
event_does_not_repeat = Cet événement ne se répète pas. `/événement annuler` l'annule.
event_skipped = Cette date est sautée. La prochaine : { $time }.
event_next_skipped = La soirée en cours continue. Celle du { $time } est sautée.
event_you_edited = Enregistré : { $title }, { $time }.
event_game_aside = La partie en cours ici continue avec ses boutons.
event_fortnightly = Toutes les deux semaines
event_monthly_weekday = Chaque mois, ce jour de la semaine
at_range = { $typed } va d'une heure à une autre. Donne seulement le début.
at_repeats = { $typed } se répète. Donne ici la première date, et la fréquence dans `répéter`.
