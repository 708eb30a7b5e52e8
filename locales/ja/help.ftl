command_help = 遊び方、ポイント、データの管理について
menu_topics = トピックを選ぶ
help_title = Rock & Roll
help_start =
    `/rps`：じゃんけん。ひとりでも対人戦でも
    `/デイリー`：今日のパズル
    `/レース 作成`：チャンネルのみんなでサイコロレース
    `/トーナメント 作成`：勝ち抜き戦
    `/ランキング`：今のトップは誰？
    `/プライバシー エクスポート`：保存しているあなたのデータ

    ルールと全コマンドはメニューから。`/ヘルプ` でまた開けます。
help_command = `/{ $command }`：{ $about }
help_member_menu = メンバーのメニューで **アプリ → { $name }**：{ $about }
help_rps = じゃんけん
help_rps_advice = `相手` か `誰でも` で対人戦、`何本勝負` か `回数` で試合形式に。`ルール` で別の手が使え、`難易度:学習型` ならCPUがクセを読んできます。何本勝負では、あいこが{ $ties }回続くと引き分けです。
help_daily = デイリーパズル
help_daily_advice = 挑戦は1日1回で、ほかの人には見えません。途中から再開もできます。**シェア** で法則をネタバレせずに結果を投稿できます。
help_race = レース
help_race_advice = レースは1チャンネルに1つ、コマは最大50個。ショーダウン以外は完全に運まかせ。出目は **検証** で確かめられます。
help_showdown = ショーダウン
help_showdown_advice =
    `/レース 作成 ボード:showdown` は読み合いのレースです。
    - ターン2から、**グー**・**チョキ**・**パー** をこっそり出します。
    - 手でサイコロが決まります。グーは堅実、パーは普通、チョキは大荒れ。
    - トップの手に勝つと追加で進めます。
    - 時間内に出さないと、手はランダムになります。
help_boards = ボード
help_boards_advice = 自作するには、テンプレートを編集してアップロードします。アップロードと撤去には「サーバー管理」権限が必要です。
help_tournaments = トーナメント
help_tournaments_advice = 不在なら不戦敗、2人とも不在なら両者敗退。引き分けはコイントスで決めます。
help_scores = スコア
help_privacy = プライバシー
help_privacy_advice = 保存するのはID、表示名、ゲームの記録です。メッセージは読めず、DMも送りません。
help_managing = サーバーの運営
help_managing_advice = `/設定` と `/管理` には「サーバー管理」権限が必要です。
help_outside_a_server = ここでは `/rps`、`/デイリー`、`/プライバシー` が使えます。ほかはBotを追加したサーバーでどうぞ。
help_footer = 不具合を見つけたら、Botの運営者に知らせてください。
help_privacy_policy = [プライバシーポリシー](<{ $address }>)
command_panel = ピン留め用に、ゲームを始めるボタンを投稿する
command_challenge = 対人戦を申し込む
panel_about =
    ✊ **あそぶ**：CPUとじゃんけん。
    ⚔️ **対人戦**：受けて立つ人と勝負。
    🏁 **レース**：出した手でサイコロが決まるショーダウンをみんなで。
    🧩 **デイリー**：今日のパズル。CPUの秘密の法則を見破ろう。
button_play = あそぶ
button_duel = 対人戦
button_race = レース
button_leaderboard = ランキング
button_help = ヘルプ
