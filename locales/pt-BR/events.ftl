command_event_new = Agendar um jogo que começa sozinho
command_event_list = Veja os próximos eventos deste servidor
command_event_cancel = Cancele um evento e suas repetições
option_event_game = O que jogar
option_at = Quando, no fuso do servidor: 20:00, sexta 20h, amanhã 18h30, em 2h
option_title = Um nome para o evento
option_prize = O que você dá a quem vencer
option_event_board = O tabuleiro da corrida (padrão: Confronto)
option_races = Quantas corridas tem a série (padrão: 1)
option_ping = Um cargo para mencionar uma vez, dez minutos antes
option_repeat = Repetir no mesmo horário local
option_event = Qual evento
help_events_advice = Aperte **Entrar** num evento. Aviso dez minutos antes: aperte **Cheguei** para manter a vaga. Os pontos não contam para os limites diários.
event_race_title = Noite de corrida
event_tournament_title = Noite de torneio
event_starts = Início: { $time } ({ $when }).
event_prize = 🎁 Prêmio: { $prize }
event_races = 🏁 { $races ->
    [1] Uma corrida
    *[other] Uma série de { $races } corridas
    } no tabuleiro { $board }
event_tournament = 🏆 Mata-mata de pedra, papel e tesoura, melhor de três
event_daily = Diário
event_weekly = Semanal
event_monthly = Mensal
event_joined = Inscrições: { $joined } de { $most }
event_nobody_yet = Aperte **Entrar** e eu chamo você na hora.
event_waiting_list = Na espera: { $waiting }
event_you_joined = Você está dentro. Eu chamo na hora.
event_you_wait = Você é o número { $place } da lista de espera. Esteja aqui no início para pegar uma vaga livre.
event_call_soon = Já vai começar!
event_call_start = Chegou a hora!
event_waits = Esperando o jogo deste canal acabar. Se ainda estiver rolando { $when }, o evento é cancelado.
event_series_waits = A próxima corrida espera a deste canal acabar.
event_under_way = Rolando logo abaixo.
event_race_of = Corrida { $race } de { $races }, logo abaixo.
event_line_up = Começa { $when }. Aperte **Cheguei** para jogar.
lobby_too_few = Sobrou pouca gente para jogar, então foi encerrado.
event_late = Eu estava offline na hora, então vai começar com atraso.
event_lobby_closed = Fechei a sala que estava aberta aqui, para abrir espaço.
event_table = Após { $played } de { $races } corridas:
event_row = { $place } { $player } · superou { $beaten }{ $wins ->
    [0] { "" }
    [one] { " " }· { $wins } vitória
    *[other] { " " }· { $wins } vitórias
    }
event_won = 🏆 { $winners } { $count ->
        [1] vence o evento
       *[other] dividem a vitória
    }!
event_no_winner = Nenhum resultado vale, então ninguém vence.
event_too_few = Cancelado: pouca gente entrou. São necessárias { $fewest } pessoas.
event_busy = Cancelado: outro evento ocupou o canal por { $minutes } minutos.
event_missed = Cancelado: eu estava offline no horário, { $time }, e por mais de { $minutes } minutos depois.
event_stopped = Cancelado: o jogo fechou sem resultado.
event_cancelled = Cancelado pela organização.
event_you_cancelled = Cancelado, com as repetições: { $title }
event_list_title = Eventos
event_none = Nenhum evento agendado. A organização pode agendar um com `/evento criar`.
event_needs_organiser = Isso exige Gerenciar mensagens, Gerenciar servidor ou o cargo de `/ajustes cargo_anfitrião`. Peça a quem tenha.
event_too_many = Este servidor tem { $most } eventos, que é o limite. Libere uma vaga com `/evento cancelar`.
event_ping_everyone = Não menciono o servidor inteiro. Escolha um cargo que as pessoas possam optar por ter.
event_cannot_post = Não consigo postar por conta própria neste canal, então o evento não vai acontecer. Me dê Ver canal e Enviar mensagens aqui antes do início.
event_silent_role = Mencionar { $role } não vai avisar ninguém. Nas configurações do cargo, permita que qualquer um o mencione.
event_text_too_long = { $typed } tem { $length } caracteres. Reduza para { $most }.
event_unknown = { $typed } não corresponde a um único evento deste servidor. Escolha uma sugestão ou use um ID de `/evento listar`.
event_starts_itself = Isto é um evento, então só o relógio ou a organização dá a largada.
event_already_in = Você já está neste evento. **Sair** tira você dele.
event_not_in = Você não está neste evento. É só apertar **Entrar**.
event_full = Este evento lotou, e há mais { $most } na espera. Tente de novo se alguém sair.
event_entries_closed = As inscrições deste evento fecharam. `/evento listar` mostra o que vem aí.
at_unknown = Não entendi { $typed } como horário. Tente `20:00`, `sexta 20h`, `amanhã 18h30` ou `em 2h`. Vale o fuso do servidor, { $zone }.
at_no_hour = Falta a hora em { $typed }. Acrescente uma, como `20:00`.
at_no_such_day = { $typed } não existe no calendário. Confira a data e, se informou, o dia da semana.
at_skipped = { $typed } não existe em { $zone }: o relógio adianta e pula esse horário. Escolha outro.
at_ambiguous = { $typed } é ambíguo: pode ser { $times }. Escolha uma sugestão ou escreva por inteiro, como `2027-01-08 20:00`.
at_past = { $typed } já passou: no fuso do servidor, { $zone }, foi { $when }. Escolha um horário futuro.
at_too_far = { $typed } fica a mais de { $days } dias. Escolha uma data mais próxima.
at_weekdays =
    segunda, segunda-feira, seg
    terça, terça-feira, terca, terca-feira, ter
    quarta, quarta-feira, qua
    quinta, quinta-feira, qui
    sexta, sexta-feira, sex
    sábado, sabado, sáb, sab
    domingo, dom
