command_season = 이번 달 시즌, 지난 시즌, 명예의 전당을 봐요
option_season_month = 지난 시즌, 예: 2027-03 또는 3월 (기본: 이번 달)
not_a_month = { $typed }: 몇 월인지 모르겠어요. 목록에서 고르거나 `2027-03`처럼 쓰세요.
season_to_come = { $month } 시즌은 아직 시작 전이에요. `/시즌`으로 진행 중인 시즌을 보세요.
no_such_season = { $month }에는 점수를 낸 사람이 없어 시즌이 없었어요. `/시즌`으로 진행 중인 시즌을 보세요.
season_title = 👑 { $month } 시즌
season_ends = { $time } 끝나요.
season_over = 끝난 시즌의 최종 순위예요.
season_empty = 이 시즌에는 점수가 있는 사람이 없어요.
season_won = { $player } 님 시즌 우승!
season_corrected = 이 시상대는 시즌이 끝난 뒤 정정됐어요.
season_ties = 동점이면 그 점수에 먼저 도달한 사람이 앞서요.
button_season_table = 전체 순위
button_fame = 명예의 전당
fame_title = 🏛️ 명예의 전당
fame_empty = 아직 시즌 우승자가 없어요. 시즌은 매달 말에 끝나요.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] 역할 관리하기 권한이 없어 { $subject } 역할을 주거나 뺄 수 없어요. 제 역할에 권한을 추가하고 `/설정 챔피언역할:`을 다시 실행하세요.
    [role-too-high] { $subject } 역할이 제 역할보다 위라 주거나 뺄 수 없어요. 서버 설정 → 역할에서 제 역할을 위로 옮기고 `/설정 챔피언역할:`을 다시 실행하세요.
    [role-gone] 챔피언 역할이 삭제됐어요. `/설정 챔피언역할:`로 다시 고르세요.
    [role-moderates] { $subject } 역할에 관리 권한이 생겨서 챔피언에게 주지 않았어요.
    [member-left] 챔피언이 서버를 떠나 아무도 { $subject } 역할을 받지 않았어요.
    [channel-gone] 시상대를 올릴 채널이 삭제됐어요. `/설정 공지:`로 다시 고르세요.
    [channel-shut] { $subject }에 시상대를 올리지 못했어요. 채널 보기, 메시지 보내기 권한이 필요해요. `/시즌`에서 볼 수 있어요.
    *[other] Discord가 시즌 시상을 거부했어요: { $subject }
    }
