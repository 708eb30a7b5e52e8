terminal_hint =
    ターミナルで遊ぶ Rock & Roll。何も送信・保存されません。

      /rps             コンピューターと勝負。続けて r（グー）、p（パー）、s（チョキ）を入力
      /レース 作成     レースを開き、/turn でサイコロを振る
      /ヘルプ          全コマンド。オプションの例：/rps 何本勝負:3 相手:Bo

      1, もう1回, 参加  番号かラベルでボタンを押す
      as Bo            別のプレイヤーに切り替える、または新しく加える
      wait 60          その秒数だけ時間を進める
      quit
terminal_player = プレイヤー
terminal_say_who = 名前を指定してください。例：as Bo
terminal_say_seconds = 秒数を指定してください（最大1年分）。例：wait 60
terminal_you_are = { $name } に切り替えました。
terminal_buttons = ボタン：{ $buttons }
terminal_no_buttons = 押せるボタンがありません。/rps か /レース 作成 で始めるか、? でヘルプを表示してください。
terminal_which_button = 候補は{ $buttons }です。もう少し入力してください。
terminal_no_such_button = そのボタンはありません。{ $buttons }から選ぶか、? でヘルプを表示してください。
terminal_no_such_command = そのコマンドはありません。一覧は /ヘルプ でどうぞ。
terminal_which_command = もしかして：{ $commands }
terminal_no_options = /{ $command } にオプションはありません。
terminal_options = /{ $command } のオプション：
terminal_option = { $option }：{ $about }（{ $expected }）
terminal_role_given = { $player } にロール { $role } を付与。
terminal_role_taken = { $player } のロール { $role } を解除。
terminal_private = （あなただけに表示）
terminal_channel = このチャンネル
terminal_in = { $span }後
terminal_ago = { $span }前
terminal_seconds = { $count }秒
terminal_minutes = { $count }分
terminal_hours = { $count }時間
terminal_days = { $count }日
