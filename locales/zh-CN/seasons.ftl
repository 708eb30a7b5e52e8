command_season = 查看本月赛季、往期赛季或名人堂
option_season_month = 往期赛季，如 2027-03（默认：本月）
not_a_month = { $typed }不是月份。请从列表里选，或写成 `2027-03` 这样。
season_to_come = { $month }赛季还没开始。用 `/赛季` 查看当前赛季。
no_such_season = { $month }本服务器没有人得分，所以没有赛季。用 `/赛季` 查看当前赛季。
season_title = 👑 { $month }赛季
season_ends = { $time }结束。
season_over = 赛季已结束，这是最终排名。
season_empty = 本赛季没有人得分。
season_won = { $player } 夺得赛季冠军！
season_corrected = 此领奖台在赛季结束后更正过。
season_ties = 同分时，先达到该分数者在前。
button_season_table = 完整榜单
button_fame = 名人堂
fame_title = 🏛️ 名人堂
fame_empty = 还没有赛季冠军。赛季在每月底结束。
obstacle = ⚠️ { $cause ->
    [no-manage-roles] 没有“管理身份组”权限，我无法授予或收回 { $subject }。请给我的身份组加上该权限，再运行一次 `/设置 冠军身份组:`。
    [role-too-high] { $subject } 高于我的身份组，我无法授予或收回。请在服务器设置 → 身份组里把我的移到它上面，再运行一次 `/设置 冠军身份组:`。
    [role-gone] 冠军身份组已被删除。请用 `/设置 冠军身份组:` 另选一个。
    [role-moderates] { $subject } 现在有管理权限，所以我没有把它给冠军。
    [member-left] 冠军已离开服务器，所以没有人获得 { $subject }。
    [channel-gone] 发布领奖台的频道已被删除。请用 `/设置 公告频道:` 另选一个。
    [channel-shut] 我无法在 { $subject } 发布领奖台，需要“查看频道”和“发送消息”权限。可用 `/赛季` 查看。
   *[other] Discord 拒绝了涉及 { $subject } 的赛季颁奖。
}
