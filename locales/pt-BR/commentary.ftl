squares = { $size } { $size ->
        [1] casa
       *[other] casas
    }
stars = { $size } { $size ->
        [1] estrela
       *[other] estrelas
    }
extra_steps = { $size } { $size ->
        [1] passo extra
       *[other] passos extras
    }
tell_off = 🚦 Foi dada a largada! { $who } { $count ->
        [1] sai
       *[other] saem
    } na frente.
tell_neck_and_neck = { $wording ->
    *[0] { $who } seguem lado a lado na ponta.
    [1] Empate na ponta entre { $who }.
    }
tell_leads_level = { $wording ->
    *[0] { $who } agora lidera esta fase.
    [1] { $who } assume a ponta nesta fase.
    }
tell_new_leader = { $wording ->
    *[0] { $who } assume a liderança!
    [1] { $who } dispara e toma a ponta!
    [2] Troca na liderança: { $who }!
    [3] { $who } rouba o primeiro lugar!
    }
tell_still_level = Segue o empate entre { $who }.
tell_holds_lead = { $wording ->
    *[0] { $who } segue na frente por { $gap }.
    [1] { $who } tem { $gap } de vantagem, a { $left } do fim.
    [2] { $who } segura a ponta, { $gap } à frente.
    }
tell_level = { $count ->
    [1] 🏅 { $who } leva a fase { $level }, valendo { $stars }.
    *[other] 🏅 { $who } dividem a fase { $level }, com { $stars } para cada.
    }
tell_pit = { $wording ->
    *[0] 🕳️ { $who } { $count ->
        [1] cai no buraco e está
       *[other] caem no buraco e estão
    } fora.
    [1] 🕳️ O chão cede sob { $who }. Fora!
    [2] 🕳️ { $who } nem { $count ->
        [1] viu
       *[other] viram
    } o buraco. Fora!
    }
tell_tiger = { $wording ->
    *[0] 🐅 O tigre pega { $who }. Fora!
    [1] 🐅 Faltou perna! { $who } { $count ->
        [1] está
       *[other] estão
    } fora, e o tigre segue com fome.
    [2] 🐅 O tigre dá o bote: { $who } { $count ->
        [1] está
       *[other] estão
    } fora.
    }
tell_tiger_wakes = 🐅 O tigre abre um olho. No próximo turno, ele caça.
tell_treasure = { $wording ->
    *[0] ⭐ { $who } { $count ->
        [1] desenterra
       *[other] desenterram
    } { $size }.
    [1] ⭐ Tesouro! { $who } { $count ->
        [1] embolsa
       *[other] embolsam
    } { $size }.
    [2] ⭐ { $who } { $count ->
        [1] acha
       *[other] acham
    } ouro: { $size }.
    }
tell_pirates = { $wording ->
    *[0] ☠️ Piratas roubam { $size } de { $who }.
    [1] ☠️ Emboscada! { $who } { $count ->
        [1] perde
       *[other] perdem
    } { $size }.
    }
tell_crash = { $wording ->
    *[0] 💥 Que desastre! { $who } { $count ->
        [1] volta
       *[other] voltam
    } à largada.
    [1] 💥 { $who } { $count ->
        [1] bate e volta
       *[other] batem e voltam
    } à largada.
    }
tell_ladder = { $wording ->
    *[0] 🪜 { $who } { $count ->
        [1] sobe
       *[other] sobem
    } { $size }.
    [1] 🪜 Escada acima! { $who } { $count ->
        [1] ganha
       *[other] ganham
    } { $size }.
    [2] 🪜 { $who } { $count ->
        [1] escala
       *[other] escalam
    } { $size }.
    }
tell_chute = { $wording ->
    *[0] 🛝 { $who } { $count ->
        [1] escorrega
       *[other] escorregam
    } { $size }.
    [1] 🛝 Ladeira abaixo! { $who } { $count ->
        [1] perde
       *[other] perdem
    } { $size }.
    [2] 🛝 { $who } { $count ->
        [1] despenca
       *[other] despencam
    } { $size }.
    }
