command_race_new = 在本频道开一个竞速房间
option_board = 竞速用的棋盘（默认：环形赛道，或服务器的设置）
option_computers = 加入几名电脑选手
option_auto = 每隔几秒自动走一回合
option_cooldown = 回合间隔秒数（默认：2），或猜拳争霸的思考秒数（默认：10）
option_hosted = 只有你或管理员能开始、推进或暂停，你可以不参赛
command_race_join = 加入本频道的竞速，或更换棋子造型
option_piece = 你在棋盘上的形象
option_label = 画在棋子上的字母或数字，最多三个
command_race_leave = 退出竞速；开赛后退出算最后一名
command_race_board = 在频道底部重新显示棋盘
command_race_predict = 在领跑者过半程前猜猜谁会赢
option_racer = 谁会赢
command_race_end = 结束本频道的竞速
command_race_kick = 把某人踢出竞速
command_turn = 为场上所有棋子掷骰
stage_turn = 第 { $turn } 回合
stage_finish = 冲线
computer_racer = 电脑{ $piece }
button_take_turn = 掷骰
button_pause = 暂停
button_resume = 继续
button_where = 我在哪？
button_race_again = 再跑一场
button_predict = 预测
button_ping = 下次叫我
menu_board = 棋盘
menu_racers = 谁会赢？
menu_racers_from = 谁会赢？（{ $first } 至 { $last }）
lobby_hosted = 只有房主或管理员能开始。
lobby_needs_another = 有人加入后即可开始。
lobby_alone = 独自开始时，会有三名电脑选手加入。
lobby_racers = { $racers } 名选手
race_playing = ▶️ 每 { $seconds } 秒一回合。
race_paused = ⏸️ 已暂停。如不继续，竞速将于{ $when }关闭。
race_blocked = ⏸️ 已暂停：我无法显示回合，需要“查看频道”和“发送消息”权限。
race_won = 🏆 { $racer } 赢得竞速！
race_predicted = 🔮 { $player } 猜中了：{ $paid }
race_many_predicted = 🔮 { $who } 猜中了。
story_lead = { $changes ->
    [0] 👑 { $racer } 从第 { $turn } 回合起一路领先，再没被超过。
   *[other] 👑 第一名易主 { $changes } 次，{ $racer } 第 { $turn } 回合起领跑到底。
}
story_comeback = 📈 最佳逆袭：{ $racer }，第 { $turn } 回合{ $from } → { $to }
replay = 🎞️ { $board }，共 { $turns } 回合
replay_alt = { $board }，逐回合回放，最后是领奖台：
button_replay = 回放
race_again = 🔁 { $host } 又开了一场。
race_again_with = 🔁 { $host } 又开了一场。{ $who }：再来一把？
race_ended = 本场竞速已被终止，不计结果。
race_idle = { $minutes } 分钟没有动静，本场竞速已关闭，不计结果。
race_deserted = 大家都退出了，本场竞速已关闭，不计结果。
race_channel_gone = 频道已不存在，本场竞速已关闭，不计结果。
race_seated = 报名成功：{ $racer }。
race_left = 你退出了竞速，记为最后一名。
race_left_lobby = 你退出了房间。
race_kicked = { $member } 已被踢出竞速。
race_who_wins = 🔮 谁会赢？只能猜一次，现在猜中可得 { $points } 分。
race_ping_on = 🔔 只要你继续参赛，有人点**再跑一场**就会 @ 你。再点一次**下次叫我**可关闭。
race_ping_off = 🔕 **再跑一场**不会再 @ 你。
race_backed = 🔮 你看好 { $racer }。如果猜中，且至少两位真人跑到最后，可得 { $points } 分。
race_your_place = 第 { $turn } 回合后，你在 { $racers } 名选手中排**{ $place }**。
race_is_over = 那场竞速已结束，棋子没有移动。点**再跑一场**开新的。
race_turn_taken = 那一回合已经走过了，棋子没有移动。棋盘已刷新。
race_lobby_closed = 竞速已开始，房间已关闭。`/竞速 预测` 和 `/竞速 退出` 仍然可用。
race_outdated = 按钮已过期，未做任何更改。
no_race = 本频道没有竞速。用 `/竞速 创建` 开一场。
no_such_board = 没有叫{ $typed }的棋盘。请选 { $boards }。
race_exists = 本频道已有竞速。用 `/竞速 棋盘` 查看，或用 `/竞速 结束` 终止。
race_exists_in_lobby = 本频道已有竞速。用 `/竞速 加入` 参赛，或用 `/竞速 结束` 终止。
race_already_in = 你已经参赛了：{ $racer }。用 `/竞速 加入 棋子:` 可换棋子。
race_has_started = 本场已经开始。用 `/竞速 预测` 猜猜冠军，下一场再加入吧。
race_was_kicked = 你已被踢出本场竞速，可以参加下一场。
race_full = 本场已满 { $most } 枚棋子。用 `/竞速 预测` 猜猜冠军，或去别的频道开一场。
race_piece_taken = 这枚棋子有人用了：{ $racer }。请从列表里另选。
race_not_in = 你没参加本场竞速，无需退出。
race_no_place = 你没参加本场竞速。下一场用 `/竞速 加入` 吧。
race_member_not_in = { $member } 没参加本场竞速。用 `/竞速 棋盘` 查看有谁。
race_contested = 有多人正在比赛，这需要“管理消息”权限或服务器的主持人身份组。你可以用 `/竞速 退出` 退赛。
race_slowed = 本服务器规定回合至少间隔 { $seconds } 秒，本场也一样。
race_not_the_host = 只有房主，或有“管理消息”权限或服务器主持人身份组的人才能这么做。
race_starter_not_in = 只有选手能开始竞速。请先点**加入**。
race_only_racers = 只有选手能这么做。用 `/竞速 预测` 猜猜冠军，下一场再加入吧。
race_hosts_time = 目前只有房主能开始。{ $when }任何选手都能开始。
race_hosted = 本场是主持模式，只有房主，或有“管理消息”权限或服务器主持人身份组的人才能这么做。
race_empty = 还没有人加入。点**加入**，或等别人来。
race_too_many_pings = 已有 { $most } 人订了提醒，达到上限。下一场请留意本频道。
race_alone = 竞速至少要两枚棋子，而本场设了 `电脑数:0`。等别人加入吧。
race_cooldown = 第 { $turn } 回合刚走完。冷却时间全频道共用：请 { $seconds } 秒后再试。
race_already_backed = 你已经选了 { $racer }，每场只能猜一次。
race_past_halfway = 领跑者已过半程，预测截止。下一场早点猜吧。
race_too_many_predictions = 本场预测已达上限 { $most } 个。下一场再猜吧。
race_no_such_racer = 无法确定{ $typed }是哪位还有机会获胜的选手。请从输入时弹出的列表里选。
race_proof = 每次掷骰的点数都由开房间时就已封印的密钥生成。
race_proof_throws = 每次掷骰的点数都由开房间时就已封印的密钥生成，电脑每次也都在你出拳前封印了自己的拳。
race_proof_no_dice = 竞速没有开始，所以没掷过骰子。
race_proof_die = 这条命令会重算 1 号位 { $racer } 第 1 回合的第一颗骰子，当时是 **{ $face }**：
race_proof_verify = 这条命令会按文件重跑整场竞速，从封印到冠军逐一核对：
drawn_sign = { $sign ->
   *[pit] 陷阱：出局
    [jackpot] 大奖
    [treasure] 宝藏
    [pirates] 海盗
    [ladder] 梯子：上
    [chute] 滑梯：下
    [boost] 加速
    [setback] 后退
    [restart] 回起点
}
drawn_tiger = 每回合{ $speed }格
drawn_doubles = 对子 +{ $steps }
drawn_bump = 碰撞 −1
drawn_cup_stars = 累计星数
drawn_exact = 点数刚好才到终点
race_alt_lobby = { $board }：起点有 { $pieces } 枚棋子。{ $about }
race_alt = { $board }，第 { $turn } 回合。
race_alt_winner = { $piece }获胜。
race_alt_tiger = 老虎在第 { $square } 格。
race_alt_piece = 第 { $place } 名：{ $piece }，{ $at }。
race_alt_more = 还有 { $more } 名。
race_sketch_more = 还有 { $more } 名
at_home = 终点
at_square = 第 { $square } 格
at_square_of_lap = 第 { $lap } 圈 { $square } 格
at_line = 第 { $lap } 圈起跑线
at_stars = { $stars }/{ $goal } 颗星
at_with_cup_stars = { $at }，累计 { $stars } 颗星
button_showdown = 猜拳争霸
button_open_race = 开一场竞速
menu_piece = 选择棋子
race_tally = 🏆 目前胜场：{ $wins }
