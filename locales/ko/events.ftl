command_event_new = 자동으로 시작하는 게임을 예약해요
command_event_list = 이 서버의 예정된 이벤트를 봐요
command_event_cancel = 이벤트와 반복 일정을 취소해요
option_event_game = 플레이할 게임
option_at = 서버 시간대 기준 시각: 20:00, 금요일 오후 8시, 내일 18:30, 2시간 후
option_title = 이벤트 이름
option_prize = 우승자에게 직접 줄 상품
option_event_board = 달릴 보드 (기본: 쇼다운)
option_races = 시리즈의 레이스 수 (기본: 1)
option_ping = 10분 전에 한 번 멘션할 역할
option_repeat = 같은 현지 시각에 다시 열기
option_event = 어느 이벤트
help_events_advice = 이벤트에서 **참가** 버튼을 누르면 10분 전에 알려 드려요. **왔어요** 버튼으로 자리를 지키세요. 점수는 하루 한도와 별개예요.
event_race_title = 레이스의 밤
event_tournament_title = 토너먼트의 밤
event_starts = 시작: { $time } ({ $when })
event_prize = 🎁 상품: { $prize }
event_races = 🏁 { $board } 보드에서 { $races ->
    [1] 단판 레이스
    *[other] 레이스 { $races }연전
    }
event_tournament = 🏆 가위바위보 토너먼트, 3판 2선승
event_daily = 매일
event_weekly = 매주
event_monthly = 매월
event_joined = 참가: { $joined }/{ $most }
event_nobody_yet = **참가**를 누르면 시간이 됐을 때 멘션할게요.
event_waiting_list = 대기 명단: { $waiting }
event_you_joined = 참가했어요. 시간이 되면 멘션할게요.
event_you_wait = 대기 { $place }번이에요. 시작할 때 와 있으면 빈자리에 들어가요.
event_call_soon = 곧 시작해요!
event_call_start = 시작할 시간이에요!
event_waits = 이 채널의 게임이 끝나길 기다려요. { $when }에도 진행 중이면 이벤트는 취소돼요.
event_series_waits = 다음 레이스는 이 채널의 레이스가 끝나면 시작해요.
event_under_way = 아래에서 진행 중이에요.
event_race_of = 총 { $races }경기 중 { $race }번째 레이스는 아래에서 진행돼요.
event_line_up = { $when } 시작! **왔어요**를 눌러 출전하세요.
lobby_too_few = 남은 인원이 너무 적어서 종료됐어요.
event_late = 그 시각에 제가 오프라인이어서 늦게 시작해요.
event_lobby_closed = 자리를 내려고 여기 열려 있던 대기실을 닫았어요.
event_table = { $races }경기 중 { $played }경기까지의 순위:
event_row = { $place } { $player } · { $beaten }명 제침{ $wins ->
    [0] { "" }
    *[other] { " " }· { $wins }승
    }
event_won = 🏆 { $winners } 님 이벤트 { $count ->
        [1] 우승
       *[other] 공동 우승
    }!
event_no_winner = 인정되는 결과가 없어 우승자가 없어요.
event_too_few = 취소됨: 참가자가 부족해요. { $fewest }명이 필요해요.
event_busy = 취소: 다른 이벤트가 { $minutes }분 동안 이 채널을 썼어요.
event_missed = 취소됨: 예정 시각({ $time })부터 { $minutes }분 넘게 제가 오프라인이었어요.
event_stopped = 취소됨: 게임이 결과 없이 닫혔어요.
event_cancelled = 진행자가 취소했어요.
event_you_cancelled = 반복 일정까지 취소했어요: { $title }
event_list_title = 이벤트
event_none = 예정된 이벤트가 없어요. 진행자가 `/이벤트 열기`로 예약할 수 있어요.
event_needs_organiser = 메시지 관리나 서버 관리하기 권한, 또는 `/설정 진행자역할`의 역할이 필요해요. 가진 사람에게 부탁하세요.
event_too_many = 이벤트가 한도인 { $most }개예요. `/이벤트 취소`로 자리를 만드세요.
event_ping_everyone = 서버 전체는 멘션하지 않아요. 원하는 사람만 받는 역할을 고르세요.
event_cannot_post = 이 채널에 직접 글을 올릴 수 없어서 이벤트를 진행할 수 없어요. 시작 전에 채널 보기, 메시지 보내기 권한을 주세요.
event_silent_role = { $role } 역할을 멘션해도 아무에게도 알림이 가지 않아요. 역할 설정에서 누구나 멘션할 수 있게 해 주세요.
event_text_too_long = { $typed }: { $length }자예요. { $most }자 이내로 줄이세요.
event_unknown = { $typed }: 이 서버의 이벤트 하나로 특정되지 않아요. 추천에서 고르거나 `/이벤트 목록`의 ID를 쓰세요.
event_starts_itself = 이벤트는 시간이 되거나 진행자가 눌러야 시작돼요.
event_already_in = 이미 참가한 이벤트예요. **나가기**로 빠질 수 있어요.
event_not_in = 참가하지 않은 이벤트예요. **참가**를 눌러 들어오세요.
event_full = 이벤트가 꽉 찼고 { $most }명이 대기 중이에요. 누가 나가면 다시 해 보세요.
event_entries_closed = 참가 신청이 끝난 이벤트예요. `/이벤트 목록`에서 다음 일정을 보세요.
at_unknown = { $typed }: 시각으로 읽을 수 없어요. `20:00`, `금요일 오후 8시`, `내일 18:30`, `2시간 후`처럼 써 보세요. 서버 시간대({ $zone }) 기준이에요.
at_no_hour = { $typed }: 몇 시인지 빠졌어요. `20:00`처럼 덧붙이세요.
at_no_such_day = { $typed }: 달력에 없는 날이에요. 날짜와 요일을 확인하세요.
at_skipped = { $typed }: { $zone }에서는 서머타임으로 건너뛰는 시각이에요. 다른 시각을 고르세요.
at_ambiguous = { $typed }: { $times } 중 어느 쪽인가요? 추천 목록에서 고르거나 `2027-01-08 20:00`처럼 정확히 쓰세요.
at_past = { $typed }: 서버 시간대({ $zone })로 이미 지난 시각이에요({ $when }). 앞으로의 시각을 고르세요.
at_too_far = { $typed }: { $days }일 넘게 남았어요. 더 가까운 시각을 고르세요.
at_weekdays =
    월요일, 월욜, (월)
    화요일, 화욜, (화)
    수요일, 수욜, (수)
    목요일, 목욜, (목)
    금요일, 금욜, (금)
    토요일, 토욜, (토)
    일요일, 일욜, (일)
