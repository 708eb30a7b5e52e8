command_event_new = 安排一場自動開始的遊戲
command_event_list = 查看這個伺服器接下來的活動
command_event_cancel = 取消活動和之後的重複場次
option_event_game = 要玩什麼
option_at = 什麼時候，依伺服器時區：20:00、週五晚上8點、明天18:30、2小時後
option_title = 幫活動取個名字
option_prize = 你要送給贏家的獎品
option_event_board = 要跑哪張地圖（預設：猜拳大對決）
option_races = 系列賽要跑幾場（預設：1）
option_ping = 開始前十分鐘要提及一次的身分組
option_repeat = 在相同的當地時間再次舉辦
option_event = 哪個活動
help_events_advice = 在活動上按**加入**，我會提前十分鐘提醒你，到時按**我到了**保住名額。活動積分不佔每日上限。
event_race_title = 賽跑之夜
event_tournament_title = 錦標賽之夜
event_starts = { $time } 開始（{ $when }）。
event_prize = 🎁 獎品：{ $prize }
event_races = 🏁 { $races ->
    [1] 單場賽跑
   *[other] { $races } 場系列賽
}，地圖：{ $board }
event_tournament = 🏆 剪刀石頭布淘汰賽，三戰兩勝
event_daily = 每日
event_weekly = 每週
event_monthly = 每月
event_joined = 已報名：{ $joined }/{ $most }
event_nobody_yet = 按**加入**，時間到我會通知你。
event_waiting_list = 候補：{ $waiting }
event_you_joined = 報名成功，時間到我會通知你。
event_you_wait = 你是候補第 { $place } 位。開始時在場，就能遞補沒人認領的名額。
event_call_soon = 快開始囉！
event_call_start = 開始囉！
event_waits = 正在等這個頻道的遊戲結束。如果{ $when }還沒結束，活動就會取消。
event_series_waits = 等這個頻道的賽跑結束，就開始下一場。
event_under_way = 正在下方進行。
event_race_of = 第 { $race }/{ $races } 場在下方進行。
event_line_up = { $when }開始。按**我到了**參賽。
lobby_too_few = 剩下的人太少，已關閉。
event_late = 時間到的時候我不在線上，所以晚了點開始。
event_lobby_closed = 為了空出頻道，我關掉了這裡原本的等候室。
event_table = 已跑完 { $played }/{ $races } 場：
event_row = { $place } { $player } · 贏過 { $beaten } 人{ $wins ->
    [0] { "" }
   *[other] { " " }· { $wins } 勝
}
event_won = 🏆 { $count ->
    [1] { $winners } 贏得這次活動！
   *[other] { $winners } 並列第一！
}
event_no_winner = 沒有有效成績，所以沒有冠軍。
event_too_few = 已取消：人數不足，至少要 { $fewest } 人。
event_busy = 已取消：另一場活動佔用本頻道 { $minutes } 分鐘。
event_missed = 已取消：預定時間（{ $time }）我不在線上，之後又離線超過 { $minutes } 分鐘。
event_stopped = 已取消：遊戲關閉了，沒有結果。
event_cancelled = 主辦人取消了這個活動。
event_you_cancelled = 已取消，包含之後的重複場次：{ $title }
event_list_title = 活動
event_none = 目前沒有活動。主辦人可以用 `/活動 建立` 排一場。
event_needs_organiser = 這需要「管理訊息」或「管理伺服器」權限，或 `/設定 主持人身分組` 指定的身分組。請找有權限的人幫忙。
event_too_many = 這個伺服器的活動已達上限 { $most } 個。用 `/活動 取消` 空出位置。
event_ping_everyone = 我不會提及整個伺服器。請選大家可以自由領取的身分組。
event_cannot_post = 我無法在這個頻道主動發訊息，活動將無法進行。請在開始前給我這裡的「檢視頻道」和「傳送訊息」權限。
event_silent_role = 提及 { $role } 不會通知到任何人。請在該身分組的設定裡允許任何人提及它。
event_text_too_long = { $typed }有 { $length } 個字元，請縮短到 { $most } 個以內。
event_unknown = 無法確定{ $typed }是這個伺服器的哪個活動。請從建議挑選，或填 `/活動 清單` 裡的編號。
event_starts_itself = 這是活動，要等時間到，或由主辦人開始。
event_already_in = 你已經報名了。按**退出**可以取消。
event_not_in = 你還沒報名。按**加入**就可以了。
event_full = 活動已額滿，還有 { $most } 人在候補。有人退出再試試吧。
event_entries_closed = 這個活動已截止報名。用 `/活動 清單` 看接下來有什麼。
at_unknown = 我看不懂{ $typed }是什麼時間。試試 `20:00`、`週五晚上8點`、`明天18:30` 或 `2小時後`。時間以伺服器時區 { $zone } 為準。
at_no_hour = { $typed }沒有寫幾點。請補上，例如 `20:00`。
at_no_such_day = 月曆上沒有{ $typed }這一天。請確認日期，有寫星期幾的話也請確認。
at_skipped = { $zone } 沒有{ $typed }這個時間：時鐘調快時跳過了。請換個時間。
at_ambiguous = { $typed }不夠明確，可能是 { $times }。請從建議挑選，或完整寫出來，例如 `2027-01-08 20:00`。
at_past = { $typed }已經過了：以伺服器時區 { $zone } 來算，那是{ $when }。請選未來的時間。
at_too_far = { $typed }離現在超過 { $days } 天，請選近一點的時間。
at_weekdays =
    週一, 周一, 星期一, 禮拜一, (一)
    週二, 周二, 星期二, 禮拜二, (二)
    週三, 周三, 星期三, 禮拜三, (三)
    週四, 周四, 星期四, 禮拜四, (四)
    週五, 周五, 星期五, 禮拜五, (五)
    週六, 周六, 星期六, 禮拜六, (六)
    週日, 周日, 星期日, 星期天, 禮拜日, 禮拜天, (日)
