## /event

event-command = 舉辦比賽或社團例會
event-command-open = 在這個頻道開設賽事並開放報名（記分員）
event-command-edit = 修改賽事的名稱、輪數、排桌方式、決賽或規則（記分員）
event-command-add = 替訪客或成員報名（記分員）
event-command-drop = 讓某人退出之後的輪次（記分員）
event-command-swap = 把某人本輪的座位換給另一位玩家或替補（記分員）
event-command-unseat = 撤回最近一輪的排桌，限尚未有成績時（記分員）
event-command-table = 查看一桌並登記點數
event-command-show = 查看排名，以及哪幾桌還沒打完
event-command-post = 在這裡重新張貼賽事看板（記分員）
event-command-export = 下載排名與所有對局的 CSV
event-command-close = 結束賽事並公布優勝者（記分員）
event-command-name = 賽事名稱
event-command-rounds = 輪數，不含決賽（省略則為不限輪數的自由對局會）
event-command-where = 在哪裡對局（預設：實體牌桌）
event-command-seating = 排桌方式（預設：每輪盡量換對手）
event-command-final = 領先者是否加打決賽（預設：否）
event-command-substitutes = 人數不足一桌時由替補湊滿，不輪空
event-command-counted = 對局是否也計入賽季（預設：否）
event-command-length = 每場的長度（預設：半莊）
event-command-pace = 在機器人對局時每一步的時限（預設：即時）
event-command-guests = 不在 Discord 上的人的名字，以逗號分隔
event-command-member = 本伺服器的成員
event-command-player = 看板上的名字
event-command-other = 和誰對調（預設：替補）
event-command-number = 桌號（預設：你的那一桌）
event-command-round = 第幾輪（預設：最近一輪）
event-command-event = 哪一場賽事（預設：這個頻道的）
event-where-real = 實體牌桌
event-where-bot = 在機器人對局
event-where-either = 各桌自行選擇
event-seating-mixed = 每輪盡量換對手
event-seating-standings = 依排名
event-final-none = 不打決賽
event-final-fresh = 決賽，分數歸零
event-final-carried = 決賽，分數累計

## The board

event-rounds = 共 { $count } 輪
event-has-final-fresh = 前 { $players } 名打決賽（分數歸零）
event-has-final-carried = 前 { $players } 名打決賽（分數累計）
event-counted =
    { $counted ->
        [true] 計入賽季
       *[false] 不計入賽季
    }
event-dms-bot = 對局在機器人進行。報名即表示同意以私訊接收手牌。
event-dms-either = 各桌可選擇在機器人對局。報名即表示同意屆時以私訊接收手牌。
event-signing-up = **報名中**，按「報名」即可參加。
event-is-over = **賽事已結束**。
event-round =
    { $final ->
        [true] 決賽
       *[false] 第 { $number } 輪
    }
event-round-of = 第 { $number }／{ $rounds } 輪
event-table = 第 { $number } 桌
event-out = 第 { $tables } 桌還沒有成績
event-all-in = 各桌成績已到齊
event-unconfirmed = 等待確認：第 { $tables } 桌
event-missing = 沒有成績：{ $tables }
event-byes = 輪空：{ $names }
event-entered = { $count } 人報名
event-nobody = 還沒有人報名。
event-standings = 排名
event-legend = 總分，以及每場的名次
event-finalist = 晉級決賽
event-before-final = 決賽前 { $points }
event-adjusted = 調整 { $points }
event-forfeited = 第 { $rounds } 輪由電腦代打，不計正分
event-dropped-out = 已退賽
event-substitute = 替補 { $number }
event-a-substitute = 替補
event-moved = **{ $name }** 的看板已移到：{ $link }
event-join = 報名
event-leave = 退賽
event-my-table = 我的牌桌
event-everyone = 完整名單
event-seat-next =
    { $final ->
        [true] 排決賽
       *[false] 排第 { $number } 輪
    }
event-close = 結束並公布
event-export = 匯出

## Rounds and tables