at_months =
    1월
    2월
    3월
    4월
    5월
    6월
    7월
    8월
    9월
    10월
    11월
    12월
at_days =
    오늘
    내일, 낼
    모레, 내일모레
at_units =
    초
    분
    시간
    일
    주, 주일
at_signs =
    분
    시
    일
at_parts =
    오전, 새벽
    아침
    낮
    오후
    저녁
    밤
at_hours =
    정오
    자정
    오늘 밤, 오늘밤
    오늘 아침
at_numbers =
    한
    두
    세
    네
    다섯
    여섯
    일곱
    여덟
    아홉
    열
    열한
    열두
at_links =
    후, 뒤
    다음, 다음 주, 다음주, 담주
    반
    하고
    이번, 이번 주, 이번주
    매주, 매일, 매달
    에, 오는, 정각, 년
at_date_order = month-day
at_examples =
    1시간 후
    20:00
    내일 20:00
    금요일 20:00
    토요일 20:00
event_unseen = ⚠️ 글을 올릴 수 없어요
menu_join_event = 이벤트 참가
event_elsewhere = 그 이벤트는 { $channel }에 있어요. 그 채널의 메시지 관리 권한이 필요하니 거기서 실행하세요.
event_may_not_ping = { $role } 역할을 멘션할 권한이 없으셔서 봇도 대신 멘션할 수 없어요. 누구나 멘션할 수 있는 역할을 고르세요.
command_event_edit = 명단은 그대로 두고 이벤트를 바꿔요
command_event_skip = 반복 이벤트의 다음 회차를 건너뛰어요
option_places = 최대 참가 인원
button_list = 명단
button_table = 순위표
menu_remove = 명단에서 빼기
event_list_key = ✅ 도착 · ⏳ 대기 중
event_tie_break = 동점이면 우승 횟수, 그다음 마지막 레이스로 정해요.
event_call_check_in = 곧 시작해요! **왔어요** 버튼을 눌러 자리를 지키세요.
event_call_moved = 시간이 바뀌었어요.
event_you_are_here = ✅ 출석을 확인했어요.
event_was_removed = 주최자가 이번 이벤트 명단에서 뺐어요. 다음에는 참가할 수 있어요.
event_wrong_option = `{ $option }` 옵션은 이 게임에 쓸 수 없어요. 빼 주세요.
event_has_begun = 이미 시작해서 `게임`, `시각`, `경기수` 옵션은 바꿀 수 없어요.
event_does_not_repeat = 반복하지 않는 이벤트예요. 취소하려면 `/이벤트 취소` 명령어를 쓰세요.
event_skipped = 이번 회차는 쉬어요. 다음 회차: { $time }
event_next_skipped = 이번 회차는 계속돼요. 쉬는 회차: { $time }
event_you_edited = 저장했어요: { $title }, { $time }
event_game_aside = 진행 중이던 게임은 그 버튼으로 이어 갈 수 있어요.
event_fortnightly = 격주
event_monthly_weekday = 매월 이 요일
at_range = { $typed }: 시간 범위예요. 시작 시각만 입력하세요.
at_repeats = { $typed }: 반복 일정이에요. 여기에는 첫 시각을, 주기는 `반복` 옵션에 넣으세요.
