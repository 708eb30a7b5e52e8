command_event_new = 自動で始まるゲームを予約する
command_event_list = このサーバーの今後のイベントを見る
command_event_cancel = イベントを繰り返しごと中止する
option_event_game = 遊ぶゲーム
option_at = サーバーのタイムゾーンでの日時：20:00、金曜20時、明日18:30、2時間後
option_title = イベントの名前
option_prize = あなたから優勝者に贈るもの
option_event_board = 走るボード（デフォルト：ショーダウン）
option_races = シリーズのレース数（デフォルト：1）
option_ping = 10分前に一度だけメンションするロール
option_repeat = 同じ現地時刻に繰り返し開催する
option_event = どのイベントか
help_events_advice = イベントで **参加** を押すと10分前に通知します。**来ました** で枠を確保してください。ポイントは1日の上限とは別枠です。
event_race_title = レース大会
event_tournament_title = じゃんけん大会
event_starts = 開始：{ $time }（{ $when }）
event_prize = 🎁 賞品：{ $prize }
event_races = 🏁 「{ $board }」で{ $races ->
    [1] 1レース勝負
   *[other] 全{ $races }レースのシリーズ戦
}
event_tournament = 🏆 じゃんけんトーナメント、3本勝負
event_daily = 毎日
event_weekly = 毎週
event_monthly = 毎月
event_joined = 参加：{ $joined }／{ $most }人
event_nobody_yet = **参加** を押すと、時間になったらお知らせします。
event_waiting_list = キャンセル待ち：{ $waiting }
event_you_joined = エントリー完了！ 時間になったらお知らせします。
event_you_wait = キャンセル待ち{ $place }番目です。開始時にいれば、空いた枠に繰り上がります。
event_call_soon = まもなく開始！
event_call_start = 時間です！
event_waits = このチャンネルのゲームが終わるのを待っています。期限（{ $when }）までに終わらなければ中止です。
event_series_waits = 次のレースは、このチャンネルのレースが終わるのを待っています。
event_under_way = この下で開催中。
event_race_of = 第{ $race }レース（全{ $races }レース）をこの下で開催中。
event_line_up = { $when }に開始。**来ました** を押すと出場できます。
lobby_too_few = 残った人数が足りないため、終了しました。
event_late = 予定の時刻にボットがオフラインだったため、遅れて開始します。
event_lobby_closed = 場所を空けるため、ここで開いていたロビーを閉じました。
event_table = 全{ $races }レース中{ $played }レース終了時点：
event_row = { $place } { $player } · のべ{ $beaten }人に先着{ $wins ->
    [0] { "" }
   *[other] { " " }· { $wins }勝
}
event_won = 🏆 { $count ->
    [1] { $winners } がイベント優勝！
   *[other] { $winners } が同点優勝！
}
event_no_winner = 有効な結果がないため、優勝者はいません。
event_too_few = 中止：人数が足りませんでした。{ $fewest }人必要です。
event_busy = 中止：別のイベントが{ $minutes }分間このチャンネルを使っていました。
event_missed = 中止：予定の時刻（{ $time }）から{ $minutes }分以上、ボットがオフラインでした。
event_stopped = 中止：ゲームが結果なしで終了しました。
event_cancelled = 主催者が中止しました。
event_you_cancelled = 繰り返しも含めて中止しました：{ $title }
event_list_title = イベント
event_none = 予定されたイベントはありません。主催者は `/イベント 作成` で予定できます。
event_needs_organiser = 「メッセージの管理」か「サーバー管理」の権限、または `/設定 ホストロール` のロールが必要です。持っている人に頼んでください。
event_too_many = イベントが上限の{ $most }件に達しています。`/イベント 中止` で空きを作れます。
event_ping_everyone = サーバー全員へのメンションはしません。希望者がつけられるロールを選んでください。
event_cannot_post = このチャンネルには自分から投稿できないため、イベントを開催できません。開始前に「チャンネルを見る」と「メッセージを送信」を許可してください。
event_silent_role = { $role } をメンションしても誰にも通知されません。ロールの設定でメンションを許可してください。
event_text_too_long = { $typed }は{ $length }文字あります。{ $most }文字以内にしてください。
event_unknown = { $typed }に当たるイベントがないか、複数あります。候補から選ぶか、`/イベント 一覧` のコードを指定してください。
event_starts_itself = これはイベントなので、時間になるか主催者が押すと始まります。
event_already_in = すでに参加しています。**退出** で取り消せます。
event_not_in = このイベントには参加していません。**参加** でエントリーできます。
event_full = 満員で、キャンセル待ちも{ $most }人います。誰かが抜けたらまたどうぞ。
event_entries_closed = このイベントの受付は終了しました。今後の予定は `/イベント 一覧` で。
at_unknown = { $typed }を日時として読めません。`20:00`、`金曜20時`、`明日18:30`、`2時間後` のように入力してください。タイムゾーンはサーバーの { $zone } です。
at_no_hour = { $typed }には時刻がありません。`20:00` のように足してください。
at_no_such_day = { $typed }はカレンダーにない日です。日付と、指定した場合は曜日も確認してください。
at_skipped = { $typed }は、時計が進められるため { $zone } には存在しません。別の時刻を選んでください。
at_ambiguous = { $typed }には複数の読み方があります（{ $times }）。候補から選ぶか、`2027-01-08 20:00` のように省略せず書いてください。
at_past = { $typed }は、サーバーのタイムゾーン { $zone } ではもう過ぎています（{ $when }）。これからの日時を選んでください。
at_too_far = { $typed }は{ $days }日より先です。もっと近い日時を選んでください。
at_weekdays =
    月曜, 月曜日, (月)
    火曜, 火曜日, (火)
    水曜, 水曜日, (水)
    木曜, 木曜日, (木)
    金曜, 金曜日, (金)
    土曜, 土曜日, (土)
    日曜, 日曜日, (日)
