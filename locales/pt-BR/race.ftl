command_race_new = Abra uma sala de corrida neste canal
option_board = O tabuleiro da corrida (padrão: Circuito, ou o do servidor)
option_computers = Quantos computadores (CPU) correm
option_auto = Jogar um turno automático a cada tantos segundos
option_cooldown = Segundos entre turnos (padrão: 2), ou para pensar no Confronto (padrão: 10)
option_hosted = Só você ou a moderação pode começar, apressar ou pausar, e você não precisa correr
command_race_join = Entre na corrida deste canal ou mude sua peça
option_piece = Sua figura no tabuleiro
option_label = Até três letras ou dígitos, desenhados na sua peça
command_race_leave = Saia da corrida; depois da largada, você fica em último lugar
command_race_board = Mostre o tabuleiro de novo no fim do canal
command_race_predict = Adivinhe quem vence, antes de alguém chegar à metade
option_racer = Quem vai vencer
command_race_end = Encerre a corrida deste canal
command_race_kick = Tire alguém da corrida
command_turn = Role os dados de todas as peças da corrida
stage_turn = Turno { $turn }
stage_finish = Chegada
computer_racer = CPU { $piece }
button_take_turn = Jogar turno
button_pause = Pausar
button_resume = Continuar
button_where = Onde estou?
button_race_again = Mais uma
button_predict = Palpitar
button_ping = Me chame na próxima
menu_board = Tabuleiro
menu_racers = Quem vai vencer?
menu_racers_from = Quem vai vencer? ({ $first } a { $last })
lobby_hosted = Só o anfitrião ou um moderador pode começar.
lobby_needs_another = Pode começar quando alguém entrar.
lobby_alone = Se ninguém entrar, você corre contra três CPUs.
lobby_racers = { $racers } { $racers ->
    [1] piloto
   *[other] pilotos
}
race_playing = ▶️ Um turno a cada { $seconds } segundos.
race_paused = ⏸️ Em pausa. Se ninguém apertar **Continuar**, a corrida fecha { $when }.
race_blocked = ⏸️ Pausada: não consegui mostrar os turnos. Preciso de Ver canal e Enviar mensagens aqui.
race_won = 🏆 { $racer } vence a corrida!
race_predicted = 🔮 { $player } acertou o palpite: { $paid }
race_many_predicted = 🔮 Palpite certo de { $who }.
story_lead = { $changes ->
    [0] 👑 { $racer } assumiu a ponta no turno { $turn } e não a perdeu mais.
    [one] 👑 A liderança mudou uma vez: { $racer } assumiu a ponta no turno { $turn }.
    *[other] 👑 A liderança mudou { $changes } vezes. { $racer } assumiu a ponta de vez no turno { $turn }.
    }
story_comeback = 📈 Maior recuperação: { $racer }, do { $from } para o { $to } lugar desde o turno { $turn }.
replay = 🎞️ { $board }, em { $turns } { $turns ->
        [1] turno
       *[other] turnos
    }
replay_alt = { $board }, turno a turno, e depois o pódio:
button_replay = Rever
race_again = 🔁 { $host } abriu outra corrida.
race_again_with = 🔁 { $host } abriu outra corrida. { $who }: mais uma?
race_ended = Esta corrida foi encerrada sem resultado.
race_idle = Nada aconteceu por { $minutes } minutos, então a corrida fechou sem resultado.
race_deserted = Todo mundo saiu, então a corrida fechou sem resultado.
race_channel_gone = O canal sumiu, então a corrida fechou sem resultado.
race_seated = Você corre como { $racer }.
race_left = Você saiu da corrida e fica em último lugar.
race_left_lobby = Você saiu da sala.
race_kicked = { $member } está fora da corrida.
race_who_wins = 🔮 Quem vai vencer? Você tem um palpite, e acertar agora vale { $points } { $points ->
        [1] ponto
       *[other] pontos
    }.
race_ping_on = 🔔 **Mais uma** vai chamar você enquanto continuar correndo. Aperte aqui de novo para parar.
race_ping_off = 🔕 **Mais uma** não vai chamar você.
race_backed = 🔮 Seu palpite é { $racer }. Se acertar, e duas ou mais pessoas correrem até o fim, vale { $points } { $points ->
        [1] ponto
       *[other] pontos
    }.
