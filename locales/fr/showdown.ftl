showdown_die = { $throw } donne { $faces }
showdown_bonuses = Bats le coup du pion de tête pour **+{ $beat }**. Lui gagne **+{ $hold }** si ses poursuivants sont plus nombreux à perdre qu'à gagner.
showdown_leader = 👑 Bats { $who } pour **+{ $beat }**.
showdown_leaders = 👑 { $who } se partagent la tête : les dés désignent le coup à battre pour **+{ $beat }**.
showdown_you_lead = 👑 Tu mènes, donc tout le monde cherche à deviner ton coup. Bats plus d'adversaires qu'il n'y en a qui te battent pour **+{ $hold }**.
showdown_their_dice = Quel dé va choisir le pion de tête ? Voici où chacun le mène :
showdown_your_dice = Tes dés mènent à :
showdown_throw = **Joue ton coup du tour { $turn }.**
showdown_throw_by = **Joue ton coup du tour { $turn }.** Fin du chrono { $when }.
showdown_time_up = **Temps écoulé.** Le prochain coup lance le tour { $turn }.
showdown_how = Appuie sur un coup pour voir où il peut te mener. Il reste secret, et tu peux en changer.
showdown_none_thrown = Personne n'a encore joué.
showdown_thrown = Coups joués : { $thrown } sur { $people }.
showdown_you_threw = Ton coup du tour { $turn } : **{ $throw }**. Il mène à :
showdown_if_beats = S'il bat le pion de tête (+{ $beat }) :
showdown_if_holds = S'il repousse les poursuivants (+{ $hold }) :
showdown_may_change = Tu peux en changer tant que le tour n'est pas joué :
showdown_you_won = 🎯 Ton coup ({ $throw }) a battu celui du pion de tête ({ $other }) : **+{ $steps }**.
showdown_you_lost = Ton coup ({ $throw }) n'a pas battu celui du pion de tête ({ $other }).
showdown_you_missed = Tu n'as pas joué, alors les dés ont choisi { $throw }.
showdown_nothing_to_throw = Tu n'as aucun coup à jouer pour l'instant.
showdown_too_late = ⏱️ Ce coup visait un tour déjà joué, donc il n'a pas compté.
showdown_thinking = Les autres réfléchissent encore. Le tour se lance dès que tout le monde a joué. Fin du chrono { $when }.
showdown_knocked_out = Ton pion est éliminé, il n'a donc plus de coup. Rejoins la prochaine course.
footer_throws_seal = Coups des ordis { $seal }
tell_leader_threw = ✊ { $wording ->
   *[0] En tête, { $who } joue **{ $throw }**.
    [1] Le coup à battre : **{ $throw }**, signé { $who }.
    [2] { $who } mène et montre **{ $throw }**.
}
tell_leader_by_lot = ✊ Les dés désignent { $who } comme cible, avec **{ $throw }**.
tell_nobody_beat = 🤝 Tout le monde a eu la même idée, donc personne ne bat ce coup.
tell_beat = 🎯 { $count ->
    [one] { $who } bat ce coup avec { $throw } : **+{ $steps }**.
   *[other] { $who } battent ce coup avec { $throw } : **+{ $steps }** par pion.
}
tell_held = 🛡️ { $won ->
    [0] Personne ne bat ce coup, et { $lost } s'y { $lost ->
        [one] casse
       *[other] cassent
    } les dents
   *[other] Mais { $lost } s'y cassent les dents, contre { $won }
} : **+{ $steps }** pour { $who }.
