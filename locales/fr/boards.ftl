command_board_preview = Vois un plateau et la durée de ses courses
command_board_template = Obtiens un fichier de plateau à modifier
command_board_upload = Ajoute un plateau à ce serveur, ou remplaces-en un
command_board_remove = Retire un des plateaux propres à ce serveur
option_which_board = Quel plateau
option_template_board = Le plateau de départ (par défaut : un exemple commenté)
option_board_file = Un fichier TOML. Son nom devient celui du plateau
expects_file = un fichier
menu_own_boards = Plateaux de ce serveur
board_added = Le plateau { $name } est ajouté.
board_replaced = Le plateau { $name } est remplacé. Les courses en cours gardent l'ancien.
board_length = Sur { $races } courses simulées à { $racers } pions, la moitié ont fini en { $median } { $median ->
    [one] tour
   *[other] tours
} au plus, et neuf sur dix en { $most } au plus.
board_how_to_race = Pour y courir : `/course créer plateau:{ $name }`
board_refused = Ce plateau n'a pas été ajouté : { $fault }
board_refused_advice = Corrige le fichier et importe-le de nouveau. `/plateau modèle` en donne un qui marche.
board_unfetched = Je n'ai pas pu récupérer ce fichier sur Discord, donc rien n'a changé. Joins-le de nouveau.
board_name_taken = Chaque serveur a un plateau nommé { $name }. Renomme le fichier et importe-le de nouveau.
boards_full = Ce serveur a { $most } { $most ->
    [one] plateau
   *[other] plateaux
} à lui, c'est la limite. `/plateau retirer` fait de la place.
board_not_own = Ce serveur n'a pas de plateau à lui nommé { $typed }. Choisis dans la liste.
board_removed = Le plateau { $name } est retiré. Les courses en cours le gardent, et voici son fichier.
board_template = Modifie-le dans un éditeur de texte, renomme-le et envoie-le avec `/plateau importer`.
log_board_uploaded = { $actor } a importé le plateau { $name }
log_board_removed = { $actor } a retiré le plateau { $name }
