## /leaderboard

leaderboard-command = 本伺服器的排行榜
leaderboard-command-board = 排名依據
leaderboard-command-season = 過去的賽季，或歷來總計
leaderboard-command-page = 起始頁碼
leaderboard-points = 積分
leaderboard-rating = 實力評分
leaderboard-place = 平均順位
leaderboard-hand = 最高打點
leaderboard-race = 測驗競速
leaderboard-daily = 每日一題
leaderboard-empty-hand = 還沒有人在計入排名的機器人對局中和牌。
leaderboard-empty-race = 還沒有人參加競速。用 /quiz 開始吧。
leaderboard-empty-daily = 還沒有人回答每日一題。請見 /quiz。
leaderboard-you = 你
leaderboard-page = 第 { $page } 頁，共 { $pages } 頁
leaderboard-right = 答對 { $right }/{ $asked }
leaderboard-pace = 平均 { $seconds } 秒
leaderboard-streak = 連續 { $days } 天

## /season

season-command = 本伺服器的賽季
season-start = 開始新賽季（需管理伺服器權限）
season-start-name = 賽季名稱
season-start-rules = 計入排名的規則（預設為伺服器規則）
season-start-lengths = 計入排名的對局長度
season-start-first_day = 從較早的日期起算，例如 2025-01-01
season-start-last_day = 僅用於已結束的賽季：最後一天
season-lengths-usual = 東風戰與半莊
season-lengths-east = 僅東風戰
season-lengths-south = 僅半莊
season-lengths-any = 單局以外皆可
season-close = 結束目前的賽季（需管理伺服器權限）
season-delete = 刪除設定錯誤的賽季，成績會保留（需管理伺服器權限）
season-list = 查看各賽季，以及哪些對局會計入
season-all-time = 歷來總計
season-title = 賽季
season-current = 排行榜目前顯示：**{ $name }**
season-counts = 四位真人打完的機器人對局才會計入。規則：{ $rules }。長度：{ $lengths }。
season-hint = /leaderboard 和 /stats 都可以指定賽季。
season-missed = **{ $name }** 開始前的對局不列入該賽季。請在 /leaderboard 選擇其他賽季或「歷來總計」查看。
season-since = { $first } 起
season-span = { $first } 至 { $last }
season-started = 賽季 **{ $name }** 開始了。
season-added = 已新增過去的賽季 **{ $name }**。
season-closed = 賽季 **{ $name }** 已結束。在 /leaderboard 指定它即可查看最終排名。
season-deleted = 已刪除賽季 **{ $name }**（{ $span }）。成績仍保留，可用 /season start 重建。
season-unknown = 本伺服器沒有名為「{ $name }」的賽季。可用 /season list 查看。
season-name-taken = 名稱「{ $name }」已被使用，請換一個。
season-still-open = 賽季「{ $name }」仍在進行，請先用 /season close 結束。
season-overlaps = 這段期間與賽季「{ $name }」重疊。
season-backwards = 指定最後一天時，也要指定不晚於它的第一天。
season-none-open = 目前沒有進行中的賽季。可用 /season start 開始。

## /stats

stats-command = 玩家的順位、各項比率、最高打點與測驗正確率
stats-command-member = 要查看的成員（預設為自己）
stats-command-versus = 要比較對戰成績的對手
stats-command-season = 過去的賽季，或歷來總計
stats-no-games = 還沒有計入的對局。未計入的對局可在 /results list 指定成員查看。
stats-in-servers = 對局成績屬於各伺服器，請在伺服器中使用 /stats 查看。
stats-points = 積分 **{ $points }**
stats-average-place = 平均順位 **{ $place }**
stats-rating = 評分 **{ $rating }**
stats-place = { $place } { $count } 次（{ $share }）
stats-hands = 機器人對局：{ $count } 局
stats-rate-win = 和牌率 **{ $rate }**
stats-rate-deal-in = 放銃率 **{ $rate }**
stats-rate-riichi = 立直率 **{ $rate }**
stats-rate-call = 副露率 **{ $rate }**
stats-average-win = 平均打點：{ $points }
stats-favourite-yaku = 常用役種：{ $yaku }
stats-best-hand = 最高打點：{ $hand }
stats-head-to-head = 對戰成績
stats-rival = 對 { $name }：{ $games } 場 { $ahead } 勝 { $behind } 負
stats-quiz = 測驗正確率（由弱到強）
stats-chart = 累計積分走勢圖，共 { $games } 場，目前為 { $points }。
