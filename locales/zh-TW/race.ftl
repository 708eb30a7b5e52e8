command_race_new = 在這個頻道開一間賽跑等候室
option_board = 要跑哪張地圖（預設：繞圈賽，或伺服器的設定）
option_computers = 要加幾位電腦選手
option_auto = 每隔幾秒自動跑一回合
option_cooldown = 每回合間隔秒數（預設：2），或猜拳大對決的思考秒數（預設：10）
option_hosted = 只有你或管理員可以開始、推進或暫停，你不用下場跑
command_race_join = 加入這個頻道的賽跑，或更換棋子造型
option_piece = 你在地圖上的角色
option_label = 畫在棋子上的字母或數字，最多三個
command_race_leave = 退出賽跑；開跑後退出算最後一名
command_race_board = 在頻道最下方重新顯示地圖
command_race_predict = 在領先者跑到一半之前猜誰會贏
option_racer = 誰會贏
command_race_end = 結束這個頻道的賽跑
command_race_kick = 把某人踢出賽跑
command_turn = 幫場上所有棋子擲骰
stage_turn = 第 { $turn } 回合
stage_finish = 終點
computer_racer = 電腦{ $piece }
button_take_turn = 擲骰子
button_pause = 暫停
button_resume = 繼續
button_where = 我在哪？
button_race_again = 再跑一場
button_predict = 預測
button_ping = 下次揪我
menu_board = 地圖
menu_racers = 誰會贏？
menu_racers_from = 誰會贏？（{ $first } 到 { $last }）
lobby_hosted = 只有房主或管理員能開始。
lobby_needs_another = 有人加入後就能開始。
lobby_alone = 一個人開始的話，會有三位電腦選手加入。
lobby_racers = { $racers } 位選手
race_playing = ▶️ 每 { $seconds } 秒一回合。
race_paused = ⏸️ 已暫停。沒有人按**繼續**的話，賽跑會在{ $when }關閉。
race_blocked = ⏸️ 已暫停：我沒辦法顯示回合，需要「檢視頻道」和「傳送訊息」權限。
race_won = 🏆 { $racer } 勇奪第一！
race_predicted = 🔮 { $player } 猜中了：{ $paid }
race_many_predicted = 🔮 { $who } 猜中了。
story_lead = { $changes ->
    [0] 👑 { $racer } 從第 { $turn } 回合起一路領先，再也沒被超過。
   *[other] 👑 第一名換了 { $changes } 次，{ $racer } 第 { $turn } 回合起領先到底。
}
story_comeback = 📈 最強逆轉：{ $racer }，第 { $turn } 回合{ $from } → { $to }
replay = 🎞️ { $board }，共 { $turns } 回合
replay_alt = { $board }，逐回合重播，最後是頒獎台：
button_replay = 重播
race_again = 🔁 { $host } 又開了一場。
race_again_with = 🔁 { $host } 又開了一場。{ $who }：再來嗎？
race_ended = 這場賽跑已中止，不計結果。
race_idle = { $minutes } 分鐘沒有動靜，這場賽跑已關閉，不計結果。
race_deserted = 大家都退出了，這場賽跑已關閉，不計結果。
race_channel_gone = 頻道不見了，這場賽跑已關閉，不計結果。
race_seated = 你以 { $racer } 參賽。
race_left = 你退出了賽跑，算最後一名。
race_left_lobby = 你離開了等候室。
race_kicked = { $member } 已被踢出賽跑。
race_who_wins = 🔮 誰會贏？只能猜一次，現在猜中可以拿 { $points } 分。
race_ping_on = 🔔 只要你持續參賽，有人按**再跑一場**就會通知你。再按一次這個按鈕可以關掉。
race_ping_off = 🔕 有人按**再跑一場**時，不會再通知你。
race_backed = 🔮 你看好 { $racer }。如果猜中，而且至少兩位真人跑到最後，就能拿 { $points } 分。
race_your_place = 第 { $turn } 回合結束，你在 { $racers } 位選手中排在**{ $place }**。
race_is_over = 那場賽跑結束了，棋子沒有移動。按**再跑一場**開新的。
race_turn_taken = 那個回合已經跑過了，棋子沒有移動。地圖已更新。
race_lobby_closed = 已經開跑，等候室關閉了。`/賽跑 預測` 和 `/賽跑 退出` 還是能用。
race_outdated = 這個按鈕過期了，所以沒有任何變動。
no_race = 這個頻道沒有賽跑。用 `/賽跑 建立` 開一場。
no_such_board = 沒有叫{ $typed }的地圖。請選 { $boards }。
race_exists = 這個頻道已經有賽跑了。用 `/賽跑 地圖` 查看，或用 `/賽跑 結束` 停止。
race_exists_in_lobby = 這個頻道已經有賽跑了。用 `/賽跑 加入` 參賽，或用 `/賽跑 結束` 停止。
race_already_in = 你已經以 { $racer } 參賽了。用 `/賽跑 加入 棋子:` 可以換棋子。
race_has_started = 這場已經開跑。用 `/賽跑 預測` 猜冠軍，下一場再加入吧。
race_was_kicked = 你被踢出這場賽跑了，下一場可以再參加。
race_full = 這場已滿 { $most } 顆棋子。用 `/賽跑 預測` 猜冠軍，或到別的頻道開一場。
race_piece_taken = 這顆棋子有人用了：{ $racer }。請從清單挑別的。
race_not_in = 你沒有參加這場賽跑，不用退出。
race_no_place = 你沒有參加這場賽跑。下一場用 `/賽跑 加入` 吧。
race_member_not_in = { $member } 沒有參加這場賽跑。用 `/賽跑 地圖` 看有誰。
race_contested = 有好幾個人在比，所以需要「管理訊息」權限或伺服器的主持人身分組。你可以用 `/賽跑 退出` 退賽。
race_slowed = 這個伺服器規定每回合至少間隔 { $seconds } 秒，這場也一樣。
race_not_the_host = 只有房主，或有「管理訊息」權限或伺服器主持人身分組的人才能這麼做。
race_starter_not_in = 只有選手可以開始賽跑，請先按**加入**。
race_only_racers = 只有選手可以這麼做。用 `/賽跑 預測` 猜冠軍，下一場再加入吧。
race_hosts_time = 目前只有房主可以開始，{ $when }開放給所有選手。
race_hosted = 這場是主持模式，只有房主，或有「管理訊息」權限或伺服器主持人身分組的人才能這麼做。
race_empty = 還沒有人加入。按**加入**，或等別人來。
race_too_many_pings = 已經有 { $most } 人登記通知，達到上限了。下一場請留意這個頻道。
race_alone = 賽跑至少要兩顆棋子，而這場設了 `電腦數:0`。等別人加入吧。
race_cooldown = 第 { $turn } 回合才剛跑完。冷卻時間是整個頻道共用的：請 { $seconds } 秒後再試。
race_already_backed = 你已經猜 { $racer } 了，一場只能猜一次。
race_past_halfway = 領先者已經跑過一半，預測截止了。下一場早點猜吧。
race_too_many_predictions = 這場的預測已達上限 { $most } 個，下一場再猜吧。
race_no_such_racer = 還有機會贏的選手裡找不到{ $typed }，或是符合的不只一位。請從輸入時跳出的清單挑選。
race_proof = 每次擲骰的點數，都來自等候室開啟時封印的密鑰。
race_proof_throws = 每次擲骰的點數，都來自等候室開啟時就封印好的密鑰；電腦每次也都在你出拳前先封印自己的拳。
race_proof_no_dice = 這場沒有開跑，所以沒擲過骰子。
race_proof_die = 這會重算 1 號位 { $racer } 第 1 回合的第一顆骰子，當時是 **{ $face }**：
race_proof_verify = 這會照檔案重跑整場，從封印一路檢查到冠軍：
drawn_sign = { $sign ->
   *[pit] 坑洞：淘汰
    [jackpot] 頭獎
    [treasure] 寶藏
    [pirates] 海盜
    [ladder] 梯子：上
    [chute] 滑梯：下
    [boost] 加速
    [setback] 倒退
    [restart] 回起點
}
drawn_tiger = 每回合{ $speed }格
drawn_doubles = 同點 +{ $steps }
drawn_bump = 碰撞 −1
drawn_cup_stars = 累計星數
drawn_exact = 點數剛好才到終點
race_alt_lobby = { $board }：起點有 { $pieces } 顆棋子。{ $about }
race_alt = { $board }，第 { $turn } 回合。
race_alt_winner = { $piece }獲勝。
race_alt_tiger = 老虎在第 { $square } 格。
race_alt_piece = 第 { $place } 名：{ $piece }，{ $at }。
race_alt_more = 還有 { $more } 位。
race_sketch_more = 還有 { $more } 位
at_home = 終點
at_square = 第 { $square } 格
at_square_of_lap = 第 { $lap } 圈 { $square } 格
at_line = 第 { $lap } 圈起跑線
at_stars = { $stars }/{ $goal } 顆星
at_with_cup_stars = { $at }，累計 { $stars } 顆星
button_showdown = 猜拳大對決
button_open_race = 開一場賽跑
menu_piece = 選擇棋子
race_tally = 🏆 目前勝場：{ $wins }
