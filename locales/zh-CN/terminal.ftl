terminal_hint =
    终端版 Rock & Roll。不会发送或保存任何内容。

      /rps             和电脑玩，然后输入石头、剪刀或布
      /竞速 创建       开一场竞速，再用 /turn 掷骰
      /帮助            全部命令；选项写法如 /rps 决胜局数:3 对手:Bo

      1、再来、加入    按编号或名称点按钮
      as Bo            切换到另一位玩家，或加入新玩家
      wait 60          快进这么多秒
      quit
terminal_player = 玩家
terminal_say_who = 请说明是谁，如：as Bo
terminal_say_seconds = 请说明多少秒，最多一年，如：wait 60
terminal_you_are = 你现在是 { $name }。
terminal_buttons = 按钮：{ $buttons }
terminal_no_buttons = 没有可点的按钮。用 /rps 或 /竞速 创建 开始，或输入 ? 查看帮助。
terminal_which_button = 可能是 { $buttons }。请多输入几个字。
terminal_no_such_button = 没有这个按钮。请从 { $buttons } 中选，或输入 ? 查看帮助。
terminal_no_such_command = 没有这个命令。用 /帮助 查看所有命令。
terminal_which_command = 你是指 { $commands } 吗？
terminal_no_options = /{ $command } 没有选项。
terminal_options = /{ $command } 的选项有：
terminal_option = { $option }：{ $about }（{ $expected }）
terminal_role_given = { $player } 获得身份组 { $role }。
terminal_role_taken = { $player } 失去身份组 { $role }。
terminal_private = （仅你可见）
terminal_channel = 本频道
terminal_in = { $span }后
terminal_ago = { $span }前
terminal_seconds = { $count } 秒
terminal_minutes = { $count } 分钟
terminal_hours = { $count } 小时
terminal_days = { $count } 天