at_months =
    janeiro, jan
    fevereiro, fev
    março, marco, mar
    abril, abr
    maio, mai
    junho, jun
    julho, jul
    agosto, ago
    setembro, set
    outubro, out
    novembro, nov
    dezembro, dez
at_days =
    hoje, hj
    amanhã, amanha
    depois de amanhã, depois de amanha
at_units =
    s, segs, segundo, segundos
    m, min, mins, minuto, minutos
    h, hr, hrs, hs, hora, horas
    d, dia, dias
    sem, semana, semanas
at_signs =
    m, min, mins, minutos
    h, hr, hrs, hs, hora, horas
    º
at_parts =
    madrugada
    manhã
    de dia
    tarde
    ao anoitecer
    noite
at_hours =
    meio-dia, meio dia
    meia-noite, meia noite
    esta noite, essa noite
    esta manhã
at_numbers =
    um, uma
at_links =
    em, daqui a, daqui, dentro de
    próximo, próxima, proximo, proxima, que vem
    meia, uma meia
    e
    este, esta, neste, nesta
    toda, todo, todas as, todos os
    às, as, à, a, ao, de, do, da, no, na, feira
at_date_order = day-month
at_examples =
    em 1h
    20:00
    amanhã 20:00
    sexta 20:00
    sábado 20:00
event_unseen = ⚠️ Não consigo publicar lá
menu_join_event = Entrar em um evento
event_elsewhere = Esse evento fica em { $channel }. Use o comando lá, onde você precisa de Gerenciar mensagens.
event_may_not_ping = Você não poderia mencionar { $role } por conta própria, então não vou fazer isso por você. Escolha um cargo que qualquer um possa mencionar.
command_event_edit = Mudar um evento, mantendo a lista
command_event_skip = Pular a próxima data de um evento que se repete
option_places = O máximo de pessoas que podem jogar
button_list = Lista
button_table = Tabela
menu_remove = Tirar alguém da lista
event_list_key = ✅ presente · ⏳ na lista de espera
event_tie_break = O desempate é por vitórias e, depois, pela última corrida.
event_call_check_in = Já vai começar! Aperte **Cheguei** para manter sua vaga.
event_call_moved = O horário mudou.
event_you_are_here = ✅ Presença confirmada.
event_was_removed = A organização tirou você deste evento. Você pode entrar no próximo.
event_wrong_option = `{ $option }` não vale para esse jogo. Deixe de fora.
event_has_begun = O evento já começou: `jogo`, `quando` e `corridas` não mudam mais.
event_does_not_repeat = Esse evento não se repete. `/evento cancelar` o cancela.
event_skipped = Esta data foi pulada. A próxima: { $time }.
event_next_skipped = A de hoje continua. Data pulada: { $time }.
event_you_edited = Salvo: { $title }, { $time }.
event_game_aside = O jogo que rolava aqui continua pelos botões dele.
event_fortnightly = A cada duas semanas
event_monthly_weekday = Todo mês, neste dia da semana
at_range = { $typed } vai de um horário a outro. Informe só o início.
at_repeats = { $typed } se repete. Ponha aqui a primeira data e a frequência em `repetir`.
