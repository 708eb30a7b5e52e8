terminal_hint =
    終端機版的 Rock & Roll。不會傳送或儲存任何東西。

      /rps             跟電腦玩，接著輸入剪刀、石頭或布
      /賽跑 建立       開一場賽跑，再用 /turn 擲骰
      /說明            所有指令；選項寫法如 /rps 幾戰決勝:3 對手:Bo

      1、再玩、加入    用編號或名稱按按鈕
      as Bo            切換成另一位玩家，或加入新玩家
      wait 60          快轉這麼多秒
      quit
terminal_player = 玩家
terminal_say_who = 請指定是誰，例如：as Bo
terminal_say_seconds = 請指定秒數，最多一年，例如：wait 60
terminal_you_are = 你現在是 { $name }。
terminal_buttons = 按鈕：{ $buttons }
terminal_no_buttons = 沒有按鈕可以按。用 /rps 或 /賽跑 建立 開始，或輸入 ? 看說明。
terminal_which_button = 可能是 { $buttons }，請多打幾個字。
terminal_no_such_button = 沒有這個按鈕。請從 { $buttons } 挑選，或輸入 ? 看說明。
terminal_no_such_command = 沒有這個指令。/說明 有所有指令。
terminal_which_command = 你是指 { $commands } 嗎？
terminal_no_options = /{ $command } 沒有選項。
terminal_options = /{ $command } 的選項有：
terminal_option = { $option }：{ $about }（{ $expected }）
terminal_role_given = { $player } 獲得身分組 { $role }。
terminal_role_taken = { $player } 失去身分組 { $role }。
terminal_private = （只有你看得到）
terminal_channel = 這個頻道
terminal_in = { $span }後
terminal_ago = { $span }前
terminal_seconds = { $count } 秒
terminal_minutes = { $count } 分鐘
terminal_hours = { $count } 小時
terminal_days = { $count } 天
