command_race_new = 이 채널에 레이스 대기실을 열어요
option_board = 달릴 보드 (기본: 서킷 또는 서버 설정)
option_computers = 참가할 컴퓨터 선수 수
option_auto = 몇 초마다 자동으로 턴을 진행할지
option_cooldown = 턴 간격(기본: 2초) 또는 쇼다운에서 생각할 시간(기본: 10초)
option_hosted = 나와 관리자만 시작, 재촉, 일시정지할 수 있고 나는 안 달려도 돼요
command_race_join = 이 채널의 레이스에 참가하거나 내 말을 바꿔요
option_piece = 보드 위의 내 말
option_label = 말에 그릴 글자나 숫자, 최대 3개
command_race_leave = 레이스에서 나가요. 시작한 뒤라면 꼴찌가 돼요
command_race_board = 채널 맨 아래에 보드를 다시 보여 줘요
command_race_predict = 선두가 절반을 가기 전에 우승자를 맞혀요
option_racer = 우승할 선수
command_race_end = 이 채널의 레이스를 끝내요
command_race_kick = 레이스에서 누군가를 내보내요
command_turn = 레이스에 나온 모든 말의 주사위를 굴려요
stage_turn = { $turn }턴
stage_finish = 골인
computer_racer = 컴퓨터 { $piece }
button_take_turn = 턴 진행
button_pause = 일시정지
button_resume = 계속
button_where = 내 위치
button_race_again = 한 판 더
button_predict = 예측
button_ping = 다음에 멘션 받기
menu_board = 보드
menu_racers = 누가 우승할까요?
menu_racers_from = 누가 우승할까요? ({ $first } ~ { $last })
lobby_hosted = 방장이나 관리자만 시작할 수 있어요.
lobby_needs_another = 누군가 참가하면 시작할 수 있어요.
lobby_alone = 혼자 시작하면 컴퓨터 3명이 들어와요.
lobby_racers = 선수 { $racers }명
race_playing = ▶️ { $seconds }초마다 한 턴.
race_paused = ⏸️ 일시정지 중. **계속**을 누르지 않으면 레이스가 { $when } 닫혀요.
race_blocked = ⏸️ 턴을 보여 줄 수 없어 멈췄어요. 채널 보기, 메시지 보내기 권한이 필요해요.
race_won = 🏆 { $racer } 레이스 우승!
race_predicted = 🔮 { $player } 님 예측 적중: { $paid }
race_many_predicted = 🔮 { $who } 예측 적중!
story_lead = { $changes ->
    [0] 👑 { $racer }, { $turn }턴에 선두로 나선 뒤 한 번도 내주지 않았어요.
    *[other] 👑 선두가 { $changes }번 바뀌었어요. { $racer }, { $turn }턴부터 끝까지 선두!
    }
