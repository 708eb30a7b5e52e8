command_season = Vois la saison du mois, une saison passée ou le panthéon
option_season_month = Une saison passée, comme 2027-03 ou mars (par défaut : ce mois-ci)
not_a_month = { $typed } n'est pas un mois. Choisis dans la liste, ou écris-le comme `2027-03`.
season_to_come = Cette saison ({ $month }) n'a pas commencé. `/saison` montre celle en cours.
no_such_season = Personne n'a marqué ici en { $month }, donc pas de saison. `/saison` montre celle en cours.
season_title = 👑 Saison · { $month }
season_ends = Elle se termine { $time }.
season_over = Elle est terminée, et voici son classement final.
season_empty = Personne n'a de points dans cette saison.
season_won = { $player } remporte la saison !
season_corrected = Ce podium a été corrigé après la fin de la saison.
season_ties = À égalité, l'avantage va à qui a atteint le score en premier.
button_season_table = Tout le classement
button_fame = Panthéon
fame_title = 🏛️ Panthéon
fame_empty = Aucune saison n'a encore été remportée. Une saison se termine avec son mois.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] Je ne peux ni donner ni retirer { $subject } sans la permission Gérer les rôles. Ajoute-la à mon rôle, puis relance `/paramètres rôle_champion:`.
    [role-too-high] Je ne peux ni donner ni retirer { $subject }, qui est au-dessus de mon rôle. Place le mien plus haut dans Paramètres du serveur → Rôles, puis relance `/paramètres rôle_champion:`.
    [role-gone] Le rôle de champion a été supprimé. Choisis-en un autre avec `/paramètres rôle_champion:`.
    [role-moderates] { $subject } a maintenant des pouvoirs de modération, donc je ne l'ai pas donné à qui a gagné.
    [member-left] La personne qui a gagné a quitté le serveur, donc personne n'a reçu { $subject }.
    [channel-gone] Le salon d'un podium a été supprimé. Choisis-en un autre avec `/paramètres annonces:`.
    [channel-shut] Je n'ai pas pu afficher un podium dans { $subject }, où il me faut Voir le salon et Envoyer des messages. Il est dans `/saison`.
   *[other] Discord a refusé les honneurs d'une saison, pour { $subject }.
}
