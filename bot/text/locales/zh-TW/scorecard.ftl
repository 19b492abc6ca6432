## /table, and taking seats

table-command = 在實體牌桌逐局記分
table-command-length = 對局長度（預設：伺服器的設定）
table-keep = 逐局記分
table-seating = 請入座
table-seating-hint = 請按你開局時的自風，東家先坐莊。
table-free-seat = (空位)
table-begin = 開始
table-begin-three = 三人開始
table-guests = 加入訪客
table-guest-hint = 訪客的名字，可留空
table-guests-seated = 已入座。
table-vacate = 空出某人的座位
table-unranked = 不計入排名

## The card

table-dealer = **{ $wind }**（莊）
table-riichi-hint = 有人立直時，請按他的名字。
table-ron = 榮和
table-tsumo = 自摸
table-draw = 流局
table-undo = 復原
table-more = 更多
table-over = 對局結束
table-file = 登錄成績
table-file-hint = 最後由 { $name } 輸入。請同桌另一人或記分員核對點數後登錄。
table-again = 原班 { $players } 人再來一場
table-discarded = 已由 { $name } **作廢**，未登錄成績。

## A hand

table-han-fu = { $han }番{ $fu }符
table-all = 每家{ $points }
table-was-ron = { $name } 榮和，{ $source } 放銃
table-was-tsumo = { $name } 自摸
table-was-pao = 包牌：{ $names }
table-was-draw = 流局。聽牌：{ $names }
table-was-noten = 流局。無人聽牌
table-was-nagashi = 流局滿貫：{ $names }
table-was-chombo = 錯和：{ $names }
table-pays = { $payer } 付給 { $payee } **{ $points }** 點
table-takes-sticks = { $name } 收下 { $count } 根立直棒
table-nobody-pays = 無人需要支付。

## The pad

table-several = 多家和
table-pao = 包牌
table-nagashi = 流局滿貫
table-abort = 途中流局
table-chombo = 錯和
table-hands = 更正某一局
table-stop = 時間到，結束
table-move = 把記分卡貼到這裡
table-discard = 作廢這場
table-redo = 重新輸入
table-insert = 在這之前補一局
table-remove = 刪除這一局
table-next = 下一步
table-back = 返回
table-confirm = 確認
table-other = 其他
table-tiles = 用手牌計分
table-use-score = 採用這個點數
table-riichi-tick =
    { $declared ->
        [true] ✓ { $name } 立直
       *[false] { $name } 立直？
    }
table-check-riichi = 請標出所有成立的立直。宣言牌放銃的不算。
table-ask-more = **要做什麼？**
table-ask-hand = **要更正哪一局？** 之後各局會重新計算。
table-ask-ending = **這一局如何結束？**
table-ask-winner = **誰和牌？**
table-ask-winners = **誰和牌？** 此規則最多 { $most } 家同時和牌。
table-ask-source = **誰放銃**給 { $names }？
table-ask-value = **{ $name } 的牌值多少？**（不含本場）
table-ask-han = { $name } 有**幾番？**
table-ask-pao = **誰包牌？包哪個役？**
table-pao-for = { $name } 和牌的包牌者
table-pao-off = 再選一次即可取消
table-ask-nagashi = **誰達成流局滿貫？**
table-ask-tenpai = **請按所有聽牌的人**，並標出立直。
table-ask-chombo = **誰錯和？** 本局的立直棒退回。
table-ask-undo = **要復原這一局嗎？**
table-ask-remove = **要刪除這一局嗎？**
table-ask-stop = **現在結束對局嗎？** 若這一局已打完，請先輸入。
table-ask-resume = **要從這一局繼續嗎？**
table-ask-discard = **要作廢這場對局的所有紀錄嗎？** 無法復原。
table-hands-lost = **對局會提早結束，最後 { $count } 局將被刪除。**

## Refusals

table-stale = 記分卡剛剛更新了，這次操作沒有生效。請先核對再重試。
table-exists = 這一桌已有記分卡：{ $link }
table-gone = 那張記分卡已作廢，或已擱置 { $days } 天。可用 /table 開新的。
table-not-yours = 只有這一桌的玩家、管理員或記分員可以這麼做。
table-seat-taken = 那是 { $name } 的座位，請選空位。
table-tiles-late = 那一局已輸入點數，或記分卡已更新。請查看記分卡。
