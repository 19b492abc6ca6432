cli-replay = 依規則判定 MJAI 牌譜（每行一個事件）。FILE 為 - 時讀取標準輸入。
replay-help-json = 以 MJAI 格式輸出判定後的事件。
replay-seat = 座位 { $seat }
replay-game = 第 { $number } 場
replay-unfinished = 牌譜在這場對局結束前就中斷了。
replay-empty = 牌譜中沒有任何對局。
replay-bad-gzip = gzip 檔案已損壞或不完整。
replay-at-line = 第 { $line } 行：{ $reason }

# Lines that cannot be read

replay-not-json = 這不是 JSON。牌譜的每一行應是一個完整的事件。
replay-not-an-event = 這不是事件：每個事件必須是一個 JSON 物件。
replay-missing-key = 事件缺少「{ $key }」。
replay-bad-value = 「{ $key }」不能是 { $value }。
replay-bad-tile = 「{ $key }」中的 { $value } 不是牌。牌的寫法如 1m、5pr、E、C。
replay-hidden-tile = 「{ $key }」隱藏了必須知道的牌。
replay-hand-size = 每家的配牌必須是 { $count } 張。

# Lines that do not fit the game

replay-too-many = { $tile }多了一張：在這套規則下整副牌只有 { $count } 張。
replay-players = 配牌有 { $count } 家，但這套規則是 { $players } 人用的。請用 --rules 另選，例如 tenhou 或 tenhou3。
replay-not-in-set = 這套規則的牌組裡沒有{ $tile }。
replay-wall-not-a-set = 「wall」不是完整的一副 { $count } 張牌。
replay-not-the-wall = 牌譜是{ $logged }，但它記錄的牌山是{ $wall }。
replay-disagrees = 牌譜的「{ $key }」是 { $logged }，但裁判算出的是 { $refereed }。
replay-not-reached = 牌譜的「{ $key }」是 { $logged }，但依這套規則，這裡不會這樣結束。
replay-no-hand = 目前沒有進行中的牌局。
replay-hand-unfinished = 上一局還沒結束，就開始了新的一局。
replay-game-over = 在這套規則下對局已經結束，卻又開始了新的一局。
replay-not-drawn = 這一局不會在此流局。
replay-no-draw-due = 現在不是座位 { $seat } 摸牌。
replay-missing-draw = 座位 { $seat } 必須先摸牌。
replay-riichi-discard = 座位 { $seat } 已宣告立直，接下來必須打牌。
replay-wrong-target = 這張牌來自座位 { $seat }。
replay-no-indicator-due = 沒有開槓卻翻了寶牌指示牌。
replay-missing-indicator = 此時槓寶牌指示牌應已翻開，但沒有「dora」事件指明是哪張牌。
replay-missing-ura = 立直和牌需要「ura_markers」，每張指示牌對應一張，這裡應有 { $count } 張。
replay-fouls-prevented = 牌譜記錄了犯規，但這套規則不會發生犯規。