event-seat = { $wind }：{ $name }
event-seated-real = 可以逐局記分，或打完後再登記點數。
event-seated-bot = 手牌會以私訊送達，也可以用 /play hand 查看。
event-seated-either = 打完後請登記點數，或從「我的牌桌」改在機器人對局。
event-not-in-bot = 不在機器人對局，請從「我的牌桌」登記點數
event-without-dms = 機器人只會私訊自己按過「報名」的人，所以這桌不能在機器人對局。還差：{ $names }
event-playing = 這桌正在機器人進行對局 { $game }，玩家可用 /play hand 查看手牌。
event-booked = 這是成績 #{ $number }，可用 /results correct 更正。
event-report-waits = 點數正等待確認。重新登記會取代原本的點數。
event-no-table = { $round }：你沒有排到牌桌。
event-start = 在機器人對局
event-finished = **{ $name } · { $round }**：各桌成績已到齊。
event-over = { $name } 圓滿結束
event-winners = 恭喜 **{ $names }** 奪冠！

## Scores

event-enter = 登記點數
event-which-table = 要登記哪一桌的點數？
event-score-hint = 最終點數，例如 32400
event-extras = 剩餘立直棒與錯和
event-extras-hint = 通常留空。例如：1, 錯和 西
event-mend = 修改點數
event-entered-by = **等待確認**，由 { $name } 登記。
event-accepted = **已登記為成績 #{ $number }**，由 { $name } 登記。
event-rejected = { $name } **已駁回**，請重新登記點數。
event-scores-short = 點數少了 { $by }。請再核對，或在最後一欄填上留在場上的立直棒數。
event-scores-are-results = 這些數字合計為零。請填寫每人未加馬點的最終點數，例如 32400。
event-bad-extras = 看不懂最後一欄的「{ $text }」。請先填立直棒數，再以逗號隔開錯和，例如：1, 錯和 西
event-report-gone = 這份點數已處理過，或已被取代。
event-nothing-to-enter = 這一輪沒有等待登記的牌桌。
event-not-your-table = 只有該桌的玩家或管理員或記分員可以這麼做。
event-in-play = 第 { $table } 桌正在機器人進行對局 { $game }。沒有參與該局的管理員可用 /play end 中止。
event-has-result = 第 { $table } 桌已有成績 #{ $number }，可用 /results correct 更正或 /results void 作廢。
event-cannot-start = 這桌有人沒有自己按「報名」，所以不能在機器人對局。
event-reseated = 排桌已有變動，請按看板上的「我的牌桌」查看。

## Answers to players and managers

event-opened = **{ $name }** 已開放報名。成員可在看板上報名，訪客請用 /event add 加入。人到齊後按「排第 1 輪」。
event-joined =
    { $late ->
        [true] 你已報名 **{ $name }**，從下一輪開始上桌。
       *[false] 你已報名 **{ $name }**。
    }
event-joined-dms = 在機器人對局時，手牌會以私訊送達。
event-left = 你已退出 **{ $name }**。再按「報名」即可回來，分數會保留。
event-left-seated = 你本輪在第 { $table } 桌仍有座位。若無法打完，請告訴管理員。
event-added = 已報名：{ $names }
event-added-without-dms = 機器人只會私訊自己按「報名」的人。有其他人在的牌桌須另行對局，再登記點數。
event-near-name = **{ $written }** 是新訪客。如果你指的是 **{ $likely }**，請用 /event drop 移除後重新加入。
event-dropped = **{ $name }** 不會再排入牌桌，分數保留。可用 /event add 加回來。
event-dropped-seated = 本輪第 { $table } 桌仍有他的座位，可用 /event swap 換人。
event-swapped = **座位有變動**。
event-unseated = **{ $round }的排桌已撤回**，請等候重新排桌。
event-edited = 已修改，看板稍後更新。
event-posted = 看板之後會在這個頻道更新。
event-seat-early = 第 { $tables } 桌還沒有成績。之後仍可補登，但不會影響這次排桌。
event-seat-anyway = 仍要排桌
event-now-seated =
    { $final ->
        [true] 決賽已排好。
       *[false] 第 { $number } 輪已排好。
    }
event-close-early = **現在就結束 { $name }**？結束後無法復原。
event-close-unplayed = 還有輪次沒有打。
event-close-out = 有 { $count } 桌沒有成績。結束後只有管理員能登記點數。
event-close-anyway = 確定結束
event-now-closed = **{ $name }** 已結束。

## Refusals

