working = Je m'en occupe…
unreadable = Je n'ai pas pu lire ce que Discord m'a envoyé, donc rien n'a changé. Réessaie, et si ça continue, préviens la personne qui héberge ce bot.
filtered = AutoMod ou le filtre de liens de Discord a bloqué ma réponse, sans doute à cause d'un nom, donc j'ai retiré les noms. Continue à jouer ; un nouveau pseudo ou un modo peut régler ça.
refused = Discord a refusé ma réponse, donc je l'ai renvoyée sans les noms. Continue à jouer, et si ça se répète, préviens la personne qui héberge ce bot.
filtered_twice = AutoMod ou le filtre de liens de Discord a bloqué ma réponse, même sans les noms. Ton action compte quand même. Demande à un modo de vérifier les règles AutoMod du serveur.
refused_twice = Discord a refusé ma réponse. Ton action compte quand même. Si ça continue, préviens la personne qui héberge ce bot.
text_only = ⚠️ Pour afficher ici plus que du texte, il me faut les permissions Intégrer des liens et Joindre des fichiers.
not_a_member = ⚠️ Ce serveur a ajouté mes commandes, mais pas moi : je ne peux mettre une partie à jour que pendant 15 minutes après un clic. Quelqu'un qui a Gérer le serveur peut [m'inviter]({ $invite }).