at_months =
    1月, 01月, 一月
    2月, 02月, 二月
    3月, 03月, 三月
    4月, 04月, 四月
    5月, 05月, 五月
    6月, 06月, 六月
    7月, 07月, 七月
    8月, 08月, 八月
    9月, 09月, 九月
    10月, 十月
    11月, 十一月
    12月, 十二月
at_days =
    今天, 今日
    明天, 明日, 明
    後天
at_units =
    秒, 秒鐘
    分, 分鐘
    小時, 鐘頭, h
    天, 日
    週, 周, 星期, 禮拜
at_signs =
    分
    點, 點鐘, 時, h
    日, 號
at_parts =
    凌晨
    上午, 早上, 清晨, 早
    白天
    下午
    傍晚
    晚上, 晚間, 晚, 夜裡, 深夜
at_hours =
    中午, 正午
    午夜, 半夜
    今晚, 今夜
    今早, 今晨
at_numbers =
    一
    二, 兩
    三
    四
    五
    六
    七
    八
    九
    十
    十一
    十二
at_links =
    後, 之後, 以後, 過, 再過
    下, 下個
    半
    又
    這, 本
    每, 每天
    在, 的, 個, 年, 整
at_date_order = month-day
at_examples =
    1小時後
    20:00
    明天 20:00
    週五 20:00
    週六 20:00
event_unseen = ⚠️ 我無法在那裡發言
menu_join_event = 參加活動
event_elsewhere = 那個活動在 { $channel }。請到那裡使用此指令，你需要在那裡有「管理訊息」權限。
event_may_not_ping = 你自己無法提及 { $role }，所以我也不會替你提及。請選擇任何人都能提及的身分組。
command_event_edit = 修改活動，保留報名名單
command_event_skip = 跳過重複活動的下一場
option_places = 最多幾人參加
button_list = 名單
button_table = 積分表
menu_remove = 把某人移出名單
event_list_key = ✅ 已到場 · ⏳ 候補
event_tie_break = 同分先比勝場，再比最後一場。
event_call_check_in = 即將開始！按**我到了**保住名額。
event_call_moved = 時間有變。
event_you_are_here = ✅ 已報到。
event_was_removed = 主辦人把你移出這場活動了。下一場可以再報名。
event_wrong_option = `{ $option }` 不適用於這個遊戲，請拿掉。
event_has_begun = 活動已經開始，不能再改 `遊戲`、`時間` 和 `場數`。
event_does_not_repeat = 這個活動不會重複。可以用 `/活動 取消` 取消。
event_skipped = 這一場跳過。下一場是 { $time }。
event_next_skipped = 這一場繼續。{ $time } 的那一場跳過。
event_you_edited = 已儲存：{ $title }，{ $time }。
event_game_aside = 原本進行中的遊戲可以用它的按鈕繼續。
event_fortnightly = 每兩週
event_monthly_weekday = 每月同一週的這一天
at_range = { $typed } 是一段時間，請只寫開始時間。
at_repeats = { $typed } 是重複安排。這裡寫第一次的時間，頻率寫在 `重複`。