race_your_place = Após o turno { $turn }, você está em **{ $place }** lugar de { $racers }.
race_is_over = Essa corrida acabou, então nada se moveu. **Mais uma** abre outra.
race_turn_taken = Esse turno já foi jogado, então nada se moveu. O tabuleiro foi atualizado.
race_lobby_closed = A corrida começou e a sala fechou. `/corrida palpitar` e `/corrida sair` ainda funcionam.
race_outdated = Esse botão estava desatualizado, então nada mudou.
no_race = Não há corrida neste canal. Abra uma com `/corrida criar`.
no_such_board = Não existe tabuleiro chamado { $typed }. Escolha { $boards }.
race_exists = Este canal já tem uma corrida. `/corrida tabuleiro` mostra como ela está, e `/corrida encerrar` a encerra.
race_exists_in_lobby = Este canal já tem uma corrida. Use `/corrida entrar` para participar ou `/corrida encerrar` para encerrá-la.
race_already_in = Você já está dentro, como { $racer }. `/corrida entrar peça:` troca sua peça.
race_has_started = Esta corrida já começou. Adivinhe quem vence com `/corrida palpitar` e entre na próxima.
race_was_kicked = Tiraram você desta corrida. Dá para entrar na próxima.
race_full = Esta corrida lotou, com { $most } peças. Adivinhe quem vence com `/corrida palpitar` ou abra uma em outro canal.
race_piece_taken = Essa peça já está em uso: { $racer }. Escolha outra da lista.
race_not_in = Você não está nesta corrida, então não precisa sair.
race_no_place = Você não está nesta corrida. Entre na próxima com `/corrida entrar`.
race_member_not_in = { $member } não está nesta corrida. `/corrida tabuleiro` mostra quem está.
race_contested = Há várias pessoas correndo, então isso exige a permissão Gerenciar mensagens ou o cargo de anfitrião. Você pode desistir com `/corrida sair`.
race_slowed = Este servidor exige pelo menos { $seconds } { $seconds ->
        [1] segundo
       *[other] segundos
    } entre turnos, e esta corrida segue isso.
race_not_the_host = Só quem abriu a corrida, ou tem a permissão Gerenciar mensagens ou o cargo de anfitrião, pode fazer isso.
race_starter_not_in = Só pilotos podem dar a largada. Aperte **Entrar** primeiro.
race_only_racers = Só pilotos podem fazer isso. Adivinhe quem vence com `/corrida palpitar` e entre na próxima.
race_hosts_time = Por enquanto, só quem abriu pode dar a largada. Qualquer piloto poderá fazer isso { $when }.
race_hosted = Esta corrida está no modo `conduzida`: só quem a abriu, ou tem a permissão Gerenciar mensagens ou o cargo de anfitrião, pode fazer isso.
race_empty = Ninguém entrou nesta corrida ainda. Aperte **Entrar** ou espere alguém.
race_too_many_pings = { $most } pessoas já pediram, que é o limite. Fique de olho no canal para a próxima corrida.
race_alone = Uma corrida precisa de duas peças, e esta foi aberta com `computadores:0`. Espere alguém entrar.
race_cooldown = O turno { $turn } acabou de ser jogado. O intervalo vale para o canal todo: tente em { $seconds } { $seconds ->
        [1] segundo
       *[other] segundos
    }.
race_already_backed = Seu palpite já é { $racer }, e é só um por corrida.
race_past_halfway = Quem lidera passou da metade, então os palpites fecharam. Palpite mais cedo na próxima.
race_too_many_predictions = Esta corrida tem { $most } palpites, que é o limite. Palpite na próxima.
race_no_such_racer = { $typed } não corresponde a ninguém que ainda possa vencer, ou corresponde a mais de uma peça. Escolha na lista que aparece ao digitar.
race_proof = Cada dado vem de um segredo lacrado quando a sala abriu.
race_proof_throws = Cada dado veio de um segredo lacrado quando a sala abriu, e os computadores lacraram cada jogada antes da sua.
race_proof_no_dice = A corrida nem começou, então nenhum dado foi rolado.
race_proof_die = Isto recalcula o primeiro dado do turno 1 para a vaga 1, { $racer }, que deu **{ $face }**:
race_proof_verify = Isto refaz a corrida inteira a partir do arquivo e confere tudo, do lacre à vitória:
drawn_sign = { $sign ->
    *[pit] Buraco: fora
    [jackpot] Bolada
    [treasure] Tesouro
    [pirates] Piratas
    [ladder] Escada: sobe
    [chute] Escorrega
    [boost] Turbo
    [setback] Recuo
    [restart] À largada
    }
drawn_tiger = { $speed } por turno
drawn_doubles = Iguais +{ $steps }
drawn_bump = Toque −1
drawn_cup_stars = Estrelas
drawn_exact = Chegada só no exato
race_alt_lobby = { $board }: { $pieces } { $pieces ->
        [1] peça
       *[other] peças
    } na largada. { $about }
race_alt = { $board }, turno { $turn }.
race_alt_winner = Vence a peça { $piece }.
race_alt_tiger = O tigre está na casa { $square }.
race_alt_piece = { $place }: { $piece }, { $at }.
race_alt_more = E mais { $more }.
race_sketch_more = e mais { $more }
at_home = na chegada
at_square = casa { $square }
at_square_of_lap = volta { $lap }, casa { $square }
at_line = volta { $lap }, na linha
at_stars = { $stars } de { $goal } estrelas
at_with_cup_stars = { $at }, { $stars } { $stars ->
        [1] estrela
       *[other] estrelas
    } na copa
button_showdown = Confronto
button_open_race = Abrir uma corrida
menu_piece = Escolha sua peça
race_tally = 🏆 Vitórias até agora: { $wins }
