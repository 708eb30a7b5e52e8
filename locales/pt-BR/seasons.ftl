command_season = Veja a temporada deste mês, uma passada ou o hall da fama
option_season_month = Uma temporada passada, como 2027-03 ou março (padrão: este mês)
not_a_month = { $typed } não é um mês. Escolha um da lista ou escreva como `2027-03`.
season_to_come = A temporada de { $month } não começou. `/temporada` mostra a atual.
no_such_season = Ninguém pontuou aqui em { $month }, então não houve temporada. `/temporada` mostra a atual.
season_title = 👑 Temporada de { $month }
season_ends = Termina { $time }.
season_over = A temporada acabou, e esta é a tabela final.
season_empty = Ninguém tem pontos nesta temporada.
season_won = { $player } vence a temporada!
season_corrected = Este pódio foi corrigido após o fim da temporada.
season_ties = No empate, vence quem chegou primeiro à pontuação.
button_season_table = Tabela completa
button_fame = Hall da fama
fame_title = 🏛️ Hall da fama
fame_empty = Ninguém venceu uma temporada ainda. Cada uma acaba com o mês.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] Não posso dar nem tirar { $subject } sem a permissão Gerenciar cargos. Adicione-a ao meu cargo e use `/ajustes cargo_campeão:` de novo.
    [role-too-high] Não posso dar nem tirar { $subject }, que está acima do meu cargo. Suba o meu em Configurações do servidor → Cargos e use `/ajustes cargo_campeão:` de novo.
    [role-gone] O cargo de campeão foi excluído. Escolha outro com `/ajustes cargo_campeão:`.
    [role-moderates] { $subject } agora tem poderes de moderação, então não o dei a quem venceu.
    [member-left] Quem venceu saiu do servidor, então ninguém recebeu { $subject }.
    [channel-gone] O canal de um pódio foi excluído. Escolha outro com `/ajustes anúncios:`.
    [channel-shut] Não consegui mostrar um pódio em { $subject }, onde preciso de Ver canal e Enviar mensagens. Ele está em `/temporada`.
    *[other] O Discord recusou a premiação de uma temporada, para { $subject }.
    }
