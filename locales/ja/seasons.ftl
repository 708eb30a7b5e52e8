command_season = 今月や過去のシーズン、殿堂を見る
option_season_month = 過去のシーズン。2027-03、3月など（デフォルト：今月）
not_a_month = { $typed }は月として読めません。リストから選ぶか、`2027-03` のように書いてください。
season_to_come = { $month }のシーズンはまだ始まっていません。開催中のものは `/シーズン` で。
no_such_season = { $month }は誰も得点しなかったため、シーズンはありません。開催中のものは `/シーズン` で。
season_title = 👑 { $month }シーズン
season_ends = 終了：{ $time }
season_over = シーズン終了。これが最終順位です。
season_empty = このシーズンは誰もポイントがありません。
season_won = { $player } がシーズン優勝！
season_corrected = この表彰台はシーズン終了後に修正されました。
season_ties = 同点なら、先にそのスコアに達した人が上位です。
button_season_table = 全順位
button_fame = 殿堂
fame_title = 🏛️ 殿堂
fame_empty = シーズン優勝者はまだいません。シーズンは月末で終わります。
obstacle = ⚠️ { $cause ->
    [no-manage-roles] 「ロールの管理」権限がないため、{ $subject } を付け外しできません。ボットのロールに追加して、`/設定 王者ロール:` をやり直してください。
    [role-too-high] { $subject } はボットのロールより上にあるため、付け外しできません。サーバー設定 → ロールでボットのロールを上に移し、`/設定 王者ロール:` をやり直してください。
    [role-gone] 王者ロールが削除されています。`/設定 王者ロール:` で選び直してください。
    [role-moderates] { $subject } にモデレーター権限がついたため、王者には付与しませんでした。
    [member-left] 王者がサーバーを抜けたため、{ $subject } は誰にも付与していません。
    [channel-gone] 表彰台のチャンネルが削除されています。`/設定 お知らせ:` で選び直してください。
    [channel-shut] { $subject } に表彰台を表示できませんでした。「チャンネルを見る」と「メッセージを送信」の権限が必要です。`/シーズン` で見られます。
   *[other] Discordがシーズンの表彰を拒否しました：{ $subject }
}
