command_race_new = このチャンネルでレースのロビーを開く
option_board = 走るボード（デフォルト：サーキット、またはサーバーの設定）
option_computers = 参加するコンピューターの数
option_auto = この秒数ごとに自動でターンを進める
option_cooldown = ターン間の秒数（デフォルト：2）、ショーダウンでは考える秒数（デフォルト：10）
option_hosted = 開始・早送り・一時停止を自分とモデレーターに限定。自分は走らなくても構いません
command_race_join = このチャンネルのレースに参加する、またはコマを変える
option_piece = ボード上のあなたのコマ
option_label = コマに描く文字や数字（3文字まで）
command_race_leave = レースから抜ける（スタート後は最下位になります）
command_race_board = ボードをチャンネルの一番下に再表示する
command_race_predict = トップが半分進む前に、勝者を予想する
option_racer = 勝つのは誰？
command_race_end = このチャンネルのレースを終了する
command_race_kick = 参加者をレースから外す
command_turn = レースの全員分のサイコロを振る
stage_turn = ターン{ $turn }
stage_finish = ゴール
computer_racer = メカ{ $piece }
button_take_turn = 進める
button_pause = 一時停止
button_resume = 再開
button_where = 現在地
button_race_again = もう1レース
button_predict = 予想
button_ping = 次回も呼んで
menu_board = ボード
menu_racers = 勝つのは誰？
menu_racers_from = 勝つのは誰？（{ $first }〜{ $last }）
lobby_hosted = スタートできるのはホストかモデレーターだけです。
lobby_needs_another = 誰かが参加するとスタートできます。
lobby_alone = ひとりで始めるとコンピューターが3人加わります。
lobby_racers = { $racers }人参加中
race_playing = ▶️ { $seconds }秒ごとに1ターン。
race_paused = ⏸️ 一時停止中。再開しないと、レースは{ $when }に終了します。
race_blocked = ⏸️ ターンを表示できないため一時停止中。「チャンネルを見る」と「メッセージを送信」の権限が必要です。
race_won = 🏆 { $racer } が優勝！
race_predicted = 🔮 { $player } が予想的中：{ $paid }
race_many_predicted = 🔮 { $who } が予想的中。
story_lead = { $changes ->
    [0] 👑 { $racer } がターン{ $turn }から首位を独走。
    [1] 👑 首位交代1回。ターン{ $turn }で { $racer } が奪取。
   *[other] 👑 首位交代{ $changes }回。ターン{ $turn }から { $racer } が逃げ切り。
}
story_comeback = 📈 追い上げ賞：{ $racer }（ターン{ $turn }の{ $from }→{ $to }）
replay = 🎞️ { $board }、全{ $turns }ターン
replay_alt = { $board } をターンごとに再生し、最後に表彰台：
button_replay = リプレイ
race_again = 🔁 { $host } が次のレースを開きました。
race_again_with = 🔁 { $host } が次を開催！ { $who }、もう1回どう？
race_ended = このレースは結果なしで終了しました。
race_idle = { $minutes }分間動きがなかったため、レースは結果なしで終了しました。
race_deserted = 全員が退出したため、レースは結果なしで終了しました。
race_channel_gone = チャンネルがなくなったため、レースは結果なしで終了しました。
race_seated = { $racer } としてエントリーしました。
race_left = レースから抜けました。順位は最下位になります。
race_left_lobby = ロビーから退出しました。
race_kicked = { $member } をレースから外しました。
race_who_wins = 🔮 勝つのは誰？ 予想は1回だけ。今なら的中で{ $points }ポイント。
race_ping_on = 🔔 レースに出続けている間、**もう1レース** で通知します。もう一度ここを押すと止まります。
race_ping_off = 🔕 **もう1レース** の通知はしません。
race_backed = 🔮 { $racer } の勝ちを予想しました。的中し、2人以上が最後まで走れば{ $points }ポイントです。
race_your_place = ターン{ $turn }終了時点で、{ $racers }人中 **{ $place }** です。
race_is_over = そのレースは終了済みなので、コマは動いていません。**もう1レース** で次を始められます。
race_turn_taken = そのターンはもう進んでいたので、コマは動いていません。ボードを最新の状態にしました。
race_lobby_closed = レースが始まり、ロビーは締め切られました。`/レース 予想` と `/レース 退出` は使えます。
race_outdated = 古いボタンだったので、何も変わっていません。
no_race = このチャンネルにレースはありません。`/レース 作成` で始めましょう。
no_such_board = { $typed }というボードはありません。{ $boards }から選んでください。
race_exists = このチャンネルにはすでにレースがあります。`/レース ボード` で表示、`/レース 終了` で中止できます。
race_exists_in_lobby = このチャンネルにはすでにレースがあります。`/レース 参加` で参加、`/レース 終了` で中止できます。
race_already_in = すでに { $racer } として参加中です。コマは `/レース 参加 コマ:` で変えられます。
race_has_started = このレースはもう始まっています。`/レース 予想` で勝者を当てて、次のレースに参加しましょう。
race_was_kicked = あなたはこのレースから外されました。次のレースには参加できます。
race_full = このレースは満員です（{ $most }人）。`/レース 予想` で勝者を当てるか、別のチャンネルで開いてください。
race_piece_taken = そのコマは { $racer } が使用中です。リストから別のコマを選んでください。
race_not_in = このレースには参加していないので、退出は不要です。
race_no_place = このレースには参加していません。次は `/レース 参加` でどうぞ。
race_member_not_in = { $member } はこのレースにいません。参加者は `/レース ボード` で確認できます。
race_contested = 複数の人が走っているため、「メッセージの管理」権限かサーバーのホストロールが必要です。自分だけ抜けるなら `/レース 退出` をどうぞ。
race_slowed = このサーバーはターンの間隔が{ $seconds }秒以上なので、このレースもそれに従います。
race_not_the_host = それができるのは、レースのホストか、「メッセージの管理」権限またはサーバーのホストロールを持つ人だけです。
race_starter_not_in = スタートできるのは参加者だけです。先に **参加** を押してください。
race_only_racers = それができるのは参加者だけです。`/レース 予想` で勝者を当てて、次のレースに参加しましょう。
race_hosts_time = 今スタートできるのはホストだけです。{ $when }には参加者なら誰でもスタートできます。
race_hosted = ホスト付きのレースなので、それができるのはホストか、「メッセージの管理」権限またはサーバーのホストロールを持つ人だけです。
race_empty = まだ誰も参加していません。**参加** を押すか、誰かを待ってください。
race_too_many_pings = 通知の希望者が上限の{ $most }人に達しています。次のレースはこのチャンネルでチェックしてください。
race_alone = レースにはコマが2つ必要ですが、このレースは `コンピューター数:0` で開かれています。誰かの参加を待ちましょう。
race_cooldown = ターン{ $turn }が進んだばかりです。待ち時間はチャンネル共通なので、{ $seconds }秒後にもう一度どうぞ。
race_already_backed = すでに { $racer } を予想しています。予想は1レースに1回です。
race_past_halfway = トップが中間地点を過ぎたので、予想は締め切りました。次のレースではお早めに。
race_too_many_predictions = このレースの予想は上限の{ $most }件に達しました。次のレースでどうぞ。
race_no_such_racer = { $typed }を、まだ勝ち目のあるレーサーから1人に絞れませんでした。入力中に出るリストから選んでください。
race_proof = 出目はすべて、ロビー作成時に封印した秘密の値で決まります。
race_proof_throws = すべての出目は、ロビーを開いた時点で封印された秘密の値から決まっています。コンピューターは毎回あなたより先に手を封印していました。
race_proof_no_dice = レースが始まらなかったので、サイコロは振られていません。
race_proof_die = 次のコマンドで、1枠 { $racer } のターン1の最初の出目（**{ $face }**）を再計算できます：
race_proof_verify = このコマンドはファイルからレース全体を再現し、封印から勝者まで検証します：
drawn_sign = { $sign ->
   *[pit] 穴：脱落
    [jackpot] 大当たり
    [treasure] お宝
    [pirates] 海賊
    [ladder] はしご
    [chute] すべり台
    [boost] 加速
    [setback] 後退
    [restart] ふりだし
}
drawn_tiger = 毎回{ $speed }マス
drawn_doubles = ゾロ目 +{ $steps }
drawn_bump = 衝突 −1
drawn_cup_stars = 合計スター
drawn_exact = ぴったりで上がり
race_alt_lobby = { $board }：スタート地点にコマが{ $pieces }個。{ $about }
race_alt = { $board }、ターン{ $turn }。
race_alt_winner = { $piece }の優勝。
race_alt_tiger = トラは{ $square }マス目。
race_alt_piece = { $place }位：{ $piece }、{ $at }。
race_alt_more = ほか{ $more }人。
race_sketch_more = ほか{ $more }人
at_home = ゴール
at_square = { $square }マス目
at_square_of_lap = { $lap }周目 { $square }マス
at_line = { $lap }周目のライン上
at_stars = スター{ $goal }個中{ $stars }個
at_with_cup_stars = { $at }、合計スター{ $stars }個
button_showdown = ショーダウン
button_open_race = レースを開く
menu_piece = コマを選ぶ
race_tally = 🏆 ここまでの勝利数：{ $wins }
