### `rocknroll play`. The words that are typed (as, wait, quit) stay as they are.

terminal_hint =
    Rock & Roll, in your terminal. Nothing is sent anywhere or kept.

      /rps             play the computer, then type r, p or s
      /race new        open a race, then /turn to roll
      /help            every command; add options as in /rps best_of:3 opponent:Bo

      1, again, join   press a button by its number or label
      as Bo            switch to another player, or bring in a new one
      wait 60          skip ahead that many seconds
      quit
terminal_player = Player
terminal_say_who = Say who, as in: as Bo
terminal_say_seconds = Say how many seconds, up to a year's worth, as in: wait 60
terminal_you_are = You are now { $name }.
terminal_buttons = Buttons: { $buttons }
terminal_no_buttons = There is no button to press. Start with /rps or /race new, or type ? for help.
terminal_which_button = That could be { $buttons }. Type more of it.
terminal_no_such_button = There is no such button. Choose from { $buttons }, or type ? for help.
terminal_no_such_command = There is no such command. /help lists them.
terminal_which_command = Did you mean { $commands }?
terminal_no_options = /{ $command } takes no options.
terminal_options = The options of /{ $command } are:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } gets the role { $role }.
terminal_role_taken = { $player } loses the role { $role }.
terminal_private = (only you)
terminal_channel = this channel
terminal_in = in { $span }
terminal_ago = { $span } ago
terminal_seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
terminal_minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
terminal_hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
terminal_days = { $count } { $count ->
    [one] day
   *[other] days
}
