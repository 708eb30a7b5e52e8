terminal_hint =
    Rock & Roll в твоём терминале. Ничего не отправляется и не сохраняется.

      /rps             игра с компьютером, затем введи r, p или s
      /гонка создать   открыть гонку, затем /turn для броска
      /помощь          все команды; параметры пишутся так: /rps серия:3 соперник:Bo

      1, ещё, войти    нажать кнопку по номеру или надписи
      as Bo            переключиться на другого игрока или добавить нового
      wait 60          промотать столько секунд
      quit
terminal_player = Игрок
terminal_say_who = Укажи игрока, например: as Bo
terminal_say_seconds = Укажи число секунд, не больше года, например: wait 60
terminal_you_are = Теперь ты — { $name }.
terminal_buttons = Кнопки: { $buttons }
terminal_no_buttons = Нажимать нечего. Начни с /rps или /гонка создать либо введи ? для справки.
terminal_which_button = Это может быть { $buttons }. Введи подробнее.
terminal_no_such_button = Такой кнопки нет. На выбор: { $buttons }. Или введи ? для справки.
terminal_no_such_command = Такой команды нет. Список — в /помощь.
terminal_which_command = Может быть, { $commands }?
terminal_no_options = У /{ $command } нет параметров.
terminal_options = Параметры /{ $command }:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } получает роль { $role }.
terminal_role_taken = { $player } теряет роль { $role }.
terminal_private = (только тебе)
terminal_channel = этом канале
terminal_in = через { $span }
terminal_ago = { $span } назад
terminal_seconds = { $count } { $count ->
        [one] секунду
        [few] секунды
       *[other] секунд
    }
terminal_minutes = { $count } { $count ->
        [one] минуту
        [few] минуты
       *[other] минут
    }
terminal_hours = { $count } { $count ->
    [one] час
    [few] часа
   *[other] часов
}
terminal_days = { $count } { $count ->
    [one] день
    [few] дня
   *[other] дней
}