at_months =
    1月, 一月
    2月, 二月
    3月, 三月
    4月, 四月
    5月, 五月
    6月, 六月
    7月, 七月
    8月, 八月
    9月, 九月
    10月, 十月
    11月, 十一月
    12月, 十二月
at_days =
    今日, きょう, 本日
    明日, あした, あす
    明後日, あさって
at_units =
    秒, 秒間
    分, 分間
    時間
    日, 日間
    週, 週間
at_signs =
    分
    時
    日
at_parts =
    午前
    朝
    昼, 昼間
    午後
    夕方
    夜, 晩, 夜中, 深夜
at_hours =
    正午
    真夜中
    今夜, 今晩
    今朝, けさ
at_numbers =
    一
    二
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
    後, あと
    次の, 来週
    半
    と
    今週
    毎週, 毎日, 毎月
    の, に, から, 年, 今度, 、
at_date_order = month-day
at_examples =
    1時間後
    20:00
    明日 20:00
    金曜 20:00
    土曜 20:00
event_unseen = ⚠️ 投稿できません
menu_join_event = イベントに参加
event_elsewhere = そのイベントは { $channel } にあります。そのチャンネルの「メッセージの管理」権限が必要なので、そちらで実行してください。
event_may_not_ping = { $role } はあなた自身がメンションできないので、代わりにメンションすることはできません。誰でもメンションできるロールを選んでください。
command_event_edit = 参加者リストはそのままでイベントを変更する
command_event_skip = 繰り返しイベントの次の1回を休みにする
option_places = 参加できる最大人数
button_list = 名簿
button_table = 順位表
menu_remove = 名簿から外す
event_list_key = ✅ 到着済み · ⏳ キャンセル待ち
event_tie_break = 同点なら勝利数、次に最後のレースで決まります。
event_call_check_in = まもなく開始！**来ました** を押して枠を確保してください。
event_call_moved = 日時が変わりました。
event_you_are_here = ✅ 到着を確認しました。
event_was_removed = 主催者によりこのイベントから外されています。次回は参加できます。
event_wrong_option = `{ $option }` はこのゲームでは使えません。外してください。
event_has_begun = すでに始まっているため、`ゲーム`、`日時`、`レース数` は変更できません。
event_does_not_repeat = 繰り返しのないイベントです。中止は `/イベント 中止` でどうぞ。
event_skipped = 今回はお休みです。次回は { $time } です。
event_next_skipped = 今回はこのまま続きます。{ $time } の回はお休みです。
event_you_edited = 保存しました：{ $title }、{ $time }
event_game_aside = 進行中だったゲームは、そのボタンで続けられます。
event_fortnightly = 隔週
event_monthly_weekday = 毎月この曜日
at_range = { $typed } は時間の範囲です。開始時刻だけを指定してください。
at_repeats = { $typed } は繰り返しです。ここには初回の日時を、頻度は `繰り返し` に指定してください。
