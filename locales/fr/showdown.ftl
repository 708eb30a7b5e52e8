showdown_leader = 👑 Bats { $who } : **+{ $beat }** cases.
showdown_leaders = 👑 Bats le meneur tiré au sort (**+{ $beat }**) : { $who }.
showdown_you_lead = 👑 Tu mènes, et tous voient que ta case favorise { $throw }. Tu bluffes ?
showdown_throw = **À toi de jouer !**
showdown_throw_by = **Joue !** Fin { $when }.
showdown_how = Ton coup choisit aussi ton dé : voir **Mes chances**.
showdown_thrown = Coups joués : { $thrown } sur { $people }.
showdown_you_threw = ✅ **{ $throw }**, c'est noté. Tu peux encore changer.
showdown_you_missed = Les dés ont joué { $throw } pour toi.
showdown_nothing_to_throw = Tu n'as aucun coup à jouer pour l'instant.
showdown_too_late = ⏱️ C'était pour le tour précédent. Rejoue.
showdown_thinking = Les autres réfléchissent encore. Le tour se lance dès que tout le monde a joué. Fin du chrono { $when }.
showdown_knocked_out = Ton pion est éliminé, il n'a donc plus de coup. Rejoins la prochaine course.
tell_leader_threw = { $who } menait et a joué { $throw }.
tell_beat = 🎯 { $throw } a rapporté **+{ $steps }** à { $who }.
proof_throws_seal = Coups des ordis : `{ $seal }`
button_odds = Mes chances
showdown_hint = 💡 Sa case favorise { $throw }, donc { $counter } gagne, sauf bluff.
showdown_you_chose = Tu as joué { $throw }.
tell_leader_dice = { $who } menait ; les dés lui ont donné { $throw }.
odds = { $throw } { $steps } cases : { $odds }
odds_safe = sans risque
odds_finish = arrivée possible
odds_luck = { $sign } possible
odds_risk = { $hazard ->
    [banana] banane
    [crash] crash
    [chute] toboggan
    [pit] fosse
    [pirates] pirates
    [tiger] tigre
   *[several] piège
} { $count } fois sur 6
