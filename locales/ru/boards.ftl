command_board_preview = Посмотреть поле и узнать, сколько длятся гонки на нём
command_board_template = Получить файл поля для правки
command_board_upload = Добавить поле на сервер или заменить его
command_board_remove = Убрать одно из полей этого сервера
option_which_board = Какое поле
option_template_board = Какое поле взять за основу (по умолчанию: пример с пояснениями)
option_board_file = Файл TOML. Его имя станет именем поля
expects_file = файл
menu_own_boards = Поля этого сервера
board_added = Поле { $name } добавлено.
board_replaced = Поле { $name } заменено. Текущие гонки останутся на старом.
board_length = В симуляции (гонок: { $races }, гонщиков: { $racers }) половина уложилась в { $median } { $median ->
    [one] ход
    [few] хода
   *[other] ходов
}, а девять из десяти — в { $most }.
board_how_to_race = Гонка на нём: `/гонка создать поле:{ $name }`
board_refused = Поле не добавлено: { $fault }
board_refused_advice = Исправь файл и загрузи снова. Рабочий пример даст `/поле шаблон`.
board_unfetched = Я не смог получить файл от Discord, поэтому ничего не изменилось. Прикрепи его снова.
board_name_taken = Поле { $name } есть на каждом сервере. Переименуй файл и загрузи снова.
boards_full = У сервера уже { $most } { $most ->
    [one] своё поле
    [few] своих поля
   *[other] своих полей
} — это предел. Освободить место: `/поле убрать`.
board_not_own = У сервера нет своего поля { $typed }. Выбери из списка.
board_removed = Поле { $name } убрано. Текущие гонки останутся на нём, а вот его файл.
board_template = Измени файл в любом текстовом редакторе, переименуй и отправь через `/поле загрузить`.
log_board_uploaded = { $actor }: загрузка поля { $name }
log_board_removed = { $actor }: удаление поля { $name }
