terminal_hint =
    Rock & Roll no seu terminal. Nada é enviado nem guardado.

      /rps             enfrente o computador e digite pedra, papel ou tesoura
      /corrida criar   abra uma corrida, e /turn rola os dados
      /ajuda           todos os comandos; opções como em /rps melhor_de:3 oponente:Bo

      1, entrar        aperte um botão pelo número ou pelo nome
      as Bo            troque de pessoa ou traga uma nova
      wait 60          avance esses segundos
      quit
terminal_player = Jogador
terminal_say_who = Diga quem, como em: as Bo
terminal_say_seconds = Diga quantos segundos, até um ano, como em: wait 60
terminal_you_are = Agora você é { $name }.
terminal_buttons = Botões: { $buttons }
terminal_no_buttons = Não há botão para apertar. Comece com /rps ou /corrida criar, ou digite ? para ajuda.
terminal_which_button = Pode ser { $buttons }. Digite mais um pouco.
terminal_no_such_button = Esse botão não existe. Escolha entre { $buttons }, ou digite ? para ajuda.
terminal_no_such_command = Esse comando não existe. /ajuda lista todos.
terminal_which_command = Você quis dizer { $commands }?
terminal_no_options = /{ $command } não tem opções.
terminal_options = As opções de /{ $command } são:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } recebe o cargo { $role }.
terminal_role_taken = { $player } perde o cargo { $role }.
terminal_private = (só você)
terminal_channel = este canal
terminal_in = em { $span }
terminal_ago = há { $span }
terminal_seconds = { $count } { $count ->
        [1] segundo
       *[other] segundos
    }
terminal_minutes = { $count } { $count ->
        [1] minuto
       *[other] minutos
    }
terminal_hours = { $count } { $count ->
        [1] hora
       *[other] horas
    }
terminal_days = { $count } { $count ->
        [1] dia
       *[other] dias
    }
