terminal_hint =
    터미널에서 즐기는 Rock & Roll. 아무것도 전송하거나 저장하지 않아요.

      /rps             컴퓨터와 플레이. 이어서 가위, 바위, 보 입력
      /레이스 열기     레이스를 열고 /turn 명령어로 굴리기
      /도움말          모든 명령어. 옵션 예: /rps 다전제:3 상대:Bo

      1, 참가          번호나 이름으로 버튼 누르기
      as Bo            다른 플레이어로 바꾸거나 새로 추가
      wait 60          그 초만큼 건너뛰기
      quit
terminal_player = 플레이어
terminal_say_who = 누구인지 쓰세요. 예: as Bo
terminal_say_seconds = 몇 초인지 쓰세요(최대 1년). 예: wait 60
terminal_you_are = 이제 { $name } 님이에요.
terminal_buttons = 버튼: { $buttons }
terminal_no_buttons = 누를 버튼이 없어요. /rps 또는 /레이스 열기 명령어로 시작하세요. 도움말은 ? 입력.
terminal_which_button = { $buttons } 중 어느 것인가요? 더 입력하세요.
terminal_no_such_button = 그런 버튼은 없어요. { $buttons } 중에서 고르세요. 도움말은 ? 입력.
terminal_no_such_command = 그런 명령어는 없어요. /도움말 명령어로 목록을 보세요.
terminal_which_command = 혹시 { $commands } 명령어인가요?
terminal_no_options = /{ $command } 명령어에는 옵션이 없어요.
terminal_options = /{ $command } 옵션:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player } 님이 { $role } 역할을 받았어요.
terminal_role_taken = { $player } 님이 { $role } 역할을 잃었어요.
terminal_private = (나만 보기)
terminal_channel = 이 채널
terminal_in = { $span } 후
terminal_ago = { $span } 전
terminal_seconds = { $count }초
terminal_minutes = { $count }분
terminal_hours = { $count }시간
terminal_days = { $count }일