event-none = 本伺服器還沒有賽事。管理員可用 /event open 開設。
event-gone = 這場賽事已不存在。
event-unknown = 本伺服器沒有名為「{ $name }」的賽事。
event-which = 有多場賽事正在進行，請到該賽事的頻道使用這個指令：{ $channels }
event-closed-table = 「{ $name }」已結束，只有管理員或記分員還能登錄該桌的成績。
event-closed = 「{ $name }」已結束。成績仍可用 /results correct 更正。
event-channel-taken = 「{ $name }」仍在這個頻道進行。請先用 /event close 結束，或改用其他頻道。
event-name-taken = 已有名為「{ $name }」的賽事正在進行，請換個名稱。
event-server-limit = 一個伺服器最多同時進行 { $limit } 場賽事，請先結束一場。
event-full = 一場賽事最多 { $limit } 人，這次沒有加入任何人。
event-was-dropped = 管理員已將你移出這場賽事，請找管理員把你加回來。
event-not-entered = 你沒有參加這場賽事。想參加請按看板上的「報名」。
event-not-begun = 還沒有排任何一輪。
event-not-next = 那不是下一輪。請用看板或 /event show 上的按鈕。
event-no-more-rounds = 所有輪次都已排完，可用 /event edit 增加輪數。
event-too-few = 一輪至少需要 { $needed } 人，目前只有 { $players } 人。
event-final-seated = 決賽已排好，來不及這麼做了。
event-rounds-seated = 已經排了 { $rounds } 輪，輪數不能更少。
event-rules-fixed = 排桌之後就不能再改規則。
event-edit-nothing = 請至少指定一項要修改的內容。
event-add-nobody = 請填寫「guests」或「member」。
event-guest-is-member = 「guests」是給不在 Discord 上的人用的。成員請填在「member」，或請他自己按「報名」。
event-no-such-player = 這場賽事沒有叫「{ $name }」的人。
event-no-such-round = 目前只排到第 { $rounds } 輪。
event-no-such-table = 那一輪只到第 { $tables } 桌。
event-swap-nothing = 請指定本輪有座位的人，以及另一位接替的人。
event-only-substitutes = 這樣會有一桌全是替補。

## Changing an event's results

event-adjust-where = **這些分數算在哪裡？**請選擇賽事，或只算入賽季。
event-adjust-season = 只算入賽季
event-adjusted-in =
    { $counted ->
        [true] 計入 **{ $name }**，也計入賽季。
       *[false] 計入 **{ $name }**，不計入賽季。
    }
record-reserved-event-players = 這會更改賽事中該桌的選手，需要管理員或記分員確認。
record-reserved-event-over = 該賽事已結束，需要管理員或記分員確認。
event-two-games = { $name } 該輪在第 { $table } 桌已有對局，一輪不能打兩場。若那一場有誤，請先作廢或中止。
event-result-replaced = 成績 #{ $number } 所屬的那一桌後來已重新登記、開局或排座，因此它不能再計入。請登記或更正該桌的點數。
event-link-clash = 這樣 { $name } 在「{ $event }」第 { $round } 輪會有兩個座位。若確是同一個人，請先用 /event swap 或 /results correct 把其中一個座位換給別人。

## A club night, timers and penalties

event-command-penalty = 在賽事中對選手罰分（記分員）
event-command-points = 要扣的成績分，例如 10
event-command-reason = 原因（所有人都看得到）
event-command-minutes = 每輪限時幾分鐘（0 為不限）
event-night = 自由對局會
event-minutes = 每輪 { $count } 分鐘
event-ends = ⏱ { $time } 截止（{ $left }）
event-time-up = ⏱ **{ $name } · { $round }：時間到。**
event-start-table = 自行開桌
event-table-of-three = 開三人桌
event-free-table = 對局中：{ $names }
event-penalised = **{ $name } 罰分：{ $points }**
event-penalty-number = 這是成績 #{ $number }，可用 /results void 撤銷。
event-final-needs-rounds = 要有決賽，請用「rounds」指定輪數。
event-not-free = { $name } 那一桌還沒有登錄成績。
event-no-own-table = 你在那一輪沒有牌桌。其他牌桌可用 /event table 開啟。
event-player-dropped = { $name } 已被管理員移出賽事，請管理員重新加入。
