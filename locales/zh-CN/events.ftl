command_event_new = 安排一场自动开始的游戏
command_event_list = 查看本服务器即将举行的活动
command_event_cancel = 取消活动及其后续重复
option_event_game = 玩什么
option_at = 什么时候，按服务器时区：20:00、周五晚上8点、明天18:30、2小时后
option_title = 给活动起个名字
option_prize = 你给获胜者的奖品
option_event_board = 竞速用的棋盘（默认：猜拳争霸）
option_races = 系列赛共几场（默认：1）
option_ping = 开始前十分钟 @ 一次的身份组
option_repeat = 在相同的当地时间重复举办
option_event = 哪个活动
help_events_advice = 在活动上点**加入**，我会提前十分钟提醒你，届时点**我到了**保住名额。活动积分不占每日上限。
event_race_title = 竞速之夜
event_tournament_title = 锦标赛之夜
event_starts = { $time } 开始（{ $when }）。
event_prize = 🎁 奖品：{ $prize }
event_races = 🏁 { $races ->
    [1] 单场竞速
   *[other] { $races } 场系列赛
}，棋盘：{ $board }
event_tournament = 🏆 石头剪刀布淘汰赛，三局两胜
event_daily = 每日
event_weekly = 每周
event_monthly = 每月
event_joined = 已报名：{ $joined }/{ $most }
event_nobody_yet = 点**加入**，到点我会 @ 你。
event_waiting_list = 候补：{ $waiting }
event_you_joined = 报名成功，到点我会 @ 你。
event_you_wait = 你是候补第 { $place } 位。开始时在场，就能递补没人认领的名额。
event_call_soon = 马上开始！
event_call_start = 时间到！
event_waits = 正在等本频道的游戏结束。如果{ $when }还没结束，本活动将取消。
event_series_waits = 等本频道的竞速结束后，下一场就开始。
event_under_way = 正在下方进行。
event_race_of = 第 { $race }/{ $races } 场见下方。
event_line_up = { $when }开始。点**我到了**参赛。
lobby_too_few = 剩下的人太少，已关闭。
event_late = 到点时我不在线，所以推迟开始了。
event_lobby_closed = 为了腾出位置，我关闭了这里原有的房间。
event_table = 已赛 { $played }/{ $races } 场：
event_row = { $place } { $player } · 击败 { $beaten } 人{ $wins ->
    [0] { "" }
   *[other] { " " }· { $wins } 胜
}
event_won = 🏆 { $count ->
    [1] { $winners } 赢得本次活动！
   *[other] { $winners } 并列第一！
}
event_no_winner = 没有有效成绩，因此没有冠军。
event_too_few = 已取消：报名人数不足，至少要 { $fewest } 人。
event_busy = 已取消：另一场活动占用本频道 { $minutes } 分钟。
event_missed = 已取消：开始时（{ $time }）我不在线，之后又离线了超过 { $minutes } 分钟。
event_stopped = 已取消：游戏关闭，没有结果。
event_cancelled = 已被组织者取消。
event_you_cancelled = 已取消，含后续重复：{ $title }
event_list_title = 活动
event_none = 暂无活动。组织者可用 `/活动 创建` 安排。
event_needs_organiser = 这需要“管理消息”或“管理服务器”权限，或 `/设置 主持人身份组` 指定的身份组。请找有权限的人。
event_too_many = 本服务器的活动已达上限 { $most } 个。用 `/活动 取消` 腾出位置。
event_ping_everyone = 我不会 @ 全服务器。请选一个大家可以自愿加入的身份组。
event_cannot_post = 我无法在这个频道主动发消息，活动将无法进行。请在开始前给我这里的“查看频道”和“发送消息”权限。
event_silent_role = 提及 { $role } 不会通知到任何人。请在该身份组的设置里允许任何人提及它。
event_text_too_long = { $typed }有 { $length } 个字符，请缩短到 { $most } 个以内。
event_unknown = 无法确定{ $typed }是本服务器的哪个活动。请从建议里选，或填 `/活动 列表` 中的编号。
event_starts_itself = 这是活动，只能到点自动开始，或由组织者开始。
event_already_in = 你已经报名了。点**退出**可取消。
event_not_in = 你还没报名。点**加入**即可。
event_full = 活动已满，还有 { $most } 人在候补。有人退出后再试吧。
event_entries_closed = 本活动已截止报名。用 `/活动 列表` 看看接下来有什么。
at_unknown = 我看不懂{ $typed }是什么时间。试试 `20:00`、`周五晚上8点`、`明天18:30` 或 `2小时后`。时间按服务器时区 { $zone } 计算。
at_no_hour = { $typed }没说几点。请加上，如 `20:00`。
at_no_such_day = 日历上没有{ $typed }这一天。请核对日期；如果写了星期几，也请核对。
at_skipped = { $zone } 不存在{ $typed }：时钟拨快时跳过了它。请换个时间。
at_ambiguous = { $typed }有歧义，可能是 { $times }。请从建议里选，或写完整，如 `2027-01-08 20:00`。
at_past = { $typed }已经过去了：按服务器时区 { $zone }，那是{ $when }。请选一个将来的时间。
at_too_far = { $typed }距今超过 { $days } 天。请选近一点的时间。
at_weekdays =
    周一, 星期一, 礼拜一, (一)
    周二, 星期二, 礼拜二, (二)
    周三, 星期三, 礼拜三, (三)
    周四, 星期四, 礼拜四, (四)
    周五, 星期五, 礼拜五, (五)
    周六, 星期六, 礼拜六, (六)
    周日, 周天, 星期日, 星期天, 礼拜日, 礼拜天, (日)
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
    后天