tell_boost = { $wording ->
    *[0] 🚀 { $who } { $count ->
        [1] voa
       *[other] voam
    } { $size } à frente.
    [1] 🚀 Turbo! { $who } { $count ->
        [1] ganha
       *[other] ganham
    } { $size }.
    [2] 🚀 { $who } { $count ->
        [1] dispara
       *[other] disparam
    } { $size } pela pista.
    }
tell_setback = { $wording ->
    *[0] 🍌 { $who } { $count ->
        [1] derrapa e volta
       *[other] derrapam e voltam
    } { $size }.
    [1] 🍌 Opa! { $who } { $count ->
        [1] perde
       *[other] perdem
    } { $size }.
    [2] 🍌 { $who } { $count ->
        [1] desliza
       *[other] deslizam
    } { $size } para trás.
    }
tell_final_lap = 🔔 { $who } { $count ->
        [1] abre
       *[other] abrem
    } a última volta!
tell_overshoot = { $wording ->
    *[0] 🎯 { $who } { $count ->
        [1] precisa do número exato e não sai
       *[other] precisam do número exato e não saem
    } do lugar.
    [1] 🎯 Quase! { $who } { $count ->
        [1] passa
       *[other] passam
    } do ponto.
    }
tell_doubles = { $wording ->
    *[0] ✨ Dados iguais para { $who }: { $steps }.
    [1] ✨ { $who } { $count ->
        [1] tira
       *[other] tiram
    } dados iguais, valendo { $steps }.
    }
tell_bump = { $wording ->
    *[0] 💢 { $who } { $count ->
        [1] pega trânsito e recua
       *[other] pegam trânsito e recuam
    } um passo.
    [1] 💢 Sem espaço! { $who } { $count ->
        [1] volta
       *[other] voltam
    } um passo.
    }
tell_escape = 😅 No empurrão, { $who } { $count ->
        [1] cai
       *[other] caem
    } { $hazard ->
    [crash] na batida
    [banana] na banana
    [chute] no escorregador
    [pit] no buraco
    [pirates] nos piratas
    *[several] em armadilhas
    }, mas { $count ->
        [1] escapa
       *[other] escapam
    }.
tell_last_standing = 🌿 Só sobrou { $who }.
tell_wipe_out = 😱 Todo mundo que restava cai no mesmo turno!
tell_turn_cap = ⏱️ Esse foi o turno { $turn }, então vale a classificação.
tell_walkover = 🚪 Não sobrou mais ninguém na corrida.
tell_dead_heat = 📸 Empate total entre { $who }!
tell_short = 🥈 { $who } { $count ->
        [1] termina
       *[other] terminam
    } { $gap } atrás.
tell_cup_won = 📊 { $who } fica no topo com { $stars }.
tell_cup_tied = 📸 { $who } empatam com { $stars }, então a última fase decide.
tell_cup_unsettled = 📸 { $who } empatam com { $stars }, e nem a última fase resolve.
tell_rolls = { $who } tira { $die }
tell_roll_off = 🎲 Desempate no dado: { $rolls }.
tell_roll_off_again = { $ties ->
    [1] 🎲 Empatou, nova rolagem: { $rolls }.
    *[other] 🎲 Depois de { $ties } empates: { $rolls }.
    }
tell_several_cross = { $margin ->
        [1] 📸 Por um triz!
       *[other] 🏁
    } { $finishers } cruzam a linha, e { $who } vence por { $gap }.
tell_several_reach = { $margin ->
        [1] 📸 Por um triz!
       *[other] 🏁
    } { $finishers } chegam a { $target }, e { $who } vence por { $gap }.
position_start = largada
position_line = na linha
position_too_high = (passou)
position_cup_stars = ⭐ da copa
position_out = fora
position_left = saiu
