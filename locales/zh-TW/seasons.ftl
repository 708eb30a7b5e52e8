command_season = 查看本月賽季、過去的賽季或名人堂
option_season_month = 過去的賽季，例如 2027-03（預設：本月）
not_a_month = { $typed }不是月份。請從清單挑選，或寫成 `2027-03` 這樣。
season_to_come = { $month }賽季還沒開始。用 `/賽季` 看目前的賽季。
no_such_season = { $month }這裡沒有人得分，所以沒有賽季。用 `/賽季` 看目前的賽季。
season_title = 👑 { $month }賽季
season_ends = { $time }結束。
season_over = 賽季已結束，這是最終排名。
season_empty = 這一季沒有人得分。
season_won = { $player } 拿下本季冠軍！
season_corrected = 這份名次在賽季結束後更正過。
season_ties = 同分時，先達到該分數的人排前面。
button_season_table = 完整排名
button_fame = 名人堂
fame_title = 🏛️ 名人堂
fame_empty = 還沒有賽季冠軍。賽季會在每個月底結束。
obstacle = ⚠️ { $cause ->
    [no-manage-roles] 沒有「管理身分組」權限，我沒辦法給予或收回 { $subject }。請幫我的身分組加上這個權限，再執行一次 `/設定 冠軍身分組:`。
    [role-too-high] { $subject } 比我的身分組高，我沒辦法給予或收回。請到伺服器設定 → 身分組把我的移到它上面，再執行一次 `/設定 冠軍身分組:`。
    [role-gone] 冠軍身分組被刪除了。請用 `/設定 冠軍身分組:` 另選一個。
    [role-moderates] { $subject } 現在有管理權限，所以我沒有頒給冠軍。
    [member-left] 冠軍已經離開伺服器，所以沒有人拿到 { $subject }。
    [channel-gone] 公告前三名的頻道被刪除了。請用 `/設定 公告頻道:` 另選一個。
    [channel-shut] 我沒辦法在 { $subject } 公告前三名，需要「檢視頻道」和「傳送訊息」權限。可以用 `/賽季` 查看。
   *[other] Discord 拒絕了與 { $subject } 有關的賽季頒獎。
}