at_units =
    秒, 秒钟
    分, 分钟
    小时, 钟头, h
    天, 日
    周, 星期, 礼拜
at_signs =
    分
    点, 点钟, 时, h
    日, 号
at_parts =
    凌晨
    上午, 早上, 早晨, 早
    白天
    下午
    傍晚
    晚上, 晚, 夜里, 深夜
at_hours =
    中午, 正午
    午夜, 半夜
    今晚, 今夜
    今早, 今晨
at_numbers =
    一
    二, 两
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
    后, 之后, 以后, 过
    下, 下个
    半
    又
    这, 本
    每, 每天
    在, 的, 个, 年, 整
at_date_order = month-day
at_examples =
    1小时后
    20:00
    明天 20:00
    周五 20:00
    周六 20:00
event_unseen = ⚠️ 我无法在那里发言
menu_join_event = 参加活动
event_elsewhere = 那个活动在 { $channel }。请到那里使用此命令，你需要在那里有“管理消息”权限。
event_may_not_ping = 你自己无法提及 { $role }，所以我也不会替你提及。请选择任何人都能提及的身份组。
command_event_edit = 修改活动，保留报名名单
command_event_skip = 跳过重复活动的下一场
option_places = 最多几人参加
button_list = 名单
button_table = 积分表
menu_remove = 把某人移出名单
event_list_key = ✅ 已到场 · ⏳ 候补
event_tie_break = 同分先比胜场，再比最后一场。
event_call_check_in = 即将开始！点**我到了**保住名额。
event_call_moved = 时间有变。
event_you_are_here = ✅ 已签到。
event_was_removed = 组织者把你移出了本场活动。下一场可以再报名。
event_wrong_option = `{ $option }` 不适用于这个游戏，请去掉。
event_has_begun = 活动已经开始，不能再改 `游戏`、`时间` 和 `场数`。
event_does_not_repeat = 这个活动不会重复。可用 `/活动 取消` 取消。
event_skipped = 这一场跳过。下一场是 { $time }。
event_next_skipped = 这一场继续。{ $time } 的那一场跳过。
event_you_edited = 已保存：{ $title }，{ $time }。
event_game_aside = 原先进行中的游戏可用它的按钮继续。
event_fortnightly = 每两周
event_monthly_weekday = 每月同一周的这一天
at_range = { $typed } 是一个时间段，请只写开始时间。
at_repeats = { $typed } 是重复安排。这里写第一次的时间，频率写在 `重复`。
