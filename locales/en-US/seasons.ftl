command_season = See this month's season, a past one, or the hall of fame
option_season_month = A past season, such as 2027-03 or March (default: this month)
not_a_month = { $typed } is not a month. Choose one from the list, or write it as in `2027-03`.
# $month is a month with its year, here and below.
season_to_come = The season of { $month } has not begun. `/season` shows the running one.
no_such_season = Nobody scored here in { $month }, so it had no season. `/season` shows the running one.
season_title = 👑 Season of { $month }
# $time reads like "in 12 days".
season_ends = It ends { $time }.
season_over = It is over, and this is its final table.
season_empty = Nobody has points in this season.
season_won = { $player } wins the season!
season_corrected = This podium was corrected after the season ended.
season_ties = A tie goes to whoever reached the score first.
button_season_table = Whole table
button_fame = Hall of fame
fame_title = 🏛️ Hall of fame
fame_empty = No season has been won yet. A season ends with its month.

# Why a role or a podium could not be put in place. $subject is the role, or the podium's channel.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] I can't give or take { $subject } without the Manage Roles permission. Add it to my role, then run `/settings champion_role:` again.
    [role-too-high] I can't give or take { $subject }, which is above my own role. Move mine over it in Server Settings → Roles, then run `/settings champion_role:` again.
    [role-gone] The champion role has been deleted. Choose another with `/settings champion_role:`.
    [role-moderates] { $subject } now has moderator powers, so I did not give it to the champion.
    [member-left] The champion has left the server, so nobody got { $subject }.
    [channel-gone] A podium's channel has been deleted. Choose another with `/settings announcements:`.
    [channel-shut] I could not show a podium in { $subject }, where I need View Channel and Send Messages. `/season` has it.
   *[other] Discord refused a season's honours, for { $subject }.
}
