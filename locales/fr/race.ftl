command_race_new = Ouvre les inscriptions à une course dans ce salon
option_board = Le plateau de la course (par défaut : Circuit, ou le choix du serveur)
option_computers = Combien d'ordis participent
option_auto = Joue un tour automatiquement à cet intervalle, en secondes
option_cooldown = Secondes entre les tours (par défaut : 2), ou de réflexion en Face-à-face (par défaut : 10)
option_hosted = Départ, accélération et pause réservés à toi et à la modération, sans devoir courir
command_race_join = Rejoins la course de ce salon, ou change de pion
option_piece = Ton pion sur le plateau
option_label = Jusqu'à trois lettres ou chiffres, dessinés sur ton pion
command_race_leave = Quitte la course ; après le départ, c'est la dernière place
command_race_board = Réaffiche le plateau en bas du salon
command_race_predict = Devine qui va gagner, avant que le pion de tête soit à mi-course
option_racer = Qui va gagner
command_race_end = Termine la course de ce salon
command_race_kick = Retire quelqu'un de la course
command_turn = Lance les dés pour tous les pions de la course
stage_turn = Tour { $turn }
stage_finish = Arrivée
computer_racer = Ordi { $piece }
button_take_turn = Lancer les dés
button_pause = Pause
button_resume = Reprendre
button_where = Où j'en suis ?
button_race_again = Rejouer
button_predict = Prédire
button_ping = M'inviter à la suivante
menu_board = Plateau
menu_racers = Qui va gagner ?
menu_racers_from = Qui va gagner ? (de { $first } à { $last })
lobby_hosted = Seuls l'hôte et la modération peuvent la lancer.
lobby_needs_another = Départ possible dès que quelqu'un s'inscrit.
lobby_alone = Si tu pars en solo, trois ordis te rejoignent.
lobby_racers = { $racers } { $racers ->
    [one] pion
   *[other] pions
}
race_playing = ▶️ Un tour toutes les { $seconds } secondes.
race_paused = ⏸️ En pause. Sans reprise, la course ferme { $when }.
race_blocked = ⏸️ En pause : je n'ai pas pu afficher les tours. Il me faut ici Voir le salon et Envoyer des messages.
race_won = 🏆 { $racer } l'emporte !
race_predicted = 🔮 { $player } l'avait prédit : { $paid }
race_many_predicted = 🔮 Bon pronostic : { $who }.
story_lead = { $changes ->
    [0] 👑 { $racer } a pris la tête au tour { $turn } et ne l'a plus lâchée.
    [one] 👑 Un seul changement en tête : { $racer } a pris les commandes au tour { $turn }.
   *[other] 👑 { $changes } changements en tête. { $racer } a pris les commandes pour de bon au tour { $turn }.
}
story_comeback = 📈 Meilleure remontée : { $racer }, de la { $from } place (tour { $turn }) à la { $to }.
replay = 🎞️ { $board }, en { $turns } { $turns ->
    [one] tour
   *[other] tours
}
replay_alt = { $board }, tour par tour, puis le podium :
button_replay = Revoir
race_again = 🔁 { $host } a ouvert une nouvelle course.
race_again_with = 🔁 { $host } a ouvert une nouvelle course. { $who } : on remet ça ?
race_ended = Cette course a été arrêtée, sans résultat.
race_idle = Rien ne s'est passé pendant { $minutes } minutes : la course est fermée, sans résultat.
race_deserted = Tout le monde est parti : la course est fermée, sans résultat.
race_channel_gone = Son salon a disparu : la course est fermée, sans résultat.
race_seated = Ton pion : { $racer }.
race_left = Tu as quitté la course, ce qui te met à la dernière place.
race_left_lobby = Ton inscription est annulée.
race_kicked = { $member } est hors course.
race_who_wins = 🔮 Qui va gagner ? Tu as un seul pronostic, et s'il est bon, il vaut maintenant { $points } { $points ->
    [one] point
   *[other] points
}.
race_ping_on = 🔔 **Rejouer** te mentionnera tant que tu continues à courir. Appuie de nouveau ici pour arrêter.
race_ping_off = 🔕 **Rejouer** ne te mentionnera pas.
race_backed = 🔮 Ton pronostic : { $racer }. Si tu as raison et qu'au moins deux personnes vont au bout, ça rapporte { $points } { $points ->
    [one] point
   *[other] points
}.
race_your_place = Après le tour { $turn }, tu es à la **{ $place }** place sur { $racers }.
race_is_over = Cette course est finie, donc rien n'a bougé. **Rejouer** en ouvre une autre.
race_turn_taken = Ce tour était déjà joué, donc rien n'a bougé. Le plateau est remis à jour.
race_lobby_closed = La course a commencé, les inscriptions sont closes. `/course prédire` et `/course quitter` marchent toujours.
race_outdated = Ce bouton était périmé, donc rien n'a changé.
no_race = Il n'y a pas de course dans ce salon. Ouvres-en une avec `/course créer`.
no_such_board = Aucun plateau ne s'appelle { $typed }. Choisis { $boards }.
race_exists = Ce salon a déjà une course. `/course plateau` l'affiche et `/course terminer` l'arrête.
race_exists_in_lobby = Ce salon a déjà une course. `/course rejoindre` t'y inscrit et `/course terminer` l'arrête.
race_already_in = Tu participes déjà : { $racer }. `/course rejoindre pion:` change ton pion.
race_has_started = Cette course a commencé. Devine qui va gagner avec `/course prédire`, et rejoins la prochaine.
race_was_kicked = On t'a fait sortir de cette course. Tu peux rejoindre la prochaine.
race_full = Cette course est complète, avec { $most } pions. Devine qui va gagner avec `/course prédire`, ou ouvres-en une dans un autre salon.
race_piece_taken = Ce pion est pris : { $racer }. Choisis-en un autre dans la liste.
race_not_in = Tu n'es pas dans cette course, il n'y a donc rien à quitter.
race_no_place = Tu n'es pas dans cette course. Rejoins la prochaine avec `/course rejoindre`.
race_member_not_in = { $member } n'est pas dans cette course. `/course plateau` montre qui y est.
race_contested = Plusieurs personnes sont en course : il faut la permission Gérer les messages ou le rôle d'hôte du serveur. Tu peux abandonner avec `/course quitter`.
race_slowed = Ce serveur impose au moins { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
} entre les tours, donc cette course aussi.
race_not_the_host = C'est réservé à l'hôte de la course, ou à qui a la permission Gérer les messages ou le rôle d'hôte du serveur.
race_starter_not_in = Il faut participer pour démarrer la course. Appuie d'abord sur **Rejoindre**.
race_only_racers = Il faut être en course pour ça. Devine qui va gagner avec `/course prédire`, et rejoins la prochaine.
race_hosts_time = Pour l'instant, c'est à l'hôte de démarrer la course. Les autres en course le pourront { $when }.
race_hosted = Dans cette course, c'est réservé à l'hôte, ou à qui a la permission Gérer les messages ou le rôle d'hôte du serveur.
race_empty = Personne n'a encore rejoint cette course. Appuie sur **Rejoindre**, ou attends que quelqu'un le fasse.
race_too_many_pings = { $most } personnes l'ont déjà demandé, c'est la limite. Guette la prochaine course dans ce salon.
race_alone = Il faut deux pions pour une course, et celle-ci a été ouverte avec `ordis:0`. Attends que quelqu'un la rejoigne.
race_cooldown = Le tour { $turn } vient d'être joué. Le délai vaut pour tout le salon : réessaie dans { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
}.
race_already_backed = Tu as déjà choisi { $racer }, et tu n'as droit qu'à un pronostic par course.
race_past_halfway = Le pion de tête a passé la mi-course, les pronostics sont clos. Tente plus tôt la prochaine fois.
race_too_many_predictions = Cette course a { $most } pronostics, c'est la limite. Tente ta chance à la prochaine.
race_no_such_racer = { $typed } ne désigne aucun pion qui peut encore gagner, ou en désigne plusieurs. Choisis dans la liste qui s'affiche quand tu écris.
race_proof = Chaque dé vient d'un secret scellé à l'ouverture des inscriptions.
race_proof_throws = Chaque dé vient d'un secret scellé à l'ouverture des inscriptions, et les ordis ont scellé chaque coup avant le tien.
race_proof_no_dice = La course n'a jamais démarré, donc aucun dé n'a été lancé.
race_proof_die = Ceci recalcule le premier dé du tour 1 pour le couloir 1, { $racer }, qui était un **{ $face }** :
race_proof_verify = Ceci rejoue toute la course à partir du fichier, et la vérifie du sceau à la victoire :
drawn_sign = { $sign ->
   *[pit] Fosse : fini
    [jackpot] Jackpot
    [treasure] Trésor
    [pirates] Pirates
    [ladder] Échelle
    [chute] Toboggan
    [boost] Turbo
    [setback] Recul
    [restart] Au départ
}
drawn_tiger = { $speed } par tour
drawn_doubles = Double +{ $steps }
drawn_bump = Choc −1
drawn_cup_stars = Total coupe
drawn_exact = Tomber pile pour finir
race_alt_lobby = { $board } : { $pieces } { $pieces ->
    [one] pion
   *[other] pions
} au départ. { $about }
race_alt = { $board }, tour { $turn }.
race_alt_winner = Le pion { $piece } gagne.
race_alt_tiger = Le tigre est sur la case { $square }.
race_alt_piece = Place { $place } : { $piece }, { $at }.
race_alt_more = Et { $more } de plus.
race_sketch_more = et { $more } de plus
at_home = à l'arrivée
at_square = case { $square }
at_square_of_lap = boucle { $lap }, case { $square }
at_line = boucle { $lap }, sur la ligne
at_stars = { $stars } { $stars ->
    [one] étoile
   *[other] étoiles
} sur { $goal }
at_with_cup_stars = { $at }, { $stars } { $stars ->
    [one] étoile
   *[other] étoiles
} de coupe
button_showdown = Face-à-face
button_open_race = Ouvrir une course
menu_piece = Choisis ton pion
race_tally = 🏆 Victoires jusqu'ici : { $wins }