story_comeback = 📈 최고의 역전: { $racer }, { $turn }턴 { $from } → { $to }
replay = 🎞️ { $board }, { $turns }턴
replay_alt = { $board }의 턴별 진행과 시상대:
button_replay = 다시 보기
race_again = 🔁 { $host } 님이 새 레이스를 열었어요.
race_again_with = 🔁 { $host } 님의 새 레이스! { $who }, 한 판 더?
race_ended = 이 레이스는 결과 없이 종료됐어요.
race_idle = { $minutes }분 동안 아무 일도 없어 레이스가 결과 없이 닫혔어요.
race_deserted = 모두 나가서 레이스가 결과 없이 닫혔어요.
race_channel_gone = 채널이 사라져 레이스가 결과 없이 닫혔어요.
race_seated = { $racer } 선수로 달려요.
race_left = 레이스에서 나가 꼴찌가 됐어요.
race_left_lobby = 대기실에서 나갔어요.
race_kicked = { $member } 님이 레이스에서 빠졌어요.
race_who_wins = 🔮 누가 우승할까요? 기회는 한 번, 지금 맞히면 { $points }점이에요.
race_ping_on = 🔔 계속 참가하는 동안, 누가 **한 판 더**를 누르면 멘션할게요. 끄려면 이 버튼을 다시 누르세요.
race_ping_off = 🔕 이제 누가 **한 판 더**를 눌러도 멘션하지 않을게요.
race_backed = 🔮 { $racer } 선수를 찍었어요. 맞히고 두 명 이상이 끝까지 달리면 { $points }점이에요.
race_your_place = { $turn }턴 현재 { $racers }명 중 **{ $place }**예요.
race_is_over = 끝난 레이스라 아무것도 움직이지 않았어요. **한 판 더**를 눌러 새로 여세요.
race_turn_taken = 이미 진행된 턴이라 아무것도 움직이지 않았어요. 보드를 현재 상태로 다시 그렸어요.
race_lobby_closed = 레이스가 시작돼 대기실이 닫혔어요. `/레이스 예측`과 `/레이스 나가기`는 돼요.
race_outdated = 오래된 버튼이라 바뀐 게 없어요.
no_race = 이 채널에는 레이스가 없어요. `/레이스 열기`로 여세요.
no_such_board = { $typed } 보드는 없어요. { $boards } 중에서 고르세요.
race_exists = 이 채널에는 이미 레이스가 있어요. `/레이스 보드`로 보거나 `/레이스 종료`로 끝내세요.
race_exists_in_lobby = 이 채널에는 이미 레이스가 있어요. `/레이스 참가`로 들어가거나 `/레이스 종료`로 끝내세요.
race_already_in = 이미 { $racer } 선수로 참가 중이에요. 말을 바꾸려면 `/레이스 참가 말:`을 쓰세요.
race_has_started = 이미 시작한 레이스예요. `/레이스 예측`으로 우승자를 맞히고 다음에 참가하세요.
race_was_kicked = 이 레이스에서 추방됐어요. 다음에는 참가할 수 있어요.
race_full = 말 { $most }개로 꽉 찼어요. `/레이스 예측`으로 우승자를 맞히거나 다른 채널에서 여세요.
race_piece_taken = { $racer } 선수가 이미 쓰는 말이에요. 목록에서 다른 말을 고르세요.
race_not_in = 이 레이스에 참가하지 않아 나갈 수 없어요.
race_no_place = 이 레이스에 참가하지 않았어요. 다음에 `/레이스 참가`로 들어오세요.
race_member_not_in = { $member } 님은 이 레이스에 없어요. `/레이스 보드`에서 확인하세요.
race_contested = 여러 명이 달리는 중이라 메시지 관리 권한이나 진행자 역할이 필요해요. `/레이스 나가기`로 빠질 수는 있어요.
race_slowed = 이 서버는 턴 간격이 최소 { $seconds }초라 이 레이스도 그래요.
race_not_the_host = 방장이나 메시지 관리 권한 또는 진행자 역할이 있는 사람만 할 수 있어요.
race_starter_not_in = 선수만 시작할 수 있어요. 먼저 **참가**를 누르세요.
race_only_racers = 선수만 할 수 있어요. `/레이스 예측`으로 우승자를 맞히고 다음에 참가하세요.
race_hosts_time = 지금은 방장만 시작할 수 있어요. { $when }부터는 선수 누구나 가능해요.
race_hosted = 진행 모드 레이스라 방장이나 메시지 관리 권한 또는 진행자 역할이 있는 사람만 할 수 있어요.
race_empty = 아직 참가자가 없어요. **참가**를 누르거나 다른 사람을 기다리세요.
race_too_many_pings = 이미 한도인 { $most }명이 신청했어요. 다음 레이스는 이 채널에서 지켜보세요.
race_alone = 레이스에는 말이 둘 필요한데 `컴퓨터:0`으로 열렸어요. 누가 참가할 때까지 기다리세요.
race_cooldown = 방금 { $turn }턴이 진행됐어요. 대기 시간은 채널 공통이에요. { $seconds }초 뒤에 다시 하세요.
race_already_backed = 이미 { $racer } 선수를 찍었어요. 예측은 레이스당 한 번이에요.
race_past_halfway = 선두가 절반을 지나 예측이 마감됐어요. 다음엔 더 일찍 찍으세요.
race_too_many_predictions = 예측이 한도인 { $most }건이에요. 다음 레이스에서 찍으세요.
race_no_such_racer = { $typed }: 우승 가능한 선수 중에 없거나 여러 명이에요. 입력할 때 뜨는 목록에서 고르세요.
race_proof = 모든 주사위는 대기실을 열 때 봉인한 비밀에서 나와요.
race_proof_throws = 모든 주사위는 대기실이 열릴 때 봉인된 비밀값에서 나왔고, 컴퓨터는 매번 플레이어보다 먼저 손을 봉인했어요.
race_proof_no_dice = 레이스가 시작되지 않아 굴린 주사위가 없어요.
race_proof_die = 1번 자리 { $racer } 선수의 1턴 첫 주사위(**{ $face }**)를 다시 계산해요:
race_proof_verify = 파일로 레이스 전체를 재현해 봉인부터 우승자까지 확인해요:
drawn_sign = { $sign ->
    *[pit] 구덩이: 탈락
    [jackpot] 대박
    [treasure] 보물
    [pirates] 해적
    [ladder] 사다리
    [chute] 미끄럼틀
    [boost] 부스터
    [setback] 후퇴
    [restart] 처음으로
    }
drawn_tiger = 턴당 { $speed }칸
drawn_doubles = 더블 +{ $steps }
drawn_bump = 충돌 −1
drawn_cup_stars = 컵 별
drawn_exact = 딱 맞아야 골인
race_alt_lobby = { $board }: 출발선에 말 { $pieces }개. { $about }
race_alt = { $board }, { $turn }턴.
race_alt_winner = { $piece } 우승.
race_alt_tiger = 호랑이는 { $square }번 칸에 있어요.
race_alt_piece = { $place }위: { $piece }, { $at }.
race_alt_more = 외 { $more }명.
race_sketch_more = 외 { $more }명
at_home = 도착
at_square = { $square }번 칸
at_square_of_lap = { $lap }바퀴째 { $square }번 칸
at_line = { $lap }바퀴째 출발선
at_stars = 별 { $stars }/{ $goal }개
at_with_cup_stars = { $at }, 컵 별 { $stars }개
button_showdown = 쇼다운
button_open_race = 레이스 열기
menu_piece = 내 말 고르기
race_tally = 🏆 지금까지 우승: { $wins }
