## Commands

play-command = 在這個頻道打日本麻將
play-command-new = 開一桌，和朋友或電腦對局
play-command-new-length = 場數（預設：東風戰）
play-command-new-rules = 規則（預設：本伺服器的規則）
play-command-new-pace = 每一步的時限（預設：一天）
play-command-new-computers = 電腦人數；填 3 會立即開始
play-command-new-level = 電腦的強度（預設：高手）
play-command-new-invite = @提及要保留座位的人
play-command-new-ahead = 最多可提前出牌幾巡（預設：長時限為 5 到 8，其餘為 0）
play-command-new-players = 填 3 為三人麻將（預設：依規則）
play-command-new-option = { settings-command-option }
play-command-new-value = { settings-command-value }
play-command-game = 同時參加多場時，指定哪一場
play-command-hand = 私下查看手牌並操作
play-command-hand-game = { play-command-game }
play-command-move = 用文字打牌或鳴牌
play-command-move-game = { play-command-game }
play-command-move-move = 例如 3m、立直 3m、碰、吃 45m、榮和、過、提前出牌、停止、標記 5z
play-command-orders = 自動操作、預約打牌與勿擾時段
play-command-orders-game = { play-command-game }
play-command-orders-auto_win = 能和牌時自動和牌
play-command-orders-calls = 哪些鳴牌要詢問你
play-command-orders-auto_riichi = 立直後自動摸切，能和或能槓才詢問
play-command-orders-auto_kita = 三人麻將時自動拔北
play-command-orders-queue = 接下來依序要打的牌，填 none 清除
play-command-orders-confirm = 所有對局都要點兩下才打牌
play-command-orders-coach = 與電腦對局時顯示給新手的提示
play-command-orders-quiet_hours = 長時限暫停計時的時段，例如 23-7，填 off 關閉
play-command-orders-timezone = 勿擾時段的時區：Asia/Taipei 或 UTC+8
play-command-list = 你的對局，等你行動的排在最前
play-command-pause = 提議暫停對局，或繼續已暫停的對局
play-command-pause-game = { play-command-game }
play-command-end = 提議提前結束對局，不計成績
play-command-end-game = { play-command-game }
play-command-leave = 離開對局，由電腦接手，無法再回來
play-command-leave-game = { play-command-game }
play-pace-live = 即時：每手 60 秒，鳴牌 15 秒，每局另有 30 秒備用
play-pace-relaxed = 悠閒：每手 15 分鐘，鳴牌 5 分鐘
play-pace-hours = 數小時：每手 4 小時，鳴牌 1 小時
play-pace-daily = 每日：每手 24 小時，鳴牌 8 小時
play-pace-none = 不限時
play-level-easy = 新手
play-level-normal = 普通
play-level-strong = 高手

## The lobby

play-game = 對局 { $game }
lobby-pace = ⏱ { $pace }
lobby-ahead = ⏩ 每個人都能先看摸牌，提前打 { $turns } 巡。別人立直或鳴牌後，可以在已知摸牌的情況下重選。
lobby-ahead-opening = -# 每局開頭可以提前打到第 8 巡。
lobby-ahead-choice = { $turns ->
        [0] 不提前出牌
       *[other] 最多提前出牌 { $turns } 巡
    }
lobby-duration = { $days ->
        [true] 若每人約兩小時看一次，預計約需 { $time }。
       *[false] 預計約需 { $time }。
    }
play-minutes = { $count } 分鐘
play-hours = { $count } 小時
play-days = { $count } 天
lobby-counts = 全部由真人入座就會計入排行榜。
lobby-does-not-count = 這場不計入排行榜。
lobby-computer = 電腦（{ $level }）
lobby-invited = 保留給 { $name }
lobby-free = 空位
lobby-note = 坐滿就會開始，開桌的人可以變更設定。加入即表示同意以私訊接收手牌。
lobby-begun = 對局開始：{ $names }。手牌會以私訊傳送。
lobby-thread = 可到 { $thread } 觀戰。
lobby-closed = { $game } 未開始便已關閉。
lobby-join = 加入
lobby-leave = 離開
lobby-fill = 用電腦補滿
lobby-rules = 變更規則
lobby-rules-label = 每行一項，例如 kiriage=true
lobby-bad-invite = 無法辨認「{ $text }」是誰。請輸入 @ 並從清單中選人。

## The board and prompts

play-has-left = { $name }（已離開）
play-begun = 對局開始，你是{ $wind }家。
play-new-hand = 新的一局，你是{ $wind }家。
play-due = ⏱ { $when }
play-bank = （含備用 { $seconds } 秒）
play-wall-hash = 牌山雜湊值：{ $hash }
play-show-hand = 查看我的手牌
play-orders = 自動操作
play-board = 牌桌
play-refresh = 重新整理
play-back = 返回
play-choose-riichi = 立直…
play-your-turn = { $game }：接下來輪到你。
play-dealt = { $game }：已經配牌。
play-not-drawn = { $game } 有了進展，但我無法在這裡顯示。請查看手牌了解目前的局面。
play-tile-on-offer = { $game }：有人行動了，請看看能否鳴牌或榮和。
play-dms-closed = 我無法私訊你，請用下方按鈕或 `/play hand` 操作。在這期間會自動和牌、不鳴牌，除非你用 `/play orders` 另行設定。
play-dms-throttled = Discord 暫時限制了我的私訊，請用下方按鈕操作。
play-notice-reminder = { $game }：還在等你，時限將於 { $when } 到期。
play-notice-away = { $game }：你連續兩次逾時，其他人進行時會由電腦代打。查看手牌即可回到座位。
play-notice-expiring = { $out ->
        [true] { $game } 已閒置一段時間。若沒有玩家行動或保留，將於 { $when } 由電腦打完並計入成績。
       *[false] { $game } 已閒置一段時間。若沒有玩家行動或保留，將於 { $when } 關閉。
    }
play-notice-quiet_hours = { $game } 會進行好幾天。告訴我你那邊現在幾點，夜間就會暫停你的計時。
play-keep = 保留對局
play-kept = 已保留{ $game }。
play-moved-on = 牌局已繼續進行。
play-queue-empty = 預約的牌已打完。
play-queue-progress = 預約已停止：這張牌讓你的向聽數前進了。
play-queue-choice = 預約已停止：除了打牌，你還有其他選擇。
play-queue-dora = 預約已停止：下一張是寶牌。
play-queue-riichi = 預約已停止：有人立直了。
play-chart-alt = 各家每局結束後的點數走勢圖
play-rematch = 再來一場
play-rematch-waits = 你已入座{ $game }。其他人按下「再來一場」或「加入」後就會開始。
play-rematch-begun = { $game } 已開始，手牌會以私訊傳送。
play-easy-begun = 與新手電腦的對局已開始，不限時。手牌會以私訊傳送，也可以在這裡打。

## Listing, pausing and leaving

play-state-lobby = 等待玩家加入
play-state-paused = 暫停中
play-state-yours = 輪到你
play-state-theirs = 等待其他人
play-vote-pause = { $game }：要暫停嗎？等待 { $waiting } 回覆
play-vote-end = { $game }：要現在結束且不計成績嗎？等待 { $waiting } 回覆
play-vote-put = 需要其他玩家同意，已在對局頻道詢問。在那之前對局照常進行。
play-agree = 同意
play-decline = 不同意
play-declined = 有人不同意，{ $game } 繼續進行。
play-now-paused = { $game } 已暫停，想停多久都可以。任一玩家都可用 `/play pause` 繼續。
play-resumed = { $game } 已繼續。
play-ended-early = { $game } 已提前結束，不計成績。
play-left = 你已離開{ $game }。
play-left-to-computer = { $counts ->
        [true] 你已離開{ $game }。電腦會接手，成績仍算在你名下。但若電腦代打超過三分之一的巡數，則不計正分，名次最高算第三。
       *[false] 你已離開{ $game }。電腦會接手。
    }

## Standing orders

orders-on = 開
orders-off = 關
orders-win = 自動和牌
orders-riichi-win = 立直後自動和牌
orders-riichi = 立直後自動摸切
orders-kita = 自動拔北
orders-confirm = 打牌前確認
orders-coach = 教練
orders-win-switch = 自動和牌
orders-riichi-switch = 立直摸切
orders-riichi-win-switch = 立直和牌
orders-kita-switch = 拔北
orders-confirm-switch = 確認
orders-coach-switch = 教練
orders-calls-all = 每次鳴牌都詢問
orders-calls-value_pons = 只詢問役牌的碰
orders-calls-none = 不鳴牌
orders-queue = 預約打牌：{ $tiles }
orders-queue-add = 加入預約打牌
orders-queue-clear = 清除預約
orders-queue-note = 從下一巡起會依序打出預約的牌。向聽數前進、下一張是寶牌或有人立直時會再詢問你。任何設定都不會放過和牌。
orders-quiet-hours = 勿擾時段：{ $start }–{ $end }（{ $zone }）
orders-no-quiet-hours = 勿擾時段：無
quiet-button = 設定勿擾時段
quiet-question = 你那邊現在幾點？
quiet-set = 從下一步起，長時限在這段時間會暫停計時。可用 `/play orders` 更改時段，或指定有日光節約時間的城市。

## Refusals

play-no-such-game = 沒有這場對局。`/play list` 會列出你的對局。
play-no-games = 你目前沒有對局。可用 `/play new` 開一桌。
play-which-game = 可能是對局 { $games } 之一，請用 `game` 選項指定。
play-not-seated = 你不在這場對局中。
play-not-yours = 那是其他玩家的按鈕。
play-not-begun = 這場對局還沒開始。
play-already-begun = 這場對局已經開始了。
play-over = 這場對局已結束。
play-paused = 對局暫停中，可用 `/play pause` 繼續。
play-stale = 那一步已經完成，這次點擊沒有作用。
play-not-shown = 尚未執行：牌局在你上次查看後有了變化，以下是目前的局面。
play-host-only = 只有開桌的人才能這麼做。
play-already-seated = 你已經入座了。
play-seats-kept = 剩下的座位已保留給受邀者。
play-too-many-seats = 一桌坐不下：你、{ $invited } 位受邀者和 { $computers } 個電腦。
play-person-limit = 每人最多同時參加 { $limit } 場對局，請先打完或離開一場。
play-server-limit = 每個伺服器最多同時進行 { $limit } 場對局，請等其中一場結束。
play-vote-closed = 這項提議已有結果。
play-must-be-played-out = 已離開的玩家或賽事還在等這場的成績，因此無法提前結束。你若離開，電腦會替你打完。
play-quit = 離開對局
play-keep-playing = 繼續打
play-unreadable = 這場對局儲存的資料已損毀，無法繼續。任一玩家都可用 `/play end` 結束它。
play-rematch-nowhere = 你或我已無法在那場對局的頻道發訊息。請用 `/play new` 另開一桌。
play-unknown-zone = 無法辨認時區「{ $zone }」。請填 Asia/Taipei 這類名稱，或 UTC+8 這類時差。
play-bad-quiet-hours = 「{ $text }」不是 { $hours } 小時以內的時段。請寫成 23-7 或 23:30-07:00，或填 off。
play-needs-zone = Discord 不會提供你的時區，請一併填寫 `timezone`，例如 Asia/Taipei 或 UTC+8。
